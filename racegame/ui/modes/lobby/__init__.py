"""Race Night's first screen, which leads to a party or a hosted night."""
