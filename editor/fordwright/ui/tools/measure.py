"""The measuring tool. It changes nothing, so it is there in Play too."""

import itertools

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from fordwright.core.words import counted
from fordwright.geometry.points import Point
from fordwright.model.edits.snapping import Snap
from fordwright.model.point_crawl import drawn_length
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import DRAG_PIXELS, EditingTool, pixels_between
from fordwright.ui.tools.hit_testing import HitTester, SnapTargets
from fordwright.ui.tools.options import SnapSwitch, option_row


class MeasureTool(EditingTool):
    id, title, icon, shortcut, order = "measure", "Measure", "ruler", "M", 70
    modes = Mode.BOTH

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self._snap = Snap.CENTRES
        self._points: list[Point] = []
        self._loose_end: Point | None = None
        self._first_press: Pointer | None = None

    def hint(self) -> str:
        if not self._points:
            return "Drag from one spot to another, or click along a way, to measure it."
        rest = "Click to go on, or double-click to stop." if self._loose_end else "Click to measure again."
        return f"{self._reading()}. {rest}"

    def options(self) -> QWidget:
        snaps = SnapSwitch(self.window, self._snap, "Free")
        snaps.chosen.connect(self._use_snap)
        return option_row(snaps)

    def press(self, pointer: Pointer) -> None:
        if self._loose_end is None:
            self._points, self._first_press = [], pointer
        self._loose_end = self._spot(pointer)
        if self._loose_end not in self._points[-1:]:
            self._points.append(self._loose_end)

    def move(self, pointer: Pointer) -> None:
        if self._loose_end is not None:
            self._loose_end = self._spot(pointer)

    def release(self, pointer: Pointer) -> None:
        first, self._first_press = self._first_press, None
        if first and pixels_between(first, pointer) >= 3 * DRAG_PIXELS:
            self._points.append(self._spot(pointer))
            self._loose_end = None

    def double_click(self, pointer: Pointer) -> None:
        self._loose_end = None

    def right_click(self, pointer: Pointer) -> None:
        self._loose_end = None

    def key(self, event: QKeyEvent) -> bool:
        stopping = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if stopping:
            self._loose_end = None
        return stopping

    def undo(self) -> bool:
        if self._loose_end is None:
            return False
        self._points.pop()
        return bool(self._points) or self.cancel()

    def cancel(self) -> bool:
        had_any = bool(self._points) or self._loose_end is not None
        self._points, self._loose_end, self._first_press = [], None, None
        return had_any

    def paint(self, painter: QPainter) -> None:
        line = self._line()
        marks.thread(painter, self.canvas, line)
        for point in line:
            marks.handle(painter, self.canvas.to_screen(point))
        if line:
            marks.tag(painter, self.canvas.to_screen(line[-1]), self._reading())

    def _line(self) -> tuple[Point, ...]:
        return (*self._points, self._loose_end) if self._loose_end else tuple(self._points)

    def _reading(self) -> str:
        layout, line = self.map.layout, self._line()
        distance = drawn_length(self.map, line)
        if self.map.grid is None:
            return distance or "Not to scale: plan a route for the time"
        steps = sum(itertools.starmap(layout.steps_between, itertools.pairwise(map(layout.hex_at, line))))
        return f"{distance}, {counted(steps, 'hex', 'hexes')}"

    def _spot(self, pointer: Pointer) -> Point:
        return self.map.locate(self.finder.anchor(pointer, SnapTargets(self._snap, places=True)))

    def _use_snap(self, snap: Snap) -> None:
        self._snap = snap
