"""Azgaar's routes as graphs: roads rebuilt from cells, and sea lanes made into trips from port to port."""

import itertools
import math
from collections.abc import Collection, Iterator
from typing import TypeAlias

import networkx as nx
from scipy.spatial import KDTree

from fordwright.formats.imports.azgaar.world import (
    LOWEST_LAND,
    SEA_ROUTES,
    AzgaarRoute,
    AzgaarWorld,
    point_of,
)
from fordwright.formats.imports.documents import Record
from fordwright.geometry.points import Point

_Graph: TypeAlias = "nx.Graph[Point]"

_MAIN_ROAD = 5
"""A cell's `road` is at least this where a main road passes."""


def _link(graph: _Graph, start: Point, end: Point, group: str = "") -> None:
    if start != end:
        graph.add_edge(start, end, weight=math.dist(start, end), group=group)


def routes_from_cells(world: AzgaarWorld, records: list[Record]) -> list[AzgaarRoute]:
    """Rebuild routes from the cells that have roads.

    Neighbouring cells need not be on one road, so this takes the shortest links that join them all.
    """
    burgs = {burg.whole("cell", -1): burg for burg in world.burgs}
    spots = [
        point_of(burgs[index]) if index in burgs else cell.point for index, cell in enumerate(world.cells)
    ]
    scores = {
        index: cell.number("road", 0)
        for index, cell in enumerate(records)
        if cell.flag("road") or index in burgs
    }
    wet = {index for index in scores if world.cells[index].height < LOWEST_LAND}
    land: _Graph = nx.Graph()
    sea: _Graph = nx.Graph()
    for index in scores:
        for other in (
            other for other in records[index].items("c") if isinstance(other, int) and other in scores
        ):
            if index not in wet and other not in wet:
                group = "roads" if min(scores[index], scores[other]) >= _MAIN_ROAD else "trails"
                _link(land, spots[index], spots[other], group)
            elif index in wet and (other in wet or (other in burgs and burgs[other].flag("port"))):
                _link(sea, spots[index], spots[other], SEA_ROUTES)
    for _, _, link in land.edges(data=True):
        link["weight"] /= 4 if link["group"] == "roads" else 1
    return [*_chains(nx.minimum_spanning_tree(land)), *_chains(nx.minimum_spanning_tree(sea))]


def _chains(forest: _Graph) -> Iterator[AzgaarRoute]:
    """Runs of links in one group, from a dead end for as far as they go."""
    for start in sorted(forest, key=lambda spot: forest.degree(spot)):
        while forest[start]:
            points = [start]
            group = next(iter(forest[start].values()))["group"]
            while onward := [end for end, link in forest[points[-1]].items() if link["group"] == group]:
                forest.remove_edge(points[-1], onward[0])
                points.append(onward[0])
            yield AzgaarRoute(group, "", points)


def sea_trips(lanes: list[AzgaarRoute], ports: Collection[Point], reach: float) -> list[list[Point]]:
    """Make a trip between each two neighbouring ports. Lanes branch at sea, where nobody can change ship."""
    graph: _Graph = nx.Graph()
    for lane in lanes:
        for start, end in itertools.pairwise(lane.points):
            _link(graph, start, end)
    if not graph or not ports:
        return []
    _tie_loose_ends(graph, lanes, ports, reach)
    harbours = [port for port in ports if port in graph]
    if not harbours:
        return []
    lengths = nx.multi_source_dijkstra_path_length(graph, set(harbours))
    paths = nx.multi_source_dijkstra_path(graph, set(harbours))
    trips: dict[frozenset[Point], tuple[float, list[Point]]] = {}
    for start, end in graph.edges:
        if start in paths and len(ends := frozenset((paths[start][0], paths[end][0]))) == 2:
            trip = lengths[start] + math.dist(start, end) + lengths[end], paths[start] + paths[end][::-1]
            trips[ends] = min(trips.get(ends, trip), trip)
    return [points for _, points in trips.values()]


def _tie_loose_ends(graph: _Graph, lanes: list[AzgaarRoute], ports: Collection[Point], reach: float) -> None:
    """A lane traced from the picture ends near its port or the lane it joins, and not quite on it."""
    spots = [*dict.fromkeys([*graph, *ports])]
    tree = KDTree(spots)
    for lane in lanes:
        for end in (*lane.points[:1], *lane.points[-1:]):
            if end in graph and graph.degree(end) == 1 and end not in ports:
                near = {spots[index] for index in tree.query_ball_point(end, reach)}.difference(lane.points)
                if near:
                    _link(graph, end, min(near, key=lambda spot: (math.dist(end, spot), spot)))
