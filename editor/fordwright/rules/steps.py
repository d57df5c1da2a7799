"""The steps that a pack's procedures are made of.

A step leads from one state to several, each with a weight. Real dice follow one branch with weight 1, and
exact odds follow them all, so a rule is written once for both.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from fordwright.core.errors import InputError
from fordwright.model.game import Mark
from fordwright.rules.dice import Band, Dice, RollRequest
from fordwright.rules.formulas import Formula, Template, Values
from fordwright.rules.notation import DiceSpec, TotalRange

End: TypeAlias = Literal["across", "harmed", "stranded", "one-harmed", "collapse"]
Weight: TypeAlias = Fraction | int

MOST_REPEATS = 1000
MOST_STATES = 2000
_MOST_BITS = 16_000
"""In the exact chance of one repeat. A thousand years of rot need a quarter of this."""

DESTROYED = "destroyed"
REVEALED = "revealed"
IN_DOUBT = "in doubt"
"""The key of a value that is true if the crossing may be worse than it looks."""


class State(NamedTuple):
    changes: frozenset[tuple[str, Any]] = frozenset()
    """The values that steps have set: traits of the crossing, and the keys in `rules.effects`."""
    end: End | None = None

    def over(self, values: Values) -> Values:
        return {**values, **dict(self.changes)} if self.changes else values

    def setting(self, key: str, value: Any) -> "State":
        return State(frozenset({**dict(self.changes), key: value}.items()), self.end)

    @property
    def destroyed(self) -> bool:
        return (DESTROYED, True) in self.changes


UNTOUCHED = State()
_CERTAIN: Weight = 1

Spread: TypeAlias = dict[State, Weight]


class Chance(Protocol):
    """Decides rolls, with real dice or by following every branch. Text is built lazily, as odds need none."""

    def bands(
        self, dice: DiceSpec, spans: tuple[TotalRange, ...], request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]: ...

    def totals(
        self, dice: DiceSpec, matters: bool, request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]: ...

    def narrate(self, tell: Callable[[Dice], None]) -> None:
        """Write in the log, perhaps with rolls that decide only what is written."""


class ProcedureStep(Protocol):
    def run(self, chance: Chance, values: Values, state: State) -> Spread: ...


def _is_secret(values: Values) -> bool:
    return bool(values.get(IN_DOUBT)) and not values.get(REVEALED)


def merged(branches: Iterable[tuple[Weight, Spread]]) -> Spread:
    """Add up weighted distributions of states, merging equal states."""
    total: Spread = {}
    for weight, spread in branches:
        for state, share in spread.items():
            # Comparing a Fraction costs nearly as much as multiplying by it, and certainty is a plain 1.
            part = weight if share is _CERTAIN else share if weight is _CERTAIN else weight * share
            total[state] = total[state] + part if state in total else part
    if len(total) > MOST_STATES:
        raise InputError(
            f"The rule pack lets one crossing or event end up in more than {MOST_STATES:,} different states.",
            "Have its steps set fewer traits, or give those traits narrower bounds.",
        )
    return total


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """A list of steps, which run in order until one ends the attempt."""

    steps: tuple[ProcedureStep, ...] = ()
    names: tuple[str, ...] = ()
    """Every value that can affect how the steps turn out."""

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        spread: Spread = {state: 1}
        for step in self.steps:
            if len(spread) > 1:
                spread = merged(
                    (weight, {now: 1} if now.end else step.run(chance, values, now))
                    for now, weight in spread.items()
                )
            elif not (only := next(iter(spread))).end:
                spread = step.run(chance, values, only)
        return spread


@dataclass(frozen=True, slots=True)
class When:
    condition: Formula
    then: ProcedureStep
    otherwise: ProcedureStep

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        branch = self.then if self.condition.of(state.over(values)) else self.otherwise
        return branch.run(chance, values, state)


@dataclass(frozen=True, slots=True)
class Say:
    rule: str
    text: Template
    mark: Mark | None = None
    secret: bool = False

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        now = state.over(values)
        secret = self.secret or _is_secret(now)
        chance.narrate(lambda dice: dice.note(self.rule, now["who"], self.text.fill(now), secret, self.mark))
        return {state: 1}


@dataclass(frozen=True, slots=True)
class Set:
    key: str
    value: Formula

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        return {state.setting(self.key, self.value.of(state.over(values))): 1}


@dataclass(frozen=True, slots=True)
class Finish:
    end: End

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        return {State(state.changes, self.end): 1}


@dataclass(frozen=True, slots=True)
class RollSpec:
    """Which dice a step rolls, and why."""

    rule: str
    dice: Formula
    purpose: Template
    mark: Mark | None = None
    secret: bool = False

    def request(self, values: Values, bands: Iterable[Band] = (), otherwise: str = "") -> RollRequest:
        dice, purpose = self.dice.of(values), self.purpose.fill(values)
        secret = self.secret or _is_secret(values)
        return RollRequest(
            dice, values["who"], purpose, self.rule, tuple(bands), otherwise, secret, self.mark
        )


class Result(NamedTuple):
    span: Formula
    label: str
    then: ProcedureStep


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll whose total picks one of several results."""

    throw: RollSpec
    results: tuple[Result, ...]
    otherwise: ProcedureStep
    otherwise_label: str

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        now = state.over(values)
        spans = tuple(result.span.of(now) for result in self.results)

        def request() -> RollRequest:
            bands = map(Band, spans, (result.label for result in self.results))
            return replace(self.throw.request(now, bands, self.otherwise_label), idle=only_tells(self))

        branches = (*(result.then for result in self.results), self.otherwise)
        return merged(
            (weight, branches[index].run(chance, values, state))
            for index, weight in chance.bands(self.throw.dice.of(now), spans, request)
        )


@dataclass(frozen=True, slots=True)
class Measure:
    """A roll whose total is a quantity, such as the height of a fall."""

    throw: RollSpec
    then: Block

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        now = state.over(values)
        matters = "total" in self.then.names
        totals = chance.totals(self.throw.dice.of(now), matters, lambda: self.throw.request(now))
        return merged(
            (weight, self.then.run(chance, {**values, "total": total}, state)) for total, weight in totals
        )


@dataclass(frozen=True, slots=True)
class Repeat:
    times: Formula
    until: Formula
    then: ProcedureStep

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        return merged(self._finished(chance, values, state))

    def _finished(self, chance: Chance, values: Values, state: State) -> Iterator[tuple[Weight, Spread]]:
        going: Spread = {state: 1}
        for count in range(1, min(math.ceil(self.times.of(state.over(values))), MOST_REPEATS) + 1):
            counted = {**values, "count": count}
            done = {now: going[now] for now in going if now.end or self.until.of(now.over(counted))}
            yield 1, done
            going = merged(
                (weight, self.then.run(chance, counted, now))
                for now, weight in going.items()
                if now not in done
            )
            if not going:
                return
            if next(iter(going.values())).denominator.bit_length() > _MOST_BITS:
                cause = "The rule pack repeats too many rolls in one turn for exact odds."
                raise InputError(cause, "Have its steps repeat less often, or roll less each time.")
        yield 1, going


def can_end(step: ProcedureStep, end: End) -> bool:
    """Whether any branch of the step is written to end in that way."""
    return any(isinstance(leaf, Finish) and leaf.end == end for leaf in _leaves(step))


def only_tells(step: ProcedureStep) -> bool:
    """Whether no branch of the step does more than write in the log."""
    return all(isinstance(leaf, Say) for leaf in _leaves(step))


def _leaves(step: ProcedureStep) -> Iterator[ProcedureStep]:
    """The steps within a step that neither branch nor group others."""
    match step:
        case Block():
            inner = step.steps
        case When():
            inner = step.then, step.otherwise
        case Roll():
            inner = *(result.then for result in step.results), step.otherwise
        case Measure() | Repeat():
            inner = (step.then,)
        case _:
            yield step
            return
    for each in inner:
        yield from _leaves(each)
