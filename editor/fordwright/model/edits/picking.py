"""Finding what is under the pointer without looking at every feature."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
import shapely

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import Floats, as_array
from fordwright.geometry.points import Box, Point
from fordwright.model.feature_types import FEATURE_TYPES, type_of
from fordwright.model.features import Crossing, Feature, Region
from fordwright.model.map import Map
from fordwright.model.per_feature import PerFeature, located


def _shape_of(map_: Map, feature: Feature) -> shapely.Geometry:
    if outline := type_of(feature).outline:
        return outline(map_, feature)
    points = located.one(map_, feature)
    return shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])


def _box_of(map_: Map, feature: Feature) -> Sequence[float]:
    if type_of(feature).outline is None:
        return Box.around(located.one(map_, feature))
    shape = map_.area_of(feature) if isinstance(feature, Region) else _shape_of(map_, feature)
    return Box(*shapely.bounds(shape))


_shapes, _boxes = PerFeature(_shape_of), PerFeature(_box_of)
_recent: dict[type, LruCache[Floats]] = {each: LruCache(2) for each in FEATURE_TYPES}


def _boxes_of(map_: Map, feature_type: type[Feature]) -> Floats:
    """[side, feature], with the sides in the order of a Box."""
    features = map_.all_of(feature_type)
    return _recent[feature_type].get(
        (features, map_.places, map_.layout),
        lambda: np.fromiter(itertools.chain(*_boxes(map_, features)), float).reshape(-1, 4).T.copy(),
    )


def index_features(map_: Map) -> None:
    """Do the slow part of the first look at a map, which is then remembered. Any thread may."""
    for feature_type in FEATURE_TYPES:
        _boxes_of(map_, feature_type)


class Picker:
    """Looks at the features' boxes first, and makes the shapes of only those that are in reach."""

    def __init__(self, map_: Map, crossing_spots: Mapping[str, Point]) -> None:
        """`crossing_spots` says where crossings are drawn, which is on their sites."""
        self._map, self._spots = map_, crossing_spots
        self._boxes: dict[type, Floats] = {}

    def near(self, point: Point, reach: float, types: Collection[type] = FEATURE_TYPES) -> list[Feature]:
        """Symbols come before lines, and then the nearest first."""
        spot, found = shapely.Point(point), []
        for feature in self._within(Box(*point, *point).grown(reach), types, wholly=False):
            drawn_at = self._spot_of(feature)
            shape = shapely.Point(drawn_at) if drawn_at else _shapes.one(self._map, feature)
            if (distance := shapely.distance(spot, shape)) <= reach:
                rank = not isinstance(shape, shapely.Point), round(distance, 3), type_of(feature).depth
                found.append((rank, feature))
        return [feature for _, feature in sorted(found, key=lambda pair: pair[0])]

    def inside(self, box: Box) -> list[Feature]:
        return list(self._within(box, FEATURE_TYPES, wholly=True))

    def _within(self, box: Box, types: Collection[type], *, wholly: bool) -> Iterator[Feature]:
        for feature_type in types:
            if feature_type not in self._boxes:
                self._boxes[feature_type] = self._drawn_boxes(feature_type)
            lows, highs = self._boxes[feature_type][:2], self._boxes[feature_type][2:]
            (left, top), (right, bottom) = (lows, highs) if wholly else (highs, lows)
            hits = (left >= box.left) & (top >= box.top) & (right <= box.right) & (bottom <= box.bottom)
            yield from map(self._map.all_of(feature_type).__getitem__, np.flatnonzero(hits).tolist())

    def _drawn_boxes(self, feature_type: type[Feature]) -> Floats:
        boxes = _boxes_of(self._map, feature_type)
        if feature_type is Crossing:
            spots = {at: spot for at, it in enumerate(self._map.crossings) if (spot := self._spot_of(it))}
            boxes = boxes.copy()
            boxes[:, list(spots)] = np.tile(as_array(spots.values()), 2).T
        return boxes

    def _spot_of(self, feature: Feature) -> Point | None:
        return self._spots.get(feature.id) if isinstance(feature, Crossing) and feature.at else None
