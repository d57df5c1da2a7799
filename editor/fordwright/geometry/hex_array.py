"""A block of the hex lattice, worked on in arrays. Hexes are numbered row by row, and -1 is off the block."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Floats, Ints, along, order_within, run_starts, spread, take
from fordwright.geometry.lattice import RADIUS, STEP, Hex, Layout
from fordwright.geometry.noding import NEAR

SHIFT = np.array([1.37e-6, 0.41e-6])
"""Points are judged as if they lay this much further on, so that no line runs exactly along a side of a
hex or through a corner. The slivers that this makes are far thinner than the tolerance."""


class Fragments(NamedTuple):
    """The parts of segments that lie in single hexes, in order along each segment."""

    segments: Ints
    hexes: Ints
    begins: Floats
    """As a share of the segment."""
    ends: Floats

    def inset(self) -> "Fragments":
        """Shorten each fragment slightly at both ends, since no vertex may lie exactly on a cut."""
        hair = (self.ends - self.begins) * 1e-4
        return self._replace(begins=self.begins + hair, ends=self.ends - hair)


@dataclass(frozen=True)
class HexArray:
    layout: Layout
    first: Hex
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def corner_angle(self) -> float:
        """The angle of corner 0, in radians. Side i runs from corner i to corner i + 1."""
        return 0.0 if self.layout.flat else math.pi / 6

    @cached_property
    def normals(self) -> Floats:
        """The six unit vectors from a hex's centre to its neighbours' centres."""
        angles = self.corner_angle + (np.arange(6) + 0.5) * math.pi / 3
        return np.column_stack((np.cos(angles), np.sin(angles)))

    def band(self, top: int, height: int) -> "HexArray":
        """Return some of the block's rows, counted from 0, as a block of their own."""
        first = Hex(self.first.column, self.first.row + top)
        return HexArray(self.layout, first, self.width, min(height, self.height - top))

    def cell(self, index: int) -> Hex:
        return Hex(self.first.column + index % self.width, self.first.row + index // self.width)

    def centres(self, hexes: Ints) -> Floats:
        rows = hexes // self.width
        columns, rows = hexes - rows * self.width + (self.first.column - 1), rows + (self.first.row - 1)
        lanes, places = (columns, rows) if self.layout.flat else (rows, columns)
        across, down = lanes * STEP, places + (lanes & 1) * self.layout.even_shift
        return np.stack((across, down) if self.layout.flat else (down, across), axis=-1)

    def hexes_at(self, points: Floats) -> Ints:
        return self._numbered(*self._axial(points))

    def touching(self, points: Floats) -> Ints:
        """The hexes that each point touches, as an (n, 7) array of hex indices.

        Column 0 is its own hex. The rest repeat that, except for a neighbour whose side it lies on.
        """
        lanes, alongs = self._axial(points)
        across, down = lanes * STEP, alongs + lanes / 2
        centres = np.column_stack((across, down) if self.layout.flat else (down, across))
        found = np.repeat(self._numbered(lanes, alongs)[:, None], 7, axis=1)
        near, sides = np.nonzero((points - centres) @ self.normals.T >= 0.5 - NEAR)
        found[near, sides + 1] = self.hexes_at(take(centres, near) + take(self.normals, sides))
        return found

    def all_neighbours(self) -> Ints:
        """Every hex's neighbours, as an array [hex, side] that is shared and must not be changed."""
        return _all_neighbours(self)

    def _find_neighbours(self) -> Ints:
        padded = np.full((self.height + 2, self.width + 2), -1, np.int32)
        padded[1:-1, 1:-1] = np.arange(self.size, dtype=np.int32).reshape(self.height, self.width)
        found = np.empty((self.height, self.width, 6), np.int32)
        for row in (0, 1):
            for column in (0, 1):
                cell = Hex(self.first.column + column, self.first.row + row)
                for side, other in enumerate(self.layout.neighbours(cell)):
                    top, left = 1 + other.row - cell.row, 1 + other.column - cell.column
                    moved = padded[top : top + self.height, left : left + self.width]
                    found[row::2, column::2, side] = moved[row::2, column::2]
        return found.reshape(-1, 6)

    def cut(self, starts: Floats, ends: Floats) -> Fragments:
        """Cut segments at the sides of hexes. What lies off the block is left out."""
        low, high = self._shares_near_block(starts, ends)
        inside = np.flatnonzero(low < high)
        owners, shares = [inside, inside], [low[inside], high[inside]]
        origins, runs = take(starts, inside) + SHIFT, take(ends - starts, inside)
        # Every side lies on one of three families of lines, half a unit apart.
        for normal in self.normals[:3]:
            begin = 2 * origins @ normal
            run = 2 * runs @ normal
            limits = np.floor((begin + run * low[inside], begin + run * high[inside]))
            which, rank = spread(np.abs(limits[1] - limits[0]).astype(int))
            owners.append(inside[which])
            shares.append((limits.min(axis=0)[which] + 1 + rank - begin[which]) / run[which])
        owner, share = np.concatenate(owners), np.concatenate(shares)
        order = order_within(owner, share)
        owner, share = owner[order], share[order]
        part = np.flatnonzero((owner[1:] == owner[:-1]) & (share[1:] > share[:-1]))
        owner, begins, finishes = owner[part], share[part], share[part + 1]
        hexes = self.hexes_at(along(take(starts, owner), take(ends, owner), (begins + finishes) / 2))
        firsts = np.flatnonzero(run_starts(owner) | run_starts(hexes))
        lasts = np.append(firsts, len(owner))[1:] - 1
        firsts, lasts = firsts[hexes[firsts] >= 0], lasts[hexes[firsts] >= 0]
        return Fragments(owner[firsts], hexes[firsts], begins[firsts], finishes[lasts])

    def _shares_near_block(self, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
        least, most = self.centres(np.array([0, self.size - 1]))
        runs = np.where(ends == starts, 1e-30, ends - starts)
        entering, leaving = (least - 3 * RADIUS - starts) / runs, (most + 3 * RADIUS - starts) / runs
        low, high = np.minimum(entering, leaving), np.maximum(entering, leaving)
        return np.maximum(low[:, 0], low[:, 1]).clip(0), np.minimum(high[:, 0], high[:, 1]).clip(None, 1)

    def _axial(self, points: Floats) -> tuple[Ints, Ints]:
        x, y = points[:, 0] + SHIFT[0], points[:, 1] + SHIFT[1]
        across, down = (x, y) if self.layout.flat else (y, x)
        exact = np.stack((across / STEP, down - across / STEP / 2, -down - across / STEP / 2))
        lanes, alongs, thirds = rounded = np.rint(exact)
        lane_error, along_error, third_error = np.abs(rounded - exact)
        mend_lane = (lane_error >= along_error) & (lane_error >= third_error)
        mend_along = ~mend_lane & (along_error >= third_error)
        return (
            np.where(mend_lane, -alongs - thirds, lanes).astype(int),
            np.where(mend_along, -lanes - thirds, alongs).astype(int),
        )

    def _numbered(self, lanes: Ints, alongs: Ints) -> Ints:
        places = alongs + ((lanes + (self.layout.even_shift < 0)) >> 1)
        columns, rows = (lanes, places) if self.layout.flat else (places, lanes)
        columns, rows = columns + 1 - self.first.column, rows + 1 - self.first.row
        inside = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        return np.where(inside, rows * self.width + columns, -1)


_all_neighbours = lru_cache(maxsize=2)(HexArray._find_neighbours)
