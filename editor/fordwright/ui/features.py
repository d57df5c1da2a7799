"""Builds the window from its features."""

from fordwright.ui import (
    closeups,
    exports,
    files,
    generate,
    help,
    imports,
    inspector,
    live,
    packs,
    party,
    players,
    prepare,
    questions,
    routes,
    sites,
    tools,
    trip,
    upkeep,
    view,
)
from fordwright.ui.shell import basics
from fordwright.ui.shell.window import Window

# The order shows in the top bar, and among the entries of one group in a menu.
_FEATURES = (
    files,
    basics,
    imports,
    exports,
    generate,
    inspector,
    tools,
    sites,
    prepare,
    view,
    routes,
    party,
    trip,
    questions,
    live,
    players,
    upkeep,
    closeups,
    packs,
    help,
)


def make_window() -> Window:
    window = Window()
    for feature in _FEATURES:
        feature.install(window)
    window.tools.choose_first()
    return window
