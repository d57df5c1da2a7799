"""The roll that the game is waiting for."""

from fordwright.core.words import capitalised
from fordwright.model.game import PendingRoll
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.travel.card_text import rule_label
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import Framed, TextLabel, column
from fordwright.ui.widgets.die_entry import DieEntry


class RollPrompt(Framed):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self._shown: PendingRoll | None = None
        self._question = TextLabel(bold=True)
        self._against = TextLabel(colour="muted")
        self.entry = DieEntry()
        self.entry.rolled.connect(referee.give)
        lines = column(self._question, self._against, self.entry, spacing=2)
        lines.setContentsMargins(8, 5, 8, 7)
        self.setLayout(lines)
        self.light("accent")
        self.hide()

    def show_wanted(self) -> None:
        """Show the wanted roll. Each new one takes the focus, so that its total can be typed at once."""
        wanted, earlier = self._referee.pending, self._shown
        self._shown = wanted
        self.setVisible(wanted is not None)
        if wanted is None or wanted is earlier:
            return
        self._question.say(
            f"{f'{wanted.who} rolls' if wanted.who else 'Roll'} {wanted.dice} for {wanted.purpose}"
        )
        self._against.say(capitalised(wanted.against))
        rule = self._referee.rules.rules.get(wanted.rule)
        self.setToolTip(plain_tip(f"{rule_label(rule)}\n{rule.full_text}") if rule else "")
        self.entry.ask(wanted.dice, wanted.lowest, wanted.highest)
        self.entry.setFocus()
