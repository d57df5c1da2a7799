"""The Key tab, where all that is written about the campaign is found and edited, and its marks on the map."""

from typing import TYPE_CHECKING

from fordwright.ui.key.marks import NoteMarks
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.ui.key.panel import KeyPanel

_WIDTH = 800


def install(window: Window) -> None:
    page = OnDemand(lambda: _panel(window))
    window.panels.add(Panel("key", "Key", page, 48, width=_WIDTH))
    window.commands.add(
        Action(
            "key.open",
            "The key",
            lambda: page.content.take_keyboard(),
            "Edit",
            30,
            "Ctrl+Shift+F",
            "book-open-variant",
        )
    )
    window.canvas.add_overlay(NoteMarks(window).paint, beneath=True)


def _panel(window: Window) -> "KeyPanel":
    from fordwright.ui.key.panel import KeyPanel

    return KeyPanel(window)
