"""The roads and rivers that a party could follow from where it stands, each as far as the next decision."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely.ops import substring

from fordwright.geometry.bearings import bearing, direction_of
from fordwright.geometry.lines import is_right_of
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, River, Road
from fordwright.model.game import Course, Group
from fordwright.model.map import Map
from fordwright.network.graph.routes import Location
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.travel.keyed import NEARBY

_IN_HEX = 0.6
_ON_IT = 0.05
_LEAST = 0.15
"""A shorter stretch is no way to go."""
_BESIDE_RIVER = 0.15


class Lead(NamedTuple):
    along: Road | Crossing | River
    words: str
    """Such as `north-east along King's Road` or `down River Wend`."""
    line: tuple[Point, ...]
    """On foot. Beside a river, it keeps to the party's bank."""
    by_boat: tuple[Point, ...] = ()
    """On the river itself."""

    @property
    def outlook(self) -> Point:
        """A point a little way along, which gives its bearing."""
        return Point(*shapely.LineString(self.line).interpolate(1).coords[0])

    def turn_from(self, course: Course, group: Group) -> tuple[bool, bool, float]:
        """Return a sort key that puts leads which carry straight on first, and the way back last."""
        here = group.at
        apart = [it for it in course.points if math.dist(it.point, here) > _LEAST]
        ahead = next((it.point for it in apart if it.hours > group.progress), None)
        going = bearing(here, ahead) if ahead else bearing(apart[-1].point if apart else here, here)
        turn = abs((bearing(self.line[0], self.outlook) - going + 180) % 360 - 180)
        same = self.words.partition(" ")[2] == course.heading.partition(" ")[2]
        return turn > 135, not same, turn


def leads_from(map: Map, here: Location) -> list[Lead]:
    """List the roads and then the rivers to follow. A secret road counts only if the party is on it."""
    return [*_ways(map, here.point), *_rivers(map, here)]


def _ways(map: Map, here: Point) -> Iterator[Lead]:
    spot = shapely.Point(here)
    ways: list[Road | Crossing] = [*map.roads, *(each for each in map.crossings if each.points)]
    lines = [(way, shapely.LineString(map.points_of(way))) for way in ways]
    lines = [(way, line) for way, line in lines if not way.secret or line.distance(spot) <= _ON_IT]
    gaps = [line.distance(spot) for _, line in lines]
    reach = min(min(gaps, default=0) + _ON_IT, _IN_HEX if map.grid else NEARBY)
    for (way, whole), gap in zip(lines, gaps, strict=True):
        if gap > reach:
            continue
        others = [line for other, line in lines if other is not way and line.distance(whole) <= _ON_IT]
        ends = [shapely.Point(line.coords[end]) for line in others for end in (0, -1)]
        forks = [
            *(whole.intersection(line) for line in others),
            *(it for it in ends if it.distance(whole) <= _ON_IT),
        ]
        marks = [*_spots(shapely.get_coordinates(forks).tolist()), *_places_by(map, whole, _ON_IT)]
        name = (
            title_of(map, way) if way.name and not way.secret else f"the {getattr(way, 'road_class', 'way')}"
        )
        for line in (whole, whole.reverse()):
            if stretch := _to_next(line, spot, marks):
                lead = Lead(way, "", stretch)
                yield lead._replace(words=f"{direction_of(stretch[0], lead.outlook)} along {name}")


def _rivers(map: Map, here: Location) -> Iterator[Lead]:
    spot, lines, found = shapely.Point(here.point), courses(map), survey(map)
    for river in map.rivers:
        whole = shapely.LineString(lines[river.id])
        if whole.distance(spot) > (_IN_HEX if map.grid else NEARBY):
            continue
        side = 1 if is_right_of(lines[river.id], here.bank or here.point) else -1
        parts = shapely.get_parts(
            shapely.line_merge(whole.offset_curve(side * _BESIDE_RIVER, quad_segs=2), directed=True)
        )
        bank = min(parts, key=spot.distance, default=whole)
        places = _places_by(map, whole, _IN_HEX if map.grid else NEARBY)
        known = (found.placements[each.id] for each in map.crossings if not each.secret)
        overs = [each.point for each in known if river.id in each.rivers]
        overs += [site.point for site in found.unsurveyed if river.id in site.water.rivers]
        for word, water, land in (("down", whole, bank), ("up", whole.reverse(), bank.reverse())):
            on_foot = _to_next(land, spot, [*places, *_spots(overs)], 2 * _BESIDE_RIVER)
            if on_foot:
                by_boat = _to_next(water, spot, places, 2 * _BESIDE_RIVER)
                yield Lead(river, f"{word} {title_of(map, river)}", on_foot, by_boat)


def _spots(points: Sequence[Point]) -> list[shapely.Point]:
    return [shapely.Point(point) for point in points]


def _places_by(map: Map, line: shapely.LineString, reach: float) -> list[shapely.Point]:
    spots = _spots([map.locate(place.at) for place in map.places if not place.secret])
    return [spot for spot in spots if line.distance(spot) <= reach]


def _to_next(
    line: shapely.LineString, start: shapely.Point, marks: Sequence[shapely.Point], least: float = _LEAST
) -> tuple[Point, ...]:
    """The part of a line from beside `start` to beside the next mark, or to its end. Empty at its end."""
    begin = line.project(start)
    if line.is_closed and math.isclose(begin, line.length):
        begin = 0
    end = min((at for mark in marks if (at := line.project(mark)) > begin + least), default=line.length)
    if end - begin <= least:
        return ()
    return tuple(Point(*each) for each in substring(line, begin, end).coords)
