"""What every canvas tool can answer to."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from fordwright.geometry.points import Point
from fordwright.ui.shell.mode import Mode


@dataclass(frozen=True)
class Pointer:
    """A mouse event in the map's terms. Unlike Qt's, it is safe to keep."""

    point: Point
    screen: QPointF
    reach: float
    """How near, in map units, counts as a hit: the same few pixels at any zoom."""
    modifiers: Qt.KeyboardModifier
    held: bool
    """Whether the left button is down."""

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def control(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)

    @property
    def alt(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.AltModifier)


class Tool:
    id: str
    title: str
    icon: str
    shortcut: str
    order = 50
    """Its place on the strip. The lowest in each mode is the one that Esc returns to."""
    on_strip = True
    modes = Mode.PREPARE
    cursor = Qt.CursorShape.CrossCursor

    def hint(self) -> str:
        """For the status bar. Asked again after every event."""
        return ""

    def options(self) -> QWidget | None:
        """One row of controls for the bar above the canvas. Asked once."""
        return None

    def activate(self) -> None:
        """The tool is taken in hand."""

    def deactivate(self) -> None:
        """The tool is put down: finish or drop whatever is under way."""

    def press(self, pointer: Pointer) -> None:
        """The left button went down."""

    def move(self, pointer: Pointer) -> None:
        """The pointer moved, with or without the button."""

    def release(self, pointer: Pointer) -> None:
        """The left button came up."""

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def take_back_click(self) -> None:
        """The last click was the first half of a double click that something else has taken."""

    def right_click(self, pointer: Pointer) -> None:
        """A right click that didn't pan."""

    def leave(self) -> None:
        """The pointer left the canvas."""

    def key(self, event: QKeyEvent) -> bool:
        """True if the tool used the key."""
        return False

    def undo(self) -> bool:
        """True if the tool took back a part of its own unfinished work, so that the map's undo must wait."""
        return False

    def cancel(self) -> bool:
        """Drop what is under way, on Esc or when another map is opened. True if there was anything."""
        return False

    def paint(self, painter: QPainter) -> None:
        """Draw over the map, in screen pixels."""
