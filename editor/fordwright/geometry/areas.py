"""The area of a set of hexes or of an outline, as a prepared Shapely geometry."""

import itertools
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np
import shapely

from fordwright.geometry.arrays import Floats, Ints
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point

_MOST_KEPT = 2048
_HEX_KEY = np.array([2**32, 1])


class OuterSide(NamedTuple):
    inside: Hex
    outside: Hex
    ends: tuple[Point, Point]


@lru_cache(maxsize=_MOST_KEPT)
def outer_sides(layout: Layout, cells: tuple[Hex, ...]) -> tuple[OuterSide, ...]:
    """Return the sides that lie between one of these hexes and a hex that is not among them."""
    return tuple(
        OuterSide(Hex(*inside), Hex(*outside), (Point(*start), Point(*end)))
        for inside, outside, (start, end) in zip(
            *(part.tolist() for part in _rim(layout, cells)), strict=True
        )
    )


def _rim(layout: Layout, cells: tuple[Hex, ...]) -> tuple[Ints, Ints, Floats]:
    """For each outer side: the hex inside [side, 2], the hex outside, and its ends [side, end, xy]."""
    held = np.fromiter(itertools.chain.from_iterable(cells), np.int64).reshape(-1, 2)
    keys, firsts = np.unique(held @ _HEX_KEY, return_index=True)
    held, lane = held[firsts], int(not layout.flat)
    steps = np.array([np.subtract(layout.neighbours(Hex(n, n)), n) for n in (0, 1)])
    around = held[:, None] + steps[held[:, lane] % 2]
    wanted = around @ _HEX_KEY
    index, side = np.nonzero(keys[keys.searchsorted(wanted).clip(max=len(keys) - 1)] != wanted)
    inside = held[index]
    centres = inside - 1.0
    centres[:, 1 - lane] += (inside[:, lane] % 2 == 0) * layout.even_shift
    centres[:, lane] *= STEP
    ends = centres[:, None] + np.array(layout.corners(Hex(1, 1)))[np.column_stack([side, (side + 1) % 6])]
    # Rounding makes neighbours share their corners exactly.
    return inside, around[index, side], (ends + 1e-9).round(6)


def sides_as_lines(ends: Floats) -> shapely.MultiLineString:
    """Convert an array [side, end, xy] of hex sides to Shapely lines."""
    lines = shapely.multilinestrings(ends) if len(ends) else shapely.MultiLineString()
    return cast(shapely.MultiLineString, lines)


@lru_cache(maxsize=_MOST_KEPT)
def area_of_hexes(layout: Layout, cells: tuple[Hex, ...]) -> shapely.MultiPolygon:
    return _prepared(shapely.build_area(sides_as_lines(_rim(layout, cells)[2])))


@lru_cache(maxsize=_MOST_KEPT)
def area_within(outline: tuple[Point, ...]) -> shapely.MultiPolygon:
    """Return the area that an outline encloses, which may be empty. The outline may cross itself."""
    return _prepared(shapely.make_valid(shapely.Polygon(outline if len(outline) > 2 else None)))


def polygons_in(geometry: shapely.Geometry) -> list[shapely.Polygon]:
    """List a geometry's polygons, largest first, and drop its stray lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    polygons = (part for part in parts if isinstance(part, shapely.Polygon) and part.area)
    return sorted(polygons, key=lambda polygon: (-round(polygon.area, 6), polygon.bounds))


def outline_of(polygon: shapely.Polygon) -> tuple[Point, ...]:
    """Return a polygon's outer ring, starting at a corner that depends only on its shape."""
    ring = shapely.normalize(shapely.Polygon(np.round(polygon.exterior.coords, 4) + 0.0)).exterior
    return tuple(Point(x, y) for x, y in ring.coords[:-1])


def _prepared(geometry: shapely.Geometry) -> shapely.MultiPolygon:
    area = shapely.MultiPolygon(polygons_in(geometry))
    shapely.prepare(area)
    return area
