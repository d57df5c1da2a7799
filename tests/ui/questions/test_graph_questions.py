"""The Hold question, and View > Route graph."""

from dataclasses import replace

from fordwright.geometry.points import Point
from fordwright.model.features import Road
from fordwright.ui.questions import marks
from fordwright.ui.questions.route_graph import RouteGraphOverlay
from tests.network.charts import ISEN, route_map
from tests.network.test_cuts_and_alternatives import ORME, TWO_RIVERS
from tests.ui.driving import click, pixel, press, push, shown_text
from tests.ui.questions.test_ask import listed


def test_hold_lists_and_marks_the_fewest_crossings_or_says_that_there_are_none(qtbot, window):
    window.document.open(route_map(TWO_RIVERS, (ISEN, ORME)))
    window.canvas.setFocus()
    press(window, "I")
    panel = window.panels["ask"]
    push(panel, "Hold")
    key = window.commands["tool.ask"].shortcut().toString()
    qtbot.waitUntil(lambda: f"Ask tool ({key})" in shown_text(panel))
    click(window, (0, 0))
    click(window, (10, 0))
    assert list(listed(qtbot, panel)) == ["Hold or burn", "y", "lane at orme", "Shut off with it", "mid"]
    assert window.canvas.grab().toImage().pixelColor(pixel(window, (8, 0))) == marks.LOST
    window.document.edit("Dry up", replace(window.document.map, rivers=(), crossings=()))
    assert listed(qtbot, panel) == {}
    assert "No crossings can shut a off from b." in shown_text(panel)


def test_the_route_graph_shows_a_road_that_stops_short_until_it_is_joined(qtbot, window):
    text = "places: [{id: a, at: [0, 0]}, {id: b, at: [3, 0]}, {id: c, at: [1, 3]}]\n"
    text += "roads: [{id: pike, points: [a, b]}, {id: lane, points: [c, [1, 0.2]]}]"
    window.document.open(route_map(text))
    overlay, plain = window.findChild(RouteGraphOverlay), window.canvas.grab().toImage()
    window.commands["route-graph"].trigger()
    qtbot.waitUntil(lambda: overlay.diagram is not None, timeout=20_000)
    loose = [
        (node.point, node.near_miss) for node in overlay.diagram.nodes.values() if node.kind == "dead end"
    ]
    assert (loose, overlay.diagram.networks) == ([((1, 0.2), (1, 0))], 2)
    assert window.canvas.grab().toImage() != plain
    lane = window.document.map.find(Road, "lane")
    window.document.edit(
        "Join", window.document.map.with_item(replace(lane, points=(lane.points[0], Point(1, 0))))
    )
    qtbot.waitUntil(lambda: overlay.diagram.networks == 1, timeout=20_000)
    assert {node.kind for node in overlay.diagram.nodes.values()} == {"place", "junction"}
    window.commands["route-graph"].trigger()
    assert overlay.diagram is None
