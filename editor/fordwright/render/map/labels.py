"""Where names go, so that they avoid each other, the symbols and the lines."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.core.sharing import indexes_in
from fordwright.geometry.curves import Floats, dotted, points_at
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.model.terrain import WATER
from fordwright.render.boxes import as_boxes, box_round, inside, meeting, one_to_a_cell, overlaps
from fordwright.render.map.cells import MARGIN, CellWindow
from fordwright.render.map.label_arcs import STRAY, LabelArcs, arcs_along, boxes_of
from fordwright.render.map.line_styles import RIVER_WIDTHS
from fordwright.render.map.marks import Mark, Marks
from fordwright.render.map.name_queue import NameQueue
from fordwright.render.map.name_spots import SPOT_COSTS, cost_of_lines, spots_round
from fordwright.render.map.names import Name
from fordwright.render.map.polylines import Polyline, Polylines
from fordwright.render.map.region_names import RegionName
from fordwright.render.map.typesetting import (
    at_its_offset,
    free_labels,
    lettering_of,
    line_lettering,
    name_on,
    pinned_along,
    pinned_name,
)
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Lettering

_BLANK = np.array([0.1, 0.14])
"""The margin between a name's box and its letters, as shares of its size."""
_SLIDES = (0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.37, -0.37)
_ACROSS = np.array([(0.05, 0.5), (0.28, 0.3), (0.5, 0.7), (0.72, 0.3), (0.95, 0.5)])
_ELBOWS = np.array([-2, -1.5, 2, 1.5])
_AS_A_BOX = np.array([(1.0, 0, 1, 0), (0, 1, 0, 1), (-1, -1, 1, 1)])
"""Turns x, y and a half width into a box."""
_MOST_KEPT = 20_000
_REPEAT_EVERY = 17
_WIDEST_LETTER = 1.1
_ASTRIDE = 2.4
"""What it costs a name to lie across a shore or a cave's wall."""
_WORD_SPACE = np.array([-0.8, 0, 0.8, 0])
_RUN_ON_COST = 2
"""For ending so near another name that the two would read as one."""
_BORDER_HALF = 0.12
_RIM_ROOM = 0.3
_TOLERATED = 0.5
"""A line's name that is more in the way than this is tried in smaller type."""
_MISLEADING = 1.5
"""On a crowded map, a name so much in the way could be taken for another line's. It shrinks, or goes."""
_MOST_CLASH = 0.025
_LEFT_OUT = 3
"""What it costs a name to clash so much that it is not shown."""
_SMALLEST_PIXELS = 5
_NAME_ROOM = np.array([-0.3, -0.05, 0.3, 0.3])


class _Station(NamedTuple):
    """A stretch of a line that should carry its name."""

    strand: Polyline
    middle: float
    length: float


class _Room(NamedTuple):
    """What lies within reach of a name."""

    reach: Box
    taken: Floats
    names: Floats
    """Those of the boxes that are other names."""
    border: Floats
    """Points along the borders of realms and provinces."""


class Labels:
    def __init__(
        self,
        shown: Map,
        marks: Marks,
        strands: Polylines,
        lines: Sequence[Polyline],
        zoom: Zoom,
        *,
        players: bool,
        regions: Sequence[RegionName] = (),
        frame: Box | None = None,
        before: "Labels | None" = None,
    ) -> None:
        """`lines` are those to be named. With a `frame`, names keep inside it wherever they can.

        Those `before` are from an earlier map, at the same zoom and frame, and `marks` were made from theirs.
        """
        self._marks, self._strands, self._zoom, self._frame = marks, strands, zoom, frame
        self._grid, legend = shown.grid, shown.grid.legend.items() if shown.grid else ()
        self._water = [letter for letter, name in legend if shown.standard_terrain(name) in (WATER, "rock")]
        self._borders, region_reaches = _of_regions.get((regions, zoom), lambda: _measured(regions, zoom))
        self._edges = frame or (shown.grid.bounds().grown(-0.2) if shown.grid else None)
        fixed = [
            name
            for name in free_labels(shown, players)
            if name.lettering.size * zoom.pixels >= _SMALLEST_PIXELS
        ]
        named = [mark for mark in marks.all if mark.name.strip()]
        if zoom.text > 2 and named:
            kept = one_to_a_cell(np.array([mark.at for mark in named]), 2.2 * zoom.text, 1.1 * zoom.text)
            named = [named[index] for index in kept.tolist()]
        fixed += [at_its_offset(mark, mark.name_offset, zoom) for mark in named if mark.name_offset]
        named = [mark for mark in named if not mark.name_offset]
        along_lines = []
        for strand in lines:
            stations, boxes = _stations(strand, zoom)
            if stations and (along := pinned_along(strand)) is not None:
                fixed.append(pinned_name(strand, along, zoom))
                nearest = int(np.argmin([abs(station.middle - along) for station in stations]))
                stations, boxes = (
                    stations[:nearest] + stations[nearest + 1 :],
                    np.delete(boxes, nearest, axis=0),
                )
            along_lines.append((stations, boxes))
        self._wanted: list[Name | Mark | _Station | RegionName] = [*fixed, *regions, *named]
        reaches = [_joined(name.boxes).grown(name.lettering.size) for name in fixed]
        self._named: list[Mark] = named
        # From far off, names that only just fit would hide the land between them.
        self._elbow_room = min(max(0, 0.07 * (zoom.text - 1.8)), 0.1 * zoom.text) if self._edges else 0
        self._mark_reaches: Floats = np.empty((len(named), 4))
        was = np.array(indexes_in(before._named if before else (), named), int)
        if before:
            self._mark_reaches[was >= 0] = before._mark_reaches[was[was >= 0]]
        fresh = (named[at] for at in np.flatnonzero(was < 0))
        self._mark_reaches[was < 0] = as_boxes(_reach_of(mark, zoom) for mark in fresh)  # type: ignore[arg-type]
        parts = [as_boxes(reaches), region_reaches, self._mark_reaches]
        for stations, boxes in along_lines:
            self._wanted += stations
            parts.append(boxes)
        self._queue: NameQueue = NameQueue(self._wanted, np.concatenate(parts), 2 * self._elbow_room)
        if before and (changes := self._changes_from(before)) is not None:
            self._queue.take_over(before._queue, changes)

    def within(self, box: Box) -> tuple[Name, ...]:
        return self._queue.names_in(box, self._place)

    def steps_to_place(self, box: Box) -> Iterator[None]:
        """Place every name that could come into the box, and yield after each."""
        return self._queue.steps_to_place(box, self._place)

    def _changes_from(self, older: "Labels") -> list[Box] | None:
        """Round every symbol, line and shore that differs. None if every name may have to move."""
        grid, old_grid = self._grid, older._grid
        if self._edges != older._edges or not np.array_equal(self._borders, older._borders):
            return None
        changes = [*map(Box._make, self._marks.changes.tolist()), *self._strands.changes_from(older._strands)]
        if (grid, self._water) == (old_grid, older._water):
            return changes
        cells = grid.hexes_changed_from(old_grid) if grid and old_grid else None
        if not (grid and old_grid) or cells is None:
            return None
        now, then = (
            {each.legend[it] for it in labels._water} for each, labels in ((grid, self), (old_grid, older))
        )
        if not (now ^ then).isdisjoint(set(grid.legend.values()) & set(old_grid.legend.values())):
            return None
        shore = (it for it in cells if (grid.terrain_at(it) in now) != (old_grid.terrain_at(it) in then))
        return changes + [Box.around([grid.layout.centre(cell)]).grown(MARGIN) for cell in shore]

    def _wetness(self, boxes: Floats) -> Floats:
        """The share of each box that lies over water or solid rock."""
        if (grid := self._grid) and self._water:
            window = CellWindow.on(
                grid.layout, grid.first, grid.rows, box_round(boxes.reshape(-1, 2)).grown(1 - MARGIN)
            )
            if any(letter in row for letter in self._water for row in window.rows):
                probes = boxes[:, None, :2] + (boxes[:, None, 2:] - boxes[:, None, :2]) * _ACROSS
                wet = window.coded(dict.fromkeys(self._water, 1))[window.cells_at(probes.reshape(-1, 2))]
                return np.asarray(wet.reshape(len(boxes), -1).mean(axis=1))
        return np.zeros(len(boxes))

    def _place(self, index: int, reach: Box, names: list[Box]) -> Name | None:
        if isinstance(wanted := self._wanted[index], Name):
            return wanted
        symbols = self._marks.boxes[meeting(self._marks.boxes, reach)]
        others = as_boxes(names) + self._elbow_room * _ELBOWS
        others = others[meeting(others, reach)]
        taken = np.concatenate([others, symbols])
        border = self._borders.compress(inside(self._borders, reach), axis=0)
        if isinstance(wanted, RegionName):
            # Regions are named before towns, and leave room round each symbol for its name.
            taken = np.concatenate([taken, symbols + _NAME_ROOM * min(self._zoom.text, 2)])
            if not (wanted.region.is_political or wanted.region.is_water):
                taken = np.concatenate([taken, _boxes_round(border[::2])])
            return wanted.placed(taken, others, self._strands, self._zoom, self._edges)
        room = _Room(reach, taken, others, border)
        return self._beside(wanted, room) if isinstance(wanted, Mark) else self._along(wanted, room)

    def _beside(self, mark: Mark, room: _Room) -> Name | None:
        lettering, box = lettering_of(mark, self._zoom), mark.box(self._zoom)
        half = np.array([lettering.width / 2 + 0.1 * lettering.size, 0.54 * lettering.height])
        centres = spots_round(box, half, lettering.size)
        boxes = np.hstack([centres - half, centres + half])
        area, letters = 4 * half.prod(), half - _BLANK * lettering.size
        clash = overlaps(boxes, room.taken) / area
        cost = 40 * clash + self._off_limits(boxes, room) / area + SPOT_COSTS
        lines = [] if self._zoom.distant else [line for line, _, _ in self._strands.spans_in(room.reach)]
        cost += cost_of_lines(centres, letters, lines, room.reach, self._zoom.line)
        cost += _LEFT_OUT * (clash > _MOST_CLASH) * self._zoom.crowded
        if len(room.names):
            cost += (
                _RUN_ON_COST * overlaps(boxes, room.names + _WORD_SPACE * lettering.size) / lettering.size**2
            )
        # The shore adds only so much, so it is looked for under the few spots that could still win.
        likely = np.flatnonzero(cost <= cost.min() + _ASTRIDE / 4)
        wet = self._wetness(boxes[likely]) if len(likely) > 1 else 0
        best = int(likely[(cost[likely] + _ASTRIDE * wet * (1 - wet)).argmin()])
        if clash[best] > _MOST_CLASH and self._zoom.crowded:
            return None
        return Name(
            lettering,
            Point(*centres[best].tolist()),
            "text",
            (Box(*boxes[best].tolist()),),
            mark.at,
            mark.ref,
        )

    def _off_limits(self, boxes: Floats, room: _Room) -> Floats:
        """As an area: how much border each box would cover, and how far it would hang off the grid."""
        cost = np.zeros(len(boxes))
        if self._edges and self._edges.joined(room.reach) != self._edges:
            cost += (60 if self._frame else 10) * _overhang(boxes, self._edges)
            # Any further out, and an export would have to grow to hold the name.
            cost += 200 * _overhang(boxes, self._edges.grown(_RIM_ROOM))
        if len(room.border):
            around = box_round(boxes.reshape(-1, 2)).grown(_BORDER_HALF)
            cost += 2 * overlaps(boxes, _boxes_round(room.border[inside(room.border, around)]))
        return cost

    def _nuisance(self, boxes: Floats, room: _Room, size: float, own: Polyline) -> Floats:
        """As an area: what `_off_limits` counts, and how much of other lines each box would cover."""
        cost, around = self._off_limits(boxes, room), box_round(boxes.reshape(-1, 2))
        within = () if self._zoom.distant else self._strands.pieces_in(room.reach)
        if pieces := [piece for piece in within if piece.strand is not own]:
            widths = (RIVER_WIDTHS[it.ink.size][1] if it.ink.family == "river" else 0 for it in pieces)
            halves = [max(size / 4, 0.7 * width * self._zoom.line) + STRAY for width in widths]
            segments = np.concatenate([piece.segments for piece in pieces])
            half = np.array(halves).repeat([len(piece.segments) for piece in pieces])
            # Each end carries its half width along, as a third column.
            ends = np.empty((len(segments), 2, 3))
            ends[..., :2], ends[..., 2] = segments.reshape(-1, 2, 2), half[:, None]
            dots = dotted(ends.reshape(-1, 6), 2 * half)
            near = inside(dots, room.reach) & inside(dots, around.grown(max(halves)))
            cost += 5 * overlaps(boxes, dots[near] @ _AS_A_BOX)
        return cost

    def _along(self, station: _Station, room: _Room) -> Name | None:
        lettering = line_lettering(station.strand, self._zoom)
        smaller = lettering._replace(size=0.72 * lettering.size)
        name, nuisance = self._fitted(station, lettering, room)
        if self._zoom.crowded:
            if name and nuisance > _MISLEADING:
                name, nuisance = self._fitted(station, smaller, room)
            return name if nuisance <= _MISLEADING else None
        if nuisance < _TOLERATED:
            return name
        other, less = self._fitted(station, smaller, room)
        return other if not name or (other and less < nuisance - _TOLERATED) else name

    def _fitted(self, station: _Station, lettering: Lettering, room: _Room) -> tuple[Name | None, float]:
        """Fit a name along a line at one station, and return it with how much it is in the way there."""
        strand, (arcs, boxes) = station.strand, _arcs_at(station, lettering, self._zoom)

        def share(areas: Floats) -> Floats:
            return np.asarray(areas.reshape(len(boxes), -1).sum(axis=1) / (lettering.width * lettering.size))

        parts = boxes.reshape(-1, 4)
        overhang = _overhang(parts, self._edges) * (100 if self._frame else 0.15) if self._edges else 0
        taken = room.taken[meeting(room.taken, box_round(parts.reshape(-1, 2)))]
        clash = share(overlaps(parts, taken) + overhang)
        nuisance = share(self._nuisance(parts, room, lettering.size, strand))
        nuisance += _ASTRIDE * self._wetness(parts).reshape(len(boxes), -1).mean(axis=1)
        nuisance += _LEFT_OUT * (clash > _MOST_CLASH)
        best = int((40 * clash + nuisance + arcs.awkwardness + 0.015 * np.arange(len(boxes))).argmin())
        name = None if clash[best] > _MOST_CLASH else name_on(strand, lettering, arcs, best)
        return name, float(nuisance[best])


_of_regions: LruCache[tuple[Floats, Floats]] = LruCache(4)


def _measured(regions: Sequence[RegionName], zoom: Zoom) -> tuple[Floats, Floats]:
    """Points along their borders, and the reach of each one's name."""
    borders = [region.border for region in regions if not zoom.distant]
    points = np.asfortranarray(np.concatenate([np.empty((0, 2)), *borders]))
    return points, as_boxes(region.reach(zoom) for region in regions)


def _boxes_round(border: Floats) -> Floats:
    return np.hstack([border - _BORDER_HALF, border + _BORDER_HALF])


def _overhang(boxes: Floats, edges: Box) -> Floats:
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).prod(axis=1) - overlaps(boxes, np.array([edges])))


@functools.lru_cache(maxsize=_MOST_KEPT)
def _stations(strand: Polyline, zoom: Zoom) -> tuple[list[_Station], Floats]:
    (start, end), lettering = strand.seen, line_lettering(strand, zoom)
    length = end - start
    width = _widest(lettering.text) * lettering.size
    is_minor = zoom.text > max(2.4, zoom.line) and strand.ink.family != "river"
    if length <= 0 or (zoom.crowded and (length < 0.6 * width or is_minor)):
        return [], np.empty((0, 4))
    count = min(max(1, round(length / (_REPEAT_EVERY * zoom.text + width))), 1000)
    middles = start + (np.arange(count) + 0.5) * length / count
    wanted = middles[:, None] + np.array(_SLIDES) * length / count
    spots = points_at(strand.points[:, :2], strand.along, wanted.ravel()).reshape(count, -1, 2)
    margin = 0.6 * width + 3 * lettering.size
    boxes = np.hstack([spots.min(axis=1) - margin, spots.max(axis=1) + margin])
    return [_Station(strand, middle, length / count) for middle in middles.tolist()], boxes


@functools.lru_cache(maxsize=512)
def _arcs_at(station: _Station, lettering: Lettering, zoom: Zoom) -> tuple[LabelArcs, Floats]:
    """The arcs that a name could take, and their boxes. An edit nearby asks for them again."""
    arcs = arcs_along(station.strand, station.middle + np.array(_SLIDES) * station.length, lettering, zoom)
    return arcs, boxes_of(lettering, arcs)


def _joined(boxes: Sequence[Box]) -> Box:
    return functools.reduce(Box.joined, boxes)


@functools.lru_cache(maxsize=_MOST_KEPT)
def _reach_of(mark: Mark, zoom: Zoom) -> Box:
    """Return a box that surely holds a mark's name. It is an estimate, since measuring text is slow."""
    text, _, size, *_ = lettering_of(mark, zoom)
    across, down = size * (1.3 + max(map(_widest, text.split("\n")))), size * (2 + 1.2 * text.count("\n"))
    left, top, right, bottom = mark.box(zoom)
    return Box(left - across, top - down, right + across, bottom + down)


def _widest(text: str) -> float:
    return len(text) * (0.75 if text.isascii() and not text.isupper() else _WIDEST_LETTER)
