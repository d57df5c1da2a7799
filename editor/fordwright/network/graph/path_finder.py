"""What the search needs of a path finder. `ways.WayFinder` and `lattice.LatticeFinder` both give it."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Protocol

from fordwright.geometry.arrays import Flags, Ints

if TYPE_CHECKING:
    from fordwright.network.graph.costs import EdgeCosts

ROUNDING = 1e-12
"""Weights that differ by less than this share differ by rounding alone."""
SAME_LENGTH = 1e-7
"""In map units. Lengths that differ by less differ by rounding alone."""


class BestPaths(Protocol):
    """The paths of least weight from the sources of a search to its targets."""

    def weight_at(self, node: int) -> float:
        """The least weight to a target, or to a node on a best path to one. Infinite if there is no path."""

    def path_to(self, node: int) -> list[int]:
        """The nodes of one best path, from its source."""

    def tied_before(self, node: int) -> Collection[int]:
        """Every node that comes just before this one on some best path."""

    def edges_along(self, nodes: Ints) -> Ints:
        """The edge from each node of a best path to the next, or -1 between two whole hexes."""


class PathFinder(Protocol):
    """Searches one party's graph.

    Nodes and edges are numbered as in the topology. Each source comes with the cost of getting to it.
    """

    costs: "EdgeCosts"

    @property
    def zones(self) -> Ints:
        """A number for each node, shared by the nodes that can reach each other without a crossing."""

    def reachable(self, sources: Collection[int]) -> Flags:
        """Flag each node that a path leads to from the sources."""

    def fastest(self, sources: Mapping[int, float], targets: Collection[int], closed: Ints) -> BestPaths:
        """The fastest paths that use none of the closed edges, which all join zones or use a crossing."""

    def shortest(self, sources: Mapping[int, float], targets: Collection[int]) -> "ShortestPaths":
        """The paths of least distance."""


class ShortestPaths(Protocol):
    def length_at(self, node: int) -> float:
        """The least distance to a source or a target, in the scale's unit."""

    def fastest(self, sources: Mapping[int, float]) -> BestPaths:
        """The fastest of the shortest paths."""
