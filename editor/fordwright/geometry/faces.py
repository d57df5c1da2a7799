"""The faces into which rivers cut hexes.

The rivers' fragments and the parts of the sides between them are the walls of the faces. Walls that
meet round a corner bound the same face, so the faces are connected components, and no polygon is built.

A hex's faces depend only on the rivers in it. So they are found for a band of rows at a time, and each
band is remembered by the rivers that come near it.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from fordwright.core.cache import Memo
from fordwright.geometry.arrays import (
    Floats,
    Ints,
    along,
    cross,
    distinct,
    flagged,
    least_of_each,
    matches,
    next_in_ring,
    norm,
    order_of,
    order_within,
    project,
    rows_of,
    stacked,
    take,
)
from fordwright.geometry.banks import PROBE, Banks
from fordwright.geometry.hex_array import SHIFT, Fragments, HexArray
from fordwright.geometry.lattice import RADIUS
from fordwright.geometry.noding import NEAR

_HAIR = 7.3e-11
"""Keeps a ray from passing exactly through a vertex."""
_BAND_HEXES = 3000
_MOST_BANDS = 24


class Walls(NamedTuple):
    """The segments that bound faces, sorted by hex and measured from its centre."""

    hexes: Ints
    starts: Floats
    ends: Floats
    right: Ints
    """The face on the right hand."""
    left: Ints

    def faces_at(self, asked: Ints, offsets: Floats) -> Ints:
        """Find the face at each offset from a hex's centre, by the first wall to the west, or else -1.

        `asked` says which offset each wall is for.
        """
        y = offsets[:, 1][asked] + _HAIR
        level = np.flatnonzero((self.starts[:, 1] > y) != (self.ends[:, 1] > y))
        asked, walls, y = asked[level], rows_of(self, level), y[level]
        starts, runs = walls.starts, walls.ends - walls.starts
        gaps = offsets[:, 0][asked] - starts[:, 0] - runs[:, 0] * (y - starts[:, 1]) / runs[:, 1]
        west = np.flatnonzero(gaps >= 0)
        hit = west[least_of_each(asked[west], gaps[west])]
        faces = np.full(len(offsets), -1)
        faces[asked[hit]] = np.where(runs[hit, 1] < 0, walls.right[hit], walls.left[hit])
        return faces

    def renamed(self, faces: Ints) -> "Walls":
        return self._replace(right=faces[self.right], left=faces[self.left])


class RimParts(NamedTuple):
    """The side, length and wet part of each rim."""

    sides: Ints
    lengths: Floats
    wet: Floats
    """How much of its length a river in its own hex runs along."""
    wet_middles: Floats
    """The middle of that part, as a share of the rim."""


class FaceSizes(NamedTuple):
    """The hex, area, perimeter and centroid of each face."""

    hexes: Ints
    areas: Floats
    perimeters: Floats
    centroids: Floats


class Faces(NamedTuple):
    rivers: Walls
    """In the direction of their edges."""
    fragments: Fragments
    """For each river wall. Its `segments` are edges."""
    rims: Walls
    """Parts of sides, clockwise round each hex. Both hands give the face inside."""
    rim_parts: RimParts
    measures: FaceSizes

    def walls_in(self, hexes: Ints) -> tuple[Ints, Walls]:
        """The rivers and rims of those hexes, and for each wall an index into `hexes`."""
        return _walls_in(self.rivers, self.rims, hexes)

    def faces_at(self, hexes: Ints, offsets: Floats) -> Ints:
        asked, walls = self.walls_in(hexes)
        return walls.faces_at(asked, offsets)

    def of_wedges(self, banks: Banks) -> Ints:
        """The face of each wedge, or -1 for one that no river in the field bounds."""
        found = np.full(len(banks.wedge_vertex), -1)
        faces, wedges = _wedges_beside(banks, self.rivers, self.fragments)
        found[wedges] = faces
        return found

    def inner_points(self, faces: Ints, hexes: Ints) -> Floats:
        """Find a dry point in each face, as (n, 2) offsets from its hex's centre.

        The centre is tried first, then the centroid, then a point beside the face's longest bank.
        """
        asked, wall = matches(hexes, self.rivers.hexes)
        starts, ends = self.rivers.starts[wall], self.rivers.ends[wall]
        hands = (self.rivers.right[wall] == faces[asked]) * 1.0 - (self.rivers.left[wall] == faces[asked])
        lengths = np.maximum(norm(ends - starts), 1e-12)
        aside = (ends - starts)[:, ::-1] * (-1, 1) * (PROBE * hands / lengths)[:, None]
        inner_points = ((starts + ends) / 2 + aside)[least_of_each(asked, -lengths * np.abs(hands))]
        for offsets in (self.measures.centroids[faces], np.zeros((len(faces), 2))):
            wet = flagged(len(faces), asked[project(offsets[asked], starts, ends)[1] <= NEAR])
            good = (self.faces_at(hexes, offsets + SHIFT) == faces) & ~wet
            inner_points[good] = offsets[good]
        return np.asarray(inner_points)


_bands: Memo[Faces] = Memo(2 * _MOST_BANDS)


def find_faces(field: HexArray, banks: Banks) -> Faces:
    edges = np.flatnonzero(banks.is_river)
    ends = take(banks.vertices, take(banks.edges, edges))
    tops, bottoms = np.minimum(ends[:, 0, 1], ends[:, 1, 1]), np.maximum(ends[:, 0, 1], ends[:, 1, 1])
    height = max(math.ceil(_BAND_HEXES / field.width), math.ceil(field.height / _MOST_BANDS))
    bands, size = [], 0
    for row in range(0, field.height, height):
        band = field.band(row, height)
        top, bottom = band.centres(np.array([0, band.size - 1]))[:, 1].tolist()
        near = np.flatnonzero((bottoms > top - 2 * RADIUS) & (tops < bottom + 2 * RADIUS))
        work = partial(_faces_in, band, row * field.width, banks, edges[near])
        faces = _bands.get((band, row, take(ends, near).tobytes()), work)
        rivers, rims, inside = faces.rivers, faces.rims, faces.rims.right + size
        bands.append(
            faces._replace(
                rivers=rivers._replace(right=rivers.right + size, left=rivers.left + size),
                fragments=faces.fragments._replace(segments=edges[near][faces.fragments.segments]),
                rims=rims._replace(right=inside, left=inside),
            )
        )
        size += len(faces.measures.hexes)
    return Faces._make(map(stacked, zip(*bands, strict=True)))


def _faces_in(band: HexArray, first_hex: int, whole: Banks, edges: Ints) -> Faces:
    """Hexes have their numbers in the whole field. Faces, and the given edges, are numbered from 0."""
    vertices, ends = np.unique(take(whole.edges, edges), return_inverse=True)
    banks = Banks.of(take(whole.vertices, vertices), ends.reshape(-1, 2), np.ones(len(edges), bool))
    parts = band.cut(banks.starts, banks.ends)
    parts = rows_of(parts, order_of(parts.hexes))
    lows, highs = take(banks.starts, parts.segments), take(banks.ends, parts.segments)
    centres, parts = band.centres(parts.hexes), parts._replace(hexes=parts.hexes + first_hex)
    starts, ends = (along(lows, highs, shares) + SHIFT - centres for shares in (parts.begins, parts.ends))

    # Until they are joined up, each side of a fragment, each rim and each wedge is a face of its own.
    count = len(parts.hexes)
    rivers = Walls(parts.hexes, starts, ends, np.arange(count), np.arange(count) + count)
    rims, sides, rim_joins = _rims(band, rivers, parts, 2 * count)
    bounding, wedges = _wedges_beside(banks, rivers, parts)
    used, ranks = np.unique(wedges, return_inverse=True)
    first_wedge = 2 * count + len(sides)
    joins = np.concatenate((rim_joins, (bounding, first_wedge + ranks)), axis=1)
    rivers, rims, measures = _joined(rivers, rims, joins, first_wedge + len(used))
    if (joins := _holes(rivers, rims, measures)).size:
        rivers, rims, measures = _joined(rivers, rims, joins, len(measures.hexes))
    return Faces(rivers, parts, rims, _rim_parts(band, rivers, rims, sides), measures)


def _walls_in(rivers: Walls, rims: Walls, hexes: Ints) -> tuple[Ints, Walls]:
    (asked, river), (also_asked, rim) = matches(hexes, rivers.hexes), matches(hexes, rims.hexes)
    return np.append(asked, also_asked), stacked((rows_of(rivers, river), rows_of(rims, rim)))


def _wedges_beside(banks: Banks, rivers: Walls, parts: Fragments) -> tuple[Ints, Ints]:
    """Pairs of a face and a wedge that opens into it."""
    begun, ended = np.flatnonzero(parts.begins == 0), np.flatnonzero(parts.ends == 1)
    out, back = 2 * parts.segments[begun], 2 * parts.segments[ended] + 1
    faces = (rivers.right[begun], rivers.left[begun], rivers.right[ended], rivers.left[ended])
    wedges = (banks.right[out], banks.left[out], banks.left[back], banks.right[back])
    return np.concatenate(faces), np.concatenate(wedges)


def _rims(field: HexArray, rivers: Walls, parts: Fragments, first_face: int) -> tuple[Walls, Ints, Ints]:
    """Walk round each hex, stopping at each corner and wherever a river comes in or goes out."""
    cut, entering, leaving = distinct(rivers.hexes), parts.begins > 0, parts.ends < 1
    turns = np.tile(np.arange(6) * math.pi / 3, len(cut))
    corners = RADIUS * np.column_stack(
        (np.cos(turns + field.corner_angle), np.sin(turns + field.corner_angle))
    )
    mouths = np.concatenate((rivers.starts[entering], rivers.ends[leaving]))
    turns = np.append(turns, (np.arctan2(mouths[:, 1], mouths[:, 0]) - field.corner_angle) % math.tau)
    hexes = np.concatenate((np.repeat(cut, 6), rivers.hexes[entering], rivers.hexes[leaving]))
    order = order_within(hexes, turns)
    hexes, points = hexes[order], take(np.concatenate((corners, mouths)), order)
    following = next_in_ring(hexes)
    faces = first_face + np.arange(len(order))

    # The rim that ends at a stop, and the one that starts there, in the order in which the stops were listed.
    before, after = np.empty_like(faces), np.empty_like(faces)
    before[order[following]], after[order] = faces, faces
    corner = len(corners)
    behind = np.concatenate((after[:corner], rivers.right[entering], rivers.left[leaving]))
    ahead = np.concatenate((rivers.left[entering], rivers.right[leaving]))
    joins = np.stack((np.append(before, after[corner:]), np.append(behind, ahead)))
    return (
        Walls(hexes, points, take(points, following), faces, faces),
        (np.cumsum(order < corner) - 1) % 6,
        joins,
    )


def _joined(rivers: Walls, rims: Walls, joins: Ints, size: int) -> tuple[Walls, Walls, FaceSizes]:
    graph = coo_array((np.ones(joins.shape[1]), (joins[0], joins[1])), shape=(size, size))
    count, labels = connected_components(graph, directed=False)
    rivers, rims = rivers.renamed(labels.astype(int)), rims.renamed(labels.astype(int))

    starts = np.concatenate((rims.starts, rivers.starts, rivers.ends))
    ends = np.concatenate((rims.ends, rivers.ends, rivers.starts))
    faces, hexes = np.concatenate((rims.right, rivers.right, rivers.left)), np.zeros(count, int)
    hexes[faces] = np.concatenate((rims.hexes, rivers.hexes, rivers.hexes))
    slices = cross(starts, ends) / 2
    parts = (slices, norm(ends - starts), *(slices * (starts + ends).T / 3))
    areas, perimeters, *moments = (np.bincount(faces, part, count).astype(float) for part in parts)
    centroids = np.column_stack(moments) / np.maximum(areas, 1e-12)[:, None]
    return rivers, rims, FaceSizes(hexes, areas, perimeters, centroids)


def _holes(rivers: Walls, rims: Walls, measures: FaceSizes) -> Ints:
    """Pairs of the outside of some rivers that lie wholly within a hex, and the face round them."""
    floating = measures.areas < 1e-9
    floating[rims.right] = False
    if not floating.any():
        return np.empty((2, 0), int)
    outsides = np.tile(np.append(rivers.right, rivers.left), 2)
    points = np.concatenate((rivers.starts, rivers.starts, rivers.ends, rivers.ends))
    westmost = least_of_each(outsides, points[:, 0])
    westmost = westmost[floating[outsides[westmost]]]
    asked, walls = _walls_in(rivers, rims, np.tile(rivers.hexes, 4)[westmost])
    round_them = walls.faces_at(asked, points[westmost] - (1e-8, 0))
    return np.stack((outsides[westmost], round_them))[:, round_them >= 0]


def _rim_parts(field: HexArray, rivers: Walls, rims: Walls, sides: Ints) -> RimParts:
    hugging = np.minimum(rivers.starts @ field.normals.T, rivers.ends @ field.normals.T) >= 0.5 - NEAR
    wall, side = np.nonzero(hugging)
    which, rim = matches(rivers.hexes[wall] * 6 + side, rims.hexes * 6 + sides)
    starts, ends = take(rims.starts, rim), take(rims.ends, rim)
    first, last = (project(take(tips, wall[which]), starts, ends)[0] for tips in (rivers.starts, rivers.ends))
    shares = np.bincount(rim, np.abs(last - first), len(sides))
    moments = np.bincount(rim, np.abs(last - first) * (first + last) / 2, len(sides))
    lengths = norm(rims.ends - rims.starts)
    return RimParts(sides, lengths, shares * lengths, moments / np.maximum(shares, 1e-12))
