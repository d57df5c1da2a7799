"""The nodes and edges of the route graph as arrays, without their costs.

Nodes are numbered in six blocks:

1. Areas of open country: the whole hexes, and then the pieces of hexes that rivers cut.
2. Wedges. The rivers at a vertex of the linework divide the ground round it into one wedge for each bank.
3. Copies of wedges, for ways with stated hours or length, which join others only at places.
4. Points part-way over a long crossing ("afloat").
5. Spots on the shore of open water. These and the next are only there for a party with a boat.
6. Spots on the water.

Steps between two whole hexes are too many to list, and are left to `lattice`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

import numpy as np

from fordwright.geometry.arrays import Flags, Floats, Ints
from fordwright.geometry.banks import Banks
from fordwright.geometry.points import Point
from fordwright.model.features import RoadClass
from fordwright.network.graph.routes import Location
from fordwright.network.sites.line_index import LineIndex
from fordwright.network.sites.records import Placement
from fordwright.network.sites.survey import Survey

if TYPE_CHECKING:
    from fordwright.geometry.pieces import Pieces

ROAD_CLASSES: tuple[RoadClass, ...] = get_args(RoadClass)
TIMELESS = len(ROAD_CLASSES)
"""The ground of a step whose length takes no time. The road classes come before it. After it come the
crossings with points, the water, and then the hexes."""

STILL_WATER, LAUNCHING, LANDING, RIVERS = range(4)
"""Grounds, counted from `Topology.first_water_ground`. Each river has two: going down, and going up."""

FREE, BARE_RIVER, WADING = -1, -2, -3
"""The option of a step that uses no crossing."""


class WayOver(NamedTuple):
    """One option for getting over some water, such as a crossing or an unsurveyed site."""

    crossing: str | None
    """None for an unsurveyed site."""
    placement: Placement
    by: Literal["land", "down", "up", "portage"] = "land"
    """The last three are a boat's ways past the crossing. On open water it is always `up`."""
    others: tuple[str, ...] = ()
    """For a boat, any more crossings at the same spot."""
    downstream: bool = False
    """For a boat, whether it comes from above, even if it is then carried."""

    @property
    def id(self) -> str:
        """The id of the crossing, or else of the site."""
        return self.crossing or (self.placement.site.id if self.placement.site else "")


class EdgeArrays(NamedTuple):
    """Directed edges, with one array for each of their fields."""

    tails: Ints
    heads: Ints
    units: Floats
    """The length in map units, unless the GM stated one."""
    stated_lengths: Floats
    """In the scale's unit."""
    stated_hours: Floats
    grounds: Ints
    """What the first half lies on, which sets its speed. See `TIMELESS`."""
    far_grounds: Ints
    """The same for the second half."""
    options: Ints
    """The index of its way over in `Topology.options`, or FREE, BARE_RIVER or WADING."""
    roads: Ints
    """The number of the road that it is on, or -1."""
    lanes: Ints
    """Along a way, twice the half-edge, plus one on its left bank if it is a river. Otherwise -1."""
    borders: Ints
    """Between areas, the border that it passes. Otherwise -1."""


class Waters(NamedTuple):
    """The nodes on the shore and the water, which are those from `Topology.first_shore` on."""

    first_water: int
    points: Floats
    marks: Floats
    """The same as `points`, but beside a crossing each is moved a hair to its own side."""
    of_hex: Ints
    """The node of each water hex, and otherwise -1. Empty when travel is by ways only."""


@dataclass(frozen=True, eq=False)
class Topology:
    survey: Survey
    line_index: LineIndex
    """The survey's, with a vertex wherever a crossing sits or a way can be joined."""
    pieces: "Pieces | None"
    """None when travel is by ways only."""
    edges: EdgeArrays
    """Sorted by tail."""
    options: tuple[WayOver, ...]
    wedges: Ints
    """The wedge of each node from `first_wedge` up to `first_shore`."""
    first_wedge: int
    first_afloat: int
    first_water_ground: int
    first_hex_ground: int
    waters: Waters

    @property
    def banks(self) -> Banks:
        return self.line_index.banks

    @property
    def first_shore(self) -> int:
        return self.first_wedge + len(self.wedges)

    @property
    def size(self) -> int:
        return self.first_shore + len(self.waters.points)

    def on_crossing(self, nodes: Ints) -> Flags:
        return (nodes >= self.first_afloat) & (nodes < self.first_shore)

    def marks_of(self, nodes: Ints) -> Floats:
        """Return the point that marks the bank of each node on the shore or the water."""
        return self.waters.marks[nodes - self.first_shore]

    @cached_property
    def hex_count(self) -> int:
        return self.pieces.field.size if self.pieces else 0

    def points_of(self, nodes: Ints) -> Floats:
        """Where each node is drawn."""
        points, areas = np.empty((len(nodes), 2)), nodes < self.first_wedge
        points[~areas] = self._points_past_areas[nodes[~areas] - self.first_wedge]
        if self.pieces:
            points[areas] = self.pieces.inner_points(nodes[areas])
        return points

    @cached_property
    def _points_past_areas(self) -> Floats:
        return np.concatenate((self.banks.vertices[self.banks.wedge_vertex[self.wedges]], self.waters.points))

    def centre_of(self, node: int) -> tuple[float, float]:
        """Where a node is measured from: its vertex, or the centre of its hex."""
        if node < self.hex_count:
            centres, drop = self._two_rows
            pairs, index = divmod(node, len(centres))
            x, y = centres[index]
            return x, y + pairs * drop
        x, y = self._centres_past_hexes[node - self.hex_count].tolist()
        return x, y

    @cached_property
    def _two_rows(self) -> tuple[list[list[float]], float]:
        """The centres of the first two rows of hexes, and how far down they repeat."""
        assert self.pieces
        field = self.pieces.field
        *centres, again = field.centres(np.arange(2 * field.width + 1)).tolist()
        return centres, again[1] - centres[0][1]

    @cached_property
    def _centres_past_hexes(self) -> Floats:
        vertices = self._points_past_areas
        if not self.pieces:
            return vertices
        hexes = self.pieces.hexes_of(np.arange(self.hex_count, self.first_wedge))
        return np.concatenate((self.pieces.field.centres(hexes), vertices))

    def locations_of(self, nodes: Ints) -> list[Location]:
        """Return each node's point and bank. In a cut hex the point itself marks the bank."""
        banks, points = self.banks, self.points_of(nodes)
        in_linework = np.flatnonzero((nodes >= self.first_wedge) & (nodes < self.first_afloat))
        wedges = self.wedges[nodes[in_linework] - self.first_wedge]
        marks, marked = points.copy(), (nodes >= self.hex_count) & (nodes < self.first_wedge)
        marks[in_linework] = banks.probes[wedges]
        marked[in_linework] = banks.wedge_counts[banks.wedge_vertex[wedges]] > 1
        afloat = nodes >= self.waters.first_water
        if afloat.any():
            marks[afloat] = self.marks_of(nodes[afloat])
            marked[afloat] = (marks[afloat] != points[afloat]).any(axis=1)
        columns = (column.tolist() for column in (points, marks, marked, afloat))
        return [
            Location(Point(*point), Point(*mark) if has_bank else None, in_boat)
            for point, mark, has_bank, in_boat in zip(*columns, strict=True)
        ]

    def location_of(self, node: int) -> Location:
        return self.locations_of(np.array([node]))[0]

    def nodes_at(self, vertex: int) -> range:
        """The nodes at a vertex, one for each bank."""
        wedges = self.banks.wedges_at(vertex)
        return range(self.first_wedge + wedges.start, self.first_wedge + wedges.stop)

    def place_nodes(self) -> dict[str, range]:
        """Each place's nodes, by its id. A place on a river has a node on each bank."""
        linework = self.line_index.linework
        vertices = zip(linework.drawing.places, linework.place_vertices.tolist(), strict=True)
        return {place: self.nodes_at(vertex) for (place, _), vertex in vertices}

    def edges_from(self, node: int) -> range:
        return range(*self.edges.tails.searchsorted((node, node + 1)))
