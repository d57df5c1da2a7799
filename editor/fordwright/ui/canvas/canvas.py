"""The widget that shows the map, pans and zooms it, and hands the pointer to a tool."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

import shapely
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from fordwright.geometry.points import Box, Point
from fordwright.model.features import Feature
from fordwright.model.map import Ref
from fordwright.play.views.tokens import tokens_on
from fordwright.render.map.view import MapView
from fordwright.ui.canvas.tool import Pointer, Tool
from fordwright.ui.canvas.viewport import Viewport
from fordwright.ui.shell.document import Document

Overlay: TypeAlias = Callable[[QPainter], None]
"""Draws over the map, in screen pixels."""

_REACH_PIXELS = 9
_ZOOM_PER_NOTCH = 1.25
_NOTCH = 120
_ARROW_PIXELS = 80
_WORTH_A_REFIT = 1.1
"""A map that would grow by less, as when a notice goes, is not worth painting all over again."""
_READABLE_ZOOM = 40
_LEAST_GRID_SHARE = 1 / 10
_LEAST_SHARE = 1 / 100
_MOST_FITTINGS = 4
_EDGE_PAN_MS = 30
_MOST_EDGE_PIXELS = 24
_ARROWS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Canvas(QWidget):
    viewport_changed = Signal()
    tool_used = Signal()
    """After every event that a tool saw, so that its hint can be read again."""
    pointer_moved = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._overlays: list[Overlay] = []
        self._pan_from: QPointF | None = None
        self._pointer: Pointer | None = None
        self._last_held: Pointer | None = None
        self._curves: dict[Ref, shapely.LineString] = {}
        self._curves_of: object = None
        self._edge_timer = QTimer(self, interval=_EDGE_PAN_MS)
        self._edge_timer.timeout.connect(self._pan_past_edge)
        self._panned = False
        self._space_held = False
        self._fitted: Box | None = document.map.bounds()
        """The whole map as it was last fitted, until the GM pans or zooms."""
        self._clicked = False
        self.view = MapView(self)
        self.viewport = Viewport()
        self.tool = Tool()
        self.takes_double_click: Callable[[Pointer], bool] = lambda _: False
        """Is asked before the tool, which hears of a double click only if this says no."""
        self.installEventFilter(self)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 240)
        self.view.repaint_wanted.connect(self.update)
        document.replaced.connect(self._start_afresh)
        document.changed.connect(self._show_map)
        document.settled.connect(self._report_pointer)
        document.file_changed.connect(self._show_map)
        document.selection_changed.connect(self.update)
        self._show_map()

    def set_tool(self, tool: Tool) -> None:
        if tool is not self.tool:
            self.tool.deactivate()
            self.tool = tool
            self.setCursor(tool.cursor)
            self.setFocus()
            tool.activate()
        self.after_tool()

    def after_tool(self) -> None:
        self.update()
        self.tool_used.emit()

    def add_overlay(self, overlay: Overlay, *, beneath: bool = False) -> None:
        """Add an overlay, which is painted over the earlier ones unless it is to go `beneath` them."""
        self._overlays.insert(0 if beneath else len(self._overlays), overlay)

    def to_screen(self, point: Point) -> QPointF:
        return self.viewport.to_screen(point)

    def curve_of(self, line: Feature) -> shapely.LineString:
        """Return a line's curve as it is drawn."""
        if Ref.to(line) not in self._curves:
            points = self.view.curve_of(line)
            # A road between two places on one spot is drawn as one point.
            self._curves[Ref.to(line)] = shapely.LineString(points * 2 if len(points) == 1 else points)
        return self._curves[Ref.to(line)]

    def visible_box(self) -> Box:
        return self.viewport.box(self.size())

    def set_viewport(self, viewport: Viewport) -> None:
        self.viewport, self._fitted = viewport, None
        self.update()
        self.viewport_changed.emit()

    def fit(self, box: Box | None = None) -> None:
        """Show a box, or the whole map."""
        shown = box or self._document.map.bounds()
        self.set_viewport(Viewport.fitting(box, self.size()) if box else self._viewport_for_whole(shown))
        self._fitted, self._clicked = None if box else shown, False

    def centre_on(self, point: Point) -> None:
        self.set_viewport(self.viewport.centred_on(point, self.size()))

    def reveal(self, point: Point) -> None:
        """Centre on a point, unless it is well in view already."""
        if not self.visible_box().grown(-40 / self.viewport.pixels_per_unit).holds(point):
            self.centre_on(point)

    def go_to(self, point: Point) -> None:
        """Centre on a point, near enough to read the names round it."""
        scale = max(self.viewport.pixels_per_unit, _READABLE_ZOOM if self._document.map.grid else 0)
        self.set_viewport(Viewport(pixels_per_unit=scale).centred_on(point, self.size()))

    def point_of_interest(self) -> Point:
        """Where the pointer is, or else the middle of the view."""
        return self.viewport.to_map(self._pointer.screen) if self._pointer else self.visible_box().centre

    def zoom(self, notches: float, fixed: QPointF | None = None) -> None:
        centre = QRectF(self.rect()).center() if fixed is None else fixed
        self._steer(self.viewport.zoomed(_ZOOM_PER_NOTCH**notches, centre))

    def _start_afresh(self) -> None:
        self.tool.cancel()
        self._show_map()
        self.fit()

    def _viewport_for_whole(self, bounds: Box) -> Viewport:
        """A route map's names stick out past its places, and further as the view draws back."""
        viewport, scene = Viewport.fitting(bounds, self.size()), self.view.scene
        for _ in range(_MOST_FITTINGS if not scene.map.grid and scene.setting.sparse else 0):
            shown = viewport.box(self.size())
            names = scene.layouts.at(scene.zoom(viewport.pixels_per_unit)).labels.within(shown)
            bounds = reduce(Box.joined, (box for name in names for box in name.boxes), bounds)
            if shown.joined(bounds) == shown:
                break
            viewport = Viewport.fitting(bounds, self.size())
        return viewport

    def _show_map(self) -> None:
        shown = self._document.map
        lines = shown.layout, shown.style, shown.rivers, shown.roads, shown.places, shown.crossings
        if lines != self._curves_of:
            self._curves_of, self._curves = lines, {}
        self.view.folder = self._document.folder
        self.view.show_map(
            shown, self._document.rules, tokens_on(self._document.campaign, shown, self._document.rules)
        )
        self.update()

    def _report_pointer(self) -> None:
        """What is under it may have changed."""
        if self._pointer:
            self.pointer_moved.emit(self.point_of_interest())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            top_left, scale = self.viewport.top_left, self.viewport.pixels_per_unit
            self.view.paint(painter, self.width(), self.height(), top_left, scale)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for overlay in (*self._overlays, self.tool.paint):
                painter.save()
                try:
                    overlay(painter)
                finally:
                    painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A notice changes only the height, and must not move the map from under a GM who is at work.
        if not (fitted := self._fitted):
            return
        whole = self._viewport_for_whole(fitted)
        gain = whole.pixels_per_unit / self.viewport.pixels_per_unit
        if event.size().width() != event.oldSize().width() or not (
            self._clicked or 1 < gain < _WORTH_A_REFIT
        ):
            self.set_viewport(whole)
            self._fitted = fitted

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not an override of event(): PySide can crash on an exception that passes through two overrides.
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._steer(self.viewport.zoomed(1 + event.value(), event.position()))
            return True
        return False

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / _NOTCH, event.position())
            return
        pixels = QPointF(event.pixelDelta())
        if pixels.isNull():
            pixels = QPointF(event.angleDelta()) * 0.6
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not pixels.x():
            pixels = pixels.transposed()
        self._steer(self.viewport.panned(pixels))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button_down(event, self.tool.press)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._button_down(event, self._double_click)

    def _double_click(self, pointer: Pointer) -> None:
        if self.takes_double_click(pointer):
            self._pointer = self._last_held = None
        else:
            self.tool.double_click(pointer)

    def _button_down(self, event: QMouseEvent, handle: Callable[[Pointer], None]) -> None:
        self._clicked = True
        if event.button() == Qt.MouseButton.LeftButton and not self._space_held:
            self._catch_up_with_buttons()
            handle(self._follow(event))
            self.after_tool()
        elif not self._dragging:
            self._pan_from, self._panned = event.position(), False

    def _catch_up_with_buttons(self) -> None:
        """A dialog that opens in a drag takes its release. The drag then ends where it was last seen."""
        last, self._last_held, self._pan_from = self._last_held, None, None
        if last:
            self.tool.release(replace(last, held=False))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.NoButton:
            self._catch_up_with_buttons()
        if self._pan_from is None:
            self._move_tool(self._follow(event))
            if self._dragging and not self._edge_timer.isActive():
                self._edge_timer.start()
            return
        moved = event.position() - self._pan_from
        if self._panned or moved.manhattanLength() >= QApplication.startDragDistance():
            self._pan_from, self._panned = event.position(), True
            self.set_viewport(self.viewport.panned(moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_panning, self._pan_from = self._pan_from is not None, None
        if event.button() == Qt.MouseButton.LeftButton and not was_panning:
            self.tool.release(self._follow(event))
        elif event.button() == Qt.MouseButton.RightButton and was_panning and not self._panned:
            self.tool.right_click(self._follow(event))
        self.after_tool()

    @property
    def _dragging(self) -> bool:
        return self._pointer is not None and self._pointer.held

    def _move_tool(self, pointer: Pointer) -> None:
        self.pointer_moved.emit(pointer.point)
        self.tool.move(pointer)
        self.after_tool()

    def _steer(self, viewport: Viewport) -> None:
        """The map moves under the pointer, so the tool hears of a move."""
        if viewport.pixels_per_unit < self.viewport.pixels_per_unit and self._too_far_out(viewport):
            return
        self.set_viewport(viewport)
        if last := self._pointer:
            self._move_tool(self._pointer_at(last.screen, last.modifiers, held=last.held))

    def _too_far_out(self, viewport: Viewport) -> bool:
        """Whether the map would be a speck, where a short stroke is thousands of hexes long."""
        shown = self._document.map
        whole = Viewport.fitting(shown.bounds(), self.size())
        return viewport.pixels_per_unit < whole.pixels_per_unit * (
            _LEAST_GRID_SHARE if shown.grid else _LEAST_SHARE
        )

    def _pan_past_edge(self) -> None:
        """A drag that leaves the canvas pulls the map along, as a trackpad can't scroll while it drags."""
        at = self._pointer.screen if self._pointer and self._dragging else QPointF()
        beyond = (
            min(0, along) + max(0, along - size)
            for along, size in ((at.x(), self.width()), (at.y(), self.height()))
        )
        pull = QPointF(*(max(-_MOST_EDGE_PIXELS, min(-pixels / 3, _MOST_EDGE_PIXELS)) for pixels in beyond))
        if pull.isNull():
            self._edge_timer.stop()
        else:
            self._steer(self.viewport.panned(pull))

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.tool.leave()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool.key(event):
            self.after_tool()
        elif event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        elif step := _ARROWS.get(Qt.Key(event.key())):
            self._steer(self.viewport.panned(QPointF(*step) * _ARROW_PIXELS))
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        self.setCursor(Qt.CursorShape.OpenHandCursor if held else self.tool.cursor)

    def _follow(self, event: QMouseEvent) -> Pointer:
        held = bool(event.buttons() & Qt.MouseButton.LeftButton)
        return self._pointer_at(event.position(), event.modifiers(), held=held)

    def _pointer_at(self, screen: QPointF, modifiers: Qt.KeyboardModifier, *, held: bool) -> Pointer:
        reach = _REACH_PIXELS / self.viewport.pixels_per_unit
        self._pointer = Pointer(self.viewport.to_map(screen), screen, reach, modifiers, held)
        self._last_held = self._pointer if held else None
        return self._pointer
