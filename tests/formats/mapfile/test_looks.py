"""Keys that say how things are drawn, beside what older files could already hold."""

from dataclasses import replace

from fordwright.formats.linked_files import FileCopy
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model.edits.moving import Shift, moved
from fordwright.model.map import Ref
from fordwright.play.views.redaction import redact
from fordwright.rules.packs import standard_rules

STYLED = """
fordwright: 1
style: {frame: straight}
places: [{id: ash, at: [0, 0], symbol: own.svg, name.offset: [0.5, -0.4]}]
rivers: [{id: orme, name: Orme, name.near: [2.2, 2], points: [[2, -3], [2, 3]]}]
roads: [{id: way, name: Way, name.near: [1, 0.2], points: [ash, [4, 0]]}]
crossings: [{id: old, kind: ford, at: [2, 0], name.offset: [0, 0.6]}]
labels: [{id: sea, text: Sea, at: [3, 3], colour: "#24566e", italic: true, spacing: 0.4, curve: -30}]
"""


def test_they_are_saved_and_players_see_the_same():
    campaign = read_campaign(STYLED)
    assert read_campaign(map_bytes(campaign).decode()) == campaign
    own, theirs = campaign.first_level, redact(campaign, standard_rules()).first_level
    assert (theirs.style, theirs.places, theirs.labels) == (own.style, own.places, own.labels)
    assert (theirs.rivers, theirs.roads) == (own.rivers, own.roads)
    assert theirs.crossings[0].name_offset == (0, 0.6)


def test_players_are_not_told_where_under_the_fog_a_name_was_put():
    campaign = read_campaign(STYLED + "fog: {}")
    level = campaign.first_level
    fog = level.fog.painted([level.fog.cell_at(Point(2, -2), level.layout)], "visited")
    (piece,) = redact(campaign.with_level(replace(level, fog=fog)), standard_rules()).first_level.rivers
    assert piece.name_near is None


def test_a_rivers_name_moves_with_it():
    level = read_campaign(STYLED).first_level
    shift = Shift(level.layout, Point(1, 0.5), whole_hexes=False)
    assert moved(level, [Ref.to(level.rivers[0])], shift).rivers[0].name_near == (3.2, 2.5)


def test_a_symbol_goes_with_a_map_that_is_saved_elsewhere(tmp_path):
    (tmp_path / "own.svg").write_text("<svg/>")
    (tmp_path / "new").mkdir()
    FileCopy(tmp_path, tmp_path / "new").carry(read_campaign(STYLED), standard_rules())
    assert (tmp_path / "new" / "own.svg").read_text("utf-8") == "<svg/>"


def test_a_packs_trait_and_a_maps_terrain_keep_names_that_now_have_a_meaning(tmp_path):
    (tmp_path / "house.yaml").write_text(
        "fordwright_pack: 1\ntitle: House\nkinds: {ford: {traits: {name_offset: {default: 1}}}}"
    )
    (tmp_path / "map.yaml").write_text(
        STYLED.replace("kind: ford,", "kind: ford, name_offset: 3,")
        + "rules: house.yaml\nterrains: [{id: ice, like: water}]"
    )
    level = load_map(tmp_path / "map.yaml").campaign.first_level
    assert (level.crossings[0].traits["name_offset"], level.crossings[0].name_offset) == (3, (0, 0.6))
    assert level.standard_terrain("ice") == "water"
