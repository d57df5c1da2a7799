"""The plan or the elevation, with zoom, pan, a tape measure, and things that can be dragged."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial, reduce

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.render.crossings.table.pictures import TABLE, ViewName, centred, picture_named
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.render.crossings.table.tags import tape
from fordwright.ui.workspace.layer import Drag, ViewLayer
from fordwright.ui.workspace.state import OpenCrossing

_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_TURNS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_MOST_SCALE = 40
"""Pixels to the foot."""
_SETTLE_MS = 120
_MARGIN_FT = 7


class CrossingView(QWidget):
    """A plan or an elevation. Page Up and Page Down pick a thing, arrows carry it, and Enter drops it."""

    used = Signal()
    moved = Signal()
    """It was zoomed or panned."""

    def __init__(self, name: ViewName, state: OpenCrossing, layers: list[ViewLayer]) -> None:
        super().__init__()
        self.picture, self._state, self._layers = picture_named(name), state, layers
        self.is_plan = name == "plan"
        self.cropped = False
        """A plan that shares the room is fitted to the crossing, not to the whole sheet."""
        self.deferred = False
        """Its next frame is blank, so that the other view can be shown first."""
        self.measuring = False
        self.tape: QLineF | None = None
        """In feet."""
        self._chosen: tuple[QPointF, float] | None = None
        """The centre and scale, once the GM has zoomed or panned."""
        self._pressed: QPointF | None = None
        self._held: ViewLayer | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.update)
        state.redraw_wanted.connect(self._redraw)
        state.changed.connect(self._follow)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 100)
        self.setAccessibleName(name.capitalize())

    @property
    def scene(self) -> CrossingScene:
        """The scene as it is drawn now, with any drag or animation."""
        scene = replace(self._state.scene, dragged=any(layer.drag for layer in self._layers))
        return reduce(lambda scene, layer: layer.posed(scene), reversed(self._layers), scene)

    @property
    def scale(self) -> float:
        """The view's scale, in pixels to the foot."""
        return (self._chosen or self._fitted())[1]

    @property
    def centre(self) -> QPointF:
        return (self._chosen or self._fitted())[0]

    @property
    def zoom(self) -> float:
        """The magnification, where 1 fits the picture to the view."""
        return self.scale / self._fitted()[1]

    @property
    def is_zoomed(self) -> bool:
        return self._chosen is not None

    @property
    def transform(self) -> QTransform:
        return centred(*(self._chosen or self._fitted()), self.size())

    def pixel_at(self, feet: QPointF) -> QPointF:
        return self.transform.map(feet)

    def feet_at(self, pixel: QPointF) -> QPointF:
        return self.transform.inverted()[0].map(pixel)

    def pixel_of(self, thing: Hashable) -> QPointF:
        layer = self.layer_of(thing)
        assert layer is not None
        return self.pixel_at(layer.spot_of(self, thing))

    def layer_of(self, thing: Hashable) -> ViewLayer | None:
        return next((layer for layer in self._layers if thing in layer.things(self)), None)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        anchor = self.centre if about is None else self.feet_at(about)
        whole = self.picture.box(self._state.scene)
        least = min(self.width() / whole.width, self.height() / whole.height)
        scale = max(least, min(self.scale * factor, _MOST_SCALE))
        self._look(anchor + (self.centre - anchor) * self.scale / scale, scale)

    def fit(self) -> None:
        self._chosen = None
        self.update()
        self.moved.emit()

    def cancel(self) -> bool:
        """Give up any drag or measurement, and return whether there was one."""
        dragged = [layer for layer in self._layers if layer.drag and layer.drag.view is self]
        busy = bool(dragged) or self.tape is not None
        for layer in dragged:
            layer.drag = None
        self._pressed = self._held = self.tape = None
        self._state.redraw_wanted.emit()
        return busy

    def paintEvent(self, event: QPaintEvent) -> None:
        state, hurried = self._state, self._settling.isActive()
        with QPainter(self) as painter:
            if self.deferred:
                self.deferred = False
                painter.fillRect(self.rect(), TABLE)
                QTimer.singleShot(0, self, self.update)
                return
            self.picture.paint(
                painter,
                self.size(),
                self.transform,
                self.scene,
                state.options,
                picked=state.selected,
                hurried=hurried,
            )
            for layer in reversed(self._layers):
                painter.save()
                layer.draw(self, painter)
                painter.restore()
            if self.tape is not None:
                self.draw_tape(painter, self.tape.p1(), self.tape.p2())

    def draw_tape(self, painter: QPainter, start: QPointF, end: QPointF) -> None:
        feet = QLineF(start, end).length()
        squares = f"{feet / SQUARE_FT:.1f}″" if self._state.scene.board else f"{feet / SQUARE_FT:.1f} squares"
        tape(painter, self.pixel_at(start), self.pixel_at(end), f"{feet:.0f} ft, {squares}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.aspect = self.width() / max(1, self.height())
        if event.spontaneous():
            self._settling.start()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or event.pixelDelta().isNull():
            self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())
        else:
            self._look(self.centre - QPointF(event.pixelDelta()) / self.scale, self.scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cancel()
        self.used.emit()
        feet, left = self.feet_at(event.position()), event.button() == Qt.MouseButton.LeftButton
        layer, thing = self._under(feet)
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._pressed = event.position() if event.button() != Qt.MouseButton.RightButton else None
        if left and (self.measuring or (shifted and layer is None)):
            self.tape = QLineF(feet, feet)
        elif event.button() != Qt.MouseButton.MiddleButton:
            self._state.select(thing)
            self._held = layer if left else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            shape = Qt.CursorShape.CrossCursor if self.measuring else Qt.CursorShape.ArrowCursor
            over = not self.measuring and self._under(self.feet_at(event.position()))[0]
            self.setCursor(Qt.CursorShape.OpenHandCursor if over else shape)
            return
        moved, layer = event.position() - self._pressed, self._held
        if self.tape is not None:
            self.tape.setP2(self.feet_at(event.position()))
            self.update()
        elif layer is None:
            self._pressed = event.position()
            self._look(self.centre - moved / self.scale, self.scale)
        elif layer.drag or moved.manhattanLength() >= QApplication.startDragDistance() / 2:
            self._carry(layer, layer.spot_of(self, self._state.selected) + moved / self.scale, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        layer, self._pressed, self._held = self._held, None, None
        if layer:
            self._put_down(layer, event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        feet, thing = self.feet_at(QPointF(event.pos())), self._state.selected
        menu, owner = QMenu(self.window()), self.layer_of(thing)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for layer in [owner] if owner else self._layers:
            layer.offer(menu, self, thing if owner else None, feet)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, thing = event.key(), self._state.selected
        layer = self.layer_of(thing)
        if key in _TURNS and (things := [it for each in self._layers for it in each.things(self)]):
            self.cancel()
            self._state.select(things[(things.index(thing) + _TURNS[key] if layer else 0) % len(things)])
        elif key in _ARROWS and layer:
            start = layer.drag.end if layer.drag else layer.spot_of(self, thing)
            self._carry(layer, start + _ARROWS[key] * layer.stride(self), event)
        elif key in _ARROWS:
            self._look(self.centre + _ARROWS[key] * 60 / self.scale, self.scale)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and layer and layer.drag:
            self._put_down(layer, event)
        else:
            super().keyPressEvent(event)

    def _under(self, feet: QPointF) -> tuple[ViewLayer | None, Hashable]:
        found = ((layer, layer.thing_at(self, feet)) for layer in self._layers)
        return next(((layer, thing) for layer, thing in found if thing is not None), (None, None))

    def _carry(self, layer: ViewLayer, end: QPointF, event: QMouseEvent | QKeyEvent) -> None:
        thing, box = self._state.selected, self.picture.box(self._state.scene)
        end = QPointF(max(box.left, min(end.x(), box.right)), max(box.top, min(end.y(), box.bottom)))
        layer.drag = Drag(self, thing, layer.spot_of(self, thing), end).held_with(event.modifiers())
        self._state.redraw_wanted.emit()

    def _put_down(self, layer: ViewLayer, event: QMouseEvent | QKeyEvent) -> None:
        drag, layer.drag = layer.drag, None
        self._state.redraw_wanted.emit()
        if drag:
            layer.drop(drag.held_with(event.modifiers()))

    def _redraw(self) -> None:
        """Repaint. On a long crossing, a drag in the other view is followed only when it pauses."""
        elsewhere = any(layer.drag and layer.drag.view is not self for layer in self._layers)
        if elsewhere and self._state.scene.is_long:
            self._settling.start()
        else:
            self.update()

    def _follow(self) -> None:
        """An undo in the middle of a drag ends it."""
        measured = self.tape
        self.cancel()
        self.tape = measured

    def _fitted(self) -> tuple[QPointF, float]:
        scene = self._state.scene
        box = self.picture.box(scene)
        wanted = QRectF(box.left, box.top, box.width, box.height)
        if self.is_plan and self.cropped and not scene.board:
            edges = [scene.layout.deck.edge, *(abs(it.y) + it.width / 2 for it in scene.layout.parts)]
            half = max(edges) + _MARGIN_FT
            wanted = wanted.intersected(QRectF(box.left, -half, box.width, 2 * half))
        return wanted.center(), max(0.01, min(self.width() / wanted.width(), self.height() / wanted.height()))

    def _look(self, centre: QPointF, scale: float) -> None:
        box = self.picture.box(self._state.scene)
        within = partial(_kept_within, scale=scale)
        x = within(centre.x(), box.left, box.right, self.width())
        self._chosen = QPointF(x, within(centre.y(), box.top, box.bottom, self.height())), scale
        self._settling.start()
        self.update()
        self.moved.emit()


def _kept_within(centre: float, low: float, high: float, pixels: int, scale: float) -> float:
    """The view stays on the sheet, or has all of it in the middle."""
    slack = max(0, (high - low - pixels / scale) / 2)
    offset = centre - (low + high) / 2
    return (low + high) / 2 + math.copysign(min(abs(offset), slack), offset)
