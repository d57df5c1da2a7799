"""Where the things in a key are, and the order in which it lists them."""

from collections.abc import Iterable

from fordwright.geometry.points import Point
from fordwright.model.feature_types import type_of
from fordwright.model.features import Crossing
from fordwright.model.key import Keyed
from fordwright.model.map import Map
from fordwright.network.sites.survey import survey


def point_of(map: Map, keyed: Keyed) -> Point | None:
    """Return the spot of a thing in the key, or None if it spreads over the map as a river does.

    A crossing is where it meets the water.
    """
    feature = keyed.feature
    if isinstance(feature, Crossing):
        return survey(map).placements[feature.id].point
    return map.points_of(feature)[0] if type_of(feature).is_spot else None


def hex_number_for(map: Map, keyed: Keyed) -> str:
    point = point_of(map, keyed)
    return "" if point is None else map.hex_number_at(point)


def hex_order(map: Map, point: Point) -> tuple[float, float]:
    """Return a sort key that goes down each column in turn or, with no grid, from west to east."""
    return map.layout.hex_at(point) if map.grid else point


def in_hex_order(map: Map, entries: Iterable[Keyed]) -> list[Keyed]:
    """Sort things by hex, with a hex's own note first. What has no single hex comes last, by name."""

    def order(keyed: Keyed) -> tuple[bool, tuple[float, float], bool, str]:
        point = point_of(map, keyed)
        spot = (0, 0) if point is None else hex_order(map, point)
        return point is None, spot, keyed.kind != "hex", keyed.title

    return sorted(entries, key=order)
