"""A planned route, drawn over the map. The painter is in map units, and sizes are the same at any zoom."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Point
from fordwright.render.colours import faded
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering

ROUTE_COLOURS = {"fastest": "#d81b60", "shortest": "#1e6fd9", "safest": "#0f9460", "cheapest": "#e07b00"}

_WHITE = QColor("white")


def paint_runs(
    painter: QPainter, lines: Sequence[Floats], pixels_per_unit: float, colour: str | QColor | None = None
) -> None:
    """Paint some parts of one route."""
    pixel, ink = 1 / pixels_per_unit, QColor(colour or ROUTE_COLOURS["fastest"])
    painter.save()
    surface = Surface(painter)
    for pen in (pen_of(faded(_WHITE, 0.6), 7 * pixel), pen_of(faded(ink, 0.85), 3.6 * pixel)):
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)  # Round joins take three times as long, in every frame.
        surface.stroke(lines, pen)
    painter.restore()


def paint_stops(painter: QPainter, stops: Sequence[Point | None], pixels_per_unit: float) -> None:
    """Paint a route's stops, lettered in order. A stop of None skips a letter."""
    pixel = 1 / pixels_per_unit
    painter.save()
    surface = Surface(painter)
    for index, stop in enumerate(stops):
        if stop:
            painter.setPen(pen_of(_WHITE, 2 * pixel))
            painter.setBrush(QColor(ROUTE_COLOURS["fastest"]))
            painter.drawEllipse(QPointF(*stop), 9.5 * pixel, 9.5 * pixel)
            letter = chr(ord("A") + index) if index < 26 else str(index + 1)
            Lettering(letter, "bold", 14 * pixel).paint(surface, stop.x, stop.y - 0.7 * pixel, _WHITE)
    painter.restore()
