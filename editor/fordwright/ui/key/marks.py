"""Marks on the GM's canvas for what has notes. They are no part of the map, so no export has them."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fordwright.geometry.points import Point
from fordwright.model.features import Note
from fordwright.model.key import LevelKey
from fordwright.model.map import Map
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas.picks import spot_of
from fordwright.ui.shell.window import Window

_PAPER, _INK = QColor("#ffe27a"), QColor("#5c4a12")
_PAGE = QRectF(-4, -5, 8, 10)
_ASIDE = QPointF(0.2, -0.32)
"""From the middle of a symbol, in map units."""
_LEAST_ZOOM = 14


class NoteMarks:
    def __init__(self, window: Window) -> None:
        self._canvas, self._document = window.canvas, window.document
        self._map: Map | None = None
        self._spots: list[Point] = []

    def paint(self, painter: QPainter) -> None:
        canvas = self._canvas
        scale = canvas.viewport.pixels_per_unit
        too_far = self._document.map.grid is not None and scale < _LEAST_ZOOM
        if Layer.NOTES in canvas.view.hidden or self._document.previewing or too_far:
            return
        painter.setPen(QPen(_INK, 1))
        painter.setBrush(_PAPER)
        aside, box = _ASIDE * min(max(scale, 40), 110), canvas.visible_box()
        for spot in filter(box.holds, self._noted()):
            page = _PAGE.translated((canvas.to_screen(spot) + aside).toPoint()).translated(0.5, 0.5)
            painter.drawRect(page)
            for down in (3, 5, 7):
                painter.drawLine(QLineF(2, down, page.width() - 2, down).translated(page.topLeft()))

    def _noted(self) -> list[Point]:
        """A Note has a symbol of its own."""
        if (map_ := self._document.committed) is not self._map:
            written = (it.feature for it in LevelKey(map_).entries.values() if not it.is_blank)
            self._map, self._spots = map_, [spot_of(map_, it) for it in written if not isinstance(it, Note)]
        return self._spots
