"""A map's rivers, ways and places, noded together."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    along,
    as_array,
    flagged,
    order_within,
    rows_of,
    run_starts,
    stacked,
)
from fordwright.geometry.banks import Banks
from fordwright.geometry.noding import NEAR, ClearSegments, Cuts, Steps, node
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, RiverKind, RiverSize, Road, RoadClass
from fordwright.model.map import Map
from fordwright.model.per_feature import PerFeature, located, place_points
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.shores import Shores, shores_of


class RiverLine(NamedTuple):
    id: str
    size: RiverSize
    kind: RiverKind
    points: tuple[Point, ...]


class RoadLine(NamedTuple):
    id: str
    road_class: RoadClass
    length: float | None
    hours: float | None
    points: tuple[Point, ...]


class DrawnLines(NamedTuple):
    """What the banks depend on. Names, notes, floods and tolls are no part of it."""

    rivers: tuple[RiverLine, ...]
    """Without the streams, which bar nobody."""
    roads: tuple[RoadLine, ...]
    spans: tuple[tuple[str, tuple[Point, ...]], ...]
    """Crossings that have points."""
    places: tuple[tuple[str, Point], ...]
    shores: Shores | None


class Walks(NamedTuple):
    """Lines of one sort as steps from vertex to vertex, one line after another."""

    owners: Ints
    halves: Ints
    tails: Ints
    heads: Ints
    wet: Flags
    """Whether each step is over a water hex."""

    def only(self, which: Flags | Ints) -> "Walks":
        return rows_of(self, which)

    @property
    def edges(self) -> Ints:
        return self.halves >> 1

    @property
    def firsts(self) -> Flags:
        """Whether each step begins a line or follows a gap in one."""
        return np.asarray(run_starts(self.owners) | (self.tails != np.roll(self.heads, 1)))

    def tips(self) -> Ints:
        """The vertices at which a line begins or ends."""
        firsts = self.firsts
        return np.concatenate((self.tails[firsts], self.heads[np.roll(firsts, -1)]))


class SpanSteps(NamedTuple):
    """The steps of one crossing with points. They are too few to be worth arrays."""

    halves: list[int]
    tails: list[int]
    heads: list[int]
    wet: list[bool]
    changes_of_bank: list[int]
    """The vertices at which it passes straight over a river."""


@dataclass(frozen=True, eq=False)
class Linework:
    drawing: DrawnLines
    banks: Banks
    rivers: Walks
    roads: Walks
    spans: Walks
    place_vertices: Ints

    @cached_property
    def place_at(self) -> Mapping[int, str]:
        """The first place at each vertex that has one."""
        pairs = zip(self.place_vertices.tolist(), self.drawing.places, strict=True)
        return {vertex: place for vertex, (place, _) in reversed(list(pairs))}

    @cached_property
    def stated(self) -> Flags:
        """Whether each road states its hours or its length."""
        return np.array(
            [road.length is not None or road.hours is not None for road in self.drawing.roads], bool
        )

    @cached_property
    def span_steps(self) -> Mapping[str, SpanSteps]:
        """The steps of each crossing that has points, by its id."""
        spans, sides = self.spans, (self.banks.left, self.banks.right)
        back, out = np.roll(spans.halves, 1) ^ 1, spans.halves
        same = np.any([first[back] == second[out] for first in sides for second in sides], axis=0)
        changes = np.where(same | run_starts(spans.owners), -1, spans.tails).tolist()
        halves, tails, heads, wet = (column.tolist() for column in spans[1:])
        bounds = spans.owners.searchsorted(np.arange(len(self.drawing.spans) + 1)).tolist()
        return {
            id: SpanSteps(halves[at], tails[at], heads[at], wet[at], [it for it in changes[at] if it >= 0])
            for (id, _), at in zip(self.drawing.spans, map(slice, bounds, bounds[1:]), strict=True)
        }

    def with_vertices(self, edges: Ints, shares: Floats, gates: Flags) -> tuple["Linework", Ints]:
        """Add vertices along edges, and give their numbers. Old vertices keep theirs, and no line moves."""
        banks = self.banks
        order = order_within(edges, shares)
        edges, shares = edges[order], shares[order]
        done, left = shares * banks.lengths[edges], (1 - shares) * banks.lengths[edges]
        inner = np.flatnonzero((done > NEAR) & (left > NEAR))
        distinct = run_starts(edges[inner]) | (np.diff(done[inner], prepend=0) > NEAR)
        numbers = banks.edges[edges, (done > left).astype(int)]
        numbers[inner] = len(banks.vertices) + np.cumsum(distinct) - 1
        new = inner[distinct]
        if not len(new) and not gates.any():
            return self, numbers[np.argsort(order)]
        added = along(banks.starts[edges[new]], banks.ends[edges[new]], shares[new])
        vertices = np.concatenate((banks.vertices, added))

        sorts = (self.rivers, self.roads, self.spans)
        whole = stacked(sorts)
        steps = Steps(whole.tails, whole.heads, np.arange(len(whole.tails)))
        steps = steps.split(whole.halves, Cuts(edges[new], shares[new], numbers[new]), len(banks.edges))
        sort_of = np.repeat(np.arange(3), [len(walks.owners) for walks in sorts])
        is_gate = flagged(len(vertices), numbers[gates[order]])
        parts = _assemble(vertices, steps, sort_of, whole.owners, whole.wet, is_gate)
        finer = replace(self, banks=parts[0], rivers=parts[1], roads=parts[2], spans=parts[3])
        return finer, numbers[np.argsort(order)]


_recent: LruCache[Linework] = LruCache(3)
_rivers, _ways = LruCache[tuple[Floats, Ints, Flags]](2), LruCache[tuple[Floats, Ints, Flags]](4)
_clear = ClearSegments()
_roads = PerFeature[Road, RoadLine](
    lambda map, road: RoadLine(road.id, road.road_class, road.length, road.hours, located.one(map, road))
)
_spans = PerFeature[Crossing, tuple[str, tuple[Point, ...]]](lambda map, span: (span.id, map.points_of(span)))


def linework_of(map: Map) -> Linework:
    sealed = courses(map)
    drawing = DrawnLines(
        tuple(RiverLine(r.id, r.size, r.kind, sealed[r.id]) for r in map.rivers if r.size != "stream"),
        tuple(_roads(map, map.roads)),
        tuple(_spans(map, [crossing for crossing in map.crossings if crossing.at is None])),
        tuple(place_points(map).items()),
        shores_of(map),
    )
    return _recent.get(drawing, lambda: _node(drawing))


def _node(drawing: DrawnLines) -> Linework:
    ways, spans, count = (drawing.roads, drawing.shores), (drawing.spans, drawing.shores), len(drawing.places)
    # Rivers come first, so that a way or a place moves on to a river and never the reverse.
    blocks = [
        _rivers.get(drawing.rivers, lambda: _concatenated([it.points for it in drawing.rivers], None)),
        _ways.get(ways, lambda: _concatenated([road.points for road in drawing.roads], drawing.shores)),
        _ways.get(spans, lambda: _concatenated([points for _, points in drawing.spans], drawing.shores)),
        (as_array(point for _, point in drawing.places), np.arange(count), np.zeros(count, bool)),
    ]
    points, owners, wet = map(np.concatenate, zip(*blocks, strict=True))
    sort_of = np.repeat(np.arange(4), [len(block[0]) for block in blocks])
    tails = np.flatnonzero((owners[1:] == owners[:-1]) & (sort_of[1:] == sort_of[:-1]))
    vertices, vertex_of, steps = node(points, tails, tails + 1, _clear)
    parts = _assemble(vertices, steps, sort_of[tails], owners[tails], wet[tails], None)
    return Linework(drawing, *parts, vertex_of[sort_of == 3])


def _concatenated(lines: list[tuple[Point, ...]], shores: Shores | None) -> tuple[Floats, Ints, Flags]:
    points = as_array(itertools.chain.from_iterable(lines))
    owners = np.repeat(np.arange(len(lines)), np.array([len(line) for line in lines], int))
    return shores.split(points, owners) if shores else (points, owners, np.zeros(len(points), bool))


def _assemble(
    vertices: Floats, steps: Steps, sort_of: Ints, owners: Ints, wet: Flags, gates: Flags | None
) -> tuple[Banks, Walks, Walks, Walks]:
    edges, halves = steps.edges()
    whole = Walks(owners[steps.sources], halves, steps.tails, steps.heads, wet[steps.sources])
    rivers, roads, spans = (whole.only(sort_of[steps.sources] == sort) for sort in range(3))
    return Banks.of(vertices, edges, flagged(len(edges), rivers.edges), gates), rivers, roads, spans
