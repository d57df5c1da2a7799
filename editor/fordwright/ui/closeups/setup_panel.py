"""Setting up the fight for a toll bridge: the two crews and the options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QMenu, QSizePolicy, QTabWidget

from fordwright.core.words import counted
from fordwright.model.closeup_commands import BeginBattle
from fordwright.model.closeups import SIDES, Battle, BoardPiece, Side
from fordwright.play.closeups.toll_bridge import setup
from fordwright.play.closeups.toll_bridge.board import Board
from fordwright.play.closeups.toll_bridge.fighters import PROFILE, attribute, crew, with_gang
from fordwright.render.crossings.table.scene import BoardItem, token_text
from fordwright.ui.closeups.battle_panel import BattlePanel
from fordwright.ui.closeups.board_layer import BoardLayer
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import Listing
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.widgets.basic import TextLabel, column, holding, menu_button, offer, push_button, row
from fordwright.ui.widgets.fields import ChoiceField, TextField, number_field, word_labels
from fordwright.ui.widgets.form import Form

_MOST_CREDITS = 10_000


class CrewTab(BattlePanel):
    def __init__(self, controller: CloseUpController, board: BoardLayer, side: Side) -> None:
        super().__init__(controller, board)
        self._side = side
        self.gang = Form()
        self.gang.add("Gang", TextField(str.strip, str, f"{side.capitalize()} gang"), "name")
        self.gang.add(
            "Crew cost", number_field(0, _MOST_CREDITS, whole=True, empty=0), "credits", "In credits (N2)"
        )
        self.gang.edited.connect(self._edit_gang)
        self.cards = TextLabel(colour="muted")
        self.listing = Listing("", "Fighter", "Role", "I", "Cl", "S", stretch=1)
        self.listing.itemSelectionChanged.connect(self._pick)
        self._remove = push_button("Remove", self._remove_fighter)
        buttons = row(
            push_button("Add", self._add), self._remove, menu_button("From a party", self._offer_parties)
        )
        layout = column(self.gang, self.cards, self.listing, buttons)
        layout.setContentsMargins(0, 4, 0, 0)
        self.setLayout(layout)

    def redraw(self) -> None:
        rules, battle = self.subject.rules, self.battle
        fighters = dict(crew(battle, self._side))
        self.gang.show_record(battle.gang(self._side))
        drawn = setup.extra_cards(rules, battle, self._side)
        size = f"{len(fighters)} of {setup.largest_crew(rules)} fighters"
        self.cards.say(
            f"{size}, {counted(rules.whole('N2.cards'), 'card')}" + (f" + {drawn} at random" if drawn else "")
        )
        rows = [
            (
                token_text(battle, index),
                each.name,
                each.role.capitalize(),
                *(str(attribute(rules, each, key)) for key in PROFILE),
            )
            for index, each in fighters.items()
        ]
        chosen = self.board.picked_fighter
        self.listing.show_rows(rows, list(fighters).index(chosen) if chosen in fighters else None)
        self._remove.setEnabled(chosen in fighters)

    def _pick(self) -> None:
        if (place := self.listing.current_row()) is not None:
            self.board.state.select(BoardItem("fighter", list(crew(self.battle, self._side))[place][0]))

    def _edit_gang(self, label: str, change: Callable[[Any], Any]) -> None:
        gang = change(self.battle.gang(self._side))
        self.change(
            f"Change {label.lower()}",
            lambda old: with_gang(old, self._side, name=gang.name, credits=gang.credits),
        )

    def _add(self) -> None:
        self.change("Add a fighter", lambda battle: setup.add_fighter(self.subject, battle, self._side))
        self.board.state.select(BoardItem("fighter", max(dict(crew(self.battle, self._side)), default=0)))

    def _remove_fighter(self) -> None:
        if (index := self.board.picked_fighter) is not None:
            self.board.state.select(None)
            self.change("Remove a fighter", lambda battle: setup.remove_fighter(battle, index))

    def _offer_parties(self, menu: QMenu) -> None:
        for party in self.subject.campaign.parties:
            enlist = partial(setup.enlist, self.subject, side=self._side, party=party)
            offer(menu, party.title, partial(self.change, "Pick a crew", enlist))
        if menu.isEmpty():
            menu.addAction("This map has no parties").setEnabled(False)


class SetupPanel(BattlePanel):
    def __init__(self, controller: CloseUpController, board: BoardLayer) -> None:
        super().__init__(controller, board)
        self.tabs = QTabWidget(documentMode=True)
        self.crews = [CrewTab(controller, board, side) for side in SIDES]
        for tab in self.crews:
            self.tabs.addTab(tab, "")
        self.who, self.profile = Form(), self.profile_form(*PROFILE)
        self.who.add("Name", TextField(str.strip, str), "name")
        self.who.add("Role", ChoiceField(word_labels("leader", "champion", "ganger", "guardian")), "role")
        self.who.edited.connect(self.edit_fighter)
        self._fighter = holding(row(column(self.who, None), self.profile, spacing=8))
        self.barricades = self._option(
            "Barricades", lambda old, on: setup.with_barricades(self.subject, old, on)
        )
        self.guardian = self._option("Guardian", setup.with_guardian)
        self.escapes = self._option("Escapes", lambda old, on: replace(old, escapes=on))
        self.escapes.setToolTip("A fighter who has crossed may leave by the enemy's edge, for credits (N12)")
        begin = push_button(
            "Begin the battle", partial(self.run, "Begin the battle", BeginBattle()), symbol="play"
        )
        options = row(self.barricades, self.guardian, self.escapes)
        self.setLayout(
            column(self.tabs, self._fighter, options, row(menu_button("Debris", self._offer_debris), begin))
        )
        self.tabs.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._fighter.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        board.state.picked.connect(self._follow_the_pick)

    def redraw(self) -> None:
        battle, chosen = self.battle, self.board.picked_fighter
        for place, side in enumerate(SIDES):
            self.tabs.setTabText(place, plain_caption(self.short_name(side)))
        self._fighter.setVisible(chosen is not None)
        if chosen is not None:
            self.who.show_record(battle.fighters[chosen])
            self.profile.show_record(battle.fighters[chosen])
        self.barricades.setChecked(bool(battle.barricades))
        self.guardian.setChecked(any(crew(battle, None)))
        self.escapes.setChecked(battle.escapes)

    def _option(self, caption: str, switch: Callable[[Battle, bool], Battle]) -> QCheckBox:
        box = QCheckBox(caption)
        box.clicked.connect(
            lambda on: self.change(f"Change {caption.lower()}", lambda battle: switch(battle, on))
        )
        return box

    def _follow_the_pick(self) -> None:
        chosen = self.board.picked_fighter
        if chosen is not None and (side := self.battle.fighters[chosen].side):
            self.tabs.setCurrentIndex(SIDES.index(side))

    def _offer_debris(self, menu: QMenu) -> None:
        y = -Board.of(self.subject).size / 2 + 3
        for piece in (
            BoardPiece("barrels", -3, y),
            BoardPiece("barricade", -1, y),
            BoardPiece("casket", 1, y),
            BoardPiece("boat", 3, y),
        ):
            add = partial(setup.add_debris, self.subject, piece=piece)
            offer(
                menu,
                f"Add {'' if piece.kind == 'barrels' else 'a '}{piece.kind}",
                partial(self.change, "Add debris", add),
            )
        thing = self.board.state.selected
        if isinstance(thing, BoardItem) and thing.kind == "debris":
            remove = partial(setup.remove_debris, number=thing.at + 1)
            offer(menu, "Remove the selected piece", partial(self.change, "Remove debris", remove))
