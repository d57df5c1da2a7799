"""What a party can do besides going on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from fordwright.core.errors import InputError
from fordwright.core.units import MONEY
from fordwright.model.bank_commands import HireFerry, Work
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.commands import (
    Cross,
    Inspect,
    LeaveBoat,
    LoseBoat,
    Raft,
    Rejoin,
    SearchForFord,
    Stop,
    Swim,
    TakeBoat,
    Wait,
)
from fordwright.model.features import River
from fordwright.play import actions
from fordwright.play.engine import perform
from fordwright.play.groups import group_title
from fordwright.play.limits import MOST_DAYS_WAITING, MOST_MONEY
from fordwright.play.travel import boating
from fordwright.play.travel.bank_choices import BankChoice, bank_choices
from fordwright.play.travel.boat_halts import AFLOAT, PORTAGE
from fordwright.play.travel.ground import place_near
from fordwright.play.travel.halts import crossing_name
from fordwright.play.travel.situation import Situation, can_rejoin, halts_ahead, situation
from fordwright.play.wording import money
from fordwright.rules.boats import boats_title
from fordwright.ui.play_mode.bank_prompts import with_details
from fordwright.ui.play_mode.boat_choices import ask_for_boat
from fordwright.ui.play_mode.day_choices import day_choices, harm_answers, pace_choices
from fordwright.ui.play_mode.prompts import ask_for, required_number
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.document import Document
from fordwright.ui.travel.referee import GroupAction, Referee, commanding, on_the_map, placed
from fordwright.ui.widgets.fields import spell_word


class PartyChoice(NamedTuple):
    caption: str
    run: Callable[[], object]
    pressing: bool = False
    """It matters here and now, so it gets a button and not only a line in the menu."""
    tip: str = ""


class PartyChoices:
    def __init__(self, document: Document, planner: Planner, referee: Referee, parent: QWidget) -> None:
        self._document = document
        self._parent = parent
        self._planner = planner
        self._referee = referee
        self._campaign = document.campaign
        """As the choices were last drawn up, with the party put on the map if it had yet to move."""

    def open_now(self) -> list[PartyChoice]:
        referee, now = self._referee, self._referee.situation
        if referee.pending:
            return [
                PartyChoice(
                    "Throw the rest", referee.throw_the_rest, True, "Let the program finish this step"
                ),
                PartyChoice("Take back", referee.take_back, True, "Go back to before these rolls"),
            ]
        self._campaign, waiting = self._document.campaign, now is None
        if (now := now or self._at_the_start()) is None:
            return []
        if now.questions:
            return [self._choice(*each) for each in harm_answers(self._document.rules, now.questions[0])[1:]]
        here = [
            *self._at_a_crossing(now),
            *self._at_the_water(now),
            *self._at_the_bank(now),
            *self._with_a_boat(now),
            *(self._choice(*each) for each in day_choices(self._document.rules, now)),
            *self._paces(now),
            *self._waits(now),
            *self._changes_of_course(now),
        ]
        planning = self._planner.course is None and bool(self._planner.stops.goals)
        return [
            *self._meetings(),
            *(choice._replace(pressing=False) if planning or waiting else choice for choice in here),
        ]

    def _at_the_start(self) -> Situation | None:
        """How a party that has yet to move would stand where it was prepared."""
        rules, group = self._document.rules, self._planner.group_id
        try:
            self._campaign = placed(self._campaign, rules, group)
        except InputError:
            return None
        return situation(self._campaign, rules, group)

    def _choice(
        self, caption: str, action: GroupAction, pressing: bool = False, tip: str = ""
    ) -> PartyChoice:
        return PartyChoice(caption, partial(self._do, caption, action), pressing, tip)

    def _do(self, label: str, action: GroupAction) -> None:
        if self._referee.act(label, on_the_map(action)) and self._planner.has_way_to_go:
            self._planner.follow_course()

    def _meetings(self) -> list[PartyChoice]:
        campaign = self._document.campaign
        near = can_rejoin(campaign, self._planner.group_id)
        return [
            self._choice(
                "Rejoin" if len(near) == 1 else f"Rejoin {group_title(campaign, other)}",
                commanding(Rejoin, other=other.id),
                True,
                f"Travel with {group_title(campaign, other)} again",
            )
            for other in near
        ]

    def _at_a_crossing(self, now: Situation) -> list[PartyChoice]:
        document = self._document
        choices = []
        if now.state == "halted" and now.toll:
            choices.append(
                PartyChoice("Haggle…", partial(self._haggle, now.toll), True, "Cross for another price")
            )
            choices.append(
                self._choice("Waive the toll", commanding(Cross, toll=0), True, "Cross for nothing")
            )
        if "inspect" in now.choices:
            choices.append(
                self._choice("Inspect", commanding(Inspect), True, "Look it over before trusting it (G8)")
            )
        for other in now.ways_over[1:]:
            name = crossing_name(document.campaign.level(now.group.level), document.rules, other)
            short = name if other.name else f"the {document.rules.kind(other.kind).label.lower()}"
            choices.append(self._choice(f"Cross by {short}", commanding(Cross, by=other.id), True, name))
        return choices

    def _at_the_water(self, now: Situation) -> list[PartyChoice]:
        stuck = now.state == "blocked"
        offered = {
            "search": self._choice(
                "Search for a ford", commanding(SearchForFord), stuck, "Walk the bank (G3)"
            ),
            "swim": self._choice("Swim", commanding(Swim), stuck, "By a house rule"),
            "raft": self._choice("Build a raft", commanding(Raft), stuck, "By a house rule"),
        }
        return [choice for name, choice in offered.items() if name in now.choices]

    def _at_the_bank(self, now: Situation) -> list[PartyChoice]:
        return [
            PartyChoice(
                choice.caption + "…" * isinstance(choice.command, HireFerry | Work),
                partial(self._take, choice),
                choice.pressing,
                choice.about,
            )
            for choice in bank_choices(self._campaign, self._document.rules, now)
            if not now.group.afloat
        ]

    def _take(self, choice: BankChoice) -> None:
        if command := with_details(self._parent, choice):
            self._do(choice.caption, lambda campaign, rules, _: perform(campaign, rules, command))

    def _with_a_boat(self, now: Situation) -> list[PartyChoice]:
        map, rules, group, party = (
            self._document.campaign.level(now.group.level),
            self._document.rules,
            now.group,
            now.party,
        )
        boat, choices = boats_title(rules, party), []
        if now.way_past and now.way_past.other == PORTAGE:
            minutes = rules.whole("W7.minutes")
            choices.append(
                self._choice(
                    "Carry it round", commanding(Cross, by=PORTAGE), True, f"It takes {minutes} minutes (W7)"
                )
            )
        if now.way_past and now.way_past.other == AFLOAT:
            choices.append(
                self._choice("Stay on the water", commanding(Cross, by=AFLOAT), True, "Don’t carry it round")
            )
        if boating.can_take(map, rules, group, party):
            choices.append(self._choice(f"Pick up {boat}", commanding(TakeBoat), True))
        if boating.can_leave(rules, group, party):
            choices.append(self._choice(f"Leave {boat} here", commanding(LeaveBoat)))
        by_water = not group.afloat and boating.is_by_water(map, group.at)
        if by_water or (not group.afloat and place_near(map, group.at)):
            choices.append(PartyChoice("Buy a boat…", partial(self._get_boat, building=False)))
        if by_water:
            choices.append(PartyChoice("Build a boat…", partial(self._get_boat, building=True)))
        if party.boat:
            choices.append(
                self._choice(f"Lose {boat}", commanding(LoseBoat), tip="It is sunk, sold or stolen")
            )
        return choices

    def _get_boat(self, *, building: bool) -> None:
        if action := ask_for_boat(self._parent, self._document.rules, self._planner.party, building=building):
            self._do("Build a boat" if building else "Buy a boat", action)

    def _paces(self, now: Situation) -> list[PartyChoice]:
        rules = self._document.rules
        others = {
            pace: action for pace, action in pace_choices(rules).items() if pace != rules.pace_name(now.party)
        }
        return [self._choice(f"{spell_word(pace)} pace", action) for pace, action in others.items()]

    def _waits(self, now: Situation) -> list[PartyChoice]:
        map = self._document.campaign.level(now.group.level)
        ahead = {river for halt in halts_ahead(self._campaign, now.group.id) for river in halt.rivers}
        flooded = {river.id for river in map.all_of(River) if river.flood_days}
        choices = [
            self._choice("Wait an hour", commanding(Wait, hours=1)),
            self._choice("Wait until morning", actions.wait_for_morning),
            PartyChoice("Wait…", self._wait),
        ]
        if flooded & ahead:
            in_flood_here = now.halt is not None and not flooded.isdisjoint(now.halt.rivers)
            choices.insert(0, self._choice("Wait out the flood", actions.wait_out_flood, in_flood_here))
        return choices

    def _changes_of_course(self, now: Situation) -> list[PartyChoice]:
        stuck = now.state == "blocked"
        choices = [PartyChoice("Find a way round", self._planner.plan_onward, True)] if stuck else []
        if "turn-back" in now.choices:
            choices.append(self._choice("Turn back", actions.turn_back, stuck))
        if self._planner.has_way_to_go:
            choices.append(PartyChoice("Break off the journey", self._break_off))
        return choices

    def _break_off(self) -> None:
        if self._referee.act("Break off the journey", commanding(Stop)):
            self._planner.drop_plan()

    def _haggle(self, asked: float) -> None:
        fields = {"Price agreed": (required_number(0, MOST_MONEY, unit=MONEY), asked)}
        if answer := ask_for(
            self._parent,
            "Haggle",
            f"The keeper asks {money(asked, self._document.campaign.coins)} for the party.",
            fields,
        ):
            self._do("Haggle and cross", commanding(Cross, toll=answer["Price agreed"]))

    def _wait(self) -> None:
        most = MOST_DAYS_WAITING
        fields = {
            "Hours": (required_number(0, most * HOURS_IN_DAY, unit="h"), 2),
            "Days": (required_number(0, most, unit="days"), 0),
        }
        if answer := ask_for(self._parent, "Wait", "The party stays where it is.", fields):
            hours = answer["Hours"] + answer["Days"] * HOURS_IN_DAY
            self._referee.act("Wait", on_the_map(commanding(Wait, hours=hours)))
