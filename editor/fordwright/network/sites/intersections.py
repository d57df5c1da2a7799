"""Where ways and places meet rivers so that a crossing is needed (bank rules 3 and 4)."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Flags, as_points, flagged
from fordwright.geometry.banks import Banks
from fordwright.geometry.nearest import Segments
from fordwright.geometry.points import Point
from fordwright.network.sites.line_index import Anchor, LineIndex
from fordwright.network.sites.linework import Walks
from fordwright.network.sites.records import REACH

_JOINED = -1
"""The group of all ways that join where they touch. A way with stated hours or length is a group alone."""

_LEFT, _RIGHT = 0, 1


class _Stretch(NamedTuple):
    """Where one way runs along a river."""

    road: int
    group: int
    halves: list[int]
    vertices: list[int]
    arriving: list[tuple[int, int]]
    """At each vertex, the wedges on the left and right of the step that arrives there."""
    leaving: list[tuple[int, int]]
    """The same for the step that leaves. At the ends, both are those of the one step."""
    entry: int | None
    """The wedge that the way comes from; None if it starts on the river."""
    exit: int | None

    def side(self, index: int, wedge: int | None) -> int | None:
        """Which side of the stretch a wedge is on at a vertex. None if it is on neither, or on both."""
        sides = [side for side in (_LEFT, _RIGHT) if wedge in self.wedges(index, side)]
        return sides[0] if len(sides) == 1 else None

    def wedges(self, index: int, side: int) -> set[int]:
        """The wedges on one side at a vertex. There are two where a tributary comes in on that side."""
        return {self.arriving[index][side], self.leaving[index][side]}


def find_intersections(line_index: LineIndex, crossings: Sequence[Point]) -> list[Anchor]:
    """Find the sites on rivers. Crossings matter only to a way that leaves a river on the far side."""
    return _Intersections(line_index, crossings).settle()


class _Intersections:
    def __init__(self, line_index: LineIndex, crossings: Sequence[Point]) -> None:
        self._line_index, self._banks = line_index, line_index.banks
        linework, roads = line_index.linework, line_index.roads.only(~line_index.roads.wet)
        self._groups = np.where(linework.stated, np.arange(len(linework.stated)), _JOINED)
        self._stretches = list(self._find_stretches(roads))
        self._occupied: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        """The wedges that the ways of a group are in, at a vertex."""
        on_river, spans = self._banks.wedge_counts > 1, linework.spans.only(~linework.spans.wet)
        self._occupy(roads, self._groups[roads.owners].tolist(), on_river)
        tips = flagged(len(on_river), linework.spans.tips())
        self._occupy(spans, [_JOINED] * len(spans.owners), on_river & tips)
        self._ends = Counter((one.group, one.vertices[end]) for one in self._stretches for end in (0, -1))
        # Where a way turns back on itself, its two stretches are no junction.
        turns = [
            (one.group, one.vertices[-1])
            for one, other in itertools.pairwise(self._stretches)
            if other.halves[0] == one.halves[-1] ^ 1 and one.road == other.road
        ]
        self._joints = {*self._occupied, *(self._ends - Counter(2 * turns))}
        self._fixed = {vertex for vertex in linework.place_at if self._banks.on_river[vertex]}
        self._fixed |= self._junctions()
        self._spare = self._spare_crossings(crossings) if self._stretches else set()
        self._found = {Anchor(vertex) for vertex in self._fixed}

    def settle(self) -> list[Anchor]:
        """Give each stretch its bank. One that has none of its own takes it from the ways that it meets."""
        waiting = [one for one in self._stretches if not self._keep_own_bank(one)]
        while waiting:
            before, waiting = len(waiting), [one for one in waiting if not self._borrow_bank(one)]
            if len(waiting) == before:
                break
        for stretch in waiting:
            self._use_both_banks(stretch)
        return sorted(self._found | {Anchor(vertex) for vertex in self._junctions()})

    def _junctions(self) -> set[int]:
        return {vertex for group, vertex in self._joints if len(self._occupied[group, vertex]) > 1}

    def _occupy(self, walks: Walks, groups: list[int], counted: Flags) -> None:
        banks = self._banks
        off_river = ~banks.is_river[walks.edges]
        for vertices, halves in ((walks.tails, walks.halves), (walks.heads, walks.halves ^ 1)):
            for step in np.flatnonzero(off_river & counted[vertices]).tolist():
                self._occupied[groups[step], int(vertices[step])].add(int(banks.right[halves[step]]))

    def _find_stretches(self, roads: Walks) -> Iterator[_Stretch]:
        banks, halves = self._banks, roads.halves
        on_river, firsts = banks.is_river[roads.edges], roads.firsts
        begins = firsts | ~np.roll(on_river, 1) | (halves == np.roll(halves, 1) ^ 1)
        ends = np.roll(begins | ~on_river, -1)
        bounds = zip(np.flatnonzero(on_river & begins), np.flatnonzero(on_river & ends) + 1, strict=True)
        for first, stop in bounds:
            comes = not firsts[first] and not on_river[first - 1]
            goes = stop < len(halves) and not firsts[stop] and not on_river[stop]
            yield _stretch(
                banks,
                int(self._groups[roads.owners[first]]),
                roads.only(np.arange(first, stop)),
                int(banks.right[halves[first - 1] ^ 1]) if comes else None,
                int(banks.right[halves[stop]]) if goes else None,
            )

    def _spare_crossings(self, crossings: Sequence[Point]) -> set[Anchor]:
        """The spot on a river for each crossing that has no known site within reach."""
        sites = Segments.of_lines((point,) for point in as_points(self._banks.vertices[sorted(self._fixed)]))
        spare = [
            at for at, near in zip(crossings, sites.within_each(crossings, REACH), strict=True) if not near
        ]
        return {
            self._line_index.anchor(hits[0])
            for hits in self._line_index.river_edges.within_each(spare, REACH)
            if hits
        }

    def _keep_own_bank(self, stretch: _Stretch) -> bool:
        entry, exit = stretch.side(0, stretch.entry), stretch.side(-1, stretch.exit)
        sides = [side for side in (entry, exit) if side is not None]
        if sides:
            self._follow(stretch, sides[0], sides[-1], otherwise_at_end=True)
        for end, wedge in ((0, stretch.entry), (-1, stretch.exit)):
            if wedge is not None and wedge not in stretch.arriving[end]:
                self._found.add(Anchor(stretch.vertices[end]))
        return bool(sides)

    def _borrow_bank(self, stretch: _Stretch) -> bool:
        contacts = [
            stretch.side(index, min(wedges))
            for index, vertex in enumerate(stretch.vertices)
            if vertex not in self._fixed and len(wedges := self._occupied[stretch.group, vertex]) == 1
        ]
        sides = [side for side in contacts if side is not None]
        if sides:
            self._follow(stretch, sides[0], sides[-1], otherwise_at_end=False)
        return bool(sides)

    def _use_both_banks(self, stretch: _Stretch) -> None:
        for index, vertex in enumerate(stretch.vertices):
            passes = 0 < index < len(stretch.halves) or self._ends[stretch.group, vertex] > 1
            met_from_beyond = self._occupied[stretch.group, vertex] - set(stretch.arriving[index])
            if (passes or met_from_beyond) and self._banks.wedge_counts[vertex] > 2:
                self._found.add(Anchor(vertex))

    def _follow(self, stretch: _Stretch, entry: int, exit: int, *, otherwise_at_end: bool) -> None:
        """Walk the stretch, changing bank once if need be. Each tributary on the way's bank is a site."""
        last = len(stretch.halves)
        change = self._change_of_bank(stretch, entry) if entry != exit else None
        if change is None and entry != exit and otherwise_at_end:
            change = last, Anchor(stretch.vertices[last])
        if change:
            self._found.add(change[1])
        for index, vertex in enumerate(stretch.vertices):
            wedges = stretch.wedges(index, exit if change and index > change[0] else entry)
            self._occupied[stretch.group, vertex] |= wedges
            if len(wedges) > 1:
                self._found.add(Anchor(vertex))

    def _change_of_bank(self, stretch: _Stretch, entry: int) -> tuple[int, Anchor] | None:
        """Where a way changes bank: at a site that the stretch has anyway, or else at its last crossing.

        Returns the index of the last vertex before that spot, and the spot.
        """
        for index, vertex in enumerate(stretch.vertices):
            if vertex in self._fixed or len(stretch.wedges(index, entry)) > 1:
                return index, Anchor(vertex)
        indexes = {Anchor(vertex): index for index, vertex in enumerate(stretch.vertices)}
        steps = {half >> 1: index for index, half in enumerate(stretch.halves)}
        on_it = [(indexes.get(anchor, steps.get(anchor.edge, -1)), anchor) for anchor in self._spare]
        return max((change for change in on_it if change[0] >= 0), default=None)


def _stretch(banks: Banks, group: int, steps: Walks, entry: int | None, exit: int | None) -> _Stretch:
    out, back = steps.halves, steps.halves ^ 1
    leaving = list(zip(banks.left[out].tolist(), banks.right[out].tolist(), strict=True))
    arriving = list(zip(banks.right[back].tolist(), banks.left[back].tolist(), strict=True))
    vertices = [int(steps.tails[0]), *steps.heads.tolist()]
    return _Stretch(
        int(steps.owners[0]),
        group,
        out.tolist(),
        vertices,
        leaving[:1] + arriving,
        leaving + arriving[-1:],
        entry,
        exit,
    )


def find_wet_stretches(line_index: LineIndex) -> list[list[Walks]]:
    """The runs of ways over water hexes. Those that meet on the water, but not at a place, are one site."""
    roads, linework = line_index.roads, line_index.linework
    wet = roads.only(roads.wet)
    bounds = itertools.pairwise([*np.flatnonzero(wet.firsts).tolist(), len(wet.owners)])
    runs = [wet.only(np.arange(first, stop)) for first, stop in bounds]
    dry = roads.only(~roads.wet)
    ashore = flagged(len(line_index.banks.vertices), dry.tails, dry.heads, linework.place_vertices)
    leaders = list(range(len(runs)))

    def leader_of(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    first_at: dict[tuple[str, int], int] = {}
    for number, run in enumerate(runs):
        vertices = np.append(run.tails, run.heads[-1])
        spots = [("vertex", vertex) for vertex in vertices[~ashore[vertices]].tolist()]
        for spot in spots + [("edge", edge) for edge in run.edges.tolist()]:
            leaders[leader_of(number)] = leader_of(first_at.setdefault(spot, number))
    groups = defaultdict(list)
    for number, run in enumerate(runs):
        groups[leader_of(number)].append(run)
    return list(groups.values())
