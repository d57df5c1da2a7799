"""The table in which the GM matches the source's terrains or tiles to ours."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap, QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from fordwright.formats.imports import TerrainMatch
from fordwright.model.terrain import STANDARD_TERRAIN, default_title
from fordwright.render.map.icons import terrain_icon
from fordwright.render.map.tile_art import tile_image
from fordwright.ui.shell.appearance import plain_tip

_CHOICES = (*STANDARD_TERRAIN, None)
_ART = QSize(32, 32)
_MOST_ROWS = 500
"""The commonest come first, and the rest keep their guesses."""


def _tile_icon(match: TerrainMatch) -> QIcon:
    if match.picture and not (art := tile_image(match.picture)).isNull():
        return QIcon(QPixmap.fromImage(art.scaled(_ART * 2, Qt.AspectRatioMode.KeepAspectRatio)))
    return QIcon()


class _Chooser(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the table, and must not change what passes under it.


class MatchTable(QTableWidget):
    matched = Signal(str, object)
    """The source's key, and the terrain or None."""

    def __init__(
        self, heading: str = "In the file", art_of: Callable[[TerrainMatch], QIcon] = _tile_icon
    ) -> None:
        super().__init__(0, 3)
        self._art_of = art_of
        self.setHorizontalHeaderLabels([heading, "Hexes", "Becomes"])
        self.setAccessibleName("Terrain")
        self.setIconSize(_ART)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ART.height() + 4)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(2, 135)
        self._shown: list[tuple[str, int]] = []
        self._terrains = QStandardItemModel(self)
        for terrain in _CHOICES:
            item = (
                QStandardItem(terrain_icon(terrain), default_title(terrain))
                if terrain
                else QStandardItem("Left out")
            )
            self._terrains.appendRow(item)

    def show_matches(self, matches: Sequence[TerrainMatch]) -> None:
        """Fill the table, unless its rows would be the same, so that the one in use keeps the focus."""
        shown = [(match.key, match.hexes) for match in matches]
        if shown == self._shown:
            return
        self._shown = shown
        self.setRowCount(min(len(matches), _MOST_ROWS))
        for row, match in enumerate(matches[:_MOST_ROWS]):
            self._fill(row, match)

    def _fill(self, row: int, match: TerrainMatch) -> None:
        name = QTableWidgetItem(f"Tile {match.key}" if match.key.isdigit() else match.key.rpartition("/")[2])
        name.setToolTip(plain_tip(match.key))
        name.setIcon(self._art_of(match))
        count = QTableWidgetItem(f"{match.hexes:,} ")
        count.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        chooser = _Chooser()
        chooser.setAccessibleName(match.key)
        chooser.setModel(self._terrains)
        chooser.setMaxVisibleItems(len(_CHOICES))
        chooser.setCurrentIndex(_CHOICES.index(match.terrain))
        chooser.currentIndexChanged.connect(partial(self._chosen, match.key))
        self.setItem(row, 0, name)
        self.setItem(row, 1, count)
        self.setCellWidget(row, 2, chooser)

    def _chosen(self, key: str, index: int) -> None:
        self.matched.emit(key, _CHOICES[index])
