"""The window for the players' screen. It holds what players know, and never the GM's map."""

from contextlib import ExitStack
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from fordwright.geometry.points import Box, Point
from fordwright.render.map.routes import ROUTE_COLOURS, paint_runs
from fordwright.render.map.view import MapView
from fordwright.ui.canvas.viewport import Viewport
from fordwright.ui.players.captions import paint_captions

if TYPE_CHECKING:
    from fordwright.play.views.players_frame import PlayersFrame

_CURTAIN = QColor("#15171a")
_ROUTES_APART = 6
_ZOOM_PER_NOTCH = 1.25
_NOTCH = 120


class ScreenSheet(Protocol):
    """What players are shown in the map's place."""

    def paint(self, painter: QPainter, size: QSize) -> None: ...

    def pan(self, pixels: QPointF, size: QSize) -> None: ...


class PlayersScreen(QWidget):
    """The players' window. It has no parent, menus or tooltips, so nothing of the GM's can open on it."""

    view_changed = Signal()
    dragged = Signal()
    full_screen_wanted = Signal(bool)
    closed = Signal()
    harms_read = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture: PlayersFrame | None = None
        self.whole_story = False
        self.sheet: ScreenSheet | None = None
        self._read: set[str] = set()
        self._unread: dict[str, PlayersFrame] = {}
        """Each harm that is yet to be read, with the last picture that had it."""
        self.view = MapView(self, players=True)
        self._shown_box = Box(0, 0, 12, 8)
        self._drag_from: QPointF | None = None
        self._pressed_at = QPointF()
        self._keeping_awake = ExitStack()
        self.setWindowTitle("Players – Fordwright")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(320, 200)
        self.resize(960, 540)
        self.view.repaint_wanted.connect(self.update)

    @property
    def viewport(self) -> Viewport:
        """The viewport that keeps the box that was asked for in view, at any size of window."""
        box = self._shown_box
        scale = min(self.width() / max(box.width, 1e-6), self.height() / max(box.height, 1e-6))
        return Viewport(pixels_per_unit=scale).centred_on(box.centre, self.size())

    @property
    def unread_harms(self) -> list[str]:
        return list(self._unread) if self.picture else []

    def mark_harms_read(self) -> None:
        if self.picture:
            self._read.update(self._unread.keys() & self.picture.harms)
            self._unread.clear()
        self.update()
        self.harms_read.emit()

    def forget_harms(self) -> None:
        self._read.clear()
        self._unread.clear()

    def visible_box(self) -> Box:
        return self.viewport.box(self.size())

    def show_picture(self, picture: "PlayersFrame | None") -> None:
        """Show a frame, or with None draw the curtain."""
        self.picture = picture
        if picture:
            self._read &= set(picture.harms)
            # A harm that went with no time passing was undone or ruled out, so there is nothing to read.
            ended = {harm: last for harm, last in self._unread.items() if picture.is_later_than(last)}
            self._unread = ended | {harm: picture for harm in picture.harms if harm not in self._read}
            self.view.show_map(picture.map, picture.rules, picture.tokens)
        self.update()

    def show_sheet(self, sheet: ScreenSheet | None) -> None:
        self.sheet = sheet
        self.update()

    def show_box(self, box: Box) -> None:
        self._shown_box = box
        self.update()
        self.view_changed.emit()

    def centre_on(self, point: Point) -> None:
        half_width, half_height = self._shown_box.width / 2, self._shown_box.height / 2
        self.show_box(
            Box(point.x - half_width, point.y - half_height, point.x + half_width, point.y + half_height)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.sheet:
                self.sheet.paint(painter, self.size())
                return
            if self.picture is None:
                painter.fillRect(self.rect(), _CURTAIN)
                return
            viewport = self.viewport
            self.view.paint(painter, self.width(), self.height(), viewport.top_left, viewport.pixels_per_unit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_routes(painter, self.picture, viewport)
            paint_captions(painter, QRectF(self.rect()), self.picture, self.unread_harms, self.whole_story)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view_changed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor = _ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH)
        self.show_box(self.viewport.zoomed(factor, QRectF(self.rect()).center()).box(self.size()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_from = self._pressed_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_from is not None:
            moved, self._drag_from = event.position() - self._drag_from, event.position()
            if self.sheet:
                self.sheet.pan(moved, self.size())
                self.update()
                return
            self.show_box(self.viewport.panned(moved).box(self.size()))
            self.dragged.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_from = None
        if (event.position() - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
            self.mark_harms_read()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.full_screen_wanted.emit(not self.isFullScreen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F11):
            self.full_screen_wanted.emit(event.key() == Qt.Key.Key_F11 and not self.isFullScreen())

    def showEvent(self, event: QShowEvent) -> None:
        """Keep the display awake, since nobody may touch the laptop for a whole scene."""
        from wakepy import keep  # The launch does without it.

        self._keeping_awake.close()
        self._keeping_awake.enter_context(keep.presenting(on_fail="pass"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._keeping_awake.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _paint_routes(self, painter: QPainter, picture: "PlayersFrame", viewport: Viewport) -> None:
        """Paint each route a little aside from the last, so that a shared stretch shows them all."""
        scale = viewport.pixels_per_unit
        for index, route in enumerate(picture.routes):
            aside = _ROUTES_APART * (index - (len(picture.routes) - 1) / 2)
            painter.save()
            painter.translate(aside / 2, aside)
            painter.scale(scale, scale)
            painter.translate(-viewport.top_left.x, -viewport.top_left.y)
            paint_runs(painter, self.view.route_in_view(route.points), scale, ROUTE_COLOURS[route.by])
            painter.restore()
