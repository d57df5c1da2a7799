"""Dragging names, styling labels, and choosing symbols."""

import math

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Label, Place, Road
from fordwright.model.map import Ref
from fordwright.model.terrain import STANDARD_TERRAIN, default_title
from fordwright.ui.tools.options import Palette
from tests.ui.driving import click, drag, press, push
from tests.ui.tools.vale import RIGHT, at, choose_in_menu, field, open_vale, retype, select


def name_of(window, ref):
    scene = window.canvas.view.scene
    names = scene.names_in(Box(-99, -99, 99, 99), scene.zoom(window.canvas.viewport.pixels_per_unit))
    return next(name for name in names if name.ref == ref)


def test_a_places_name_is_dragged_alone_is_saved_and_can_be_put_back(window):
    before, ash = open_vale(window), Ref(Place, "ash")
    start = name_of(window, ash).at
    drag(window, start, Point(1, 4))
    assert math.dist(name_of(window, ash).at, (1, 4)) < 0.05
    assert window.document.map.places[0].at == before.places[0].at
    assert read_campaign(map_bytes(window.document.campaign).decode()) == window.document.campaign
    click(window, Point(1, 4), button=RIGHT)
    choose_in_menu("Put the name back")
    assert window.document.map == before
    press(window, "Ctrl+Z")
    assert math.dist(name_of(window, ash).at, (1, 4)) < 0.05


def test_a_roads_name_slides_along_it_to_the_other_side(window):
    open_vale(window, "")
    kings = Ref(Road, "kings")
    start = name_of(window, kings).at
    side = -math.copysign(1, start.y - 2)
    drag(window, start, Point(6.5, 2 + side))
    moved = name_of(window, kings).at
    assert abs(moved.x - 6.5) < 0.1
    assert 0 < (moved.y - 2) * side < 0.4


def test_a_label_is_styled_in_the_inspector_and_picked_where_it_is_then_drawn(window):
    select(window, open_vale(window, "labels: [{id: wold, text: THE WOLD, at: [6, 5], size: 0.4}]").labels[0])
    for label, text in (("Curve", "120"), ("Spacing", "0.8"), ("Colour", "olive")):
        retype(field(window, label), text)
    (label,) = window.document.map.labels
    assert (label.curve, label.spacing, label.colour) == (120, 0.8, "#808000")
    select(window)
    click(window, name_of(window, Ref(Label, "wold")).boxes[-1].centre)
    assert window.document.selection == (Ref(Label, "wold"),)


def test_any_symbol_can_be_put_down_from_the_grid_and_so_can_the_gms_own(window, answers, tmp_path):
    def put_down(column):
        click(window, at(column, 5))
        press(window, "Esc")
        return window.document.map.places[-1]

    open_vale(window)
    press(window, "P")
    push(window.tools.options_bar, "All")
    buttons = {button.text(): button for button in QApplication.activePopupWidget().findChildren(QToolButton)}
    QTest.mouseClick(buttons["Shipwreck"], Qt.MouseButton.LeftButton)
    assert put_down(7).kind == "shipwreck"

    own = tmp_path / "Dragon Roost.svg"
    own.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle cx="2" cy="2" r="2"/></svg>'
    )
    answers.give(own)
    push(window.tools.options_bar, "All")
    choose_in_menu("Load a symbol")
    place = put_down(9)
    assert (place.kind, place.symbol) == ("dragon-roost", own.as_posix())
    assert window.canvas.view.scene.problems == []


def test_every_terrain_is_two_clicks_away_and_the_bar_fits_a_small_screen(window):
    window.resize(1366, 768)
    open_vale(window)
    press(window, "B")
    bar = window.tools.options_bar
    symbols = next(palette for palette in bar.findChildren(Palette) if palette.isVisible()).symbols
    QApplication.processEvents()
    assert all(symbols.widgetForAction(item).isVisible() for item in symbols.actions())
    for terrain in STANDARD_TERRAIN:
        push(bar, "All")
        push(QApplication.activePopupWidget(), default_title(terrain))
        click(window, at(3, 3))
        assert window.document.map.grid.terrain_at(Hex(3, 3)) == terrain
