"""Smooth curves that show the same crossings as the straight segments of the rules.

A corner is rounded only within a disc that no other line or fixed point enters, so it can't be drawn
across anything. Each corner depends only on what lies within `SURROUNDINGS` of it, so a long line can be
smoothed a stretch at a time. Columns after x and y, such as a river's width, are carried along.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from fordwright.geometry.arrays import cross
from fordwright.geometry.points import ON_LINE

Floats: TypeAlias = NDArray[np.float64]

_LONGEST_REACH = 1.2
SURROUNDINGS = 2 * _LONGEST_REACH
JUNCTION_REACH = SURROUNDINGS / 3
_TOUCHING = 1.1 * ON_LINE
_MEANDER = 0.085
_MEANDER_REACH = 0.75
_MEANDER_FADE = 0.55
_PIN_FADE = 0.9
_MEANDER_STEP = 0.07
_MOST_POINTS = 2000
_MOST_PARTS = 500
_TINY = 1e-12
_STEPS = np.linspace(0, 1, 6)[:, None]


class Obstacles(NamedTuple):
    segments: Floats
    """Rows of x1, y1, x2, y2: every line nearby, the smoothed one among them."""
    pins: Floats
    """Points that must stay on the line or on their side of it: places, and the ends of lines."""


class Junction(NamedTuple):
    """A meeting of ways, at which two of them are bent into one curve."""

    at: tuple[float, float]
    pull: tuple[float, float]
    """The sum of the unit headings of those two."""
    reach: float


def lengths_of(vectors: Floats) -> Floats:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def distances_along(points: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(lengths_of(np.diff(points, axis=0)))])


def points_at(points: Floats, along: Floats, wanted: Floats) -> Floats:
    """The points at the wanted distances, given each point's own distance `along` the line."""
    return np.column_stack([np.interp(wanted, along, column) for column in points.T])


def spaced_along(points: Floats, gap: float) -> Floats:
    """Points about that far apart, and half as far from the ends."""
    along = distances_along(points)
    count = min(max(1, round(along[-1] / gap)), 100 * _MOST_POINTS)
    return points_at(points, along, (np.arange(count) + 0.5) * along[-1] / count)


def normals_of(points: Floats) -> Floats:
    """Unit vectors to the left of the way forward, as the map is seen."""
    steps = _unit(np.diff(points[:, :2], axis=0))
    tangents = _unit(np.concatenate([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
    return np.column_stack([tangents[:, 1], -tangents[:, 0]])


def without_repeats(points: Floats) -> Floats:
    return points.compress(np.concatenate([[True], lengths_of(np.diff(points, axis=0)) > 1e-7]), axis=0)


def simplified(points: Floats, tolerance: float) -> Floats:
    """With only the points that it needs, to stray no further than that."""
    line = shapely.simplify(shapely.linestrings(points[:, :2]), tolerance, preserve_topology=False)
    return shapely.get_coordinates(line)


def subdivided(points: Floats, longest: float) -> Floats:
    """The same line, with points added so that segments are no longer than `longest`, within reason."""
    return np.concatenate([dotted(np.hstack([points[:-1], points[1:]]), longest), points[-1:]])


def dotted(segments: Floats, longest: float) -> Floats:
    """Each segment's start, and points along it. A row has all of a start's columns, then an end's."""
    starts = segments[:, : segments.shape[1] // 2]
    steps = segments[:, segments.shape[1] // 2 :] - starts
    parts = np.ceil(lengths_of(steps) / longest - 1e-9).clip(1, _MOST_PARTS).astype(int)
    segment = np.repeat(np.arange(len(parts)), parts)
    share = (np.arange(len(segment)) - (np.cumsum(parts) - parts)[segment]) / parts[segment]
    return np.asarray(starts.repeat(parts, axis=0) + steps.repeat(parts, axis=0) * share[:, None])


def distances_to(points: Floats, segments: Floats) -> Floats:
    """From each point (rows) to each segment (columns)."""
    return np.sqrt(_squared_distances(points, segments).T)


def _squared_distances(points: Floats, segments: Floats) -> Floats:
    """[segment, point]: points are many and segments few, and numpy is quickest along the last axis."""
    left, top, right, bottom = segments.T[..., None]
    dx, dy = right - left, bottom - top
    x, y = points[:, 0] - left, points[:, 1] - top
    share = np.minimum(np.maximum((x * dx + y * dy) / (dx * dx + dy * dy + _TINY), 0), 1)
    x -= share * dx
    y -= share * dy
    return np.asarray(x * x + y * y)


def ripple(points: Floats, wavelength: float) -> Floats:
    """Smooth noise of the position alone, so that stretches drawn apart agree. Vectors are at most 1 long."""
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


def smoothed(points: Floats, obstacles: Obstacles, *, flowing: bool = False) -> Floats:
    """Round the corners of a line with no repeated points.

    A corner that something else touches stays where it is. A `flowing` line sweeps through such a corner
    where it safely can. No corner reaches past the middle of a segment.
    """
    if len(points) < 3:
        return points
    corners = points[1:-1]
    back, ahead = points[:-2] - corners, points[2:] - corners
    reach, free, sweepable = _room_at(corners, _unit(back[:, :2]), _unit(ahead[:, :2]), obstacles)
    reach = np.minimum(reach, np.minimum(lengths_of(back), lengths_of(ahead)) / 2)
    reach = np.where(free | (sweepable & flowing), reach, 0)
    back, ahead = (leg * (reach / lengths_of(leg))[:, None] for leg in (back, ahead))
    # A free corner's two halves make one parabola. A fixed corner's halves meet at the corner itself.
    middle = corners + (back + ahead) / 4 * free[:, None]
    handle = (ahead - back) / 6
    halves = (
        _cubic(corners + back, corners + back * 2 / 3, middle - handle, middle),
        _cubic(middle, middle + handle, corners + ahead * 2 / 3, corners + ahead),
    )
    rounded = np.concatenate(halves, axis=1).reshape(-1, points.shape[1])
    return without_repeats(np.concatenate([points[:1], rounded, points[-1:]]))


def meandered(points: Floats, rivers: Obstacles) -> Floats:
    """Bend the plane itself near rivers, leaving the pins where they are.

    Each of the two shears is one-to-one, so lines that all go through this meet just as they did before.
    """
    moved = points.copy()
    for axis in (0, 1):
        along, across = moved[:, 1 - axis], moved[:, axis]
        sway = 0.72 * np.sin(4.3 * along + 1.7 * np.sin(0.9 * across + axis) + 1.1 * np.sin(1.3 * along))
        sway += 0.28 * np.sin(7.9 * along + 1.3 * across + axis)
        moved[:, axis] += _MEANDER * sway * _looseness(moved, rivers)
    return moved


def eased(points: Floats, junctions: Sequence[Junction]) -> Floats:
    """Bend the plane round each junction, so that its two main ways make a parabola and the rest follow.

    The shift changes by less than the distance between any two points, so lines meet as they did before.
    """
    moved = points.copy()
    for at, pull, reach in junctions:
        depth = np.maximum(reach - lengths_of(points[:, :2] - at), 0)
        moved[:, :2] += (depth * depth / (4 * reach))[:, None] * pull
    return moved


def warped(curve: Floats, rivers: Obstacles, junctions: Sequence[Junction]) -> Floats:
    """The whole curve `eased` and `meandered`, with more points wherever it now bends."""
    if not (len(rivers.segments) or junctions):
        return curve
    step = max(_MEANDER_STEP, distances_along(curve)[-1] / _MOST_POINTS)
    fine = subdivided(np.column_stack([curve, np.arange(len(curve))]), step)
    moved = eased(fine, junctions)
    if len(rivers.segments):
        moved = meandered(moved, rivers)
    bent = np.convolve((moved != fine).any(axis=1), [1, 1, 1])[1:-1] > 0
    return moved[bent | (fine[:, -1] % 1 == 0), :-1]


def touches(point: tuple[float, float], segments: Floats) -> bool:
    return bool((distances_to(np.array([point]), segments) <= _TOUCHING).any())


def clearance_at(point: tuple[float, float], obstacles: Obstacles) -> float:
    """The distance to the nearest obstacle that does not touch the point."""
    gaps = distances_to(np.array([point]), np.concatenate([obstacles.segments, np.tile(obstacles.pins, 2)]))
    return float(gaps[gaps > _TOUCHING].min(initial=SURROUNDINGS))


def _looseness(points: Floats, rivers: Obstacles) -> Floats:
    to_river = np.sqrt(_squared_distances(points, rivers.segments).min(axis=0, initial=np.inf))
    x, y = points[:, 0] - rivers.pins[:, :1], points[:, 1] - rivers.pins[:, 1:]
    to_pin = np.sqrt((x * x + y * y).min(axis=0, initial=np.inf))
    return _smoothstep((_MEANDER_REACH - to_river) / _MEANDER_FADE) * _smoothstep(to_pin / _PIN_FADE)


def _smoothstep(shares: Floats) -> Floats:
    shares = np.minimum(np.maximum(shares, 0), 1)
    return shares * shares * (3 - 2 * shares)


def meeting_points(first: Floats, second: Floats) -> Floats:
    """Where any of the first segments crosses or touches one of the second, at an angle."""
    start, step = first[:, None, :2], (first[:, 2:] - first[:, :2])[:, None]
    apart, other_step = second[:, :2] - start, second[:, 2:] - second[:, :2]
    turn = cross(step, other_step)
    turn[np.abs(turn) < 1e-6] = np.nan
    shares = np.array([cross(apart, other_step), cross(apart, step)]) / turn
    return np.asarray((start + step * shares[0, ..., None])[(np.abs(shares - 0.5) < 0.5 + 1e-6).all(axis=0)])


def _room_at(
    corners: Floats, back: Floats, ahead: Floats, obstacles: Obstacles
) -> tuple[Floats, NDArray[np.bool_], NDArray[np.bool_]]:
    """For each corner: how far a curve may reach, whether it may cut the corner, and whether it may sweep."""
    gaps = distances_to(corners, obstacles.segments)
    pin_gaps = distances_to(corners, np.tile(obstacles.pins, 2))
    every_gap = np.concatenate([gaps, pin_gaps], axis=1)
    clearance = np.where(every_gap > _TOUCHING, every_gap, np.inf).min(axis=1, initial=SURROUNDINGS)

    # Each segment through a corner leaves it as one or two rays.
    corner, segment = np.nonzero(gaps <= _TOUCHING)
    corner = np.repeat(corner, 2)
    rays = obstacles.segments[segment].reshape(-1, 2) - corners[corner, :2]
    real = lengths_of(rays) > _TOUCHING
    corner, rays = corner[real], rays[real]
    reach = np.full(len(corners), _LONGEST_REACH)
    np.minimum.at(reach, corner, lengths_of(rays) / 2)

    off_legs = np.minimum(_angle(rays, back[corner]), _angle(rays, ahead[corner]))
    branching = off_legs > ON_LINE / 4
    in_sweep = off_legs < 0.65 * (np.pi - _angle(back, ahead))[corner] + ON_LINE
    count = len(corners)
    free = (np.bincount(corner[branching], minlength=count) == 0) & ~(pin_gaps <= _TOUCHING).any(axis=1)
    sweepable = np.bincount(corner[in_sweep], minlength=count) <= 2
    return np.minimum(reach, np.where(free, clearance, clearance / 2) - _TOUCHING).clip(0), free, sweepable


def _unit(vectors: Floats) -> Floats:
    return vectors / (lengths_of(vectors)[:, None] + _TINY)


def _angle(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.abs(np.arctan2(cross(first, second), (first * second).sum(axis=1))))


def _cubic(start: Floats, first: Floats, second: Floats, end: Floats) -> Floats:
    done, left = _STEPS, 1 - _STEPS
    return (
        left**3 * start[:, None]
        + 3 * left**2 * done * first[:, None]
        + 3 * left * done**2 * second[:, None]
        + done**3 * end[:, None]
    )
