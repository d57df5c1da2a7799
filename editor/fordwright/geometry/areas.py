"""The area of a set of hexes or of an outline, as a prepared Shapely geometry."""

import itertools
from functools import cache, lru_cache
from typing import NamedTuple, cast

import numpy as np
import shapely

from fordwright.geometry.arrays import Floats, Ints
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point

_MOST_KEPT = 2048


class OuterSides(NamedTuple):
    """The sides round a set of hexes. Each runs the same way round the hex that is inside."""

    inside: Ints
    """[side, column and row]"""
    outside: Ints
    ends: Floats
    """[side, end, xy]"""


@lru_cache(maxsize=_MOST_KEPT)
def outer_sides(layout: Layout, cells: tuple[Hex, ...]) -> OuterSides:
    """Return the sides that lie between one of these hexes and a hex that is not among them."""
    held = np.fromiter(itertools.chain.from_iterable(cells), np.int64).reshape(-1, 2)
    keys, firsts = np.unique(_keys_of(held), return_index=True)
    held, lane = held[firsts], int(not layout.flat)
    steps, corners = _steps_and_corners(layout)
    odd = held[:, lane] % 2
    wanted = keys + _keys_of(steps).T[:, odd]
    index, side = np.nonzero((keys.take(keys.searchsorted(wanted), mode="clip") != wanted).T)
    inside = held[index]
    centres = inside - 1.0
    centres[:, 1 - lane] += (odd[index] == 0) * layout.even_shift
    centres[:, lane] *= STEP
    # Rounding makes neighbours share their corners exactly.
    ends = (centres[:, None] + corners[side] + 1e-9).round(6)
    return OuterSides(inside, inside + steps[odd[index], side], ends)


def _keys_of(pairs: Ints) -> Ints:
    return (pairs[..., 0] << 32) + pairs[..., 1]


@cache
def _steps_and_corners(layout: Layout) -> tuple[Ints, Floats]:
    """Return the steps to a hex's neighbours [odd lane, side, 2] and to its corners [side, end, xy]."""
    steps = np.array([np.subtract(layout.neighbours(Hex(n, n)), n) for n in (0, 1)])
    corners = np.array(layout.corners(Hex(1, 1)))
    return steps, np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)


def _rings(ends: Floats) -> list[Floats]:
    """Join outer sides into closed loops. Three hexes meet at a corner, so just one side leads on from it."""
    corners = _keys_of((ends * 100).round().astype(np.int64))
    order = corners[:, 0].argsort()
    following: list[int] = order[corners[order, 0].searchsorted(corners[:, 1])].tolist()
    rings = []
    for first in range(len(following)):
        if following[first] >= 0:
            sides = [side := first]
            while (onward := following[side]) >= 0:
                following[side], side = -1, onward
                sides.append(side)
            rings.append(ends[sides, 0])
    return rings


def sides_as_lines(ends: Floats) -> shapely.MultiLineString:
    """Convert an array [side, end, xy] of hex sides to Shapely lines."""
    lines = shapely.multilinestrings(ends) if len(ends) else shapely.MultiLineString()
    return cast(shapely.MultiLineString, lines)


@lru_cache(maxsize=_MOST_KEPT)
def area_of_hexes(layout: Layout, cells: tuple[Hex, ...]) -> shapely.MultiPolygon:
    if not cells:
        return shapely.MultiPolygon()
    loops = _rings(outer_sides(layout, cells).ends)
    numbers = np.repeat(np.arange(len(loops)), [len(loop) for loop in loops])
    rings = np.asarray(shapely.linearrings(np.concatenate(loops), indices=numbers))
    # Holes run the other way from outlines, and each belongs to the smallest outline round it.
    filled, turns = np.asarray(shapely.polygons(rings)), shapely.is_ccw(rings)
    by_size = shapely.area(filled).argsort()
    is_outline = turns == turns[by_size[-1]]
    outlines = by_size[is_outline[by_size]]
    holes: dict[int, list[shapely.LinearRing]] = {outline: [] for outline in outlines.tolist()}
    for hole in np.flatnonzero(~is_outline):
        around = outlines[shapely.contains_xy(filled[outlines], *loops[hole][0])]
        holes[around[0]].append(rings[hole])
    return _prepared(
        shapely.MultiPolygon([shapely.Polygon(rings[it], within) for it, within in holes.items()])
    )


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
