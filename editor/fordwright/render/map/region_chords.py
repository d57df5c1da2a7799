"""Straight lines across a region, along which its name could be written."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.geometry.curves import Floats

_DEGREES = np.array([0, -12, 12, -28, 28, -48, 48, -75, 75])
_STEPS = np.linspace(-1, 1, 61)


class Chords(NamedTuple):
    """Straight lines across a region, as columns."""

    middles: Floats
    degrees: Floats
    lengths: Floats
    clearances: Floats
    """From each middle to the border."""
    arches: Floats


@lru_cache(maxsize=1024)
def chords_of(polygon: shapely.Polygon) -> Chords:
    """Return straight lines across a polygon at several slopes, through spots all over it."""
    left, top, right, bottom = polygon.bounds
    shares = np.linspace(0.1, 0.9, 7)
    spots = (left + (right - left) * shares[:, None] + 1j * (top + (bottom - top) * shares)).ravel()
    shapely.prepare(polygon)
    spots = spots[shapely.contains_xy(polygon, spots.real, spots.imag)]
    spots = np.append(spots, complex(*polygon.representative_point().coords[0]))
    headings = np.tile(np.exp(1j * np.radians(_DEGREES)), len(spots))
    starts, along = spots.repeat(len(_DEGREES)), _STEPS * math.hypot(right - left, bottom - top)
    x, y = (part(starts)[:, None] + part(headings)[:, None] * along for part in (np.real, np.imag))
    outside = (x < left) | (x > right) | (y < top) | (y > bottom)
    unsure = ~outside
    outside[unsure] = ~shapely.contains_xy(polygon, x[unsure], y[unsure])
    half_step = (along[1] - along[0]) / 2
    back = np.where(outside & (along < 0), along, along[0]).max(axis=1) + half_step
    forth = np.where(outside & (along > 0), along, along[-1]).min(axis=1) - half_step
    middles = starts + headings * (back + forth) / 2
    centres, degrees = np.column_stack([middles.real, middles.imag]).round(3), np.tile(_DEGREES, len(spots))
    # Spots on one line give much the same chord.
    keys = zip(*np.rint(centres / (3 * half_step)).T.tolist(), degrees.tolist(), strict=True)
    kept = np.array(list({key: index for index, key in enumerate(keys)}.values()))
    middles, headings = middles[kept], headings[kept]
    clearances = shapely.distance(polygon.boundary, shapely.points(middles.real, middles.imag))
    # It curves round the region's middle.
    below = ((complex(*polygon.centroid.coords[0]) - middles) / headings).imag >= -0.2 * clearances
    return Chords(
        centres[kept], degrees[kept], (forth - back)[kept], clearances, np.where(below, 16.0, -16.0)
    )


def share_on(country: Sequence[BaseGeometry], chords: Chords) -> Floats:
    """How much of the middle of each chord lies on those areas."""
    along = (chords.lengths * np.exp(1j * np.radians(chords.degrees)))[:, None] * np.linspace(-0.35, 0.35, 7)
    x, y = chords.middles[:, :1] + along.real, chords.middles[:, 1:] + along.imag
    on = np.zeros(x.shape, bool)
    for area in country:
        left, top, right, bottom = area.bounds
        near = (x > left) & (x < right) & (y > top) & (y < bottom)
        shapely.prepare(area)
        on[near] |= shapely.contains_xy(area, x[near], y[near])
    return np.asarray(on.mean(axis=1))
