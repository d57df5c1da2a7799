"""The foot of the Play panel: the button that goes on, and the other choices."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from fordwright.play.wording import without_rule_ids
from fordwright.ui.play_mode.advance import Advance
from fordwright.ui.play_mode.choices import PartyChoice, PartyChoices
from fordwright.ui.play_mode.exploring import Compass
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import (
    TextLabel,
    bold_font,
    column,
    discard,
    give_menu,
    offer,
    push_button,
    row,
)

_COLUMNS = 3
_ROOM_BESIDE = 40
"""For the captions of the buttons beside the compass, in characters."""


class PlayButtons(QWidget):
    def __init__(self, window: Window, planner: Planner, referee: Referee, advance: Advance) -> None:
        super().__init__()
        self._planner = planner
        self._referee = referee
        self._advance = advance
        self._choices = PartyChoices(window.document, planner, referee, self)
        self._obstacle = TextLabel(colour="bad")
        self._compass = Compass(window)
        self._beside = row()
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._buttons: list[QPushButton] = []
        self._pressing: list[PartyChoice] = []
        self._look: object = None
        self._more = push_button("More", lambda: None, "Everything else that the party can do", "menu-up")
        give_menu(self._more, self.offer_all)
        self._go = push_button("", self._advance.go)
        self._go.setFont(bold_font())
        self._go.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        foot = row(self._more, self._go)
        foot.setStretch(1, 1)
        lines = column(self._obstacle, row(self._compass, column(None, self._beside, foot), spacing=8))
        lines.insertLayout(1, self._grid)
        self.setLayout(lines)
        self.setFocusProxy(window.canvas)

    def show_choices(self) -> None:
        planner, now = self._planner, self._referee.situation
        blocked = planner.course is not None and now is not None and now.state == "blocked"
        planning = planner.course is None and bool(planner.stops.goals)
        busy = now is not None and (now.state == "rolling" or bool(now.questions))
        if now and now.questions and now.state != "rolling":
            who, harm, _ = now.questions[0]
            self._obstacle.say(f"{who}: {harm.rstrip('.')}. What comes of it?", "bad")
        elif now and now.dusk and not planning:
            self._obstacle.say(
                "It is dusk. Do they camp" + ", or push on" * ("push-on" in now.activities) + "?", "warning"
            )
        else:
            self._obstacle.say(without_rule_ids(now.obstacle) if now and blocked else "", "bad")
        at_water = now is not None and now.halt is not None
        self._compass.setVisible(planner.fixed_start is not None and not (busy or planning or at_water))
        caption = self._advance.caption
        idle = "Choose what they do" if blocked else "Click a destination"
        self._go.setText(
            plain_caption(f"{caption}  (Space)" if caption else "Planning…" if self._planner.stale else idle)
        )
        self._go.setEnabled(bool(caption))
        choices = self._choices.open_now()
        self._more.setEnabled(bool(choices))
        self._show_buttons([choice for choice in choices if choice.pressing])

    def offer_all(self, menu: QMenu) -> None:
        """Fill a menu with the choices, starting with those that matter here and now."""
        choices = self._choices.open_now()
        for pressing in (True, False):
            if menu.actions():
                menu.addSeparator()
            for choice in (each for each in choices if each.pressing == pressing):
                offer(menu, choice.caption, choice.run)

    def _choose(self, index: int) -> None:
        self._pressing[index].run()

    def _show_buttons(self, choices: list[PartyChoice]) -> None:
        """Show a button for each choice, keeping the old buttons if they would look the same."""
        self._pressing = choices
        look = [(choice.caption, choice.tip) for choice in choices], self._compass.isHidden()
        if look == self._look:
            return
        self._look = look
        for button in self._buttons:
            self._grid.removeWidget(button)
            self._beside.removeWidget(button)
            discard(button)
        self._buttons = [
            push_button(choice.caption, partial(self._choose, index), choice.tip)
            for index, choice in enumerate(choices)
        ]
        beside = (
            not self._compass.isHidden() and sum(len(each.caption) + 2 for each in choices) <= _ROOM_BESIDE
        )
        previous: QWidget = self._go
        for index, button in enumerate(self._buttons):
            button.setMinimumWidth(60)
            if beside:
                self._beside.addWidget(button)
            else:
                self._grid.addWidget(button, *divmod(index, _COLUMNS))
            button.show()
            self.setTabOrder(previous, button)
            previous = button
