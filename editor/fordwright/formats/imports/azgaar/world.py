"""What both of Azgaar's formats hold. Positions are in its pixels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from shapely import LineString

from fordwright.formats.imports.documents import Record, damaged, number
from fordwright.formats.imports.vocabulary import without_markup
from fordwright.geometry.points import Point

LOWEST_LAND = 20
SEA_ROUTES = "searoutes"
NEWEST = "1.154"


class AzgaarCell(NamedTuple):
    point: Point
    height: float
    biome: int


class AzgaarRoute(NamedTuple):
    group: str
    name: str
    points: list[Point]
    note: str = ""


class AddedLabel(NamedTuple):
    text: str
    point: Point | None
    note: str = ""


class Settings(NamedTuple):
    title: str
    unit: str
    scale: float
    """Units to a pixel."""
    population_rate: float
    """People in a burg, for each point of its population."""


class Legends:
    """The author's notes. Before 1.152 they are a list of their own, and since then a field of each thing."""

    def __init__(self, notes: list[Record]) -> None:
        self._by_id = {note.text("id"): note for note in notes}
        self._taken: set[str] = set()

    def name(self, note_id: str) -> str:
        return self._by_id[note_id].text("name") if note_id in self._by_id else ""

    def take(self, note_id: str, owner: Record | None = None) -> str:
        self._taken.add(note_id)
        listed = self._by_id[note_id].text("legend") if note_id in self._by_id else ""
        return without_markup((owner.text("note") if owner else "") or listed)

    def left_over(self) -> list[str]:
        """The ids of the notes that nothing took."""
        return [key for key, note in self._by_id.items() if key not in self._taken and note.text("legend")]


@dataclass
class AzgaarWorld:
    settings: Settings
    size: Point
    spacing: float
    """The distance between neighbouring cells."""
    biomes: list[str]
    burgs: list[Record]
    rivers: list[Record]
    markers: list[Record]
    legends: Legends
    cells: list[AzgaarCell] = field(default_factory=list)
    """By the numbers that rivers and burgs use. Empty where they could not be recovered."""
    other_cells: list[AzgaarCell] = field(default_factory=list)
    """The deep sea, which those leave out."""
    alternatives: dict[int, list[Point]] = field(default_factory=dict)
    """Where the file doesn't settle which of a few spots a cell is at."""
    drawn_rivers: dict[int, list[Point]] = field(default_factory=dict)
    routes: list[AzgaarRoute] = field(default_factory=list)
    labels: list[AddedLabel] = field(default_factory=list)
    lists: dict[str, list[Record]] = field(default_factory=dict)
    """Its other lists, by Azgaar's names for them: `states`, `zones`..."""
    owners: dict[str, list[int]] = field(default_factory=dict)
    """The number of each cell's `state` and `province`."""
    guesses: list[str] = field(default_factory=list)
    omissions: list[str] = field(default_factory=list)


def nested_settings(settings: Record) -> Settings:
    """Read the settings in the nested form that version 1.154 stores."""
    distance, people = (settings.record("units").record(key) for key in ("distance", "population"))
    rate = people.number("scale", 1000) * people.record("urbanization").number("rate", 1)
    return Settings(
        settings.record("lore").text("name"), distance.text("unit"), distance.number("scale"), rate
    )


def point_from(value: Any, what: str) -> Point:
    if not isinstance(value, list) or len(value) < 2:
        raise damaged(f"{what} has no position")
    return Point(number(value[0], what), number(value[1], what))


def point_of(record: Record) -> Point:
    return Point(record.number("x"), record.number("y"))


def live(records: list[Record]) -> list[Record]:
    return [record for record in records if not record.flag("removed") and record.get("x") is not None]


def stored_routes(records: list[Record], legends: Legends) -> list[AzgaarRoute]:
    return [
        AzgaarRoute(
            route.text("group"),
            route.text("name"),
            [point_from(p, "a route's point") for p in route.items("points")],
            legends.take(f"route{route.text('i')}", route),
        )
        for route in records
    ]


def stored_labels(records: list[Record], legends: Legends) -> Iterator[AddedLabel]:
    """Read the labels. Each lies along a path or at a spot, and may have been dragged from there."""
    for record in records:
        label = record.record("label").over(record)
        path = [point_from(point, "a label's point") for point in label.items("pathPoints")]
        point = None
        if path or record.get("x") is not None:
            x, y = middle_of(path) if path else point_of(record)
            point = Point(x + label.number("dx", 0), y + label.number("dy", 0))
        note = legends.take(f"addedLabel{record.text('i')}", record)
        yield AddedLabel(label.text("text").replace("|", " "), point, note)


def middle_of(path: list[Point]) -> Point:
    return (
        Point(*LineString(path).interpolate(0.5, normalized=True).coords[0])
        if len(set(path)) > 1
        else path[0]
    )
