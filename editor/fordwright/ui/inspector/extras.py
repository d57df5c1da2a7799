"""How other features add a section or buttons to the inspector."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget


class Section(NamedTuple):
    item_type: type
    factory: Callable[[str], QWidget | None]
    top: bool


class InspectorSections:
    def __init__(self) -> None:
        self._sections: list[Section] = []

    def add(self, item_type: type, factory: Callable[[str], QWidget | None], *, top: bool = False) -> None:
        """Add a section. `factory` gets the selected item's id, or "" for the Map, and may return None."""
        self._sections.append(Section(item_type, factory, top))

    def for_type(self, item_type: type) -> list[Section]:
        return [section for section in self._sections if section.item_type is item_type]
