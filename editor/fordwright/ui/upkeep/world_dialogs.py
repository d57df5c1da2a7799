"""The dialogs in which a GM names months, weekdays and coins."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from fordwright.core.coins import USUAL_COINS, Coins, checked_coins
from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import refuse_past
from fordwright.core.words import quoted
from fordwright.model.campaign import Campaign
from fordwright.model.year import MOST_MONTHS, MOST_WEEKDAYS, SEASONS, Calendar, Month
from fordwright.serialization.scalars import parse_fraction
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.document import Document
from fordwright.ui.upkeep.list_table import ListTable
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.dialog_buttons import ok_or_cancel
from fordwright.ui.widgets.fields import read_number, word_labels

_EARTH = Calendar(
    months=(
        Month("January", 31),
        Month("February", 28),
        Month("March", 31, "spring"),
        Month("April", 30),
        Month("May", 31),
        Month("June", 30, "summer"),
        Month("July", 31),
        Month("August", 31),
        Month("September", 30, "autumn"),
        Month("October", 31),
        Month("November", 30),
        Month("December", 31, "winter"),
    ),
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
)


class _WorldDialog(QDialog):
    """A dialog whose OK makes one edit of the campaign, or else says what is wrong and stays open."""

    def __init__(self, parent: QWidget, document: Document, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self._document = document
        self.problem = TextLabel(colour="bad")
        self.problem.hide()

    def _lay_out(self, parts: Sequence[QWidget], example: str, fill: Callable[[], None]) -> None:
        buttons = ok_or_cancel(self)
        buttons.addButton(example, QDialogButtonBox.ButtonRole.ResetRole).clicked.connect(fill)
        lines = QVBoxLayout(self)
        for part in (*parts, self.problem, buttons):
            lines.addWidget(part)

    def _changed(self, campaign: Campaign) -> Campaign:
        raise NotImplementedError

    def accept(self) -> None:
        self.setFocus()  # This commits a cell that is still being typed in.
        try:
            changed = self._changed(self._document.campaign)
        except InputError as error:
            self.problem.say(str(error))
            return
        self._document.edit(f"Change the {self.windowTitle().lower()}", changed)
        super().accept()

    def ask(self) -> None:
        dialogs.run(self)
        self.deleteLater()


class MonthsDialog(_WorldDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document, "Months and weekdays")
        self.months = ListTable(
            "Months", ("Month", "Days", "Season that begins"), {"": ""} | word_labels(*SEASONS)
        )
        self.weekdays = QLineEdit(placeholderText="Weekdays, with commas between")
        self.weekdays.setAccessibleName("Weekdays")
        about = TextLabel(
            "List the months from the start of the year, and clear a name to remove it. A month of one "
            "day is a festival. If you give no seasons, the year begins with spring."
        )
        self._lay_out(
            (about, self.months, self.weekdays), "Use January to December", lambda: self._show(_EARTH)
        )
        self._show(document.campaign.calendar)
        self.resize(520, 560)

    def _show(self, calendar: Calendar) -> None:
        self.months.fill((month.name, str(month.days), month.season or "") for month in calendar.months)
        self.weekdays.setText(", ".join(calendar.weekdays))
        self.weekdays.setCursorPosition(0)

    def _changed(self, campaign: Campaign) -> Campaign:
        months = tuple(_month(*cells) for cells in self.months.rows())
        weekdays = tuple(filter(None, map(str.strip, self.weekdays.text().split(","))))
        refuse_past(len(months), MOST_MONTHS, "months")
        refuse_past(len(weekdays), MOST_WEEKDAYS, "weekdays")
        return replace(campaign, calendar=replace(campaign.calendar, months=months, weekdays=weekdays))


class CoinsDialog(_WorldDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document, "Coins")
        self.coins = ListTable("Coins", ("Coin", "Worth"))
        about = TextLabel(
            "A toll or a purse typed as a plain number counts in the coin that is worth 1. Give a plural "
            "after a slash: penny/pence. With no coins here, sums are shown as plain numbers."
        )
        self._lay_out((about, self.coins), "Use gp, sp and cp", lambda: self._show(USUAL_COINS))
        self._show(document.campaign.coins)
        self.resize(420, 340)

    def _show(self, coins: Coins) -> None:
        self.coins.fill((name, str(worth)) for name, worth in coins.items())

    def _changed(self, campaign: Campaign) -> Campaign:
        coins: dict[str, Fraction] = {}
        for name, worth in self.coins.rows():
            if name in coins:
                raise InputError(f"The coin {quoted(name)} is named twice.", "Give each its own name.")
            coins[name] = parse_fraction(worth or "1")
        return replace(campaign, coins=checked_coins(FrozenMap(coins)))


def _month(name: str, days: str, season: str) -> Month:
    try:
        length = int(read_number(days or "30", 1, 1000, whole=True, unit="days"))
    except InputError as error:
        raise InputError(f"In {quoted(name)}, {error.cause}", error.remedy) from None
    return Month(name, length, next((each for each in SEASONS if each == season), None))
