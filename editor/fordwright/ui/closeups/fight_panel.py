"""The rounds of the fight for a toll bridge: who stands how, what each can do, and the End phase."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QTabWidget

from fordwright.model.closeup_commands import (
    BottleOut,
    BottleTest,
    EndBattle,
    EndRound,
    Escape,
    FighterCommand,
    Pin,
    PushIn,
    Rally,
    Row,
    SetCard,
    SetStatus,
    SetUpAgain,
    TakeOut,
    TurnBridge,
)
from fordwright.model.closeups import SIDES, Fighter, Side
from fordwright.play.closeups.toll_bridge import moves, rounds
from fordwright.play.closeups.toll_bridge.board import Board
from fordwright.play.closeups.toll_bridge.fighters import (
    PROFILE,
    chance_to_pass,
    crew,
    gang_name,
    in_play,
)
from fordwright.play.views.number_formats import percent
from fordwright.render.crossings.table.scene import GANG_COLOURS, BoardItem, token_text
from fordwright.ui.closeups.battle_panel import BattlePanel
from fordwright.ui.closeups.board_layer import BoardLayer
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import Listing
from fordwright.ui.shell.appearance import plain_caption, tone
from fordwright.ui.widgets.basic import TextLabel, column, holding, menu_button, offer, push_button, row


class FightPanel(BattlePanel):
    def __init__(self, controller: CloseUpController, board: BoardLayer) -> None:
        super().__init__(controller, board)
        self.listing = Listing("", "Fighter", "Now", stretch=2)
        self.listing.setHeaderHidden(True)
        self.listing.header().setMaximumSectionSize(250)
        self.listing.itemSelectionChanged.connect(self._pick)
        self.cards = CardList(controller, board)
        self.tabs = QTabWidget(documentMode=True)
        self.profile = {key: self.profile_form(key) for key in PROFILE}
        self._profile = holding(row(*self.profile.values(), None, spacing=8))
        self.tabs.addTab(holding(column(self.listing, self._profile)), "Fighters")
        self.tabs.addTab(self.cards, "Tactics cards")
        self._row = push_button(
            "Row",
            partial(self._act, "Row", Row),
            "Toward the enemy's bank. Drag the debris to steer (N5).",
        )
        self._pin = push_button(
            "Pin", partial(self._act, "Pin", Pin), "On debris, they test Initiative or fall in (N6)"
        )
        self._escape = push_button(
            "Escape", partial(self._act, "Escape", Escape), "Leave by the enemy's edge (N12)"
        )
        self._result = menu_button("Result", self.offer_results, "Enter what happened on the table (N13)")
        for button in (self._row, self._pin, self._escape):
            button.setMinimumWidth(50)
        self.outlook = TextLabel()
        self._bottle = {
            side: push_button("", partial(self.run, "Bottle test", BottleTest(side=side))) for side in SIDES
        }
        self._end = push_button("", partial(self.run, "End the round", EndRound()), "Ctrl+Enter", "play")
        self.press_with("Ctrl+Return", self._end)
        doing = row(self._row, self._pin, self._escape, self._result)
        ending = row(self._end, menu_button("Overrule", self._offer_rulings))
        ending.setStretch(0, 1)
        self.setLayout(column(self.tabs, doing, self.outlook, *self._bottle.values(), ending))

    def redraw(self) -> None:
        battle, chosen, order = self.battle, self.board.picked_fighter, self._order()
        rows = [
            (token_text(battle, index), battle.fighters[index].name, self._state_of(index)) for index in order
        ]
        items = self.listing.show_rows(rows, None if chosen is None else order.index(chosen))
        for item, each in zip(items, (battle.fighters[index] for index in order), strict=True):
            item.setBackground(0, QColor(GANG_COLOURS[each.side]))
            item.setForeground(0, QColor("white"))
            item.setTextAlignment(0, Qt.AlignmentFlag.AlignCenter)
            for place in (1, 2):
                item.setForeground(place, self.palette().text() if in_play(each) else tone("muted"))
        fighter = None if chosen is None else battle.fighters[chosen]
        self._profile.setEnabled(fighter is not None)
        for form in self.profile.values():
            form.show_record(fighter or Fighter(""))
        self._row.setEnabled(bool(fighter and fighter.afloat_on and fighter.status == "standing"))
        self._pin.setEnabled(bool(fighter and in_play(fighter)))
        self._escape.setVisible(battle.escapes)
        self._escape.setEnabled(chosen is not None and not moves.why_no_escape(self.subject, chosen))
        self._result.setEnabled(fighter is not None)
        for side, button in self._bottle.items():
            button.setVisible(rounds.bottle_due(battle, side))
            button.setText(plain_caption(self._bottle_caption(side)))
        rolls = rounds.rolls_in(self.subject.rules, battle.round)
        self._end.setText(f"End round {battle.round}" + (" and roll" if rolls else ""))
        self.outlook.say(self._outlook(), "warning")

    def offer_results(self, menu: QMenu) -> None:
        index, fighters = self.board.picked_fighter, self.battle.fighters
        if index is None:
            return
        fighter = fighters[index]
        if fighter.status == "broken":
            chance = percent(chance_to_pass(self.subject.rules, "cool", fighter))
            offer(menu, f"Try to rally ({chance})", partial(self._act, "Rally", Rally))
        for title, killed in (("Put Out of Action by", False), ("Killed by", True)):
            foes = menu.addMenu(title)
            for foe in (each for each in fighters if each.side != fighter.side):
                offer(
                    foes,
                    foe.name,
                    partial(self.run, "Enter a result", TakeOut(index=index, by=foe.name, killed=killed)),
                )
        self.offer_step(menu, "Knocked into the river", PushIn(index=index))
        menu.addSeparator()
        for status, words in moves.STATUS_WORDS.items():
            enter = partial(self.run, "Enter a result", SetStatus(index=index, status=status))
            offer(menu, words, enter, checked=status == fighter.status)

    def _order(self) -> list[int]:
        return [index for side in (*SIDES, None) for index, _ in crew(self.battle, side)]

    def _pick(self) -> None:
        if (place := self.listing.current_row()) is not None:
            self.board.state.select(BoardItem("fighter", self._order()[place]))

    def _act(self, label: str, command: type[FighterCommand]) -> None:
        if (index := self.board.picked_fighter) is not None:
            self.run(label, command(index))

    def _state_of(self, index: int) -> str:
        board, battle = Board.of(self.subject), self.battle
        fighter = battle.fighters[index]
        if not in_play(fighter):
            return "Killed" if fighter.killed else moves.STATUS_WORDS[fighter.status]
        footing = board.footing_of(battle, fighter)
        facts = {
            moves.STATUS_WORDS[fighter.status]: fighter.status != "standing",
            "at an end": board.near_an_end(battle, fighter),
            "on the bridge": footing == "bridge" and not board.near_an_end(battle, fighter),
            "exempt": fighter.side is not None and rounds.is_exempt(board, battle, fighter),
            "afloat": isinstance(footing, int),
            "crossed": fighter.crossed,
        }
        return ", ".join(fact for fact, holds in facts.items() if holds)

    def _bottle_caption(self, side: Side) -> str:
        name = self.short_name(side)
        if self.battle.gang(side).bottled:
            return f"Cool tests: {name} (bottled)"
        request = rounds.bottle_roll(self.subject.rules, self.battle, side)
        return f"Bottle test: {name} ({percent(request.dice.chance(request.bands[0].span))} holds)"

    def _outlook(self) -> str:
        """What hangs on the End phase."""
        board, battle, rules = Board.of(self.subject), self.battle, self.subject.rules
        lines = []
        if ends := [battle.fighters[index] for index in rounds.at_the_ends(board, battle)]:
            tests = ", ".join(
                f"{each.name} ({percent(chance_to_pass(rules, 'initiative', each))})" for each in ends
            )
            lines.append(f"Must test if it turns: {tests}.")
        if spared := [
            each.name
            for each in battle.fighters
            if each.side and in_play(each) and rounds.is_exempt(board, battle, each)
        ]:
            lines.append(f"Exempt from Bottle tests: {', '.join(spared)}.")
        if holder := rounds.sole_holder(board, battle):
            lines.append(f"Ending the round now gives {gang_name(battle, holder)} the win.")
        return "\n".join(lines)

    def _offer_rulings(self, menu: QMenu) -> None:
        degrees = self.subject.rules.whole("N7.degrees")
        self.offer_step(menu, "Turn the bridge left", TurnBridge(degrees=-degrees))
        self.offer_step(menu, "Turn the bridge right", TurnBridge(degrees=degrees))
        for side in SIDES:
            menu.addSeparator()
            self.offer_step(menu, f"{gang_name(self.battle, side)}: bottle out", BottleOut(side=side))
            self.offer_step(menu, f"{gang_name(self.battle, side)}: name as winner", EndBattle(winner=side))
        menu.addSeparator()
        self.offer_step(menu, "End the battle here", EndBattle())
        self.offer_step(menu, "Set up again", SetUpAgain())


class CardList(BattlePanel):
    """The cards that each gang holds. The GM writes in their names, and ticks them off as they are played."""

    def __init__(self, controller: CloseUpController, board: BoardLayer) -> None:
        super().__init__(controller, board)
        self.lists = {side: QListWidget() for side in SIDES}
        self._names = {side: TextLabel(bold=True) for side in SIDES}
        layout = column(TextLabel("Double-click to name a card, and tick it once played.", "muted"))
        for side, cards in self.lists.items():
            cards.itemChanged.connect(partial(self._edit, side))
            layout.addLayout(column(self._names[side], cards))
        self.setLayout(layout)

    def redraw(self) -> None:
        for side, shown in self.lists.items():
            self._names[side].say(gang_name(self.battle, side))
            cards = self.battle.gang(side).cards
            shown.blockSignals(True)
            while shown.count() > len(cards):
                shown.takeItem(shown.count() - 1)
            for place, card in enumerate(cards):
                item = shown.item(place) or QListWidgetItem(shown)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                item.setText(card.name or ("Random card" if card.drawn else "Chosen card"))
                item.setCheckState(Qt.CheckState.Checked if card.played else Qt.CheckState.Unchecked)
            shown.blockSignals(False)

    def _edit(self, side: Side, item: QListWidgetItem) -> None:
        place, cards = self.lists[side].row(item), self.battle.gang(side).cards
        card = replace(cards[place], name=item.text(), played=item.checkState() == Qt.CheckState.Checked)
        self.run("Change a card", SetCard(side, place, card))
