"""The dialog that starts a blank map."""

from contextlib import suppress
from typing import get_args

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from fordwright.core.errors import InputError
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.model.campaign import Campaign
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.scale import Scale, Unit
from fordwright.model.style import Style
from fordwright.model.terrain import STANDARD_TERRAIN, default_title
from fordwright.render.map.icons import terrain_icon
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.widgets.dialog_buttons import action_or_cancel
from fordwright.ui.widgets.game_choice import GameChoice
from fordwright.ui.widgets.grid_layouts import LAYOUT_TITLES
from fordwright.ui.widgets.quantity_box import QuantityBox

_GRIDS = {**{title: layout for layout, title in LAYOUT_TITLES.items()}, "No grid: a route map": None}
_LONGEST_SIDE = 2000
_UNDERGROUND = ("cave", "rock")


class NewMapDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New map")
        self.title = QLineEdit(placeholderText="Untitled")
        self.grid = QComboBox()
        self.grid.addItems(list(_GRIDS))
        self.columns = QSpinBox(minimum=1, maximum=_LONGEST_SIDE, value=20, suffix=" columns")
        self.rows = QSpinBox(minimum=1, maximum=_LONGEST_SIDE, value=12, suffix=" rows")
        self.terrain = QComboBox()
        for terrain in STANDARD_TERRAIN:
            self.terrain.addItem(terrain_icon(terrain), default_title(terrain), terrain)
        self.amount = QuantityBox(lambda text: parse_scale(text).amount)
        self.amount.setRange(0.01, 100_000)
        self.amount.setValue(6)
        self.amount.lineEdit().textEdited.connect(self._follow_typed_unit)
        self.unit = QComboBox()
        self.unit.addItems(get_args(Unit))
        self.game = GameChoice()
        self._scale_label = plain_label()
        buttons, create = action_or_cancel(self, "Create")

        form = QFormLayout(self)
        form.addRow("Title", self.title)
        form.addRow("Grid", self.grid)
        form.addRow("Size", _side_by_side(self.columns, self.rows))
        form.addRow("Terrain", self.terrain)
        form.addRow(self._scale_label, _side_by_side(self.amount, self.unit))
        form.addRow("Game", self.game)
        form.addRow(buttons)
        create.setDefault(True)
        self.grid.currentIndexChanged.connect(self._follow_grid)
        self._follow_grid()

    def new_campaign(self) -> Campaign:
        return self.game.applied_to(Campaign.of(self.new_map()))

    def new_map(self) -> Map:
        layout, terrain = _GRIDS[self.grid.currentText()], self.terrain.currentData()
        return Map(
            title=self.title.text().strip(),
            scale=Scale(self.amount.value(), get_args(Unit)[self.unit.currentIndex()]),
            style=Style(theme="caves") if layout and terrain in _UNDERGROUND else Style(),
            grid=Grid.filled(self.columns.value(), self.rows.value(), terrain, layout) if layout else None,
        )

    def _follow_typed_unit(self, text: str) -> None:
        with suppress(InputError):
            self.unit.setCurrentText(parse_scale(text).unit)

    def _follow_grid(self) -> None:
        hexes = _GRIDS[self.grid.currentText()] is not None
        for field in (self.columns, self.rows, self.terrain):
            field.setEnabled(hexes)
        self._scale_label.setText("One hex is" if hexes else "One unit is")


def _side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row
