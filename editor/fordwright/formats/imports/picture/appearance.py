"""What each hex looks like, as numbers."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage

from fordwright.formats.imports.picture.codebook import counted_by, kinds_of, unit_rows
from fordwright.formats.imports.picture.glyphs import glyph_words
from fordwright.formats.imports.picture.pixels import PixelTransform, Raster, opponent
from fordwright.geometry.arrays import Flags, Floats, Ints

_RADIUS = 0.42
"""Short of the outline, and of a river that runs along it."""
_VIVID = np.array([1, 2, 2], np.float32)
"""Hue tells terrains apart better than lightness does."""
_PALETTE = 96
_COLOUR_WEIGHT = 0.5
_SAME_COLOUR = 10
_INK = 20
_MIDDLE = 0.22
"""Half the height of the band that is clear of numbers and captions."""
_SLOPES = 5


class Appearance(NamedTuple):
    """Measures of how hexes look, with a row for each hex."""

    textures: Callable[[], Floats]
    """Its glyphs and colours, with little weight on names and lines. They are slow, and tiles need none."""
    sketches: Floats
    """Its ground colour in three columns, then the hue and blurred shape of what is drawn on its middle."""
    ground: Floats
    """Its median colour, in RGB."""
    plain: Flags
    """Whether most of it has that colour."""
    paint: Floats
    """The mean colour of what is drawn on it, in RGB."""
    ink: Floats
    """The share of it that is drawn on."""
    strokes: Floats
    """How much edge it has at each slope, from level to upright in equal steps."""


def appearance_of(
    raster: Raster, sharp: Raster, centres: Floats, placement: PixelTransform, size: tuple[int, int]
) -> Appearance:
    """`sharp` is the same picture, at the scale at which glyphs are told apart."""
    samples = int(np.clip(0.5 * raster.scale, 8, 22))
    square = np.stack(np.meshgrid(*[np.linspace(-_RADIUS, _RADIUS, samples)] * 2), axis=-1)
    disc = np.linalg.norm(square, axis=-1) <= _RADIUS
    at = raster.index_of(placement.samples(centres, square[disc], size))
    rgb = raster.rgb[at]
    colours = opponent(rgb) * _VIVID
    ground = np.median(colours, axis=1)
    departure = np.linalg.norm(colours - ground[:, None], axis=2)

    drawn = np.zeros((len(centres), samples, samples), np.float32)
    middle = abs(square[disc][:, 1]) < _MIDDLE
    drawn[:, disc] = np.minimum(departure, 60) * middle
    coarse = np.linspace(1, samples - 2, 7).round().astype(int)
    shapes = ndimage.gaussian_filter(drawn, (0, samples / 16, samples / 16))[:, coarse][:, :, coarse]

    hues = (colours[:, middle] - ground[:, None])[..., 1:].mean(axis=1)
    plain = (departure < _SAME_COLOUR).mean(axis=1) > 0.5

    @cache
    def textures() -> Floats:
        words = unit_rows(glyph_words(sharp, centres), 0.2)
        coloured = np.quantile(abs(colours[:, ::7, 1:]), 0.98) > _SAME_COLOUR
        if coloured or (plain.any() and np.std(ground[plain, 0]) > _SAME_COLOUR / 2):
            words = np.hstack([words, _COLOUR_WEIGHT * unit_rows(_colour_shares(colours), 0.2)])
        return words

    inked = departure[:, middle] > _INK
    return Appearance(
        textures,
        np.hstack([ground, hues, shapes.reshape(len(centres), -1) / 4]),
        np.median(rgb, axis=1),
        plain,
        (rgb[:, middle] * inked[..., None]).sum(axis=1) / inked.sum(axis=1, keepdims=True).clip(1),
        inked.mean(axis=1),
        _strokes(raster, at[0][:, middle], at[1][:, middle]),
    )


def _strokes(raster: Raster, rows: Ints, columns: Ints) -> Floats:
    """Sobel's gradient, at the samples only."""
    lightness = np.pad(raster.rgb[..., 1], 1, "edge")
    near = sliding_window_view(lightness, (3, 3))[rows, columns].astype(np.float32)
    weights = np.array([0.125, 0.25, 0.125], np.float32)
    across, down = (
        abs((near[..., 2] - near[..., 0]) @ weights),
        abs((near[..., 2, :] - near[..., 0, :]) @ weights),
    )
    slopes = np.arctan2(across, down) / (np.pi / 2) * (_SLOPES - 1)
    strengths = np.hypot(across, down)
    return np.column_stack([(strengths * (slopes.round() == step)).mean(axis=1) for step in range(_SLOPES)])


def _colour_shares(colours: Floats) -> Floats:
    """(hexes, colours). A colour that fills hexes counts for more than one that only crosses them."""
    count, samples, _ = colours.shape
    kinds = kinds_of(colours.reshape(-1, 3), _PALETTE, apart=3)
    shares = counted_by(np.repeat(np.arange(count), samples), kinds, count) / samples
    return np.asarray(np.sqrt(shares * (shares**2).sum(axis=0) / (shares.sum(axis=0) + 1e-6)))
