"""Plain data as YAML laid out for people: a record on one line where it fits, long lists wrapped."""

import re
from functools import lru_cache
from typing import Any

import yaml

WIDTH = 110

_GUESSES = yaml.resolver.Resolver.yaml_implicit_resolvers
_UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(rf"[{_UNPRINTABLE}]")
_ESCAPED = re.compile(rf'[{_UNPRINTABLE}\t\n"\\]')
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": "\\\\"}
_NOT_PLAIN = re.compile(r"""^[\s\-?:#&*!|>'"%@`]|^\.\.\.|[\s:]$|: | #|[\t\n]""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
_NUMBER_LIKE = re.compile(r"[+.]?\d[\d._-]*([eE][+-]?\d+|/\w+)?")


def yaml_text(document: dict[str, Any]) -> str:
    """Write a document as YAML, quoting any text that another reader would take for another type."""
    return "".join(f"{line}\n" for key, value in document.items() for line in pair_lines(key, value, 0))


def pair_lines(key: Any, value: Any, indent: int) -> list[str]:
    return _entry_lines(f"{' ' * indent}{_scalar(key)}:", value, indent + 2, at_top=not indent)


def item_lines(value: Any, indent: int) -> list[str]:
    dash = f"{' ' * indent}-"
    first, *rest = _entry_lines(dash, value, indent + 2)
    if isinstance(value, dict) and first == dash:  # A record's first key shares the line of its dash.
        return [dash + rest[0][len(dash) :], *rest[1:]]
    return [first, *rest]


def _entry_lines(head: str, value: Any, indent: int, at_top: bool = False) -> list[str]:
    if not isinstance(value, dict | list) or not value or _goes_beside(value, head, at_top):
        return _beside(head, value, indent)
    if isinstance(value, dict):
        return [head, *(line for key, item in value.items() for line in pair_lines(key, item, indent))]
    if all(map(_is_short, value)):
        return _wrapped(head, value, indent)
    return [head, *(line for item in value for line in item_lines(item, indent))]


def _goes_beside(value: dict[Any, Any] | list[Any], head: str, at_top: bool) -> bool:
    if at_top or len(value) > WIDTH // 3 or not _suits_brackets(value):
        return False
    return len(head) + 1 + len(_flow(value)) <= WIDTH


def _suits_brackets(value: Any) -> bool:
    """Whether a value can go in brackets. Lists of records and long texts read better as blocks."""
    if isinstance(value, dict):
        return all(map(_suits_brackets, value.values()))
    if isinstance(value, list):
        return all(not isinstance(item, dict) and _suits_brackets(item) for item in value)
    return value is not None and not (isinstance(value, str) and "\n" in value)


def _is_short(value: Any) -> bool:
    if isinstance(value, list):
        return len(value) <= 4 and all(not isinstance(item, list) and _is_short(item) for item in value)
    return _suits_brackets(value) and not isinstance(value, dict) and len(str(value)) < 40


def _beside(head: str, value: Any, indent: int) -> list[str]:
    if value is None:
        return [head]
    if isinstance(value, str) and _suits_block(value):
        lines = value.removesuffix("\n").split("\n")
        marker = "|" if value.endswith("\n") else "|-"
        return [f"{head} {marker}", *(" " * indent + line if line else "" for line in lines)]
    return [f"{head} {_flow(value) if isinstance(value, dict | list) else _scalar(value)}"]


def _suits_block(text: str) -> bool:
    if "\n" not in text or text[0].isspace() or _NEEDS_ESCAPES.search(text):
        return False
    return not (text.endswith(("\n\n", " ", "\t")) or " \n" in text or "\t\n" in text)


def _wrapped(head: str, items: list[Any], indent: int) -> list[str]:
    lines = [f"{head} [{_flow(items[0])}"]
    for text in map(_flow, items[1:]):
        if len(lines[-1]) + len(text) + 3 > WIDTH:
            lines[-1] += ","
            lines.append(" " * indent + text)
        else:
            lines[-1] += f", {text}"
    lines[-1] += "]"
    return lines


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return _text(value, in_brackets=True) if isinstance(value, str) else _scalar(value)


def _scalar(value: Any) -> str:
    if isinstance(value, str):
        return _text(value, in_brackets=False)
    if isinstance(value, bool):
        return "true" if value else "false"
    return number_text(value)


def number_text(number: float) -> str:
    """The shortest text that reads back as the very same number."""
    return str(int(number)) if abs(number) < 1e15 and number == int(number) else str(number)


@lru_cache(maxsize=4096)
def _text(text: str, in_brackets: bool) -> str:
    unsafe = (
        not text
        or text[0] in ",[]{}"
        or _NOT_PLAIN.search(text)
        or _NEEDS_ESCAPES.search(text)
        or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text))
        or _NUMBER_LIKE.fullmatch(text)
        or any(pattern.match(text) for _, pattern in _GUESSES.get(text[0], ()))
    )
    return f'"{_ESCAPED.sub(_escape, text)}"' if unsafe else str(text)


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    # Half a surrogate pair can't be stored in any form.
    return _ESCAPES.get(match[0]) or rf"\u{0xFFFD if 0xD800 <= code <= 0xDFFF else code:04X}"
