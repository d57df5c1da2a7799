"""The menu of actions on an underground bridge's card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from fordwright.model.party import Party
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.underground.actions import TRY_TO_CROSS, ActionChoice, BridgeAction, deeds
from fordwright.play.closeups.underground.spans import led_by, standing_on
from fordwright.rules.dice import Dice
from fordwright.ui.closeups.frame import CloseUpWindow
from fordwright.ui.closeups.session import Session, subject_in
from fordwright.ui.closeups.span_page import offer_choices
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import offer

_PLACE_THEM, _GO_AHEAD = "Place people first", "Nobody is on it"


def offer_actions(
    menu: QMenu, window: Window, crossing_id: str, party: Party | None, open_up: Callable[[], CloseUpWindow]
) -> None:
    subject = subject_in(window.document, crossing_id)
    if subject is None:
        return
    present = led_by(subject, party) if party else subject

    def take(deed: BridgeAction, choice: ActionChoice) -> None:
        def step(before: CloseUpSubject, dice: Dice) -> CloseUpSubject:
            return choice.step(led_by(before, party) if party else before, dice)

        if choice.ticked is not None:
            # A habit takes no dice, and what it changes is the odds on the card, so the card stays in view.
            Session(window.document, subject, menu).run(deed.label, step)
        elif choice.at_stake and not standing_on(present, choice.at_stake) and _wants_to_place(window, deed):
            open_up()
        else:
            open_up().session.run(deed.label, step)

    # The card has its own way to cross, which also moves the party on the map.
    for deed in (deed for deed in deeds(present) if deed.label != TRY_TO_CROSS):
        if deed.choices and not deed.choices[0].label:
            offer(menu, deed.label, partial(take, deed, deed.choices[0]))
        else:
            choices = menu.addMenu(deed.label)
            choices.setEnabled(bool(deed.choices))
            offer_choices(choices, deed, take)


def _wants_to_place(window: Window, deed: BridgeAction) -> bool:
    detail = "Nobody has been placed on that part of it. In the side view, drag them to where they stand."
    return (
        dialogs.ask(window, f"{deed.label}: is anyone on it?", detail, (_GO_AHEAD, _PLACE_THEM))
        == _PLACE_THEM
    )
