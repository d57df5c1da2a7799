"""A campaign of two levels whose ids are all alike, so that a mix-up shows."""

import json
from dataclasses import replace

import pytest

from fordwright.cli import main
from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_campaign, read_loaded
from fordwright.geometry.lattice import Hex
from fordwright.model.commands import Cross, Give, MoveOn, PassTime, PlaceGroup, Rejoin, Split, StartFlood
from fordwright.model.edits.extent import renumbered
from fordwright.model.features import Place
from fordwright.model.links import Address
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.network.graph.planner import plan
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.views.fog import start_fog
from fordwright.play.views.redaction import redact
from fordwright.play.views.tokens import tokens_on
from fordwright.play.world.upkeep import ledger_of
from tests.play.games import RULES, reopened, rolled

COUNTRY = """
scale: 1 mile
grid: {legend: {.: plains}, rows: "......."}
places: [{id: wick, at: "0101"}, {id: holt, at: "0701"}]
rivers: [{id: lode, points: [[2.2, -2], [2.2, 2]]}]
roads: [{id: way, points: [wick, holt]}]
crossings: [{id: x, kind: bridge, at: [2.2, 0], condition: perilous, toll: 2}]"""


def text(at="deep/wick", link="from: holt, to: deep/wick", level_id="deep"):
    deep = COUNTRY.replace("\n", "\n    ")
    return f"""fordwright: 1{COUNTRY}
parties: [{{id: p, at: {at}, purse: 10, members: [{{name: Ada}}, {{name: Bo}}]}}]
links: [{{id: steps, {link}}}]
levels:
  - id: {level_id}{deep}
"""


def under_way(campaign, level="deep", weather="clear"):
    route = plan(
        campaign.level(level), "summer", RULES, campaign.first_party, [AtPlace("wick"), AtPlace("holt")]
    )
    return actions.set_out(campaign, RULES, "p", route, level=level, weather=weather)


@pytest.mark.parametrize(
    ("typed", "level", "at"),
    [
        ("wick", "", AtPlace("wick")),
        ("Deep/Wick", "deep", AtPlace("wick")),
        ("deep/0301", "deep", AtHex(Hex(3, 1))),
        ("[1, 0], level: deep", "deep", (1, 0)),
    ],
)
def test_a_party_starts_on_any_level(typed, level, at):
    campaign = read_campaign(text(at=typed))
    assert (campaign.first_party.level, campaign.first_party.at) == (level, at)
    assert reopened(campaign) == campaign


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"at": "deep/wikc"}, "Did you mean “wick”"),
        ({"at": "wick, level: depe"}, "Did you mean “deep”"),
        ({"level_id": "a/b"}, "needs an id"),
        ({"level_id": "deep\n  - id: deep"}, "used twice"),
        ({"level_id": "deep\n    season: winter"}, "“season” is not a key of “levels”"),
    ],
)
def test_a_slip_is_named_with_its_line(change, says):
    with pytest.raises(InputError, match=says) as caught:
        read_campaign(text(**change))
    assert caught.value.line > 1


def test_a_link_to_nowhere_opens_and_is_kept_but_fails_the_check(tmp_path, capsys):
    path = tmp_path / "map.yaml"
    path.write_text(text(link="from: holt, to: deep/wikc"))
    loaded = read_loaded(path.read_bytes(), None)
    assert "“deep/wikc”, which is no place. Did you mean “deep/wick”?" in loaded.warnings[0]
    assert reopened(loaded.campaign).links[0].end == Address("deep", "wikc")
    assert main(["check", str(path)]) == 2
    assert "wikc" in capsys.readouterr().err


def test_check_counts_every_level(tmp_path, capsys):
    (tmp_path / "map.yaml").write_text(text())
    assert main(["check", str(tmp_path / "map.yaml"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["counts"]["levels"], answer["counts"]["hexes"]) == (2, 14)
    assert [place["id"] for place in answer["places"]] == ["wick", "holt", "deep/wick", "deep/holt"]


def test_an_edit_to_a_further_level_keeps_the_comments():
    loaded = read_loaded(text().replace("levels:", "# Below\nlevels:").encode(), None)
    edited = loaded.campaign.with_level(replace(loaded.campaign.level("deep"), title="The Deep"))
    saved = map_bytes(edited, loaded).decode()
    assert "# Below" in saved
    assert read_campaign(saved) == edited


def test_a_deleted_place_takes_its_links_and_leaves_its_party():
    campaign = read_campaign(text())
    above = campaign.with_level(campaign.first_level.without(Ref(Place, "wick")))
    assert (above.links, above.parties) == (campaign.links, campaign.parties)
    below = campaign.with_level(campaign.level("deep").without(Ref(Place, "wick")))
    assert (below.links, below.first_party.at, below.first_party.level) == ((), AtHex(Hex(1, 1)), "deep")


def test_a_crossing_below_is_played_saved_corrected_and_undone_there_alone():
    prepared = start_fog(start_fog(read_campaign(text())), "deep")
    halted = perform(under_way(prepared), RULES, MoveOn("p"))
    campaign = rolled(reopened(perform(halted, RULES, Cross("p"))), 7, 7)
    game = campaign.game
    assert (game.group("p").purse, game.group("p").halts_passed) == (6, 1)
    records = (
        *game.now.groups,
        *game.courses,
        *game.trails,
        *game.journal,
        *game.passages,
        *game.fog_changes,
    )
    assert {record.level for record in records} == {"deep"}
    assert campaign.first_level == prepared.first_level
    assert campaign.level("deep").fog != prepared.level("deep").fog
    assert [len(tokens_on(campaign, map).standing) for map in campaign.levels] == [0, 1]
    first_roll = next(entry for entry in game.journal if entry.dice)
    assert corrections.correct(campaign, RULES, first_roll, 12).game.pending is not None
    assert new_game(campaign) == prepared


def test_a_route_on_another_level_does_not_start_where_the_party_is():
    with pytest.raises(InputError, match="does not start where"):
        under_way(read_campaign(text()), level="")


def test_groups_on_one_spot_of_different_levels_cannot_rejoin():
    campaign = perform(under_way(read_campaign(text())), RULES, Split("p", ("Bo",)))
    campaign = perform(campaign, RULES, PlaceGroup("p-2", campaign.game.group("p").at))
    assert [group.level for group in campaign.game.now.groups] == ["deep", ""]
    with pytest.raises(InputError, match="can't reach"):
        perform(campaign, RULES, Rejoin("p", "p-2"))


def flood_days(campaign):
    return [map.rivers[0].flood_days for map in campaign.levels]


def test_floods_keep_to_their_level_and_subside_on_all():
    prepared = read_campaign(text())
    campaign = perform(prepared, RULES, StartFlood("lode", 3, level="deep"))
    assert (flood_days(campaign), [map.crossings[0].destroyed for map in campaign.levels]) == (
        [0, 3],
        [False, True],
    )
    campaign = perform(perform(campaign, RULES, StartFlood("lode", 2)), RULES, PassTime(2))
    assert flood_days(campaign) == [0, 1]
    assert new_game(campaign) == prepared


def test_rain_floods_the_river_that_the_party_is_bound_for():
    campaign = rolled(under_way(read_campaign(text()), weather="heavy-rain"), 1, 1, 4)
    assert (flood_days(campaign), campaign.game.now.rivers_rolled) == ([0, 4], ("deep/lode",))


def test_each_level_keeps_its_own_ledgers():
    campaign = perform(read_campaign(text()), RULES, Give("x", 5, level="deep"))
    campaign = perform(campaign, RULES, PassTime(100))
    lines = [
        [(line.gift, line.quarters) for line in ledger_of(campaign, "x", level)] for level in ("", "deep")
    ]
    assert lines == [[(0, 1)], [(5, 0), (0, 1)]]


def test_renumbering_a_level_moves_only_those_on_it():
    campaign = under_way(read_campaign(text()))
    assert renumbered(campaign, Hex(1, 5)).game == campaign.game
    assert renumbered(campaign, Hex(1, 5), "deep").game.group("p").at == (0, 4)


def test_players_know_a_link_only_if_it_is_no_secret_and_they_know_both_ends():
    def been_above(campaign):
        return perform(campaign, RULES, PlaceGroup("p", campaign.first_level.locate(AtPlace("wick"))))

    campaign = read_campaign(text(link="from: holt, to: deep/wick, notes: Trapped."))
    assert redact(campaign, RULES).links == ()
    campaign = been_above(campaign)
    assert [(link.id, link.notes) for link in redact(campaign, RULES).links] == [("steps", "")]
    assert redact(start_fog(campaign), RULES).links == ()
    assert (
        redact(been_above(read_campaign(text(link="from: holt, to: deep/wick, secret: true"))), RULES).links
        == ()
    )
