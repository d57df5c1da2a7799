"""Azgaar's Full JSON export."""

import math

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_MAP_POINTS, refuse_past
from fordwright.formats.imports.azgaar.networks import routes_from_cells
from fordwright.formats.imports.azgaar.report import UNUSED_LISTS
from fordwright.formats.imports.azgaar.world import (
    LOWEST_LAND,
    NEWEST,
    AzgaarCell,
    AzgaarWorld,
    Legends,
    Settings,
    live,
    point_from,
    stored_labels,
    stored_routes,
)
from fordwright.formats.imports.documents import Record, parse_json
from fordwright.formats.imports.versions import SourceVersion
from fordwright.geometry.points import Point


def read_json_file(text: str, version: SourceVersion) -> AzgaarWorld:
    root = Record(parse_json(text), "the map")
    # Before version 1.93.03 the pack was called "cells", and there was no grid.
    pack = root.record("pack" if root.get("pack") else "cells")
    info, settings, grid = root.record("info"), root.record("settings"), root.record("grid")
    version.compare("Azgaar", info.text("version"), NEWEST)
    records = pack.records("cells", "a cell")
    if not records:
        raise InputError(
            "This Azgaar export has no cells.", "In Azgaar, choose Export, then JSON, then Full."
        )
    refuse_past(len(records), MOST_MAP_POINTS, "cells")
    cells = [
        AzgaarCell(point_from(cell.get("p"), "a cell"), cell.number("h", 0), cell.whole("biome", 0))
        for cell in records
    ]
    size, legends = _size(info, grid, cells), Legends(root.records("notes", "a note"))
    world = AzgaarWorld(
        settings=_settings(info, settings),
        size=size,
        spacing=grid.number("spacing", math.sqrt(abs(size.x * size.y) / len(cells) / 2)),
        biomes=_biome_names(root, pack),
        burgs=live(pack.records("burgs", "a burg")),
        rivers=pack.records("rivers", "a river"),
        markers=live(pack.records("markers", "a marker")),
        legends=legends,
        cells=cells,
        other_cells=_deep_sea(grid, records),
        routes=stored_routes(pack.records("routes", "a route"), legends),
        labels=list(stored_labels(pack.records("addedLabels", "a label"), legends)),
        lists={name: pack.records(name, name) for name in ("features", "states", "provinces", *UNUSED_LISTS)},
        owners={name: [cell.whole(name, 0) for cell in records] for name in ("state", "province")},
    )
    if not world.labels:
        world.omissions.append("Any labels that you added: the JSON export has none, but the .map file does.")
    if not world.routes and any(cell.flag("road") for cell in records):
        world.routes = routes_from_cells(world, records)
        world.guesses.append(
            "This version stores no routes, so they were rebuilt from the cells that have a road."
        )
    return world


def _settings(info: Record, settings: Record) -> Settings:
    title = info.text("mapName") or settings.text("mapName")
    rate = settings.number("populationRate", 1000) * settings.number("urbanization", 1)
    return Settings(title, settings.text("distanceUnit"), settings.number("distanceScale"), rate)


def _size(info: Record, grid: Record, cells: list[AzgaarCell]) -> Point:
    across = grid.number("spacing", 0) * grid.number("cellsX", 0) or max(cell.point.x for cell in cells)
    down = grid.number("spacing", 0) * grid.number("cellsY", 0) or max(cell.point.y for cell in cells)
    return Point(info.number("width", across), info.number("height", down))


def _biome_names(root: Record, pack: Record) -> list[str]:
    listed = root.record("biomesData").items("name") or root.record("biomes").items("name")
    biomes = pack.records("biomes", "a biome") or [Record({"name": name}, "a biome") for name in listed]
    return [biome.text("name") for biome in biomes]


def _deep_sea(grid: Record, packed: list[Record]) -> list[AzgaarCell]:
    used = {cell.whole("g", -1) for cell in packed}
    pairs = enumerate(zip(grid.items("points"), grid.records("cells", "a cell"), strict=False))
    return [
        AzgaarCell(point_from(point, "a point of the grid"), 0, 0)
        for index, (point, cell) in pairs
        if index not in used and cell.number("h", 0) < LOWEST_LAND
    ]
