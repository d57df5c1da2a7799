"""Where names go, so that they avoid each other, the symbols and the lines.

Names are placed best first, but lazily: asking for those in view places only them and the better names
that could be in their way. The result is the same whatever is asked for first.
"""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fordwright.geometry.curves import Floats, points_at, subdivided
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.render.boxes import Ints, inside, meeting, one_to_a_cell, overlaps, shifted
from fordwright.render.marks import CROSSING_RANK, Mark, Marks
from fordwright.render.strands import Strand, Strands
from fordwright.render.text import Face, Lettering
from fordwright.render.zoom import Zoom

_PLACE_TYPE: dict[int, tuple[Face, float]] = {0: ("bold", 0.34), 1: ("bold", 0.29), 2: ("bold", 0.25)}
_SIDES = np.array([(0, 1), (1, 0), (0, -1), (-1, 0), (0.8, 0.9), (-0.8, 0.9), (0.8, -0.9), (-0.8, -0.9)])
_SLIDES = (0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3)
_REPEAT_EVERY = 17
_WIDEST_LETTER = 1.1
_PROBES = np.linspace(-0.55, 0.55, 11)
_SMALLEST_PIXELS = 5


class Name(NamedTuple):
    """A piece of lettering in its place."""

    lettering: Lettering
    at: Point
    colour: str
    boxes: tuple[Box, ...]
    """Together they cover it, however it is turned."""
    about: Point | None = None
    """The symbol that it names."""

    def comes_into(self, box: Box) -> bool:
        return any(map(box.grown(self.lettering.size / 2).meets, self.boxes))


class _Station(NamedTuple):
    """A stretch of a line that should carry its name."""

    strand: Strand
    middle: float
    length: float


class Labels:
    def __init__(
        self,
        shown: Map,
        marks: Marks,
        strands: Strands,
        lines: Sequence[Strand],
        zoom: Zoom,
        *,
        players: bool,
        frame: Box | None = None,
    ) -> None:
        """`lines` are those to be named. With a `frame`, names keep inside it wherever they can."""
        self._marks, self._strands, self._zoom, self._frame = marks, strands, zoom, frame
        self._edges = frame or (shown.grid.bounds().grown(0.1) if shown.grid else None)
        free = [
            name
            for name in _free_labels(shown, players)
            if name.lettering.size * zoom.pixels >= _SMALLEST_PIXELS
        ]
        named = [mark for mark in marks.all if mark.name.strip()]
        if zoom.text > 2 and named:
            kept = one_to_a_cell(np.array([mark.at for mark in named]), 2.2 * zoom.text, 1.1 * zoom.text)
            named = [named[index] for index in kept.tolist()]
        self._wanted: list[Name | Mark | _Station] = [*free, *named]
        reaches = [_joined(name.boxes).grown(name.lettering.size) for name in free]
        reaches += [_reach_of(mark, zoom) for mark in named]
        parts = [np.array(reaches).reshape(-1, 4)]
        for strand in lines:
            stations, boxes = _stations(strand, zoom)
            self._wanted += stations
            parts.append(boxes)
        self._reaches = np.concatenate(parts)
        self._placed: dict[int, Name | None] = dict(enumerate(free))

    def within(self, box: Box) -> tuple[Name, ...]:
        names = self._names(np.flatnonzero(meeting(self._reaches, box)))
        return tuple(name for name in names if name.comes_into(box))

    def _names(self, indexes: Ints) -> list[Name]:
        waiting = [index for index in indexes.tolist()[::-1] if index not in self._placed]
        while waiting:
            index = waiting.pop()
            if index in self._placed:
                continue
            rivals = np.flatnonzero(meeting(self._reaches[:index], Box(*self._reaches[index]))).tolist()
            if unplaced := [rival for rival in rivals if rival not in self._placed]:
                waiting += [index, *unplaced]
            else:
                self._placed[index] = self._place(index, rivals)
        return [name for index in indexes.tolist() if (name := self._placed[index])]

    def _place(self, index: int, rivals: list[int]) -> Name | None:
        wanted, reach = self._wanted[index], Box(*self._reaches[index])
        names = [box for rival in rivals if (name := self._placed[rival]) for box in name.boxes]
        taken = np.concatenate(
            [np.array(names).reshape(-1, 4), self._marks.boxes[meeting(self._marks.boxes, reach)]]
        )
        if isinstance(wanted, Mark):
            return self._beside(wanted, taken, reach)
        return self._along(wanted, taken, reach) if isinstance(wanted, _Station) else wanted

    def _beside(self, mark: Mark, taken: Floats, reach: Box) -> Name | None:
        lettering, box = _lettering_of(mark, self._zoom), mark.box(self._zoom)
        half = np.array([lettering.width / 2 + 0.1 * lettering.size, 0.54 * lettering.height])
        ring = _SIDES * (half + np.array([box.width, box.height]) / 2)
        ring[4:, 1] = np.sign(ring[4:, 1]) * (half[1] + box.height / 2)
        ring[4:, 0] *= 0.7
        centres = np.concatenate([ring * 1.01, ring + _SIDES * 0.6 * lettering.size]) + box.centre
        boxes = np.hstack([centres - half, centres + half])
        area = 4 * half.prod()
        clash = overlaps(boxes, taken) / area
        cost = 40 * clash + self._nuisance(boxes, reach, lettering.size) / area + 0.03 * np.arange(len(boxes))
        best = int(cost.argmin())
        if clash[best] > 0.02 and self._zoom.crowded:
            return None
        return Name(lettering, Point(*centres[best].tolist()), "text", (Box(*boxes[best].tolist()),), mark.at)

    def _nuisance(self, boxes: Floats, reach: Box, size: float, own: Strand | None = None) -> Floats:
        """As an area: how much line each box would cover, and how far it would hang off the grid."""
        cost = np.zeros(len(boxes))
        if self._edges:
            cost += (60 if self._frame else 2) * _overhang(boxes, self._edges)
        if not self._zoom.distant:
            lines = [
                piece.points[:, :2] for piece in self._strands.pieces_in(reach) if piece.strand is not own
            ]
            points = np.concatenate([np.empty((0, 2)), *(subdivided(line, size / 2) for line in lines)])
            points = points[inside(points, reach)]
            cost += 2.5 * overlaps(boxes, np.hstack([points - size / 4, points + size / 4]))
        return cost

    def _along(self, station: _Station, taken: Floats, reach: Box) -> Name | None:
        strand = station.strand
        lettering = _line_lettering(strand, self._zoom)
        options = [
            option
            for slide in _SLIDES
            for option in _options_along(
                strand, station.middle + slide * station.length, lettering, self._zoom
            )
        ]
        boxes = np.array([name.boxes for _, name in options])
        flat, area = boxes.reshape(-1, 4), lettering.width * lettering.size
        clash = overlaps(flat, taken).reshape(len(options), -1).sum(axis=1) / area
        nuisance = (
            self._nuisance(flat, reach, lettering.size, strand).reshape(len(options), -1).sum(axis=1) / area
        )
        cost = (
            40 * clash
            + nuisance
            + [awkwardness for awkwardness, _ in options]
            + 0.015 * np.arange(len(options))
        )
        best = int(cost.argmin())
        if self._frame and _overhang(boxes[best], self._frame).sum() > 1e-9:
            return None
        return None if clash[best] > (0.02 if self._zoom.crowded else 0.15) else options[best][1]


def _overhang(boxes: Floats, edges: Box) -> Floats:
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).prod(axis=1) - overlaps(boxes, np.array([edges])))


def _free_labels(shown: Map, players: bool) -> list[Name]:
    names = []
    for label in shown.labels:
        if label.text.strip() and not (players and label.secret):
            lettering, at = Lettering(label.text, "spaced", label.size, label.angle), shown.locate(label.at)
            names.append(Name(lettering, at, "secret" if label.secret else "text", _boxes_of(lettering, at)))
    return names


def _lettering_of(mark: Mark, zoom: Zoom) -> Lettering:
    face, size = (
        ("italic", 0.205) if mark.rank == CROSSING_RANK else _PLACE_TYPE.get(mark.rank, ("plain", 0.24))
    )
    return Lettering(mark.name, face, size * zoom.text)


def _reach_of(mark: Mark, zoom: Zoom) -> Box:
    """Measuring text is slow, so this errs on the large side."""
    size = _lettering_of(mark, zoom).size
    across, down = size * (1 + _widest(mark.name)), size * (2 + 1.2 * mark.name.count("\n"))
    left, top, right, bottom = mark.box(zoom)
    return Box(left - across, top - down, right + across, bottom + down)


def _widest(text: str) -> float:
    return len(text) * (0.75 if text.isascii() and not text.isupper() else _WIDEST_LETTER)


def _line_lettering(strand: Strand, zoom: Zoom) -> Lettering:
    name = " ".join(strand.course.name.split())
    if strand.ink.family == "river":
        return Lettering(
            name, "italic", {"stream": 0.22, "river": 0.28, "great": 0.33}[strand.ink.size] * zoom.text
        )
    return Lettering(name, "plain", 0.205 * zoom.text)


def _stations(strand: Strand, zoom: Zoom) -> tuple[list[_Station], Floats]:
    length, lettering = float(strand.along[-1]), _line_lettering(strand, zoom)
    width = _widest(lettering.text) * lettering.size
    if zoom.crowded and (length < 0.6 * width or (zoom.distant and strand.ink.family != "river")):
        return [], np.empty((0, 4))
    count = min(max(1, round(length / (_REPEAT_EVERY * zoom.text + width))), 1000)
    middles = (np.arange(count) + 0.5) * length / count
    wanted = middles[:, None] + np.array(_SLIDES) * length / count
    spots = points_at(strand.points[:, :2], strand.along, wanted.ravel()).reshape(count, -1, 2)
    margin = 0.6 * width + 3 * lettering.size
    boxes = np.hstack([spots.min(axis=1) - margin, spots.max(axis=1) + margin])
    return [_Station(strand, middle, length / count) for middle in middles.tolist()], boxes


def _options_along(
    strand: Strand, middle: float, lettering: Lettering, zoom: Zoom
) -> list[tuple[float, Name]]:
    """The name on either side of an arc that fits the line there, and how awkward each is."""
    span = max(1.15 * lettering.width, 1.2 * zoom.text)
    samples = points_at(strand.points, strand.along, middle + _PROBES * span)
    centre = samples[:, :2].mean(axis=0)
    chord = samples[-3:, :2].sum(axis=0) - samples[:3, :2].sum(axis=0)
    turn = (math.atan2(chord[1], chord[0]) + math.pi / 2) % math.pi - math.pi / 2
    forward, down = np.array([math.cos(turn), math.sin(turn)]), np.array([-math.sin(turn), math.cos(turn)])
    x, y = (samples[:, :2] - centre) @ forward, (samples[:, :2] - centre) @ down
    squares = x * x - (x * x).mean()
    limit = 0.9 / lettering.width
    bend = float(np.clip(2 * (squares @ y) / (squares @ squares + 1e-9), -limit, limit))
    strays = y - bend * x * x / 2
    gap = (
        max(float(samples[:, 2].max()), 0.08) * 0.6 + (0.17 if strand.ink.flooded else 0.04)
    ) * zoom.line + 0.5 * lettering.size
    bent = lettering._replace(degrees=round(math.degrees(turn), 1), bend=round(bend, 3))
    awkwardness = 0.35 * float(np.ptp(strays)) / lettering.size + 0.25 * abs(turn) + 0.2 * abs(bend) / limit
    colour = "river-name" if strand.ink.family == "river" and strand.ink.kind == "water" else "text"
    spots = (Point(*(centre + down * offset).tolist()) for offset in (strays.min() - gap, strays.max() + gap))
    return [(awkwardness, Name(bent, at, colour, _boxes_of(bent, at))) for at in spots]


def _boxes_of(lettering: Lettering, at: Point) -> tuple[Box, ...]:
    width, height = lettering.width, lettering.height
    count = min(math.ceil(width / height / 1.3) or 1, 16)
    cos, sin = math.cos(math.radians(lettering.degrees)), math.sin(math.radians(lettering.degrees))
    across = (width / count * abs(cos) + 0.85 * height * abs(sin)) / 2
    down = (width / count * abs(sin) + 0.85 * height * abs(cos)) / 2
    boxes = []
    for part in range(count):
        x = width * ((part + 0.5) / count - 0.5)
        y = lettering.bend * x * x / 2
        boxes.append(
            shifted(Box(-across, -down, across, down), at.x + x * cos - y * sin, at.y + x * sin + y * cos)
        )
    return tuple(boxes)


def _joined(boxes: Sequence[Box]) -> Box:
    return functools.reduce(Box.joined, boxes)
