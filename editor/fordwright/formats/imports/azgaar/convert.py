"""Converts Azgaar's world to a map."""

import itertools
import math
from collections.abc import Iterator, Sequence

from scipy.spatial import KDTree

from fordwright.core.limits import MOST_MAP_POINTS, refuse_past
from fordwright.core.words import counted
from fordwright.formats.imports.azgaar.json_file import read_json_file
from fordwright.formats.imports.azgaar.map_file import read_map_file
from fordwright.formats.imports.azgaar.networks import sea_trips
from fordwright.formats.imports.azgaar.report import report_unused
from fordwright.formats.imports.azgaar.rivers import GREAT_FROM, STREAM_BELOW, AzgaarRiver, AzgaarRivers
from fordwright.formats.imports.azgaar.states import add_states
from fordwright.formats.imports.azgaar.terrain import AzgaarTerrain, hex_pixels
from fordwright.formats.imports.azgaar.world import SEA_ROUTES, AzgaarRoute, AzgaarWorld, point_of
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft, rounded
from fordwright.formats.imports.freehand import BridgeLocator, join_roads
from fordwright.formats.imports.vocabulary import one_line, place_kind_in
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Label, Note, Place, River, Road, RoadClass
from fordwright.model.positions import AtPlace, Position
from fordwright.serialization.text_files import decode

_CLASSES: dict[str, RoadClass] = {"roads": "highway", "trails": "track"}
_KINDS_FROM_POPULATION = ((20_000, "city"), (5_000, "town"), (300, "village"))
_SETTLEMENTS = ("capital", "city", "town", "village", "hamlet")
_SAILING_MPH = 4
_SNAP_CELLS = 0.35
_DRY_STEP = 0.04


def convert(data: bytes, draft: Draft) -> None:
    text = decode(data)
    world = (read_json_file if text.lstrip().startswith("{") else read_map_file)(text, draft.version)
    draft.title = one_line(world.settings.title) or draft.title
    _Conversion(world, draft).run()


class _Conversion:
    def __init__(self, world: AzgaarWorld, draft: Draft) -> None:
        self._world = world
        self._draft = draft
        self._pixels = hex_pixels(world, draft)
        self._pins: dict[Point, AtPlace] = {}

    def run(self) -> None:
        world, draft = self._world, self._draft
        draft.guesses += world.guesses
        land, courses = AzgaarTerrain(world, self._pixels), AzgaarRivers(world).all
        for burg in world.burgs:
            self._add_burg(burg)
        routes = _snapped(
            world.routes, [*self._pins, *(p for course in courses for p in course.points)], world.spacing
        )
        roads = [route for route in routes if route.group != SEA_ROUTES]
        for route in roads:
            self._add_road(route)
        if lost := len(roads) - len(draft.roads):
            draft.omissions.append(f"{counted(lost, 'route')} of no length.")
        lines = [[self._units(point) for point in route.points] for route in roads]
        land.keep_dry(itertools.chain(map(self._units, self._pins), _along(lines)))
        land.keep_straits()
        self._add_rivers(courses, land)
        land.lay(draft)
        self._add_ferries([route for route in routes if route.group == SEA_ROUTES])
        join_roads(draft)
        self._add_markers()
        self._add_labels()
        add_states(world, self._pixels, draft)
        report_unused(world, draft)

    def _units(self, pixel: Point) -> Point:
        return rounded(pixel.x / self._pixels, pixel.y / self._pixels)

    def _line(self, pixels: Sequence[Point]) -> tuple[Position, ...]:
        positions = (self._pins.get(pixel) or self._units(pixel) for pixel in pixels)
        return tuple(position for position, _ in itertools.groupby(positions))

    def _add_burg(self, burg: Record) -> None:
        name, people = (
            one_line(burg.text("name")),
            round(burg.number("population", 0) * self._world.settings.population_rate),
        )
        sized = next((kind for least, kind in _KINDS_FROM_POPULATION if people >= least), "hamlet")
        facts = (
            ["Capital."] * burg.flag("capital") + ["Port."] * burg.flag("port") + [f"Population {people:,}."]
        )
        note = self._world.legends.take(f"burg{burg.text('i')}", burg)
        notes = f"{' '.join(facts)}\n{note}".strip()
        # A burg's group tells a fort or a monastery from a settlement, whose size goes by its people.
        sized = "port" if sized == "town" and burg.flag("port") else sized
        grouped = place_kind_in(burg.text("group"))
        kind = (
            "capital"
            if burg.flag("capital")
            else grouped
            if grouped and grouped not in _SETTLEMENTS
            else sized
        )
        place = Place(
            self._draft.fresh_id(name, kind), name, kind=kind, at=self._units(point_of(burg)), notes=notes
        )
        self._draft.places.append(place)
        self._pins[point_of(burg)] = AtPlace(place.id)

    def _add_road(self, route: AzgaarRoute) -> None:
        points, name, road_class = (
            self._line(route.points),
            one_line(route.name),
            _CLASSES.get(route.group, "road"),
        )
        if len(points) > 1:
            self._draft.roads.append(
                Road(
                    self._draft.fresh_id(name, road_class),
                    name,
                    road_class=road_class,
                    notes=route.note,
                    points=points,
                )
            )

    def _add_rivers(self, courses: list[AzgaarRiver], land: AzgaarTerrain) -> None:
        draft = self._draft
        for course in courses:
            points = [self._units(point) for point in course.points]
            if points and course.ends_in_water:
                points.append(rounded(*land.mouth_near(points[-1])))
            if len(line := tuple(point for point, _ in itertools.groupby(points))) > 1:
                name = one_line(course.name)
                draft.rivers.append(
                    River(
                        draft.fresh_id(name, "river"), name, size=course.size, notes=course.note, points=line
                    )
                )
        if draft.rivers:
            sizes = f"a stream below {STREAM_BELOW} m³/s, and a great river from {GREAT_FROM}"
            draft.guesses.append(f"Rivers are sized by their flow: {sizes}.")
        if lost := len(courses) - len(draft.rivers):
            draft.omissions.append(f"{counted(lost, 'river')} with no course in the file.")

    def _add_ferries(self, lanes: list[AzgaarRoute]) -> None:
        draft = self._draft
        assert draft.scale is not None
        names = {AtPlace(place.id): place.title for place in draft.places}
        trips = sea_trips(lanes, self._pins, 1.5 * self._world.spacing)
        for trip in trips:
            start, end = self._pins[trip[0]], self._pins[trip[-1]]
            distance = (
                sum(itertools.starmap(math.dist, itertools.pairwise(trip)))
                / self._pixels
                * draft.scale.amount
            )
            minutes = min(round(draft.scale.to_miles(distance) / _SAILING_MPH * 60), 10**9)
            ferry_id = draft.fresh_id(f"ferry-{start.id}-{end.id}")
            notes = f"Between {names[start]} and {names[end]}."
            draft.crossings.append(
                Crossing(ferry_id, "", kind="ferry", points=self._line(trip), minutes=minutes, notes=notes)
            )
        if lanes:
            became = f"{counted(len(lanes), 'sea route')} became {counted(len(trips), 'ferry', 'ferries')}"
            draft.guesses.append(
                f"{became} from port to port, with minutes for sailing at {_SAILING_MPH} mph."
            )
        if described := sum(bool(lane.name or lane.note) for lane in lanes):
            draft.omissions.append(f"The names and notes of {counted(described, 'sea route')}.")

    def _add_labels(self) -> None:
        draft, unplaced = self._draft, []
        for label in self._world.labels:
            if label.point is None:
                unplaced.append(label.text)
            elif text := one_line(label.text):
                at = self._units(label.point)
                draft.labels.append(
                    Label(id=draft.fresh_id(text, "label"), text=text, at=at, notes=label.note)
                )
        draft.omit("Labels with no position in the file", unplaced)

    def _add_markers(self) -> None:
        draft, seats, legends = self._draft, BridgeLocator(self._draft), self._world.legends
        for marker in self._world.markers:
            note_id, kind = marker.text("id") or f"marker{marker.text('i')}", marker.text("type")
            name, note = one_line(marker.text("name") or legends.name(note_id)), legends.take(note_id, marker)
            at = self._units(point_of(marker))
            if kind in ("bridge", "bridges") and seats.seat_near(at):
                seats.add_at(at, "bridge", name, notes=note)
            else:
                text = f"{name or one_line(kind)}\n{note}".strip()
                draft.notes.append(Note(id=draft.fresh_id(name or kind, "marker"), at=at, text=text))
        if bridges := len(self._world.markers) - len(draft.notes):
            draft.guesses.append(f"Placed from Azgaar's markers: {counted(bridges, 'bridge')}.")
        if draft.notes:
            draft.guesses.append(
                f"Kept as notes, which players don't see: {counted(len(draft.notes), 'marker')}."
            )


def _snapped(routes: list[AzgaarRoute], anchors: list[Point], spacing: float) -> list[AzgaarRoute]:
    """Move a route's points on to the town or river of their cell.

    Azgaar smooths its routes a little, so a road along a river would weave over it and make false crossings.
    """
    if not anchors:
        return routes
    tree = KDTree(anchors)

    def snap(point: Point) -> Point:
        distance, index = tree.query(point)
        return anchors[index] if distance <= _SNAP_CELLS * spacing else point

    refuse_past(sum(len(route.points) for route in routes), MOST_MAP_POINTS, "points")
    return [route._replace(points=[snap(point) for point in route.points]) for route in routes]


def _along(lines: list[list[Point]]) -> Iterator[Point]:
    """Points so close together that hardly a corner of a hex lies between two."""
    legs = [leg for line in lines for leg in itertools.pairwise(line)]
    refuse_past(sum(itertools.starmap(math.dist, legs)), MOST_MAP_POINTS, "hexes of road")
    for start, end in legs:
        steps = max(math.ceil(math.dist(start, end) / _DRY_STEP), 1)
        for share in (step / steps for step in range(steps + 1)):
            yield Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
