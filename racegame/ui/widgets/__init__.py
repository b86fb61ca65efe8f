"""The one kit of controls and displays that every scene is built from."""
