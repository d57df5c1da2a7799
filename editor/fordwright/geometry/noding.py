"""Make segments meet only at their ends: merge near points, thread near ones in, and split at crossings."""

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
    matches,
    norm,
    project,
    spread,
    stacked,
)
from fordwright.geometry.points import ON_LINE

NEAR = ON_LINE + 1e-9
"""The tolerance, with room for a typed 0.01 to count as within it."""

# Snapping bends a segment, which can bring it near something new. So that a tangle can't go on
# bending for ever, the later rounds are exact.
_ROUNDS = (NEAR,) * 5 + (1e-8,) * 20
_MOST_PAIRS = 6_000_000
_BATCH = 2048


class Steps(NamedTuple):
    """Segments between numbered vertices, in the order of the lines that they came from."""

    tails: Ints
    heads: Ints
    sources: Ints
    """The segment that each was cut from."""

    def edges(self) -> tuple[Ints, Ints]:
        """The distinct (low, high) pairs, and each step's half-edge: 2e for low to high, 2e + 1 back."""
        low, high = np.minimum(self.tails, self.heads), np.maximum(self.tails, self.heads)
        keys, edge_of = np.unique(low << 32 | high, return_inverse=True)
        return np.column_stack((keys >> 32, keys & 0xFFFFFFFF)), 2 * edge_of + (self.tails > self.heads)

    def split(self, halves: Ints, cuts: "Cuts", edge_count: int) -> "Steps":
        """Lead each step through the vertices that are cut into its edge."""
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


def node(points: Floats, tails: Ints, heads: Ints) -> tuple[Floats, Ints, Steps]:
    """Give the vertices, each point's vertex, and the steps. Earlier points keep their exact position."""
    vertices, vertex_of = merge_points(points, NEAR)
    sources = np.flatnonzero(vertex_of[tails] != vertex_of[heads])
    steps = Steps(vertex_of[tails[sources]], vertex_of[heads[sources]], sources)
    unsettled = np.ones(len(vertices), bool)
    for tolerance in _ROUNDS:
        edges, halves = steps.edges()
        lone = np.flatnonzero(~flagged(len(vertices), edges))
        spans = np.concatenate((edges, np.column_stack((lone, lone))))
        pairs = _near_pairs(vertices, spans, unsettled[spans].all(axis=1))
        threads = _threads(vertices, spans, pairs, tolerance)
        # An edge that is about to bend waits a round for its crossings.
        straight = ~flagged(len(spans), threads.edges)
        fresh, crossings = _crossings(vertices, spans, pairs[:, straight[pairs].all(axis=0)], tolerance)
        cuts = stacked((threads, crossings))
        if not len(cuts.edges):
            break
        vertices = np.concatenate((vertices, fresh))
        steps = steps.split(halves, cuts, len(edges))
        unsettled = flagged(len(vertices), cuts.vertices, edges[cuts.edges])
    return vertices, vertex_of, steps


def merge_points(points: Floats, tolerance: float) -> tuple[Floats, Ints]:
    """Merge points that are within the tolerance of each other.

    A point merges only into one that has not itself moved, so a dense line cannot collapse.
    """
    fine = np.rint(points / (tolerance / 8))
    _, firsts, twin_of = np.unique(fine[:, 0] + 1j * fine[:, 1], return_index=True, return_inverse=True)
    leader = np.arange(len(points))
    earlier, later = (firsts[side] for side in _close_points(points[firsts], tolerance))
    earlier, later = np.minimum(earlier, later), np.maximum(earlier, later)
    order = np.lexsort((earlier, later))
    for first, second in zip(earlier[order].tolist(), later[order].tolist(), strict=True):
        if leader[first] == first and leader[second] == second:
            leader[second] = first
    kept, vertex_of = np.unique(leader[firsts[twin_of]], return_inverse=True)
    return points[kept], vertex_of


def _close_points(points: Floats, tolerance: float) -> tuple[Ints, Ints]:
    cells = np.floor(points / NEAR).astype(np.int64)
    keys = (cells[:, 0] << 32) + cells[:, 1]
    order = np.argsort(keys)
    keys = keys[order]
    neighbours = (0, 1, (1 << 32) - 1, 1 << 32, (1 << 32) + 1)
    first, second = order[np.concatenate([matches(keys + offset, keys) for offset in neighbours], axis=1)]
    close = (first != second) & (norm(points[first] - points[second]) <= tolerance)
    return first[close], second[close]


def _near_pairs(vertices: Floats, spans: Ints, unsettled: Flags) -> Ints:
    """Pairs of spans whose boxes meet, and of which at least one is unsettled."""
    starts, ends = vertices[spans[:, 0]], vertices[spans[:, 1]]
    corners = np.stack((np.minimum(starts, ends) - NEAR, np.maximum(starts, ends) + NEAR), axis=1)
    diagonals = np.asarray(shapely.linestrings(corners))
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


def _threads(vertices: Floats, spans: Ints, pairs: Ints, tolerance: float) -> Cuts:
    """Where the end of one span lies on another."""
    edges = np.repeat(pairs.ravel(), 2)
    visitors = spans[pairs[::-1].ravel()].ravel()
    strange = (visitors != spans[edges, 0]) & (visitors != spans[edges, 1])
    edges, visitors = edges[strange], visitors[strange]
    shares, gaps = project(vertices[visitors], vertices[spans[edges, 0]], vertices[spans[edges, 1]])
    near = np.flatnonzero((gaps <= tolerance) & (shares > 0) & (shares < 1))
    near = near[np.unique(edges[near] << 32 | visitors[near], return_index=True)[1]]
    return Cuts(edges[near], shares[near], visitors[near])


def _crossings(vertices: Floats, spans: Ints, pairs: Ints, tolerance: float) -> tuple[Floats, Cuts]:
    first, second = spans[pairs[0]], spans[pairs[1]]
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
