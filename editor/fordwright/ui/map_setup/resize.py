"""The dialog that grows or crops the grid on any side."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QGridLayout, QSpinBox, QVBoxLayout

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.model.edits.extent import Margins, resized
from fordwright.model.edits.terrain import terrain_choices, terrain_title
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.map.icons import terrain_icon
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.dialog_buttons import ok_or_cancel
from fordwright.ui.widgets.fields import ChoiceField

_MOST_ADDED = 3000
_CELLS = {"left": (1, 0), "top": (0, 1), "right": (1, 2), "bottom": (2, 1)}


class ResizeDialog(QDialog):
    def __init__(self, window: Window, grid: Grid) -> None:
        super().__init__(window)
        self._map, self._grid = window.document.committed, grid
        self._folder = window.document.folder
        self._terrain = "plains"
        self.setWindowTitle("Grow or crop")
        self.sides = {side: self._side_box(side) for side in _CELLS}
        self.outcome = TextLabel()
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.outcome.setMinimumSize(170, 80)
        self.buttons = ok_or_cancel(self)
        self._lay_out()
        self.sides["left"].setFocus()
        self.sides["left"].selectAll()
        self._show_outcome()

    def edited(self) -> Map:
        return replace(self._map, grid=self._new_grid())

    def _new_grid(self) -> Grid:
        return resized(
            self._grid, Margins(**{side: box.value() for side, box in self.sides.items()}), self._terrain
        )

    def _side_box(self, side: str) -> QSpinBox:
        box = QSpinBox(prefix=f"{side.capitalize()}: ")
        box.setRange(-max(self._grid.width, self._grid.height), _MOST_ADDED)
        box.setAccessibleName(side)
        box.valueChanged.connect(self._show_outcome)
        return box

    def _lay_out(self) -> None:
        compass = QGridLayout()
        for side, cell in _CELLS.items():
            compass.addWidget(self.sides[side], *cell, Qt.AlignmentFlag.AlignCenter)
        compass.addWidget(self.outcome, 1, 1)
        names = {name: terrain_title(self._map, name) for name in terrain_choices(self._map)}
        terrain = ChoiceField(names, lambda name: terrain_icon(name, self._map, self._folder))
        terrain.show_value(self._terrain)
        terrain.edited.connect(self._use_terrain)
        form = QFormLayout()
        form.addRow("New hexes are", terrain)
        about = (
            "Add columns or rows on any side, or crop with a negative number. Every hex keeps its number, "
        )
        column = QVBoxLayout(self)
        column.addWidget(TextLabel(about + "and nothing that you have drawn is moved or removed.", "muted"))
        column.addLayout(compass)
        column.addLayout(form)
        column.addWidget(self.buttons)

    def _use_terrain(self, terrain: str) -> None:
        self._terrain = terrain

    def _show_outcome(self) -> None:
        ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        try:
            grid = self._new_grid()
        except InputError as error:
            self.outcome.say(str(error), "bad")
            ok.setEnabled(False)
            return
        last = Hex(grid.first.column + grid.width - 1, grid.first.row + grid.height - 1)
        number = self._map.style.hex_number
        self.outcome.say(
            f"{grid.width:,} × {grid.height:,} hexes\n{number(grid.first)} to {number(last)}", "accent"
        )
        ok.setEnabled(True)


def resize_map(window: Window) -> None:
    window.canvas.tool.cancel()
    grid = window.document.committed.grid
    if grid is None:
        return
    dialog = ResizeDialog(window, grid)
    if dialogs.run(dialog) and (edited := dialog.edited()) != window.document.committed:
        reshape(window, "Grow or crop", edited)
        window.canvas.fit()
    dialog.deleteLater()
