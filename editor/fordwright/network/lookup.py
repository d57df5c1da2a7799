"""Positions as people name them, and as they click on them."""

import math
import re
import unicodedata

from fordwright.core.errors import InputError
from fordwright.core.words import fold, nearest, quoted
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Place
from fordwright.model.map import Map
from fordwright.model.per_feature import place_points
from fordwright.model.positions import AtHex, AtPlace, Position
from fordwright.network.titles import title_of

_HEX_NUMBER = re.compile(r"(\d\d)(\d\d)|(-?\d{1,9})\.(-?\d{1,9})", re.ASCII)
_MOST_LISTED = 8


def find_position(map: Map, text: str, *, printed: bool = True) -> Position:
    """Find the position that a place's id, a hex number or a place's name (in any case) stands for.

    A number that names one hex as files give it and another as the map prints it is read as printed,
    unless `printed` is false.
    """
    if map.find(Place, text):
        return AtPlace(text)
    cells = _readings(map, text, printed)
    if on_grid := _on_grid(map, cells):
        return AtHex(on_grid[0])
    wanted = fold(text)
    by_id = [place for place in map.places if fold(place.id) == wanted]
    by_name = [place for place in map.places if place.name and fold(place.name) == wanted]
    places = [place for place in by_name if place.name == text] or by_id or by_name
    if len(places) == 1:
        return AtPlace(places[0].id)
    if places:
        ids = ", ".join(place.id for place in places[:_MOST_LISTED])
        raise InputError(f"{len(places)} places are called {quoted(text)}.", f"Give the id of one: {ids}.")
    raise _no_such_hex(map, text) if cells else _no_such_place(map, text)


def split_level(campaign: Campaign, text: str) -> tuple[Map, str]:
    """The level that a stop is on, and the rest of its text, for `find_position`.

    `LEVEL/NAME` gives the level by its id or title. A place on just one other level needs no prefix.
    """
    first, *others = campaign.levels
    if not others or _has_place(first, text):
        return first, text
    prefix, slash, rest = (part.strip() for part in text.partition("/"))
    named = [map for map in others if slash and fold(prefix) in (fold(map.id), fold(map.title))]
    if named:
        return named[0], rest
    holders = [map for map in others if _has_place(map, text)]
    if len(holders) > 1:
        stops = " or ".join(quoted(f"{map.id}/{text}") for map in holders[:_MOST_LISTED])
        raise InputError(f"{len(holders)} levels have a place called {quoted(text)}.", f"Give {stops}.")
    if holders and not _on_grid(first, _readings(first, text, printed=False)):
        return holders[0], text
    return (campaign.level(prefix), rest) if slash else (first, text)


def _has_place(map: Map, text: str) -> bool:
    return any(fold(text) in (fold(place.id), fold(place.title)) for place in map.places)


def other_reading(map: Map, text: str) -> Hex | None:
    """The hex that is printed with this number, if `find_position` takes it for another."""
    cells = [] if map.find(Place, text) else _on_grid(map, _readings(map, text, printed=False))
    return cells[1] if len(set(cells)) > 1 else None


def describe_position(map: Map, position: Position) -> str:
    """Name a position by the place there, or else by its hex, or else by its coordinates."""
    if isinstance(position, AtPlace) and (place := map.find(Place, position.id)):
        return title_of(map, place)
    point = map.locate(position)
    points = place_points(map)
    for place in map.places:
        if math.dist(points[place.id], point) <= ON_LINE:
            return title_of(map, place)
    if map.grid:
        return map.hex_number_at(point)
    return f"[{round(point.x, 2) + 0.0:g}, {round(point.y, 2) + 0.0:g}]"


def snap_stop(map: Map, point: Point, radius: float = 0.35) -> Position | None:
    """What a click means as a stop: a place within the radius, or else the hex, or else a spot on a road."""
    gap, place_id = min(
        ((math.dist(at, point), id) for id, at in place_points(map).items()), default=(math.inf, "")
    )
    if gap <= radius:
        return AtPlace(place_id)
    cell = map.layout.hex_at(point)
    if map.grid and map.grid.terrain_at(cell):
        return AtHex(cell)
    foot = min((foot_on(map.points_of(road), point) for road in map.roads), default=None)
    return foot.point if foot and foot.gap <= radius else None


def _readings(map: Map, text: str, printed: bool) -> list[Hex]:
    """List the hexes that a number may mean: as files give it, and then as the map prints it."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    match, as_printed = _HEX_NUMBER.fullmatch(plain), map.style.hex_numbered(plain)
    as_filed = Hex(*(int(part) for part in match.groups() if part is not None)) if match else None
    return [as_printed] if printed and as_printed else [cell for cell in (as_filed, as_printed) if cell]


def _on_grid(map: Map, cells: list[Hex]) -> list[Hex]:
    return [cell for cell in cells if map.grid and map.grid.terrain_at(cell)]


def _no_such_hex(map: Map, text: str) -> InputError:
    grid = map.grid
    if grid is None:
        return InputError(
            f"{quoted(text)} is a hex number, but the map has no grid.", "Give a place's id or name."
        )
    last = Hex(grid.first.column + grid.width - 1, grid.first.row + grid.height - 1)
    ends = " and ".join(map.style.hex_number(cell) for cell in (grid.first, last))
    return InputError(f"The map has no hex {quoted(text)}.", f"Its hexes lie between {ends}.")


def _no_such_place(map: Map, text: str) -> InputError:
    names = [place.title for place in map.places]
    close = nearest(text, names) or nearest(text, (place.id for place in map.places))
    forms = "a place's id or name, or a hex number such as 0304" if map.grid else "a place's id or name"
    remedy = f"Did you mean {quoted(close)}?" if close else f"Give {forms}."
    return InputError(f"The map has no place called {quoted(text)}.", remedy)
