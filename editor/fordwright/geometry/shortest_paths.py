"""Shortest paths through a sparse matrix of weights."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from fordwright.geometry.arrays import Floats, Ints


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
