import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import press, push, shown_text, type_text
from tests.ui.vale import BEXLEY, HARBOUR, VALE, open_vale, plan, settle


def editor(window):
    window.panels.bring_up("party")
    return window.panels["party"]


def pick(panel, row):
    spot = panel.members.visualItemRect(panel.members.topLevelItem(row)).center()
    QTest.mouseClick(panel.members.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    panel.members.setFocus()


def fill(window, label, text):
    window.panels["party"].member_form.fields[label].setFocus()
    press(window, "Ctrl+A")
    type_text(window, f"{text}\r")


def names(window):
    return [member.name for member in window.document.campaign.first_party.members]


def test_a_party_from_nothing(window):
    panel = editor(window)
    push(panel, "New party")
    type_text(window, "Ada\r")
    push(panel, "Add")
    type_text(window, "Guard")
    push(panel, "Copy")
    assert names(window) == ["Ada", "Guard", "Guard 2"]
    push(panel, "Remove")
    push(panel, "Earlier")
    assert names(window) == ["Guard", "Ada"]
    push(panel, "Delete this party")
    assert window.document.campaign.parties == ()


def test_the_order_by_keyboard_and_undo(window):
    panel = editor(open_vale(window))
    pick(panel, 0)
    press(window, "Alt+Down", "Alt+Down", "Alt+Down")
    assert names(window) == ["Bram", "Cole", "Ada"]
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert not window.document.modified


def test_an_attribute_changes_the_odds(window):
    plan(open_vale(window), BEXLEY, HARBOUR)
    pick(editor(window), 1)
    fill(window, "Intelligence", 8)
    settle(window)
    assert window.features.planner.route.p_clear == 1


def test_bad_values_are_explained_and_not_taken(window):
    panel = editor(open_vale(window))
    fill(window, "Intelligence", "clever")
    fill(window, "Name", " ")
    assert "“clever”" in shown_text(panel)
    assert "needs a name" in shown_text(panel)
    assert not window.document.modified


def test_looking_at_every_member_changes_nothing(window):
    panel = editor(open_vale(window))
    for row in range(3):
        pick(panel, row)
        press(window, *["Tab"] * 16)
    assert not window.document.modified


@pytest.mark.parametrize(
    ("kind", "shown", "hidden"),
    [("ford", "Intelligence", "Climbing"), ("rope-bridge", "Climbing", "Intelligence")],
)
def test_only_attributes_that_the_maps_crossings_use_are_shown(window, kind, shown, hidden):
    text = (
        VALE.replace("kind: ford", f"kind: {kind}")
        .replace("condition: perilous, ", "")
        .replace("material: stone, ", "")
    )
    panel = editor(open_vale(window, text.replace("kind: bridge", f"kind: {kind}")))
    assert any(label.startswith(shown) for label in panel.member_form.fields)
    assert not any(label.startswith(hidden) for label in panel.member_form.fields)
    push(panel, "Also show")
    assert any(label.startswith(hidden) for label in panel.member_form.fields)
