"""Finding what is under the pointer without looking at every feature."""

import cmath
import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

import shapely

from fordwright.geometry.points import Box, Point
from fordwright.model.feature_types import FEATURE_TYPES, positions_of, type_of
from fordwright.model.features import Crossing, Feature, Label, Region
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace

_LETTER_WIDTH = 0.62
"""Of a label's height, on average."""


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
        """`crossing_spots` says where crossings are drawn, which is on their sites."""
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
        """Symbols come before lines, and then the nearest first."""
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
        if isinstance(feature, Label):
            geometry: shapely.Geometry = shapely.Polygon(label_outline(feature, points[0]))
        elif isinstance(feature, Region):
            geometry = self._map.area_of(feature).boundary
        else:
            geometry = shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])
        return _Shape(feature, pins, depends_on, geometry)


def label_outline(label: Label, centre: Point) -> list[Point]:
    """Roughly the shape that a label's text fills."""
    lines = label.text.splitlines() or [""]
    half_height = len(lines) * label.size * 0.6
    width = max(1, *map(len, lines)) * label.size * (_LETTER_WIDTH + label.spacing)
    bend = math.radians(label.curve) / max(width, 4 * half_height)
    steps = [width * (step / 12 - 0.5) for step in range(13)] if bend else [-width / 2, width / 2]

    def corner(along: float, down: float) -> Point:
        spot = (
            (1 - (1 - down * bend) * cmath.exp(1j * along * bend)) * 1j / bend
            if bend
            else complex(along, down)
        )
        spot *= cmath.rect(1, math.radians(label.angle))
        return Point(centre.x + spot.real, centre.y + spot.imag)

    return [
        *(corner(along, -half_height) for along in steps),
        *(corner(along, half_height) for along in steps[::-1]),
    ]
