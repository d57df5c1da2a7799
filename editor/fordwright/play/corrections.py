"""Giving the roll that a step is waiting for, correcting an earlier one, and overruling the dice."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import WithTests
from fordwright.model.commands import Inspect, OverWater, SearchForFord
from fordwright.model.game import Fate, JournalEntry, PendingRoll, Step, Throw
from fordwright.play.engine import STEPS_KEPT, amend, rewound
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.notation import DiceSpec
from fordwright.rules.rulebook import Rulebook


def open_step(campaign: Campaign) -> Step | None:
    """The step that is waiting for a roll."""
    return (
        campaign.game.steps[-1] if campaign.game and campaign.game.pending and campaign.game.steps else None
    )


def answer(campaign: Campaign, rules: Rulebook, total: int) -> Campaign:
    step, pending = _waiting(campaign)
    RollRequest(DiceSpec.parse(pending.dice), pending.who, pending.purpose, pending.rule).validate(total)
    given = Throw(who=pending.who, dice=pending.dice, purpose=pending.purpose, total=total)
    return amend(campaign, rules, replace(step, throws=(*step.throws, given)))


def throw(campaign: Campaign, rules: Rulebook, rng: Random) -> Campaign:
    _, pending = _waiting(campaign)
    return answer(campaign, rules, DiceSpec.parse(pending.dice).throw(rng))


def throw_all(campaign: Campaign, rules: Rulebook, rng: Random) -> Campaign:
    step = open_step(campaign)
    return amend(campaign, rules, step, Dice(rng=rng)) if step else campaign


def cancel(campaign: Campaign) -> Campaign:
    """Take back the step that is waiting for a roll."""
    if step := open_step(campaign):
        return rewound(campaign, step.number)
    return replace(campaign, game=campaign.game and replace(campaign.game, pending=None))


def bounds_of(entry: JournalEntry) -> tuple[int, int]:
    dice = DiceSpec.parse(entry.dice)
    return dice.low, dice.high


def can_correct(campaign: Campaign, entry: JournalEntry) -> bool:
    step = _kept_step(campaign, entry.step)
    return step is not None and entry.throw is not None and entry.throw < len(step.throws)


def correct(campaign: Campaign, rules: Rulebook, entry: JournalEntry, total: int) -> Campaign:
    step = _kept_step(campaign, entry.step)
    if step is None or entry.throw is None or not can_correct(campaign, entry):
        raise _too_late("That roll")
    throws = list(step.throws)
    old = throws[entry.throw]
    RollRequest(DiceSpec.parse(old.dice), old.who, old.purpose, entry.rule).validate(total)
    first = old.total if old.corrected_from is None else old.corrected_from
    throws[entry.throw] = replace(old, total=total, corrected_from=None if total == first else first)
    return amend(campaign, rules, replace(step, throws=tuple(throws)))


def can_overrule(campaign: Campaign, step: int) -> bool:
    kept = _kept_step(campaign, step)
    return (kept is not None and isinstance(kept.command, OverWater | SearchForFord | Inspect)) or bool(
        tested_in(campaign, step)
    )


def overrule(campaign: Campaign, rules: Rulebook, step: int, fates: Mapping[str, Fate]) -> Campaign:
    """Say how travellers end a crossing. Those who have yet to roll need not."""
    kept = _kept_step(campaign, step)
    if kept is None or not isinstance(kept.command, OverWater):
        raise _too_late("That crossing")
    return amend(campaign, rules, replace(kept, rulings=kept.rulings | fates))


def tested_in(campaign: Campaign, step: int) -> list[str]:
    """Who has taken a test in a close-up's step, or is about to."""
    kept = _kept_step(campaign, step)
    if kept is None or not isinstance(kept.command, WithTests):
        return []
    names = [*kept.rulings, *(throw.who for throw in kept.throws)]
    if kept is open_step(campaign):
        names.append(_waiting(campaign)[1].who)
    return list(dict.fromkeys(filter(None, names)))


def overrule_test(campaign: Campaign, rules: Rulebook, step: int, who: str, passes: bool) -> Campaign:
    """Say that someone passes or fails their tests in a close-up's step, in place of their rolls."""
    kept = _kept_step(campaign, step)
    if kept is None or who not in tested_in(campaign, step):
        raise _too_late("That test")
    fate: Fate = "across" if passes else "harmed"
    throws = tuple(throw for throw in kept.throws if throw.who != who)
    return amend(campaign, rules, replace(kept, throws=throws, rulings=kept.rulings | {who: fate}))


def give_verdict(campaign: Campaign, rules: Rulebook, step: int, yes: bool) -> Campaign:
    """Say whether the crossing stands, or whether the search or inspection succeeds."""
    kept = _kept_step(campaign, step)
    if kept is None or not can_overrule(campaign, step):
        raise _too_late("That result")
    return amend(campaign, rules, replace(kept, verdict=yes))


def _kept_step(campaign: Campaign, number: int) -> Step | None:
    return (
        next((step for step in campaign.game.steps if step.number == number), None) if campaign.game else None
    )


def _waiting(campaign: Campaign) -> tuple[Step, PendingRoll]:
    step = open_step(campaign)
    if step is None or campaign.game is None or campaign.game.pending is None:
        raise InputError("No roll is wanted just now.", "Move on, or cross.")
    return step, campaign.game.pending


def _too_late(what: str) -> InputError:
    return InputError(
        f"{what} is not among the last {STEPS_KEPT} steps of the journey, so it can't be changed.",
        "Set the harm, the purse or the crossing by hand instead.",
    )
