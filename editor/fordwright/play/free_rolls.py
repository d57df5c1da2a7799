"""Throw any dice, or roll on any table, into the journal."""

import re
from dataclasses import replace
from random import Random

from fordwright.model.campaign import Campaign
from fordwright.model.commands import RollOnTable, ThrowDice
from fordwright.play.context import StepContext, handle
from fordwright.play.journal import entry_of, record
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.notation import DiceSpec
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.tables import Tables


@handle.register(ThrowDice)
@handle.register(RollOnTable)
def roll_freely(command: ThrowDice | RollOnTable, context: StepContext) -> None:
    with context.announcing():
        _roll(command, context.campaign, context.rules, context.dice)


def roll_aside(
    campaign: Campaign, rules: Rulebook, command: ThrowDice | RollOnTable, rng: Random
) -> Campaign:
    """Throw at once, even while another roll is wanted. It is no step, so it can't be corrected."""
    dice = Dice(rng=rng)
    _roll(command, campaign, rules, dice)
    return record(campaign, campaign, rules, (entry_of(line, "") for line in dice.log))


def _roll(command: ThrowDice | RollOnTable, campaign: Campaign, rules: Rulebook, dice: Dice) -> None:
    if isinstance(command, RollOnTable):
        tables = Tables(campaign.tables, rules.tables)
        result = tables.roll(tables.named(command.table), dice, "", command.secret)
        dice.note("", "", f"{result.table}: {result.text.rstrip('.')}.", command.secret)
        return
    # A sign before more dice starts another roll: 2d6+1d4. One before a plain number is a bonus.
    first, *more = re.split(r"([+-])(?=\s*\d*\s*[dD])", command.dice)
    terms = [
        (sign, DiceSpec.parse(text))
        for sign, text in zip(["+", *more[::2]], [first, *more[1::2]], strict=True)
    ]
    purpose, total = command.purpose.strip() or "a roll", 0
    for sign, spec in terms:
        if sign == "+":
            total += dice.roll(RollRequest(spec, "", purpose, "", secret=command.secret))
        else:
            total -= dice.roll(
                RollRequest(replace(spec, bonus=-spec.bonus), "", purpose, "", secret=command.secret)
            )
    if len(terms) > 1:
        dice.note("", "", f"{' '.join(command.dice.split())} comes to {total}.", command.secret)
