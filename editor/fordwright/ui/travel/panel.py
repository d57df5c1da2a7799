"""The rules panel: the route, a card for each crossing, the dice and the log."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.plan import PlanView
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.cards import Cards
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.log import Log, by_day
from fordwright.ui.travel.prompt import RollPrompt
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import LazyView, TextLabel, column

_LINES_IN_LOG = 200
_LEAST_HEIGHT = 480
_LOG_SHARE = {False: 0.25, True: 0.48}
"""Of the height, by whether the party is under way."""


class TravelPanel(LazyView):
    """The rules panel. Prepare and Play each have one, with their own head and buttons."""

    def __init__(
        self,
        window: Window,
        planner: Planner,
        referee: Referee,
        overlay: RouteOverlay,
        card_extras: CardExtras,
        head: QWidget,
        buttons: QWidget,
        advice: Callable[[], str],
    ) -> None:
        super().__init__()
        self._window = window
        self._planner = planner
        self._buttons = buttons
        self._advice = advice
        self._under_way: bool | None = None
        self.plan = PlanView(window, planner)
        self.cards = Cards(window, planner, referee, overlay, card_extras)
        self.prompt = RollPrompt(referee)
        self.log = Log(window.document, window.status, referee, TextLabel("Log", bold=True, wrap=False))
        self._halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._halves.addWidget(self.cards)
        self._halves.addWidget(self.log)
        # The dice and the buttons are at the foot, so that they stay under the pointer as the rest changes.
        lines = column(head, self.plan, self._halves, self.prompt, buttons)
        lines.setStretch(2, 1)
        lines.setContentsMargins(8, 6, 8, 6)
        self.setLayout(lines)
        # Its parts are never all shown at once, so their sum must not make the window taller.
        self.setMinimumHeight(_LEAST_HEIGHT)
        self._planner.changed.connect(self.refresh)
        self.log.finished.connect(self.take_focus)
        self.plan.stops.finished.connect(self.take_focus)
        window.canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pass to the dice a total that is typed after a click on the map."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if not (event.text().isdigit() and self.prompt.isVisible()):
            return False
        self.prompt.entry.setFocus()
        self.prompt.entry.box.setText(event.text())
        return True

    def redraw(self) -> None:
        campaign = self._window.document.campaign
        held_focus = self.isAncestorOf(focus := QApplication.focusWidget() or self._window)
        self._show_head_and_buttons()
        self.plan.show_plan()
        self.cards.show_cards("" if self._planner.answer or self._planner.stale else self._advice())
        journal = campaign.game.journal[-_LINES_IN_LOG:] if campaign.game else ()
        self.log.show_lines(by_day(campaign, journal))
        self.log.setVisible(bool(journal))
        self.prompt.show_wanted()
        if (under_way := self._planner.course is not None) != self._under_way:
            self._under_way, share = under_way, _LOG_SHARE[under_way]
            self._halves.setSizes([round(1000 * (1 - share)), round(1000 * share)])
        if held_focus and not (focus.isVisible() and focus.isEnabled()):
            self.take_focus()

    def _show_head_and_buttons(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        """Focus the entry for dice if a roll is wanted, or else the buttons that go on."""
        (self.prompt.entry if self.prompt.isVisible() else self._buttons).setFocus()
