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
    distinct,
    dot,
    flagged,
    matches,
    norm,
    order_of,
    project,
    take,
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
_OPPOSITE = np.array((3, 4, 5, 0, 1, 2))


class Borders(NamedTuple):
    """The parts of sides that lead out of pieces, and into them from whole hexes. Sorted by `areas`."""

    areas: Ints
    others: Ints
    rims: Ints
    """The rim of the piece that it leads out of, or else into."""
    dry: Flags


class Pieces:
    def __init__(self, field: HexArray, banks: Banks) -> None:
        self.field, self._banks = field, banks
        self._faces = find_faces(field, banks)
        hexes, areas, perimeters, _ = self._faces.measures
        self.count = len(hexes)
        self.is_cut = flagged(field.size + 1, hexes)
        """For each hex, with a last entry for -1."""
        self._hexes = np.append(hexes, -1)
        self._slivers = np.append(areas < NEAR * perimeters / 2, False)
        self._of_wedge = self._faces.of_wedges(banks)
        self._twins, self.borders = self._find_borders()

    def hexes_of(self, areas: Ints) -> Ints:
        return np.where(areas < self.field.size, areas, self._hexes[self._piece(areas)])

    def is_sliver(self, areas: Ints) -> Flags:
        return self._slivers[self._piece(areas)]

    def inner_points(self, areas: Ints) -> Floats:
        """Where a route is drawn through each area: the hex's centre, if that is dry and in the area."""
        inner_points, cut = self.field.centres(self.hexes_of(areas)), areas >= self.field.size
        if cut.any():
            inner_points[cut] += self._faces.inner_points(self._piece(areas[cut]), self.hexes_of(areas[cut]))
        return inner_points

    def areas_at(self, points: Floats) -> Ints:
        """Return the area that each point lies in, or -1 off the grid."""
        areas = self.field.hexes_at(points)
        cut = np.flatnonzero(self.is_cut[areas])
        offsets = points[cut] + SHIFT - self.field.centres(areas[cut])
        areas[cut] = self._area(self._faces.faces_at(areas[cut], offsets))
        return areas

    def areas_by_wedges(self, wedges: Ints) -> tuple[Ints, Ints]:
        """Find the areas that each wedge touches, as indexes into `wedges` paired with areas."""
        banks = self._banks
        points, areas = take(banks.probes, wedges), self._area(self._of_wedge[wedges])
        elsewhere = np.flatnonzero(areas < 0)
        areas[elsewhere] = self.areas_at(take(points, elsewhere))
        return self.around(points, areas, take(banks.outward, wedges))

    def walls_of(self, area: int) -> Floats:
        """The segments round a piece, as an array [segment, end, axis]."""
        face = area - self.field.size
        _, walls = self._faces.walls_in(self._hexes[[face]])
        own = (walls.left == face) | (walls.right == face)
        centre = self.field.centres(self._hexes[face])
        return np.stack((walls.starts[own] + centre, walls.ends[own] + centre), axis=1)

    def passing_points(self, borders: Ints) -> Floats:
        """The middle of the dry part of each border."""
        rims, parts = self.borders.rims[borders], self._faces.rim_parts
        twins = self._twins[rims]
        wet, wet_beyond = parts.wet[rims], np.where(twins >= 0, parts.wet[twins], 0)
        middles = np.where(wet_beyond > wet, 1 - parts.wet_middles[twins], parts.wet_middles[rims])
        half_dry = (parts.lengths[rims] - wet - wet_beyond) / np.maximum(parts.lengths[rims], 1e-12) / 2
        return along(*self._ends_of(borders), np.where(middles < 0.5, 1 - half_dry, half_dry))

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
        pairs = distinct(asked[areas >= 0] << 32 | areas[areas >= 0])
        return pairs >> 32, pairs & 0xFFFFFFFF

    def paths(self, areas: Ints, starts: Floats, ends: Floats) -> dict[int, Floats]:
        """Find detours for the straight lines that would cross a river, by the index of the line."""
        blocked = np.flatnonzero(self._blocked(self.hexes_of(areas), starts, ends))
        return {at: self._detour(int(areas[at]), starts[at], ends[at]) for at in blocked.tolist()}

    def _piece(self, areas: Ints) -> Ints:
        return np.maximum(areas - self.field.size, -1)

    def _area(self, faces: Ints) -> Ints:
        return np.where(faces >= 0, faces + self.field.size, -1)

    def _ends_of(self, borders: Ints) -> tuple[Floats, Floats]:
        rims, which = self._faces.rims, self.borders.rims[borders]
        centres = self.field.centres(rims.hexes[which]) - SHIFT
        return take(rims.starts, which) + centres, take(rims.ends, which) + centres

    def _near_borders(self, points: Floats, areas: Ints) -> tuple[Ints, Ints, Floats, Floats]:
        """Pairs of a point and a border of its area, with a spot just within that border and its distance."""
        asked, border = matches(areas, self.borders.areas)
        starts, ends = self._ends_of(border)
        shares, gaps = project(take(points, asked), starts, ends)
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
        wedges = np.flatnonzero(self._of_wedge == area - self.field.size)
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

    def _find_borders(self) -> tuple[Ints, Borders]:
        """Return each rim's twin in the next hex (or -1), and the borders between areas."""
        field, rims, (sides, lengths, wet, _) = self.field, self._faces.rims, self._faces.rim_parts
        beyond = field.all_neighbours().take(rims.hexes * 6 + sides).astype(int)
        # The sides of the cut hexes are numbered in order, so that each has a slot for its count of rims.
        slots = 6 * (np.cumsum(self.is_cut) - 1)
        own, facing = slots[rims.hexes] + sides, slots[beyond] + _OPPOSITE[sides]
        counts = np.bincount(own)
        stops, cut = np.cumsum(counts), self.is_cut[beyond]
        # The rims of a side come in the opposite order in the hex beyond it.
        rank = np.arange(len(own)) - (stops - counts)[own]
        paired = cut & (rank < counts.take(facing, mode="clip"))
        twins = np.where(paired, stops.take(facing, mode="clip") - 1 - rank, -1)
        areas = rims.right + field.size
        others = np.where(cut, np.where(paired, areas[twins], -1), beyond)
        dry = lengths - wet - wet[twins] * paired > NEAR

        out, back = np.flatnonzero(others >= 0), np.flatnonzero((others >= 0) & ~cut)
        tails, heads = np.append(areas[out], others[back]), np.append(others[out], areas[back])
        order = order_of(tails)
        rim = np.append(out, back)[order]
        return twins, Borders(tails[order], heads[order], rim, dry[rim])
