"""Moving and deleting what is selected."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.edits.snapping import tidy
from fordwright.model.feature_types import FEATURE_TYPES, positions_of, repositioned
from fordwright.model.features import Feature, Place, Region
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtHex, AtPlace, Position


@dataclass(frozen=True, slots=True)
class Shift:
    """A move by whole hexes, which keeps shapes and snapping across odd and even columns, or a free one."""

    layout: Layout
    by: Point
    whole_hexes: bool

    @classmethod
    def between(cls, layout: Layout, start: Point, end: Point, *, whole_hexes: bool) -> "Shift":
        by = Point(end.x - start.x, end.y - start.y)
        # Hex 0101 is at the origin, so the centre of any hex is also a step of whole hexes.
        return cls(layout, layout.centre(layout.hex_at(by)) if whole_hexes else by, whole_hexes)

    def point(self, point: Point) -> Point:
        return Point(point.x + self.by.x, point.y + self.by.y)

    def cell(self, cell: Hex) -> Hex:
        return self.layout.hex_at(self.point(self.layout.centre(cell)))

    def position(self, position: Position) -> Position:
        """Shift a position, unless it is pinned to a place."""
        if isinstance(position, AtPlace):
            return position
        if isinstance(position, Point):
            return tidy(self.point(position))
        if self.whole_hexes:
            return replace(position, cell=self.cell(position.cell))
        if isinstance(position, AtHex):
            return tidy(self.point(self.layout.centre(position.cell)))
        return tidy(self.point(self.layout.corner(position.cell, position.corner)))


def with_features(map_: Map, change: Callable[[Any], Any]) -> Map:
    """Pass every feature through `change`, which may return None to drop it."""
    return map_.with_features(filter(None, map(change, map_.features())))


def features_of(map_: Map, refs: Collection[Ref]) -> list[Feature]:
    wanted = set(refs)
    types = {ref.type for ref in wanted}
    lists = (map_.all_of(each) for each in FEATURE_TYPES if each in types)
    return [feature for features in lists for feature in features if (type(feature), feature.id) in wanted]


def unpinned(map_: Map, position: Position, place_ids: Collection[str] = ()) -> Position:
    """Follow pins until they reach one of these places, or a spot of its own."""
    while isinstance(position, AtPlace) and position.id not in place_ids:
        place = map_.find(Place, position.id)
        if place is None:
            break
        position = place.at
    return position


def moved(map_: Map, refs: Collection[Ref], shift: Shift) -> Map:
    """Move the features. Lines stay pinned to their places, so a road follows a town that moves.

    Anything that is held by pins alone comes loose, as it could not move otherwise.
    """
    if shift.by == (0, 0):
        return map_
    wanted, by_hexes = set(refs), Shift.between(shift.layout, Point(0, 0), shift.by, whole_hexes=True)
    moving_places = {ref.id for ref in wanted if ref.type is Place}

    def move(feature: Feature) -> Feature:
        if Ref.to(feature) not in wanted:
            return feature
        if all(isinstance(position, AtPlace) for position in positions_of(feature)):
            feature = repositioned(feature, lambda position: unpinned(map_, position, moving_places))
        painted = isinstance(feature, Region) and feature.hexes
        return repositioned(feature, (by_hexes if painted else shift).position)

    return with_features(map_, move)


def deleted(map_: Map, refs: Collection[Ref]) -> Map:
    """Delete the features. Whatever was pinned to a deleted place stays where it is."""
    doomed = set(refs)
    for ref in doomed:
        if ref.type is Place:
            map_ = map_.without(ref)
    return with_features(map_, lambda feature: None if Ref.to(feature) in doomed else feature)
