"""Maps whose ways are given in time, so that their drawn lengths mean nothing."""

from collections.abc import Sequence

from fordwright.geometry.lines import length_of
from fordwright.geometry.points import Point
from fordwright.model.map import Map


def is_point_crawl(map: Map) -> bool:
    """Whether a map has no grid, no road with a stated length, and stated hours on over half its roads."""
    if map.grid or any(road.length is not None for road in map.roads):
        return False
    return 2 * sum(road.hours is not None for road in map.roads) > len(map.roads)


def distance_text(map: Map, distance: float) -> str:
    """Write a distance as `12.5 miles`, or as "" on a point-crawl."""
    return "" if is_point_crawl(map) else map.scale.describe(distance)


def drawn_length(map: Map, line: Sequence[Point]) -> str:
    """Write the length of a line in map units, as `distance_text` does."""
    return distance_text(map, length_of(line) * map.scale.amount)


def scale_sentence(map: Map) -> str:
    if is_point_crawl(map):
        return "The map is not to scale."
    return f"{'One hex' if map.grid else 'One unit'} is {map.scale}."
