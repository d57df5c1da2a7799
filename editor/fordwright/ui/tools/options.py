"""Controls for the bar above the canvas. None of them keeps the keyboard from the canvas."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from fordwright.model.edits.snapping import Snap
from fordwright.ui.shell.appearance import icon, plain_caption, plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.fields import ComboBox


class ToolOption(NamedTuple):
    value: Any
    label: str
    icon: QIcon
    tip: str = ""
    group: str = ""
    featured: bool = True
    """Whether a palette has a button for it, besides its line in the list."""


def option_row(*widgets: QWidget) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for number, widget in enumerate(widgets):
        layout.addSpacing(14 if number and isinstance(widget, SnapSwitch) else 0)
        layout.addWidget(widget, 1000 if isinstance(widget, Palette) else 0)
    layout.addStretch(1)
    return row


def action_button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


class Switch(QToolBar):
    """A row of buttons, one of which is down. Those that don't fit go into a menu."""

    chosen = Signal(object)

    def __init__(self, *, captions: bool = True) -> None:
        super().__init__()
        self._group = QActionGroup(self)
        self._values: list[Any] = []
        self.setIconSize(QSize(20, 20) if captions else QSize(26, 26))
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        if captions:
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint nothing, since the switch has no background or frame of its own."""

    def offer(self, options: Sequence[ToolOption], current: Any) -> None:
        self.clear()
        for old in self._group.actions():
            self._group.removeAction(old)
            old.deleteLater()
        self._values = [option.value for option in options]
        for number, option in enumerate(options):
            if number and option.group != options[number - 1].group:
                self.addSeparator()
            item = self._group.addAction(option.icon, plain_caption(option.label))
            item.setCheckable(True)
            item.setToolTip(plain_tip(f"{option.label}\n{option.tip}".strip()))
            item.triggered.connect(partial(self._report, option.value))
            self.addAction(item)
            self.widgetForAction(item).setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show_value(current)

    def show_value(self, current: Any) -> None:
        for value, item in zip(self._values, self._group.actions(), strict=True):
            item.setChecked(value == current)

    def _report(self, value: Any, _checked: bool = False) -> None:
        self.chosen.emit(value)


class Palette(QWidget):
    """Symbols to choose among, after a list that names them. It keeps up with the map's theme and rules."""

    chosen = Signal(object)

    def __init__(
        self,
        window: Window,
        options: Callable[[], Sequence[ToolOption]],
        current: Callable[[], Any],
        depends_on: Callable[[], object] = tuple,
    ) -> None:
        """The options are made again whenever `depends_on` gives something new."""
        super().__init__()
        self._depends_on = depends_on
        self._window, self._options, self._current = window, options, current
        self._made_for: object = None
        self._values: list[Any] = []
        self.names = ComboBox()
        self.names.setFixedWidth(150)
        self.symbols = Switch(captions=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.names)
        row.addWidget(self.symbols, 1)
        self.names.activated.connect(self._choose_by_index)
        self.symbols.chosen.connect(self.choose)
        window.document.settled.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        document = self._window.document
        made_for = document.rules, document.committed.style, document.committed.terrains
        if (made_for, self._depends_on()) != self._made_for:
            self._made_for, options = (made_for, self._depends_on()), self._options()
            self._values = [option.value for option in options]
            self.symbols.offer([option for option in options if option.featured], None)
            self.names.clear()
            for option in options:
                self.names.addItem(option.icon, option.label)
        current = self._current()
        self.symbols.show_value(current)
        self.names.setCurrentIndex(self._values.index(current) if current in self._values else -1)

    def _choose_by_index(self, index: int) -> None:
        self.choose(self._values[index])

    def choose(self, value: Any) -> None:
        self.chosen.emit(value)
        self.refresh()
        self._window.canvas.setFocus()
        self._window.canvas.after_tool()


class SnapSwitch(Switch):
    """Chooses how points snap. It is hidden on a map with no grid, where everything is freehand."""

    def __init__(self, window: Window, current: Snap, free_label: str = "Freehand") -> None:
        super().__init__()
        self._document = window.document
        options = (
            ToolOption(Snap.CENTRES, "Centres", icon("circle-medium"), "Snap to the middles of hexes."),
            ToolOption(Snap.CORNERS, "Corners", icon("hexagon-outline"), "Snap to the corners of hexes."),
            ToolOption(Snap.FREEHAND, free_label, icon("gesture"), "Holding Ctrl does this for one point."),
        )
        self.offer(options, current)
        self._document.settled.connect(self._follow_grid)
        if self._document.committed.grid is None:
            self.hide()

    def _follow_grid(self) -> None:
        self.setVisible(self._document.committed.grid is not None)
