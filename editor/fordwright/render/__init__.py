"""The one QPainter renderer, for the canvas, the players' window and every export."""

import builtins
import importlib

# PySide hooks every import, and reads each new module's source, for `__feature__`. We don't use that.
importlib.import_module("PySide6")
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
