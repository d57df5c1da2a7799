import math
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.bearings import DIRECTIONS, degrees_off, hex_toward
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.commands import Camp, MoveOn, SetLost, Swim
from fordwright.network.sites.survey import survey
from fordwright.network.titles import hex_number_of
from fordwright.play import corrections
from fordwright.play.engine import perform
from fordwright.play.travel.exploring import Explorer
from fordwright.play.travel.situation import situation
from fordwright.play.views.redaction import redact
from fordwright.play.views.whereabouts import in_sight, read_spot
from fordwright.rules.packs import standard_rules

RULES = standard_rules()

MARCH = """
fordwright: 1
scale: 3 miles
grid:
  legend: {.: plains, f: forest, w: water}
  rows: |
    ............
    .f..........
    ............
    w...........
    ............
    ............
    ............
places:
  - {id: ash, name: Ashby, at: "0203", notes: A wool town.}
  - {id: bex, name: Bexley, at: "1007"}
rivers:
  - {id: orme, name: River Orme, points: [[2.2, -1], [2.2, 8]]}
roads:
  - {id: lane, name: Long Lane, points: [ash, "0207", bex]}
crossings:
  - {id: old, name: Old Bridge, kind: bridge, at: [2.2, 6.5], material: stone}
parties:
  - {id: p, name: Scouts, at: ash, members: [{name: Ada}]}
"""

CAVES = """
fordwright: 1
scale: 1 mile
places:
  - {id: a, name: Gate, at: [0, 0]}
  - {id: b, name: Hall, at: [4, 0]}
  - {id: c, name: Well, at: [0, 3]}
  - {id: d, name: Pit, at: [7, 0]}
roads:
  - {id: east, points: [a, b, d]}
  - {id: south, points: [a, c]}
parties:
  - {id: p, at: a, members: [{name: Ada}]}
"""


def thrown(campaign):
    return corrections.throw_all(campaign, RULES, Random(1))


def go(campaign, *directions):
    for direction in directions:
        campaign = thrown(Explorer(campaign, RULES, "p").go(direction))
    return campaign


def follow(campaign, words):
    explorer = Explorer(campaign, RULES, "p")
    return thrown(explorer.follow(next(lead for lead in explorer.leads() if words in lead.words)))


def hex_of(campaign):
    return campaign.first_level.hex_number_at(campaign.game.group("p").at)


def lines(campaign):
    return [entry.text for entry in campaign.game.journal]


@pytest.mark.parametrize("layout", list(Layout))
def test_every_direction_leads_to_a_neighbour_that_way(layout):
    for cell in (Hex(4, 4), Hex(5, 5)):
        for direction in DIRECTIONS:
            near = hex_toward(layout, cell, direction)
            assert near in layout.neighbours(cell)
            assert degrees_off(direction, layout.centre(cell), layout.centre(near)) <= 30.001


def test_a_direction_is_one_step_at_the_speed_of_the_ground():
    played = go(read_campaign(MARCH), "north")
    hours = sum(1.5 / (3 * RULES.terrain_factor(terrain)) for terrain in ("plains", "forest"))
    assert (hex_of(played), played.game.last_step) == ("0202", 1)
    assert played.game.group("p").time.hour == pytest.approx(8 + hours)
    assert read_campaign(map_bytes(played).decode()) == played


def test_a_river_brings_them_to_its_bank_and_not_round_by_the_bridge():
    played = go(read_campaign(MARCH), "north-east", "south-east")
    now = situation(played, RULES, "p")
    assert (now.state, now.group.at.x) == ("blocked", pytest.approx(2.2))
    assert {"search", "swim", "raft", "turn-back"} <= set(now.choices)
    assert hex_of(go(played, "north-west")) == "0303"

    over = corrections.overrule(perform(played, RULES, Swim("p")), RULES, 3, {"Ada": "across"})
    assert hex_of(thrown(perform(over, RULES, MoveOn("p", ask=True)))) == "0403"


def test_water_and_the_edge_are_refused_with_the_reason():
    with pytest.raises(InputError, match="water at 0104 is impassable"):
        go(read_campaign(MARCH), "south-west")
    with pytest.raises(InputError, match="map ends to the north"):
        go(read_campaign(MARCH), "north", "north", "north")


def test_a_road_is_followed_to_its_bridge_even_a_fallen_one():
    assert situation(follow(read_campaign(MARCH), "Long Lane"), RULES, "p").crossing.id == "old"
    second = "destroyed: true}\n  - {id: new, kind: bridge, at: [2.2, 1]}"
    now = situation(follow(read_campaign(MARCH.replace("material: stone}", second)), "Long Lane"), RULES, "p")
    assert (now.state, now.crossing.id) == ("blocked", "old")


def test_a_river_is_followed_on_their_own_bank_to_the_next_way_over():
    played = follow(go(read_campaign(MARCH), "north-east"), "down River Orme")
    at = played.game.group("p").at
    assert at.x < 2.2
    assert math.dist(at, (2.2, 6.5)) < 0.2


def test_a_boat_follows_the_river_on_the_water():
    boating = read_campaign(MARCH.replace("at: ash, members", "at: ash, boat: canoe, members"))
    assert follow(go(boating, "north-east"), "down River Orme").game.group("p").afloat


@pytest.mark.parametrize(
    "keyed",
    [
        '  - {id: den, name: The Den, at: "0205", secret: true}\n',
        'notes:\n  - {id: n, at: "0205", text: Bones}\n',
        'regions:\n  - {id: wold, hexes: ["0205", "0206"], notes: Wolves}\n',
    ],
)
def test_a_march_halts_at_what_is_keyed_and_players_are_not_told_why(keyed):
    played = follow(read_campaign(MARCH.replace("rivers:", keyed + "rivers:")), "Long Lane")
    assert hex_of(played) == "0205"
    assert lines(played)[-1].startswith("The march halts for")
    assert lines(redact(played, RULES))[-1] == "Scouts: on to hex 0205."
    assert situation(perform(played, RULES, MoveOn("p", ask=True)), RULES, "p").state == "halted"


@pytest.mark.parametrize("cell", ["0305", "0405"])
def test_a_boat_on_a_hex_side_halts_for_a_keyed_hex_on_either_bank(cell):
    layout = read_campaign(MARCH).first_level.layout
    centres = [layout.centre(Hex(column, row)) for row in range(1, 8) for column in (3, 4)]
    corners = [[sum(axis) / 3 for axis in zip(*centres[at : at + 3], strict=True)] for at in range(12)]
    text = MARCH.split("places:")[0] + (
        f"rivers: [{{id: orme, name: River Orme, points: {corners}}}]\n"
        f"notes: [{{id: n, at: '{cell}', text: Bones}}]\n"
        "parties: [{id: p, at: '0302', boat: canoe, members: [{name: Ada}]}]"
    )
    played = follow(read_campaign(text), "down River Orme")
    group = played.game.group("p")
    assert (group.afloat, lines(played)[-1]) == (True, "The march halts for a note.")
    assert read_spot(played.first_level, group.at).entries == (("", "Bones"),)
    assert lines(thrown(perform(played, RULES, MoveOn("p", ask=True)))).count(lines(played)[-1]) == 1


def test_dusk_holds_a_direction_until_morning():
    played = go(read_campaign(MARCH), *["south", "north"] * 4)
    played = go(played, "south")
    assert situation(played, RULES, "p").dusk
    played = thrown(perform(thrown(perform(played, RULES, Camp("p"))), RULES, MoveOn("p", ask=True)))
    assert (hex_of(played), played.game.now.time.day) == ("0204", 2)


def test_the_lost_go_by_where_they_think_they_are():
    start = read_campaign(MARCH.replace("at: ash, members", 'at: "0802", members'))
    played = go(thrown(perform(go(start, "south"), RULES, SetLost("p", True))), "south", "south")
    group = played.game.group("p")
    assert played.first_level.hex_number_at(group.believed_at) == "0805"
    assert hex_of(played) in ("0604", "1004")


def test_a_false_trail_leaves_the_players_map_once_they_are_found():
    def rule(campaign, lost):
        return thrown(perform(campaign, RULES, SetLost("p", lost)))

    def trail_ends(campaign):
        return [trail.points[-1] for trail in redact(campaign, RULES).game.trails]

    start = go(read_campaign(MARCH.replace("at: ash, members", 'at: "0802", members')), "south")
    astray = go(rule(start, True), "south", "south")
    assert len(trail_ends(astray)) == len(trail_ends(start)) + 2
    found = rule(astray, False)
    assert trail_ends(found) == trail_ends(rule(found, True)) == trail_ends(start)
    again = go(rule(found, True), "north")
    assert trail_ends(again) == [*trail_ends(start), again.game.group("p").believed_at]


def test_on_a_route_map_a_direction_takes_the_way_that_leads_there():
    assert go(read_campaign(CAVES), "east").game.group("p").at == (4, 0)
    assert go(read_campaign(CAVES), "south-west").game.group("p").at == (0, 3)
    with pytest.raises(InputError, match="No way leads north"):
        go(read_campaign(CAVES), "north")


def test_a_spot_is_read_with_its_notes_and_sight_has_no_secrets():
    map_ = read_campaign(MARCH).first_level
    ashby, bexley = map_.places
    map_ = map_.with_item(replace(bexley, at=replace(ashby.at, cell=Hex(2, 4)), secret=True))
    spot = read_spot(map_, map_.locate(ashby.at))
    assert (spot.headline, spot.entries) == ("0203 · Plains · Ashby", (("Ashby", "A wool town."),))
    assert in_sight(map_, map_.locate(ashby.at)) == "Long Lane (here), water (SW), forest (N)"


def test_a_party_on_a_crossing_is_in_the_hex_that_the_crossing_is_listed_under():
    map_ = read_campaign((Path(__file__).parents[2] / "maps/wend-valley.yaml").read_text("utf-8")).first_level
    for crossing in map_.crossings:
        headline = read_spot(map_, survey(map_).placements[crossing.id].point).headline
        assert headline[:4] == hex_number_of(map_, crossing)
