"""Who travels between the settlements, and over which crossings (G12)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Ints, least_of_each
from fordwright.geometry.points import Point
from fordwright.geometry.shortest_paths import Tree
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.zones import ZoneGraph
from fordwright.rules.rulebook import Rulebook

_MOST_CHECKED = 40
"""How many of the busiest crossings are checked for being the only way."""


class Journey(NamedTuple):
    start: str
    end: str
    hours: float
    travellers: float
    """In a quarter, both ways together."""


class Chokepoint(NamedTuple):
    id: str
    """A crossing's, or an unsurveyed site's."""
    surveyed: bool
    title: str
    point: Point
    journeys: tuple[Journey, ...]
    """Busiest first."""
    travellers: float
    share: float
    """The fraction of all travellers who pass here."""
    only_way: bool


@dataclass(frozen=True)
class TrafficFlows:
    chokepoints: tuple[Chokepoint, ...]
    """Busiest first. Crossings that nobody uses are left out."""
    settlements: int

    @property
    def by_crossing(self) -> Mapping[str, float]:
        """The travellers over each crossing in a quarter of a year, by its id."""
        return {point.id: point.travellers for point in self.chokepoints if point.surveyed}


def pulls_of(map: Map, rules: Rulebook) -> dict[str, float]:
    """How much travel each settlement draws. On a map with fewer than two, every place draws the least."""
    by_kind = {kind: float(rules.number(f"G12.pull.{kind}")) for kind in rules.keys("G12.pull")}
    pulls = {place.id: pull for place in map.places if (pull := by_kind.get(place.kind))}
    return pulls if len(pulls) > 1 else {place.id: pulls.get(place.id, 1) for place in map.places}


_recent: LruCache[TrafficFlows] = LruCache(4)


def traffic(
    map: Map, season: Season, rules: Rulebook, check: Callable[[], None] = lambda: None
) -> TrafficFlows:
    """Estimate the traffic of ordinary people, by today's fastest routes. `check` may raise to cancel."""
    key = (
        rules,
        season,
        map.scale,
        map.crossings,
        map.rivers,
        map.roads,
        map.places,
        map.terrains,
        map.grid,
    )
    return _recent.get(key, lambda: _count(map, season, rules, check))


def _count(map: Map, season: Season, rules: Rulebook, check: Callable[[], None]) -> TrafficFlows:
    costs, pulls = costs_of(map, season, rules, LONE_TRAVELLER), pulls_of(map, rules)
    day, rate = float(rules.number("T1.hours_per_day")), float(rules.number("G12.journeys"))
    horizon = day * float(rules.number("G12.furthest_days"))
    names, nodes = list(pulls), costs.topology.place_nodes()
    owners = np.array([number for number, name in enumerate(names) for _ in nodes[name]], int)
    targets = np.array([node for name in names for node in nodes[name]], int)
    users: defaultdict[int, list[Journey]] = defaultdict(list)
    total = 0.0
    for number, start in enumerate(names[:-1]):
        check()
        tree = costs.lattice.search_from(nodes[start], horizon)
        later = np.flatnonzero((owners > number) & np.isfinite(tree.weights[targets]))
        later = later[least_of_each(owners[later], tree.weights[targets[later]])]
        journeys = [
            Journey(
                start, names[end], hours, rate * pulls[start] * pulls[names[end]] / (1 + hours / day) ** 2
            )
            for end, hours in zip(owners[later].tolist(), tree.weights[targets[later]].tolist(), strict=True)
        ]
        total += sum(journey.travellers for journey in journeys)
        for journey, option in _options_used(costs, tree, targets[later]):
            users[option].append(journeys[journey])
    return TrafficFlows(_ranked(costs, users, total), len(names))


def _options_used(costs: EdgeCosts, tree: Tree, ends: Ints) -> Iterator[tuple[int, int]]:
    """Pairs of an index into `ends` and a way over that the path to that end uses."""
    edges = costs.topology.edges
    crossings = costs.crossing_edges[
        tree.before[edges.heads[costs.crossing_edges]] == edges.tails[costs.crossing_edges]
    ]
    taken = costs.lattice.edges_between(
        edges.tails[crossings], edges.heads[crossings], costs.lattice.entry_weights
    )
    option_into = np.full(costs.topology.size - costs.topology.first_wedge + 1, -1)
    option_into[edges.heads[taken] - costs.topology.first_wedge] = edges.options[taken]
    walkers = np.arange(len(ends))
    while len(ends):
        options = option_into[np.maximum(ends - costs.topology.first_wedge, -1)]
        yield from zip(walkers[options >= 0].tolist(), options[options >= 0].tolist(), strict=True)
        ends = tree.before[ends]
        walkers, ends = walkers[ends >= 0], ends[ends >= 0]


def _ranked(costs: EdgeCosts, users: Mapping[int, list[Journey]], total: float) -> tuple[Chokepoint, ...]:
    by_id: defaultdict[tuple[str, bool], list[int]] = defaultdict(list)
    for number, option in enumerate(costs.topology.options):
        by_id[option.id, option.crossing is not None].append(number)
    rows = []
    for name, options in by_id.items():
        journeys = sorted(
            (one for option in options for one in users.get(option, ())), key=lambda one: -one.travellers
        )
        if travellers := sum(journey.travellers for journey in journeys):
            rows.append((name, options, tuple(journeys), travellers))
    rows.sort(key=lambda row: -row[3])
    zones = ZoneGraph(costs)
    return tuple(
        Chokepoint(
            *name,
            costs.pricer.heading(costs.topology.options[options[0]]),
            costs.topology.options[options[0]].placement.point,
            journeys,
            travellers,
            travellers / total,
            rank < _MOST_CHECKED and _is_only_way(zones, options),
        )
        for rank, (name, options, journeys, travellers) in enumerate(rows)
    )


def _is_only_way(zones: ZoneGraph, options: list[int]) -> bool:
    """Whether there is no other way between the banks that a crossing joins, however long."""
    lands = zones.lands(without=options)
    banks = [tail for tail, _, edge in zones.graph.edges(data=True) if edge["option"] in options]
    return len({lands[zone] for zone in banks}) > 1
