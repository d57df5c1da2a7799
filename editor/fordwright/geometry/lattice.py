"""The endless hex lattice in its four layouts. Hexes go by printed number; sums use axial coordinates."""

import math
from enum import StrEnum
from typing import NamedTuple

from fordwright.geometry.points import Point

STEP = math.sqrt(3) / 2
"""Between neighbouring columns of flat hexes, or rows of pointy ones."""

RADIUS = 1 / math.sqrt(3)
"""From a hex's centre to a corner."""

_FLAT_CORNERS = ("E", "SE", "SW", "W", "NW", "NE")
_POINTY_CORNERS = ("SE", "S", "SW", "NW", "N", "NE")
_FLAT_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_POINTY_SIDES = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        if 0 <= self.column <= 99 and 0 <= self.row <= 99:
            return f"{self.column:02}{self.row:02}"
        return f"{self.column}.{self.row}"


class Axial(NamedTuple):
    """A hex in axial coordinates.

    `lane` counts flat columns or pointy rows from hex 0101, and `along` counts hexes within one.
    """

    lane: int
    along: int


class Layout(StrEnum):
    FLAT_EVEN = "flat-even"
    FLAT_ODD = "flat-odd"
    POINTY_EVEN = "pointy-even"
    POINTY_ODD = "pointy-odd"

    def __init__(self, value: str) -> None:
        self.flat = value.startswith("flat")
        self.even_shift = 0.5 if value.endswith("even") else -0.5
        """How far even-numbered lanes lie down (flat) or right (pointy) of the odd ones."""

    @property
    def other_parity(self) -> "Layout":
        """The layout with the same shape of hex, whose other columns or rows are the shifted ones."""
        return next(other for other in Layout if other.flat == self.flat and other is not self)

    @property
    def corner_names(self) -> tuple[str, ...]:
        """The compass names of a hex's corners, clockwise in the order of `corners`."""
        return _FLAT_CORNERS if self.flat else _POINTY_CORNERS

    def to_axial(self, cell: Hex) -> Axial:
        lane, index = (cell.column - 1, cell.row - 1) if self.flat else (cell.row - 1, cell.column - 1)
        return Axial(lane, index - self._lean(lane))

    def from_axial(self, lane: int, along: int) -> Hex:
        index = along + self._lean(lane)
        return Hex(lane + 1, index + 1) if self.flat else Hex(index + 1, lane + 1)

    def _lean(self, lane: int) -> int:
        return lane // 2 if self.even_shift > 0 else (lane + 1) // 2

    def centre(self, cell: Hex) -> Point:
        column, row = cell
        if self.flat:
            return Point((column - 1) * STEP, row - 1 + (0.0 if column % 2 else self.even_shift))
        return Point(column - 1 + (0.0 if row % 2 else self.even_shift), (row - 1) * STEP)

    def corners(self, cell: Hex) -> tuple[Point, ...]:
        x, y = self.centre(cell)
        return tuple(Point(x + dx, y + dy) for dx, dy in _CORNER_OFFSETS[self.flat])

    def corner(self, cell: Hex, name: str) -> Point:
        (x, y), (dx, dy) = self.centre(cell), _CORNER_OFFSETS[self.flat][self.corner_names.index(name)]
        return Point(x + dx, y + dy)

    def neighbours(self, cell: Hex) -> tuple[Hex, ...]:
        """Return the six hexes round one. Neighbour i shares the side from corner i to corner i + 1."""
        lane, along = self.to_axial(cell)
        sides = _FLAT_SIDES if self.flat else _POINTY_SIDES
        return tuple(self.from_axial(lane + d_lane, along + d_along) for d_lane, d_along in sides)

    def hex_at(self, point: Point) -> Hex:
        across, down = point if self.flat else (point[1], point[0])
        exact_lane = across / STEP
        exact_along = down - exact_lane / 2
        exact_third = -exact_lane - exact_along
        lane, along, third = round(exact_lane), round(exact_along), round(exact_third)
        errors = abs(lane - exact_lane), abs(along - exact_along), abs(third - exact_third)
        if errors[0] == max(errors):
            lane = -along - third
        elif errors[1] == max(errors):
            along = -lane - third
        return self.from_axial(lane, along)

    def steps_between(self, start: Hex, end: Hex) -> int:
        first, last = self.to_axial(start), self.to_axial(end)
        d_lane, d_along = last.lane - first.lane, last.along - first.along
        return max(abs(d_lane), abs(d_along), abs(d_lane + d_along))

    def within(self, cell: Hex, steps: int) -> list[Hex]:
        lane, along = self.to_axial(cell)
        return [
            self.from_axial(lane + d_lane, along + d_along)
            for d_lane in range(-steps, steps + 1)
            for d_along in range(max(-steps, -d_lane - steps), min(steps, -d_lane + steps) + 1)
        ]


def _corner_offsets(first_degrees: int) -> tuple[tuple[float, float], ...]:
    angles = (math.radians(first_degrees + 60 * turn) for turn in range(6))
    return tuple((RADIUS * math.cos(angle), RADIUS * math.sin(angle)) for angle in angles)


_CORNER_OFFSETS = {True: _corner_offsets(0), False: _corner_offsets(30)}
