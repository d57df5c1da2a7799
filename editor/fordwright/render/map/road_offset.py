"""A way that runs along a river is drawn on the bank that it came from, and not down the water."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias

from fordwright.geometry.lines import heading, mix
from fordwright.geometry.points import Point

Line: TypeAlias = tuple[Point, ...]
_Key: TypeAlias = tuple[float, float]

_CLEAR_OF_BANK = 0.05
_VEER = 0.22
"""How far a way takes to get from a point on the river to the bank."""


def _key(point: Point) -> _Key:
    return round(point.x, 3), round(point.y, 3)


@lru_cache(maxsize=16_384)
def _segments(points: Line) -> frozenset[tuple[_Key, _Key]]:
    """Return a line's segments, each in both directions."""
    pairs = [pair for pair in itertools.pairwise(map(_key, points)) if pair[0] != pair[1]]
    return frozenset([*pairs, *((end, start) for start, end in pairs)])


def _is_hairpin(before: Point, corner: Point, after: Point, offset: float) -> bool:
    """Whether the way turns so sharply toward its own bank that a line beside it would loop."""
    turn = cmath.phase(complex(*heading(before, corner)) / complex(*heading(corner, after)))
    return math.copysign(1, offset) * turn > math.pi / 2


class RoadOffsets:
    def __init__(
        self,
        rivers: Iterable[tuple[Line, float]],
        roads: Sequence[Line],
        sites: Callable[[], Iterable[Point]],
    ) -> None:
        """Each river comes with its width. `sites` is asked only if a way does run along a river."""
        self._widths: dict[tuple[_Key, _Key], float] = {}
        for points, width in sorted(rivers, key=lambda river: river[1]):
            self._widths.update(dict.fromkeys(_segments(points), width))
        self._roads = roads
        self._sites = sites

    @cached_property
    def _ways_ashore(self) -> dict[_Key, _Key]:
        """From points on a river: the next point of some way that leaves it there."""
        segments = sorted(
            segment for road in self._roads for segment in _segments(road) if segment[0] in self._branches
        )
        return {
            start: end
            for start, end in segments
            if (start, end) not in self._widths and start not in self._site_keys
        }

    @cached_property
    def _branches(self) -> dict[_Key, list[_Key]]:
        branches = defaultdict(list)
        for start, end in self._widths:
            branches[start].append(end)
        return branches

    @cached_property
    def _site_keys(self) -> set[_Key]:
        return set(map(_key, self._sites()))

    def along(self, points: Line) -> tuple[Line, tuple[float, ...]]:
        """The way's points, with a few added, and how far to the left each is to be drawn, if any is."""
        if self._widths.keys().isdisjoint(_segments(points)):
            return points, ()
        points = tuple(point for point, _ in itertools.groupby(points))
        keys = [_key(point) for point in points]
        offsets = self._offsets(keys)
        rows = [(points[0], 0.0)]
        for index, offset in enumerate(offsets):
            start, end = points[index : index + 2]
            share = min(_VEER / math.dist(start, end), 0.4)
            if offset and not rows[-1][1]:
                rows.append((mix(start, end, share), offset))
            goes_on = index + 1 < len(offsets) and offset * offsets[index + 1] > 0
            goes_on = goes_on and not _is_hairpin(start, end, points[index + 2], offset)
            if offset and not goes_on:
                rows.append((mix(start, end, 1 - share), offset))
            rows.append((end, offset if goes_on else 0))
        return tuple(point for point, _ in rows), tuple(offset for _, offset in rows)

    def _offsets(self, keys: Sequence[_Key]) -> list[float]:
        """Return each segment's offset.

        A way changes bank at a site, or else where it leaves (bank rule 3).
        """
        widths = [self._widths.get(pair, 0) for pair in itertools.pairwise(keys)]
        offsets = [0.0] * len(widths)
        for shared, run in itertools.groupby(range(len(widths)), lambda index: widths[index] > 0):
            if shared:
                indexes = list(run)
                came, goes = self._banks(keys, indexes[0], indexes[-1] + 1)
                change = next((index for index in indexes if keys[index] in self._site_keys), len(keys))
                for index in indexes:
                    offsets[index] = (came if index < change else goes) * (
                        0.45 * widths[index] + _CLEAR_OF_BANK
                    )
        return offsets

    def _banks(self, keys: Sequence[_Key], first: int, last: int) -> tuple[int, int]:
        """The sides on which a way joins and leaves a stretch. If it does neither, other ways decide."""
        came = self._side(keys[first], keys[first + 1], keys[first - 1]) if first else 0
        goes = -self._side(keys[last], keys[last - 1], keys[last + 1]) if last + 1 < len(keys) else 0
        if ashore := not came and self._ways_ashore.get(keys[first]):
            came = self._side(keys[first], keys[first + 1], ashore)
        for index in range(last, first, -1):
            if ashore := not goes and self._ways_ashore.get(keys[index]):
                goes = -self._side(keys[index], keys[index - 1], ashore)
        return came or goes or 1, goes or came or 1

    def _side(self, at: _Key, toward: _Key, ashore: _Key) -> int:
        """1 if the point ashore is on the left bank, looking from `at` along the river, or else -1."""

        def leftward(point: _Key) -> float:
            bearings = [math.atan2(end[1] - at[1], end[0] - at[0]) for end in (toward, point)]
            return (bearings[0] - bearings[1]) % math.tau

        turn = leftward(ashore)
        rivers = [leftward(end) for end in self._branches[at] if end != toward]
        on_left, on_right = all(turn < river for river in rivers), all(turn > river for river in rivers)
        return 1 if (on_left if on_left != on_right else turn < math.pi) else -1
