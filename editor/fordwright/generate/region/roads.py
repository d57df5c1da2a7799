"""Roads between the settlements, which keep to easy ground, share their way and cross where it is cheap."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from fordwright.generate.region.land import Land
from fordwright.generate.region.settlements import SettlementSite
from fordwright.geometry.arrays import Floats, Ints, norm
from fordwright.geometry.shortest_paths import tree_from
from fordwright.model.features import RoadClass

_GROUND = {
    "farmland": 1,
    "plains": 1.1,
    "forest": 1.8,
    "hills": 2.1,
    "marsh": 2,
    "jungle": 2.6,
    "mountains": 6,
    "water": 3.2,
}
_OTHER_GROUND = 1.5
_CROSSING = np.array([0, 0.5, 3.5, 8])
"""By the size of the river on a side."""
_LANDING = 2.5
_LEEWAY = 6
_INN_APART = 2.7
_BUILT = 0.5
"""The cost of a step on a road that is there already."""
_WORTH_A_SHORT_CUT = 1.6
"""A new link is built only where the way round by the others is this many times as far."""

_TIERS: tuple[tuple[RoadClass, tuple[str, ...]], ...] = (
    ("highway", ("city", "town")),
    ("road", ("village", "castle")),
    ("track", ("hamlet", "mine", "temple")),
)


class Way(NamedTuple):
    kind: RoadClass | Literal["causeway", "ferry"]
    road_class: RoadClass
    hexes: list[int]


def build_roads(
    land: Land,
    terrain: NDArray[np.str_],
    river_sides: Ints,
    seats: Sequence[SettlementSite],
    rng: np.random.Generator,
    progress: Callable[[], None],
) -> list[Way]:
    builder, linked = _Builder(land, terrain, river_sides, rng), list[int]()
    links: nx.Graph[int] = nx.Graph()
    joined: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    for road_class, kinds in _TIERS:
        joining = {seat.hex for seat in seats if seat.kind in kinds}
        linked += sorted(joining)
        links.add_nodes_from(joining)
        for span, start, end in _neighbourly(land.field.centres(np.array(linked, int)), linked):
            if start not in joining and end not in joining:
                continue
            way_round = math.inf if road_class == "track" else span * _WORTH_A_SHORT_CUT
            if joined[start] != joined[end] or not _is_within(links, start, end, way_round):
                joined.union(start, end)
                links.add_edge(start, end, weight=span)
                progress()
                builder.link(start, [end], road_class, span)
        if road_class == "highway":
            builder.leave_the_map(linked)
    return builder.ways


def _is_within(links: "nx.Graph[int]", start: int, end: int, distance: float) -> bool:
    """Whether the links join two places within a distance, given that they join them somehow."""
    return distance == math.inf or end in nx.single_source_dijkstra_path_length(links, start, distance)


def wayside_inns(land: Land, ways: Sequence[Way], seats: Sequence[SettlementSite]) -> list[SettlementSite]:
    """Put inns at the road junctions that are far from any settlement."""
    ends = {way.hexes[end] for way in ways if way.kind == "road" for end in (0, -1)}
    junctions = sorted(
        ends & {at for way in ways if way.kind in ("highway", "road") for at in way.hexes[1:-1]}
    )
    taken, inns = land.field.centres(np.array([seat.hex for seat in seats], int)), []
    for at, centre in zip(junctions, land.field.centres(np.array(junctions, int)), strict=True):
        if (norm(taken - centre) > _INN_APART).all():
            taken = np.concatenate((taken, [centre]))
            inns.append(SettlementSite(at, "inn", "plains"))
    return inns


def _neighbourly(points: Floats, hexes: list[int]) -> list[tuple[float, int, int]]:
    """Pair each place with its nearest few, and list the pairs shortest first."""
    if len(points) < 2:
        return []
    gaps, others = map(np.asarray, KDTree(points).query(points, min(7, len(points))))
    return sorted(
        {
            (round(float(gap), 6), min(hexes[one], hexes[other]), max(hexes[one], hexes[other]))
            for one in range(len(points))
            for gap, other in zip(gaps[one, 1:], others[one, 1:], strict=True)
        }
    )


class _Builder:
    def __init__(
        self, land: Land, terrain: NDArray[np.str_], river_sides: Ints, rng: np.random.Generator
    ) -> None:
        self._land, self._terrain, self._river_sides = land, terrain, river_sides
        size, water = land.field.size, land.water
        ground = np.array([_GROUND.get(name, _OTHER_GROUND) for name in terrain.tolist()]) * rng.uniform(
            0.55, 1.7, size
        )
        ground *= np.where(land.rim, 1.6, 1)
        others = np.where(land.neighbours < 0, np.arange(size)[:, None], land.neighbours)
        self._costs = (
            (ground[:, None] + ground[others]) / 2
            + _CROSSING[river_sides]
            + _LANDING * (water[:, None] != water[others])
        )
        self._others = others
        self._built: set[frozenset[int]] = set()
        self.ways: list[Way] = []

    def link(self, start: int, ends: Sequence[int], road_class: RoadClass, span: float) -> None:
        """Build a road from `start` to whichever of the ends is cheapest to reach."""
        steps = list(itertools.pairwise(self._cheapest_path(start, ends, span)))
        for kind, run in itertools.groupby(steps, lambda step: self._kind(step, road_class)):
            if kind:
                self.ways += self._ways(Way(kind, road_class, []), list(run))
        for step in steps:
            self._built.add(frozenset(step))
            if not self._land.water[list(step)].any():
                for tail, head in (step, step[::-1]):
                    self._costs[tail, self._side(tail, head)] = _BUILT

    def leave_the_map(self, towns: list[int]) -> None:
        """Extend a highway off each of the two furthest sides of the map, where there is land."""
        land = self._land
        columns, rows = (
            np.arange(land.field.size) % land.field.width,
            np.arange(land.field.size) // land.field.width,
        )
        along = columns if land.field.width >= land.field.height else rows
        for limit in (0, along.max()):
            gates = np.flatnonzero((along == limit) & ~land.water).tolist()
            if gates and towns:
                town = min(towns, key=lambda at: abs(along[at] - limit))
                self.link(town, gates, "highway", abs(along[town] - limit))

    def _cheapest_path(self, start: int, ends: Sequence[int], span: float) -> list[int]:
        """Find the cheapest path to any end, searching only nearby rows so a large region costs no more."""
        field = self._land.field
        margin = (round(span / 2) + _LEEWAY) * field.width
        first, stop = max(0, min(start, *ends) - margin), min(field.size, max(start, *ends) + margin)
        size, heads = stop - first, self._others[first:stop] - first
        heads = np.where((heads < 0) | (heads >= size), np.arange(size)[:, None], heads)
        matrix = csr_array(
            (self._costs[first:stop].ravel(), heads.ravel(), np.arange(size + 1) * 6), shape=(size, size)
        )
        tree = tree_from(matrix, [start - first], 8 * span + 20)
        end = min(ends, key=lambda end: tree.weights[end - first])
        return [start, *(first + at for at in tree.path_to(end - first))]

    def _side(self, tail: int, head: int) -> int:
        return int(np.argmax(self._land.neighbours[tail] == head))

    def _kind(
        self, step: tuple[int, int], road_class: RoadClass
    ) -> RoadClass | Literal["causeway", "ferry"] | None:
        """Choose what to build on a step, or None where there is a way already. Water always gets a ferry."""
        if self._land.water[list(step)].any():
            return "ferry"
        if frozenset(step) in self._built:
            return None
        in_marsh = road_class != "track" and (self._terrain[list(step)] == "marsh").any()
        return "causeway" if in_marsh and self._river_sides[step[0], self._side(*step)] < 2 else road_class

    def _ways(self, way: Way, steps: list[tuple[int, int]]) -> Iterator[Way]:
        hexes = [steps[0][0], *(head for _, head in steps)]
        if way.kind != "ferry":
            yield way._replace(hexes=hexes)
            return
        shores = [index for index, at in enumerate(hexes) if not self._land.water[at]]
        for first, last in itertools.pairwise(shores):
            ends = {hexes[first], hexes[last]}
            if not any(old.kind == "ferry" and {old.hexes[0], old.hexes[-1]} == ends for old in self.ways):
                yield way._replace(hexes=hexes[first : last + 1])
