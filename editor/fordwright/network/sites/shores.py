"""Which hexes are land and which are water, and where ways run over the water."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Flags, Floats, Ints, along, norm, run_starts, take
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import STEP
from fordwright.geometry.noding import NEAR
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.map import Map
from fordwright.model.terrain import WATER

_LAND, _WATER = ".", "w"
_HAIR = 2e-4
_LEAST_STRETCH = 2.5 * NEAR
"""A way that is over water, or ashore, for less than this only touches it."""


@dataclass(frozen=True)
class Shores:
    """All that the survey needs of the terrain. Most brush strokes leave it equal."""

    field: HexArray
    letters: str

    @cached_property
    def _kinds(self) -> Ints:
        return np.frombuffer((self.letters + NO_HEX).encode(), np.int8)

    @cached_property
    def is_water(self) -> Flags:
        """Whether each hex is water. Like `is_land`, it has an extra last entry for the index -1."""
        return np.asarray(self._kinds == ord(_WATER))

    @cached_property
    def is_land(self) -> Flags:
        return np.asarray(self._kinds == ord(_LAND))

    def changes_from(self, older: "Shores") -> Floats:
        """The centres of the hexes that differ from those of another map with the same field."""
        return self.field.centres(np.flatnonzero(self._kinds != older._kinds))

    def is_inland(self, points: Floats) -> Flags:
        """Whether each point touches only land hexes that are not on the rim."""
        touched = self.field.touching(points)
        beside = self._kinds.take(take(self.field.all_neighbours(), touched)).reshape(-1, 42)
        return np.asarray(self.is_land[touched].all(axis=1) & (beside != ord(NO_HEX)).all(axis=1))

    def round_about(self, points: Floats) -> list[bytes]:
        """For each point, what the hexes that it touches and their neighbours are, as a key."""
        touched = self.field.touching(points)
        beside = self.field.all_neighbours()[touched].reshape(-1, 42)
        return [row.tobytes() for row in self._kinds[np.hstack((touched, beside))]]

    def is_afloat(self, points: Floats) -> Flags:
        """Whether each point is in a water hex and clear of the shore."""
        kinds = self._kinds[self.field.touching(points)]
        return np.asarray((kinds == ord(_WATER)).any(axis=1) & (kinds != ord(_LAND)).all(axis=1))

    def split(self, points: Floats, owners: Ints) -> tuple[Floats, Ints, Flags]:
        """Add a point to lines wherever they meet the shore. Flags mark the starts of wet segments."""
        if _WATER not in self.letters or not len(points):
            return points, owners, np.zeros(len(points), bool)
        # Lines are laid end to end on one measure, with a unit between them.
        joined = owners[1:] == owners[:-1]
        marks = np.append(0, np.cumsum(np.where(joined, norm(np.diff(points, axis=0)), 1)))
        tails = np.flatnonzero(joined & self._is_near_water(points[:-1], points[1:]))
        shores = self._wet_spans(points, tails, marks).ravel()
        after = np.searchsorted(marks, shores).clip(1, len(marks) - 1)
        fresh = (shores - marks[after - 1] > _HAIR) & (marks[after] - shores > _HAIR)
        at, measures = after[fresh], shores[fresh]
        added = along(points[at - 1], points[at], (measures - marks[at - 1]) / (marks[at] - marks[at - 1]))
        marks = np.insert(marks, at, measures)
        wet = np.searchsorted(shores, (marks[1:] + marks[:-1]) / 2) % 2 == 1
        return np.insert(points, at, added, axis=0), np.insert(owners, at, owners[at]), np.append(wet, False)

    @cached_property
    def _water_counts(self) -> Ints:
        """[row, column]: how many water hexes come before both."""
        wet = self._kinds[:-1].reshape(self.field.height, self.field.width) == ord(_WATER)
        return np.pad(wet, (1, 0)).cumsum(axis=1, dtype=np.int32).cumsum(axis=0, dtype=np.int32)

    def _is_near_water(self, starts: Floats, ends: Floats) -> Flags:
        """Whether there is water within a hex or two of each segment's box."""
        field, counts = self.field, self._water_counts
        steps, size = (STEP, 1) if field.layout.flat else (1, STEP), (field.width, field.height)
        (left, top), (right, bottom) = (
            (corner / steps - field.first + 1 + margin).clip(0, size).astype(int).T
            for corner, margin in ((np.minimum(starts, ends), -2), (np.maximum(starts, ends), 3))
        )
        within = counts[bottom, right] - counts[top, right] - counts[bottom, left] + counts[top, left]
        return np.asarray(within > 0)

    def _wet_spans(self, points: Floats, tails: Ints, marks: Floats) -> Floats:
        parts = self.field.cut(points[tails], points[tails + 1]).inset()
        tail = tails[parts.segments]
        wet = self.is_afloat(
            along(take(points, tail), take(points, tail + 1), (parts.begins + parts.ends) / 2)
        )
        begins, lengths = marks[tail[wet]], np.diff(marks)[tail[wet]]
        begins, ends = begins + parts.begins[wet] * lengths, begins + parts.ends[wet] * lengths
        firsts = run_starts(np.cumsum(begins - np.roll(ends, 1) > _LEAST_STRETCH))
        spans = np.column_stack((begins[firsts], ends[np.roll(firsts, -1)]))
        return spans[spans[:, 1] - spans[:, 0] > _LEAST_STRETCH]


_recent: LruCache[Shores] = LruCache(4)


def shores_of(map: Map) -> Shores | None:
    grid = map.grid
    if grid is None or not grid.width:
        return None
    return _recent.get((map.terrains, grid), lambda: _shores(map, grid))


def _shores(map: Map, grid: Grid) -> Shores:
    table = {
        ord(letter): _WATER if map.standard_terrain(terrain) == WATER else _LAND
        for letter, terrain in grid.legend.items()
    }
    field = HexArray(grid.layout, grid.first, grid.width, grid.height)
    return Shores(field, "".join(grid.rows).translate(table))
