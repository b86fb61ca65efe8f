"""The tortoise and the hare on screen."""
