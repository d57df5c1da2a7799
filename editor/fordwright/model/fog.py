"""What the players have seen of the map."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.serialization.markers import Between

FogState: TypeAlias = Literal["unknown", "seen", "visited"]

LETTERS: dict[FogState, str] = {"unknown": ".", "seen": "s", "visited": "V"}
_STATES = {letter: state for state, letter in LETTERS.items()}
_BLANK = LETTERS["unknown"]


@dataclass(frozen=True, slots=True)
class Fog:
    """The state of each cell of the map's lattice, as rows of letters. Cells beyond the rows are unknown."""

    sight: Annotated[float, Between(0, 1e9)] = 1
    """How far a party sees, in map units."""
    grain: Annotated[float, Between(1e-3, 1e9)] = 1
    """The width of a cell in map units: 1 on a hex map, where the cells are its hexes."""
    for_players: bool = False
    """Set on a redacted map, where the unknown is blank. The GM sees through it."""
    first: Hex = Hex(1, 1)
    rows: tuple[str, ...] = ()

    def cell_at(self, point: Point, layout: Layout) -> Hex:
        return layout.hex_at(Point(point.x / self.grain, point.y / self.grain))

    def corners(self, cell: Hex, layout: Layout) -> tuple[Point, ...]:
        return tuple(Point(x * self.grain, y * self.grain) for x, y in layout.corners(cell))

    def state_of(self, cell: Hex) -> FogState:
        column, row = cell.column - self.first.column, cell.row - self.first.row
        if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]):
            return _STATES.get(self.rows[row][column], "unknown")
        return "unknown"

    def is_blank_round(self, cell: Hex) -> bool:
        """Whether all is unknown within a row and a column of a cell, which takes in its neighbours."""
        column, row = cell.column - self.first.column, cell.row - self.first.row
        rows = self.rows[max(row - 1, 0) : max(row + 2, 0)]
        return not (rows and any(it[max(column - 1, 0) : max(column + 2, 0)].strip(_BLANK) for it in rows))

    def known(self) -> Iterator[tuple[Hex, FogState]]:
        """Every cell that is seen or visited."""
        for row, letters in enumerate(self.rows, self.first.row):
            for column, letter in enumerate(letters.rstrip(_BLANK), self.first.column):
                if (state := _STATES.get(letter, "unknown")) != "unknown":
                    yield Hex(column, row), state

    def changed_from(self, older: "Fog") -> list[Hex]:
        """List the cells whose state differs from that in an older fog."""
        lines = {*range(self.first.row, self._end), *range(older.first.row, older._end)}
        left = min(self.first.column, older.first.column)
        changed = []
        for row in sorted(lines):
            now, then = self._row(row, left), older._row(row, left)
            if now != then:
                width = max(len(now), len(then))
                pairs = zip(now.ljust(width, _BLANK), then.ljust(width, _BLANK), strict=True)
                changed += [Hex(column, row) for column, (new, old) in enumerate(pairs, left) if new != old]
        return changed

    def painted(self, cells: Iterable[Hex], state: FogState) -> "Fog":
        """Set the state of some cells. The rows are trimmed to fit, so equal fogs are written alike."""
        columns_by_row = defaultdict(list)
        for cell in cells:
            if self.state_of(cell) != state:
                columns_by_row[cell.row].append(cell.column)
        if not columns_by_row:
            return self
        left = min(self.first.column, *(min(columns) for columns in columns_by_row.values()))
        rows = {row: self._row(row, left) for row in range(self.first.row, self._end)}
        for row, columns in columns_by_row.items():
            letters = list(rows.get(row, "").ljust(max(columns) - left + 1, _BLANK))
            for column in columns:
                letters[column - left] = LETTERS[state]
            rows[row] = "".join(letters).rstrip(_BLANK)
        return self._trimmed(left, {row: letters for row, letters in rows.items() if letters})

    @property
    def _end(self) -> int:
        return self.first.row + len(self.rows)

    def _row(self, row: int, left: int) -> str:
        letters = self.rows[row - self.first.row] if self.first.row <= row < self._end else ""
        return (_BLANK * (self.first.column - left) + letters).rstrip(_BLANK)

    def _trimmed(self, left: int, rows: dict[int, str]) -> "Fog":
        if not rows:
            return replace(self, first=Hex(1, 1), rows=())
        margin = min(len(letters) - len(letters.lstrip(_BLANK)) for letters in rows.values())
        lines = range(min(rows), max(rows) + 1)
        return replace(
            self,
            first=Hex(left + margin, lines.start),
            rows=tuple(rows.get(row, "")[margin:] or _BLANK for row in lines),
        )
