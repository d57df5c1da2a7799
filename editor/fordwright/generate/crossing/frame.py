"""The sheet that a plan is drawn on: whole squares, turned so that north is up or the way runs across."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from fordwright.core.errors import InputError
from fordwright.geometry.arrays import Flags
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point

SQUARE_FT = 5
USUAL_SQUARES = (30, 20)
MOST_SQUARES = 200
"""Along either side."""

_MARGIN_FT = 10


def turned_points(points: Floats, degrees: float) -> Floats:
    """Rotate points (..., 2) about the origin, clockwise on the page."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]))


def corners_of(box: Box) -> Floats:
    left, top, right, bottom = box
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], dtype=float)


@dataclass(frozen=True, slots=True)
class PlanFrame:
    """A sheet's size and position in the layout. Its coordinates are feet from its top left corner."""

    columns: int
    rows: int
    turn: float = 0
    """Of the layout's x on the sheet, in degrees clockwise."""
    origin: Point = Point(0, 0)
    """Where the layout's origin is on the sheet."""

    @property
    def sheet(self) -> Box:
        return Box(0, 0, self.columns * SQUARE_FT, self.rows * SQUARE_FT)

    @property
    def reach(self) -> Box:
        """The box, in the layout, round all that the sheet shows."""
        corners = self.from_sheet(corners_of(self.sheet))
        return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())

    def to_sheet(self, points: Floats) -> Floats:
        return np.asarray(turned_points(points, self.turn) + np.array(self.origin))

    def from_sheet(self, points: Floats) -> Floats:
        return turned_points(points - np.array(self.origin), -self.turn)

    def square_at(self, point: Point) -> Point:
        """The middle of the sheet's square that is nearest to a point, both in the layout."""
        square = np.clip(self.to_sheet(np.array(point)) // SQUARE_FT, 0, (self.columns - 1, self.rows - 1))
        return Point(*self.from_sheet((square + 0.5) * SQUARE_FT).tolist())

    def shows(self, points: Floats, margin: float = 0) -> Flags:
        """Whether each point (n, 2) of the layout is on the sheet, or within the margin of it."""
        x, y = self.to_sheet(points).T
        box = self.sheet.grown(margin)
        return np.asarray((x > box.left) & (x < box.right) & (y > box.top) & (y < box.bottom))


def frame_round(
    boxes: Sequence[Box], turn: float, deck_width: float, squares: tuple[int, int] | None = None
) -> PlanFrame:
    """Choose a sheet of the usual size, or larger to hold the boxes, or of exactly `squares`."""
    if squares and not all(1 <= count <= MOST_SQUARES for count in squares):
        cause = f"A plan can't be {squares[0]:,} × {squares[1]:,} squares."
        raise InputError(cause, f"Give from 1 to {MOST_SQUARES} along each side.")
    points = turned_points(np.concatenate([corners_of(box) for box in boxes]), turn)
    low, high = points.min(axis=0), points.max(axis=0)
    needed = 2 * np.ceil((high - low + 2 * _MARGIN_FT) / SQUARE_FT / 2)
    columns, rows = squares or np.clip(needed, USUAL_SQUARES, MOST_SQUARES).astype(int).tolist()
    size = np.array([columns, rows]) * SQUARE_FT
    # The middle of the gap is the middle of the sheet, unless that would cut something off.
    least, most = _MARGIN_FT - low, size - _MARGIN_FT - high
    origin = np.where(least <= most, np.clip(size / 2, least, most), (least + most) / 2)
    x, y = (np.round(origin / SQUARE_FT) * SQUARE_FT).tolist()
    frame = PlanFrame(columns, rows, turn, Point(x, y))
    if turn % 90 or max(1, round(deck_width / SQUARE_FT)) % 2 == 0:
        return frame
    # A deck that is an odd number of squares wide has its edges, not its middle, on the grid.
    half = SQUARE_FT / 2
    return replace(frame, origin=Point(x - half, y) if turn % 180 else Point(x, y - half))
