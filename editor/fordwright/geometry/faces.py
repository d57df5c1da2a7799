"""The faces into which rivers cut hexes.

The rivers' fragments and the parts of the sides between them are the walls of the faces. Walls that
meet round a corner bound the same face, so the faces are connected components, and no polygon is built.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from fordwright.geometry.arrays import (
    Floats,
    Ints,
    along,
    cross,
    flagged,
    least_of_each,
    matches,
    next_in_ring,
    norm,
    project,
    rows_of,
    stacked,
)
from fordwright.geometry.banks import PROBE, Banks
from fordwright.geometry.hex_array import SHIFT, Fragments, HexArray
from fordwright.geometry.lattice import RADIUS
from fordwright.geometry.noding import NEAR

_HAIR = 7.3e-11
"""Keeps a ray from passing exactly through a vertex."""


class Walls(NamedTuple):
    """Sorted by hex, and measured from its centre."""

    hexes: Ints
    starts: Floats
    ends: Floats
    right: Ints
    """The face on the right hand."""
    left: Ints

    def faces_at(self, hexes: Ints, offsets: Floats) -> Ints:
        """The face at each offset from a hex's centre, by the first wall to the west, or else -1."""
        asked, wall = matches(hexes, self.hexes)
        y = offsets[asked, 1] + _HAIR
        level = (self.starts[wall, 1] > y) != (self.ends[wall, 1] > y)
        asked, wall, y = asked[level], wall[level], y[level]
        starts, runs = self.starts[wall], self.ends[wall] - self.starts[wall]
        gaps = offsets[asked, 0] - starts[:, 0] - runs[:, 0] * (y - starts[:, 1]) / runs[:, 1]
        west = np.flatnonzero(gaps >= 0)
        hit = west[least_of_each(asked[west], gaps[west])]
        faces = np.full(len(hexes), -1)
        faces[asked[hit]] = np.where(runs[hit, 1] < 0, self.right[wall[hit]], self.left[wall[hit]])
        return faces


class Faces(NamedTuple):
    rivers: Walls
    """In the direction of their edges."""
    fragments: Fragments
    """For each river wall. Its `segments` are edges."""
    rims: Walls
    """Parts of sides, clockwise round each hex. Both hands give the face inside."""
    rim_sides: Ints
    walls: Walls
    """Rivers and rims together."""
    of_wedge: Ints
    """-1 for a wedge that no river in the field bounds."""
    size: int

    def measures(self) -> tuple[Floats, Floats, Floats]:
        """Each face's area, perimeter and centroid."""
        starts = np.concatenate((self.rims.starts, self.rivers.starts, self.rivers.ends))
        ends = np.concatenate((self.rims.ends, self.rivers.ends, self.rivers.starts))
        faces = np.concatenate((self.rims.right, self.rivers.right, self.rivers.left))
        slices = cross(starts, ends) / 2
        areas, perimeters = (np.bincount(faces, part, self.size) for part in (slices, norm(ends - starts)))
        moments = [np.bincount(faces, slices * axis, self.size) for axis in (starts + ends).T / 3]
        return (
            areas.astype(float),
            perimeters.astype(float),
            np.column_stack(moments) / np.maximum(areas, 1e-12)[:, None],
        )

    def inner_points(self, faces: Ints, hexes: Ints, centroids: Floats) -> Floats:
        """Find a dry point in each face, as (n, 2) offsets from its hex's centre.

        The centre is tried first, then the centroid, then a point beside the face's longest bank.
        """
        asked, wall = matches(hexes, self.rivers.hexes)
        starts, ends = self.rivers.starts[wall], self.rivers.ends[wall]
        hands = (self.rivers.right[wall] == faces[asked]) * 1.0 - (self.rivers.left[wall] == faces[asked])
        lengths = np.maximum(norm(ends - starts), 1e-12)
        aside = (ends - starts)[:, ::-1] * (-1, 1) * (PROBE * hands / lengths)[:, None]
        inner_points = ((starts + ends) / 2 + aside)[least_of_each(asked, -lengths * np.abs(hands))]
        for offsets in (centroids[faces], np.zeros((len(faces), 2))):
            wet = flagged(len(faces), asked[project(offsets[asked], starts, ends)[1] <= NEAR])
            good = (self.walls.faces_at(hexes, offsets + SHIFT) == faces) & ~wet
            inner_points[good] = offsets[good]
        return np.asarray(inner_points)


def find_faces(field: HexArray, banks: Banks) -> Faces:
    edges = np.flatnonzero(banks.is_river)
    parts = field.cut(banks.starts[edges], banks.ends[edges])
    parts = rows_of(parts._replace(segments=edges[parts.segments]), np.argsort(parts.hexes, kind="stable"))
    lows, highs, centres = (
        banks.starts[parts.segments],
        banks.ends[parts.segments],
        field.centres(parts.hexes),
    )
    starts, ends = (along(lows, highs, shares) + SHIFT - centres for shares in (parts.begins, parts.ends))

    # Until they are joined up, each side of a fragment, each rim and each wedge is a face of its own.
    count = len(parts.hexes)
    rivers = Walls(parts.hexes, starts, ends, np.arange(count), np.arange(count) + count)
    rims, rim_sides, rim_joins = _rims(field, rivers, parts, 2 * count)
    first_wedge = 2 * count + len(rim_sides)
    begun, ended, halves = parts.begins == 0, parts.ends == 1, 2 * parts.segments
    bounding = (rivers.right[begun], rivers.left[begun], rivers.right[ended], rivers.left[ended])
    out, back = halves[begun], halves[ended] + 1
    wedges = np.concatenate((banks.right[out], banks.left[out], banks.left[back], banks.right[back]))
    used, ranks = np.unique(wedges, return_inverse=True)
    joins = np.concatenate((rim_joins, (np.concatenate(bounding), first_wedge + ranks)), axis=1)
    of_wedge = np.full(len(banks.wedge_vertex), -1)
    of_wedge[used] = first_wedge + np.arange(len(used))

    both = stacked((rivers, rims))
    walls = rows_of(both, np.argsort(both.hexes, kind="stable"))
    faces = _joined(Faces(rivers, parts, rims, rim_sides, walls, of_wedge, first_wedge + len(used)), joins)
    return _without_holes(faces)


def _rims(field: HexArray, rivers: Walls, parts: Fragments, first_face: int) -> tuple[Walls, Ints, Ints]:
    """Walk round each hex, stopping at each corner and wherever a river comes in or goes out."""
    cut, entering, leaving = np.unique(rivers.hexes), parts.begins > 0, parts.ends < 1
    turns = np.tile(np.arange(6) * math.pi / 3, len(cut))
    corners = RADIUS * np.column_stack(
        (np.cos(turns + field.corner_angle), np.sin(turns + field.corner_angle))
    )
    mouths = np.concatenate((rivers.starts[entering], rivers.ends[leaving]))
    turns = np.append(turns, (np.arctan2(mouths[:, 1], mouths[:, 0]) - field.corner_angle) % math.tau)
    hexes = np.concatenate((np.repeat(cut, 6), rivers.hexes[entering], rivers.hexes[leaving]))
    order = np.lexsort((turns, hexes))
    hexes, points = hexes[order], np.concatenate((corners, mouths))[order]
    following = next_in_ring(hexes)
    faces = first_face + np.arange(len(order))

    # The rim that ends at a stop, and the one that starts there, in the order in which the stops were listed.
    before, after = np.empty_like(faces), np.empty_like(faces)
    before[order[following]], after[order] = faces, faces
    corner = len(corners)
    behind = np.concatenate((after[:corner], rivers.right[entering], rivers.left[leaving]))
    ahead = np.concatenate((rivers.left[entering], rivers.right[leaving]))
    joins = np.stack((np.append(before, after[corner:]), np.append(behind, ahead)))
    return Walls(hexes, points, points[following], faces, faces), (np.cumsum(order < corner) - 1) % 6, joins


def _joined(faces: Faces, joins: Ints) -> Faces:
    graph = coo_array((np.ones(joins.shape[1]), (joins[0], joins[1])), shape=(faces.size, faces.size))
    count, labels = connected_components(graph, directed=False)
    renamed = np.append(labels, -1).astype(int)
    rivers, rims, walls = (
        some._replace(right=renamed[some.right], left=renamed[some.left])
        for some in (faces.rivers, faces.rims, faces.walls)
    )
    return Faces(rivers, faces.fragments, rims, faces.rim_sides, walls, renamed[faces.of_wedge], int(count))


def _without_holes(faces: Faces) -> Faces:
    """The outside of rivers that lie wholly within a hex belongs to the face round them."""
    floating = faces.measures()[0] < 1e-9
    floating[faces.rims.right] = False
    if not floating.any():
        return faces
    rivers = faces.rivers
    outsides = np.tile(np.append(rivers.right, rivers.left), 2)
    points = np.concatenate((rivers.starts, rivers.starts, rivers.ends, rivers.ends))
    westmost = least_of_each(outsides, points[:, 0])
    westmost = westmost[floating[outsides[westmost]]]
    round_them = faces.walls.faces_at(np.tile(rivers.hexes, 4)[westmost], points[westmost] - (1e-8, 0))
    return _joined(faces, np.stack((outsides[westmost], round_them))[:, round_them >= 0])
