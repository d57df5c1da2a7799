"""What each hex looks like, as numbers in which hexes of one terrain lie close together."""

import warnings
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.cluster.vq import kmeans2, vq

from fordwright.formats.imports.picture.edges import Edges
from fordwright.formats.imports.picture.pixels import PixelTransform, Raster, opponent
from fordwright.geometry.arrays import Floats

PALETTE = 24
"""How many of the features, at their end, are the shares of the picture's main colours."""
_RADIUS = 0.42
"""Short of the outline, and of a river that runs along it."""
_INK = 18.0
"""The least difference between a glyph's colour and the ground's."""
_GREY = 4.0
_TRAINING_SAMPLES = 6000


class Appearance(NamedTuple):
    """A row for each hex."""

    features: Floats
    """Its colours, the texture of its strokes and the shape of its glyph."""
    ground: Floats
    """Its median colour, in RGB."""
    ink: Floats
    """The share of it that glyphs cover."""
    upright: Floats
    """From -1, where all its strokes are level, to 1, where all are upright."""


def appearance_of(
    raster: Raster, centres: Floats, placement: PixelTransform, size: tuple[int, int]
) -> Appearance:
    """The weights were chosen by how purely they group the hexes of exported maps, in every theme."""
    samples = int(np.clip(0.7 * raster.scale, 9, 28))
    square = np.stack(np.meshgrid(*[np.linspace(-_RADIUS, _RADIUS, samples)] * 2), axis=-1)
    disc = np.linalg.norm(square, axis=-1) <= _RADIUS
    at = raster.index_of(placement.samples(centres, square[disc], size))
    rgb = raster.rgb[at]
    colours = opponent(rgb)
    ground = np.median(colours, axis=1, keepdims=True)
    departure = np.linalg.norm(colours - ground, axis=2)
    spread = np.quantile(colours - ground, (0.08, 0.25, 0.75, 0.92), axis=1).transpose(1, 0, 2)

    glyphs = np.zeros((len(centres), samples, samples), np.float32)
    glyphs[:, disc] = np.minimum(departure, 60)
    coarse = np.linspace(1, samples - 2, 9).round().astype(int)
    shapes = ndimage.gaussian_filter(glyphs, (0, samples / 22, samples / 22))[:, coarse][:, :, coarse]

    edges = Edges.of(raster.rgb)
    strength, width = np.minimum(edges.strength, 30), max(3, round(raster.scale / 6))
    strokes = np.stack(
        [ndimage.uniform_filter(strength * part, width)[at] for part in (1, edges.cosine, edges.sine)],
        axis=-1,
    )
    textures = np.concatenate([8 * np.sign(strokes) * np.sqrt(abs(strokes)), colours * (0.4, 1, 1)], axis=-1)
    # Without colour to go by, the glyphs have to tell the terrains apart.
    emphasis = 3 if np.median(np.linalg.norm(ground[..., 1:], axis=-1)) < _GREY else 1
    parts = (
        ground * (1, 2, 2),
        spread * (0.15, 0.3, 0.3),
        emphasis * shapes / 25,
        emphasis * 30 * _histograms(textures, 32),
        100 * _histograms(colours * (1, 3, 3), PALETTE),
    )
    return Appearance(
        np.hstack([part.reshape(len(centres), -1) for part in parts]),
        np.median(rgb, axis=1),
        (departure > _INK).mean(axis=1),
        strokes[..., 1].sum(axis=1) / (strokes[..., 0].sum(axis=1) + 1),
    )


def _histograms(samples: Floats, kinds: int) -> Floats:
    """Sort (hexes, samples, n) into kinds. For each hex, the square root of each kind's share."""
    flat = samples.reshape(-1, samples.shape[-1]).astype(np.float32)
    random = np.random.default_rng(0)
    training = flat[random.integers(len(flat), size=_TRAINING_SAMPLES)]
    # Kinds start well apart, so that the noise in a flat colour is not taken for several.
    starts = np.unique(np.round(training / 12), axis=0, return_index=True)[1]
    with warnings.catch_warnings(action="ignore"):  # A kind may end up empty, which does no harm.
        typical, _ = kmeans2(training, min(kinds, len(starts)), 8, minit="++", seed=random)
    nearest = vq(flat, typical)[0].reshape(samples.shape[:2])
    counts = np.array([np.bincount(row, minlength=kinds) for row in nearest])
    return np.asarray(np.sqrt(counts / samples.shape[1]))
