"""A gazetteer as a PDF: each level's map on a page, and its text on those after it."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from fordwright.formats.gazetteer.html import as_body
from fordwright.render.exports.gazetteer_art import art_of, books_of
from fordwright.render.exports.pagination import paginate
from fordwright.render.exports.paper import FittedPage, PdfPages, page_size, printable
from fordwright.render.exports.subject import ExportSubject, Progress, stage_of
from fordwright.render.exports.typesetting import INK, MM_PER_PIXEL, TextBlock

_MARGIN_MM = 18.0


class Booklet:
    def __init__(self, subject: ExportSubject, progress: Progress) -> None:
        self._subject = subject
        books = books_of(subject, stage_of(progress, 0, 0.4))
        self.size = page_size(subject.options.paper, landscape=False)
        self._room = printable(self.size, _MARGIN_MM)
        self.arts = art_of(subject)
        self._texts = [
            TextBlock(as_body(book, art.at(str)), 15, art.image)
            for book, art in zip(books, self.arts, strict=True)
        ]
        self._page = QSizeF(self._room.size()) / MM_PER_PIXEL
        self._pages = [paginate(text, self._page) for text in self._texts]

    def pdf(self, progress: Progress) -> bytes:
        chapters, count = self._subject.chapters, self._pages_before(len(self._texts))
        with PdfPages(self._subject.options.paper, chapters[0].map.title) as pages:
            for chapter, front in enumerate(map(FittedPage, chapters)):
                with pages.page(landscape=front.landscape) as painter:
                    front.paint(painter)
                for index in range(len(self._pages[chapter])):
                    progress(0.5 + 0.5 * (self._pages_before(chapter) + index) / count)
                    with pages.page(landscape=False) as painter:
                        self.paint_text_page(painter, index, chapter)
        return pages.contents()

    def _pages_before(self, chapter: int) -> int:
        return sum(1 + len(pages) for pages in self._pages[:chapter])

    def paint_text_page(self, painter: QPainter, index: int, chapter: int = 0) -> None:
        """Paint one page of a chapter's text, with a painter that is in millimetres."""
        text, number = self._texts[chapter], self._pages_before(chapter) + index + 2
        size = self._page
        painter.translate(self._room.topLeft())
        painter.scale(MM_PER_PIXEL, MM_PER_PIXEL)
        painter.setFont(text.defaultFont())
        painter.setPen(INK)
        painter.drawText(
            QRectF(0, size.height() + 12, size.width(), 24), Qt.AlignmentFlag.AlignCenter, str(number)
        )
        shown = self._pages[chapter][index]
        painter.translate(0, -shown.top())
        painter.setClipRect(shown.adjusted(-2, 0, 2, 0))
        # Lines that only touch this page would be in its text, unseen, for a search to find.
        text.paint(painter, shown.adjusted(0, 1, 0, -1))
