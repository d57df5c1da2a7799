"""Finding what is under the pointer without looking at every feature."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import shapely

from fordwright.geometry.points import Box, Point
from fordwright.model.feature_types import FEATURE_TYPES, positions_of, type_of
from fordwright.model.features import Crossing, Feature
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace


class _Shape(NamedTuple):
    feature: Feature
    pins: tuple[AtPlace, ...]
    depends_on: object
    geometry: shapely.Geometry


class Picker:
    """A spatial index that keeps the shape of each feature for as long as it stays the same."""

    def __init__(self) -> None:
        self._map = Map()
        self._shapes: list[_Shape] = []
        self._tree = shapely.STRtree([])

    def update(self, map_: Map, crossing_spots: Mapping[str, Point]) -> None:
        """Index a new version of the map. `crossing_spots` says where each crossing is drawn."""
        # By identity: to hash a feature is to visit every one of its points.
        known = (
            {id(shape.feature): shape for shape in self._shapes} if map_.layout is self._map.layout else {}
        )
        self._map = map_
        self._shapes = [
            self._shape(feature, known.get(id(feature)), crossing_spots) for feature in map_.features()
        ]
        self._tree = shapely.STRtree([shape.geometry for shape in self._shapes])

    def near(self, point: Point, reach: float, types: Collection[type] = FEATURE_TYPES) -> list[Feature]:
        """Find the features within reach of a point: symbols before lines, and then the nearest first."""
        spot = shapely.Point(point)
        found = (self._shapes[index] for index in self._tree.query(spot, "dwithin", reach))
        wanted = [shape for shape in found if type(shape.feature) in types]

        def order(shape: _Shape) -> tuple[bool, float, int]:
            distance = round(shapely.distance(spot, shape.geometry), 3)
            return (
                not isinstance(shape.geometry, shapely.Point),
                distance,
                type_of(shape.feature).depth,
            )

        return [shape.feature for shape in sorted(wanted, key=order)]

    def inside(self, box: Box) -> list[Feature]:
        return [
            self._shapes[index].feature for index in sorted(self._tree.query(shapely.box(*box), "covers"))
        ]

    def _shape(self, feature: Feature, old: _Shape | None, crossing_spots: Mapping[str, Point]) -> _Shape:
        pins = old.pins if old else tuple(at for at in positions_of(feature) if isinstance(at, AtPlace))
        spot = crossing_spots.get(feature.id) if isinstance(feature, Crossing) and feature.at else None
        depends_on = (spot, tuple(map(self._map.locate, pins)))
        if old and old.depends_on == depends_on:
            return old
        points = (spot,) if spot else self._map.points_of(feature)
        if outline := type_of(feature).outline:
            geometry = outline(self._map, feature)
        else:
            geometry = shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])
        return _Shape(feature, pins, depends_on, geometry)
