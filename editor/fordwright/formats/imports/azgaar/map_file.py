"""Azgaar's .map file: a list of records, one of which is the picture."""

import base64
import contextlib
from urllib.parse import unquote

from fordwright.core.errors import InputError
from fordwright.formats.imports.azgaar.packing import recover_cells
from fordwright.formats.imports.azgaar.picture import read_picture
from fordwright.formats.imports.azgaar.world import (
    NEWEST,
    AzgaarWorld,
    Legends,
    Settings,
    live,
    nested_settings,
    stored_labels,
    stored_routes,
)
from fordwright.formats.imports.documents import Record, cut_off, damaged, number, parse_json
from fordwright.formats.imports.versions import SourceVersion, version_numbers
from fordwright.geometry.points import Point

_HEADER, _SETTINGS, _BIOMES, _NOTES, _PICTURE, _GRID = 0, 1, 3, 4, 5, 6
_HEIGHTS, _FEATURES, _SHORES, _BURGS, _CELL_BIOMES = 7, 9, 10, 15, 16
_RIVERS, _MARKERS, _ROUTES, _LABELS = 32, 35, 37, 47
_OWNERS = {"state": 25, "province": 27}
_LISTS = {
    "features": 12,
    "cultures": 13,
    "states": 14,
    "religions": 29,
    "provinces": 30,
    "zones": 38,
    "ice": 39,
    "goods": 41,
    "markets": 42,
    "measurers": 46,
    "journeys": 52,
}
_FIRST_WITH_ROUTES = (1, 99)


def read_map_file(text: str, version: SourceVersion) -> AzgaarWorld:
    text = _unwrapped(text.lstrip())
    stated = text[:40].partition("|")[0]
    version.compare("Azgaar", stated, NEWEST)
    records, picture = _records(text)
    if len(records) <= (_ROUTES if version_numbers(stated) >= _FIRST_WITH_ROUTES else _RIVERS):
        raise cut_off()
    header = dict(enumerate(records[_HEADER].split("|")))
    grid, legends = Record(_json(records, _GRID), "the grid"), Legends(_listed(records, _NOTES, "a note"))
    world = AzgaarWorld(
        settings=_settings(records),
        size=Point(number(header.get(4), "the map's width"), number(header.get(5), "the map's height")),
        spacing=grid.number("spacing"),
        biomes=_biome_names(records),
        burgs=live(_listed(records, _BURGS, "a burg")),
        rivers=_listed(records, _RIVERS, "a river"),
        markers=live(_listed(records, _MARKERS, "a marker")),
        legends=legends,
        routes=stored_routes(_listed(records, _ROUTES, "a route"), legends),
        labels=list(stored_labels(_listed(records, _LABELS, "a label"), legends)),
    )
    for name, index in _LISTS.items():
        with contextlib.suppress(InputError):  # The map can do without them.
            world.lists[name] = _listed(records, index, name)
    with contextlib.suppress(InputError):
        world.owners = {name: _numbers(records[index]) for name, index in _OWNERS.items()}
    lists = (_numbers(records[index]) for index in (_HEIGHTS, _SHORES, _FEATURES, _CELL_BIOMES))
    recover_cells(world, grid, *lists)
    read_picture(picture, world)
    return world


def _settings(records: list[str]) -> Settings:
    if records[_SETTINGS].startswith("{"):
        return nested_settings(Record(_json(records, _SETTINGS), "the settings"))
    fields = dict(enumerate(records[_SETTINGS].split("|")))
    rate = number(fields.get(12) or 1000, "the population rate")
    urbanization = number(fields.get(13) or 1, "the urbanization rate")
    return Settings(fields.get(20, ""), fields[0], number(fields.get(1), "the scale"), rate * urbanization)


def _unwrapped(text: str) -> str:
    """Decode a file from an old version, which saved it whole as base64 of percent-encoded text."""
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
