"""Journeys over the links between levels, and what players know of them."""

import json
from dataclasses import replace
from random import Random

import pytest

from fordwright.cli import main
from fordwright.formats.journal import journal_markdown
from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.model.calendar import Time
from fordwright.model.commands import Cross, MoveOn, PassTime, StartFlood
from fordwright.model.edits.levels import with_level_moved, without_level, without_link
from fordwright.model.positions import AtPlace
from fordwright.network.graph.levels import plan_campaign
from fordwright.network.graph.planner import LevelStop
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform, rewound
from fordwright.play.travel import trip
from fordwright.play.views.fog import in_view, start_fog
from fordwright.play.views.players_frame import picture_of
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, log, reopened, rolled

TEXT = """fordwright: 1
title: Surface
scale: 1 mile
places: [{id: wick, name: Wick, at: [0, 0]}, {id: tomb, name: Tomb, at: [6, 0]}]
rivers: [{id: lode, points: [[3, -5], [3, 5]]}]
roads: [{id: way, points: [wick, tomb]}]
crossings: [{id: x, kind: bridge, at: [3, 0], condition: perilous}]
parties: [{id: p, name: Ada's, at: wick, purse: 10, members: [{name: Ada}]}]
levels:
  - id: deep
    title: The Deep
    scale: 5280 feet
    places: [{id: foot, name: Foot, at: [0, 0]}, {id: vault, name: Vault, at: [3, 0]}]
    rivers: [{id: lode, name: Styx, points: [[1, -5], [1, 5]]}]
    roads: [{id: way, points: [foot, vault]}]
    crossings: [{id: x, kind: bridge, at: [1, 0], toll: 2}]
links: [{id: steps, name: the Long Stair, from: tomb, to: deep/foot, hours: 0.5}]
"""
VAULT = LevelStop("deep", AtPlace("vault"))


def setting_out(campaign, *goals):
    route = plan_campaign(campaign, RULES, campaign.first_party, [LevelStop("", AtPlace("wick")), *goals])
    return actions.set_out(campaign, RULES, "p", route, weather="clear")


def over_the_bridge(text=TEXT):
    campaign = setting_out(start_fog(read_campaign(text), "deep"), VAULT)
    return rolled(perform(perform(campaign, RULES, MoveOn("p")), RULES, Cross("p")), 7)


def below(text=TEXT):
    return perform(over_the_bridge(text), RULES, MoveOn("p"))


def test_a_link_takes_its_time_lifts_the_fog_and_is_in_the_journal():
    campaign = reopened(perform(reopened(over_the_bridge()), RULES, MoveOn("p")))
    group, deep = campaign.game.group("p"), campaign.level("deep")
    assert (group.level, group.at, group.time.since(campaign.game.journal[0].time)) == ("deep", (0, 0), 2.5)
    assert (in_view(deep, group.at), in_view(deep, deep.locate(AtPlace("vault")))) == (True, False)
    assert "leaving Tomb by the Long Stair." in log(campaign)
    assert "now at Foot, in The Deep." in log(redact(campaign, RULES))


def test_a_long_link_takes_its_nights_in_camp():
    campaign = below(TEXT.replace("hours: 0.5", "hours: 16"))
    assert campaign.game.group("p").time == Time(3, campaign.game.journal[0].time.hour + 2)


def test_a_whole_trip_goes_down_and_back():
    safe = read_campaign(TEXT.replace(", condition: perilous", ""))
    end = trip.resolve_trip(setting_out(safe, VAULT, LevelStop("", AtPlace("wick"))), RULES, "p", Random(1))
    assert (end.game.group("p").level, end.game.group("p").at, end.game.group("p").purse) == ("", (0, 0), 6)
    assert "deep" in [map.id for map in redact(end, RULES).levels]
    assert new_game(end) == safe


def test_a_correction_above_takes_back_the_descent():
    campaign = below()
    roll = next(entry for entry in campaign.game.journal if entry.dice)
    same = corrections.correct(campaign, RULES, roll, 6)
    assert same.game.now == campaign.game.now
    undone = rewound(campaign, campaign.game.last_step)
    assert (undone.game.group("p").level, undone.level("deep").fog.rows) == ("", ())
    assert len(redact(undone, RULES).levels) == 1


def test_a_link_that_has_gone_stops_the_journey():
    campaign = perform(without_link(over_the_bridge(), "steps"), RULES, MoveOn("p"))
    assert (campaign.game.group("p").level, campaign.game.group("p").course) == ("", None)
    assert "halted at Tomb, with no way on" in log(campaign)


def test_players_hear_nothing_of_an_unfogged_level_until_they_reach_it():
    campaign = perform(read_campaign(TEXT), RULES, StartFlood("lode", 2, level="deep"))
    campaign = setting_out(perform(campaign, RULES, PassTime(100)), VAULT)
    known = redact(campaign, RULES)
    told = map_bytes(known).decode() + journal_markdown(known)
    assert "Vault" in log(campaign)
    assert not [word for word in ("deep", "Deep", "Vault", "Styx", "Stair") if word in told]
    assert picture_of(campaign, RULES, "p", level="deep").map.title == "Surface"


def test_a_secret_link_stays_unnamed_and_the_screen_follows_the_party():
    campaign = below(TEXT.replace("hours: 0.5", "secret: true"))
    assert b"Stair" not in map_bytes(redact(campaign, RULES))
    assert picture_of(campaign, RULES, "p").map.title == "The Deep"


def test_an_unreached_first_level_is_hidden_too():
    known = redact(with_level_moved(read_campaign(TEXT), "deep", 0), RULES)
    assert b"Deep" not in map_bytes(known)
    assert known.level("surface").places


@pytest.mark.parametrize("start", [over_the_bridge, below])
def test_a_game_goes_on_alike_after_its_levels_are_reordered(start):
    moved = reopened(with_level_moved(start(), "deep", 0))
    assert [(map.id, map.title) for map in moved.levels] == [("", "The Deep"), ("surface", "Surface")]
    ends = [trip.resolve_trip(each, RULES, "p", Random(1)) for each in (start(), moved)]
    assert log(ends[0]) == log(ends[1])
    assert "arrived at Vault" in log(ends[1])


@pytest.mark.parametrize("level", ["", "deep"])
def test_a_level_can_be_deleted_in_the_middle_of_a_game(level):
    campaign = reopened(without_level(below(), level))
    assert (len(campaign.levels), campaign.links, log(campaign)) == (1, (), log(below()))
    assert (campaign.game.group("p") is None) == (level == "deep")
    assert redact(campaign, RULES).first_level.title == campaign.first_level.title
    assert new_game(campaign).first_level == replace(
        campaign.first_level, fog=new_game(campaign).first_level.fog
    )


def test_the_travel_command_takes_a_link(tmp_path, capsys):
    (tmp_path / "map.yaml").write_text(TEXT)
    assert (
        main(
            [
                "travel",
                str(tmp_path / "map.yaml"),
                "--from",
                "wick",
                "--to",
                "deep/vault",
                "--dice",
                "7",
                "--json",
            ]
        )
        == 0
    )
    answer = json.loads(capsys.readouterr().out)
    assert (answer["arrived"], answer["toll"]) == (["Ada"], 2)


def test_exports_follow_links_and_keep_an_unreached_level_from_players(tmp_path, capsys):
    (tmp_path / "map.yaml").write_text(TEXT)
    export = ["export", str(tmp_path / "map.yaml"), str(tmp_path / "key.md"), "--hex-px", "10"]
    assert main([*export, "--from", "wick", "--to", "deep/vault"]) == 0
    assert "The Long Stair to Foot (The Deep)" in (tmp_path / "key.md").read_text("utf-8").replace("\\", "")
    assert main([*export, "--players"]) == 0
    assert "Stair" not in (tmp_path / "key.md").read_text("utf-8")
    assert main([*export, "--players", "--level", "deep"]) == 2
    assert "have not reached" in capsys.readouterr().err
