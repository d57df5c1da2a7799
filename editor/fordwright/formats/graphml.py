"""The route graph as GraphML, with the first party's costs for today."""

import io
import re
from collections.abc import Iterator

import networkx as nx
import numpy as np

from fordwright.core.errors import InputError
from fordwright.geometry.points import Box
from fordwright.model.campaign import Campaign
from fordwright.model.map import FIRST_LEVEL
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.route_graph import (
    Attributes,
    RouteGraph,
    add_hexes,
    public_attributes,
    route_graph,
)
from fordwright.rules.rulebook import Rulebook

MOST_NODES = 150_000

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def graphml(campaign: Campaign, rules: Rulebook, area: Box | None = None, level: str = FIRST_LEVEL) -> bytes:
    """The route graph with every bend, and the hexes. What the party can't use is left out (C5)."""
    map = campaign.level(level)
    costs = costs_of(map, campaign.season, rules, campaign.first_party)
    topology, lattice = costs.topology, costs.lattice
    points = topology.points_of(np.arange(topology.size))
    wanted = np.diff(lattice.rows) > 0
    wanted[lattice.heads] = True
    for nodes in topology.place_nodes().values():
        wanted[nodes] = True
    if area:
        wanted &= (points >= area[:2]).all(axis=1) & (points <= area[2:]).all(axis=1)
    if wanted.sum() > MOST_NODES:
        raise InputError(f"The route graph has more than {MOST_NODES:,} nodes.", "Export an area of the map.")

    graph = route_graph(costs, bends=True)
    graph.remove_nodes_from([node for node in graph if not wanted[node]])
    add_hexes(graph, costs, wanted)
    result = RouteGraph()
    result.graph.update(_clean({"title": map.title, "unit": map.scale.unit, "season": campaign.season}))
    result.add_nodes_from(_nodes(graph, costs))
    for key, (tail, head, about) in enumerate(graph.edges(sorted(graph), data=True)):
        result.add_edge(tail, head, key, **_edge(costs, tail, about))
    return _written(result)


def _written(graph: RouteGraph) -> bytes:
    """Write GraphML with names as key ids. An edge's key gets a prefix if nodes have the same one."""
    writer = nx.GraphMLWriter(graph, named_key_ids=True)
    shared = {"kind": "edge_kind", "label": "edge_label"}
    for path, attribute in (("key[@for='edge']", "id"), ("graph/edge/data", "key")):
        for element in writer.xml.iterfind(path):
            element.set(attribute, shared.get(element.get(attribute), element.get(attribute)))
    file = io.BytesIO()
    writer.dump(file)
    return file.getvalue()


def _clean(attributes: Attributes) -> Attributes:
    return {
        key: _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else round(float(value), 9)
        for key, value in attributes.items()
    }


def _nodes(graph: RouteGraph, costs: EdgeCosts) -> Iterator[tuple[int, Attributes]]:
    pieces, map, nodes = costs.topology.pieces, costs.pricer.map, sorted(graph)
    titles = {place.id: place.title for place in map.places}
    areas = np.array(nodes, int).clip(max=costs.topology.first_wedge - 1)
    for node, index in zip(nodes, (pieces.hexes_of(areas) if pieces else areas).tolist(), strict=True):
        about = dict(graph.nodes[node])
        if about["kind"] == "junction":
            about["kind"] = "way"
        elif about["kind"] == "place":
            about["label"] = titles[about["place"]]
        elif about["kind"] == "hex" and pieces and map.grid:
            cell = pieces.field.cell(index)
            about |= {"label": str(cell), "terrain": map.grid.terrain_at(cell) or ""}
        yield node, _clean(about)


def _edge(costs: EdgeCosts, tail: int, edge: Attributes) -> Attributes:
    topology = costs.topology
    about = public_attributes(edge)
    if "crossing" in edge:
        option = topology.options[topology.edges.options[edge["steps"][0]]]
        passage = costs.pricer.passage(option, topology.location_of(tail))
        about |= {"label": passage.title, "type": passage.kind}
        about |= {"p_clear": str(edge["p_clear"]), "chance": float(edge["p_clear"])}
    elif "way" in edge:
        road = costs.pricer.map.roads[topology.edges.roads[edge["steps"][0]]]
        about |= {"label": road.title, "type": road.road_class}
    return _clean(about)
