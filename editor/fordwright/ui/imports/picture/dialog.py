"""The dialog in which the GM confirms or corrects what was read from a picture."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGroupBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QWidget,
)

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.formats.imports import Imported, ImportOptions, TerrainMatch
from fordwright.formats.imports.picture.convert import Review, fill_draft, group_key
from fordwright.formats.imports.picture.pixels import Raster
from fordwright.formats.imports.picture.reading import Reading
from fordwright.formats.imports.sources import new_draft
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.formats.sniffing import Format
from fordwright.geometry.arrays import as_points
from fordwright.geometry.curves import distances_along
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Box, Point
from fordwright.model.scale import Scale
from fordwright.model.terrain import STANDARD_TERRAIN, default_title
from fordwright.render.map.icons import terrain_icon
from fordwright.ui.imports.matching import MatchTable
from fordwright.ui.imports.picture.view import ReadingView, pixmap_of
from fordwright.ui.shell.appearance import plain_label, tone
from fordwright.ui.widgets.basic import column, holding, pop_up, row
from fordwright.ui.widgets.dialog_buttons import action_or_cancel
from fordwright.ui.widgets.position_fields import read_hex_number

_SIDE_WIDTH = 370
_RIVERS_HEIGHT = 66
_SWATCH_PIXELS = 96
_RIVER_REACH = 0.25
_HOW = "Check each group's terrain. Click a hex that is wrong, and those like it change too. Scroll to zoom."


class PictureDialog(QDialog):
    """Lets the GM review a reading. `imported` is the result, once it is accepted."""

    imported: Imported

    def __init__(self, parent: QWidget, path: Path, image: Image.Image, reading: Reading) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Make a map of {path.name}")
        self._path, self._image, self._reading = path, image, reading
        self._index = {cell: index for index, cell in enumerate(reading.cells)}
        self._rows: dict[str, int] = {}
        self.view = ReadingView(pixmap_of(image), reading, Review(reading.groups))
        self.matches, self.rivers = MatchTable("Looks like", self._swatch), QListWidget()
        self.scale, self.first = QLineEdit(str(Scale())), QLineEdit("0101")
        self.as_map = QCheckBox("Use the &picture itself as the map")
        self.keep = QCheckBox("&Keep each group as a terrain of its own")
        self.river_box = QGroupBox(f"Add the &rivers ({len(reading.rivers)} found)", checkable=True)
        self._summary = plain_label(wrap=True)
        for number, river in enumerate(reading.rivers, 1):
            length = counted(max(1, round(float(distances_along(river.points)[-1]))), "hex", "hexes")
            QListWidgetItem(f"River {number}, {length} long", self.rivers).setCheckState(
                Qt.CheckState.Checked
            )
        self._lay_out()
        self._show(self.view.review)

        self.view.clicked.connect(
            lambda point: pop_up(self.view, partial(self._offer, point), at_pointer=True)
        )
        self.matches.matched.connect(self._group_named)
        self.matches.currentCellChanged.connect(self._light_group)
        self.rivers.itemChanged.connect(self._rivers_changed)
        self.river_box.toggled.connect(self._rivers_changed)
        self.rivers.currentRowChanged.connect(self._light_river)

    def _lay_out(self) -> None:
        buttons, self.go = action_or_cancel(self, "&Make the map")
        self.as_map.setChecked(True)
        self.as_map.setToolTip("Otherwise the map is drawn in our style, with the picture over it to trace.")
        self.first.setToolTip("The leftmost column and the top row, as the picture numbers them.")
        self.rivers.setFixedHeight(_RIVERS_HEIGHT)
        self.rivers.setAccessibleName("Rivers")
        self.river_box.setLayout(column(self.rivers))
        self.river_box.setHidden(not self._reading.rivers)
        fields = QWidget()
        form = QFormLayout(fields)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("One &hex is", self.scale)
        form.addRow("&Top left hex", self.first)
        controls = column(fields, self.matches, self.river_box, self.as_map, self.keep)
        controls.setStretch(1, 1)
        side = holding(controls)
        side.setFixedWidth(_SIDE_WIDTH)
        foot = row(self._summary, buttons)
        foot.setStretch(0, 1)
        whole = column(plain_label(_HOW), row(self.view, side, spacing=8), foot, spacing=8)
        whole.setContentsMargins(10, 10, 10, 10)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.go.setDefault(True)
        self.resize(1240, 690)

    def _show(self, review: Review) -> None:
        self.view.review = review
        self.view.viewport().update()
        groups = review.groups
        self._rows = {group_key(group): group for group in groups.in_use()}
        self.matches.show_matches(
            [TerrainMatch(key, len(groups.members(g)), groups.terrains[g]) for key, g in self._rows.items()]
        )
        columns, rows = (max(numbers) for numbers in zip(*self._reading.cells, strict=True))
        self._summary.setStyleSheet("")
        self._summary.setText(
            f"Found {len(groups.labels):,} hexes, in {columns} columns and {rows} rows. "
            "Players won't see this picture unless you say so."
        )

    def _swatch(self, match: TerrainMatch) -> QIcon:
        cell = self._reading.cells[self.view.review.groups.typical(self._rows[match.key])]
        box = Box.around([self._reading.layout.centre(cell)]).grown(0.5)
        raster = Raster.of(self._image, self._reading.placement, box, _SWATCH_PIXELS)
        return QIcon(pixmap_of(Image.fromarray(raster.rgb)))

    def _group_named(self, key: str, terrain: str | None) -> None:
        self.view.lit_group = self._rows[key]
        self._show(replace(self.view.review, groups=self.view.review.groups.named(self._rows[key], terrain)))

    def _light_group(self, table_row: int) -> None:
        self.view.lit_group = list(self._rows.values())[table_row] if table_row >= 0 else None
        self.view.viewport().update()

    def _light_river(self, index: int) -> None:
        self.view.lit_river = index if index >= 0 else None
        self.view.viewport().update()

    def _rivers_changed(self) -> None:
        ticks = (self.rivers.item(index).checkState() for index in range(self.rivers.count()))
        kept = [self.river_box.isChecked() and tick == Qt.CheckState.Checked for tick in ticks]
        self._show(
            replace(self.view.review, dropped_rivers=frozenset(np.flatnonzero(np.logical_not(kept)).tolist()))
        )

    def _offer(self, point: Point, menu: QMenu) -> None:
        review = self.view.review
        for number, river in enumerate(self._reading.rivers):
            if (
                number not in review.dropped_rivers
                and foot_on(as_points(river.points), point).gap < _RIVER_REACH
            ):
                drop = partial(self.rivers.item(number).setCheckState, Qt.CheckState.Unchecked)
                menu.addAction(f"Drop river {number + 1}").triggered.connect(
                    lambda _=False, drop=drop: drop()
                )
        index = self._index.get(self._reading.layout.hex_at(point))
        if index is None:
            menu.addAction("No hex was found here").setEnabled(False)
            return
        menu.addSeparator()
        group = int(review.groups.labels[index])
        self.matches.setCurrentCell(list(self._rows.values()).index(group), 0)
        for terrain in (*STANDARD_TERRAIN, None):
            item = menu.addAction(
                terrain_icon(terrain) if terrain else QIcon(), default_title(terrain or "left out")
            )
            item.triggered.connect(lambda _=False, terrain=terrain: self._correct(index, terrain))
            if terrain == review.groups.terrains[group]:
                menu.setDefaultAction(item)

    def _correct(self, index: int, terrain: str | None) -> None:
        groups = self.view.review.groups
        if terrain != groups.terrains[groups.labels[index]]:
            self._show(replace(self.view.review, groups=groups.with_correction(index, terrain)))
            self.matches.setCurrentCell(len(self._rows) - 1, 0)
            self._light_group(len(self._rows) - 1)
            old, labels = int(groups.labels[index]), self.view.review.groups.labels
            said = f"Changed {counted(int((labels != groups.labels).sum()), 'hex', 'hexes')}."
            if left := int((labels == old).sum()):
                said += f" To change the {left:,} left in {group_key(old)} too, use the list."
            self._summary.setText(said)

    def accept(self) -> None:
        try:
            options = ImportOptions(parse_scale(self.scale.text()), keep_terrains=self.keep.isChecked())
            first = read_hex_number(self.first.text())
            draft = new_draft(self._path, options)
            fill_draft(
                draft, self._reading, replace(self.view.review, first=first, as_map=self.as_map.isChecked())
            )
            self.imported = draft.finished(Format.PICTURE)
        except InputError as error:
            self._summary.setText(f"{error.cause} {error.remedy}")
            self._summary.setStyleSheet(f"color: {tone('bad').name()}")
            return
        super().accept()
