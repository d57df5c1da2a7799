"""The outline of a set of hexes and pieces."""

import math

import numpy as np
import shapely

from fordwright.geometry.arrays import Flags, Floats, as_points, flagged
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import RADIUS
from fordwright.geometry.pieces import Pieces
from fordwright.geometry.points import Point

_SEAM = 0.02
"""Gaps this narrow between parts are closed."""


def outline(pieces: Pieces, inside: Flags) -> list[tuple[Point, ...]]:
    """Outline the areas that `inside` flags, as closed rings to be filled by the odd-even rule."""
    field = pieces.field
    areas = np.arange(field.size, len(inside))
    areas = areas[~pieces.is_sliver(areas)]
    hexes = pieces.hexes_of(areas)
    partly = flagged(field.size, hexes[~inside[areas]])
    whole = np.where(pieces.is_cut[:-1], ~partly, inside[: field.size])
    parts = [_area(_rim_of(field, whole))]
    parts += [_area(pieces.walls_of(area)) for area in areas[inside[areas] & partly[hexes]].tolist()]
    merged = shapely.union_all(shapely.buffer(parts, _SEAM, quad_segs=1)).buffer(-_SEAM, quad_segs=1)
    rings = shapely.get_rings(shapely.get_parts(merged.simplify(_SEAM / 2)))
    return [as_points(shapely.get_coordinates(ring)) for ring in rings]


def _rim_of(field: HexArray, inside: Flags) -> Floats:
    hexes, sides = np.nonzero(inside[:, None] & ~np.append(inside, False)[field.all_neighbours()])
    angles = field.corner_angle + np.column_stack((sides, sides + 1)) * math.pi / 3
    corners = RADIUS * np.stack((np.cos(angles), np.sin(angles)), axis=-1)
    return np.asarray(field.centres(hexes)[:, None] + corners)


def _area(segments: Floats) -> shapely.Geometry:
    """Build the area that some segments enclose. Rounding makes their ends meet exactly."""
    return shapely.build_area(shapely.MultiLineString(list(segments.round(7) + 0.0)))
