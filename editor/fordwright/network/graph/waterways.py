"""Lists the edges that boats use: rivers, open water, launching, landing and the ways past crossings (W1-W7).

A boat's nodes are its own, so it reaches a bank only by landing. Where something lies across a river, each
arm of the water has a node, and only the edges that pass the thing join them.
"""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from fordwright.geometry.arrays import Flags, Floats, Ints, as_array, crosses, flagged, norm, spread
from fordwright.geometry.banks import PROBE
from fordwright.network.graph.topology import LANDING, LAUNCHING, RIVERS, STILL_WATER, Waters, WayOver
from fordwright.network.sites.line_index import Anchor, LineIndex
from fordwright.network.sites.records import Placement
from fordwright.network.sites.survey import Survey, placement_on

if TYPE_CHECKING:
    from fordwright.geometry.pieces import Pieces

_NUDGE = np.array((3.1e-4, 7.3e-4))
"""A causeway often runs through the centres of hexes. Moved by this, each centre is on one side of it."""


class AddEdges(Protocol):
    def __call__(self, tails: ArrayLike, heads: ArrayLike, **columns: ArrayLike) -> None: ...


class NodeOffsets(NamedTuple):
    """Where the topology's blocks of nodes and grounds begin."""

    first_wedge: int
    first_node: int
    first_ground: int
    first_hex_ground: int


class _Barrier(NamedTuple):
    """The crossings that lie over the water at one spot. There are none at an unsurveyed site."""

    crossings: tuple[str, ...]
    placement: Placement


class WaterwayBuilder:
    def __init__(
        self,
        survey: Survey,
        line_index: LineIndex,
        vertex_of: Mapping[Anchor, int],
        pieces: "Pieces | None",
        numbering: NodeOffsets,
        add: AddEdges,
        add_option: Callable[[WayOver], int],
    ) -> None:
        self._survey, self._line_index, self._vertex_of = survey, line_index, vertex_of
        self._linework, self._banks, self._pieces = line_index.linework, line_index.banks, pieces
        self._numbering, self._add, self._add_option = numbering, add, add_option
        self._shores = self._linework.drawing.shores
        self._points: list[Floats] = [np.empty((0, 2))]
        self._marks: list[Floats] = [np.empty((0, 2))]
        self._size = numbering.first_node
        self._barriers = self._barriers_by_vertex()
        self._arms: defaultdict[int, list[tuple[int, bool]]] = defaultdict(list)
        """By the vertex of a barrier: each node there, and whether the water comes from its side."""
        self._at_vertex = np.full(len(self._banks.vertices), -1)

    def build(self) -> Waters:
        beaches = self._beaches()
        ashore = self._new_nodes(beaches[2])
        first_water, of_hex = self._size, np.empty(0, int)
        self._add_rivers()
        if self._pieces:
            of_hex = self._add_open_water(self._pieces, ashore, *beaches)
        self._add_landings()
        for vertex, arms in self._arms.items():
            for (tail, downstream), (head, _) in itertools.permutations(arms, 2):
                for option in self._ways_past(self._barriers[vertex], downstream):
                    self._add([tail], [head], options=option)
        return Waters(first_water, np.concatenate(self._points), np.concatenate(self._marks), of_hex)

    def _new_nodes(self, points: Floats, marks: Floats | None = None) -> Ints:
        self._points.append(points)
        self._marks.append(points if marks is None else marks)
        self._size += len(points)
        return np.arange(self._size - len(points), self._size)

    def _nodes_at(self, vertices: Ints, toward: Floats, upstream: bool) -> Ints:
        """The node at each vertex for the water that leads toward a point."""
        points = self._banks.vertices
        split = np.isin(vertices, list(self._barriers))
        new = np.unique(vertices[~split & (self._at_vertex[vertices] < 0)])
        self._at_vertex[new] = self._new_nodes(points[new])
        nodes, spots = self._at_vertex[vertices], points[vertices[split]]
        runs = toward[split] - spots
        nodes[split] = self._new_nodes(spots, spots + PROBE * runs / np.maximum(norm(runs), 1e-12)[:, None])
        for vertex, node in zip(vertices[split].tolist(), nodes[split].tolist(), strict=True):
            self._arms[vertex].append((node, upstream))
        return nodes

    def _add_rivers(self) -> None:
        """A stretch that rivers share is the largest one's."""
        rivers, steps, points = self._linework.drawing.rivers, self._linework.rivers, self._banks.vertices
        steps = steps.only(np.array([river.kind == "water" for river in rivers], bool)[steps.owners])
        lesser = np.array([river.size != "great" for river in rivers], bool)
        steps = steps.only(np.argsort(lesser[steps.owners], kind="stable"))
        steps = steps.only(np.unique(steps.edges, return_index=True)[1])
        upper = self._nodes_at(steps.tails, points[steps.heads], upstream=False)
        lower = self._nodes_at(steps.heads, points[steps.tails], upstream=True)
        still = self._is_afloat((points[steps.tails] + points[steps.heads]) / 2)
        for going_up, ends in enumerate(((upper, lower), (lower, upper))):
            grounds = np.where(still, STILL_WATER, RIVERS + 2 * steps.owners + going_up)
            self._add(*ends, units=self._banks.lengths[steps.edges], grounds=self._ground(grounds))

    def _ground(self, offsets: ArrayLike) -> Ints:
        return np.asarray(np.add(offsets, self._numbering.first_ground))

    def _is_afloat(self, points: Floats) -> Flags:
        return self._shores.is_afloat(points) if self._shores else np.zeros(len(points), bool)

    def _beaches(self) -> tuple[Ints, Ints, Floats]:
        """Each side between an area of land and a water hex: the area, the hex and the spot on the shore."""
        if self._pieces is None or self._shores is None:
            return np.empty(0, int), np.empty(0, int), np.empty((0, 2))
        pieces, is_water, is_land = self._pieces, self._shores.is_water, self._shores.is_land
        whole = np.flatnonzero(is_water & ~pieces.is_cut)
        which, sides = np.nonzero((is_land & ~pieces.is_cut)[pieces.field.all_neighbours()[whole]])
        wet, dry = whole[which], pieces.field.all_neighbours()[whole[which], sides]
        borders = pieces.borders
        beyond = pieces.hexes_of(borders.others)
        cut = is_land[pieces.hexes_of(borders.areas)] & is_water[beyond] & borders.dry
        cut &= ~pieces.is_sliver(borders.areas)
        middles = (pieces.field.centres(wet) + pieces.field.centres(dry)) / 2
        spots = np.concatenate((middles, pieces.passing_points(np.flatnonzero(cut))))
        return np.append(dry, borders.areas[cut]), np.append(wet, beyond[cut]), spots

    def _add_open_water(self, pieces: "Pieces", ashore: Ints, areas: Ints, wet: Ints, spots: Floats) -> Ints:
        """Returns the node of each hex, or -1 for land, with a last entry for no hex."""
        assert self._shores
        field, hexes = pieces.field, np.flatnonzero(self._shores.is_water)
        of_hex = np.full(field.size + 1, -1)
        of_hex[hexes] = self._new_nodes(field.centres(hexes))
        grounds = self._numbering.first_hex_ground + pieces.hexes_of(areas)
        for ends in ((areas, ashore), (ashore, areas)):
            self._add(*ends, units=0.5, grounds=grounds)
        inshore = self._new_nodes(spots)
        self._add_launches(ashore, inshore)

        which, sides = np.nonzero(of_hex[field.all_neighbours()[hexes]] > of_hex[hexes, None])
        # Mouths, and places on the shore or out on the water.
        vertices = np.union1d(self._wet_vertices(), self._linework.place_vertices)
        touched = field.touching(self._banks.vertices[vertices]).astype(int)
        pairs = np.unique((vertices[:, None] << 32 | touched)[of_hex[touched] >= 0])
        vertices, touched = pairs >> 32, pairs & 0xFFFFFFFF
        mouths = self._nodes_at(vertices, field.centres(touched), upstream=False)
        gaps = norm(self._banks.vertices[vertices] - field.centres(touched))
        self._add_still_water(
            np.concatenate((of_hex[hexes[which]], inshore, mouths)),
            of_hex[np.concatenate((field.all_neighbours()[hexes[which], sides], wet, touched))],
            np.concatenate((np.ones(len(which)), np.full(len(wet), 0.5), gaps)),
        )
        return of_hex

    def _add_still_water(self, tails: Ints, heads: Ints, units: Floats) -> None:
        points = np.concatenate(self._points) + _NUDGE
        starts, ends = (points[nodes - self._numbering.first_node] for nodes in (tails, heads))
        met: dict[int, _Barrier] = {}
        for barrier in self._barriers_on_open_water():
            line = as_array(barrier.placement.line)
            near = np.flatnonzero(
                ((starts > line.min(axis=0) - 1.1) & (starts < line.max(axis=0) + 1.1)).all(1)
            )
            across = crosses(starts[near, None], ends[near, None], line[:-1], line[1:]).any(axis=1)
            for edge in near[across].tolist():
                met[edge] = _joined(met.get(edge), barrier)
        free, ground = ~flagged(len(tails), np.array(list(met), int)), self._ground(STILL_WATER)
        options = {barrier: self._ways_past(barrier, False) for barrier in dict.fromkeys(met.values())}
        for near, far in ((tails, heads), (heads, tails)):
            self._add(near[free], far[free], units=units[free], grounds=ground)
            for edge, barrier in met.items():
                for option in options[barrier]:
                    self._add(near[[edge]], far[[edge]], units=units[edge], grounds=ground, options=option)

    def _wet_vertices(self) -> Ints:
        return np.union1d(np.flatnonzero(self._at_vertex >= 0), np.array(list(self._arms), int))

    def _add_landings(self) -> None:
        """Add the landings: on any bank in open country, but by ways alone at a place or a site (W3)."""
        banks = self._banks
        sites = np.array([self._vertex_of[anchor] for anchor in self._survey.anchors.values()], int)
        wanted = flagged(len(banks.vertices), self._linework.place_vertices, sites)
        if self._pieces:
            at_barrier = flagged(len(banks.vertices), np.array(list(self._barriers), int))
            wanted |= ~self._is_afloat(banks.vertices) & ~at_barrier
        plain = np.flatnonzero(wanted & (self._at_vertex >= 0))
        split = [(vertex, node) for vertex, arms in self._arms.items() if wanted[vertex] for node, _ in arms]
        vertices, nodes = np.concatenate(
            ((plain, self._at_vertex[plain]), np.array(split, int).reshape(-1, 2).T), 1
        )
        which, ranks = spread(banks.wedge_counts[vertices])
        self._add_launches(
            self._numbering.first_wedge + banks.first_wedge[vertices[which]] + ranks, nodes[which]
        )

    def _add_launches(self, ashore: Ints, afloat: Ints) -> None:
        self._add(ashore, afloat, grounds=self._ground(LAUNCHING))
        self._add(afloat, ashore, grounds=self._ground(LANDING))

    def _ways_past(self, barrier: _Barrier, downstream: bool) -> list[int]:
        """The options for passing it afloat, and for carrying the boat round."""
        first = next(iter(barrier.crossings), None)
        afloat = WayOver(
            first, barrier.placement, "down" if downstream else "up", barrier.crossings[1:], downstream
        )
        return [self._add_option(afloat), self._add_option(afloat._replace(by="portage"))]

    def _barriers_by_vertex(self) -> dict[int, _Barrier]:
        survey = self._survey
        found = [
            (self._vertex_of[survey.anchors[site.id]], _Barrier(site.crossings, placement_on(site)))
            for site in survey.sites
            if site.id in survey.anchors
        ]
        found += [
            (self._vertex_of[position.anchor], _Barrier((crossing,), position.placement))
            for crossing, position in survey.positions.items()
            if position.anchor and position.placement.on == "river"
        ]
        found += [
            (vertex, _Barrier((crossing,), survey.placements[crossing]))
            for crossing, span in self._linework.span_steps.items()
            for vertex in span.changes_of_bank
        ]
        barriers: dict[int, _Barrier] = {}
        for vertex, barrier in found:
            barriers[vertex] = _joined(barriers.get(vertex), barrier)
        return barriers

    def _barriers_on_open_water(self) -> Iterator[_Barrier]:
        for site in self._survey.sites:
            if site.stretch:
                yield _Barrier(site.crossings, placement_on(site))
        for crossing, placement in self._survey.placements.items():
            if placement.on == "line" and any(not water.rivers for water in placement.waters):
                yield _Barrier((crossing,), placement)


def _joined(earlier: _Barrier | None, barrier: _Barrier) -> _Barrier:
    if earlier is None or not earlier.crossings:
        return barrier
    return earlier._replace(crossings=tuple(dict.fromkeys((*earlier.crossings, *barrier.crossings))))
