"""Something worked out for each feature of a map, and afresh only for those that an edit has touched."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from fordwright.core.cache import LruCache
from fordwright.geometry.points import Point
from fordwright.model.feature_types import positions_of
from fordwright.model.features import Feature, Region
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace

F = TypeVar("F", bound=Feature)
R = TypeVar("R")

_SPARE = 2000
"""With three times a map's features, there is room for the players' map and for other levels."""

_place_points: LruCache[Mapping[str, Point]] = LruCache(4)


def place_points(map: Map) -> Mapping[str, Point]:
    """Return each place's point, by its id."""
    return _place_points.get(
        (map.places, map.layout), lambda: {place.id: map.locate(place.at) for place in map.places}
    )


class _Known(NamedTuple, Generic[R]):
    result: R
    pins: frozenset[str]
    feature: Feature
    """Kept so that no other can take its identity."""


class _State(NamedTuple, Generic[R]):
    map: Map
    places: Mapping[str, Point]
    known: dict[int, _Known[R]]


class PerFeature(Generic[F, R]):
    """Caches a function's results by the identity of the feature. Any thread may call it.

    The function may depend on the feature and on where its points lie, and on nothing else in the map.
    """

    def __init__(self, function: Callable[[Map, F], R]) -> None:
        self._function = function
        self._last = _State[R](Map(), {}, {})
        self._most = _SPARE

    def __call__(self, map: Map, features: Sequence[F]) -> list[R]:
        known = self._known_on(map)
        return [(known.get(id(feature)) or self._add(known, map, feature)).result for feature in features]

    def one(self, map: Map, feature: F) -> R:
        known = self._known_on(map)
        return (known.get(id(feature)) or self._add(known, map, feature)).result

    def _known_on(self, map: Map) -> dict[int, _Known[R]]:
        """Those that still hold. Other threads may be adding to the old ones, so they are copied."""
        last, before, known = self._last
        if last is not map:
            places = place_points(map)
            if last.layout is not map.layout:
                known = {}
            if len(known) > self._most:
                known = {key: known[key] for key in known.copy().keys() & (id(it) for it in map.features())}
                self._most = 3 * len(known) + _SPARE
            if places is not before:
                moved = {place for place, point in before.items() if places.get(place) != point}
                known = {key: entry for key, entry in known.copy().items() if moved.isdisjoint(entry.pins)}
            self._last = _State(map, places, known)
        return known

    def _add(self, known: dict[int, _Known[R]], map: Map, feature: F) -> _Known[R]:
        positions = feature.points if isinstance(feature, Region) else positions_of(feature)
        pins = frozenset(at.id for at in positions if isinstance(at, AtPlace))
        entry = known[id(feature)] = _Known(self._function(map, feature), pins, feature)
        return entry


located = PerFeature[Feature, tuple[Point, ...]](Map.points_of)
"""The points of features."""
