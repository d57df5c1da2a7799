"""The curves that are drawn for a map's lines."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fordwright.geometry import curves
from fordwright.geometry.curves import SURROUNDINGS, Floats, Obstacles
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.grid import Grid
from fordwright.render.boxes import box_round, inside, meeting
from fordwright.render.cells import Window, corner_offsets
from fordwright.render.strands import Piece, Strand, Strands, array_of_points

_RIVER_STEP = 0.07
_MOST_RIVER_POINTS = 2000
_ROUTE_CORNERS = 24
_MOST_ROUTES = 64


class Spot(NamedTuple):
    """A point on a drawn curve."""

    x: float
    y: float
    width: float
    degrees: float


class Curves:
    def __init__(self, strands: Strands, places: Floats, grid: Grid | None, water_letters: str) -> None:
        self._strands = strands
        ends = (strand.points[[0, -1], :2] for strand in strands.all)
        self._pins = np.concatenate([places, *ends])
        self._grid = grid
        self._water_letters = water_letters
        self._made: dict[Piece, Floats] = {}
        self._routes: dict[tuple[Point, ...], Floats] = {}

    def pins_in(self, box: Box) -> Floats:
        return self._pins[inside(self._pins, box)]

    def of_piece(self, piece: Piece) -> Floats:
        """Rows of x, y and a river's width."""
        if piece not in self._made:
            self._made[piece] = self._made_from(piece)
        return self._made[piece]

    def of_strand(self, strand: Strand) -> Floats:
        pieces = [self.of_piece(strand.piece(index)) for index in range(len(strand.boxes))]
        return curves.without_repeats(np.concatenate(pieces)) if pieces else strand.points

    def along_ways(self, route: tuple[Point, ...]) -> Floats:
        """A route takes each corner as the road beneath it does."""
        if route not in self._routes:
            self._routes[route] = self._bent(array_of_points(route))
            if len(self._routes) > _MOST_ROUTES:
                del self._routes[next(iter(self._routes))]
        return self._routes[route]

    def _bent(self, points: Floats) -> Floats:
        points = _corners_only(curves.without_repeats(points))
        if len(points) < 3:
            return points
        parts = []
        for start in range(0, max(len(points) - 2, 1), _ROUTE_CORNERS):
            part = points[start : start + _ROUTE_CORNERS + 2]
            curve = curves.smoothed(part, self._obstacles_near(part)[0])
            parts.append(_trimmed(curve, part, start == 0, start + _ROUTE_CORNERS + 2 >= len(points)))
        return np.concatenate(parts)

    def snapped(self, x: float, y: float, families: tuple[str, ...]) -> Spot | None:
        """Where a point on a line's straight segments lies on its curve. The widest line counts."""
        point = np.array([[x, y]])
        spots = []
        for piece in self._strands.pieces_in(Box(x, y, x, y).grown(2 * ON_LINE)):
            if piece.ink.family in families:
                ends = piece.points[:, :2]
                if curves.distances_to(point, np.hstack([ends[:-1], ends[1:]])).min() <= 2 * ON_LINE:
                    spots.append(_nearest_on(self.of_piece(piece), point))
        return min(spots, key=lambda pair: (round(pair[0], 2), -pair[1].width))[1] if spots else None

    def _made_from(self, piece: Piece) -> Floats:
        points, flowing = piece.points, piece.ink.family == "river"
        obstacles, nearby = self._obstacles_near(points)
        curve = _trimmed(curves.smoothed(points, obstacles, flowing=flowing), points, piece.first, piece.last)
        if not flowing:
            return curve
        step = max(_RIVER_STEP, curves.distances_along(curve)[-1] / _MOST_RIVER_POINTS)
        others = _segments_of([other for other in nearby if other.strand is not piece.strand])
        return curves.meandering(curves.subdivided(curve, step), Obstacles(others, obstacles.pins))

    def _obstacles_near(self, points: Floats) -> tuple[Obstacles, tuple[Piece, ...]]:
        box = box_round(points)
        nearby = self._strands.pieces_in(box.grown(SURROUNDINGS))
        segments = _segments_of(nearby)
        spans = np.sort(segments.reshape(-1, 2, 2), axis=1).reshape(-1, 4)
        segments = segments[meeting(spans, box.grown(SURROUNDINGS))]
        pins = np.concatenate([self.pins_in(box.grown(SURROUNDINGS)), self._shore_corners(box)])
        return Obstacles(segments, pins), nearby

    def _shore_corners(self, box: Box) -> Floats:
        """So that no road is rounded over a lake."""
        if self._grid and self._water_letters:
            window = Window.on(self._grid.layout, self._grid.first, self._grid.rows, box)
            if any(letter in row for letter in self._water_letters for row in window.rows):
                wet = window.coded(dict.fromkeys(self._water_letters, 1))
                cells = np.flatnonzero(wet)
                index, side = np.nonzero(wet[window.neighbours(cells)] == 0)
                return window.centres(cells[index]) + corner_offsets(window.layout)[side]
        return np.empty((0, 2))


def _segments_of(pieces: Sequence[Piece]) -> Floats:
    return np.concatenate([np.empty((0, 4)), *(piece.segments for piece in pieces)])


def _trimmed(curve: Floats, points: Floats, first: bool, last: bool) -> Floats:
    """Pieces share a segment with their neighbours, and meet at its middle."""
    start = curve[:1] if first else points[:2].mean(axis=0, keepdims=True)
    end = curve[-1:] if last else points[-2:].mean(axis=0, keepdims=True)
    return curves.without_repeats(np.concatenate([start, curve[1:-1], end]))


def _corners_only(points: Floats) -> Floats:
    if len(points) < 3:
        return points
    steps = np.diff(points, axis=0)
    steps /= curves.lengths_of(steps)[:, None]
    return points[np.concatenate([[True], curves.lengths_of(np.diff(steps, axis=0)) > 1e-3, [True]])]


def _nearest_on(curve: Floats, point: Floats) -> tuple[float, Spot]:
    gaps = curves.distances_to(point, np.hstack([curve[:-1, :2], curve[1:, :2]]))[0]
    start, end = curve[gaps.argmin()], curve[gaps.argmin() + 1]
    step = end - start
    x, y, width = start + step * np.clip((point[0] - start[:2]) @ step[:2] / (step[:2] @ step[:2]), 0, 1)
    return float(gaps.min()), Spot(
        float(x), float(y), float(width), math.degrees(math.atan2(step[1], step[0]))
    )
