"""The folder for saves and settings."""

import os
from pathlib import Path

import platformdirs


def data_folder_path() -> Path:
    """Return the folder that RACEGAME_HOME names, or the platform's. It may not exist yet.

    Python from the Microsoft Store is given a private AppData. Resolving the path finds the real one,
    so that a message names a place that the player can open.
    """
    if named := os.environ.get("RACEGAME_HOME"):
        folder = Path(named).expanduser()
    else:
        folder = platformdirs.user_data_path("Racegame", appauthor=False)
    return Path(os.path.realpath(folder))
