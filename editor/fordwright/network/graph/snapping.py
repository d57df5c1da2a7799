"""How a stop is tied to the graph: once for each bank that it is on."""

import math
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Floats, Ints, as_point, cross, norm, project
from fordwright.geometry.banks import PROBE
from fordwright.geometry.noding import NEAR
from fordwright.geometry.pieces import Pieces
from fordwright.geometry.points import Point
from fordwright.network.graph.costs import CostGraph
from fordwright.network.graph.routes import Location


class StopEdge(NamedTuple):
    """The way between a stop and a node, in either direction."""

    node: int
    length: float = 0
    hours: float = 0
    weight: float = 0
    arc: int = -1
    """The arc that it is a part of."""
    plot: int = -1
    """The plot that it sets out in, when it is in open country."""
    blocked: bool = False
    """Over terrain that can't be entered, on a forced graph."""


class SnappedStop(NamedTuple):
    location: Location
    links: tuple[StopEdge, ...]
    loose: bool = False
    """Out in a plot: at no vertex, on no way and not at the centre."""


def berths_at(graph: CostGraph, location: Location) -> list[SnappedStop]:
    """A party with a bank has that one. Otherwise a stop on a river is on every bank (Banks 4)."""
    banks, point = graph.web.banks, np.array(location.point, float)
    toward = None if location.bank is None else _well_ashore(point, np.array(location.bank, float))
    gaps = norm(banks.vertices - point)
    if len(gaps) and gaps.min() <= NEAR:
        vertex = int(gaps.argmin())
        wedges = banks.wedges_at(vertex) if toward is None else [banks.wedge_toward(vertex, toward)]
        return [_in_wedge(graph, wedge) for wedge in wedges]
    shares, gaps = project(point, banks.starts, banks.ends)
    near = np.flatnonzero(gaps <= NEAR)
    if not len(near):
        return [_in_country(graph, location.point)]
    edge = int(near[np.argmin(gaps[near] - banks.is_river[near])])
    sides = [True, False] if banks.is_river[edge] else [True]
    if toward is not None and banks.is_river[edge]:
        sides = [bool(cross(banks.ends[edge] - banks.starts[edge], toward - banks.starts[edge]) > 0)]
    return [_beside_edge(graph, edge, float(shares[edge]), right=right) for right in sides]


def shortcut(graph: CostGraph, start: SnappedStop, end: SnappedStop) -> StopEdge | None:
    """The way between two stops on one step of a way, or loose in one plot, which passes no node."""
    found = [
        StopEdge(
            -1,
            abs(first.length - second.length),
            abs(first.hours - second.hours),
            abs(first.weight - second.weight),
        )
        for first in start.links
        for second in end.links
        if first.arc == second.arc >= 0 and first.plot == second.plot < 0
    ]
    if start.loose and end.loose:
        shared = {link.plot for link in start.links} & {link.plot for link in end.links}
        units = math.dist(start.location.point, end.location.point)
        found += [_overland(graph, -1, plot, units) for plot in sorted(shared)]
    if start.location == end.location:
        found.append(StopEdge(-1))
    return min(found, key=lambda link: link.weight, default=None)


def _well_ashore(point: Floats, bank: Floats) -> Floats:
    """An edit can move a river by the tolerance, which is further than a bank point is from the water."""
    offset = math.dist(point, bank)
    return point + (bank - point) * (max(1, 2 * NEAR / offset) if offset > PROBE / 2 else 1)


def _in_wedge(graph: CostGraph, wedge: int) -> SnappedStop:
    web = graph.web
    standing = web.wedges[: web.first_afloat - web.first_wedge]
    nodes = (web.first_wedge + np.flatnonzero(standing == wedge)).tolist()
    location, links = web.location_of(nodes[0]), [StopEdge(node) for node in nodes]
    # Part-way along a stated way there is no getting off it.
    if web.pieces and (len(nodes) == 1 or web.arcs_from(nodes[0])):
        whole = _whole_hex_at(web.pieces, location.point)
        plots = web.pieces.plots_by_wedges(np.array([wedge]))[1] if whole is None else np.array([whole])
        links += _to_centres(graph, location.point, plots)
    return _berth(graph, location, links)


def _beside_edge(graph: CostGraph, edge: int, share: float, *, right: bool) -> SnappedStop:
    web, banks = graph.web, graph.web.banks
    run = banks.ends[edge] - banks.starts[edge]
    point, on_river = banks.starts[edge] + share * run, bool(banks.is_river[edge])
    facing = np.array((-run[1], run[0])) / banks.lengths[edge] * (1 if right else -1) * on_river
    location = Location(as_point(point), as_point(point + PROBE * facing) if on_river else None)
    # The right bank going one way is the left bank coming back.
    onward, back = 4 * edge + (on_river and not right), 4 * edge + 2 + (on_river and right)
    links = [
        _part_of(graph, arc, part)
        for lane, part in ((onward, 1 - share), (back, share))
        for arc in np.flatnonzero(web.arcs.lanes == lane).tolist()
    ]
    on_stated_way = links and all(web.chart.linework.stated[web.arcs.roads[link.arc]] for link in links)
    if not web.pieces or on_stated_way:
        return _berth(graph, location, links)
    probe = (point + PROBE * facing)[None]
    own = (
        np.array([web.pieces.plot_beside(edge, share, right=right)])
        if on_river
        else web.pieces.plots_at(probe)
    )
    plots = web.pieces.around(probe, own, facing[None])[1]
    return _berth(graph, location, links + _to_centres(graph, location.point, plots))


def _in_country(graph: CostGraph, point: Point) -> SnappedStop:
    pieces = graph.web.pieces
    if pieces is None:
        return SnappedStop(Location(point), ())
    if (plot := _whole_hex_at(pieces, point)) is not None:
        return _berth(graph, Location(point), [_overland(graph, plot, plot, 0)])
    spot = np.array([point], float)
    plots = pieces.around(spot, pieces.plots_at(spot), np.zeros((1, 2)))[1]
    if len(plots) == 1 and math.dist(pieces.seats(plots)[0], point) <= NEAR:
        return _berth(graph, Location(point), [_overland(graph, int(plots[0]), int(plots[0]), 0)])
    links = _to_centres(graph, point, plots)
    links += [link for plot in plots.tolist() for link in _onward(graph, point, plot)]
    return _berth(graph, Location(point), links)._replace(loose=True)


def _whole_hex_at(pieces: Pieces, point: Point) -> int | None:
    """The hex that is centred there, if no river cuts it. Most stops are in one, and need no search."""
    layout = pieces.field.layout
    if math.dist(point, layout.centre(layout.hex_at(point))) > NEAR / 100:
        return None
    plot = int(pieces.field.hexes_at(np.array([point], float))[0])
    return plot if plot >= 0 and not pieces.is_cut[plot] else None


def _onward(graph: CostGraph, point: Point, plot: int) -> list[StopEdge]:
    """A party that has halted between two centres need not go back to either."""
    web, pieces, links = graph.web, graph.web.pieces, []
    if pieces is None:
        return []
    (own,) = pieces.field.centres(pieces.hexes_of(np.array([plot])))
    nodes = np.unique(graph.heads[graph.rows[plot] : graph.rows[plot + 1]])
    arcs = graph.arcs_between(np.full(len(nodes), plot), nodes, graph.entry_weights)
    for node, arc in zip(nodes.tolist(), arcs.tolist(), strict=True):
        if node >= web.first_wedge:
            units = math.dist(point, web.points_of(np.array([node]))[0])
            links.append(_overland(graph, node, plot, units)._replace(arc=arc))
        else:
            (centre,) = pieces.field.centres(pieces.hexes_of(np.array([node])))
            within = max(0.0, 0.5 - float((point - own) @ (centre - own)))
            units = math.dist(point, centre)
            here = units * within / (within + 0.5)
            first, second = _overland(graph, node, plot, here), _overland(graph, node, node, units - here)
            hours, blocked = first.hours + second.hours, first.blocked or second.blocked
            links.append(StopEdge(node, units * graph.unit, hours, graph.off_road(hours), arc, plot, blocked))
    return links


def _to_centres(graph: CostGraph, point: Point, plots: Ints) -> list[StopEdge]:
    pieces = graph.web.pieces
    centres = pieces.field.centres(pieces.hexes_of(plots)) if pieces else np.empty((0, 2))
    return [
        _overland(graph, plot, plot, math.dist(point, centre))
        for plot, centre in zip(plots.tolist(), centres, strict=True)
    ]


def _overland(graph: CostGraph, node: int, plot: int, units: float) -> StopEdge:
    web = graph.web
    ground = web.first_hex_ground + (web.pieces.hexes_of(np.array([plot]))[0] if web.pieces else 0)
    length = units * graph.unit
    hours = length * float(graph.slowness[ground])
    return StopEdge(node, length, hours, graph.off_road(hours), -1, plot, bool(graph.impassable[ground]))


def _berth(graph: CostGraph, location: Location, links: list[StopEdge]) -> SnappedStop:
    return SnappedStop(location, tuple(link for link in links if graph.forced or not link.blocked))


def _part_of(graph: CostGraph, arc: int, share: float) -> StopEdge:
    length, hours, weight = (
        float(whole[arc] * share) for whole in (graph.lengths, graph.hours, graph.weights)
    )
    return StopEdge(int(graph.web.arcs.heads[arc]), length, hours, weight, arc)
