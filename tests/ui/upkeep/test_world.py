import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.model.features import Crossing, Road, Toll
from fordwright.model.map import Ref
from fordwright.model.year import Month
from fordwright.play.engine import perform
from fordwright.play.world.dates import date_of
from fordwright.ui.play_mode.date_prompt import ask_for_date
from fordwright.ui.upkeep.sections import CalendarSection
from fordwright.ui.widgets.form import Form
from tests.play.games import RULES, bridge, road
from tests.play.test_own_world import YEAR
from tests.ui.driving import press, push, shown_text, type_text


@pytest.fixture
def section(window):
    window.panels.bring_up("inspector")
    push(window, "Calendar and coins")
    return next(each for each in window.findChildren(CalendarSection) if each.isVisible())


def type_in(table, row, *cells):
    for column, text in enumerate(cells):
        table.setCurrentCell(row, column)
        QTest.keyClicks(QApplication.focusWidget(), text)


def field(window, label):
    QApplication.processEvents()
    return next(it.fields[label] for it in window.findChildren(Form) if it.isVisible() and label in it.fields)


def retype(field, text):
    field.box.selectAll()
    QTest.keyClicks(field.box, text + "\r")


def test_months_are_typed_in_a_table_and_undone_at_once(window, answers, section):
    def drive(dialog):
        type_in(dialog.months, 0, "Wet", "soon")
        push(dialog, "OK")
        assert "In “Wet”" in dialog.problem.text()
        type_in(dialog.months, 1, "Dry", "100")
        type_in(dialog.months, 0, "Wet", "60")
        push(dialog, "OK")

    answers.give(drive)
    push(section, "Months and weekdays…")
    assert window.document.campaign.calendar.months == (Month("Wet", 60), Month("Dry", 100))
    assert "41st of Wet" in shown_text(section)
    window.document.undo()
    assert not window.document.campaign.calendar.months


def test_fields_take_units_and_show_the_maps_coins(window, answers, section):
    window.document.edit("Draw", road("kind: bridge, toll: 1.5"))
    answers.give(lambda dialog: (push(dialog, "Use gp, sp and cp"), push(dialog, "OK")))
    push(section, "Coins…")
    window.document.select([Ref(Crossing, "x")])
    assert field(window, "Toll per person").box.text() == "1 gp 5 sp"
    retype(field(window, "Toll per person"), "2 sp")
    retype(field(window, "Minutes of delay"), "1:30")
    assert (bridge(window.document.campaign).toll, bridge(window.document.campaign).minutes) == (
        Toll(0.2),
        90,
    )
    window.document.select([Ref(Road, "way")])
    retype(field(window, "Hours"), "3 km")
    assert "is a length" in field(window, "Hours").problem.text()
    retype(field(window, "Hours"), "2 days")
    assert window.document.map.roads[0].hours == 16


def test_today_is_renamed_by_its_month(window, answers):
    campaign = road(more=YEAR)
    answers.give(
        lambda dialog: (press(dialog, "Up", "Up", "Tab"), type_text(dialog, "4"), push(dialog, "OK"))
    )
    command = ask_for_date(window, campaign.calendar, date_of(campaign, 1))
    assert date_of(perform(campaign, RULES, command), 1).in_month == "4th of Hay"
