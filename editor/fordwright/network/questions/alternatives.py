"""The next-best routes that keep to the ways."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely

from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.costs import EdgeCosts, costs_of, starting_at
from fordwright.network.graph.planner import Stop, locate
from fordwright.network.graph.route_builder import trace
from fordwright.network.graph.routes import Route
from fordwright.network.graph.search import NOTHING, Leg, best_legs
from fordwright.network.graph.snapping import SnappedStop, StopEdge, shortcut, snap_to_graph
from fordwright.network.graph.ways import WayFinder
from fordwright.rules.rulebook import Rulebook

_LEAST_NEW = 0.25
"""The share of a route's length that must be off an earlier route, unless it avoids one of its crossings."""
_MOST_TIMES_SLOWER = 3
_MOST_WORK = 300_000
"""Caps the paths tried, each of which costs about its number of nodes times the size of the graph."""
_MOST_TRIED = 100
_MOST_COMPARED = 6
_SAME_LINE = 0.05

_START, _END = "start", "end"


class _Footprint(NamedTuple):
    """What a route uses, for telling whether two really differ."""

    lengths: dict[int, float]
    """Drawn length by segment of the linework. Ways that share a stretch, or a river, share its segments."""
    crossings: frozenset[str]

    def differs_from(self, earlier: "_Footprint") -> bool:
        new = sum(length for segment, length in self.lengths.items() if segment not in earlier.lengths)
        return new > _LEAST_NEW * sum(self.lengths.values()) or bool(earlier.crossings - self.crossings)


def routes_by_road(
    map: Map, season: Season, rules: Rulebook, party: Party, stops: Sequence[Stop], count: int = 3
) -> list[Route]:
    """The fastest route by ways alone, then the next fastest that really differ, up to `count` in all."""
    party = starting_at(rules, party, map.id, locate(map, stops[0], ways_only=True))
    costs = costs_of(map, season, rules, party, ways_only=True)
    snaps = [snap_to_graph(costs, locate(map, stop, ways_only=True)) for stop in stops]
    best = best_legs(costs, snaps, "fastest")
    if len(best) < len(stops) - 1:
        return []
    routes, footprints = [trace(costs, best)], [_footprint(costs, best)]
    for legs in _simple_paths(costs, snaps, _MOST_TIMES_SLOWER * routes[0].hours):
        footprint = _footprint(costs, legs)
        if _leaves_boat_behind(costs, legs):
            continue
        if all(footprint.differs_from(earlier) for earlier in footprints):
            routes.append(trace(costs, legs))
            footprints.append(footprint)
        if len(routes) >= count:
            break
    return routes[:count]


def route_like(
    line: Sequence[Point], map: Map, season: Season, rules: Rulebook, party: Party, stops: Sequence[Stop]
) -> Route | None:
    """The next-best route on this map that follows a line, which may have been planned on another."""
    wanted = shapely.LineString(line)
    routes = routes_by_road(map, season, rules, party, stops, _MOST_COMPARED)
    return next(
        (
            one
            for one in routes
            if one.distance and wanted.hausdorff_distance(shapely.LineString(one.points)) <= _SAME_LINE
        ),
        None,
    )


def _leaves_boat_behind(costs: EdgeCosts, legs: Sequence[Leg]) -> bool:
    """Whether a boat that is not carried is launched twice from where it first lay."""
    boating = costs.boating
    return bool(
        boating and not boating.carried and sum(boating.launches[leg.edges].sum() for leg in legs) > 1
    )


def _footprint(costs: EdgeCosts, legs: Sequence[Leg]) -> _Footprint:
    topology, edges = costs.topology, np.concatenate([leg.edges for leg in legs])
    lanes, options = topology.edges.lanes[edges], topology.edges.options[edges]
    segments = lanes[lanes >= 0] >> 2
    rowed = edges[topology.edges.tails[edges] >= topology.waters.first_water]
    lengths = np.append(topology.banks.lengths[segments], topology.edges.units[rowed])
    return _Footprint(
        dict(zip(np.append(segments, -1 - rowed).tolist(), lengths.tolist(), strict=True)),
        frozenset(topology.options[option].id for option in options[options >= 0].tolist()),
    )


def _simple_paths(costs: EdgeCosts, stops: Sequence[list[SnappedStop]], limit: float) -> Iterator[list[Leg]]:
    """Yen's k shortest simple paths, fastest first, that take no more hours than the limit."""
    graph = _graph_of_legs(costs, stops)
    outward, homeward = (
        nx.single_source_dijkstra_path_length(one, end, limit)
        for one, end in ((graph, _START), (graph.reverse(copy=False), _END))
    )
    graph.remove_nodes_from(
        [node for node in graph if outward.get(node, math.inf) + homeward.get(node, math.inf) > limit]
    )
    work = 0
    paths = nx.shortest_simple_paths(graph, _START, _END, "weight") if graph else iter(())
    for path in itertools.islice(paths, _MOST_TRIED):
        if nx.path_weight(graph, path, "weight") > limit:
            return
        yield list(_legs_of(costs, stops, graph, path))
        work += len(path) * len(graph)
        if work > _MOST_WORK:
            return


def _graph_of_legs(costs: EdgeCosts, stops: Sequence[list[SnappedStop]]) -> "nx.DiGraph[Hashable]":
    """A copy of the route graph for each leg, joined at the banks of the stops.

    Yen's method allows no parallel edges, so each but the first passes through a node of its own.
    """
    finder = costs.path_finder
    assert isinstance(finder, WayFinder)
    with finder.graph_with(
        {edge.node for snaps in stops for snap in snaps for edge in snap.stop_edges}
    ) as ways:
        edges = sorted(ways.edges(data=True), key=lambda edge: edge[2]["weight"])
    lanes = costs.topology.edges.lanes.tolist()
    # Of ways that share a stretch, only the fastest matters.
    distinct: dict[Hashable, tuple[int, int, float, tuple[int, ...]]] = {}
    for tail, head, edge in edges:
        first = edge["steps"][0]
        same = (tail, head, lanes[first] if lanes[first] >= 0 else -first - 1)
        distinct.setdefault(same, (tail, head, edge["weight"], edge["steps"]))

    graph: nx.DiGraph[Hashable] = nx.DiGraph()
    graph.add_edges_from(((_START, ("stop", 0, bank)) for bank in range(len(stops[0]))), weight=0)
    graph.add_edges_from(((("stop", len(stops) - 1, bank), _END) for bank in range(len(stops[-1]))), weight=0)
    for leg, (starts, ends) in enumerate(itertools.pairwise(stops)):
        for tail, head, weight, steps in distinct.values():
            through: Hashable = (leg, head)
            if graph.has_edge((leg, tail), through):
                through = ("parallel", leg, tail, head, steps[0])
                graph.add_edge(through, (leg, head), weight=0, steps=())
            graph.add_edge((leg, tail), through, weight=weight, steps=steps)
        for bank, snap in enumerate(starts):
            for joining in sorted(snap.stop_edges, key=lambda one: -one.weight):
                graph.add_edge(("stop", leg, bank), (leg, joining.node), weight=joining.weight, stop=joining)
            for far_bank, end in enumerate(ends):
                if direct := shortcut(costs, snap, end):
                    graph.add_edge(
                        ("stop", leg, bank), ("stop", leg + 1, far_bank), weight=direct.weight, stop=direct
                    )
        for bank, snap in enumerate(ends):
            for joining in sorted(snap.stop_edges, key=lambda one: -one.weight):
                graph.add_edge(
                    (leg, joining.node), ("stop", leg + 1, bank), weight=joining.weight, stop=joining
                )
    return graph


def _legs_of(
    costs: EdgeCosts, stops: Sequence[list[SnappedStop]], graph: "nx.DiGraph[Hashable]", path: list[Hashable]
) -> Iterator[Leg]:
    banks = {
        ("stop", number, bank): snap for number, snaps in enumerate(stops) for bank, snap in enumerate(snaps)
    }
    at_stops = [
        (index, banks[node]) for index, node in enumerate(path) if isinstance(node, tuple) and node in banks
    ]
    for (first, start), (last, end) in itertools.pairwise(at_stops):
        setting_out, *between = (graph.edges[pair] for pair in itertools.pairwise(path[first : last + 1]))
        if not between:
            yield Leg(start, setting_out["stop"], NOTHING, NOTHING, None, end)
            continue
        arriving: StopEdge = between.pop()["stop"]
        steps = np.array([step for edge in between for step in edge["steps"]], int)
        nodes = np.append(setting_out["stop"].node, costs.topology.edges.heads[steps])
        yield Leg(start, setting_out["stop"], nodes, steps, arriving, end)
