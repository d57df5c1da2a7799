"""One traveller's checks, for use away from a route."""

from dataclasses import replace
from fractions import Fraction

from fordwright.model.game import Mark
from fordwright.model.party import Traveller
from fordwright.rules.chance import EveryBranch, play_out
from fordwright.rules.dice import Dice
from fordwright.rules.formulas import Template, Values
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import UNTOUCHED


def check(
    rules: Rulebook,
    name: str,
    traveller: Traveller,
    dice: Dice,
    *,
    rule: str = "",
    mark: Mark | None = None,
    purpose: str = "",
    difficulty: int = 0,
    modifier: int = 0,
) -> bool:
    """Whether the traveller passes the check that has this name in the packs."""
    roll = rules.checks[name]
    told = Template((purpose,)) if purpose else roll.throw.purpose
    roll = replace(roll, throw=replace(roll.throw, rule=rule or roll.throw.rule, purpose=told, mark=mark))
    return play_out(roll, dice, _values(rules, traveller, difficulty, modifier)).end is None


def check_chance(
    rules: Rulebook, name: str, traveller: Traveller, *, difficulty: int = 0, modifier: int = 0
) -> Fraction:
    spread = rules.checks[name].run(EveryBranch(), _values(rules, traveller, difficulty, modifier), UNTOUCHED)
    return Fraction(spread.get(UNTOUCHED, 0))


def _values(rules: Rulebook, traveller: Traveller, difficulty: int, modifier: int) -> Values:
    return {**rules.traveller_values(traveller), "difficulty": difficulty, "modifier": modifier}
