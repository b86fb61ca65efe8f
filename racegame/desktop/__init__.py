"""Shortcuts on the desktop and in the applications menu, with one module for each system."""
