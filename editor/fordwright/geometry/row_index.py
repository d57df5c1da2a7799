"""Finds rows of numbers in a table, many at once."""

import numpy as np
from numpy.typing import NDArray

from fordwright.geometry.arrays import Floats, Ints, run_starts, take

_MIX, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(32)


class RowIndex:
    """Finds rows by their hash. It never gives a wrong row, and misses one only if 64-bit hashes collide."""

    def __init__(self, rows: Floats) -> None:
        self._rows, hashes = rows, _hashes(rows)
        order = np.argsort(hashes)
        firsts = np.flatnonzero(run_starts(hashes[order]))
        self._hashes, self._firsts = hashes[order[firsts]], np.minimum.reduceat(order, firsts)

    def find(self, rows: Floats) -> Ints:
        """Return the index of the first indexed row that equals each of these, or -1."""
        found = np.full(len(rows), -1)
        if len(self._rows):
            hashes = _hashes(rows)
            order = np.argsort(hashes)  # A search for sorted keys is much quicker.
            found[order] = self._firsts.take(self._hashes.searchsorted(hashes[order]), mode="clip")
            for column, wanted in zip(take(self._rows, found).T, rows.T, strict=True):
                found[column != wanted] = -1
        return found


def _hashes(rows: Floats) -> NDArray[np.int64]:
    hashes = np.zeros(len(rows), np.uint64)
    for column in rows.T:
        hashes ^= (column + 0.0).view(np.uint64)  # Adding zero turns -0.0 into 0.0.
        hashes ^= hashes >> _HALF
        hashes *= _MIX
    return hashes.view(np.int64)
