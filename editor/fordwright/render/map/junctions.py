"""Junctions, through which the main road is bent as smoothly as at any other corner."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from fordwright.geometry.points import Box
from fordwright.geometry.smoothing import (
    JUNCTION_REACH,
    SURROUNDINGS,
    TOUCHING,
    Junction,
    Obstacles,
    clearances,
    gaps_near,
)
from fordwright.render.map.polylines import PolylineChunk

_Key: TypeAlias = tuple[float, float]
KnownJunctions: TypeAlias = dict[_Key, Junction | None]
"""What was found at each point that has been looked at."""

_RANKS = {"highway": 0, "road": 2, "track": 4}
_OTHER_RANK = 3
_SHARPEST = 0.3
_STRAIGHTEST = -0.999
"""Cosines of the angle between two ways, beyond which they are not bent into one."""


def junctions_in(
    box: Box, pieces: Sequence[PolylineChunk], near: Obstacles, fixed: Obstacles, known: KnownJunctions
) -> list[Junction]:
    """Find the junctions that can move a point in the box.

    None touches what is `fixed`: rivers, places and shores.

    `pieces` and `near` must hold all that lies within `SURROUNDINGS` of the box.
    """
    left, top, right, bottom = box.grown(JUNCTION_REACH)
    ways: dict[_Key, list[tuple[_Key, int]]] = defaultdict(list)
    ends: set[_Key] = set()
    for piece in pieces:
        if piece.ink.family != "river":
            rank, keys = _RANKS.get(piece.ink.kind, _OTHER_RANK), piece.corner_keys
            ends.update(keys[:1] * piece.first + keys[-1:] * piece.last)
            for start, end in itertools.pairwise(keys):
                ways[start].append((end, rank))
                ways[end].append((start, rank))
    meetings = [
        at
        for at, leaving in ways.items()
        if len(leaving) > (1 if at in ends else 2) and left <= at[0] <= right and top <= at[1] <= bottom
    ]
    fresh = [at for at in meetings if at not in known]
    pulls = {at: pull for at in fresh if (pull := _pull_at(at, ways[at], is_end=at in ends))}
    known.update(dict.fromkeys(fresh) | _unless_held(pulls, near, fixed))
    return sorted(junction for at in meetings if (junction := known[at]))


def _unless_held(pulls: dict[_Key, _Key], near: Obstacles, fixed: Obstacles) -> KnownJunctions:
    if not pulls:
        return {}
    points = np.array(list(pulls))
    point, _, gaps = gaps_near(points, fixed.both, JUNCTION_REACH)
    held = set(point[gaps <= TOUCHING].tolist())
    point, _, gaps = gaps_near(points, near.both, SURROUNDINGS)
    room = clearances(len(points), point, gaps).tolist()
    return {
        at: Junction(at, pull, min(JUNCTION_REACH, room[index] / 2))
        for index, (at, pull) in enumerate(pulls.items())
        if index not in held
    }


def _pull_at(at: _Key, leaving: list[tuple[_Key, int]], *, is_end: bool) -> _Key | None:
    """The sum of the headings of the two best ways that can be joined, unless they need no bending."""
    ranks: dict[_Key, int] = {}
    for (x, y), rank in sorted(leaving, key=lambda way: -way[1]):
        if length := math.dist(at, (x, y)):
            ranks[round((x - at[0]) / length, 2), round((y - at[1]) / length, 2)] = rank
    if len(ranks) < 3 and not is_end:
        return None
    pairs = [
        (ranks[one] + ranks[other], round(cosine, 3), one, other)
        for one, other in itertools.combinations(sorted(ranks), 2)
        if (cosine := (one[0] * other[0] + one[1] * other[1]) / math.hypot(*one) / math.hypot(*other))
        < _SHARPEST
    ]
    if not pairs:
        return None
    _, cosine, one, other = min(pairs)
    return (one[0] + other[0], one[1] + other[1]) if cosine > _STRAIGHTEST else None
