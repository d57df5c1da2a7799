"""Numbers and yes-or-no, from text."""

import math
import re
import unicodedata
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_LONGEST_NUMBER = 60


def parse_float(text: str) -> float:
    value = float(_digits(text))
    if not math.isfinite(value):
        raise InputError(f"{quoted(text)} is too large.", "Use a smaller number.")
    return value


def parse_int(text: str) -> int:
    value = Fraction(_digits(text))
    if value.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number.", "Round it.")
    return int(value)


def parse_fraction(text: str) -> Fraction:
    """`3/4` or `0.75`."""
    top, slash, bottom = text.partition("/")
    divisor = Fraction(_digits(bottom)) if slash else Fraction(1)
    if not divisor:
        raise InputError(f"{quoted(text)} divides by zero.", "Write a fraction such as 3/4.")
    return Fraction(_digits(top)) / divisor


def parse_bool(text: str) -> bool:
    if (truth := _TRUTHS.get(fold(text))) is None:
        raise InputError(f"{quoted(text)} is neither true nor false.", "Write true or false.")
    return truth


def _digits(text: str) -> str:
    """Takes a decimal comma, unless it could as well mark thousands."""
    typed = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if _AMBIGUOUS_COMMA.fullmatch(typed):
        remedy = f"Write {typed.replace(',', '')} or {typed.replace(',', '.')}."
        raise InputError(f"{quoted(text)} is ambiguous: the comma may mark thousands or decimals.", remedy)
    typed = typed.replace(",", ".")
    if len(typed) > _LONGEST_NUMBER or not _NUMBER.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a number.", "Write one such as 12 or 1.5.")
    return typed
