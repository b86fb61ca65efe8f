"""A hosted night's scenes, which are made to be read from the back of a hall."""
