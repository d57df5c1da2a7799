"""The order in which names are placed, and which of them an edit leaves where they were.

Names are placed best first, but lazily: asking for those in view places only them and the better names
that could be in their way. The result is the same whatever is asked for first, and whatever was there before.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import TypeAlias

import numpy as np

from fordwright.core.sharing import indexes_in
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.boxes import meeting
from fordwright.render.map.names import Name

Placer: TypeAlias = Callable[[int, Box, list[Box]], Name | None]
"""Takes a name's index, its reach, and the boxes of the better names that come into that."""

_MOST_CHANGES = 500


class NameQueue:
    def __init__(self, wanted: Sequence[object], reaches: Floats, elbow_room: float) -> None:
        """`wanted` is what is to be named, best first, and `reaches` has all that each name could cover."""
        self._wanted, self._elbow_room = wanted, elbow_room
        self._reaches = np.asfortranarray(reaches)  # It is searched by column.
        self._placed: dict[int, Name | None] = {}
        self._doubtful: list[int] = []
        """A heap of names that may have to move. Those before its first are sure."""

    def take_over(self, older: "NameQueue", changes: Sequence[Box]) -> None:
        """Keep the older names, given the boxes of all else that differs and could have a say."""
        was = indexes_in(older._wanted, self._wanted)
        now = {old: index for index, old in enumerate(was) if old >= 0}
        gone = [name for old, name in older._placed.items() if name and old not in now]
        fresh = [index for index, old in enumerate(was) if old < 0]
        if len(changes) + len(gone) + len(fresh) > _MOST_CHANGES or list(now) != sorted(now):
            return
        self._placed = {now[old]: name for old, name in older._placed.items() if old in now}
        doubtful = {now[old] for old in older._doubtful if old in now}
        for box in (*changes, *(self._room_of(name) for name in gone)):
            doubtful.update(self._placed.keys() & self._reaching(box))
        for index in fresh:
            if any(it > index and it in self._placed for it in self._reaching(self._reach_of(index))):
                doubtful.add(index)
        self._doubtful = sorted(doubtful)

    def names_in(self, box: Box, place: Placer) -> tuple[Name, ...]:
        for _ in self.steps_to_place(box, place):
            pass
        names = (self._placed[index] for index in self._reaching(box))
        return tuple(name for name in names if name and name.comes_into(box))

    def steps_to_place(self, box: Box, place: Placer) -> Iterator[None]:
        """Place all that could come into the box, and yield after each. It may be abandoned at any step."""
        while self._doubtful:
            index = self._doubtful[0]
            yield from self._steps(self._rivals_of(index), place)
            if self._doubtful[:1] == [index]:  # Another caller may have seen to it in the meantime.
                self._place_again(index, place)
                yield
        yield from self._steps(self._reaching(box), place)

    def _place_again(self, index: int, place: Placer) -> None:
        old, new = self._placed.get(index), self._place(index, self._rivals_of(index), place)
        self._placed[index] = new
        heapq.heappop(self._doubtful)
        for name in filter(None, (old, new) if new != old else ()):
            for other in self._placed.keys() & self._reaching(self._room_of(name)):
                if other > index and other not in self._doubtful:
                    heapq.heappush(self._doubtful, other)

    def _steps(self, indexes: list[int], place: Placer) -> Iterator[None]:
        waiting = indexes[::-1]
        while waiting:
            index = waiting.pop()
            if index in self._placed:
                continue
            rivals = self._rivals_of(index)
            if unplaced := [rival for rival in rivals if rival not in self._placed]:
                waiting += [index, *unplaced]
            else:
                self._placed[index] = self._place(index, rivals, place)
                yield

    def _place(self, index: int, rivals: list[int], place: Placer) -> Name | None:
        boxes = [box for rival in rivals if (name := self._placed[rival]) for box in name.boxes]
        return place(index, self._reach_of(index), boxes)

    def _room_of(self, name: Name) -> Box:
        return reduce(Box.joined, name.boxes).grown(self._elbow_room)

    def _reach_of(self, index: int) -> Box:
        return Box(*self._reaches[index].tolist())

    def _rivals_of(self, index: int) -> list[int]:
        return self._reaching(self._reach_of(index), index)

    def _reaching(self, box: Box, before: int | None = None) -> list[int]:
        return list(np.flatnonzero(meeting(self._reaches[:before], box)).tolist())
