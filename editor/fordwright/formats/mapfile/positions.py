"""Positions in the file: a place's id, `[x, y]`, a hex number or a hex corner."""

import itertools
import re
import unicodedata
from collections.abc import Iterable
from typing import cast

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_COORDINATE, MOST_MAP_POINTS, refuse_past
from fordwright.core.words import fold, nearest, quoted
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.serialization.records import Reader, text_of
from fordwright.serialization.yaml_tree import Node, ScalarNode, SequenceNode

_HEX_NUMBER = re.compile(r"(\d\d)(\d\d)|(-?\d{1,12})\.(-?\d{1,12})", re.ASCII)
_SAVED_HEX_NUMBERS = re.compile(r"^(?:(\d\d)(\d\d)|(\d{1,5})\.(\d{1,5}))$", re.ASCII | re.MULTILINE)
"""One to a line, and too short to be out of reach."""
_FORMS = "Give a place's id, [x, y], a hex number such as 0304 or a corner such as 0304/NE."
_COMPASS_WORDS = re.compile(r"(n)orth|(s)outh|(e)ast|(w)est|-")
_PLAIN = Reader()


def hex_from(text: str) -> Hex | None:
    match = _HEX_NUMBER.fullmatch(text) or _HEX_NUMBER.fullmatch(
        unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    )
    if not match:
        return None
    column, row = int(match[1] or match[3]), int(match[2] or match[4])
    _check_reach(column, row)
    return Hex(column, row)


def read_hex(node: Node, key: str) -> Hex:
    if isinstance(node, ScalarNode) and (cell := hex_from(node.text)):
        return cell
    column, row = _PLAIN.read(node, tuple[int, int], key)
    _check_reach(column, row)
    return Hex(column, row)


def read_hexes(node: Node, key: str) -> tuple[Hex, ...]:
    """Read a list of hexes, all at once if they are numbers as a saved map has them."""
    items = node.items if isinstance(node, SequenceNode) else [node]
    lines = "\n".join([item.text if isinstance(item, ScalarNode) else "" for item in items])
    found = _SAVED_HEX_NUMBERS.findall(lines)
    if len(found) == len(items) == lines.count("\n") + 1:
        return tuple([Hex(int(column or across), int(row or down)) for column, row, across, down in found])
    return cast(tuple[Hex, ...], _HEXES.read(node, tuple[Hex, ...], key))


def read_point(node: Node, key: str) -> Point:
    x, y = _PLAIN.read(node, tuple[float, float], key)
    _check_reach(x, y)
    return Point(x, y)


_HEXES = Reader({Hex: read_hex})


def _check_reach(across: float, down: float) -> None:
    if abs(across) > MOST_COORDINATE or abs(down) > MOST_COORDINATE:
        remedy = f"Keep it within {MOST_COORDINATE:,} of the origin."
        raise InputError("This position is too far out.", remedy)


class PositionReader:
    """Reads the positions on one level. `layout` is None on a map with no grid."""

    def __init__(self, place_ids: Iterable[str], layout: Layout | None) -> None:
        self.place_ids = dict.fromkeys(place_ids)
        self._loose_ids: dict[str, str | None] = {}
        for place_id in self.place_ids:
            self._loose_ids[fold(place_id)] = None if fold(place_id) in self._loose_ids else place_id
        self._layout = layout
        self._count = 0

    def read(self, node: Node, key: str) -> Position:
        self._count += 1
        if self._count > MOST_MAP_POINTS:
            refuse_past(self._count, MOST_MAP_POINTS, "points")
        if isinstance(node, SequenceNode):
            return read_point(node, key)
        if not isinstance(node, ScalarNode):
            raise InputError(f"{quoted(key)} needs a position.", _FORMS)
        if node.text in self.place_ids:
            return AtPlace(node.text)
        if on_grid := self.on_grid(node, key):
            return on_grid
        if place_id := self.place_named(node.text):
            return AtPlace(place_id)
        close = nearest(node.text, itertools.islice(self.place_ids, 5000))
        cause = f"In {quoted(key)}, {quoted(node.text)} is neither a place's id nor a hex."
        raise InputError(cause, f"Did you mean {quoted(close)}?" if close else _FORMS)

    def place_named(self, text: str) -> str | None:
        """The id that is spelt so, or else the only one that is spelt alike."""
        return text if text in self.place_ids else self._loose_ids.get(fold(text))

    def on_grid(self, node: Node, key: str) -> AtHex | AtCorner | None:
        text = text_of(node, key)
        number, slash, corner = text.partition("/")
        if (cell := hex_from(number)) is None:
            return None
        if self._layout is None:
            cause = f"{quoted(text)} is a hex number, but the map has no grid."
            raise InputError(cause, "Write [x, y], or add a grid.")
        if not slash:
            return AtHex(cell)
        if corner in self._layout.corner_names:
            return AtCorner(cell, corner)
        name = _COMPASS_WORDS.sub(lambda word: word[word.lastindex] if word.lastindex else "", fold(corner))
        if name.upper() not in self._layout.corner_names:
            cause = f"{'Flat' if self._layout.flat else 'Pointy'} hexes have no corner {quoted(corner)}."
            raise InputError(cause, f"Use one of: {', '.join(self._layout.corner_names)}.")
        return AtCorner(cell, name.upper())


class PositionWriter:
    def __init__(self, map_: Map) -> None:
        self._map = map_
        self._ids = {place.id for place in map_.places}

    def write(self, position: Position) -> str | list[float]:
        if isinstance(position, AtPlace):
            return position.id
        if isinstance(position, Point) or self._map.grid is None:
            return list(self._map.locate(position))
        suffix = f"/{position.corner}" if isinstance(position, AtCorner) else ""
        column, row = position.cell
        # A place's id wins over a hex number that is spelt the same.
        spellings = (f"{column:0{digits}}.{row:0{digits}}" for digits in itertools.count(2))
        numbers = itertools.chain([str(position.cell)], spellings)
        return next(number + suffix for number in numbers if number + suffix not in self._ids)
