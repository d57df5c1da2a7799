"""Keeping confluences and junctions when a line moves. A gap at one would be a way round the water."""

import math
from dataclasses import replace

import shapely

from fordwright.geometry.lines import foot_on, mix
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.edits.snapping import tidy
from fordwright.model.features import River, Road
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace, Position

_MOST_ROUNDS = 4
"""A tributary that follows may have one of its own, and lines can be joined in a ring."""


def joins_kept(before: Map, after: Map) -> Map:
    """Move the ends of rivers and roads so that they still join the lines that have moved.

    Both maps must have the same lines.

    Lines that meet end to end are left to part, or they could never be parted.
    """
    for _ in range(_MOST_ROUNDS):
        followed = after
        for old, new in _reshaped(before, after):
            followed = _ends_brought_along(before, followed, old, new)
        if followed is after:
            break
        after = followed
    return after


def _pairs(before: Map, after: Map) -> list[tuple[River | Road, River | Road]]:
    return [*zip(before.rivers, after.rivers, strict=True), *zip(before.roads, after.roads, strict=True)]


def _reshaped(before: Map, after: Map) -> list[tuple[River | Road, River | Road]]:
    was_at = {place.id: place.at for place in before.places}
    moved = {AtPlace(place.id) for place in after.places if was_at.get(place.id) != place.at}
    return [
        (old, new)
        for old, new in _pairs(before, after)
        if old.points != new.points or (moved and not moved.isdisjoint(new.points))
    ]


def _ends_brought_along(before: Map, after: Map, old: River | Road, new: River | Road) -> Map:
    then, now = before.points_of(old), after.points_of(new)
    old_course, near = shapely.LineString(then), Box.around(then).grown(ON_LINE)
    for was, other in _pairs(before, after):
        ends = [other.points[0], other.points[-1]]
        for end in (0, -1) if type(other) is type(new) and other.id != new.id else ():
            if ends[end] == was.points[end] and not isinstance(ends[end], AtPlace):
                tip = after.locate(ends[end])
                if near.holds(tip) and old_course.distance(shapely.Point(tip)) <= ON_LINE:
                    ends[end] = _heir(tip, then, now, new) or ends[end]
        if ends != [other.points[0], other.points[-1]]:
            after = after.with_item(replace(other, points=(ends[0], *other.points[1:-1], ends[1])))
    return after


def _heir(tip: Point, then: tuple[Point, ...], now: tuple[Point, ...], line: River | Road) -> Position | None:
    """Where a spot of the line has gone. None if whatever ends there should stay."""
    nearest = foot_on(now, tip)
    if nearest.gap <= ON_LINE or min(math.dist(tip, then[0]), math.dist(tip, then[-1])) <= ON_LINE:
        return None
    foot = foot_on(then, tip) if len(now) == len(then) else nearest
    spot = mix(now[foot.segment], now[foot.segment + 1], foot.share)
    corner = foot.segment + round(foot.share)
    return line.points[corner] if math.dist(spot, now[corner]) <= ON_LINE else tidy(spot)
