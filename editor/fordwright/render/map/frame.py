"""A straight frame. The land, and lines that leave the grid, are carried on past the rim to reach it."""

from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.map.cells import BLANK

_RINGS = 2
_AT_THE_RIM = 0.1
_LEAST_OUTWARD = 0.45
"""A line that meets the frame at a shallower angle than this sine is turned square to it."""


def frame_of(shown: Map) -> Box | None:
    return shown.grid.bounds() if shown.style.frame == "straight" and shown.grid and shown.grid.rows else None


def padded(first: Hex, rows: tuple[str, ...], grid: Grid) -> tuple[Hex, tuple[str, ...]]:
    """Crop rows of terrain or fog to the grid, and repeat the cells on its rim outward."""
    start = grid.first.column - first.column

    def row_at(number: int) -> str:
        text = rows[number - first.row] if 0 <= number - first.row < len(rows) else ""
        text = (BLANK * -start + text[max(0, start) :])[: grid.width].ljust(grid.width, BLANK)
        return text[0] * _RINGS + text + text[-1] * _RINGS

    inner = [row_at(grid.first.row + index) for index in range(grid.height)]
    outer_first = Hex(grid.first.column - _RINGS, grid.first.row - _RINGS)
    return outer_first, tuple(inner[:1] * _RINGS + inner + inner[-1:] * _RINGS)


def on_to_frame(shown: Map, points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Extend a line to the frame at any end that lies on the rim of the grid or just beyond it."""
    if not ((frame := frame_of(shown)) and shown.grid):
        return points
    return (*_beyond(shown.grid, frame, *points[:2]), *points, *_beyond(shown.grid, frame, *points[:-3:-1]))


def _beyond(grid: Grid, frame: Box, end: Point, before: Point) -> tuple[Point, ...]:
    gap, x, y = min(
        (end.x - frame.left, -1, 0),
        (frame.right - end.x, 1, 0),
        (end.y - frame.top, 0, -1),
        (frame.bottom - end.y, 0, 1),
    )
    if gap < -_AT_THE_RIM or end == before:
        return ()
    ahead = heading(before, end)
    outward = ahead.x * x + ahead.y * y
    if outward < _LEAST_OUTWARD:
        ahead, outward = Point(x, y), 1
    if grid.spans(grid.layout.hex_at(Point(end.x + _AT_THE_RIM * ahead.x, end.y + _AT_THE_RIM * ahead.y))):
        return ()
    reach = (gap + 2 * _AT_THE_RIM) / outward
    return (Point(end.x + reach * ahead.x, end.y + reach * ahead.y),)
