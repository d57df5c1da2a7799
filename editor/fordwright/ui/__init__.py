"""The window, its actions, canvas tools, panels and close-ups."""

import builtins
import importlib

# PySide hooks every import, and reads each new module's source, for `__feature__`. We don't use that.
_plain_import = builtins.__import__
importlib.import_module("PySide6")
builtins.__import__ = _plain_import
