"""What a party is standing on, and where a course enters each hex."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING, get_args

from fordwright.core.cache import LruCache
from fordwright.core.words import fold
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.features import Place, RoadClass
from fordwright.model.game import Course
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.terrain import WATER, CustomTerrain
from fordwright.play.travel.courses import is_afloat, location_at, samples_along
from fordwright.rules.events import Ground
from fordwright.rules.rulebook import Rulebook

if TYPE_CHECKING:
    from fordwright.geometry.nearest import Segments

_ON_WAY = 0.02
_AT_FEATURE = 0.05
_LOOK_AHEAD = 0.1
"""A party in a town on a road may be about to leave the road, so its way is read a little further on."""
_NUDGE = Point(3e-4, 1e-4)
"""Puts a spot on a hex's side in the same hex every time."""
_BEST_FIRST: tuple[RoadClass, ...] = get_args(RoadClass)

_way_indexes: LruCache["Segments"] = LruCache(2)
_entries: LruCache[tuple[float, ...]] = LruCache(4)


def regions_at(map: Map, point: Point) -> tuple[str, ...]:
    """The ids of the regions that hold a point, smallest first."""
    nudged = Point(point.x + _NUDGE.x, point.y + _NUDGE.y)
    return tuple(fold(region.id) for region in map.regions_at(nudged))


def hex_under(map: Map, point: Point) -> Hex:
    return map.layout.hex_at(Point(point.x + _NUDGE.x, point.y + _NUDGE.y))


def hex_number_under(map: Map, point: Point) -> str:
    """The number of a party's hex, the same everywhere even if it is on a side. Empty with no grid."""
    return map.style.hex_number(hex_under(map, point)) if map.grid else ""


def way_at(map: Map, point: Point, reach: float = _ON_WAY) -> str:
    """The class of the best way at a point, or `none`. A crossing with two ends counts as a road."""
    from fordwright.geometry.nearest import Segments  # Kept out of start-up.

    spans = [crossing for crossing in map.crossings if crossing.points]
    if not map.roads and not spans:
        return "none"
    index = _way_indexes.get(
        (map.roads, tuple(crossing.points for crossing in spans), map.places, map.layout),
        lambda: Segments.of_lines(
            [*(map.points_of(it) for it in map.roads), *(map.points_of(it) for it in spans)]
        ),
    )
    owners = (hit.owner for hit in index.within(point, reach))
    classes = {map.roads[owner].road_class if owner < len(map.roads) else "road" for owner in owners}
    return next((name for name in _BEST_FIRST if name in classes), "none")


def place_near(map: Map, point: Point, reach: float = _AT_FEATURE) -> Place | None:
    """Find the place at a point, preferring one that is named, and then one that is not secret."""
    near = (place for place in map.places if math.dist(map.locate(place.at), point) <= reach)
    return min(near, key=lambda place: (place.name == "", place.secret), default=None)


def ground_at(map: Map, rules: Rulebook, point: Point, way: str | None = None) -> Ground:
    terrain = (map.grid.terrain_at(hex_under(map, point)) if map.grid else None) or "plains"
    place = place_near(map, point)
    crossings = (
        crossing
        for crossing in map.crossings
        if any(math.dist(spot, point) <= _AT_FEATURE for spot in map.points_of(crossing))
    )
    crossing = next(crossings, None)
    return Ground(
        terrain=map.standard_terrain(terrain),
        custom_terrain=terrain if map.find(CustomTerrain, terrain) else "",
        way=way or way_at(map, point),
        regions=regions_at(map, point),
        place=fold(place.id) if place else "",
        crossing=(crossing.id, *rules.lineage(crossing.kind)) if crossing else (),
    )


def afloat_on(ground: Ground) -> Ground:
    """Return the same ground as seen from a boat, whose way is the river unless it is on open water."""
    return replace(ground, way="none" if ground.terrain == WATER else "river", afloat=True)


def ground_on(map: Map, rules: Rulebook, course: Course, progress: float) -> Ground:
    """The ground at some progress along a course, with the way that the course follows from there."""
    here = location_at(course, progress, len(course.points) - 1).point
    if is_afloat(course, progress):
        return afloat_on(ground_at(map, rules, here))
    ahead = next((stop.point for stop in course.points if stop.hours > progress and stop.point != here), None)
    spot = mix(here, ahead, min(_LOOK_AHEAD / math.dist(here, ahead), 0.5)) if ahead else here
    return ground_at(map, rules, here, way_at(map, spot))


def hex_entries(map: Map, course: Course) -> tuple[float, ...]:
    """The progress at which a course is first in each new hex or region."""

    def entries() -> tuple[float, ...]:
        found, last = [], area_at(map, course.points[0].point)
        for spot, _ in samples_along(course.points):
            if (area := area_at(map, spot.point)) != last:
                found.append(round(spot.hours, 9))
                last = area
        return tuple(found)

    return _entries.get((course.points, map.layout, map.grid is None, map.regions), entries)


def area_at(map: Map, point: Point) -> tuple[Hex | None, tuple[str, ...]]:
    """The hex and the regions that hold a point."""
    return hex_under(map, point) if map.grid else None, regions_at(map, point)


def mph_on(map: Map, rules: Rulebook, party: Party, ground: Ground) -> float:
    """A party's speed on some ground, as the planner has it. 0 is impassable."""
    custom = map.find(CustomTerrain, ground.custom_terrain)
    if ground.way in _BEST_FIRST:
        factor = rules.way_factor(ground.way)
    else:
        factor = custom.speed if custom and custom.speed is not None else rules.terrain_factor(ground.terrain)
    return min(rules.pace(party) * factor, rules.speed_limit(party, ground.terrain, ground.way))
