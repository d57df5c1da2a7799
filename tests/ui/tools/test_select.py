from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.model.features import Place
from fordwright.model.map import Ref
from fordwright.model.positions import AtPlace
from fordwright.network.sites.survey import survey
from fordwright.ui.canvas.marks import BLUE
from tests.ui.driving import LEFT, PLAIN, click, double_click, drag, hover, pixel, press, type_text
from tests.ui.tools.vale import BRIDGE, RIGHT, SHIFT, SITE, at, open_vale, sites

ON_RIVER = (4, 5)


def right_click(window, point):
    click(window, point, button=RIGHT)
    menu = QApplication.activePopupWidget()
    captions = [item.text().replace("&", "") for item in menu.actions() if item.text()]
    menu.close()
    return captions


def test_a_right_click_offers_to_delete_only_what_is_under_it(window):
    open_vale(window)
    press(window, "V")
    click(window, at(1, 3))
    assert right_click(window, at(8, 7)) == ["Paste", "Select all"]
    assert window.document.selection == ()
    click(window, at(1, 3))
    assert "Delete" in right_click(window, at(11, 3))
    assert window.document.selection == (Ref(Place, "bex"),)


def river_points(window):
    return window.document.committed.rivers[0].points


def test_a_dragged_town_takes_its_road_and_the_bridge_follows(window):
    before = open_vale(window, BRIDGE)
    drag(window, at(1, 3), at(2, 4), at(1, 7))
    map_ = window.document.committed
    assert (map_.places[0].at, map_.roads[0].points[0]) == (at(1, 7), AtPlace("ash"))
    assert [site.crossings for site in sites(window)] == [("old",)]
    assert map_.crossings[0].at.y > 4
    press(window, "Ctrl+Z")
    assert window.document.map is before


def test_points_are_dragged_added_and_removed(window):
    open_vale(window, BRIDGE)
    click(window, ON_RIVER)
    drag(window, (4, 1), (5, 1), (7, 1))
    assert river_points(window)[1] == pytest.approx((7, 1), abs=0.02)
    assert window.document.map.crossings[0].at == pytest.approx((6, 2), abs=0.05)
    drag(window, (4, 6.25), (2, 6))
    double_click(window, (7, 1))
    assert [axis for point in river_points(window) for axis in point] == pytest.approx(
        [4, -1, 4, 4, 2, 6, 4, 8.5], abs=0.02
    )
    click(window, (2, 6))
    press(window, "Del")
    double_click(window, ON_RIVER)
    assert river_points(window)[2] == pytest.approx(ON_RIVER, abs=0.02)
    assert len(river_points(window)) == 4


def test_esc_puts_a_drag_back(window):
    before = open_vale(window)
    drag(window, ON_RIVER, (6, 5), release=False)
    assert window.document.map != before
    press(window, "Esc")
    click(window, (6, 5))
    assert window.document.map is before


def test_a_crossing_whose_site_goes_is_flagged_and_kept(window):
    open_vale(window, BRIDGE)
    click(window, (7, 2))
    press(window, "Del")
    map_ = window.document.map
    assert (map_.roads, [crossing.id for crossing in map_.crossings]) == ((), ["old"])
    assert survey(map_).placements["old"].problem in window.status.text != ""


def test_a_double_click_or_the_menu_rolls_a_site(window):
    open_vale(window)
    double_click(window, SITE)
    assert len(window.document.map.crossings) == 1
    press(window, "Ctrl+Z")
    click(window, SITE, button=RIGHT)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(action for action in menu.actions() if action.text() == "Ferry"))
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert window.document.map.crossings[0].kind == "ferry"


def test_shift_click_selects_many_and_delete_is_one_step(window):
    before = open_vale(window)
    click(window, at(1, 3))
    click(window, at(11, 3), SHIFT)
    press(window, "Del")
    assert window.document.map.places == ()
    assert window.document.map.roads[0].points == (at(1, 3), at(11, 3))
    press(window, "Ctrl+Z")
    assert window.document.map is before


def test_a_box_copies_terrain_and_places_into_another_window_and_column(window, new_window):
    window.document.open(open_vale(window).with_item(Place("lodge", at=at(2, 7))))
    drag(window, (1.3, 5.7), (-0.3, 7.8))
    press(window, "Ctrl+C")
    other = new_window()
    hover(other, (4.8, 3))
    press(other, "Ctrl+V")
    click(other, (4.8, 3))
    map_ = other.document.committed
    column, row = map_.places[0].at.cell
    woods = {cell for cell in map_.grid.hexes() if map_.grid.terrain_at(cell) == "forest"}
    assert column % 2 == 1
    assert woods == {Hex(column - 1, row - 1), Hex(column - 1, row), Hex(column, row), Hex(column, row + 1)}


def test_pasting_other_text_is_refused(window):
    QApplication.clipboard().setText("a shopping list")
    press(window, "Ctrl+V")
    assert "no part of a map" in window.status.text


def test_search_selects_and_shows(window):
    map_ = open_vale(window)
    window.canvas.zoom(8)
    press(window, "Ctrl+F")
    type_text(window, "bexl")
    press(window, "Return")
    assert window.document.selection == (Ref(Place, "bex"),)
    assert window.canvas.visible_box().holds(map_.locate(AtPlace("bex")))


def test_a_drag_past_the_edge_pulls_the_map_along(window, qtbot):
    open_vale(window)
    edge = window.canvas.visible_box().right
    drag(window, at(11, 3), (edge + 0.5, 2), release=False)
    qtbot.waitUntil(lambda: window.document.map.locate(AtPlace("bex")).x > edge + 2)
    press(window, "Esc")
    QTest.mouseRelease(window.canvas, Qt.MouseButton.LeftButton)
    assert not window.document.modified


def test_a_click_on_a_town_under_a_handle_selects_the_town(window):
    open_vale(window)
    click(window, (7, 2))
    click(window, at(1, 3))
    assert window.document.selection == (Ref(Place, "ash"),)


def test_a_whole_map_stays_in_view_when_play_widens_the_panel(window):
    click(window, at(3, 3))
    press(window, "F6")
    QApplication.processEvents()
    assert window.canvas.visible_box().right >= window.document.map.bounds().right


def test_a_click_on_a_name_selects_its_place(window):
    map_ = open_vale(window)
    scene = window.canvas.view.scene
    names = scene.layouts.at(scene.zoom(window.canvas.viewport.pixels_per_unit)).labels.within(map_.bounds())
    click(window, next(name for name in names if name.about == map_.locate(AtPlace("bex"))).boxes[0].centre)
    assert window.document.selection == (Ref(Place, "bex"),)


def test_a_side_road_keeps_its_junction_when_the_main_road_is_dragged(window):
    open_vale(window, "  - {id: lane, points: [[6.5, 2], [6.5, 6]]}\n")
    drag(window, at(11, 3), at(11, 5))
    map_ = window.document.committed
    assert foot_on(map_.points_of(map_.roads[0]), map_.roads[1].points[0]).gap < 0.01


def test_zooming_out_stops_before_the_map_is_lost(window):
    press(window, *["Ctrl+-"] * 20)
    assert window.canvas.visible_box().height < 12 * window.document.map.bounds().height


def test_a_road_whose_ends_have_come_together_can_still_be_passed_over(window):
    before = open_vale(window)
    drag(window, before.places[1].at, before.places[0].at)
    drag(window, (0.4, 2.4), (0.9, 2.9))
    press(window, "Ctrl+A", "Del")
    assert not window.document.map.roads


def test_a_fault_in_a_tool_is_reported_and_does_not_kill_the_program(window, qtbot, monkeypatch):
    monkeypatch.setattr(window.canvas.tool, "press", lambda pointer: [][0])
    spot = QPointF(50, 50)
    with qtbot.captureExceptions() as caught:
        down = QMouseEvent(QEvent.Type.MouseButtonPress, spot, spot, LEFT, LEFT, PLAIN)
        QApplication.postEvent(window.canvas, down)
        loop = QEventLoop()
        QTimer.singleShot(50, loop.quit)
        loop.exec()
    assert [kind for kind, _, _ in caught] == [IndexError]


def open_large_vale(window):
    small = open_vale(window, BRIDGE)
    viewport = window.canvas.viewport
    window.document.open(replace(small, grid=replace(small.grid, rows=("." * 101,) * 100)))
    window.canvas.set_viewport(viewport)
    return window.document.map


def test_on_a_large_map_a_dragged_point_is_outlined_and_the_bridge_follows_when_it_is_let_go(window):
    before = open_large_vale(window)
    click(window, ON_RIVER)
    drag(window, (4, 1), (5, 1), (7, 1), release=False)
    assert window.document.map is before
    assert window.canvas.grab().toImage().pixelColor(pixel(window, (7, 1))) == BLUE
    QTest.mouseRelease(window.canvas, LEFT, pos=pixel(window, (7, 1)))
    assert window.document.map.crossings[0].at == pytest.approx((6, 2), abs=0.05)


def test_on_a_large_map_a_dragged_town_is_outlined_with_its_road(window):
    before = open_large_vale(window)
    drag(window, at(1, 3), at(2, 4), at(1, 7), release=False)
    window.canvas.view.finish()
    on_new_road = QRect(pixel(window, (1.5, 5.3)), QSize(40, 20)).translated(-20, -10)
    outlined = window.canvas.grab(on_new_road).toImage()
    press(window, "Esc")
    assert window.canvas.grab(on_new_road).toImage() != outlined
    assert window.document.map is before
