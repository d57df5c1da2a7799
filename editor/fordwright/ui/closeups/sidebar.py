"""The column beside every close-up: its log, its rules, and the dice."""

import html
import string
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QMenu, QTabWidget, QTextBrowser, QWidget
from shiboken6 import isValid

from fordwright.model.game import JournalEntry
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.closeups.session import Session
from fordwright.ui.shell.appearance import tone
from fordwright.ui.shell.settings import settings
from fordwright.ui.widgets.basic import (
    Framed,
    LazyView,
    TextLabel,
    column,
    give_menu,
    offer,
    push_button,
    row,
)
from fordwright.ui.widgets.die_entry import DieEntry
from fordwright.ui.widgets.outcome_marks import mark_html

_TYPED_DICE = "close-ups/typed-dice"
_MOST_LINES = 200
"""The journal has the rest."""


class CloseUpSidebar(LazyView):
    def __init__(self, session: Session, rule_letter: str) -> None:
        super().__init__()
        self._session, self._rule_letter = session, rule_letter
        self._rules_shown = ""
        self._focused_before: QWidget | None = None
        self.log, self.rules = QTextBrowser(), QTextBrowser()
        self.log.setPlaceholderText("Rolls and results appear here.")
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.rules, "Rules")

        self.question, self.against, self.entry = TextLabel(bold=True), TextLabel(colour="muted"), DieEntry()
        self.entry.rolled.connect(session.answer)
        self._prompt = Framed()
        self._prompt.light("accent")
        self._prompt.hide()
        buttons = row(
            push_button("Throw the rest", session.throw_the_rest), push_button("Cancel", session.cancel)
        )
        asking = column(self.question, self.against, self.entry, buttons)
        asking.setContentsMargins(8, 8, 8, 8)
        self._prompt.setLayout(asking)

        self.typed = QCheckBox("Type real dice")
        self.typed.setToolTip("Ask for each roll, so that it can be made at the table")
        self.typed.toggled.connect(self._choose_dice)
        self.typed.setChecked(settings().value(_TYPED_DICE) == "yes")
        self._correct = push_button(
            "Correct a roll", lambda: None, "Change a roll of the latest step (Ctrl+K)", "pencil-outline"
        )
        give_menu(self._correct, self._offer_rolls)
        QShortcut(QKeySequence("Ctrl+K"), self, self._correct.click)
        self.setLayout(column(self.tabs, self._prompt, row(self.typed, None, self._correct), spacing=6))
        session.changed.connect(self.refresh)

    def redraw(self) -> None:
        session, rules = self._session, self._session.subject.rules
        self._show_prompt(session.wanted is not None)
        if request := session.wanted:
            who = f"{request.who}: " if request.who else ""
            self.question.say(f"{who}{request.dice} for {request.purpose}")
            self.against.say(request.against)
            self.entry.ask(str(request.dice), request.dice.low, request.dice.high)
            self.entry.setFocus()
            self.tabs.setCurrentWidget(self.log)
        self._correct.setEnabled(bool(session.latest_rolls()) and not session.wanted)
        entries = session.log()[-_MOST_LINES:]
        self.log.setHtml(
            "".join(_log_line(rules, entry, entry.step == entries[-1].step) for entry in entries)
        )
        if layout := self.layout():
            layout.activate()
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())
        text = "".join(
            _rule_text(rules, rule) for rule in rules.rules if rule.rstrip(string.digits) == self._rule_letter
        )
        if text != self._rules_shown:
            self._rules_shown = text
            self.rules.setHtml(text)

    def _show_prompt(self, wanted: bool) -> None:
        """The keyboard goes to the prompt, and afterwards back to where it was."""
        if wanted and not self._prompt.isVisible():
            self._focused_before = self.window().focusWidget()
        elif (
            not wanted and self._prompt.isVisible() and self._focused_before and isValid(self._focused_before)
        ):
            self._focused_before.setFocus()
        self._prompt.setVisible(wanted)

    def _choose_dice(self, typed: bool) -> None:
        self._session.typed_dice = typed
        settings().setValue(_TYPED_DICE, "yes" if typed else "no")

    def _offer_rolls(self, menu: QMenu) -> None:
        for index, (request, total) in enumerate(self._session.latest_rolls()):
            offer(menu, f"{total} on {request}", partial(self._session.amend, index))


def _log_line(rules: Rulebook, entry: JournalEntry, latest: bool) -> str:
    muted = f"color: {tone('muted').name()}"
    style = muted if entry.kind == "roll" else "font-weight: bold" if latest else ""
    rule = rules.rules.get(entry.rule)
    tags = " · ".join(
        filter(
            None,
            (
                f"{rule.id}\N{NO-BREAK SPACE}{rule.mark_for(entry.mark)}" if rule else "",
                "GM only" if entry.secret else "",
            ),
        )
    )
    text = f"<span style='{style}'>{html.escape(entry.text)}</span>"
    return f"<p style='margin: 3px 0'>{text} <small style='{muted}'>{html.escape(tags)}</small></p>"


def _rule_text(rules: Rulebook, rule_id: str) -> str:
    rule = rules.rules[rule_id]
    heading = f"{mark_html(rule.mark)} <b>{html.escape(f'{rule.id} {rule.title}')}</b>"
    additions = (
        (" " + mark_html(mark) + " " + html.escape(text))
        for mark, text in (("R", rule.reading), ("H", rule.house))
        if text
    )
    return f"<p>{heading}<br>{html.escape(rule.text)}{''.join(additions)}</p>"
