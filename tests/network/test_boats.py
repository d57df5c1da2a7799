"""Routes by river, lake and sea (W1-W7)."""

import itertools
import math
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model.party import Boat
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import OBJECTIVES, Location, NoRoute, Route
from fordwright.network.lookup import find_position
from fordwright.network.questions.reach import reach
from fordwright.network.questions.what_if import if_it_falls, if_it_floods
from fordwright.rules.boats import rapids_odds, rapids_runs, spec_of
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice, NeedsRoll
from fordwright.rules.resolve import resolve
from tests.play.games import RULES

RIVER = """
places: [{id: weir, at: [0, 0]}, {id: quay, at: [6, 0]}, {id: mouth, at: [12, 0]}]
rivers: [{id: lea, points: [[-1, 0], [13, 0]]}]
"""
ROAD = "roads: [{id: lane, points: [[3, -1], [3, 1]]}]\n"
LAKE = "grid: {layout: pointy-even, legend: {.: plains, w: water}, rows: [.www., .www., .www.]}\n"


def world(text, boat="canoe", members="{name: Ann}"):
    party = f"parties: [{{id: p, boat: {boat}, members: [{members}]}}]"
    return read_campaign(f"fordwright: 1\nscale: 1 mile\n{text}\n{party}\n")


def route(campaign, *stops, by="fastest", **options):
    map = campaign.first_level
    spots = [find_position(map, stop) if isinstance(stop, str) else stop for stop in stops]
    return plan(map, campaign.season, RULES, campaign.first_party, spots, by, **options)


def at_lane(crossing, boat="canoe"):
    return world(f"{RIVER}{ROAD}crossings: [{{id: x, name: Gate, at: [3, 0], {crossing}}}]", boat)


def test_the_current_helps_down_and_hinders_up():
    down, up = route(world(RIVER), "weir", "quay"), route(world(RIVER), "quay", "weir")
    assert (down.hours, up.hours, down.distance_by_water) == pytest.approx((2.5, 6.5, 6))


@pytest.mark.parametrize(
    ("boat", "crossing", "way", "hours"),
    [
        ("canoe", "kind: bridge", "under", 2.5),
        ("canoe", "kind: ford", "over", 2.5),
        ("canoe", "kind: drawbridge", "under", 2.5),
        ("canoe", "kind: causeway", "carried", 3.5),
        ("canoe", "kind: falls", "carried", 3.5),
        ("canoe", "kind: bridge, build: {height_ft: 3}", "carried", 3.5),
        ("barge", "kind: drawbridge, build: {height_ft: 6}", "opened", 2 + 1 / 6),
        ("barge", "kind: ford, build: {depth_ft: 3}", "over", 2),
        ("barge", "kind: ferry", None, 2),
        ("barge", "kind: causeway, destroyed: true", None, 2),
    ],
)
def test_how_a_boat_gets_past(boat, crossing, way, hours):
    found = route(at_lane(crossing, boat), "weir", "quay")
    assert [each.by_boat for each in found.passages] == [way] * bool(way)
    assert found.hours == pytest.approx(hours)


@pytest.mark.parametrize(
    "crossing", ["kind: ford", "kind: falls", "kind: drawbridge, attended: false, build: {height_ft: 6}"]
)
def test_no_route_names_what_stops_a_barge(crossing):
    assert "Gate" in route(at_lane(crossing, "barge"), "weir", "quay").message


@pytest.mark.parametrize(
    ("boat", "members", "words"),
    [
        ("ship", "{name: Ann}", "too shallow"),
        ("canoe", "{name: Ann}, {name: Dobbin, kind: animal}", "Dobbin"),
        ("{kind: canoe, count: 1}", "{name: A}, {name: B}, {name: C}, {name: D}", "room afloat for 3"),
        ("{kind: barge, at: mouth}", "{name: Ann}", "lies at mouth"),
        ("canoo", "{name: Ann}", "canoe"),
    ],
)
def test_no_route_says_why_the_boat_is_no_help(boat, members, words):
    assert words in route(world(RIVER, boat, members), "weir", "quay").message


def test_dodging_a_toll_takes_a_whole_portage():
    tolled = at_lane("kind: bridge, toll: {person: 9, boat: 2}", "{kind: canoe, count: 2}")
    fastest, cheapest = (route(tolled, "weir", "quay", by=by) for by in ("fastest", "cheapest"))
    assert (fastest.toll, fastest.hours, cheapest.toll, cheapest.hours) == pytest.approx((4, 2.5, 0, 3.5))


def test_a_barge_goes_on_from_where_it_was_landed_but_not_past_what_stopped_it():
    assert route(world(RIVER, "barge"), "weir", "quay", "mouth").hours == pytest.approx(4)
    forded = world(RIVER + "crossings: [{id: x, kind: ford, at: quay}]", "barge")
    assert isinstance(route(forded, "weir", "quay"), Route)
    assert isinstance(route(forded, "weir", "quay", "mouth"), NoRoute)


@pytest.mark.parametrize(
    ("boat", "depth", "crosses"),
    [("canoe", 6, True), ("canoe", 0.4, False), ("{kind: raft, at: [9, 9]}", 6, False)],
)
def test_changing_bank_takes_a_boat_that_floats_and_half_an_hour(boat, depth, crosses):
    rows = ["....."] * 4
    text = f"grid: {{layout: pointy-even, legend: {{.: plains}}, rows: {rows}}}\n"
    text += f"rivers: [{{id: lea, depth_ft: {depth}, points: [[2.2, -1], [2.2, 4]]}}]"
    for by in OBJECTIVES:
        found = route(world(text, boat), "0101", "0501", by=by)
        assert isinstance(found, Route) == crosses
        assert not crosses or found.hours >= 4 / 2.25 + 0.5 - 1e-6


def test_a_boat_goes_from_a_river_through_its_mouth_and_over_the_lake():
    text = "grid: {layout: pointy-even, legend: {.: plains, w: water}, rows: [...www.]}\n"
    text += "places: [{id: weir, at: [0, 0]}]\nrivers: [{id: lea, points: [[0, 0], [2.5, 0]]}]"
    found = route(world(text, "barge"), "weir", "0701")
    assert found.hours == pytest.approx(0.5 + 2.5 / 4 + 3 / 3 + 0.5 / 2.25, abs=0.02)
    assert len(found.by_water) == 1


def test_a_causeway_divides_a_lake():
    text = LAKE + "crossings: [{id: x, name: The Dyke, kind: causeway, points: [[2, -0.6], [2, 2.4]]}]"
    assert [each.by_boat for each in route(world(text), "0101", "0501").passages] == ["carried"]
    assert "The Dyke" in route(world(text, "barge"), "0101", "0501").message


def test_a_route_can_start_in_midstream_and_end_on_open_water():
    assert route(world(RIVER, "raft"), Location(Point(2, 0), afloat=True), "quay").hours == pytest.approx(
        2.25
    )
    assert route(world(LAKE), "0101", "0301").waypoints[-1].afloat


def test_reach_and_what_if_follow_the_boat():
    campaign = at_lane("kind: rapids")
    map, party = campaign.first_level, campaign.first_party
    places = dict(reach(map, "summer", RULES, party, Location(Point(0, 0)), [3]).places)
    assert places == pytest.approx({"weir": 0, "quay": 2.5}, abs=1e-3)
    changes = if_it_floods(map, "summer", RULES, map.rivers[0], party=party).changes
    (change,) = (each for each in changes if each.id == "x")
    assert (change.before, change.after) == (Fraction(19, 20), Fraction(7, 8))
    bridged = world(
        "places: [{id: n, kind: town, at: [0, -1]}, {id: s, at: [0, 1]}]\nroads: [{id: r, points: [n, s]}]\n"
        "rivers: [{id: lea, points: [[-1, 0], [1, 0]]}]\ncrossings: [{id: x, kind: bridge, at: [0, 0]}]"
    ).first_level
    question = bridged, "summer", RULES, bridged.crossings[0]
    assert (if_it_falls(*question).cut_off, if_it_falls(*question, party=party).cut_off) == (("s",), ())


def _every_throw(play, totals=()):
    try:
        yield Fraction(1), play(Dice(list(totals)))
    except NeedsRoll as need:
        faces = need.request.dice.totals
        for face in faces:
            yield from ((share / len(faces), end) for share, end in _every_throw(play, (*totals, face)))


@pytest.mark.parametrize("flooded", [False, True])
def test_the_odds_of_rapids_equal_enumeration(flooded):
    members = "{name: Ann, reflexes: 5}, {name: Bo, reflexes: 9}, {name: Cy, reflexes: 15}"
    text = RIVER.replace("id: lea,", f"id: lea, flood_days: {int(flooded)},")
    campaign = world(
        text + "crossings: [{id: x, kind: rapids, at: [3, 0]}]", "{kind: canoe, count: 2}", members
    )
    party, today = campaign.first_party, Conditions(flooded=flooded)
    boats = [
        list(_every_throw(lambda dice, run=run, crew=crew: resolve(RULES, run, crew, today, dice).outcomes))
        for _, run, crew in rapids_runs(spec_of(RULES, party), party)
    ]
    ends = [(a * b, (*first, *second)) for (a, first), (b, second) in itertools.product(*boats)]
    clear = sum(share for share, fates in ends if "harmed" not in fates)
    capsize = Fraction(5 if flooded else 2, 20)
    assert route(campaign, "weir", "quay").p_clear == clear == 1 - capsize * (1 - Fraction(5 * 9, 400))
    harmed = [each.harmed for each in rapids_odds(RULES, spec_of(RULES, party), party, today).travellers]
    assert harmed == [sum(share for share, fates in ends if fates[who] == "harmed") for who in range(3)]


@pytest.mark.parametrize("seed", range(6))
def test_a_boat_never_makes_a_route_worse_and_water_is_entered_only_by_launching(seed):
    rng = Random(seed)
    rows = ["".join(rng.choice("...fw") for _ in range(7)) for _ in range(6)]
    bends = [[round(rng.uniform(1, 5), 2), y] for y in (-1, 1, 2.5, 4, 6)]
    text = f"grid: {{layout: pointy-even, legend: {{.: plains, f: forest, w: water}}, rows: {rows}}}\n"
    text += f"rivers: [{{id: lea, points: {bends}}}]\nroads: [{{id: r, points: [[0, 2], [6, 2.2]]}}]"
    afloat = world(text, rng.choice(["canoe", "barge"]))
    on_foot = afloat.with_party(replace(afloat.first_party, boat=None))
    land = [f"{x + 1:02}{y + 1:02}" for y, row in enumerate(rows) for x, it in enumerate(row) if it != "w"]
    for _ in range(4):
        stops = rng.sample(land, 2)
        found, walked = route(afloat, *stops), route(on_foot, *stops)
        if isinstance(walked, Route):
            assert found.hours <= walked.hours + 0.05
        for here, there in itertools.pairwise(found.waypoints if isinstance(found, Route) else ()):
            if here.afloat != there.afloat:
                assert math.dist(here.point, there.point) < 1e-9
                assert there.hours - here.hours == pytest.approx(0.25)


def test_a_boat_is_saved_as_it_was_typed_and_outlives_its_place():
    assert b"boat: canoe" in map_bytes(world(RIVER))
    campaign = world(RIVER, "{kind: Barge, count: 2, at: quay}")
    assert read_campaign(map_bytes(campaign).decode()).first_party.boat == Boat("barge", 2, AtPlace("quay"))
    without = campaign.with_level(replace(campaign.first_level, places=()))
    assert without.first_party.boat.at == Point(6, 0)


def test_a_lake_that_the_boat_cannot_get_to_is_marked_at_that_lake():
    grid = "grid: {layout: pointy-even, legend: {.: plains, w: water}, rows: [w......ww, w......ww]}"
    campaign = world(grid, "{kind: barge, at: '0201'}")
    found = route(campaign, "0301", "0901")
    assert isinstance(found, NoRoute)
    assert min(point.x for each in found.obstacles for point in each.line) > 5
