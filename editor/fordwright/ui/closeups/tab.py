"""The Close-up tab, and what it adds to the workspace while it is in view."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from fordwright.model.party import Party
from fordwright.ui.closeups.battle_page import BattlePage
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import CloseUpPage
from fordwright.ui.closeups.sidebar import CloseUpSidebar
from fordwright.ui.closeups.span_page import SpanPage
from fordwright.ui.closeups.traffic_page import TrafficPage
from fordwright.ui.shell.panels import Panel
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import column, holding, scrolling
from fordwright.ui.workspace.workspace import Workspace

_PAGES: dict[str, Callable[[CloseUpController, Workspace], CloseUpPage]] = {
    "side-view": SpanPage,
    "board": BattlePage,
    "drawbridge": TrafficPage,
}
_TRAY_WIDTH = 300
_WAITING = "Type the total and press Enter, or press Enter alone to have it thrown. Esc cancels."


class CloseUpTab(QWidget):
    def __init__(self, workspace: Workspace, referee: Referee) -> None:
        super().__init__()
        self.workspace, self._window = workspace, workspace.main_window
        subject = workspace.state.subject
        self.controller = CloseUpController(self._window.document, referee, subject, self)
        self.page = _PAGES[subject.rules.kind(subject.crossing.kind).close_up](self.controller, workspace)
        self.tray = CloseUpSidebar(self.controller, self._window.status, self.page.rule_letter)
        self._beside = holding(column(self.page.strip or self.tray))
        self._beside.setContentsMargins(4, 4, 4, 4)
        self._lay_out()
        QShortcut(QKeySequence("Ctrl+K"), self, self.tray.log.correct)
        QShortcut(QKeySequence("Ctrl+U"), self, self.tray.log.overrule)
        workspace.layers.insert(0, self.page.layer)
        workspace.panels.append(Panel("close-up", "Close-up", self, 7))
        workspace.hints["close-up"] = lambda: _WAITING if self.controller.is_waiting else self.page.hint()
        workspace.cancellers.append(self._take_back)
        workspace.state.changed.connect(self._follow)
        workspace.tab_changed.connect(self._follow_tab)

    def bring_up(self, party: Party | None) -> None:
        """Put the party whose card the tab was opened from in the side view, if there is one."""
        if isinstance(self.page, SpanPage) and self.isVisible() and not self.controller.referee.pending:
            self.controller.lead_with(party)

    def _lay_out(self) -> None:
        """The board is square, and leaves room beside it for the log. A side view leaves room below."""
        layout = column(scrolling(column(self.page)) if self.page.strip else self.page, spacing=6)
        layout.setContentsMargins(8, 6, 8, 6)
        self.setLayout(layout)
        if self.page.strip:
            layout.addWidget(self.tray, 1)
            layout.setStretch(0, self.page.share)
        else:
            self._beside.setFixedWidth(_TRAY_WIDTH)
            self.workspace.body.setDirection(QBoxLayout.Direction.LeftToRight)
        self.workspace.body.addWidget(self._beside)
        self.workspace.arrange("elevation" if self.page.strip else "plan")

    def _follow(self) -> None:
        self.controller.follow(self.workspace.state.subject)

    def _follow_tab(self) -> None:
        self._beside.setVisible(self._window.panels.currentWidget() is self)

    def _take_back(self) -> bool:
        if waiting := self.controller.is_waiting:
            self.controller.take_back()
        return waiting
