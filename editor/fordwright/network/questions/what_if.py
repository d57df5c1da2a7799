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
from fordwright.model.features import Crossing, River, Season
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER, Party
from fordwright.model.positions import AtPlace
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.planner import Stop, plan
from fordwright.network.graph.routes import Location, Route
from fordwright.network.graph.zones import ZoneGraph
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
    """The effects of a fall or a flood on an ordinary traveller, or on a party with its boat."""

    changes: tuple[OddsChange, ...]
    cut_off: tuple[str, ...]
    """Places that can no longer be reached from the greater part of the settlements."""
    detours: tuple[Detour, ...]
    """Of the busiest journeys that must go another way."""
    severed: bool
    """Whether some crossing that is lost has no way round at all."""


def if_it_falls(
    map: Map,
    season: Season,
    rules: Rulebook,
    crossing: Crossing,
    check: Callable[[], None] = lambda: None,
    party: Party = LONE_TRAVELLER,
) -> Aftermath:
    before, after = (map.with_item(replace(crossing, destroyed=fallen)) for fallen in (False, True))
    return _compare(before, after, season, rules, party, check, bank_to_bank=True)


def if_it_floods(
    map: Map,
    season: Season,
    rules: Rulebook,
    river: River,
    check: Callable[[], None] = lambda: None,
    party: Party = LONE_TRAVELLER,
) -> Aftermath:
    before, after = (map.with_item(replace(river, flood_days=days)) for days in (0, 1))
    return _compare(before, after, season, rules, party, check, bank_to_bank=False)


def _compare(
    before: Map,
    after: Map,
    season: Season,
    rules: Rulebook,
    party: Party,
    check: Callable[[], None],
    *,
    bank_to_bank: bool,
) -> Aftermath:
    usual = traffic(before, season, rules, check)
    then, now = (costs_of(map, season, rules, party) for map in (before, after))
    changes = _changes(then, now)
    lost = {change.id for change in changes if not change.after}
    journeys = {journey for point in usual.chokepoints if point.id in lost for journey in point.journeys}
    closed = np.flatnonzero(now.barred & ~then.barred)
    banks = np.unique(then.topology.edges.tails[closed])
    (old_lands, old_count), (lands, count) = (_lands(costs, banks.tolist()) for costs in (then, now))
    possible = (
        journey for journey in sorted(journeys, key=_busiest) if lands[journey.start] & lands[journey.end]
    )
    trips: list[tuple[tuple[str, str] | None, Sequence[Stop]]] = [
        ((one.start, one.end), (AtPlace(one.start), AtPlace(one.end)))
        for one in list(possible)[:_MOST_DETOURS]
    ]
    if bank_to_bank and len(banks) > 1:
        trips.insert(0, (None, _furthest_apart(then.topology.locations_of(banks))))
    detours = []
    for ends, stops in trips:
        check()
        old, new = (plan(map, season, rules, party, stops) for map in (before, after))
        if isinstance(old, Route) and isinstance(new, Route):
            detours.append(Detour(ends, old, new))
    return Aftermath(
        changes, _cut_off(old_lands, lands, pulls_of(before, rules)), tuple(detours), count > old_count
    )


def _lands(costs: EdgeCosts, banks: Sequence[int]) -> tuple[dict[str, set[int]], int]:
    """The lands that each place is in, and how many lands some nodes lie in."""
    graph = ZoneGraph(costs)
    lands = graph.lands()
    at_place = {place: {lands[zone] for zone in zones} for place, zones in graph.at_place.items()}
    return at_place, len({lands[zone] for zone in graph.zones_of(banks)})


def _busiest(journey: Journey) -> tuple[float, str, str]:
    return -journey.travellers, journey.start, journey.end


def _furthest_apart(banks: Sequence[Location]) -> tuple[Location, Location]:
    return max(itertools.combinations(banks, 2), key=lambda pair: math.dist(pair[0].point, pair[1].point))


def _changes(then: EdgeCosts, now: EdgeCosts) -> tuple[OddsChange, ...]:
    """The crossings whose odds get worse. The two sets of costs share one topology."""
    changes = {}
    for edge, price in then.prices.items():
        if (after := now.prices[edge].p_clear) < price.p_clear:
            option = then.topology.options[then.topology.edges.options[edge]]
            passage = then.pricer.passage(option, then.topology.location_of(then.topology.edges.tails[edge]))
            changes[passage.id] = OddsChange(
                passage.id, passage.title, option.placement.point, price.p_clear, after
            )
    return tuple(sorted(changes.values(), key=lambda change: (change.after, change.title)))


def _cut_off(
    before: Mapping[str, set[int]], lands: Mapping[str, set[int]], pulls: Mapping[str, float]
) -> tuple[str, ...]:
    """The places that are cut off: where a land has split, those outside its most settled part."""
    neighbours = defaultdict(list)
    for place, old_lands in before.items():
        for land in old_lands:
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
