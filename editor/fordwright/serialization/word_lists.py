"""Takes lists of plain words, such as a road's hexes, out of YAML text before the parser sees it.

They are over half the values of a large map, and the parser makes three objects for each value.
"""

import re
from typing import NamedTuple

TAG = "!word-list"
"""Marks the empty list that is left in each one's place."""

_WORD = r'(?:"[-\w./]{1,40}"|[a-z][-\w]{0,40}+)'
_LIST = re.compile(rf": \[({_WORD}(?:,[ \n] *+{_WORD}){{3,}}+)\]", re.ASCII)


class WordLists(NamedTuple):
    rest: str
    """The text without them. Every line keeps its number."""
    lists: list[str]
    """What stood between each pair of brackets, in order."""


def cut_word_lists(text: str) -> WordLists:
    """Cut whatever looks like such a list. It may have been prose, if the parser doesn't meet its tag."""
    if TAG in text:
        return WordLists(text, [])
    parts = _LIST.split(text)
    lists = parts[1::2]
    parts[1::2] = [f": {TAG} [{_last_indent(words)}]" for words in lists]
    return WordLists("".join(parts), lists)


def _last_indent(words: str) -> str:
    """Return a list's line breaks, and the indent of its last line."""
    _, broken, last = words.rpartition("\n")
    return "\n" * words.count("\n") + " " * (len(last) - len(last.lstrip())) if broken else ""
