"""Random numbers that depend only on a seed and a spot, so a larger sheet shows more of the same land."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box

_TILE = 512
_TILE_GRAIN = 24


def chance(seed: int, first: ArrayLike, second: ArrayLike = 0) -> Floats:
    """Return a repeatable, uniform random number from 0 to 1 for each pair of whole numbers."""
    with np.errstate(over="ignore"):
        bits = np.asarray(first).astype(np.int64).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
        bits = bits + np.asarray(second).astype(np.int64).astype(np.uint64) * np.uint64(0xC2B2AE3D27D4EB4F)
        bits = bits + np.uint64(seed * 0x2545F4914F6CDD1D % 2**64)
        for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
            bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(factor)
    return np.asarray((bits >> np.uint64(11)) / 2.0**53)


def wander(seed: int, along: Floats, wavelength: float) -> Floats:
    """Return smooth one-dimensional noise, from -1 to 1."""
    steps = np.asarray(along) / wavelength
    whole = np.floor(steps)
    share = (steps - whole) ** 2 * (3 - 2 * (steps - whole))
    return np.asarray(2 * (chance(seed, whole) * (1 - share) + chance(seed, whole + 1) * share) - 1)


def mottle(seed: int, x: Floats, y: Floats, size: float) -> Floats:
    """Return cloudy noise in patches about `size` across, with mean 0 and standard deviation 1."""
    scale = _TILE_GRAIN / size
    columns = (x * scale + (seed * 131 % _TILE + 2**20)).astype(np.int32) & (_TILE - 1)
    rows = (y * scale + (seed * 977 // 7 % _TILE + 2**20)).astype(np.int32) & (_TILE - 1)
    return np.asarray(_tile()[rows, columns])


@cache
def _tile() -> Floats:
    steps = np.arange(_TILE)
    waves = np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE)) * _TILE_GRAIN * 2.5
    spectrum = np.fft.rfft2(chance(1, steps[:, None], steps) - 0.5) / (1 + waves**2) ** 1.25
    tile = np.fft.irfft2(spectrum)
    return np.asarray(((tile - tile.mean()) / tile.std()).astype(np.float32))


def scatter(seed: int, box: Box, spacing: float, draws: int = 3) -> tuple[Floats, Floats]:
    """Pick a spot (n, 2) in each cell of a lattice over the box, with random numbers (draws, n) for each."""
    columns, rows = np.meshgrid(
        np.arange(np.floor(box.left / spacing), np.ceil(box.right / spacing)),
        np.arange(np.floor(box.top / spacing), np.ceil(box.bottom / spacing)),
    )
    cells = np.column_stack([columns.ravel(), rows.ravel()])
    drawn = np.array([chance(seed * 31 + n, cells[:, 0], cells[:, 1]) for n in range(draws + 2)])
    return (cells + 0.02 + 0.96 * drawn[:2].T) * spacing, drawn[2:]
