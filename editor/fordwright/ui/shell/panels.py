"""The tabs beside the canvas."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtGui import QFont, QShowEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QVBoxLayout, QWidget

from fordwright.ui.shell.mode import Mode

WIDTHS = {Mode.PREPARE: 400, Mode.PLAY: 480}
_PLAY_TYPE_SCALE = 1.3

W = TypeVar("W", bound=QWidget)


class OnDemand(QWidget, Generic[W]):
    """Holds a widget that is made when it is first shown or asked for, which keeps it out of the launch."""

    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make = make

    @cached_property
    def content(self) -> W:
        made = self._make()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(made)
        made.show()
        return made

    def showEvent(self, event: QShowEvent) -> None:
        self.content.show()


@dataclass(frozen=True)
class Panel:
    id: str
    title: str
    widget: QWidget
    order: int = 50
    modes: Mode = Mode.BOTH
    width: int = 0
    """If it needs more than the usual, the tabs are widened to this while it is on top."""


class Panels(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self._panels: list[Panel] = []
        self._mode = Mode.PREPARE
        self._set_aside: Collection[str] = ()
        self.setDocumentMode(True)
        self.tabBar().setExpanding(True)
        self.setMinimumWidth(320)

    def __getitem__(self, panel_id: str) -> QWidget:
        page = self._panels[self._index(panel_id)].widget
        return page.content if isinstance(page, OnDemand) else page

    @property
    def current_id(self) -> str | None:
        return next((panel.id for panel in self._panels if panel.widget is self.currentWidget()), None)

    @property
    def wanted_width(self) -> int:
        return next((panel.width for panel in self._panels if panel.widget is self.currentWidget()), 0)

    def add(self, panel: Panel) -> None:
        index = sum(other.order <= panel.order for other in self._panels)
        self._panels.insert(index, panel)
        self.insertTab(index, panel.widget, panel.title)
        self.set_mode(self._mode)

    def remove(self, panel_id: str) -> None:
        index = self._index(panel_id)
        del self._panels[index]
        self.removeTab(index)

    def set_aside(self, panel_ids: Collection[str]) -> None:
        """Hide these panels until the next call."""
        self._set_aside = panel_ids
        for index, panel in enumerate(self._panels):
            self.setTabVisible(index, self._mode in panel.modes and panel.id not in panel_ids)

    def bring_up(self, panel_id: str) -> None:
        index = self._index(panel_id)
        if self.isTabVisible(index):
            self.setCurrentIndex(index)

    def set_mode(self, mode: Mode) -> None:
        """Show the mode's panels, its first one on top, in the mode's size of type."""
        self._mode = mode
        # Its first goes on top before others are hidden, or Qt would show, and so make, each in turn.
        first = next((index for index, panel in enumerate(self._panels) if mode in panel.modes), 0)
        self.setTabVisible(first, True)
        self.setCurrentIndex(first)
        self.set_aside(self._set_aside)
        font = QFont(QApplication.font())
        font.setPointSizeF(font.pointSizeF() * (_PLAY_TYPE_SCALE if mode is Mode.PLAY else 1))
        self.setFont(font)

    def _index(self, panel_id: str) -> int:
        return [panel.id for panel in self._panels].index(panel_id)
