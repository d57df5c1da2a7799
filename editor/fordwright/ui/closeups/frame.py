"""The window of one crossing's close-up."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QToolButton, QWidget

from fordwright.model.party import Party
from fordwright.network.titles import heading_of
from fordwright.play.closeups.opening import subject_of
from fordwright.ui.closeups.battle_page import BattlePage
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import CloseUpPage
from fordwright.ui.closeups.sidebar import CloseUpSidebar
from fordwright.ui.closeups.span_page import SpanPage
from fordwright.ui.closeups.traffic_page import TrafficPage
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import TextLabel, column, row

_PAGES: dict[str, Callable[[CloseUpController], CloseUpPage]] = {
    "side-view": SpanPage,
    "board": BattlePage,
    "drawbridge": TrafficPage,
}
_SIZE = QSize(1340, 700)
_TRAY_WIDTH = 310


class CloseUpWindow(QWidget):
    """It follows the map, and closes when its crossing goes or becomes another kind."""

    def __init__(self, window: Window, referee: Referee, crossing_id: str) -> None:
        super().__init__(window, Qt.WindowType.Window)
        document = window.document
        subject = subject_of(document.campaign, document.rules, document.level, crossing_id)
        assert subject is not None
        self.closed = False
        self._document = window.document
        self.controller = CloseUpController(document, referee, subject, self)
        self.page = _PAGES[subject.rules.kind(subject.crossing.kind).close_up](self.controller)
        self.tray = CloseUpSidebar(self.controller, window.status, self.page.rule_letter)
        self.tray.setFixedWidth(_TRAY_WIDTH)
        self.status = TextLabel()
        self._heading, self._summary = TextLabel(bold=True, wrap=False), TextLabel(colour="muted")
        self._heading.setMaximumWidth(500)
        self._lay_out(window)
        self.controller.changed.connect(self._show_subject)
        self.controller.refused.connect(self._refuse)
        window.document.settled.connect(self._follow)
        window.document.replaced.connect(self._discard)
        window.closed.connect(self._discard)
        self._show_subject()

    def bring_up(self, party: Party | None) -> None:
        """`party` is the one whose card it was opened from."""
        if isinstance(self.page, SpanPage):
            self.controller.lead_with(party)
        self.show()
        self.raise_()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.controller.is_waiting:
            self.controller.take_back()
        else:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._discard()

    def _discard(self) -> None:
        self.closed = True
        self.hide()
        self.deleteLater()

    def _lay_out(self, window: Window) -> None:
        top = row(self._heading, self._summary, spacing=10)
        top.setStretch(1, 1)
        for name in ("undo", "redo", "save"):
            self.addAction(window.commands[name])
            button = QToolButton(autoRaise=True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setDefaultAction(window.commands[name])
            top.addWidget(button)
        body = column(top, row(self.page, self.tray, spacing=10), self.status, spacing=6)
        body.setStretch(1, 1)
        body.setContentsMargins(10, 6, 10, 6)
        self.setLayout(body)
        self.resize(_SIZE.boundedTo(window.size().expandedTo(self.minimumSizeHint())))

    def _follow(self) -> None:
        if self.closed:
            return
        old = self.controller.subject
        subject = subject_of(self._document.campaign, self._document.rules, old.level, old.crossing.id)
        close_up = old.rules.kind(old.crossing.kind).close_up
        if (
            subject
            and subject.crossing.kind == old.crossing.kind
            and subject.rules.kind(old.crossing.kind).close_up == close_up
        ):
            self.controller.follow(subject)
        else:
            self._discard()

    def _show_subject(self) -> None:
        subject = self.controller.subject
        heading = heading_of(subject.map, subject.crossing)
        self.setWindowTitle(f"{heading} – close-up".replace("[*]", "[*][*]"))
        self._heading.say(heading)
        self._summary.say(
            subject.rules.describe(subject.crossing) + (", destroyed" if subject.crossing.destroyed else "")
        )
        waiting = "Type the total and press Enter, or press Enter alone to have it thrown. Esc cancels."
        self.status.say(waiting if self.controller.is_waiting else self.page.hint(), "muted")

    def _refuse(self, reason: str) -> None:
        self.status.say(reason, "bad")
