"""Race Night: a party that shares one mouse, and a hosted night with paper tickets."""
