"""The close-up of a toll bridge: whatever the stage of the battle calls for."""

from PySide6.QtWidgets import QMenu, QStackedWidget

from fordwright.play.closeups.toll_bridge import rounds
from fordwright.play.closeups.toll_bridge.board import is_joined
from fordwright.play.closeups.toll_bridge.fighters import gang_name
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.ui.closeups.board_layer import BoardLayer
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.fight_panel import FightPanel
from fordwright.ui.closeups.odds_bars import OddsBars
from fordwright.ui.closeups.page import CloseUpPage
from fordwright.ui.closeups.rewards_panel import RewardsPanel
from fordwright.ui.closeups.setup_panel import SetupPanel
from fordwright.ui.widgets.basic import TextLabel, column, holding
from fordwright.ui.workspace.workspace import Workspace

_ROUNDS_AHEAD = 7


class BattlePage(CloseUpPage):
    rule_letter = "N"

    def __init__(self, controller: CloseUpController, workspace: Workspace) -> None:
        super().__init__(controller)
        self.layer = self.board = BoardLayer(workspace.state, controller)
        self.board.offer_results = self._offer_results
        self.heading, self.odds = TextLabel(bold=True), OddsBars()
        self.muster, self.fight = SetupPanel(controller, self.board), FightPanel(controller, self.board)
        self.rewards = RewardsPanel(controller, self.board)
        self._stages = QStackedWidget()
        for panel in (self.muster, self.fight, self.rewards):
            self._stages.addWidget(panel)
        self._forecast = holding(
            column(TextLabel("Chance that the bridge is joined after round:", "muted"), self.odds, spacing=0)
        )
        self.setLayout(column(self.heading, self._stages, self._forecast, spacing=6))

    def hint(self) -> str:
        battle = battle_of(self.subject)
        if battle.result:
            return "The battle is over. Ctrl+Z takes back the step that ended it."
        if not battle.round:
            return "Drag fighters and debris into place. Click a fighter to change their profile."
        return (
            "Drag a fighter to move or leap, or from debris to open water to row. Shift skips a leap's test."
        )

    def redraw(self) -> None:
        battle = battle_of(self.subject)
        if battle.result:
            self.heading.say(
                "A draw" if battle.result == "draw" else f"Victory to {gang_name(battle, battle.result)}"
            )
        elif battle.round:
            self.heading.say(
                f"Round {battle.round}: the bridge is {'joined' if is_joined(battle.turned) else 'cut off'}"
            )
        else:
            self.heading.say("Set-up")
        self._stages.setCurrentWidget(
            self.rewards if battle.result else self.fight if battle.round else self.muster
        )
        self._forecast.setVisible(not battle.result)
        self.odds.show_odds(rounds.joined_odds(self.subject.rules, battle, _ROUNDS_AHEAD))

    def _offer_results(self, menu: QMenu) -> None:
        if self.fight.isVisible():
            self.fight.offer_results(menu)
