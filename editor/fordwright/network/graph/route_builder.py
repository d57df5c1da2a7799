"""Turn legs through the graph into a route: a line that keeps to its banks, and the crossings on it."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import as_array, as_point, as_points, rows_of
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.network.graph.costs import CostGraph
from fordwright.network.graph.routes import Location, Route, RouteCrossing, RoutePoint
from fordwright.network.graph.search import Leg
from fordwright.network.graph.snapping import StopEdge
from fordwright.network.graph.topology import BARE_RIVER, FREE, WayOver
from fordwright.network.sites.crossing_positions import Placer
from fordwright.network.sites.line_index import Anchor


class RouteSegment(NamedTuple):
    """A part of a route that lies on one ground."""

    to: Location
    length: float
    hours: float
    plot: int = -1
    """The plot that it is in, when it is in open country."""
    option: int = FREE
    node: int = -1
    """The node that it ends at, if any."""


def trace(graph: CostGraph, legs: Sequence[Leg]) -> Route:
    start = legs[0].start.location
    waypoints, passages, stops = [RoutePoint(start.point, 0, 0, start.bank)], list[RouteCrossing](), [0]
    for leg in legs:
        moves = list(moves_of(graph, leg))
        bends = _bends(graph, leg.start.location, moves)
        under_way = False
        for number, move in enumerate(moves):
            crosses = move.option >= 0 or move.option == BARE_RIVER
            if crosses:
                passage = graph.pricer.passage(_option(graph, move), waypoints[-1].location)
                if not _carries_on(graph, passages, passage, waypoints, move):
                    passages.append(replace(passage, start=len(waypoints) - 1))
            if crosses or move.length or move.hours or move.to != waypoints[-1].location:
                waypoints += _waypoints(waypoints[-1], move, bends.get(number, ()))
            if crosses or under_way:
                passages[-1] = replace(passages[-1], end=len(waypoints) - 1)
                under_way = move.node >= graph.web.first_afloat
        stops.append(len(waypoints) - 1)
    return Route(tuple(waypoints), tuple(passages), tuple(stops))


def _carries_on(
    graph: CostGraph,
    earlier: list[RouteCrossing],
    passage: RouteCrossing,
    waypoints: list[RoutePoint],
    move: RouteSegment,
) -> bool:
    """A stop part-way along a causeway doesn't make two crossings of it. Leaving a boat does."""
    if not earlier or passage.placement.on != "line" or graph.pricer.rules.kind(passage.kind).carries:
        return False
    last, here = earlier[-1], waypoints[-1].point
    came_from = next((spot.point for spot in reversed(waypoints) if spot.point != here), here)
    return last.id == passage.id and waypoints[last.end].point == here and move.to.point != came_from


def moves_of(graph: CostGraph, leg: Leg) -> Iterator[RouteSegment]:
    if leg.arriving is None:
        yield RouteSegment(
            leg.end.location, leg.setting_out.length, leg.setting_out.hours, leg.setting_out.plot
        )
        return
    web, spots = graph.web, graph.web.locations_of(leg.nodes)
    yield from _over_link(graph, leg.setting_out, spots[0], outward=True)
    for step, start, end in zip(_steps(graph, leg), spots, spots[1:], strict=False):
        tail, head, arc, length, first_half, second_half, option = step
        if max(tail, head) >= web.first_wedge:
            plot = min(tail, head) if min(tail, head) < web.first_wedge else -1
            yield RouteSegment(end, length, first_half + second_half, plot, option, head)
        elif arc < 0 and first_half == second_half and not graph.forced:
            yield RouteSegment(end, length, first_half + second_half, head, FREE, head)
        else:
            door = _door(graph, arc) if arc >= 0 else Location(mix(start.point, end.point, 0.5))
            yield RouteSegment(door, length / 2, first_half, tail)
            yield RouteSegment(end, length / 2, second_half, head, FREE, head)
    yield from _over_link(graph, leg.arriving, leg.end.location, outward=False)


def _steps(graph: CostGraph, leg: Leg) -> Iterator[tuple[int, int, int, float, float, float, int]]:
    """Tail, head, arc, length, the hours of each half (T2) and option."""
    web, tails, heads, listed = graph.web, leg.nodes[:-1], leg.nodes[1:], leg.arcs >= 0
    arcs = rows_of(web.arcs, leg.arcs[listed])
    lengths, stated, options = (
        np.full(len(tails), graph.unit),
        np.zeros(len(tails)),
        np.full(len(tails), FREE),
    )
    near, far = tails + web.first_hex_ground, heads + web.first_hex_ground
    lengths[listed], stated[listed] = graph.lengths[leg.arcs[listed]], arcs.stated_hours
    near[listed], far[listed], options[listed] = arcs.grounds, arcs.far_grounds, arcs.options
    halves = [(stated + lengths * graph.slowness[grounds]) / 2 for grounds in (near, far)]
    return zip(
        *(column.tolist() for column in (tails, heads, leg.arcs, lengths, *halves, options)), strict=True
    )


def _door(graph: CostGraph, arc: int) -> Location:
    pieces = graph.web.pieces
    assert pieces, "Only open country has borders."
    point = as_point(pieces.borders.doors[graph.web.arcs.borders[arc]])
    return Location(point, point)


def _over_link(graph: CostGraph, link: StopEdge, to: Location, *, outward: bool) -> Iterator[RouteSegment]:
    if link.plot < 0 or link.arc < 0 or graph.web.arcs.borders[link.arc] < 0:
        yield RouteSegment(to, link.length, link.hours, link.plot)
        return
    # From the door to the centre beyond is half a step, and the rest is in the stop's own plot.
    beyond = min(graph.unit / 2, link.length)
    hours = min(link.hours, beyond * float(graph.slowness[graph.web.arcs.far_grounds[link.arc]]))
    parts = [(link.length - beyond, link.hours - hours, link.plot), (beyond, hours, link.node)]
    for end, part in zip((_door(graph, link.arc), to), parts if outward else parts[::-1], strict=True):
        yield RouteSegment(end, *part)


def _bends(graph: CostGraph, start: Location, moves: list[RouteSegment]) -> dict[int, tuple[Point, ...]]:
    pieces = graph.web.pieces
    in_pieces = np.flatnonzero([move.plot >= graph.web.hex_count for move in moves])
    if pieces is None or not len(in_pieces):
        return {}
    spots = as_array(spot.bank or spot.point for spot in (start, *(move.to for move in moves)))
    plots = np.array([move.plot for move in moves])[in_pieces]
    paths = pieces.paths(plots, spots[in_pieces], spots[in_pieces + 1])
    return {int(in_pieces[at]): as_points(path) for at, path in paths.items()}


def _waypoints(last: RoutePoint, move: RouteSegment, bends: Sequence[Point]) -> list[RoutePoint]:
    end = RoutePoint(move.to.point, last.distance + move.length, last.hours + move.hours, move.to.bank)
    if not bends:
        return [end]
    drawn = list(
        itertools.accumulate(
            itertools.starmap(math.dist, itertools.pairwise((last.point, *bends, end.point)))
        )
    )
    shares = (done / drawn[-1] for done in drawn)
    between = (
        RoutePoint(bend, last.distance + share * move.length, last.hours + share * move.hours, bend)
        for bend, share in zip(bends, shares, strict=False)
    )
    return [*between, end]


def _option(graph: CostGraph, move: RouteSegment) -> WayOver:
    web = graph.web
    if move.option >= 0:
        return web.options[move.option]
    vertex = web.banks.wedge_vertex[web.wedges[move.node - web.first_wedge]]
    return WayOver(None, Placer(web.chart, ()).over_river(Anchor(int(vertex))).placement)
