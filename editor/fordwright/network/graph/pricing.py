"""What each way over the water costs one party today."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from fordwright.model.features import NOTHING, Crossing, Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at, rivers_in_flood
from fordwright.network.graph.routes import Location, RouteCrossing
from fordwright.network.graph.topology import WayOver
from fordwright.network.lookup import describe_position
from fordwright.network.sites.edits import site_title, water_title
from fordwright.network.sites.records import Placement
from fordwright.network.titles import heading_of, title_of
from fordwright.rules.crossing import Conditions, barred, delay_minutes, hinge, toll
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_p_clear


class Price(NamedTuple):
    p_clear: Fraction
    """0 when the party can't use it (C5)."""
    toll: float = 0
    delay: float = 0
    """In hours."""


class Pricer:
    def __init__(self, map: Map, season: Season, rules: Rulebook, party: Party) -> None:
        self.map, self.season, self.rules, self.party = map, season, rules, party
        self.crossings = {crossing.id: crossing for crossing in map.crossings}
        self._flooding = rivers_in_flood(map)
        self._known: dict[object, Price] = {}

    def is_one_sided(self, option: WayOver) -> bool:
        """Whether the price depends on the bank that it is tried from (D9)."""
        return option.crossing is not None and hinge(self.crossings[option.crossing]) is not None

    def price(self, option: WayOver, near: Location | None = None) -> Price:
        crossing, site = self.crossings.get(option.crossing or ""), option.placement.site
        conditions = self._conditions(crossing, option.placement, near)
        if crossing is None:
            return Price(
                site_p_clear(self.rules, site.facts, self.party, conditions) if site else Fraction(0)
            )
        terms = (crossing.toll, crossing.minutes, crossing.closed_in, crossing.bars, crossing.destroyed)
        key = (crossing.kind, crossing.traits, terms, conditions)
        if key not in self._known:
            self._known[key] = Price(
                p_clear(self.rules, crossing, self.party, conditions),
                toll(crossing, self.party),
                delay_minutes(self.rules, crossing, self.party) / 60,
            )
        return self._known[key]

    def passage(self, option: WayOver, near: Location) -> RouteCrossing:
        """An option with neither crossing nor site is a bare river."""
        placement, crossing = option.placement, self.crossings.get(option.crossing or "")
        conditions, price = self._conditions(crossing, placement, near), self.price(option, near)
        if crossing:
            names = crossing.id, title_of(self.map, crossing)
        elif placement.site:
            names = placement.site.id, site_title(self.map, placement.site)
        else:
            names = placement.rivers[0], water_title(self.map, placement.waters[0])
        reason = "" if price.p_clear else self._why_not(crossing, conditions, names[1], placement)
        return RouteCrossing(
            *names, crossing, placement, conditions, price.p_clear, price.toll, price.delay, reason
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
        return Conditions(self.season, not self._flooding.isdisjoint(placement.rivers))
