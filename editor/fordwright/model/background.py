"""A picture laid under the map for tracing."""

from dataclasses import dataclass
from typing import Annotated

from fordwright.geometry.points import Point
from fordwright.serialization.markers import Between


@dataclass(frozen=True, slots=True)
class Background:
    image: str
    """A path, relative to the map file where it can be."""
    top_left: Point = Point(0, 0)
    size: Point = Point(10, 10)
    """Width and height in map units."""
    opacity: Annotated[float, Between(0, 1)] = 0.6
