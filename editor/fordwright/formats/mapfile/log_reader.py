"""Read the records of a log from their text, and each distinct field only once.

Most fields of a long journal repeat, and most of the others are simple enough to need no YAML parser.
The values still come from the same `Reader` as the rest of the file's.
"""

import json
import re
from typing import Any

from fordwright.core.errors import InputError
from fordwright.formats.mapfile.log_text import DASH
from fordwright.formats.mapfile.positions import read_hex, read_point
from fordwright.formats.mapfile.typos import lost_words
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.serialization.records import Reader
from fordwright.serialization.type_hints import REQUIRED, fields_of
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode, SequenceNode, parse_yaml

_INDENT = " " * 6
_BETWEEN_FIELDS = re.compile(rf"\n{_INDENT}(?! )")
_FIELD_IN_BRACES = re.compile(r"""\w+: (?:"[^"\\]*"|\[[^\[\]{}"'#:?]*\]|[^\W_][^,\[\]{}:?#]*)""")
_QUOTED = re.compile(r'"[^"\\]*"')
_PLAIN = re.compile(r"[^\W_][^#:]*(?<! )")
_NUMBERS = re.compile(r"\[{1,2}(?:[-0-9., \n]|\],\s+\[)*+\]{1,2}")
_SIGNS = re.compile(r"[#&*!|>]")
_REACHES_OUTSIDE = re.compile(r"(?:^|[\s\[{,])&\S|[|>]\d?\+")
"""An anchor, or a text that keeps the blank lines after it."""
_NUMBERS_AS_TEXT = json.JSONDecoder(parse_int=str, parse_float=str)


class NeedsWholeFileError(Exception):
    """Raised when a record can't be read alone: it has a slip to report, or depends on its context."""


class LogReader:
    def __init__(self, record_type: Any, key: str) -> None:
        self._type, self._key = record_type, key
        self._fields = {field.key: field for field in fields_of(record_type) if not field.takes_other_keys}
        self._required = {field.name for field in fields_of(record_type) if field.default is REQUIRED}
        self._reader = Reader({Point: self._point, Hex: read_hex})
        self._read: dict[str, tuple[str, Any]] = {}
        self._points: dict[tuple[str, ...], Point] = {}

    def record(self, text: str) -> Any:
        """Read one record. Raises NeedsWholeFileError, or an InputError whose line is not the file's."""
        fields, read = _fields_in(text), self._read
        try:
            values = dict([read.get(field) or self._field(field) for field in fields])
        except (InputError, ValueError):
            return self._whole(text)
        if values and len(values) == len(fields) and self._required <= values.keys():
            return self._type(**values)
        return self._whole(text)

    def _field(self, text: str) -> tuple[str, Any]:
        key, _, typed = text.partition(": ")
        if (field := self._fields.get(key)) is None:
            raise ValueError(key)
        node = _simple_node(typed) or _parsed_node(text)
        if isinstance(node, ScalarNode) and node.plain and node.text in ("", "~", "null"):
            raise ValueError(typed)
        self._read[text] = field.name, self._reader.read(node, field.hint, key)
        return self._read[text]

    def _whole(self, text: str) -> Any:
        match None if _REACHES_OUTSIDE.search(text) else parse_yaml(f"{DASH}{text}\n"):
            case SequenceNode(items=[MappingNode() as node]) if not any(lost_words(node)):
                return self._reader.read(node, self._type, self._key)
        raise NeedsWholeFileError

    def _point(self, node: Node, key: str) -> Point:
        match node:
            case SequenceNode(items=[ScalarNode(text=x), ScalarNode(text=y)]):
                if (x, y) not in self._points:
                    self._points[x, y] = read_point(node, key)
                return self._points[x, y]
        return read_point(node, key)


def _fields_in(text: str) -> list[str]:
    if not text.startswith("{"):
        return _BETWEEN_FIELDS.split(text)
    fields = _FIELD_IN_BRACES.findall(text)
    return fields if f"{{{', '.join(fields)}}}" == text else []


def _simple_node(typed: str) -> Node | None:
    if _NUMBERS.fullmatch(typed):
        return _node_of(_NUMBERS_AS_TEXT.decode(typed))
    if not typed.isprintable():
        return None
    if _QUOTED.fullmatch(typed):
        return ScalarNode(0, typed[1:-1], plain=False)
    return ScalarNode(0, typed) if _PLAIN.fullmatch(typed) else None


def _node_of(numbers: Any) -> Node:
    if isinstance(numbers, str):
        return ScalarNode(0, numbers)
    return SequenceNode(0, [_node_of(item) for item in numbers])


def _parsed_node(field: str) -> Node:
    match None if _SIGNS.search(field) else parse_yaml(f"{_INDENT}{field}\n"):
        case MappingNode(pairs=[(_, node)]):
            return node
    raise ValueError(field)
