"""Find the segment that is nearest to a point."""

import itertools
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from fordwright.geometry.arrays import Floats, Ints, along, as_array, as_points, project, take
from fordwright.geometry.points import Point


class Hit(NamedTuple):
    owner: int
    share: float
    """How far along the segment."""
    gap: float
    point: Point


class Segments:
    """A spatial index of segments. Each has an owner: any number that means something to the caller."""

    def __init__(self, starts: Floats, ends: Floats, owners: Ints) -> None:
        self.starts, self.ends, self.owners = starts, ends, owners

    @classmethod
    def of_lines(cls, lines: Iterable[Sequence[Point]]) -> "Segments":
        """Index the segments of lines, each owned by its line's number. A line may be a single point."""
        pairs = [list(itertools.pairwise(line)) or [(line[0], line[0])] for line in lines]
        points = as_array(point for line in pairs for pair in line for point in pair)
        owners = np.repeat(np.arange(len(pairs)), np.array([len(line) for line in pairs], int))
        return cls(points[::2], points[1::2], owners)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.asarray(shapely.linestrings(np.stack((self.starts, self.ends), axis=1))))

    def nearest(self, point: Point, reach: float) -> Hit | None:
        return next(iter(self.within(point, reach)), None)

    def within(self, point: Point, reach: float) -> list[Hit]:
        """Find the segments within reach of a point, nearest first."""
        return self.within_each([point], reach)[0]

    def within_each(self, points: Sequence[Point], reach: float) -> list[list[Hit]]:
        hits: list[list[Hit]] = [[] for _ in points]
        if not points or not len(self.owners):
            return hits
        spots, reach = as_array(points), reach + 1e-9
        asked, found = self._tree.query(shapely.linestrings(np.stack((spots - reach, spots + reach), axis=1)))
        starts, ends = take(self.starts, found), take(self.ends, found)
        shares, gaps = project(take(spots, asked), starts, ends)
        order = np.lexsort((found, gaps.round(9)))
        order = order[gaps[order] <= reach]
        columns = (column[order].tolist() for column in (self.owners[found], shares, gaps))
        feet = as_points(along(starts, ends, shares)[order])
        for at, hit in zip(asked[order].tolist(), map(Hit, *columns, feet), strict=True):
            hits[at].append(hit)
        return hits
