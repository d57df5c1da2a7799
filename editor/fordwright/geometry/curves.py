"""Measures of lines as arrays. Columns after x and y, such as a river's width, are carried along."""

from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from fordwright.geometry.arrays import cross

Floats: TypeAlias = NDArray[np.float64]

MOST_POINTS = 2000
_MOST_PARTS = 500
_TINY = 1e-12


def lengths_of(vectors: Floats) -> Floats:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def distances_along(points: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(lengths_of(np.diff(points, axis=0)))])


def points_at(points: Floats, along: Floats, wanted: Floats) -> Floats:
    """Interpolate the points at the wanted distances, given each point's own distance `along` the line."""
    return np.column_stack([np.interp(wanted, along, column) for column in points.T])


def spaced_along(points: Floats, gap: float) -> Floats:
    """Return evenly spaced points along a line, about `gap` apart and half a gap from its ends."""
    along = distances_along(points)
    count = min(max(1, round(along[-1] / gap)), 100 * MOST_POINTS)
    return points_at(points, along, (np.arange(count) + 0.5) * along[-1] / count)


def normals_of(points: Floats) -> Floats:
    """Return the unit vector at each point that points to the line's left, as the map is seen."""
    steps = unit(np.diff(points[:, :2], axis=0))
    tangents = unit(np.concatenate([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
    return np.column_stack([tangents[:, 1], -tangents[:, 0]])


def without_repeats(points: Floats) -> Floats:
    return points.compress(np.concatenate([[True], lengths_of(np.diff(points, axis=0)) > 1e-7]), axis=0)


def simplified(points: Floats, tolerance: float) -> Floats:
    """Drop as many of a line's points as can go without moving it by more than the tolerance."""
    line = shapely.simplify(shapely.linestrings(points[:, :2]), tolerance, preserve_topology=False)
    return shapely.get_coordinates(line)


def subdivided(points: Floats, longest: float) -> Floats:
    """Add points to a line so that no segment is longer than `longest`, up to a limit on their number."""
    if not (lengths_of(points[1:] - points[:-1]) > longest).any():
        return points
    return np.concatenate([dotted(np.hstack([points[:-1], points[1:]]), longest), points[-1:]])


def dotted(segments: Floats, longest: float | Floats) -> Floats:
    """Return each segment's start and points along it, at most `longest` apart.

    A row of `segments` has all the columns of its start, then those of its end.
    """
    starts = segments[:, : segments.shape[1] // 2]
    steps = segments[:, segments.shape[1] // 2 :] - starts
    parts = np.ceil(lengths_of(steps) / longest - 1e-9).clip(1, _MOST_PARTS).astype(int)
    segment = np.repeat(np.arange(len(parts)), parts)
    share = (np.arange(len(segment)) - (np.cumsum(parts) - parts)[segment]) / parts[segment]
    return np.asarray(starts.repeat(parts, axis=0) + steps.repeat(parts, axis=0) * share[:, None])


def distances_to(points: Floats, segments: Floats) -> Floats:
    """Return the distance from each point (rows) to each segment (columns)."""
    # Points are many and segments few, and numpy is quickest along the last axis.
    return np.sqrt(squared_distances(points.T, segments.T[..., None]).T)


def squared_distances(points: Floats, segments: Floats) -> Floats:
    """Return the squared distances between points and segments, which are paired or broadcast.

    Their shapes are [xy, ...] and [x1 y1 x2 y2, ...].
    """
    left, top, right, bottom = segments
    dx, dy = right - left, bottom - top
    x, y = points[0] - left, points[1] - top
    share = np.minimum(np.maximum((x * dx + y * dy) / (dx * dx + dy * dy + _TINY), 0), 1)
    x -= share * dx
    y -= share * dy
    return np.asarray(x * x + y * y)


def ripple(points: Floats, wavelength: float) -> Floats:
    """Return a smooth noise vector, at most 1 long, for each point.

    It depends only on position, so stretches that are drawn separately agree.
    """
    waves = np.empty((len(_PHASES), len(points)), np.float32)
    x, y = points[:, 0] / wavelength, points[:, 1] / wavelength
    for wave, across, down, phase in zip(waves, *_WAVES, _PHASES, strict=True):
        turns = across * x + down * y + phase
        wave[:] = turns - np.floor(turns)
    # Sines of single floats are many times quicker, and exact enough within one turn.
    waves *= np.float32(2 * np.pi)
    return np.asarray(np.sin(waves, out=waves).T @ _WAVE_WEIGHTS, float)


_WAVES = np.array([[0.31, -0.83, 1.57, 0.91, 0.22, -1.21], [0.87, 0.41, 0.59, -0.27, 0.73, 1.33]])
_PHASES = np.array([0.06, 0.33, 0.7, 0.21, 0.83, 0.48])
_WAVE_WEIGHTS = np.array([[0.3, 0], [0.26, 0], [0.14, 0], [0, 0.3], [0, 0.26], [0, 0.14]], np.float32)


def meeting_points(first: Floats, second: Floats) -> Floats:
    """Find where any of the first segments crosses or touches one of the second. Parallels don't meet."""
    return meetings_of_pairs(first[:, None], second)


def meetings_of_pairs(first: Floats, second: Floats) -> Floats:
    """Find where segments that are paired row by row cross or touch. Parallels don't meet."""
    start, step = first[..., :2], first[..., 2:] - first[..., :2]
    apart, other_step = second[..., :2] - start, second[..., 2:] - second[..., :2]
    turn = cross(step, other_step)
    turn[np.abs(turn) < 1e-6] = np.nan
    shares = np.array([cross(apart, other_step), cross(apart, step)]) / turn
    return np.asarray((start + step * shares[0, ..., None])[(np.abs(shares - 0.5) < 0.5 + 1e-6).all(axis=0)])


def unit(vectors: Floats) -> Floats:
    return vectors / (lengths_of(vectors)[:, None] + _TINY)


def smoothstep(low: float, high: float, value: Floats) -> Floats:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))
