"""Checks a number as people type it."""

import re
import unicodedata

from fordwright.core.errors import InputError
from fordwright.core.words import quoted

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_LONGEST_NUMBER = 60


def digits(text: str) -> str:
    """Return a typed number as plain digits. A decimal comma is refused where it could mark thousands."""
    typed = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    if _AMBIGUOUS_COMMA.fullmatch(typed):
        remedy = f"Write {typed.replace(',', '')} or {typed.replace(',', '.')}."
        raise InputError(f"{quoted(text)} is ambiguous: the comma may mark thousands or decimals.", remedy)
    typed = typed.replace(",", ".")
    if len(typed) > _LONGEST_NUMBER or not _NUMBER.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a number.", "Write one such as 12 or 1.5.")
    return typed
