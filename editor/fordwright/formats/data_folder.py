"""Where the program keeps what belongs to no map: settings, autosaves and backups."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("FORDWRIGHT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Fordwright", appauthor=False)
