"""The marks that tools draw over the map. Each has a pale edge, so that it shows on any theme."""

from collections.abc import Collection, Iterable, Sequence

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.ui.canvas.canvas import Canvas

BLUE = QColor("#0b6fd0")
_PALE = QColor(255, 255, 255, 220)
_WASH = QColor(11, 111, 208, 40)


def _pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _cased_pens(width: float = 2, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> tuple[QPen, QPen]:
    return _pen(_PALE, width + 2), _pen(BLUE, width, style)


def ring(painter: QPainter, centre: QPointF, radius: float, *, faint: bool = False) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in _cased_pens(1 if faint else 2):
        painter.setPen(pen)
        painter.drawEllipse(centre, radius, radius)


def handle(painter: QPainter, centre: QPointF, *, active: bool = False) -> None:
    painter.setPen(_pen(_PALE if active else BLUE, 1.5))
    painter.setBrush(BLUE if active else _PALE)
    radius = 6 if active else 4.5
    painter.drawEllipse(centre, radius, radius)


def plus(painter: QPainter, centre: QPointF) -> None:
    arms = [QLineF(centre - arm, centre + arm) for arm in (QPointF(3.5, 0), QPointF(0, 3.5))]
    for pen in _cased_pens(1.5):
        painter.setPen(pen)
        painter.drawLines(arms)


def box(painter: QPainter, corner: QPointF, opposite: QPointF) -> None:
    painter.setPen(_pen(BLUE, 1))
    painter.setBrush(_WASH)
    painter.drawRect(QRectF(corner, opposite).normalized())


def ghost(painter: QPainter, centre: QPointF, icon: QIcon, size: float) -> None:
    """Draw a faint icon of what a click would put down."""
    painter.setOpacity(0.7)
    icon.paint(painter, QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size).toRect())
    painter.setOpacity(1)


def tag(painter: QPainter, at: QPointF, text: str) -> None:
    """A few words beside a spot, kept inside the canvas."""
    plate = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -3, 6, 3)
    plate.moveBottomLeft(at + QPointF(10, -10))
    if plate.right() > painter.window().right():
        plate.moveRight(at.x() - 10)
    plate.moveTop(max(plate.top(), 0))
    painter.setPen(_pen(_PALE, 1))
    painter.setBrush(BLUE)
    painter.drawRoundedRect(plate, 4, 4)
    painter.setPen(QColor("white"))
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def thread(
    painter: QPainter, canvas: Canvas, line: Sequence[Point] | shapely.LineString, *, faint: bool = False
) -> None:
    if not isinstance(line, shapely.LineString) and len(line) < 2:
        return
    # Qt strokes a whole line before it clips, which takes long for a great river at a close zoom.
    scale = canvas.viewport.pixels_per_unit
    in_view = shapely.clip_by_rect(shapely.LineString(line), *canvas.visible_box().grown(12 / scale))
    parts = shapely.get_parts(shapely.simplify(in_view, 0.3 / scale, preserve_topology=False))
    runs = [[canvas.to_screen(point) for point in part.coords] for part in parts]
    for pen in _cased_pens(1, Qt.PenStyle.DashLine) if faint else _cased_pens():
        painter.setPen(pen)
        for run in runs:
            painter.drawPolyline(run)


def rim_of(layout: Layout, cells: Collection[Hex]) -> list[tuple[Point, Point]]:
    """List the sides that lie between one of these hexes and a hex that is not among them."""
    sides = []
    for cell in cells:
        outer = [index for index, neighbour in enumerate(layout.neighbours(cell)) if neighbour not in cells]
        corners = layout.corners(cell) if outer else ()
        sides += [(corners[index], corners[(index + 1) % 6]) for index in outer]
    return sides


def rim(painter: QPainter, canvas: Canvas, sides: Iterable[tuple[Point, Point]]) -> None:
    in_view = canvas.visible_box().grown(1)
    lines = [
        QLineF(canvas.to_screen(start), canvas.to_screen(end)) for start, end in sides if in_view.holds(start)
    ]
    for pen in _cased_pens() if lines else ():
        painter.setPen(pen)
        painter.drawLines(lines)
