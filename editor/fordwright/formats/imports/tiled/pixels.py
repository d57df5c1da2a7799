"""Converts Tiled's pixels to map units."""

from fordwright.formats.imports.documents import Record, damaged
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point


class Pixels:
    """Converts pixels to map units. Tiled's hexes are often squashed, so each axis has its own scale.

    `ground` is the offset of the lowest tile layer, whose cells keep their numbers.
    """

    def __init__(self, map_record: Record, layout: Layout, ground: Point) -> None:
        width, height = map_record.whole("tilewidth"), map_record.whole("tileheight")
        side = map_record.whole("hexsidelength", 0)
        lane, along = (width, height) if layout.flat else (height, width)
        lane_step, along_step = (lane - side) // 2 + side, 2 * (along // 2)
        if min(lane_step, along_step) < 1:
            raise damaged("its hexes have no size")
        scales = STEP / lane_step, 1 / along_step
        self._layout, self._ground = layout, ground
        self._scale = Point(*(scales if layout.flat else scales[::-1]))
        self._centre = Point(ground.x + width / 2, ground.y + height / 2)
        # The first hex that is not shifted has its box at the top (flat) or the left (pointy).
        zero, shift = layout.centre(Hex(0, 0)), max(layout.even_shift, 0)
        self._origin = Point(zero.x, zero.y - shift) if layout.flat else Point(zero.x - shift, zero.y)

    def point(self, x: float, y: float) -> Point:
        across, down = (x - self._centre.x) * self._scale.x, (y - self._centre.y) * self._scale.y
        return Point(self._origin.x + across, self._origin.y + down)

    def hex_under(self, cell: Hex, offset: Point) -> Hex:
        """The hex over which a layer with this offset draws its cell."""
        x, y = self._layout.centre(cell)
        across, down = offset.x - self._ground.x, offset.y - self._ground.y
        return self._layout.hex_at(Point(x + across * self._scale.x, y + down * self._scale.y))
