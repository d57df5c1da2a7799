"""Banks in a set of noded lines.

Round a vertex, the river edges make wedges: one for each bank that meets there. A dry vertex has a
single wedge. Half-edge 2e leaves the low end of edge e, and half-edge 2e + 1 leaves the high end.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fordwright.geometry.arrays import Flags, Floats, Ints, flagged, next_in_ring, norm, spread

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
    outward: Floats
    """For each wedge, a unit vector down its middle; zero for the one wedge of a dry vertex."""

    @classmethod
    def of(cls, vertices: Floats, edges: Ints, is_river: Flags, gates: Flags | None = None) -> "Banks":
        """Divide the land round each vertex into wedges, one for each bank.

        `gates` flags dry vertices that are divided too, with a wedge for each edge.
        """
        origins, river = edges.ravel(), np.repeat(is_river, 2)
        runs = vertices[edges[:, ::-1].ravel()] - vertices[origins]
        angles = np.arctan2(runs[:, 1], runs[:, 0])
        divides = river
        if gates is not None:
            dry = np.bincount(origins[river], minlength=len(vertices)) == 0
            divides = river | (gates & dry)[origins]
        dividers = np.bincount(origins[divides], minlength=len(vertices))
        counts = np.maximum(dividers, 1)
        first_wedge = np.append(0, np.cumsum(counts))

        order = np.lexsort((angles, origins))
        passed = np.empty(len(origins), int)
        passed[order] = np.cumsum(divides[order])
        passed -= (np.cumsum(dividers) - dividers)[origins]
        right = first_wedge[origins] + (passed - 1) % counts[origins]
        left = first_wedge[origins] + (passed - 1 - river) % counts[origins]

        ring = order[divides[order]]
        following = ring[next_in_ring(origins[ring])]
        widths = np.where(following == ring, math.tau, (angles[following] - angles[ring]) % math.tau)
        middles = angles[ring] + np.where(river[ring], widths / 2, 0)
        outward = np.zeros((first_wedge[-1], 2))
        outward[right[ring]] = np.column_stack((np.cos(middles), np.sin(middles)))
        return cls(vertices, edges, is_river, first_wedge, left, right, spread(counts)[0], outward)

    @cached_property
    def wedge_counts(self) -> Ints:
        return np.diff(self.first_wedge)

    @cached_property
    def on_river(self) -> Flags:
        """For each vertex."""
        return flagged(len(self.vertices), self.edges[self.is_river])

    @cached_property
    def starts(self) -> Floats:
        return self.vertices[self.edges[:, 0]]

    @cached_property
    def ends(self) -> Floats:
        return self.vertices[self.edges[:, 1]]

    @cached_property
    def lengths(self) -> Floats:
        return norm(self.ends - self.starts)

    @cached_property
    def probes(self) -> Floats:
        """For each wedge, a point inside it."""
        return self.vertices[self.wedge_vertex] + PROBE * self.outward

    def wedges_at(self, vertex: int) -> range:
        return range(self.first_wedge[vertex], self.first_wedge[vertex + 1])

    def wedge_toward(self, vertex: int, point: Floats) -> int:
        """The wedge that a line from the vertex to the point sets out in."""
        wedges, heading = self.wedges_at(vertex), point - self.vertices[vertex]
        halves = np.flatnonzero(self.edges.ravel() == vertex)
        halves = halves[self.is_river[halves >> 1]]
        if not len(halves):
            return wedges[int(np.argmax(self.outward[wedges] @ heading))]
        runs = self.vertices[self.edges.ravel()[halves ^ 1]] - self.vertices[vertex]
        turns = (math.atan2(heading[1], heading[0]) - np.arctan2(runs[:, 1], runs[:, 0])) % math.tau
        return int(self.right[halves[np.argmin(turns)]])
