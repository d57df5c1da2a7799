"""Cover a rectangle with as few sheets of paper as will do, turning some of them if that saves any."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.geometry.points import Box


class PosterSheet(NamedTuple):
    box: Box
    """What it shows, from the top left of the rectangle."""
    landscape: bool
    strip: int
    place: int
    """Which row (or column) it is in, and where in that, from 0."""


class Tiling(NamedTuple):
    """An arrangement of sheets in strips. All the sheets of one strip lie the same way."""

    width: float
    height: float
    room: tuple[float, float]
    """The short and the long side of what a sheet can show."""
    overlap: float
    in_rows: bool
    lengthwise: int
    crosswise: int
    """How many strips have the long sides of their sheets along them, and how many across them."""

    def _in_strip(self, side: float) -> int:
        return _needed(self.width if self.in_rows else self.height, side, self.overlap)

    @property
    def total(self) -> int:
        return self.lengthwise * self._in_strip(self.room[1]) + self.crosswise * self._in_strip(self.room[0])

    @property
    def is_mixed(self) -> bool:
        return bool(self.lengthwise and self.crosswise)

    def sheets(self) -> Iterator[PosterSheet]:
        offset = 0.0
        for strip, lengthwise in enumerate([True] * self.lengthwise + [False] * self.crosswise):
            across, along = self.room if lengthwise else self.room[::-1]
            for place in range(self._in_strip(along)):
                start = place * (along - self.overlap)
                left, top, wide, high = (
                    (start, offset, along, across) if self.in_rows else (offset, start, across, along)
                )
                box = Box(left, top, min(left + wide, self.width), min(top + high, self.height))
                yield PosterSheet(box, lengthwise == self.in_rows, strip, place)
            offset += across - self.overlap


def fewest_sheets(width: float, height: float, room: tuple[float, float], overlap: float) -> Tiling:
    """Find the tiling with the fewest sheets. Ties go to one whose sheets all lie one way, in rows."""
    short, long = room
    tilings = []
    for in_rows, depth in ((True, height), (False, width)):
        most = _needed(depth, short, overlap)
        for lengthwise in (*range(min(most, 500)), most):
            rest = _needed(depth - lengthwise * (short - overlap), long, overlap) if lengthwise < most else 0
            tilings.append(Tiling(width, height, room, overlap, in_rows, lengthwise, rest))
    return min(tilings, key=lambda tiling: (tiling.total, tiling.is_mixed, not tiling.in_rows))


def _needed(length: float, side: float, overlap: float) -> int:
    return max(1, math.ceil((length - overlap) / (side - overlap) - 1e-9))
