"""The route graph laid out for drawing, with what a GM needs to see why two ways are not joined."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import networkx as nx
import numpy as np

from fordwright.geometry.arrays import as_points
from fordwright.geometry.lines import heading
from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.route_graph import RouteGraph, route_graph
from fordwright.rules.rulebook import Rulebook

NodeKind: TypeAlias = Literal["place", "junction", "bank", "on-crossing", "dead end", "stray place"]

_NEAR_MISS = 0.5
"""In map units. A loose end this near another way or a place was probably meant to meet it."""


class DiagramNode(NamedTuple):
    point: Point
    kind: NodeKind
    """A stray place is on no way."""
    network: int
    """Shared by all that is joined together. 0 is the largest."""
    inland: Point
    """For a node on a river, a unit vector towards its bank. Otherwise zero."""
    near_miss: Point | None
    """For a dead end or a stray place, the spot close by that it is not joined to."""


class DiagramEdge(NamedTuple):
    tail: int
    head: int
    line: tuple[Point, ...]
    is_crossing: bool


@dataclass(frozen=True)
class Diagram:
    nodes: dict[int, DiagramNode]
    edges: tuple[DiagramEdge, ...]
    """Each edge stands for both directions."""
    closed: tuple[Point, ...]
    """The crossings that can't be used."""
    networks: int
    """How many sets of ways there are that are not joined to each other."""


def diagram(map: Map, season: Season, rules: Rulebook) -> Diagram:
    """Lay out the route graph of an ordinary traveller who keeps to the ways."""
    costs = costs_of(map, season, rules, LONE_TRAVELLER, ways_only=True)
    topology, graph = costs.topology, route_graph(costs)
    points = as_points(topology.points_of(np.arange(topology.size)))
    heads, edges, on_ways = topology.edges.heads.tolist(), {}, set[int]()
    for tail, head, edge in graph.edges(data=True):
        nodes = (tail, *(heads[step] for step in edge["steps"]))
        line = tuple(points[node] for node in nodes)
        edges[min(nodes, nodes[::-1])] = DiagramEdge(tail, head, line, edge["kind"] != "way")
        # A way along a river is in the graph on both banks, and the unused copy is no network.
        lanes = topology.edges.lanes[list(edge["steps"])]
        on_ways.update(nodes if lanes[0] >= 0 and not topology.banks.is_river[lanes >> 2].all() else ())
    parts = sorted(nx.weakly_connected_components(graph), key=lambda part: -len(part & on_ways))
    network_of = {node: number for number, part in enumerate(parts) for node in part}
    closed = np.flatnonzero(costs.barred)
    described = _nodes(costs, graph, network_of, set(topology.edges.tails[closed].tolist()))
    options = np.unique(topology.edges.options[closed]).tolist()
    return Diagram(
        described,
        tuple(edges.values()),
        tuple(topology.options[option].placement.point for option in options),
        sum(not part.isdisjoint(on_ways) for part in parts) or int(bool(map.roads)),
    )


def _nodes(
    costs: EdgeCosts, graph: RouteGraph, network_of: dict[int, int], at_closed: set[int]
) -> dict[int, DiagramNode]:
    topology, found = costs.topology, {}
    place_nodes = topology.place_nodes()
    for node, (point, bank, _) in zip(graph, topology.locations_of(np.array(list(graph), int)), strict=True):
        about = graph.nodes[node]
        kind: NodeKind = about["kind"]
        if kind == "place":
            leaving = (
                edge for one in place_nodes[about["place"]] for *_, edge in graph.edges(one, data=True)
            )
            if all("crossing" in edge and not edge["distance"] for edge in leaving):
                kind = "stray place"
        elif node not in at_closed and _is_dead_end(costs, node):
            kind = "dead end"
        # A way that runs on a little past a junction is joined all the same.
        overshoots = any(
            math.dist(point, (graph.nodes[near]["x"], graph.nodes[near]["y"])) <= _NEAR_MISS
            for near in graph[node]
        )
        miss = (
            _near_miss(costs, point)
            if kind == "stray place" or (kind == "dead end" and not overshoots)
            else None
        )
        inland = heading(point, bank) if bank else Point(0, 0)
        found[node] = DiagramNode(point, kind, network_of[node], inland, miss)
    return found


def _is_dead_end(costs: EdgeCosts, node: int) -> bool:
    """A way along a river is in the graph on both banks, and the unused copy's ends don't count."""
    topology = costs.topology
    edges = topology.edges_from(node)
    lanes = topology.edges.lanes[edges]
    one_neighbour = len(set(topology.edges.heads[edges].tolist())) == 1
    return one_neighbour and bool(lanes[0] >= 0) and not topology.banks.is_river[lanes[0] >> 2]


def _near_miss(costs: EdgeCosts, point: Point) -> Point | None:
    """The nearest spot of a place, or of a way other than the one that ends here."""
    index = costs.topology.line_index
    hits, roads = index.road_edges.within(point, _NEAR_MISS), index.roads
    here = [hit.owner for hit in hits if hit.gap < 1e-9]
    own = roads.edges[np.isin(roads.owners, roads.owners[np.isin(roads.edges, here)])].tolist()
    spots = [hit.point for hit in hits if hit.owner not in own]
    spots += [
        spot for _, spot in index.linework.drawing.places if 0.01 < math.dist(spot, point) <= _NEAR_MISS
    ]
    return min(spots, key=lambda spot: math.dist(spot, point), default=None)
