"""HTML set in the maps' own typeface, for pages of text."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPalette,
    QTextDocument,
)

from fordwright.formats.gazetteer.html import STYLE
from fordwright.render.text import font_of

MM_PER_PIXEL = 25.4 / 96
INK = QColor("#2b241b")


class TextBlock(QTextDocument):
    def __init__(self, html: str, type_px: int, picture: Callable[[str], QImage] | None = None) -> None:
        """`picture` is asked for an image by its address, and only once its page is painted."""
        super().__init__()
        self._picture = picture
        font = QFont(font_of("plain").family())
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setPixelSize(type_px)
        # Ligatures would be copied out of the PDF as single odd letters.
        font.setFeature(QFont.Tag("liga"), 0)
        self.setUseDesignMetrics(True)
        self.setDocumentMargin(0)
        self.setDefaultFont(font)
        self.setDefaultStyleSheet(STYLE)
        self.setHtml(html)

    def loadResource(self, type: int, name: QUrl | str) -> QImage | None:
        return self._picture(QUrl(name).toString()) if self._picture else None

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        # Not the window's palette, whose text is pale in dark mode.
        colours = QPalette()
        colours.setColor(QPalette.ColorRole.Text, INK)
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip, context.palette = shown, colours
        self.documentLayout().draw(painter, context)
