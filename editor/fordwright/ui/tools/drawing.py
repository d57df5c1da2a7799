"""Drawing a line, point by point or in one stroke."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from fordwright.model.edits.lines import LineFeature, with_points, without_repeats
from fordwright.model.edits.snapping import Snap
from fordwright.model.edits.strokes import Stroke
from fordwright.model.map import Ref
from fordwright.model.point_crawl import drawn_length
from fordwright.model.positions import AtPlace, Position
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.reshaping import preview_reshaped, reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import DRAG_PIXELS, EditingTool, pixels_between, refusals
from fordwright.ui.tools.following import drawn_line
from fordwright.ui.tools.hit_testing import HitTester, SnapTargets

_STROKE_PIXELS = 3 * DRAG_PIXELS
"""A slip must not pass for a stroke, which would draw a whole line."""
_MOST_HANDLES = 200


@dataclass
class _Press:
    start: Pointer
    stroke: Stroke
    dragged: bool = False


class DrawingTool(EditingTool):
    """A tool that draws a line. The line so far is a preview on the map, so its sites show as it grows."""

    line_type: type[LineFeature]
    snap = Snap.CENTRES
    follows = False
    """Whether a click goes along the line that is drawn in the background picture."""

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self._steps: list[list[Position]] = []
        self._press: _Press | None = None
        self._next: list[Position] = []
        """What a click or a release would add."""
        self._ahead: tuple[Position, ...] = ()
        """The bends of the drawn line that a click would follow."""
        self._lookahead = LatestTask(window)
        self._shown: tuple[Position, ...] = ()
        self._line: LineFeature | None = None

    def new_line(self) -> LineFeature:
        """Make a line with a fresh id and the chosen options, and no points yet."""
        raise NotImplementedError

    @property
    def under_way(self) -> bool:
        return bool(self._steps) or (self._press is not None and self._press.dragged)

    def progress_hint(self) -> str:
        points = tuple(map(self.map.locate, self._shown))
        length = drawn_length(self.map, points) or "Not to scale"
        if not self._steps:
            return f"{length}. Let go to finish, or press Esc to cancel."
        return (
            f"{length}. Click to go on. Double-click or Enter finishes, Undo takes back a point, Esc cancels."
        )

    def use_snap(self, snap: Snap) -> None:
        self.snap = snap

    def restyle(self) -> None:
        """Redraw the line so far, after the options have changed."""
        self._line, self._shown = None, ()
        self._show()

    def press(self, pointer: Pointer) -> None:
        if not self.refused_as_hidden():
            snap = Snap.FREEHAND if pointer.control else self._snap_in_force
            self.window.status.clear_message()
            self.document.select(())  # So that one Backspace too many deletes nothing.
            self._press = _Press(pointer, Stroke(self.map, snap, pointer.point))

    def move(self, pointer: Pointer) -> None:
        press = self._press
        if press:
            press.stroke.extend(pointer.point)
            press.dragged = press.dragged or pixels_between(press.start, pointer) >= _STROKE_PIXELS
        if press and press.dragged:
            self._next = self._stroke_points(press, pointer)
            self._drop_ahead()
        else:
            self._next = [self._anchor(press.start if press else pointer)]
            if not press:
                self._look_ahead(pointer)
        self._show()

    def release(self, pointer: Pointer) -> None:
        if self._press is None:
            return
        self.move(pointer)
        press, self._press = self._press, None
        if len(self._next) > 1:
            self._add_stroke()
        else:
            self.click(press.start)

    def click(self, pointer: Pointer) -> None:
        """Add a point. On the last point again, finish."""
        position, so_far = self._anchor(pointer), self._points()
        pixel = self.canvas.to_screen(self.map.locate(so_far[-1])) if so_far else None
        again = pixel is not None and (pixel - pointer.screen).manhattanLength() < DRAG_PIXELS
        if again or len(without_repeats(self.map, (*so_far, position))) == len(so_far):
            self.finish()
        else:
            self._drop_ahead()
            self._steps.append([*(() if pointer.control else self._bends_to(position)), position])
            self._show()

    def double_click(self, pointer: Pointer) -> None:
        """Count as a click only while a line is under way, since the first click may have finished it."""
        if self._steps:
            self.press(pointer)

    def right_click(self, pointer: Pointer) -> None:
        if self._steps:
            self.finish()

    def key(self, event: QKeyEvent) -> bool:
        finishing = bool(self._steps) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if finishing:
            self.finish()
        return finishing

    def undo(self) -> bool:
        if self._press and self._press.dragged:
            self._press = None
        elif self._steps:
            self._steps.pop()
        else:
            return False
        self._next = []
        self._drop_ahead()
        self._show()
        return True

    def cancel(self) -> bool:
        under_way = self.under_way
        self._forget()
        self.document.cancel_preview()
        return under_way

    def leave(self) -> None:
        if self._press is None:
            self._next = []
            self._drop_ahead()
            self._show()

    def deactivate(self) -> None:
        if len(self._points()) > 1:
            self.finish()
        super().deactivate()

    def finish(self) -> None:
        points, line = self._points(), self._line or self.new_line()
        if len(points) < 2:
            self.refuse("A line needs two points. Click somewhere else, or press Esc to give it up.")
            return
        self._forget()
        with refusals(self.window):
            reshape(self.window, f"Draw {self.title.lower()}", with_points(self.map, line, points))
            self.document.select([Ref.to(line)])

    def paint(self, painter: QPainter) -> None:
        for position in self._points()[-_MOST_HANDLES:]:
            marks.handle(painter, self.canvas.to_screen(self.map.locate(position)))
        if self._next:
            spot = self.canvas.to_screen(self.map.locate(self._next[-1]))
            marks.handle(painter, spot, active=True)
            if isinstance(self._next[-1], AtPlace):
                marks.ring(painter, spot, 14)

    @property
    def _following(self) -> bool:
        return self.follows and bool(self.map.background) and Layer.BACKGROUND not in self.canvas.view.hidden

    @property
    def _snap_in_force(self) -> Snap:
        return Snap.FREEHAND if self._following else self.snap

    def _bends_to(self, position: Position) -> tuple[Position, ...]:
        return self._search_to(position)() if self._following and self._steps else ()

    def _search_to(self, position: Position) -> Callable[[], tuple[Position, ...]]:
        ends = map(self.map.locate, (self._points()[-1], position))
        return partial(drawn_line, self.map, self.document.folder, *ends)

    def _look_ahead(self, pointer: Pointer) -> None:
        """The bends that were last found stay on show until the search for the next ones ends."""
        if self._following and self._steps and not pointer.control:
            self._lookahead.request(self._search_to(self._next[-1]), self._show_ahead, patience=0)
        else:
            self._drop_ahead()

    def _show_ahead(self, bends: tuple[Position, ...]) -> None:
        self._ahead = bends
        self._show()
        self.canvas.after_tool()

    def _drop_ahead(self) -> None:
        self._lookahead.cancel()
        self._ahead = ()

    def _points(self) -> tuple[Position, ...]:
        return without_repeats(self.map, [position for step in self._steps for position in step])

    def _anchor(self, pointer: Pointer) -> Position:
        return self.finder.anchor(pointer, SnapTargets.for_a(self.line_type, self._snap_in_force))

    def _stroke_points(self, press: _Press, end: Pointer) -> list[Position]:
        """Return a stroke's points. Only its ends snap to other lines, so it passes over them unkinked."""
        snap_targets = SnapTargets.for_a(self.line_type, self._snap_in_force)
        between = press.stroke.points(tolerance=end.reach / 3)[1:-1]
        pinned = (self.finder.pinned(position, snap_targets) for position in between)
        return list(without_repeats(self.map, (self._anchor(press.start), *pinned, self._anchor(end))))

    def _add_stroke(self) -> None:
        self._steps.append(self._next)
        self._next = self._next[-1:]
        if len(self._steps) == 1:
            self.finish()

    def _show(self) -> None:
        points = without_repeats(self.map, (*self._points(), *self._ahead, *self._next))
        if len(points) < 2:
            if len(self._shown) > 1:
                self.document.cancel_preview()
        elif points != self._shown or not self.document.previewing:
            self._line = self._line or self.new_line()
            with refusals(self.window):
                preview_reshaped(self.window, with_points(self.map, self._line, points))
        self._shown = points

    def _forget(self) -> None:
        self._drop_ahead()
        self._steps, self._press, self._next, self._shown, self._line = [], None, [], (), None
