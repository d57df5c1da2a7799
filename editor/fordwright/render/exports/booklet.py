"""A gazetteer as a PDF: the map on the first page, and the text on those after it."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from fordwright.formats.gazetteer.contents import gazetteer_of
from fordwright.formats.gazetteer.html import as_body
from fordwright.render.exports.gazetteer_art import GazetteerArt
from fordwright.render.exports.paper import FittedPage, PdfPages, page_size, printable
from fordwright.render.exports.subject import ExportSubject, Progress, stage_of
from fordwright.render.exports.typesetting import INK, MM_PER_PIXEL, TextBlock

_MARGIN_MM = 18.0


class Booklet:
    def __init__(self, subject: ExportSubject, progress: Progress) -> None:
        self._subject = subject
        book = gazetteer_of(
            subject.campaign, subject.rules, subject.options.area, stage_of(progress, 0, 0.4), subject.map.id
        )
        self.size = page_size(subject.options.paper, landscape=False)
        self._room = printable(self.size, _MARGIN_MM)
        self.art = GazetteerArt(subject)
        self._text = TextBlock(as_body(book, self.art.at(str)), 15, self.art.image)
        self._text.setPageSize(QSizeF(self._room.size()) / MM_PER_PIXEL)

    def pdf(self, progress: Progress) -> bytes:
        front, count = FittedPage(self._subject), self._text.pageCount()
        with PdfPages(self._subject.options.paper, self._subject.map.title) as pages:
            with pages.page(landscape=front.landscape) as painter:
                front.paint(painter)
            for index in range(count):
                progress(0.5 + 0.5 * index / count)
                with pages.page(landscape=False) as painter:
                    self.paint_text_page(painter, index)
        return pages.contents()

    def paint_text_page(self, painter: QPainter, index: int) -> None:
        """The painter is in millimetres."""
        size = self._text.pageSize()
        painter.translate(self._room.topLeft())
        painter.scale(MM_PER_PIXEL, MM_PER_PIXEL)
        painter.setFont(self._text.defaultFont())
        painter.setPen(INK)
        painter.drawText(
            QRectF(0, size.height() + 12, size.width(), 24), Qt.AlignmentFlag.AlignCenter, str(index + 2)
        )
        shown = QRectF(0, index * size.height(), size.width(), size.height())
        painter.translate(0, -shown.top())
        painter.setClipRect(shown.adjusted(-2, 0, 2, 0))
        self._text.paint(painter, shown)
