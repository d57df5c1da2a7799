"""The area of a set of hexes or of an outline, as a prepared Shapely geometry."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point

_MOST_KEPT = 2048


class OuterSide(NamedTuple):
    inside: Hex
    outside: Hex
    ends: tuple[Point, Point]


@lru_cache(maxsize=_MOST_KEPT)
def outer_sides(layout: Layout, cells: tuple[Hex, ...]) -> tuple[OuterSide, ...]:
    """The sides that have one of these hexes on one hand only."""
    held, sides = frozenset(cells), []
    for cell in sorted(held):
        outer = [pair for pair in enumerate(layout.neighbours(cell)) if pair[1] not in held]
        # Rounding makes neighbours share their corners exactly.
        corners = [Point(round(x + 1e-9, 6), round(y + 1e-9, 6)) for x, y in layout.corners(cell) if outer]
        sides += [OuterSide(cell, other, (corners[at], corners[(at + 1) % 6])) for at, other in outer]
    return tuple(sides)


@lru_cache(maxsize=_MOST_KEPT)
def area_of_hexes(layout: Layout, cells: tuple[Hex, ...]) -> shapely.MultiPolygon:
    rim = shapely.MultiLineString([side.ends for side in outer_sides(layout, cells)])
    return _prepared(shapely.build_area(rim))


@lru_cache(maxsize=_MOST_KEPT)
def area_within(outline: tuple[Point, ...]) -> shapely.MultiPolygon:
    """The outline may cross itself. It is empty if it encloses nothing."""
    return _prepared(shapely.make_valid(shapely.Polygon(outline if len(outline) > 2 else None)))


def polygons_in(geometry: shapely.Geometry) -> list[shapely.Polygon]:
    """The largest first, without stray lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    polygons = (part for part in parts if isinstance(part, shapely.Polygon) and part.area)
    return sorted(polygons, key=lambda polygon: (-round(polygon.area, 6), polygon.bounds))


def outline_of(polygon: shapely.Polygon) -> tuple[Point, ...]:
    """Its outer ring, from a corner that depends on its shape alone."""
    ring = shapely.normalize(shapely.Polygon(np.round(polygon.exterior.coords, 4) + 0.0)).exterior
    return tuple(Point(x, y) for x, y in ring.coords[:-1])


def _prepared(geometry: shapely.Geometry) -> shapely.MultiPolygon:
    area = shapely.MultiPolygon(polygons_in(geometry))
    shapely.prepare(area)
    return area
