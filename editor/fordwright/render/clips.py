"""Clipping that also works in Qt's SVG.

That rounds any clip but a single path to whole units, ignores the path's fill rule, and keeps a clip that
`restore` should have lifted.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPainterPath, QPolygonF, QTransform

_ENLARGED = QTransform.fromScale(1000, 1000)
"""Qt's geometry takes points that are very near each other to be the same."""


def is_svg(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.SVG


@contextmanager
def clipped(painter: QPainter, *shapes: QPainterPath | QRectF) -> Iterator[None]:
    """Clip the painter to the intersection of the shapes, within whatever clip it has."""
    if not shapes:
        yield
        return
    painter.save()
    if is_svg(painter):
        painter.setClipPath(_common_to([*shapes, painter.clipPath()] if painter.hasClipping() else shapes))
    else:
        for shape in shapes:
            if isinstance(shape, QRectF):
                painter.setClipRect(shape, Qt.ClipOperation.IntersectClip)
            else:
                painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    try:
        yield
    finally:
        painter.restore()
        if is_svg(painter):
            kept = Qt.ClipOperation.ReplaceClip if painter.hasClipping() else Qt.ClipOperation.NoClip
            painter.setClipPath(painter.clipPath(), kept)


def _common_to(shapes: Sequence[QPainterPath | QRectF]) -> QPainterPath:
    """Intersect shapes into one path, with each hole wound against the loop round it."""
    paths = (_ENLARGED.map(_as_path(shape)) for shape in shapes)
    loops = functools.reduce(QPainterPath.intersected, paths).toSubpathPolygons()
    common = QPainterPath()
    for loop in loops:
        on_it = (loop.at(0) + loop.at(1)) / 2
        depth = sum(
            other is not loop and other.containsPoint(on_it, Qt.FillRule.OddEvenFill) for other in loops
        )
        part = QPainterPath()
        part.addPolygon(loop)
        common.addPath(part if _is_clockwise(loop) == (depth % 2 == 0) else part.toReversed())
    return _ENLARGED.inverted()[0].map(common)


def _as_path(shape: QPainterPath | QRectF) -> QPainterPath:
    if isinstance(shape, QPainterPath):
        return shape
    path = QPainterPath()
    path.addRect(shape)
    return path


def _is_clockwise(loop: QPolygonF) -> bool:
    sides = itertools.pairwise([*loop.toList(), loop.at(0)])
    return sum(start.x() * end.y() - start.y() * end.x() for start, end in sides) > 0
