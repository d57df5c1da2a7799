"""The ledger of each toll bridge, and gifts for its upkeep."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
)

from fordwright.core.coins import Coins
from fordwright.core.errors import InputError
from fordwright.core.units import MONEY, Measures
from fordwright.core.words import capitalised
from fordwright.model.commands import Give
from fordwright.model.features import Crossing
from fordwright.model.upkeep import LedgerLine, Upkeep
from fordwright.play.engine import perform
from fordwright.play.groups import group_title, groups_on
from fordwright.play.travel.halts import crossing_name
from fordwright.play.views.keepers import holders
from fordwright.play.wording import money, opening
from fordwright.play.world.differences import balance_text
from fordwright.play.world.upkeep import can_decay, keeps_ledger, ledger_of, price_of_a_condition
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.fields import read_number
from fordwright.ui.widgets.text_table import TextRow, TextTable

_HEADINGS = ("Day", "Tolls", "Alms", "Gifts", "Lord's fee", "Embezzled", "Upkeep", "Balance", "")


def show_ledgers(window: Window, crossing_id: str = "") -> None:
    document = window.document
    if not any(
        keeps_ledger(each) or can_decay(document.rules, each) for each in document.committed.crossings
    ):
        window.status.refuse("No crossing here keeps a ledger. Give one a toll or a keeper in the inspector.")
        return
    dialog = LedgerDialog(window, crossing_id)
    dialogs.run(dialog)
    dialog.deleteLater()


class LedgerDialog(QDialog):
    def __init__(self, window: Window, crossing_id: str) -> None:
        super().__init__(window)
        self._document = window.document
        self.crossings = QComboBox()
        self.lines = TextTable(_HEADINGS, figures=range(len(_HEADINGS) - 1))
        self.gift = QLineEdit("10")
        self.giver = QComboBox()
        self._about = plain_label(wrap=True)
        self._give = QPushButton("Give", autoDefault=False)
        self._offer(crossing_id)
        self._lay_out()
        self.crossings.currentIndexChanged.connect(self._show)
        self._give.clicked.connect(self._make_gift)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.lines.scrollToBottom()

    def _offer(self, crossing_id: str) -> None:
        map, rules = self._document.committed, self._document.rules
        for crossing in sorted(map.crossings, key=lambda crossing: not keeps_ledger(crossing)):
            if keeps_ledger(crossing) or can_decay(rules, crossing):
                self.crossings.addItem(opening(crossing_name(map, rules, crossing)), crossing.id)
        self.crossings.setCurrentIndex(max(self.crossings.findData(crossing_id), 0))
        for group in groups_on(self._document.campaign):
            self.giver.addItem(group_title(self._document.campaign, group), group.id)
        self.giver.addItem("Somebody else", "")

    def _lay_out(self) -> None:
        self.setWindowTitle("Ledgers")
        for field, name in ((self.crossings, "Crossing"), (self.gift, "Gift"), (self.giver, "Giver")):
            field.setAccessibleName(name)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        for widget in (plain_label("A gift of"), self.gift, plain_label("from"), self.giver, self._give):
            foot.addWidget(widget)
        foot.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.crossings)
        column.addWidget(self._about)
        column.addWidget(self.lines, 1)
        column.addLayout(foot)
        self.resize(820, 480)

    def _show(self) -> None:
        map, rules = self._document.committed, self._document.rules
        crossing = map.find(Crossing, self.crossings.currentData())
        assert crossing is not None
        coins = self._document.campaign.coins
        lines = ledger_of(self._document.campaign, crossing.id, map.id)
        price = money(price_of_a_condition(rules, crossing), coins)
        facts = (
            f"{capitalised('destroyed' if crossing.destroyed else rules.describe(crossing))}.",
            holders(replace(crossing, upkeep=crossing.upkeep or Upkeep()), rules)
            if keeps_ledger(crossing)
            else "Nobody keeps it.",
            f"Upkeep: {balance_text(lines[-1].balance, coins)}."
            if lines
            else "The first accounts come when the season turns.",
            f"A shortfall of {price} costs one condition, and as much again in gifts wins one back (G12)."
            if can_decay(rules, crossing)
            else "",
        )
        self._about.setText(" ".join(filter(None, facts)))
        self.lines.fill(
            TextRow(_cells(line, coins), grave=bool(line.remark and line.quarters)) for line in lines
        )
        self.lines.scrollToBottom()

    def _make_gift(self) -> None:
        campaign, rules = self._document.campaign, self._document.rules
        try:
            given = perform(
                campaign,
                rules,
                Give(
                    self.crossings.currentData(),
                    read_number(
                        self.gift.text(), 1e-6, 1e9, unit=MONEY, measures=Measures(coins=campaign.coins)
                    ),
                    group=self.giver.currentData(),
                    level=self._document.level,
                ),
            )
        except InputError as error:
            dialogs.error(self, "The gift was not made.", error)
            return
        self._document.edit("Give to a crossing", given)
        self._show()


def _cells(line: LedgerLine, coins: Coins) -> tuple[str, ...]:
    sums = (line.tolls, line.alms, line.gift, -line.fee, -line.embezzled, -line.cost)
    quarters = f"{line.quarters} quarters" if line.quarters > 1 else ""
    remark = ", ".join(filter(None, (quarters, line.remark)))
    return (
        str(line.day),
        *(money(each, coins) if each else "" for each in sums),
        money(line.balance, coins),
        remark,
    )
