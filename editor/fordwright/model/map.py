"""One level of a campaign, and the few edits that everything else is built from."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from fordwright.core.cache import LruCache
from fordwright.core.words import fold, numbered_names
from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background
from fordwright.model.feature_types import FEATURE_TYPES, positions_of, repositioned
from fordwright.model.features import Crossing, Feature, Label, Note, Place, Region, River, Road
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.model.scale import Scale
from fordwright.model.style import Style
from fordwright.model.terrain import CustomTerrain

if TYPE_CHECKING:
    from shapely import MultiPolygon

Item: TypeAlias = Feature | CustomTerrain
ItemT = TypeVar("ItemT", bound=Item)

FIRST_LEVEL = ""
"""The id of a campaign's first level, which is where a record is if it names no other."""

_LISTS: dict[type, str] = {
    **{record: entry.list_name for record, entry in FEATURE_TYPES.items()},
    CustomTerrain: "terrains",
}


_by_size: "LruCache[tuple[tuple[Region, MultiPolygon], ...]]" = LruCache(4)


class Ref(NamedTuple):
    """A reference to an item that stays valid across edits. Ids are unique within each list."""

    type: type[Item]
    id: str

    @classmethod
    def to(cls, item: Item) -> "Ref":
        return cls(type(item), item.id)


@dataclass(frozen=True)
class Map:
    """One level: its grid and its features. The fields are in the order in which they are saved."""

    id: str = field(default=FIRST_LEVEL, kw_only=True)
    title: str = ""
    credit: str = ""
    scale: Scale = Scale()
    style: Style = Style()
    background: Background | None = None
    terrains: tuple[CustomTerrain, ...] = ()
    grid: Grid | None = None
    places: tuple[Place, ...] = ()
    rivers: tuple[River, ...] = ()
    roads: tuple[Road, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    regions: tuple[Region, ...] = ()
    labels: tuple[Label, ...] = ()
    notes: tuple[Note, ...] = ()
    fog: Fog | None = None

    @property
    def layout(self) -> Layout:
        return self.grid.layout if self.grid else Layout.FLAT_EVEN

    @cached_property
    def _place_positions(self) -> dict[str, Position]:
        return {place.id: place.at for place in self.places}

    def locate(self, position: Position) -> Point:
        if isinstance(position, AtPlace):
            return self.locate(self._place_positions[position.id])
        if isinstance(position, AtHex):
            return self.layout.centre(position.cell)
        if isinstance(position, AtCorner):
            return self.layout.corner(position.cell, position.corner)
        return position

    def points_of(self, feature: Feature) -> tuple[Point, ...]:
        return tuple(map(self.locate, positions_of(feature)))

    def features(self) -> Iterator[Feature]:
        return itertools.chain.from_iterable(map(self.all_of, FEATURE_TYPES))

    def with_features(self, features: Iterable[Feature]) -> "Map":
        """Replace all the features. Lists that come out the same stay shared with this map."""
        lists: dict[str, list[Feature]] = {entry.list_name: [] for entry in FEATURE_TYPES.values()}
        for feature in features:
            lists[_LISTS[type(feature)]].append(feature)
        changes: dict[str, Any] = {
            name: new for name, items in lists.items() if (new := tuple(items)) != getattr(self, name)
        }
        return replace(self, **changes) if changes else self

    def area_of(self, region: Region) -> "MultiPolygon":
        from fordwright.geometry.areas import area_of_hexes, area_within  # Kept out of start-up.

        return (
            area_of_hexes(self.layout, region.hexes) if region.hexes else area_within(self.points_of(region))
        )

    @cached_property
    def regions_by_size(self) -> "tuple[tuple[Region, MultiPolygon], ...]":
        """Each region paired with its area, smallest first."""
        pairs = ((region, self.area_of(region)) for region in self.regions)
        return _by_size.get(
            (self.regions, self.places, self.layout),
            lambda: tuple(sorted(pairs, key=lambda pair: (pair[1].area, pair[0].kind == "realm"))),
        )

    def regions_at(self, point: Point) -> tuple[Region, ...]:
        """Return the regions that contain a point, smallest first."""
        if not self.regions:
            return ()
        from shapely import intersects_xy  # Kept out of start-up.

        regions, areas = zip(*self.regions_by_size, strict=True)
        return tuple(itertools.compress(regions, intersects_xy(areas, *point)))

    def bounds(self) -> Box:
        """The grid's box, or on a route map the box round all that is drawn."""
        if self.grid and self.grid.rows:
            return self.grid.bounds()
        points = [point for feature in self.features() for point in self.points_of(feature)]
        return Box.around(points).grown(0.5) if points else Box(0, 0, 12, 8)

    def hex_number_at(self, point: Point) -> str:
        """Return the printed number of the hex at a point, or "" on a map with no grid."""
        return self.style.hex_number(self.layout.hex_at(point)) if self.grid else ""

    def standard_terrain(self, terrain: str) -> str:
        """The terrain itself, or the one that a custom terrain is like."""
        custom = self.find(CustomTerrain, terrain)
        return custom.like if custom else terrain

    def all_of(self, item_type: type[ItemT]) -> tuple[ItemT, ...]:
        items: tuple[ItemT, ...] = getattr(self, _LISTS[item_type])
        return items

    def find(self, item_type: type[ItemT], item_id: str) -> ItemT | None:
        return next((item for item in self.all_of(item_type) if item.id == item_id), None)

    def with_item(self, item: Item) -> "Map":
        """Replace the item of the same type and id, or add this one at the end."""
        items = self.all_of(type(item))
        if any(old.id == item.id for old in items):
            return self._with_list(type(item), tuple(item if old.id == item.id else old for old in items))
        return self._with_list(type(item), (*items, item))

    def without(self, ref: Ref) -> "Map":
        """Remove an item. Whatever was pinned to a removed place stays where it is."""
        kept = self._unpinned_from(ref.id) if ref.type is Place else self
        return kept._with_list(ref.type, tuple(item for item in kept.all_of(ref.type) if item.id != ref.id))

    def fresh_id(self, wanted: str, others: Iterable[str] = ()) -> str:
        """Make an id from a name or kind. It differs from every item's id, hex number and any in `others`."""
        stem = re.sub(r"[^\w-]", "", fold(wanted)).strip("-")[:40]
        stem = stem if stem[:1].isalpha() else f"item-{stem}".rstrip("-")
        taken = {fold(item.id) for name in _LISTS.values() for item in getattr(self, name)}
        taken.update(map(fold, others))
        return next(candidate for candidate in numbered_names(stem, "{}-{}") if candidate not in taken)

    def _with_list(self, item_type: type[Item], items: tuple[Item, ...]) -> "Map":
        changes: dict[str, Any] = {_LISTS[item_type]: items}
        return replace(self, **changes)

    def _unpinned_from(self, place_id: str) -> "Map":
        pin, spot = AtPlace(place_id), self._place_positions.get(place_id)
        if spot is None:
            return self
        return self.with_features(
            repositioned(feature, lambda position: spot if position == pin else position)
            for feature in self.features()
        )
