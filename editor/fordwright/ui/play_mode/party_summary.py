"""The head of the Play panel: who travels, their purse and their harm."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fordwright.core.units import MONEY
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Rejoin, SetHarm, SetPurse, Split
from fordwright.model.game import Group
from fordwright.play.engine import perform
from fordwright.play.groups import group_title, groups_on, prepared_party
from fordwright.play.limits import MOST_MONEY
from fordwright.play.travel.situation import can_rejoin
from fordwright.play.wording import listed, money
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.play_mode.prompts import ask_for
from fordwright.ui.routes.chooser import PartyChooser
from fordwright.ui.routes.planner import Planner, Stops
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee, commanding
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, give_menu, offer, row
from fordwright.ui.widgets.fields import FlagField, TextField, number_field

_MOST_HARMED_NAMED = 4


class PartySummary(QWidget):
    def __init__(self, window: Window, planner: Planner, referee: Referee) -> None:
        super().__init__()
        self._window = window
        self._planner = planner
        self._referee = referee
        self._chooser = PartyChooser(self._planner)
        self._next = flat_button("Next party (Ctrl+P)", "account-switch", captioned=False)
        self._next.clicked.connect(lambda: window.commands["live.next"].trigger())
        self._purse = flat_button("Purse", "sack", "Change what is in the purse")
        self._purse.clicked.connect(self._set_purse)
        self._menu = flat_button("Party", "account-group-outline", "Harm, splitting and rejoining")
        give_menu(self._menu, self._offer)
        self._harm = TextLabel(colour="bad")
        self.setLayout(column(row(self._chooser, self._next, self._purse, self._menu), self._harm, spacing=2))

    def show_company(self) -> None:
        planner, group = self._planner, self._planner.group
        self._chooser.show_parties(planner.travellers, planner.group_id)
        self._next.setVisible(len(planner.travellers) > 1)
        purse = planner.party.purse
        self._purse.setText("Purse" if purse is None else f"Purse {money(purse)}")
        harms = [f"{name}: {harm}" for name, harm in group.harm.items()] if group else []
        if group and len(harms) > 1:
            who = listed(list(group.harm)) if len(harms) <= _MOST_HARMED_NAMED else len(harms)
            self._harm.say(f"{who} are harmed")
        else:
            self._harm.say("".join(harms))
        self._harm.setToolTip(plain_tip("\n".join(harms)))

    def _offer(self, menu: QMenu) -> None:
        campaign, group = self._window.document.campaign, self._planner.group
        if group:
            offer(menu, "Harm and recovery…", partial(self._set_harm, group))
            if len(self._planner.party.members) > 1:
                offer(menu, "Split the party…", self._split)
            near = can_rejoin(campaign, group.id)
            for other in groups_on(campaign):
                title = group_title(campaign, other)
                if other in near:
                    rejoin = commanding(Rejoin, other=other.id)
                    offer(menu, f"Rejoin {title}", partial(self._referee.act, "Rejoin", rejoin))
                elif other.id != group.id:
                    offer(menu, f"Go to {title}", partial(self._planner.set_stops, Stops(goals=(other.at,))))
        offer(menu, "Put the token somewhere else" if group else "Put the token on the map", self._place)

    def _place(self) -> None:
        self._window.tools.choose("token")

    def _set_purse(self) -> None:
        if not self._referee.dice_are_done():
            return
        field = number_field(-MOST_MONEY, MOST_MONEY, placeholder="Not counted", unit=MONEY)
        about = "Tolls are taken from it. Leave it empty if you don’t track money."
        answer = ask_for(self, "Purse", about, {"Purse": (field, self._planner.party.purse)})
        if answer and self._planner.group:
            self._referee.act("Change the purse", commanding(SetPurse, amount=answer["Purse"]))
        elif answer:
            self._referee.act("Change the purse", partial(_with_starting_purse, answer["Purse"]))

    def _set_harm(self, group: Group) -> None:
        if not self._referee.dice_are_done():
            return
        names = [member.name for member in self._planner.party.members]
        fields = {name: (TextField(placeholder="Unharmed"), group.harm.get(name, "")) for name in names}
        answer = names and ask_for(
            self, "Harm and recovery", "Say what ails each. Empty a box for one who is well.", fields
        )

        def change(campaign: Campaign, rules: Rulebook, group_id: str) -> Campaign:
            for name, harm in (answer or {}).items():
                if harm != group.harm.get(name, ""):
                    campaign = perform(campaign, rules, SetHarm(group_id, (name,), harm))
            return campaign

        self._referee.act("Harm and recovery", change)

    def _split(self) -> None:
        if not self._referee.dice_are_done():
            return
        fields = {member.name: (FlagField(), False) for member in self._planner.party.members}
        if answer := ask_for(self, "Split the party", "Tick those who get a token of their own.", fields):
            leaving = [name for name, ticked in answer.items() if ticked]
            self._referee.act("Split the party", commanding(Split, who=tuple(leaving)))


def _with_starting_purse(
    amount: float | None, campaign: Campaign, rules: Rulebook, party_id: str
) -> Campaign:
    return campaign.with_party(replace(prepared_party(campaign, party_id), purse=amount))
