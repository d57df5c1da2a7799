"""Painting with no display."""

from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_without_display() -> QCoreApplication:
    """Fonts need an application. The cache keeps it alive."""
    return QCoreApplication.instance() or QGuiApplication(["fordwright", "-platform", "offscreen"])
