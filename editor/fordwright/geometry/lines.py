"""Measurements of one polyline, and points along it."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from fordwright.geometry.points import Point


class Foot(NamedTuple):
    """The spot on a line that is nearest to some point."""

    gap: float
    segment: int
    share: float
    point: Point


def mix(start: Point, end: Point, share: float) -> Point:
    return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def heading(start: Point, end: Point) -> Point:
    """Return the unit vector from start to end, or east if they are the same point."""
    length = math.dist(start, end)
    return Point((end.x - start.x) / length, (end.y - start.y) / length) if length else Point(1, 0)


def length_of(line: Sequence[Point]) -> float:
    return sum(itertools.starmap(math.dist, itertools.pairwise(line)))


def foot_on(line: Sequence[Point], point: Point) -> Foot:
    best = Foot(math.dist(point, line[0]), 0, 0, line[0])
    for segment, (start, end) in enumerate(itertools.pairwise(line)):
        dx, dy, px, py = end.x - start.x, end.y - start.y, point.x - start.x, point.y - start.y
        share = min(1, max(0, (px * dx + py * dy) / (dx * dx + dy * dy or 1)))
        gap = math.hypot(px - share * dx, py - share * dy)
        if gap < best.gap:
            best = Foot(gap, segment, share, mix(start, end, share))
    return best


def halfway(line: Sequence[Point]) -> tuple[Point, Point]:
    """Return the middle of a line, and its heading there."""
    left = length_of(line) / 2
    for start, end in itertools.pairwise(line):
        length = math.dist(start, end)
        if length and left <= length:
            return mix(start, end, left / length), heading(start, end)
        left -= length
    return line[0], Point(1, 0)


def turn(start: Point, end: Point, point: Point) -> float:
    """Return a cross product that is positive when the point is to the right of the way from start to end."""
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


def is_right_of(line: Sequence[Point], point: Point) -> bool:
    """Whether a point lies to the right of a line, judged at the nearest spot on the line."""
    line = [corner for corner, _ in itertools.groupby(line)]
    if len(line) < 2:
        return True
    foot = foot_on(line, point)
    corner = foot.segment + round(foot.share)
    if 0 < foot.share < 1 or corner in (0, len(line) - 1):
        return turn(line[foot.segment], line[foot.segment + 1], point) > 0
    # Only a point on the outside of a bend is nearest to its corner.
    return turn(*line[corner - 1 : corner + 2]) < 0


def segments_cross(start: Point, end: Point, other_start: Point, other_end: Point) -> bool:
    """Whether two segments cross. Touching counts, unless they lie on one straight line."""
    first, second = turn(start, end, other_start), turn(start, end, other_end)
    if first * second > 0 or first == second:
        return False
    return turn(other_start, other_end, start) * turn(other_start, other_end, end) <= 0
