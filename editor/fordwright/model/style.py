"""A map's theme and drawing options."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from fordwright.geometry.lattice import Hex
from fordwright.serialization.markers import Between

Numbering: TypeAlias = Literal[
    "column-row", "dotted", "three-digit", "row-column", "comma", "letter-column", "letter-row", "none"
]


@dataclass(frozen=True, slots=True)
class Style:
    theme: str = "parchment"
    """A shipped theme, or a file beside the map."""
    numbers: Numbering = "column-row"
    symbol_size: Annotated[float, Between(0.1, 100)] = 1
    """Multiplies the size of symbols and names, and the width of lines."""
    winding: bool = True
    """Whether rivers wander a little either side of their lines."""
    frame: Literal["hexes", "straight"] = "hexes"
    """A straight frame carries the land on to a rectangle round the grid."""

    def hex_number(self, cell: Hex) -> str:
        """Write a hex's number as the map prints it. Files always give the column, then the row."""
        column, row = cell
        match self.numbers:
            case "dotted":
                return f"{column:02}.{row:02}"
            case "three-digit":
                return f"{column:03}.{row:03}"
            case "row-column":
                return str(Hex(row, column))
            case "comma":
                return f"{column},{row}"
            case "letter-column" if column > 0:
                return f"{_letters(column)}{row}"
            case "letter-row" if row > 0:
                return f"{_letters(row)}{column}"
        return str(cell)

    def hex_numbered(self, text: str) -> Hex | None:
        """The hex on which the map prints this text."""
        wanted = text.strip().upper()
        parts = re.fullmatch(r"(\d\d)(\d\d)|(-?\d{1,9})[.,](-?\d{1,9})|([A-Z]{1,6})(-?\d{1,9})", wanted)
        if not parts:
            return None
        first, second = (_number(part) for part in parts.groups() if part)
        readings = (Hex(first, second), Hex(second, first))
        return next((cell for cell in readings if self.hex_number(cell) == wanted), None)


def _letters(number: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


def _number(text: str) -> int:
    if not text.isalpha():
        return int(text)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(text)))
