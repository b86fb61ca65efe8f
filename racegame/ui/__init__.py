"""The window: everything that is seen, heard or clicked. Only this package imports pygame."""
