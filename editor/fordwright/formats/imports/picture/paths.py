"""Least-cost paths from pixel to pixel."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import csr_array

from fordwright.geometry.arrays import Flags, Floats
from fordwright.geometry.curves import simplified


def pixel_graph(costs: Floats, passable: Flags) -> "csr_array[Any]":
    """Links each passable pixel to its eight neighbours. Nodes are in the order of `np.nonzero(passable)`."""
    rows, columns = np.nonzero(passable)
    nodes = np.full(np.add(passable.shape, 2), -1, np.int32)
    nodes[rows + 1, columns + 1] = np.arange(len(rows))
    steps = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    others = np.column_stack([nodes[rows + 1 + down, columns + 1 + across] for down, across in steps])
    own = costs[rows, columns].astype(float)
    weights = (own[:, None] + own[others]) / 2 * [math.hypot(*step) for step in steps]
    linked = others >= 0
    starts = np.concatenate([[0], np.cumsum(linked.sum(axis=1))]).astype(np.int32)
    return csr_array((weights[linked], others[linked], starts), shape=(len(rows), len(rows)))


def without_steps(points: Floats, tolerance: float) -> NDArray[np.float64]:
    """A path through pixels as a line of few points, with the same ends."""
    smooth = ndimage.gaussian_filter1d(points, 1.5, axis=0, mode="nearest")
    smooth[[0, -1]] = points[[0, -1]]
    return simplified(smooth.astype(float), tolerance)
