"""Pens, labels and dimension lines that are drawn over a picture, in pixels."""

from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

Ink: TypeAlias = QColor | str
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

HIGHLIGHT = "#ffd24a"
DANGER = "#d8402f"
SAFE = "#2f8f4c"
_WIDEST_TAG = 260


def with_opacity(ink: Ink, opacity: float) -> QColor:
    colour = QColor(ink)
    colour.setAlphaF(opacity)
    return colour


def pen(ink: Ink, width: float = 1, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(ink), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def tag_box(painter: QPainter, centre: QPointF, text: str, widest: float = _WIDEST_TAG) -> QRectF:
    """The room that `tag` takes, moved as far as is needed to keep it in view."""
    metrics = QFontMetricsF(painter.font())
    box = QRectF(0, 0, min(metrics.horizontalAdvance(text), widest) + 12, metrics.height() + 2)
    box.moveCenter(centre)
    box.moveLeft(max(2, min(box.left(), painter.window().width() - box.width() - 2)))
    return box


def tag(
    painter: QPainter,
    centre: QPointF,
    text: str,
    fill: Ink = "#c8202020",
    ink: Ink = "white",
    widest: float = _WIDEST_TAG,
) -> None:
    """Paint plain text on a rounded plate, which reads on any background."""
    box = tag_box(painter, centre, text, widest)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(ink))
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, widest + 1)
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


def measure_line(painter: QPainter, left: float, right: float, y: float, text: str, ink: Ink) -> None:
    """A level dimension line, with its figure on it."""
    painter.setPen(pen(ink))
    painter.drawLine(QPointF(left, y), QPointF(right, y))
    for x in (left, right):
        painter.drawLine(QPointF(x, y - 4), QPointF(x, y + 4))
    tag(painter, QPointF((left + right) / 2, y + 14), text)


def tape(painter: QPainter, start: QPointF, end: QPointF, text: str, fill: Ink = "#e0202020") -> None:
    """Paint a measuring line between two spots, with its length beside its end."""
    for stroke in (pen(with_opacity("black", 0.6), 4), pen("white", 2, dashed=True)):
        painter.setPen(stroke)
        painter.drawLine(start, end)
    tag(painter, end + QPointF(0, 30), text, fill)
