"""The referee's notes, in which any roll can be corrected and any result overruled."""

import itertools
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from fordwright.model.campaign import Campaign
from fordwright.model.game import JournalEntry
from fordwright.play import corrections
from fordwright.play.world.dates import date_of
from fordwright.rules.notation import DiceSpec
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.status import Status
from fordwright.ui.travel.lines import Line, LineList
from fordwright.ui.travel.referee import Referee
from fordwright.ui.travel.rulings import offer_results, offer_rulings
from fordwright.ui.widgets.basic import Framed, TextLabel, column, flat_button, offer, pop_up, row
from fordwright.ui.widgets.die_entry import DieEntry


def by_day(campaign: Campaign, entries: Iterable[JournalEntry]) -> tuple[Line, ...]:
    lines: list[Line] = []
    for day, of_that_day in itertools.groupby(entries, lambda entry: entry.time.day):
        lines += [f"Day {day}: {date_of(campaign, day)}", *of_that_day]
    return tuple(lines)


class Log(QWidget):
    note_opened = Signal(object)
    finished = Signal()
    """The GM is done with it, and the focus can go back to the dice."""

    def __init__(self, document: Document, status: Status, referee: Referee, heading: QWidget) -> None:
        super().__init__()
        self._document = document
        self._status = status
        self._referee = referee
        self._correcting: JournalEntry | None = None
        self.list = LineList(document)
        self._correct = flat_button(
            "Correct", "pencil-outline", "Change the chosen roll, or else the last (Ctrl+K)"
        )
        self._overrule = flat_button(
            "Overrule", "gavel", "Decide the chosen result yourself, or else the last (Ctrl+U)"
        )
        self._question = TextLabel(bold=True)
        self.entry = DieEntry()
        self._editor = Framed()
        self._editor.light("warning")
        self._editor.setLayout(lines := column(self._question, self.entry, spacing=2))
        lines.setContentsMargins(8, 5, 8, 7)
        self._editor.hide()
        self.setLayout(
            column(row(heading, None, self._correct, self._overrule), self.list, self._editor, spacing=2)
        )
        self._correct.clicked.connect(self.correct)
        self._overrule.clicked.connect(self.overrule)
        self.entry.rolled.connect(self._corrected)
        self.list.doubleClicked.connect(self._open_selected)
        self.list.selectionModel().selectionChanged.connect(self._selection_changed)
        self.list.installEventFilter(self)
        self.entry.box.installEventFilter(self)

    def show_lines(self, lines: tuple[Line, ...]) -> None:
        if lines != self.list.lines:
            self._stop_correcting()
        self.list.show_lines(lines)
        self._enable()

    def correct(self) -> None:
        entry = self._roll_in_question()
        if entry is None:
            self._status.refuse("There is no roll to correct. Choose a recent one in the log.")
            return
        self.list.select(entry)
        self._correcting = entry
        self._question.say(
            f"Correct {entry.who + '’s' if entry.who else 'the'} {entry.dice}, which was {entry.total}"
        )
        self.entry.ask(entry.dice, *corrections.bounds_of(entry))
        self._editor.show()
        self.entry.setFocus()

    def overrule(self) -> None:
        if self._can_overrule():
            pop_up(self._overrule, self._offer_rulings)
        else:
            self._status.refuse("There is no result to overrule. Choose a recent one in the log.")

    def _can_overrule(self) -> bool:
        return bool(self._referee.pending or self._roll_in_question()) or self._step_in_question() is not None

    def _offer_rulings(self, menu: QMenu) -> None:
        """A crossing is ruled on as a whole. Any other roll is ruled on by its results."""
        campaign, step = self._document.campaign, self._step_in_question()
        waiting = None if self.list.selected else corrections.open_step(campaign)
        roll = None if waiting else self._roll_in_question()
        rolled_in = waiting.number if waiting else roll.step if roll else None
        if rolled_in is not None and (step is None or rolled_in > step):
            if not offer_results(menu, self._referee, campaign, roll):
                offer(menu, "Give it another total", self.correct if roll else self.finished.emit)
            if step is not None:
                offer_rulings(menu.addMenu("The result before that"), self._referee, campaign, step)
        elif step is not None:
            offer_rulings(menu, self._referee, campaign, step)

    def _step_in_question(self) -> int | None:
        campaign, chosen = self._document.campaign, self.list.selected
        shown = {line.step for line in self.list.lines if isinstance(line, JournalEntry)}
        waiting = corrections.open_step(campaign)
        steps = (
            [chosen.step]
            if chosen
            else sorted(shown | ({waiting.number} if waiting else set()), reverse=True)
        )
        return next((step for step in steps if corrections.can_overrule(campaign, step)), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self._stop_correcting()
            self.list.clearSelection()
            self.finished.emit()
        elif watched is not self.list:
            return self._step_to_another_roll(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self._open_selected()
        elif event.text().isdigit():
            self.correct()
            self.entry.box.setText(event.text())
        else:
            return False
        return True

    def _step_to_another_roll(self, event: QKeyEvent) -> bool:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        rolls = self._rolls() if step else []
        if step and self._correcting in rolls:
            self.list.select(rolls[max(0, min(rolls.index(self._correcting) + step, len(rolls) - 1))])
            self.correct()
        return step is not None

    def _rolls(self) -> list[JournalEntry]:
        campaign = self._document.campaign
        return [
            line
            for line in self.list.lines
            if isinstance(line, JournalEntry) and corrections.can_correct(campaign, line)
        ]

    def _roll_in_question(self) -> JournalEntry | None:
        rolls, chosen = self._rolls(), self.list.selected
        return next((roll for roll in reversed(rolls) if chosen is None or roll is chosen), None)

    def _open_selected(self) -> None:
        chosen = self.list.selected
        if chosen and chosen.kind == "note":
            self.note_opened.emit(chosen)
        else:
            self.correct()

    def _selection_changed(self) -> None:
        if self.list.selected is not self._correcting:
            self._stop_correcting()
        self._enable()

    def _enable(self) -> None:
        self._correct.setEnabled(self._roll_in_question() is not None)
        self._overrule.setEnabled(self._can_overrule())

    def _stop_correcting(self) -> None:
        self._correcting = None
        self._editor.hide()

    def _corrected(self, total: int | None) -> None:
        if entry := self._correcting:
            given = DiceSpec.parse(entry.dice).throw(self._referee.rng) if total is None else total
            self._referee.act(
                "Correct a roll",
                lambda campaign, rules, _: corrections.correct(campaign, rules, entry, given),
            )
        self._stop_correcting()
        self.list.clearSelection()
        self.finished.emit()
