"""Lists the nodes and edges of the route graph, from a survey. Each kind of edge has an `_add_` method."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import (
    Flags,
    Floats,
    Ints,
    flagged,
    norm,
    order_of,
    spread,
    stacked,
    take,
)
from fordwright.network.graph.junctions import with_junctions
from fordwright.network.graph.topology import (
    BARE_RIVER,
    FREE,
    RIVERS,
    ROAD_CLASSES,
    TIMELESS,
    WADING,
    EdgeArrays,
    Topology,
    Waters,
    WayOver,
)
from fordwright.network.graph.waterways import NodeOffsets, WaterwayBuilder
from fordwright.network.sites.line_index import LineIndex
from fordwright.network.sites.linework import Walks
from fordwright.network.sites.records import Site
from fordwright.network.sites.survey import Survey, placement_on

if TYPE_CHECKING:
    from fordwright.geometry.pieces import Pieces

_BLANK = EdgeArrays(
    *(np.array(value) for value in (0, 0, 0.0, 0.0, 0.0, TIMELESS, TIMELESS, FREE, -1, -1, -1))
)

_recent: dict[bool, LruCache[Topology]] = {False: LruCache(3), True: LruCache(8)}
"""By whether they are for ways only."""


def topology_of(
    survey: Survey, *, ways_only: bool = False, anywhere: bool = False, boats: bool = False
) -> Topology:
    """Return a survey's topology, which is cached.

    With `anywhere`, there are edges over every river in every hex, for finding what is in the way.
    """
    return _recent[ways_only].get(
        (survey, anywhere, boats), lambda: _TopologyBuilder(survey, ways_only, anywhere, boats).build()
    )


class _TopologyBuilder:
    def __init__(self, survey: Survey, ways_only: bool, anywhere: bool, boats: bool) -> None:
        self._survey, self._anywhere, self._boats = survey, anywhere, boats
        shores = None if ways_only else survey.line_index.linework.drawing.shores
        self._linework, self._vertex_of = with_junctions(survey, shores, anywhere, boats)
        self._banks = banks = self._linework.banks
        self._pieces: Pieces | None = None
        if shores:
            from fordwright.geometry import pieces  # It loads scipy, which ways alone don't need.

            self._pieces = pieces.Pieces(shores.field, banks)
        self._first_wedge = self._pieces.field.size + self._pieces.count if self._pieces else 0
        drawing = self._linework.drawing
        self._first_water_ground = TIMELESS + 1 + len(drawing.spans)
        self._first_hex_ground = self._first_water_ground + (RIVERS + 2 * len(drawing.rivers)) * boats
        self._is_place = flagged(len(banks.vertices), self._linework.place_vertices)
        self._dry = self._linework.roads.only(~self._linework.roads.wet)
        self._edges: list[tuple[int, Mapping[str, ArrayLike]]] = []
        """How many there are in each batch, and those of its columns that aren't blank."""
        self._options: list[WayOver] = []
        self._wedges = [np.arange(len(banks.wedge_vertex))]
        self._size = self._first_wedge + len(banks.wedge_vertex)
        self._private_keys, self._private_firsts = self._add_private_nodes()

    def build(self) -> Topology:
        first_afloat = self._size
        self._add_roads()
        self._add_point_crossings()
        for site in self._survey.sites:
            if site.stretch:
                self._add_wet_site(site)
        self._add_spans()
        if self._pieces:
            self._add_country(self._pieces)
        line_index = LineIndex(self._linework, self._linework.roads)
        waters = self._add_waterways(line_index)
        return Topology(
            self._survey,
            line_index,
            self._pieces,
            self._sorted_edges(),
            tuple(self._options),
            np.concatenate(self._wedges),
            self._first_wedge,
            first_afloat,
            self._first_water_ground,
            self._first_hex_ground,
            waters,
        )

    def _add_waterways(self, line_index: LineIndex) -> Waters:
        if not self._boats:
            return Waters(self._size, np.empty((0, 2)), np.empty((0, 2)), np.empty(0, int))
        numbering = NodeOffsets(
            self._first_wedge, self._size, self._first_water_ground, self._first_hex_ground
        )
        return WaterwayBuilder(
            self._survey, line_index, self._vertex_of, self._pieces, numbering, self._add, self._add_option
        ).build()

    def _add(self, tails: ArrayLike, heads: ArrayLike, **columns: ArrayLike) -> None:
        columns = {"far_grounds": columns.get("grounds", TIMELESS), **columns, "tails": tails, "heads": heads}
        self._edges.append((np.size(tails), columns))

    def _sorted_edges(self) -> EdgeArrays:
        order = order_of(np.concatenate([np.ravel(columns["tails"]) for _, columns in self._edges]))
        ranks = np.empty_like(order)
        ranks[order] = np.arange(len(order))
        edges, first = EdgeArrays(*(np.full(len(order), blank) for blank in _BLANK)), 0
        for count, columns in self._edges:
            for name, values in columns.items():
                getattr(edges, name)[ranks[first : first + count]] = values
            first += count
        return edges

    def _add_both_ways(self, tails: ArrayLike, heads: ArrayLike, **columns: ArrayLike) -> None:
        self._add(tails, heads, **columns)
        self._add(heads, tails, **columns)

    def _new_nodes(self, wedges: Ints) -> Ints:
        self._wedges.append(wedges)
        self._size += len(wedges)
        return np.arange(self._size - len(wedges), self._size)

    def _add_private_nodes(self) -> tuple[Ints, Ints]:
        """Give each way with stated hours or length nodes of its own, so that it joins others only at places.

        Returns sorted keys (vertex << 32 | road), and the first node for each key.
        """
        roads = self._linework.roads.only(self._linework.stated[self._linework.roads.owners])
        vertices = np.append(roads.tails, roads.heads)
        keys = np.unique((vertices << 32 | np.tile(roads.owners, 2))[~self._is_place[vertices]])
        which, ranks = spread(self._banks.wedge_counts[keys >> 32])
        return keys, self._new_nodes(self._banks.first_wedge[keys >> 32][which] + ranks)[ranks == 0]

    def _nodes(self, wedges: Ints, roads: Ints) -> Ints:
        """The node for each pair of wedge and road: the wedge's own, or a stated way's private one."""
        vertices, nodes = self._banks.wedge_vertex[wedges], wedges + self._first_wedge
        private = self._linework.stated[roads] & ~self._is_place[vertices]
        firsts = self._private_firsts[self._private_keys.searchsorted((vertices << 32 | roads)[private])]
        nodes[private] = firsts + (wedges - self._banks.first_wedge[vertices])[private]
        return nodes

    def _along_roads(self, roads: Ints, lengths: Floats) -> dict[str, ArrayLike]:
        """Stated lengths and hours are shared out along a way by its drawn length (T3)."""
        drawn, stated_lengths, stated_hours, classes = (column[roads] for column in self._road_facts)
        return {
            "roads": roads,
            "units": np.where(np.isnan(stated_lengths), lengths, 0),
            "stated_lengths": np.fmax(stated_lengths, 0) * (lengths / drawn),
            "stated_hours": np.fmax(stated_hours, 0) * (lengths / drawn),
            "grounds": np.where(np.isnan(stated_hours), classes.astype(int), TIMELESS),
        }

    @cached_property
    def _road_facts(self) -> Floats:
        """[fact, road]: the drawn length, the stated length and hours or else NaN, and the class."""
        lines, steps = self._linework.drawing.roads, self._linework.roads
        facts = np.full((4, len(lines)), np.nan)
        facts[0] = np.bincount(steps.owners, self._banks.lengths[steps.edges], len(lines))
        for road in np.flatnonzero(self._linework.stated).tolist():
            facts[1:3, road] = np.array((lines[road].length, lines[road].hours), float)
        facts[3] = [ROAD_CLASSES.index(line.road_class) for line in lines]
        return facts

    def _add_roads(self) -> None:
        """Add the edges along ways. A way that runs along a river has them on each bank."""
        banks = self._banks
        for on_left, steps in enumerate((self._dry, self._dry.only(banks.is_river[self._dry.edges]))):
            near, far = (banks.left, banks.right) if on_left else (banks.right, banks.left)
            columns = self._along_roads(steps.owners, banks.lengths[steps.edges])
            for halves in (steps.halves, steps.halves ^ 1):
                tails, heads = (
                    self._nodes(near[halves], steps.owners),
                    self._nodes(far[halves ^ 1], steps.owners),
                )
                self._add(tails, heads, lanes=2 * halves + on_left, **columns)

    def _add_option(self, option: WayOver) -> int:
        self._options.append(option)
        return len(self._options) - 1

    def _add_site_options(self, site: Site) -> list[int]:
        return [
            self._add_option(WayOver(crossing, placement_on(site))) for crossing in site.crossings or (None,)
        ]

    def _add_point_crossings(self) -> None:
        survey, uses = self._survey, []
        for site in survey.sites:
            if site.id in survey.anchors:
                uses += [
                    (self._vertex_of[survey.anchors[site.id]], option)
                    for option in self._add_site_options(site)
                ]
        for crossing, position in survey.positions.items():
            if position.anchor:
                uses.append(
                    (
                        self._vertex_of[position.anchor],
                        self._add_option(WayOver(crossing, position.placement)),
                    )
                )
                if position.wadeable:
                    uses.append((self._vertex_of[position.anchor], WADING))
        vertices, options = np.array(uses, int).reshape(-1, 2).T
        self._join_banks(self._banks.first_wedge[vertices] + self._first_wedge, vertices, options)
        # A stated way has its own copy of each crossing that it comes to.
        lows, highs = (self._private_keys.searchsorted(vertices + step << 32) for step in (0, 1))
        use, ranks = spread(highs - lows)
        self._join_banks(self._private_firsts[lows[use] + ranks], vertices[use], options[use])

    def _join_banks(self, firsts: Ints, vertices: Ints, options: Ints) -> None:
        counts = self._banks.wedge_counts[vertices]
        use, ranks = spread(counts**2)
        near, far = np.divmod(ranks, counts[use])
        use, near, far = use[near != far], near[near != far], far[near != far]
        self._add(firsts[use] + near, firsts[use] + far, options=options[use])

    def _add_wet_site(self, site: Site) -> None:
        """Stated ways share the site, but are not joined to the others."""
        options, runs, stated = (
            self._add_site_options(site),
            self._survey.wet_runs[site.id],
            self._linework.stated,
        )
        joined = [run for run in runs if not stated[run.owners[0]]]
        for together in filter(None, (joined, *([run] for run in runs if stated[run.owners[0]]))):
            self._add_wet_runs(together, options)

    def _add_wet_runs(self, runs: list[Walks], options: list[int]) -> None:
        """Add ways over water hexes. The edge on to the water carries the crossing's price."""
        banks, steps = self._banks, stacked(runs)
        vertices = np.unique(np.append(steps.tails, steps.heads))
        afloat = self._new_nodes(banks.first_wedge[vertices])
        lengths = norm(banks.vertices[steps.tails] - banks.vertices[steps.heads])
        tails, heads = afloat[vertices.searchsorted(steps.tails)], afloat[vertices.searchsorted(steps.heads)]
        self._add_both_ways(tails, heads, **self._along_roads(steps.owners, lengths))

        tips = np.concatenate([*(run.tips() for run in runs), self._linework.spans.tips()])
        landings = np.flatnonzero(self._is_place[vertices] | np.isin(vertices, tips))
        which, ranks = spread(banks.wedge_counts[vertices[landings]])
        wedges = banks.first_wedge[vertices[landings]][which] + ranks
        ashore = self._nodes(wedges, np.full(len(wedges), steps.owners[0]))
        self._add(afloat[landings][which], ashore)
        for option in options:
            self._add(ashore, afloat[landings][which], options=option)

    def _add_spans(self) -> None:
        """A crossing with points is boarded at its ends, at places, and where another way meets it."""
        linework, banks = self._linework, self._banks
        stops = self._is_place | flagged(len(banks.vertices), linework.spans.tips())
        joined = self._dry.only(~linework.stated[self._dry.owners])
        junctions = flagged(len(banks.vertices), joined.tails, joined.heads)
        rows: list[tuple[int, int, float, int, int]] = []
        wedges: list[int] = []
        for number, (crossing, steps) in enumerate(linework.span_steps.items()):
            if steps.halves:
                option = self._add_option(WayOver(crossing, self._survey.placements[crossing]))
                for halves in (steps.halves, [half ^ 1 for half in reversed(steps.halves)]):
                    first = self._size + len(wedges)
                    rows += self._passage(halves, first, stops, junctions, option, TIMELESS + 1 + number)
                    wedges += [banks.right.item(half ^ 1) for half in halves]
        if rows:
            self._new_nodes(np.array(wedges))
            tails, heads, units, grounds, options = map(np.array, zip(*rows, strict=True))
            self._add(tails, heads, units=units, grounds=grounds, options=options)

    def _passage(
        self, halves: list[int], first: int, stops: Flags, junctions: Flags, option: int, ground: int
    ) -> Iterator[tuple[int, int, float, int, int]]:
        """One direction of a crossing with points. There is no turning round on it.

        Its nodes are numbered from `first`. Each edge is a tail, a head, units, a ground and an option.
        """
        banks = self._banks
        lengths = [banks.lengths.item(half >> 1) for half in halves]
        for at in range(1, len(halves)):
            yield first + at - 1, first + at, lengths[at], ground, FREE
        for at in range(len(halves) + 1):
            beside = halves[at : at + 1] + [half ^ 1 for half in halves[:at][-1:]]
            vertex = banks.edges.item(beside[0])
            if stops[vertex] or (junctions[vertex] and not any(banks.is_river[it >> 1] for it in beside)):
                for wedge in sorted({side.item(it) for side in (banks.left, banks.right) for it in beside}):
                    if at < len(halves):
                        yield wedge + self._first_wedge, first + at, lengths[at], ground, option
                    if at:
                        yield first + at - 1, wedge + self._first_wedge, 0, TIMELESS, FREE

    def _add_country(self, pieces: "Pieces") -> None:
        borders, first_ground = pieces.borders, self._first_hex_ground
        open_ = np.flatnonzero(
            borders.dry & ~pieces.is_sliver(borders.areas) & ~pieces.is_sliver(borders.others)
        )
        tails, heads = borders.areas[open_], borders.others[open_]
        grounds, far_grounds = (first_ground + pieces.hexes_of(areas) for areas in (tails, heads))
        self._add(tails, heads, units=1, grounds=grounds, far_grounds=far_grounds, borders=open_)

        wedges, nodes = self._entrances()
        which, areas = pieces.areas_by_wedges(wedges)
        hexes, points = (
            pieces.hexes_of(areas),
            take(self._banks.vertices, self._banks.wedge_vertex[wedges[which]]),
        )
        units = norm(points - pieces.field.centres(hexes))
        self._add_both_ways(areas, nodes[which], units=units, grounds=first_ground + hexes)

    def _entrances(self) -> tuple[Ints, Ints]:
        """The wedges and nodes by which a party passes between open country and the linework."""
        linework, banks, roads = self._linework, self._banks, self._linework.roads
        stated = linework.stated[roads.owners]
        joined = roads.only(~stated & ~roads.wet)
        crossings = np.array(list(self._vertex_of.values()), int)
        tips = (linework.spans.tips(), roads.only(~stated & roads.wet).tips())
        wanted = self._is_place | flagged(len(banks.vertices), joined.tails, joined.heads, crossings, *tips)
        on_river = banks.on_river
        if self._anywhere or self._boats:
            wanted |= on_river
        if self._anywhere:
            bare = np.flatnonzero(on_river)
            self._join_banks(
                banks.first_wedge[bare] + self._first_wedge, bare, np.full(len(bare), BARE_RIVER)
            )
        # Stepping off the way and on again must not get round a crossing that sits on it.
        wedges = np.flatnonzero((wanted & (on_river | (banks.wedge_counts == 1)))[banks.wedge_vertex])

        apart = roads.only(stated)
        firsts, lasts = apart.firsts, np.roll(apart.firsts, -1)
        halves = np.append(apart.halves[firsts], apart.halves[lasts] ^ 1)
        ends = np.append(banks.left[halves], banks.right[halves])
        end_nodes = self._nodes(ends, np.tile(np.append(apart.owners[firsts], apart.owners[lasts]), 2))
        return np.append(wedges, ends), np.append(wedges + self._first_wedge, end_nodes)
