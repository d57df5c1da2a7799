"""A map at a chosen hex size, over as many overlapping sheets of paper as it needs."""

import itertools
import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from fordwright.core.errors import InputError
from fordwright.geometry.points import Box
from fordwright.render.exports.paper import DETAIL_PER_MM, PdfPages, page_size, paint_part, printable
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.surface import box_of, pen_of, rect_of
from fordwright.render.text import font_of

OVERLAP_MM = 10.0
MOST_SHEETS = 400

_MARGIN_MM = 12.0
_MARK_MM = 2.5
_INK = QColor("#222222")
_HALO = QColor("#ffffff")
_TYPE_SCALE = 0.1
"""Fonts come in whole pixels, so captions are set large and scaled down to millimetres."""


class Poster:
    def __init__(self, subject: ExportSubject, mm_per_unit: float) -> None:
        self._subject = subject
        self._mm = mm_per_unit
        self._choose_layout(subject.area)  # Refuse before any work.
        self.sheet = subject.sheet(mm_per_unit * DETAIL_PER_MM)
        self._choose_layout(self.sheet.bounds)

    def _choose_layout(self, bounds: Box) -> None:
        def layout(landscape: bool) -> tuple[int, int, int, bool]:
            room = printable(page_size(self._subject.options.paper, landscape=landscape), _MARGIN_MM)
            columns = _sheets_over(bounds.width * self._mm, room.width())
            rows = _sheets_over(bounds.height * self._mm, room.height())
            return columns * rows, columns, rows, landscape

        self.count, self.columns, self.rows, self.landscape = min(layout(False), layout(True))
        self._room = printable(page_size(self._subject.options.paper, landscape=self.landscape), _MARGIN_MM)
        if self.count > MOST_SHEETS:
            cause = f"The poster would take {self.count:,} sheets, and the limit is {MOST_SHEETS}."
            raise InputError(cause, "Choose smaller hexes or a smaller area.")

    def part(self, column: int, row: int) -> Box:
        """What one sheet of paper shows, in map units. The map is centred, so that no sheet has a sliver."""
        bounds = self.sheet.bounds
        width, height, overlap = (
            side / self._mm for side in (self._room.width(), self._room.height(), OVERLAP_MM)
        )
        left = bounds.centre.x - (self.columns * (width - overlap) + overlap) / 2 + column * (width - overlap)
        top = bounds.centre.y - (self.rows * (height - overlap) + overlap) / 2 + row * (height - overlap)
        return Box(left, top, left + width, top + height)

    def pdf(self, progress: Progress) -> bytes:
        with PdfPages(self._subject.options.paper, self._subject.map.title) as pages:
            for done, (row, column) in enumerate(itertools.product(range(self.rows), range(self.columns))):
                progress(done / self.count)
                with pages.page(landscape=self.landscape) as painter:
                    self._paint_map(painter, self.part(column, row))
                    self._paint_joins(painter, column, row)
                    self._paint_caption(painter, column, row)
        return pages.contents()

    def _paint_map(self, painter: QPainter, part: Box) -> None:
        """Beyond the map's own edge the paper is left bare, to save ink."""
        on_map = rect_of(part) & rect_of(self.sheet.bounds)
        corner = self._room.topLeft() + (on_map.topLeft() - QPointF(part.left, part.top)) * self._mm
        paint_part(painter, self.sheet, box_of(on_map), QRectF(corner, on_map.size() * self._mm))

    def _paint_joins(self, painter: QPainter, column: int, row: int) -> None:
        """Down the middle of each overlap: the same marks on both sheets, and cutting ticks in the margin."""
        room, half = self._room, OVERLAP_MM / 2
        inner = room.adjusted(half, half, -half, -half)
        sides = (
            (column > 0, QLineF(inner.left(), room.top(), inner.left(), room.bottom())),
            (column < self.columns - 1, QLineF(inner.right(), room.top(), inner.right(), room.bottom())),
            (row > 0, QLineF(room.left(), inner.top(), room.right(), inner.top())),
            (row < self.rows - 1, QLineF(room.left(), inner.bottom(), room.right(), inner.bottom())),
        )
        joins = [line for joined, line in sides if joined]
        for pen in (pen_of(_HALO, 0.6), pen_of(_INK, 0.15)):
            painter.setPen(pen)
            for join in joins:
                _paint_join(painter, join)

    def _paint_caption(self, painter: QPainter, column: int, row: int) -> None:
        edges = [edge for edge, joined in (("left", column > 0), ("top", row > 0)) if joined]
        advice = (
            f"Cut the {' and '.join(edges)} between the ticks, and match the marks."
            if edges
            else f"Print at actual size: {self._subject.map.scale} is {self._mm:g} mm."
        )
        font = QFont(font_of("plain"))
        font.setPixelSize(round(3 / _TYPE_SCALE))
        painter.setFont(font)
        painter.setPen(_INK)
        painter.translate(self._room.left() + OVERLAP_MM, self._room.bottom() + 1)
        painter.scale(_TYPE_SCALE, _TYPE_SCALE)
        caption = f"Row {row + 1} of {self.rows}, column {column + 1} of {self.columns}. {advice}"
        painter.drawText(
            QRectF(0, 0, self._room.width() / _TYPE_SCALE, 5 / _TYPE_SCALE),
            Qt.AlignmentFlag.AlignLeft,
            caption,
        )


def _paint_join(painter: QPainter, join: QLineF) -> None:
    beyond = 3 / join.length()
    painter.drawLine(join.p1(), join.pointAt(-beyond))
    painter.drawLine(join.p2(), join.pointAt(1 + beyond))
    for share in (0.15, 0.85):
        centre = join.pointAt(share)
        painter.drawEllipse(centre, _MARK_MM * 0.6, _MARK_MM * 0.6)
        for arm in (QPointF(_MARK_MM, 0), QPointF(0, _MARK_MM)):
            painter.drawLine(centre - arm, centre + arm)


def _sheets_over(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP_MM) / (room - OVERLAP_MM) - 1e-9))
