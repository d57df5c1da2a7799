"""What a crossing is like today, for a party on one of its banks."""

import math

from fordwright.geometry.lines import foot_on, is_right_of
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.features import Crossing, Season
from fordwright.model.map import Map
from fordwright.network.graph.routes import Location
from fordwright.network.sites.records import Placement
from fordwright.network.sites.river_mouths import courses
from fordwright.rules.crossing import Conditions, hinge


def rivers_in_flood(map: Map) -> frozenset[str]:
    """Return the ids of the rivers that are in flood. Only those of water can be (T4)."""
    return frozenset(river.id for river in map.rivers if river.flood_days and river.kind == "water")


def conditions_at(
    map: Map, season: Season, crossing: Crossing | None, placement: Placement, near: Location | None = None
) -> Conditions:
    flooded = not rivers_in_flood(map).isdisjoint(placement.rivers)
    position = hinge(crossing) if crossing else None
    if position is None or near is None:
        return Conditions(season, flooded)
    return Conditions(season, flooded, _same_side(map, placement, map.locate(position), near))


def _same_side(map: Map, placement: Placement, mark: Point, near: Location) -> bool:
    here = near.bank or near.point
    if len(placement.waters) == 1 and placement.rivers:
        course = courses(map)[placement.rivers[0]]
        if foot_on(course, mark).gap > ON_LINE and not placement.line:
            return is_right_of(course, mark) == is_right_of(course, here)
    if line := placement.line:
        return len({math.dist(point, line[0]) < math.dist(point, line[-1]) for point in (mark, here)}) == 1
    (x, y), across = placement.point, placement.across
    return len({(point.x - x) * across.x + (point.y - y) * across.y > 0 for point in (mark, here)}) == 1
