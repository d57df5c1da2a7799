"""Editing the points of the selected line."""

from PySide6.QtGui import QPainter

from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Point
from fordwright.model.edits.joins import joins_kept
from fordwright.model.edits.lines import LineFeature, is_line, with_point_added, with_point_removed
from fordwright.model.edits.snapping import tidy
from fordwright.model.map import Map, Ref
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import refusals
from fordwright.ui.tools.handles import Handle, handle_at, handles_of


class PointEditor:
    def __init__(self, window: Window) -> None:
        self._window, self._document = window, window.document
        self.active: int | None = None
        """The point that Delete would remove."""
        self._document.selection_changed.connect(self.let_go)
        self._document.settled.connect(self.let_go)

    @property
    def line(self) -> LineFeature | None:
        """The selected line, if it is all that is selected."""
        return self._line_on(self._document.committed)

    def let_go(self) -> None:
        self.active = None

    def handle_at(self, pointer: Pointer) -> Handle | None:
        return handle_at(self._handles(self._document.committed), pointer)

    def click(self, handle: Handle) -> None:
        if handle.adds:
            self._add(handle.number, handle.point)
        else:
            self.active = handle.number

    def add_near(self, point: Point) -> None:
        """Add a point at the nearest spot on the line, which keeps its shape until the point is dragged."""
        if line := self.line:
            foot = foot_on(self._document.committed.points_of(line), point)
            self._add(foot.segment + 1, foot.point)

    def remove(self, number: int) -> None:
        map_ = self._document.committed
        if line := self.line:
            with refusals(self._window):
                reshape(
                    self._window, "Remove a point", joins_kept(map_, with_point_removed(map_, line, number))
                )

    def paint(self, painter: QPainter, hovered: Handle | None) -> None:
        lit = (self.active, hovered.number if hovered and not hovered.adds else None)
        for handle in self._handles(self._document.map):
            spot = self._window.canvas.to_screen(handle.point)
            if handle.adds:
                marks.plus(painter, spot)
            else:
                marks.handle(painter, spot, active=handle.number in lit)

    def _add(self, number: int, point: Point) -> None:
        if line := self.line:
            with refusals(self._window):
                edited = with_point_added(self._document.committed, line, number, tidy(point))
                reshape(self._window, "Add a point", edited)

    def _handles(self, map_: Map) -> list[Handle]:
        line = self._line_on(map_)
        return handles_of(map_.points_of(line), self._window.canvas) if line else []

    def _line_on(self, map_: Map) -> LineFeature | None:
        selection = self._document.selection
        only = selection[0] if len(selection) == 1 else None
        line = map_.find(only.type, only.id) if isinstance(only, Ref) else None
        return line if is_line(line) else None
