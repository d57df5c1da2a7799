"""The hexes of a map and their terrain, held as the rows of text that the file has."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import RADIUS, Hex, Layout
from fordwright.geometry.points import Box

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NO_HEX = "-"

_USUAL_LETTERS = {"plains": ".", "mountains": "^", "farmland": "a", "unknown": "?"}
_PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


@dataclass(frozen=True, slots=True)
class Grid:
    """The terrain, as rows of equal length. An edit copies only the rows it touches, so undo stays small."""

    layout: Layout = Layout.FLAT_EVEN
    first: Hex = Hex(1, 1)
    legend: FrozenMap[str, str] = FrozenMap()
    rows: tuple[str, ...] = ()

    @classmethod
    def filled(
        cls, columns: int, rows: int, terrain: str = "plains", layout: Layout = Layout.FLAT_EVEN
    ) -> "Grid":
        grid, letter = cls(layout).with_letter_for(terrain)
        return replace(grid, rows=(letter * columns,) * rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def hex_count(self) -> int:
        return sum(len(row) - row.count(NO_HEX) for row in self.rows)

    def spans(self, cell: Hex) -> bool:
        """Whether the cell is within the rows and columns, be there a hex or not."""
        return (
            0 <= cell.column - self.first.column < self.width and 0 <= cell.row - self.first.row < self.height
        )

    def terrain_at(self, cell: Hex) -> str | None:
        """Return a hex's terrain, or None where there is no hex."""
        if not self.spans(cell):
            return None
        return self.legend.get(self.rows[cell.row - self.first.row][cell.column - self.first.column])

    def hexes(self) -> Iterator[Hex]:
        for row, letters in enumerate(self.rows, self.first.row):
            for column, letter in enumerate(letters, self.first.column):
                if letter != NO_HEX:
                    yield Hex(column, row)

    def bounds(self) -> Box:
        """The smallest box round whole hexes in every row and column."""
        last = Hex(self.first.column + max(self.width, 1) - 1, self.first.row + max(self.height, 1) - 1)
        columns = {self.first.column, min(self.first.column + 1, last.column), last.column}
        rows = {self.first.row, min(self.first.row + 1, last.row), last.row}
        centres = Box.around(self.layout.centre(Hex(column, row)) for column in columns for row in rows)
        dx, dy = (RADIUS, 0.5) if self.layout.flat else (0.5, RADIUS)
        return Box(centres.left - dx, centres.top - dy, centres.right + dx, centres.bottom + dy)

    def codes(self) -> "tuple[NDArray[np.uint16], tuple[str | None, ...]]":
        """Return the terrain as an array [row, column] of indexes, and the names. Name 0 is None: no hex."""
        import numpy as np  # Kept out of start-up.

        letters = np.frombuffer("".join(self.rows).encode("utf-32-le"), dtype="<u4")
        table = np.zeros(max(map(ord, [NO_HEX, *self.legend])) + 1, dtype=np.uint16)
        for index, letter in enumerate(self.legend, 1):
            table[ord(letter)] = index
        return table[letters].reshape(self.height, self.width), (None, *self.legend.values())

    def with_letter_for(self, terrain: str | None) -> "tuple[Grid, str]":
        """Return the terrain's letter, and a grid whose legend has it."""
        if terrain is None:
            return self, NO_HEX
        for letter, name in self.legend.items():
            if name == terrain:
                return self, letter
        liked = _USUAL_LETTERS.get(terrain, "") + "".join(c for c in terrain if c in _PLAIN_LETTERS)
        candidates = itertools.chain(liked, _PLAIN_LETTERS, map(chr, itertools.count(0x100)))
        letter = next(c for c in candidates if c not in self.legend)
        return replace(self, legend=self.legend | {letter: terrain}), letter

    def painted(self, cells: Iterable[Hex], terrain: str | None) -> "Grid":
        """Set the terrain of some cells, or remove them with None. Cells beyond the grid are ignored."""
        columns_by_row = defaultdict(list)
        for cell in cells:
            if self.spans(cell) and self.terrain_at(cell) != terrain:
                columns_by_row[cell.row - self.first.row].append(cell.column - self.first.column)
        if not columns_by_row:
            return self
        grid, letter = self.with_letter_for(terrain)
        rows = list(self.rows)
        for row, columns in columns_by_row.items():
            letters = list(rows[row])
            for column in columns:
                letters[column] = letter
            rows[row] = "".join(letters)
        return replace(grid, rows=tuple(rows))

    def hexes_changed_from(self, older: "Grid") -> list[Hex] | None:
        """List the hexes whose terrain differs, or return None if the shape or legend changed."""
        shape = (self.layout, self.first, self.width, self.height)
        if shape != (older.layout, older.first, older.width, older.height):
            return None
        if any(older.legend.get(letter, name) != name for letter, name in self.legend.items()):
            return None
        return [
            Hex(column, row)
            for row, (now, then) in enumerate(zip(self.rows, older.rows, strict=True), self.first.row)
            if now != then
            for column, (new, old) in enumerate(zip(now, then, strict=True), self.first.column)
            if new != old
        ]
