"""`grid` in the file: a legend of letters, and rows of them."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MOST_HEXES, refuse_past
from fordwright.core.words import fold, quoted, suggestion
from fordwright.formats.mapfile.positions import read_hex
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.grid import NO_HEX, Grid
from fordwright.serialization.records import Reader, pairs_of, text_of
from fordwright.serialization.yaml_tree import Node, ScalarNode, SequenceNode


@dataclass(frozen=True)
class _GridEntry:
    layout: Layout = Layout.FLAT_EVEN
    first: Hex = Hex(1, 1)
    legend: Node | None = None
    rows: Node | None = None


def read_grid(node: Node, terrains: Collection[str] | None, warnings: list[str]) -> Grid:
    """Read a grid. Any terrain is accepted when `terrains` is None."""
    entry: _GridEntry = Reader({Hex: read_hex}).read(node, _GridEntry, "grid")
    rows = numbered_rows(entry.rows) if entry.rows else []
    width = max((len(row) for _, row in rows), default=0)
    try:
        refuse_past(width * len(rows), MOST_HEXES, "hexes")
    except InputError as error:
        raise error.within(line=rows[0][0]) from None
    used = {letter for _, row in rows for letter in set(row)}
    legend = _legend(entry.legend, terrains, used) if entry.legend else FrozenMap[str, str]()
    for line, row in rows:
        _check_letters(row, legend, line)
    if short := [line for line, row in rows if len(row) < width]:
        others = f" (as are {len(short) - 1} more)" if short[1:] else ""
        warnings.append(
            f"The row on line {short[0]} is short{others}, so hexes are missing at its end. "
            f"Fill it out with letters, or with {NO_HEX} for no hex."
        )
    return Grid(entry.layout, entry.first, legend, tuple(row.ljust(width, NO_HEX) for _, row in rows))


def _legend(node: Node, terrains: Collection[str] | None, used: set[str]) -> FrozenMap[str, str]:
    """A letter that no hex has may stand for anything, such as a terrain that has since been deleted."""
    legend = {}
    for key, value in pairs_of(node, "legend"):
        letter, terrain = _composed(key.text), fold(text_of(value, "legend"))
        if len(letter) != 1 or letter.isspace() or letter == NO_HEX:
            remedy = f"Give each terrain one letter or sign, other than {NO_HEX}, as in {{f: forest}}."
            raise InputError(f"{quoted(key.text)} can't be a letter of the legend.", remedy, line=key.line)
        if letter in used and (not terrain or (terrains is not None and terrain not in terrains)):
            cause = f"{quoted(text_of(value, 'legend'))} in the legend is not a known terrain."
            remedy = f"{suggestion(terrain, terrains or ())} A terrain of your own goes under “terrains”."
            raise InputError(cause, remedy, line=value.line)
        legend[letter] = terrain
    return FrozenMap(legend)


def _composed(text: str) -> str:
    """An accent typed after its letter makes one letter, and an emoji loses its invisible selector."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\ufe0f", "")


def numbered_rows(node: Node) -> list[tuple[int, str]]:
    """List the rows that are not empty, each with its line number in the file."""
    if isinstance(node, SequenceNode):
        rows = [(item.line, text_of(item, "rows")) for item in node.items]
    else:
        text = text_of(node, "rows")
        block = isinstance(node, ScalarNode) and node.block
        rows = [(node.line + block * (index + 1), row) for index, row in enumerate(text.split("\n"))]
    return [(line, _composed(row.rstrip())) for line, row in rows if row.strip()]


def _check_letters(row: str, legend: FrozenMap[str, str], line: int) -> None:
    strange = set(row).difference(legend, NO_HEX)
    if not strange:
        return
    letter = min(strange, key=row.index)
    if letter.isspace():
        remedy = f"Write “rows: |” and one row on each line below it, with {NO_HEX} where there is no hex."
        raise InputError("There is a space in this row of hexes.", remedy, line=line)
    cause = f"The letter {quoted(letter)} in the rows is not in the legend."
    raise InputError(cause, f"Add it to the legend, or use one of: {' '.join([*legend, NO_HEX])}", line=line)


def grid_to_plain(grid: Grid) -> dict[str, Any]:
    plain: dict[str, Any] = {"layout": str(grid.layout)}
    if grid.first != Grid().first:
        plain["first"] = list(grid.first)
    return plain | {"legend": dict(grid.legend), "rows": "".join(f"{row}\n" for row in grid.rows)}
