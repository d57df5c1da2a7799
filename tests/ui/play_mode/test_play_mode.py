from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from fordwright.geometry.lattice import Hex
from fordwright.model.features import River
from fordwright.model.positions import AtHex
from fordwright.play.groups import party_now
from fordwright.ui.play_mode.advance import Advance
from tests.campaigns import with_items
from tests.ui.driving import button, click, double_click, drag, press, push, shown_text
from tests.ui.vale import (
    ASHBY,
    BEXLEY,
    HARBOUR,
    TOWER,
    VALE,
    choose,
    crossing,
    fates,
    journal,
    open_vale,
    plan,
    roll,
    settle,
    totals,
    type_keys,
)

CLEAR = 1
"""On the weather's d20."""


@pytest.fixture
def vale(window):
    open_vale(window)
    window.features.referee.rng.seed(1)
    press(window, "F6")
    return window


def set_out(window, *stops):
    plan(window, *stops)
    press(window, "Space")
    roll(window, CLEAR)


def go_to_the_water(window):
    press(window, "Ctrl+4", "Space")
    settle(window)


def group(window, group_id="heroes"):
    return window.document.campaign.game.group(group_id)


def typing(text):
    def drive(dialog):
        type_keys(dialog, text)

    return drive


def present(window, group_id):
    return [member.name for member in party_now(window.document.campaign, group_id).members]


def test_an_evening(vale, new_window, answers, tmp_path):
    prepared, panel = vale.document.campaign, vale.panels["travel"]
    set_out(vale, ASHBY, HARBOUR)
    press(vale, "Space", "Space", "Space")
    assert button(panel, "Pay 6 and cross").isEnabled()

    # The toll, and a 2 typed for a 12. With that put right, the bridge goes down under Bram.
    press(vale, "Space")
    assert group(vale).purse == 44
    roll(vale, 5, 2)
    press(vale, "Ctrl+K")
    type_keys(vale, "12\r")
    roll(vale, 3, 3, 3)
    assert crossing(vale, "old").destroyed
    assert fates(vale) == {"Ada": "across", "Bram": "stranded", "Cole": "stranded"}
    assert (present(vale, "heroes"), present(vale, "heroes-2")) == (["Ada"], ["Bram", "Cole"])

    # Those left behind are held up by a flood, wait it out, and find a ford.
    press(vale, "Ctrl+P")
    push(vale.tools.options_bar, "Floods")
    answers.give(typing("\t1\r"))
    choose("Start a flood")
    assert vale.document.map.find(River, "orme").flood_days == 1
    push(panel, "Wait out the flood")
    roll(vale, CLEAR)
    assert vale.document.map.find(River, "orme").flood_days == 0
    push(panel, "Search for a ford")
    roll(vale, 2, 1)
    assert vale.document.map.crossings[-1].kind == "ford"

    # The laptop is shut in the middle of that ford.
    press(vale, "Space")
    assert vale.document.campaign.game.pending.who == "Bram"
    answers.give(path := tmp_path / "vale.yaml")
    press(vale, "Ctrl+S")
    again = new_window()
    answers.give(path)
    press(again, "Ctrl+O")
    settle(again)
    push(again.notices, "Go on playing")
    assert again.document.campaign == vale.document.campaign
    roll(again, 4)
    push(again.panels["travel"], "Rejoin")
    assert present(again, "heroes") == ["Ada", "Bram", "Cole"]

    before = again.document.campaign
    press(again, "Space")
    assert group(again).at != before.game.group("heroes").at
    press(again, "Ctrl+Z")
    assert again.document.campaign == before

    answers.give("Start a new game")
    again.commands["game.new"].trigger()
    assert again.document.campaign == prepared


def test_stray_clicks_and_keys_edit_nothing(vale):
    set_out(vale, ASHBY, HARBOUR)
    before = vale.document.campaign
    click(vale, (2.2, 4))
    assert "on their way" in vale.status.text
    drag(vale, BEXLEY, (5, 4))
    press(vale, "Del", "B", "L", "Y")
    click(vale, (4, 1))
    assert vale.document.campaign is before
    assert vale.features.planner.course


def test_the_type_is_larger_than_in_prepare(vale):
    set_out(vale, ASHBY, HARBOUR)
    card = vale.panels["travel"].cards.cards[0]
    for widget in (card, button(vale.panels["travel"], "Move a hex"), vale.panels["travel"].log.list):
        assert widget.font().pointSizeF() > QApplication.font().pointSizeF() * 1.2


def test_space_alone_takes_a_party_all_the_way(vale):
    plan(vale, ASHBY, HARBOUR)
    push(vale.panels["travel"], "Safest")
    for _ in range(40):
        press(vale, "Space")
        settle(vale)
    assert "Arrived at Cold Harbour" in shown_text(vale.panels["travel"])


@pytest.mark.parametrize(("keys", "clock"), [("Ctrl+2", "09:00"), ("Ctrl+3", "10:12")])
def test_moving_by_the_hour_or_the_day_halts_at_a_crossing(vale, keys, clock):
    set_out(vale, ASHBY, HARBOUR)
    press(vale, keys, "Space")
    assert f"Day 1, {clock}" in shown_text(vale.tools.options_bar)


def test_a_toll_is_haggled_or_waived(vale, answers):
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    answers.give(typing("4\r"))
    push(vale.panels["travel"], "Haggle")
    assert group(vale).purse == 46
    push(vale.panels["travel"], "Take back")
    push(vale.panels["travel"], "Waive")
    assert group(vale).purse == 50
    assert "waived" in journal(vale)


def test_a_bridge_is_inspected(vale):
    vale.document.edit("Mend", with_items(vale.document.campaign, dangerous(crossing(vale, "old"))))
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    push(vale.panels["travel"], "Inspect")
    roll(vale, 3)
    assert crossing(vale, "old").traits["revealed"]


def dangerous(bridge):
    return replace(bridge, traits=bridge.traits | {"condition": "dangerous"})


@pytest.fixture
def at_the_sill(vale):
    set_out(vale, HARBOUR, TOWER)
    go_to_the_water(vale)
    return vale


@pytest.mark.parametrize("choice", ["Swim", "Build a raft", "Rig a rope bridge"])
def test_ways_over_a_river_with_no_crossing(at_the_sill, choice):
    window = at_the_sill
    assert "no way over" in shown_text(window.panels["travel"])
    push(window.panels["travel"], choice)
    press(window, "Ctrl+Return")
    assert list(fates(window)) == ["Ada", "Bram", "Cole"]


def test_turning_back(at_the_sill):
    push(at_the_sill.panels["travel"], "Turn back")
    press(at_the_sill, "Space")
    assert "Arrived at Cold Harbour" in shown_text(at_the_sill.panels["travel"])


def test_a_ferryman_is_hired_by_name_and_paid(at_the_sill, answers):
    window = at_the_sill
    purse = group(window).purse
    answers.give(typing("Hob\t2\r"))
    push(window.panels["travel"], "Hire a ferry")
    press(window, "Ctrl+Return")
    assert "Hob's ferry" in [each.name for each in window.document.map.crossings]
    assert group(window).purse == purse - 6


def test_a_double_click_changes_the_destination_and_esc_keeps_the_old_one(vale):
    set_out(vale, ASHBY, HARBOUR)
    press(vale, "Space")
    double_click(vale, AtHex(Hex(1, 6)))
    settle(vale)
    assert vale.features.planner.route.points[0] == pytest.approx(group(vale).at)
    press(vale, "Esc")
    assert "To Cold Harbour" in shown_text(vale.panels["travel"])


def test_weather_and_date_are_overruled(vale, answers):
    set_out(vale, ASHBY, HARBOUR)
    push(vale.tools.options_bar, "Clear")
    choose("Rain")
    assert vale.document.campaign.game.now.weather == "rain"
    answers.give(typing("w\t9\r"))
    push(vale.tools.options_bar, "1st of summer")
    assert button(vale.tools.options_bar, "9th of winter")


def test_a_flood_is_ended(vale, answers):
    push(vale.tools.options_bar, "Floods")
    answers.give(typing("\r"))
    choose("Start a flood")
    assert crossing(vale, "old").destroyed
    push(vale.tools.options_bar, "1 in flood")
    choose("End the flood on River Orme")
    assert vale.document.map.find(River, "orme").flood_days == 0


def test_purse_harm_and_splitting_by_hand(vale, answers):
    panel = vale.panels["travel"]
    press(vale, "K")
    click(vale, BEXLEY)
    answers.give(typing("90\r"), typing("\ta twisted ankle\r"), typing("\t \r"))
    push(panel, "Purse 50")
    push(panel, "Party")
    choose("Harm")
    assert "Bram: a twisted ankle" in shown_text(panel)
    push(panel, "Party")
    choose("Split")
    assert (present(vale, "heroes-2"), group(vale, "heroes-2").purse) == (["Bram"], 30)
    click(vale, BEXLEY)
    assert vale.features.planner.group_id == "heroes-2"


def test_the_program_can_throw_every_roll(vale):
    vale.commands["live.throws"].trigger()
    plan(vale, ASHBY, HARBOUR)
    press(vale, "Space")
    assert vale.document.campaign.game.pending is None
    assert totals(vale)


def test_notes_are_written_changed_and_kept_from_the_players(vale, answers, tmp_path):
    set_out(vale, ASHBY, HARBOUR)
    press(vale, "Ctrl+J")
    type_keys(vale, "The keeper is a spy\r")
    lines = vale.panels["journal"].log.list
    lines.setFocus()
    press(vale, "End", "Return")
    type_keys(vale, " for the earl\r")
    for reader in ("the GM", "the players"):
        answers.give(tmp_path / f"{reader}.md")
        push(vale.panels["journal"], "Export")
        choose(f"For {reader}")
    assert "a spy for the earl" in (tmp_path / "the GM.md").read_text(encoding="utf-8")
    players = (tmp_path / "the players.md").read_text(encoding="utf-8")
    assert "Ashby" in players
    assert "spy" not in players


def test_a_trial_in_prepare_asks_before_it_uproots_a_party_in_play(vale, answers):
    set_out(vale, ASHBY, HARBOUR)
    before = vale.document.campaign
    press(vale, "F5")
    plan(vale, HARBOUR, BEXLEY)
    answers.give("Cancel")
    push(vale.panels["route"], "Whole trip")
    assert vale.document.campaign is before
    press(vale, "F6")
    assert "To Cold Harbour" in shown_text(vale.panels["travel"])


def test_one_half_goes_round_to_meet_the_other(vale):
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    press(vale, "Space")
    roll(vale, 5, 12, 3, 3, 3)
    press(vale, "Ctrl+P")
    push(vale.panels["travel"], "Party")
    choose("Go to The Heroes")
    assert [passage.id for passage in vale.features.planner.route.passages] == ["new"]
    press(vale, "Ctrl+Shift+Return")
    push(vale.panels["travel"], "Rejoin")
    assert present(vale, vale.features.planner.group_id) == ["Ada", "Bram", "Cole"]


def test_setting_out_again_after_an_undo_can_be_redone(vale):
    set_out(vale, ASHBY, BEXLEY)
    press(vale, "Ctrl+Shift+Return")
    plan(vale, HARBOUR)
    press(vale, "Space", "Ctrl+Z", "Ctrl+Y")
    assert "To Cold Harbour" in shown_text(vale.panels["travel"])


def test_a_party_emptied_or_deleted_in_mid_crossing_leaves_the_panel_working(vale):
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    press(vale, "Space")
    party = vale.document.campaign.first_party
    for edited in (
        vale.document.campaign.with_party(replace(party, members=())),
        vale.document.campaign.without_party(party.id),
    ):
        vale.document.edit("Change the party", edited)
        press(vale, "Ctrl+U")
        QApplication.activePopupWidget().close()
        vale.activateWindow()
        settle(vale)
    push(vale.panels["travel"], "Take back")
    assert vale.document.campaign.game.pending is None


def test_a_route_is_chosen_and_a_toll_waived_by_keyboard_alone(vale):
    press(vale, "Ctrl+L")
    type_keys(vale, "Ash\rBex\r")
    settle(vale)
    press(vale, "Ctrl+L", "Tab", "Right", "Right")
    assert vale.features.planner.objective == "safest"
    press(vale, "Space")
    roll(vale, CLEAR)
    go_to_the_water(vale)
    press(vale, "Ctrl+M")
    choose("Waive")
    assert (vale.document.campaign.game.passages[-1].crossing, group(vale).purse) == ("new", 50)


def test_a_note_in_mid_crossing_goes_back_to_the_dice(vale):
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    press(vale, "Space", "Ctrl+J")
    type_keys(vale, "Crows overhead\r")
    roll(vale, 5)
    press(vale, "Ctrl+J", "X", "Esc")
    roll(vale, 6)
    assert totals(vale) == [CLEAR, 5, 6]
    assert [entry.text for entry in vale.document.campaign.game.journal if entry.kind == "note"] == [
        "Crows overhead"
    ]


def test_at_a_fallen_bridge_the_card_is_about_what_can_be_done_instead(vale):
    panel = vale.panels["travel"]
    set_out(vale, ASHBY, HARBOUR)
    go_to_the_water(vale)
    press(vale, "Space")
    roll(vale, 5, 12, 3, 3, 3)
    press(vale, "Ctrl+P")
    settle(vale)
    card = shown_text(panel.cards)
    assert [words for words in ("by swimming", "on a raft", "href='G3'", "Bram") if words not in card] == []
    assert "Ada" not in card
    push(panel, "Swim")
    settle(vale)
    assert all(words in shown_text(panel.cards) for words in ("<b>Swimming", "▸&nbsp;Bram"))


def test_T6_a_trip_begun_in_prepare_has_its_weather_rolled_in_play(window):
    plan(open_vale(window), ASHBY, HARBOUR)
    press(window, "Ctrl+R")
    roll(window, 5, 5, 5)
    press(window, "F6", "Ctrl+M")
    choose("Wait until morning")
    assert window.document.campaign.game.pending.rule == "T6"


def test_a_coming_flood_shows_in_the_bar(vale):
    plan(vale, ASHBY, BEXLEY)
    press(vale, "Space")
    roll(vale, 20, 1, 15, 2)
    assert button(vale.tools.options_bar, "Flood at 1")


def test_a_route_is_typed_chosen_and_begun_by_keyboard_alone(window):
    open_vale(window, VALE.replace("purse: 50", "purse: 50\n    at: ash"))
    press(window, "F6", "Ctrl+L")
    type_keys(window, "Bex\r")
    settle(window)
    press(window, "O", "O")
    settle(window)
    press(window, "Space")
    assert [halt.id for halt in window.features.planner.course.halts] == ["new"]


def test_no_dialog_opens_that_a_wanted_roll_would_make_pointless(vale):
    plan(vale, ASHBY, BEXLEY)
    press(vale, "Space", "Ctrl+T")
    assert vale.status.text.startswith("First finish the roll")
    vale.status.say("")
    push(vale.panels["travel"], "Purse")
    assert vale.status.text.startswith("First finish the roll")


def test_the_pace_is_kept_for_the_next_evening(vale, new_window):
    press(vale, "Ctrl+3")
    assert new_window().findChild(Advance).pace == "day"


def test_steps_along_a_nameless_stretch_of_road_leave_the_log_alone(window):
    text = """
fordwright: 1
places: [{id: ash, at: [0, 0]}, {id: bex, at: [9, 0]}]
roads: [{id: road, points: [ash, bex]}]
"""
    press(open_vale(window, text), "F6")
    set_out(window, ASHBY, BEXLEY)
    written, start = journal(window), window.features.planner.group.at
    press(window, "Space", "Space")
    assert (journal(window), window.features.planner.group.at != start) == (written, True)


def test_a_ford_found_beside_a_bridge_gets_a_button_and_the_card(vale):
    panel = vale.panels["travel"]
    set_out(vale, ASHBY, BEXLEY)
    go_to_the_water(vale)
    press(vale, "Ctrl+M")
    choose("Search for a ford")
    roll(vale, 1, 1)
    push(panel, "Cross by the ford")
    settle(vale)
    facts = panel.cards.cards[0].facts
    assert (facts.crossing.kind, facts.roller) == ("ford", "Bram")
