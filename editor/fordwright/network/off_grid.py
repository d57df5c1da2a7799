"""What lies off a hex map's grid, which is often a slip in a hex number."""

import itertools
from collections.abc import Iterator, Sequence

from fordwright.core.words import quoted
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.feature_types import type_of
from fordwright.model.features import Crossing, Note, Place, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import AtHex
from fordwright.network.sites.survey import survey

_NUDGES = ((0, 0), (ON_LINE, 0), (-ON_LINE, 0), (0, ON_LINE), (0, -ON_LINE))


def off_grid_warnings(map: Map, parties: Sequence[Party] = ()) -> Iterator[str]:
    """Warn of things off the grid, except labels and the ends of rivers, which are often there on purpose."""
    grid = map.grid
    if not grid or not grid.rows:
        return
    remedy = "Move it, or extend the grid."
    # One with nowhere to sit has the survey's warning already.
    placed = (crossing for crossing in map.crossings if not survey(map).placements[crossing.id].problem)
    spots: list[Place | Crossing | Note | Party] = [*map.places, *placed, *map.notes, *parties]
    for item in spots:
        if item.at is not None and not _is_on(grid, point := map.locate(item.at)):
            what = f"{type(item).__name__.lower()} {quoted(item.title)}"
            yield f"The {what} is off the grid, at {map.hex_number_at(point)}. {remedy}"
    lines: list[River | Road | Crossing] = [*map.rivers, *map.roads, *map.crossings]
    for line in lines:
        if line.points and misses(grid.bounds(), map.points_of(line)):
            yield f"The {type_of(line).noun} {quoted(line.title)} is wholly off the grid. {remedy}"
    for road in map.roads:
        # An end may lead off the map, but a bend out there is a slip.
        for bend in road.points[1:-1]:
            if isinstance(bend, AtHex) and not grid.spans(bend.cell):
                number = map.style.hex_number(bend.cell)
                yield f"The road {quoted(road.title)} has a point off the grid, at {number}. {remedy}"
                break


def misses(box: Box, line: Sequence[Point]) -> bool:
    """Whether no part of the line is in the box."""
    corners = list(itertools.product((box.left, box.right), (box.top, box.bottom)))
    for start, end in itertools.pairwise(line):
        if box.meets(Box.around((start, end))):
            sides = [
                (end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x) for x, y in corners
            ]
            if min(sides) <= 0 <= max(sides):
                return False
    return True


def _is_on(grid: Grid, point: Point) -> bool:
    """Whether a point is on the grid. A point on the rim counts."""
    return any(grid.terrain_at(grid.layout.hex_at(Point(point.x + x, point.y + y))) for x, y in _NUDGES)
