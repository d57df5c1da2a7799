"""The dialog that lets time pass. It shows the very result that accepting it gives."""

import random
from contextlib import suppress
from functools import partial
from itertools import cycle, islice

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
)

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.campaign import Campaign
from fordwright.model.commands import PassTime
from fordwright.model.year import SEASONS
from fordwright.play.engine import perform
from fordwright.play.limits import MOST_YEARS
from fordwright.play.world.differences import differences
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.scalars import parse_number
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.dialog_buttons import action_or_cancel
from fordwright.ui.widgets.quantity_box import QuantityBox
from fordwright.ui.widgets.text_table import TextRow, TextTable

_PATIENCE = 0.2


def let_time_pass(window: Window, referee: Referee) -> None:
    if not referee.dice_are_done():
        return
    dialog = PassingDialog(window)
    if dialogs.run(dialog) and dialog.outcome:
        window.document.edit("Let time pass", dialog.outcome)
    dialog.deleteLater()


class PassingDialog(QDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._before, self._rules = window.document.campaign, window.document.rules
        self._seed = random.getrandbits(32)
        self._task = LatestTask(self)
        self.outcome: Campaign | None = None
        calendar = self._before.calendar
        self.amount = QuantityBox(lambda text: _span_of(text)[0])
        self.amount.setDecimals(0)
        self.amount.setMinimum(1)
        self.unit = QComboBox()
        for name, days in (
            ("days", 1),
            ("seasons", calendar.days_in_year / len(SEASONS)),
            ("years", calendar.days_in_year),
        ):
            self.unit.addItem(name, days)
        self.unit.setCurrentIndex(1)
        self.changes = TextTable(("What", "Now", "Afterwards"))
        self.lines = TextTable(("Day", "Rule", "What happens"))
        self._summary = plain_label(wrap=True)
        self._again = QPushButton("Throw the dice again", autoDefault=False)
        self._buttons, self._accept = action_or_cancel(self, "Let it pass")
        self._lay_out()
        self.finished.connect(self._task.cancel)
        self.amount.valueChanged.connect(self._preview)
        self.amount.lineEdit().textEdited.connect(self._follow_typed_unit)
        self.unit.currentIndexChanged.connect(self._preview)
        self._again.clicked.connect(self._throw_again)
        self._preview()

    def _lay_out(self) -> None:
        self.setWindowTitle("Let time pass")
        self.amount.setAccessibleName("How long")
        self.unit.setAccessibleName("Unit of time")
        top = QHBoxLayout()
        for widget in (plain_label("Let pass"), self.amount, self.unit):
            top.addWidget(widget)
        top.addStretch(1)
        top.addWidget(self._again)
        pages = QTabWidget()
        pages.addTab(self.changes, "What would change")
        pages.addTab(self.lines, "Rolls and events")
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(pages, 1)
        column.addWidget(self._summary)
        column.addWidget(self._buttons)
        self._accept.setDefault(True)
        self.amount.setMinimumWidth(110)
        self.amount.setFocus()
        self.amount.selectAll()
        self.resize(820, 480)

    def _follow_typed_unit(self, text: str) -> None:
        with suppress(InputError):
            if any(map(str.isalpha, text)):
                self.unit.setCurrentText(_span_of(text)[1])

    def _throw_again(self) -> None:
        self._seed += 1
        self._preview()

    def _days(self) -> int:
        """Return the days to pass. Seasons can differ in length, so they are counted off from this one."""
        if self.unit.currentText() != "seasons":
            return int(self.amount.value() * self.unit.currentData())
        seasons = islice(
            cycle(SEASONS), first := SEASONS.index(self._before.season), first + int(self.amount.value())
        )
        return sum(map(self._before.calendar.days_in, seasons))

    def _preview(self) -> None:
        unit = self.unit.currentData()
        self.amount.setMaximum(int(MOST_YEARS * self._before.calendar.days_in_year / unit))
        self.outcome = None
        self._accept.setEnabled(False)
        self._summary.setText("Working it out…")
        work = partial(_passed, self._before, self._rules, self._days(), self._seed)
        self._task.request(work, self._show, _PATIENCE)

    def _show(self, after: Campaign | InputError) -> None:
        if isinstance(after, InputError):
            self._summary.setText(str(after))
            self._again.setEnabled(False)
            return
        assert after.game is not None
        found = differences(self._before, after, self._rules)
        entries = [entry for entry in after.game.journal if entry.step == after.game.last_step]
        self.changes.fill(TextRow(difference[:3], difference.grave) for difference in found)
        self.lines.fill(TextRow((str(entry.time.day), entry.rule, entry.text)) for entry in entries)
        worse = sum(difference.grave for difference in found)
        verdict = (
            f"{counted(worse, 'crossing')} would get worse." if worse else "No crossing would get worse."
        )
        self._summary.setText(f"{verdict} Nothing changes until you accept, and Undo takes it all back.")
        self._again.setEnabled(any(entry.total is not None for entry in entries))
        self.outcome = after
        self._accept.setEnabled(True)


def _span_of(text: str) -> tuple[float, str]:
    """Parse a span, so `2 weeks` is 14 days. Seasons and years keep their units for the calendar to count."""
    for unit in ("seasons", "years"):
        with suppress(InputError):
            return parse_number(text, unit, whole=True), unit
    return parse_number(text, "days", whole=True), "days"


def _passed(campaign: Campaign, rules: Rulebook, days: int, seed: int) -> Campaign | InputError:
    try:
        return perform(campaign, rules, PassTime(days, with_seasons=True), Dice.seeded(seed))
    except InputError as error:
        return error
