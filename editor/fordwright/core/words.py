"""Keys and set words, which ignore case and treat spaces, `-` and `_` alike."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from fordwright.core.errors import InputError

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_LISTED = 16


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """`Well Kept`, `well_kept` and `well-kept` all give `well-kept`."""
    return _SEPARATORS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold())


def nearest(text: str, choices: Iterable[str]) -> str | None:
    by_fold = {fold(choice): choice for choice in choices}
    matches = difflib.get_close_matches(fold(text[:100]), by_fold, n=1, cutoff=0.6)
    return by_fold[matches[0]] if matches else None


def suggestion(text: str, choices: Collection[str]) -> str:
    """A remedy for a word that is none of the choices."""
    if close := nearest(text, choices):
        return f"Did you mean {quoted(close)}?"
    listed = list(choices)
    more = ", …" if len(listed) > _MOST_LISTED else "."
    return f"Use one of: {', '.join(listed[:_MOST_LISTED])}{more}" if listed else "Remove it."


def choose(text: str, choices: Collection[str], what: str) -> str:
    """Return the choice that the text spells, or raise an error that suggests the nearest."""
    folded = fold(text)
    for choice in choices:
        if fold(choice) == folded:
            return choice
    raise InputError(f"{quoted(text)} is not a known {what}.", suggestion(text, choices))


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
