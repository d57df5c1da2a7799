"""A party sets out from where it is, for where the GM last sent it."""

import pytest

from fordwright.ui.routes.planner import Stops
from tests.ui.driving import click, drag, press, push
from tests.ui.vale import ASHBY, BEXLEY, HARBOUR, VALE, choose, journal, open_vale, plan, roll, settle, totals

TWO_PARTIES = VALE.replace("    purse: 50\n", "    at: ash\n") + (
    "  - {id: goblins, name: Goblins, at: harbour, members: [{name: Snag}]}\n"
)


@pytest.fixture
def playing(window):
    press(open_vale(window, TWO_PARTIES), "F6")
    return window


@pytest.fixture
def under_way(playing):
    plan(playing, BEXLEY)
    press(playing, "Space")
    roll(playing, 1)
    return playing


def standing(window, group_id):
    return window.document.campaign.game.group(group_id).at


def break_off(window):
    press(window, "Ctrl+M")
    choose("Break off")


def test_the_next_party_has_no_stops_and_starts_from_its_own_place(under_way):
    press(under_way, "Ctrl+P", "Space")
    assert under_way.features.planner.stops == Stops(HARBOUR)
    assert under_way.document.campaign.game.group("goblins") is None
    plan(under_way, BEXLEY)
    press(under_way, "Space")
    assert standing(under_way, "goblins") == pytest.approx(under_way.document.map.locate(HARBOUR), abs=1e-5)


def test_neither_a_plan_from_prepare_nor_a_dragged_pin_moves_the_start(playing):
    press(playing, "F5")
    plan(playing, HARBOUR, BEXLEY)
    press(playing, "F6")
    drag(playing, ASHBY, (5, 4))
    settle(playing)
    press(playing, "Space")
    assert standing(playing, "heroes") == pytest.approx(playing.document.map.locate(ASHBY))


def test_after_breaking_off_a_click_is_a_new_destination(under_way):
    press(under_way, "Space")
    break_off(under_way)
    assert under_way.features.planner.stops.goals == ()
    press(under_way, "Ctrl+Z")
    assert under_way.features.planner.course is not None
    press(under_way, "Ctrl+Y")
    click(under_way, HARBOUR)
    assert under_way.features.planner.stops.goals == (HARBOUR,)


@pytest.mark.parametrize("who", ["heroes", "goblins"])
def test_a_trial_asks_before_it_moves_a_party_that_is_resting_in_a_game(under_way, answers, who):
    break_off(under_way)
    press(under_way, *["Ctrl+P"] * (who == "goblins"), "F5")
    before = under_way.document.campaign
    plan(under_way, BEXLEY, ASHBY)
    answers.give("Cancel")
    press(under_way, "Ctrl+R")
    assert "middle of a game" in answers.questions[0]
    assert under_way.document.campaign is before


def test_T6_the_weather_button_rolls(playing):
    for total, caption in ((20, "Weather"), (1, "Heavy rain")):
        push(playing.tools.options_bar, caption)
        choose("Roll it")
        settle(playing)
        roll(playing, total)
        assert total in totals(playing)
    assert playing.document.campaign.game.now.weather == "clear"
    assert "heavy rain" in journal(playing)
