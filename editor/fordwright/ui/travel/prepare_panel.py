"""The rules panel as Prepare has it, where a trip starts anywhere, with the whole party, in fair weather."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fordwright.play.travel.situation import halts_ahead
from fordwright.ui.routes.chooser import PartyChooser
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.panel import TravelPanel
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import column, flat_button, holding, push_button, row

_ADVICE = (
    "Click a start and a destination on the map with the Route tool (T), or type them above.\n\n"
    "Each crossing on the way then gets a card here, with its rule and everyone’s odds."
)


class _Buttons(QWidget):
    def __init__(self, window: Window, planner: Planner, referee: Referee) -> None:
        super().__init__()
        self._window = window
        self._planner = planner
        self._referee = referee
        self._roll = push_button(
            "Roll by roll", referee.one_roll, "Type or throw each roll (Ctrl+R)", "dice-5-outline"
        )
        self._cross = push_button(
            "Cross", referee.one_crossing, "Throw the next crossing (Ctrl+Enter)", "bridge"
        )
        self._trip = push_button(
            "Whole trip", referee.whole_trip, "Throw it all (Ctrl+Shift+Enter)", "flag-checkered"
        )
        self._back = push_button("Take back", referee.take_back, "Go back to before these rolls", "undo")
        self._round = push_button("Find a way round", self._planner.plan_onward, "Plan from where they stand")
        play = push_button(
            "More choices in Play", partial(window.set_mode, Mode.PLAY), "Search, wait, swim or raft"
        )
        self._stuck = holding(row(self._round, play))
        self.setLayout(column(self._stuck, row(self._roll, self._back, self._cross, self._trip)))

    def show_choices(self) -> None:
        planner, referee = self._planner, self._referee
        rolling, free = referee.pending is not None, referee.can_go_on
        if planner.course:
            crossings = bool(halts_ahead(self._window.document.campaign, planner.group_id))
        else:
            crossings = bool(planner.walkable and planner.walkable.passages)
        self._roll.setVisible(not rolling)
        self._back.setVisible(rolling)
        self._roll.setEnabled(free and crossings)
        self._cross.setEnabled(rolling or (free and crossings))
        self._cross.setText("Throw the rest" if rolling else "Cross")
        self._trip.setEnabled(free)
        self._stuck.setVisible(planner.course is not None and planner.has_way_to_go and not free)
        usable = (
            each
            for each in (self._round, self._roll, self._trip)
            if each.isEnabled() and each.isVisibleTo(self)
        )
        self.setFocusProxy(next(usable, self._window.canvas))


class PrepareTravelPanel(TravelPanel):
    def __init__(
        self,
        window: Window,
        planner: Planner,
        referee: Referee,
        overlay: RouteOverlay,
        card_extras: CardExtras,
    ) -> None:
        self._chooser = PartyChooser(planner)
        self._choices = _Buttons(window, planner, referee)
        edit = flat_button("Edit", "account-edit-outline", "Members, order and attributes")
        edit.clicked.connect(lambda: window.panels.bring_up("party"))
        self._reset = flat_button(
            "New game", "restart", "Clear the log, and return the map to how it was prepared"
        )
        self._reset.clicked.connect(lambda: window.commands["game.new"].trigger())
        super().__init__(
            window,
            planner,
            referee,
            overlay,
            card_extras,
            holding(row(self._chooser, edit, self._reset)),
            self._choices,
            lambda: _ADVICE,
        )

    def _show_head_and_buttons(self) -> None:
        self._chooser.show_parties(self._planner.travellers, self._planner.group_id)
        self._reset.setVisible(self._window.document.campaign.game is not None)
        self._choices.show_choices()
