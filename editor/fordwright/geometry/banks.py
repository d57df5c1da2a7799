"""Works out the river banks at each vertex of a set of noded lines.

Round a vertex, the river edges make wedges: one for each bank that meets there. A dry vertex has a
single wedge. Half-edge 2e leaves the low end of edge e, and half-edge 2e + 1 leaves the high end.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fordwright.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    flagged,
    next_in_ring,
    norm,
    order_within,
    take,
)

PROBE = 0.004
"""How far off the water the point that stands for a bank is. No other line is so near a vertex."""


@dataclass(frozen=True, eq=False)
class Banks:
    vertices: Floats
    edges: Ints
    is_river: Flags
    """For each edge."""
    first_wedge: Ints
    """Vertex v has the wedges from first_wedge[v] up to first_wedge[v + 1]."""
    left: Ints
    """For each half-edge, the wedge on its left hand where it starts."""
    right: Ints
    """The same as `left`, unless the edge is a river."""
    wedge_vertex: Ints
    bearings: Floats
    """For each wedge, the angle down its middle; NaN for the one wedge of a dry vertex."""

    @classmethod
    def of(cls, vertices: Floats, edges: Ints, is_river: Flags, gates: Flags | None = None) -> "Banks":
        """Divide the land round each vertex into wedges, one for each bank.

        `gates` flags dry vertices that are divided too, with a wedge for each edge.
        """
        origins, river = edges.ravel(), np.repeat(is_river, 2)
        runs = take(vertices, edges[:, ::-1].ravel()) - take(vertices, origins)
        angles = np.arctan2(runs[:, 1], runs[:, 0])
        divides = river
        if gates is not None:
            dry = np.bincount(origins[river], minlength=len(vertices)) == 0
            divides = river | (gates & dry)[origins]
        dividers = np.bincount(origins[divides], minlength=len(vertices))
        counts = np.maximum(dividers, 1)
        first_wedge = np.append(0, np.cumsum(counts))

        order = order_within(origins, angles)
        passed = np.empty(len(origins), int)
        passed[order] = np.cumsum(divides[order])
        passed -= (np.cumsum(dividers) - dividers)[origins]
        firsts, rounds = first_wedge[origins], counts[origins]
        right = firsts + np.where(passed > 0, passed, rounds) - 1
        left = np.where(river & (right == firsts), right + rounds, right) - river

        ring = order[divides[order]]
        following = ring[next_in_ring(origins[ring])]
        widths = angles[following] - angles[ring]
        widths[following == ring] = math.tau
        bearings = np.full(first_wedge[-1], np.nan)
        bearings[right[ring]] = angles[ring] + (widths + math.tau * (widths < 0)) * river[ring] / 2
        return cls(
            vertices,
            edges,
            is_river,
            first_wedge,
            left,
            right,
            np.repeat(np.arange(len(counts)), counts),
            bearings,
        )

    @cached_property
    def wedge_counts(self) -> Ints:
        return np.diff(self.first_wedge)

    @cached_property
    def on_river(self) -> Flags:
        """Whether each vertex lies on a river."""
        return flagged(len(self.vertices), self.edges.compress(self.is_river, axis=0))

    @cached_property
    def starts(self) -> Floats:
        return take(self.vertices, self.edges[:, 0])

    @cached_property
    def ends(self) -> Floats:
        return take(self.vertices, self.edges[:, 1])

    @cached_property
    def lengths(self) -> Floats:
        return norm(self.ends - self.starts)

    @cached_property
    def outward(self) -> Floats:
        """For each wedge, a unit vector down its middle; zero for the one wedge of a dry vertex."""
        outward = np.column_stack((np.cos(self.bearings), np.sin(self.bearings)))
        outward[np.isnan(outward)] = 0
        return outward

    @cached_property
    def probes(self) -> Floats:
        """A point just inside each wedge."""
        return take(self.vertices, self.wedge_vertex) + PROBE * self.outward

    def wedges_at(self, vertex: int) -> range:
        return range(self.first_wedge[vertex], self.first_wedge[vertex + 1])

    def wedge_toward(self, vertex: int, point: Floats) -> int:
        """Return the wedge in which a line from the vertex to the point starts."""
        wedges, heading = self.wedges_at(vertex), point - self.vertices[vertex]
        halves = np.flatnonzero(self.edges.ravel() == vertex)
        halves = halves[self.is_river[halves >> 1]]
        if not len(halves):
            return wedges[int(np.argmax(self.outward[wedges] @ heading))]
        runs = self.vertices[self.edges.ravel()[halves ^ 1]] - self.vertices[vertex]
        turns = (math.atan2(heading[1], heading[0]) - np.arctan2(runs[:, 1], runs[:, 0])) % math.tau
        return int(self.right[halves[np.argmin(turns)]])
