"""The curves that are drawn for a map's lines."""

import itertools
import math
import operator
import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np

from fordwright.geometry import curves, smoothing
from fordwright.geometry.arrays import as_array, as_points
from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.geometry.smoothing import SURROUNDINGS, Junction, Obstacles, Stretches, Winding
from fordwright.model.grid import Grid
from fordwright.render.boxes import as_boxes, box_round, inside, meeting, runs_of
from fordwright.render.map.cells import CellWindow, corner_offsets
from fordwright.render.map.ferries import SLACK, along_ferries
from fordwright.render.map.junctions import KnownJunctions, junctions_in
from fordwright.render.map.line_styles import LineStyle
from fordwright.render.map.polylines import LONGEST_SEGMENT, Polyline, PolylineChunk, Polylines

_ROUTE_CORNERS = 12
_MOST_CHANGES = 2000
_MOST_COMPARED = 50_000
_MOST_KEPT = 20_000
_MOST_ROUTES = 1024
_MEANDERS_WITHIN = 1.3
"""A line further off than this bends no other."""
_RIVERS_WIND, _WAYS_WIND = (0.085, 1), (0.11, 0.42)
"""The sway and the pace of each."""
_BATCH_SIDE = 48
"""Curves that begin in one square of this side are made together."""
_TAPER = 0.9
_PINS_APART = 0.15


class _Bend(NamedTuple):
    """Some corners of a line or a route, with the point before and the point after."""

    data: bytes
    columns: int
    first: bool
    last: bool
    ink: LineStyle | None = None

    @property
    def points(self) -> Floats:
        return np.frombuffer(self.data).reshape(-1, self.columns)


class OnLine(NamedTuple):
    """A point on a line of some family, and a heading through it."""

    point: Point
    degrees: float
    family: str


WorkedOut: TypeAlias = tuple[dict[_Bend, tuple[Box, Floats]], dict[OnLine, tuple[Point, float]]]


class _Surroundings(NamedTuple):
    corners: Obstacles
    """What a rounded corner must not pass."""
    meanders: list[Winding]
    """The lines that wander, and where they may not. A river keeps to its line where a way crosses it."""
    junctions: list[Junction]


class Curves:
    """Smooths lines on demand, and keeps each curve through any edit that is not near it."""

    def __init__(
        self,
        strands: Polylines,
        places: Floats,
        grid: Grid | None,
        water_letters: str,
        winding: bool,
        before: "Curves | None",
    ) -> None:
        self.strands = strands
        self._places = places
        self._ends = as_array(end for strand in strands.all for end in strand.ends)
        self._grid = grid
        self._water_letters = water_letters
        self._made: dict[_Bend, tuple[Box, Floats]] = {}
        self._routes: dict[tuple[Point, ...], Floats] = {}
        self._last_route: tuple[tuple[Point, ...], tuple[Point, ...]] = (), ()
        self._settled: dict[OnLine, tuple[Point, float]] = {}
        self._junctions: KnownJunctions = {}
        self._winding = winding
        if before and before._winding == winding and (changes := self._changes_from(before)) is not None:
            self._keep_from(before, changes)

    def _changes_from(self, older: "Curves") -> list[Box] | None:
        """Round every line, place and shore that differs. None when the grids can't be compared."""
        cells: list[Hex] | None = []
        if self._grid is not older._grid:
            cells = _hexes_changed(self._grid, older._grid) if self._grid and older._grid else None
        if cells is None or len(cells) > _MOST_CHANGES or len(older._made) > _MOST_KEPT:
            return None
        now, then = self._water_names(), older._water_names()
        if self._grid and older._grid and any(name in older._grid.legend.values() for name in now ^ then):
            return None
        spots = [
            self._grid.layout.centre(cell)
            for cell in cells
            if self._grid and self._ground_at(cell) != older._ground_at(cell)
        ]
        if not np.array_equal(self._places, older._places):
            spots += set(map(Point._make, self._places.tolist())) ^ set(
                map(Point._make, older._places.tolist())
            )
        return [*(Box(*spot, *spot).grown(1) for spot in spots), *self.strands.changes_from(older.strands)]

    def _water_names(self) -> set[str]:
        return {self._grid.legend[letter] for letter in self._water_letters} if self._grid else set()

    def _ground_at(self, cell: Hex) -> tuple[bool, bool]:
        terrain = self._grid.terrain_at(cell) if self._grid else None
        return terrain is None, terrain in self._water_names()

    def _keep_from(self, older: "Curves", changes: list[Box]) -> None:
        if not changes:
            self._made, self._routes = older._made.copy(), older._routes.copy()
            self._settled, self._junctions = older._settled.copy(), older._junctions.copy()
        elif len(changes) < _MOST_CHANGES:
            boxes = as_boxes(box for box, _ in older._made.values())
            spoilt = np.any([meeting(boxes, change.grown(SURROUNDINGS)) for change in changes], axis=0)
            self._made = dict(itertools.compress(older._made.items(), ~spoilt))

    @property
    def worked_out(self) -> WorkedOut:
        return self._made, self._settled

    def take_over(self, worked_out: WorkedOut) -> None:
        """Add what was worked out for an equal map, in another process."""
        self._made.update(worked_out[0])
        self._settled.update(worked_out[1])

    def of_pieces(self, pieces: Iterable[PolylineChunk]) -> list[Floats]:
        """Smooth pieces into rows of x, y and a river's width. A batch is far quicker than one at a time."""
        return self._of_bends([_Bend(piece.data, 3, piece.first, piece.last, piece.ink) for piece in pieces])

    def of_strand(self, strand: Polyline) -> Floats:
        pieces = self.of_pieces(map(strand.piece, range(len(strand.boxes))))
        return curves.without_repeats(np.concatenate(pieces)) if pieces else strand.points

    def along_ways(self, route: tuple[Point, ...]) -> Floats:
        """Smooth a route so that it takes each bend as the road beneath it does."""
        return self.along_each([route])[0]

    def along_each(self, routes: Sequence[tuple[Point, ...]]) -> list[Floats]:
        """Bend many routes, which is much quicker than one by one."""
        if len(self._routes) > _MOST_ROUTES:
            self._routes.clear()
        found = [self._routes.get(route) for route in routes]
        missing = {
            route: _cut_up(along_ferries(route, self.strands.ferry_corners))
            for route, curve in zip(routes, found, strict=True)
            if curve is None
        }
        self._of_bends([bend for points, bends, _ in missing.values() if len(points) > 1 for bend in bends])
        for route, (points, bends, _) in missing.items():
            self._routes[route] = np.concatenate(self._of_bends(bends)) if len(points) > 1 else points
        return [
            self._routes[route] if curve is None else curve
            for route, curve in zip(routes, found, strict=True)
        ]

    def along_ways_in(self, route: tuple[Point, ...], box: Box) -> list[Floats]:
        """Smooth only the runs of a route that may come into the box, since a long route is slow to do."""
        if self._last_route[0] is not route:  # It is asked for in every frame.
            self._last_route = route, along_ferries(route, self.strands.ferry_corners)
        points, bends, boxes = _cut_up(self._last_route[1])
        runs = runs_of(meeting(boxes, box.grown(SURROUNDINGS))) if len(points) > 1 else []
        return [np.concatenate(self._of_bends(bends[run])) for run in runs]

    def settled(self, spots: Sequence[OnLine]) -> list[tuple[Point, float]]:
        """Where each point is drawn, and which way its heading now points."""
        if len(self._settled) > _MOST_KEPT:
            self._settled.clear()
        fresh = [spot for spot in spots if spot not in self._settled]
        self._settled.update(zip(fresh, self._settle(fresh), strict=True))
        return [self._settled[spot] for spot in spots]

    def _settle(self, spots: Sequence[OnLine]) -> list[tuple[Point, float]]:
        found = [(spot.point, spot.degrees) for spot in spots]
        for batch in _batches(spot.point for spot in spots):
            points = as_array(spots[index].point for index in batch)
            angles = np.radians([spots[index].degrees for index in batch])
            steps = 0.2 * np.column_stack([np.cos(angles), np.sin(angles)])
            near = self._surroundings_of(box_round(points))
            probes = smoothing.eased(np.concatenate([points - steps, points, points + steps]), near.junctions)
            back, middle, ahead = reduce(smoothing.meandered, near.meanders, probes).reshape(3, -1, 2)
            for index, at, (x, y) in zip(batch, middle, (ahead - back).tolist(), strict=True):
                if under := self.of_pieces(self._pieces_under(spots[index])):
                    foot = min((_foot_on(curve, at) for curve in under), key=lambda pair: pair[0])[1]
                    found[index] = foot, math.degrees(math.atan2(y, x))
        return found

    def _pieces_under(self, spot: OnLine) -> list[PolylineChunk]:
        reach = 2 * ON_LINE + (SLACK if spot.family == "crossing" else 0)
        return [
            piece
            for piece in self.strands.pieces_in(Box(*spot.point, *spot.point).grown(reach))
            if piece.ink.family == spot.family
            and foot_on(as_points(piece.points[:, :2]), spot.point).gap
            <= (reach if piece.ink.kind == "ferry" else 2 * ON_LINE)
        ]

    def _of_bends(self, bends: Sequence[_Bend]) -> list[Floats]:
        missing = [bend for bend in dict.fromkeys(bends) if bend not in self._made]
        for batch in _batches(struct.unpack_from("dd", bend.data) for bend in missing):
            self._make([missing[index] for index in batch])
        return [self._made[bend][1] for bend in bends]

    def _make(self, bends: list[_Bend]) -> None:
        lines = Stretches.of([bend.points for bend in bends])
        corners, meanders, junctions = self._surroundings_of(box_round(lines.points))
        flowing = np.array([bool(bend.ink and bend.ink.family == "river") for bend in bends])
        # Pieces share a segment with their neighbours, and meet at its middle.
        halved = np.array([(not bend.first, not bend.last) for bend in bends])
        made = smoothing.warped(smoothing.smoothed(lines, corners, flowing, halved), meanders, junctions)
        points, starts = lines.points[:, :2], np.flatnonzero(lines.firsts)
        boxes = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
        for bend, box, curve in zip(bends, boxes.tolist(), made.apart(), strict=True):
            self._made[bend] = Box(*box), self._finished(curve, bend)

    def _finished(self, curve: Floats, bend: _Bend) -> Floats:
        if bend.ink and bend.ink.kind == "chasm":
            return self._tapered(curve, bend.points, bend)
        if bend.ink and bend.ink.family == "road" and curve[:, 2].any():
            return np.column_stack([curve[:, :2] + curves.normals_of(curve) * curve[:, 2:], curve[:, 2]])
        return curve

    def _tapered(self, curve: Floats, points: Floats, bend: _Bend) -> Floats:
        """A chasm closes to a crack, where it neither joins another line nor runs off the map."""
        curve = curve.copy()
        for end, is_end in ((0, bend.first), (-1, bend.last)):
            tip = points[end, :2]
            here = Box(*tip, *tip).grown(2 * ON_LINE)
            touching = (
                curves.distances_to(tip[None], _segments_in(self.strands.pieces_in(here), here)[0])
                <= 2 * ON_LINE
            )
            on_map = not self._grid or self._grid.terrain_at(self._grid.layout.hex_at(Point(*tip)))
            if is_end and on_map and touching.sum() == 1:
                curve[:, 2] *= (curves.lengths_of(curve[:, :2] - curve[end, :2]) / _TAPER).clip(
                    0.02, 1
                ) ** 0.6
        return curve

    def _surroundings_of(self, box: Box) -> _Surroundings:
        near = box.grown(SURROUNDINGS)
        pieces = self.strands.pieces_in(near)
        rivers, ways = _segments_in(pieces, near)
        fixed = np.concatenate([self._places[inside(self._places, near)], self._shore_corners(box)])
        corners = Obstacles(
            np.concatenate([rivers, ways]), np.concatenate([fixed, self._ends[inside(self._ends, near)]])
        )
        meanders = []
        if self._winding:
            # Ferries, causeways and long bridges are built straight, so they are pinned all along.
            built = [piece.segments for piece in pieces if piece.ink.family == "crossing"]
            spans = np.concatenate([ways[:0], *built])
            along = np.concatenate([curves.dotted(spans, _PINS_APART), spans[:, 2:]])
            pins = np.concatenate([fixed, along, smoothing.meetings_of_many(rivers, ways)])
            # The ways of a route map are links in a diagram, and stay straight.
            for lines, manner in ((rivers, _RIVERS_WIND), (ways if self._grid else ways[:0], _WAYS_WIND)):
                if len(close := lines[meeting(_boxes_of(lines), box.grown(_MEANDERS_WITHIN))]):
                    meanders.append(Winding(Obstacles(close, pins), *manner))
        return _Surroundings(
            corners,
            meanders,
            junctions_in(box, pieces, corners, Obstacles(rivers, fixed), self._junctions),
        )

    def _shore_corners(self, box: Box) -> Floats:
        """Return the corners of the shore near a box, as obstacles, so that no road is bent over a lake."""
        if self._grid and self._water_letters:
            window = CellWindow.on(self._grid.layout, self._grid.first, self._grid.rows, box.grown(2))
            if any(letter in row for letter in self._water_letters for row in window.rows):
                wet = window.coded(dict.fromkeys(self._water_letters, 1))
                cells = np.flatnonzero(wet)
                index, side = np.nonzero(wet[window.neighbours(cells)] == 0)
                corners = window.centres(cells[index]) + corner_offsets(window.layout)[side]
                return np.asarray(corners[inside(corners, box.grown(SURROUNDINGS))])
        return np.empty((0, 2))


def _segments_in(pieces: tuple[PolylineChunk, ...], box: Box) -> tuple[Floats, Floats]:
    """Return the segments of rivers in a box, and those of ways."""
    found: dict[bool, list[Floats]] = {True: [np.empty((0, 4))], False: [np.empty((0, 4))]}
    for piece in pieces:
        found[piece.ink.family == "river"].append(piece.segments)
    rivers, ways = np.concatenate(found[True]), np.concatenate(found[False])
    return rivers[meeting(_boxes_of(rivers), box)], ways[meeting(_boxes_of(ways), box)]


def _boxes_of(segments: Floats) -> Floats:
    starts, ends = segments[:, :2], segments[:, 2:]
    return np.concatenate([np.minimum(starts, ends), np.maximum(starts, ends)], axis=1)


def _hexes_changed(now: Grid, then: Grid) -> list[Hex] | None:
    """List the changed hexes, or return None if finding them takes longer than remaking the curves."""
    rows = sum(map(operator.ne, now.rows, then.rows))
    return now.hexes_changed_from(then) if rows * now.width <= _MOST_COMPARED else None


@lru_cache(maxsize=_MOST_ROUTES)
def _cut_up(route: tuple[Point, ...]) -> tuple[Floats, list[_Bend], Floats]:
    """Its corners, their bends, and the box of each bend."""
    points = curves.subdivided(_corners_only(as_array(route)), LONGEST_SEGMENT)
    starts = range(0, max(len(points) - 2, 1), _ROUTE_CORNERS)
    parts = {at: points[at : at + _ROUTE_CORNERS + 2] for at in starts}
    bends = [_Bend(part.tobytes(), 2, at == 0, at == starts[-1]) for at, part in parts.items()]
    return points, bends, np.array([box_round(part) for part in parts.values()])


def _batches(points: Iterable[Sequence[float]]) -> Iterable[list[int]]:
    """The indexes of the points in each square."""
    squares = defaultdict(list)
    for index, (x, y) in enumerate(points):
        squares[x // _BATCH_SIDE, y // _BATCH_SIDE].append(index)
    return squares.values()


def _corners_only(points: Floats) -> Floats:
    points = curves.without_repeats(points)
    if len(points) < 3:
        return points
    steps = np.diff(points, axis=0)
    steps /= curves.lengths_of(steps)[:, None]
    turns = curves.lengths_of(np.diff(steps, axis=0)) > 1e-3
    return points.compress(np.concatenate([[True], turns, [True]]), axis=0)


def _foot_on(line: Floats, point: Floats) -> tuple[float, Point]:
    """The distance to the line's nearest point, and that point."""
    gaps = curves.distances_to(point[None], np.hstack([line[:-1, :2], line[1:, :2]]))[0]
    start, end = line[gaps.argmin(), :2], line[gaps.argmin() + 1, :2]
    step = end - start
    foot = start + step * np.clip((point - start) @ step / (step @ step), 0, 1)
    return float(gaps.min()), Point(*foot.tolist())
