"""Turn legs through the graph into a route: a line that keeps to its banks, and the crossings on it."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import as_array, as_point, as_points
from fordwright.geometry.points import Point
from fordwright.network.anchors import Anchor
from fordwright.network.berths import Link
from fordwright.network.graph import Graph
from fordwright.network.placing import Placer
from fordwright.network.routes import Location, Passage, Route, Waypoint
from fordwright.network.search import Leg
from fordwright.network.web import BARE_RIVER, FREE, Option


class Move(NamedTuple):
    """A part of a route that lies on one ground."""

    to: Location
    length: float
    hours: float
    plot: int = -1
    """The plot that it is in, when it is in open country."""
    option: int = FREE
    node: int = -1
    """The node that it ends at, if any."""


def trace(graph: Graph, legs: Sequence[Leg]) -> Route:
    start = legs[0].start.location
    waypoints, passages, stops = [Waypoint(start.point, 0, 0, start.bank)], list[Passage](), [0]
    for leg in legs:
        moves = list(moves_of(graph, leg))
        bends = _bends(graph, leg.start.location, moves)
        under_way = False
        for number, move in enumerate(moves):
            crosses = move.option >= 0 or move.option == BARE_RIVER
            if crosses:
                passage = graph.pricer.passage(_option(graph, move), waypoints[-1].location)
                passages.append(replace(passage, start=len(waypoints) - 1))
            if crosses or move.length or move.hours or move.to != waypoints[-1].location:
                waypoints += _waypoints(waypoints[-1], move, bends.get(number, ()))
            if crosses or under_way:
                passages[-1] = replace(passages[-1], end=len(waypoints) - 1)
                under_way = move.node >= graph.web.first_afloat
        stops.append(len(waypoints) - 1)
    return Route(tuple(waypoints), tuple(passages), tuple(stops))


def moves_of(graph: Graph, leg: Leg) -> Iterator[Move]:
    if leg.arriving is None:
        yield Move(leg.end.location, leg.setting_out.length, leg.setting_out.hours, leg.setting_out.plot)
        return
    web, spots = graph.web, _locations(graph, leg.nodes)
    yield from _over_link(graph, leg.setting_out, spots[0], outward=True)
    for tail, head, arc, start, end in zip(
        leg.nodes, leg.nodes[1:], leg.arcs, spots, spots[1:], strict=False
    ):
        if max(tail, head) < web.first_wedge:
            yield from _between_plots(graph, (tail, head), arc, start.point, end)
        else:
            plot = min(tail, head) if min(tail, head) < web.first_wedge else -1
            length, hours = float(graph.lengths[arc]), float(graph.hours[arc])
            yield Move(end, length, hours, plot, int(web.arcs.options[arc]), head)
    yield from _over_link(graph, leg.arriving, leg.end.location, outward=False)


def _locations(graph: Graph, nodes: list[int]) -> list[Location]:
    """A spot in a piece is its own bank, as it may be nearer to the water than the tolerance."""
    web = graph.web
    return [
        graph.location_of(node)
        if node >= web.first_wedge
        else Location(point, point if node >= web.hex_count else None)
        for node, point in zip(nodes, as_points(web.points_of(np.array(nodes))), strict=True)
    ]


def _between_plots(
    graph: Graph, plots: tuple[int, int], arc: int, start: Point, end: Location
) -> Iterator[Move]:
    """A step between two hexes lies half in each (T2)."""
    web, half = graph.web, graph.unit / 2
    if arc < 0:
        grounds = web.first_hex_ground + plots[0], web.first_hex_ground + plots[1]
        door = Location(Point((start.x + end.point.x) / 2, (start.y + end.point.y) / 2))
    else:
        grounds, door = (web.arcs.grounds[arc], web.arcs.far_grounds[arc]), _door(graph, arc)
    yield Move(door, half, half * float(graph.slowness[grounds[0]]), plots[0])
    yield Move(end, half, half * float(graph.slowness[grounds[1]]), plots[1], FREE, plots[1])


def _door(graph: Graph, arc: int) -> Location:
    pieces = graph.web.pieces
    assert pieces, "Only open country has borders."
    point = as_point(pieces.borders.doors[graph.web.arcs.borders[arc]])
    return Location(point, point)


def _over_link(graph: Graph, link: Link, to: Location, *, outward: bool) -> Iterator[Move]:
    if link.plot < 0 or link.arc < 0 or graph.web.arcs.borders[link.arc] < 0:
        yield Move(to, link.length, link.hours, link.plot)
        return
    # From the door to the centre beyond is half a step, and the rest is in the stop's own plot.
    beyond = min(graph.unit / 2, link.length)
    hours = min(link.hours, beyond * float(graph.slowness[graph.web.arcs.far_grounds[link.arc]]))
    parts = [(link.length - beyond, link.hours - hours, link.plot), (beyond, hours, link.node)]
    for end, part in zip((_door(graph, link.arc), to), parts if outward else parts[::-1], strict=True):
        yield Move(end, *part)


def _bends(graph: Graph, start: Location, moves: list[Move]) -> dict[int, tuple[Point, ...]]:
    pieces = graph.web.pieces
    in_pieces = np.flatnonzero([move.plot >= graph.web.hex_count for move in moves])
    if pieces is None or not len(in_pieces):
        return {}
    spots = as_array(spot.bank or spot.point for spot in (start, *(move.to for move in moves)))
    plots = np.array([move.plot for move in moves])[in_pieces]
    paths = pieces.paths(plots, spots[in_pieces], spots[in_pieces + 1])
    return {int(in_pieces[at]): as_points(path) for at, path in paths.items()}


def _waypoints(last: Waypoint, move: Move, bends: Sequence[Point]) -> list[Waypoint]:
    end = Waypoint(move.to.point, last.distance + move.length, last.hours + move.hours, move.to.bank)
    if not bends:
        return [end]
    drawn = list(
        itertools.accumulate(
            itertools.starmap(math.dist, itertools.pairwise((last.point, *bends, end.point)))
        )
    )
    shares = (done / drawn[-1] for done in drawn)
    between = (
        Waypoint(bend, last.distance + share * move.length, last.hours + share * move.hours, bend)
        for bend, share in zip(bends, shares, strict=False)
    )
    return [*between, end]


def _option(graph: Graph, move: Move) -> Option:
    web = graph.web
    if move.option >= 0:
        return web.options[move.option]
    vertex = web.banks.wedge_vertex[web.wedges[move.node - web.first_wedge]]
    return Option(None, Placer(web.chart, ()).over_river(Anchor(int(vertex))).placement)
