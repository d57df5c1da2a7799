"""From a Worldographer file to a map: its terrain here, and the rest through `shapes` and `features`."""

import contextlib
import itertools
import re
from xml.etree.ElementTree import Element

from fordwright.formats.imports.documents import damaged, parse_xml
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.drawn import Seats, join_rivers, join_roads, turn_downstream
from fordwright.formats.imports.vocabulary import respelt, terrain_in
from fordwright.formats.imports.worldographer.features import Features
from fordwright.formats.imports.worldographer.frame import Frame, attributes
from fordwright.formats.imports.worldographer.shapes import add_shapes
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.geometry.lattice import Hex
from fordwright.model.fog import Fog
from fordwright.model.scale import Scale
from fordwright.model.style import Style
from fordwright.model.terrain import WATER
from fordwright.reading.decoding import decode
from fordwright.reading.errors import InputError
from fordwright.reading.limits import MOST_HEXES, refuse_past
from fordwright.reading.words import counted, quoted

_ICY = " (icy)"
_BLANK = "Blank"
_USUAL_SCALES = {"SETTLEMENT": Scale(100, "feet"), "BATTLEMAT": Scale(5, "feet")}


def convert(data: bytes, draft: Draft) -> None:
    root = parse_xml(decode(data))
    levels = root.findall("tiles")
    if not levels:
        raise damaged("it has no tiles")
    tiles = levels[draft.choose_part([f"{level.get('viewLevel', '').title()} level" for level in levels])]
    frame = Frame(root, tiles.get("viewLevel", ""))
    _add_terrain(root, tiles, frame, draft)
    _set_scale_and_numbers(root, draft)
    features = Features(root, frame, draft)
    features.add_places_and_labels()
    spans = add_shapes(root, frame, draft)
    join_rivers(draft)
    join_roads(draft)
    turn_downstream(draft)
    seats = Seats(draft)
    for span in spans:
        seats.add_along(span.points, span.kind, "", span.secret, span.traits)
    features.add_crossings(seats)
    if frame.off_level:
        draft.omissions.append(
            f"{counted(frame.off_level, 'item')} on levels other than {frame.level.title()}."
        )


def _add_terrain(root: Element, tiles: Element, frame: Frame, draft: Draft) -> None:
    listing = (root.findtext("terrainmap") or "").strip().split("\t")
    names = {number.strip(): name.strip() for name, number in zip(listing[::2], listing[1::2], strict=False)}
    # Each tilerow is a column, in both orientations.
    columns = [(column.text or "").strip() for column in tiles.findall("tilerow")]
    refuse_past(
        len(columns) * max((text.count("\n") + 1 for text in columns), default=0), MOST_HEXES, "hexes"
    )
    keys: dict[Hex, str] = {}
    hidden: set[Hex] = set()
    for column, text in enumerate(columns, frame.first.column):
        for row, line in enumerate(filter(None, map(str.strip, text.split("\n"))), frame.first.row):
            terrain, _, icy, gm_only = [*line.split("\t"), "", "", ""][:4]
            name = names.get(terrain, f"Terrain {terrain}")
            keys[Hex(column, row)] = name + _ICY * (icy == "1" and name != _BLANK)
            if gm_only == "1":
                hidden.add(Hex(column, row))
    terrains = draft.match_terrains(keys.values(), _terrain_of)
    grid = draft.lay_grid(frame.layout, {cell: terrains[key] for cell, key in keys.items()})
    unknown = [key for key, terrain in terrains.items() if terrain and not terrain_in(respelt(key))]
    if unknown := [key for key in unknown if key not in draft.choices.terrains]:
        draft.guesses.append(f"Plains stand in for unknown terrain: {listed(unknown)}.")
    if hidden:
        draft.fog = Fog().painted(itertools.filterfalse(hidden.__contains__, grid.hexes()), "seen")
        draft.guesses.append(
            f"Fog hides {counted(len(hidden), 'GM-only hex', 'GM-only hexes')} from the players."
        )


def _terrain_of(key: str) -> str | None:
    name = key.removesuffix(_ICY).rpartition("/")[2]
    if name == _BLANK:
        return None
    terrain = WATER if name.lower().startswith("water") else terrain_in(respelt(name)) or "plains"
    return "tundra" if key.endswith(_ICY) and terrain in ("plains", "farmland", "desert") else terrain


def _set_scale_and_numbers(root: Element, draft: Draft) -> None:
    key = attributes(root.find("mapkey"), "the map key")
    if draft.scale is None and (stated := re.search(r"(?i)\bhex\s*=(.+)", key.text("scaleText"))):
        with contextlib.suppress(InputError):  # It is free text, and most often "? units".
            draft.scale = parse_scale(stated[1])
    kind = root.get("type", "")
    if draft.scale is None and kind in _USUAL_SCALES:
        draft.scale = _USUAL_SCALES[kind]
        draft.guesses.append(
            f"The file gives no scale. As it is a {quoted(kind.lower())} map, a hex is {draft.scale} across."
        )
    numbering = attributes(root.find("gridandnumbering"), "the numbering")
    if numbering.text("numberOrder") == "ROW_COL":
        draft.style = Style(numbers="row-column")
    elif numbering.text("numberSeparator") == ".":
        draft.style = Style(numbers="dotted")
