"""The tabs beside the canvas."""

from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from fordwright.ui.shell.mode import Mode

WIDTHS = {Mode.PREPARE: 400, Mode.PLAY: 480}
_PLAY_TYPE_SCALE = 1.3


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
        return next(panel.widget for panel in self._panels if panel.id == panel_id)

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
        index = self.indexOf(self[panel_id])
        del self._panels[index]
        self.removeTab(index)

    def set_aside(self, panel_ids: Collection[str]) -> None:
        """Hide these until the next call."""
        self._set_aside = panel_ids
        for index, panel in enumerate(self._panels):
            self.setTabVisible(index, self._mode in panel.modes and panel.id not in panel_ids)

    def bring_up(self, panel_id: str) -> None:
        index = self.indexOf(self[panel_id])
        if self.isTabVisible(index):
            self.setCurrentIndex(index)

    def set_mode(self, mode: Mode) -> None:
        """Show the mode's panels, its first one on top, in the mode's size of type."""
        self._mode = mode
        self.set_aside(self._set_aside)
        self.setCurrentIndex(next((i for i, panel in enumerate(self._panels) if mode in panel.modes), 0))
        font = QFont(QApplication.font())
        font.setPointSizeF(font.pointSizeF() * (_PLAY_TYPE_SCALE if mode is Mode.PLAY else 1))
        self.setFont(font)
