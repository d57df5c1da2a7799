"""What a drag with the select tool can be. Each is previewed or outlined, and ends in one undo step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from PySide6.QtGui import QPainter

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.edits.clipboard import pasted
from fordwright.model.edits.joins import joins_kept
from fordwright.model.edits.lines import LineFeature, is_line, with_point_added, with_point_moved
from fordwright.model.edits.moving import Shift, moved, unpinned
from fordwright.model.edits.snapping import Snap, snap_of, tidy
from fordwright.model.feature_types import FEATURE_TYPES, positions_of, type_of
from fordwright.model.features import Crossing, Feature, Place, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtPlace
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.picks import MOST_PICKED_HEXES, HexPick, describe, picked_hexes, picked_refs
from fordwright.ui.canvas.reshaping import preview_reshaped, reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.handles import Handle
from fordwright.ui.tools.highlight import paint_highlight
from fordwright.ui.tools.hit_testing import HitTester, SnapTargets

_MOST_OUTLINED = 300
_RING_PIXELS = 9


class Gesture:
    hint = ""

    def __init__(self, window: Window, finder: HitTester) -> None:
        self.window = window
        self.finder = finder

    @property
    def map(self) -> Map:
        return self.window.document.committed

    def move(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def finish(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        """Draw over the canvas. Most gestures don't, since they show in the preview."""


class _Reshaping(Gesture):
    hint = "Let go to leave it here. Hold Ctrl to move it without snapping, or press Esc to put it back."
    label: str
    _shown: Map | None = None
    _outlined: Sequence[Feature] = ()

    def edited(self, pointer: Pointer) -> Map:
        raise NotImplementedError

    def move(self, pointer: Pointer) -> None:
        edited = self.edited(pointer)
        if edited == self._shown:
            return
        self._shown = edited
        if self.window.canvas.view.scene.setting.sparse:
            preview_reshaped(self.window, joins_kept(self.map, edited))
        else:  # A large map's sites take too long to find at every move.
            self._outlined = _moved_features(self.map, edited)[:_MOST_OUTLINED]

    def paint(self, painter: QPainter) -> None:
        if (shown := self._shown) is None:
            return
        canvas = self.window.canvas
        for feature in self._outlined:
            if is_line(feature):
                marks.thread(painter, canvas, shown.points_of(feature), faint=True)
            elif type_of(feature).outline:
                paint_highlight(painter, canvas, shown, feature, faint=True)
            else:
                marks.ring(painter, canvas.to_screen(shown.points_of(feature)[0]), _RING_PIXELS, faint=True)

    def finish(self, pointer: Pointer) -> None:
        reshape(self.window, self.label, joins_kept(self.map, self.edited(pointer)))


def _moved_features(before: Map, after: Map) -> list[Feature]:
    """List the features that an edit changed, and the roads that are pinned to a place among them."""
    moved: list[Feature] = []
    for each in FEATURE_TYPES.values():
        old, new = getattr(before, each.list_name), getattr(after, each.list_name)
        if old is not new:
            moved += [now for then, now in zip(old, new, strict=True) if then is not now and then != now]
    pins = {AtPlace(feature.id) for feature in moved if isinstance(feature, Place)}
    return moved + [road for road in after.roads if not pins.isdisjoint(road.points)] if pins else moved


class DragPoint(_Reshaping):
    def __init__(self, window: Window, finder: HitTester, line: LineFeature, handle: Handle) -> None:
        super().__init__(window, finder)
        self.label = "Add a point" if handle.adds else "Move a point"
        self._line, self._handle = line, handle
        own = line.points[handle.number : handle.number + 1]
        self._snap_targets = SnapTargets.for_a(
            type(line), _usual_snap(line) if handle.adds else snap_of(*own, *line.points), Ref.to(line)
        )

    def edited(self, pointer: Pointer) -> Map:
        change = with_point_added if self._handle.adds else with_point_moved
        return change(
            self.map, self._line, self._handle.number, self.finder.anchor(pointer, self._snap_targets)
        )

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self._shown and self._outlined:
            point = self._shown.points_of(self._outlined[0])[self._handle.number]
            marks.handle(painter, self.window.canvas.to_screen(point), active=True)


def _usual_snap(line: LineFeature) -> Snap:
    """An end that was drawn to another line doesn't make a snapped line freehand."""
    return snap_of(*sorted(line.points, key=lambda position: isinstance(position, Point)))


class MoveGesture(_Reshaping):
    def __init__(self, window: Window, finder: HitTester, features: list[Feature], start: Pointer) -> None:
        super().__init__(window, finder)
        self.label = f"Move {describe(features)}"
        self._features, self._start = features, start
        positions = (
            unpinned(self.map, position) for feature in features for position in positions_of(feature)
        )
        self._on_grid = self.map.grid is not None and not all(
            isinstance(position, Point) for position in positions
        )

    @cached_property
    def _is_pinned(self) -> bool:
        pin = AtPlace(self._features[0].id)
        return any(pin in road.points for road in self.map.roads)

    def edited(self, pointer: Pointer) -> Map:
        first = self._features[0]
        if len(self._features) == 1 and isinstance(first, Place):
            # Roads that are pinned to it come along, and would only hold it back.
            snap_targets = SnapTargets(snap_of(first.at), (River,) if self._is_pinned else (Road, River))
            return self.map.with_item(replace(first, at=self.finder.anchor(pointer, snap_targets)))
        if len(self._features) == 1 and isinstance(first, Crossing) and not is_line(first):
            return self.map.with_item(
                replace(first, at=tidy(self.finder.survey.placement_at(pointer.point).point))
            )
        whole_hexes = self._on_grid and not pointer.control
        shift = Shift.between(self.map.layout, self._start.point, pointer.point, whole_hexes=whole_hexes)
        return moved(self.map, [Ref.to(feature) for feature in self._features], shift)


class Paste(Gesture):
    """Carries a clipping under the pointer. It is the only gesture that goes on without the button."""

    hint = "Click to put the copy down, or press Esc."

    def __init__(self, window: Window, finder: HitTester, clipping: Map) -> None:
        super().__init__(window, finder)
        self._clipping = clipping
        self._at: Point | None = None

    def move(self, pointer: Pointer) -> None:
        self.show_at(pointer.point)

    def show_at(self, point: Point) -> None:
        at = self.map.layout.centre(self.map.layout.hex_at(point)) if self.map.grid else point
        if at != self._at:
            self._at = at
            preview_reshaped(self.window, pasted(self.map, self._clipping, at)[0])

    def finish(self, pointer: Pointer) -> None:
        self.move(pointer)
        self.put_down()

    def put_down(self) -> None:
        if self._at is not None:
            edited, refs = pasted(self.map, self._clipping, self._at)
            reshape(self.window, "Paste", edited)
            self.window.document.select(refs)


class Marquee(Gesture):
    hint = "Let go to select what lies wholly in the box."

    def __init__(self, window: Window, finder: HitTester, start: Pointer, *, with_hexes: bool) -> None:
        super().__init__(window, finder)
        self._start, self._end, self._with_hexes = start, start, with_hexes

    def move(self, pointer: Pointer) -> None:
        self._end = pointer

    def finish(self, pointer: Pointer) -> None:
        document, box = self.window.document, Box.around((self._start.point, pointer.point))
        refs = [Ref.to(feature) for feature in self.finder.inside(box)]
        document.select([*picked_refs(document), *refs, *hex_picks(picked_hexes(document))])
        if self._with_hexes and self.map.grid:
            cells = picked_hexes(document) | _hexes_in(self.map.grid, box)
            document.select([*picked_refs(document), *hex_picks(cells)])

    def paint(self, painter: QPainter) -> None:
        to_screen = self.window.canvas.to_screen
        marks.box(painter, to_screen(self._start.point), to_screen(self._end.point))


def hex_picks(cells: frozenset[Hex]) -> list[HexPick]:
    return [HexPick(cells)] if cells else []


def _hexes_in(grid: Grid, box: Box) -> set[Hex]:
    low, high = grid.layout.hex_at(Point(box.left, box.top)), grid.layout.hex_at(Point(box.right, box.bottom))
    columns = range(
        max(low.column - 1, grid.first.column), min(high.column + 2, grid.first.column + grid.width)
    )
    rows = range(max(low.row - 1, grid.first.row), min(high.row + 2, grid.first.row + grid.height))
    if max(0, len(columns) - 2) * max(0, len(rows) - 2) > MOST_PICKED_HEXES:
        raise InputError(
            f"No hexes were selected, as {MOST_PICKED_HEXES:,} is the most at a time.", "Drag a smaller box."
        )
    cells = (Hex(column, row) for column in columns for row in rows)
    return {cell for cell in cells if grid.terrain_at(cell) and box.holds(grid.layout.centre(cell))}
