import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QTableView

from fordwright.formats.mapfile import read_campaign
from fordwright.model.features import Crossing, Note, Place
from fordwright.model.map import Ref
from fordwright.network.sites.survey import survey
from fordwright.ui.canvas.picks import SitePick
from fordwright.ui.tools.search import Search
from tests.ui.driving import click, drag, hover, press, push, shown_text, type_text
from tests.ui.tools.vale import at, field, open_vale, retype, select


def test_what_is_drawn_and_not_named_never_shows_its_id(window):
    for column in (4, 8):
        press(window, "R")
        drag(window, at(column, 1), at(column, 8))
    for row in (3, 6):
        press(window, "D")
        drag(window, at(1, row), at(11, row))
        press(window, "P")
        click(window, at(11, row))
        press(window, "Esc")
    window.panels.bring_up("sites")
    push(window.panels["sites"], "Roll all")
    drawn = window.document.map
    assert len(drawn.crossings) >= 4
    assert {feature.name for feature in drawn.features()} == {""}

    table = window.panels["sites"].findChild(QTableView).model()
    seen = [table.index(row, 0).data() for row in range(table.rowCount())]
    window.panels.bring_up("inspector")
    window.tools.choose("select")
    for feature in drawn.features():
        select(window, feature)
        hover(window, drawn.points_of(feature)[-1])
        seen += [shown_text(window.panels["inspector"]), window.canvas.tool.hint()]
    press(window, "Ctrl+F")
    type_text(window, "r")
    found = window.findChild(Search).found
    seen += [found.item(row).text() for row in range(found.count())]
    assert "A road at the river" in seen
    assert any(text.startswith("Unnamed river") for text in seen)
    assert not re.findall(r"[a-z]-(?:\d|river)", "\n".join(seen))


def test_a_name_that_is_rubbed_out_does_not_fall_back_on_the_id(window):
    select(window, open_vale(window).rivers[0])
    retype(field(window, "Name"), "")
    assert "The river" in shown_text(window.panels["inspector"]).splitlines()


def test_symbols_that_share_a_spot_are_each_picked_where_they_are_drawn(window):
    town = """
fordwright: 1
places: [{id: ash, kind: town, at: [4, 2]}, {id: bex, at: [4, 5]}]
rivers: [{id: orme, points: [[4, 0], [4, 7]]}]
roads: [{id: low, points: [[0, 2], ash, [8, 2]]}, {id: high, points: [[0, 5], bex, [8, 5]]}]
crossings: [{id: old, kind: bridge, at: [4, 2]}]
notes: [{id: hush, at: [4, 5], text: Hush}]
"""
    window.document.open(read_campaign(town))
    scene, picked = window.canvas.view.scene, set()
    zoom = scene.zoom(window.canvas.viewport.pixels_per_unit)
    for mark in scene.layouts.at(zoom).marks.all:
        click(window, mark.centre(zoom))
        picked.update(window.document.selection)
    (site,) = survey(window.document.map).unsurveyed
    refs = {Ref(Place, "ash"), Ref(Place, "bex"), Ref(Crossing, "old"), Ref(Note, "hush")}
    assert picked == refs | {SitePick(site.id)}


LONG_NAMES = """
fordwright: 1
places:
  - {id: west, name: Saint Wendreda's in the Western Marches, kind: city, at: [0, 0]}
  - {id: east, name: Much Thornmarket under the Eastern Fells, kind: city, at: [30, 1]}
roads: [{id: way, points: [west, east]}]
"""


@pytest.mark.parametrize(
    "text",
    [LONG_NAMES, (Path(__file__).parents[3] / "maps/salt-way.yaml").read_text("utf-8")],
    ids=["long", "sample"],
)
def test_the_whole_of_a_route_map_takes_in_its_names(window, text):
    window.document.open(read_campaign(text))
    press(window, "Ctrl++", "Ctrl+0")
    scene, shown = window.canvas.view.scene, window.canvas.visible_box()
    names = scene.layouts.at(scene.zoom(window.canvas.viewport.pixels_per_unit)).labels.within(
        shown.grown(99)
    )
    assert len(names) >= 2
    assert all(shown.joined(box) == shown for name in names for box in name.boxes)


@pytest.mark.parametrize(
    ("thing", "label", "key"), [("places", "Notes", "notes"), ("labels", "Text", "text")]
)
def test_a_pause_in_typing_puts_the_text_on_the_map_and_all_of_it_is_one_step(
    window, qtbot, thing, label, key
):
    before = open_vale(window, "labels: [{id: wild, text: W, at: [2, 4]}]")
    select(window, getattr(before, thing)[0])
    field(window, label).setFocus()
    press(window, "Ctrl+A")

    def kept():
        return getattr(getattr(window.document.committed, thing)[0], key).strip()

    type_text(window, "Here be ")
    qtbot.waitUntil(lambda: kept() == "Here be")
    type_text(window, "eels")
    press(window, "Tab")
    assert kept() == "Here be eels"
    press(window, "Ctrl+Z")
    assert window.document.committed is before


@pytest.mark.parametrize("key", ["V", "T"])
def test_zooming_a_full_map_lays_out_no_names_until_a_click_needs_them(window, key):
    towns = ", ".join(f"{{id: t{n}, name: Town {n}, at: [{n % 30}, {n // 30}]}}" for n in range(700))
    roads = ", ".join(f"{{id: r{n}, points: [t{n}, t{n + 30}]}}" for n in range(650))
    window.document.open(read_campaign(f"fordwright: 1\nplaces: [{towns}]\nroads: [{roads}]"))
    canvas, town = window.canvas, window.document.map.places[345]
    press(window, key)
    click(window, window.document.map.places[340].at)
    canvas.view.finish()
    hover(window, town.at)
    for _ in range(4):
        canvas.zoom(1, canvas.to_screen(town.at))
        assert not canvas.view.scene.layouts.has(canvas.view.scene.zoom(canvas.viewport.pixels_per_unit))
    press(window, "V")
    click(window, town.at)
    assert list(window.document.selection) == [Ref.to(town)]
