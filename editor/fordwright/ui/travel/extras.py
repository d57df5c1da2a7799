"""How other features add buttons or a view to a crossing's card."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtWidgets import QWidget

Factory: TypeAlias = Callable[[str, str], QWidget | None]
"""Gets the ids of the crossing and the party, and may return None to add nothing."""


class CardExtras:
    def __init__(self) -> None:
        self._factories: list[tuple[Factory, bool]] = []

    def add(self, factory: Factory, *, at_foot: bool = False) -> None:
        """Add a widget above a card's rules, where it is in sight at the table, or else at its foot."""
        self._factories.append((factory, at_foot))

    def widgets_for(self, crossing_id: str, party_id: str) -> dict[QWidget, bool]:
        """Make a card's extra widgets, each mapped to whether it goes at the foot."""
        made = ((factory(crossing_id, party_id), at_foot) for factory, at_foot in self._factories)
        return {widget: at_foot for widget, at_foot in made if widget is not None}
