"""The head of the Play panel: who travels, their purse, rations and pace, and what ails them."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fordwright.core.units import MONEY
from fordwright.core.words import counted, listed
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Rejoin, SetCondition, SetHarm, SetLost, SetPurse, SetRations, Split
from fordwright.model.game import Group
from fordwright.network.graph.planner import LevelStop
from fordwright.play.engine import perform
from fordwright.play.groups import everyone_in, group_title, groups_on, prepared_party
from fordwright.play.limits import MOST_MONEY
from fordwright.play.travel.afflictions import describe
from fordwright.play.travel.boating import boat_summary
from fordwright.play.travel.ground import hex_number_under
from fordwright.play.travel.situation import can_rejoin
from fordwright.play.wording import money
from fordwright.rules.boats import why_not_aboard
from fordwright.rules.events import rations_a_day
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.play_mode.day_choices import pace_choices
from fordwright.ui.play_mode.prompts import ask_for
from fordwright.ui.routes.chooser import PartyChooser
from fordwright.ui.routes.planner import Planner, Stops
from fordwright.ui.shell.appearance import plain_caption, plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee, commanding, on_the_map
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, give_menu, offer, row
from fordwright.ui.widgets.fields import FlagField, TextField, number_field, spell_word

_MOST_HARMED_NAMED = 4
_MOST_RATIONS = 1e9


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
        give_menu(self._menu, self.offer_all)
        self._harm = TextLabel(colour="bad")
        self._rations = flat_button("Rations", "food-drumstick-outline", "Change the rations")
        self._rations.clicked.connect(self._set_rations)
        self._pace = flat_button("Pace", "speedometer-medium", "Change the pace")
        give_menu(self._pace, self._offer_paces)
        self._lost = TextLabel(colour="warning", bold=True, wrap=False)
        self._keeping_track = TextLabel(colour="muted")
        top = row(self._chooser, self._next, self._purse, self._menu)
        road = row(self._rations, self._pace, None, self._lost)
        self.setLayout(column(top, road, self._keeping_track, self._harm, spacing=2))

    def show_company(self) -> None:
        planner, group = self._planner, self._planner.group
        self._chooser.show_parties(planner.travellers, planner.group_id)
        self._next.setVisible(len(planner.travellers) > 1)
        purse = planner.party.purse
        self._purse.setText(
            "Purse" if purse is None else f"Purse {money(purse, self._window.document.campaign.coins)}"
        )
        self._show_road()
        ailing: dict[str, list[str]] = {}
        for each in group.conditions if group else ():
            if not each.suggested:
                ailing.setdefault(describe(self._window.document.rules, each), []).append(each.who)
        lines = (
            f"{listed(who) if len(who) <= _MOST_HARMED_NAMED else counted(len(who), 'traveller')}: {what}"
            for what, who in ailing.items()
        )
        self._harm.say(" · ".join(lines))
        harms = [f"{name}: {harm}" for name, harm in group.harm.items()] if group else []
        self._harm.setToolTip(plain_tip("\n".join(harms)))

    def _show_road(self) -> None:
        document, party, group = self._window.document, self._planner.party, self._planner.group
        rules, rations = document.rules, party.rations
        self._rations.setVisible(rations is not None or rules.has_procedures)
        self._rations.setText("Rations" if rations is None else f"Rations {rations:g}")
        if rations is not None and (daily := rations_a_day(rules, party)):
            self._rations.setToolTip(
                f"Enough for {counted(int(rations // daily), 'day')}. Click to change them."
            )
        self._pace.setVisible(bool(pace_choices(rules)))
        self._pace.setText(f"{spell_word(rules.pace_name(party))} pace")
        boat = boat_summary(document.campaign, rules, party, afloat=bool(group and group.afloat))
        unfit = boat and why_not_aboard(rules, party)
        facts = (f"{boat}. {unfit}" if unfit else boat, *(_counters(rules, group) if group else ()))
        self._keeping_track.say(" · ".join(filter(None, facts)), "warning" if unfit else "muted")
        believed = group.believed_at if group else None
        thought = hex_number_under(document.committed, believed) if believed else ""
        self._lost.say((f"Lost: they think {thought}" if thought else "Lost") if believed else "")
        self._lost.setToolTip(f"They veer to the {group.veer}." if group and group.veer else "")

    def _offer_paces(self, menu: QMenu) -> None:
        rules = self._window.document.rules
        for pace, action in pace_choices(rules).items():
            run = partial(self._referee.act, "Change the pace", on_the_map(action))
            offer(menu, spell_word(pace), run, checked=pace == rules.pace_name(self._planner.party))

    def _offer_conditions(self, menu: QMenu, group: Group) -> None:
        """Fill a menu with each traveller's conditions. Choosing one that they have takes it off."""
        document = self._window.document
        levels = {(it.who, it.condition): it.level for it in group.conditions if not it.suggested}
        for member in everyone_in(document.campaign, groups_on(document.campaign), group):
            own = menu.addMenu(plain_caption(member.name))
            for spec in document.rules.conditions.values():
                for level in range(1, spec.most + 1):
                    has = levels.get((member.name, spec.id)) == level
                    action = commanding(
                        SetCondition, who=(member.name,), condition=spec.id, stacks=0 if has else level
                    )
                    caption = spec.label + f" {level}" * (spec.most > 1)
                    offer(own, caption, partial(self._referee.act, "Change a condition", action), checked=has)

    def _set_rations(self) -> None:
        if not self._referee.dice_are_done():
            return
        field = number_field(0, _MOST_RATIONS, placeholder="Not counted")
        about = "A ration feeds one person for a day. Leave it empty if you don’t count them."
        if answer := ask_for(self, "Rations", about, {"Rations": (field, self._planner.party.rations)}):
            self._referee.act(
                "Change the rations", on_the_map(commanding(SetRations, rations=answer["Rations"]))
            )

    def offer_all(self, menu: QMenu) -> None:
        campaign, group = self._window.document.campaign, self._planner.group
        rules = self._window.document.rules
        offer(menu, "Purse…", self._set_purse)
        offer(menu, "Rations…", self._set_rations)
        if pace_choices(rules):
            self._offer_paces(menu.addMenu("Pace"))
        if group:
            self._offer_conditions(menu.addMenu("Conditions"), group)
            offer(menu, "Harm and recovery…", partial(self._set_harm, group))
            if (lost := group.believed_at is not None) or rules.has_procedures:
                ruling = partial(self._referee.act, "Rule on being lost", commanding(SetLost, lost=not lost))
                offer(menu, "Lost", ruling, checked=lost)
            if len(self._planner.party.members) > 1:
                offer(menu, "Split the party…", self._split)
            near = can_rejoin(campaign, group.id)
            for other in groups_on(campaign):
                title = group_title(campaign, other)
                if other in near:
                    rejoin = commanding(Rejoin, other=other.id)
                    offer(menu, f"Rejoin {title}", partial(self._referee.act, "Rejoin", rejoin))
                elif other.id != group.id:
                    offer(
                        menu,
                        f"Go to {title}",
                        partial(self._planner.set_stops, Stops(goals=(LevelStop(other.level, other.at),))),
                    )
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


def _counters(rules: Rulebook, group: Group) -> list[str]:
    """The pack's counters that have moved from their defaults, such as `Days without food: 2`."""
    return [
        f"{spec.label}: {value}"
        for key, spec in rules.counters.items()
        if (value := group.counters.get(key)) not in (None, str(spec.default))
    ]


def _with_starting_purse(
    amount: float | None, campaign: Campaign, rules: Rulebook, party_id: str
) -> Campaign:
    return campaign.with_party(replace(prepared_party(campaign, party_id), purse=amount))
