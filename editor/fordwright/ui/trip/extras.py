"""How other features add buttons or a view to a crossing's card."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtWidgets import QWidget

from fordwright.ui.shell.window import Window

Factory: TypeAlias = Callable[[str, str], QWidget | None]
"""Gets the ids of the crossing and the party, and may return None to add nothing."""


def add_card_extra(window: Window, factory: Factory) -> None:
    window.part(_factories).append(factory)


def extras_for(window: Window, crossing_id: str, party_id: str) -> list[QWidget]:
    made = (factory(crossing_id, party_id) for factory in window.part(_factories))
    return [widget for widget in made if widget is not None]


def _factories(window: Window) -> list[Factory]:
    return []
