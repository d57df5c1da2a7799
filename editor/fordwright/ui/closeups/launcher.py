"""The ways into a close-up: from a crossing's card, from the inspector and from the menu.

The close-ups themselves are imported when one is first opened, to keep them out of start-up.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.model.party import Party
from fordwright.network.titles import heading_of
from fordwright.play.closeups.opening import subject_of
from fordwright.play.travel.situation import situation
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import (
    TextLabel,
    column,
    give_menu,
    holding,
    offer,
    pop_up_over,
    push_button,
    row,
)

if TYPE_CHECKING:
    from fordwright.ui.closeups.frame import CloseUpWindow


class CloseUpLauncher:
    def __init__(self, window: Window, referee: Referee) -> None:
        self._window, self._referee = window, referee
        self.frames: dict[str, CloseUpWindow] = {}

    def crossings(self) -> list[Crossing]:
        """Those that have a close-up."""
        return [crossing for crossing in self._window.document.committed.crossings if self._style(crossing)]

    def buttons(self, crossing_id: str, party_id: str | None) -> QWidget | None:
        crossing = self._window.document.committed.find(Crossing, crossing_id)
        if crossing is None or not (style := self._style(crossing)):
            return None
        buttons = row(
            push_button("Close-up…", partial(self.open, crossing_id, party_id), "Ctrl+B", "magnify-expand")
        )
        if style == "side-view":
            actions = push_button(
                "Actions ▾", lambda: None, "Examine it, tamper with it, bring it down or mend it"
            )
            give_menu(actions, partial(self._offer_actions, crossing_id, party_id))
            buttons.addWidget(actions)
        span = crossing.close_up and crossing.close_up.span
        if party_id and span and span.falls_in:
            return holding(
                column(TextLabel(f"Rounds until it falls: {span.falls_in}", "bad", bold=True), buttons)
            )
        return holding(buttons)

    def open(self, crossing_id: str, party_id: str | None = None) -> "CloseUpWindow":
        from fordwright.ui.closeups.frame import CloseUpWindow

        frame = self.frames.get(crossing_id)
        if frame is None or frame.closed:
            frame = self.frames[crossing_id] = CloseUpWindow(self._window, self._referee, crossing_id)
        frame.bring_up(self._party(party_id))
        return frame

    def open_selected(self) -> None:
        """The selected crossing's close-up, or that of the one where a party is halted, or else a choice."""
        crossings = self.crossings()
        selected = [crossing for crossing in crossings if Ref.to(crossing) in self._window.document.selection]
        halted = self._halted()
        if not selected and len(halted) == 1:
            self.open(*halted[0])
        elif selected or len(crossings) == 1:
            self.open((selected or crossings)[0].id)
        else:
            pop_up_over(self._window.canvas, self._offer_crossings)

    def _halted(self) -> list[tuple[str, str]]:
        """The ids of each crossing with a close-up at which a group waits, and of that group."""
        campaign, rules = self._window.document.campaign, self._window.document.rules
        found = (
            situation(campaign, rules, group.id)
            for group in (campaign.game.now.groups if campaign.game else ())
        )
        return [
            (at.crossing.id, at.group.id) for at in found if at and at.crossing and self._style(at.crossing)
        ]

    def _style(self, crossing: Crossing) -> str:
        style = self._window.document.rules.kind(crossing.kind).close_up
        return style if style in ("side-view", "board", "drawbridge") else ""

    def _party(self, party_id: str | None) -> Party | None:
        """A card may be for a group that has split off, which has an id of its own."""
        campaign = self._window.document.campaign
        group = campaign.game.group(party_id) if campaign.game and party_id else None
        return campaign.find_party(group.party if group else party_id or "")

    def _offer_crossings(self, menu: QMenu) -> None:
        menu.addAction("Open the close-up of").setEnabled(False)
        menu.addSeparator()
        for crossing in self.crossings():
            offer(
                menu, heading_of(self._window.document.committed, crossing), partial(self.open, crossing.id)
            )

    def _offer_actions(self, crossing_id: str, party_id: str | None, menu: QMenu) -> None:
        from fordwright.ui.closeups.card_actions import offer_actions
        from fordwright.ui.closeups.controller import CloseUpController

        document = self._window.document
        if subject := subject_of(document.campaign, document.rules, document.level, crossing_id):
            controller = CloseUpController(document, self._referee, subject, menu)
            opener = partial(self.open, crossing_id, party_id)
            offer_actions(menu, self._window, controller, self._party(party_id), opener)
