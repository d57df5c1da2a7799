"""XML and JSON that other programs wrote, read within limits and with nothing taken on trust."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from xml.parsers import expat

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_ELEMENTS, MOST_HEXES, MOST_NESTING, refuse_past
from fordwright.core.words import quoted

SAVE_AGAIN = "Save it again from the program that made it."

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_ONLY_IN_XML_1_1 = re.compile(
    r"&#(?:x0*(?:[1-8bcef]|1[0-9a-f])|0*(?:[1-8]|1[124-9]|2\d|3[01]));", re.IGNORECASE
)
_ENDS_EARLY = {
    expat.errors.codes[name]
    for name in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}
_LARGEST_NUMBER = 1e15


class DamagedError(InputError):
    """The file is not laid out as its format should be."""


def cut_off(line: int | None = None) -> InputError:
    return DamagedError("The file is cut off before its end.", SAVE_AGAIN, line=line)


def damaged(what: str) -> InputError:
    return DamagedError(f"The file is damaged: {what}.", SAVE_AGAIN)


def _too_deep() -> InputError:
    return InputError(f"It is nested more than {MOST_NESTING} deep, which is the limit.", SAVE_AGAIN)


class _ShallowBuilder(TreeBuilder):
    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise _too_deep()
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse_xml(text: str) -> Element:
    # Old Tiled maps name a DTD, which is harmless: it is never fetched. One that defines anything is refused.
    if doctype := re.search(r"""<!DOCTYPE(?! \w+ SYSTEM "[^"]*">)""", text):
        cause = "It has a DOCTYPE, which no map needs and which could expand without end."
        raise InputError(cause, "Remove it.", line=text.count("\n", 0, doctype.start()) + 1)
    refuse_past(text.count("<"), MOST_ELEMENTS, "XML tags")
    refuse_past(text.count("\n"), MOST_HEXES + MOST_ELEMENTS, "lines")
    parser = XMLParser(target=_ShallowBuilder())
    try:
        parser.feed(_ONLY_IN_XML_1_1.sub("", _DECLARATION.sub("", text)))
        root: Element = parser.close()
    except ParseError as error:
        if error.code in _ENDS_EARLY:
            raise cut_off(error.position[0]) from None
        raise damaged(expat.errors.messages[error.code]).within(line=error.position[0]) from None
    return root


def parse_json(text: str) -> Any:
    refuse_past(text.count("[") + text.count("{") + text.count(",") / 4, MOST_ELEMENTS * 4, "JSON values")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.rstrip().endswith(("]", "}")) or error.pos >= len(text.rstrip()):
            raise cut_off(error.lineno) from None
        raise damaged(f"it is not valid JSON ({error.msg})").within(line=error.lineno) from None
    except ValueError:
        raise damaged("a number in it is too long") from None
    except RecursionError:
        raise _too_deep() from None


def number(value: object, what: str) -> float:
    try:
        result = float(value) if isinstance(value, str | int | float) else math.nan
    except (ValueError, OverflowError):
        result = math.nan
    if not abs(result) < _LARGEST_NUMBER:
        shown = quoted(value) if isinstance(value, str) else "something else"
        raise damaged(f"{what} should be a number, but is {'missing' if value is None else shown}")
    return result


class Record:
    """A JSON object or an XML element's attributes. Numbers may come as text."""

    def __init__(self, values: object, what: str) -> None:
        if not isinstance(values, Mapping):
            raise damaged(f"{what} is missing")
        self._values = values
        self._what = what

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def over(self, defaults: "Record") -> "Record":
        """Return this record, with values from `defaults` for the keys that it lacks."""
        return Record({**defaults._values, **self._values}, self._what)

    def number(self, key: str, default: float | None = None) -> float:
        value = self.get(key)
        if value in (None, "") and default is not None:
            return default
        return number(value, f"{quoted(key)} of {self._what}")

    def whole(self, key: str, default: int | None = None) -> int:
        return int(self.number(key, default))

    def text(self, key: str, default: str = "") -> str:
        value = self.get(key)
        # JSON can hold half a surrogate pair, which no file can.
        return (
            str(value).encode("utf-8", "replace").decode()
            if isinstance(value, str | int | float)
            else default
        )

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.get(key)
        return default if value is None else value not in (0, "0", "false", "")

    def items(self, key: str) -> list[Any]:
        value = self.get(key)
        return value if isinstance(value, list) else []

    def record(self, key: str) -> "Record":
        """Return a nested record, or an empty one if it is missing."""
        value = self.get(key)
        return Record(value if isinstance(value, Mapping) else {}, quoted(key))

    def records(self, key: str, what: str) -> "list[Record]":
        """Return a list of nested records, without the placeholders that some lists have."""
        return [Record(item, what) for item in self.items(key) if isinstance(item, Mapping) and item]
