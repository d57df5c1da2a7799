"""The window for the players' screen. It holds a `PlayersFrame`, and never the GM's map."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from fordwright.geometry.points import Box, Point
from fordwright.play.views.players_frame import PlayersFrame
from fordwright.render.map.routes import paint_runs
from fordwright.render.map.view import MapView
from fordwright.ui.canvas.viewport import Viewport

_CURTAIN = QColor("#15171a")
_PLATE = QColor(21, 23, 26, 215)
_BRIGHT, _DIM = QColor("#f4efe4"), QColor("#b9b3a6")
_LINES_ON_SCREEN = 42
_ZOOM_PER_NOTCH = 1.25
_NOTCH = 120


class PlayersScreen(QWidget):
    """It has no parent, menus or tooltips, so that nothing of the GM's can open on it."""

    view_changed = Signal()
    dragged = Signal()
    full_screen_wanted = Signal(bool)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture: PlayersFrame | None = None
        self.view = MapView(self, players=True)
        self._shown_box = Box(0, 0, 12, 8)
        self._drag_from: QPointF | None = None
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
        """The box that was asked for stays in view at any size of window."""
        box = self._shown_box
        scale = min(self.width() / max(box.width, 1e-6), self.height() / max(box.height, 1e-6))
        return Viewport(pixels_per_unit=scale).centred_on(box.centre, self.size())

    def visible_box(self) -> Box:
        return self.viewport.box(self.size())

    def show_picture(self, picture: PlayersFrame | None) -> None:
        """None draws the curtain."""
        self.picture = picture
        if picture:
            self.view.show_map(picture.map, picture.rules, picture.tokens)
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
            if self.picture is None:
                painter.fillRect(self.rect(), _CURTAIN)
                return
            viewport = self.viewport
            self.view.paint(painter, self.width(), self.height(), viewport.top_left, viewport.pixels_per_unit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture.route:
                self._paint_route(painter, self.picture.route, viewport)
            self._paint_words(painter, self.picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view_changed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor = _ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH)
        self.show_box(self.viewport.zoomed(factor, QRectF(self.rect()).center()).box(self.size()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_from = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_from is not None:
            moved, self._drag_from = event.position() - self._drag_from, event.position()
            self.show_box(self.viewport.panned(moved).box(self.size()))
            self.dragged.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_from = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.full_screen_wanted.emit(not self.isFullScreen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F11):
            self.full_screen_wanted.emit(event.key() == Qt.Key.Key_F11 and not self.isFullScreen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _paint_route(self, painter: QPainter, points: tuple[Point, ...], viewport: Viewport) -> None:
        painter.save()
        painter.scale(viewport.pixels_per_unit, viewport.pixels_per_unit)
        painter.translate(-viewport.top_left.x, -viewport.top_left.y)
        paint_runs(painter, self.view.route_in_view(points), viewport.pixels_per_unit)
        painter.restore()

    def _paint_words(self, painter: QPainter, picture: PlayersFrame) -> None:
        """In proportion to the screen, so that they can be read across a room."""
        font = QFont(self.font())
        font.setPixelSize(max(12, self.height() // _LINES_ON_SCREEN))
        painter.setFont(font)
        top = [(line, _BRIGHT) for line in (picture.heading, *picture.notices) if line]
        newest = len(picture.journal) - 1
        bottom = [(line, _BRIGHT if at == newest else _DIM) for at, line in enumerate(picture.journal)]
        self._paint_plate(painter, top, at_top=True)
        self._paint_plate(painter, bottom, at_top=False)

    def _paint_plate(self, painter: QPainter, lines: list[tuple[str, QColor]], *, at_top: bool) -> None:
        if not lines:
            return
        metrics = painter.fontMetrics()
        margin, step = metrics.height() * 0.6, metrics.height() * 1.15
        room = int(self.width() - 4 * margin)
        texts = [metrics.elidedText(text, Qt.TextElideMode.ElideRight, room) for text, _ in lines]
        plate = QRectF(
            margin,
            margin,
            max(map(metrics.horizontalAdvance, texts)) + 2 * margin,
            step * len(lines) + margin,
        )
        if not at_top:
            plate.moveBottom(self.height() - margin)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_PLATE)
        painter.drawRoundedRect(plate, margin / 2, margin / 2)
        for index, (text, (_, colour)) in enumerate(zip(texts, lines, strict=True)):
            painter.setPen(colour)
            line = QRectF(plate.left() + margin, plate.top() + margin / 2 + index * step, room + margin, step)
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)
