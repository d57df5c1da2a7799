import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.features import Place
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex
from fordwright.network.graph import planner as network_planner
from fordwright.ui.routes.overlay import ALERT
from fordwright.ui.routes.planner import Stops
from tests.campaigns import with_items, without
from tests.ui.driving import button, click, drag, pixel, press, push, shown_text
from tests.ui.vale import ASHBY, BEXLEY, HARBOUR, TOWER, crossing, open_vale, plan, settle, type_keys

SOUTH = AtHex(Hex(5, 5))


@pytest.fixture
def vale(window):
    return open_vale(window)


def crossed(window):
    settle(window)
    return [passage.id for passage in window.features.planner.route.passages]


def test_two_clicks_show_the_four_routes_side_by_side_and_edit_nothing(vale):
    plan(vale, ASHBY, BEXLEY)
    panel = vale.panels["route"]
    assert vale.panels.current_id == "route"
    assert button(panel, "Fastest").figures[:3] == ("15.6 miles", "5 h 12", "toll 6")
    assert button(panel, "Safest").figures[2:] == ("toll 15", "100% clear", "2 days")
    assert str(vale.features.planner.route.p_clear) in button(panel, "Fastest").toolTip()
    assert crossed(vale) == ["old"]
    push(panel, "Safest")
    assert crossed(vale) == ["new"]
    assert not vale.document.modified


def test_a_third_click_is_a_stop_on_the_way_and_with_shift_a_further_one(vale):
    plan(vale, ASHBY, BEXLEY, SOUTH)
    assert vale.features.planner.stops == Stops(ASHBY, (SOUTH, BEXLEY))
    click(vale, HARBOUR, Qt.KeyboardModifier.ShiftModifier)
    assert vale.features.planner.stops == Stops(ASHBY, (SOUTH, BEXLEY, HARBOUR))
    press(vale, "Ctrl+Z")
    click(vale, SOUTH, button=Qt.MouseButton.RightButton)
    assert vale.features.planner.stops == Stops(ASHBY, (BEXLEY,))


def test_the_route_follows_a_stop_while_it_is_dragged_and_esc_puts_it_back(vale):
    plan(vale, ASHBY, BEXLEY)
    drag(vale, BEXLEY, (6.5, 2), HARBOUR, release=False)
    assert crossed(vale) == ["old", "stony"]
    press(vale, "Esc")
    assert crossed(vale) == ["old"]


def test_stops_can_be_typed_by_name_or_hex_number(vale):
    press(vale, "Ctrl+L")
    type_keys(vale, "ashby\r0703\r")
    assert crossed(vale) == ["old"]
    push(vale.panels["route"], "Add a stop")
    type_keys(vale, "0305\r")
    assert crossed(vale) == ["new"]


def test_a_mistyped_name_gets_a_suggestion(vale):
    press(vale, "Ctrl+L")
    type_keys(vale, "Ashbury\r")
    assert "Did you mean “Ashby”?" in shown_text(vale.panels["route"])


def test_a_click_off_the_map_says_why_it_is_refused(vale):
    plan(vale, (5, -1.5))
    assert "Nobody can stand there" in vale.status.text
    assert vale.features.planner.stops == Stops()


def test_no_route_marks_what_is_in_the_way_on_the_canvas(vale):
    plan(vale, HARBOUR, TOWER)
    assert "The Sill" in shown_text(vale.panels["route"])
    spot = pixel(vale, vale.features.planner.answer.obstacles[0].point)
    assert vale.canvas.grab().toImage().pixelColor(spot.x(), spot.y() - 6) == ALERT


def test_the_route_follows_edits_of_the_map(vale):
    plan(vale, ASHBY, BEXLEY)
    vale.document.edit(
        "Fell", with_items(vale.document.campaign, replace(crossing(vale, "old"), destroyed=True))
    )
    assert crossed(vale) == ["new"]
    vale.document.edit("Delete", without(vale.document.campaign, Ref(Place, "bex")))
    assert vale.features.planner.route is None


def test_the_window_answers_while_a_slow_route_is_planned(vale, monkeypatch):
    let_go, real = threading.Event(), network_planner.plan_all
    monkeypatch.setattr(
        network_planner, "plan_all", lambda *asked, **options: let_go.wait(30) and real(*asked, **options)
    )
    press(vale, "T")
    click(vale, ASHBY)
    click(vale, BEXLEY)
    assert "Planning…" in shown_text(vale.panels["route"])
    assert not button(vale.panels["route"], "Cross").isEnabled()
    click(vale, HARBOUR, Qt.KeyboardModifier.ShiftModifier)
    let_go.set()
    assert crossed(vale) == ["old", "stony"]


def test_on_a_route_map_a_click_snaps_to_the_way(window):
    places = "places: [{id: a, at: [0, 0]}, {id: b, at: [6, 0]}, {id: c, at: [6, 4]}]"
    open_vale(window, f"fordwright: 1\n{places}\nroads: [{{id: r, points: [a, b, c]}}]")
    plan(window, (0.1, 0.1), (3, 0.15))
    assert window.features.planner.route.points[-1] == pytest.approx(Point(3, 0), abs=0.02)


def test_the_chosen_route_keeps_up_with_a_preview_and_the_others_catch_up(vale):
    plan(vale, ASHBY, BEXLEY)
    fallen = with_items(vale.document.campaign, replace(crossing(vale, "old"), destroyed=True))
    vale.document.preview(fallen.first_level)
    assert crossed(vale) == ["new"]
    vale.document.edit("Fell", fallen)
    settle(vale)
    assert {route.passages[0].id for route in vale.features.planner.answer.values()} == {"new"}


def test_after_an_edit_the_chosen_route_comes_first_and_the_others_follow(vale, monkeypatch):
    plan(vale, ASHBY, BEXLEY)
    planner, panel = vale.features.planner, vale.panels["route"]
    planned = []
    real = network_planner.plan

    def noting(map, season, rules, party, stops, by="fastest", **options):
        planned.append(by)
        return real(map, season, rules, party, stops, by, **options)

    push(panel, "Safest")
    monkeypatch.setattr(network_planner, "plan", noting)
    vale.document.edit(
        "Fell it", with_items(vale.document.campaign, replace(crossing(vale, "old"), destroyed=True))
    )
    assert planner.busy
    settle(vale)
    assert planned[0] == "safest"
    assert {route.passages[0].id for route in planner.answer.values()} == {"new"}


def test_a_route_chosen_before_the_others_have_followed_is_not_out_of_date(vale):
    plan(vale, ASHBY, BEXLEY)
    planner = vale.features.planner
    vale.document.edit(
        "Fell it", with_items(vale.document.campaign, replace(crossing(vale, "old"), destroyed=True))
    )
    assert planner.answer["cheapest"].passages[0].id == "old"
    shown = []
    planner.changed.connect(lambda: planner.stale or shown.append(planner.route.passages[0].id))
    push(vale.panels["route"], "Cheapest")
    settle(vale)
    assert (planner.objective, set(shown)) == ("cheapest", {"new"})


def test_a_pin_leans_away_from_its_towns_name_and_is_dragged_by_its_head(vale):
    town = replace(vale.document.map.places[0], name_offset=Point(-0.6, -0.2))
    vale.document.open(with_items(vale.document.campaign, town))
    plan(vale, ASHBY, BEXLEY)
    vale.canvas.grab()
    vale.canvas.view.finish()
    x, y = vale.document.map.locate(ASHBY)
    scale = vale.canvas.viewport.pixels_per_unit
    drag(vale, (x + 21 / scale, y - 12 / scale), SOUTH)
    assert vale.features.planner.stops == Stops(SOUTH, (BEXLEY,))
