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

from fordwright.formats.imports.picture.edges import Edges, fine_lines
from fordwright.formats.imports.picture.folding import EdgeFold, LineFold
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
_PLAIN_OUTLINE = 0.15

_UNIT_STEPS = {True: np.array([(0, 1), (STEP, 0.5)]), False: np.array([(1, 0), (0.5, STEP)])}
"""For flat and pointy hexes, the two steps that span the lattice, in map units."""
_NEAR_STEPS = np.array([(1, 0), (0, 1), (-1, 1), (1, 1), (-1, 2), (-2, 1)])


class Lattice(NamedTuple):
    """A picture's hex lattice, with one hex's centre at the placement's origin."""

    flat: bool
    placement: PixelTransform
    faint: bool = False
    """Whether the outline shows only when many cells are taken together."""

    @property
    def layout(self) -> Layout:
        return Layout.FLAT_EVEN if self.flat else Layout.POINTY_EVEN


def find_lattice(image: Image.Image, progress: Callable[[float], None]) -> Lattice | None:
    """Find a picture's hex lattice, or return None if it has no hex grid."""
    zoom = min(math.sqrt(_WORKING_PIXELS / (image.width * image.height)), 2 if max(image.size) < 700 else 1)
    size = round(image.width * zoom), round(image.height * zoom)
    if min(size) < 4 * _LEAST_SPACING:
        return None
    rgb = np.asarray(image.resize(size, Image.Resampling.BICUBIC))
    edges = Edges.of(rgb)
    progress(0.2)
    weights = edges.evened()
    score, found = _best(weights, EdgeFold(edges, weights).outline, lambda share: progress(0.4 + 0.3 * share))
    if faint := score < _PLAIN_OUTLINE:
        # Compression adds edges everywhere, but its light and dark cancel out and a faint line's do not.
        lines = fine_lines(rgb)
        found = _best(lines, LineFold(lines).outline, lambda share: progress(0.8 + 0.2 * share))[1] or found
    if found is None:
        return None
    enlarge = np.divide(image.size, size)
    return Lattice(found.flat, PixelTransform(*(part * enlarge for part in found.placement)), faint)


def _best(
    detail: Floats,
    outline: Callable[[Layout, Floats, Floats], tuple[float, Floats]],
    progress: Callable[[float], None],
) -> tuple[float, Lattice | None]:
    """Of the lattices in which the detail repeats, the one with the plainest outline, and its score."""
    correlation = _Correlation(detail)
    best, found = 0.0, None
    for trial, (flat, rough) in enumerate(itertools.islice(_candidates(correlation), _TRIALS)):
        progress(trial / _TRIALS)
        steps = _refined(rough, correlation)
        axes = np.linalg.solve(_UNIT_STEPS[flat], steps)
        score, origin = outline(Layout.FLAT_EVEN if flat else Layout.POINTY_EVEN, axes, steps)
        if score > best:
            best, found = score, Lattice(flat, PixelTransform(axes, origin))
    return best, found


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
