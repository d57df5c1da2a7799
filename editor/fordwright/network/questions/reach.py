"""How far a party can get."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from fordwright.geometry.arrays import Floats, along, as_points
from fordwright.geometry.outlines import outline
from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.costs import EdgeCosts, costs_of, starting_at
from fordwright.network.graph.routes import Location
from fordwright.network.graph.snapping import SnappedStop, snap_to_graph
from fordwright.rules.rulebook import Rulebook

_LEEWAY = 1 + 1e-5
"""Weights hold a trace more than the hours, to break ties."""


class ReachBand(NamedTuple):
    """All that can be reached within some hours."""

    hours: float
    country: list[tuple[Point, ...]]
    """Closed rings, to be filled odd-even."""
    ways: list[tuple[Point, ...]]
    """On a map with no grid."""


@dataclass(frozen=True)
class Reach:
    start: Point
    bands: tuple[ReachBand, ...]
    places: tuple[tuple[str, float], ...]
    """Ids and hours, nearest first."""

    def band_of(self, hours: float) -> int:
        return next(number for number, band in enumerate(self.bands) if hours <= band.hours * _LEEWAY)


def reach(
    map: Map, season: Season, rules: Rulebook, party: Party, start: Location, limits: Sequence[float]
) -> Reach:
    """Find what a party can reach within each limit, by the fastest routes with their delays.

    The limits are hours, least first.
    """
    costs = costs_of(map, season, rules, starting_at(rules, party, map.id, start))
    snaps, sources = snap_to_graph(costs, start), dict[int, float]()
    for stop_edge in (stop_edge for snap in snaps for stop_edge in snap.stop_edges):
        sources[stop_edge.node] = min(sources.get(stop_edge.node, math.inf), stop_edge.weight)
    hours = costs.lattice.search(sources, costs.lattice.entry_weights, limits[-1] * _LEEWAY).weights[:-1]
    topology = costs.topology
    by_area = hours[: topology.first_wedge]
    if topology.pieces and len(topology.waters.of_hex):
        afloat = topology.waters.of_hex[topology.pieces.hexes_of(np.arange(topology.first_wedge))]
        by_area = np.minimum(by_area, np.where(afloat >= 0, hours[afloat], math.inf))
    bands = tuple(
        ReachBand(
            limit,
            outline(topology.pieces, by_area <= limit * _LEEWAY) if topology.pieces else [],
            [] if topology.pieces else _ways(costs, snaps, hours, limit),
        )
        for limit in limits
    )
    times = [
        (place, min(float(hours[node]) for node in nodes)) for place, nodes in topology.place_nodes().items()
    ]
    reached = sorted((time for time in times if time[1] < math.inf), key=lambda time: round(time[1], 4))
    return Reach(start.point, bands, tuple(reached))


def _ways(
    costs: EdgeCosts, snaps: Sequence[SnappedStop], hours: Floats, limit: float
) -> list[tuple[Point, ...]]:
    """Return the parts of ways that are reached in time. Nobody stops part-way over a crossing."""
    topology, edges = costs.topology, costs.open_edges
    tails, heads = topology.edges.tails[edges], topology.edges.heads[edges]
    over_water = topology.on_crossing(tails) | topology.on_crossing(heads)
    along_a_line = (topology.edges.lanes[edges] >= 0) | (
        np.minimum(tails, heads) >= topology.waters.first_water
    )
    usable = np.where(over_water, hours[heads] <= limit * _LEEWAY, along_a_line)
    edges = edges[usable & (hours[tails] < limit)]
    starts, ends = (
        topology.points_of(topology.edges.tails[edges]),
        topology.points_of(topology.edges.heads[edges]),
    )
    left, needed = limit - hours[topology.edges.tails[edges]], costs.hours[edges]
    for snap in snaps:
        for stop_edge in (
            stop_edge for stop_edge in snap.stop_edges if stop_edge.edge >= 0 and stop_edge.area < 0
        ):
            starts = np.concatenate((starts, [snap.location.point]))
            ends = np.concatenate((ends, topology.points_of(np.array([stop_edge.node]))))
            left, needed = np.append(left, limit), np.append(needed, stop_edge.hours)
    shares = left / np.maximum(needed, 1e-12)
    ends = np.where((shares >= 1)[:, None], ends, along(starts, ends, shares.clip(0, 1)))
    lines = shapely.line_merge(shapely.union_all(shapely.linestrings(np.stack((starts, ends), axis=1))))
    return [as_points(shapely.get_coordinates(line)) for line in shapely.get_parts(lines) if line.length]
