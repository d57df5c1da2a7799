"""Azgaar's .map file: a list of records, one of which is the picture."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote

from fordwright.formats.imports.azgaar.packing import recover_cells
from fordwright.formats.imports.azgaar.world import Route, World, live, stored_routes
from fordwright.formats.imports.documents import Record, cut_off, damaged, number, parse_json
from fordwright.geometry.points import Point
from fordwright.reading.errors import InputError

_HEADER, _SETTINGS, _BIOMES, _NOTES, _PICTURE, _GRID, _HEIGHTS, _FEATURES, _SHORES = (
    0,
    1,
    3,
    4,
    5,
    6,
    7,
    9,
    10,
)
_BURGS, _CELL_BIOMES, _RIVERS, _MARKERS, _ROUTES = 15, 16, 32, 35, 37
_FIRST_WITH_ROUTES = (1, 99)
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_TAG = re.compile(r"<(/?)(g|path)\b([^<>]*)>")


def read_map_file(text: str) -> World:
    records, picture = _records(_unwrapped(text.lstrip()))
    header, settings = (dict(enumerate(records[index].split("|"))) for index in (_HEADER, _SETTINGS))
    version = tuple(int(part) for part in re.findall(r"\d{1,6}", header[0])[:2])
    if len(records) <= (_ROUTES if version >= _FIRST_WITH_ROUTES else _RIVERS):
        raise cut_off()
    grid = Record(_json(records, _GRID), "the grid")
    world = World(
        title=settings.get(20, ""),
        size=Point(number(header.get(4), "the map's width"), number(header.get(5), "the map's height")),
        spacing=grid.number("spacing"),
        unit=settings[0],
        scale=number(settings.get(1), "the scale"),
        population_rate=number(settings.get(12) or 1000, "the population rate"),
        biomes=_biome_names(records),
        burgs=live(_listed(records, _BURGS, "a burg")),
        rivers=_listed(records, _RIVERS, "a river"),
        markers=live(_listed(records, _MARKERS, "a marker")),
        notes=_listed(records, _NOTES, "a note"),
        routes=stored_routes(_listed(records, _ROUTES, "a route")),
    )
    lists = (_numbers(records[index]) for index in (_HEIGHTS, _SHORES, _FEATURES, _CELL_BIOMES))
    recover_cells(world, grid, *lists)
    _read_picture(picture, world, routes_wanted=not world.routes)
    return world


def _unwrapped(text: str) -> str:
    """Old versions saved the whole file as base64 of percent-encoded text."""
    if "|" in text[:10]:
        return text
    try:
        return unquote(base64.b64decode(text).decode("utf-8")).replace("\r\n", "\n")
    except ValueError:
        raise cut_off() from None


def _records(text: str) -> tuple[list[str], str]:
    """The picture has line ends of its own, so it is cut out before the rest is split."""
    start = text.find("\n<svg")
    end = text.find('\n{"spacing"', max(start, 0))
    if start < 0 or end < 0:
        raise cut_off()
    before = text[:start].split("\n", _PICTURE - 1)
    if len(before) < _PICTURE:
        raise damaged("its settings are missing")
    return [*before, "", *text[end + 1 :].split("\n", 100)], text[start:end]


def _json(records: list[str], index: int) -> object:
    try:
        return parse_json(records[index]) if index < len(records) and records[index].strip() else None
    except InputError as error:
        error.line = None  # It counts from the record's start.
        raise


def _listed(records: list[str], index: int, what: str) -> list[Record]:
    return Record({"all": _json(records, index)}, what).records("all", what)


def _numbers(record: str) -> list[int]:
    return [int(number(value, "a cell's value")) for value in record.split(",") if value]


def _biome_names(records: list[str]) -> list[str]:
    if records[_BIOMES].startswith("["):
        return [biome.text("name") for biome in _listed(records, _BIOMES, "a biome")]
    return records[_BIOMES].rpartition("|")[2].split(",")


def _read_picture(picture: str, world: World, routes_wanted: bool) -> None:
    for groups, path_id, points in _paths(picture):
        if "routes" in groups[:-1] and routes_wanted:
            world.routes.append(Route(groups[-1], "", points))
        elif "rivers" in groups and (river := re.fullmatch(r"river(\d{1,9})", path_id)):
            # An outline runs from the mouth up one bank and down the other.
            banks = zip(points[: (len(points) + 1) // 2], reversed(points), strict=False)
            world.drawn_rivers[int(river[1])] = [Point((a.x + b.x) / 2, (a.y + b.y) / 2) for a, b in banks][
                ::-1
            ]
    if routes_wanted and world.routes:
        world.guesses.append("This version stores no routes, so they were traced from its picture.")


def _paths(picture: str) -> Iterator[tuple[list[str], str, list[Point]]]:
    """Each route and river: the groups that it is in, its id, and the ends of its segments."""
    groups: list[str] = []
    for closing, tag, rest in _TAG.findall(picture):
        values = dict(re.findall(r'\s(id|d)="([^"]*)"', rest))
        if tag == "g" and closing:
            del groups[-1:]
        elif tag == "g" and not rest.endswith("/"):
            groups.append(values.get("id", ""))
        elif tag == "path" and {"routes", "rivers"}.intersection(groups[-3:]):
            segments = (_NUMBER.findall(segment) for segment in re.split("[MLC]", values.get("d", "")))
            ends = [
                Point(*(number(text, "a point of a path") for text in ends[-2:]))
                for ends in segments
                if ends[1:]
            ]
            yield groups[-3:], values.get("id", ""), ends
