"""A ferry's line over open water, pulled straight so that it does not zigzag from hex to hex."""

import itertools
import math
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from fordwright.geometry.arrays import as_array, as_points
from fordwright.geometry.curves import lengths_of
from fordwright.geometry.points import ON_LINE, Point
from fordwright.render.map.road_offset import Line

SLACK, SLACK_INSHORE = 0.4, 0.17
"""How far a point may move from the middle of its hex: in open water, and beside land."""
LANDING_REACH = 0.95
"""The furthest from a ferry's end that the shore can be, for the land between to be drawn as a way."""

_PULLS_A_POINT = 12
_MOST_PULLS = 300

Corner: TypeAlias = tuple[Point, Point, Point]
"""A point of a line, between its neighbours."""


@lru_cache(maxsize=256)
def pulled_taut(line: Line, slacks: tuple[float, ...]) -> Line:
    """Straighten a line. Each point moves no further than its slack, and the ends stay where they are."""
    given = as_array(line)
    points, slack = given.copy(), np.array(slacks[1:-1])
    for _ in range(min(_PULLS_A_POINT * int(np.count_nonzero(slack)), _MOST_PULLS)):
        shifts = (points[:-2] + points[1:-1] + points[2:]) / 3 - given[1:-1]
        points[1:-1] = given[1:-1] + shifts * np.minimum(1, slack / lengths_of(shifts).clip(1e-9))[:, None]
    return tuple(as_points(points))


def moved_corners(line: Line, drawn: Line) -> dict[Corner, Point]:
    """Where each corner is drawn, whichever way it is passed."""
    corners = zip(line, line[1:], line[2:], drawn[1:], strict=False)
    return {
        corner: moved
        for before, point, after, moved in corners
        if moved != point
        for corner in ((before, point, after), (after, point, before))
    }


def along_ferries(route: Line, moved: dict[Corner, Point]) -> Line:
    if not moved:
        return route
    points = _without_shores(tuple(point for point, _ in itertools.groupby(route)), moved)
    if len(points) < 3:
        return route
    corners = zip(points, points[1:], points[2:], strict=False)
    return (points[0], *(moved.get(corner, corner[1]) for corner in corners), points[-1])


def _without_shores(route: Line, moved: dict[Corner, Point]) -> Line:
    """Drop the points that a route has between two of a ferry's own, as where it leaves the land."""
    sides = {frozenset(corner[:2]) for corner in moved}
    ends = set().union(*sides)
    extra: set[int] = set()
    for first, last in itertools.pairwise(index for index, point in enumerate(route) if point in ends):
        if frozenset((route[first], route[last])) in sides:
            length = sum(itertools.starmap(math.dist, itertools.pairwise(route[first : last + 1])))
            if length - math.dist(route[first], route[last]) < ON_LINE:
                extra.update(range(first + 1, last))
    return tuple(point for index, point in enumerate(route) if index not in extra) if extra else route
