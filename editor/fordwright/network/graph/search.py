"""Finds the best route through the stops, by each objective (T5).

An objective other than speed takes two passes. The first finds its best value at every node, and closes
each edge that no best route uses. The second finds the fastest route over what is left. So ties are
exact, and go to the faster, and then to the straighter (T9).
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np

from fordwright.geometry.arrays import Ints
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.path_finder import ROUNDING, SAME_LENGTH, BestPaths
from fordwright.network.graph.pricing import Price
from fordwright.network.graph.routes import Objective
from fordwright.network.graph.snapping import SnappedStop, StopEdge, shortcut
from fordwright.network.graph.straightening import Straightener

Merit: TypeAlias = Fraction | float
"""Less is better: a length, a toll, or the chance of getting through with a minus sign."""

NOTHING = np.empty(0, int)


class Leg(NamedTuple):
    """A path from one stop to the next."""

    start: SnappedStop
    setting_out: StopEdge
    nodes: Ints
    edges: Ints
    """Between the nodes. -1 is a step between two whole hexes."""
    arriving: StopEdge | None
    """None when the leg passes no node."""
    end: SnappedStop


class Arrival(NamedTuple):
    """The best way found to one bank of a stop."""

    snap: SnappedStop
    merit: Merit
    weight: float
    legs: tuple[Leg, ...]

    @classmethod
    def at_start(cls, snap: SnappedStop, by: Objective) -> "Arrival":
        return cls(snap, Fraction(-(by == "safest")), 0, ())


class _FirstPass(NamedTuple):
    merit_at: Callable[[int], Merit]
    fastest: Callable[[Mapping[int, float]], BestPaths]
    """Runs the second pass, from sources with their weights."""


def best_legs(
    costs: EdgeCosts, stops: Sequence[list[SnappedStop]], by: Objective, closed: Ints = NOTHING
) -> tuple[Leg, ...]:
    """One leg for each stop after the first, or only those up to the last stop that can be reached.

    The fastest route can be told to keep off some `closed` edges over crossings.
    """
    arrivals = [Arrival.at_start(snap, by) for snap in stops[0]]
    for snaps in stops[1:]:
        # A party leaves a stop from the bank that it came to, so each bank's best is kept.
        onward = arrivals_at(costs, arrivals, snaps, by, closed)
        if not onward:
            break
        arrivals = onward
    return best_arrival(costs, arrivals, by).legs


def arrivals_at(
    costs: EdgeCosts,
    starts: Sequence[Arrival],
    ends: Sequence[SnappedStop],
    by: Objective,
    closed: Ints = NOTHING,
) -> list[Arrival]:
    """The best way on from any of the starts, for each of the ends that can be reached."""
    targets = {stop_edge.node for end in ends for stop_edge in end.stop_edges}
    by_costs: defaultdict[EdgeCosts, list[Arrival]] = defaultdict(list)
    for start in starts:
        # An earlier leg may have left the boat somewhere new.
        by_costs[costs.after([leg.edges for leg in start.legs])].append(start)
    searches = [_Search(now, some, targets, by, closed) for now, some in by_costs.items()]
    found = ([way for one in searches for way in (*one.by_graph(end), *one.by_shortcut(end))] for end in ends)
    return [best_arrival(costs, ways, by) for ways in found if ways]


def best_arrival(costs: EdgeCosts, arrivals: Sequence[Arrival], by: Objective) -> Arrival:
    least = min(arrival.merit for arrival in arrivals)
    tied = [one for one in arrivals if _ties(costs, one.merit, least, by)]
    most = min(one.weight for one in tied) * (1 + ROUNDING * costs.ways_only)
    return next(one for one in tied if one.weight <= most)


def _ties(costs: EdgeCosts, merit: Merit, least: Merit, by: Objective) -> bool:
    return merit <= least + SAME_LENGTH * costs.unit if by == "shortest" else merit == least


class _Search:
    """One search, from the banks of a stop to some target nodes."""

    def __init__(
        self,
        costs: EdgeCosts,
        starts: Sequence[Arrival],
        targets: Collection[int],
        by: Objective,
        closed: Ints,
    ) -> None:
        self._costs, self._starts, self._by = costs, starts, by
        departures = [(start, edge) for start in starts for edge in start.snap.stop_edges]
        merits: dict[int, Merit] = {}
        for start, edge in departures:
            merits[edge.node] = min(merits.get(edge.node, math.inf), self._after(start.merit, edge))
        self._merit_at, fastest = _first_pass(costs, merits, targets, by, closed)
        self._departures: dict[int, tuple[Arrival, StopEdge]] = {}
        for start, edge in sorted(departures, key=lambda pair: pair[0].weight + pair[1].weight):
            if _ties(costs, self._after(start.merit, edge), self._merit_at(edge.node), by):
                self._departures.setdefault(edge.node, (start, edge))
        sources = {node: start.weight + edge.weight for node, (start, edge) in self._departures.items()}
        self._paths = paths = fastest(sources)
        self._sources = [node for node in sources if sources[node] <= paths.weight_at(node) * (1 + ROUNDING)]

    def _after(self, merit: Merit, edge: StopEdge) -> Merit:
        return merit + edge.length if self._by == "shortest" else merit

    def by_shortcut(self, end: SnappedStop) -> list[Arrival]:
        return [
            Arrival(
                end,
                self._after(start.merit, edge),
                start.weight + edge.weight,
                (*start.legs, Leg(start.snap, edge, NOTHING, NOTHING, None, end)),
            )
            for start in self._starts
            if (edge := shortcut(self._costs, start.snap, end))
        ]

    def by_graph(self, end: SnappedStop) -> list[Arrival]:
        paths = self._paths
        edges = [edge for edge in end.stop_edges if paths.weight_at(edge.node) < math.inf]
        ways = [
            Arrival(
                end,
                self._after(self._merit_at(edge.node), edge),
                paths.weight_at(edge.node) + edge.weight,
                (),
            )
            for edge in edges
        ]
        if not ways:
            return []
        best = best_arrival(self._costs, ways, self._by)
        arriving = edges[ways.index(best)]
        path = paths.path_to(arriving.node)
        if not self._costs.forced:
            line = self._departures[path[0]][0].snap.location.point, end.location.point
            path = Straightener(self._costs, paths, self._sources, *line).straightened(path)
        (start, setting_out), nodes = self._departures[path[0]], np.array(path)
        leg = Leg(start.snap, setting_out, nodes, paths.edges_along(nodes), arriving, end)
        return [best._replace(legs=(*start.legs, leg))]


def _first_pass(
    costs: EdgeCosts, sources: dict[int, Merit], targets: Collection[int], by: Objective, closed: Ints
) -> _FirstPass:
    finder = costs.path_finder
    if by == "fastest":
        return _FirstPass(lambda _: 0, lambda starts: finder.fastest(starts, targets, closed))
    if by == "shortest":
        shortest = finder.shortest({node: float(merit) for node, merit in sources.items()}, targets)
        return _FirstPass(shortest.length_at, shortest.fastest)
    merits, closed = _best_by_zone(costs, sources, _after_risk if by == "safest" else _after_toll)
    return _FirstPass(
        lambda node: merits[finder.zones[node]], lambda starts: finder.fastest(starts, targets, closed)
    )


def _after_risk(merit: Merit, price: Price) -> Merit:
    return merit * price.p_clear


def _after_toll(merit: Merit, price: Price) -> Merit:
    return merit + Fraction(str(price.toll)) if price.toll else merit


def _best_by_zone(
    costs: EdgeCosts, sources: dict[int, Merit], after: Callable[[Merit, Price], Merit]
) -> tuple[dict[int, Merit], Ints]:
    """The best odds or toll in each zone, in exact fractions, and the edges that no best route uses."""
    zones, ways_out = costs.path_finder.zones, defaultdict(list)
    for edge, tail, head in zip(*(column.tolist() for column in costs.zone_edges), strict=True):
        ways_out[tail].append((edge, head))

    merits: dict[int, Merit] = {}
    tried = []
    # The float goes first because it is quick to compare, and the fraction settles what it can't.
    queue = sorted((float(merit), merit, int(zones[node])) for node, merit in sources.items())
    while queue:
        _, merit, zone = heapq.heappop(queue)
        if zone not in merits:
            merits[zone] = merit
            for edge, head in ways_out[zone]:
                beyond = after(merit, costs.prices[edge]) if edge in costs.prices else merit
                tried.append((edge, head, beyond))
                if head not in merits:
                    heapq.heappush(queue, (float(beyond), beyond, head))
    return merits, np.array([edge for edge, head, merit in tried if merit != merits[head]], int)
