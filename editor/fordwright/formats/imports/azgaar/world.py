"""What both of Azgaar's formats hold. Positions are in its pixels."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fordwright.formats.imports.documents import Record, damaged, number
from fordwright.geometry.points import Point

LOWEST_LAND = 20
SEA_ROUTES = "searoutes"


class Cell(NamedTuple):
    point: Point
    height: float
    biome: int


class Route(NamedTuple):
    group: str
    name: str
    points: list[Point]


@dataclass
class World:
    title: str
    size: Point
    spacing: float
    """Between neighbouring cells."""
    unit: str
    scale: float
    """Units to a pixel."""
    population_rate: float
    biomes: list[str]
    burgs: list[Record]
    rivers: list[Record]
    markers: list[Record]
    notes: list[Record]
    cells: list[Cell] = field(default_factory=list)
    """By the numbers that rivers and burgs use. Empty where they could not be recovered."""
    other_cells: list[Cell] = field(default_factory=list)
    """The deep sea, which those leave out."""
    alternatives: dict[int, list[Point]] = field(default_factory=dict)
    """Where the file doesn't settle which of a few spots a cell is at."""
    drawn_rivers: dict[int, list[Point]] = field(default_factory=dict)
    routes: list[Route] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)


def point_from(value: Any, what: str) -> Point:
    if not isinstance(value, list) or len(value) < 2:
        raise damaged(f"{what} has no position")
    return Point(number(value[0], what), number(value[1], what))


def point_of(record: Record) -> Point:
    return Point(record.number("x"), record.number("y"))


def live(records: list[Record]) -> list[Record]:
    return [record for record in records if not record.flag("removed") and record.get("x") is not None]


def stored_routes(records: list[Record]) -> list[Route]:
    return [
        Route(
            route.text("group"),
            route.text("name"),
            [point_from(p, "a route's point") for p in route.items("points")],
        )
        for route in records
    ]
