"""What the terrain brush and the fog brush have in common."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSpinBox

from fordwright.model.map import Map
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import EditingTool
from fordwright.ui.tools.hit_testing import HitTester

_LARGEST = 12
_SIZE_KEYS = {Qt.Key.Key_BracketLeft: -1, Qt.Key.Key_BracketRight: 1}


class SizeBox(QSpinBox):
    def __init__(self) -> None:
        super().__init__(minimum=1, maximum=_LARGEST, prefix="Size ")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setToolTip("Of the brush ( [ and ] )")

    def take_key(self, event: QKeyEvent) -> bool:
        step = _SIZE_KEYS.get(Qt.Key(event.key()))
        if step:
            self.setValue(self.value() + step)
        return step is not None


class BrushTool(EditingTool):
    """A tool whose stroke is a preview until the button comes up. Put `size_box` in its row of options."""

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self.pointer: Pointer | None = None
        self._stroke: Map | None = None
        self.size_box = SizeBox()

    def brushed(self, so_far: Map, start: Pointer, end: Pointer) -> Map:
        """Apply a part of the stroke to the map. Return `so_far` itself if nothing changes."""
        raise NotImplementedError

    def finish(self, stroke: Map, pointer: Pointer) -> None:
        """Make the stroke an undo step."""
        raise NotImplementedError

    @property
    def size(self) -> int:
        return self.size_box.value()

    def press(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self._extend(self.map, pointer, pointer)

    def move(self, pointer: Pointer) -> None:
        last, self.pointer = self.pointer or pointer, pointer
        if self._stroke is not None:
            self._extend(self._stroke, last, pointer)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        stroke, self._stroke = self._stroke, None
        if stroke is not None:
            self.finish(stroke, pointer)

    def leave(self) -> None:
        if self._stroke is None:
            self.pointer = None

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, None
        self.document.cancel_preview()
        return stroke is not None

    def key(self, event: QKeyEvent) -> bool:
        return self.size_box.take_key(event)

    def outline_hexes(self, painter: QPainter, pointer: Pointer, size: int) -> None:
        layout = self.map.layout
        cells = set(layout.within(layout.hex_at(pointer.point), size - 1))
        marks.rim(painter, self.canvas, marks.rim_of(layout, cells))

    def _extend(self, so_far: Map, start: Pointer, end: Pointer) -> None:
        self._stroke = self.brushed(so_far, start, end)
        if self._stroke is not so_far:
            self.document.preview(self._stroke)
