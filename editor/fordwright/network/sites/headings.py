"""Which way a crossing runs, and which way the river flows under it."""

import itertools
import math
from collections.abc import Sequence

from fordwright.geometry.lines import foot_on, heading, mix
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, River
from fordwright.model.map import Map
from fordwright.network.sites.records import Placement

_NEAR = 0.02
"""In map units: how far along a river its direction is judged."""
_SQUARE_ENOUGH = 7
"""A way within so many degrees of a side of the sheet is drawn along the grid."""


def way_heading(map: Map, crossing: Crossing, placement: Placement) -> float:
    """Return the direction from a crossing's start to its far end, in degrees clockwise from east."""
    across = placement.across
    if not crossing.points and (flow := flow_at(map, placement)):
        backwards = across.x * flow.y - across.y * flow.x < 0
    else:
        backwards = not crossing.points and (round(across.x, 3), across.y) < (0, 0)
    degrees = round(math.degrees(math.atan2(across.y, across.x)) + 180 * backwards)
    square = 90 * round(degrees / 90)
    return (square if abs(degrees - square) <= _SQUARE_ENOUGH else degrees) % 360


def flow_at(map: Map, placement: Placement) -> Point | None:
    river = map.find(River, placement.rivers[0]) if placement.rivers else None
    return heading(*offsets_along(map.points_of(river), placement.point, _NEAR)) if river else None


def offsets_along(line: Sequence[Point], spot: Point, distance: float) -> list[Point]:
    """Return the vectors from a line's point nearest the spot to those `distance` back and on along it."""
    foot = foot_on(line, spot)
    found = []
    for rest in (line[foot.segment :: -1], line[foot.segment + 1 :]):
        left, end = distance, foot.point
        for start, corner in itertools.pairwise((foot.point, *rest)):
            if (step := math.dist(start, corner)) > 1e-9:
                end = mix(start, corner, left / step)  # Past the last point, it goes straight on.
                if (left := left - step) <= 0:
                    break
        found.append(Point(end.x - foot.point.x, end.y - foot.point.y))
    return found
