"""Joins a stop to the graph, once for each bank that it is on."""

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fordwright.geometry.arrays import Floats, Ints, as_point, cross, norm, project
from fordwright.geometry.banks import PROBE
from fordwright.geometry.noding import NEAR
from fordwright.geometry.points import Point
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.routes import Location

if TYPE_CHECKING:
    from fordwright.geometry.pieces import Pieces


class StopEdge(NamedTuple):
    """The way between a stop and a node, in either direction."""

    node: int
    length: float = 0
    hours: float = 0
    weight: float = 0
    edge: int = -1
    """The edge that it is a part of."""
    area: int = -1
    """The area that it sets out in, when it is in open country."""
    blocked: bool = False
    """Over terrain that can't be entered, on a forced graph."""


class SnappedStop(NamedTuple):
    location: Location
    stop_edges: tuple[StopEdge, ...]
    loose: bool = False
    """Out in an area: at no vertex, on no way and not at the centre."""


def snap_to_graph(costs: EdgeCosts, location: Location) -> list[SnappedStop]:
    """Join a location to the graph. One on a river is on every bank, unless it names one (bank rule 4)."""
    if location.afloat and (afloat := _on_water(costs, location)):
        return [afloat]
    banks, point = costs.topology.banks, np.array(location.point, float)
    toward = None if location.bank is None else _well_ashore(point, np.array(location.bank, float))
    gaps = norm(banks.vertices - point)
    if len(gaps) and gaps.min() <= NEAR:
        vertex = int(gaps.argmin())
        wedges = banks.wedges_at(vertex) if toward is None else [banks.wedge_toward(vertex, toward)]
        snaps = [_in_wedge(costs, wedge) for wedge in wedges]
        place = vertex in costs.topology.line_index.linework.place_at
        return snaps if place else _or_afloat(costs, location.point, snaps)
    shares, gaps = project(point, banks.starts, banks.ends)
    near = np.flatnonzero(gaps <= NEAR)
    if not len(near):
        return [_in_water_hex(costs, location.point) or _in_country(costs, location.point)]
    segment = int(near[np.argmin(gaps[near] - banks.is_river[near])])
    sides = [True, False] if banks.is_river[segment] else [True]
    if toward is not None and banks.is_river[segment]:
        sides = [bool(cross(banks.ends[segment] - banks.starts[segment], toward - banks.starts[segment]) > 0)]
    snaps = [_beside_segment(costs, segment, float(shares[segment]), right=right) for right in sides]
    return _or_afloat(costs, location.point, snaps)


def shortcut(costs: EdgeCosts, start: SnappedStop, end: SnappedStop) -> StopEdge | None:
    """The way between two stops on one step of a way, or loose in one area, which passes no node."""
    found = [
        StopEdge(
            -1,
            abs(first.length - second.length),
            abs(first.hours - second.hours),
            abs(first.weight - second.weight),
        )
        for first in start.stop_edges
        for second in end.stop_edges
        if first.edge == second.edge >= 0 and first.area == second.area < 0
    ]
    if start.loose and end.loose:
        shared = {stop_edge.area for stop_edge in start.stop_edges} & {
            stop_edge.area for stop_edge in end.stop_edges
        }
        units = math.dist(start.location.point, end.location.point)
        found += [_overland(costs, -1, area, units) for area in sorted(shared)]
    if start.location == end.location:
        found.append(StopEdge(-1))
    return min(found, key=lambda stop_edge: stop_edge.weight, default=None)


def _on_water(costs: EdgeCosts, location: Location) -> SnappedStop | None:
    """Snap a boat that is under way. Its edges lead only away from it, because of the current."""
    topology, edges = costs.topology, costs.topology.edges
    nodes = np.arange(topology.waters.first_water, topology.size)
    if not len(nodes):
        return None
    here = nodes[norm(topology.points_of(nodes) - location.point) <= NEAR / 100]
    rowed = costs.open_edges[np.minimum(edges.tails, edges.heads)[costs.open_edges] >= nodes[0]]
    rowed = rowed[(edges.options[rowed] < 0) & (edges.units[rowed] > 0)]
    shares, gaps = project(
        np.array(location.point), *map(topology.points_of, (edges.tails[rowed], edges.heads[rowed]))
    )
    if not len(here) and len(rowed) and gaps.min() <= NEAR:
        on = np.flatnonzero(gaps <= gaps.min() + NEAR / 100).tolist()
        parts = (_part_of(costs, int(rowed[at]), 1 - float(shares[at]))._replace(edge=-1) for at in on)
        return SnappedStop(location, tuple(parts))
    gaps = norm(topology.marks_of(nodes) - (location.bank or location.point))
    return SnappedStop(location, (StopEdge(int(nodes[gaps.argmin()])),)) if gaps.min() <= 1 else None


def _in_water_hex(costs: EdgeCosts, point: Point) -> SnappedStop | None:
    """A party with a boat can stop out on the water, at the centre of the hex."""
    topology, shores = costs.topology, costs.topology.line_index.linework.drawing.shores
    spot = np.array([point], float)
    if not len(topology.waters.of_hex) or shores is None or not shores.is_afloat(spot)[0]:
        return None
    node = int(topology.waters.of_hex[shores.field.touching(spot)].max())
    return SnappedStop(topology.location_of(node), (StopEdge(node),))


def _or_afloat(costs: EdgeCosts, point: Point, snaps: list[SnappedStop]) -> list[SnappedStop]:
    """A spot on a river that runs through a lake has no bank to stand on."""
    afloat = _in_water_hex(costs, point)
    return [afloat] if afloat else snaps


def _well_ashore(point: Floats, bank: Floats) -> Floats:
    """Move a bank point further from the water, so that it keeps its side if an edit has nudged the river."""
    offset = math.dist(point, bank)
    return point + (bank - point) * (max(1, 2 * NEAR / offset) if offset > PROBE / 2 else 1)


def _in_wedge(costs: EdgeCosts, wedge: int) -> SnappedStop:
    topology = costs.topology
    standing = topology.wedges[: topology.first_afloat - topology.first_wedge]
    nodes = (topology.first_wedge + np.flatnonzero(standing == wedge)).tolist()
    location, stop_edges = topology.location_of(nodes[0]), [StopEdge(node) for node in nodes]
    # Part-way along a stated way there is no getting off it.
    if topology.pieces and (len(nodes) == 1 or topology.edges_from(nodes[0])):
        whole = _whole_hex_at(topology.pieces, location.point)
        areas = topology.pieces.areas_by_wedges(np.array([wedge]))[1] if whole is None else np.array([whole])
        stop_edges += _to_centres(costs, location.point, areas)
    return _snapped(costs, location, stop_edges)


def _beside_segment(costs: EdgeCosts, segment: int, share: float, *, right: bool) -> SnappedStop:
    topology, banks = costs.topology, costs.topology.banks
    run = banks.ends[segment] - banks.starts[segment]
    point, on_river = banks.starts[segment] + share * run, bool(banks.is_river[segment])
    facing = np.array((-run[1], run[0])) / banks.lengths[segment] * (1 if right else -1) * on_river
    location = Location(as_point(point), as_point(point + PROBE * facing) if on_river else None)
    # The right bank going one way is the left bank coming back.
    onward, back = 4 * segment + (on_river and not right), 4 * segment + 2 + (on_river and right)
    stop_edges = [
        _part_of(costs, edge, part)
        for lane, part in ((onward, 1 - share), (back, share))
        for edge in np.flatnonzero(topology.edges.lanes == lane).tolist()
    ]
    on_stated_way = stop_edges and all(
        topology.line_index.linework.stated[topology.edges.roads[stop_edge.edge]] for stop_edge in stop_edges
    )
    if not topology.pieces or on_stated_way:
        return _snapped(costs, location, stop_edges)
    probe = (point + PROBE * facing)[None]
    own = (
        np.array([topology.pieces.area_beside(segment, share, right=right)])
        if on_river
        else topology.pieces.areas_at(probe)
    )
    areas = topology.pieces.around(probe, own, facing[None])[1]
    return _snapped(costs, location, stop_edges + _to_centres(costs, location.point, areas))


def _in_country(costs: EdgeCosts, point: Point) -> SnappedStop:
    pieces = costs.topology.pieces
    if pieces is None:
        return SnappedStop(Location(point), ())
    if (area := _whole_hex_at(pieces, point)) is not None:
        return _snapped(costs, Location(point), [_overland(costs, area, area, 0)])
    spot = np.array([point], float)
    areas = pieces.around(spot, pieces.areas_at(spot), np.zeros((1, 2)))[1]
    if len(areas) == 1 and math.dist(pieces.inner_points(areas)[0], point) <= NEAR:
        return _snapped(costs, Location(point), [_overland(costs, int(areas[0]), int(areas[0]), 0)])
    stop_edges = _to_centres(costs, point, areas)
    stop_edges += [stop_edge for area in areas.tolist() for stop_edge in _onward(costs, point, area)]
    return _snapped(costs, Location(point), stop_edges)._replace(loose=True)


def _whole_hex_at(pieces: "Pieces", point: Point) -> int | None:
    """The hex that is centred there, if no river cuts it. Most stops are in one, and need no search."""
    layout = pieces.field.layout
    if math.dist(point, layout.centre(layout.hex_at(point))) > NEAR / 100:
        return None
    area = int(pieces.field.hexes_at(np.array([point], float))[0])
    return area if area >= 0 and not pieces.is_cut[area] else None


def _onward(costs: EdgeCosts, point: Point, area: int) -> list[StopEdge]:
    """Edges straight to the neighbouring nodes, so that a party between two centres need not go back."""
    topology, pieces, stop_edges = costs.topology, costs.topology.pieces, []
    if pieces is None:
        return []
    lattice = costs.lattice
    (own,) = pieces.field.centres(pieces.hexes_of(np.array([area])))
    nodes = np.unique(lattice.heads[lattice.rows[area] : lattice.rows[area + 1]])
    edges = lattice.edges_between(np.full(len(nodes), area), nodes, lattice.entry_weights)
    for node, edge in zip(nodes.tolist(), edges.tolist(), strict=True):
        if node >= topology.first_wedge:
            units = math.dist(point, topology.points_of(np.array([node]))[0])
            stop_edges.append(_overland(costs, node, area, units)._replace(edge=edge))
        else:
            (centre,) = pieces.field.centres(pieces.hexes_of(np.array([node])))
            within = max(0.0, 0.5 - float((point - own) @ (centre - own)))
            units = math.dist(point, centre)
            here = units * within / (within + 0.5)
            first, second = _overland(costs, node, area, here), _overland(costs, node, node, units - here)
            hours, blocked = first.hours + second.hours, first.blocked or second.blocked
            stop_edges.append(
                StopEdge(node, units * costs.unit, hours, costs.off_road(hours), edge, area, blocked)
            )
    return stop_edges


def _to_centres(costs: EdgeCosts, point: Point, areas: Ints) -> list[StopEdge]:
    pieces = costs.topology.pieces
    centres = pieces.field.centres(pieces.hexes_of(areas)) if pieces else np.empty((0, 2))
    return [
        _overland(costs, area, area, math.dist(point, centre))
        for area, centre in zip(areas.tolist(), centres, strict=True)
    ]


def _overland(costs: EdgeCosts, node: int, area: int, units: float) -> StopEdge:
    topology = costs.topology
    ground = topology.first_hex_ground + (
        topology.pieces.hexes_of(np.array([area]))[0] if topology.pieces else 0
    )
    length = units * costs.unit
    hours = length * float(costs.slowness[ground])
    return StopEdge(node, length, hours, costs.off_road(hours), -1, area, bool(costs.impassable[ground]))


def _snapped(costs: EdgeCosts, location: Location, stop_edges: list[StopEdge]) -> SnappedStop:
    return SnappedStop(
        location, tuple(stop_edge for stop_edge in stop_edges if costs.forced or not stop_edge.blocked)
    )


def _part_of(costs: EdgeCosts, edge: int, share: float) -> StopEdge:
    length, hours, weight = (
        float(whole[edge] * share) for whole in (costs.lengths, costs.hours, costs.weights)
    )
    return StopEdge(int(costs.topology.edges.heads[edge]), length, hours, weight, edge)
