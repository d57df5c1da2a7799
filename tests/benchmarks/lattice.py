"""The plain hex lattice in networkx, to check and time the planner against."""

import networkx as nx

from fordwright.model.party import LONE_TRAVELLER
from fordwright.rules.packs import standard_rules


def lattice_graph(map):
    """Hexes joined by the hours between them, with no heed to rivers or roads."""
    rules, grid = standard_rules(), map.grid
    hours = map.scale.to_miles(map.scale.amount) / rules.pace(LONE_TRAVELLER)
    factors = {terrain: rules.terrain_factor(terrain) for terrain in grid.legend.values()}
    halves = {cell: hours / factor / 2 for cell in grid.hexes() if (factor := factors[grid.terrain_at(cell)])}
    graph = nx.Graph()
    graph.add_nodes_from(halves)
    graph.add_weighted_edges_from(
        (cell, other, half + halves[other])
        for cell, half in halves.items()
        for other in grid.layout.neighbours(cell)[:3]
        if other in halves
    )
    return graph
