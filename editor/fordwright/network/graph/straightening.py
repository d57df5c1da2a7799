"""Among paths that tie, finds the one that keeps nearest the straight line between its stops (T9)."""

import math
from collections.abc import Collection
from heapq import heappop, heappush

import numpy as np

from fordwright.geometry.points import Point
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.path_finder import ROUNDING, BestPaths
from fordwright.network.graph.pricing import Price

_MOST_SPARE_TRIES = 150
"""Nodes that are tried beyond a path's own length, before each step just takes the side nearer the line."""
_GAP_STEPS = 1e9
"""Distances from the line are counted in this many steps a map unit, so that equal ones compare equal."""


class Straightener:
    """Straightens a path by searching back from its end, over only the steps that some best path uses."""

    def __init__(
        self, costs: EdgeCosts, paths: BestPaths, sources: Collection[int], start: Point, end: Point
    ) -> None:
        self._costs, self._paths, self._sources = costs, paths, sources
        (self._x, self._y), self._run = start, (end.x - start.x, end.y - start.y)
        self._run_squared = math.dist(start, end) ** 2 or 1
        self._tied: dict[int, Collection[int]] = {}
        self._gaps: dict[int, int] = {}

    def straightened(self, path: list[int]) -> list[int]:
        """The straightest best path to the same end.

        Open country has ties without number, so there it keeps the path's start, distance, tolls and odds.
        """
        if self._costs.ways_only:
            return self._nearest(path, self._sources, 0, math.inf)
        if all(len(self._paths.tied_before(node)) < 2 for node in path[1:]):
            return path
        floor = self._paths.weight_at(path[0]) * (1 - ROUNDING)
        return self._with_figures_of(
            path, self._nearest(path, path[:1], floor, len(path) + _MOST_SPARE_TRIES)
        )

    def _with_figures_of(self, path: list[int], nearest: list[int]) -> list[int]:
        """Keep each stretch of the nearer path that has the first one's figures, and halve the rest."""
        if nearest == path or self._same_figures(nearest, path):
            return nearest
        inner = set(nearest[1:-1])
        if shared := [node for node in path if node in inner]:
            here, there = (nodes.index(shared[len(shared) // 2]) for nodes in (path, nearest))
            first = self._with_figures_of(path[: here + 1], nearest[: there + 1])
            return first + self._with_figures_of(path[here:], nearest[there:])[1:]
        if len(path) < 4:
            return path
        middle = len(path) // 2
        return self.straightened(path[: middle + 1]) + self.straightened(path[middle:])[1:]

    def _nearest(self, path: list[int], firsts: Collection[int], floor: float, tries: float) -> list[int]:
        """Finds the path whose widest swing is least, by always going on from the node nearest the line."""
        last, goals, known, gaps = path[-1], set(firsts), self._tied, self._gaps
        weight_at, tied_before = self._paths.weight_at, self._paths.tied_before
        onward = {last: last}
        queue = [(0.0, 0, last)]
        reached = last in goals
        while not reached:
            if not queue:
                return path
            node = heappop(queue)[2]
            tries -= 1
            if (tied := known.get(node)) is None:
                tied = known[node] = tied_before(node)
            choice = queue != [] or len(tied) > 1
            for before in tied:
                if before not in onward and weight_at(before) >= floor:
                    onward[before] = node
                    reached |= before in goals
                    gap = (gaps.get(before) or self._gap(before)) if choice else 0
                    heappush(queue, (tries if tries < 0 else 0, gap, before))
        nodes = [next(first for first in firsts if first in onward)]
        while nodes[-1] != last:
            nodes.append(onward[nodes[-1]])
        return nodes

    def _gap(self, node: int) -> int:
        """Return a node's distance from the line, in `_GAP_STEPS`."""
        x, y = self._costs.topology.centre_of(node)
        x, y, (across, down) = x - self._x, y - self._y, self._run
        share = (x * across + y * down) / self._run_squared
        share = 0.0 if share < 0 else 1.0 if share > 1 else share
        gap = self._gaps[node] = round(math.hypot(x - share * across, y - share * down) * _GAP_STEPS)
        return gap

    def _same_figures(self, one: list[int], other: list[int]) -> bool:
        (length, prices), (other_length, other_prices) = self._figures(one), self._figures(other)
        return math.isclose(length, other_length, rel_tol=ROUNDING) and prices == other_prices

    def _figures(self, path: list[int]) -> tuple[float, list[Price]]:
        costs = self._costs
        if max(path) < costs.topology.hex_count:
            return costs.unit * (len(path) - 1), []
        edges = self._paths.edges_along(np.array(path))
        listed = edges[edges >= 0]
        length = float(costs.lengths[listed].sum()) + costs.unit * (len(edges) - len(listed))
        return length, sorted(costs.prices[edge] for edge in listed.tolist() if edge in costs.prices)
