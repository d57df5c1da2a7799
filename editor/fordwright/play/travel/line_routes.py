"""A route that keeps to a given line on foot, and halts at each river on it instead of going round."""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

import shapely

from fordwright.core.errors import InputError
from fordwright.geometry.lines import heading, mix
from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.routes import Location, Route, RouteCrossing, RoutePoint, Stretch
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.survey import survey
from fordwright.play.travel.ground import ground_at, hex_under, mph_on
from fordwright.rules.crossing import Conditions
from fordwright.rules.rulebook import Rulebook

_STRIDE = 0.2501
"""The ground is looked at this often, which parts a step between two hexes at their border."""
_ASHORE = 0.01


class LineWalker:
    def __init__(self, map: Map, season: Season, rules: Rulebook, party: Party) -> None:
        self._map, self._season, self._rules, self._party = map, season, rules, party

    def route(
        self, start: Location, line: Sequence[Point], way: str = "none", *, blind: bool = False
    ) -> Route:
        """Make a route from `start` through the points, as far as the ground allows.

        A `blind` route, for the lost, knows of no river and of no ground that can't be entered.
        """
        waypoints = [RoutePoint(start.point, 0, 0, start.bank)]
        passages: list[RouteCrossing] = []
        for point, over_water in self._strides(start, line, blind=blind):
            last = waypoints[-1]
            if units := math.dist(last.point, point):
                mph = self._mph(mix(last.point, point, 0.5), way) or blind * self._rules.pace(self._party)
                if not mph:
                    break
                distance = units * self._map.scale.amount
                hours = self._map.scale.to_miles(distance) / mph
                waypoints.append(RoutePoint(point, last.distance + distance, last.hours + hours))
            if over_water:
                near = waypoints[-1].bank or _along(point, over_water, -_ASHORE)
                waypoints[-1] = waypoints[-1]._replace(bank=near)
                waypoints.append(waypoints[-1]._replace(bank=_along(point, over_water, _ASHORE)))
                passages.append(self._halt(point, len(waypoints) - 2))
        if len(waypoints) == 1:
            raise InputError("They can go no further that way.", "Choose another direction.")
        last_index = len(waypoints) - 1
        return Route(
            tuple(waypoints), tuple(passages), (0, last_index), (Stretch(self._map.id, 0, last_index),)
        )

    def _mph(self, point: Point, way: str) -> float:
        map = self._map
        if way == "none" and not (map.grid and map.grid.terrain_at(hex_under(map, point))):
            return 0
        return mph_on(map, self._rules, self._party, ground_at(map, self._rules, point, way))

    def _halt(self, point: Point, near: int) -> RouteCrossing:
        placement = survey(self._map).placement_at(point)
        today = Conditions(self._season)
        return RouteCrossing("", "", None, placement, today, Fraction(0), 0, 0, start=near, end=near + 1)

    def _strides(
        self, start: Location, line: Sequence[Point], *, blind: bool
    ) -> Iterator[tuple[Point, Point | None]]:
        """Close-set points on the line. One on a river comes with the heading over the water."""
        lines = courses(self._map)
        barriers = (river for river in self._map.rivers if river.size != "stream" and not blind)
        rivers = shapely.MultiLineString([lines[river.id] for river in barriers])
        last_met = None if start.bank else start.point
        for index, (tail, head) in enumerate(itertools.pairwise((start.point, *line))):
            ashore = start.bank if index == 0 and start.bank else tail
            if math.dist(ashore, head) < _ASHORE:
                continue
            met = shapely.get_coordinates(shapely.LineString([ashore, head]).intersection(rivers)).tolist()
            across = heading(ashore, head)
            for point in sorted((Point(*each) for each in met), key=lambda each: math.dist(each, ashore)):
                point = tail if math.dist(point, tail) < 5 * _ASHORE else point
                seen = last_met is not None and math.dist(point, last_met) < _ASHORE
                if not seen and math.dist(point, line[-1]) > _ASHORE:
                    yield from ((each, None) for each in _between(tail, point))
                    yield point, across
                    tail = last_met = point
            if head == line[-1] and rivers.distance(shapely.Point(head)) < _ASHORE:
                head = _along(head, across, -3 * _ASHORE)  # It ends on a river, so keep to this bank.
            yield from ((each, None) for each in (*_between(tail, head), head))


def _between(start: Point, end: Point) -> list[Point]:
    count = math.ceil(math.dist(start, end) / _STRIDE)
    return [mix(start, end, index / count) for index in range(1, count)]


def _along(point: Point, way: Point, distance: float) -> Point:
    return Point(point.x + way.x * distance, point.y + way.y * distance)
