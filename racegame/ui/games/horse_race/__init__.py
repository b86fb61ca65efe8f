"""The horse race on screen."""
