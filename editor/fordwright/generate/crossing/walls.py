"""The walls and doors of a layout, for virtual tabletops and for drawing buildings without their roofs."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import numpy as np
import shapely

from fordwright.generate.crossing.cover import TALL
from fordwright.generate.crossing.frame import SQUARE_FT, corners_of
from fordwright.generate.crossing.records import Building, CoverPiece, CrossingLayout, Deck, Extent
from fordwright.generate.crossing.terrain import cavern_walls
from fordwright.geometry.arrays import as_points
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point

DOOR_FT = 3.5
_EYE_FT = 5
_THICKNESS = {
    "house": 1.0,
    "cottage": 1.0,
    "booth": 0.7,
    "chapel": 1.4,
    "gate": 1.8,
    "keep": 2.4,
    "turret": 2.2,
}


class Wall(NamedTuple):
    """A wall, a shut `door` or an open `gate`. The first two stop sight and movement.

    An `object` is the outline of a trunk, a boulder or a barricade on the toll bridge's board. `low` is a
    parapet or a bar that can be seen over.
    """

    kind: Literal["wall", "door", "gate", "object", "low"]
    points: tuple[Point, ...]


def wall_thickness(building: Building) -> float:
    return min(_THICKNESS.get(building.kind, 1), building.length / 4, building.width / 4)


def walls_of(layout: CrossingLayout, more: Iterable[Wall] = ()) -> tuple[Wall, ...]:
    """Return a layout's walls in squares from the sheet's top left, clipped to the sheet.

    A door or gate has two points.

    `more` are walls that the layout lacks, in its feet.
    """
    frame, found = layout.frame, []
    for wall in (*_layout_walls(layout), *more):
        line = shapely.LineString(frame.to_sheet(np.array(wall.points)))
        for piece in shapely.get_parts(shapely.clip_by_rect(line, *frame.sheet)):
            if piece.length > 0.1:
                points = (shapely.get_coordinates(piece) / SQUARE_FT).round(3)
                found.append(Wall(wall.kind, as_points(points)))
    return tuple(found)


def building_walls(building: Building) -> list[Wall]:
    """Return the centre line of each of a building's walls, in its own coordinates."""
    box = building.box.grown(-wall_thickness(building) / 2)
    if building.kind == "turret":
        return [Wall("wall", _ring(building.x, building.y, box.width / 2, 16))]
    if building.kind == "curtain":
        return _room(building.box, None)
    if building.kind != "gate":
        return _room(box, building.door)
    near, far = (building.y + sign * (building.passage + wall_thickness(building)) / 2 for sign in (-1, 1))
    gates = [Wall("gate", (Point(x, near), Point(x, far))) for x in (box.left, box.right)]
    return [*_room(box._replace(bottom=near), "+y"), *_room(box._replace(top=far), "-y"), *gates]


def standing(whole: Extent, gaps: list[Extent]) -> list[Extent]:
    """Return the parts of an interval that the gaps leave."""
    pieces, left = [], whole.left
    for gap in sorted(gaps):
        pieces.append(Extent(left, min(gap.left, whole.right)))
        left = max(left, gap.right)
    return [piece for piece in (*pieces, Extent(left, whole.right)) if piece.length > 0.3]


def _room(box: Box, door: str | None) -> list[Wall]:
    corners = corners_of(box)
    if door is None:
        return [Wall("wall", as_points(corners[[0, 1, 2, 3, 0]]))]
    corners = np.roll(corners, -("-y", "+x", "+y", "-x").index(door), axis=0)
    middle, side = (corners[0] + corners[1]) / 2, corners[1] - corners[0]
    half = side * min(0.35, DOOR_FT / 2 / max(math.hypot(*side), 0.1))
    around = np.array([middle + half, *corners[[1, 2, 3, 0]], middle - half])
    return [Wall("wall", as_points(around)), Wall("door", as_points(around[[-1, 0]]))]


def _ring(x: float, y: float, radius: float, sides: int) -> tuple[Point, ...]:
    angles = np.arange(sides + 1) % sides * math.tau / sides
    return as_points(np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)]))


def _moved(walls: list[Wall], x: float, y: float) -> Iterator[Wall]:
    return (Wall(wall.kind, tuple(Point(p.x + x, p.y + y) for p in wall.points)) for wall in walls)


def _layout_walls(layout: CrossingLayout) -> Iterator[Wall]:
    for part in layout.parts:
        if layout.deck.stands_at(part.x):
            for building in part.buildings:
                yield from _moved(building_walls(building), part.x, part.y)
            if part.kind in ("toll-bar", "barricade"):
                yield Wall("low", (Point(part.x, part.box.top), Point(part.x, part.box.bottom)))
    for piece in layout.cover:
        yield from _cover_walls(piece)
    yield from _parapets(layout)
    for line in cavern_walls(layout.landscape, layout.frame.reach):
        simple: Floats = shapely.get_coordinates(shapely.LineString(line).simplify(0.6))
        yield Wall("wall", as_points(simple))


def _cover_walls(piece: CoverPiece) -> Iterator[Wall]:
    if building := piece.building:
        yield from _moved(building_walls(building), piece.x, piece.y)
    elif piece.kind in TALL:
        yield Wall("object", _ring(piece.x, piece.y, piece.radius / 7, 6))
    elif piece.kind in ("rock", "stalagmite", "haystack") and piece.radius >= 3:
        yield Wall("object", _ring(piece.x, piece.y, piece.radius * 0.75, 8))


def parapet_gaps(layout: CrossingLayout, side: int) -> list[Extent]:
    """Where a building or a lifting span takes the place of the parapet, on the -y (0) or +y (1) side."""
    y = (2 * side - 1) * (layout.deck.width / 2 + 0.3)
    return [
        Extent(part.box.left, part.box.right)
        for part in layout.parts
        if part.kind == "lifting-span" or (part.buildings and part.box.top <= y <= part.box.bottom)
    ]


def _parapets(layout: CrossingLayout) -> Iterator[Wall]:
    deck: Deck = layout.deck
    if deck.style != "covered" and (deck.parapet in ("none", "kerb") or deck.turned % 180):
        return
    high = deck.style == "covered" or (
        deck.parapet in ("wall", "battlements") and deck.parapet_height > _EYE_FT
    )
    for side, breaches in enumerate(deck.breaches):
        y = (side - 0.5) * (deck.width / 2 + deck.edge)
        for left, right in standing(deck.extent, [*breaches, *deck.fallen, *parapet_gaps(layout, side)]):
            yield Wall("wall" if high else "low", (Point(left, y), Point(right, y)))
