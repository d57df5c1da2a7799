"""What the editing tools have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from fordwright.core.errors import InputError
from fordwright.model.map import Map
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas.tool import Pointer, Tool
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester

DRAG_PIXELS = 6
"""A finger on a trackpad slips this far in a plain click."""


def pixels_between(first: Pointer, second: Pointer) -> float:
    return (first.screen - second.screen).manhattanLength()


@contextmanager
def refusals(window: Window) -> Iterator[None]:
    """Show an InputError from inside the block in the status bar, instead of raising it."""
    try:
        yield
    except InputError as error:
        window.document.cancel_preview()
        window.status.refuse(str(error))


class EditingTool(Tool):
    layer: Layer | None = None
    """What it draws on."""

    def __init__(self, window: Window, finder: HitTester) -> None:
        self.window = window
        self.document = window.document
        self.canvas = window.canvas
        self.finder = finder

    @property
    def map(self) -> Map:
        return self.document.committed

    def activate(self) -> None:
        self.window.status.clear_message()

    def undo(self) -> bool:
        """Drop the drag, if Undo is pressed in the middle of one."""
        return self.cancel()

    def deactivate(self) -> None:
        self.cancel()
        self.leave()

    def refuse(self, reason: str) -> None:
        self.window.status.refuse(reason)

    def refused_as_hidden(self) -> bool:
        hidden = self.layer in self.canvas.view.hidden
        if hidden:
            self.refuse(f"The {self.layer} layer is hidden. Show it again from the View menu to draw on it.")
        return hidden
