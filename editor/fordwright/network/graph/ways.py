"""Finds paths that keep to the route graph, with networkx."""

import contextlib
import itertools
import math
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeAlias

import networkx as nx
import numpy as np

from fordwright.geometry.arrays import Flags, Ints, flagged
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.path_finder import ROUNDING, SAME_LENGTH
from fordwright.network.graph.route_graph import Attributes, EdgeDescriber, RouteGraph, route_graph

_START = -1
"""The node that a search starts from. It has an edge to each source."""

_IsOpen: TypeAlias = Callable[[int, int, Attributes], bool]
"""Given an edge's tail, head and attributes, whether a search may use it."""


class WayFinder:
    def __init__(self, costs: EdgeCosts) -> None:
        self.costs, self._graph = costs, route_graph(costs)
        self._describe, self._lock = EdgeDescriber(costs), threading.Lock()
        self.tails, self.heads = costs.topology.edges.tails.tolist(), costs.topology.edges.heads.tolist()
        self._runs = [edge["steps"] for *_, edge in self._graph.edges(data=True)]
        self._run_of = np.full(len(self.tails), -1)
        self._run_of[list(itertools.chain.from_iterable(self._runs))] = np.repeat(
            np.arange(len(self._runs)), np.array([len(steps) for steps in self._runs], int)
        )

    @cached_property
    def zones(self) -> Ints:
        with self._lock:
            dry = nx.DiGraph(
                (tail, head) for tail, head, edge in self._graph.edges(data=True) if "crossing" not in edge
            )
        zones = np.arange(self.costs.topology.size)
        for component in nx.strongly_connected_components(dry):
            zones[list(component)] = min(component)
        for steps in self._runs:
            for step in steps[1:]:
                zones[self.tails[step]] = zones[self.tails[steps[0]]]
        return zones

    def reachable(self, sources: Collection[int]) -> Flags:
        with self.graph_with(sources) as graph:
            nodes = [node for layer in nx.bfs_layers(graph, list(sources)) for node in layer]
            passed = [
                self.heads[step] for *_, edge in graph.edges(nodes, data=True) for step in edge["steps"]
            ]
        return flagged(self.costs.topology.size, np.array(nodes + passed, int))

    def fastest(self, sources: Mapping[int, float], targets: Collection[int], closed: Ints) -> "_BestPaths":
        shut = set(closed.tolist())
        is_open: _IsOpen | None = (lambda _, __, edge: edge["steps"][0] not in shut) if shut else None
        return _BestPaths(self, sources, targets, is_open)

    def shortest(self, sources: Mapping[int, float], targets: Collection[int]) -> "_ShortestPaths":
        return _ShortestPaths(self, sources, targets)

    @contextlib.contextmanager
    def graph_with(self, stops: Collection[int]) -> Iterator[RouteGraph]:
        """Yield the graph under a lock, with a temporary node for each stop at a bend, which has none."""
        with self._lock:
            graph, topology = self._graph, self.costs.topology
            added = {node for node in stops if node not in graph}
            runs = {self._run_of[edge] for node in added for edge in topology.edges_from(node)} - {-1}
            try:
                graph.add_nodes_from(sorted(added))
                for steps in (self._runs[run] for run in sorted(runs)):
                    cuts = [at for at, step in enumerate(steps) if self.tails[step] in added]
                    for first, stop in itertools.pairwise((0, *cuts, len(steps))):
                        part = steps[first:stop]
                        graph.add_edge(
                            self.tails[part[0]], self.heads[part[-1]], part[0], **self._describe(part)
                        )
                yield graph
            finally:
                graph.remove_nodes_from((*added, _START))


def _dijkstra(
    graph: RouteGraph,
    sources: Mapping[int, float],
    targets: Collection[int],
    measure: str,
    is_open: _IsOpen | None = None,
) -> dict[int, float]:
    """The least sum of one attribute to each node that is no further than the furthest target."""
    graph.add_node(_START)
    for node, cost in sources.items():
        graph.add_edge(_START, node, None, **{measure: cost})
    unsettled = {_START, *targets}

    def least(tail: int, head: int, parallel: Mapping[Any, Attributes]) -> float | None:
        # networkx can stop at only one target. Hiding every edge after the last of them ends the search.
        if tail in unsettled:
            unsettled.remove(tail)
        if not unsettled:
            return None
        found: float | None = None
        for key in parallel:
            cost = parallel[key][measure]
            if (found is None or cost < found) and (
                is_open is None or tail == _START or is_open(tail, head, parallel[key])
            ):
                found = cost
        return found

    return dict(nx.single_source_dijkstra_path_length(graph, _START, weight=least))


class _ShortestPaths:
    def __init__(self, finder: WayFinder, sources: Mapping[int, float], targets: Collection[int]) -> None:
        self._finder, self._stops = finder, {*sources, *targets}
        with finder.graph_with(self._stops) as graph:
            self._lengths = _dijkstra(graph, sources, self._stops, "distance")

    def length_at(self, node: int) -> float:
        return self._lengths.get(node, math.inf)

    def fastest(self, sources: Mapping[int, float]) -> "_BestPaths":
        lengths, slack = self._lengths, SAME_LENGTH * self._finder.costs.unit

        def is_shortest(tail: int, head: int, edge: Attributes) -> bool:
            return bool(lengths[tail] + edge["distance"] <= lengths.get(head, -math.inf) + slack)

        return _BestPaths(self._finder, sources, self._stops, is_shortest)


class _BestPaths:
    """Keeps every step that lies on a best path to a target, bends included."""

    def __init__(
        self,
        finder: WayFinder,
        sources: Mapping[int, float],
        targets: Collection[int],
        is_open: _IsOpen | None,
    ) -> None:
        self._finder, self._sources = finder, sources
        self._steps_into: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """By head and then by tail."""
        with finder.graph_with({*sources, *targets}) as graph:
            least = _dijkstra(graph, sources, {*sources, *targets}, "weight", is_open)
            self._least = {node: least[node] for node in targets if node in least}
            waiting, seen = list(self._least), {_START, *self._least}
            while waiting:
                head = waiting.pop()
                most = least[head] * (1 + ROUNDING)
                for tail in graph.predecessors(head):
                    if tail == _START or least.get(tail, math.inf) > most:
                        continue
                    for edge in graph.get_edge_data(tail, head).values():
                        if least[tail] + edge["weight"] <= most and (
                            not is_open or is_open(tail, head, edge)
                        ):
                            self._keep(edge["steps"], least[tail])
                            if tail not in seen:
                                waiting.append(tail)
                                seen.add(tail)

    def _keep(self, steps: tuple[int, ...], weight: float) -> None:
        finder, weights = self._finder, self._finder.costs.weights.data
        for step in steps:
            tail, into = finder.tails[step], self._steps_into[finder.heads[step]]
            other = into.setdefault(tail, step)
            if (weights[step], step) < (weights[other], other):
                into[tail] = step
            self._least.setdefault(tail, weight)
            weight += weights[step]

    def weight_at(self, node: int) -> float:
        return self._least.get(node, math.inf)

    def path_to(self, node: int) -> list[int]:
        onward, waiting = {node: node}, [node]
        while self._sources.get(first := waiting.pop(), math.inf) > self._least[first] * (1 + ROUNDING):
            earlier = [tail for tail in self._steps_into[first] if tail not in onward]
            onward.update(dict.fromkeys(earlier, first))
            waiting += earlier
        path = [first]
        while path[-1] != node:
            path.append(onward[path[-1]])
        return path

    def tied_before(self, node: int) -> Collection[int]:
        return self._steps_into[node]

    def edges_along(self, nodes: Ints) -> Ints:
        return np.array(
            [self._steps_into[head][tail] for tail, head in itertools.pairwise(nodes.tolist())], int
        )
