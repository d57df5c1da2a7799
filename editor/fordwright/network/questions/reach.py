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
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.graph.costs import CostGraph, graph_of
from fordwright.network.graph.routes import Location
from fordwright.network.graph.snapping import SnappedStop, berths_at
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


def reach(map: Map, rules: Rulebook, party: Party, start: Location, limits: Sequence[float]) -> Reach:
    """By the fastest routes, with the delays at crossings. The limits are hours, least first."""
    graph = graph_of(map, rules, party)
    berths, sources = berths_at(graph, start), dict[int, float]()
    for link in (link for berth in berths for link in berth.links):
        sources[link.node] = min(sources.get(link.node, math.inf), link.weight)
    hours = graph.search(sources, graph.entry_weights, limits[-1] * _LEEWAY).weights[:-1]
    web = graph.web
    bands = tuple(
        ReachBand(
            limit,
            outline(web.pieces, hours[: web.first_wedge] <= limit * _LEEWAY) if web.pieces else [],
            [] if web.pieces else _ways(graph, berths, hours, limit),
        )
        for limit in limits
    )
    times = [(place, min(float(hours[node]) for node in nodes)) for place, nodes in web.place_nodes().items()]
    reached = sorted((time for time in times if time[1] < math.inf), key=lambda time: round(time[1], 4))
    return Reach(start.point, bands, tuple(reached))


def _ways(
    graph: CostGraph, berths: Sequence[SnappedStop], hours: Floats, limit: float
) -> list[tuple[Point, ...]]:
    """As far along each way as the time lasts. Nobody stops part-way over a crossing."""
    web, arcs = graph.web, graph.open_arcs
    tails, heads = web.arcs.tails[arcs], web.arcs.heads[arcs]
    over_water = np.maximum(tails, heads) >= web.first_afloat
    usable = np.where(over_water, hours[heads] <= limit * _LEEWAY, web.arcs.lanes[arcs] >= 0)
    arcs = arcs[usable & (hours[tails] < limit)]
    starts, ends = web.points_of(web.arcs.tails[arcs]), web.points_of(web.arcs.heads[arcs])
    left, needed = limit - hours[web.arcs.tails[arcs]], graph.hours[arcs]
    for berth in berths:
        for link in (link for link in berth.links if link.arc >= 0 and link.plot < 0):
            starts = np.concatenate((starts, [berth.location.point]))
            ends = np.concatenate((ends, web.points_of(np.array([link.node]))))
            left, needed = np.append(left, limit), np.append(needed, link.hours)
    shares = left / np.maximum(needed, 1e-12)
    ends = np.where((shares >= 1)[:, None], ends, along(starts, ends, shares.clip(0, 1)))
    lines = shapely.line_merge(shapely.union_all(shapely.linestrings(np.stack((starts, ends), axis=1))))
    return [as_points(shapely.get_coordinates(line)) for line in shapely.get_parts(lines) if line.length]
