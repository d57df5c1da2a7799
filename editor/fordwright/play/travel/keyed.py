"""What the GM has keyed on the map, and where a march must halt for it."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.core.words import fold
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.feature_types import notes_of
from fordwright.model.features import Crossing, Note, Place
from fordwright.model.game import Course, Group, Waypoint
from fordwright.model.map import Map
from fordwright.model.per_feature import place_points
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.travel.courses import samples_along, waypoints_ahead
from fordwright.play.travel.ground import hex_under, regions_at
from fordwright.play.travel.lost import veered
from fordwright.play.travel.walking import on_course

NEARBY = 0.35
"""On a route map, how near a thing is to count as here, in map units."""

FURTHEST_AT_HAND = 1.2
"""In map units. Nothing further off is in the same hex."""

_ORIGIN = Point(0, 0)
_JUST_AHEAD = 1e-6
_ON_SIDE = 0.05
"""A spot is on a hex's side if this share of the way to the centre takes it inside."""


class Located(NamedTuple):
    thing: Place | Crossing | Note
    point: Point

    @property
    def notes(self) -> str:
        return notes_of(self.thing)

    @property
    def is_keyed(self) -> bool:
        return bool(self.notes.strip()) or (isinstance(self.thing, Place) and self.thing.secret)


class KeyedStop(NamedTuple):
    hours: float
    """The progress along the course."""
    what: str


def located(map: Map, centre: Point = _ORIGIN, reach: float = math.inf) -> Iterator[Located]:
    """Yield each place, crossing and note with its position: all of them, or those in reach of a centre."""
    places, placements = place_points(map), survey(map).placements
    points = itertools.chain(
        (places[place.id] for place in map.places),
        (placements[crossing.id].point for crossing in map.crossings),
        (map.locate(note.at) for note in map.notes),
    )
    things: tuple[Place | Crossing | Note, ...] = (*map.places, *map.crossings, *map.notes)
    for thing, point in zip(things, points, strict=True):
        if math.dist(centre, point) <= reach:
            yield Located(thing, point)


def is_here(map: Map, here: Point, point: Point) -> bool:
    """Whether a point is in the same hex or, like one on a hex's side or on a route map, close by."""
    gap = math.dist(here, point)
    return gap <= NEARBY or (
        map.grid is not None and gap < FURTHEST_AT_HAND and hex_under(map, here) == hex_under(map, point)
    )


def is_at_hand(map: Map, here: Point, point: Point) -> bool:
    """Like `is_here`, but a spot on a hex's side is in the hexes on both sides of it."""
    if is_here(map, here, point):
        return True
    if map.grid is None or math.dist(here, point) >= FURTHEST_AT_HAND:
        return False
    cell = hex_under(map, point)
    return hex_under(map, mix(here, map.layout.centre(cell), _ON_SIDE)) == cell


def next_keyed_stop(map: Map, course: Course, group: Group, last: int, goal: float) -> KeyedStop | None:
    """Where the group first comes nearest to something keyed, or enters a region with notes.

    It looks as far as progress `goal` and waypoint `last`. What is at either end of the course,
    or is one of its crossings, needs no halt of its own.
    """
    ahead = waypoints_ahead(course, on_course(course, group), last)
    if group.veer:
        ahead = tuple(Waypoint(*veered(group, ahead[0].point, it.point), it.hours) for it in ahead)
    ends = (group.at,) if group.veer else (course.points[0].point, course.points[-1].point)
    crossed = {halt.id for halt in course.halts}
    keyed = [
        each
        for each in located(map)
        if each.is_keyed and not (isinstance(each.thing, Crossing) and each.thing.id in crossed)
        if not any(is_at_hand(map, end, each.point) for end in ends)
    ]
    regions = {fold(region.id): region.title for region in map.regions if region.notes.strip()}
    if not keyed and not regions:
        return None
    spots, gone_at_goal = [ahead[0]], 0.0
    for spot, gone in samples_along(ahead):
        gone_at_goal = gone if spot.hours <= goal else gone_at_goal
        if gone > gone_at_goal + 1:  # Far enough to tell whether they are still getting nearer.
            break
        spots.append(spot)
    stops = [
        KeyedStop(round(hours, 9), "a note" if isinstance(thing, Note) else title_of(map, thing))
        for thing, point in keyed
        if math.dist(point, spots[0].point) <= gone_at_goal + 1.2
        for hours in _nearest_approaches(map, spots, point)
    ]
    inside = (set(regions_at(map, spot.point)) & regions.keys() for spot in spots if regions)
    # A little way in, so that they are not on the border itself.
    for spot, (before, after) in zip(spots[3:], itertools.pairwise(inside), strict=False):
        stops += [KeyedStop(round(spot.hours, 9), regions[entered]) for entered in after - before]
    return min((stop for stop in stops if group.progress + _JUST_AHEAD < stop.hours <= goal), default=None)


def _nearest_approaches(map: Map, spots: list[Waypoint], point: Point) -> Iterator[float]:
    for here, run in itertools.groupby(spots, lambda spot: is_at_hand(map, spot.point, point)):
        if here:
            yield min(run, key=lambda spot: math.dist(spot.point, point)).hours
