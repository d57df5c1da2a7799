"""A window on rows of hex cells, as arrays, and the outlines of the regions in it."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from fordwright.geometry.curves import Floats, ripple
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, Ints

BLANK = "\0"
"""What a window has beyond the rows."""

_UNDER_WATER = 0.3
MARGIN = 2.4
"""Cells this far off can bend an outline, or a shore that clears a glyph."""


@dataclass(frozen=True)
class CellWindow:
    """The cells that can affect a box. Its outer ring is blank, so every other cell has six neighbours."""

    layout: Layout
    first: Hex
    rows: tuple[str, ...]

    @classmethod
    def on(cls, layout: Layout, first: Hex, rows: tuple[str, ...], box: Box) -> "CellWindow":
        step_x, step_y = (STEP, 1) if layout.flat else (1, STEP)
        left, top, right, bottom = box.grown(MARGIN)
        start = max(0, math.ceil(left / step_x) + 1 - first.column)
        stop = max(0, math.floor(right / step_x) + 2 - first.column)
        upper = max(0, math.ceil(top / step_y) + 1 - first.row)
        lower = max(0, math.floor(bottom / step_y) + 2 - first.row)
        shown = tuple(row[start:stop] for row in rows[upper:lower])
        return cls(layout, Hex(first.column + start - 1, first.row + upper - 1), shown if any(shown) else ())

    @cached_property
    def letters(self) -> Ints:
        """The cells' letters as code points, in an array [row, column]."""
        width = max(map(len, self.rows), default=0) + 2
        text = "".join((BLANK + row).ljust(width, BLANK) for row in ("", *self.rows, ""))
        return np.frombuffer(text.encode("utf-32-le"), dtype="<u4").reshape(-1, width).astype(np.intp)

    def coded(self, codes: dict[str, int]) -> Ints:
        """Return each cell's code in a flat array. Letters that have no code get 0."""
        table = np.zeros(max([int(self.letters.max()), *map(ord, codes)]) + 1, dtype=np.intp)
        table[list(map(ord, codes))] = list(codes.values())
        return table[self.letters.ravel()]

    def numbers(self, cells: Ints) -> tuple[Ints, Ints]:
        rows, columns = np.divmod(cells, self.letters.shape[1])
        return columns + self.first.column, rows + self.first.row

    def centres(self, cells: Ints) -> Floats:
        columns, rows = self.numbers(cells)
        lanes, places = (columns, rows) if self.layout.flat else (rows, columns)
        across, along = (lanes - 1) * STEP, places - 1 + (lanes % 2 == 0) * self.layout.even_shift
        return np.column_stack([across, along] if self.layout.flat else [along, across])

    def cells_at(self, points: Floats) -> Ints:
        """Return the cell under each point. Points beyond the window get a blank cell."""
        across, along = points[:, :2].T if self.layout.flat else points[:, 1::-1].T
        lanes = np.floor(across / STEP) + np.array([[1], [2]])
        shifts = (lanes % 2 == 0) * self.layout.even_shift
        places = np.round(along - shifts)
        nearer = np.hypot((lanes - 1) * STEP - across, places + shifts - along).argmin(axis=0)
        lane, place = np.choose(nearer, lanes), np.choose(nearer, places) + 1
        column, row = (lane, place) if self.layout.flat else (place, lane)
        height, width = self.letters.shape
        cells = (row - self.first.row).clip(0, height - 1) * width + (column - self.first.column).clip(
            0, width - 1
        )
        return np.asarray(cells, dtype=np.intp)

    def neighbours(self, cells: Ints) -> Ints:
        """Return the cells' neighbours, as an array [cell, side]."""
        columns, rows = self.numbers(cells)
        steps = _neighbour_steps(self.layout) @ (1, self.letters.shape[1])
        return np.asarray(cells[:, None] + steps[(columns if self.layout.flat else rows) % 2])

    def variants(self, cells: Ints, count: int) -> Ints:
        """Choose a variant for each cell. The choice looks random, but is the same every time."""
        columns, rows = self.numbers(cells)
        mixed = (columns * 374_761_393 + rows * 668_265_263) & 0xFFFFFFFF
        for shift, factor in ((13, 1_274_126_177), (16, 668_265_261)):
            mixed = (mixed ^ mixed >> shift) * factor & 0xFFFFFFFF
        return np.asarray((mixed >> 16) % count)


@cache
def _neighbour_steps(layout: Layout) -> Ints:
    return np.array([np.subtract(layout.neighbours(Hex(n, n)), n) for n in (0, 1)])


@cache
def corner_offsets(layout: Layout) -> Floats:
    return np.array(layout.corners(Hex(1, 1)))


class Outlines:
    """The loops round each region of equal code. Code 0 is no region.

    Loops are rounded and wander a little, as if drawn by hand, but keep to the hex sides where they
    touch a `sharp` cell. They run on a little way under `wet` cells, to meet the shore wherever it is drawn.
    """

    def __init__(
        self,
        window: CellWindow,
        codes: Ints,
        samples: int,
        sharp: Flags | None = None,
        wet: Flags | None = None,
    ) -> None:
        cells = np.flatnonzero(codes)
        around = window.neighbours(cells)
        index, side = np.nonzero(codes[around] != codes[cells, None])
        cell, turned = cells[index], (side + 1) % 6
        beside = around[index, turned]
        following = np.where(codes[beside] == codes[cell], beside * 6 + (side - 1) % 6, cell * 6 + turned)
        after = np.searchsorted(cell * 6 + side, following)
        before = np.argsort(after)

        beyond = around[index, side]
        loose: Floats = np.ones(len(cell))
        if sharp is not None:
            loose -= sharp[beyond] | sharp[cell]
        corners = corner_offsets(window.layout)
        inward = -(corners[side] + corners[turned])

        def pushes(moving: Floats) -> Floats:
            """Of each corner, to move those sides a unit inward and leave the others on their lines."""
            earlier, later = 4 * moving[before] - 2 * moving, 4 * moving - 2 * moving[before]
            return np.asarray((inward[before] * earlier[:, None] + inward * later[:, None]) / 3)

        starts = np.hstack([window.centres(cell) + corners[side], pushes(loose)])
        if wet is not None:
            starts[:, :2] -= _UNDER_WATER * pushes(loose * wet[beyond])

        order, ends = _loops(after.tolist())
        share = (np.arange(samples) / samples)[:, None]
        knots = np.stack([before[order], order, after[order], after[after[order]]])
        freedom = (loose * loose[before])[knots[1:3]]
        self._weight = (freedom.T @ np.hstack([1 - share, share]).T).reshape(-1, 1)
        controls = starts.take(knots, axis=0).reshape(4, -1)
        straight, curved = (
            (weights @ controls).reshape(samples, -1, 4).swapaxes(0, 1).reshape(-1, 4)
            for weights in (np.hstack([0 * share, 1 - share, share, 0 * share]), _spline_weights(samples))
        )
        blended = straight + (curved - straight) * self._weight
        self._points = (
            blended[:, :2] + (0.06 * ripple(blended, 1.6) + 0.045 * ripple(blended + 7, 0.8)) * self._weight
        )
        self._pushes = blended[:, 2:]
        self._spans: dict[int, list[slice]] = {}
        for start, end in zip([0, *ends], ends, strict=False):
            span = slice(start * samples, end * samples)
            self._spans.setdefault(int(codes[cell[order[start]]]), []).append(span)
        self._fine = samples > 2

    @cached_property
    def _roughness(self) -> Floats:
        return np.asarray(ripple(self._points, 0.36) * self._weight)

    def loops(self, code: int, inset: float = 0, rough: float = 0) -> list[Floats]:
        """Return the closed loops round one region, each with the region on its right."""
        loops = []
        for span in self._spans.get(code, ()):
            points = self._points[span] + inset * self._pushes[span]
            if rough and self._fine:
                points += rough * self._roughness[span]
            loops.append(np.concatenate([points, points[:1]]))
        return loops


def _loops(after: list[int]) -> tuple[Ints, list[int]]:
    """The edges in the order that they are walked, and where each loop ends."""
    order, ends = [], []
    for edge in range(len(after)):
        if after[edge] >= 0:
            while (following := after[edge]) >= 0:
                order.append(edge)
                after[edge], edge = -1, following
            ends.append(len(order))
    return np.array(order, dtype=np.intp), ends


@cache
def _spline_weights(samples: int) -> Floats:
    """Return the weights of the uniform cubic B-spline at evenly spaced samples."""
    powers = (np.arange(samples) / samples)[:, None] ** np.arange(4)
    return np.asarray(powers @ np.array([[1, 4, 1, 0], [-3, 0, 3, 0], [3, -6, 3, 0], [-1, 3, -3, 1]]) / 6)
