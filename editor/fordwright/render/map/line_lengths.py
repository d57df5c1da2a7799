"""How much road and river lies under each of many boxes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats, dotted
from fordwright.geometry.points import Box
from fordwright.render.boxes import inside
from fordwright.render.map.polylines import Polyline

_WEIGHTS = {"highway": 1.8, "track": 0.6, "stream": 0.5, "great": 1.6}
"""Beside that of a road or a river."""
_DOTS_APART = 0.15
_MOST_CELLS = 96


class LineLengths:
    """A summed-area table of the lines within a box, each weighted by its kind."""

    def __init__(self, lines: Sequence[Polyline], box: Box) -> None:
        dots = np.concatenate([np.empty((0, 3)), *map(dots_along, lines)])
        self._dots = dots = dots.compress(inside(dots, box), axis=0)
        self._origin = np.array(box[:2])
        self._cell = max(_DOTS_APART, max(box.width, box.height) / _MOST_CELLS)
        across, down = int(box.width / self._cell) + 3, int(box.height / self._cell) + 3
        columns, rows = ((dots[:, :2] - self._origin) / self._cell + 1).astype(int).T
        lengths = np.bincount(columns * down + rows, dots[:, 2], across * down)
        self._sums = lengths.reshape(across, down).cumsum(axis=0).cumsum(axis=1)

    def dots_in(self, box: Box) -> Floats:
        """Rows of x, y and the weighted length that each dot of line stands for."""
        return self._dots[inside(self._dots, box)]

    def under(self, boxes: Floats) -> Floats:
        corners = np.rint((boxes.reshape(-1, 2) - self._origin) / self._cell).astype(int)
        left, top, right, bottom = corners.clip(0, np.subtract(self._sums.shape, 1)).reshape(-1, 4).T
        sums = self._sums
        return np.asarray(
            sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top], float
        )


@lru_cache(maxsize=8192)
def dots_along(line: Polyline) -> Floats:
    """Rows of x, y and the weighted length that the dot stands for."""
    points = as_array(line.course.points)
    dots = dotted(np.concatenate([points[:-1], points[1:]], axis=1), _DOTS_APART)
    rows = np.empty((len(dots), 3))
    rows[:, :2], rows[:, 2] = dots, _WEIGHTS.get(line.ink.size or line.ink.kind, 1) * _DOTS_APART
    return rows
