from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import BeginBattle, EndRound
from fordwright.model.commands import Camp, MoveHex, SetCondition, SetHarm
from fordwright.model.features import Place, Road
from fordwright.model.map import Ref
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.views import fog
from fordwright.play.views.players_frame import picture_of
from fordwright.play.views.redaction import redact
from fordwright.ui.play_mode.time_bar import TimeBar
from fordwright.ui.players.screen import PlayersScreen
from fordwright.ui.shell.mode import Mode
from tests.campaigns import changed, with_items
from tests.play import histories
from tests.play.games import RULES, halted, road, under_way, vale
from tests.play.secrets import HIDDEN_CHANGES, known_west
from tests.play.test_link_memory import explored
from tests.ui.closeups.playing import choose
from tests.ui.driving import click, drag, press, push


@pytest.fixture
def shown(window, qtbot):
    presenter = window.features.presenter

    def settle():
        QApplication.processEvents()
        qtbot.waitUntil(lambda: not presenter.busy)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    window.document.open(under_way(fog.start_fog(vale())))
    press(window, "F7")
    settle()
    presenter.settle = settle
    return presenter


def step(window, shown):
    window.document.edit("Move", perform(window.document.campaign, RULES, MoveHex("p")))
    shown.settle()
    return window.document.campaign.game.group("p").at


def pixels(campaign):
    screen = PlayersScreen()
    screen.resize(480, 300)
    picture = picture_of(campaign, RULES, "p", (Point(0, 2), Point(5.196, 2)))
    screen.show_picture(picture)
    screen.show_box(picture.map.bounds())
    screen.grab()
    screen.view.finish()
    return screen.grab().toImage()


@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(st.booleans(), st.lists(HIDDEN_CHANGES, min_size=6, max_size=12))
def test_hidden_facts_change_no_pixel_of_the_players_screen(on_hexes, changes):
    map = halted(known_west(on_hexes))
    assert pixels(reduce(lambda map, change: change(map), changes, map)) == pixels(map)


def test_a_fact_in_view_does_change_the_players_screen():
    campaign = halted(known_west(True))
    assert pixels(changed(campaign, grid=campaign.first_level.grid.painted([Hex(1, 5)], "forest"))) != pixels(
        campaign
    )


def test_G8_G12_at_a_bridge_players_read_what_they_can_see():
    campaign = halted(
        road("kind: bridge, condition: dangerous, toll: 2, upkeep: {keeper: Hob, embezzled: 60}")
    )
    words = " ".join(picture_of(campaign, RULES, "p").notices)
    assert all(fact in words for fact in ("dilapidated", "toll 6", "100%", "Hob, is richly dressed"))


def test_the_window_follows_the_party_and_has_nothing_under_the_fog(window, shown):
    assert [place.id for place in shown.screen.picture.map.places] == ["wick"]
    spot = step(window, shown)
    assert shown.screen.visible_box().centre == pytest.approx(spot)


def test_frozen_it_keeps_its_picture_and_its_view(window, shown):
    press(window, "F8")
    picture, box = shown.screen.picture, shown.screen.visible_box()
    spot = step(window, shown)
    assert (shown.screen.picture, shown.screen.visible_box()) == (picture, box)
    press(window, "F8")
    shown.settle()
    assert shown.screen.picture.focus == spot


def test_dragging_it_stops_the_following(window, shown):
    QTest.mousePress(shown.screen, Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
    QTest.mouseMove(shown.screen, QPoint(200, 100))
    QTest.mouseRelease(shown.screen, Qt.MouseButton.LeftButton, pos=QPoint(200, 100))
    box = shown.screen.visible_box()
    step(window, shown)
    assert (shown.screen.visible_box(), window.commands["players.follow"].isChecked()) == (box, False)


def test_the_gms_canvas_outlines_what_they_see_while_the_window_is_open(window, shown):
    def has_outline():
        image = window.canvas.grab().toImage()
        return any(
            image.pixelColor(x, y).name() == "#8a3fc7" for x in range(0, 400, 4) for y in range(0, 400, 4)
        )

    assert has_outline()
    press(window, "F7")
    assert (shown.is_open, has_outline()) == (False, False)


def test_full_screen_and_back(window, shown):
    press(window, "Shift+F7")
    assert shown.full_screen
    QTest.keyClick(shown.screen, Qt.Key.Key_Escape)
    assert not shown.full_screen


def test_losing_the_fog_freezes_the_window_until_the_gm_says(window, shown):
    window.commands["fog.use"].trigger()
    assert (shown.frozen, len(shown.screen.picture.map.places)) == (True, 1)
    shown.settle()
    push(window.notices, "Show them")
    shown.settle()
    assert len(shown.screen.picture.map.places) == 2


def test_another_map_stays_behind_the_curtain(window, shown):
    window.document.open(road())
    assert (shown.frozen, shown.screen.picture) == (True, None)


def test_a_stroke_of_the_fog_brush_is_one_undo_step(window):
    press(window, "F")
    drag(window, (0, 0), (0, 1), (0, 3))
    assert [cell for cell, _ in window.document.map.fog.known()] == [Hex(1, row) for row in (1, 2, 3, 4)]
    drag(window, (0, 3), modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert window.document.map.fog.state_of(Hex(1, 4)) == "unknown"
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert window.document.map.fog is None


def test_what_is_brushed_in_play_on_a_route_map_goes_with_the_game(window):
    prepared = fog.start_fog(road())
    window.document.open(under_way(prepared))
    window.set_mode(Mode.PLAY)
    press(window, "F", "]")
    drag(window, (10, 0), (12, 0))
    assert fog.in_view(window.document.map, Point(11, 0.7))
    assert new_game(window.document.campaign) == prepared


def test_a_secret_place_is_revealed_in_play_and_is_secret_again_in_a_new_game(window):
    prepared = with_items(vale(), Place("den", "The Den", at=Point(1, 4), secret=True))
    window.document.open(prepared)
    window.set_mode(Mode.PLAY)
    press(window, "F")
    click(window, (1, 4), button=Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert picture_of(window.document.campaign, RULES, "p").map.find(Place, "den")
    assert new_game(window.document.campaign) == prepared


def test_thawing_asks_first_if_the_fog_went_meanwhile(window, shown):
    press(window, "F8")
    window.commands["fog.use"].trigger()
    press(window, "F8")
    shown.settle()
    assert (shown.frozen, len(shown.screen.picture.map.places)) == (True, 1)


def test_a_visit_to_prepare_is_kept_from_the_players(window, shown):
    press(window, "F6", "F5")
    lair = Place("lair", "The Lair", at=shown.screen.picture.focus)
    window.document.edit("Add a place", with_items(window.document.campaign, lair))
    shown.settle()
    assert not shown.screen.picture.map.find(Place, "lair")
    press(window, "F6")
    shown.settle()
    assert shown.screen.picture.map.find(Place, "lair")


def test_going_back_to_play_leaves_the_gms_own_freeze_alone(window, shown):
    press(window, "F6", "F8", "F5", "F6")
    assert shown.frozen


def test_the_notice_of_lost_fog_goes_when_the_fog_is_back(window, shown):
    press(window, "F6")
    window.commands["fog.use"].trigger()
    assert "no fog now" in window.notices.text_of("players")
    press(window, "Ctrl+Z")
    shown.settle()
    assert (window.notices.text_of("players"), shown.frozen) == (None, False)
    assert len(shown.screen.picture.map.places) == 1


def test_a_harm_stays_in_view_until_it_is_read(window, shown):
    window.document.edit(
        "Harm", perform(window.document.campaign, RULES, SetHarm("p", ("Bo",), "a broken leg"))
    )
    step(window, shown)
    step(window, shown)
    assert shown.screen.unread_harms == ["Bo: a broken leg."]
    with_harm = shown.screen.grab().toImage().pixelColor(12, 50)
    QTest.mouseClick(shown.screen, Qt.MouseButton.LeftButton, pos=QPoint(40, 50))
    step(window, shown)
    assert shown.screen.unread_harms == []
    assert shown.screen.grab().toImage().pixelColor(12, 50) != with_harm


def test_an_unread_harm_outlasts_its_condition_but_not_an_undo(window, shown):
    def play(command):
        window.document.edit("Play", perform(window.document.campaign, RULES, command))
        shown.settle()

    play(SetCondition("p", ("Bo",), "soaked"))
    (harm,) = shown.screen.unread_harms
    press(window, "Ctrl+Z")
    shown.settle()
    assert shown.screen.unread_harms == []
    play(SetCondition("p", ("Bo",), "soaked"))
    play(Camp("p"))
    assert (shown.screen.picture.harms, shown.screen.unread_harms) == ((), [harm])
    QTest.mouseClick(shown.screen, Qt.MouseButton.LeftButton, pos=QPoint(40, 50))
    assert shown.screen.unread_harms == []
    play(SetCondition("p", ("Bo",), "soaked"))
    assert shown.screen.unread_harms == [harm]


def test_an_edit_out_of_sight_waits_until_the_gm_shows_it(window, shown):
    document = window.document
    document.edit("Reveal", fog.brush(document.campaign, [Point(5.196, 2)], 1, "seen"))
    document.edit("Burn", document.map.with_item(replace(document.map.find(Place, "holt"), kind="ruin")))

    def kind_shown():
        shown.settle()
        return shown.screen.picture.map.find(Place, "holt").kind

    assert kind_shown() == "landmark"
    window.commands["fog.present"].trigger()
    assert kind_shown() == "ruin"
    press(window, "Ctrl+Z")
    assert kind_shown() == "landmark"


def test_a_link_deleted_out_of_sight_can_be_shown_from_its_far_level(window):
    document = window.document
    document.open(explored())
    document.edit("Delete", replace(document.campaign, links=()), show="cave")
    assert [link.id for link in redact(document.campaign, RULES).links] == ["rope"]
    window.commands["fog.present"].trigger()
    assert redact(document.campaign, RULES).links == ()


def test_a_road_deleted_out_of_sight_stays_on_their_screen_through_undo_and_redo(window, shown):
    document = window.document
    document.edit("Open", next(histories.journey(histories.prepared())))
    document.edit("Delete", document.map.without(Ref(Road, "lane")))
    press(window, "Ctrl+Z")
    assert document.campaign.game.memories == ()
    window.commands["redo"].trigger()
    shown.settle()
    assert (document.map.find(Road, "lane"), shown.screen.picture.map.roads[0].id) == (None, "lane")
    window.commands["fog.present"].trigger()
    shown.settle()
    assert shown.screen.picture.map.find(Road, "lane") is None


def test_the_time_bar_runs_on_in_a_battle_that_the_party_is_not_at(window):
    campaign = under_way(road("kind: swing-bridge"))
    for command in (BeginBattle(crossing="x"), EndRound(crossing="x")):
        campaign = histories.played(campaign, command)
    window.document.open(campaign)
    press(window, "F6")
    QApplication.processEvents()
    assert campaign.game.group("p").time.clock == "08:00"
    assert "Day 1, 08:01" in [label.text() for label in window.findChild(TimeBar).findChildren(QLabel)]


def test_nothing_stirs_on_their_screen_when_the_gm_plays_a_foe(window, shown):
    window.document.edit("Open", next(histories.journey(histories.prepared())))
    window.features.planner.choose_group("p")
    window.commands["players.compare"].trigger()
    shown.settle()
    before = shown.screen.picture
    window.features.planner.choose_group("foes")
    window.document.edit("March", histories.foes_march(window.document.campaign))
    shown.settle()
    assert before.routes
    assert shown.screen.picture == before


def test_an_unwitnessed_history_changes_no_pixel():
    events = [(when % 8, change) for when, change in enumerate(histories.UNSEEN.values())]
    *_, busy = histories.journey(histories.prepared(), events)
    *_, quiet = histories.journey(histories.prepared())
    assert pixels(busy) == pixels(quiet)


def test_the_fog_tool_shows_one_label_as_it_is_now(window):
    start = next(histories.journey(histories.prepared()))
    window.document.open(histories.REDRAWN["a lost road"](histories.REDRAWN["a new label"](start)))
    window.set_mode(Mode.PLAY)
    press(window, "F")
    click(window, (2, 7), button=Qt.MouseButton.RightButton)
    choose("Show it as it is now")
    known = picture_of(window.document.campaign, RULES, "p").map
    assert (known.labels[-1].text, known.roads[0].id) == ("Turn back", "lane")
