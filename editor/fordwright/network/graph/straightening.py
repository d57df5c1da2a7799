"""Among paths that tie, the one that keeps nearest the straight line between its stops (T9)."""

import heapq
import math
from collections.abc import Iterator

import numpy as np

from fordwright.geometry.arrays import Floats
from fordwright.geometry.points import Point
from fordwright.geometry.shortest_paths import Tree
from fordwright.network.graph.costs import CostGraph
from fordwright.network.graph.pricing import Price

_ROUNDING = 1e-12
"""Weights that differ by less than this share differ by rounding alone."""
_MOST_SPARE_TRIES = 150
"""Nodes that are tried beyond a path's own length, before each step just takes the side nearer the line."""


class Straightener:
    """Searches back from a path's end, over only the steps that some best path of the tree uses."""

    def __init__(self, graph: CostGraph, tree: Tree, weights: Floats, start: Point, end: Point) -> None:
        self._graph, self._weights = graph, weights
        self._start, self._run = start, (end.x - start.x, end.y - start.y)
        self._run_squared = math.dist(start, end) ** 2 or 1
        # A memoryview gives single values several times faster than its array does.
        self._least, self._costs = tree.weights.data, weights.data
        self._rows, self._heads = graph.rows.data, graph.heads.data
        self._tied: dict[int, list[int]] = {}

    def straightened(self, path: list[int]) -> list[int]:
        """A path of the tree, redrawn between the same ends with the same time, distance, tolls and odds."""
        if all(len(self._tied_before(node)) < 2 for node in path[1:]):
            return path
        nearest = self._nearest(path)
        if nearest == path or self._same_figures(nearest, path):
            return nearest
        if len(path) < 4:
            return path
        middle = len(path) // 2
        return self.straightened(path[: middle + 1]) + self.straightened(path[middle:])[1:]

    def _nearest(self, path: list[int]) -> list[int]:
        """Always going on from the node nearest the line finds the path whose widest swing is least."""
        first, last = path[0], path[-1]
        floor = self._least[first] * (1 - _ROUNDING)
        onward = {last: last}
        queue = [(0, 0.0, last)]
        tries = -len(path) - _MOST_SPARE_TRIES
        while first not in onward:
            if not queue:
                return path
            node = heapq.heappop(queue)[2]
            tries += 1
            tied = self._tied_before(node)
            choice = bool(queue) or len(tied) > 1
            for before in tied:
                if before not in onward and self._least[before] >= floor:
                    onward[before] = node
                    heapq.heappush(queue, (-max(tries, 0), self._gap(before) if choice else 0, before))
        nodes = [first]
        while nodes[-1] != last:
            nodes.append(onward[nodes[-1]])
        return nodes

    def _tied_before(self, node: int) -> list[int]:
        if node not in self._tied:
            self._tied[node] = list(self._find_tied_before(node))
        return self._tied[node]

    def _find_tied_before(self, node: int) -> Iterator[int]:
        rows, heads, least = self._rows, self._heads, self._least
        most = least[node] * (1 + _ROUNDING)
        for before in {*heads[rows[node] : rows[node + 1]], *self._graph.crossing_tails.get(node, ())}:
            if (so_far := least[before]) <= most:
                for entry in range(rows[before], rows[before + 1]):
                    if heads[entry] == node and so_far + self._costs[entry] <= most:
                        yield before
                        break

    def _gap(self, node: int) -> float:
        """From the line, in map units."""
        x, y = self._graph.web.centre_of(node)
        x, y, (across, down) = x - self._start.x, y - self._start.y, self._run
        share = min(1.0, max(0.0, (x * across + y * down) / self._run_squared))
        return round(math.hypot(x - share * across, y - share * down), 9)

    def _same_figures(self, one: list[int], other: list[int]) -> bool:
        (length, prices), (other_length, other_prices) = self._figures(one), self._figures(other)
        return math.isclose(length, other_length, rel_tol=_ROUNDING) and prices == other_prices

    def _figures(self, path: list[int]) -> tuple[float, list[Price]]:
        graph, nodes = self._graph, np.array(path)
        arcs = graph.arcs_between(nodes[:-1], nodes[1:], self._weights)
        listed = arcs[arcs >= 0]
        length = float(graph.lengths[listed].sum()) + graph.unit * (len(arcs) - len(listed))
        return length, sorted(graph.prices[arc] for arc in listed.tolist() if arc in graph.prices)
