"""Who travels between the settlements, and over which crossings (G12)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Ints, least_of_each
from fordwright.geometry.points import Point
from fordwright.geometry.shortest_paths import Tree
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER
from fordwright.network.graph.costs import CostGraph, graph_of
from fordwright.network.graph.topology import WayOver
from fordwright.network.sites.edits import site_title
from fordwright.network.titles import heading_of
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
    """Of all who travel."""
    only_way: bool


@dataclass(frozen=True)
class TrafficFlows:
    chokepoints: tuple[Chokepoint, ...]
    """Busiest first. Crossings that nobody uses are left out."""
    settlements: int

    @property
    def by_crossing(self) -> Mapping[str, float]:
        """Travellers in a quarter."""
        return {point.id: point.travellers for point in self.chokepoints if point.surveyed}


def pulls_of(map: Map, rules: Rulebook) -> dict[str, float]:
    """How much travel each settlement draws. On a map with fewer than two, every place draws the least."""
    by_kind = {kind: float(rules.number(f"G12.pull.{kind}")) for kind in rules.keys("G12.pull")}
    pulls = {place.id: pull for place in map.places if (pull := by_kind.get(place.kind))}
    return pulls if len(pulls) > 1 else {place.id: pulls.get(place.id, 1) for place in map.places}


_recent: LruCache[TrafficFlows] = LruCache(4)


def traffic(map: Map, rules: Rulebook, check: Callable[[], None] = lambda: None) -> TrafficFlows:
    """Ordinary people, by the fastest routes that are open today. `check` may raise to stop the work."""
    key = (
        rules,
        map.season,
        map.scale,
        map.crossings,
        map.rivers,
        map.roads,
        map.places,
        map.terrains,
        map.grid,
    )
    return _recent.get(key, lambda: _count(map, rules, check))


def _count(map: Map, rules: Rulebook, check: Callable[[], None]) -> TrafficFlows:
    graph, pulls = graph_of(map, rules, LONE_TRAVELLER), pulls_of(map, rules)
    day, rate = float(rules.number("T1.hours_per_day")), float(rules.number("G12.journeys"))
    horizon = day * float(rules.number("G12.furthest_days"))
    names, nodes = list(pulls), graph.web.place_nodes()
    owners = np.array([number for number, name in enumerate(names) for _ in nodes[name]], int)
    doors = np.array([node for name in names for node in nodes[name]], int)
    users: defaultdict[int, list[Journey]] = defaultdict(list)
    total = 0.0
    for number, start in enumerate(names[:-1]):
        check()
        tree = graph.search_from(nodes[start], horizon)
        later = np.flatnonzero((owners > number) & np.isfinite(tree.weights[doors]))
        later = later[least_of_each(owners[later], tree.weights[doors[later]])]
        journeys = [
            Journey(
                start, names[end], hours, rate * pulls[start] * pulls[names[end]] / (1 + hours / day) ** 2
            )
            for end, hours in zip(owners[later].tolist(), tree.weights[doors[later]].tolist(), strict=True)
        ]
        total += sum(journey.travellers for journey in journeys)
        for journey, option in _options_used(graph, tree, doors[later]):
            users[option].append(journeys[journey])
    return TrafficFlows(_ranked(graph, users, total), len(names))


def _options_used(graph: CostGraph, tree: Tree, ends: Ints) -> Iterator[tuple[int, int]]:
    """Walk back from all the ends at once. Gives the index of the end with each option on its way."""
    arcs = graph.web.arcs
    crossings = graph.crossing_arcs[
        tree.before[arcs.heads[graph.crossing_arcs]] == arcs.tails[graph.crossing_arcs]
    ]
    taken = graph.arcs_between(arcs.tails[crossings], arcs.heads[crossings], graph.entry_weights)
    option_into = np.full(graph.web.size - graph.web.first_wedge + 1, -1)
    option_into[arcs.heads[taken] - graph.web.first_wedge] = arcs.options[taken]
    walkers = np.arange(len(ends))
    while len(ends):
        options = option_into[np.maximum(ends - graph.web.first_wedge, -1)]
        yield from zip(walkers[options >= 0].tolist(), options[options >= 0].tolist(), strict=True)
        ends = tree.before[ends]
        walkers, ends = walkers[ends >= 0], ends[ends >= 0]


def _ranked(graph: CostGraph, users: Mapping[int, list[Journey]], total: float) -> tuple[Chokepoint, ...]:
    by_id: defaultdict[tuple[str, bool], list[int]] = defaultdict(list)
    for number, option in enumerate(graph.web.options):
        site = option.placement.site
        by_id[option.crossing or (site.id if site else ""), option.crossing is not None].append(number)
    rows = []
    for name, options in by_id.items():
        journeys = sorted(
            (one for option in options for one in users.get(option, ())), key=lambda one: -one.travellers
        )
        if travellers := sum(journey.travellers for journey in journeys):
            rows.append((name, options, tuple(journeys), travellers))
    rows.sort(key=lambda row: -row[3])
    return tuple(
        Chokepoint(
            *name,
            _title(graph, graph.web.options[options[0]]),
            graph.web.options[options[0]].placement.point,
            journeys,
            travellers,
            travellers / total,
            rank < _MOST_CHECKED and _is_only_way(graph, options),
        )
        for rank, (name, options, journeys, travellers) in enumerate(rows)
    )


def _title(graph: CostGraph, option: WayOver) -> str:
    if option.crossing:
        return heading_of(graph.pricer.map, graph.pricer.crossings[option.crossing])
    return site_title(graph.pricer.map, option.placement.site) if option.placement.site else ""


def _is_only_way(graph: CostGraph, options: list[int]) -> bool:
    """Whether the banks that it joins have no other link, however long."""
    arcs, near, far = graph.links
    own, size = np.isin(graph.web.arcs.options[arcs], options), graph.regions.max() + 1
    others = coo_array((np.ones(len(arcs))[~own], (near[~own], far[~own])), shape=(size, size))
    return len(np.unique(connected_components(others, connection="strong")[1][near[own]])) > 1
