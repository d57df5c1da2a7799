import json
from dataclasses import replace

import pytest

from fordwright.cli import main
from fordwright.core.frozen import FrozenMap
from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.model.scale import Scale
from fordwright.play.changes import new_game
from tests.campaigns import changed, with_items
from tests.play.games import TRIO, bridge, road

PERILOUS = road(
    "kind: bridge, condition: perilous, toll: 2", TRIO.replace("purse", "crosses: one-by-one, purse")
)


@pytest.fixture
def travel(tmp_path, capsys):
    def run(campaign, *options):
        run.path.write_bytes(b"# My own words.\n" + map_bytes(campaign))
        status = main(["travel", str(run.path), "--from", "wick", "--to", "holt", *options])
        out, run.error = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in options else out

    run.path = tmp_path / "map.yaml"
    return run


def test_C3_the_harmed_stop_and_the_others_go_on(travel):
    status, answer = travel(PERILOUS, "--dice", "5, 12, 15, 7", "--json")
    assert status == 0
    assert [answer[key] for key in ("arrived", "harmed", "stranded", "destroyed", "toll")] == [
        ["Ada"],
        ["Bo"],
        ["Cy"],
        ["x"],
        6,
    ]
    assert answer["rolls"][1] == {"who": "Bo", "dice": "2d6", "total": 12, "rule": "G9"}
    assert load_map(travel.path).campaign == PERILOUS


def test_people_get_the_referees_notes(travel):
    _, text = travel(PERILOUS, "--dice", "5,12,15,7")
    assert all(
        words in text
        for words in (
            "Day 1",
            "09:30",
            "Lode Bridge collapses",
            "[G9]",
            "Arrived: Ada.",
            "Destroyed: Lode Bridge.",
        )
    )


def test_save_writes_the_game_and_keeps_comments(travel):
    travel(PERILOUS, "--dice", "5,12,15,7", "--save", "--season", "winter")
    saved = load_map(travel.path).campaign
    assert (bridge(saved).destroyed, saved.season) == (True, "winter")
    assert [group.at for group in saved.game.now.groups] == [(12, 0), (4.5, 0)]
    assert new_game(saved) == PERILOUS
    assert travel.path.read_text("utf-8").startswith("# My own words.")
    assert travel(saved)[0] == 1


def test_the_same_seed_gives_the_same_trip(travel):
    assert (
        travel(PERILOUS, "--seed", "4") == travel(PERILOUS, "--seed", "4") != travel(PERILOUS, "--seed", "5")
    )


@pytest.mark.parametrize(
    ("totals", "words"),
    [("5", "2d6"), ("5,5,5,5", "Too many"), ("5,1,5", "can't be rolled"), ("5,x", "not a total")],
)
def test_bad_dice_are_refused_and_nothing_is_saved(travel, totals, words):
    assert travel(PERILOUS, "--dice", totals, "--save") == (2, "")
    assert words in travel.error
    assert load_map(travel.path).campaign == PERILOUS


def test_G2_nothing_at_a_site_strands_the_party(travel):
    _, answer = travel(
        with_items(road(None, river="size: great"), replace(road().first_level.roads[0], road_class="track")),
        "--dice",
        "20",
        "--json",
    )
    assert (answer["arrived"], answer["stranded"]) == ([], ["Ada", "Bo", "Cy"])


def test_G13_heavy_rain_rolls_each_day_for_every_river_on_the_route(travel):
    _, answer = travel(
        changed(road(), scale=Scale(6)), "--weather", "Heavy rain", "--dice", "3,4,5", "--json"
    )
    assert ([roll["rule"] for roll in answer["rolls"]], answer["ended"]) == (
        ["G13", "G13", "G13"],
        {"day": 3, "time": "16:00"},
    )


def test_the_party_keeps_to_the_planned_crossing_though_another_shares_its_site(travel):
    campaign = road("kind: bridge, condition: dangerous")
    campaign = with_items(campaign, replace(bridge(campaign), id="boat", kind="ferry", traits=FrozenMap()))
    _, answer = travel(campaign, "--weather", "heavy-rain", "--dice", "1,2,3", "--json")
    assert (answer["stranded"], answer["destroyed"]) == (["Ada", "Bo", "Cy"], ["x"])


def test_G8_players_meet_the_real_bridge_but_are_not_told_what_it_is(travel):
    dangerous = road("kind: bridge, condition: dangerous")
    assert "G7" not in travel(dangerous, "--players", "--dice", "7,7,7")[1]
    assert travel(dangerous, "--players", "--dice", "12,20,3,7,7", "--json")[1]["harmed"] == ["Ada"]
