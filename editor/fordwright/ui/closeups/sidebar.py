"""The column beside every close-up: its log, its rules, and the dice."""

import html
import string

from PySide6.QtWidgets import QCheckBox, QTabWidget, QTextBrowser, QWidget
from shiboken6 import isValid

from fordwright.rules.rulebook import Rulebook
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.shell.settings import settings
from fordwright.ui.shell.status import Status
from fordwright.ui.travel.log import Log
from fordwright.ui.travel.prompt import RollPrompt
from fordwright.ui.widgets.basic import (
    LazyView,
    column,
    holding,
    push_button,
    row,
)
from fordwright.ui.widgets.outcome_marks import mark_html

_TYPED_DICE = "close-ups/typed-dice"
_MOST_LINES = 200
"""The journal has the rest."""


class CloseUpSidebar(LazyView):
    def __init__(self, controller: CloseUpController, status: Status, rule_letter: str) -> None:
        super().__init__()
        self._controller, self._rule_letter = controller, rule_letter
        self._rules_shown = ""
        self._focused_before: QWidget | None = None
        referee = controller.referee
        self.log, self.rules = Log(controller.document, status, referee, QWidget()), QTextBrowser()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.rules, "Rules")
        self.prompt = RollPrompt(referee)
        self._buttons = holding(
            row(
                push_button("Throw the rest", referee.throw_the_rest),
                push_button("Take back", controller.take_back),
            )
        )
        self.typed = QCheckBox("Type real dice")
        self.typed.setToolTip("Ask for each roll, so that it can be made at the table")
        self.typed.toggled.connect(self._choose_dice)
        self.typed.setChecked(settings().value(_TYPED_DICE) == "yes")
        self.setLayout(column(self.tabs, self.prompt, self._buttons, row(self.typed, None), spacing=6))
        controller.changed.connect(self.refresh)

    def redraw(self) -> None:
        subject = self._controller.subject
        rules, game, own = subject.rules, subject.campaign.game, (subject.level, subject.crossing.id)
        journal = game.journal if game else ()
        entries = [
            entry for entry in journal if (entry.level, entry.crossing) == own and entry.kind != "heading"
        ]
        self.log.show_lines(tuple(entries[-_MOST_LINES:]))
        self._show_prompt(self._controller.referee.pending is not None)
        text = "".join(
            _rule_text(rules, rule) for rule in rules.rules if rule.rstrip(string.digits) == self._rule_letter
        )
        if text != self._rules_shown:
            self._rules_shown = text
            self.rules.setHtml(text)

    def _show_prompt(self, wanted: bool) -> None:
        """The keyboard goes to the prompt, and afterwards back to where it was."""
        if wanted and not self.prompt.isVisible():
            self._focused_before = self.window().focusWidget()
            self.tabs.setCurrentWidget(self.log)
        elif (
            not wanted and self.prompt.isVisible() and self._focused_before and isValid(self._focused_before)
        ):
            self._focused_before.setFocus()
        self._buttons.setVisible(wanted)
        self.prompt.show_wanted()

    def _choose_dice(self, typed: bool) -> None:
        self._controller.typed_dice = typed
        settings().setValue(_TYPED_DICE, "yes" if typed else "no")


def _rule_text(rules: Rulebook, rule_id: str) -> str:
    rule = rules.rules[rule_id]
    heading = f"{mark_html(rule.mark)} <b>{html.escape(f'{rule.title} ({rule.id})')}</b>"
    additions = (
        (" " + mark_html(mark) + " " + html.escape(text))
        for mark, text in (("R", rule.reading), ("H", rule.house))
        if text
    )
    return f"<p>{heading}<br>{html.escape(rule.text)}{''.join(additions)}</p>"
