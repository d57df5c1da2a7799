"""Exact odds: walk every branch of one turn, and fold over the party, merging equal states (C4)."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.model.calendar import Time
from fordwright.model.features import Crossing
from fordwright.model.party import Party
from fordwright.rules.chance import EveryBranch
from fordwright.rules.crossing import Conditions, barred, people_in, shared_values, turns
from fordwright.rules.effects import CLOCK, SPENT, WEATHER
from fordwright.rules.resolve import Outcome, after_collapse, outcome_of
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import Procedure
from fordwright.rules.steps import DESTROYED, UNTOUCHED, Block, End, Spread, State, Weight, merged
from fordwright.rules.weather import weather_chances

_DAYS_AVERAGED = 14
"""Odds for an unknown time cover a fortnight, so that they take in a tide that drifts from day to day."""


class Chances(NamedTuple):
    across: Fraction = Fraction(0)
    harmed: Fraction = Fraction(0)
    stranded: Fraction = Fraction(0)


@dataclass(frozen=True, slots=True)
class Odds:
    p_clear: Fraction
    travellers: tuple[Chances, ...]
    """In party order."""
    p_destroyed: Fraction = Fraction(0)


def p_clear(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Fraction:
    """The chance that every traveller gets across unharmed. InputError if a house pack is past the limits."""
    if barred(rules, crossing, party, conditions):
        return Fraction(0)
    procedure = rules.kind(crossing.kind).procedure
    if not party.members or not (procedure.first.steps or procedure.each.steps):
        return Fraction(1)
    with _naming_kind(crossing):
        cases = _cases(rules, procedure, conditions)
        if len(cases) == 1:
            return _p_clear(rules, _bare(crossing), party, cases[0][1])
        return Fraction(sum(share * _p_clear(rules, _bare(crossing), party, case) for share, case in cases))


def odds(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Odds:
    if barred(rules, crossing, party, conditions):
        return Odds(Fraction(0), (Chances(stranded=Fraction(1)),) * len(party.members))
    if not party.members:
        return Odds(Fraction(1), ())
    with _naming_kind(crossing):
        cases = _cases(rules, rules.kind(crossing.kind).procedure, conditions)
        each = [(share, _odds(rules, _bare(crossing), party, case)) for share, case in cases]
    return each[0][1] if len(each) == 1 else mixed(each)


def certain_wait(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> float:
    """The minutes that a crossing's `first` steps spend whatever is rolled, such as a wait for the ebb."""
    first = rules.kind(crossing.kind).procedure.first
    spread = first.run(EveryBranch(), shared_values(rules, crossing, party, conditions), UNTOUCHED)
    return float(min(dict(state.changes).get(SPENT, 0) for state in spread))


def mixed(parts: Iterable[tuple[Fraction, Odds]]) -> Odds:
    """Return the weighted average of several odds, such as those of the crossings that a site may have."""
    weights, each = zip(*parts, strict=True)

    def mean(values: Iterable[Fraction]) -> Fraction:
        return sum((weight * value for weight, value in zip(weights, values, strict=True)), Fraction(0))

    by_traveller = zip(*(part.travellers for part in each), strict=True)
    travellers = tuple(Chances(*map(mean, zip(*chances, strict=True))) for chances in by_traveller)
    return Odds(mean(part.p_clear for part in each), travellers, mean(part.p_destroyed for part in each))


def _cases(
    rules: Rulebook, procedure: Procedure, conditions: Conditions
) -> list[tuple[Fraction, Conditions]]:
    """The times and weathers that the odds are mixed over. What the steps don't read is left out."""
    reads = procedure.all_names
    if CLOCK not in reads and WEATHER not in reads and not conditions.time and not conditions.weather:
        return [(Fraction(1), conditions)]
    times: list[Time | None] = [conditions.time if CLOCK in reads else None]
    if CLOCK in reads and conditions.time is None:
        start, hours = rules.whole("T1.start_hour"), math.ceil(rules.number("T1.hours_per_day"))
        times = [Time(day + 1, start).after(hour) for day in range(_DAYS_AVERAGED) for hour in range(hours)]
    weathers: Iterable[tuple[Any, Fraction]] = [
        (conditions.weather if WEATHER in reads else None, Fraction(1))
    ]
    if WEATHER in reads and conditions.weather is None:
        weathers = weather_chances(rules, conditions.season).items()
    return [
        (share / len(times), replace(conditions, time=time, weather=weather))
        for weather, share in weathers
        for time in times
    ]


@contextmanager
def _naming_kind(crossing: Crossing) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        cause = f"The odds for the kind {quoted(crossing.kind)} can't be worked out. {error.cause}"
        raise InputError(cause, error.remedy) from None


def _bare(crossing: Crossing) -> Crossing:
    """The crossing without its name and position, so that like crossings share cached odds."""
    return Crossing("", kind=crossing.kind, traits=crossing.traits_as_built)


@lru_cache(maxsize=4096)
def _p_clear(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Fraction:
    walk = _Walk(rules, crossing, party, conditions)
    clear = walk.start()
    for turn in walk.turns:
        clear = merged(
            (weight, walk.clear(turn, state)) for state, weight in clear.items() if not state.destroyed
        )
    return Fraction(sum(clear.values()))


@lru_cache(maxsize=512)
def _odds(rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> Odds:
    walk = _Walk(rules, crossing, party, conditions)
    before = [walk.start()]
    for turn in walk.turns:
        before.append(merged((weight, walk.onward(turn, state)) for state, weight in before[-1].items()))
    # Going backwards gives the collapses that are still to come after each turn.
    later: dict[State, Spread] = {state: {} for state in before[-1]}
    travellers: list[Chances] = []
    for turn, states in zip(reversed(walk.turns), reversed(before[:-1]), strict=True):
        travellers += [_summed(walk.fates(index, turn, states, later)) for index in reversed(turn)]
        later = {state: walk.collapses(turn, state, later) for state in states}
    destroyed = sum(weight for state, weight in before[-1].items() if state.destroyed)
    return Odds(
        _p_clear(rules, crossing, party, conditions), tuple(reversed(travellers)), Fraction(destroyed)
    )


def _summed(fates: Iterable[tuple[Outcome, Weight]]) -> Chances:
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for outcome, weight in fates:
        totals[outcome] += weight
    return Chances(**totals)


@lru_cache(maxsize=16384)
def _spread(procedure: Procedure, block: Block, read: tuple[Any, ...], state: State) -> Spread:
    """Run a block down every branch. `read` is what it reads, so like travellers share a result."""
    spread = block.run(EveryBranch(), dict(zip(block.names, read, strict=True)), state)
    if not any(after.changes for after in spread):
        return spread
    relevant = procedure.names - procedure.personal | {DESTROYED}
    return merged(
        (weight, {State(frozenset(pair for pair in after.changes if pair[0] in relevant), after.end): 1})
        for after, weight in spread.items()
    )


def _left_by(state: State) -> State:
    """The crossing as the next turn finds it. A collapse stays marked, as it can catch later travellers."""
    return state.setting(DESTROYED, True) if state.end == "collapse" else State(state.changes)


class _Walk:
    """The branches of each turn, for one party at one crossing."""

    def __init__(self, rules: Rulebook, crossing: Crossing, party: Party, conditions: Conditions) -> None:
        self.turns = turns(rules, crossing, party)
        self._rules, self._members = rules, party.members
        self._together = party.crosses == "together"
        self._procedure = rules.kind(crossing.kind).procedure
        self._values = shared_values(rules, crossing, party, conditions)

    def start(self) -> Spread:
        return self._run(self._procedure.first, UNTOUCHED)

    def clear(self, turn: range, state: State) -> Spread:
        """The branches of a turn in which all who take it get across."""
        harmless = (None, "across") if people_in(turn, self._members) else (None, "across", "one-harmed")
        return merged(
            (weight, {State(after.changes): 1})
            for after, weight in self._take(turn, state).items()
            if after.end in harmless
        )

    def onward(self, turn: range, state: State) -> Spread:
        if state.destroyed:
            return {state: 1}
        return merged((weight, {_left_by(after): 1}) for after, weight in self._take(turn, state).items())

    def collapses(self, turn: range, state: State, later: dict[State, Spread]) -> Spread:
        """The states in which this turn or a later one brings the crossing down."""
        if state.destroyed or not self._together:
            return {}
        return merged(
            (weight, {after: 1} if after.end == "collapse" else later[after])
            for after, weight in self.onward(turn, state).items()
        )

    def fates(
        self, index: int, turn: range, states: Spread, later: dict[State, Spread]
    ) -> Iterator[tuple[Outcome, Weight]]:
        for state, weight in states.items():
            if state.end == "collapse" and self._together:
                yield from self._caught(index, "stranded", state, weight)
            elif state.destroyed:
                yield "stranded", weight
            else:
                for after, share in self._take(turn, state).items():
                    yield from self._fates_after(
                        index, turn, _left_by(after), after.end, weight * share, later
                    )

    def _fates_after(
        self,
        index: int,
        turn: range,
        left: State,
        end: End | None,
        weight: Weight,
        later: dict[State, Spread],
    ) -> Iterator[tuple[Outcome, Weight]]:
        if end == "collapse":
            yield from self._caught(index, outcome_of(end), left, weight)
            return
        if outcome_of(end) != "across":
            yield outcome_of(end), weight
            return
        if end == "one-harmed" and index in (people := people_in(turn, self._members)):
            yield "harmed", Fraction(weight, len(people))
            weight -= Fraction(weight, len(people))
        for fallen, share in later[left].items():
            yield from self._caught(index, "across", fallen, weight * share)
        yield "across", weight * (1 - sum(later[left].values()))

    def _caught(
        self, index: int, before: Outcome, state: State, weight: Weight
    ) -> Iterator[tuple[Outcome, Weight]]:
        if self._members[index].kind not in self._procedure.rollers:
            yield "harmed", weight
            return
        for after, share in self._run(self._procedure.collapse, State(state.changes), index).items():
            yield after_collapse(before, after.end), weight * share

    def _take(self, turn: range, state: State) -> Spread:
        if self._procedure.trips:
            return self._run(self._procedure.each, state)
        if self._members[turn.start].kind not in self._procedure.rollers:
            return {state: 1}
        return self._run(self._procedure.each, state, turn.start)

    def _run(self, block: Block, state: State, index: int | None = None) -> Spread:
        own = {} if index is None else self._rules.traveller_values(self._members[index])
        read = tuple([own[name] if name in own else self._values[name] for name in block.names])
        return _spread(self._procedure, block, read, state)
