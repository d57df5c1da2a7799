from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fordwright.model.map import Map
from tests.network.charts import hex_map
from tests.network.test_questions import vale
from tests.ui.driving import click, pixel, press, push, shown_text


@pytest.fixture
def ask(window):
    window.document.open(vale())
    window.canvas.setFocus()
    press(window, "I")
    return window.panels["ask"]


def listed(qtbot, panel):
    qtbot.waitUntil(lambda: not panel.busy, timeout=20_000)
    table = panel.page.table
    return {
        table.topLevelItem(at).text(0): table.topLevelItem(at).text(1)
        for at in range(table.topLevelItemCount())
    }


def test_a_click_shows_what_is_within_three_days(qtbot, window, ask):
    assert window.panels.current_id == "ask"
    click(window, (8, 0))
    rows = listed(qtbot, ask)
    assert list(rows) == ["Within 1 day", "ash", "cot", "Within 2 days", "ruin", "Within 3 days"]
    assert rows["ruin"] == "10 h"
    ask.page.span.setFocus()
    QTest.keyClick(ask.page.span, Qt.Key.Key_Down)
    assert "ash" not in listed(qtbot, ask)


def test_the_reach_is_shaded_only_while_the_panel_is_up(qtbot, window, ask):
    window.document.open(hex_map('rivers: [{id: a, points: ["0500", "0508"]}]'))

    def far_bank():
        window.canvas.view.finish()
        return window.canvas.grab().toImage().pixelColor(pixel(window, (6, 3.3))).lightness()

    far_bank()
    plain = far_bank()
    click(window, (0, 3))
    listed(qtbot, ask)
    assert far_bank() < plain - 20
    window.panels.bring_up("route")
    assert far_bank() == plain


def test_what_if_names_who_is_cut_off_and_changes_nothing(qtbot, window, ask):
    push(ask, "What if")
    click(window, (12, 0))
    assert list(listed(qtbot, ask))[-3:] == ["Cut off", "cot", "ruin"]
    assert "2 places are cut off" in shown_text(ask)
    click(window, (4, -2))
    rows = listed(qtbot, ask)
    assert (rows["old"], rows["wade"], rows["ash – bex"]) == ("lost", "100% → 50%", "+2 h, +6 miles")
    assert not window.canvas.grab().isNull()
    assert not window.document.modified


def test_a_refused_click_says_why(window, ask):
    push(ask, "What if")
    click(window, (16, 4))
    assert "Click a crossing" in window.status.text


def test_chokepoints_follow_edits_and_lead_to_what_if(qtbot, window, ask):
    push(ask, "Chokepoints")
    assert listed(qtbot, ask)["old"] == "193, 93%"
    click(window, (12, 0))
    assert "only way over" in shown_text(ask)
    map = window.document.map
    window.document.edit("Fall", map.with_item(replace(map.crossings[0], destroyed=True)))
    assert list(listed(qtbot, ask))[1:] == ["wade", "far"]
    assert not window.canvas.grab().isNull()
    push(ask, "What if it is lost")
    assert "Cut off" in listed(qtbot, ask)


@pytest.mark.parametrize(
    ("page", "words"), [("Reach", "click where"), ("What if", "no crossing"), ("Chokepoints", "two")]
)
def test_an_empty_map_says_what_is_missing(qtbot, window, ask, page, words):
    window.document.open(Map())
    push(ask, page)
    assert not listed(qtbot, ask)
    assert words in shown_text(ask)
