"""The close-up of a toll bridge: the board, and beside it whatever the stage of the battle calls for."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QMenu, QStackedWidget

from fordwright.model.closeup_commands import MoveFighter, PlaceBarricade, PlaceDebris, Row
from fordwright.play.closeups.toll_bridge import moves, rounds
from fordwright.play.closeups.toll_bridge.board import is_joined
from fordwright.play.closeups.toll_bridge.fighters import gang_name
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.ui.closeups.board_view import BoardItem, BoardView
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.fight_panel import FightPanel
from fordwright.ui.closeups.odds_bars import OddsBars
from fordwright.ui.closeups.page import CloseUpPage
from fordwright.ui.closeups.rewards_panel import RewardsPanel
from fordwright.ui.closeups.setup_panel import SetupPanel
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, holding, row

_PANEL_WIDTH = 350
_ROUNDS_AHEAD = 7
_ZOOM_STEP = 1.5


class BattlePage(CloseUpPage):
    rule_letter = "N"

    def __init__(self, controller: CloseUpController) -> None:
        super().__init__(controller)
        self.board = BoardView(controller.subject)
        self.board.dropped.connect(self._drop)
        self.board.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.board.customContextMenuRequested.connect(self._offer_results)
        self.heading, self.odds = TextLabel(bold=True), OddsBars()
        self.muster, self.fight = SetupPanel(controller, self.board), FightPanel(controller, self.board)
        self.rewards = RewardsPanel(controller, self.board)
        self._stages = QStackedWidget()
        for panel in (self.muster, self.fight, self.rewards):
            self._stages.addWidget(panel)
        top = row(self.heading)
        for caption, symbol, factor in (
            ("Zoom out", "minus", 1 / _ZOOM_STEP),
            ("Zoom in", "plus", _ZOOM_STEP),
        ):
            button = flat_button(caption, f"magnify-{symbol}-outline", captioned=False)
            button.clicked.connect(partial(self._zoom, factor))
            top.addWidget(button)
        self._forecast = holding(
            column(TextLabel("Chance that the bridge is joined after round:", "muted"), self.odds, spacing=0)
        )
        side = holding(column(top, self._stages, self._forecast, spacing=6))
        side.setFixedWidth(_PANEL_WIDTH)
        self.setLayout(row(self.board, side, spacing=10))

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
        self.board.show_subject(self.subject)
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

    def _zoom(self, factor: float) -> None:
        self.board.zoom_by(factor)

    def _drop(self, thing: BoardItem, pixel: QPointF, by_fiat: bool) -> None:
        point, battle = self.board.inches_at(pixel), battle_of(self.subject)
        if battle.result:
            self.controller.refused.emit("The battle is over.")
        elif thing.kind == "fighter" and moves.is_a_row(self.subject, thing.at, point) and not by_fiat:
            self.run("Row", Row(index=thing.at, toward=point))
        elif thing.kind == "fighter":
            self.run("Move a fighter", MoveFighter(index=thing.at, point=point, by_fiat=by_fiat))
        elif thing.kind == "barricade":
            self.run("Move a barricade", PlaceBarricade(thing.at, point))
        elif (rower := moves.rower_of(battle, thing.at + 1)) is not None and not by_fiat:
            self.run("Row", Row(index=rower, toward=point))
        else:
            self.run("Move debris", PlaceDebris(thing.at + 1, point))

    def _offer_results(self, pixel: QPoint) -> None:
        if self.fight.isVisible() and self.board.picked_fighter is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.fight.offer_results(menu)
            menu.popup(self.board.mapToGlobal(pixel))
