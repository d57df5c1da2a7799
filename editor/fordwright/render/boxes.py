"""Boxes tested against whole arrays at once."""

import itertools
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box

Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


def as_boxes(boxes: Iterable[Sequence[float]]) -> Floats:
    """Stack boxes into an (n, 4) array. It is many times quicker than `np.array` on named tuples."""
    return np.fromiter(itertools.chain.from_iterable(boxes), float).reshape(-1, 4)


def inside(points: Floats, box: Box) -> Flags:
    x, y = points[:, 0], points[:, 1]
    return (x >= box.left) & (x <= box.right) & (y >= box.top) & (y <= box.bottom)


def meeting(boxes: Floats, box: Box) -> Flags:
    left, top, right, bottom = boxes.T
    return np.asarray((left <= box.right) & (right >= box.left) & (top <= box.bottom) & (bottom >= box.top))


def overlaps(first: Floats, second: Floats) -> Floats:
    """The area that each of the first boxes shares with all of the second."""
    left, top, right, bottom = first.T[..., None]
    across = np.minimum(right, second[:, 2]) - np.maximum(left, second[:, 0])
    down = np.minimum(bottom, second[:, 3]) - np.maximum(top, second[:, 1])
    return np.asarray((np.maximum(across, 0) * np.maximum(down, 0)).sum(axis=1))


def box_round(points: Floats) -> Box:
    x, y = points[:, 0], points[:, 1]
    return Box(float(x.min()), float(y.min()), float(x.max()), float(y.max()))


def shifted(box: Box, x: float, y: float, scale: float = 1) -> Box:
    return Box(x + box.left * scale, y + box.top * scale, x + box.right * scale, y + box.bottom * scale)


def one_to_a_cell(points: Floats, width: float, height: float) -> Ints:
    """Thin out points, by returning the index of only the first in each cell of the given size."""
    columns, rows = np.floor(points[:, :2] / (width, height)).astype(np.int64).T
    cells = columns * 2_000_003 + rows
    order = np.argsort(cells, kind="stable")
    return np.sort(order[np.concatenate([[True], np.diff(cells[order]) != 0])])


def runs_of(flags: Flags) -> list[slice]:
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    edges = (padded[1:] != padded[:-1]).nonzero()[0].reshape(-1, 2)
    return [slice(start, stop) for start, stop in edges.tolist()]


def runs_in(line: Floats, box: Box) -> list[slice]:
    """The points of each run of segments that may come into the box."""
    x, y = line[:, 0], line[:, 1]
    beyond = np.array([x < box.left, x > box.right, y < box.top, y > box.bottom])
    near = np.logical_not((beyond[:, :-1] & beyond[:, 1:]).any(axis=0))
    return [slice(run.start, run.stop + 1) for run in runs_of(near)]


def distinct(codes: Ints) -> list[int]:
    return list(np.flatnonzero(np.bincount(codes)).tolist())
