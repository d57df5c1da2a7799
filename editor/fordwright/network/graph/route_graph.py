"""The route graph as a networkx graph of places, junctions, banks and crossings.

A node is its number in the topology. An edge of the graph stands for a run of the topology's edges, its
`steps`, because the bends of a way are no nodes here. Its key is its first step.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx
import numpy as np

from fordwright.geometry.arrays import Flags, Ints, flagged
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.topology import LANDING, LAUNCHING, STILL_WATER, WADING

if TYPE_CHECKING:
    RouteGraph: TypeAlias = nx.MultiDiGraph[int]
else:
    RouteGraph = nx.MultiDiGraph

Attributes: TypeAlias = dict[str, Any]

_BY_WATER = {STILL_WATER: "open-water", LAUNCHING: "launching", LANDING: "landing"}


def route_graph(costs: EdgeCosts, *, bends: bool = False) -> RouteGraph:
    """A new graph of the edges that the party can use. With `bends`, every point of a way is a node.

    Besides the public attributes, an edge has `steps`, and `weight`: its hours plus what breaks ties.
    """
    topology, runs = costs.topology, list(_runs(costs, bends))
    tails, heads = topology.edges.tails.tolist(), topology.edges.heads.tolist()
    ends = {node for run in runs for node in (tails[run[0]], heads[run[-1]])}
    ends.update(node for nodes in topology.place_nodes().values() for node in nodes)
    graph = RouteGraph()
    graph.add_nodes_from(_nodes(costs, np.array(sorted(ends), int)))
    describe = EdgeDescriber(costs)
    for run in runs:
        graph.add_edge(tails[run[0]], heads[run[-1]], run[0], **describe(run))
    return graph


def public_attributes(edge: Attributes) -> Attributes:
    return {key: value for key, value in edge.items() if key not in ("steps", "weight")}


def add_hexes(graph: RouteGraph, costs: EdgeCosts, wanted: Flags) -> None:
    """Add the wanted nodes, and the steps between those that are whole hexes."""
    topology, lattice = costs.topology, costs.lattice
    graph.add_nodes_from(_nodes(costs, np.flatnonzero(wanted)))
    whole = np.maximum(lattice.tails, lattice.heads) < topology.hex_count
    tails, heads = (
        ends[whole & wanted[lattice.tails] & wanted[lattice.heads]] for ends in (lattice.tails, lattice.heads)
    )
    slowness = costs.slowness[topology.first_hex_ground :]
    hours = costs.unit * (slowness[tails] + slowness[heads]) / 2
    for tail, head, time in zip(tails.tolist(), heads.tolist(), hours.tolist(), strict=True):
        graph.add_edge(tail, head, kind="country", distance=costs.unit, hours=time)


def _nodes(costs: EdgeCosts, nodes: Ints) -> Iterator[tuple[int, Attributes]]:
    """Each node with its `kind`, `x` and `y`, and at a place its `place`."""
    topology, place_at = costs.topology, costs.topology.line_index.linework.place_at
    vertices = topology.banks.wedge_vertex[topology.wedges].tolist()
    bank_counts = topology.banks.wedge_counts.tolist()
    for node, (x, y) in zip(nodes.tolist(), topology.points_of(nodes).tolist(), strict=True):
        about: Attributes
        if node < topology.first_wedge:
            about = {"kind": "hex"}
        elif node >= topology.first_shore:
            about = {"kind": "water" if node >= topology.waters.first_water else "shore"}
        elif node >= topology.first_afloat:
            about = {"kind": "on-crossing"}
        elif (vertex := vertices[node - topology.first_wedge]) in place_at:
            about = {"kind": "place", "place": place_at[vertex]}
        else:
            about = {"kind": "bank" if bank_counts[vertex] > 1 else "junction"}
        yield node, {**about, "x": x, "y": y}


class EdgeDescriber:
    """Gives the attributes of the edge for a run of steps."""

    def __init__(self, costs: EdgeCosts) -> None:
        self._costs, edges = costs, costs.topology.edges
        self._lengths, self._hours = costs.lengths.tolist(), costs.hours.tolist()
        self._weights, self._roads, self._options = (
            column.tolist() for column in (costs.weights, edges.roads, edges.options)
        )
        topology = costs.topology
        self._afloat = (topology.on_crossing(edges.tails) | topology.on_crossing(edges.heads)).tolist()
        self._water_grounds = range(topology.first_water_ground, topology.first_hex_ground)
        self._road_ids = [road.id for road in costs.topology.line_index.linework.drawing.roads]

    def __call__(self, steps: tuple[int, ...]) -> Attributes:
        first = steps[0]
        about: Attributes = {
            "kind": "country",
            "distance": sum(map(self._lengths.__getitem__, steps)),
            "hours": sum(map(self._hours.__getitem__, steps)),
            "weight": sum(map(self._weights.__getitem__, steps)),
            "steps": steps,
        }
        if price := self._costs.prices.get(first):
            option = self._costs.topology.options[self._options[first]]
            kind = {"land": "crossing", "portage": "portage"}.get(option.by, "passing")
            about.update(kind=kind, crossing=option.id, toll=price.toll, p_clear=price.p_clear)
            about["hours"] += price.delay
        elif self._roads[first] >= 0:
            about.update(kind="way", way=self._road_ids[self._roads[first]])
        elif self._options[first] == WADING:
            about["kind"] = "wading"
        elif self._afloat[first]:
            about["kind"] = "on-crossing"
        elif (ground := int(self._costs.topology.edges.grounds[first])) in self._water_grounds:
            about["kind"] = _BY_WATER.get(ground - self._water_grounds.start, "river")
        return about


def _runs(costs: EdgeCosts, bends: bool) -> Iterator[tuple[int, ...]]:
    """The open edges, strung together through the bends of each way."""
    edges, open_edges = costs.topology.edges, costs.open_edges
    is_bend = np.zeros(costs.topology.size, bool) if bends else _bends(costs)
    following = _following(costs, is_bend).tolist()
    tails, heads = edges.tails.tolist(), edges.heads.tolist()
    left = set(open_edges.tolist())

    def run_from(step: int) -> tuple[int, ...]:
        steps = [step]
        while following[steps[-1]] >= 0 and heads[steps[-1]] != tails[step]:
            steps.append(following[steps[-1]])
        left.difference_update(steps)
        return tuple(steps)

    yield from map(run_from, open_edges[~is_bend[edges.tails[open_edges]]].tolist())
    # What is left is ring roads that meet nothing. Edges are sorted by tail, so each gets just one node.
    yield from (run_from(step) for step in sorted(left) if step in left)


def _bends(costs: EdgeCosts) -> Flags:
    """The nodes that have just two neighbours, and where every way carries on from one to the other."""
    topology, size = costs.topology, costs.topology.size
    tails, heads, roads = (
        column[costs.open_edges]
        for column in (topology.edges.tails, topology.edges.heads, topology.edges.roads)
    )
    neighbours = np.bincount(np.unique(tails << 32 | heads) >> 32, minlength=size)
    order = np.lexsort((heads, roads, tails))
    ways, firsts, counts = np.unique((tails << 32 | roads + 1)[order], return_index=True, return_counts=True)
    carries_on = (counts == 2) & (heads[order][firsts] != heads[order][firsts + counts - 1])
    places = np.array([node for nodes in topology.place_nodes().values() for node in nodes], int)
    kept = flagged(size, ways[~carries_on] >> 32, tails[roads < 0], heads[roads < 0], places)
    return np.asarray((neighbours == 2) & ~kept)


def _following(costs: EdgeCosts, is_bend: Flags) -> Ints:
    """For each edge that ends at a bend, the next edge of its way. -1 for the others."""
    edges, open_edges = costs.topology.edges, costs.open_edges
    arriving, leaving = (open_edges[is_bend[ends[open_edges]]] for ends in (edges.heads, edges.tails))
    keys = edges.tails[leaving] << 32 | edges.roads[leaving]
    order = np.argsort(keys, kind="stable")
    at = keys[order].searchsorted(edges.heads[arriving] << 32 | edges.roads[arriving])
    turns_back = edges.heads[leaving[order][at]] == edges.tails[arriving]
    following = np.full(len(edges.tails), -1)
    following[arriving] = leaving[order][at + turns_back]
    return following
