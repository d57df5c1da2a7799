"""Matches typed words against known ones, and words the small parts of messages."""

import difflib
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from fordwright.core.errors import InputError

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_LISTED = 16


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Normalise case and separators, so that `Well Kept`, `well_kept` and `well-kept` are equal."""
    return _SEPARATORS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold())


def nearest(text: str, choices: Iterable[str]) -> str | None:
    by_fold = {fold(choice): choice for choice in choices}
    matches = difflib.get_close_matches(fold(text[:100]), by_fold, n=1, cutoff=0.6)
    return by_fold[matches[0]] if matches else None


def suggestion(text: str, choices: Collection[str]) -> str:
    """Suggest the nearest choice to a mistyped word, or list the choices if none is near."""
    if close := nearest(text, choices):
        return f"Did you mean {quoted(close)}?"
    names = list(choices)
    more = ", …" if len(names) > _MOST_LISTED else "."
    return f"Use one of: {', '.join(names[:_MOST_LISTED])}{more}" if names else "Remove it."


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


def listed(names: Sequence[str]) -> str:
    """Join names as a sentence does: `Ada, Bo and Cy`."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def capitalised(text: str) -> str:
    """Make the first letter a capital. Unlike `str.capitalize`, this leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def feet(length: float) -> str:
    return f"{round(length, 1):,g} ft"


def numbered_names(stem: str, pattern: str = "{} {}") -> Iterator[str]:
    """Yield a name, and then it with 2, 3 and so on in the pattern, to search for one that is unused."""
    yield stem
    yield from (pattern.format(stem, number) for number in itertools.count(2))
