"""`fordwright [MAP]`: open the window."""

import os
import sys
from pathlib import Path

from fordwright.core.collector import collector_paused
from fordwright.core.errors import InputError

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def run(path: Path | None) -> int:
    # Qt would abort the process.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        remedy = "Run it on a desktop, or see `fordwright --help` for the commands that need no window."
        raise InputError("There is no display to open the editor on.", remedy)
    with collector_paused():
        from fordwright.ui import app

    return app.run(path)
