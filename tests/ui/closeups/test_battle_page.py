from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.geometry.points import Point
from fordwright.model.closeups import Battle, CloseUp
from fordwright.model.features import Crossing
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.views.redaction import redact
from fordwright.render.crossings.table.scene import BoardItem
from fordwright.ui.closeups.board_layer import feet_of_inches
from tests.ui.closeups.playing import (
    carry,
    choose,
    close_up,
    journal,
    reopened,
    retype,
    roll,
    rows,
    status,
)
from tests.ui.driving import LEFT, PLAIN, button, press, push, shown_text

FERRO, ANVIL, RIVET, CLINKER, TACK, VESPER, SHARD, LACE, NETTLE = range(9)


@pytest.fixture
def frame(window):
    return close_up(window, "sump-crossing", "turnstile")


def battle(frame):
    return battle_of(frame.controller.subject)


def go(frame, fighter, x, y, modifiers=PLAIN):
    board = frame.workspace.plan
    carry(board, BoardItem("fighter", fighter), board.pixel_at(feet_of_inches(Point(x, y))), modifiers)


def pick(frame, fighter):
    QTest.mouseClick(
        frame.workspace.plan, LEFT, pos=frame.workspace.plan.pixel_of(BoardItem("fighter", fighter)).toPoint()
    )


def test_N3_a_profile_can_be_put_right_in_the_middle_of_the_battle(frame):
    push(frame, "Begin the battle")
    go(frame, FERRO, -6.5, 0)
    assert "Deacon Ferro (66.7%)" in shown_text(frame)
    retype(frame.page.fight.profile["initiative"].fields["Initiative"], "5")
    assert "Deacon Ferro (33.3%)" in shown_text(frame)


def test_N1_N2_N12_setting_up(window, frame):
    go(frame, FERRO, 9, 5)
    assert "own banks" in status(frame)
    retype(frame.page.muster.profile.fields["Initiative"], "2")
    retype(frame.page.muster.who.fields["Name"], "Anvil")
    assert "a name of their own" in status(frame)
    assert (battle(frame).fighters[FERRO].name, battle(frame).fighters[FERRO].initiative) == (
        "Deacon Ferro",
        2,
    )
    for _ in range(6):
        push(frame, "Add")
    assert "at most 10" in status(frame)
    push(frame, "Remove")
    retype(frame.page.muster.crews[0].gang.fields["Crew cost"], "800")
    assert "9 of 10 fighters, 2 cards + 1 at random" in shown_text(frame)
    frame.page.muster.guardian.click()
    push(frame, "Debris")
    choose("Add a boat")
    assert window.document.campaign.game is None
    push(frame, "Begin the battle")
    assert (len(battle(frame).debris), len(battle(frame).fighters)) == (9, 15)
    cards = frame.page.fight.cards
    frame.page.fight.tabs.setCurrentWidget(cards)
    cards.lists["left"].setCurrentRow(2)
    QTest.keyClick(cards.lists["left"], Qt.Key.Key_Space)
    assert [card.played for card in battle(frame).left.cards] == [False, False, True]


def test_N4_N5_N6_rowing_leaping_and_pinning(frame):
    push(frame, "Begin the battle")
    go(frame, TACK, 0, 20)
    assert "by choice" in status(frame)
    go(frame, CLINKER, -5, -17)
    go(frame, CLINKER, 3, -17)
    roll(frame, 4)
    assert frame.workspace.plan.hasFocus()
    assert battle(frame).debris[6].x == pytest.approx(-1, abs=0.1)
    push(frame, "Row")
    roll(frame, 4)
    push(frame, "Pin")
    roll(frame, 3)
    go(frame, NETTLE, 5, -9)
    go(frame, NETTLE, 0, -11)
    assert "leap" in shown_text(frame.tray.prompt)
    roll(frame, 3)
    go(frame, NETTLE, -8, -9, Qt.KeyboardModifier.ShiftModifier)
    states = [row[2] for row in rows(frame.page.fight.listing)]
    assert (states[CLINKER], states[NETTLE]) == ("Out of Action", "crossed")


def test_N7_N8_N9_the_bridge_is_seen_to_turn_with_those_on_it(window, frame):
    push(frame, "Begin the battle")
    go(frame, FERRO, -4.5, 0.5)
    go(frame, ANVIL, -6.5, 0)
    assert "Must test if it turns: Anvil (50%)" in shown_text(frame)
    press(frame, "Ctrl+Return", "Ctrl+Return")
    assert list(frame.page.odds.odds.items())[:2] == [(3, Fraction(2, 3)), (4, Fraction(5, 9))]
    before = window.document.campaign
    push(frame, "End round 3 and roll")
    roll(frame, 6, 1)
    board = frame.page.board
    board.turning.setCurrentTime(board.turning.duration() // 2)
    assert board.lag == pytest.approx(45)
    half_way = frame.workspace.plan.grab().toImage()
    board.turning.setCurrentTime(board.turning.duration())
    assert frame.workspace.plan.grab().toImage() != half_way
    ferro, anvil = battle(frame).fighters[:2]
    assert ((ferro.x, ferro.y), anvil.status) == (pytest.approx((-0.5, -4.5), abs=0.15), "prone")
    assert "Exempt from Bottle tests: Deacon Ferro." in shown_text(frame)
    assert frame.page.odds.odds[4] == Fraction(1, 3)
    assert reopened(window) == window.document.campaign
    assert redact(window.document.campaign, window.document.rules).first_level.find(
        Crossing, "turnstile"
    ).close_up == CloseUp(battle=Battle(turned=90))
    press(frame, "Ctrl+Z")
    assert window.document.campaign == before


def test_N9_to_N13_from_a_bottle_test_to_the_sheet_of_rewards(window, frame):
    push(frame, "Begin the battle")
    go(frame, RIVET, 20, 4)
    push(frame, "Escape")
    roll(frame, 35)
    assert "in steps of 10" in status(frame)
    roll(frame, 30)
    pick(frame, VESPER)
    push(frame, "Result")
    choose("Killed by", "Anvil")
    push(frame, "Bottle test: Glass Widows (83.3% holds)")
    roll(frame, 6, 2, 2, 2, 12, 12)
    assert "gives Rust Saints the win" in shown_text(frame)
    push(frame, "End round 1")
    assert frame.page.heading.text() == "Victory to Rust Saints"
    push(frame, "Roll the rewards")
    roll(frame, 120, 2, 3)
    push(frame, "Copy the sheet")
    sheet = [line.split("\t")[:2] for line in QApplication.clipboard().text().splitlines()]
    assert sheet[1:6] == [
        ["Credits", "150"],
        ["Reputation", "3"],
        ["Deacon Ferro, Experience", "1"],
        ["Anvil, Experience", "4"],
        ["Rivet, Experience", "4"],
    ]
    assert "150" in frame.page.rewards.sheet.toPlainText()
    assert "Rust Saints: 150 credits" in journal(window.document.campaign)
    push(frame, "Set up again")
    assert button(frame, "Begin the battle").isEnabled()


def test_the_board_keeps_its_scale_when_zoomed(frame):
    board, whole = frame.workspace.plan, frame.workspace.plan.scale
    push(frame.window().top_bar, "Zoom in")
    assert board.scale == pytest.approx(1.5 * whole)
    go(frame, FERRO, -12, 6)
    assert (battle(frame).fighters[FERRO].x, battle(frame).fighters[FERRO].y) == pytest.approx(
        (-12, 6), abs=0.1
    )
