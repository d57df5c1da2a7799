"""What a distance, a day of travel and a coin come to on one map."""

from fractions import Fraction

from fordwright.core.coins import Coins
from fordwright.core.units import Measures
from fordwright.model.scale import Scale
from fordwright.rules.rulebook import Rulebook


def measures_of(scale: Scale, rules: Rulebook, coins: Coins) -> Measures:
    return Measures(scale.unit, Fraction(rules.number("T1.hours_per_day")), coins)
