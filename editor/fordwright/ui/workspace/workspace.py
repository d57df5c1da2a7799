"""One crossing in the map's place: its bar of buttons, its elevation and its plan."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSplitter, QToolButton, QWidget

from fordwright.network.titles import heading_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.wording import opening
from fordwright.render.crossings.table.pictures import ViewName
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, give_menu, row
from fordwright.ui.workspace.design_layer import DesignLayer
from fordwright.ui.workspace.design_panel import DesignPanel
from fordwright.ui.workspace.layer import ViewLayer
from fordwright.ui.workspace.state import OpenCrossing
from fordwright.ui.workspace.token_layer import TokenLayer
from fordwright.ui.workspace.view import CrossingView

Arrangement: TypeAlias = ViewName | Literal["both"]

_DESIGNING = "Drag parts, cover, piers and any white handles. Right-click to add. Esc goes back to the map."
_PLAYING = (
    "Drag tokens. Alt: off the grid. Shift: under the bridge, or measure on bare ground. Esc goes back."
)


class Workspace(QWidget):
    """Shows one crossing's views and controls. A close-up adds its own layer, panel and tray."""

    tab_changed = Signal()
    view_changed = Signal()
    """Another view is in use, or it shows another part of the crossing."""

    def __init__(self, window: Window, subject: CloseUpSubject) -> None:
        super().__init__()
        self.main_window, self.state = window, OpenCrossing(window, subject, self)
        self.tokens, design = TokenLayer(self.state), DesignLayer(self.state)
        self.layers: list[ViewLayer] = [self.tokens, design]
        self.elevation = CrossingView("elevation", self.state, self.layers)
        self.plan = self.view = CrossingView("plan", self.state, self.layers)
        self.design = DesignPanel(self.state, design)
        self.panels = [Panel("design", "Design", self.design, 8)]
        self.hints: dict[str | None, Callable[[], str]] = {"design": lambda: _DESIGNING}
        """By the id of the tab in view."""
        self.cancellers: list[Callable[[], bool]] = [self.plan.cancel, self.elevation.cancel]
        """Esc tries each in turn, and leaves the workspace if none had anything to give up."""
        self._heading = _Heading()
        self._arrangements: dict[Arrangement, QToolButton] = {}
        self._views = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.body = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._lay_out()
        self.arrange("both")
        self.state.changed.connect(self._show_heading)
        self._show_heading()

    def hint(self) -> str:
        if self.plan.measuring:
            return "Drag from one spot to another to measure."
        return self.hints.get(self.main_window.panels.current_id, lambda: _PLAYING)()

    def arrange(self, arrangement: Arrangement) -> None:
        for name, button in self._arrangements.items():
            button.setChecked(name == arrangement)
        self.plan.cropped = self.elevation.deferred = arrangement == "both"
        self.plan.setVisible(arrangement != "elevation")
        self.elevation.setVisible(arrangement != "plan")
        self._views.setSizes([420, 580])
        self.plan.fit()
        self.elevation.fit()
        self._use(self.elevation if arrangement == "elevation" else self.plan)
        self.view.setFocus()

    def remove_selected(self) -> None:
        thing = self.state.selected
        if layer := self.plan.layer_of(thing) or self.elevation.layer_of(thing):
            layer.remove(thing)

    def _lay_out(self) -> None:
        bar = row(_action_button(self.main_window, "crossing.close", "Map"), self._heading, spacing=2)
        bar.setStretch(1, 1)
        bar.setContentsMargins(4, 2, 4, 2)
        name: Arrangement
        for name in ("both", "elevation", "plan"):
            button = self._arrangements[name] = QToolButton(autoRaise=True)
            button.setText(name.capitalize())
            button.setCheckable(True)
            button.clicked.connect(partial(self._arrange, name))
            bar.addWidget(button)
        bar.addSpacing(8)
        for caption, symbol, is_on, switch in (
            ("Grid", "grid", True, lambda on: self.state.set_options(grid=on)),
            ("Roofs and treetops", "home-roof", True, lambda on: self.state.set_options(roofs=on)),
            (
                "Dimensions",
                "arrow-expand-horizontal",
                False,
                lambda on: self.state.set_options(dimensions=on),
            ),
            ("Measure", "ruler", False, self._measure),
        ):
            button = flat_button(caption, symbol, captioned=False)
            button.setCheckable(True)
            button.setChecked(is_on)
            button.toggled.connect(switch)
            bar.addWidget(button)
        tokens = flat_button("Tokens ▾", "account-multiple", "Put a party on the plan, or take it off")
        give_menu(tokens, self.tokens.offer_parties)
        bar.addSpacing(8)
        bar.addWidget(tokens)
        for action_id, caption in (("crossing.show", "Show players"), ("crossing.export", "Export…")):
            bar.addWidget(_action_button(self.main_window, action_id, caption))
        for view in (self.elevation, self.plan):
            self._views.addWidget(view)
            view.used.connect(partial(self._use, view))
            view.moved.connect(self.view_changed)
        self.body.addWidget(self._views, 1)
        self.setLayout(column(bar, self._heading.beneath, self.body, spacing=0))

    def _arrange(self, arrangement: Arrangement, _checked: bool = False) -> None:
        self.arrange(arrangement)

    def _use(self, view: CrossingView) -> None:
        self.view = view
        self.setFocusProxy(view)
        self.view_changed.emit()

    def _measure(self, measuring: bool) -> None:
        for view in (self.plan, self.elevation):
            view.measuring = measuring
            view.cancel()
        self.main_window.show_hint()

    def _show_heading(self) -> None:
        subject = self.state.subject
        summary = subject.rules.describe(subject.crossing) + ", destroyed" * subject.crossing.destroyed
        self._heading.show_text(heading_of(subject.map, subject.crossing), summary)


class _Heading(TextLabel):
    """The crossing's name and summary. What the bar has no room for goes on a line `beneath` it."""

    def __init__(self) -> None:
        super().__init__(bold=True, wrap=False)
        self._name = self._summary = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.beneath = TextLabel()
        self.beneath.setContentsMargins(8, 0, 8, 3)

    def show_text(self, name: str, summary: str) -> None:
        self._name, self._summary = name, summary
        whole = f"{name}  ·  {summary}"
        splits = ((f" {whole}", ""), (f" {name}", opening(summary)))
        fitting = (it for it in splits if self.fontMetrics().horizontalAdvance(it[0]) <= self.width())
        in_bar, rest = next(fitting, ("", whole))
        self.setText(in_bar)
        self.beneath.say(rest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_text(self._name, self._summary)


def _action_button(window: Window, action_id: str, caption: str) -> QToolButton:
    button = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    window.commands[action_id].setIconText(caption)
    button.setDefaultAction(window.commands[action_id])
    return button
