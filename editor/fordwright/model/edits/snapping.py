"""Turning where the pointer is into a position that can be saved."""

import math
from enum import StrEnum

from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtHex, Position

_DECIMALS = 3
"""Well inside the distance at which a point counts as on a line, and short enough to read in the file."""


class Snap(StrEnum):
    CENTRES = "centres"
    CORNERS = "corners"
    FREEHAND = "freehand"


def tidy(point: Point) -> Point:
    return Point(
        round(point.x, _DECIMALS) + 0.0, round(point.y, _DECIMALS) + 0.0
    )  # Adding 0.0 turns -0.0 to 0.0.


def nearest_corner(layout: Layout, point: Point) -> AtCorner:
    cell = layout.hex_at(point)
    distances = [math.dist(point, corner) for corner in layout.corners(cell)]
    return AtCorner(cell, layout.corner_names[distances.index(min(distances))])


def snapped(map_: Map, point: Point, snap: Snap) -> Position:
    """Turn a point into a position by the snap mode. On a map with no grid nothing is snapped."""
    if map_.grid is None or snap is Snap.FREEHAND:
        return tidy(point)
    return AtHex(map_.layout.hex_at(point)) if snap is Snap.CENTRES else nearest_corner(map_.layout, point)


def snap_of(*positions: Position) -> Snap:
    """Return the snap mode of the first of these positions that isn't pinned to a place."""
    for position in positions:
        if isinstance(position, AtCorner):
            return Snap.CORNERS
        if isinstance(position, AtHex):
            return Snap.CENTRES
        if isinstance(position, Point):
            return Snap.FREEHAND
    return Snap.CENTRES


def swept(start: Point, end: Point, spacing: float = 0.1) -> list[Point]:
    """List points from just after `start` to `end`, so that a quick stroke skips nothing."""
    steps = max(1, math.ceil(math.dist(start, end) / spacing))
    dx, dy = (end.x - start.x) / steps, (end.y - start.y) / steps
    return [Point(start.x + dx * step, start.y + dy * step) for step in range(1, steps + 1)]
