"""Finding the hex lattice of a picture.

The autocorrelation of the edges has a peak at every step from one hex to another. Near peaks suggest a
lattice and far ones make it exact. Folding all the edges into one cell then shows where the outline lies,
and whether it is a hexagon at all.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import fft, ndimage

from fordwright.formats.imports.picture.edges import Edges, doubled_normals, side_points
from fordwright.formats.imports.picture.pixels import PixelTransform
from fordwright.geometry.arrays import Floats
from fordwright.geometry.lattice import STEP, Layout

_WORKING_PIXELS = 2_500_000
_LEAST_SPACING = 9
_MOST_TURN = math.radians(15)
_MOST_STRETCH = 1.45
"""Tile sets of pixel art squash their hexes by a third."""
_PEAKS = 400
_TRIALS = 6
_BINS = 48
_LEAST_OUTLINE = 0.02
_LEAST_CLARITY = 3.0

_UNIT_STEPS = {True: np.array([(0, 1), (STEP, 0.5)]), False: np.array([(1, 0), (0.5, STEP)])}
"""For flat and pointy hexes, the two steps that span the lattice, in map units."""
_NEAR_STEPS = np.array([(1, 0), (0, 1), (-1, 1), (1, 1), (-1, 2), (-2, 1)])


class Lattice(NamedTuple):
    """A picture's hex lattice, with one hex's centre at the placement's origin."""

    flat: bool
    placement: PixelTransform

    @property
    def layout(self) -> Layout:
        return Layout.FLAT_EVEN if self.flat else Layout.POINTY_EVEN


def find_lattice(image: Image.Image, progress: Callable[[float], None]) -> Lattice | None:
    """Find a picture's hex lattice, or return None if it has no hex grid."""
    zoom = min(math.sqrt(_WORKING_PIXELS / (image.width * image.height)), 2 if max(image.size) < 700 else 1)
    size = round(image.width * zoom), round(image.height * zoom)
    if min(size) < 4 * _LEAST_SPACING:
        return None
    edges = Edges.of(np.asarray(image.resize(size, Image.Resampling.BICUBIC)))
    progress(0.3)
    weights = edges.evened()
    correlation = _Correlation(weights)
    folder = _Folder(edges, weights)
    best, found = 0.0, None
    for trial, (flat, rough) in enumerate(itertools.islice(_candidates(correlation), _TRIALS)):
        progress(0.6 + 0.4 * trial / _TRIALS)
        lattice = Lattice(
            flat,
            PixelTransform(np.linalg.solve(_UNIT_STEPS[flat], _refined(rough, correlation)), np.zeros(2)),
        )
        score, origin = folder.outline(lattice)
        if score > best:
            enlarge = np.divide(image.size, size)
            best, found = (
                score,
                Lattice(flat, PixelTransform(lattice.placement.axes * enlarge, origin * enlarge)),
            )
    return found


class _Correlation:
    """The autocorrelation of an image's fine detail, for shifts of up to half its size."""

    def __init__(self, image: Floats) -> None:
        height, width = image.shape
        shape = [fft.next_fast_len(side * 3 // 2 + 2, real=True) for side in image.shape]
        spectrum = fft.rfft2(image - ndimage.uniform_filter(image, 13), shape)
        whole = fft.irfft2(spectrum.real**2 + spectrum.imag**2, shape)
        self.reach = np.array([width // 2, height // 2])
        centred = np.roll(whole, (height // 2, width // 2), (0, 1))[: height + 1, : width + 1]
        self.values = ndimage.uniform_filter(centred, 3) / max(float(whole[0, 0]), 1e-6)

    def at(self, shifts: Floats) -> Floats:
        spots = np.moveaxis((shifts + self.reach)[..., ::-1], -1, 0)
        return np.asarray(ndimage.map_coordinates(self.values, spots, order=1))

    def peaks(self) -> Floats:
        """Return the shifts (n, 2) of the highest peaks, with both signs."""
        tops = (self.values == ndimage.maximum_filter(self.values, 7)) & (self.values > 0)
        shifts = np.argwhere(tops)[:, ::-1] - self.reach
        lengths = np.hypot(*shifts.T)
        # In a fine grid hundreds of peaks are about as high, and it is the near ones that are wanted.
        merit = np.where(lengths >= _LEAST_SPACING * 0.8, self.values[tops] / np.sqrt(lengths + 1), 0)
        return np.asarray(shifts[np.argsort(-merit)[: min(_PEAKS, np.count_nonzero(merit))]], float)

    def peaks_near(self, shifts: Floats, radius: int) -> tuple[Floats, Floats]:
        """The highest spot within the radius of each shift, to a fraction of a pixel, and its height."""
        window = np.mgrid[-radius : radius + 1, -radius : radius + 1].reshape(2, -1).T
        spots = np.rint(shifts)[:, None] + window
        tops = spots[np.arange(len(spots)), self.at(spots).argmax(axis=1)]
        heights = self.at(tops)
        before, after = (self.at(tops[:, None] + sign * np.eye(2)) for sign in (-1, 1))
        bends = np.maximum(2 * heights[:, None] - before - after, 1e-9)
        return tops + ((after - before) / (2 * bends)).clip(-0.5, 0.5), heights


def _candidates(correlation: _Correlation) -> Iterator[tuple[bool, Floats]]:
    """Whether the hexes are flat, and the (2, 2) steps in pixels that span them. The likeliest come first."""
    peaks, scored = correlation.peaks(), []
    for flat in (True, False):
        along, across = peaks.T[::-1] if flat else peaks.T
        for index in np.flatnonzero((along >= _LEAST_SPACING) & (abs(across) < along * math.tan(_MOST_TURN))):
            square = along[index] ** 2 + across[index] ** 2
            forward = (along * along[index] + across * across[index]) / square
            sideways = (across * along[index] - along * across[index]) / square / STEP
            fits = abs(forward - 0.5) < 0.05 + 1 / along[index]
            for second in peaks[fits & (sideways > 1 / _MOST_STRETCH) & (sideways < _MOST_STRETCH)]:
                steps = np.array([peaks[index], second])
                heights = correlation.at(_NEAR_STEPS @ steps)
                # Every multiple of the lattice has peaks too, so a finer one is favoured.
                scored.append(((heights.mean() + heights[:3].min()) / square**0.25, flat, steps))
    scored.sort(key=lambda candidate: -candidate[0])
    return ((flat, steps) for score, flat, steps in scored if score > max(0, 0.4 * scored[0][0]))


def _refined(steps: Floats, correlation: _Correlation) -> Floats:
    """Fit the steps to ever farther peaks. Each fit says closely enough where the next peaks will be."""
    radius = int(np.clip(np.hypot(*steps[0]) / 10, 2, 5))
    ring = np.concatenate([_NEAR_STEPS[:3], _NEAR_STEPS[3:] / 2])
    multiples = np.empty((0, 2))
    for distance in (1, 2, 3, 4, 6, 9, 13, 20, 30, 45, 70, 100):
        wanted = np.rint(ring * distance) if distance > 1 else _NEAR_STEPS[:3]
        within = (abs(wanted @ steps) < correlation.reach - radius).all(axis=1)
        multiples = np.concatenate([multiples, wanted[within]])
        spots, heights = correlation.peaks_near(multiples @ steps, radius)
        for _ in range(3):
            misses = np.hypot(*(spots - multiples @ steps).T)
            weights = (heights.clip(0) / (1 + misses**2))[:, None]
            fitted, _, rank, _ = np.linalg.lstsq(multiples * weights, spots * weights)
            steps = fitted if rank == 2 and abs(np.linalg.det(fitted)) > _LEAST_SPACING else steps
    return steps


class _Folder:
    """Lays all the cells of a lattice on top of each other."""

    def __init__(self, edges: Edges, weights: Floats) -> None:
        rows, columns = np.nonzero(weights > 0.25)
        self._pixels = np.column_stack([columns, rows]) + 0.5
        self._directions = [(part * weights)[rows, columns] for part in (edges.cosine, edges.sine)]
        self._area = weights.size

    def outline(self, lattice: Lattice) -> tuple[float, Floats]:
        """How plainly a hexagon shows (0 for not at all), and the pixel at the centre of one."""
        steps = _UNIT_STEPS[lattice.flat] @ lattice.placement.axes
        to_bins = np.linalg.inv(steps) * _BINS
        bins = np.floor(self._pixels @ to_bins).astype(np.intp) % _BINS
        index = bins[:, 0] * _BINS + bins[:, 1]
        folded = np.array([np.bincount(index, part, _BINS**2) for part in self._directions])
        folded = folded.reshape(2, _BINS, _BINS) * _BINS**2 / self._area
        blur = max(0.9, 1.2 * _BINS / lattice.placement.spacing)
        folded = ndimage.gaussian_filter(
            folded - folded.mean(axis=(1, 2), keepdims=True), (0, blur, blur), mode="wrap"
        )
        sides = side_points(lattice.layout, 16)[:3] @ lattice.placement.axes
        centres = np.mgrid[:_BINS, :_BINS].reshape(2, -1, 1)
        responses = np.array(
            [
                ndimage.map_coordinates(
                    np.tensordot(normal, folded, 1),
                    centres + (side @ to_bins).T[:, None],
                    order=1,
                    mode="grid-wrap",
                )
                for side, normal in zip(sides, doubled_normals(sides[:, -1] - sides[:, 0]), strict=True)
            ]
        )
        # A glyph's strokes run along part of one side. Only the outline runs along the whole of all three.
        by_side = (responses.mean(axis=2) + np.quantile(responses, 0.25, axis=2)) / 2
        scores = (by_side.mean(axis=0) + by_side.min(axis=0)) / 2
        best = int(scores.argmax())
        weakest = by_side[:, best].min()
        clear = weakest > _LEAST_OUTLINE and scores[best] - scores.mean() > _LEAST_CLARITY * scores.std()
        return float(scores[best]) if clear else 0, (centres[:, best, 0] + 0.5) / _BINS @ steps
