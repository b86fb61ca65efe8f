"""The folder for saves and settings."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The one that RACEGAME_HOME names, or the platform's. It may not exist yet."""
    if named := os.environ.get("RACEGAME_HOME"):
        return Path(named).expanduser()
    return platformdirs.user_data_path("Racegame", appauthor=False)
