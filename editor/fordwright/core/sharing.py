"""Compares two versions of a tuple, so that only its new items are stored or processed."""

import dataclasses
import itertools
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

D = TypeVar("D", bound="DataclassInstance")
T = TypeVar("T")
R = TypeVar("R")

Runs: TypeAlias = Sequence[Sequence[int]]
"""The start and stop of each slice that makes up a tuple, out of an older one followed by the new items."""


def shared_start(old: Sequence[object], new: Sequence[object]) -> int:
    """Count the leading items that are the same objects in both tuples."""
    if old is new:
        return len(new)
    differing = itertools.compress(itertools.count(), map(operator.is_not, old, new))
    return next(differing, min(len(old), len(new)))


def indexes_in(old: Sequence[object], new: Sequence[object]) -> list[int]:
    """For each new item, the index of an equal old one, or -1. Only those that aren't shared are hashed."""
    found = list(map(dict(zip(map(id, old), itertools.count())).get, map(id, new), itertools.repeat(-1)))
    left = {old[index]: index for index in set(range(len(old))).difference(found)}
    return (
        [left.pop(new[at], -1) if index < 0 else index for at, index in enumerate(found)] if left else found
    )


def without_shared(record: D, base: D, names: Collection[str]) -> tuple[D, dict[str, Runs]]:
    """Strip the items that `base` has from a dataclass's named tuple fields.

    Returns the stripped dataclass, and the runs with which `with_shared` restores it.
    """
    parts = {name: _difference(getattr(base, name), getattr(record, name)) for name in names}
    lean = dataclasses.replace(record, **{name: added for name, (added, _) in parts.items()})
    return lean, {name: runs for name, (_, runs) in parts.items()}


def with_shared(lean: D, base: D, runs: Mapping[str, Runs]) -> D:
    """Restore the items that `without_shared` stripped."""
    whole = {name: _joined(getattr(base, name) + getattr(lean, name), runs[name]) for name in runs}
    return dataclasses.replace(lean, **whole)


def _difference(old: tuple[T, ...], new: tuple[T, ...]) -> tuple[tuple[T, ...], Runs]:
    same = shared_start(old, new)
    places = {id(item): index for index, item in enumerate(old[same:], same)} if same < len(new) else {}
    added: list[T] = []
    runs = [[0, same]]
    for item in new[same:]:
        if (index := places.get(id(item))) is None:
            index = len(old) + len(added)
            added.append(item)
        if runs[-1][1] == index:
            runs[-1][1] += 1
        else:
            runs.append([index, index + 1])
    return tuple(added), runs


def _joined(items: tuple[T, ...], runs: Runs) -> tuple[T, ...]:
    return tuple(itertools.chain.from_iterable(items[start:stop] for start, stop in runs))


class RunningMap(Generic[T, R]):
    """Maps a pure function over a growing tuple, and reuses its results for the unchanged start."""

    def __init__(self, function: Callable[[T], R]) -> None:
        self._function = function
        self._last: tuple[tuple[T, ...], tuple[R, ...]] = (), ()

    def __call__(self, items: tuple[T, ...]) -> tuple[R, ...]:
        old, results = self._last  # Read and replaced as one, so any thread may call.
        same = shared_start(old, items)
        results = results[:same] + tuple(map(self._function, items[same:]))
        self._last = items, results
        return results
