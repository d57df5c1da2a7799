"""The fewest crossings to hold or burn, to shut one place off from another."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple

import networkx as nx

from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.planner import Stop, locate
from fordwright.network.graph.route_builder import trace
from fordwright.network.graph.routes import Route
from fordwright.network.graph.search import best_legs
from fordwright.network.graph.snapping import snap_to_graph
from fordwright.network.graph.zones import ZoneGraph
from fordwright.rules.rulebook import Rulebook

_SOURCE, _SINK = "source", "sink"


class CutCrossing(NamedTuple):
    id: str
    """A crossing's, or an unsurveyed site's."""
    surveyed: bool
    title: str
    point: Point


@dataclass(frozen=True)
class MinimumCut:
    crossings: tuple[CutCrossing, ...] = ()
    """Empty if the two are apart already, or if no crossings can part them."""
    behind: tuple[str, ...] = ()
    """Ids of the places that are shut off along with the first, and stay in reach of it."""
    way_round: Route | None = None
    """When there is no cut: the fastest route that uses no crossing."""


def minimum_cut(
    map: Map,
    season: Season,
    rules: Rulebook,
    party: Party,
    shut_off: Stop,
    source: Stop,
    *,
    ways_only: bool = False,
) -> MinimumCut:
    """The fewest crossings without which the party can't get from `source` to `shut_off`.

    Open country and streams count as ways round, but boats don't.
    Of cuts that are as small, it is the one nearest `shut_off`.
    """
    costs = costs_of(map, season, rules, replace(party, boat=None), ways_only=ways_only)
    stops = [snap_to_graph(costs, locate(map, stop, ways_only=ways_only)) for stop in (source, shut_off)]
    if legs := best_legs(costs, stops, "fastest", closed=costs.crossing_edges):
        return MinimumCut(way_round=trace(costs, legs))
    zones = ZoneGraph(costs)
    starts, ends = (
        zones.zones_of([one.node for snap in snaps for one in snap.stop_edges]) for snaps in stops
    )
    ids = [option.id for option in costs.topology.options]
    _, (_, inside) = nx.minimum_cut(_flow_network(zones, ids, starts, ends), _SOURCE, _SINK)
    held = {id for id in ids if ("out", id) in inside and ("in", id) not in inside}

    def still_open(without: Collection[str]) -> "nx.DiGraph[Hashable]":
        graph: nx.DiGraph[Hashable] = nx.DiGraph()
        graph.add_nodes_from((_SOURCE, _SINK))
        graph.add_edges_from([*((_SOURCE, zone) for zone in starts), *((zone, _SINK) for zone in ends)])
        for tail, head, edge in zones.graph.edges(data=True):
            if edge["option"] < 0 or ids[edge["option"]] not in without:
                graph.add_edge(tail, head)
        return graph

    # The flow network joins ways that share a crossing without meeting, so it can name a needless one.
    for id in sorted(held):
        if not nx.has_path(still_open(held - {id}), _SOURCE, _SINK):
            held.remove(id)
    near = nx.ancestors(still_open(held), _SINK)
    behind = tuple(place for place, own in zones.at_place.items() if near.issuperset(own))
    return MinimumCut(_named(costs, held), behind if held else ())


def _flow_network(
    zones: ZoneGraph, ids: list[str], starts: list[int], ends: list[int]
) -> "nx.DiGraph[Hashable]":
    """Each crossing is one edge of capacity 1, however many banks it joins. No other edge has a limit."""
    network: nx.DiGraph[Hashable] = nx.DiGraph()
    network.add_nodes_from((_SOURCE, _SINK))
    network.add_edges_from([*((_SOURCE, zone) for zone in starts), *((zone, _SINK) for zone in ends)])
    for tail, head, edge in zones.graph.edges(data=True):
        if edge["option"] < 0:
            network.add_edge(tail, head)
        else:
            entry, exit = ((side, ids[edge["option"]]) for side in ("in", "out"))
            network.add_edges_from(((tail, entry), (exit, head)))
            network.add_edge(entry, exit, capacity=1)
    return network


def _named(costs: EdgeCosts, ids: Collection[str]) -> tuple[CutCrossing, ...]:
    options = {option.id: option for option in costs.topology.options if option.id in ids}
    found = (
        CutCrossing(id, option.crossing is not None, costs.pricer.heading(option), option.placement.point)
        for id, option in options.items()
    )
    return tuple(sorted(found, key=lambda one: (one.point.y, one.point.x, one.id)))
