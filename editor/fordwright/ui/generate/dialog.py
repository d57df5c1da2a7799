"""The options for a region, beside a preview of what they give."""

import random
from functools import partial
from typing import get_args

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QProgressBar,
    QSpinBox,
    QWidget,
)

from fordwright.formats.counts import counts_of, counts_text
from fordwright.generate.region.options import (
    LEAST_SIDE,
    MOST_SEED,
    MOST_SIDE,
    Climate,
    Landform,
    Peopling,
    RegionOptions,
)
from fordwright.geometry.lattice import Layout
from fordwright.model.campaign import Campaign
from fordwright.ui.shell.tasks import LatestTask, Progress
from fordwright.ui.widgets.basic import TextLabel, column, holding, push_button, row
from fordwright.ui.widgets.dialog_buttons import action_or_cancel
from fordwright.ui.widgets.game_choice import GameChoice
from fordwright.ui.widgets.grid_layouts import LAYOUT_TITLES
from fordwright.ui.widgets.map_preview import MapPreview

_FRESH_SEEDS = 99_999


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate a region")
        self.region: Campaign | None = None
        self.options = usual = RegionOptions()
        self._task = LatestTask(self)

        self.seed = self._number(0, MOST_SEED, random.randint(1, _FRESH_SEEDS), "Seed")
        self.columns = self._number(LEAST_SIDE, MOST_SIDE, usual.columns, "Columns")
        self.rows = self._number(LEAST_SIDE, MOST_SIDE, usual.rows, "Rows")
        self.land = self._choice({word: word.capitalize() for word in get_args(Landform)}, usual.land)
        self.climate = self._choice({word: word.capitalize() for word in get_args(Climate)}, usual.climate)
        self.people = self._choice({word: word.capitalize() for word in get_args(Peopling)}, usual.people)
        self.hexes = self._choice(
            {layout.value: label for layout, label in LAYOUT_TITLES.items()}, usual.layout
        )
        self.roll_sites = QCheckBox("Roll what is at each site")
        self.roll_sites.setChecked(True)
        self.roll_sites.toggled.connect(self._make)
        self.game = GameChoice()

        self._preview, self._title, self._counts = (
            MapPreview(),
            TextLabel(bold=True),
            TextLabel(colour="muted"),
        )
        self._busy = QProgressBar(minimum=0, maximum=0, textVisible=False)
        buttons, self._take = action_or_cancel(self, "Use this region")

        controls = column(self._title, self._counts, self._busy, None, spacing=10)
        controls.insertLayout(0, self._form())
        side = holding(controls)
        side.setFixedWidth(300)
        top = row(side, self._preview, spacing=12)
        top.setStretch(1, 1)
        layout = column(top, buttons, spacing=10)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.resize(1100, 660)
        self._make()

    def done(self, result: int) -> None:
        self._task.cancel()
        super().done(result)

    def _form(self) -> QFormLayout:
        another = push_button("Another", self._reseed, "Try a new seed", "dice-multiple-outline")
        form = QFormLayout()
        form.addRow("Seed", row(self.seed, another))
        form.addRow(
            "Size",
            row(self.columns, TextLabel("×", wrap=False), self.rows, TextLabel("hexes", wrap=False), None),
        )
        for label, box in (
            ("&Land", self.land),
            ("&Climate", self.climate),
            ("&People", self.people),
            ("&Hexes", self.hexes),
        ):
            form.addRow(label, box)
        form.addRow("", self.roll_sites)
        form.addRow("&Game", self.game)
        return form

    def _number(self, low: int, high: int, value: int, name: str) -> QSpinBox:
        box = QSpinBox(minimum=low, maximum=high, value=value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self._make)
        return box

    def _choice(self, labels: dict[str, str], value: str) -> QComboBox:
        box = QComboBox()
        for word, label in labels.items():
            box.addItem(label, word)
        box.setCurrentIndex(list(labels).index(value))
        box.currentIndexChanged.connect(self._make)
        return box

    def _reseed(self) -> None:
        self.seed.setValue(random.randint(1, _FRESH_SEEDS))

    def _make(self) -> None:
        self.options = RegionOptions(
            self.seed.value(),
            self.columns.value(),
            self.rows.value(),
            Layout(self.hexes.currentData()),
            land=self.land.currentData(),
            climate=self.climate.currentData(),
            people=self.people.currentData(),
            roll_sites=self.roll_sites.isChecked(),
        )
        self.region = None
        self._take.setEnabled(False)
        self._busy.show()
        self._task.request_stoppable(partial(_region_for, self.options), self._show)

    def _show(self, region: Campaign) -> None:
        self.region = region
        self._preview.show_map(region.first_level)
        self._title.say(region.first_level.title)
        self._counts.say(counts_text(counts_of(region)))
        self._busy.hide()
        self._take.setEnabled(True)


def _region_for(options: RegionOptions, progress: Progress) -> Campaign:
    from fordwright.generate.region.builder import make_region  # Loaded off the UI thread.

    return make_region(options, progress)
