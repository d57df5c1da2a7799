"""A picture with things in it that can be picked and dragged, by mouse or by keyboard."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_TURNS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Stage(QWidget):
    """Subclasses say what is where, in pixels.

    Page Up and Page Down pick a thing, the arrows carry it, and Enter puts it down.
    """

    picked = Signal()
    dropped = Signal(object, QPointF, bool)
    """The thing, the pixel where it was let go, and whether Shift was held."""

    def __init__(self) -> None:
        super().__init__()
        self.selected: Hashable = None
        self.carried_to: QPointF | None = None
        """Where the selected thing is, in the middle of a drag."""
        self._pressed: QPointF | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def things(self) -> Sequence[Hashable]:
        """What can be picked. Of two that are as near to the pointer, the earlier wins."""
        raise NotImplementedError

    def pixel_of(self, thing: Hashable) -> QPointF:
        raise NotImplementedError

    def reach(self, thing: Hashable) -> float:
        """How near a click must be, in pixels."""
        return 20

    def stride(self) -> float:
        """Pixels for each press of an arrow key."""
        return 10

    def thing_at(self, pixel: QPointF) -> Hashable:
        def miss(thing: Hashable) -> float:
            offset = self.pixel_of(thing) - pixel
            return float(QPointF.dotProduct(offset, offset) ** 0.5)

        return min(
            (thing for thing in self.things() if miss(thing) <= self.reach(thing)), key=miss, default=None
        )

    def select(self, thing: Hashable) -> None:
        if thing != self.selected:
            self.selected, self.carried_to = thing, None
            self.picked.emit()
            self.update()

    def refresh(self) -> None:
        """Call this when what is shown has changed."""
        if self.selected not in self.things():
            self.selected = self.carried_to = self._pressed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.select(self.thing_at(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and self.selected is not None:
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            over = self.thing_at(event.position()) is not None
            self.setCursor(Qt.CursorShape.OpenHandCursor if over else Qt.CursorShape.ArrowCursor)
            return
        moved = event.position() - self._pressed
        if self.carried_to is not None or moved.manhattanLength() >= QApplication.startDragDistance() / 2:
            self.carried_to = self.pixel_of(self.selected) + moved
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            self._put_down(event.modifiers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, carrying = event.key(), self.carried_to is not None
        if key in _TURNS and (things := list(self.things())):
            at = things.index(self.selected) + _TURNS[key] if self.selected in things else 0
            self.select(things[at % len(things)])
        elif key in _ARROWS and self.selected is not None:
            start = self.pixel_of(self.selected) if self.carried_to is None else self.carried_to
            self.carried_to = start + _ARROWS[key] * self.stride()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and carrying:
            self._put_down(event.modifiers())
        elif key == Qt.Key.Key_Escape and carrying:
            self.carried_to = self._pressed = None
        else:
            super().keyPressEvent(event)
        self.update()

    def _put_down(self, modifiers: Qt.KeyboardModifier) -> None:
        pixel, self.carried_to, self._pressed = self.carried_to, None, None
        if pixel is not None:
            self.dropped.emit(self.selected, pixel, bool(modifiers & Qt.KeyboardModifier.ShiftModifier))
        self.update()
