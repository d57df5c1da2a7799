"""Worldographer's terrain: each hex's own, and what is painted over it on other layers."""

import itertools
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fordwright.core.limits import MOST_HEXES, refuse_past
from fordwright.core.words import counted
from fordwright.formats.imports.documents import number
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.vocabulary import respelt, terrain_in
from fordwright.formats.imports.worldographer.frame import CoordinateFrame
from fordwright.geometry.lattice import Hex
from fordwright.model.fog import Fog
from fordwright.model.terrain import WATER

_ICY = " (icy)"
_BLANK = "Blank"
_LOWEST_OWN_LAYER = "Terrain Water"


class _Tiles(NamedTuple):
    keys: dict[Hex, str]
    gm_only: set[Hex]


def add_terrain(root: Element, level: Element, frame: CoordinateFrame, draft: Draft) -> None:
    keys, hidden = tiles = _own_tiles(root, level, frame, draft)
    painted = [layer for layer in root.iterfind("extraTerrain/mapLayer") if len(layer)]
    if level is root.find("tiles"):
        _paint_layers(root, painted, tiles, frame, draft)
    else:
        draft.omit("Terrain on layers of the first level", [layer.get("name", "") for layer in painted])
    terrains = draft.match_terrains(keys.values(), _terrain_of)
    draft.sources = keys
    grid = draft.lay_grid(frame.layout, {cell: terrains[key] for cell, key in keys.items()})
    unknown = [key for key, terrain in terrains.items() if terrain and not terrain_in(respelt(key))]
    if unknown := [key for key in unknown if key not in draft.choices.terrains]:
        draft.guesses.append(f"Plains stand in for unknown terrain: {listed(unknown)}.")
    if hidden:
        draft.fog = Fog().painted(itertools.filterfalse(hidden.__contains__, grid.hexes()), "seen")
        draft.guesses.append(
            f"Fog hides {counted(len(hidden), 'GM-only hex', 'GM-only hexes')} from the players."
        )


def _own_tiles(root: Element, level: Element, frame: CoordinateFrame, draft: Draft) -> _Tiles:
    listing = (root.findtext("terrainmap") or "").strip().split("\t")
    names = {code.strip(): name.strip() for name, code in zip(listing[::2], listing[1::2], strict=False)}
    # Each tilerow is a column, in both orientations.
    columns = [(column.text or "").strip() for column in level.findall("tilerow")]
    refuse_past(
        len(columns) * max((text.count("\n") + 1 for text in columns), default=0), MOST_HEXES, "hexes"
    )
    tiles, elevations, field_counts = _Tiles({}, set()), set(), set()
    for column, text in enumerate(columns, frame.first.column):
        for row, line in enumerate(filter(None, map(str.strip, text.split("\n"))), frame.first.row):
            fields = line.split("\t")
            terrain, elevation, icy, gm_only = [*fields, "", "", ""][:4]
            tiles.keys[Hex(column, row)] = _key(names.get(terrain, f"Terrain {terrain}"), icy == "1")
            if gm_only == "1":
                tiles.gm_only.add(Hex(column, row))
            elevations.add(elevation)
            field_counts.add(len(fields))
    # A hex has 6 fields, 5 more if it lists its resources, and one more if it has a colour of its own.
    details = {
        "elevations": len(elevations) > 1,
        "resources": bool(field_counts & {11, 12}),
        "background colours": bool(field_counts & {7, 12}),
    }
    if lost := [detail for detail, present in details.items() if present]:
        draft.omissions.append(f"Details of the hexes: {', '.join(lost)}.")
    return tiles


def _paint_layers(
    root: Element, layers: list[Element], tiles: _Tiles, frame: CoordinateFrame, draft: Draft
) -> None:
    """Give each hex its top visible terrain. The file lists its layers from the top down."""
    depths = {layer.get("name", ""): depth for depth, layer in enumerate(root.iterfind("maplayer"))}
    floor = depths.get(_LOWEST_OWN_LAYER, len(depths))
    blank = {cell for cell, key in tiles.keys.items() if key == _BLANK} if layers else set()
    hidden, covered, outside = list[str](), list[str](), list[str]()
    for layer in sorted(layers, key=lambda layer: -depths.get(layer.get("name", ""), 0)):
        name = layer.get("name", "")
        if frame.is_hidden(name):
            hidden.append(name)
            continue
        for patch in layer.iterfind("terrainAndLocation"):
            x, _, y = patch.get("location", "").partition(",")
            cell = frame.hex_of_tile(number(x, "a terrain's position"), number(y, "a terrain's position"))
            key = _key(patch.get("name", _BLANK), patch.get("icy") == "true")
            if key == _BLANK:
                continue
            if cell not in tiles.keys:
                outside.append(key)
            elif depths.get(name, 0) > floor and cell not in blank:
                covered.append(key)
            else:
                covered += {tiles.keys[cell]} - {_BLANK, key}
                tiles.keys[cell] = key
                if patch.get("gmOnly") == "true":
                    tiles.gm_only.add(cell)
    draft.omit("Terrain on hidden layers", hidden)
    draft.omit("Terrain that lies under another layer's", covered)
    draft.omit("Terrain that is painted outside the grid", outside)


def _key(name: str, icy: bool) -> str:
    return name + _ICY * (icy and name != _BLANK)


def _terrain_of(key: str) -> str | None:
    name = key.removesuffix(_ICY).rpartition("/")[2]
    if name == _BLANK:
        return None
    terrain = WATER if name.lower().startswith("water") else terrain_in(respelt(name)) or "plains"
    return "tundra" if key.endswith(_ICY) and terrain in ("plains", "farmland", "desert") else terrain
