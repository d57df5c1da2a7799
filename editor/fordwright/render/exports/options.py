"""What can be chosen about an export."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.network.graph.planner import LevelStop, Stop
from fordwright.network.graph.routes import Objective
from fordwright.render.map.layers import Layer

Paper: TypeAlias = Literal["a4", "letter"]
ExportedView: TypeAlias = Literal["plan", "elevation", "sheet", "board"]
Finder: TypeAlias = Callable[[str], Position]
"""Reads a place or a hex number."""

_COORDINATES = re.compile(r"\s*(-?\d{1,9}(?:\.\d+)?)\s*,\s*(-?\d{1,9}(?:\.\d+)?)\s*", re.ASCII)
_LEAST_SIDE = 0.5


@dataclass(frozen=True)
class RouteRequest:
    party: Party
    stops: tuple[Stop | LevelStop, ...]
    """A plain stop is on the level that is exported."""
    by: Objective = "fastest"
    line: tuple[Point, ...] = ()
    """The GM's route, if it is known already. The players' is always planned afresh on their map."""
    ways_only: bool = False
    next_best: bool = False
    """`line` is one of the next-best routes by road, and not the best by any objective."""


@dataclass(frozen=True)
class CrossingRequest:
    id: str | None = None
    """Or its name. None for all of the level's."""
    view: ExportedView = "plan"
    squares: tuple[int, int] | None = None
    """Columns and rows. None for the usual sheet, or one large enough."""
    square_px: int | None = None
    aligned: bool = False
    """Lays the way from left to right. Otherwise north is up."""
    roofs: bool = True


@dataclass(frozen=True)
class ExportOptions:
    level: str = FIRST_LEVEL
    players: bool = False
    area: Box | None = None
    route: RouteRequest | None = None
    theme: str | None = None
    hidden: frozenset[Layer] = frozenset()
    bare: bool = False
    """Without title, legend, scale bar and compass."""
    hex_px: float | None = None
    paper: Paper = "a4"
    poster_mm: float | None = None
    """The size of a hex, which makes a PDF a poster."""
    gazetteer: bool = False
    """Makes a PDF a gazetteer."""
    all_levels: bool = False
    """Gives a gazetteer a chapter for each level that its reader may know, unless it is of an `area`."""
    scene_image: Literal["png", "webp"] = "png"
    """The format of a tabletop scene's image."""
    scene_tokens: bool = False
    """Whether that image shows the parties. On a tabletop they are usually tokens that move."""
    crossing: CrossingRequest | None = None
    """Makes it an export of a crossing, and not of the map."""


def for_tabletop(options: ExportOptions) -> ExportOptions:
    """The options that a tabletop scene is drawn with."""
    if options.crossing:
        return replace(options, hidden=options.hidden | {Layer.GRID})
    return options if options.scene_tokens else replace(options, hidden=options.hidden | {Layer.PARTIES})


def area_named(map: Map, text: str, find: Finder) -> Box:
    """Parse an area from two opposite corners, such as `0101:0806`. Each is a hex, a place or `x,y`."""
    corners = text.split(":")
    if len(corners) != 2 or not all(corner.strip() for corner in corners):
        example = "0101:0806" if map.grid else "0,0:8,6"
        raise InputError(f"{quoted(text)} is not an area.", f"Give two opposite corners, such as {example}.")
    return area_between(map, _corner(map, corners[0], find), _corner(map, corners[1], find))


def area_between(map: Map, first: Point, second: Point) -> Box:
    """Return the box between two corners. On a hex map it is made up of whole hexes, within the grid."""
    if map.grid is None:
        box = Box.around((first, second))
        if min(box.width, box.height) < _LEAST_SIDE:
            raise InputError("That area is too narrow.", "Give corners that are further apart.")
        if not (map.background or box.meets(map.bounds())):
            raise InputError("That area is off the map.", "Give corners that take in some of it.")
        return box
    one, other = (nearest_hex(map.grid, point) for point in (first, second))
    columns, rows = abs(one.column - other.column) + 1, abs(one.row - other.row) + 1
    top_left = Hex(min(one.column, other.column), min(one.row, other.row))
    return Grid(map.layout, top_left, rows=(NO_HEX * columns,) * rows).bounds()


def nearest_hex(grid: Grid, point: Point) -> Hex:
    column, row = grid.layout.hex_at(point)
    return Hex(
        max(grid.first.column, min(column, grid.first.column + grid.width - 1)),
        max(grid.first.row, min(row, grid.first.row + grid.height - 1)),
    )


def _corner(map: Map, text: str, find: Finder) -> Point:
    if (numbers := _COORDINATES.fullmatch(text)) and not (map.grid and map.style.hex_numbered(text)):
        return Point(float(numbers[1]), float(numbers[2]))
    return map.locate(find(text.strip()))
