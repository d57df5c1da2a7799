"""Small things that all the close-ups paint with."""

from collections.abc import Iterable
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from fordwright.ui.shell.appearance import is_dark

Ink: TypeAlias = QColor | str
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

HIGHLIGHT = "#ffd24a"
DANGER = "#d8402f"
SAFE = "#2f8f4c"
_WIDEST_TAG = 260


def shade(light: str, dark: str) -> QColor:
    return QColor(dark if is_dark() else light)


def faded(ink: Ink, opacity: float) -> QColor:
    colour = QColor(ink)
    colour.setAlphaF(opacity)
    return colour


def pen(ink: Ink, width: float = 1, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(ink), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def blend(start: QPointF, end: QPointF, *inks: Ink) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, ink in enumerate(inks):
        gradient.setColorAt(index / (len(inks) - 1), QColor(ink))
    return gradient


def curve(start: QPointF, control: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.quadTo(control, end)
    return path


def tag_box(painter: QPainter, centre: QPointF, text: str) -> QRectF:
    """The room that `tag` takes, moved as far as is needed to keep it in view."""
    metrics = QFontMetricsF(painter.font())
    box = QRectF(0, 0, min(metrics.horizontalAdvance(text), _WIDEST_TAG) + 12, metrics.height() + 2)
    box.moveCenter(centre)
    box.moveLeft(max(2, min(box.left(), painter.window().width() - box.width() - 2)))
    return box


def tag(painter: QPainter, centre: QPointF, text: str, fill: Ink = "#c8202020", ink: Ink = "white") -> None:
    """Plain text on a rounded plate, which reads on any background."""
    box = tag_box(painter, centre, text)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(ink))
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TAG + 1)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)


def clear_spot(
    painter: QPainter, centre: QPointF, text: str, taken: list[QRectF], step: float = -1
) -> QPointF:
    """The nearest place above `centre` (below, if `step` is 1) where a tag overlaps none of `taken`."""
    box = tag_box(painter, centre, text)
    while any(box.intersects(other) for other in taken):
        box.translate(0, step * (box.height() + 1))
    taken.append(box)
    return box.center()


def caption(painter: QPainter, centre: QPointF, text: str, ink: Ink) -> None:
    painter.setPen(QColor(ink))
    painter.drawText(tag_box(painter, centre, text), Qt.AlignmentFlag.AlignCenter, text)


def measure_line(painter: QPainter, left: float, right: float, y: float, text: str, ink: Ink) -> None:
    """A level dimension line, with its figure on it."""
    painter.setPen(pen(ink))
    painter.drawLine(QPointF(left, y), QPointF(right, y))
    for x in (left, right):
        painter.drawLine(QPointF(x, y - 4), QPointF(x, y + 4))
    tag(painter, QPointF((left + right) / 2, y + 14), text)


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20, 50… that is at least so much, for the ticks of a ruler."""
    return float(next(n * 10**power for power in range(12) for n in (1, 2, 5) if n * 10**power >= least))
