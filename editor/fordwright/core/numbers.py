"""Checks a number as people type it."""

import re
import unicodedata
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.core.words import quoted

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[, ])\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?")
_FRACTION = re.compile(r"(?:(\d{1,9}) +)?(\d{1,9})[/⁄]([1-9]\d{0,8})")
_LONGEST_NUMBER = 60


def digits(text: str) -> str:
    """Return a typed number as plain digits. A decimal comma is refused where it could mark thousands."""
    typed = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if _AMBIGUOUS_COMMA.fullmatch(typed):
        remedy = f"Write {typed.replace(',', '')} or {typed.replace(',', '.')}."
        raise InputError(f"{quoted(text)} is ambiguous: the comma may mark thousands or decimals.", remedy)
    if grouped := _GROUPED.fullmatch(typed):
        typed = typed.replace(grouped["mark"], "")
    typed = typed.replace(",", ".")
    if len(typed) > _LONGEST_NUMBER or not _NUMBER.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a number.", "Write one such as 12 or 1.5.")
    return typed


def fraction_in(text: str) -> Fraction | None:
    """Return the value of `1/2`, `1 1/2` or `1½`, or None if the text is no such fraction."""
    # NFKC would run 1½ together as 11/2.
    match = _FRACTION.fullmatch(unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).strip())
    return int(match[1] or 0) + Fraction(int(match[2]), int(match[3])) if match else None
