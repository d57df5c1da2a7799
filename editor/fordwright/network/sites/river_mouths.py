"""Rivers with their ends sealed, so that nobody walks round a mouth (bank rule 7)."""

import itertools
import math
from collections import defaultdict
from collections.abc import Mapping
from functools import partial

import numpy as np
import shapely

from fordwright.core.cache import LruCache, Memo
from fordwright.geometry.arrays import as_array
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on, heading, mix
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.features import River
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.per_feature import PerFeature, located
from fordwright.model.terrain import UNKNOWN, WATER
from fordwright.network.sites.shores import shores_of

_NEAR = ON_LINE + 1e-9
_OVERSHOOT = 0.05
"""How far a seal goes past the shore or the edge."""

_PORT_TURNS = (0, 30, -30, 60, -60)

_recent: LruCache[Mapping[str, tuple[Point, ...]]] = LruCache(4)
_seals: Memo[Point | None] = Memo(20_000)


class _Drawn:
    """A river where it lies. It is one object for as long as the river stays the same."""

    def __init__(self, map: Map, river: River) -> None:
        self.river, self.points = river, located.one(map, river)
        self.box = Box.around(self.points).grown(_NEAR)

    def inward(self, end: int) -> Point:
        """The heading from the source (0) or the mouth (-1) into the river."""
        tip, points = self.points[end], self.points if end == 0 else reversed(self.points)
        return heading(tip, next((point for point in points if math.dist(point, tip) > _NEAR), tip))


_drawn = PerFeature(_Drawn)


def courses(map: Map) -> Mapping[str, tuple[Point, ...]]:
    """Return each river's points, with an extra one at any end that is extended to the water or the edge."""
    sources = (map.rivers, map.places, map.layout, shores_of(map) or map.roads, _players_fog(map))
    return _recent.get(sources, lambda: _courses(map))


def _players_fog(map: Map) -> Fog | None:
    return map.fog if map.fog and map.fog.for_players else None


def _courses(map: Map) -> dict[str, tuple[Point, ...]]:
    drawn, shores = _drawn(map, map.rivers), shores_of(map)
    tips = as_array(line.points[end] for line in drawn for end in (0, -1))
    exposed = np.flatnonzero(~shores.is_inland(tips)) if shores else np.arange(len(tips))
    near: defaultdict[int, list[_Drawn]] = defaultdict(list)
    corners = np.fromiter(itertools.chain.from_iterable(line.box for line in drawn), float)
    tree = shapely.STRtree(np.asarray(shapely.linestrings(corners.reshape(-1, 2, 2))))
    for asked, other in sorted(tree.query(shapely.points(tips[exposed])).T.tolist()):
        near[asked].append(drawn[other])
    # With no grid the places and roads have a say, and on the players' map so has the fog.
    grounds = shores.round_about(tips[exposed]) if shores and not _players_fog(map) else None

    sealed = {line.river.id: line.points for line in drawn}
    shared: dict[tuple[float, float], Point] = {}
    for asked, number in enumerate(exposed.tolist()):
        line, end = drawn[number // 2], -(number % 2)
        work = partial(_seal, map, line, end, near[asked])
        target = work() if grounds is None else _seals.get((line, end, grounds[asked], *near[asked]), work)
        if target:
            tip, points = line.points[end], sealed[line.river.id]
            target = shared.setdefault((round(tip.x, 2), round(tip.y, 2)), target)
            sealed[line.river.id] = (*points, target) if end else (target, *points)
    return sealed


def _seal(map: Map, line: _Drawn, end: int, near: list[_Drawn]) -> Point | None:
    target = _seal_for(map, map.grid, line, end) if map.grid else _through_port(map, line, end)
    return None if target is None or any(_carries_on(other, line, end) for other in near) else target


def _carries_on(other: _Drawn, line: _Drawn, end: int) -> bool:
    """Whether the line's end is on a river that goes on from there, and doesn't end there too."""
    if other.river.size == "stream" and line.river.size != "stream":
        return False
    tip, opposite = line.points[end], -1 - end
    if math.dist(tip, other.points[opposite]) <= _NEAR:
        return math.dist(line.inward(end), other.inward(opposite)) > _NEAR
    return math.dist(tip, other.points[end]) > _NEAR and foot_on(other.points, tip).gap <= _NEAR


def _seal_for(map: Map, grid: Grid, line: _Drawn, end: int) -> Point | None:
    tip, layout = line.points[end], grid.layout
    touched = {cell: grid.terrain_at(cell) for cell in _hexes_touching(grid, tip)}
    water = [cell for cell, terrain in touched.items() if terrain and map.standard_terrain(terrain) == WATER]
    beyond = [cell for cell, terrain in touched.items() if terrain is None]
    if len(water) + len(beyond) == len(touched):
        return None
    if _players_fog(map) and UNKNOWN in touched.values() and not (water or beyond):
        return None  # The fog has cut it here, and players don't know where it goes.
    if not water and end == 0 and line.river.spring:
        return None
    if water or beyond:
        toward = heading(tip, layout.centre((water or beyond)[0]))
        return Point(tip.x + _OVERSHOOT * toward.x, tip.y + _OVERSHOOT * toward.y)
    exits = [
        mix(layout.centre(cell), layout.centre(other), 0.5 + _OVERSHOOT)
        for cell in touched
        for other in layout.neighbours(cell)
        if grid.terrain_at(other) is None
    ]
    return _best_exit(exits, tip, line.inward(end)) if exits else None


def _through_port(map: Map, line: _Drawn, end: int) -> Point | None:
    """Seal a mouth at a place on a map with no grid, so that the place has two banks (bank rule 7)."""
    tip = line.points[end]
    if end == 0 or all(math.dist(map.locate(place.at), tip) > _NEAR for place in map.places):
        return None
    inward = line.inward(end)
    bearings = (math.atan2(-inward.y, -inward.x) + math.radians(turn) for turn in _PORT_TURNS)
    targets = [Point(tip.x + _OVERSHOOT * math.cos(to), tip.y + _OVERSHOOT * math.sin(to)) for to in bearings]
    roads = [map.points_of(road) for road in map.roads]
    # A road along the seal would lead round its end.
    clear = (target for target in targets if all(foot_on(road, target).gap > 1.5 * _NEAR for road in roads))
    return next(clear, targets[0])


def _best_exit(exits: list[Point], tip: Point, inward: Point) -> Point:
    """The nearest; then the one most squarely out of the map; then the one most in line with the river."""

    def rank(point: Point) -> tuple[float, float, float]:
        apart = sum(math.dist(point, other) for other in exits)
        return round(math.dist(tip, point), 2), round(apart, 2), -math.dist(heading(tip, point), inward)

    return min(exits, key=rank)


def _hexes_touching(grid: Grid, point: Point) -> list[Hex]:
    cell = grid.layout.hex_at(point)
    own = math.dist(point, grid.layout.centre(cell)) ** 2
    # With centres one unit apart, half the difference of the squares is the distance to their shared side.
    return [
        other
        for other in (cell, *grid.layout.neighbours(cell))
        if (math.dist(point, grid.layout.centre(other)) ** 2 - own) / 2 <= _NEAR
    ]
