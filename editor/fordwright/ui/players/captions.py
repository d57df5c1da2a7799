"""The words over the players' map, in proportion to the screen so that they can be read across a room."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from fordwright.render.map.routes import ROUTE_COLOURS

if TYPE_CHECKING:
    from fordwright.play.views.players_frame import PlayersFrame

_PLATE, _ALARM = QColor(21, 23, 26, 225), QColor(128, 22, 22, 240)
_BRIGHT, _DIM = QColor("#f4efe4"), QColor("#b9b3a6")
_LINES_ON_SCREEN = 42
_LATEST_SENTENCES = 3
_MOST_HARMS = 6
_WRAPPED = Qt.TextFlag.TextWordWrap


class _Line(NamedTuple):
    text: str
    ink: QColor = _BRIGHT
    key: str = ""
    """The colour of the route that it tells of."""


def paint_captions(
    painter: QPainter, screen: QRectF, picture: "PlayersFrame", harms: Sequence[str], whole_story: bool
) -> None:
    font = QFont(painter.font())
    font.setPixelSize(max(12, int(screen.height()) // _LINES_ON_SCREEN))
    painter.setFont(font)
    gap = painter.fontMetrics().height() * 0.6
    room = screen.adjusted(gap, gap, -gap, -gap)
    top = [_Line(text) for text in (picture.heading, *picture.notices) if text]
    top += [_Line(route.caption, key=ROUTE_COLOURS[route.by]) for route in picture.routes]
    room.setTop(_paint_plate(painter, room, top, at_top=True).bottom() + gap)
    if harms:
        lines = [_Line(harm) for harm in harms[:_MOST_HARMS]]
        if len(harms) > _MOST_HARMS:
            lines.append(_Line(f"And {len(harms) - _MOST_HARMS} more."))
        lines.append(_Line("Click here once everyone has read this.", _DIM))
        room.setTop(_paint_plate(painter, room, lines, at_top=True, paper=_ALARM).bottom() + gap)
    story = []
    if whole_story:
        room.setWidth(min(room.width(), font.pixelSize() * 42))
        story = [line for day in picture.story for line in (_Line(day.title, _DIM), _Line(day.text))]
    elif picture.story:
        *earlier, newest = picture.story[-1].sentences[-_LATEST_SENTENCES:]
        story = [*(_Line(text, _DIM) for text in earlier), _Line(newest)]
    _paint_plate(painter, room, story, at_top=False)


def _paint_plate(
    painter: QPainter, room: QRectF, lines: Sequence[_Line], *, at_top: bool, paper: QColor = _PLATE
) -> QRectF:
    """Paint wrapped lines on a plate. At the foot of the screen, the first go if there is no room for all."""
    if not lines:
        return QRectF(room.topLeft(), room.topLeft())
    height = painter.fontMetrics().height()
    margin, spacing = height * 0.6, height * 0.15
    boxes = []
    for line in lines:
        indent = height * 1.6 * bool(line.key)
        column = QRectF(indent, 0, room.width() - 2 * margin - indent, 0)
        boxes.append(painter.boundingRect(column, _WRAPPED, line.text).adjusted(0, 0, 1, spacing))
    while not at_top and len(boxes) > 1 and sum(box.height() for box in boxes) + margin > room.height():
        lines, boxes = lines[1:], boxes[1:]
    width, depth = max(box.right() for box in boxes) + 2 * margin, sum(box.height() for box in boxes) + margin
    plate = QRectF(room.left(), room.top() if at_top else room.bottom() - depth, width, depth)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(paper)
    painter.drawRoundedRect(plate, margin / 2, margin / 2)
    left, y = plate.left() + margin, plate.top() + (margin + spacing) / 2
    for line, box in zip(lines, boxes, strict=True):
        if line.key:
            painter.fillRect(QRectF(left, y + height * 0.35, height * 1.2, height * 0.3), QColor(line.key))
        painter.setPen(line.ink)
        painter.drawText(box.translated(left, y - box.top()), _WRAPPED, line.text)
        y += box.height()
    return plate
