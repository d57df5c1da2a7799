"""One traveller's checks and short procedures, for use away from a route."""

from dataclasses import replace
from fractions import Fraction

from fordwright.model.party import Traveller
from fordwright.rules.chance import EveryBranch, play_out
from fordwright.rules.dice import Dice
from fordwright.rules.formulas import Template, Values
from fordwright.rules.resolve import Outcome, outcome_of
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import UNTOUCHED, Step


def check(
    rules: Rulebook,
    name: str,
    traveller: Traveller,
    dice: Dice,
    *,
    rule: str = "",
    purpose: str = "",
    difficulty: int = 0,
    modifier: int = 0,
) -> bool:
    """Whether the traveller passes the check that the packs have by this name."""
    roll = rules.checks[name]
    told = Template((purpose,)) if purpose else roll.throw.purpose
    roll = replace(roll, throw=replace(roll.throw, rule=rule or roll.throw.rule, purpose=told))
    return play_out(roll, dice, _values(rules, traveller, difficulty, modifier)).end is None


def check_chance(
    rules: Rulebook, name: str, traveller: Traveller, *, difficulty: int = 0, modifier: int = 0
) -> Fraction:
    return _unharmed(rules.checks[name], _values(rules, traveller, difficulty, modifier))


def run_procedure(rules: Rulebook, name: str, traveller: Traveller, dice: Dice) -> Outcome:
    return outcome_of(play_out(rules.procedures[name], dice, rules.traveller_values(traveller)).end)


def procedure_chance(rules: Rulebook, name: str, traveller: Traveller) -> Fraction:
    """The chance of coming through unharmed."""
    return _unharmed(rules.procedures[name], rules.traveller_values(traveller))


def _values(rules: Rulebook, traveller: Traveller, difficulty: int, modifier: int) -> Values:
    return {**rules.traveller_values(traveller), "difficulty": difficulty, "modifier": modifier}


def _unharmed(step: Step, values: Values) -> Fraction:
    spread = step.run(EveryBranch(), values, UNTOUCHED)
    return Fraction(sum(weight for state, weight in spread.items() if state.end != "harmed"))
