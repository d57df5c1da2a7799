"""A picture that is laid over the map's colours for tracing, or that is the map itself."""

import math
from dataclasses import dataclass
from typing import Annotated

from fordwright.geometry.points import Box, Point
from fordwright.serialization.markers import Between


@dataclass(frozen=True, slots=True)
class Background:
    image: str
    """A path, relative to the map file where it can be."""
    top_left: Point = Point(0, 0)
    size: Point = Point(10, 10)
    """The lengths of its top and left edges, in map units."""
    opacity: Annotated[float, Between(0, 1)] = 0.6
    angle: Annotated[float, Between(-360, 360)] = 0
    """Degrees that it is turned clockwise about its top left corner."""
    skew: Annotated[float, Between(-45, 45)] = 0
    """Degrees that its left edge is turned further."""
    as_map: bool = False
    """It is drawn solid, in place of our terrain and grid."""
    players_image: str | None = None
    """The same picture without its key. It lies in the same spot."""
    players_see_image: bool = False
    """Whether players get `image` itself, when there is no `players_image`."""

    @property
    def images(self) -> tuple[str, ...]:
        return (self.image, self.players_image) if self.players_image else (self.image,)

    @property
    def edges(self) -> tuple[Point, Point]:
        """The picture's top and left edges, as vectors from its top left corner."""
        top, left = math.radians(self.angle), math.radians(self.angle + self.skew)
        width, height = self.size
        return (
            Point(width * math.cos(top), width * math.sin(top)),
            Point(-height * math.sin(left), height * math.cos(left)),
        )

    @property
    def corners(self) -> tuple[Point, ...]:
        return tuple(self.spot_of(Point(*share)) for share in ((0, 0), (1, 0), (1, 1), (0, 1)))

    @property
    def bounds(self) -> Box:
        return Box.around(self.corners)

    def spot_of(self, share: Point) -> Point:
        """The point of the map under a spot of the picture, from (0, 0) at its top left to (1, 1)."""
        (x, y), (top, left) = self.top_left, self.edges
        return Point(x + share.x * top.x + share.y * left.x, y + share.x * top.y + share.y * left.y)

    def share_of(self, point: Point) -> Point:
        """Return the spot of the picture that is over a point of the map. It is the inverse of `spot_of`."""
        x, y, (top, left) = point.x - self.top_left.x, point.y - self.top_left.y, self.edges
        area = top.x * left.y - top.y * left.x
        return Point((x * left.y - y * left.x) / area, (y * top.x - x * top.y) / area)
