"""The lie of the land: its heights, sea and lakes, and how it drains from corner to corner."""

import heapq
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from fordwright.generate.region.options import Landform
from fordwright.geometry.arrays import Flags, Floats, Ints, flagged, norm
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import RADIUS


class _Form(NamedTuple):
    sea: float
    """As a share of the hexes."""
    lakes: float
    tilt: float
    """How much the land falls toward one side, beside its hills and hollows."""
    dome: float = 0


_FORMS: dict[Landform, _Form] = {
    "coast": _Form(0.2, 0.022, 1.5),
    "inland": _Form(0, 0.04, 1.3),
    "island": _Form(0.42, 0.01, 0.2, 2.2),
    "highlands": _Form(0, 0.03, 0.9),
    "fens": _Form(0.12, 0.06, 1.5),
}


class Noise:
    """Makes smooth random values over a set of points."""

    def __init__(self, points: Floats, rng: np.random.Generator) -> None:
        self._points, self._rng = points - points.min(axis=0), rng

    def field(self, width: float, octaves: int = 3) -> Floats:
        """Return noise whose features are about `width` hexes wide, with a standard deviation of 1."""
        total = sum(
            (self._octave(width / 2**octave) * 0.55**octave for octave in range(octaves)), start=np.zeros(1)
        )
        return _standard(total)

    def _octave(self, width: float) -> Floats:
        spots = self._points / width + self._rng.uniform(1, 2, 2)
        knots = self._rng.normal(size=np.ceil(spots.max(axis=0)).astype(int) + 2)
        return np.asarray(ndimage.map_coordinates(knots, spots.T, order=3))


@dataclass(frozen=True)
class Land:
    field: HexArray
    neighbours: Ints
    corners: Ints
    """The corners of each hex."""
    heights: Floats
    """Of each corner, with its hollows filled, so that they never rise downstream."""
    downstream: Ints
    """The corner that each drains to, or -1 in the sea and at the edge."""
    flow: Floats
    """The area in hexes that drains through each corner."""
    sea: Flags
    lake: Flags
    ruggedness: Floats
    """Of each hex."""

    @property
    def water(self) -> Flags:
        return self.sea | self.lake

    @property
    def rim(self) -> Flags:
        return np.asarray((self.neighbours < 0).any(axis=1))

    def beside(self, hexes: Flags) -> Ints:
        """Count how many of each hex's neighbours are flagged."""
        return np.asarray(np.append(hexes, False)[self.neighbours].sum(axis=1))


def shape_land(field: HexArray, form: Landform, rng: np.random.Generator) -> Land:
    corners, points = _corners(field)
    neighbours, shape = field.all_neighbours(), _FORMS[form]
    heights, ridges = _relief(points, shape, rng)
    of_hexes = heights[corners].mean(axis=1)
    sea = _without_specks(of_hexes < np.quantile(of_hexes, shape.sea), neighbours)
    at_edge = np.bincount(corners.ravel()) < 3
    # Most rivers should leave by the low side, and not by the nearest edge.
    heights = heights + 0.6 * (at_edge & (heights > np.quantile(heights[at_edge], 0.35)))
    outlets = at_edge | flagged(len(points), corners[sea])
    filled, downstream, order = _drain(heights, corners, outlets, rng)
    flow = [0.5] * len(points)
    for corner in reversed(order):
        if downstream[corner] >= 0:
            flow[downstream[corner]] += flow[corner]
    depths = (filled - heights)[corners].mean(axis=1)
    lake = depths > max(np.quantile(depths, 1 - shape.lakes), 0.02)
    lake &= ~np.append(sea, True)[neighbours].any(axis=1) & ~sea
    rugged = _standard((0.8 * _standard(heights) + ridges)[corners].mean(axis=1))
    return Land(field, neighbours, corners, filled, np.array(downstream), np.array(flow), sea, lake, rugged)


def _standard(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / values.std())


def _corners(field: HexArray) -> tuple[Ints, Floats]:
    angles = field.corner_angle + np.arange(6) * math.pi / 3
    offsets = RADIUS * np.column_stack((np.cos(angles), np.sin(angles)))
    points = (field.centres(np.arange(field.size))[:, None] + offsets).reshape(-1, 2)
    cells = np.rint(points / ((RADIUS / 2, 0.5) if field.layout.flat else (0.5, RADIUS / 2))).astype(int)
    _, firsts, numbers = np.unique((cells[:, 0] << 32) + cells[:, 1], return_index=True, return_inverse=True)
    return numbers.reshape(-1, 6), points[firsts]


def _relief(points: Floats, shape: _Form, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Heights, and the ridges among them."""
    noise, extent = Noise(points, rng), np.ptp(points, axis=0)
    width = 1.9 * math.sqrt(extent.mean())
    bearing = rng.uniform(0, math.tau)
    outward = (points - points.mean(axis=0)) / extent
    slope = _standard(outward @ (math.cos(bearing), math.sin(bearing)))
    ridges = _standard(-np.abs(noise.field(1.4 * width, 2)))
    heights = (
        shape.tilt * slope
        - shape.dome * _standard(norm(outward) ** 2)
        + noise.field(width, 4)
        + 0.35 * ridges
    )
    if shape.dome:
        # An island must not touch the edge.
        heights -= 3 * shape.dome * (np.abs(outward).max(axis=1) / 0.5) ** 10
    return heights, 0.6 * ridges


def _without_specks(sea: Flags, neighbours: Ints) -> Flags:
    wet = np.append(sea, False)[neighbours].sum(axis=1)
    return np.asarray((sea & (wet > 0)) | (wet == (neighbours >= 0).sum(axis=1)) & (wet < 6))


def _drain(
    heights: Floats, corners: Ints, outlets: Flags, rng: np.random.Generator
) -> tuple[Floats, list[int], list[int]]:
    """Flood the land from its outlets, lowest first. Each corner drains to the one that flooded it."""
    joined: list[set[int]] = [set() for _ in heights]
    for first, second in zip(
        corners.ravel().tolist(), np.roll(corners, 1, axis=1).ravel().tolist(), strict=True
    ):
        joined[first].add(second)
        joined[second].add(first)
    # A little roughness makes a river wander where the land is even.
    filled = (heights + rng.normal(0, 0.05, len(heights))).tolist()
    rises = rng.uniform(0, 0.004, len(heights)).tolist()
    downstream, seen, order = [-1] * len(heights), outlets.tolist(), []
    queue = sorted((filled[corner], corner) for corner in np.flatnonzero(outlets).tolist())
    while queue:
        level, corner = heapq.heappop(queue)
        order.append(corner)
        for other in joined[corner]:
            if not seen[other]:
                seen[other], downstream[other] = True, corner
                filled[other] = max(filled[other], level + rises[other])
                heapq.heappush(queue, (filled[other], other))
    return np.array(filled), downstream, order
