"""The party editor."""

from PySide6.QtWidgets import QWidget

from fordwright.ui.files.files import Files
from fordwright.ui.party.sharing import PartySharing
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee


def install(window: Window, planner: Planner, referee: Referee, files: Files) -> None:
    def panel() -> QWidget:
        from fordwright.ui.party.panel import PartyPanel

        return PartyPanel(window.document, window.status, planner, referee)

    for action in PartySharing(window, files, planner).actions():
        window.commands.add(action)
    window.panels.add(Panel("party", "Party", OnDemand(panel), 40, Mode.PREPARE))
