"""The parts of a map that lines, symbols and names take up, so that glyphs and numbers can keep off them."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from fordwright.geometry.curves import Floats, dotted
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, Ints, as_boxes, inside

_CELL = 0.06
_MARGIN = 1.8
_SPOTS_AT_ONCE = 10_000


class Clearings:
    """A bitmap of a box and a margin round it. Its cells are fixed to the map, so that tiles agree."""

    def __init__(self, box: Box, taken: Iterable[Box]) -> None:
        self._box = box.grown(_MARGIN)
        self._origin = np.floor(np.array(self._box[:2]) / _CELL).astype(int) - 1
        self._taken = np.zeros(
            (int(self._box.width / _CELL) + 4, int(self._box.height / _CELL) + 4), dtype=bool
        )
        corners = self._cells(as_boxes(taken).reshape(-1, 2, 2)) + np.array([[0], [1]])
        for (left, top), (right, bottom) in corners.clip(0).tolist():
            self._taken[left:right, top:bottom] = True

    def add_lines(self, lines: Iterable[tuple[Floats, float]]) -> None:
        """Reserve the space round some lines, each given with the distance to be kept from it."""
        by_radius: dict[float, list[Floats]] = {}
        for curve, radius in lines:
            segments = np.concatenate([curve[:-1, :2], curve[1:, :2]], axis=1)
            by_radius.setdefault(min(radius / _CELL, 8) // 0.5 / 2, []).append(segments)
        for radius, parts in by_radius.items():
            points = dotted(np.concatenate(parts), 1.5 * _CELL)
            cells = self._cells(points[inside(points, self._box)])
            # Cells are counted through the flattened bitmap, so the disc is one offset for each of its own.
            strides = np.array([self._taken.shape[1], 1])
            reach = int(radius) + 1
            cells = cells.clip(reach, np.subtract(self._taken.shape, reach + 1))
            spots, disc = cells @ strides, _disc(radius) @ strides
            for start in range(0, len(spots), _SPOTS_AT_ONCE):
                self._taken.ravel()[spots[start : start + _SPOTS_AT_ONCE, None] + disc] = True

    def _cells(self, points: Floats) -> Ints:
        return np.asarray(np.floor(points / _CELL + 1e-6).astype(int) - self._origin)

    def block(self, probes: Floats) -> Flags:
        """Whether any probe of each set lies in a clearing, for an array [..., probe, xy]."""
        cells = self._cells(probes)
        height, columns, rows = self._taken.shape[1], cells[..., 0], cells[..., 1]
        # Probes beyond the margin can't bear on what shows, so any cell will do for them.
        taken = self._taken.take(columns * height + rows, mode="clip")
        # `any` is slow along a short last axis.
        return np.asarray(taken.view(np.uint8) @ np.ones(taken.shape[-1], np.uint8) > 0)


@lru_cache
def _disc(radius: float) -> Ints:
    span = np.arange(-int(radius), int(radius) + 1)
    cells = np.stack(np.meshgrid(span, span), axis=-1).reshape(-1, 2)
    return np.asarray(cells[np.hypot(*cells.T) <= radius + 0.3])
