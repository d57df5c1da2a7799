"""Converts between arrays and boxes and Qt's polygons, paths, rectangles and pens."""

from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF
from shiboken6 import VoidPtr

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box


def polygon_of(points: Floats) -> QPolygonF:
    """Convert points to a QPolygonF by filling its buffer, a hundred times quicker than by QPointF."""
    polygon = QPolygonF()
    polygon.resize(len(points))
    if len(points):
        points_in(polygon)[:] = points[:, :2]
    return polygon


def array_of(polygon: QPolygonF) -> Floats:
    return points_in(polygon).copy()


def points_in(polygon: QPolygonF) -> Floats:
    memory = VoidPtr(polygon.data(), 16 * polygon.size(), True)  # type: ignore[call-arg,arg-type]
    return np.frombuffer(memory, dtype=np.float64).reshape(-1, 2)  # type: ignore[call-overload,no-any-return]


def path_of(lines: Iterable[Floats], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for line in lines:
        path.addPolygon(polygon_of(line))
        if closed:
            path.closeSubpath()
    return path


def path_of_ticks(rows: Floats) -> QPainterPath:
    path = QPainterPath()
    for x1, y1, x2, y2 in map(np.ndarray.tolist, rows):
        path.moveTo(x1, y1)
        path.lineTo(x2, y2)
    return path


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


def pen_of(colour: QColor, width: float, dashes: Sequence[float] = (), *, flat: bool = False) -> QPen:
    """Make a pen with round joins. Dashes and gaps are measured in pen widths."""
    cap = Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap
    pen = QPen(colour, width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen
