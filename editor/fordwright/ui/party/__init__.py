"""The party editor."""

from fordwright.ui.party.panel import PartyPanel
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    window.panels.add(Panel("party", "Party", PartyPanel(window), 40, Mode.PREPARE))
