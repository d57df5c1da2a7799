"""Painting with no display."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_without_display() -> QCoreApplication:
    """Start the Qt application that fonts need, with no display. The cache keeps it alive."""
    # Windows and macOS need no display, and their own platforms have the system's fonts.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    return QCoreApplication.instance() or QGuiApplication(["fordwright", *platform])
