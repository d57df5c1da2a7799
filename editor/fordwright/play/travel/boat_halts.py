"""What a group in a boat finds at a halt, and its ways past (W5-W7)."""

from dataclasses import dataclass, replace
from fractions import Fraction

from fordwright.model.features import Crossing, Season
from fordwright.model.game import Halt
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at
from fordwright.network.graph.pricing import BoatTerms, boat_terms
from fordwright.network.sites.records import Placement
from fordwright.play.travel.halts import crossing_name
from fordwright.rules.boats import Passing, spec_of, why_not_aboard
from fordwright.rules.rulebook import Rulebook

AFLOAT, PORTAGE = "afloat", "portage"
"""What `Cross.by` may be at a halt on the water. Anything else means the way that was planned."""


@dataclass(frozen=True, slots=True)
class WayPast:
    terms: BoatTerms
    """Of the way that they take."""
    other: str = ""
    """AFLOAT or PORTAGE, if they might sensibly take that instead."""

    @property
    def barred(self) -> str:
        return self.terms.passing.barred


def way_past(
    map: Map,
    season: Season,
    rules: Rulebook,
    party: Party,
    placement: Placement,
    crossings: tuple[Crossing, ...],
    halt: Halt,
    by: str = "",
) -> WayPast:
    """Work out how a boat gets past a halt. One that can be carried is taken round whatever bars it."""
    spec = spec_of(rules, party)
    if spec is None or why_not_aboard(rules, party):
        why = Passing("past", barred=why_not_aboard(rules, party))
        return WayPast(BoatTerms(next(iter(crossings), None), why, Fraction(0)))
    conditions = conditions_at(map, season, None, placement)
    named = [replace(each, name=crossing_name(map, rules, each)) for each in crossings]
    afloat, carrying = (
        boat_terms(map, rules, party, spec, named, placement, conditions, way)
        for way in (halt.by_boat or "up", "portage")
    )
    if not spec.portable:
        return WayPast(afloat)
    if afloat.passing.barred:
        return WayPast(carrying)
    if by == PORTAGE or (halt.portage and by != AFLOAT):
        return WayPast(carrying, AFLOAT)
    return WayPast(afloat, PORTAGE if afloat.toll or afloat.p_clear < 1 else "")
