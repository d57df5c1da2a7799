import json
from dataclasses import replace

import pytest

from fordwright.cli import main
from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.geometry.points import Point
from fordwright.model.commands import Cross, MoveDay, PassTime
from fordwright.model.edits.members import with_kind
from fordwright.model.party import Traveller
from fordwright.model.positions import AtPlace
from fordwright.network.graph.routes import Location
from fordwright.play.engine import perform
from fordwright.play.views.redaction import redact
from fordwright.play.world.dates import date_in, date_of, shift_to
from fordwright.render.exports.options import ExportOptions, RouteRequest
from fordwright.render.exports.subject import ExportSubject
from tests.play.games import RULES, halted, log, road
from tests.play.test_journeys import Table

YEAR = """
season: winter
calendar:
  year: 812
  weekdays: [Sun, Moon, Star]
  months:
    - {name: Frost, days: 4}
    - {name: Thaw, days: 7, season: spring}
    - {name: Feast, days: 1, season: summer}
    - {name: Hay, days: 5}
    - {name: Reaping, days: 3, season: autumn}
    - {name: Dark, days: 2, season: winter}
"""


def test_days_are_named_by_month_and_weekday_and_winter_runs_over_the_new_year():
    campaign = road(more=YEAR)
    assert [(str(date := date_of(campaign, day)), date.season, date.day) for day in (1, 3, 7, 14)] == [
        ("1st of Dark (Star), year 812", "winter", 1),
        ("1st of Frost (Moon), year 813", "winter", 3),
        ("1st of Thaw (Star), year 813", "spring", 1),
        ("Feast (Sun), year 813", "summer", 1),
    ]


def test_every_date_leads_back_to_its_day():
    campaign = road(more=YEAR)
    assert all(shift_to(campaign, date_in(campaign, shift, 1), 1) == shift for shift in range(-50, 50))


def test_the_season_turns_with_the_months():
    campaign = road(crossing="", more=YEAR)
    seasons = [perform(campaign, RULES, PassTime(days)).season for days in (5, 6, 13)]
    assert seasons == ["winter", "spring", "summer"]


def test_months_with_no_seasons_are_shared_out_from_spring():
    months = ", ".join(f"{{name: M{number}}}" for number in range(1, 13))
    assert str(date_of(road(more=f"calendar: {{months: [{months}]}}"), 1)) == "1st of M4, year 1"


@pytest.mark.parametrize(
    "wrong",
    [
        YEAR.replace(", season: autumn", ""),
        YEAR.replace("Hay,", "Hay, season: spring,"),
        YEAR.replace("spring", "x").replace("autumn", "spring").replace("n: x", "n: autumn"),
    ],
    ids=["missing", "twice", "order"],
)
def test_seasons_must_come_once_and_in_order(wrong):
    with pytest.raises(InputError, match=r"line \d+: The months do not pass once"):
        road(more=wrong)


def test_the_players_journal_counts_tolls_in_the_maps_coins():
    party = "{id: p, purse: 1 crown, members: [{name: Ada}]}"
    campaign = road("kind: bridge, toll: 5 pence", party, more="coins: {crown: 12, penny/pence: 1}")
    known = redact(perform(halted(campaign), RULES, Cross("p")), RULES)
    assert "Toll paid: 5 pence. The purse holds 7 pence." in log(known)
    assert known.coins == campaign.coins


def inns(hidden, shown, way):
    return read_campaign(f"""
fordwright: 1
places: [{{id: a, at: [0, 0]}}, {hidden} {{id: {shown}, name: The Swan, at: [3, 0]}}]
roads: [{"{id: road, secret: true, points: [a, inn]}," if hidden else ""} {{id: {way}, points: [a, {shown}]}}]
parties: [{{id: p, at: {shown}}}]
""")


def for_players(campaign, *stops, rules=RULES):
    route = RouteRequest(campaign.first_party, stops)
    return ExportSubject(campaign, rules, None, ExportOptions(players=True, route=route))


def test_ids_in_a_players_export_tell_of_no_hidden_twin():
    twins = inns("{id: inn, at: [0, 3], secret: true},", "inn-2", "road-2")
    one = for_players(twins, AtPlace("a"), AtPlace("inn-2"))
    assert one.campaign == for_players(inns("", "inn", "road"), AtPlace("a")).campaign
    assert one._route[0][-1] == (3, 0)
    with pytest.raises(InputError, match="players don't know"):
        for_players(twins, AtPlace("a"), AtPlace("inn")).sheet(10)


def test_J4_a_players_export_starts_a_lost_partys_route_where_it_thinks_it_is(tmp_path):
    table = Table(tmp_path, "old-school", rows=("f" * 9,) * 9).set_out("0905", "0105")
    campaign = table.play(MoveDay("p"), 1, 2, 6).campaign
    group = campaign.game.group("p")
    line, stops = for_players(campaign, Location(group.at), Point(0, 0), rules=table.rules)._route
    assert line[0] == stops[0] == group.believed_at != group.at


def test_a_new_kind_of_traveller_gets_its_usual_speed_and_a_file_keeps_the_packs():
    walker = Traveller("Dob")
    cart = with_kind(with_kind(walker, "animal"), "cart")
    assert (cart.traits["speed_mph"], with_kind(cart, "person")) == (2, walker)
    assert (
        with_kind(replace(walker, traits=walker.traits | {"speed_mph": 7}), "cart").traits["speed_mph"] == 7
    )
    assert RULES.pace(road(party="{id: p, members: [{name: Wain, kind: cart}]}").first_party) == 3


def test_the_players_route_json_tells_of_no_hidden_link(tmp_path, capsys):
    (path := tmp_path / "map.yaml").write_text("""
fordwright: 1
places: [{id: a, at: [0, 0]}]
levels: [{id: deep, places: [{id: b, at: [0, 0]}]}]
parties: [{id: p, at: a}, {id: q, at: deep/b}]
links: [{id: stair, from: a, to: deep/b, secret: true, hours: 9}, {id: stair-2, from: a, to: deep/b}]
""")
    for flags, link in (([], "stair-2"), (["--players"], "stair")):
        assert main(["route", str(path), "--from", "a", "--to", "deep/b", "--json", *flags]) == 0
        assert json.loads(capsys.readouterr().out)["stretches"][-1]["link"] == link
