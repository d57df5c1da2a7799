"""Builds the window from its features."""

import importlib
import pkgutil
import traceback

import fordwright.ui
from fordwright.ui.shell import basics
from fordwright.ui.shell.window import Window


def make_window() -> Window:
    window = Window()
    found = sorted(module.name for module in pkgutil.iter_modules(fordwright.ui.__path__) if module.ispkg)
    for name in sorted(found, key=lambda name: name != "files"):
        try:
            if install := getattr(importlib.import_module(f"fordwright.ui.{name}"), "install", None):
                install(window)
        except Exception:
            traceback.print_exc()
        if name == "files":
            basics.install(window)
    window.tools.choose_first()
    return window
