"""Positions as people name them, and as they click on them."""

import math
import re
import unicodedata

from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.features import Place
from fordwright.model.map import Map
from fordwright.model.positions import AtHex, AtPlace, Position
from fordwright.network.titles import title_of
from fordwright.reading.errors import InputError
from fordwright.reading.words import fold, nearest, quoted

_HEX_NUMBER = re.compile(r"(\d\d)(\d\d)|(-?\d{1,9})\.(-?\d{1,9})", re.ASCII)
_MOST_LISTED = 8


def find_position(map: Map, text: str) -> Position:
    """A place's id, a hex number, or a place's name in any case."""
    if map.find(Place, text):
        return AtPlace(text)
    cell = _hex_numbered(map, text)
    if cell and map.grid and map.grid.terrain_at(cell):
        return AtHex(cell)
    wanted = fold(text)
    by_id = [place for place in map.places if fold(place.id) == wanted]
    by_name = [place for place in map.places if place.name and fold(place.name) == wanted]
    places = [place for place in by_name if place.name == text] or by_id or by_name
    if len(places) == 1:
        return AtPlace(places[0].id)
    if places:
        ids = ", ".join(place.id for place in places[:_MOST_LISTED])
        raise InputError(f"{len(places)} places are called {quoted(text)}.", f"Give the id of one: {ids}.")
    raise _no_such_hex(map, text) if cell else _no_such_place(map, text)


def describe_position(map: Map, position: Position) -> str:
    """The place there, or else the hex, or else the coordinates."""
    if isinstance(position, AtPlace) and (place := map.find(Place, position.id)):
        return title_of(map, place)
    point = map.locate(position)
    for place in map.places:
        if math.dist(map.locate(place.at), point) <= ON_LINE:
            return title_of(map, place)
    if map.grid:
        return map.hex_number_at(point)
    return f"[{round(point.x, 2) + 0.0:g}, {round(point.y, 2) + 0.0:g}]"


def snap_stop(map: Map, point: Point, radius: float = 0.35) -> Position | None:
    """What a click means as a stop: a place within the radius, or else the hex, or else a spot on a road."""
    gap, place_id = min(
        ((math.dist(map.locate(p.at), point), p.id) for p in map.places), default=(math.inf, "")
    )
    if gap <= radius:
        return AtPlace(place_id)
    cell = map.layout.hex_at(point)
    if map.grid and map.grid.terrain_at(cell):
        return AtHex(cell)
    foot = min((foot_on(map.points_of(road), point) for road in map.roads), default=None)
    return foot.point if foot and foot.gap <= radius else None


def _hex_numbered(map: Map, text: str) -> Hex | None:
    """Column and row as files give them; or, where that is no number, as the map prints them."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if match := _HEX_NUMBER.fullmatch(plain):
        return Hex(*(int(part) for part in match.groups() if part is not None))
    return map.style.hex_numbered(plain)


def _no_such_hex(map: Map, text: str) -> InputError:
    grid = map.grid
    if grid is None:
        return InputError(
            f"{quoted(text)} is a hex number, but the map has no grid.", "Give a place's id or name."
        )
    last = Hex(grid.first.column + grid.width - 1, grid.first.row + grid.height - 1)
    return InputError(
        f"The map has no hex {quoted(text)}.", f"Its hexes lie between {grid.first} and {last}."
    )


def _no_such_place(map: Map, text: str) -> InputError:
    names = [place.title for place in map.places]
    close = nearest(text, names) or nearest(text, (place.id for place in map.places))
    forms = "a place's id or name, or a hex number such as 0304" if map.grid else "a place's id or name"
    remedy = f"Did you mean {quoted(close)}?" if close else f"Give {forms}."
    return InputError(f"The map has no place called {quoted(text)}.", remedy)
