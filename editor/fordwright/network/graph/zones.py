"""The graph of zones: stretches of land, joined by crossings. It answers questions about who can get where.

A zone is all that a party can reach without a crossing, over open country and streams too. So this graph is
small, however large the map is.
"""

from collections.abc import Collection

import networkx as nx

from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.route_graph import RouteGraph


class ZoneGraph:
    def __init__(self, costs: EdgeCosts) -> None:
        topology, self._zones = costs.topology, costs.path_finder.zones
        self.at_place = {place: self.zones_of(nodes) for place, nodes in topology.place_nodes().items()}
        """A place on a river is in a zone on each bank."""
        self.graph = RouteGraph()
        """An edge's `option` is its way over in the topology, or is negative if it uses none."""
        self.graph.add_nodes_from(zone for zones in self.at_place.values() for zone in zones)
        for edge, tail, head in zip(*(column.tolist() for column in costs.zone_edges), strict=True):
            self.graph.add_edge(tail, head, edge, option=int(topology.edges.options[edge]))

    def zones_of(self, nodes: Collection[int]) -> list[int]:
        return sorted({int(self._zones[node]) for node in nodes})

    def lands(self, without: Collection[int] = ()) -> "Lands":
        """The strongly connected components, when some ways over are left out."""
        edges = self.graph.edges(data=True)
        left = nx.DiGraph((tail, head) for tail, head, edge in edges if edge["option"] not in without)
        lands = Lands()
        for component in nx.strongly_connected_components(left):
            lands.update(dict.fromkeys(component, min(component)))
        return lands


class Lands(dict[int, int]):
    """Maps each zone to a number that is shared by all the zones that can reach each other."""

    def __missing__(self, zone: int) -> int:
        return zone
