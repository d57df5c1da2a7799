"""Giving the roll that a step is waiting for, correcting an earlier one, and overruling the dice."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from fordwright.core.errors import InputError
from fordwright.model.commands import Inspect, OverWater, SearchForFord
from fordwright.model.game import Fate, JournalEntry, PendingRoll, Step, Throw
from fordwright.model.map import Map
from fordwright.play.engine import STEPS_KEPT, amend, rewound
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.notation import DiceSpec
from fordwright.rules.rulebook import Rulebook


def open_step(map: Map) -> Step | None:
    """The step that is waiting for a roll."""
    return map.game.steps[-1] if map.game and map.game.wanted and map.game.steps else None


def answer(map: Map, rules: Rulebook, total: int) -> Map:
    step, wanted = _waiting(map)
    RollRequest(DiceSpec.parse(wanted.dice), wanted.who, wanted.purpose, wanted.rule).validate(total)
    given = Throw(who=wanted.who, dice=wanted.dice, purpose=wanted.purpose, total=total)
    return amend(map, rules, replace(step, throws=(*step.throws, given)))


def throw(map: Map, rules: Rulebook, rng: Random) -> Map:
    _, wanted = _waiting(map)
    return answer(map, rules, DiceSpec.parse(wanted.dice).throw(rng))


def throw_all(map: Map, rules: Rulebook, rng: Random) -> Map:
    step = open_step(map)
    return amend(map, rules, step, Dice(rng=rng)) if step else map


def cancel(map: Map) -> Map:
    """Take back the step that is waiting for a roll."""
    if step := open_step(map):
        return rewound(map, step.number)
    return replace(map, game=map.game and replace(map.game, wanted=None))


def bounds_of(entry: JournalEntry) -> tuple[int, int]:
    dice = DiceSpec.parse(entry.dice)
    return dice.low, dice.high


def can_correct(map: Map, entry: JournalEntry) -> bool:
    step = _kept_step(map, entry.step)
    return step is not None and entry.throw is not None and entry.throw < len(step.throws)


def correct(map: Map, rules: Rulebook, entry: JournalEntry, total: int) -> Map:
    step = _kept_step(map, entry.step)
    if step is None or entry.throw is None or not can_correct(map, entry):
        raise _too_late("That roll")
    throws = list(step.throws)
    old = throws[entry.throw]
    RollRequest(DiceSpec.parse(old.dice), old.who, old.purpose, entry.rule).validate(total)
    first = old.total if old.corrected_from is None else old.corrected_from
    throws[entry.throw] = replace(old, total=total, corrected_from=None if total == first else first)
    return amend(map, rules, replace(step, throws=tuple(throws)))


def can_overrule(map: Map, step: int) -> bool:
    kept = _kept_step(map, step)
    return kept is not None and isinstance(kept.command, OverWater | SearchForFord | Inspect)


def overrule(map: Map, rules: Rulebook, step: int, fates: Mapping[str, Fate]) -> Map:
    """Say how travellers end a crossing. Those who have yet to roll need not."""
    kept = _kept_step(map, step)
    if kept is None or not isinstance(kept.command, OverWater):
        raise _too_late("That crossing")
    return amend(map, rules, replace(kept, rulings=kept.rulings | fates))


def give_verdict(map: Map, rules: Rulebook, step: int, yes: bool) -> Map:
    """Say whether the crossing stands, or whether the search or inspection succeeds."""
    kept = _kept_step(map, step)
    if kept is None or not can_overrule(map, step):
        raise _too_late("That result")
    return amend(map, rules, replace(kept, verdict=yes))


def _kept_step(map: Map, number: int) -> Step | None:
    return next((step for step in map.game.steps if step.number == number), None) if map.game else None


def _waiting(map: Map) -> tuple[Step, PendingRoll]:
    step = open_step(map)
    if step is None or map.game is None or map.game.wanted is None:
        raise InputError("No roll is wanted just now.", "Move on, or cross.")
    return step, map.game.wanted


def _too_late(what: str) -> InputError:
    return InputError(
        f"{what} is not among the last {STEPS_KEPT} steps of the journey, so it can't be changed.",
        "Set the harm, the purse or the crossing by hand instead.",
    )
