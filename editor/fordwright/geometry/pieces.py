"""The pieces of hexes that rivers cut, and the dry sides between them (bank rule 8 in docs/routes.md).

A *area* is somewhere to stand in open country: a whole hex, by its number in the field, or a piece,
numbered on from there. Slivers are pieces too thin to stand in.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from fordwright.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    along,
    crosses,
    dot,
    flagged,
    matches,
    norm,
    project,
)
from fordwright.geometry.banks import PROBE, Banks
from fordwright.geometry.faces import find_faces
from fordwright.geometry.hex_array import SHIFT, HexArray
from fordwright.geometry.noding import NEAR
from fordwright.geometry.shortest_paths import tree_from

_SLIVER_DEPTH = 3 * NEAR
_BERTH = 0.05
"""How wide a drawn path goes round a bend of a river, where there is room."""
_MOST_BENDS = 150


class Borders(NamedTuple):
    """The parts of sides that lead out of pieces, and into them from whole hexes. Sorted by `areas`."""

    areas: Ints
    others: Ints
    starts: Floats
    ends: Floats
    passing_points: Floats
    """The middle of the dry part."""
    dry: Flags


class Pieces:
    def __init__(self, field: HexArray, banks: Banks) -> None:
        self.field, self._banks = field, banks
        self._faces = faces = find_faces(field, banks)
        self.count = faces.size
        self.is_cut = flagged(field.size + 1, faces.rims.hexes)
        """For each hex, with a last entry for -1."""
        self._hexes = np.zeros(self.count, int)
        for side in (faces.walls.left, faces.walls.right):
            self._hexes[side] = faces.walls.hexes
        areas, perimeters, self._centroids = faces.measures()
        self._slivers = np.append(areas < NEAR * perimeters / 2, False)
        self.borders = self._find_borders()

    def hexes_of(self, areas: Ints) -> Ints:
        return np.where(areas < self.field.size, areas, np.append(self._hexes, -1)[self._piece(areas)])

    def is_sliver(self, areas: Ints) -> Flags:
        return self._slivers[self._piece(areas)]

    def inner_points(self, areas: Ints) -> Floats:
        """Where a route is drawn through each area: the hex's centre, if that is dry and in the area."""
        inner_points, cut = self.field.centres(self.hexes_of(areas)), areas >= self.field.size
        if cut.any():
            inner_points[cut] += self._faces.inner_points(
                self._piece(areas[cut]), self.hexes_of(areas[cut]), self._centroids
            )
        return inner_points

    def areas_at(self, points: Floats) -> Ints:
        """-1 off the field."""
        areas = self.field.hexes_at(points)
        cut = np.flatnonzero(self.is_cut[areas])
        offsets = points[cut] + SHIFT - self.field.centres(areas[cut])
        areas[cut] = self._area(self._faces.walls.faces_at(areas[cut], offsets))
        return areas

    def areas_by_wedges(self, wedges: Ints) -> tuple[Ints, Ints]:
        """Pairs of an index into `wedges` and an area that the wedge touches."""
        banks = self._banks
        points, areas = banks.probes[wedges], self._area(self._faces.of_wedge[wedges])
        elsewhere = np.flatnonzero(areas < 0)
        areas[elsewhere] = self.areas_at(points[elsewhere])
        return self.around(points, areas, banks.outward[wedges])

    def walls_of(self, area: int) -> Floats:
        """The segments round a piece, as an array [segment, end, axis]."""
        walls, face = self._faces.walls, area - self.field.size
        own = np.arange(*walls.hexes.searchsorted((self._hexes[face], self._hexes[face] + 1)))
        own = own[(walls.left[own] == face) | (walls.right[own] == face)]
        centre = self.field.centres(self._hexes[face])
        return np.stack((walls.starts[own] + centre, walls.ends[own] + centre), axis=1)

    def area_beside(self, edge: int, share: float, *, right: bool) -> int:
        parts, rivers = self._faces.fragments, self._faces.rivers
        found = np.flatnonzero((parts.segments == edge) & (parts.begins <= share) & (share <= parts.ends))
        return self.field.size + int((rivers.right if right else rivers.left)[found[0]]) if len(found) else -1

    def around(self, points: Floats, areas: Ints, facing: Floats) -> tuple[Ints, Ints]:
        """Find the areas that each point lies in or borders on its own bank, as (point, area) indices."""
        field, asked = self.field, np.arange(len(points))
        # Off the field, a point may still lie on the side of a hex.
        touched = field.touching(points)
        for stray in np.flatnonzero((areas < 0) & (touched.max(axis=1) >= 0)).tolist():
            toward = field.centres(touched[stray].max()) - points[stray]
            areas[stray] = self.areas_at(points[[stray]] + toward * 2.5 * NEAR)[0]
        on_side = (touched != touched[:, :1]).any(axis=1) | self.is_sliver(areas)
        thin = self.is_sliver(areas)
        thin[on_side] |= self._in_tail(points[on_side], areas[on_side], facing[on_side])
        found = [(asked[~thin], areas[~thin])]
        whole, side = np.nonzero(((areas < field.size) & on_side)[:, None] & ~self.is_cut[touched])
        found.append((whole, touched[whole, side]))

        asked, areas, thin = asked[on_side], areas[on_side], thin[on_side]
        for _ in range(3):
            step, areas = self._step_over(points[asked], areas, thin)
            asked, thin = asked[step], self.is_sliver(areas)
            found.append((asked[~thin], areas[~thin]))
            asked, areas, thin = asked[thin], areas[thin], thin[thin]
        asked, areas = np.concatenate(found, axis=1)
        pairs = np.unique(asked[areas >= 0] << 32 | areas[areas >= 0])
        return pairs >> 32, pairs & 0xFFFFFFFF

    def paths(self, areas: Ints, starts: Floats, ends: Floats) -> dict[int, Floats]:
        """Find detours for the straight lines that would cross a river, by the index of the line."""
        blocked = np.flatnonzero(self._blocked(self.hexes_of(areas), starts, ends))
        return {at: self._detour(int(areas[at]), starts[at], ends[at]) for at in blocked.tolist()}

    def _piece(self, areas: Ints) -> Ints:
        return np.maximum(areas - self.field.size, -1)

    def _area(self, faces: Ints) -> Ints:
        return np.where(faces >= 0, faces + self.field.size, -1)

    def _near_borders(self, points: Floats, areas: Ints) -> tuple[Ints, Ints, Floats, Floats]:
        """Pairs of a point and a border of its area, with a spot just within that border and its distance."""
        asked, border = matches(areas, self.borders.areas)
        starts, ends = self.borders.starts[border], self.borders.ends[border]
        shares, gaps = project(points[asked], starts, ends)
        near = gaps <= _SLIVER_DEPTH
        feet = along(starts[near], ends[near], shares[near].clip(0.001, 0.999))
        return asked[near], border[near], feet, gaps[near]

    def _in_tail(self, points: Floats, areas: Ints, facing: Floats) -> Flags:
        """A river along a side leaves a sliver beyond it, which may be part of a piece that is elsewhere."""
        asked, border, _, _ = self._near_borders(points, areas)
        beside_wet_side = flagged(len(points), asked[~self.borders.dry[border]])
        return beside_wet_side & (dot(facing, self.field.centres(self.hexes_of(areas)) - points) < -0.1)

    def _step_over(self, points: Floats, areas: Ints, thin: Flags) -> tuple[Ints, Ints]:
        asked, border, feet, gaps = self._near_borders(points, areas)
        # A piece may wrap round the end of a river, so being its border is not enough.
        in_sight = ~self._blocked(self.hexes_of(areas[asked]), points[asked], feet)
        usable = thin[asked] | (self.borders.dry[border] & (gaps <= NEAR + PROBE) & in_sight)
        return asked[usable], self.borders.others[border[usable]]

    def _blocked(self, hexes: Ints, starts: Floats, ends: Floats) -> Flags:
        rivers = self._faces.rivers
        asked, wall = matches(hexes, rivers.hexes)
        origins = (self.field.centres(hexes) - SHIFT)[asked]
        met = crosses(starts[asked] - origins, ends[asked] - origins, rivers.starts[wall], rivers.ends[wall])
        return flagged(len(hexes), asked[met])

    def _detour(self, area: int, start: Floats, end: Floats) -> Floats:
        banks = self._banks
        wedges = np.flatnonzero(self._faces.of_wedge == area - self.field.size)
        wedges = wedges[:: len(wedges) // _MOST_BENDS + 1]
        wide = banks.probes[wedges] + _BERTH * banks.outward[wedges]
        bends = np.where((self.areas_at(wide) == area)[:, None], wide, banks.probes[wedges])
        points = np.concatenate(([start, end], bends))
        first, second = np.triu_indices(len(points), 1)
        clear = ~self._blocked(self.hexes_of(np.full(len(first), area)), points[first], points[second])
        lengths = np.zeros((len(points), len(points)))
        lengths[first[clear], second[clear]] = norm(points[first] - points[second])[clear] + 1e-6
        path = tree_from(csr_array(lengths + lengths.T), [0]).path_to(1)
        return np.asarray(points[np.array(path[:-1], int)])

    def _find_borders(self) -> Borders:
        field, rims, sides = self.field, self._faces.rims, self._faces.rim_sides
        beyond = field.all_neighbours()[rims.hexes, sides].astype(int)
        keys, facing_keys = rims.hexes * 6 + sides, beyond * 6 + (sides + 3) % 6
        # The rims of a side come in the opposite order in the hex beyond it.
        rank = np.arange(len(keys)) - keys.searchsorted(keys)
        twins = (keys.searchsorted(facing_keys, "right") - 1 - rank).clip(0)
        paired = keys[twins] == facing_keys
        others = np.where(self.is_cut[beyond], np.where(paired, self._area(rims.right[twins]), -1), beyond)

        lengths = norm(rims.ends - rims.starts)
        wet, middles = self._wet_parts(keys, lengths)
        wet_beyond = np.where(paired, wet[twins], 0)
        middles = np.where(wet_beyond > wet, 1 - middles[twins], middles)
        dry_lengths = lengths - wet - wet_beyond
        half_dry = dry_lengths / np.maximum(lengths, 1e-12) / 2
        centres = field.centres(rims.hexes) - SHIFT
        starts, ends = rims.starts + centres, rims.ends + centres
        passing_points = along(starts, ends, np.where(middles < 0.5, 1 - half_dry, half_dry))

        areas = self._area(rims.right)
        out, back = np.flatnonzero(others >= 0), np.flatnonzero((others >= 0) & (others < field.size))
        tails, heads = np.append(areas[out], others[back]), np.append(others[out], areas[back])
        order = np.argsort(tails, kind="stable")
        rim = np.append(out, back)[order]
        return Borders(
            tails[order], heads[order], starts[rim], ends[rim], passing_points[rim], dry_lengths[rim] > NEAR
        )

    def _wet_parts(self, keys: Ints, lengths: Floats) -> tuple[Floats, Floats]:
        """How much of each rim a river in its own hex runs along, and the middle of that part as a share."""
        rivers, rims, normals = self._faces.rivers, self._faces.rims, self.field.normals
        hugging = np.minimum(rivers.starts @ normals.T, rivers.ends @ normals.T) >= 0.5 - NEAR
        wall, side = np.nonzero(hugging)
        which, rim = matches(rivers.hexes[wall] * 6 + side, keys)
        first, last = (
            project(tips[wall[which]], rims.starts[rim], rims.ends[rim])[0]
            for tips in (rivers.starts, rivers.ends)
        )
        shares = np.bincount(rim, np.abs(last - first), len(keys))
        moments = np.bincount(rim, np.abs(last - first) * (first + last) / 2, len(keys))
        return shares * lengths, moments / np.maximum(shares, 1e-12)
