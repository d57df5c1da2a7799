"""What a crossing asks of a party before any die is rolled."""

import math
from dataclasses import dataclass

from fordwright.geometry.points import Point
from fordwright.model.features import NOTHING, Crossing, Season
from fordwright.model.party import Party, Traveller, TravellerKind
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.rules.drawbridge import DRAWBRIDGE, why_stopped
from fordwright.rules.formulas import Values
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import IN_DOUBT

_PLURALS: dict[TravellerKind, str] = {
    "person": "people",
    "animal": "animals",
    "cart": "carts",
    "vehicle": "vehicles",
}


@dataclass(frozen=True, slots=True)
class Conditions:
    season: Season = "summer"
    flooded: bool = False
    from_hinge: bool = True
    """False only when the crossing's `hinge` lies on the far bank (D8)."""


def hinge(crossing: Crossing) -> Position | None:
    """A position on the bank where a single leaf is hinged."""
    position = crossing.traits.get("hinged_toward")
    return position if isinstance(position, AtPlace | AtHex | AtCorner | Point) else None


def barred(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> str | None:
    """Why the party can't use the crossing today, if it can't (C5, C7)."""
    kind = rules.kind(crossing.kind)
    if crossing.kind == NOTHING:
        return f"There is no way over at {crossing.title}."
    if not kind.known:
        return f"{crossing.title} is a {crossing.kind}, which no rule pack in force has."
    if crossing.destroyed:
        return f"{crossing.title} is destroyed."
    if crossing.close_up and crossing.close_up.collapsing:
        return f"{crossing.title} is about to fall."
    if conditions.flooded and swept_away(rules, crossing):
        return f"{crossing.title} is swept away by the flood."
    if conditions.season in crossing.closed_in:
        return f"{crossing.title} is closed in {conditions.season}."
    bars, at_drawbridge = {*kind.bars, *crossing.bars}, kind.close_up == DRAWBRIDGE
    if "cart" in bars and not at_drawbridge:
        bars.add("vehicle")
    for member in party.members:
        if member.kind in bars:
            return f"{crossing.title} bars {_PLURALS[member.kind]}, so {member.name} can't cross."
    return why_stopped(rules, crossing, party, conditions.from_hinge) if at_drawbridge else None


def swept_away(rules: Rulebook, crossing: Crossing) -> bool:
    """Whether a flood would destroy it (G14)."""
    formula = rules.kind(crossing.kind).procedure.swept_away
    return bool(formula and formula.of(rules.crossing_values(crossing)))


def toll(crossing: Crossing, party: Party) -> float:
    prices = crossing.toll
    by_kind = {"person": prices.person, "animal": prices.animal, "cart": prices.cart, "vehicle": prices.cart}
    return round(math.fsum([prices.bulk * party.bulk, *(by_kind[each.kind] for each in party.members)]), 9)


def delay_minutes(rules: Rulebook, crossing: Crossing, party: Party) -> float:
    procedure = rules.kind(crossing.kind).procedure
    if not procedure.minutes and not procedure.trips:
        return crossing.minutes
    values = rules.crossing_values(crossing)
    minutes = max(0, procedure.minutes.of(values)) if procedure.minutes else 0
    if procedure.trips:
        minutes += max(0, procedure.trips.minutes.of(values)) * len(turns(rules, crossing, party))
    return crossing.minutes + float(min(minutes, 10**9))


def turns(rules: Rulebook, crossing: Crossing, party: Party) -> list[range]:
    """The members who go over together, by index: a boatload at a time, or else one by one."""
    count, size = len(party.members), 1
    if trips := rules.kind(crossing.kind).procedure.trips:
        capacity = trips.capacity.of(rules.crossing_values(crossing))
        size = max(1, math.floor(capacity) if capacity > 0 else count)
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def setting(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Values:
    """What formulas can read, whoever's turn it is."""
    return {
        **rules.crossing_values(crossing),
        "who": crossing.title,
        IN_DOUBT: rules.in_doubt(crossing),
        "season": conditions.season,
        "flooded": conditions.flooded,
        "party_size": len(party.members),
        "together": party.crosses == "together",
    }


def people_in(turn: range, members: tuple[Traveller, ...]) -> list[int]:
    """Those among whom a die picks when one is harmed (G16)."""
    return [index for index in turn if members[index].kind == "person"]
