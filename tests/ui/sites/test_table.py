import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from fordwright.geometry.points import Point
from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.network.sites.survey import survey
from tests.ui.driving import LEFT, click, press, push, shown_text, type_text
from tests.ui.tools.vale import BRIDGE, SITE, open_vale

MORE_ROADS = "".join(
    f"  - {{id: lane-{number}, points: [[1, {y}], [8, {y}]]}}\n" for number, y in ((10, 4.5), (9, 6))
)


def open_table(window, more):
    before = open_vale(window, more)
    window.panels.bring_up("sites")
    return before, window.panels["sites"]


def column_of(panel, column):
    return [panel.model.index(row, column).data() for row in range(panel.model.rowCount())]


def test_G2_roll_all_is_one_step_and_leaves_what_is_set(window):
    before, panel = open_table(window, MORE_ROADS + BRIDGE)
    push(panel, "Roll all")
    map_ = window.document.map
    assert (len(map_.crossings), map_.crossings[0], survey(map_).unsurveyed) == (3, before.crossings[0], ())
    assert len({crossing.id for crossing in map_.crossings}) == 3
    window.document.undo()
    assert column_of(panel, 1).count("Unsurveyed") == 2


def test_it_sorts_and_filters_with_flagged_crossings_on_top(window):
    _, panel = open_table(
        window, MORE_ROADS + "crossings: [{id: stray, name: Stray, kind: ford, at: [9, 7]}]"
    )
    assert [text.split()[0] for text in column_of(panel, 0)] == ["Stray", "King's", "lane-9", "lane-10"]
    QTest.mouseClick(panel.table.horizontalHeader().viewport(), LEFT, pos=QPoint(30, 8))
    assert [text.split()[0] for text in column_of(panel, 0)] == ["Stray", "lane-10", "lane-9", "King's"]
    panel.filter.setFocus()
    type_text(window, "king")
    assert column_of(panel, 0) == ["King's Road at River Orme"]


def test_the_table_and_the_canvas_share_a_selection(window):
    _, panel = open_table(window, MORE_ROADS + BRIDGE)
    click(window, SITE)
    assert [index.row() for index in panel.table.selectionModel().selectedRows()] == [0]
    QTest.mouseClick(
        panel.table.viewport(), LEFT, pos=panel.table.visualRect(panel.model.index(1, 0)).center()
    )
    assert window.document.selection != (Ref(Crossing, "old"),)
    push(panel, "Roll these")
    assert [site.roads for site in survey(window.document.map).unsurveyed] == [("lane-10",)]


def test_enter_on_a_row_goes_to_the_site_and_takes_its_die(window):
    open_vale(window)
    window.panels.bring_up("sites")
    window.canvas.centre_on(Point(90, 90))
    window.panels["sites"].table.setFocus()
    press(window, "Down", "Return")
    type_text(window, "1")
    press(window, "Return")
    assert "For its condition" in shown_text(window.panels["inspector"])
    assert window.canvas.visible_box().centre == pytest.approx(SITE)


def test_a_causeway_over_no_river_is_listed_by_its_ground(window):
    open_vale(window, "crossings: [{id: logs, kind: causeway, points: ['0107', '0208']}]")
    window.panels.bring_up("sites")
    assert "Over forest" in [row.where for row in window.panels["sites"].model.rows]


def test_enter_is_still_the_canvas_key_while_the_table_shows(window):
    open_vale(window)
    window.panels.bring_up("sites")
    press(window, "L")
    click(window, (2, 4))
    type_text(window, "Eels")
    press(window, "Return")
    assert [label.text for label in window.document.map.labels] == ["Eels"]
