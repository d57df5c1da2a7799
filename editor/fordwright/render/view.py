"""A map on screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.render.layers import Layer

if TYPE_CHECKING:
    from fordwright.rules import Rulebook


class MapView(QObject):
    repaint_wanted = Signal()

    def __init__(self, parent: QObject | None = None, *, players: bool = False) -> None:
        super().__init__(parent)
        self.players = players
        self.hidden: frozenset[Layer] = frozenset()
        self._map = Map()

    def show_map(self, shown: Map, rules: "Rulebook") -> None:
        self._map = shown

    def paint(
        self, painter: QPainter, width: int, height: int, top_left: Point, pixels_per_unit: float
    ) -> None:
        shown = self._map
        painter.save()
        painter.fillRect(0, 0, width, height, QColor("#efe4c8"))
        painter.scale(pixels_per_unit, pixels_per_unit)
        painter.translate(-top_left.x, -top_left.y)
        painter.setPen(QPen(QColor("#998866"), 0))
        for cell in shown.grid.hexes() if shown.grid else ():
            painter.drawPolygon([QPointF(*corner) for corner in shown.layout.corners(cell)])
        for lines, colour in ((shown.rivers, "#5588bb"), (shown.roads, "#774422")):
            painter.setPen(QPen(QColor(colour), 0.08))
            for line in lines:
                painter.drawPolyline([QPointF(*point) for point in shown.points_of(line)])
        for place in shown.places:
            painter.drawEllipse(QPointF(*shown.locate(place.at)), 0.1, 0.1)
        painter.restore()
