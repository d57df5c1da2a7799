"""One page about a crossing: its elevation, its plan, and its dimensions, keeper, toll, odds and rules."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fordwright.formats.gazetteer.crossing_facts import facts_of
from fordwright.formats.gazetteer.html import facts_blocks
from fordwright.geometry.points import Box
from fordwright.model.features import Crossing
from fordwright.render.drawing import Drawing
from fordwright.render.exports.crossings.drawings import ElevationDrawing, PlanDrawing, Rasterised
from fordwright.render.exports.options import CrossingRequest
from fordwright.render.exports.paper import page_size, paint_part, printable
from fordwright.render.exports.subject import ExportSubject
from fordwright.render.exports.typesetting import INK, MM_PER_PIXEL, TextBlock
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface

_MARGIN_MM, _GAP_MM = 13.0, 4.0
_ELEVATION_ASPECT = 2.2
_PLAN_SHARE = 0.64
_PIXELS_PER_MM = 10


class FactSheet:
    """A crossing's one-page sheet, as a drawing in millimetres."""

    def __init__(self, subject: ExportSubject, crossing: Crossing, request: CrossingRequest) -> None:
        size = page_size(subject.options.paper, landscape=False)
        self.bounds, self._room = Box(0, 0, size.width(), size.height()), printable(size, _MARGIN_MM)
        self._elevation = ElevationDrawing(subject, crossing, bare=False, aspect=_ELEVATION_ASPECT)
        self._plan = PlanDrawing(subject, crossing, request, bare=False)
        self.title = self._plan.title
        facts = facts_of(subject.campaign, subject.map, subject.rules, crossing, self._plan.layout.dimensions)
        self._heading, self._table, self._rules = facts_blocks(facts)

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        room = self._room
        painter.fillRect(QRectF(-1, -1, self.bounds.width + 2, self.bounds.height + 2), Qt.GlobalColor.white)
        top = _write(painter, self._heading, QRectF(room.left(), room.top(), room.width(), 26), 15) + 2
        top = _picture(painter, self._elevation, QRectF(room.left(), top, room.width(), 100)) + _GAP_MM
        plan = QRectF(room.left(), top, room.width() * _PLAN_SHARE, 95)
        table = QRectF(plan.right() + _GAP_MM, top, room.right() - plan.right() - _GAP_MM, 95)
        top = max(_picture(painter, self._plan, plan), _write(painter, self._table, table, 14)) + _GAP_MM
        _write(painter, self._rules, QRectF(room.left(), top, room.width(), room.bottom() - top), 15)


def _picture(painter: QPainter, drawing: Drawing, room: QRectF) -> float:
    """Returns the y of its foot."""
    bounds = drawing.bounds
    scale = min(room.width() / bounds.width, room.height() / bounds.height)
    target = QRectF(
        room.center().x() - bounds.width * scale / 2, room.top(), bounds.width * scale, bounds.height * scale
    )
    shown = drawing if Surface(painter).is_raster else Rasterised(drawing, scale * _PIXELS_PER_MM)
    paint_part(painter, shown, bounds, target)
    painter.setPen(pen_of(INK, 0.25))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(target)
    return target.bottom()


def _write(painter: QPainter, html: str, room: QRectF, type_px: int) -> float:
    """Set smaller until it fits. Returns the y of its foot."""
    text, scale = TextBlock(html, type_px), MM_PER_PIXEL
    text.setTextWidth(room.width() / scale)
    while text.size().height() * scale > room.height():
        scale *= 0.94
        text.setTextWidth(room.width() / scale)
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    text.paint(painter, QRectF(0, 0, text.textWidth(), text.size().height()))
    painter.restore()
    return room.top() + text.size().height() * scale
