"""Fields for a position and for a hex number."""

import re
from collections.abc import Callable

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_COORDINATE
from fordwright.core.words import choose, quoted
from fordwright.formats.mapfile.positions import hex_from
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.network.lookup import find_position
from fordwright.ui.widgets.fields import TextField, read_number, spell_number

_PAIR = re.compile(r"\[?\s*([-+\d.]+)\s*,\s*([-+\d.]+)\s*\]?")
_CORNER = re.compile(r"(\S*\d)\s*/\s*([A-Za-z]{1,2})")


def position_field(current_map: Callable[[], Map], *, optional: bool = False) -> TextField:
    def parse(text: str) -> Position | None:
        if optional and not text.strip():
            return None
        if pair := _PAIR.fullmatch(text.strip()):
            return Point(*(read_number(part, -MOST_COORDINATE, MOST_COORDINATE) for part in pair.groups()))
        map_, corner = current_map(), _CORNER.fullmatch(text.strip())
        if corner and map_.grid:
            cell = map_.style.hex_numbered(corner[1]) or read_hex_number(corner[1])
            return AtCorner(cell, choose(corner[2], map_.layout.corner_names, "corner"))
        return find_position(map_, text.strip())

    return TextField(
        parse, lambda position: _spell_position(current_map(), position), "A place, a hex, or x, y"
    )


def _spell_position(map_: Map, position: Position) -> str:
    if isinstance(position, AtPlace):
        return position.id
    if isinstance(position, AtHex):
        return map_.style.hex_number(position.cell)
    if isinstance(position, AtCorner):
        return f"{map_.style.hex_number(position.cell)}/{position.corner}"
    return f"{spell_number(position.x)}, {spell_number(position.y)}"


def hex_field() -> TextField:
    return TextField(read_hex_number)


def read_hex_number(text: str) -> Hex:
    cell = hex_from(text.replace(" ", "").replace(",", "."))
    if cell is None:
        raise InputError(
            f"{quoted(text)} is not a hex number.", "Write the column and then the row, as 0304 or 3.4."
        )
    return cell
