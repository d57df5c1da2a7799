"""Small maps in other tools' formats, made up for these tests."""

import base64
import gzip
import json
import struct
import zlib

import zstandard

from fordwright.core.errors import InputError
from fordwright.formats.imports import ImportOptions, import_map
from fordwright.formats.mapfile import map_bytes, read_loaded
from fordwright.model.campaign import Campaign


def imported(folder, data, name="source", **choices):
    """Whatever is imported must also save and open again."""
    path = folder / name
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    result = import_map(path, ImportOptions(**choices))
    assert reopened(map_bytes(Campaign.of(result.map))) == Campaign.of(result.map)
    return result


def reopened(saved):
    try:
        return read_loaded(saved, None).campaign
    except InputError as error:
        raise AssertionError(f"what was saved does not open: {error}") from error


PLAINS = "".join(f"{column:02}{row:02} grass\n" for column in range(1, 6) for row in range(1, 6))

TEXT_MAPPER = f"""\
# A valley
{PLAINS}0101 dark-green trees village "Ashby" 24
0503 town "Łąka & <Sons>"
0405 swamp cliff2
0301-0306 river "Orme"
0402-0302-0306 river
0101-0503 trail
river path attributes stroke="blue"
include https://example.org/gnomeyland.txt
"""


def worldographer_xml(body="", orientation="COLUMNS", first=0, version="1.1"):
    """Six columns of four hexes: farmland, but for a sea in the last column and a blank hex at 0, 3."""
    columns = [["0", "0", "0", "7"], *[["0"] * 4] * 4, ["3"] * 4]
    rows = "".join(
        "<tilerow>\n" + "".join(f"{tile}\t-1\t0\t0\t0\tZ\n" for tile in column) + "</tilerow>\n"
        for column in columns
    )
    return f"""<?xml version='{version}' encoding='utf-16'?>
<map type="WORLD" hexOrientation="{orientation}">
<gridandnumbering numberFirstCol="{first}" numberFirstRow="{first}" numberSeparator="."/>
<terrainmap>Classic/Water Kelp Forest\t3\tClassic/Flat Farmland\t0\tBlank\t7</terrainmap>
<maplayer name="Plans" isVisible="false"/>
<tiles viewLevel="WORLD" tilesWide="6" tilesHigh="4">{rows}</tiles>
{body}
<configuration><shapestyle tags="river"/></configuration>
</map>"""


def wxx(xml):
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"), mtime=0)


def feature(symbol, x, y, name="", extra="", level="WORLD"):
    label = f'<label><location viewLevel="{level}" x="0" y="0"/>{name}</label>'
    return (
        f'<feature type="{symbol}" {extra}><location viewLevel="{level}" x="{x}" y="{y}"/>{label}</feature>'
    )


def shape(tags, *points, extra="", kind="Path"):
    steps = "".join(f'<p x="{x}" y="{y}"/>' for x, y in points)
    steps = steps.replace("<p ", '<p type="m" ', 1)
    return f'<shape type="{kind}" tags="{tags}" {extra}>{steps}</shape>'


WORLDOGRAPHER_BODY = f"""
<features>
{feature("Classic/Settlement Village", 150, 450, "Ash&#10;by", 'uuid="u1"')}
{feature("Classic/Military Castle", 1050, 450, "Keep", 'isGMOnly="true"')}
{feature("Classic/Symbol Bridge", 620, 470, "Old Bridge")}
{feature("Classic/Coast Flat", 1050, 150)}
{feature("Classic/Settlement City", 150, 150, "Elsewhere", level="KINGDOM")}
</features>
<labels><label mapLayer="Plans" rotate="350">
<location viewLevel="WORLD" x="400" y="900"/>Ambush</label></labels>
<shapes>
{shape("river ", (600, -200), (600, 1500))}
{shape("Stone road", (200, 450), (800, 450))}
{shape("", (860, 450), (1000, 450), extra='strokeColor="0.0,0.0,0.0,1.0"')}
{shape("border", (0, 0), (900, 900))}
{shape("river", (0, 0), (900, 0), (0, 900), kind="Polygon")}
</shapes>
<notes>
<note parent="u1" title="Classic/settlement Village">
<notetext><![CDATA[<p>Tom &amp; Jo</p><script>x</script>]]></notetext></note>
<note key="WORLD,375,600" title="Cairn"><notetext>&lt;b&gt;Old&lt;/b&gt;</notetext></note>
</notes>"""

TILES = [1, 2, 0, 0x80000000 | 2, 0x10000000 | 1, 3]
TILE_TYPES = ("grass", "moutain", "water")


def packed_tiles(compression, tiles=TILES):
    squeeze = {
        "": bytes,
        "zlib": zlib.compress,
        "gzip": lambda data: gzip.compress(data, mtime=0),
        "zstd": zstandard.compress,
    }
    return base64.b64encode(squeeze[compression](struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def tmx(data=None, more="", axis="x", index="odd", tileset=None):
    data = data or f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'
    tiles = "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(TILE_TYPES))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="3" height="2" tilewidth="40" tileheight="40" hexsidelength="20"
  staggeraxis="{axis}" staggerindex="{index}">
{tileset or f'<tileset firstgid="1">{tiles}</tileset>'}
<layer name="Ground" width="3" height="2">{data}</layer>
{more}
</map>"""


def tiled_json(**layer):
    tileset = {
        "firstgid": 1,
        "tiles": [{"id": number, "class": name} for number, name in enumerate(TILE_TYPES)],
    }
    ground = {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": TILES} | layer
    objects = {
        "type": "objectgroup",
        "name": "Roads",
        "objects": [{"x": 1, "y": 1, "polyline": [{"x": 0, "y": 0}, {"x": 50, "y": 9}]}],
    }
    sizes = {"tilewidth": 40, "tileheight": 40, "hexsidelength": 20}
    hexes = {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"}
    return json.dumps(
        {"layers": [{"type": "group", "layers": [ground]}, objects], "tilesets": [tileset], **sizes, **hexes}
    )


# Azgaar: 9 by 5 cells, 10 pixels apart. Columns 5 and 6 are a strait with one headland.
# A river runs down column 2.
_CELLS = [(column, row) for row in range(5) for column in range(9)]
_POINTS = [[column * 10 + 5 + row % 2 / 100, row * 10 + 5] for column, row in _CELLS]
_HEIGHTS = [
    5 if column in (5, 6) and (column, row) != (5, 3) else 80 if (column, row) == (0, 0) else 30
    for column, row in _CELLS
]
_BIOMES = [
    0 if height < 20 else 2 if column > 6 else 1 for height, (column, _) in zip(_HEIGHTS, _CELLS, strict=True)
]
_BIOME_NAMES = ["Marine", "Grassland", "Wetland"]
_BURGS = [
    {},
    {"i": 1, "name": "Ashby", "x": 5, "y": 25, "cell": 18, "capital": 1, "population": 2},
    {"i": 2, "name": "Quay", "x": 49, "y": 25, "cell": 22, "port": 1, "population": 6},
    {"i": 3, "name": "Isle", "x": 72, "y": 25, "cell": 25, "port": 1, "population": 1},
    {"i": 4, "name": "Gone", "x": 9, "y": 9, "cell": 0, "removed": True},
]
_RIVERS = [
    {"i": 3, "name": "Orme", "type": "River", "discharge": 200, "cells": [2, 11, 20, 29, 38, -1]},
    {"i": 7, "name": "Wey", "type": "Brook", "discharge": 10, "cells": [3, 4, 5]},
]
_ROUTES = [
    {"group": "roads", "points": [[5, 25, 18], [25.4, 25.3, 20], [49, 25, 22]]},
    {"group": "searoutes", "points": [[49, 25, 22], [55, 25, 23], [65, 25, 24], [72, 25, 25]]},
]
_MARKERS = [{"i": 0, "type": "bridges", "x": 25, "y": 25}, {"i": 1, "type": "ruins", "x": 15, "y": 45}]
_NOTES = [{"id": "marker0", "name": "Old Bridge", "legend": "<b>Mossy</b>"}]
_DRAWN = """<g id="rivers"><path id="river3" d="M24,50L24,25L24,5L26,5L26,25L26,50Z"/></g>
<g id="routes"><g id="trails"><path d="M5,25C9,25,20,25,25,25L48.9,25"/></g><g id="roads"/>
<g id="searoutes"><path d="M49.5,25L60,26L71,25"/></g></g>"""


def azgaar_map(stored_routes=True, biomes=_BIOMES, newline="\r\n"):
    boundary = [[x, y] for x in range(-10, 110, 20) for y in (-10, 60)] + [[x, 25] for x in (-10, 100)]
    records = [""] * (38 if stored_routes else 36)
    for index, value in {
        0: f"{'1.100.1' if stored_routes else '1.92'}|notice|2024-1-1|1|90|50|1",
        1: "lg|2",
        3: f"#000|0|{','.join(_BIOME_NAMES)}",
        4: json.dumps(_NOTES),
        5: f'<svg id="map">\n<svg></svg>\n{_DRAWN}</svg>',
        6: json.dumps({"spacing": 10, "points": _POINTS, "boundary": boundary, "features": [0]}),
        7: ",".join(map(str, _HEIGHTS)),
        9: ",".join("1" * len(_CELLS)),
        10: ",".join(
            "-2" if height < 20 and index % 4 else "-1" if height < 20 else "2"
            for index, height in enumerate(_HEIGHTS)
        ),
        15: json.dumps(_BURGS),
        16: ",".join(map(str, biomes)),
        32: json.dumps(_RIVERS),
        35: json.dumps(_MARKERS),
    }.items():
        records[index] = value
    if stored_routes:
        records[37] = json.dumps(_ROUTES)
    return newline.join(records)


def azgaar_json(stored_routes=True):
    cells = [
        {"p": point, "h": height, "biome": biome, "c": [index - 1, index + 1], "road": int(18 <= index <= 25)}
        for index, (point, height, biome) in enumerate(zip(_POINTS, _HEIGHTS, _BIOMES, strict=True))
    ]
    pack = {"cells": cells, "burgs": _BURGS, "rivers": _RIVERS, "markers": _MARKERS}
    return json.dumps(
        {
            "info": {"mapName": "Strait", "width": 90, "height": 50},
            "settings": {"distanceUnit": "lg", "distanceScale": "2"},
            "pack": pack | ({"routes": _ROUTES} if stored_routes else {}),
            "grid": {"spacing": 10},
            "biomesData": {"name": _BIOME_NAMES},
            "notes": _NOTES,
        }
    )
