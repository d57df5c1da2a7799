"""Make a region: land, then rivers, then people, then their roads and crossings."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold
from fordwright.generate.region.key import KeyWriter
from fordwright.generate.region.land import Land, shape_land
from fordwright.generate.region.names import Namer
from fordwright.generate.region.options import Climate, RegionOptions
from fordwright.generate.region.rivers import Watercourse, find_rivers, sides_with_rivers
from fordwright.generate.region.roads import Way, build_roads, wayside_inns
from fordwright.generate.region.settlements import SettlementSite, settle
from fordwright.generate.region.territories import named_country, realms
from fordwright.generate.region.vegetation import cover
from fordwright.geometry.arrays import Ints, flagged
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, River, Road, Toll
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.party import Party, Traveller
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.network.sites.edits import position_at
from fordwright.network.sites.survey import survey
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules
from fordwright.rules.sites import roll_site

_SETTLEMENTS = ("city", "town", "village", "hamlet")
_TITLES = {
    "coast": "The {} Coast",
    "inland": "The Vale of {}",
    "island": "The Isle of {}",
    "highlands": "The {} Fells",
    "fens": "The {} Levels",
}
_CAUSEWAY_CONDITIONS = ("well-kept", "well-kept", "dilapidated", "dilapidated", "dangerous")
_NEIGHBOURS = 12
_NAMED_WITHIN = 1.6
"""A crossing this near a town is called after it."""


def make_region(options: RegionOptions, progress: Callable[[float], None] = lambda _: None) -> Campaign:
    """Generate a region. The same options always give the same region."""
    rng = random.Random(options.seed)
    fields = np.random.default_rng(rng.getrandbits(64))
    land = shape_land(
        HexArray(options.layout, Hex(1, 1), options.columns, options.rows), options.land, fields
    )
    progress(0.25)
    courses = find_rivers(land, options.climate)
    river_sides = sides_with_rivers(land, courses)
    terrain = cover(land, river_sides, options, fields)
    seats = settle(land, terrain, river_sides, options.people, fields)
    progress(0.45)
    ways = build_roads(land, terrain, river_sides, seats, fields, lambda: progress(0.6))
    seats += wayside_inns(land, ways, seats)
    progress(0.8)

    region = _Builder(land, Namer(rng, options.climate), rng)
    rivers, places = region.rivers(courses), region.places(seats)
    roads, long_crossings = region.ways(ways)
    map = Map(
        _TITLES[options.land].format(region.chief_name),
        scale=options.scale,
        grid=_grid(land.field, terrain),
        places=places,
        rivers=rivers,
        roads=roads,
        crossings=long_crossings,
    )
    if options.roll_sites:
        map = replace(map, crossings=(*region.rolled_sites(map), *long_crossings))
    map = region.keyed(map, seats, terrain, river_sides, options.climate)
    return Campaign(levels=(map,), parties=_first_party(places))


def _grid(field: HexArray, terrain: NDArray[np.str_]) -> Grid:
    grid, letters = Grid(field.layout), {}
    for name in np.unique(terrain).tolist():
        grid, letters[name] = grid.with_letter_for(name)
    rows = terrain.reshape(field.height, field.width).tolist()
    return replace(grid, rows=tuple("".join(letters[name] for name in row) for row in rows))


def _first_party(places: Sequence[Place]) -> tuple[Party, ...]:
    members = (Traveller("Leader"), Traveller("Scout"), Traveller("Mule", "animal"))
    return (Party("party", "The party", AtPlace(places[0].id) if places else None, members=members),)


class _Builder:
    """Turns numbered hexes and corners into the things on a map."""

    def __init__(self, land: Land, namer: Namer, rng: random.Random) -> None:
        self._land, self._rng, self._namer = land, rng, namer
        self._ids = Counter[str]()
        self._mouths: dict[int, str] = {}
        self._places: dict[int, Place] = {}
        self._named_after: set[str] = set()
        self.chief_name = self._namer.river()

    def rivers(self, courses: Sequence[Watercourse]) -> tuple[River, ...]:
        land, names, rivers = self._land, {0: self.chief_name}, []
        holders = np.empty(len(land.flow), int)
        holders[land.corners.ravel()] = np.arange(land.corners.size)
        by_rim = flagged(len(land.flow), land.corners[land.rim])
        # A river that grows, or runs through a lake, is several courses. Its longest has the plain name.
        longest_first = sorted(courses, key=lambda course: -len(course.corners))
        chief = {it.stem: it for it in reversed(longest_first) if it.size != "stream"}
        labels: set[str] = set()
        for course in courses:
            name = None
            if course.size != "stream":
                name = names[course.stem] = names.get(course.stem) or self._namer.river()
                self._mouths[course.corners[-1]] = name
            points = tuple(
                AtCorner(land.field.cell(holder // 6), land.field.layout.corner_names[holder % 6])
                for holder in holders[course.corners].tolist()
            )
            label = f"River {name}" if name else ""
            if name and course is not chief[course.stem]:
                above = land.flow[course.corners[0]] < land.flow[chief[course.stem].corners[0]]
                words = ("Upper", "High", "Little") if above else ("Lower", "Great", "Old")
                label = next((it for word in words if (it := f"{word} {name}") not in labels), "")
                labels.add(label)
            spring = bool(by_rim[course.corners[0]])
            rivers.append(
                River(self._id(name or "stream"), label, size=course.size, spring=spring, points=points)
            )
        return tuple(rivers)

    def places(self, seats: Sequence[SettlementSite]) -> tuple[Place, ...]:
        for seat in seats:
            mouths = [corner for corner in self._land.corners[seat.hex].tolist() if corner in self._mouths]
            if seat.kind not in _SETTLEMENTS:
                name = self._namer.site(seat.kind)
            elif seat.setting == "coast" and mouths and self._land.downstream[mouths[0]] < 0:
                name = self._namer.at_mouth_of(self._mouths.pop(mouths[0]))
            else:
                name = self._namer.settlement(seat.setting)
            self._places[seat.hex] = Place(
                self._id(name), name, kind=seat.kind, at=AtHex(self._land.field.cell(seat.hex))
            )
        return tuple(self._places.values())

    def ways(self, ways: Sequence[Way]) -> tuple[tuple[Road, ...], tuple[Crossing, ...]]:
        roads, crossings = [], []
        for way in ways:
            points = tuple(self._position(at) for at in way.hexes)
            if way.kind == "ferry":
                crossings.append(
                    Crossing(self._id("ferry"), "", kind="ferry", points=points, toll=Toll(2, 3, 6))
                )
            elif way.kind == "causeway":
                stone = way.road_class == "highway"
                traits = {
                    "material": "stone" if stone else "logs",
                    "condition": self._rng.choice(_CAUSEWAY_CONDITIONS),
                }
                crossings.append(
                    Crossing(
                        self._id("causeway"), "", kind="causeway", points=points, traits=FrozenMap(traits)
                    )
                )
            else:
                points = (
                    (*self._beyond(way.hexes[::-1]), *points, *self._beyond(way.hexes))
                    if way.kind == "highway"
                    else points
                )
                roads.append(Road(self._id(way.kind), "", road_class=way.kind, points=points))
        return tuple(roads), tuple(crossings)

    def rolled_sites(self, map: Map) -> list[Crossing]:
        """Roll a crossing for each site. The roads are in use, so "nothing" is rolled again (G2)."""
        rules, dice, crossings = standard_rules(), Dice(rng=self._rng), []
        towns = [place for place in map.places if place.kind in ("city", "town")]
        near = KDTree(np.array([map.locate(town.at) for town in towns]).reshape(-1, 2))
        for site in survey(map).unsurveyed:
            found = roll_site(rules, replace(site.facts, at_place=True), dice)
            crossing = found.crossing(
                self._id(f"{found.kind}-{next(iter(site.water.rivers), 'water')}"),
                position_at(map, site.point),
            )
            gap, town = near.query(site.point)
            name = f"{towns[int(town)].title} {found.kind.title()}" if gap <= _NAMED_WITHIN else ""
            named = (
                name.casefold().count(found.kind) == 1
                and name not in self._named_after
                and site.way == "highway"
            )
            crossing = replace(crossing, name=name if named else "")
            self._named_after.add(crossing.name or "")
            if found.kind == "ferry" or (found.kind == "bridge" and site.way == "highway"):
                price = self._rng.choice((1, 1, 2))
                crossing = replace(crossing, toll=Toll(price, 2 * price, 4 * price))
            crossings.append(crossing)
        return crossings

    def keyed(
        self,
        map: Map,
        seats: Sequence[SettlementSite],
        terrain: NDArray[np.str_],
        river_sides: Ints,
        climate: Climate,
    ) -> Map:
        """Add notes, keepers and regions. This comes last, so that its dice change nothing else."""
        writer, places = KeyWriter(climate, self._namer, self._rng), map.places
        spots = np.array([map.locate(place.at) for place in places]).reshape(-1, 2)
        nearest = np.reshape(KDTree(spots).query(spots, _NEIGHBOURS)[1], (-1, _NEIGHBOURS)).tolist()
        regions = (
            *realms(self._land, terrain, river_sides, self._places, self._namer, self._rng),
            *named_country(self._land, terrain, self._namer),
        )
        return replace(
            map,
            places=tuple(
                writer.place(place, seat.setting, [places[at] for at in near[1:] if at < len(places)])
                for place, seat, near in zip(places, seats, nearest, strict=True)
            ),
            crossings=tuple(writer.crossing(crossing) for crossing in map.crossings),
            regions=tuple(replace(region, id=self._id(region.title)) for region in regions),
        )

    def _position(self, at: int) -> Position:
        return AtPlace(self._places[at].id) if at in self._places else AtHex(self._land.field.cell(at))

    def _beyond(self, hexes: Sequence[int]) -> tuple[Point, ...]:
        """A road that ends on the rim is drawn on to the edge."""
        field = self._land.field
        outside = [
            cell
            for cell, at in zip(
                field.layout.neighbours(field.cell(hexes[-1])), self._land.neighbours[hexes[-1]], strict=True
            )
            if at < 0
        ]
        if not outside or hexes[-1] in self._places:
            return ()
        before, last = (field.layout.centre(field.cell(at)) for at in hexes[-2:])
        x, y = mix(
            last, max(map(field.layout.centre, outside), key=lambda centre: math.dist(centre, before)), 0.5
        )
        return (Point(round(x, 3), round(y, 3)),)

    def _id(self, name: str) -> str:
        stem = wanted = fold(name)
        while self._ids[wanted]:
            self._ids[stem] += 1
            wanted = f"{stem}-{self._ids[stem]}"
        self._ids[wanted] = 1
        return wanted
