import pytest
from PySide6.QtTest import QTest

from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.ui.upkeep.sections import CalendarSection, KeeperSection
from tests.play.games import RULES, bridge, halted, road
from tests.ui.driving import press, push, type_text

KEPT = "kind: bridge, toll: 1, upkeep: {keeper: Hob, tolls: 20, embezzled: 100}"


def rows(sheet):
    items = (sheet.topLevelItem(index) for index in range(sheet.topLevelItemCount()))
    return [[item.text(column) for column in range(sheet.columnCount())] for item in items]


@pytest.fixture
def pass_years(window, answers, qtbot):
    def run(years, button):
        def drive(dialog):
            type_text(dialog, str(years))
            press(dialog, "Tab", "Down")
            qtbot.waitUntil(lambda: dialog.outcome is not None)
            run.preview, run.outcome = rows(dialog.changes), dialog.outcome
            push(dialog, button)

        answers.give(drive)
        press(window, "Ctrl+T")

    return run


def test_the_gm_sees_what_would_change_and_may_refuse_it(window, pass_years):
    window.document.open(road(KEPT))
    pass_years(2, "Cancel")
    assert ["Lode Bridge", "well-kept wood bridge", "dilapidated wood bridge"] in pass_years.preview
    assert window.document.campaign == road(KEPT)


def test_what_is_accepted_is_what_was_shown_and_one_undo_takes_it_back(window, pass_years):
    window.document.open(road("kind: wooden-bridge"))
    pass_years(30, "Let it pass")
    assert window.document.campaign is pass_years.outcome
    assert bridge(window.document.campaign).traits["years_neglected"] == 30
    press(window, "Ctrl+Z")
    assert window.document.campaign == road("kind: wooden-bridge")


def test_G12_the_ledger_shows_each_quarter_and_takes_a_gift(window, answers, pass_years):
    window.document.open(halted(road(KEPT)))
    pass_years(2, "Let it pass")

    def drive(dialog):
        assert rows(dialog.lines)[0] == ["92", "20", "", "", "", "-20", "-10", "-10", ""]
        dialog.gift.selectAll()
        QTest.keyClicks(dialog.gift, "80")
        push(dialog, "Give")
        assert rows(dialog.lines)[-1][-1] == "mended: well-kept wood bridge"
        push(dialog, "Close")

    answers.give(drive)
    window.commands["time.ledgers"].trigger()
    assert RULES.trait(bridge(window.document.campaign), "condition") == "well-kept"
    assert window.document.campaign.game.group("p").purse == -50


def test_G11_a_knight_is_set_in_the_inspector(window):
    window.document.open(road())
    window.panels.bring_up("inspector")
    window.document.select([Ref(Crossing, "x")])
    section = next(each for each in window.findChildren(KeeperSection) if each.isVisible())
    QTest.keyClick(section.kept, " ")
    QTest.keyClicks(section.form.fields["Knight"].box, "Sir Odo\r")
    assert bridge(window.document.campaign).upkeep.knight == "Sir Odo"


def test_the_calendar_is_set_in_the_inspector(window):
    window.panels.bring_up("inspector")
    assert not any(each.isVisible() for each in window.findChildren(CalendarSection))
    push(window, "Calendar and coins")
    box = (
        next(each for each in window.findChildren(CalendarSection) if each.isVisible())
        .fields["First year"]
        .box
    )
    box.selectAll()
    QTest.keyClicks(box, "812\r")
    assert window.document.campaign.calendar.year == 812
