import math

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.imports import ImportOptions, import_levels
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.positions import AtHex, AtPlace
from fordwright.network.sites.survey import survey
from tests.formats.imports.sources import WORLDOGRAPHER_BODY, feature, imported, shape, worldographer_xml, wxx


def with_shapes(folder, *shapes, **choices):
    return imported(folder, wxx(worldographer_xml(f"<shapes>{''.join(shapes)}</shapes>")), **choices)


@pytest.mark.parametrize("packed", [wxx, lambda xml: xml.encode("utf-16"), str.encode])
@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_kingdom(tmp_path, packed, version):
    result = imported(tmp_path, packed(worldographer_xml(WORLDOGRAPHER_BODY, version=version)))
    map_ = result.map
    assert (map_.grid.first, map_.grid.rows) == (Hex(0, 0), ("aaaaaw", "aaaaaw", "aaaaaw", "-aaaaw"))
    assert [(p.name, p.kind, p.at, p.secret, p.notes) for p in map_.places] == [
        ("Ash by", "village", AtHex(Hex(0, 1)), False, "Tom & Jo"),
        ("Keep", "castle", AtHex(Hex(4, 1)), True, ""),
    ]
    assert [(label.text, label.angle, label.secret) for label in map_.labels] == [("Ambush", -10, True)]
    assert [(note.at, note.text) for note in map_.notes] == [(AtHex(Hex(1, 1)), "Cairn\nOld")]
    assert (len(map_.rivers), len(map_.roads)) == (1, 2)
    assert [(site.crossings, site.unsurveyed) for site in survey(map_).sites] == [(("old-bridge",), False)]
    assert [
        word
        for word in ("Coast", "border", "filled shape", "levels")
        if word not in " ".join(result.omissions)
    ] == []


def test_roads_that_stop_short_are_joined_unless_the_gm_says_not(tmp_path):
    data = wxx(worldographer_xml(WORLDOGRAPHER_BODY))
    first, second = imported(tmp_path, data).map.roads
    assert (first.points[0], first.points[-1], second.points[-1]) == (
        AtPlace("ash-by"),
        second.points[0],
        AtPlace("keep"),
    )
    assert [len(road.points) for road in imported(tmp_path, data, join_roads=False).map.roads] == [2, 2]


def test_no_join_is_made_over_a_river(tmp_path):
    river = shape("river", (600, -200), (600, 1500))
    result = with_shapes(
        tmp_path, river, shape("road", (200, 450), (570, 450)), shape("road", (630, 450), (900, 450))
    )
    assert survey(result.map).sites == ()


def test_a_river_is_drawn_on_to_the_sea_and_flows_to_it(tmp_path):
    map_ = with_shapes(tmp_path, shape("rivre", (1100, 600), (400, 600))).map
    assert map_.grid.terrain_at(map_.layout.hex_at(map_.rivers[0].points[-1])) == "water"


def test_a_tributary_and_a_broken_river_are_joined_but_a_source_stays_open(tmp_path):
    upper, lower = shape("river", (600, -200), (600, 400)), shape("Lower river", (600, 450), (600, 1500))
    tributary, beside = shape("creek", (200, 800), (560, 800)), shape("canal", (650, 1000), (1300, 1000))
    rivers = with_shapes(tmp_path, upper, lower, tributary, beside).map.rivers
    assert [len(river.points) for river in rivers] == [3, 2, 3, 2]
    assert (rivers[0].points[-1], rivers[2].points[-1].x) == (rivers[1].points[0], rivers[1].points[0].x)


def test_a_river_drawn_a_side_at_a_time_is_one_river_and_keeps_its_gap(tmp_path):
    corners = [(300, 150), (225, 300), (300, 450), (225, 600), (300, 750), (225, 900)]
    blue = 'strokeColor="0.6,0.8,1.0,1.0"'
    sides = [shape("", *corners[index : index + 2], extra=blue) for index in (0, 1, 3, 4)]
    assert [len(river.points) for river in with_shapes(tmp_path, *sides).map.rivers] == [3, 3]


def test_a_curve_is_followed(tmp_path):
    curve = '<shape type="Path" tags="trail"><p type="m" x="150" y="150"/>'
    curve += '<p type="c" x="1050" y="150" cx1="150" cy1="950" cx2="1050" cy2="950"/></shape>'
    (road,) = with_shapes(tmp_path, curve).map.roads
    assert max(point.y for point in road.points) - road.points[0].y == pytest.approx(2, abs=0.03)


def test_a_drawn_bridge_is_a_way_of_its_own_or_belongs_to_the_road_under_it(tmp_path):
    river, road = shape("river", (600, -200), (600, 1500)), shape("road", (200, 900), (900, 900))
    bridges = shape("Stone Bridge ", (500, 300), (700, 300)), shape("road bridge", (500, 910), (700, 910))
    map_ = with_shapes(tmp_path, river, road, *bridges).map
    assert [(c.traits, c.at is None) for c in map_.crossings] == [({"material": "stone"}, True), ({}, False)]
    assert not survey(map_).unsurveyed


@pytest.mark.parametrize(
    ("orientation", "first", "layout", "centre"),
    [
        ("COLUMNS", 0, Layout.FLAT_ODD, (825, 900)),
        ("COLUMNS", 1, Layout.FLAT_EVEN, (825, 900)),
        ("ROWS", 0, Layout.POINTY_ODD, (1050, 600)),
        ("ROWS", 1, Layout.POINTY_EVEN, (1050, 600)),
    ],
)
def test_numbers_and_positions_in_each_layout(tmp_path, orientation, first, layout, centre):
    body = f"<features>{feature('Circle', *centre)}{feature('Circle', centre[0] + 30, centre[1])}</features>"
    map_ = imported(tmp_path, wxx(worldographer_xml(body, orientation, first))).map
    assert (map_.layout, map_.places[0].at) == (layout, AtHex(Hex(first + 3, first + 2)))
    assert 0.09 < math.dist(*(map_.locate(place.at) for place in map_.places)) < 0.12


def test_gm_only_hexes_lie_under_fog(tmp_path):
    fog = imported(tmp_path, wxx(worldographer_xml().replace("0\t-1\t0\t0", "0\t-1\t0\t1", 1))).map.fog
    assert (fog.state_of(Hex(0, 0)), fog.state_of(Hex(0, 1))) == ("unknown", "seen")


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (wxx(worldographer_xml(orientation="SQUARE")), "not in hexes"),
        (wxx(worldographer_xml())[:-30], "cut off"),
        (wxx(worldographer_xml()[:-60]), "cut off"),
        (wxx(worldographer_xml().replace("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ')), "DOCTYPE"),
        (wxx(worldographer_xml("<a>" * 50)), "nested"),
        (wxx(worldographer_xml(f"<features>{feature('Circle', 'NaN', 0)}</features>")), "should be a number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, data, says):
    with pytest.raises(InputError, match=says):
        imported(tmp_path, data)


def painted(layer, terrain, location, extra=""):
    patch = f'<terrainAndLocation name="{terrain}" location="{location}" {extra}/>'
    return f'<mapLayer name="{layer}">{patch}</mapLayer>'


@pytest.mark.parametrize(
    ("orientation", "location"), [("COLUMNS", "225.0,450.0"), ("COLUMNS", "375,600"), ("ROWS", "450,225")]
)
def test_the_top_visible_layer_gives_a_hex_its_terrain(tmp_path, orientation, location):
    order = "".join(f'<maplayer name="{name}"/>' for name in ("High", "Low", "Terrain Water", "Below All"))
    layers = [
        painted("High", "Classic/Mountains", location, 'gmOnly="true"'),
        painted("Low", "Classic/Hills", location),
        painted("Plans", "Classic/Swamp", location),
        painted("Below All", "Classic/Desert", "0,0"),
    ]
    body = f"{order}<extraTerrain>{''.join(layers)}</extraTerrain>"
    result = imported(tmp_path, wxx(worldographer_xml(body, orientation)))
    assert result.map.grid.rows[:2] == ("aaaaaw", "a^aaaw")
    assert result.map.fog.state_of(Hex(1, 1)) == "unknown"
    assert result.omissions[:2] == (
        "Terrain on hidden layers: “Plans”.",
        "Terrain that lies under another layer's: "
        "“Classic/Desert”, “Classic/Flat Farmland”, “Classic/Hills”.",
    )


def test_the_report_names_what_is_dropped_or_flattened(tmp_path):
    body = f"""<features>{feature("Classic/Fountain", 150, 150)}<feature type="Lost"/></features>
<informations><information type="Nation">Lore</information></informations>"""
    xml = worldographer_xml(body).replace("0\t-1\t", "0\t900\t", 1)
    assert imported(tmp_path, wxx(xml)).omissions == (
        "Details of the hexes: elevations.",
        "Symbols that became plain landmarks: “Fountain”.",
        "1 item with no position.",
        "1 page of world information: “Nation”.",
        "Flattened to a plainer terrain: “Water Kelp Forest” to water.",
    )


def test_each_level_with_tiles_becomes_a_level(tmp_path):
    xml = worldographer_xml(
        f"<features>{feature('Classic/Settlement Village', 150, 450, 'Ash', level='KINGDOM')}</features>"
    )
    tiles = xml[xml.index("<tiles") : xml.index("</tiles>")]
    (tmp_path / "two.wxx").write_bytes(
        wxx(xml.replace(tiles, f"{tiles}</tiles>{tiles.replace('WORLD', 'KINGDOM')}"))
    )
    whole = import_levels(tmp_path / "two.wxx", ImportOptions())
    assert [[place.name for place in map.places] for map in whole.campaign.levels] == [[], ["Ash"]]
    assert not [line for line in whole.omissions if "level" in line.partition(": ")[2] or "levels" in line]
