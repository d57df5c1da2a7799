"""The sheet of rewards, once the fight for a toll bridge is over."""

import html
from functools import partial

from PySide6.QtWidgets import QApplication, QTextBrowser

from fordwright.model.closeup_commands import RollRewards, SetUpAgain, TurnBridge
from fordwright.model.closeups import SIDES, Side
from fordwright.play.closeups.toll_bridge.rewards import Award, rewards
from fordwright.render.crossings.table.scene import GANG_COLOURS
from fordwright.ui.closeups.battle_panel import BattlePanel
from fordwright.ui.closeups.board_layer import BoardLayer
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.shell.appearance import tone
from fordwright.ui.widgets.basic import column, push_button, row


class RewardsPanel(BattlePanel):
    def __init__(self, controller: CloseUpController, board: BoardLayer) -> None:
        super().__init__(controller, board)
        self.sheet = QTextBrowser()
        self._roll = push_button(
            "Roll the rewards", partial(self.run, "Roll the rewards", RollRewards()), symbol="play"
        )
        copy = push_button("Copy the sheet", self._copy, symbol="content-copy")
        again = push_button("Set up again", partial(self.run, "Set up again", SetUpAgain()))
        tip = "Until it is joined to the banks, no route can use it"
        self._turn_back = push_button("Turn the bridge back", self._join_the_banks, tip)
        self.setLayout(column(self.sheet, self._roll, self._turn_back, row(copy, again)))

    def redraw(self) -> None:
        self._roll.setVisible(self.battle.spoils is None)
        self._turn_back.setVisible(self.subject.saved.turned_away)
        unrolled = "<p><i>The rewards that take dice are still to be rolled.</i></p>" * (
            self.battle.spoils is None
        )
        self.sheet.setHtml(unrolled + "<p></p>".join(map(self._table, SIDES)))

    def _join_the_banks(self) -> None:
        self.run("Turn the bridge back", TurnBridge(-(self.battle.turned % 180)))

    def _table(self, side: Side) -> str:
        won = rewards(self.subject.rules, self.battle, side)
        title = html.escape(won.gang) + (" (winner)" if self.battle.result == side else "")
        rows = [
            f"<tr><th colspan='3' bgcolor='{GANG_COLOURS[side]}' style='color: white'>{title}</th></tr>",
            _row("Credits", "{}", won.credits),
            _row("Reputation", "+{}", won.reputation),
            *(_row(name, "{}&nbsp;XP", award) for name, award in won.experience),
        ]
        return f"<table width='100%' cellspacing='0' cellpadding='2'>{''.join(rows)}</table>"

    def _copy(self) -> None:
        lines = []
        for won in (rewards(self.subject.rules, self.battle, side) for side in SIDES):
            awards = [("Credits", won.credits), ("Reputation", won.reputation)]
            awards += [(f"{name}, Experience", award) for name, award in won.experience]
            lines += [won.gang, *(f"{what}\t{award.total}\t{award.reasons}" for what, award in awards), ""]
        QApplication.clipboard().setText("\n".join(lines))


def _row(name: str, amount: str, award: Award) -> str:
    reasons = f"<small style='color: {tone('muted').name()}'>{award.reasons}</small>"
    total = f"<b>{amount.format(award.total)}</b>"
    return f"<tr><td>{html.escape(name)}</td><td align='right'>{total}</td><td>{reasons}</td></tr>"
