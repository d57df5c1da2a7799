"""What each edge of the route graph costs one party today. Both path finders read these costs."""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Flags, Floats, Ints
from fordwright.geometry.hex_array import HexArray
from fordwright.model.features import Crossing, Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.terrain import UNKNOWN, CustomTerrain
from fordwright.network.conditions import rivers_in_flood
from fordwright.network.graph.boating import Boating
from fordwright.network.graph.builder import topology_of
from fordwright.network.graph.path_finder import PathFinder
from fordwright.network.graph.pricing import Price, Pricer
from fordwright.network.graph.routes import Location
from fordwright.network.graph.topology import BARE_RIVER, ROAD_CLASSES, WADING, Topology
from fordwright.network.sites.survey import survey
from fordwright.rules.boats import is_carried, spec_of, why_not_aboard
from fordwright.rules.rulebook import Rulebook

if TYPE_CHECKING:
    from fordwright.network.graph.lattice import LatticeFinder

# Ties are broken by shares of the time for one unit of road, too small to outweigh anything real:
# a way before open country (T2), a crossing before wading beside it, and the safer of two crossings.
_OFF_ROAD, _WADING, _CROSSING = 1e-7, 1e-8, 1e-9

# What each obstacle weighs when forced, in the same measure. A lighter one makes a more useful explanation.
_BARRED, _BARE_RIVER, _IMPASSABLE = 1e6, 1.5e6, 2e6


class EdgeCosts:
    """What each edge of the topology costs one party, as arrays with an entry for each edge.

    When `forced`, edges that the party can't take are open at a great cost, to find what is in the way.
    `mooring` is where a boat that is not carried has been left on the way, in place of where it lay.
    """

    def __init__(
        self, topology: Topology, pricer: Pricer, *, forced: bool = False, mooring: Location | None = None
    ) -> None:
        self.topology, self.pricer, self.forced = topology, pricer, forced
        map, edges = pricer.map, topology.edges
        self.ways_only = topology.pieces is None
        self.unit = float(map.scale.amount)
        self._hours_per_unit = map.scale.to_miles(self.unit) / max(pricer.rules.pace(pricer.party), 1e-9)
        self.boating = boating = Boating(topology, pricer, pricer.boat) if pricer.boat else None
        self._moored_elsewhere: LruCache[EdgeCosts] = LruCache(4)
        factors = _factors(topology, pricer, boating)
        self.impassable: Flags = factors <= 0
        """For each ground."""
        factors[self.impassable] = 1 / _IMPASSABLE
        self.slowness: Floats = self._hours_per_unit / self.unit / factors
        """Hours for one of the scale's units, on each ground."""
        self.lengths: Floats = edges.units * self.unit + edges.stated_lengths
        paces = (self.slowness[edges.grounds] + self.slowness[edges.far_grounds]) / 2
        self.extra_hours: Floats = edges.stated_hours + self._held_back() + (boating.hours if boating else 0)
        """Of each edge, besides its length at its ground's speed."""
        self.hours: Floats = self.extra_hours + self.lengths * paces
        """Of each edge, without its delay."""
        self.prices: dict[int, Price] = self._price_edges()
        """Of the edges that use a crossing or a site."""
        self.barred: Flags = edges.options == BARE_RIVER
        self.barred[[edge for edge, price in self.prices.items() if not price.p_clear]] = True
        self.weights: Floats = self._weigh()
        """Of each edge: its hours, its delay and what breaks ties."""
        blocked = self.barred | self.impassable[edges.grounds] | self.impassable[edges.far_grounds]
        usable = ~blocked | forced
        if boating:
            usable &= ~boating.closed(mooring or boating.mooring()) & (~boating.aground | forced)
        self.open_edges: Ints = np.flatnonzero(usable)
        self.crossing_edges: Ints = self.open_edges[edges.options[self.open_edges] >= 0]

    def after(self, legs: Sequence[Ints]) -> "EdgeCosts":
        """The costs after some legs, which may have moved the party's boat (W4). Each is its edges."""
        if not legs or self.boating is None or self.boating.carried:
            return self
        if (mooring := self.boating.mooring_after(np.concatenate(legs))) is None:
            return self
        return self._moored_elsewhere.get(
            (mooring,), lambda: EdgeCosts(self.topology, self.pricer, forced=self.forced, mooring=mooring)
        )

    def off_road(self, hours: float) -> float:
        """The weight of a step in open country."""
        return hours * (1 + _OFF_ROAD) + _OFF_ROAD * self._hours_per_unit

    def half_step_weights(self) -> Floats:
        """The weight of going from each hex's centre to its side."""
        return self.slowness[self.topology.first_hex_ground :] * (self.unit * (1 + _OFF_ROAD) / 2)

    @cached_property
    def path_finder(self) -> PathFinder:
        """The finder to search with: networkx if the route keeps to the ways, or else scipy."""
        if not self.ways_only:
            return self.lattice
        from fordwright.network.graph.ways import WayFinder

        return WayFinder(self)

    @cached_property
    def lattice(self) -> "LatticeFinder":
        """The same costs as a sparse matrix, which also suits questions that sweep the whole map."""
        from fordwright.network.graph.lattice import LatticeFinder

        # With a copy there is no cycle, so a graph's arrays are freed as soon as it is no longer wanted.
        return LatticeFinder(copy.copy(self))

    @cached_property
    def zone_edges(self) -> tuple[Ints, Ints, Ints]:
        """The open edges that use a crossing or leave a zone, and the zones at their tails and heads."""
        edges, columns, zones = self.open_edges, self.topology.edges, self.path_finder.zones
        near, far = zones[columns.tails[edges]], zones[columns.heads[edges]]
        matters = (near != far) | (columns.options[edges] >= 0)
        return edges[matters], near[matters], far[matters]

    def _held_back(self) -> Floats | float:
        """The hours that each edge of a way loses to the speed limits of the terrain under it (F1)."""
        topology, edges, pricer = self.topology, self.topology.edges, self.pricer
        map, rules = pricer.map, pricer.rules
        if rules.travel.speed_limit is None or map.grid is None:
            return 0
        on_way = np.flatnonzero(
            (edges.grounds < topology.first_water_ground) & (self.slowness[edges.grounds] > 0)
        )
        field = HexArray(map.grid.layout, map.grid.first, map.grid.width, map.grid.height)
        parts = field.cut(topology.points_of(edges.tails[on_way]), topology.points_of(edges.heads[on_way]))
        codes, names = map.grid.codes()
        terrains = [map.standard_terrain(name or UNKNOWN) for name in names]
        limits = np.array(
            [[rules.speed_limit(pricer.party, it, way) for it in terrains] for way in ROAD_CLASSES]
        )
        cut = on_way[parts.segments]
        ways = np.where(
            edges.grounds[cut] < len(ROAD_CLASSES), edges.grounds[cut], ROAD_CLASSES.index("road")
        )
        slower = (
            map.scale.to_miles(1) / limits[ways, codes.ravel()[parts.hexes]]
            - self.slowness[edges.grounds[cut]]
        )
        lost = np.maximum(slower, 0) * (parts.ends - parts.begins) * self.lengths[cut]
        return np.bincount(cut, lost, len(edges.tails)).astype(np.float64)

    def _price_edges(self) -> dict[int, Price]:
        topology, pricer = self.topology, self.pricer
        prices = [
            None if pricer.is_one_sided(option) else pricer.price(option) for option in topology.options
        ]
        edges = np.flatnonzero(topology.edges.options >= 0)
        return {
            edge: prices[option]
            or pricer.price(topology.options[option], topology.location_of(topology.edges.tails[edge]))
            for edge, option in zip(edges.tolist(), topology.edges.options[edges].tolist(), strict=True)
        }

    def _weigh(self) -> Floats:
        edges, measure = self.topology.edges, self._hours_per_unit
        off_road = edges.grounds >= self.topology.first_hex_ground
        joins = off_road & (edges.borders < 0)
        weights = self.hours * (1 + _OFF_ROAD * off_road) + measure * _OFF_ROAD * joins
        weights[edges.options == WADING] += measure * _WADING
        weights[list(self.prices)] += [
            price.delay + measure * _CROSSING * (2 - float(price.p_clear)) for price in self.prices.values()
        ]
        weights[self.barred] += measure * np.where(
            edges.options[self.barred] == BARE_RIVER, _BARE_RIVER, _BARRED
        )
        if self.boating:
            weights += (
                self.boating.portage_weights(self.prices) + measure * _IMPASSABLE * self.boating.aground
            )
        return weights


def _factors(topology: Topology, pricer: Pricer, boating: Boating | None) -> Floats:
    """The speed factor of each ground (T2)."""
    map, rules = pricer.map, pricer.rules

    def on_crossing(crossing: Crossing) -> float:
        return math.inf if rules.kind(crossing.kind).carries else rules.way_factor("road")

    def off_road(terrain: str | None) -> float:
        if terrain is None or terrain == UNKNOWN:
            return 0
        custom = map.find(CustomTerrain, terrain)
        standard = map.standard_terrain(terrain)
        factor = custom.speed if custom and custom.speed is not None else rules.terrain_factor(standard)
        return min(factor, rules.speed_limit(pricer.party, standard) / rules.pace(pricer.party))

    spans = [
        on_crossing(pricer.crossings[crossing]) for crossing, _ in topology.line_index.linework.drawing.spans
    ]
    waters = [mph / rules.pace(pricer.party) for mph in boating.speeds()] if boating else []
    ways = np.array([*(rules.way_factor(name) for name in ROAD_CLASSES), math.inf, *spans, *waters])
    if not topology.pieces or not map.grid:
        return ways
    codes, names = map.grid.codes()
    return np.append(ways, np.array([off_road(name) for name in names], float)[codes])


_recent: dict[bool, LruCache[EdgeCosts]] = {False: LruCache(2), True: LruCache(8)}
"""By whether they are for ways only. Those for open country are large."""


def starting_at(rules: Rulebook, party: Party, level: str, start: Location) -> Party:
    """Put the party's boat at its start, if the boat is not carried and lies nowhere else (W4)."""
    boat = party.boat
    if (
        boat is None
        or is_carried(rules, party)
        or boat.at is not None
        or party.at is not None
        or start.afloat
    ):
        return party
    return replace(party, level=level, boat=replace(boat, at=start.point, bank=start.bank))


def costs_of(
    map: Map, season: Season, rules: Rulebook, party: Party, *, ways_only: bool = False, forced: bool = False
) -> EdgeCosts:
    """Return a party's edge costs, which are cached. On a map with no grid, travel is always by ways only."""
    ways_only = ways_only or map.grid is None
    boat = None if party.boat is None or why_not_aboard(rules, party) else spec_of(rules, party)
    topology = topology_of(
        survey(map), ways_only=ways_only, anywhere=forced and not ways_only, boats=bool(boat)
    )
    afloat = party.boat and (party.boat, party.at, party.level)
    holds = any(crossing.held_by == party.id for crossing in map.crossings) and party.id
    travellers = (holds, party.members, party.bulk, party.crosses, party.pace, afloat)
    today = (season, rivers_in_flood(map), map.scale, map.terrains, map.grid)
    named = (map.crossings, map.places, map.roads, map.rivers)
    return _recent[ways_only].get(
        (topology, forced, rules, travellers, today, named),
        lambda: EdgeCosts(topology, Pricer(map, season, rules, party, boat), forced=forced),
    )
