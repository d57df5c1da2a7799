"""Parses numbers and booleans from text."""

import math
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.core.numbers import digits, fraction_in
from fordwright.core.units import USUAL_MEASURES, Measures, quantity
from fordwright.core.words import fold, quoted

_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def parse_float(text: str) -> float:
    value = float(digits(text))
    if not math.isfinite(value):
        raise InputError(f"{quoted(text)} is too large.", "Use a smaller number.")
    return value


def parse_int(text: str) -> int:
    value = Fraction(digits(text))
    if value.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number.", "Round it.")
    return int(value)


def parse_fraction(text: str) -> Fraction:
    """Parse a fraction that is written as `3/4` or as `0.75`."""
    top, slash, bottom = text.partition("/")
    divisor = Fraction(digits(bottom)) if slash else Fraction(1)
    if not divisor:
        raise InputError(f"{quoted(text)} divides by zero.", "Write a fraction such as 3/4.")
    return Fraction(digits(top)) / divisor


def parse_number(
    text: str, unit: str = "", measures: Measures = USUAL_MEASURES, *, whole: bool = False
) -> float:
    """Parse a number of `unit`, which may be typed plain or in any unit of that kind."""
    value = quantity(text, unit, measures)
    if value is None and unit:
        value = fraction_in(text)
    if value is None:
        return parse_int(text) if whole else parse_float(text)
    return as_whole(value, text, unit) if whole else float(value)


def as_whole(value: Fraction, text: str, unit: str) -> int:
    if value.denominator != 1:
        raise InputError(
            f"{quoted(text)} is {float(value):.4g} {unit}, which is not a whole number.", "Round it."
        )
    return int(value)


def parse_bool(text: str) -> bool:
    if (truth := _TRUTHS.get(fold(text))) is None:
        raise InputError(f"{quoted(text)} is neither true nor false.", "Write true or false.")
    return truth
