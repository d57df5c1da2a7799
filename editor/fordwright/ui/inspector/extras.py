"""How other features add a section or buttons to the inspector."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from fordwright.ui.shell.window import Window


class Section(NamedTuple):
    item_type: type
    factory: Callable[[str], QWidget | None]
    top: bool


class _Sections:
    def __init__(self, window: Window) -> None:
        self.all: list[Section] = []


def add_inspector_section(
    window: Window, item_type: type, factory: Callable[[str], QWidget | None], *, top: bool = False
) -> None:
    """`factory` gets the id of the selected item, or "" for the Map, and may return None to add nothing."""
    window.part(_Sections).all.append(Section(item_type, factory, top))


def sections_for(window: Window, item_type: type) -> list[Section]:
    return [section for section in window.part(_Sections).all if section.item_type is item_type]
