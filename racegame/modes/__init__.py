"""The ways to play. Each folder has a mode's moves in `mode.py` and its saved record in `save.py`."""
