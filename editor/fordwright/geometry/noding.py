"""Nodes lines, so that their segments meet only at their ends.

Near points are merged, segments are bent through points that nearly touch them, and crossings are split.
"""

from typing import NamedTuple

import numpy as np
import shapely

from fordwright.core.errors import InputError
from fordwright.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    along,
    cross,
    flagged,
    norm,
    project,
    spread,
    stacked,
    take,
)
from fordwright.geometry.points import ON_LINE
from fordwright.geometry.row_index import RowIndex

NEAR = ON_LINE + 1e-9
"""The tolerance, with room for a typed 0.01 to count as within it."""

# Snapping bends a segment, which can bring it near something new. So that a tangle can't go on
# bending for ever, the later rounds are exact.
_ROUNDS = (NEAR,) * 5 + (1e-8,) * 20
_MOST_PAIRS = 6_000_000
_BATCH = 2048
_MANY_POINTS = 4000
"""Fewer are quick to node from nothing."""
_RASTER = 256
"""Cells along a side of the coarse picture that tells which spans lie near others."""


class Steps(NamedTuple):
    """Segments between numbered vertices, in the order of the lines that they came from."""

    tails: Ints
    heads: Ints
    sources: Ints
    """The segment that each was cut from."""

    def edges(self) -> tuple[Ints, Ints]:
        """Return the distinct (low, high) pairs, and each step's half-edge: 2e going up, 2e + 1 back."""
        low, high = np.minimum(self.tails, self.heads), np.maximum(self.tails, self.heads)
        keys, edge_of = np.unique(low << 32 | high, return_inverse=True)
        return np.column_stack((keys >> 32, keys & 0xFFFFFFFF)), 2 * edge_of + (self.tails > self.heads)

    def split(self, halves: Ints, cuts: "Cuts", edge_count: int) -> "Steps":
        """Split each step at the vertices that were inserted in its edge."""
        order = np.lexsort((cuts.shares, cuts.edges))
        inner = np.append(cuts.vertices[order], 0)
        per_edge = np.bincount(cuts.edges, minlength=edge_count)
        counts, firsts = per_edge[halves >> 1], (np.cumsum(per_edge) - per_edge)[halves >> 1]
        step, rank = spread(counts + 1)
        last = rank == counts[step]
        offset = np.where(halves[step] & 1, counts[step] - 1 - rank, rank)
        heads = np.where(last, self.heads[step], inner[np.where(last, -1, firsts[step] + offset)])
        tails = np.where(rank == 0, self.tails[step], np.roll(heads, 1))
        moving = tails != heads
        return Steps(tails[moving], heads[moving], self.sources[step][moving])


class Cuts(NamedTuple):
    edges: Ints
    shares: Floats
    vertices: Ints


class ClearSegments:
    """Segments of an earlier noding that nothing cut, so that no two of them need be compared again.

    That is true of the segments whatever else is drawn. So it saves work, and can't change a result.
    """

    def __init__(self) -> None:
        self.index = RowIndex(np.empty((0, 4)))


def node(
    points: Floats, tails: Ints, heads: Ints, clear: ClearSegments | None = None
) -> tuple[Floats, Ints, Steps]:
    """Node the segments, and return the vertices, each point's vertex and the steps.

    Where points merge, the earliest keeps its exact position.

    `clear` is read, and then brought up to date.
    """
    many = len(points) >= _MANY_POINTS
    clear = clear if clear and many else ClearSegments()
    vertices, vertex_of = merge_points(points, NEAR)
    sources = np.flatnonzero(vertex_of[tails] != vertex_of[heads])
    steps = Steps(vertex_of[tails[sources]], vertex_of[heads[sources]], sources)
    changed: Flags | None = None
    for tolerance in _ROUNDS:
        edges, halves = steps.edges()
        lone = np.flatnonzero(~flagged(len(vertices), edges))
        spans = np.concatenate((edges, np.column_stack((lone, lone))))
        ends = take(vertices, spans).reshape(-1, 4)
        unsettled = (
            clear.index.find(ends) < 0 if changed is None else changed[spans[:, 0]] & changed[spans[:, 1]]
        )
        pairs = _near_pairs_of_many(ends, unsettled) if many else _near_pairs(*_boxes(ends), unsettled)
        threads = _threads(vertices, spans, pairs, tolerance)
        # An edge that is about to bend waits a round for its crossings.
        straight = ~flagged(len(spans), threads.edges)
        fresh, crossings = _crossings(vertices, spans, pairs[:, straight[pairs].all(axis=0)], tolerance)
        cuts = stacked((threads, crossings))
        if changed is None:
            clear.index = RowIndex(ends.compress(~flagged(len(spans), cuts.edges), axis=0))
        if not len(cuts.edges):
            break
        vertices = np.concatenate((vertices, fresh))
        steps = steps.split(halves, cuts, len(edges))
        changed = flagged(len(vertices), cuts.vertices, edges[cuts.edges])
    return vertices, vertex_of, steps


def merge_points(points: Floats, tolerance: float) -> tuple[Floats, Ints]:
    """Merge points that are within the tolerance of each other.

    A point merges only into one that has not itself moved, so a dense line cannot collapse.
    """
    fine = np.rint(points / (tolerance / 8))
    leader, twins = np.arange(len(points)), RowIndex(fine).find(fine)
    twins = np.where(twins < 0, leader, twins)
    firsts = np.flatnonzero(twins == leader)
    earlier, later = (firsts[side] for side in _close_points(take(points, firsts), tolerance))
    earlier, later = np.minimum(earlier, later), np.maximum(earlier, later)
    order = np.lexsort((earlier, later))
    for first, second in zip(earlier[order].tolist(), later[order].tolist(), strict=True):
        if leader[first] == first and leader[second] == second:
            leader[second] = first
    kept = flagged(len(points), leader[twins])
    return points.compress(kept, axis=0), (np.cumsum(kept) - 1)[leader[twins]]


def _close_points(points: Floats, tolerance: float) -> tuple[Ints, Ints]:
    cells = np.floor(points / NEAR).astype(np.int64)
    keys = (cells[:, 0] << 32) + cells[:, 1]
    order = np.argsort(keys)
    keys, found = keys[order], []
    # The rest of a point's own cell with the one below, and then the three cells to the right.
    for lows, most in (
        (np.arange(len(keys)) + 1, 1),
        (keys.searchsorted(keys + (1 << 32) - 1), (1 << 32) + 1),
    ):
        asking = np.flatnonzero(keys.take(lows, mode="clip") <= keys + most)
        which, ranks = spread(keys.searchsorted(keys[asking] + most, "right") - lows[asking])
        found.append((asking[which], lows[asking][which] + ranks))
    first, second = order[np.concatenate(found, axis=1)]
    close = norm(take(points, first) - take(points, second)) <= tolerance
    return first[close], second[close]


def _boxes(ends: Floats) -> tuple[Floats, Floats]:
    """From a row of x, y, x, y for each span, the low and high corners of their boxes, as [axis, span]."""
    x, y, far_x, far_y = ends.T
    lows, highs = (np.stack((pick(x, far_x), pick(y, far_y))) for pick in (np.minimum, np.maximum))
    return lows - NEAR, highs + NEAR


def _near_pairs_of_many(ends: Floats, unsettled: Flags) -> Ints:
    """The same, from only the spans near an unsettled one. Sorting hides which those were."""
    lows, highs = _boxes(ends)
    near = np.flatnonzero(_may_meet(lows, highs, unsettled))
    first, second = near[_near_pairs(lows[:, near], highs[:, near], unsettled[near])]
    keys = np.sort(np.minimum(first, second) << 32 | np.maximum(first, second))
    return np.stack((keys >> 32, keys & 0xFFFFFFFF))


def _near_pairs(lows: Floats, highs: Floats, unsettled: Flags) -> Ints:
    """Pairs of spans whose boxes meet, and of which at least one is unsettled."""
    diagonals = np.asarray(shapely.linestrings(np.stack((lows.T, highs.T), axis=1)))
    tree = shapely.STRtree(diagonals)
    asking = np.flatnonzero(unsettled)
    found, total = [np.empty((2, 0), int)], 0
    for begin in range(0, len(asking), _BATCH):
        batch = asking[begin : begin + _BATCH]
        asked, second = tree.query(diagonals[batch])
        first = batch[asked]
        found.append(np.stack((first, second))[:, (first < second) | ~unsettled[second]])
        total += found[-1].shape[1]
        if total > _MOST_PAIRS:
            raise InputError(
                "The rivers and roads lie over each other in too many places to work out the banks.",
                "Remove repeated lines, or split the map into smaller ones.",
            )
    return np.concatenate(found, axis=1)


def _may_meet(lows: Floats, highs: Floats, asking: Flags) -> Flags:
    """For each box, whether it shares a coarse cell with one that is asking. Corners are [axis, box]."""
    if not asking.any():
        return asking
    origin = lows.min(axis=1, keepdims=True)
    scale = (_RASTER - 1) / (highs.max(axis=1, keepdims=True) - origin)
    (left, top), (right, bottom) = (
        ((lows - origin) * scale).astype(int),
        ((highs - origin) * scale).astype(int) + 1,
    )
    side = _RASTER + 1
    corners = (top * side + left, bottom * side + right, top * side + right, bottom * side + left)
    # Summing marks at the corners paints the boxes, and summing again counts the paint in any box.
    marks, sums = np.zeros(side * side, np.int32), np.zeros((side, side), np.int32)
    for corner, sign in zip(corners, np.array((1, 1, -1, -1), np.int32), strict=True):
        np.add.at(marks, corner[asking], sign)
    painted = marks.reshape(side, side).cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32) > 0
    sums[1:, 1:] = painted[:-1, :-1].cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    first, second, third, fourth = (sums.take(corner) for corner in corners)
    return np.asarray(first + second > third + fourth)


def _threads(vertices: Floats, spans: Ints, pairs: Ints, tolerance: float) -> Cuts:
    """Where the end of one span lies on another."""
    edges = np.repeat(pairs.ravel(), 2)
    visitors, (lows, highs) = take(spans, pairs[::-1].ravel()).ravel(), take(spans, edges).T
    strange = np.flatnonzero((visitors != lows) & (visitors != highs))
    edges, visitors = edges[strange], visitors[strange]
    shares, gaps = project(*(take(vertices, some) for some in (visitors, lows[strange], highs[strange])))
    near = np.flatnonzero((gaps <= tolerance) & (shares > 0) & (shares < 1))
    near = near[np.unique(edges[near] << 32 | visitors[near], return_index=True)[1]]
    return Cuts(edges[near], shares[near], visitors[near])


def _crossings(vertices: Floats, spans: Ints, pairs: Ints, tolerance: float) -> tuple[Floats, Cuts]:
    first, second = take(spans, pairs[0]), take(spans, pairs[1])
    apart = (first != second).all(axis=1) & (first != second[:, ::-1]).all(axis=1)
    pairs, first, second = pairs[:, apart], vertices[first[apart]], vertices[second[apart]]
    run, other_run = first[:, 1] - first[:, 0], second[:, 1] - second[:, 0]
    offset, turn = second[:, 0] - first[:, 0], cross(run, other_run)
    # Spans on one straight line cross nowhere, whatever rounding makes of their turn.
    turn[np.abs(turn) <= 1e-10 * norm(run) * norm(other_run)] = np.nan
    shares = np.stack((cross(offset, other_run), cross(offset, run))) / turn
    met = ((shares > 0) & (shares < 1)).all(axis=0)
    fresh, vertex_of = merge_points(along(first[met, 0], first[met, 1], shares[0, met]), tolerance)
    edges, visitors = pairs[:, met].ravel(), np.tile(vertex_of + len(vertices), 2)
    once = np.unique(edges << 32 | visitors, return_index=True)[1]
    return fresh, Cuts(edges[once], shares[:, met].ravel()[once], visitors[once])
