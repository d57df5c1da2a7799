"""A drawing at a chosen scale, over as few sheets of paper as it needs."""

import math
from collections import Counter

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.geometry.points import Box
from fordwright.render.drawing import Drawing
from fordwright.render.exports.options import Paper
from fordwright.render.exports.paper import (
    MARGIN_MM,
    PdfPages,
    page_size,
    paint_part,
    printable,
)
from fordwright.render.exports.subject import Progress
from fordwright.render.exports.tiling import PosterSheet, Tiling, fewest_sheets
from fordwright.render.qt_shapes import pen_of
from fordwright.render.text import font_of

OVERLAP_MM = 10.0
MOST_SHEETS = 400

_MARK_MM = 2.5
_MARKS_APART_MM = 80
_INK = QColor("#222222")
_HALO = QColor("#ffffff")
_TYPE_SCALE = 0.1
"""Fonts come in whole pixels, so captions are set large and scaled down to millimetres."""


def sheets_needed(bounds: Box, mm_per_unit: float, paper: Paper, square_mm: float = 0) -> Tiling:
    room = printable(page_size(paper, landscape=False))
    short, long = (
        side // square_mm * square_mm if square_mm else side for side in (room.width(), room.height())
    )
    overlap = 0 if square_mm else OVERLAP_MM
    return fewest_sheets(bounds.width * mm_per_unit, bounds.height * mm_per_unit, (short, long), overlap)


class Poster:
    def __init__(
        self, bounds: Box, mm_per_unit: float, paper: Paper, title: str, scale: str, square_mm: float = 0
    ) -> None:
        """`scale` says how to check the print. With `square_mm`, sheets are cut between squares."""
        self._bounds, self._mm, self._paper, self._title, self._scale = (
            bounds,
            mm_per_unit,
            paper,
            title,
            scale,
        )
        self._tiling = sheets_needed(bounds, mm_per_unit, paper, square_mm)
        self._overlap = self._tiling.overlap
        if self._tiling.total > MOST_SHEETS:
            cause = f"The poster would take {self._tiling.total:,} sheets, and the limit is {MOST_SHEETS}."
            raise InputError(
                cause, "Choose fewer squares." if square_mm else "Choose smaller hexes or a smaller area."
            )
        self.sheets = tuple(self._tiling.sheets())

    @property
    def summary(self) -> str:
        strips = Counter(sheet.strip for sheet in self.sheets)
        if self._tiling.is_mixed:
            lying = sum(sheet.landscape for sheet in self.sheets)
            strip = counted(len(strips), "row" if self._tiling.in_rows else "column")
            count = len(self.sheets)
            return f"{count} sheets in {strip}, {lying} landscape and {count - lying} upright"
        return f"{strips[0]} sheets across and {len(strips)} down" if len(self.sheets) > 1 else "one sheet"

    def part(self, sheet: PosterSheet) -> Box:
        """What one sheet of paper shows, in the drawing's units."""
        left, top, right, bottom = (edge / self._mm for edge in sheet.box)
        x, y = self._bounds.left, self._bounds.top
        return Box(x + left, y + top, x + right, y + bottom)

    def pdf(self, drawing: Drawing, progress: Progress) -> bytes:
        with PdfPages(self._paper, self._title) as pages:
            for done, sheet in enumerate(self.sheets):
                progress(done / len(self.sheets))
                shown = QRectF(QPointF(MARGIN_MM, MARGIN_MM), QSizeF(sheet.box.width, sheet.box.height))
                with pages.page(landscape=sheet.landscape) as painter:
                    paint_part(painter, drawing, self.part(sheet), shown)
                    self._paint_joins(painter, sheet.box)
                    self._paint_caption(painter, sheet, shown)
        return pages.contents()

    def _paint_joins(self, painter: QPainter, box: Box) -> None:
        """Down the middle of each overlap: marks that both sheets share, and ticks to cut between."""
        inner, tiling = box.grown(-self._overlap / 2), self._tiling
        xs = [
            x
            for x, joined in ((inner.left, box.left > 0), (inner.right, box.right < tiling.width - 0.01))
            if joined
        ]
        ys = [
            y
            for y, joined in ((inner.top, box.top > 0), (inner.bottom, box.bottom < tiling.height - 0.01))
            if joined
        ]
        joins = [QLineF(x, box.top, x, box.bottom) for x in xs] + [
            QLineF(box.left, y, box.right, y) for y in ys
        ]
        marks = [QPointF(x, y) for x in xs for y in _stations(box.top, box.bottom)]
        marks += [QPointF(x, y) for y in ys for x in _stations(box.left, box.right)]
        painter.save()
        painter.translate(MARGIN_MM - box.left, MARGIN_MM - box.top)
        for pen in (pen_of(_HALO, 0.6), pen_of(_INK, 0.15)):
            painter.setPen(pen)
            for join in joins:
                near, far = 0.5 / join.length(), 3.5 / join.length()
                painter.drawLine(join.pointAt(-near), join.pointAt(-far))
                painter.drawLine(join.pointAt(1 + near), join.pointAt(1 + far))
            for centre in marks if self._overlap else ():
                painter.drawEllipse(centre, _MARK_MM * 0.6, _MARK_MM * 0.6)
                for arm in (QPointF(_MARK_MM, 0), QPointF(0, _MARK_MM)):
                    painter.drawLine(centre - arm, centre + arm)
        painter.restore()

    def _paint_caption(self, painter: QPainter, sheet: PosterSheet, shown: QRectF) -> None:
        edges = [
            edge for edge, joined in (("left", sheet.box.left > 0), ("top", sheet.box.top > 0)) if joined
        ]
        match = "marks" if self._overlap else "edges"
        advice = (
            f"Cut the {' and '.join(edges)} between the ticks, and match the {match}."
            if edges
            else f"Print at actual size: {self._scale}."
        )
        strip, place = ("Row", "column") if self._tiling.in_rows else ("Column", "row")
        places = sum(other.strip == sheet.strip for other in self.sheets)
        where = (
            f"{strip} {sheet.strip + 1} of {self.sheets[-1].strip + 1}, {place} {sheet.place + 1} of {places}"
        )
        font = QFont(font_of("plain"))
        font.setPixelSize(round(3 / _TYPE_SCALE))
        painter.setFont(font)
        painter.setPen(_INK)
        painter.translate(shown.left() + OVERLAP_MM, shown.bottom() + 0.5)
        painter.scale(_TYPE_SCALE, _TYPE_SCALE)
        painter.drawText(
            QRectF(0, 0, 180 / _TYPE_SCALE, 5 / _TYPE_SCALE), Qt.AlignmentFlag.AlignLeft, f"{where}. {advice}"
        )


def _stations(start: float, end: float) -> list[float]:
    """Where the marks are along a join. They are measured on the whole poster, so neighbours share them."""
    steps = range(math.floor(start / _MARKS_APART_MM), math.ceil(end / _MARKS_APART_MM))
    return [
        at for step in steps if start + _MARK_MM < (at := (step + 0.5) * _MARKS_APART_MM) < end - _MARK_MM
    ]
