"""The points of a line that is drawn in one stroke."""

import math

from fordwright.geometry.lattice import RADIUS
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.edits.lines import simplified
from fordwright.model.edits.snapping import Snap, nearest_corner, snapped, swept, tidy
from fordwright.model.map import Map
from fordwright.model.positions import Position


class Stroke:
    """A line being drawn from hex to hex, along hex sides or freely.

    Going back over a snapped stroke rubs it out.
    """

    def __init__(self, map_: Map, snap: Snap, start: Point) -> None:
        self._map = map_
        self._snap = snap if map_.grid else Snap.FREEHAND
        self._trail = [start]
        self._snapped = [snapped(map_, start, self._snap)]

    def extend(self, point: Point) -> None:
        if self._snap is not Snap.FREEHAND:
            for spot in swept(self._trail[-1], point):
                self._reach(snapped(self._map, spot, self._snap))
        self._trail.append(point)

    def points(self, tolerance: float) -> list[Position]:
        if self._snap is Snap.FREEHAND:
            return [tidy(point) for point in simplified(self._trail, tolerance)]
        return list(self._snapped)

    def _reach(self, position: Position) -> None:
        target = self._map.locate(position)
        while self._snap is Snap.CORNERS and self._distance(-1, target) > RADIUS + ON_LINE:
            self._step_to(self._corner_toward(target))
        self._step_to(position)

    def _step_to(self, position: Position) -> None:
        target = self._map.locate(position)
        # Between centres, a hex that the pointer only clipped would make a needless sharp turn.
        shortcut = 1 + ON_LINE if self._snap is Snap.CENTRES else ON_LINE
        if self._distance(-1, target) > ON_LINE:
            while len(self._snapped) > 1 and self._distance(-2, target) <= shortcut:
                self._snapped.pop()
        if self._distance(-1, target) > ON_LINE:
            self._snapped.append(position)

    def _corner_toward(self, target: Point) -> Position:
        layout, here = self._map.layout, self._map.locate(self._snapped[-1])
        cell = layout.hex_at(here)
        corners = (corner for near in layout.within(cell, 1) for corner in layout.corners(near))
        next_door = (corner for corner in corners if abs(math.dist(corner, here) - RADIUS) < ON_LINE)
        return nearest_corner(layout, min(next_door, key=lambda corner: math.dist(corner, target)))

    def _distance(self, index: int, target: Point) -> float:
        return math.dist(self._map.locate(self._snapped[index]), target)
