"""The curves that are drawn for a map's lines."""

import math

import numpy as np

from fordwright.geometry import curves
from fordwright.geometry.curves import SURROUNDINGS, Floats, Obstacles
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.grid import Grid
from fordwright.render.boxes import box_round, inside, meeting
from fordwright.render.cells import Window, corner_offsets
from fordwright.render.strands import LONGEST_SEGMENT, Piece, Strand, Strands, array_of_points

_ROUTE_CORNERS = 24
_MOST_ROUTES = 64
_WANDERS = 1.2
"""Rivers and pins further off than this have no say in a meander."""
_TAPER = 0.9


class Curves:
    def __init__(self, strands: Strands, places: Floats, grid: Grid | None, water_letters: str) -> None:
        self._strands = strands
        self._places = places
        self._ends = np.concatenate([np.empty((0, 2)), *(strand.ends for strand in strands.all)])
        self._grid = grid
        self._water_letters = water_letters
        self._routes: dict[tuple[Point, ...], Floats] = {}
        self._made: dict[Piece, Floats] = {}

    def places_in(self, box: Box) -> Floats:
        return self._places[inside(self._places, box)]

    def of_piece(self, piece: Piece) -> Floats:
        """Rows of x, y and a river's width."""
        if piece not in self._made:
            curve = self._bent(piece.points, piece.first, piece.last, flowing=piece.ink.family == "river")
            self._made[piece] = self._tapered(curve, piece) if piece.ink.kind == "chasm" else curve
        return self._made[piece]

    def of_strand(self, strand: Strand) -> Floats:
        pieces = [self.of_piece(strand.piece(index)) for index in range(len(strand.boxes))]
        return curves.without_repeats(np.concatenate(pieces)) if pieces else strand.points

    def along_ways(self, route: tuple[Point, ...]) -> Floats:
        """A route takes each bend as the road beneath it does."""
        if route not in self._routes:
            points = curves.subdivided(
                _corners_only(curves.without_repeats(array_of_points(route))), LONGEST_SEGMENT
            )
            starts = range(0, max(len(points) - 2, 1), _ROUTE_CORNERS)
            parts = (
                self._bent(points[at : at + _ROUTE_CORNERS + 2], at == 0, at == starts[-1]) for at in starts
            )
            self._routes[route] = np.concatenate(list(parts)) if len(points) > 1 else points
            if len(self._routes) > _MOST_ROUTES:
                del self._routes[next(iter(self._routes))]
        return self._routes[route]

    def settled(self, point: Point, degrees: float, family: str) -> tuple[Point, float]:
        """Where a point on a line of that family is drawn, and which way a heading through it now points."""
        box = Box(*point, *point)
        under = [
            piece
            for piece in self._strands.pieces_in(box.grown(2 * ON_LINE))
            if piece.ink.family == family and _foot_on(piece.points, np.array(point))[0] <= 2 * ON_LINE
        ]
        if not under:
            return point, degrees
        step = 0.2 * np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
        back, middle, ahead = curves.meandered(
            np.array([point - step, point, point + step]), self._rivers_near(box)
        )
        foot = min((_foot_on(self.of_piece(piece), middle) for piece in under), key=lambda pair: pair[0])[1]
        return foot, math.degrees(math.atan2(*(ahead - back)[::-1]))

    def _bent(self, points: Floats, first: bool, last: bool, *, flowing: bool = False) -> Floats:
        box = box_round(points)
        rivers, near = self._rivers_near(box), box.grown(SURROUNDINGS)
        pins = np.concatenate([rivers.pins, self._ends[inside(self._ends, near)]])
        curve = curves.smoothed(points, Obstacles(self._segments_in(near), pins), flowing=flowing)
        return curves.meandering(_trimmed(curve, points, first, last), rivers)

    def _tapered(self, curve: Floats, piece: Piece) -> Floats:
        """A chasm closes to a crack, where it neither joins another line nor runs off the map."""
        curve = curve.copy()
        for end, is_end in ((0, piece.first), (-1, piece.last)):
            tip = piece.points[end, :2]
            here = Box(*tip, *tip).grown(2 * ON_LINE)
            touching = curves.distances_to(tip[None], self._segments_in(here, "river")) <= 2 * ON_LINE
            on_map = not self._grid or self._grid.terrain_at(self._grid.layout.hex_at(Point(*tip)))
            if is_end and on_map and touching.sum() == 1:
                curve[:, 2] *= (curves.lengths_of(curve[:, :2] - curve[end, :2]) / _TAPER).clip(
                    0.02, 1
                ) ** 0.6
        return curve

    def _rivers_near(self, box: Box) -> Obstacles:
        pins = np.concatenate([self.places_in(box.grown(SURROUNDINGS)), self._shore_corners(box)])
        return Obstacles(self._segments_in(box.grown(_WANDERS), "river"), pins)

    def _segments_in(self, box: Box, family: str = "") -> Floats:
        pieces = (piece for piece in self._strands.pieces_in(box) if family in ("", piece.ink.family))
        segments = np.concatenate([np.empty((0, 4)), *(piece.segments for piece in pieces)])
        return segments[meeting(np.sort(segments.reshape(-1, 2, 2), axis=1).reshape(-1, 4), box)]

    def _shore_corners(self, box: Box) -> Floats:
        """So that no road is bent over a lake."""
        if self._grid and self._water_letters:
            window = Window.on(self._grid.layout, self._grid.first, self._grid.rows, box)
            if any(letter in row for letter in self._water_letters for row in window.rows):
                wet = window.coded(dict.fromkeys(self._water_letters, 1))
                cells = np.flatnonzero(wet)
                index, side = np.nonzero(wet[window.neighbours(cells)] == 0)
                corners = window.centres(cells[index]) + corner_offsets(window.layout)[side]
                return np.asarray(corners[inside(corners, box.grown(_WANDERS))])
        return np.empty((0, 2))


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


def _foot_on(line: Floats, point: Floats) -> tuple[float, Point]:
    """The distance to the line's nearest point, and that point."""
    gaps = curves.distances_to(point[None], np.hstack([line[:-1, :2], line[1:, :2]]))[0]
    start, end = line[gaps.argmin(), :2], line[gaps.argmin() + 1, :2]
    step = end - start
    foot = start + step * np.clip((point - start) @ step / (step @ step), 0, 1)
    return float(gaps.min()), Point(*foot.tolist())
