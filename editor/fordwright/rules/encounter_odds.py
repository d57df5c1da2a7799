"""The exact chance that a journey has no encounter (J5), from the same steps that play it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.model.party import LEVEL, Party
from fordwright.model.traits import Trait, Traits
from fordwright.rules.effects import ENCOUNTER, WEATHER
from fordwright.rules.events import Occasion, as_traits, changed_party, hook_chances, overnight
from fordwright.rules.journey_specs import EventHook, EventName
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import MOST_STATES, Weight
from fordwright.rules.weather import weather_chances


class Happening(NamedTuple):
    event: EventName
    occasion: Occasion
    weather_known: bool = True
    """If not, the odds are mixed over the day's roll for weather."""


class _Branch(NamedTuple):
    party: Party
    counters: Traits
    weather: str = ""


def deciding_hooks(rules: Rulebook) -> tuple[EventHook, ...]:
    """The hooks that can bring an encounter, and those that change what such hooks read."""
    wanted, found = {ENCOUNTER}, set[EventHook]()
    while more := [hook for hook in rules.hooks if hook not in found and hook.writes & wanted]:
        found.update(more)
        wanted.update(*(hook.steps.names for hook in more))
    return tuple(hook for hook in rules.hooks if hook in found)


def p_quiet(
    rules: Rulebook, party: Party, counters: Mapping[str, Trait], happenings: Iterable[Happening]
) -> Fraction:
    """The chance that none of the events brings an encounter, for a party that is never lost or delayed."""
    hooks = deciding_hooks(rules)
    reads = frozenset().union(*(hook.steps.names for hook in hooks))
    reads_travellers = any(name.startswith(LEVEL) or name in rules.attributes for name in reads)
    quiet: dict[_Branch, Weight] = {_Branch(party, FrozenMap(counters)): 1}
    day = None
    for event, at, weather_known in happenings if hooks else ():
        if WEATHER in reads and at.time.day != day:
            day, chances = (
                at.time.day,
                {at.weather: 1} if weather_known else weather_chances(rules, at.season),
            )
            quiet = _summed(
                (branch._replace(weather=weather), weight * share)
                for branch, weight in quiet.items()
                for weather, share in chances.items()
            )
        if event == "camp" and reads_travellers:
            quiet = _summed((_slept(rules, branch, at), weight) for branch, weight in quiet.items())
        for hook in hooks:
            if hook.on == event:
                quiet = _summed(_quiet_after(rules, hook, quiet, at))
    return Fraction(sum(quiet.values()))


def _slept(rules: Rulebook, branch: _Branch, at: Occasion) -> _Branch:
    return branch._replace(
        party=changed_party(rules, branch.party, overnight(rules, branch.party, not at.marched))
    )


def _quiet_after(
    rules: Rulebook, hook: EventHook, before: dict[_Branch, Weight], at: Occasion
) -> Iterator[tuple[_Branch, Weight]]:
    for (party, counters, weather), weight in before.items():
        for done, share in hook_chances(
            rules, hook, party, counters, replace(at, weather=weather or at.weather)
        ):
            if not done.encounter:
                after = _Branch(
                    changed_party(rules, party, done), counters | as_traits(done.counters), weather
                )
                yield after, weight * share


def _summed(branches: Iterable[tuple[_Branch, Weight]]) -> dict[_Branch, Weight]:
    total: dict[_Branch, Weight] = defaultdict(int)
    for branch, weight in branches:
        total[branch] += weight
    if len(total) > MOST_STATES:
        raise InputError(
            f"The chance of an encounter depends on more than {MOST_STATES:,} different states of the party.",
            "Have the rule pack's encounter steps read fewer counters and conditions.",
        )
    return total
