"""Asks what today is to be called: a day of a month, or of a season in a calendar with no months."""

from PySide6.QtWidgets import QWidget

from fordwright.model.commands import SetDate
from fordwright.model.year import SEASONS, Calendar
from fordwright.play.world.dates import Date
from fordwright.ui.play_mode.prompts import ask_for, required_number
from fordwright.ui.widgets.fields import ChoiceField, word_labels

_ABOUT = "This renames today. For days to go by, wait or let time pass."


def ask_for_date(parent: QWidget, calendar: Calendar, today: Date) -> SetDate | None:
    """Ask for today's date, or return None if the GM cancels. A day past a month's end is its last."""
    if not (months := calendar.months):
        fields = {
            "Season": (ChoiceField(word_labels(*SEASONS)), today.season),
            "Day of the season": (required_number(1, calendar.days_in_season, whole=True), today.day),
        }
        answer = ask_for(parent, "Date", _ABOUT, fields)
        return SetDate(*answer.values()) if answer else None
    index, day = calendar.month_at(calendar.day_of_year(today.season, today.day))
    by_month = {
        "Month": (ChoiceField(dict(enumerate(month.name for month in months))), index),
        "Day": (required_number(1, max(month.days for month in months), whole=True), day),
    }
    if not (answer := ask_for(parent, "Date", _ABOUT, by_month)):
        return None
    index, day = answer.values()
    return SetDate(*calendar.season_at(calendar.month_starts[index] + min(day, months[index].days) - 1))
