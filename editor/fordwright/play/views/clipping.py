"""Cut a line to the cells that players know."""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from fordwright.geometry.lattice import Layout
from fordwright.geometry.lines import length_of
from fordwright.geometry.points import Point
from fordwright.model.fog import Fog
from fordwright.model.map import Map

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

MARGIN = 0.03
"""In cells. It keeps a river on a cell's side in view, and puts a cut end too far out to walk round."""

_DIGITS = 4
_SHORTEST = 4 * MARGIN
"""In cells. A line that only touches the corner of a known cell shows nothing."""


def known_pieces(map: Map, points: tuple[Point, ...]) -> list[tuple[Point, ...]]:
    """The stretches in view, in the line's own order and direction."""
    if map.fog is None:
        return [points]
    return pieces_within(known_area(map.fog, map.layout), points, map.fog.grain)


def pieces_within(region: "BaseGeometry", points: tuple[Point, ...], grain: float) -> list[tuple[Point, ...]]:
    """The stretches of a line within an area of cells that are `grain` wide."""
    import shapely  # Kept out of start-up.

    line = shapely.LineString(points)
    if not region.intersects(line):
        return []
    if region.covers(line):
        return [points]
    segments = list(itertools.pairwise(points))
    shapes = shapely.linestrings(segments)
    pieces: list[list[Point]] = []
    for (start, end), shape, meets in zip(segments, shapes, shapely.intersects(region, shapes), strict=True):
        for first, last in _parts_in(region, shape, start, end) if meets and start != end else ():
            if pieces and pieces[-1][-1] == first:
                pieces[-1].append(last)
            else:
                pieces.append([first, last])
    return [tuple(piece) for piece in pieces if length_of(piece) > _SHORTEST * grain]


def known_outlines(map: Map, outline: tuple[Point, ...]) -> list[tuple[Point, ...]]:
    """The parts of an area that are in view, the largest first. Fog that a part surrounds is taken in."""
    if map.fog is None:
        return [outline]
    from fordwright.geometry.areas import area_within, outline_of, polygons_in  # Kept out of start-up.

    known = known_area(map.fog, map.layout)
    parts = polygons_in(area_within(outline).intersection(known))
    return [outline_of(part) for part in parts if part.area > (2 * _SHORTEST * map.fog.grain) ** 2]


def _parts_in(
    region: "BaseGeometry", segment: "BaseGeometry", start: Point, end: Point
) -> Iterator[tuple[Point, Point]]:
    import shapely

    if region.covers(segment):
        yield start, end
        return

    def tidied(x: float, y: float) -> Point:
        own = next((point for point in (start, end) if math.dist(point, (x, y)) < 1e-9), None)
        return own or Point(round(float(x), _DIGITS) + 0.0, round(float(y), _DIGITS) + 0.0)

    parts = (shapely.get_coordinates(part) for part in shapely.get_parts(segment.intersection(region)))
    spans = (
        sorted((tidied(*part[0]), tidied(*part[-1])), key=lambda p: math.dist(start, p)) for part in parts
    )
    for first, last in sorted(spans, key=lambda span: math.dist(start, span[0])):
        if first != last:
            yield first, last


@lru_cache(maxsize=8)
def known_area(fog: Fog, layout: Layout) -> "BaseGeometry":
    import shapely

    cells = [fog.corners(cell, layout) for cell, _ in fog.known()]
    if not cells:
        return shapely.Polygon()
    # Rounding makes neighbours share their corners exactly, which the quick union needs.
    tiles = shapely.transform(shapely.polygons(cells), lambda points: (points / fog.grain + 1e-9).round(6))
    grown = shapely.coverage_union_all(tiles).buffer(MARGIN, join_style="mitre")
    region = shapely.transform(grown, lambda points: points * fog.grain)
    shapely.prepare(region)
    return region
