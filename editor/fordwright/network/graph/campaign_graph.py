"""One networkx graph for a whole campaign: the route graph of each level, joined by the links."""

import itertools

from fordwright.model.campaign import Campaign
from fordwright.model.links import Address
from fordwright.model.party import Party
from fordwright.network.graph.costs import costs_of
from fordwright.network.graph.links import first_map_units, link_edges
from fordwright.network.graph.route_graph import RouteGraph, public_attributes, route_graph
from fordwright.rules.rulebook import Rulebook


def campaign_graph(campaign: Campaign, rules: Rulebook, party: Party) -> RouteGraph:
    """Build a new graph with only the public attributes. Distances are in the first map's unit."""
    graph = RouteGraph(unit=campaign.first_level.scale.unit, season=campaign.season)
    at_place: dict[Address, list[int]] = {}
    for map in campaign.levels:
        costs = costs_of(map, campaign.season, rules, party, ways_only=True)
        level, ratio = route_graph(costs), first_map_units(campaign, map.id)
        numbers = dict(zip(level, itertools.count(len(graph)), strict=False))
        graph.add_nodes_from(((numbers[node], about) for node, about in level.nodes(data=True)), level=map.id)
        for tail, head, edge in level.edges(data=True):
            about = public_attributes(edge) | {"distance": edge["distance"] * ratio}
            graph.add_edge(numbers[tail], numbers[head], **about)
        for place, nodes in costs.topology.place_nodes().items():
            at_place[Address(map.id, place)] = [numbers[node] for node in nodes]
    for link in link_edges(campaign):
        for tail, head in itertools.product(at_place[link.start], at_place[link.end]):
            graph.add_edge(tail, head, kind="link", link=link.id, hours=link.hours, distance=0.0)
    return graph
