"""Asks the GM about a boat that a party buys or builds."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from fordwright.core.units import MONEY
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.commands import GetBoat
from fordwright.model.party import Boat, Party
from fordwright.play.limits import MOST_DAYS_WAITING, MOST_MONEY
from fordwright.rules.boats import boat_kinds, why_not_aboard
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.play_mode.prompts import ask_for, required_number
from fordwright.ui.travel.referee import GroupAction, commanding
from fordwright.ui.widgets.fields import ChoiceField, number_field, word_labels


def ask_for_boat(parent: QWidget, rules: Rulebook, party: Party, *, building: bool) -> GroupAction | None:
    """Ask which boat to get, offering first a kind that takes the whole party. None if the GM cancels."""
    usual = ("raft",) if building else ("rowboat", "barge")
    fitting = (kind for kind in usual if not why_not_aboard(rules, replace(party, boat=Boat(kind))))
    hours = rules.whole("T8.building_minutes") / 60
    cost = (
        {"Hours of work": (required_number(0.01, MOST_DAYS_WAITING * HOURS_IN_DAY, unit="h"), hours)}
        if building
        else {"Price": (required_number(0, MOST_MONEY, unit=MONEY), 0.0)}
    )
    fields = {
        "Kind": (ChoiceField(word_labels(*boat_kinds(rules))), next(fitting, usual[0])),
        "How many": (number_field(1, 1000, whole=True, placeholder="As many as they need"), None),
        **cost,
    }
    about = "A boat that can be carried goes with them. Any other lies here until they launch it."
    answer = ask_for(parent, "Build a boat" if building else "Buy a boat", about, fields)
    if answer is None:
        return None
    costs = {"price": answer.get("Price", 0), "hours": answer.get("Hours of work", 0)}
    return commanding(GetBoat, kind=answer["Kind"], count=answer["How many"], **costs)
