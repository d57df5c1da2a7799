"""The route graph as GraphML, with the first party's costs for today."""

import io
import re
from collections.abc import Iterator

import networkx as nx
import numpy as np

from fordwright.core.errors import InputError
from fordwright.geometry.arrays import Floats, Ints
from fordwright.geometry.points import Box
from fordwright.model.map import Map
from fordwright.network.graph.costs import CostGraph, graph_of
from fordwright.network.graph.topology import WADING
from fordwright.rules.rulebook import Rulebook

MOST_NODES = 150_000

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")

_Attributes = dict[str, str | float]


def graphml(map: Map, rules: Rulebook, area: Box | None = None) -> bytes:
    """Edges are directed. Crossings that the party can't use are left out (C5)."""
    graph = graph_of(map, rules, map.first_party)
    web = graph.web
    points = web.points_of(np.arange(web.size))
    wanted = np.diff(graph.rows) > 0
    wanted[graph.heads] = True
    for nodes in web.place_nodes().values():
        wanted[nodes] = True
    if area:
        wanted &= (points >= area[:2]).all(axis=1) & (points <= area[2:]).all(axis=1)
    if wanted.sum() > MOST_NODES:
        raise InputError(f"The route graph has more than {MOST_NODES:,} nodes.", "Export an area of the map.")

    result: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    result.graph.update(_clean({"title": map.title, "unit": map.scale.unit, "season": map.season}))
    result.add_nodes_from(_nodes(graph, np.flatnonzero(wanted), points))
    for key, (tail, head, attributes) in enumerate(
        _edges(graph, np.flatnonzero(wanted[graph.tails] & wanted[graph.heads]))
    ):
        result.add_edge(tail, head, key, **attributes)
    return _written(result)


def _written(graph: "nx.MultiDiGraph[int]") -> bytes:
    """A key's id is its name. Ids are unique in a file, so those that nodes have too get a prefix."""
    writer = nx.GraphMLWriter(graph, named_key_ids=True)
    shared = {"kind": "edge_kind", "label": "edge_label"}
    for path, attribute in (("key[@for='edge']", "id"), ("graph/edge/data", "key")):
        for element in writer.xml.iterfind(path):
            element.set(attribute, shared.get(element.get(attribute), element.get(attribute)))
    file = io.BytesIO()
    writer.dump(file)
    return file.getvalue()


def _clean(attributes: _Attributes) -> _Attributes:
    return {
        key: _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else round(float(value), 9)
        for key, value in attributes.items()
    }


def _nodes(graph: CostGraph, nodes: Ints, points: Floats) -> Iterator[tuple[int, _Attributes]]:
    web, map = graph.web, graph.pricer.map
    titles = {place.id: place.title for place in map.places}
    hexes = web.pieces.hexes_of(np.minimum(nodes, web.first_wedge - 1)) if web.pieces else nodes
    for node, index, (x, y) in zip(nodes.tolist(), hexes.tolist(), points[nodes].tolist(), strict=True):
        about: _Attributes
        if node >= web.first_afloat:
            about = {"kind": "on-crossing"}
        elif node >= web.first_wedge:
            vertex = int(web.banks.wedge_vertex[web.wedges[node - web.first_wedge]])
            about = {"kind": "bank" if web.banks.wedge_counts[vertex] > 1 else "way"}
            if place := web.chart.linework.place_at.get(vertex):
                about = {"kind": "place", "place": place, "label": titles[place]}
        elif web.pieces and map.grid:
            cell = web.pieces.field.cell(index)
            about = {"kind": "hex", "label": str(cell), "terrain": map.grid.terrain_at(cell) or ""}
        yield node, _clean({**about, "x": x, "y": y})


def _edges(graph: CostGraph, entries: Ints) -> Iterator[tuple[int, int, _Attributes]]:
    web = graph.web
    arcs = dict(zip(graph.entries_of(graph.open_arcs).tolist(), graph.open_arcs.tolist(), strict=True))

    for entry, tail, head in zip(
        *(column.tolist() for column in (entries, graph.tails[entries], graph.heads[entries])), strict=True
    ):
        arc, about = arcs.get(entry), _Attributes(kind="country")
        if arc is None:
            length = graph.unit
            hours = length * float(sum(graph.slowness[web.first_hex_ground + at] for at in (tail, head))) / 2
        else:
            length, hours = float(graph.lengths[arc]), float(graph.hours[arc])
            if arc in graph.prices:
                passage = graph.pricer.passage(web.options[web.arcs.options[arc]], web.location_of(tail))
                about = {
                    "kind": "crossing",
                    "crossing": passage.id,
                    "label": passage.title,
                    "type": passage.kind,
                }
                about |= {
                    "toll": passage.toll,
                    "p_clear": str(passage.p_clear),
                    "chance": float(passage.p_clear),
                }
                hours += passage.delay
            elif web.arcs.roads[arc] >= 0:
                road = graph.pricer.map.roads[web.arcs.roads[arc]]
                about = {"kind": "way", "way": road.id, "label": road.title, "type": road.road_class}
            elif web.arcs.options[arc] == WADING or max(tail, head) >= web.first_afloat:
                about = {"kind": "wading" if web.arcs.options[arc] == WADING else "on-crossing"}
        yield tail, head, _clean({**about, "distance": length, "hours": hours})
