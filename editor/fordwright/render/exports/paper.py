"""PDF pages that are painted in millimetres, and a sheet fitted to one."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from fordwright.geometry.points import Box
from fordwright.render.clips import clipped
from fordwright.render.drawing import Drawing
from fordwright.render.exports.images import contents_of, writable_buffer
from fordwright.render.exports.options import Paper
from fordwright.render.exports.subject import ExportSubject
from fordwright.render.qt_shapes import rect_of

MARGIN_MM = 10.0
"""What an office printer can't reach, and a little more."""

DETAIL_PER_MM = 130 / 25.4
"""Paper is read as closely as a screen with so many pixels to a millimetre."""

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DOTS_PER_INCH = 1200


def page_size(paper: Paper, *, landscape: bool) -> QSizeF:
    upright = QPageSize(_SIZES[paper]).size(QPageSize.Unit.Millimeter)
    return upright.transposed() if landscape else upright


def printable(size: QSizeF, margin: float = MARGIN_MM) -> QRectF:
    return QRectF(margin, margin, size.width() - 2 * margin, size.height() - 2 * margin)


class PdfPages:
    def __init__(self, paper: Paper, title: str) -> None:
        self._buffer: QBuffer = writable_buffer()
        self._writer = QPdfWriter(self._buffer)
        self._writer.setResolution(_DOTS_PER_INCH)
        self._writer.setTitle(title)
        self._writer.setCreator("Fordwright")
        self._paper = paper
        self._painter = QPainter()

    def __enter__(self) -> "PdfPages":
        return self

    def __exit__(self, *_: object) -> None:
        if self._painter.isActive():
            self._painter.end()

    @contextmanager
    def page(self, *, landscape: bool) -> Iterator[QPainter]:
        turn = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
        self._writer.setPageLayout(QPageLayout(QPageSize(_SIZES[self._paper]), turn, QMarginsF()))
        if self._painter.isActive():
            self._writer.newPage()
        else:
            self._painter.begin(self._writer)
        self._painter.save()
        self._painter.scale(_DOTS_PER_INCH / 25.4, _DOTS_PER_INCH / 25.4)
        try:
            yield self._painter
        finally:
            self._painter.restore()

    def contents(self) -> bytes:
        """The bytes of the PDF, which are complete once the `with` block has ended."""
        return contents_of(self._buffer)


def paint_part(painter: QPainter, sheet: Drawing, part: Box, target: QRectF) -> None:
    """Paint a box of the sheet into a rectangle of the same shape."""
    painter.save()
    painter.translate(target.topLeft())
    painter.scale(target.width() / part.width, target.height() / part.height)
    painter.translate(-part.left, -part.top)
    with clipped(painter, rect_of(part)):
        sheet.paint(painter, part)
    painter.restore()


def best_fit(box: Box, paper: Paper) -> tuple[float, bool]:
    """The most millimetres to a unit at which a box goes on one page, and whether that page is landscape."""
    rooms = {turned: printable(page_size(paper, landscape=turned)) for turned in (False, True)}
    return max(
        (min(room.width() / box.width, room.height() / box.height), turned) for turned, room in rooms.items()
    )


def paint_fitted(painter: QPainter, drawing: Drawing, paper: Paper) -> None:
    """Paint a drawing as large as it goes, in the middle of a portrait or landscape page."""
    bounds, (mm, landscape) = drawing.bounds, best_fit(drawing.bounds, paper)
    target = QRectF(0, 0, bounds.width * mm, bounds.height * mm)
    target.moveCenter(printable(page_size(paper, landscape=landscape)).center())
    paint_part(painter, drawing, bounds, target)


class FittedPage:
    """The map as large as it goes on one page, turned whichever way suits it."""

    def __init__(self, subject: ExportSubject) -> None:
        self._paper = paper = subject.options.paper
        # The lettering depends on the scale and the scale on the lettering's reach, so go round twice.
        self.sheet = subject.sheet(best_fit(subject.area.grown(0.5), paper)[0] * DETAIL_PER_MM)
        self.sheet = subject.sheet(best_fit(self.sheet.bounds, paper)[0] * DETAIL_PER_MM)
        self.landscape = best_fit(self.sheet.bounds, paper)[1]

    def paint(self, painter: QPainter) -> None:
        paint_fitted(painter, self.sheet, self._paper)


def one_page_pdf(subject: ExportSubject) -> bytes:
    page = FittedPage(subject)
    with (
        PdfPages(subject.options.paper, subject.map.title) as pages,
        pages.page(landscape=page.landscape) as painter,
    ):
        page.paint(painter)
    return pages.contents()
