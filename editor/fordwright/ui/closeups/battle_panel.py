"""What the panels beside the toll bridge's board have in common."""

from collections.abc import Callable

from fordwright.model.closeups import Battle
from fordwright.rules.closeups.muster import battle_of
from fordwright.ui.closeups.board_view import BoardView
from fordwright.ui.closeups.page import Panel
from fordwright.ui.closeups.session import Session


class BattlePanel(Panel):
    def __init__(self, session: Session, board: BoardView) -> None:
        super().__init__(session)
        self.board = board
        board.picked.connect(self.refresh)

    @property
    def battle(self) -> Battle:
        return battle_of(self.subject)

    def change(self, label: str, change: Callable[[Battle], Battle]) -> None:
        self.arrange(label, lambda: self.subject.keeping(battle=change(self.battle)))
