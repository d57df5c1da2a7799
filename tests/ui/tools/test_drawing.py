import itertools
import math

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from fordwright.geometry.lattice import RADIUS, Hex, Layout
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Point
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtPlace
from fordwright.render.map.layers import Layer
from tests.ui.driving import LEFT, PLAIN, click, double_click, drag, hover, pixel, press, push, type_text
from tests.ui.tools.vale import CONTROL, SHIFT, SITE, at, open_vale, pick, sites


def hexes_of(window, terrain):
    grid = window.document.map.grid
    return {cell for cell in grid.hexes() if grid.terrain_at(cell) == terrain}


def test_every_tool_has_its_key_and_a_hint(window):
    hints = set()
    for key, tool_id in zip(
        "BRDPCLNMV",
        ["terrain", "river", "road", "place", "crossing", "label", "note", "measure", "select"],
        strict=True,
    ):
        press(window, key)
        assert window.canvas.tool.id == tool_id
        hints.add(window.status.text)
    assert len(hints - {""}) == 9


def test_a_stroke_is_one_step_and_esc_drops_it(window):
    before = window.document.map
    press(window, "B")
    drag(window, at(2, 2), at(2, 6), release=False)
    press(window, "Esc")
    QTest.mouseRelease(window.canvas, LEFT)
    assert window.document.map is before
    drag(window, at(2, 2), at(2, 4), at(2, 6))
    assert hexes_of(window, "forest") == {Hex(2, row) for row in range(2, 7)}
    press(window, "Ctrl+Z")
    assert window.document.map is before


def test_brush_size_fill_and_eyedropper(window):
    open_vale(window)
    press(window, "B", "]")
    pick(window, "Marsh")
    click(window, at(8, 6))
    assert len(hexes_of(window, "marsh")) == 7
    click(window, at(1, 8), CONTROL)
    click(window, at(8, 6), SHIFT)
    assert (len(hexes_of(window, "marsh")), len(hexes_of(window, "forest"))) == (0, 11)


def test_a_site_appears_before_the_road_is_finished(window):
    before = open_vale(window)
    press(window, "D")
    click(window, at(3, 6))
    hover(window, at(8, 6))
    assert (len(sites(window)), window.document.committed) == (2, before)
    press(window, "Esc")
    assert (window.document.map, window.canvas.tool.id) == (before, "road")


@pytest.mark.parametrize("key", ["Ctrl+Z", "Backspace"])
def test_undo_in_mid_line_takes_back_a_point(window, key):
    open_vale(window)
    press(window, "D")
    for spot in (at(1, 3), at(3, 6), at(9, 8)):
        click(window, spot)
    press(window, key)
    double_click(window, at(7, 6))
    assert window.document.committed.roads[1].points == (AtPlace("ash"), at(3, 6), at(7, 6))
    assert not window.canvas.tool.under_way
    press(window, "Ctrl+Z")
    assert len(window.document.map.roads) == 1


def test_taking_another_tool_keeps_the_line(window):
    press(window, "D")
    click(window, at(1, 1))
    click(window, at(5, 5))
    hover(window, at(9, 2))
    press(window, "V")
    assert window.document.committed.roads[0].points == (at(1, 1), at(5, 5))


@pytest.mark.parametrize("layout", Layout)
def test_a_dragged_river_follows_hex_sides(window, layout):
    window.document.open(Map(grid=Grid.filled(12, 8, layout=layout)))
    press(window, "R")
    drag(window, (1, 0.3), (4, 3), (5, 5.5))
    map_ = window.document.committed
    assert all(isinstance(position, AtCorner) for position in map_.rivers[0].points)
    lengths = list(itertools.starmap(math.dist, itertools.pairwise(map_.points_of(map_.rivers[0]))))
    assert lengths == pytest.approx([RADIUS] * len(lengths))


def test_a_freehand_tributary_ends_on_its_river(window):
    map_ = open_vale(window)
    press(window, "R")
    push(window.tools.options_bar, "Freehand")
    drag(window, (8, 4), (7, 4), (6, 4), (5, 5), (4.06, 6))
    points = window.document.committed.rivers[1].points
    assert len(points) == 3
    assert foot_on(map_.points_of(map_.rivers[0]), points[-1]).gap < 0.01


def test_a_slipping_finger_still_clicks(window):
    window.document.open(Map())
    press(window, "D")
    for spot in ((2, 2), (6, 3)):
        QTest.mousePress(window.canvas, LEFT, PLAIN, pixel(window, spot))
        QTest.mouseMove(window.canvas, pixel(window, spot) + QPoint(5, 4))
        QTest.mouseRelease(window.canvas, LEFT, PLAIN, pixel(window, spot) + QPoint(5, 4))
    press(window, "Return")
    start, end = window.document.committed.roads[0].points
    assert (*start, *end) == pytest.approx((2, 2, 6, 3), abs=0.02)


def test_a_place_is_named_where_it_is_put_in_one_step(window):
    press(window, "P")
    pick(window, "Castle")
    double_click(window, at(4, 4))
    type_text(window, "Dun Bran")
    press(window, "Return")
    (place,) = window.document.map.places
    assert (place.id, place.name, place.kind, place.at) == ("dun-bran", "Dun Bran", "castle", at(4, 4))
    press(window, "Ctrl+Z")
    assert window.document.map.places == ()


def test_labels_and_notes_are_typed_on_the_canvas(window):
    press(window, "L")
    click(window, (3, 3))
    type_text(window, "The Wold")
    click(window, (6, 6))
    press(window, "Esc", "N")
    click(window, at(2, 2))
    type_text(window, "Wolves")
    press(window, "Return")
    map_ = window.document.map
    assert [label.text for label in map_.labels] == ["The Wold"]
    assert [(note.at, note.text) for note in map_.notes] == [(at(2, 2), "Wolves")]


def test_G2_a_click_rolls_or_sets_a_site(window):
    open_vale(window)
    press(window, "C")
    click(window, SITE)
    assert not sites(window)[0].unsurveyed
    assert "Rolled" in window.status.text
    pick(window, "Rope bridge")
    click(window, SITE)
    assert [(crossing.kind, dict(crossing.traits)) for crossing in window.document.map.crossings] == [
        ("rope-bridge", {})
    ]


def test_every_kind_in_the_palette_can_be_put_on_a_site_and_inspected(window):
    open_vale(window)
    press(window, "C")
    for kind in window.document.rules.kinds.values():
        pick(window, kind.label)
        click(window, SITE)
        assert [crossing.kind for crossing in window.document.map.crossings] == [kind.id]
        labels = " ".join(window.panels["inspector"].page.form.fields)
        assert all(spec.label in labels for spec in kind.traits.values())


def test_a_ford_spans_open_river_and_a_causeway_is_drawn(window):
    open_vale(window)
    press(window, "C")
    pick(window, "Ford")
    click(window, (4.1, 6))
    pick(window, "Causeway")
    drag(window, at(8, 5), at(8, 7))
    ford, causeway = window.document.map.crossings
    assert ford.at == pytest.approx(Point(4, 6), abs=0.02)
    assert causeway.points == (at(8, 5), at(8, 6), at(8, 7))


def test_a_refused_click_says_why(window):
    before = open_vale(window)
    window.canvas.zoom(-2)
    for key, spot, reason in (
        ("B", (-1.2, 3), "off the map"),
        ("P", (-1.2, 3), "off the map"),
        ("P", at(1, 3), "Ashby is there already"),
        ("C", at(8, 7), "no site here"),
    ):
        press(window, key)
        click(window, spot)
        assert reason in window.status.text
    pick(window, "Ford")
    click(window, at(8, 7))
    assert "no river or way" in window.status.text
    window.canvas.view.hidden = frozenset([Layer.ROADS])
    press(window, "D")
    click(window, at(8, 7))
    assert "hidden" in window.status.text
    assert window.document.map is before


def test_measuring(window):
    press(window, "M")
    drag(window, at(3, 1), at(3, 6))
    assert window.status.text.startswith("30 miles, 5 hexes")


def test_the_terrain_controls_are_grey_on_a_route_map(window):
    press(window, "B")
    size = window.canvas.tool.size_box
    window.document.open(Map())
    assert not size.isEnabled()
    open_vale(window)
    assert size.isEnabled()


@pytest.mark.parametrize("key", "BRD")
def test_a_drag_whose_release_a_dialog_took_ends_where_it_was(window, key):
    before = window.document.map
    press(window, key)
    drag(window, at(2, 2), at(2, 4), at(2, 6))
    expected = window.document.map
    press(window, "Ctrl+Z")
    drag(window, at(2, 2), at(2, 4), at(2, 6), release=False)
    QTest.mouseRelease(window.statusBar(), LEFT)
    hover(window, at(9, 6))
    hover(window, at(9, 7))
    assert window.document.map == window.document.committed == expected != before
