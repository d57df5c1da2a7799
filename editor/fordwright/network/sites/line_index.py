"""Spots in the linework, and what lies at them."""

import math
from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Ints, as_point, distinct, order_of, order_within, spread, take
from fordwright.geometry.lines import heading, mix
from fordwright.geometry.nearest import Hit, Segments
from fordwright.geometry.noding import NEAR
from fordwright.geometry.points import Point
from fordwright.network.sites.linework import Linework, Walks
from fordwright.network.sites.records import Water

_LARGEST_FIRST = ("great", "river", "stream")
_MOST_SKEW = math.cos(math.radians(50))
"""A symbol lies along its way unless that is further than this from square to the river."""


class Anchor(NamedTuple):
    """A vertex, or else a spot along an edge."""

    vertex: int = -1
    edge: int = -1
    share: float = 0


class _Leaving:
    """The lines that leave each vertex."""

    def __init__(self, walks: Walks, vertex_count: int) -> None:
        vertices = np.concatenate((walks.tails, walks.heads))
        order = order_of(vertices)
        self._firsts = np.append(0, np.cumsum(np.bincount(vertices, minlength=vertex_count)))
        self._owners = np.tile(walks.owners, 2)[order]
        self._halves = np.concatenate((walks.halves, walks.halves ^ 1))[order]

    def at(self, vertex: int) -> list[tuple[int, int]]:
        """List the (line, half-edge) pairs that leave a vertex."""
        first, last = self._firsts[vertex : vertex + 2].tolist()
        return sorted(zip(self._owners[first:last].tolist(), self._halves[first:last].tolist(), strict=True))

    def at_each(self, vertices: Ints) -> tuple[Ints, Ints, Ints]:
        """For each line that leaves one of them: an index into `vertices`, the line and the half-edge."""
        which, ranks = spread(self._firsts[vertices + 1] - self._firsts[vertices])
        found = self._firsts[vertices][which] + ranks
        return which, self._owners[found], self._halves[found]


class LineIndex:
    """Looks up the point, water, ways and direction at a spot in the linework."""

    def __init__(self, linework: Linework, roads: Walks) -> None:
        self.linework = linework
        self.banks = linework.banks
        self.roads = roads
        """Without the stretches that a crossing with points stands in for."""
        self._known_arms: dict[Anchor, dict[int, set[int]]] = {}
        self._rivers_leaving = _Leaving(linework.rivers, len(self.banks.vertices))
        self._roads_leaving = _Leaving(roads.only(~roads.wet), len(self.banks.vertices))

    @cached_property
    def river_edges(self) -> Segments:
        return self.segments(np.flatnonzero(self.banks.is_river))

    @cached_property
    def road_edges(self) -> Segments:
        return self.segments(distinct(self.roads.edges))

    def segments(self, edges: Ints) -> Segments:
        return Segments(take(self.banks.starts, edges), take(self.banks.ends, edges), edges)

    def anchor(self, hit: Hit) -> Anchor:
        """The anchor for a hit on an edge: the edge's vertex if the hit is that near to it."""
        end = round(hit.share)
        if abs(hit.share - end) * self.banks.lengths[hit.owner] <= NEAR:
            return Anchor(int(self.banks.edges[hit.owner, end]))
        return Anchor(edge=hit.owner, share=hit.share)

    def point(self, anchor: Anchor) -> Point:
        if anchor.vertex >= 0:
            return as_point(self.banks.vertices[anchor.vertex])
        return mix(*self.ends_of(2 * anchor.edge), anchor.share)

    def ends_of(self, half: int) -> tuple[Point, Point]:
        origin, at = self.banks.edges.item, self.banks.vertices.item
        tail, head = 2 * origin(half), 2 * origin(half ^ 1)
        return Point(at(tail), at(tail + 1)), Point(at(head), at(head + 1))

    @cached_property
    def ends_afloat(self) -> set[int]:
        """The vertices at which a crossing with points ends on open water, and meets nothing."""
        linework, shores = self.linework, self.linework.drawing.shores
        if shores is None or not linework.spans.wet.any():
            return set()
        tips = linework.spans.tips()
        tips = tips[shores.is_afloat(self.banks.vertices[tips])]
        return {tip for tip in tips.tolist() if tip not in linework.place_at and self.is_dead_end(tip)}

    def is_dead_end(self, vertex: int) -> bool:
        return bool(self._degrees[vertex] == 1)

    @cached_property
    def _degrees(self) -> Ints:
        return np.bincount(self.banks.edges.ravel(), minlength=len(self.banks.vertices))

    def surroundings(self, vertices: Ints) -> list[Hashable]:
        """For each vertex, all that the answers about it depend on. An edit elsewhere leaves it equal."""
        banks, drawing = self.banks, self.linework.drawing
        rivers, roads = self._rivers_leaving.at_each(vertices), self._roads_leaving.at_each(vertices)
        lines: list[Hashable] = [drawing.rivers[it][:3] for it in rivers[1].tolist()]
        lines += [drawing.roads[it][:2] for it in roads[1].tolist()]
        which, halves = np.append(rivers[0], roads[0]), np.append(rivers[2], roads[2])
        owners = np.append(rivers[1], roads[1] + len(drawing.rivers))
        # Ties go by the order of the lines and of the half-edges, so the key has both.
        by_half = order_of(halves)
        by_half = by_half[order_of(which[by_half])]
        bounds = which[by_half].searchsorted(np.arange(len(vertices) + 1))
        ranks = np.empty(len(which))
        ranks[by_half] = np.arange(len(which)) - bounds[which[by_half]]
        order = order_within(which, owners * 2.0**24 + ranks)
        far = take(banks.vertices, banks.edges.ravel()[halves ^ 1])
        arms = take(np.column_stack((far, ranks, banks.is_river[halves >> 1])), order)
        named, place_at = [lines[arm] for arm in order.tolist()], self.linework.place_at
        spots, limits = take(banks.vertices, vertices).tolist(), bounds.tolist()
        return [
            (x, y, place_at.get(vertex), arms[at].tobytes(), *named[at])
            for vertex, (x, y), at in zip(
                vertices.tolist(), spots, map(slice, limits, limits[1:]), strict=True
            )
        ]

    def roads_at(self, anchor: Anchor) -> list[int]:
        return list(dict.fromkeys(road for road, _ in self._lines_at(self._roads_leaving, anchor)))

    def water(self, anchor: Anchor) -> Water:
        """The water at a spot.

        At a confluence it goes by the largest river, and between equals by one that flows through.
        """
        rivers = self.linework.drawing.rivers
        arms = self._arms(anchor)
        main = next(iter(arms))
        confluence = anchor.vertex >= 0 and self.banks.wedge_counts[anchor.vertex] > 2
        same = [river for river in arms if not confluence or arms[river] == arms[main]]
        return Water(tuple(rivers[river].id for river in same), rivers[main].size, rivers[main].kind)

    def across(self, anchor: Anchor) -> Point:
        """A unit vector over the river. It follows the way, if one crosses there fairly squarely."""
        arms = [heading(*self.ends_of(half)) for half in sorted(next(iter(self._arms(anchor).values())))]
        flow = heading(arms[1], arms[0]) if len(arms) > 1 else arms[0]
        square = Point(-flow.y, flow.x)
        halves = [half for _, half in self._lines_at(self._roads_leaving, anchor)]
        ways = [heading(*self.ends_of(half)) for half in halves if not self.banks.is_river[half >> 1]]
        ways.sort(key=lambda way: _alignment(way, square))
        if len(ways) < 2 or _alignment(ways[0], square) * _alignment(ways[-1], square) >= 0:
            return square
        through = heading(ways[0], ways[-1])
        return through if _alignment(through, square) >= _MOST_SKEW else square

    def _arms(self, anchor: Anchor) -> dict[int, set[int]]:
        """The half-edges by which each river leaves the spot, the chief river first."""
        if anchor in self._known_arms:
            return self._known_arms[anchor]
        rivers, arms = self.linework.drawing.rivers, defaultdict(set)
        for river, half in self._lines_at(self._rivers_leaving, anchor):
            arms[river].add(half)
        order = sorted(
            arms, key=lambda river: (_LARGEST_FIRST.index(rivers[river].size), len(arms[river]) < 2)
        )
        return self._known_arms.setdefault(anchor, {river: arms[river] for river in order})

    def _lines_at(self, leaving: _Leaving, anchor: Anchor) -> list[tuple[int, int]]:
        if anchor.vertex >= 0:
            return leaving.at(anchor.vertex)
        at_low_end = leaving.at(self.banks.edges[anchor.edge, 0])
        return [(line, half) for line, half in at_low_end if half >> 1 == anchor.edge]


def _alignment(first: Point, second: Point) -> float:
    return first.x * second.x + first.y * second.y
