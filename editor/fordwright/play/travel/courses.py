"""A planned route in the form that a game keeps, and places along it."""

import bisect
import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.game import Course, Group, Halt, Waypoint
from fordwright.model.map import Map
from fordwright.network.graph import routes
from fordwright.network.graph.routes import Location, Route

_DIGITS = 6
_SAMPLE = 0.05
_LEAST_HEX_MOVE = 0.4
"""A way along hex sides is in two hexes at once. A move must still get somewhere."""


def course_along(route: Route) -> Course:
    halts = tuple(
        Halt(
            id=passage.id,
            at=_rounded(passage.placement.point),
            near=passage.start,
            far=passage.end,
            rivers=tuple(water.rivers[0] for water in passage.placement.waters if water.rivers),
            by_boat=("down" if passage.downstream else "up") if passage.by_boat else None,
            portage=passage.by_boat == "carried",
        )
        for passage in route.passages
    )
    points = tuple(Waypoint(*_rounded(stop.point), round(stop.hours, 9)) for stop in route.waypoints)
    banks = {index: _rounded(stop.bank) for index, stop in enumerate(route.waypoints) if stop.bank}
    by_water = tuple((run[0], run[-1]) for run in route.by_water)
    return Course(number=0, halts=halts, points=points, banks=FrozenMap(banks), by_water=by_water)


def course_back(course: Course, group: Group) -> Course:
    """Make a course on foot from where the group stands back to its start, over the same crossings."""
    last = _last_waypoint_behind(course, group)
    behind = course.points[last::-1]
    points = (
        Waypoint(*group.at, 0),
        *(Waypoint(x, y, round(max(group.progress - hours, 0), 9)) for x, y, hours in behind),
    )
    banks = {last + 1 - index: bank for index, bank in course.banks.items() if index <= last}
    halts = tuple(
        replace(halt, near=last + 1 - halt.far, far=last + 1 - halt.near)
        for halt in reversed(course.halts[: group.halts_passed])
    )
    own_bank = {0: group.bank} if group.bank else {}
    return replace(
        course,
        destination="",
        heading="",
        stops_at=None,
        halts=halts,
        points=points,
        banks=FrozenMap(own_bank | banks),
        by_water=(),
    )


def is_afloat(course: Course, progress: float) -> bool:
    """Whether a group is in its boat, which it is from the end of launching to the end of landing."""
    points = course.points
    return any(
        first < len(points)
        and points[first].hours <= progress
        and not (last + 1 < len(points) and points[last + 1].hours <= progress)
        for first, last in course.by_water
    )


def location_of(group: Group) -> Location:
    return Location(group.at, group.bank, group.afloat)


def next_halt(course: Course, group: Group) -> Halt | None:
    return course.halts[group.halts_passed] if group.halts_passed < len(course.halts) else None


def stretch_end(course: Course, group: Group) -> int:
    """The waypoint at which the group must next stop: a crossing, or the destination."""
    halt = next_halt(course, group)
    return min(halt.near if halt else len(course.points), len(course.points) - 1)


def must_stop(course: Course, group: Group) -> bool:
    end = course.points[stretch_end(course, group)]
    return group.progress >= end.hours and group.at == end.point


def waypoint_location(course: Course, index: int) -> Location:
    index = min(index, len(course.points) - 1)
    afloat = any(first <= index <= last for first, last in course.by_water)
    return Location(course.points[index].point, course.banks.get(index), afloat)


def location_at(course: Course, hours: float, last: int) -> Location:
    """Where a group is after so long, if it goes no further than waypoint `last`."""
    index = bisect.bisect_right(course.points, hours, hi=last + 1, key=lambda point: point.hours)
    if index > last or index == 0:
        return waypoint_location(course, max(index - 1, 0))
    before, after = (
        routes.RoutePoint(course.points[at].point, 0, course.points[at].hours, course.banks.get(at))
        for at in (index - 1, index)
    )
    spot = routes.between(before, after, (hours - before.hours) / (after.hours - before.hours))
    return Location(_rounded(spot.point), spot.bank and _rounded(spot.bank))


def waypoints_ahead(course: Course, group: Group, last: int) -> tuple[Waypoint, ...]:
    """Return the waypoints from the group's own position to waypoint `last`."""
    first = _last_waypoint_behind(course, group) + 1
    return Waypoint(*group.at, group.progress), *course.points[first : last + 1]


def hours_to_next_hex(map: Map, course: Course, group: Group) -> float:
    """The progress at which the group is nearest the next hex's centre, or on a route map one unit on."""
    ahead = waypoints_ahead(course, group, stretch_end(course, group))
    samples = samples_along(ahead)
    if not map.grid:
        return next((spot.hours for spot, gone in samples if gone >= 1 - _SAMPLE / 2), ahead[-1].hours)
    layout, here = map.layout, map.layout.hex_at(group.at)
    far_enough = (spot for spot, gone in samples if gone >= _LEAST_HEX_MOVE)
    for cell, spots in itertools.groupby(far_enough, lambda spot: layout.hex_at(spot.point)):
        if cell != here:
            return min(spots, key=lambda spot: math.dist(spot.point, layout.centre(cell))).hours
    return ahead[-1].hours


def samples_along(line: tuple[Waypoint, ...]) -> Iterator[tuple[Waypoint, float]]:
    """Yield closely spaced spots on a line, each with the distance to it."""
    gone = 0.0
    for start, end in itertools.pairwise(line):
        length = math.dist(start.point, end.point)
        count = max(1, round(length / _SAMPLE))
        for index in range(1, count):
            share = index / count
            yield (
                Waypoint(*(a + (b - a) * share for a, b in zip(start, end, strict=True))),
                gone + length * share,
            )
        gone += length
        yield end, gone


def _last_waypoint_behind(course: Course, group: Group) -> int:
    """A crossing may take no time, so the hours alone don't say which side of it the group is on."""
    last = stretch_end(course, group)
    index = bisect.bisect_right(course.points, group.progress, hi=last + 1, key=lambda point: point.hours) - 1
    if index == last and not must_stop(course, group):
        index -= 1
    return max(index, 0)


def _rounded(point: Point) -> Point:
    return Point(round(point.x, _DIGITS) + 0.0, round(point.y, _DIGITS) + 0.0)
