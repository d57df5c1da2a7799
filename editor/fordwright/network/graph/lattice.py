"""Finds paths over open hex country with scipy, on the hex lattice joined to the route graph's edges."""

import math
import threading
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from fordwright.geometry.arrays import Flags, Floats, Ints, least_of_each, spread
from fordwright.geometry.shortest_paths import Tree, strong_components, tree_from, tree_in_stages
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.path_finder import ROUNDING, SAME_LENGTH

_LARGE = 400_000
"""Nodes. One search of more, in the background, would stall the window."""
_SPARE_ENTRIES = 32
"""Room after the matrix for the edges to a search's sources, which saves copying it for each search."""


class LatticeFinder:
    """Holds the graph as a sparse matrix. An entry is an open edge, or a step between two whole hexes."""

    def __init__(self, costs: EdgeCosts) -> None:
        self.costs, self._size = costs, costs.topology.size
        topology, edges = costs.topology, costs.open_edges
        counts = np.zeros(self._size + 1, np.int32)
        heads: Ints = np.empty(0, np.int32)
        weights: Floats = np.empty(0)
        if topology.pieces:
            grounds = slice(topology.first_hex_ground, None)
            standing = np.append(~costs.impassable[grounds] | costs.forced, False) & ~topology.pieces.is_cut
            neighbours = topology.pieces.field.all_neighbours()
            steps = standing.take(neighbours) & standing[:-1, None]
            counts[1 : topology.hex_count + 1] = steps.view(np.uint8) @ np.ones(6, np.uint8)
            halves = costs.half_step_weights()
            heads = neighbours.compress(steps.ravel())
            weights = halves.take(heads) + np.repeat(halves, counts[1 : topology.hex_count + 1])
        before = np.cumsum(counts)[topology.edges.tails[edges]]
        self._slots: Ints = before + np.arange(len(edges))
        at = np.append(before, np.full(_SPARE_ENTRIES, len(heads)))
        self._padded_heads = np.insert(heads, at, np.pad(topology.edges.heads[edges], (0, _SPARE_ENTRIES)))
        self._padded_weights = np.insert(weights, at, np.pad(costs.weights[edges], (0, _SPARE_ENTRIES)))
        self._padding_lock = threading.Lock()
        self.heads: Ints = self._padded_heads[:-_SPARE_ENTRIES]
        self.entry_weights: Floats = self._padded_weights[:-_SPARE_ENTRIES]
        counts[1:] += np.bincount(topology.edges.tails[edges], minlength=self._size).astype(np.int32)
        self.rows: Ints = np.cumsum(counts, dtype=np.int32)

    @cached_property
    def zones(self) -> Ints:
        costs, heads = self.costs, self.heads.copy()
        heads[self.entries_of(costs.crossing_edges)] = costs.topology.edges.tails[costs.crossing_edges]
        if self._would_stall:
            return strong_components(self.rows, heads)
        matrix: csr_array[np.float64] = csr_array(
            (np.ones(len(heads)), heads, self.rows.copy()), shape=(self._size, self._size)
        )
        # scipy's search for strong components needs each entry to be there once.
        matrix.sum_duplicates()
        return connected_components(matrix, connection="strong")[1]

    @property
    def _would_stall(self) -> bool:
        return self._size > _LARGE and threading.current_thread() is not threading.main_thread()

    def reachable(self, sources: Collection[int]) -> Flags:
        return np.isfinite(self.search(dict.fromkeys(sources, 0.0), self.entry_weights).weights[:-1])

    def fastest(self, sources: Mapping[int, float], targets: Collection[int], closed: Ints) -> "_BestPaths":
        weights = self.entry_weights
        if len(closed):
            weights = weights.copy()
            weights[self.entries_of(closed)] = np.inf
        return _BestPaths(self, sources, weights)

    def shortest(self, sources: Mapping[int, float], targets: Collection[int]) -> "_ShortestPaths":
        return _ShortestPaths(self, sources)

    def search(self, sources: Mapping[int, float], weights: Floats, limit: float = math.inf) -> Tree:
        """Dijkstra's search. The tree has one extra node, its root, with an edge to each source."""
        if sources and self._would_stall:
            return tree_in_stages(self.rows, self.heads, weights, sources, limit)
        first, stop, size = len(self.heads), len(self.heads) + len(sources), self._size + 1
        rows = np.append(self.rows, np.int32(stop))
        with self._padding_lock:
            if weights is self.entry_weights and len(sources) <= _SPARE_ENTRIES:
                heads, weights = self._padded_heads[:stop], self._padded_weights[:stop]
            else:
                heads, weights = np.pad(self.heads, (0, len(sources))), np.pad(weights, (0, len(sources)))
            heads[first:], weights[first:] = list(sources), list(sources.values())
            return tree_from(csr_array((weights, heads, rows), shape=(size, size)), [size - 1], limit)

    def search_from(self, nodes: Sequence[int], limit: float) -> Tree:
        """The fastest paths from some nodes, which are the roots. Many small searches share one matrix."""
        return tree_from(self._matrix, nodes, limit)

    @cached_property
    def _matrix(self) -> "csr_array[np.float64]":
        weights = self.entry_weights.astype(np.float64, copy=False)
        return csr_array((weights, self.heads, self.rows), shape=(self._size, self._size))

    def entries_of(self, edges: Ints) -> Ints:
        """Where open edges lie among the entries of the matrix."""
        return self._slots[self.costs.open_edges.searchsorted(edges)]

    def edges_between(self, tails: Ints, heads: Ints, weights: Floats) -> Ints:
        """The lightest edge from each tail to its head, or -1 between two whole hexes."""
        step, ranks = spread(self.rows[tails + 1] - self.rows[tails])
        entries = self.rows[tails][step] + ranks
        step, entries = (column[self.heads[entries] == heads[step]] for column in (step, entries))
        slots = self._slots.searchsorted(entries[least_of_each(step, weights[entries])])
        whole = np.maximum(tails, heads) < self.costs.topology.hex_count
        return np.where(whole, -1, np.append(self.costs.open_edges, -1)[slots])

    @cached_property
    def tails(self) -> Ints:
        return np.repeat(np.arange(self._size, dtype=np.int32), np.diff(self.rows))

    @cached_property
    def one_way_tails(self) -> dict[int, list[int]]:
        """The tails of the open edges on crossings, by their heads. These may have no edge coming back."""
        topology, edges = self.costs.topology, self.costs.open_edges
        tails, heads = topology.edges.tails[edges], topology.edges.heads[edges]
        crosses = (topology.edges.options[edges] >= 0) | (np.maximum(tails, heads) >= topology.first_afloat)
        found: dict[int, list[int]] = {}
        for tail, head in zip(tails[crosses].tolist(), heads[crosses].tolist(), strict=True):
            found.setdefault(head, []).append(tail)
        return found

    @cached_property
    def entry_lengths(self) -> Floats:
        lengths = np.full(len(self.heads), self.costs.unit)
        lengths[self._slots] = self.costs.lengths[self.costs.open_edges]
        return lengths


class _ShortestPaths:
    def __init__(self, finder: LatticeFinder, sources: Mapping[int, float]) -> None:
        self._finder, self._lengths = finder, finder.search(sources, finder.entry_lengths).weights

    def length_at(self, node: int) -> float:
        return float(self._lengths[node])

    def fastest(self, sources: Mapping[int, float]) -> "_BestPaths":
        finder, lengths = self._finder, self._lengths
        slack = SAME_LENGTH * finder.costs.unit
        best = lengths[finder.tails] + finder.entry_lengths <= lengths[finder.heads] + slack
        return _BestPaths(finder, sources, np.where(best, finder.entry_weights, np.inf))


class _BestPaths:
    def __init__(self, finder: LatticeFinder, sources: Mapping[int, float], weights: Floats) -> None:
        self._finder, self._weights, self._tree = finder, weights, finder.search(sources, weights)
        # A memoryview gives single values several times faster than its array does.
        self._least, self._entries = self._tree.weights.data, weights.data
        self._rows, self._heads = finder.rows.data, finder.heads.data
        self._all_open = weights is finder.entry_weights
        self._hex_count, self._one_way = finder.costs.topology.hex_count, finder.one_way_tails

    def weight_at(self, node: int) -> float:
        return self._least[node]

    def path_to(self, node: int) -> list[int]:
        return self._tree.path_to(node)

    def tied_before(self, node: int) -> list[int]:
        least, rows, heads, weights = self._least, self._rows, self._heads, self._entries
        most, tied, others = least[node] * (1 + ROUNDING), [], self._one_way.get(node, [])
        # A step between two whole hexes weighs the same both ways, unless this search has closed some.
        whole = self._hex_count if self._all_open and node < self._hex_count else 0
        for entry in range(rows[node], rows[node + 1]):
            before = heads[entry]
            if before < whole:
                if least[before] + weights[entry] <= most:
                    tied.append(before)
            elif least[before] <= most:
                others = [*others, before]
        for before in others:
            so_far = least[before]
            for entry in range(rows[before], rows[before + 1]):
                if heads[entry] == node and so_far + weights[entry] <= most and before not in tied:
                    tied.append(before)
        return tied

    def edges_along(self, nodes: Ints) -> Ints:
        return self._finder.edges_between(nodes[:-1], nodes[1:], self._weights)
