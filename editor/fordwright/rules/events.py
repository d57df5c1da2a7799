"""Run the steps that packs hang on the events of a journey (J1), with real dice or down every branch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from fordwright.core.frozen import FrozenMap
from fordwright.model.calendar import Time
from fordwright.model.features import Season
from fordwright.model.party import LEVEL, Party
from fordwright.model.traits import Trait
from fordwright.rules import effects
from fordwright.rules.chance import EveryBranch, play_out
from fordwright.rules.crossing import clock_at
from fordwright.rules.dice import Dice
from fordwright.rules.effects import Effects
from fordwright.rules.formulas import Values
from fordwright.rules.journey_specs import EventHook
from fordwright.rules.rulebook import Rulebook, exact_values
from fordwright.rules.steps import UNTOUCHED, Weight
from fordwright.rules.tables import Surroundings, Tables


@dataclass(frozen=True, slots=True)
class Ground:
    """What a party is standing on."""

    terrain: str = "plains"
    """A standard terrain."""
    custom_terrain: str = ""
    way: str = "none"
    """A class of road, `river` for a boat on one, or `none`."""
    regions: tuple[str, ...] = ()
    """Ids, the smallest region first."""
    place: str = ""
    crossing: tuple[str, ...] = ()
    """The id of a crossing, its kind, and the kinds that it is like."""
    afloat: bool = False


@dataclass(frozen=True, slots=True)
class Occasion:
    """Where and when an event happens."""

    time: Time
    season: Season = "summer"
    weather: str = "clear"
    ground: Ground = Ground()
    marching: bool = True
    """False while they rest, hunt, wait or sleep."""
    marched: float = 0
    """Hours on the move today."""
    forced: int = 0
    """Whole hours of forced march today."""
    lost: bool = False
    days_passed: int = 0
    """The days that have passed, for a downtime event."""


def play_hook(
    rules: Rulebook,
    hook: EventHook,
    party: Party,
    counters: Mapping[str, Trait],
    at: Occasion,
    tables: Tables,
    dice: Dice,
) -> Effects:
    values = _values(rules, party, counters, at)
    ground = at.ground
    around = Surroundings(
        ground.crossing,
        ground.regions,
        (ground.way,),
        (ground.terrain, ground.custom_terrain),
        values["@night"],
    )
    values |= {effects.TABLES: tables, effects.SURROUNDINGS: around}
    return Effects.of(play_out(hook.steps, dice, values), rules.counters)


def hook_chances(
    rules: Rulebook, hook: EventHook, party: Party, counters: Mapping[str, Trait], at: Occasion
) -> Iterable[tuple[Effects, Weight]]:
    """Return every result that `play_hook` can give, with its exact chance."""
    spread = hook.steps.run(EveryBranch(), _values(rules, party, counters, at), UNTOUCHED)
    return [(Effects.of(state, rules.counters), weight) for state, weight in spread.items()]


def rations_a_day(rules: Rulebook, party: Party) -> float:
    return float(rules.travel.rations_a_day.of(_headcount(party)))


def changed_party(rules: Rulebook, party: Party, done: Effects) -> Party:
    """The party with its new rations, attributes and levels of conditions."""
    members = list(party.members)
    for (index, key), value in done.travellers.items():
        member, changes = members[index], {key: value}
        if key.startswith(LEVEL):
            spec = rules.conditions[key.removeprefix(LEVEL)]
            if spec.becomes and value >= spec.most:
                changes = {key: 0, LEVEL + spec.becomes: 1}
        elif rules.attributes[key].type in ("whole", "number"):
            # The steps saw the attribute with conditions applied, and those must not become permanent.
            seen = rules.traveller_values(party.members[index])[key] or 0
            changes = {key: value - seen + (exact_values(rules.attributes, member.traits)[key] or 0)}
        members[index] = replace(member, traits=member.traits | as_traits(changes))
    rations = party.rations if done.rations is None else round(float(done.rations), 6)
    return replace(party, members=tuple(members), rations=rations)


def overnight(rules: Rulebook, party: Party, rested: bool) -> Effects:
    """Return the levels of conditions that a night removes. `rested` means a day with no marching."""
    ending = [
        spec for spec in rules.conditions.values() if spec.ends == "camp" or (spec.ends == "rest" and rested)
    ]
    levels = (
        ((index, key), int(str(level)) - 1)
        for index, member in enumerate(party.members)
        for spec in ending
        if (level := member.traits.get(key := LEVEL + spec.id))
    )
    return Effects(travellers=FrozenMap(levels))


def as_traits(values: Mapping[str, Any]) -> dict[str, Trait]:
    """Convert exact values to the types that a map saves."""
    return {
        key: (int(value) if value.denominator == 1 else float(value))
        if isinstance(value, Fraction)
        else value
        for key, value in values.items()
    }


def _headcount(party: Party) -> Values:
    return {"party_size": len(party.members), "@people": sum(it.kind == "person" for it in party.members)}


def _values(rules: Rulebook, party: Party, counters: Mapping[str, Trait], at: Occasion) -> dict[str, Any]:
    members = tuple(map(rules.traveller_values, party.members))
    clock = {effects.CLOCK: clock_at(at.time), effects.SPENT: 0}
    levels = (LEVEL + condition for condition in rules.conditions)
    return {
        **exact_values(rules.counters, counters),
        **{key: max((own[key] for own in members), default=0) for key in levels},
        **_headcount(party),
        **clock,
        "who": "",
        "season": at.season,
        effects.MEMBERS: members,
        effects.WEATHER: at.weather,
        effects.RATIONS: None if party.rations is None else Fraction(str(party.rations)),
        effects.LOST: at.lost,
        "@party": party.title,
        "@night": bool(rules.travel.night.of(clock)),
        "@terrain": at.ground.terrain,
        "@way": at.ground.way,
        "@region": next(iter(at.ground.regions), ""),
        "@place": at.ground.place,
        "@afloat": at.ground.afloat,
        "@pace": rules.pace_name(party),
        "@marching": at.marching,
        "@guide": party.guide,
        "@marched": Fraction(round(at.marched * 3600), 3600),
        "@days_passed": at.days_passed,
        "@forced": at.forced,
    }
