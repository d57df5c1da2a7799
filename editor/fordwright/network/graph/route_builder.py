"""Turn legs through the graph into a route: a line that keeps to its banks, and the crossings on it."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Ints, as_array, as_points, rows_of
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.routes import Location, Route, RouteCrossing, RoutePoint, Stretch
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
    area: int = -1
    """The area that it is in, when it is in open country."""
    option: int = FREE
    node: int = -1
    """The node that it ends at, if any."""


def trace(costs: EdgeCosts, legs: Sequence[Leg]) -> Route:
    start = legs[0].start.location
    waypoints, passages, stops = (
        [RoutePoint(start.point, 0, 0, start.bank, start.afloat)],
        list[RouteCrossing](),
        [0],
    )
    for leg in legs:
        segments = list(segments_of(costs, leg))
        bends = _bends(costs, leg.start.location, segments)
        under_way = False
        for number, segment in enumerate(segments):
            crosses = segment.option >= 0 or segment.option == BARE_RIVER
            if crosses:
                passage = costs.pricer.passage(_option(costs, segment), waypoints[-1].location)
                crosses = not _goes_unnoticed(passage)
                if crosses and not _carries_on(costs, passages, passage, waypoints, segment):
                    passages.append(replace(passage, start=len(waypoints) - 1))
            if crosses or segment.length or segment.hours or segment.to != waypoints[-1].location:
                waypoints += _waypoints(waypoints[-1], segment, bends.get(number, ()))
            if crosses or under_way:
                passages[-1] = replace(passages[-1], end=len(waypoints) - 1)
                under_way = costs.topology.first_afloat <= segment.node < costs.topology.first_shore
        stops.append(len(waypoints) - 1)
    whole = Stretch(costs.pricer.map.id, 0, len(waypoints) - 1)
    return Route(tuple(waypoints), tuple(passages), tuple(stops), (whole,))


def _goes_unnoticed(passage: RouteCrossing) -> bool:
    """Whether a boat just goes by, as it does a ferry, a ruin or a secret ford."""
    if not passage.by_boat or not passage.crossing or passage.p_clear < 1 or passage.toll or passage.delay:
        return False
    return passage.by_boat == "past" or passage.crossing.secret


def _carries_on(
    costs: EdgeCosts,
    earlier: list[RouteCrossing],
    passage: RouteCrossing,
    waypoints: list[RoutePoint],
    segment: RouteSegment,
) -> bool:
    """Whether a passage continues the last one, after a stop part-way along a causeway (but not a ferry)."""
    if (
        passage.by_boat
        or not earlier
        or passage.placement.on != "line"
        or costs.pricer.rules.kind(passage.kind).carries
    ):
        return False
    last, here = earlier[-1], waypoints[-1].point
    came_from = next((spot.point for spot in reversed(waypoints) if spot.point != here), here)
    return last.id == passage.id and waypoints[last.end].point == here and segment.to.point != came_from


def segments_of(costs: EdgeCosts, leg: Leg) -> Iterator[RouteSegment]:
    if leg.arriving is None:
        yield RouteSegment(
            leg.end.location, leg.setting_out.length, leg.setting_out.hours, leg.setting_out.area
        )
        return
    topology, spots = costs.topology, costs.topology.locations_of(leg.nodes)
    yield from _over_stop_edge(costs, leg.setting_out, spots[0], outward=True)
    borders = _border_points(costs, leg.edges[leg.edges >= 0])
    for step, start, end in zip(_steps(costs, leg), spots, spots[1:], strict=False):
        tail, head, edge, length, first_half, second_half, option = step
        if max(tail, head) >= topology.first_wedge:
            area = min(tail, head) if min(tail, head) < topology.first_wedge else -1
            yield RouteSegment(end, length, first_half + second_half, area, option, head)
        elif edge < 0 and first_half == second_half and not costs.forced:
            yield RouteSegment(end, length, first_half + second_half, head, FREE, head)
        else:
            border = borders[edge] if edge >= 0 else Location(mix(start.point, end.point, 0.5))
            yield RouteSegment(border, length / 2, first_half, tail)
            yield RouteSegment(end, length / 2, second_half, head, FREE, head)
    yield from _over_stop_edge(costs, leg.arriving, leg.end.location, outward=False)


def _steps(costs: EdgeCosts, leg: Leg) -> Iterator[tuple[int, int, int, float, float, float, int]]:
    """Tail, head, edge, length, the hours of each half (T2) and option."""
    topology, tails, heads, listed = costs.topology, leg.nodes[:-1], leg.nodes[1:], leg.edges >= 0
    edges = rows_of(topology.edges, leg.edges[listed])
    lengths, stated, options = (
        np.full(len(tails), costs.unit),
        np.zeros(len(tails)),
        np.full(len(tails), FREE),
    )
    near, far = tails + topology.first_hex_ground, heads + topology.first_hex_ground
    lengths[listed], stated[listed] = costs.lengths[leg.edges[listed]], costs.extra_hours[leg.edges[listed]]
    near[listed], far[listed], options[listed] = edges.grounds, edges.far_grounds, edges.options
    halves = [(stated + lengths * costs.slowness[grounds]) / 2 for grounds in (near, far)]
    return zip(
        *(column.tolist() for column in (tails, heads, leg.edges, lengths, *halves, options)), strict=True
    )


def _border_points(costs: EdgeCosts, edges: Ints) -> dict[int, Location]:
    """Where each of the edges that lead from one area to another passes their border."""
    pieces, borders = costs.topology.pieces, costs.topology.edges.borders[edges]
    points = as_points(pieces.passing_points(borders[borders >= 0])) if pieces else ()
    return {edge: Location(at, at) for edge, at in zip(edges[borders >= 0].tolist(), points, strict=True)}


def _over_stop_edge(
    costs: EdgeCosts, stop_edge: StopEdge, to: Location, *, outward: bool
) -> Iterator[RouteSegment]:
    if stop_edge.area < 0 or stop_edge.edge < 0 or costs.topology.edges.borders[stop_edge.edge] < 0:
        yield RouteSegment(to, stop_edge.length, stop_edge.hours, stop_edge.area)
        return
    # From the border to the centre beyond is half a step, and the rest is in the stop's own area.
    beyond = min(costs.unit / 2, stop_edge.length)
    hours = min(
        stop_edge.hours, beyond * float(costs.slowness[costs.topology.edges.far_grounds[stop_edge.edge]])
    )
    parts = [
        (stop_edge.length - beyond, stop_edge.hours - hours, stop_edge.area),
        (beyond, hours, stop_edge.node),
    ]
    for end, part in zip(
        (_border_points(costs, np.array([stop_edge.edge]))[stop_edge.edge], to),
        parts if outward else parts[::-1],
        strict=True,
    ):
        yield RouteSegment(end, *part)


def _bends(costs: EdgeCosts, start: Location, segments: list[RouteSegment]) -> dict[int, tuple[Point, ...]]:
    pieces = costs.topology.pieces
    in_pieces = np.flatnonzero([segment.area >= costs.topology.hex_count for segment in segments])
    if pieces is None or not len(in_pieces):
        return {}
    spots = as_array(spot.bank or spot.point for spot in (start, *(segment.to for segment in segments)))
    areas = np.array([segment.area for segment in segments])[in_pieces]
    paths = pieces.paths(areas, spots[in_pieces], spots[in_pieces + 1])
    return {int(in_pieces[at]): as_points(path) for at, path in paths.items()}


def _waypoints(last: RoutePoint, segment: RouteSegment, bends: Sequence[Point]) -> list[RoutePoint]:
    point, bank, afloat = segment.to
    end = RoutePoint(point, last.distance + segment.length, last.hours + segment.hours, bank, afloat)
    if not bends:
        return [end]
    drawn = list(
        itertools.accumulate(
            itertools.starmap(math.dist, itertools.pairwise((last.point, *bends, end.point)))
        )
    )
    shares = (done / drawn[-1] for done in drawn)
    between = (
        RoutePoint(bend, last.distance + share * segment.length, last.hours + share * segment.hours, bend)
        for bend, share in zip(bends, shares, strict=False)
    )
    return [*between, end]


def _option(costs: EdgeCosts, segment: RouteSegment) -> WayOver:
    topology = costs.topology
    if segment.option >= 0:
        return topology.options[segment.option]
    vertex = topology.banks.wedge_vertex[topology.wedges[segment.node - topology.first_wedge]]
    return WayOver(None, Placer(topology.line_index, ()).over_river(Anchor(int(vertex))).placement)
