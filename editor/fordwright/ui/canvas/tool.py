"""The interface of a canvas tool."""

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
        """Return the text for the status bar. It is asked for again after every event."""
        return ""

    def options(self) -> QWidget | None:
        """One row of controls for the bar above the canvas. Asked once."""
        return None

    def activate(self) -> None:
        """Called when the tool is chosen."""

    def deactivate(self) -> None:
        """Called when another tool is chosen, to finish or drop whatever is under way."""

    def press(self, pointer: Pointer) -> None:
        """Handle a press of the left button."""

    def move(self, pointer: Pointer) -> None:
        """Handle a move of the pointer, with or without the button."""

    def release(self, pointer: Pointer) -> None:
        """Handle a release of the left button."""

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def take_back_click(self) -> None:
        """The last click was the first half of a double click that something else has taken."""

    def right_click(self, pointer: Pointer) -> None:
        """Handle a right click that didn't pan."""

    def leave(self) -> None:
        """Called when the pointer leaves the canvas."""

    def key(self, event: QKeyEvent) -> bool:
        """Handle a key, and return whether the tool used it."""
        return False

    def undo(self) -> bool:
        """Take back a part of the tool's unfinished work. Return True if it did, so the map's undo waits."""
        return False

    def cancel(self) -> bool:
        """Drop what is under way, on Esc or when another map is opened. True if there was anything."""
        return False

    def paint(self, painter: QPainter) -> None:
        """Draw over the map, in screen pixels."""
