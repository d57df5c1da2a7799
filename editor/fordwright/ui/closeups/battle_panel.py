"""What the panels beside the toll bridge's board have in common."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt

from fordwright.model.closeup_commands import ReviseFighter, SetUpBattle
from fordwright.model.closeups import Battle, Side
from fordwright.play.closeups.toll_bridge.fighters import gang_name
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.ui.closeups.board_layer import BoardLayer
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import CloseUpPanel
from fordwright.ui.widgets.form import Form
from fordwright.ui.widgets.trait_fields import trait_field

_NAME_WIDTH = 130


class BattlePanel(CloseUpPanel):
    def __init__(self, controller: CloseUpController, board: BoardLayer) -> None:
        super().__init__(controller)
        self.board = board
        board.state.picked.connect(self.refresh)

    @property
    def battle(self) -> Battle:
        return battle_of(self.subject)

    def change(self, label: str, change: Callable[[Battle], Battle]) -> None:
        """Edit the set-up."""
        self.run(label, lambda: SetUpBattle(change(self.battle)))

    def edit_fighter(self, label: str, change: Callable[[Any], Any]) -> None:
        if (index := self.board.picked_fighter) is not None:
            self.run(f"Change {label.lower()}", ReviseFighter(index, change(self.battle.fighters[index])))

    def profile_form(self, *keys: str) -> Form:
        """Make a form for these attributes of the picked fighter."""
        form = Form()
        for key in keys:
            spec = self.subject.rules.attributes[key]
            field = trait_field(spec)
            field.setMaximumWidth(44)
            form.add(spec.label, field, key)
        form.edited.connect(self.edit_fighter)
        return form

    def short_name(self, side: Side) -> str:
        return self.fontMetrics().elidedText(
            gang_name(self.battle, side), Qt.TextElideMode.ElideRight, _NAME_WIDTH
        )
