"""Shortest paths through a sparse matrix of weights."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from fordwright.geometry.arrays import Floats, Ints, distinct, flagged, spread

_NODES_A_STAGE = 80_000
"""scipy holds Python's lock for the whole of a search, which for this many is under a tenth of a second."""


class Tree(NamedTuple):
    weights: Floats
    """The least to each node. Infinite where there is no path."""
    before: Ints
    """The node before each. Negative at the root, and where there is no path."""

    def path_to(self, node: int) -> list[int]:
        """List the nodes on the path to a node, without the root."""
        path = []
        while (earlier := int(self.before[node])) >= 0:
            path.append(node)
            node = earlier
        return path[::-1]


def tree_from(matrix: "csr_array[Any]", roots: Sequence[int], limit: float = math.inf) -> Tree:
    return Tree(*dijkstra(matrix, True, roots, True, limit=limit, min_only=True)[:2])


def strong_components(rows: Ints, heads: Ints) -> Ints:
    """Label the nodes of a matrix, given as its rows and heads. Nodes that reach each other share a label.

    Runs of consecutive nodes that are joined both ways are merged first. That leaves little of a lattice
    for scipy, which holds Python's lock while it works.
    """
    size = len(rows) - 1
    tails = np.repeat(np.arange(size, dtype=heads.dtype), np.diff(rows))
    steps = heads - tails
    joined_to_last = flagged(size, heads[steps == 1]) & flagged(size, tails[steps == -1])
    runs = np.cumsum(~joined_to_last, dtype=np.int32) - 1
    tails, heads, count = runs.take(tails), runs.take(heads), size - int(joined_to_last.sum())
    apart = tails != heads
    # Made from pairs, it has each entry once, as the search needs.
    matrix = csr_array((np.ones(apart.sum(), bool), (tails[apart], heads[apart])), shape=(count, count))
    return connected_components(matrix, connection="strong")[1].take(runs)


class _RootedGraph:
    """A copy of a matrix, with room for the edges from a root."""

    def __init__(self, rows: Ints, heads: Ints, weights: Floats) -> None:
        room = len(rows)
        self.rows = np.append(rows, rows[-1])
        self.heads = np.append(heads, np.zeros(room, heads.dtype))
        self.weights = np.append(weights, np.zeros(room))

    def search(self, sources: Ints, weights: Floats, limit: float) -> Tree:
        first, size = self.rows[-2], len(self.rows) - 1
        stop = self.rows[-1] = first + len(sources)
        self.heads[first:stop], self.weights[first:stop] = sources, weights
        matrix = csr_array((self.weights[:stop], self.heads[:stop], self.rows), shape=(size, size))
        return tree_from(matrix, [size - 1], limit)


def tree_in_stages(
    rows: Ints, heads: Ints, weights: Floats, starts: Mapping[int, float], limit: float
) -> Tree:
    """Search a matrix, given as its three arrays, a ring at a time so that other threads can run in between.

    The tree has one extra node, its root, with an edge of the given weight to each start.
    """
    graph = _RootedGraph(rows, heads, weights)
    sources, firsts = np.fromiter(starts, int), np.fromiter(starts.values(), float)
    sample = graph.weights[: graph.rows[-2] : 97]
    width = float(np.median(np.append(sample[np.isfinite(sample)], 1))) * math.sqrt(_NODES_A_STAGE) / 4 or 1
    reach = min(float(firsts.min()) + width, limit)
    tree = graph.search(sources, firsts, reach)
    ring, rim = np.flatnonzero(tree.weights[:-1] < math.inf), np.empty(0, int)
    while reach < limit:
        # The rim is the nodes with a way on to one that isn't reached. The next ring begins there.
        nodes = np.append(rim, ring)
        which, ranks = spread(graph.rows[nodes + 1] - graph.rows[nodes])
        entries = graph.rows[nodes][which] + ranks
        onward = np.isinf(tree.weights).take(graph.heads[entries]) & np.isfinite(graph.weights[entries])
        graph.weights[entries[~onward]] = math.inf
        tails, waiting = nodes[which[onward]], np.isinf(tree.weights[sources])
        nearest = np.append(tree.weights[tails] + graph.weights[entries[onward]], firsts[waiting])
        if not np.isfinite(nearest).any():
            break
        width *= min(max(_NODES_A_STAGE / max(len(ring), 1), 0.3), 1.5)
        rim, reach = distinct(tails), min(float(nearest.min()) + width, limit)
        stage = graph.search(
            np.append(rim, sources[waiting]), np.append(tree.weights[rim], firsts[waiting]), reach
        )
        ring = np.flatnonzero(np.isfinite(stage.weights) & np.isinf(tree.weights))
        tree.weights[ring], tree.before[ring] = stage.weights[ring], stage.before[ring]
    return tree
