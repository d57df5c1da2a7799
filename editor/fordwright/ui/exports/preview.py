"""Shows a thumbnail of the export, and lets an area be dragged out on it."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from fordwright.geometry.points import Point
from fordwright.ui.exports.thumbnail import Thumbnail
from fordwright.ui.shell.appearance import tone

_INSET = 10


class Preview(QWidget):
    dragged = Signal(object, object)
    """Two opposite corners, as map points."""

    def __init__(self) -> None:
        super().__init__()
        self.thumbnail: Thumbnail | None = None
        self._stale = False
        self._drag: tuple[QPointF, QPointF] | None = None
        self.setMinimumSize(420, 360)

    @property
    def room(self) -> QSize:
        """The size that a thumbnail can have, in the screen's own pixels."""
        return (self.size() - QSize(2 * _INSET, 2 * _INSET)) * self.devicePixelRatioF()

    def show_thumbnail(self, thumbnail: Thumbnail | None, *, stale: bool = False) -> None:
        self.thumbnail, self._stale = thumbnail, stale
        self.setCursor(
            Qt.CursorShape.CrossCursor if thumbnail and thumbnail.shows else Qt.CursorShape.ArrowCursor
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tone("line"))
            if self.thumbnail:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setOpacity(0.5 if self._stale else 1)
                painter.drawImage(self._target(self.thumbnail), self.thumbnail.image)
            if self._drag:
                painter.setPen(QPen(tone("accent"), 2, Qt.PenStyle.DashLine))
                painter.drawRect(QRectF(*self._drag))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.thumbnail and self.thumbnail.shows:
            self._drag = event.position(), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = self._drag[0], event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.update()
        if not (drag and self.thumbnail and self.thumbnail.shows):
            return
        if (event.position() - drag[0]).manhattanLength() >= QApplication.startDragDistance():
            target, shows = self._target(self.thumbnail), self.thumbnail.shows
            offsets = (
                (end - target.topLeft()) * shows.width / target.width() for end in (drag[0], event.position())
            )
            self.dragged.emit(*(Point(shows.left + offset.x(), shows.top + offset.y()) for offset in offsets))

    def _target(self, thumbnail: Thumbnail) -> QRectF:
        room = QRectF(self.rect()).adjusted(_INSET, _INSET, -_INSET, -_INSET)
        target = QRectF(
            QPointF(), QSizeF(thumbnail.image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        target.moveCenter(room.center())
        return target
