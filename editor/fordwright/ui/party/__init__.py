"""The party editor."""

from fordwright.ui.files.files import Files
from fordwright.ui.party.panel import PartyPanel
from fordwright.ui.party.sharing import PartySharing
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee


def install(window: Window, planner: Planner, referee: Referee, files: Files) -> None:
    for action in PartySharing(window, files, planner).actions():
        window.commands.add(action)
    window.panels.add(
        Panel(
            "party", "Party", PartyPanel(window.document, window.status, planner, referee), 40, Mode.PREPARE
        )
    )
