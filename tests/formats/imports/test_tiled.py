import pytest
from PySide6.QtGui import QColor, QImage

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.formats.imports import ImportOptions, import_map
from fordwright.geometry.lattice import Hex, Layout
from fordwright.render.map.tile_art import tile_colour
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
    assert result.map.grid.rows[0] == "w^-"
    assert result.omissions == (
        "Tiles, where a tile of another terrain lies over them: “1 grass”.",
        "Tiles that are neither terrain nor place: “9”.",
        "Hidden tile layers: “Old”.",
    )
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
    result = import_map(tmp_path / "map.tmx", ImportOptions(), tile_colour)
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


def places_of(result):
    return [(place.name, place.kind, result.map.layout.hex_at(place.at)) for place in result.map.places]


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("unspecified", 30, 100),
        ("topleft", 30, 60),
        ("top", 50, 60),
        ("center", 50, 80),
        ("right", 70, 80),
        ("bottomright", 70, 100),
    ],
)
def test_a_tile_object_hangs_by_its_tilesets_alignment(tmp_path, alignment, x, y):
    more = f'<objectgroup><object name="P" gid="1" x="{x}" y="{y}" width="40" height="40"/></objectgroup>'
    map_ = imported(
        tmp_path, tmx(more=more).replace("<tileset ", f'<tileset objectalignment="{alignment}" ')
    ).map
    assert map_.places[0].at == pytest.approx(map_.layout.centre(Hex(1, 1)), abs=1e-3)


def test_offsets_count_from_the_lowest_tile_layer(tmp_path):
    more = """<layer offsetx="120" offsety="40" width="1" height="1"><data encoding="csv">3</data></layer>
<objectgroup offsetx="60" offsety="40"><object name="P" x="50" y="80"/></objectgroup>"""
    result = imported(tmp_path, tmx(more=more).replace('name="Ground"', 'offsetx="60" offsety="40"'))
    assert (result.map.grid.rows, places_of(result)) == ((".^w", "^.w"), [("P", "landmark", Hex(1, 1))])


def test_templates_fill_in_what_an_object_does_not_say(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "set.tsx").write_text('<tileset><tile id="0" type="tower"/></tileset>')
    (tmp_path / "kit" / "a.tx").write_text(
        '<template><tileset firstgid="1" source="set.tsx"/>'
        '<object name="Spire" gid="1" width="40" height="40">'
        '<properties><property name="notes" value="A ruin soon."/></properties></object></template>'
    )
    (tmp_path / "b.tj").write_text('{"type": "template", "object": {"name": "Rest", "type": "inn"}}')
    more = """<objectgroup><object template="kit/a.tx" x="30" y="100">
<properties><property name="owner" value="Jo"/></properties></object>
<object template="b.tj" name="Swan" x="20" y="20"/><object template="gone.tx" x="0" y="0"/></objectgroup>"""
    result = imported(tmp_path, tmx(more=more))
    assert places_of(result) == [("Spire", "tower", Hex(1, 1)), ("Swan", "inn", Hex(0, 0))]
    assert result.map.places[0].notes == "A ruin soon."
    assert {
        "Templates that are missing or can't be read: “gone.tx”.",
        "Properties of objects: “owner”.",
    } <= set(result.omissions)


def test_a_polygon_is_a_closed_road_or_a_region(tmp_path):
    polygon = '<object {} x="20" y="20"><polygon points="0,0 60,0 60,80"/></object>'
    objects = "".join(map(polygon.format, ['type="road"', 'name="Trail Wood"', 'type="canal" visible="0"']))
    result = imported(tmp_path, tmx(more=f"<objectgroup>{objects}</objectgroup>"))
    (road,) = result.map.roads
    assert (len(road.points), road.points[0]) == (4, road.points[-1])
    assert [(it.name, it.kind) for it in result.map.regions] == [("Trail Wood", "forest")]
    assert "players will see 1 hidden river" in result.guesses[-1]
