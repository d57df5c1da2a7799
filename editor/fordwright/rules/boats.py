"""Kinds of boat, who fits in them, and what they can pass (W1-W7)."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from fordwright.core.words import quoted, suggestion
from fordwright.model.features import Crossing, River
from fordwright.model.party import Party
from fordwright.rules.channels import BuildSite, channel_of
from fordwright.rules.crossing import Conditions, lies_in_river, swept_away
from fordwright.rules.dimensions import Dimensions
from fordwright.rules.odds import Odds, odds, p_clear
from fordwright.rules.rulebook import Rulebook

BoatWay: TypeAlias = Literal["past", "under", "over", "opened", "rapids", "carried"]
"""How a boat gets by. It goes `past` what is not in its way at all, such as a ferry or a fallen bridge."""

BOAT_WAYS: Mapping[str, str] = {
    "past": "passed by boat",
    "under": "passed under",
    "over": "floated over",
    "opened": "opened for the boat",
    "rapids": "shot by boat",
    "carried": "boat carried round",
}

RAPIDS_RUN = "rapids-run"
"""The unplaced kind whose steps each boat takes in rapids."""


@dataclass(frozen=True, slots=True)
class BoatSpec:
    kind: str
    mph: float
    holds: int
    people_only: bool
    portable: bool
    draught_ft: float
    height_ft: float

    @property
    def label(self) -> str:
        return self.kind.replace("-", " ")


class Passing(NamedTuple):
    """How a boat fares at one crossing."""

    way: BoatWay
    minutes: float = 0
    barred: str = ""
    """Why it can't get by, as a sentence."""


def boat_kinds(rules: Rulebook) -> tuple[str, ...]:
    return rules.keys("W1.mph")


def boat_spec(rules: Rulebook, kind: str) -> BoatSpec | None:
    """Return a kind of boat's figures, or None if the rules lack it.

    A figure that a house pack leaves out is the rowboat's.
    """
    if kind not in boat_kinds(rules):
        return None

    def row(table: str) -> str:
        return f"{table}.{kind if kind in rules.keys(table) else 'rowboat'}"

    return BoatSpec(
        kind,
        float(rules.number(row("W1.mph"))),
        rules.whole(row("W1.holds")),
        rules.word(row("W1.takes")) == "people",
        rules.word(row("W4.carried")) == "yes",
        float(rules.number(row("W1.draught_ft"))),
        float(rules.number(row("W5.height_ft"))),
    )


def spec_of(rules: Rulebook, party: Party) -> BoatSpec | None:
    return boat_spec(rules, party.boat.kind) if party.boat else None


def is_carried(rules: Rulebook, party: Party) -> bool:
    """Whether the party's boat goes where the party goes (W4)."""
    spec = spec_of(rules, party)
    return bool(spec and spec.portable and party.boat and not party.boat.left)


def boat_count(spec: BoatSpec, party: Party) -> int:
    return (party.boat and party.boat.count) or max(1, math.ceil(len(party.members) / spec.holds))


def boats_title(rules: Rulebook, party: Party, article: str = "the") -> str:
    """Name a party's boats, as in "the canoe", "a raft" or "3 canoes"."""
    spec = spec_of(rules, party)
    if spec is None:
        return f"{article} boat"
    count = boat_count(spec, party)
    return f"{article} {spec.label}" if count == 1 else f"{'the ' * (article == 'the')}{count} {spec.label}s"


def why_not_aboard(rules: Rulebook, party: Party) -> str:
    """Why the party can't all take to its boats, or "" if it can."""
    if party.boat is None:
        return f"{party.title} has no boat."
    if (spec := spec_of(rules, party)) is None:
        kind = party.boat.kind
        return f"No rule pack in force has a {quoted(kind)}. {suggestion(kind, boat_kinds(rules))}"
    for member in party.members:
        if spec.people_only and member.kind != "person":
            return f"A {spec.label} takes only people, so {member.name} can't go by water."
    if (room := boat_count(spec, party) * spec.holds) < len(party.members):
        return f"There is room afloat for {room}, and the party is {len(party.members)}."
    return ""


def loads(spec: BoatSpec, party: Party) -> list[range]:
    """The members in each boat, by index. Boats are filled in turn, unless there are some to spare."""
    members, count = len(party.members), boat_count(spec, party)
    spare = (count - 1) * spec.holds >= members
    size = max(1, math.ceil(members / count)) if spare else spec.holds
    return [range(start, min(start + size, members)) for start in range(0, members, size)]


def boat_toll(spec: BoatSpec, crossing: Crossing, party: Party) -> float:
    return 0 if crossing.destroyed else round(crossing.toll.boat * boat_count(spec, party), 9)


def current_of(rules: Rulebook, river: River) -> float:
    """Return a river's current today, in mph (W2)."""
    usual = channel_of(rules, BuildSite.on(river)).current_mph
    return usual * float(rules.number("W2.in_flood")) if river.flood_days else usual


def floats_on(rules: Rulebook, spec: BoatSpec, river: River) -> bool:
    """Whether a river is water that is large and deep enough for the boat (W1)."""
    depth = channel_of(rules, BuildSite.on(river)).depth_ft
    return river.kind == "water" and river.size != "stream" and depth > spec.draught_ft


def passing(
    rules: Rulebook,
    spec: BoatSpec,
    crossing: Crossing,
    built: Dimensions,
    conditions: Conditions,
    *,
    downstream: bool,
) -> Passing:
    """Work out whether and how a boat gets past a crossing (W5, W6)."""
    name, boat = crossing.title, spec.label
    if crossing.destroyed or (conditions.flooded and swept_away(rules, crossing)):
        return Passing("past")
    if lies_in_river(rules, crossing.kind):
        if rules.kind(crossing.kind).symbol == "falls":
            return Passing("past", barred=f"No boat can pass {name}.")
        return Passing("rapids", barred="" if downstream else f"No boat can go up {name}.")
    if built.style == "ice":
        thawed = conditions.season in crossing.closed_in
        return Passing("past", barred="" if thawed else f"The ice at {name} stops the {boat}.")
    if built.family == "causeway":
        return Passing("past", barred=f"The {boat} can't get past {name}, which blocks the water.")
    if built.family == "ford":
        why = f"The {boat} draws {spec.draught_ft:g} ft, and {name} is {built.depth_ft:g} ft deep."
        return Passing("over", barred="" if conditions.flooded or built.depth_ft > spec.draught_ft else why)
    if built.family != "bridge":
        return Passing("past")
    if built.height_ft > spec.height_ft:
        return Passing("under")
    why = f"The {boat} is {spec.height_ft:g} ft high, and can't pass under {name} at {built.height_ft:g} ft."
    if built.style not in ("drawbridge", "swing") and all(it.part != "lifting-span" for it in built.parts):
        return Passing("under", barred=why)
    if rules.trait(crossing, "attended") is False:
        return Passing("under", barred=f"{why} Nobody is there to open it.")
    return Passing("opened", float(rules.number("W5.opening_minutes")))


def rapids_runs(spec: BoatSpec, party: Party) -> Iterator[tuple[range, Crossing, Party]]:
    """Yield each boat's run of the rapids: its members' indexes, a stand-in crossing, and its crew."""
    each = loads(spec, party)
    for number, load in enumerate(each, 1):
        name = f"{spec.label.capitalize()} {number}" if len(each) > 1 else f"The {spec.label}"
        crew = replace(party, boat=None, members=party.members[load.start : load.stop])
        yield load, Crossing(RAPIDS_RUN, name, kind=RAPIDS_RUN), crew


def rapids_p_clear(rules: Rulebook, spec: BoatSpec, party: Party, conditions: Conditions) -> Fraction:
    each = (p_clear(rules, run, crew, conditions) for _, run, crew in rapids_runs(spec, party))
    return math.prod(each, start=Fraction(1))


def rapids_odds(rules: Rulebook, spec: BoatSpec, party: Party, conditions: Conditions) -> Odds:
    each = [odds(rules, run, crew, conditions) for _, run, crew in rapids_runs(spec, party)]
    clear = math.prod((one.p_clear for one in each), start=Fraction(1))
    return Odds(clear, tuple(chances for one in each for chances in one.travellers))
