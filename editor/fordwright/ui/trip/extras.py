"""How other features add buttons or a view to a crossing's card."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtWidgets import QWidget

from fordwright.ui.shell.window import Window

Factory: TypeAlias = Callable[[str, str], QWidget | None]
"""Gets the ids of the crossing and the party, and may return None to add nothing."""


def add_card_extra(window: Window, factory: Factory, *, at_foot: bool = False) -> None:
    """Above the rules, where it is in sight at the table, or else at the foot of the card."""
    window.part(_factories).append((factory, at_foot))


def extras_for(window: Window, crossing_id: str, party_id: str) -> dict[QWidget, bool]:
    """Each with whether it goes at the foot."""
    made = ((factory(crossing_id, party_id), at_foot) for factory, at_foot in window.part(_factories))
    return {widget: at_foot for widget, at_foot in made if widget is not None}


def _factories(window: Window) -> list[tuple[Factory, bool]]:
    return []
