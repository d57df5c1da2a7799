"""The best way through the stops, by each objective (T5).

An objective other than speed takes two passes. The first finds its best value at every node, and closes
each step that no best route uses. The second finds the fastest route over what is left. So ties are
exact, and go to the faster, and then to the straighter (T9).
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np

from fordwright.geometry.arrays import Floats, Ints
from fordwright.network.graph.costs import CostGraph
from fordwright.network.graph.pricing import Price
from fordwright.network.graph.routes import Objective
from fordwright.network.graph.snapping import SnappedStop, StopEdge, shortcut
from fordwright.network.graph.straightening import Straightener

Merit: TypeAlias = Fraction | float
"""Less is better: a length, a toll, or the chance of getting through with a minus sign."""

_NO_NODES = np.empty(0, int)
_SAME_LENGTH = 1e-7
"""In map units. Lengths that differ by less differ by rounding alone."""


class Leg(NamedTuple):
    start: SnappedStop
    setting_out: StopEdge
    nodes: Ints
    arcs: Ints
    """Between the nodes. -1 is a step of the plain lattice."""
    arriving: StopEdge | None
    """None when the leg passes no node."""
    end: SnappedStop


class _Arrival(NamedTuple):
    berth: SnappedStop
    merit: Merit
    weight: float
    legs: tuple[Leg, ...]


class _Judged(NamedTuple):
    """The first pass."""

    weights: Floats
    merit_at: Callable[[int], Merit]


def best_legs(graph: CostGraph, stops: Sequence[list[SnappedStop]], by: Objective) -> tuple[Leg, ...]:
    """One leg for each stop after the first, or only those up to the last stop that can be reached."""
    arrivals = [_Arrival(berth, Fraction(-(by == "safest")), 0, ()) for berth in stops[0]]
    for berths in stops[1:]:
        # A party leaves a stop from the bank that it came to, so each bank's best is kept.
        onward = _Search(graph, arrivals, by).arrivals(berths)
        if not onward:
            break
        arrivals = onward
    return _best(graph, arrivals, by).legs


def _best(graph: CostGraph, arrivals: Sequence[_Arrival], by: Objective) -> _Arrival:
    least = min(arrival.merit for arrival in arrivals)
    return min((one for one in arrivals if _ties(graph, one.merit, least, by)), key=lambda one: one.weight)


def _ties(graph: CostGraph, merit: Merit, least: Merit, by: Objective) -> bool:
    return merit <= least + _SAME_LENGTH * graph.unit if by == "shortest" else merit == least


class _Search:
    """From the banks of one stop to everywhere."""

    def __init__(self, graph: CostGraph, starts: Sequence[_Arrival], by: Objective) -> None:
        self._graph, self._starts, self._by = graph, starts, by
        departures = [(start, link) for start in starts for link in start.berth.links]
        merits: dict[int, Merit] = {}
        for start, link in departures:
            merits[link.node] = min(merits.get(link.node, math.inf), self._after(start.merit, link))
        self._judged = _first_pass(graph, merits, by)
        self._departures: dict[int, tuple[_Arrival, StopEdge]] = {}
        for start, link in sorted(departures, key=lambda pair: pair[0].weight + pair[1].weight):
            if _ties(graph, self._after(start.merit, link), self._judged.merit_at(link.node), by):
                self._departures.setdefault(link.node, (start, link))
        sources = {node: start.weight + link.weight for node, (start, link) in self._departures.items()}
        self._tree = graph.search(sources, self._judged.weights)

    def arrivals(self, berths: Sequence[SnappedStop]) -> list[_Arrival]:
        found = ([*self._by_graph(berth), *self._by_shortcut(berth)] for berth in berths)
        return [_best(self._graph, ways, self._by) for ways in found if ways]

    def _after(self, merit: Merit, link: StopEdge) -> Merit:
        return merit + link.length if self._by == "shortest" else merit

    def _by_shortcut(self, berth: SnappedStop) -> list[_Arrival]:
        return [
            _Arrival(
                berth,
                self._after(start.merit, link),
                start.weight + link.weight,
                (*start.legs, Leg(start.berth, link, _NO_NODES, _NO_NODES, None, berth)),
            )
            for start in self._starts
            if (link := shortcut(self._graph, start.berth, berth))
        ]

    def _by_graph(self, berth: SnappedStop) -> list[_Arrival]:
        links = [link for link in berth.links if self._tree.weights[link.node] < math.inf]
        ways = [
            _Arrival(
                berth,
                self._after(self._judged.merit_at(link.node), link),
                self._tree.weights[link.node] + link.weight,
                (),
            )
            for link in links
        ]
        if not ways:
            return []
        best = _best(self._graph, ways, self._by)
        arriving = links[ways.index(best)]
        path, weights = self._tree.path_to(arriving.node), self._judged.weights
        start, setting_out = self._departures[path[0]]
        if not self._graph.forced:
            ends = start.berth.location.point, berth.location.point
            path = Straightener(self._graph, self._tree, weights, *ends).straightened(path)
        nodes = np.array(path)
        arcs = self._graph.arcs_between(nodes[:-1], nodes[1:], weights)
        return [
            best._replace(legs=(*start.legs, Leg(start.berth, setting_out, nodes, arcs, arriving, berth)))
        ]


def _first_pass(graph: CostGraph, sources: dict[int, Merit], by: Objective) -> _Judged:
    if by == "fastest":
        return _Judged(graph.entry_weights, lambda _: 0)
    if by == "shortest":
        lengths, _ = graph.search(
            {node: float(merit) for node, merit in sources.items()}, graph.entry_lengths
        )
        best = lengths[graph.tails] + graph.entry_lengths <= lengths[graph.heads] + _SAME_LENGTH * graph.unit
        return _Judged(np.where(best, graph.entry_weights, np.inf), lambda node: float(lengths[node]))
    return _over_crossings(graph, sources, _after_risk if by == "safest" else _after_toll)


def _after_risk(merit: Merit, price: Price) -> Merit:
    return merit * price.p_clear


def _after_toll(merit: Merit, price: Price) -> Merit:
    return merit + Fraction(str(price.toll)) if price.toll else merit


def _over_crossings(
    graph: CostGraph, sources: dict[int, Merit], after: Callable[[Merit, Price], Merit]
) -> _Judged:
    """Only crossings count, so this searches from region to region, in exact fractions."""
    regions, ways_out = graph.regions, defaultdict(list)
    for arc, tail, head in zip(*(column.tolist() for column in graph.links), strict=True):
        ways_out[tail].append((arc, head))

    merits: dict[int, Merit] = {}
    tried = []
    # The float goes first because it is quick to compare, and the fraction settles what it can't.
    queue = sorted((float(merit), merit, int(regions[node])) for node, merit in sources.items())
    while queue:
        _, merit, region = heapq.heappop(queue)
        if region not in merits:
            merits[region] = merit
            for arc, head in ways_out[region]:
                beyond = after(merit, graph.prices[arc]) if arc in graph.prices else merit
                tried.append((arc, head, beyond))
                if head not in merits:
                    heapq.heappush(queue, (float(beyond), beyond, head))
    weights = graph.entry_weights.copy()
    weights[graph.entries_of(np.array([arc for arc, head, merit in tried if merit != merits[head]], int))] = (
        np.inf
    )
    return _Judged(weights, lambda node: merits[regions[node]])
