"""The handles of a selected line: one on each point, and a plus wherever a point can be added."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fordwright.geometry.points import Point
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.canvas.tool import Pointer

_MOST_SHOWN = 500
_ROOM_FOR_A_PLUS = 44
_BEYOND_THE_END = 22


class Handle(NamedTuple):
    number: int
    point: Point
    adds: bool
    """A new point would go before the one with its number."""


def handles_of(points: Sequence[Point], canvas: Canvas) -> list[Handle]:
    """List a line's handles that are in view, or none if they would be too close to tell apart."""
    view, scale = canvas.visible_box(), canvas.viewport.pixels_per_unit
    own = [Handle(index, point, False) for index, point in enumerate(points) if view.holds(point)]
    if len(own) > _MOST_SHOWN:
        return []
    return own + [handle for handle in _pluses(points, scale) if view.holds(handle.point)]


def _pluses(points: Sequence[Point], scale: float) -> Iterator[Handle]:
    for index, (start, end) in enumerate(itertools.pairwise(points), 1):
        if math.dist(start, end) * scale >= _ROOM_FOR_A_PLUS:
            yield Handle(index, Point((start.x + end.x) / 2, (start.y + end.y) / 2), True)
    for index, end, inner in ((0, points[0], points[1]), (len(points), points[-1], points[-2])):
        stretch = _BEYOND_THE_END / scale / (math.dist(end, inner) or 1)
        yield Handle(
            index, Point(end.x + (end.x - inner.x) * stretch, end.y + (end.y - inner.y) * stretch), True
        )


def handle_at(handles: Sequence[Handle], pointer: Pointer) -> Handle | None:
    nearest = min(handles, key=lambda handle: math.dist(handle.point, pointer.point), default=None)
    return nearest if nearest and math.dist(nearest.point, pointer.point) <= pointer.reach else None
