"""What each way over the water costs one party today."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from fordwright.core.cache import LruCache, Memo
from fordwright.model.features import NOTHING, Crossing, Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at, rivers_in_flood
from fordwright.network.graph.routes import Location, RouteCrossing
from fordwright.network.graph.topology import WayOver
from fordwright.network.lookup import describe_position
from fordwright.network.sites.build_sites import build_site
from fordwright.network.sites.edits import site_title, water_title
from fordwright.network.sites.records import Placement
from fordwright.network.titles import heading_of, title_of
from fordwright.rules.boats import BoatSpec, Passing, boat_toll, passing, rapids_p_clear
from fordwright.rules.crossing import Conditions, barred, delay_minutes, hinge, toll
from fordwright.rules.dimensions import dimensions
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_p_clear


class Price(NamedTuple):
    p_clear: Fraction
    """0 when the party can't use it (C5)."""
    toll: float = 0
    delay: float = 0
    """In hours."""


class BoatTerms(NamedTuple):
    """One way for a boat to get past all that lies at a spot."""

    crossing: Crossing | None
    """The one there that matters most. None at an unsurveyed site."""
    passing: Passing
    p_clear: Fraction
    toll: float = 0


def boat_terms(
    map: Map,
    rules: Rulebook,
    party: Party,
    boat: BoatSpec,
    crossings: Sequence[Crossing],
    placement: Placement,
    conditions: Conditions,
    by: str,
) -> BoatTerms:
    """Work out how a boat gets past the crossings at a spot. `by` is `down`, `up` or `portage` (W5-W7)."""

    def fares(crossing: Crossing) -> Passing:
        built = dimensions(rules, crossing, build_site(map, rules, crossing, placement))
        named = replace(crossing, name=title_of(map, crossing))
        return passing(rules, boat, named, built, conditions, downstream=by == "down")

    def hindrance(pair: tuple[Crossing | None, Passing]) -> tuple[object, ...]:
        crossing, how = pair
        return (
            bool(how.barred),
            how.way == "rapids",
            how.minutes,
            crossing and crossing.toll.boat,
            how.way != "past",
        )

    met = [(crossing, fares(crossing)) for crossing in crossings]
    chief, how = max(met, key=hindrance, default=(None, Passing("past")))
    if by == "portage":
        return BoatTerms(chief, Passing("carried", rules.whole("W7.minutes")), Fraction(1))
    clear = Fraction(not how.barred)
    if clear and how.way == "rapids":
        clear = rapids_p_clear(rules, boat, party, conditions)
    tolls = sum(boat_toll(boat, crossing, party) for crossing in crossings)
    return BoatTerms(chief, how._replace(minutes=sum(each.minutes for _, each in met)), clear, tolls)


_prices: LruCache[Memo[Price]] = LruCache(4)
"""By the rules and the party. Most edits of the map leave every price as it was."""


class Pricer:
    def __init__(
        self, map: Map, season: Season, rules: Rulebook, party: Party, boat: BoatSpec | None = None
    ) -> None:
        self.map, self.season, self.rules, self.party = map, season, rules, party
        self.boat = boat
        """None unless the whole party can go in it."""
        self.crossings = {crossing.id: crossing for crossing in map.crossings}
        self._flooding = rivers_in_flood(map)
        self._afloat: dict[WayOver, BoatTerms] = {}
        self._known = _prices.get((rules, party), lambda: Memo(10_000))
        self._dry = Conditions(season, flooded=False)

    def is_one_sided(self, option: WayOver) -> bool:
        """Whether the price depends on the bank that it is tried from (D9)."""
        return (
            option.by == "land"
            and option.crossing is not None
            and hinge(self.crossings[option.crossing]) is not None
        )

    def price(self, option: WayOver, near: Location | None = None) -> Price:
        if option.by != "land":
            terms_afloat = self._by_boat(option)
            return Price(terms_afloat.p_clear, terms_afloat.toll, terms_afloat.passing.minutes / 60)
        crossing, site = self.crossings.get(option.crossing or ""), option.placement.site
        conditions = self._conditions(crossing, option.placement, near)
        if crossing is None:
            return Price(
                site_p_clear(self.rules, site.facts, self.party, conditions) if site else Fraction(0)
            )
        return self._known.get_for(crossing, conditions, partial(self._price_of, crossing, conditions))

    def _price_of(self, crossing: Crossing, conditions: Conditions) -> Price:
        terms = (crossing.toll, crossing.minutes, crossing.closed_in, crossing.bars, crossing.destroyed)
        key = (
            crossing.kind,
            crossing.traits_as_built,
            crossing.held_by,
            crossing.close_up,
            terms,
            conditions,
        )
        return self._known.get(
            key,
            lambda: Price(
                p_clear(self.rules, crossing, self.party, conditions),
                toll(crossing, self.party),
                delay_minutes(self.rules, crossing, self.party) / 60,
            ),
        )

    def passage(self, option: WayOver, near: Location) -> RouteCrossing:
        """Price one way over the water. An option with neither crossing nor site is a bare river."""
        placement, crossing = option.placement, self.crossings.get(option.crossing or "")
        conditions, price = self._conditions(crossing, placement, near), self.price(option, near)
        if option.by != "land":
            crossing, how, *_ = self._by_boat(option)
        if crossing:
            names = crossing.id, title_of(self.map, crossing)
        elif placement.site:
            names = placement.site.id, site_title(self.map, placement.site)
        else:
            names = placement.rivers[0], water_title(self.map, placement.waters[0])
        if option.by != "land":
            return RouteCrossing(
                *names,
                crossing,
                placement,
                conditions,
                price.p_clear,
                price.toll,
                price.delay,
                how.barred,
                by_boat=how.way,
                downstream=option.downstream,
            )
        reason = "" if price.p_clear else self._why_not(crossing, conditions, names[1], placement)
        return RouteCrossing(
            *names, crossing, placement, conditions, price.p_clear, price.toll, price.delay, reason
        )

    def _by_boat(self, option: WayOver) -> BoatTerms:
        assert self.boat, "Only a party with a boat has waterways."
        crossings = [self.crossings[id] for id in (option.crossing, *option.others) if id]
        at = option.placement
        return self._afloat.get(option) or self._afloat.setdefault(
            option,
            boat_terms(
                self.map,
                self.rules,
                self.party,
                self.boat,
                crossings,
                at,
                self._conditions(None, at, None),
                option.by,
            ),
        )

    def heading(self, option: WayOver) -> str:
        """The title of a crossing or a site, to stand alone in a list."""
        if option.crossing:
            return heading_of(self.map, self.crossings[option.crossing])
        return site_title(self.map, option.placement.site) if option.placement.site else ""

    def _why_not(
        self, crossing: Crossing | None, conditions: Conditions, title: str, placement: Placement
    ) -> str:
        if crossing is None and placement.site is None:
            return f"There is no crossing over {title}."
        if crossing and crossing.kind == NOTHING and placement.waters:
            spot = describe_position(self.map, placement.point)
            return f"There is no way over {water_title(self.map, placement.waters[0])} at {spot}."
        named = crossing and replace(crossing, name=heading_of(self.map, crossing))
        reason = barred(self.rules, named, self.party, conditions) if named else None
        return reason or f"The party has no chance of all getting over at {title}."

    def _conditions(
        self, crossing: Crossing | None, placement: Placement, near: Location | None
    ) -> Conditions:
        if crossing and near and hinge(crossing):
            return conditions_at(self.map, self.season, crossing, placement, near)
        flooded = self._flooding and not self._flooding.isdisjoint(placement.rivers)
        return Conditions(self.season, flooded=True) if flooded else self._dry
