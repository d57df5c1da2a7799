"""A description and its picture, as the players' screen draws them."""

import html

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from fordwright.formats.notes import link_as_text, notes_html
from fordwright.play.views.handouts import Handout
from fordwright.render.exports.typesetting import TextBlock
from fordwright.render.pictures import ImageFile

_PAPER = QColor("#f4ecd8")
_MARGIN = 0.05
"""A fraction of the screen's height."""
_LINES_ON_SCREEN = (17, 20, 24, 29, 35, 42)
"""Sizes of type, as the screen's height over the type's. The largest that fits is used."""


class HandoutSheet:
    def __init__(self, handout: Handout, picture: ImageFile | None) -> None:
        self.handout, self.picture = handout, picture
        title = f'<h2 style="margin-top: 0">{html.escape(handout.title)}</h2>' if handout.title else ""
        self._html = title + notes_html(handout.description, handout.key, handout.level, link_as_text)
        self._scrolled = 0.0

    def pan(self, pixels: QPointF, size: QSize) -> None:
        """Scrolls a text that is too long for the screen."""
        self._scrolled -= pixels.y()

    def paint(self, painter: QPainter, size: QSize) -> None:
        painter.fillRect(painter.window(), _PAPER)
        gap = _MARGIN * size.height()
        room = QRectF(QPointF(), QSizeF(size)).adjusted(gap, gap, -gap, -gap)
        if self.picture is None:
            inset = max(0.0, (room.width() - 1.3 * room.height()) / 2)
            self._paint_text(painter, room.adjusted(inset, 0, -inset, 0), size.height())
        elif not self.handout.description.strip():
            caption = 2.2 * gap * bool(self._html)
            self._paint_picture(painter, room.adjusted(0, 0, 0, -caption), self.picture)
            strip = room.adjusted(0, room.height() - caption + gap / 2, 0, gap / 2)
            self._paint_text(painter, strip, size.height(), centred=True)
        else:
            shape = QSizeF(self.picture.image.size())
            width = min(0.55 * room.width(), room.height() * shape.width() / shape.height())
            self._paint_picture(painter, room.adjusted(0, 0, width - room.width(), 0), self.picture)
            self._paint_text(painter, room.adjusted(width + gap, 0, 0, 0), size.height())

    def _paint_picture(self, painter: QPainter, room: QRectF, picture: ImageFile) -> None:
        fitted = QSizeF(picture.image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF(QPointF(), fitted)
        target.moveCenter(room.center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, picture.image_about(fitted.width() * painter.device().devicePixelRatioF()))

    def _paint_text(self, painter: QPainter, room: QRectF, height: int, *, centred: bool = False) -> None:
        for lines in _LINES_ON_SCREEN:
            text = TextBlock(self._html, max(9, height // lines))
            text.setTextWidth(room.width())
            if (spare := room.height() - text.size().height()) >= 0:
                break
        self._scrolled = min(max(self._scrolled, 0), max(-spare, 0))
        left = (room.width() - text.idealWidth()) / 2 if centred else 0
        painter.save()
        painter.translate(room.topLeft() + QPointF(left, max(spare, 0) / 2 - self._scrolled))
        text.paint(painter, QRectF(QPointF(), text.size()))
        painter.restore()
