from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from fordwright.model.positions import AtPlace
from fordwright.ui.routes.alternatives import RoadChoices
from tests.network.charts import hex_map
from tests.ui.driving import button, push
from tests.ui.vale import plan, settle

LOOP = """
places: [{id: a, at: '0101'}, {id: b, at: '0301'}, {id: c, name: Cot, at: '0204'},
  {id: d, name: Dun, at: '0406'}]
roads: [{id: near, points: [a, c, b]}, {id: far, points: [a, '0107', d, '0501', b]}]
"""


def tick(box):
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))


def planned(window):
    window.document.open(hex_map(LOOP))
    plan(window, AtPlace("a"), AtPlace("b"))
    return window.features.planner, window.panels["route"].findChild(RoadChoices)


def test_the_tick_keeps_the_route_to_the_ways(window):
    planner, choices = planned(window)
    assert planner.route.distance < 7
    tick(choices.ways_only)
    settle(window)
    assert window.document.map.locate(AtPlace("c")) in planner.route.points


def test_a_next_best_route_can_be_chosen_until_an_objective_is(qtbot, window):
    planner, choices = planned(window)
    direct, table, fastest = planner.route, choices.table, button(window.panels["route"], "Fastest")
    tick(choices.next_best)
    qtbot.waitUntil(table.isVisible, timeout=20_000)
    assert [table.topLevelItem(at).text(0) for at in range(table.topLevelItemCount())] == ["By Cot", "By Dun"]
    spot = table.visualItemRect(table.topLevelItem(1)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert window.document.map.locate(AtPlace("d")) in planner.walkable.points
    assert not fastest.isChecked()
    push(window.panels["route"], "Fastest")
    assert (planner.route, table.selectedItems()) == (direct, [])
