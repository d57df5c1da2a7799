"""The glyphs in each hex, as a bag of visual words.

A small patch is cut round every light or dark spot, and like patches are one word. A map maker's tool stamps
its glyphs at the same few places in every hex, while names and lines fall anywhere. So a word counts for as
much as it keeps to its places, and for little if it is as bold as lettering and roads are.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage
from scipy.spatial import KDTree

from fordwright.formats.imports.picture.codebook import counted_by, kinds_of
from fordwright.formats.imports.picture.pixels import Raster, opponent
from fordwright.geometry.arrays import Flags, Floats, Ints

_RADIUS = 0.47
_SAME_PLACE = 0.04
"""Both in map units."""
_PATCH = 7
_LEAST_SPOT = 1.5
_FAINT = 40
"""A patch with less contrast than this is not brought up to full strength."""
_BOLD = 70
"""A word with this much contrast counts half. Glyphs are drawn with a finer pen than names and roads."""
_COMPONENTS = 32
_MOST_WORDS = 1000
_SPOTS_TO_A_WORD = 12
_MOST_COUNTS = 3_000_000
_BINS = 12


def glyph_words(raster: Raster, centres: Floats) -> Floats:
    """Count the visual words in each hex, as (hexes, words): the root of each count, times its weight."""
    lightness = np.ascontiguousarray(opponent(raster.rgb)[..., 0])
    rows, columns, detail = _spots(lightness)
    points = raster.points_of(rows, columns)
    distances, hexes = KDTree(centres).query(points, distance_upper_bound=_RADIUS)
    within = np.isfinite(distances)
    hexes = np.asarray(hexes)[within]
    patches = _patches(lightness, detail, rows[within], columns[within])
    offsets, contrast = points[within] - centres[hexes], patches.std(axis=1)
    kept = ~_in_numbers(hexes, offsets, contrast, len(centres))
    most = min(_MOST_WORDS, int(kept.sum()) // _SPOTS_TO_A_WORD, _MOST_COUNTS // len(centres))
    if most < 2:
        return np.zeros((len(centres), 1), np.float32)
    words = kinds_of(_whitened(patches[kept] / (contrast[kept, None] + _FAINT)), most)
    weights = _weights(words, offsets[kept], contrast[kept])
    return np.asarray(np.sqrt(counted_by(hexes[kept], words, len(centres))) * weights)


def _spots(lightness: Floats) -> tuple[Ints, Ints, Floats]:
    """The rows and columns of the light and dark spots, and the image of which they are the extremes."""
    smooth = ndimage.gaussian_filter(lightness, 0.7, radius=2)
    detail = smooth - ndimage.uniform_filter(smooth, _PATCH)
    rows, columns = np.nonzero(abs(detail[1:-1, 1:-1]) > _LEAST_SPOT)
    at, flat = (rows + 1) * detail.shape[1] + columns + 1, detail.ravel()
    for step in (1, detail.shape[1], detail.shape[1] - 1, detail.shape[1] + 1):
        own = flat[at]
        at = at[((own - flat[at + step]) * own > 0) & ((own - flat[at - step]) * own >= 0)]
    return at // detail.shape[1], at % detail.shape[1], detail


def _patches(lightness: Floats, detail: Floats, rows: Ints, columns: Ints) -> Floats:
    """Each is centred on its spot to a fraction of a pixel, flattened, and has a mean of 0."""
    shifts = []
    for down, across in ((1, 0), (0, 1)):
        before, own, after = (detail[rows + way * down, columns + way * across] for way in (-1, 0, 1))
        shifts.append(((after - before) / (2 * (2 * own - before - after))).clip(-0.5, 0.5))
    windows = sliding_window_view(np.pad(lightness, _PATCH // 2 + 1, "edge"), (_PATCH + 1, _PATCH + 1))
    wide = windows[rows + (shifts[0] >= 0), columns + (shifts[1] >= 0)]
    lower, right = (np.where(shift < 0, shift + 1, shift)[:, None, None] for shift in shifts)
    wide = wide[:, :-1] + (wide[:, 1:] - wide[:, :-1]) * lower
    patches = (wide[..., :-1] + (wide[..., 1:] - wide[..., :-1]) * right).reshape(-1, _PATCH**2)
    return np.asarray(patches - patches.mean(axis=1, keepdims=True))


def _in_numbers(hexes: Ints, offsets: Floats, contrast: Floats, count: int) -> Flags:
    """Numbers are where four hexes in five have bolder ink than any place in their middle has."""
    columns, rows = ((offsets + 0.5) * _BINS).astype(np.intp).T
    boldest = np.zeros((count, _BINS, _BINS), np.float32)
    np.maximum.at(boldest, (hexes, rows, columns), contrast)
    usual = np.quantile(ndimage.maximum_filter(boldest, (1, 1, 2)), 0.2, axis=0)
    return np.asarray(usual[rows, columns] > 15 + usual[_BINS // 3 : -_BINS // 3].max())


def _whitened(patches: Floats) -> Floats:
    """Partly, so that fine strokes count beside the spot that every patch has in its middle."""
    variances, axes = np.linalg.eigh(patches.T @ patches)
    return np.asarray(
        patches @ (axes * (variances / variances[-1]).clip(1e-4) ** -0.25)[:, -_COMPONENTS:], np.float32
    )


def _weights(words: Ints, offsets: Floats, contrast: Floats) -> Floats:
    """For each word, up to 1. It is near 0 for a bold word, or one that keeps to no place in the hex."""
    spots = np.column_stack([offsets, words])
    twins = np.bincount(words, KDTree(spots).query_ball_point(spots, _SAME_PLACE, return_length=True) - 1)
    sizes = np.bincount(words)
    by_chance = sizes * (sizes - 1) * (_SAME_PLACE / _RADIUS) ** 2
    in_place = (1 - (by_chance + 2) / (twins + 4)).clip(0.05)
    boldness = np.bincount(words, contrast) / sizes.clip(1) / _BOLD
    return np.asarray(in_place / (1 + boldness**6), np.float32)
