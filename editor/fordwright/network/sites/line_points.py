"""The points of a map's lines, worked out afresh only for the lines that an edit has touched."""

from collections.abc import Sequence
from typing import NamedTuple

from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Point
from fordwright.model.features import River, Road
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace, Position


class _Known(NamedTuple):
    positions: tuple[Position, ...]
    """Kept so that no other tuple can take its identity."""
    layout: Layout
    points: tuple[Point, ...]
    pins: tuple[int, ...]
    """Indexes of the points that are places, which may have moved."""


class LinePoints:
    """Remembers the lines of the last few maps by the identity of their positions."""

    def __init__(self) -> None:
        self._known: dict[int, _Known] = {}

    def points(self, map: Map, lines: Sequence[River | Road]) -> list[tuple[Point, ...]]:
        entries = [self._entry(map, line.points) for line in lines]
        kept = self._known if len(self._known) < 3 * len(lines) + 10 else {}
        self._known = kept | {id(entry.positions): entry for entry in entries}
        return [entry.points for entry in entries]

    def _entry(self, map: Map, positions: tuple[Position, ...]) -> _Known:
        known = self._known.get(id(positions))
        if (
            known
            and known.layout == map.layout
            and all(map.locate(positions[at]) == known.points[at] for at in known.pins)
        ):
            return known
        pins = tuple(at for at, position in enumerate(positions) if isinstance(position, AtPlace))
        return _Known(positions, map.layout, tuple(map.locate(position) for position in positions), pins)
