"""Vector arithmetic on many points and segments at once. Points are the rows of an (n, 2) array."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fordwright.geometry.points import Point

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]

Scalar = TypeVar("Scalar", bound=np.generic)
Table = TypeVar("Table", bound=tuple[Any, ...])
"""A named tuple of arrays, which are its columns."""


def as_array(points: Iterable[Point]) -> NDArray[np.float64]:
    return np.fromiter(itertools.chain.from_iterable(points), float).reshape(-1, 2)


def as_point(row: Floats) -> Point:
    return Point(*row.tolist())


def as_points(rows: Floats) -> tuple[Point, ...]:
    return tuple(map(Point._make, rows.tolist()))


def take(array: NDArray[Scalar], rows: Ints) -> NDArray[Scalar]:
    """Return `array[rows]`, several times as fast as indexing on an array of points."""
    return array.take(rows, axis=0)


def cross(first: Floats, second: Floats) -> Floats:
    product: Floats = first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
    return product


def dot(first: Floats, second: Floats) -> Floats:
    product: Floats = first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]
    return product


def norm(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def along(starts: Floats, ends: Floats, shares: Floats) -> Floats:
    return starts + (ends - starts) * shares[..., None]


def project(points: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """Project points onto segments. Returns how far along each falls (0 to 1), and its distance."""
    runs, offsets = ends - starts, points - starts
    shares = (dot(offsets, runs) / np.maximum(dot(runs, runs), 1e-300)).clip(0, 1)
    return shares, norm(offsets - runs * shares[..., None])


def spread(counts: Ints) -> tuple[Ints, Ints]:
    """Expand counts into each item's owner and rank: (2, 1) gives (0, 0, 1) and (0, 1, 0)."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


def matches(keys: Ints, sorted_keys: Ints) -> tuple[Ints, Ints]:
    """Return every pair of indexes at which the two arrays hold the same key."""
    first = np.searchsorted(sorted_keys, keys, "left")
    owners, ranks = spread(np.searchsorted(sorted_keys, keys, "right") - first)
    return owners, first[owners] + ranks


def run_starts(keys: Ints) -> Flags:
    """Flag the first key, and each that differs from the one before it."""
    starts = np.ones(len(keys), bool)
    starts[1:] = keys[1:] != keys[:-1]
    return starts


def next_in_ring(sorted_keys: Ints) -> Ints:
    """Return the index of the next item with the same key, wrapping from the last to the first."""
    following = np.arange(1, len(sorted_keys) + 1)
    firsts = np.flatnonzero(run_starts(sorted_keys))
    following[np.append(firsts, len(sorted_keys))[1:] - 1] = firsts
    return following


def order_of(keys: Ints) -> Ints:
    """A stable `argsort`, and several times as fast. Keys are from 0 up to 2**31."""
    return np.sort(keys.astype(np.int64) << 32 | np.arange(len(keys))) & 0xFFFFFFFF


def order_within(keys: Ints, values: Floats) -> Ints:
    """Sort by key and then by value, several times as fast as `lexsort`. Ties come in any order."""
    by_value = np.argsort(values)
    return by_value[order_of(keys[by_value])]


def distinct(keys: Ints) -> Ints:
    """Return the distinct keys in order. On whole numbers it is several times as fast as `np.unique`."""
    keys = np.sort(keys)
    return keys[run_starts(keys)]


def least_of_each(keys: Ints, values: Floats) -> Ints:
    """Return the index of the least value for each distinct key, in the order of the keys."""
    order = np.lexsort((values, keys))
    return order[run_starts(keys[order])]


def flagged(size: int, *indexes: Ints) -> Flags:
    flags = np.zeros(size, bool)
    for some in indexes:
        flags[some] = True
    return flags


def crosses(starts: Floats, ends: Floats, other_starts: Floats, other_ends: Floats) -> Flags:
    """Whether segments cross. A line through a point where two segments join crosses just one of them."""
    runs, other_runs = ends - starts, other_ends - other_starts
    split = (cross(runs, other_starts - starts) > 0) != (cross(runs, other_ends - starts) > 0)
    other_split = (cross(other_runs, starts - other_starts) > 0) != (
        cross(other_runs, ends - other_starts) > 0
    )
    return np.asarray(split & other_split)


def rows_of(table: Table, which: Flags | Ints) -> Table:
    rows = np.flatnonzero(which) if which.dtype == bool else which
    return type(table)(*(column.take(rows, axis=0) for column in table))


def stacked(tables: Sequence[Table]) -> Table:
    return type(tables[0])(*map(np.concatenate, zip(*tables, strict=True)))
