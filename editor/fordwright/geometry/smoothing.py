"""Smooth curves that show the same crossings as the straight segments of the rules.

A corner is rounded only within a disc that no other line or fixed point enters, so it can't be drawn
across anything. Each corner depends only on what lies within `SURROUNDINGS` of it, so a long line can be
smoothed a stretch at a time. Many stretches are smoothed at once, as each call of numpy has a fixed cost.
"""

import itertools
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from fordwright.geometry.arrays import Flags, Ints, cross, matches, run_starts, spread
from fordwright.geometry.curves import (
    MOST_POINTS,
    Floats,
    dotted,
    lengths_of,
    meetings_of_pairs,
    smoothstep,
    squared_distances,
    unit,
)
from fordwright.geometry.points import ON_LINE

_LONGEST_REACH = 1.2
SURROUNDINGS = 2 * _LONGEST_REACH
JUNCTION_REACH = SURROUNDINGS / 3
TOUCHING = 1.1 * ON_LINE
_MEANDER_REACH = 0.75
_MEANDER_FADE = 0.55
_PIN_FADE = 0.9
_MEANDER_STEP = 0.07
_STEPS = np.linspace(0, 1, 6)[:, None]
_FEW_PAIRS = 2000
_MOST_CELLS = 64
"""Along one side of a segment's box."""


class Obstacles(NamedTuple):
    segments: Floats
    """Rows of x1, y1, x2, y2: every line nearby, the smoothed ones among them."""
    pins: Floats
    """Points that must stay on the line or on their side of it: places, and the ends of lines."""

    @property
    def both(self) -> Floats:
        """Return the segments, followed by each pin as a segment of no length."""
        return np.concatenate([self.segments, np.tile(self.pins, 2)])


class Winding(NamedTuple):
    """Lines that are drawn with meanders, and how they meander."""

    lines: Obstacles
    sway: float
    """The most that a point moves along each axis."""
    pace: float
    """1 makes a bend in about three quarters of a unit, and less makes longer ones."""


class Junction(NamedTuple):
    """A meeting of ways, at which two of them are bent into one curve."""

    at: tuple[float, float]
    pull: tuple[float, float]
    """The sum of the unit headings of those two."""
    reach: float


class Stretches(NamedTuple):
    """Parts of lines, stored end to end in one array. Columns after x and y are carried along."""

    points: Floats
    owners: Ints

    @classmethod
    def of(cls, lines: Sequence[Floats]) -> "Stretches":
        return cls(np.concatenate(lines), np.repeat(np.arange(len(lines)), list(map(len, lines))))

    @property
    def firsts(self) -> Flags:
        return run_starts(self.owners)

    def apart(self) -> list[Floats]:
        bounds = [*np.flatnonzero(self.firsts).tolist(), len(self.points)]
        return [self.points[start:stop] for start, stop in itertools.pairwise(bounds)]


def pairs_near(points: Floats, segments: Floats, reach: float) -> tuple[Ints, Ints]:
    """Pair the indexes of points with those of segments that may be in reach, sorted by point.

    No pair within reach is missed, but some further apart are included.
    """
    if len(points) * len(segments) < _FEW_PAIRS:
        return spread(np.full(len(points), len(segments)))
    low = np.minimum(segments[:, :2], segments[:, 2:]) - reach
    high = np.maximum(segments[:, :2], segments[:, 2:]) + reach
    # Fine cells give fewer false pairs, and coarse ones are quicker to fill.
    side = max(
        reach / 2 if len(points) > 4 * len(segments) else 1.5 * reach, (high - low).max() / _MOST_CELLS
    )
    first = np.floor(low / side).astype(np.int64)
    counts = np.floor(high / side).astype(np.int64) - first + 1
    owners, ranks = spread(counts[:, 0] * counts[:, 1])
    across, down = np.divmod(ranks, counts[:, 1].take(owners))
    cells = (first[:, 0] * 2**32 + first[:, 1]).take(owners) + across * 2**32 + down
    order = np.argsort(cells, kind="stable")
    columns, rows = np.floor(points[:, :2] / side).astype(np.int64).T
    point, found = matches(columns * 2**32 + rows, cells[order])
    return point, owners[order].take(found)


def gaps_near(points: Floats, segments: Floats, reach: float) -> tuple[Ints, Ints, Floats]:
    """Return the pairs that `pairs_near` finds, and the distance between the two of each."""
    point, segment = pairs_near(points, segments, reach)
    squares = squared_distances(points[:, :2].T.take(point, axis=1), segments.T.take(segment, axis=1))
    return point, segment, np.sqrt(squares)


def _least(count: int, point: Ints, gaps: Floats, most: float) -> Floats:
    """The least gap of each of so many points, up to `most`."""
    least, starts = np.full(count, most), np.flatnonzero(run_starts(point))
    least[point[starts]] = np.minimum(np.minimum.reduceat(gaps, starts), most)
    return least


def clearances(count: int, point: Ints, gaps: Floats) -> Floats:
    """Return each point's distance to the nearest obstacle that doesn't touch it, given `gaps_near`."""
    return _least(count, point, np.where(gaps > TOUCHING, gaps, np.inf), SURROUNDINGS)


def meetings_of_many(first: Floats, second: Floats) -> Floats:
    """Find the same points as `curves.meeting_points`, testing only segments that lie near each other."""
    reach = lengths_of(first[:, 2:] - first[:, :2]).max(initial=0) / 2 + TOUCHING
    one, other = pairs_near((first[:, :2] + first[:, 2:]) / 2, second, reach)
    return meetings_of_pairs(first.take(one, axis=0), second.take(other, axis=0))


def smoothed(lines: Stretches, obstacles: Obstacles, flowing: Flags, halved: Flags) -> Stretches:
    """Round the corners of stretches with no repeated points.

    A corner that something else touches stays where it is. A `flowing` stretch sweeps through such a corner
    where it safely can. No corner reaches past the middle of a segment. `halved` is [stretch, end], and says
    which ends stop at the middle of their segment, to meet the next stretch there.
    """
    points, firsts = lines.points, lines.firsts
    lasts = np.roll(firsts, -1)
    is_corner = ~(firsts | lasts)
    index = np.flatnonzero(is_corner)
    corners = points[index]
    back, ahead = points[index - 1] - corners, points[index + 1] - corners
    reach, free, sweepable = _room_at(corners, unit(back[:, :2]), unit(ahead[:, :2]), obstacles)
    reach = np.minimum(reach, np.minimum(lengths_of(back), lengths_of(ahead)) / 2)
    reach = np.where(free | (sweepable & flowing[lines.owners[index]]), reach, 0)
    back, ahead = (leg * (reach / lengths_of(leg))[:, None] for leg in (back, ahead))
    # A free corner's two halves make one parabola. A fixed corner's halves meet at the corner itself.
    middle = corners + (back + ahead) / 4 * free[:, None]
    handle = (ahead - back) / 6
    halves = (
        _cubic(corners + back, corners + back * 2 / 3, middle - handle, middle),
        _cubic(middle, middle + handle, corners + ahead * 2 / 3, corners + ahead),
    )
    curve = points.copy()
    for ends, inward in (
        (np.flatnonzero(firsts)[halved[:, 0]], 1),
        (np.flatnonzero(lasts)[halved[:, 1]], -1),
    ):
        curve[ends] = (points[ends] + points[ends + inward]) / 2
    counts = np.where(is_corner, 2 * len(_STEPS), 1)
    curve, owners = curve.repeat(counts, axis=0), lines.owners.repeat(counts)
    curve[is_corner.repeat(counts)] = np.concatenate(halves, axis=1).reshape(-1, points.shape[1])
    kept = run_starts(owners)
    kept[1:] |= lengths_of(curve[1:] - curve[:-1]) > 1e-7
    return Stretches(curve.compress(kept, axis=0), owners[kept])


def meandered(points: Floats, winding: Winding) -> Floats:
    """Displace the points that are near the winding lines, and leave the pins where they are.

    Each of the two shears is one-to-one, so lines that all go through this meet just as they did before.
    """
    lines, most, pace = winding
    point, segment = pairs_near(points, lines.segments, _MEANDER_REACH + most)
    starts = run_starts(point)
    near, point = point[starts], starts.cumsum() - 1
    spots, segments = points[near, :2].T.copy(), lines.segments.T.take(segment, axis=1)
    pinned, pin = pairs_near(spots.T, np.tile(lines.pins, 2), _PIN_FADE + most)
    pins = lines.pins.T.take(pin, axis=1)
    for axis in (0, 1):
        along, across = pace * spots[1 - axis], pace * spots[axis]
        sway = 0.72 * np.sin(4.3 * along + 1.7 * np.sin(0.9 * across + axis) + 1.1 * np.sin(1.3 * along))
        sway += 0.28 * np.sin(7.9 * along + 1.3 * across + axis)
        x, y = spots.take(pinned, axis=1) - pins
        to_pin = np.sqrt(_least(len(near), pinned, x * x + y * y, np.inf))
        squares = squared_distances(spots.take(point, axis=1), segments)
        to_line = np.sqrt(_least(len(near), point, squares, np.inf))
        loose = smoothstep(0, 1, (_MEANDER_REACH - to_line) / _MEANDER_FADE) * smoothstep(
            0, 1, to_pin / _PIN_FADE
        )
        spots[axis] += most * sway * loose
    moved = points.copy()
    moved[near, :2] = spots.T
    return moved


def eased(points: Floats, junctions: Sequence[Junction]) -> Floats:
    """Displace the points round each junction, so that its two main ways make a parabola.

    The shift changes by less than the distance between any two points, so lines meet as they did before.
    """
    table = np.array([(*at, *at, *pull, reach) for at, pull, reach in junctions]).reshape(-1, 7)
    point, junction, gaps = gaps_near(points, table[:, :4], JUNCTION_REACH)
    reach = table[:, 6].take(junction)
    depth = np.maximum(reach - gaps, 0)
    moved, shares = points.copy(), depth * depth / (4 * reach)
    for axis in (0, 1):
        moved[:, axis] += np.bincount(point, shares * table[:, 4 + axis].take(junction), len(points))
    return moved


def warped(curves: Stretches, windings: Sequence[Winding], junctions: Sequence[Junction]) -> Stretches:
    """Apply `eased` and `meandered` to whole curves, adding points wherever they now bend."""
    if not (windings or junctions):
        return curves
    points = np.column_stack([curves.points, np.arange(len(curves.points))])
    following = np.where(np.roll(curves.firsts, -1)[:, None], points, np.roll(points, -1, axis=0))
    lengths = np.bincount(curves.owners, lengths_of(following - points))
    steps = np.maximum(_MEANDER_STEP, lengths / MOST_POINTS)[curves.owners]
    fine = dotted(np.hstack([points, following]), steps)
    moved = eased(fine, junctions) if junctions else fine
    moved = reduce(meandered, windings, moved)
    bent = np.convolve((moved[:, 0] != fine[:, 0]) | (moved[:, 1] != fine[:, 1]), [1, 1, 1])[1:-1] > 0
    sources = fine[:, -1].astype(int)
    kept = bent | (fine[:, -1] == sources)
    return Stretches(moved[kept, :-1], curves.owners[sources[kept]])


def _room_at(
    corners: Floats, back: Floats, ahead: Floats, obstacles: Obstacles
) -> tuple[Floats, Flags, Flags]:
    """For each corner: how far a curve may reach, whether it may cut the corner, and whether it may sweep."""
    count = len(corners)
    corner, obstacle, gaps = gaps_near(corners, obstacles.both, SURROUNDINGS)
    clearance = clearances(count, corner, gaps)
    corner, obstacle = corner[gaps <= TOUCHING], obstacle[gaps <= TOUCHING]
    is_pin = obstacle >= len(obstacles.segments)
    pinned = np.bincount(corner[is_pin], minlength=count) > 0

    # Each segment through a corner leaves it as one or two rays.
    corner = np.repeat(corner[~is_pin], 2)
    rays = obstacles.segments[obstacle[~is_pin]].reshape(-1, 2) - corners[corner, :2]
    real = lengths_of(rays) > TOUCHING
    corner, rays = corner[real], rays[real]
    reach = _least(count, corner, lengths_of(rays) / 2, _LONGEST_REACH)

    off_legs = np.minimum(_angle(rays, back[corner]), _angle(rays, ahead[corner]))
    branching = off_legs > ON_LINE / 4
    in_sweep = off_legs < 0.65 * (np.pi - _angle(back, ahead))[corner] + ON_LINE
    free = (np.bincount(corner[branching], minlength=count) == 0) & ~pinned
    sweepable = np.bincount(corner[in_sweep], minlength=count) <= 2
    return np.minimum(reach, np.where(free, clearance, clearance / 2) - TOUCHING).clip(0), free, sweepable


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
