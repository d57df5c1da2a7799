"""How other features add a section or buttons to the inspector."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget


class Section(NamedTuple):
    item_type: type
    factory: Callable[[str], QWidget | None]
    top: bool


class _Sections(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.all: list[Section] = []


def add_inspector_section(
    window: QWidget, item_type: type, factory: Callable[[str], QWidget | None], *, top: bool = False
) -> None:
    """`factory` gets the id of the selected item, or "" for the Map, and may return None to add nothing."""
    (window.findChild(_Sections) or _Sections(window)).all.append(Section(item_type, factory, top))


def sections_for(window: QWidget, item_type: type) -> list[Section]:
    sections = window.findChild(_Sections)
    return [section for section in sections.all if section.item_type is item_type] if sections else []
