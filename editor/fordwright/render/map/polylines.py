"""Rivers, roads and long crossings, cut into pieces so that only those in view are smoothed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import as_array, as_points
from fordwright.geometry.curves import Floats, distances_along, subdivided, without_repeats
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.network.sites.shores import shores_of
from fordwright.render.boxes import as_boxes, box_round, meeting
from fordwright.render.map.line_sources import LineSources, setting_of
from fordwright.render.map.line_styles import RIVER_WIDTHS, LineSource, LineStyle
from fordwright.rules.rulebook import Rulebook

_CORNERS = 8
LONGEST_SEGMENT = 3
_RISE = 1.2
"""About how far a river runs from its spring before it has its own width."""
_TRIBUTARY_GAIN = 0.3
"""As a share of what a river gains from its whole length."""


@dataclass(frozen=True)
class PolylineChunk:
    """Some corners of a line, with the point before and the point after. Equal pieces are drawn alike."""

    ink: LineStyle
    first: bool
    last: bool
    data: bytes
    strand: "Polyline" = field(compare=False)

    @property
    def points(self) -> Floats:
        return np.frombuffer(self.data).reshape(-1, 3)

    @cached_property
    def segments(self) -> Floats:
        """The piece's segments, without the one that the next piece begins with."""
        points = self.points[:, :2] if self.last else self.points[:-1, :2]
        return np.hstack([points[:-1], points[1:]])

    @cached_property
    def corner_keys(self) -> list[tuple[float, float]]:
        """The ends of the piece's segments, rounded so that ways which meet have equal keys."""
        points = self.points[:, :2] if self.last else self.points[:-1, :2]
        return [(x, y) for x, y in points.round(3).tolist()]


class Polyline:
    def __init__(self, course: LineSource) -> None:
        self.course = course
        self.ink = course.ink
        corners: Sequence[Point] = course.points
        steps = list(map(math.dist, corners, corners[1:]))
        self._is_regular = bool(steps) and min(steps) > 2e-7 and max(steps) < LONGEST_SEGMENT
        if not self._is_regular:
            corners = as_points(self.points[:, :2])
        starts = range(0, max(len(corners) - 2, 1), _CORNERS) if len(corners) > 1 else ()
        self.boxes = [Box.around(corners[start : start + _CORNERS + 2]) for start in starts]
        self.ends = corners[0], corners[-1]
        self._mean_step = sum(steps) / max(len(corners) - 1, 1)
        self._pieces: dict[int, PolylineChunk] = {}

    @cached_property
    def points(self) -> Floats:
        """The line's points, as rows of x, y, and a river's width or a way's offset."""
        course = self.course
        points = np.zeros((len(course.points), 3))
        points[:, :2] = as_array(course.points)
        points[:, 2] = _river_widths(course, points) if course.ink.family == "river" else course.offsets or 0
        return points if self._is_regular else subdivided(without_repeats(points), LONGEST_SEGMENT)

    def piece(self, index: int) -> PolylineChunk:
        if index not in self._pieces:
            data = self.points[index * _CORNERS : (index + 1) * _CORNERS + 2].tobytes()
            self._pieces[index] = PolylineChunk(
                self.ink, index == 0, index == len(self.boxes) - 1, data, self
            )
        return self._pieces[index]

    def sketch(self, first: int, last: int, spacing: float) -> Floats:
        """Return the points of the pieces from `first` to `last`, thinned to about `spacing` apart."""
        stride = 2 ** int(math.log2(min(max(spacing / self._mean_step, 1), _CORNERS)))
        end = min((last + 1) * _CORNERS + 1, len(self.points) - 1)
        if (end - first * _CORNERS) % stride == 0:
            return self.points[first * _CORNERS : end + 1 : stride]
        return self.points[[*range(first * _CORNERS, end, stride), end]]

    @cached_property
    def along(self) -> Floats:
        return distances_along(self.points)

    @cached_property
    def seen(self) -> tuple[float, float]:
        """The distances along it between which it is over land: half way from the last point afloat."""
        along = distances_along(as_array(self.course.points))
        first, last = (min(count, len(along) - 1) for count in self.course.afloat)
        return float(along[max(first - 1, 0) : first + 1].mean()), float(
            along[::-1][max(last - 1, 0) : last + 1].mean()
        )


@lru_cache(maxsize=8192)
def _polyline(course: LineSource) -> Polyline:
    """The players' window draws many of the same lines as the GM's."""
    return Polyline(course)


def _river_widths(course: LineSource, points: Floats) -> Floats:
    """A river rises as a thread, grows as it goes, and swells below each tributary.

    Growth goes by a point's place in the line and not its distance, so dragging one leaves the rest alone.
    """
    narrowest, widest = RIVER_WIDTHS[course.ink.size]
    if course.ink.kind == "chasm":
        return np.full(len(points), 1.25 * widest)
    along = distances_along(points)
    maturity = min(1, 0.3 + 0.15 * int(math.log2(1 + along[-1]) + 1.5))
    start = 0.45 * maturity if course.fed else 0
    gains = np.full(len(points), 1 / (len(points) - 1))
    gains[0] = 0
    gains[list(course.inflows)] += _TRIBUTARY_GAIN
    growth = start + (maturity - start) * (gains.cumsum() / gains.sum()) ** 0.8
    rise = (along / (_RISE + 5 * narrowest)).clip(0.04, 1) if course.rises else 1
    return np.asarray((narrowest + (widest - narrowest) * growth) * rise)


def _sources_of(shown: Map, rules: Rulebook, players: bool) -> tuple[object, ...]:
    features = (shown.rivers, shown.roads, shown.crossings, shown.places)
    return *features, shores_of(shown), setting_of(shown, rules, players)


class Polylines:
    """Every line of a map. Those that an edit left alone are taken from the map before."""

    def __init__(self, shown: Map, rules: Rulebook, players: bool, before: "Polylines | None") -> None:
        self._sources = _sources_of(shown, rules, players)
        self._lines: LineSources = LineSources(shown, rules, players, before._lines if before else None)
        self.ferry_corners = self._lines.ferry_corners
        older = before.by_id if before else {}
        self.by_id: dict[tuple[type, str], Polyline] = {
            key: old
            if (old := older.get(key)) and (old.course is course or old.course == course)
            else _polyline(course)  # type: ignore[arg-type]
            for key, course in self._lines.by_id.items()
        }
        self.all = [strand for strand in self.by_id.values() if len(strand.boxes)]
        self.boxes = np.asfortranarray(as_boxes(box for strand in self.all for box in strand.boxes))
        counts = [len(strand.boxes) for strand in self.all]
        self._owners = np.repeat(np.arange(len(counts)), counts)
        self._starts = np.cumsum([0, *counts]).tolist()

    @classmethod
    def of(cls, shown: Map, rules: Rulebook, players: bool, before: "Polylines | None") -> "Polylines":
        """Return a map's lines, reusing those from `before` if the edit changed none, as most don't."""
        sources = _sources_of(shown, rules, players)
        if before and before._sources == sources:
            return before
        return _recent.get(sources, lambda: cls(shown, rules, players, before))

    def changes_from(self, older: "Polylines") -> list[Box]:
        """The boxes of the pieces that only one of the two has."""
        if older is self:
            return []
        now, then = set(self.all), set(older.all)
        new, old = (
            {
                (key, strand.piece(index))
                for key, strand in strands.by_id.items()
                if strand in own
                for index in range(len(strand.boxes))
            }
            for strands, own in ((self, now - then), (older, then - now))
        )
        return [box_round(piece.points) for _, piece in new ^ old]

    def pieces_in(self, box: Box) -> tuple[PolylineChunk, ...]:
        return tuple(strand.piece(index) for strand, index in self._found(box))

    def spans_in(self, box: Box) -> tuple[tuple[Polyline, int, int], ...]:
        """Return each line that comes into the box, with the first and the last of its pieces that do."""
        spans: dict[Polyline, tuple[Polyline, int, int]] = {}
        for strand, index in self._found(box):
            spans[strand] = (strand, spans[strand][1] if strand in spans else index, index)
        return tuple(spans.values())

    def _found(self, box: Box) -> list[tuple[Polyline, int]]:
        hits = np.flatnonzero(meeting(self.boxes, box))
        owners = self._owners[hits].tolist()
        return [
            (self.all[owner], hit - self._starts[owner])
            for owner, hit in zip(owners, hits.tolist(), strict=True)
        ]


_recent: LruCache[Polylines] = LruCache(2)
"""So that the canvas finds those that were made while the file was being opened."""
