import pytest
from PySide6.QtGui import QColor, QImage

from fordwright.formats.imports import Choices, import_map
from fordwright.geometry.lattice import Hex, Layout
from fordwright.reading.errors import InputError
from fordwright.reading.frozen import FrozenMap
from fordwright.render.tile_art import tile_colour
from tests.formats.imports.sources import TILES, imported, packed_tiles, tiled_json, tmx

COMPRESSIONS = ("", "zlib", "gzip", "zstd")
ENCODINGS = {
    "csv": tmx(),
    "xml": tmx(
        "<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in TILES) + "</data>"
    ),
    "json": tiled_json(),
    **{
        f"tmx {way}": tmx(f'<data encoding="base64" compression="{way}">\n {packed_tiles(way)}\n</data>')
        for way in COMPRESSIONS
    },
    **{
        f"json {way}": tiled_json(encoding="base64", compression=way, data=packed_tiles(way))
        for way in COMPRESSIONS
    },
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_hexes(tmp_path, encoding):
    grid = imported(tmp_path, ENCODINGS[encoding]).map.grid
    assert (grid.first, grid.rows) == (Hex(0, 0), (".^-", "^.w"))


@pytest.mark.parametrize(
    ("axis", "index", "layout", "centres"),
    [
        ("x", "odd", Layout.FLAT_ODD, [(20, 20), (50, 80)]),
        ("x", "even", Layout.FLAT_EVEN, [(20, 40), (50, 60)]),
        ("y", "odd", Layout.POINTY_ODD, [(20, 20), (80, 50)]),
        ("y", "even", Layout.POINTY_EVEN, [(40, 20), (60, 50)]),
    ],
)
def test_objects_land_on_their_hexes_in_every_stagger(tmp_path, axis, index, layout, centres):
    objects = "".join(
        f'<object name="P" type="Town" x="{x - 7}" y="{y}"><point/></object>' for x, y in centres
    )
    more = f'<group offsetx="7"><objectgroup>{objects}</objectgroup></group>'
    map_ = imported(tmp_path, tmx(more=more, axis=axis, index=index)).map
    assert map_.layout == layout
    assert [place.at for place in map_.places] == [
        pytest.approx(layout.centre(Hex(n, n)), abs=1e-3) for n in (0, 1)
    ]


def test_an_infinite_map_keeps_its_negative_numbers(tmp_path):
    chunks = '<chunk x="-16" y="-2" width="2" height="2">0,0,0,1</chunk>'
    chunks += '<chunk x="-14" y="0" width="2" height="1">3,0</chunk>'
    grid = imported(tmp_path, tmx(f'<data encoding="csv">{chunks}</data>')).map.grid
    assert (grid.first, grid.rows) == (Hex(-15, -1), (".-", "-w"))


def test_the_top_visible_tile_with_a_terrain_wins_and_the_gm_can_rematch_it(tmp_path):
    layer = (
        '<layer name="{}" visible="{}" width="3" height="2"><data encoding="csv">{},0,0,0,0,0</data></layer>'
    )
    text = tmx(more=layer.format("Lakes", 1, 3) + layer.format("Decor", 1, 9) + layer.format("Old", 0, 2))
    result = imported(tmp_path, text)
    assert (result.map.grid.rows[0], result.omissions) == ("w^-", ("Hidden tile layers: “Old”.",))
    choices = FrozenMap({"3 water": None, "2 moutain": "hills"})
    assert imported(tmp_path, text, terrains=choices).map.grid.rows == (".h-", "h.-")


def test_named_lines_become_rivers_roads_and_crossings(tmp_path):
    more = """<objectgroup name="Rivers">
<object name="Orme" x="50" y="-40" rotation="90"><polyline points="0,0 200,0"/></object>
<object type="road" x="20" y="40"><polyline points="0,0 60,0"/></object><object class="ford" x="52" y="44"/>
<object x="0" y="0" visible="0"><text>Here be trolls</text></object></objectgroup>"""
    map_ = imported(tmp_path, tmx(more=more)).map
    (river,), (road,), (ford,), (label,) = map_.rivers, map_.roads, map_.crossings, map_.labels
    assert (river.name, ford.kind, label.secret) == ("Orme", "ford", True)
    assert ford.at == (river.points[0].x, road.points[0].y)


def test_nameless_tiles_are_matched_by_their_colour(tmp_path):
    sheet = QImage(23, 23, QImage.Format.Format_ARGB32)
    sheet.fill(QColor("#e8d080"))
    for left, top, colour in ((1, 1, "#205c28"), (12, 1, "#3060c0")):
        for x in range(10):
            for y in range(10):
                sheet.setPixelColor(left + x, top + y, QColor(colour))
    (tmp_path / "my art").mkdir()
    sheet.save(str(tmp_path / "my art" / "sheet.png"))
    tileset = '<tileset tilewidth="10" tileheight="10" margin="1" spacing="1">'
    tileset += '<image source="sheet.png" width="23"/></tileset>'
    (tmp_path / "my art" / "set.tsx").write_text(tileset)
    (tmp_path / "map.tmx").write_text(tmx(tileset='<tileset firstgid="1" source="my art\\set.tsx"/>'))
    result = import_map(tmp_path / "map.tmx", Choices(), tile_colour)
    assert {match.key: match.terrain for match in result.matches} == {
        "1": "forest",
        "2": "water",
        "3": "desert",
    }


@pytest.mark.parametrize("source", ["https://example.org/set.tsx", "gone.tsx", "diary.txt"])
def test_only_a_tileset_on_this_computer_is_opened(tmp_path, source):
    (tmp_path / "diary.txt").write_text('<tileset><tile id="0" type="water"/></tileset>')
    result = imported(tmp_path, tmx(tileset=f'<tileset firstgid="1" source="{source}"/>'))
    assert set(result.map.grid.legend.values()) == {"plains"}
    assert source in result.omissions[0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (tmx().replace("hexagonal", "staggered"), "not a Tiled map in hexes"),
        (tmx()[:-40], "cut off"),
        (tiled_json()[:-40], "cut off"),
        (tiled_json(data=[1, 2]), "should have 6 cells"),
        (tiled_json(width=10**5, height=10**5), "9,000,000"),
        (
            tiled_json(encoding="base64", compression="zlib", data=packed_tiles("zlib", [1] * 10**5)),
            "has more",
        ),
    ],
    ids=lambda value: value[-12:],
)
def test_refusals(tmp_path, text, says):
    with pytest.raises(InputError, match=says):
        imported(tmp_path, text)
