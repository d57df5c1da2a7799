"""The question of which game a new map is for."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QWidget

from fordwright.model.campaign import Campaign
from fordwright.rules.packs import load_rules, shipped_packs
from fordwright.rules.packs.compatibility import fitted
from fordwright.ui.widgets.basic import TextLabel, column

_TITLES = {"old-school": "Old-school", "5e": "5E compatible", "d20": "Another d20 game"}
_STANDARD = "Routes, crossings and weather, with no getting lost and no encounters."


class GameChoice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.box = QComboBox()
        self.box.setAccessibleName("Game")
        self.box.addItem("Standard rules", None)
        for name in dict.fromkeys((*_TITLES, *shipped_packs())):
            self.box.addItem(_TITLES.get(name, name), name)
        self._about = TextLabel(_STANDARD, "muted")
        self._about.setMinimumHeight(self.fontMetrics().height() * 3)
        self.box.currentIndexChanged.connect(self._describe)
        self.setLayout(column(self.box, self._about, spacing=2))
        self.setFocusProxy(self.box)

    def applied_to(self, campaign: Campaign) -> Campaign:
        name = self.box.currentData()
        return replace(fitted(campaign, load_rules(name, None))[0], rules=name) if name else campaign

    def _describe(self) -> None:
        name = self.box.currentData()
        self._about.say(load_rules(name, None).packs[-1].about if name else _STANDARD)
