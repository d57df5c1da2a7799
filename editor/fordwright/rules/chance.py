"""Runs a pack's steps, either with real dice or down every branch to get exact odds."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.formulas import Values
from fordwright.rules.notation import DiceSpec, TotalRange
from fordwright.rules.steps import UNTOUCHED, ProcedureStep, State, Weight

T = TypeVar("T", bound=Hashable)


class EveryBranch:
    """Follows every result of every roll, each weighted by its exact chance."""

    def bands(
        self, dice: DiceSpec, spans: tuple[TotalRange, ...], request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]:
        return [(index, share) for index, share in enumerate(dice.shares(spans)) if share]

    def totals(
        self, dice: DiceSpec, matters: bool, request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]:
        return dice.chances().items() if matters else [(dice.low, 1)]

    def narrate(self, tell: Callable[[Dice], None]) -> None:
        pass


@dataclass(frozen=True)
class _Thrown:
    """Follows the one result that the dice give."""

    dice: Dice

    def bands(
        self, dice: DiceSpec, spans: tuple[TotalRange, ...], request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]:
        asked, rolls_before = request(), len(self.dice.totals)
        index = self.dice.band(asked)
        if len(self.dice.totals) == rolls_before:
            text = f"{asked.heading}: {asked.labels[index] or 'certain'}, with no need to roll."
            self.dice.note(asked.rule, asked.who, text, asked.secret, asked.mark)
        return [(index, 1)]

    def totals(
        self, dice: DiceSpec, matters: bool, request: Callable[[], RollRequest]
    ) -> Iterable[tuple[int, Weight]]:
        return [(self.dice.roll(request()), 1)]

    def narrate(self, tell: Callable[[Dice], None]) -> None:
        tell(self.dice)


def play_out(step: ProcedureStep, dice: Dice, values: Values, state: State = UNTOUCHED) -> State:
    """Run a step with real dice."""
    (after,) = step.run(_Thrown(dice), values, state)
    return after


def distribution(step: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The exact chance of each result of any function of the dice, by running it down every branch."""
    results: dict[T, Fraction] = {}
    pending: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while pending:
        path, weight = pending.pop()
        try:
            result = step(_Scripted(path))
        except _Fork as fork:
            pending += [((*path, choice), weight * share) for choice, share in fork.branches if share]
        else:
            results[result] = results.get(result, 0) + weight
    return results


class _Fork(Exception):  # noqa: N818 - not an error
    def __init__(self, branches: Iterable[tuple[int, Fraction]]) -> None:
        self.branches = branches


class _Scripted(Dice):
    """Follows a path of totals and bands, and forks at its end."""

    def __init__(self, path: tuple[int, ...]) -> None:
        super().__init__()
        self._path = iter(path)

    def roll(self, request: RollRequest) -> int:
        if (total := next(self._path, None)) is None:
            raise _Fork(request.dice.chances().items())
        return total

    def band(self, request: RollRequest) -> int:
        if (index := next(self._path, None)) is None:
            raise _Fork(enumerate(request.dice.shares(tuple(band.span for band in request.bands))))
        return index
