"""Each mode's scenes, with the director that says which follows which."""
