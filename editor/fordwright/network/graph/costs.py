"""The route graph with one party's costs, laid out for scipy."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Flags, Floats, Ints, least_of_each, spread
from fordwright.geometry.shortest_paths import Tree, tree_from
from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.terrain import UNKNOWN, CustomTerrain
from fordwright.network.conditions import rivers_in_flood
from fordwright.network.graph.builder import web_of
from fordwright.network.graph.pricing import Price, Pricer
from fordwright.network.graph.topology import BARE_RIVER, ROAD_CLASSES, WADING, Topology
from fordwright.network.sites.survey import survey
from fordwright.rules.rulebook import Rulebook

# Ties are broken by shares of the time for one unit of road, too small to outweigh anything real:
# a way before open country (T2), a crossing before wading beside it, and the safer of two crossings.
_OFF_ROAD, _WADING, _CROSSING = 1e-7, 1e-8, 1e-9

# On a forced graph, what each obstacle counts for, in the same measure. The least says the most.
_BARRED, _BARE_RIVER, _IMPASSABLE = 1e6, 1.5e6, 2e6


class CostGraph:
    """A forced graph also has the steps that the party can't take, at a great cost."""

    def __init__(self, web: Topology, pricer: Pricer, *, forced: bool = False) -> None:
        self.web, self.pricer, self.forced = web, pricer, forced
        map, arcs = pricer.map, web.arcs
        self.unit = float(map.scale.amount)
        self._hours_per_unit = map.scale.to_miles(self.unit) / max(pricer.rules.pace(pricer.party), 1e-9)
        factors = _factors(web, pricer)
        self.impassable: Flags = factors <= 0
        """For each ground."""
        factors[self.impassable] = 1 / _IMPASSABLE
        self.slowness: Floats = self._hours_per_unit / self.unit / factors
        """Hours for one of the scale's units, on each ground."""
        self.lengths: Floats = arcs.units * self.unit + arcs.stated_lengths
        paces = (self.slowness[arcs.grounds] + self.slowness[arcs.far_grounds]) / 2
        self.hours: Floats = arcs.stated_hours + self.lengths * paces
        """Of each arc, without its delay."""
        self.prices: dict[int, Price] = self._price_arcs()
        """Of the arcs that use a crossing or a site."""
        self.barred: Flags = arcs.options == BARE_RIVER
        self.barred[[arc for arc, price in self.prices.items() if not price.p_clear]] = True
        self.weights: Floats = self._weigh()
        """Of each arc: its hours, its delay and what breaks ties."""
        blocked = self.barred | self.impassable[arcs.grounds] | self.impassable[arcs.far_grounds]
        self.open_arcs: Ints = np.flatnonzero(~blocked | forced)
        self.crossing_arcs: Ints = self.open_arcs[arcs.options[self.open_arcs] >= 0]
        self._lay_out()

    def off_road(self, hours: float) -> float:
        """The weight of a step in open country."""
        return hours * (1 + _OFF_ROAD) + _OFF_ROAD * self._hours_per_unit

    def search(self, sources: dict[int, float], weights: Floats, limit: float = math.inf) -> Tree:
        """Each source starts with a weight. They hang from one extra node, which is the root."""
        size = self.web.size + 1
        heads = np.append(self.heads, np.fromiter(sources, np.int32))
        rows = np.append(self.rows, np.int32(len(heads)))
        matrix = csr_array((np.append(weights, list(sources.values())), heads, rows), shape=(size, size))
        return tree_from(matrix, [size - 1], limit)

    def search_from(self, nodes: Sequence[int], limit: float) -> Tree:
        """The fastest ways from some nodes, which are the roots. It suits many small searches."""
        return tree_from(self._matrix, nodes, limit)

    @cached_property
    def _matrix(self) -> "csr_array[np.float64]":
        weights = self.entry_weights.astype(np.float64, copy=False)
        return csr_array((weights, self.heads, self.rows), shape=(self.web.size, self.web.size))

    def entries_of(self, arcs: Ints) -> Ints:
        """Where open arcs lie among the entries of the matrix."""
        return self._slots[self.open_arcs.searchsorted(arcs)]

    def arcs_between(self, tails: Ints, heads: Ints, weights: Floats) -> Ints:
        """The lightest arc from each tail to its head, or -1 for a step of the plain lattice."""
        step, ranks = spread(self.rows[tails + 1] - self.rows[tails])
        entries = self.rows[tails][step] + ranks
        step, entries = (column[self.heads[entries] == heads[step]] for column in (step, entries))
        slots = self._slots.searchsorted(entries[least_of_each(step, weights[entries])])
        return np.where(
            np.maximum(tails, heads) < self.web.hex_count, -1, np.append(self.open_arcs, -1)[slots]
        )

    @cached_property
    def tails(self) -> Ints:
        return np.repeat(np.arange(self.web.size, dtype=np.int32), np.diff(self.rows))

    @cached_property
    def crossing_tails(self) -> dict[int, list[int]]:
        """By head, the tails of the open arcs on crossings. Only these may have no arc coming back."""
        web, arcs = self.web, self.open_arcs
        tails, heads = web.arcs.tails[arcs], web.arcs.heads[arcs]
        crosses = (web.arcs.options[arcs] >= 0) | (np.maximum(tails, heads) >= web.first_afloat)
        found: dict[int, list[int]] = {}
        for tail, head in zip(tails[crosses].tolist(), heads[crosses].tolist(), strict=True):
            found.setdefault(head, []).append(tail)
        return found

    @cached_property
    def entry_lengths(self) -> Floats:
        lengths = np.full(len(self.heads), self.unit)
        lengths[self._slots] = self.lengths[self.open_arcs]
        return lengths

    @cached_property
    def lands(self) -> Ints:
        """Each node's part of the graph, within which a party can go anywhere."""
        return self._parts(self.heads.copy())

    @cached_property
    def regions(self) -> Ints:
        """The same, without using a crossing."""

        heads = self.heads.copy()
        heads[self.entries_of(self.crossing_arcs)] = self.web.arcs.tails[self.crossing_arcs]
        return self._parts(heads)

    @cached_property
    def links(self) -> tuple[Ints, Ints, Ints]:
        """The open arcs that use a crossing or leave a region, and the regions at their ends."""
        arcs = self.open_arcs
        near, far = self.regions[self.web.arcs.tails[arcs]], self.regions[self.web.arcs.heads[arcs]]
        matters = (near != far) | (self.web.arcs.options[arcs] >= 0)
        return arcs[matters], near[matters], far[matters]

    def _parts(self, heads: Ints) -> Ints:
        matrix: csr_array[np.float64] = csr_array(
            (np.ones(len(heads)), heads, self.rows.copy()), shape=(self.web.size, self.web.size)
        )
        # scipy's search for strong components needs each entry to be there once.
        matrix.sum_duplicates()
        return connected_components(matrix, connection="strong")[1]

    def _price_arcs(self) -> dict[int, Price]:
        web, pricer = self.web, self.pricer
        prices = [None if pricer.is_one_sided(option) else pricer.price(option) for option in web.options]
        arcs = np.flatnonzero(web.arcs.options >= 0)
        return {
            arc: prices[option] or pricer.price(web.options[option], web.location_of(web.arcs.tails[arc]))
            for arc, option in zip(arcs.tolist(), web.arcs.options[arcs].tolist(), strict=True)
        }

    def _weigh(self) -> Floats:
        arcs, measure = self.web.arcs, self._hours_per_unit
        off_road = arcs.grounds >= self.web.first_hex_ground
        joins = off_road & (arcs.borders < 0)
        weights = self.hours * (1 + _OFF_ROAD * off_road) + measure * _OFF_ROAD * joins
        weights[arcs.options == WADING] += measure * _WADING
        weights[list(self.prices)] += [
            price.delay + measure * _CROSSING * (2 - float(price.p_clear)) for price in self.prices.values()
        ]
        weights[self.barred] += measure * np.where(
            arcs.options[self.barred] == BARE_RIVER, _BARE_RIVER, _BARRED
        )
        return weights

    def _lay_out(self) -> None:
        """Merge the open arcs into the plain lattice, as the rows of a sparse matrix."""
        web, arcs = self.web, self.open_arcs
        counts = np.zeros(web.size + 1, np.int32)
        heads, weights = np.empty(0, np.int32), np.empty(0)
        if web.pieces:
            grounds = slice(web.first_hex_ground, None)
            standing = np.append(~self.impassable[grounds] | self.forced, False) & ~web.pieces.is_cut
            neighbours = web.pieces.field.all_neighbours()
            steps = standing[neighbours] & standing[:-1, None]
            counts[1 : web.hex_count + 1] = steps.view(np.uint8) @ np.ones(6, np.uint8)
            halves = self.slowness[grounds] * (self.unit * (1 + _OFF_ROAD) / 2)
            heads = neighbours[steps]
            weights = halves[heads] + np.repeat(halves, counts[1 : web.hex_count + 1])
        before = np.cumsum(counts)[web.arcs.tails[arcs]]
        self._slots: Ints = before + np.arange(len(arcs))
        self.heads: Ints = np.insert(heads, before, web.arcs.heads[arcs])
        self.entry_weights: Floats = np.insert(weights, before, self.weights[arcs])
        counts[1:] += np.bincount(web.arcs.tails[arcs], minlength=web.size).astype(np.int32)
        self.rows: Ints = np.cumsum(counts, dtype=np.int32)


def _factors(web: Topology, pricer: Pricer) -> Floats:
    """The speed factor of each ground (T2)."""
    map, rules = pricer.map, pricer.rules

    def on_crossing(crossing: Crossing) -> float:
        return math.inf if rules.kind(crossing.kind).carries else rules.way_factor("road")

    def off_road(terrain: str | None) -> float:
        if terrain is None or terrain == UNKNOWN:
            return 0
        custom = map.find(CustomTerrain, terrain)
        if custom and custom.speed is not None:
            return custom.speed
        return rules.terrain_factor(map.standard_terrain(terrain))

    spans = [on_crossing(pricer.crossings[crossing]) for crossing, _ in web.chart.linework.drawing.spans]
    ways = np.array([*(rules.way_factor(name) for name in ROAD_CLASSES), math.inf, *spans])
    if not web.pieces or not map.grid:
        return ways
    codes, names = map.grid.codes()
    return np.append(ways, np.array([off_road(name) for name in names], float)[codes])


_recent: LruCache[CostGraph] = LruCache(2)


def graph_of(map: Map, rules: Rulebook, party: Party, *, forced: bool = False) -> CostGraph:
    web = web_of(survey(map), anywhere=forced and map.grid is not None)
    travellers = (party.members, party.bulk, party.crosses)
    today = (map.season, rivers_in_flood(map), map.scale, map.terrains, map.grid)
    named = (map.crossings, map.places, map.roads, map.rivers)
    return _recent.get(
        (web, forced, rules, travellers, today, named),
        lambda: CostGraph(web, Pricer(map, rules, party), forced=forced),
    )
