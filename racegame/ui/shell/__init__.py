"""The window, the frame loop and input. It runs any scene, and knows no game or mode."""
