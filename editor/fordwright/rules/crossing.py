"""The terms of a crossing that need no roll: who is barred, the toll, the delay and the order of turns."""

import math
from dataclasses import dataclass
from fractions import Fraction

from fordwright.geometry.points import Point
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.features import KEEPER, NOTHING, Crossing, Season
from fordwright.model.game import Weather
from fordwright.model.party import Party, Traveller, TravellerKind
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.rules.drawbridge import DRAWBRIDGE, why_stopped
from fordwright.rules.effects import CLOCK, RATIONS, SPENT, TABLES, WEATHER
from fordwright.rules.formulas import Values
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import IN_DOUBT
from fordwright.rules.tables import Tables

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
    time: Time | None = None
    """When the party gets there. Odds for an unknown time are the average over the hours of marching."""
    weather: Weather | None = None
    """Odds for unknown weather are the mix over the season's table (T6)."""


def clock_at(time: Time) -> Fraction:
    """Convert a time to hours since the midnight that began day 1, exact to the second."""
    return (time.day - 1) * HOURS_IN_DAY + Fraction(round(time.hour * 3600), 3600)


def goes_by_the_clock(rules: Rulebook, crossing: Crossing) -> bool:
    """Whether a crossing's steps read the hour or the day."""
    return CLOCK in rules.kind(crossing.kind).procedure.all_names


def hinge(crossing: Crossing) -> Position | None:
    """A position on the bank where a single leaf is hinged."""
    position = crossing.traits.get("hinged_toward")
    return position if isinstance(position, AtPlace | AtHex | AtCorner | Point) else None


def lies_in_river(rules: Rulebook, kind_id: str) -> bool:
    """Whether a kind is rapids or falls (W6). A house kind of that name that has steps is a way over."""
    procedure = rules.kind(kind_id).procedure
    own_steps = procedure.first.steps or procedure.each.steps or procedure.minutes or procedure.trips
    return rules.kind(kind_id).symbol in ("rapids", "falls") and not own_steps


def barred(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> str | None:
    """Why the party can't use the crossing today, if it can't (C5, C7)."""
    kind = rules.kind(crossing.kind)
    if crossing.kind == NOTHING or lies_in_river(rules, crossing.kind):
        return f"There is no way over at {crossing.title}."
    if not kind.known:
        return f"{crossing.title} is a {crossing.kind}, which no rule pack in force has."
    if crossing.destroyed:
        return f"{crossing.title} is destroyed."
    if crossing.close_up and crossing.close_up.collapsing:
        return f"{crossing.title} is about to fall."
    if crossing.close_up and crossing.close_up.turned_away:
        return f"{crossing.title} is turned away from the banks."
    if crossing.held_by and crossing.held_by != party.id:
        holder = "its keeper" if crossing.held_by == KEEPER else "another party"
        return f"{crossing.title} is held by {holder}, who will let nobody over."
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
    """Whether a flood would destroy the crossing (G14)."""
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


def shared_values(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Values:
    """The values that formulas can read in every traveller's turn."""
    return {
        **rules.crossing_values(crossing),
        "who": crossing.title,
        IN_DOUBT: rules.in_doubt(crossing),
        "season": conditions.season,
        "flooded": conditions.flooded,
        "party_size": len(party.members),
        "together": party.crosses == "together",
        CLOCK: clock_at(conditions.time or Time(1, rules.whole("T1.start_hour"))),
        SPENT: 0,
        WEATHER: conditions.weather or "clear",
        RATIONS: None if party.rations is None else Fraction(str(party.rations)),
        TABLES: Tables(rules.tables),
    }


def people_in(turn: range, members: tuple[Traveller, ...]) -> list[int]:
    """The indexes of the people in a turn. A die picks among them when one is harmed (G16)."""
    return [index for index in turn if members[index].kind == "person"]
