"""Asks for what a choice at the bank leaves open: a ferryman and his fare, or the time of some work."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from fordwright.core.units import MONEY
from fordwright.model.bank_commands import HireFerry, Work
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.game import Command
from fordwright.play.limits import MOST_DAYS_WAITING, MOST_MONEY
from fordwright.play.travel.bank_choices import BankChoice
from fordwright.ui.play_mode.prompts import ask_for, required_number
from fordwright.ui.widgets.fields import TextField

_HOURS_IN = {"Days": HOURS_IN_DAY, "Hours": 1, "Minutes": 1 / 60}


def with_details(parent: QWidget, choice: BankChoice) -> Command | None:
    """Ask for whatever a choice leaves open, and return its command, or None if the GM cancels."""
    command, about = choice.command, f"{choice.about}."
    if isinstance(command, HireFerry):
        fields = {
            "Ferryman": (TextField(placeholder="no name"), ""),
            "Fare for each": (required_number(0, MOST_MONEY, unit=MONEY), 1),
        }
        answer = ask_for(parent, choice.caption, about, fields)
        return (
            replace(command, ferryman=answer["Ferryman"] or "", fare=answer["Fare for each"])
            if answer
            else None
        )
    if isinstance(command, Work):
        unit = next((unit for unit, hours in _HOURS_IN.items() if choice.hours >= hours), "Minutes")
        most = MOST_DAYS_WAITING * HOURS_IN_DAY / _HOURS_IN[unit]
        time = {unit: (required_number(0, most, unit=unit), round(choice.hours / _HOURS_IN[unit], 3))}
        answer = ask_for(parent, choice.caption, about, time)
        return replace(command, hours=answer[unit] * _HOURS_IN[unit]) if answer else None
    return command
