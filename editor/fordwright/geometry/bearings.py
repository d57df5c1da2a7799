"""The eight points of the compass. North is up the page."""

import math
from typing import Literal, TypeAlias, get_args

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point

Direction: TypeAlias = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)


def bearing(start: Point, end: Point) -> float:
    """Return the direction from start to end, in degrees clockwise from north."""
    return math.degrees(math.atan2(end.x - start.x, start.y - end.y)) % 360


def degrees_off(direction: Direction, start: Point, end: Point) -> float:
    """Return the angle, from 0 to 180 degrees, between a direction and the line from start to end."""
    return abs((bearing(start, end) - 45 * DIRECTIONS.index(direction) + 180) % 360 - 180)


def direction_of(start: Point, end: Point) -> Direction:
    return DIRECTIONS[round(bearing(start, end) / 45) % 8]


def initials(direction: Direction) -> str:
    return "".join(word[0] for word in direction.split("-")).upper()


def hex_toward(layout: Layout, cell: Hex, direction: Direction) -> Hex:
    """Return the neighbouring hex in a direction.

    Toward a corner it is the one in the same row or column, so a walk zigzags.
    """
    straight = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
    if step := straight.get(direction):
        return Hex(cell.column + step[0], cell.row + step[1])
    centre = layout.centre(cell)
    return min(layout.neighbours(cell), key=lambda near: degrees_off(direction, centre, layout.centre(near)))
