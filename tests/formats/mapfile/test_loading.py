import gzip

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map, map_bytes, read_loaded, read_map
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.formats.mapfile.versions import up_to_date
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.features import Toll
from fordwright.model.positions import AtCorner, AtHex, AtPlace
from fordwright.model.scale import Scale
from fordwright.serialization.yaml_tree import MappingNode, ScalarNode, parse_yaml

BASE = """\
fordwright: 1
places: [{id: ash, name: Łąka 橋, at: [0, 0]}]
"""
GRID = "grid: {legend: {.: plains}, rows: ..}\n"


@pytest.mark.parametrize(
    ("typed", "position"),
    [
        ("0102", AtHex(Hex(1, 2))),
        ("01.10", AtHex(Hex(1, 10))),
        ("-3.120", AtHex(Hex(-3, 120))),
        ("０１０２", AtHex(Hex(1, 2))),
        ("3.4/ne", AtCorner(Hex(3, 4), "NE")),
        ("0304 / South West", AtCorner(Hex(3, 4), "SW")),
        ("[1.5, −2]", Point(1.5, -2)),
        ("ash", AtPlace("ash")),
        ("Ash", AtPlace("ash")),
    ],
)
def test_positions(typed, position):
    assert read_map(f"{BASE}{GRID}notes: [{{id: n, at: {typed}}}]").notes[0].at == position


@pytest.mark.parametrize(
    ("typed", "scale"),
    [
        ("6 miles", Scale(6, "miles")),
        ("1,5 km", Scale(1.5, "km")),
        ("0,250 Kilometers", Scale(0.25, "km")),
        ("1 500 m", Scale(1500, "metres")),
        ("10ft.", Scale(10, "feet")),
        ("1½ mi", Scale(1.5, "miles")),
        ("1/4\xa0mile", Scale(0.25, "miles")),
    ],
)
def test_scales(typed, scale):
    assert parse_scale(typed) == scale


def test_keys_and_set_words_ignore_case_and_separators():
    typed = "Crossings: {ID: x, Kind: Wooden_Bridge, AT: ash, Years-Neglected: 2, Closed In: Winter, toll: 3}"
    (crossing,) = read_map(BASE + typed).crossings
    assert (crossing.kind, crossing.traits) == ("wooden-bridge", {"years_neglected": 2})
    assert (crossing.closed_in, crossing.toll) == (("winter",), Toll(person=3))


def test_a_place_may_have_its_hex_for_an_id():
    assert read_map(f"fordwright: 1\n{GRID}places: [{{id: 0101, at: 0101}}]").places[0].at == AtHex(Hex(1, 1))


@pytest.mark.parametrize(
    ("added", "line", "words"),
    [
        ("plases: []", 3, ["“plases”", "“places”"]),
        ("places: []", 3, ["twice", "line 2"]),
        ("scale: 1,500 feet", 3, ["ambiguous", "1500", "1.500"]),
        ("scale: 6", 3, ["unit"]),
        ("scale: 0 km", 3, ["above 0"]),
        ("scale: 3 mils", 3, ["“miles”"]),
        ("season: sumer", 3, ["“summer”"]),
        ("roads:\n  - {id: r, points: [ash]}", 4, ["at least 2"]),
        ("roads:\n  - {id: r, points: [ash,\n      asch]}", 5, ["“asch”", "“ash”"]),
        ("roads:\n  - {points: [ash, ash]}", 4, ["“id” is missing"]),
        ("notes:\n  - {id: n, at: ash}\n  - {id: n, at: ash}", 5, ["“n”", "twice", "line 4"]),
        ("notes: [{id: n, at: 0101}]", 3, ["no grid"]),
        (GRID + "notes: [{id: n, at: 0101/N}]", 4, ["Flat", "NE"]),
        ("notes: [{id: n, at: [inf, 0]}]", 3, ["not a number"]),
        ("notes: [{id: n, at: [1e9, 0]}]", 3, ["1,000,000"]),
        ("notes: [{id: n, at: ash, text: Hello, world}]", 3, ["“world”", "quotes"]),
        ("crossings:\n  - id: x\n    at: ash\n    kind: brige", 6, ["“bridge”"]),
        ("crossings:\n  - id: x\n    kind: bridge\n    at: ash\n    conditon: perilous", 7, ["“condition”"]),
        ("crossings: [{id: x, kind: bridge, at: ash, condition: perilus}]", 3, ["“perilous”"]),
        ("crossings: [{id: x, kind: ford}]", 3, ["no position"]),
        ("crossings: [{id: x, kind: ford, at: ash, points: [ash, ash]}]", 3, ["both"]),
        ("crossings: [{id: x, kind: ford, at: ash, toll: {cart: -1}}]", 3, ["toll", "at least 0"]),
        ("parties: [{id: p, members: [{name: A, reflex: 3}]}]", 3, ["“reflexes”"]),
        ("parties: [{id: p, members: [" + "{name: A}, " * 501 + "]}]", 3, ["at most 500"]),
        ("grid:\n  legend: {.: plains}\n  rows: |\n    ..\n    .§", 7, ["“§”", "legend"]),
        ("grid:\n  legend: {.: plains}\n  rows:\n    ..\n    ..", 6, ["space", "|"]),
        ("grid: {legend: {.: forrest, g: gone}, rows: .}", 3, ["“forest”"]),
        ("grid: {legend: {ab: forest}}", 3, ["one letter"]),
        ("grid: {legend: {.: plains}, rows: [" + "." * 9001 + ", ." * 1000 + "]}", 3, ["9,000,000 hexes"]),
        ("terrains: [{id: fen, like: marhs}]", 3, ["“marsh”"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_an_error_names_the_file_the_line_the_cause_and_a_remedy(added, line, words):
    with pytest.raises(InputError) as raised:
        read_loaded((BASE + added).encode(), None, "vale.yaml")
    assert str(raised.value).startswith(f"vale.yaml, line {line}: ")
    assert raised.value.remedy
    assert [word for word in words if word not in str(raised.value)] == []


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"fordwright: 99\nwonders: []", "version 99"),
        (b"fordright: 1", "Did you mean “fordwright”"),
        (b"Dear diary", "not a Fordwright map"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"0101 forest\n0102 hill\n", "Text Mapper"),
        (gzip.compress('<map hexOrientation="ROWS">'.encode("utf-16")), "Worldographer"),
        ("fordwright: 1\ntitle: Ærø og by".encode("cp1252"), "UTF-8"),
        (b"fordwright: 1\nplaces: [{id: a, at: b}, {id: b, at: a}]", "leads to no spot"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_of_ours_says_what_it_is(data, says):
    with pytest.raises(InputError, match=says):
        read_loaded(data, None)


def test_a_short_row_and_a_key_of_another_kind_are_warnings():
    added = "grid: {legend: {.: plains}, rows: [..., .]}\n"
    added += "crossings: [{id: x, kind: ford, at: ash, material: wood}]"
    loaded = read_loaded((BASE + added).encode(), None)
    assert loaded.campaign.first_level.grid.rows == ("...", ".--")
    assert "line 3 is short" in loaded.warnings[0]
    assert "“material” has no effect" in loaded.warnings[1]


@pytest.mark.parametrize("pack", [None, "kinds: [[["])
def test_without_its_pack_a_map_opens_whole(tmp_path, pack):
    house = "{id: x, kind: thin-ice, at: ash, inches: 3, toward: [1, 2]}, "
    house += "{id: y, kind: bridge, at: ash, condition: eerie}"
    (tmp_path / "map.yaml").write_text(f"{BASE}rules: house.yaml\ncrossings: [{house}]", encoding="utf-8")
    if pack:
        (tmp_path / "house.yaml").write_text(pack)
    loaded = load_map(tmp_path / "map.yaml")
    assert "house.yaml" in str(loaded.rules_error)
    assert "house.yaml" in loaded.warnings[0]
    traits = [crossing.traits for crossing in loaded.campaign.first_level.crossings]
    assert traits == [{"inches": "3", "toward": Point(1, 2)}, {"condition": "eerie"}]
    assert read_loaded(map_bytes(loaded.campaign), tmp_path).campaign == loaded.campaign


def test_a_legend_may_name_the_maps_own_terrain_or_its_packs(tmp_path):
    (tmp_path / "ice.yaml").write_text(
        "fordwright_pack: 1\nrules: {T2: {numbers: {terrain: {glacier: 1/4}}}}"
    )
    grid = "grid: {legend: {g: Glacier, p: peat bog, x: deleted}, rows: gp}"
    map_ = read_map(f"{BASE}rules: ice.yaml\n{grid}\nterrains: [{{id: Peat_Bog}}]", tmp_path)
    assert [map_.grid.terrain_at(cell) for cell in map_.grid.hexes()] == ["glacier", "peat-bog"]


def test_a_file_goes_through_each_migration_from_its_own_version_on():
    def adding(key):
        return lambda tree: MappingNode(1, [*tree.pairs, (ScalarNode(1, key), ScalarNode(1, ""))])

    def keys_from(version):
        tree = up_to_date(parse_yaml(f"fordwright: {version}"), [adding("two"), adding("three")])
        return [key.text for key, _ in tree.pairs]

    assert [keys_from(version) for version in (1, 2, 3)] == [["two", "three"], ["three"], []]
