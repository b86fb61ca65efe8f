"""A party: two to eight players at one screen, over a few races."""
