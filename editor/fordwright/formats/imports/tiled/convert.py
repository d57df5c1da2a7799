"""Converts a Tiled map. Tiles have no standard meaning, so each is matched to a terrain."""

import colorsys
from collections import Counter
from functools import cache

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_TILES, refuse_past
from fordwright.core.words import counted, quoted
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.results import Colour
from fordwright.formats.imports.tiled.layers import TiledLayer, layers_in, stacks_of
from fordwright.formats.imports.tiled.objects import Objects
from fordwright.formats.imports.tiled.pixels import Pixels
from fordwright.formats.imports.tiled.tilesets import Tile, Tilesets
from fordwright.formats.imports.tiled.tmx import read_document
from fordwright.formats.imports.vocabulary import line_meaning, place_kind_in, respelt, terrain_in
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.features import Place
from fordwright.model.positions import AtHex

_NEWEST = "1.11"
_BY_COLOUR = "Matched to terrain by colour alone"
_BY_NOTHING = "Plains for want of a name or a picture"
_MOST_PLACES_OF_A_TILE = 500
"""A tile that is used more often than this is scenery."""


def convert(data: bytes, draft: Draft) -> None:
    record = read_document(data, "the map")
    draft.version.compare("Tiled", record.text("version"), _NEWEST)
    layout = _layout_of(record)
    tilesets = Tilesets(record.records("tilesets", "a tileset"), draft.path.parent, draft)
    layers = list(layers_in(TiledLayer(record, True, Point(0, 0))))
    tile_layers = [layer for layer in layers if layer.record.text("type") == "tilelayer"]
    shown = [layer for layer in tile_layers if layer.visible] or tile_layers
    # A map of tiles alone needs no pixel sizes.
    pixels = cache(lambda: Pixels(record, layout, shown[0].offset))
    stacks = stacks_of(shown, lambda cell, offset: pixels().hex_under(cell, offset))
    numbers = {number for stack in stacks.values() for number in stack}
    refuse_past(len(numbers), MOST_TILES, "different tiles")
    tiles = {number: tilesets.tile(number) for number in numbers}
    terrains = _add_terrain(stacks, tiles, layout, draft)
    placed = _add_tile_places(stacks, tiles, draft)
    unused = [tile for tile in tiles.values() if not (terrains[tile.key] or tile.key in placed)]
    draft.omit(
        "Tiles that are neither terrain nor place", [t.key for t in unused if not line_meaning(t.words)]
    )
    if holders := [layer for layer in layers if layer.record.items("objects")]:
        Objects(pixels(), tilesets, draft).add(holders)
    draft.omit("Hidden tile layers", [layer.name for layer in tile_layers if layer not in shown])
    draft.omit("Image layers", [layer.name for layer in layers if layer.record.text("type") == "imagelayer"])
    known = ("tilelayer", "imagelayer", "objectgroup")
    draft.omit(
        "Layers of no known type", [layer.name for layer in layers if layer.record.text("type") not in known]
    )
    owners = [record, *(layer.record for layer in layers)]
    properties = [
        entry.text("name") for owner in owners for entry in owner.records("properties", "a property")
    ]
    draft.omit("Properties of the map and its layers", properties)


def _layout_of(record: Record) -> Layout:
    orientation = record.text("orientation", "not stated")
    if record.text("type") == "tileset":
        raise InputError("This is a Tiled tileset, not a map.", "Open the map that uses it.")
    if orientation != "hexagonal":
        cause = f"This is not a Tiled map in hexes: its orientation is {quoted(orientation)}."
        raise InputError(cause, "Export it as an image, and trace that as a background.")
    shape = "flat" if record.text("staggeraxis") == "x" else "pointy"
    return Layout(f"{shape}-{'even' if record.text('staggerindex') == 'even' else 'odd'}")


def _add_terrain(
    stacks: dict[Hex, tuple[int, ...]], tiles: dict[int, Tile], layout: Layout, draft: Draft
) -> dict[str, str | None]:
    grounds = {tiles[stack[0]].key for stack in stacks.values()}
    by_key = {tile.key: tile for tile in tiles.values()}
    ways: dict[str, list[str]] = {_BY_COLOUR: [], _BY_NOTHING: []}

    def guess(key: str) -> str | None:
        words = respelt(by_key[key].words)
        if terrain := terrain_in(words):
            return terrain
        if key not in grounds and (place_kind_in(words) or line_meaning(words)):
            return None
        colour = draft.colour_of(picture) if (picture := by_key[key].picture) else None
        if colour is None and key not in grounds:
            return None
        ways[_BY_COLOUR if colour else _BY_NOTHING].append(key)
        return terrain_of_colour(colour) if colour else "plains"

    pictures = {key: tile.picture for key, tile in by_key.items() if tile.picture}
    matched = draft.match_terrains(
        (tiles[number].key for stack in stacks.values() for number in stack), guess, pictures
    )
    topmost = {
        stack: next(filter(matched.get, (tiles[number].key for number in reversed(stack))), None)
        for stack in set(stacks.values())
    }
    draft.sources = {cell: topmost[stack] for cell, stack in stacks.items()}
    draft.lay_grid(
        layout, {cell: None if key is None else matched[key] for cell, key in draft.sources.items()}
    )
    for way, keys in ways.items():
        if keys:
            draft.guesses.append(f"{way}: {counted(len(keys), 'tile')} ({listed(keys)}).")
    covered = [
        tiles[number].key
        for stack, top in topmost.items()
        for number in stack
        if matched[tiles[number].key] not in (None, top and matched[top])
    ]
    draft.omit("Tiles, where a tile of another terrain lies over them", covered)
    if lines := [key for key, tile in by_key.items() if line_meaning(tile.words)]:
        draft.omissions.append(f"Rivers and roads that are painted on tiles are not lines: {listed(lines)}.")
    return matched


def terrain_of_colour(colour: Colour) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    degrees = hue * 360
    if saturation < 0.2:
        return "tundra" if value > 0.8 else "mountains"
    if 170 <= degrees < 280:
        return "water"
    if degrees < 58 or degrees >= 280:
        return "desert" if value > 0.72 else "hills"
    if value < 0.45 and degrees < 90:
        return "marsh"
    return "forest" if value < 0.56 else "plains"


def _add_tile_places(stacks: dict[Hex, tuple[int, ...]], tiles: dict[int, Tile], draft: Draft) -> list[str]:
    """Gives the keys of the tiles that became places."""
    uses = Counter(number for stack in stacks.values() for number in stack)
    kinds = {
        number: kind
        for number, tile in tiles.items()
        if uses[number] <= _MOST_PLACES_OF_A_TILE
        and (kind := place_kind_in(tile.words))
        and kind != "landmark"
    }
    crowded = []
    for cell, stack in stacks.items():
        if found := [kinds[number] for number in stack if number in kinds]:
            *under, kind = found
            draft.places.append(Place(draft.fresh_id(f"{kind}-{cell}"), "", kind=kind, at=AtHex(cell)))
            crowded += [f"{other} in {cell}" for other in under if other != kind]
    draft.omit("Place tiles that lie under another", crowded)
    if keys := [tiles[number].key for number in kinds]:
        draft.guesses.append(f"These tiles became places: {listed(keys)}.")
    return keys
