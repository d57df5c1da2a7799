"""Search by name: a box over the canvas, with what it finds listed under it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QVBoxLayout

from fordwright.geometry.points import Point
from fordwright.model.edits.levels import level_title
from fordwright.model.edits.search import search
from fordwright.model.feature_types import kind_of
from fordwright.model.features import Crossing, Feature, Named
from fordwright.model.map import Map, Ref
from fordwright.network.titles import hex_number_of
from fordwright.ui.canvas.picks import HexPick, caption_of, hex_or_point, spot_of
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

_MOST_LISTED = 50
_ROWS_SHOWN = 8
_WIDTH = 320
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Match(NamedTuple):
    caption: str
    pick: Ref | HexPick
    point: Point
    level: str


class Search(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__(window.canvas)
        self._window = window
        self._matches: list[_Match] = []
        self.box = QLineEdit(placeholderText="A name, a hex number or a word in your notes")
        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._list)
        self.found = QListWidget()
        self.found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.found.setFocusProxy(self.box)
        self.found.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.found.clicked.connect(self._go)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(2)
        column.addWidget(self.box)
        column.addWidget(self.found)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setFixedWidth(_WIDTH)
        self.move(10, 10)
        self.hide()

    def action(self) -> Action:
        return Action("edit.find", "Find…", self._open, "Edit", 30, QKeySequence.StandardKey.Find, "magnify")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key = Qt.Key(event.key())
        if key in _STEPS and self._matches:
            self.found.setCurrentRow((self.found.currentRow() + _STEPS[key]) % len(self._matches))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        elif key == Qt.Key.Key_Escape:
            self._window.canvas.setFocus()
        else:
            return False
        return True

    def _open(self) -> None:
        self._list()
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def _list(self) -> None:
        map_, text = self._window.document.committed, self.box.text()
        levels = sorted(self._window.document.campaign.levels, key=lambda level: level is not map_)
        found = [(level, feature) for level in levels for feature in search(level, text)]
        self._matches = [_match(*each, elsewhere=each[0] is not map_) for each in found[:_MOST_LISTED]]
        cell = map_.style.hex_numbered(text)
        if cell and map_.grid and map_.grid.terrain_at(cell):
            caption = f"Hex {map_.style.hex_number(cell)}"
            self._matches.insert(
                0, _Match(caption, HexPick(frozenset([cell])), map_.layout.centre(cell), map_.id)
            )
        self.found.clear()
        self.found.addItems([match.caption for match in self._matches] or ["Nothing on the map matches."])
        self.found.setCurrentRow(0 if self._matches else -1)
        self.found.setFixedHeight(self.found.sizeHintForRow(0) * min(self.found.count(), _ROWS_SHOWN) + 6)
        self.found.setVisible(bool(text.strip()))
        self.adjustSize()

    def _go(self) -> None:
        if not self._matches:
            return
        match, canvas = self._matches[self.found.currentRow()], self._window.canvas
        canvas.setFocus()
        self._window.document.show_level(match.level)
        self._window.document.select([match.pick])
        self._window.panels.bring_up("inspector")
        canvas.go_to(match.point)


def _match(map_: Map, feature: Feature, *, elsewhere: bool) -> _Match:
    spot, kind = spot_of(map_, feature), kind_of(feature).replace("-", " ")
    where = hex_number_of(map_, feature) if isinstance(feature, Crossing) else map_.hex_number_at(spot)
    if isinstance(feature, Named) and feature.name == "":
        caption = f"Unnamed {kind}  ({where or hex_or_point(map_, spot)})"
    else:
        caption = f"{caption_of(map_, feature)}  ({kind}{where and ', '}{where})"
    return _Match(f"{level_title(map_)}: {caption}" if elsewhere else caption, Ref.to(feature), spot, map_.id)
