"""A trip by water in the window, from the party editor to the landing."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fordwright.geometry.points import Point
from fordwright.model.commands import GetBoat, PlaceGroup
from fordwright.model.party import Boat
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.ui.play_mode.choices import PartyChoices
from tests.ui.driving import press, push, shown_text
from tests.ui.vale import journal, open_vale, plan, roll, settle

GORGE = """
fordwright: 1
scale: 1 mile
places: [{id: weir, at: [0, 0]}, {id: quay, at: [6, 0]}]
rivers: [{id: lea, points: [[-1, 0], [7, 0]]}]
crossings: [{id: x, name: The Teeth, kind: rapids, at: [3, 0]}]
parties: [{id: p, at: weir, members: [{name: Ann}]}]
"""


def test_a_party_is_given_a_canoe_and_carries_it_round_the_rapids(window):
    open_vale(window, GORGE)
    window.panels.bring_up("party")
    fields = window.panels["party"].boat_form.fields
    assert not fields["How many"].isVisible()
    for _ in ("raft", "canoe"):
        QTest.keyClick(fields["Boat"].box, Qt.Key.Key_Down)
    assert window.document.campaign.first_party.boat == Boat("canoe")

    press(window, "F6")
    plan(window, Point(6, 0))
    assert "6 miles by water" in shown_text(window.panels["travel"])
    press(window, "Space")
    roll(window, 1)
    press(window, "Ctrl+4", "Space")
    push(window.panels["travel"], "Carry it round")
    assert "carried the canoe round The Teeth" in journal(window)
    press(window, "Ctrl+Z")
    push(window.panels["travel"], "Shoot the rapids")
    roll(window, 10)
    press(window, "Space")
    assert "Ann is through" in journal(window)
    assert "landed" in journal(window)
    assert "passing through" not in journal(window)


def test_a_boat_is_offered_only_by_the_water_and_bought_through_its_dialog(window, answers):
    open_vale(window, GORGE)
    press(window, "F6")
    document, features = window.document, window.features

    def choices_at(point):
        document.edit("Move", perform(document.campaign, document.rules, PlaceGroup("p", point)))
        offered = PartyChoices(document, features.planner, features.referee, window).open_now()
        return {choice.caption: choice for choice in offered if "boat" in choice.caption}

    assert not choices_at(Point(3, 4))
    answers.give(lambda dialog: push(dialog, "OK"))
    choices_at(Point(0, 0))["Buy a boat…"].run()
    assert party_now(document.campaign, "p").boat == Boat("rowboat")
    assert list(choices_at(Point(3, 4))) == ["Leave the rowboat here", "Lose the rowboat"]


def test_a_party_with_a_mule_buys_a_boat_that_takes_it_before_its_first_move(window, answers):
    open_vale(window, GORGE.replace("{name: Ann}", "{name: Ann}, {name: Ned, kind: animal}"))
    press(window, "F6")
    document, features = window.document, window.features
    offered = PartyChoices(document, features.planner, features.referee, window).open_now()
    assert document.campaign.game is None
    answers.give(lambda dialog: push(dialog, "OK"))
    next(choice for choice in offered if choice.caption == "Buy a boat…").run()
    assert "The barge: at " in shown_text(window.panels["travel"])

    document.edit("Swap", perform(document.campaign, document.rules, GetBoat("p", kind="canoe")))
    settle(window)
    why = "A canoe takes only people, so Ned can't go by water."
    assert why in journal(window)
    assert f"Carrying the canoe. {why}" in shown_text(window.panels["travel"])
