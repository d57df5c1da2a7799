"""The sites of a map, and where its crossings sit."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple, get_args

import numpy as np

from fordwright.core.cache import LruCache, Memo
from fordwright.core.words import quoted
from fordwright.geometry.arrays import Flags, as_points, flagged
from fordwright.geometry.lines import foot_on, halfway, length_of
from fordwright.geometry.nearest import Hit, Segments
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, RoadClass
from fordwright.model.map import Map
from fordwright.model.per_feature import PerFeature
from fordwright.network.sites.crossing_positions import (
    CrossingPosition,
    Placer,
    line_placement,
)
from fordwright.network.sites.intersections import find_intersections, find_wet_stretches
from fordwright.network.sites.line_index import Anchor, LineIndex
from fordwright.network.sites.linework import Linework, RiverLine, RoadLine, Walks, linework_of
from fordwright.network.sites.records import REACH, Placement, Site, Water
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.shores import shores_of

_SAME_SPOT = 0.002
_CONFLUENCE_PULL = 0.12
"""A click this near a confluence means the confluence."""


class _CrossingSpot(NamedTuple):
    """What the survey needs of a crossing."""

    id: str
    title: str
    at: Point | None
    lost_site: bool


class Survey:
    """A map's sites and the positions of its crossings. It is never changed once it is made."""

    def __init__(
        self, linework: Linework, streams: Sequence[RiverLine], pins: Sequence[_CrossingSpot]
    ) -> None:
        spots = {pin.id: pin.at for pin in pins if pin.at is not None}
        self.line_index = _line_index_of(linework, list(spots.values()))
        self.placer = Placer(self.line_index, streams)
        anchors, wet_runs = (
            find_intersections(self.line_index, list(spots.values())),
            find_wet_stretches(self.line_index),
        )
        on_rivers = _sites_on_rivers(self.line_index, anchors)
        sites = [*on_rivers, *(_wet_site(self.line_index, runs) for runs in wet_runs)]
        lines: list[Sequence[Point]] = [(site.point,) for site in sites[: len(anchors)]]
        lines += [_line_of(self.line_index, run) for runs in wet_runs for run in runs]
        self._site_of_line = [*range(len(anchors))]
        self._site_of_line += [len(anchors) + number for number, runs in enumerate(wet_runs) for _ in runs]
        self._near_sites = Segments.of_lines(lines)

        taken = dict(zip(spots, self._sites_near(list(spots.values())), strict=True))
        by_site = self._crossings_by_site(taken, anchors)
        ids = _site_ids(linework, sites)
        self.sites = tuple(_named(site, ids[n], tuple(by_site.get(n, ()))) for n, site in enumerate(sites))
        self.anchors: Mapping[str, Anchor] = dict(zip(ids, anchors, strict=False))
        """Of the sites on rivers."""
        self.wet_runs: Mapping[str, list[Walks]] = dict(zip(ids[len(anchors) :], wet_runs, strict=True))
        """Of the sites over water hexes."""
        self._by_id = dict(zip(ids, self.sites, strict=True))

        self.positions: Mapping[str, CrossingPosition] = self._position_all(pins, taken)
        self.placements: Mapping[str, Placement] = {
            id: position.placement for id, position in self.positions.items()
        }
        self.warnings = tuple(
            f"The crossing {quoted(pin.title)} needs a look. {problem} Move it, or delete it."
            for pin in pins
            if (problem := self.placements[pin.id].problem)
        )

    @property
    def unsurveyed(self) -> tuple[Site, ...]:
        return tuple(site for site in self.sites if site.unsurveyed)

    def site(self, site_id: str) -> Site | None:
        return self._by_id.get(site_id)

    def crossings_placed_on(self, site: Site | None) -> Set[str]:
        """The ids of the crossings whose placement has this site, or with None has no site."""
        return self._placed_on.get(site.id if site else None, frozenset())

    @cached_property
    def _placed_on(self) -> Mapping[str | None, Set[str]]:
        placed = defaultdict(set)
        for crossing, placement in self.placements.items():
            placed[placement.site.id if placement.site else None].add(crossing)
        return placed

    def placement_at(self, point: Point) -> Placement:
        """Where a crossing would sit if it were put down at a click."""
        (numbers,) = self._sites_near([point])
        if numbers:
            return placement_on(self.sites[numbers[0]])
        banks = self.line_index.banks
        for hit in self.line_index.river_edges.within(point, _CONFLUENCE_PULL):
            for vertex in banks.edges[hit.owner].tolist():
                if (
                    banks.wedge_counts[vertex] > 2
                    and np.hypot(*banks.vertices[vertex] - point) <= _CONFLUENCE_PULL
                ):
                    return self.placer.over_river(Anchor(vertex)).placement
        placement = self.placer.position(point).placement
        if placement.on == "nothing":
            return replace(placement, problem="A crossing needs a site, a river or a way: click on one.")
        return placement

    def _sites_near(self, points: Sequence[Point]) -> list[list[int]]:
        """The nearest site to each point, and any other that lies on the same spot."""
        return [
            [self._site_of_line[hits[0].owner]] if len(hits) == 1 else self._on_one_spot(hits)
            for hits in self._near_sites.within_each(points, REACH)
        ]

    def _on_one_spot(self, hits: Sequence[Hit]) -> list[int]:
        same = (hit for hit in hits if math.dist(hit.point, hits[0].point) < _SAME_SPOT)
        return list(dict.fromkeys(self._site_of_line[hit.owner] for hit in same))

    def _crossings_by_site(
        self, taken: Mapping[str, list[int]], anchors: Sequence[Anchor]
    ) -> defaultdict[int, list[str]]:
        """The crossings of each site. One with points takes any site at which it passes over the river."""
        by_site = defaultdict(list)
        for crossing, numbers in taken.items():
            for number in numbers:
                by_site[number].append(crossing)
        at_vertex = {anchor.vertex: number for number, anchor in enumerate(anchors)}
        for crossing, steps in self.line_index.linework.span_steps.items():
            for vertex in at_vertex.keys() & steps.changes_of_bank:
                by_site[at_vertex[vertex]].append(crossing)
        return by_site

    def _position_all(
        self, pins: Sequence[_CrossingSpot], taken: Mapping[str, list[int]]
    ) -> dict[str, CrossingPosition]:
        points, steps = dict(self.line_index.linework.drawing.spans), self.line_index.linework.span_steps
        positions = {}
        for pin in pins:
            if pin.at is None:
                position = CrossingPosition(line_placement(self.line_index, points[pin.id], steps[pin.id]))
            elif taken[pin.id]:
                position = CrossingPosition(placement_on(self.sites[taken[pin.id][0]]))
            else:
                position = self.placer.position(pin.at)
                if pin.lost_site:
                    position = position._replace(
                        placement=replace(position.placement, problem="Its site has gone.")
                    )
            positions[pin.id] = position
        return positions


_line_indexes: LruCache[LineIndex] = LruCache(3)
_river_sites: Memo[Site] = Memo(20_000)
_named_sites: Memo[Site] = Memo(20_000)
_placements: Memo[Placement] = Memo(20_000)
_spots = PerFeature[Crossing, _CrossingSpot](
    lambda map, it: _CrossingSpot(it.id, it.title, None if it.at is None else map.locate(it.at), it.lost_site)
)
_by_map: LruCache[Survey] = LruCache(4)
_by_content: LruCache[Survey] = LruCache(4)


def survey(map: Map) -> Survey:
    """Find the map's sites and position its crossings. The answer is cached."""
    parts = (map.crossings, map.roads, map.rivers, map.places, map.layout, shores_of(map))
    return _by_map.get(parts, lambda: _survey(map))


def _survey(map: Map) -> Survey:
    sealed = courses(map)
    streams = [RiverLine(r.id, r.size, r.kind, sealed[r.id]) for r in map.rivers if r.size == "stream"]
    parts = (linework_of(map), streams, _spots(map, map.crossings))
    return _by_content.get(parts, lambda: Survey(*parts))


def placement_on(site: Site) -> Placement:
    return _placements.get_for(
        site, None, lambda: Placement("site", site.point, site.across, (site.water,), site, site.stretch)
    )


def _named(site: Site, id: str, crossings: tuple[str, ...]) -> Site:
    return _named_sites.get_for(site, (id, crossings), lambda: replace(site, id=id, crossings=crossings))


def _line_index_of(linework: Linework, crossings: Sequence[Point]) -> LineIndex:
    """Index the lines. It is cached apart from the survey, as most edits of crossings leave it the same."""
    in_use = _roads_in_use(linework, crossings)
    return _line_indexes.get(
        (linework, in_use.tobytes()), lambda: LineIndex(linework, linework.roads.only(in_use))
    )


def _roads_in_use(linework: Linework, crossings: Sequence[Point]) -> Flags:
    """For each step of a road, false if a crossing with points is laid along it and so replaces it.

    The road stays where it has a crossing of its own over water, and beside a ferry that goes down a river.
    """
    banks, roads = linework.banks, linework.roads
    covered = flagged(len(banks.edges), linework.spans.edges) & ~banks.is_river
    at_water = roads.wet | (banks.wedge_counts[roads.tails] > 1) | (banks.wedge_counts[roads.heads] > 1)
    shared = np.unique(roads.edges[covered[roads.edges] & at_water])
    for hits in Segments(banks.starts[shared], banks.ends[shared], shared).within_each(crossings, REACH):
        covered[[hit.owner for hit in hits]] = False
    return ~covered[roads.edges] | linework.stated[roads.owners]


def _best_first(line_index: LineIndex, numbers: Sequence[int]) -> list[RoadLine]:
    roads = [line_index.linework.drawing.roads[number] for number in dict.fromkeys(numbers)]
    return sorted(roads, key=lambda road: get_args(RoadClass).index(road.road_class))


def _sites_on_rivers(line_index: LineIndex, anchors: Sequence[Anchor]) -> list[Site]:
    vertices = [anchor.vertex for anchor in anchors if anchor.vertex >= 0]
    keys = dict(zip(vertices, line_index.surroundings(np.array(vertices, int)), strict=True))
    return [
        _river_sites.get(keys[anchor.vertex], partial(_river_site, line_index, anchor))
        if anchor.vertex >= 0
        else _river_site(line_index, anchor)
        for anchor in anchors
    ]


def _river_site(line_index: LineIndex, anchor: Anchor) -> Site:
    roads = _best_first(line_index, line_index.roads_at(anchor))
    return Site(
        "",
        line_index.point(anchor),
        line_index.across(anchor),
        line_index.water(anchor),
        roads[0].road_class if roads else "track",
        tuple(road.id for road in roads),
        line_index.linework.place_at.get(anchor.vertex),
    )


def _wet_site(line_index: LineIndex, runs: list[Walks]) -> Site:
    roads = _best_first(line_index, [int(run.owners[0]) for run in runs])
    stretch = max((_line_of(line_index, run) for run in runs), key=length_of)
    ids = tuple(road.id for road in roads)
    return Site("", *halfway(stretch), Water(), roads[0].road_class, ids, stretch=stretch)


def _line_of(line_index: LineIndex, run: Walks) -> tuple[Point, ...]:
    return as_points(line_index.banks.vertices[np.append(run.tails, run.heads[-1])])


def _site_ids(linework: Linework, sites: Sequence[Site]) -> list[str]:
    """`place/river` or `road/river`, with a number along the road when it meets that water again."""
    lines = {road.id: road.points for road in linework.drawing.roads}
    stems = [
        f"{site.place or next(iter(site.roads), 'site')}/{next(iter(site.water.rivers), 'water')}"
        for site in sites
    ]
    counts = Counter(stems)

    def progress(number: int) -> tuple[float, ...]:
        site = sites[number]
        return foot_on(lines[site.roads[0]], site.point)[1:3] if site.roads else site.point

    ids, seen = list(stems), Counter[str]()
    for number in sorted((number for number, stem in enumerate(stems) if counts[stem] > 1), key=progress):
        seen[stems[number]] += 1
        ids[number] = f"{stems[number]}/{seen[stems[number]]}"
    return ids
