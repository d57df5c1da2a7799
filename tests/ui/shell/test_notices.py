import pytest
from PySide6.QtWidgets import QApplication

from fordwright.model.grid import Grid
from fordwright.model.map import Map
from tests.ui.driving import click, double_click, press, shown_text
from tests.ui.vale import ASHBY, BEXLEY, HARBOUR, open_vale, plan, roll, settle


@pytest.fixture
def under_way(window):
    press(open_vale(window), "F6")
    plan(window, ASHBY, HARBOUR)
    press(window, "Space")
    roll(window, 1)
    return window


def test_a_notice_goes_when_it_no_longer_holds(window):
    window.notices.post("unsaved", "Save often.", holds=lambda: window.document.modified)
    assert shown_text(window.notices) == ""
    press(window, "P")
    click(window, (3, 3))
    press(window, "Return")
    window.notices.post("unsaved", "Save often.", holds=lambda: window.document.modified)
    assert shown_text(window.notices) == "Save often."
    press(window, "Ctrl+Z")
    assert shown_text(window.notices) == ""


def test_a_notice_about_one_map_goes_when_another_is_opened(window):
    window.notices.post("export", "A picture was left out.")
    window.notices.post("disk", "The disk is full.", holds=lambda: True)
    window.document.open(Map())
    assert shown_text(window.notices) == "The disk is full."


@pytest.mark.parametrize("keys", ["Space", "Ctrl+Z", "F5", None])
def test_on_their_way_goes_when_the_gm_does_something_about_it(under_way, keys):
    click(under_way, (2.2, 4))
    assert "on their way" in under_way.status.text
    if keys:
        press(under_way, keys)
    else:
        double_click(under_way, BEXLEY)
    settle(under_way)
    assert "on their way" not in under_way.status.text


def test_a_refusal_goes_with_its_reason(window):
    press(open_vale(window), "V", "Del")
    assert "Nothing is selected" in window.status.text
    click(window, ASHBY)
    assert "Nothing is selected" not in window.status.text
    press(window, "Ctrl+R")
    assert "Plan a route first" in window.status.text
    plan(window, ASHBY, BEXLEY)
    assert "Plan a route first" not in window.status.text


def test_a_game_is_not_offered_once_it_has_been_cleared(under_way, answers):
    press(under_way, "F5")
    under_way.document.open(under_way.document.campaign)
    assert "A game is in progress" in shown_text(under_way.notices)
    answers.give("Start a new game")
    under_way.commands["game.new"].trigger()
    assert shown_text(under_way.notices) == ""


def test_a_fitted_map_makes_room_for_a_notice_and_keeps_its_zoom_when_that_goes(window, qtbot):
    canvas = window.canvas
    window.document.open(Map(grid=Grid.filled(5, 20)))
    QApplication.processEvents()
    height, zoom = canvas.height(), canvas.viewport.pixels_per_unit
    window.notices.post("export", "A picture was left out.")
    qtbot.waitUntil(lambda: canvas.height() < height)
    smaller = canvas.viewport.pixels_per_unit
    assert smaller < zoom
    window.notices.dismiss("export")
    qtbot.waitUntil(lambda: canvas.height() == height)
    assert canvas.viewport.pixels_per_unit == smaller
