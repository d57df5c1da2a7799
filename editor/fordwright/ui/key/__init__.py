"""The Key tab, where all that is written about the campaign is found and edited, and its marks on the map."""

from fordwright.ui.key.marks import NoteMarks
from fordwright.ui.key.panel import PANEL_ID, KeyPanel
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window

_WIDTH = 800


def install(window: Window) -> None:
    panel = KeyPanel(window)
    window.panels.add(Panel(PANEL_ID, "Key", panel, 48, width=_WIDTH))
    window.commands.add(
        Action("key.open", "The key", panel.take_keyboard, "Edit", 30, "Ctrl+Shift+F", "book-open-variant")
    )
    window.canvas.add_overlay(NoteMarks(window).paint)
