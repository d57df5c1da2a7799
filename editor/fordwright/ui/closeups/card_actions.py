"""The menu of actions on an underground bridge's card."""

from functools import partial

from PySide6.QtWidgets import QMenu

from fordwright.model.closeup_commands import BringParty
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.subject import act
from fordwright.play.closeups.underground.actions import (
    TRY_TO_CROSS,
    ActionChoice,
    BridgeAction,
    bridge_actions,
)
from fordwright.play.closeups.underground.spans import standing_on
from fordwright.rules.dice import Dice
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.span_page import offer_choices
from fordwright.ui.closeups.tab import CloseUpTab
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import offer
from fordwright.ui.workspace.launcher import WorkspaceLauncher

_PLACE_THEM, _GO_AHEAD = "Place people first", "Nobody is on it"


def offer_actions(
    menu: QMenu,
    window: Window,
    launcher: WorkspaceLauncher,
    referee: Referee,
    crossing_id: str,
    party_id: str | None,
) -> None:
    document, party = window.document, launcher.party(party_id)
    subject = subject_of(document.campaign, document.rules, document.level, crossing_id)
    if subject is None:
        return
    controller = CloseUpController(document, referee, subject, menu)

    def open_up() -> CloseUpController:
        launcher.open(crossing_id, party_id)
        window.panels.bring_up("close-up")
        tab = window.panels["close-up"]
        assert isinstance(tab, CloseUpTab)
        return tab.controller

    present = act(BringParty(party.id, alone=True), subject, Dice()) if party else subject

    def take(action: BridgeAction, choice: ActionChoice) -> None:
        if choice.ticked is not None:
            # A habit takes no dice, and what it changes is the odds on the card, so the card stays in view.
            controller.lead_with(party)
            controller.run(action.label, choice.command)
        elif (
            choice.at_stake and not standing_on(present, choice.at_stake) and _wants_to_place(window, action)
        ):
            open_up()
        else:
            open_up().run(action.label, choice.command)

    # The card has its own way to cross, which takes the whole group.
    for action in (action for action in bridge_actions(present) if action.label != TRY_TO_CROSS):
        if action.choices and not action.choices[0].label:
            offer(menu, action.label, partial(take, action, action.choices[0]))
        else:
            choices = menu.addMenu(action.label)
            choices.setEnabled(bool(action.choices))
            offer_choices(choices, action, take)


def _wants_to_place(window: Window, action: BridgeAction) -> bool:
    detail = "Nobody has been placed on that part of it. In the side view, drag them to where they stand."
    return (
        dialogs.ask(window, f"{action.label}: is anyone on it?", detail, (_GO_AHEAD, _PLACE_THEM))
        == _PLACE_THEM
    )
