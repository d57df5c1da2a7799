"""Laying all the cells of a lattice on top of each other, to see where their outline lies.

`outline` takes the pixels to a map unit east and south, and the two steps that span the lattice, each (2, 2).
It returns how plainly a hexagon shows (0 for not at all), and the pixel at the centre of one.
"""

import math
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from fordwright.formats.imports.picture.edges import Edges, doubled_normals, side_points
from fordwright.geometry.arrays import Floats
from fordwright.geometry.lattice import Layout

_BINS = 48
_CENTRES = np.mgrid[:_BINS, :_BINS].reshape(2, -1, 1)
_LEAST_OUTLINE = 0.02
_LEAST_CLARITY = 3.0


class EdgeFold:
    """Finds an outline that is drawn, or is only a change of colour."""

    def __init__(self, edges: Edges, weights: Floats) -> None:
        rows, columns = np.nonzero(weights > 0.25)
        self._pixels = np.column_stack([columns, rows]) + 0.5
        self._directions = [(part * weights)[rows, columns] for part in (edges.cosine, edges.sine)]
        self._area = weights.size

    def outline(self, layout: Layout, axes: Floats, steps: Floats) -> tuple[float, Floats]:
        folded = _folded(self._pixels, self._directions, steps, 1.2) / self._area
        sides = side_points(layout, 16)[:3] @ axes
        normals = doubled_normals(sides[:, -1] - sides[:, 0])
        responses = [
            _along(np.tensordot(normal, folded, 1), side, steps)
            for side, normal in zip(sides, normals, strict=True)
        ]
        return _plainest(np.array(responses), steps)


class LineFold:
    """Finds a thin outline that is too faint to be seen in any one cell. `lines` is from `fine_lines`."""

    def __init__(self, lines: Floats) -> None:
        rows, columns = np.nonzero(abs(lines) > 0.1)
        self._pixels, self._lines = np.column_stack([columns, rows]) + 0.5, lines[rows, columns]
        self._area = lines.size

    def outline(self, layout: Layout, axes: Floats, steps: Floats) -> tuple[float, Floats]:
        (folded,) = _folded(self._pixels, [self._lines], steps, 0.5) / self._area
        sides, responses = side_points(layout, 16)[:3] @ axes, []
        for side in sides:
            outwards = side.mean(axis=0) * max(0.1, 2.5 / math.hypot(*side.mean(axis=0)))
            on, *flanks = (_along(folded, side + way * outwards, steps) for way in (0, 1, -1))
            responses.append(on - np.array(flanks))
        # A line is lighter than both its flanks, or darker than both.
        light, dark = np.min(responses, axis=1), -np.max(responses, axis=1)
        return max(_plainest(light, steps), _plainest(dark, steps), key=lambda found: found[0])


def _folded(pixels: Floats, parts: Sequence[Floats], steps: Floats, blur: float) -> Floats:
    """(parts, bins, bins): each part's sum over all cells, about its mean. `blur` is in pixels."""
    bins = np.floor(pixels @ np.linalg.inv(steps) * _BINS).astype(np.intp) % _BINS
    index = bins[:, 0] * _BINS + bins[:, 1]
    folded = np.array([np.bincount(index, part, _BINS**2) for part in parts]).reshape(-1, _BINS, _BINS)
    folded = (folded - folded.mean(axis=(1, 2), keepdims=True)) * _BINS**2
    blur = max(0.9, blur * _BINS / float(np.linalg.norm(steps, axis=1).mean()))
    return ndimage.gaussian_filter(folded, (0, blur, blur), mode="wrap")


def _along(folded: Floats, side: Floats, steps: Floats) -> Floats:
    """(centres, points): the fold along one side of a hex, for every bin that may be its centre."""
    spots = _CENTRES + (side @ np.linalg.inv(steps) * _BINS).T[:, None]
    return np.asarray(ndimage.map_coordinates(folded, spots, order=1, mode="grid-wrap"))


def _plainest(responses: Floats, steps: Floats) -> tuple[float, Floats]:
    # A glyph's strokes run along part of one side. Only the outline runs along the whole of all three.
    by_side = (responses.mean(axis=2) + np.quantile(responses, 0.25, axis=2)) / 2
    scores = (by_side.mean(axis=0) + by_side.min(axis=0)) / 2
    best = int(scores.argmax())
    weakest = by_side[:, best].min()
    clear = weakest > _LEAST_OUTLINE and scores[best] - scores.mean() > _LEAST_CLARITY * scores.std()
    return float(scores[best]) if clear else 0, (_CENTRES[:, best, 0] + 0.5) / _BINS @ steps
