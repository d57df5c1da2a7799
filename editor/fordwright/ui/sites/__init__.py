"""The table of sites and crossings, and the setting and rolling of sites."""

from PySide6.QtWidgets import QWidget

from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor


def install(window: Window, surveyor: Surveyor) -> None:
    def panel() -> QWidget:
        from fordwright.ui.sites.panel import SitesPanel

        return SitesPanel(window, surveyor)

    window.panels.add(Panel("sites", "Sites", OnDemand(panel), 20, Mode.PREPARE))
    roll_all = surveyor.roll_all
    window.commands.add(
        Action(
            "sites.roll-all",
            "Roll all unsurveyed sites",
            roll_all,
            "Map",
            10,
            (),
            "dice-d20-outline",
            Mode.PREPARE,
        )
    )
