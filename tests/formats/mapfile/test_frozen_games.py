"""Games, a pack, a theme and journeys as the first release saved them. Never edit the files."""

import json
from fractions import Fraction

import pytest
import yaml

from fordwright.cli import main
from fordwright.formats.mapfile import map_bytes
from fordwright.formats.mapfile.versions import VERSION
from fordwright.render.theme import load_theme
from tests.formats.mapfile.frozen_play import FOLDER, SavedGame

TRAVELS = yaml.safe_load((FOLDER / "travels.yaml").read_bytes())


@pytest.mark.parametrize(
    ("name", "lines"),
    [("crossing", 10), ("every-order", 52), ("battle", 13), ("drawbridge", 19), ("side-view", 6)],
)
def test_a_game_opens_whole(name, lines):
    saved, typed = SavedGame(name), yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())
    assert (saved.warnings, len(saved.game.journal)) == ((), lines)
    assert [entry.text for entry in saved.game.journal] == [line["text"] for line in typed["game"]["journal"]]
    if typed["fordwright"] == VERSION:
        assert yaml.safe_load(map_bytes(saved.campaign)) == typed


def test_a_crossing_goes_on_from_the_roll_that_it_waits_for():
    saved = SavedGame("crossing")
    wanted = saved.game.pending
    assert (wanted.who, wanted.dice, wanted.purpose) == ("Bo", "1d20", "the height of the fall")
    saved.roll(6, 7)
    assert saved.totals == [5, 5, 10, 18, 6, 7]
    assert saved.game.passages[-1].fates == {"Ada": "across", "Bo": "harmed", "Cy": "across"}
    saved.move_on("p")
    group = saved.game.group("p")
    assert (group.at, group.purse, group.time) == ((12, 0), 24, (1, 12))


def test_a_roll_of_the_unfinished_crossing_can_be_corrected():
    saved = SavedGame("crossing")
    saved.correct("Bo, Reflexes", 2)
    assert (saved.totals, saved.game.pending.who, saved.game.group("p").purse) == ([5, 5, 10, 2], "Cy", 24)


def test_a_step_before_the_unfinished_crossing_can_be_corrected():
    saved = SavedGame("crossing")
    saved.correct("The weather", 14)
    assert (saved.totals, saved.game.now.weather, saved.game.pending.who) == ([14, 5, 10, 18], "rain", "Bo")


def assert_as_the_campaign_was_left(saved):
    main_group, cy = saved.game.group("p"), saved.game.group("p-2")
    assert (main_group.purse, main_group.harm, main_group.bank) == (
        35,
        {"Bo": "a sprained ankle"},
        (3.034, 2),
    )
    assert (cy.members, cy.purse, cy.bank) == (("Cy",), 17, (3.026, 2))
    assert (saved.game.now.time.day, saved.game.now.time.clock, saved.campaign.season) == (
        102,
        "14:24",
        "winter",
    )
    assert [(flood.river, flood.days, flood.struck) for flood in saved.game.now.floods] == [("lode", 3, True)]
    assert [(line.day, line.gift, line.balance) for line in saved.game.ledger] == [(1, 5, 5), (90, 0, -0.5)]
    states = [state for _, state in saved.campaign.first_level.fog.known()]
    assert (states.count("visited"), states.count("seen")) == (7, 14)


def test_a_split_party_goes_on_with_its_fog_flood_and_ledger():
    saved = SavedGame("every-order")
    assert_as_the_campaign_was_left(saved)
    saved.move_on("p")
    assert saved.game.group("p").at == pytest.approx(
        saved.campaign.first_level.locate(saved.campaign.first_level.places[1].at), abs=1e-3
    )
    assert saved.game.group("p-2").at == (3.03, 2)


def test_correcting_the_first_roll_replays_every_kind_of_order():
    saved = SavedGame("every-order")
    saved.correct("The weather", 4)
    assert (saved.totals, saved.game.pending) == ([4, 20, 2, 6, 7, 9, 4, 8, 10, 4], None)
    assert_as_the_campaign_was_left(saved)


def test_a_battle_goes_on_with_the_bridge_turned():
    saved = SavedGame("battle")
    battle = saved.crossing("turnstile").close_up.battle
    ferro, anvil, _, clinker = battle.fighters[:4]
    assert (battle.round, battle.turned, len(battle.fighters), len(battle.debris)) == (4, 90, 12, 8)
    assert ((ferro.x, ferro.y), anvil.status, clinker.afloat_on) == ((-0.47, -4.5), "prone", 7)
    saved.next_round("turnstile", 5)
    battle = saved.crossing("turnstile").close_up.battle
    assert (battle.round, battle.turned, battle.fighters[0].x, battle.fighters[0].y) == (5, 0, -4.5, 0.47)
    saved.correct("The bridge: 5", 1)
    battle = saved.crossing("turnstile").close_up.battle
    assert (battle.round, battle.turned, battle.fighters[0].x) == (5, 90, -0.47)


def test_a_drawbridge_run_goes_on():
    saved = SavedGame("drawbridge")
    traffic = saved.crossing("bascule").close_up.traffic
    assert (traffic.turn, traffic.angle, traffic.vehicles[4].run.skirts) == (2, 10, (5, 5, 5, 5))
    assert [vehicle.run.nose_ft for vehicle in traffic.vehicles] == [-210, 15, -30, -165, 27.5]
    for _ in range(5):
        saved.next_round("bascule")
    fates = [vehicle.run.fate for vehicle in saved.crossing("bascule").close_up.traffic.vehicles]
    assert fates == ["jumps", "drives-over", "falls-short", "hits-leaf", "grounds-out"]


def test_an_arch_goes_on_counting_down():
    saved = SavedGame("side-view")
    span = saved.crossing("arches").close_up.span
    assert (span.broken_arch, span.falls_in, span.figures[2].at_ft) == (1, 2, 50)
    saved.next_round("arches")
    assert not saved.crossing("arches").destroyed
    saved.next_round("arches")
    arches = saved.crossing("arches")
    fallen = [figure.name for figure in arches.close_up.span.figures if figure.posture == "fallen"]
    assert (arches.destroyed, fallen) == (True, ["Aldous"])


def test_a_gms_own_pack_means_what_it_meant(capsys):
    saved = SavedGame("winter")
    rules, floe = saved.rules, saved.crossing("floe")
    assert saved.warnings == ()
    assert (rules.whole("G4.difficulty"), rules.terrain_factor("marsh")) == (10, 0.25)
    assert rules.number("ICE1.share") == Fraction(3, 4)
    assert rules.rules["ICE1"].full_text == (
        "Ice 20 cm thick bears anyone. It is usually 8 cm. A bridge is tried with 1d20. "
        "R: Animals roll too. H: It cracks on 3-5."
    )
    assert (rules.describe(floe), rules.describe(rules.as_seen(floe))) == ("rotten ice", "snowy ice")
    assert main(["route", str(FOLDER / "winter.yaml"), "--from", "camp", "--to", "hall", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["p_clear"], answer["hours"]) == ("39782259/512000000", pytest.approx(3.766667))


def test_a_gms_own_theme_means_what_it_meant(qapp):
    theme = load_theme("theme.yaml", FOLDER)
    assert [theme.colour(role).name() for role in ("highway", "paper")] == ["#7a2e1d", "#161a20"]
    assert (theme.name, theme.colour("grid").alpha(), len(theme.tokens)) == ("Frost", 0x20, 2)
    forest = theme.terrain["forest"]
    assert (forest.cover, forest.rough, forest.dotted, forest.hatched) == ("conifers", 0.05, True, True)


@pytest.mark.parametrize("option", ["--dice", "--seed"])
@pytest.mark.parametrize("travel", TRAVELS, ids=lambda travel: f"{travel['arguments'][0]}-{travel['seed']}")
def test_travel_takes_its_dice_in_the_same_order(travel, option, capsys, monkeypatch):
    expected = travel["answer"]
    totals = ",".join(str(roll["total"]) for roll in expected["rolls"])
    monkeypatch.chdir(FOLDER)
    dice = totals if option == "--dice" else str(travel["seed"])
    assert main(["travel", *travel["arguments"], option, dice, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert {key: answer[key] for key in expected} == expected
