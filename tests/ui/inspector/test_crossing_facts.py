"""Every part of the window says the same about a crossing."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.formats.gazetteer.contents import gazetteer_of
from fordwright.model.campaign import Campaign
from fordwright.network.titles import title_of
from fordwright.ui.sites.rows import rows_of
from tests.ui.closeups.playing import open_sample, opened_id, shown_frame
from tests.ui.driving import click, press
from tests.ui.tools.vale import SITE, choose, field, open_vale


def test_a_crossing_has_one_hex_number(window):
    # The file puts it in column 5, and its road meets the river in column 6.
    map_ = open_vale(window, "crossings: [{id: x, name: '', kind: ford, at: [3.8, 2]}]")
    rules = window.document.rules
    entry = gazetteer_of(Campaign.of(map_), rules, None, lambda _: None).sections["Crossings"][0]
    texts = (rows_of(map_, rules)[0].at, entry.about, title_of(map_, map_.crossings[0]))
    assert map_.hex_number_at(map_.crossings[0].at) == "0503"
    assert [re.search(r"\d{4}", text)[0] for text in texts] == [map_.hex_number_at(SITE)] * 3


@pytest.mark.parametrize(
    ("traits", "shown"),
    [("rotten: true", "Rotten"), ("years_neglected: 9", "Neglected"), ("rotten: false", "Maintained")],
)
def test_the_state_of_a_wooden_bridge_takes_in_its_rot(window, traits, shown):
    open_vale(window, f"crossings: [{{id: x, kind: wooden-bridge, at: [4, 2], {traits}}}]")
    click(window, SITE)
    assert field(window, "State").box.currentText() == shown
    press(window, "Ctrl+B")
    assert shown_frame(window, "x").page.traits.fields["State"].box.currentText() == shown


def test_choosing_a_state_changes_the_rot(window):
    open_vale(window, "crossings: [{id: x, kind: wooden-bridge, at: [4, 2], years_neglected: 9}]")
    click(window, SITE)
    choose(field(window, "State"), "Rotten")
    assert dict(window.document.map.crossings[0].traits) == {"years_neglected": 9, "rotten": True}
    choose(field(window, "State"), "Maintained")
    assert not window.document.map.crossings[0].traits


def test_the_list_of_close_ups_opens_over_the_middle_of_the_map(window):
    open_sample(window, "sunless-deep")
    press(window, "Ctrl+B")
    menu, canvas = QApplication.activePopupWidget(), window.canvas
    assert menu.geometry().contains(canvas.mapToGlobal(canvas.rect().center()))
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert opened_id(window) == window.document.map.crossings[0].id
