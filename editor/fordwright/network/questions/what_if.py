"""What would follow if a crossing fell, or a river flooded."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, River
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtPlace
from fordwright.network.graph.costs import CostGraph, graph_of
from fordwright.network.graph.planner import Stop, plan
from fordwright.network.graph.routes import Location, Route
from fordwright.network.questions.traffic import Journey, pulls_of, traffic
from fordwright.rules.rulebook import Rulebook

_MOST_DETOURS = 12


class OddsChange(NamedTuple):
    """A crossing or site whose odds get worse."""

    id: str
    title: str
    point: Point
    before: Fraction
    after: Fraction
    """0 if it is lost."""


class Detour(NamedTuple):
    ends: tuple[str, str] | None
    """Ids of places. None for the way from one bank of the fallen crossing to the other."""
    before: Route
    after: Route

    @property
    def extra_hours(self) -> float:
        return self.after.hours - self.before.hours


@dataclass(frozen=True)
class Aftermath:
    """For an ordinary traveller."""

    changes: tuple[OddsChange, ...]
    cut_off: tuple[str, ...]
    """Places that can no longer be reached from the greater part of the settlements."""
    detours: tuple[Detour, ...]
    """Of the busiest journeys that must go another way."""
    severed: bool
    """Whether some crossing that is lost has no way round at all."""


def if_it_falls(
    map: Map, rules: Rulebook, crossing: Crossing, check: Callable[[], None] = lambda: None
) -> Aftermath:
    before, after = (map.with_item(replace(crossing, destroyed=fallen)) for fallen in (False, True))
    return _compare(before, after, rules, check, bank_to_bank=True)


def if_it_floods(
    map: Map, rules: Rulebook, river: River, check: Callable[[], None] = lambda: None
) -> Aftermath:
    before, after = (map.with_item(replace(river, flood_days=days)) for days in (0, 1))
    return _compare(before, after, rules, check, bank_to_bank=False)


def _compare(
    before: Map, after: Map, rules: Rulebook, check: Callable[[], None], *, bank_to_bank: bool
) -> Aftermath:
    usual = traffic(before, rules, check)
    then, now = (graph_of(map, rules, LONE_TRAVELLER) for map in (before, after))
    changes = _changes(then, now)
    lost = {change.id for change in changes if not change.after}
    journeys = {journey for point in usual.chokepoints if point.id in lost for journey in point.journeys}
    lands = {place: set(now.lands[nodes].tolist()) for place, nodes in now.web.place_nodes().items()}
    possible = (
        journey for journey in sorted(journeys, key=_busiest) if lands[journey.start] & lands[journey.end]
    )
    trips: list[tuple[tuple[str, str] | None, Sequence[Stop]]] = [
        ((one.start, one.end), (AtPlace(one.start), AtPlace(one.end)))
        for one in list(possible)[:_MOST_DETOURS]
    ]
    closed = np.flatnonzero(now.barred & ~then.barred)
    banks = np.unique(then.web.arcs.tails[closed])
    if bank_to_bank and len(banks) > 1:
        trips.insert(0, (None, _furthest_apart(then.web.locations_of(banks))))
    detours = []
    for ends, stops in trips:
        check()
        old, new = (plan(map, rules, LONE_TRAVELLER, stops) for map in (before, after))
        if isinstance(old, Route) and isinstance(new, Route):
            detours.append(Detour(ends, old, new))
    severed = len(np.unique(now.lands[banks])) > len(np.unique(then.lands[banks]))
    return Aftermath(changes, _cut_off(then, lands, pulls_of(before, rules)), tuple(detours), severed)


def _busiest(journey: Journey) -> tuple[float, str, str]:
    return -journey.travellers, journey.start, journey.end


def _furthest_apart(banks: Sequence[Location]) -> tuple[Location, Location]:
    return max(itertools.combinations(banks, 2), key=lambda pair: math.dist(pair[0].point, pair[1].point))


def _changes(then: CostGraph, now: CostGraph) -> tuple[OddsChange, ...]:
    """The two graphs differ only in their prices."""
    changes = {}
    for arc, price in then.prices.items():
        if (after := now.prices[arc].p_clear) < price.p_clear:
            option = then.web.options[then.web.arcs.options[arc]]
            passage = then.pricer.passage(option, then.web.location_of(then.web.arcs.tails[arc]))
            changes[passage.id] = OddsChange(
                passage.id, passage.title, option.placement.point, price.p_clear, after
            )
    return tuple(sorted(changes.values(), key=lambda change: (change.after, change.title)))


def _cut_off(then: CostGraph, lands: Mapping[str, set[int]], pulls: Mapping[str, float]) -> tuple[str, ...]:
    """Where a land has come apart, all but its weightiest part is cut off."""
    neighbours = defaultdict(list)
    for place, nodes in then.web.place_nodes().items():
        for land in set(then.lands[nodes].tolist()):
            neighbours[land].append(place)
    cut_off = set()
    for places in neighbours.values():
        weights: defaultdict[int, float] = defaultdict(float)
        for place in places:
            for land in sorted(lands[place]):
                weights[land] += pulls.get(place, 0) + 1e-3
        main = max(weights, key=weights.__getitem__)
        cut_off |= {place for place in places if main not in lands[place]}
    return tuple(place for place in lands if place in cut_off)
