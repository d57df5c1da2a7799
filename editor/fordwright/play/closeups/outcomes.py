"""Reads off a close-up what has become of the parties' members and money."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from fordwright.model.closeups import SIDES, Battle, DrawbridgeTraffic, Side, other
from fordwright.model.party import Party
from fordwright.play.closeups.drawbridge.driving import OVER, run_of
from fordwright.play.closeups.opening import bank_in_view, bank_on_map, name_in_play
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.board import Board
from fordwright.play.closeups.toll_bridge.fighters import crew
from fordwright.play.closeups.toll_bridge.rewards import rewards
from fordwright.play.closeups.underground.spans import people
from fordwright.play.groups import roster
from fordwright.play.travel.banks import groups_at

_IN_THE_WATER = ("falls-short", "drops-through")


class Member(NamedTuple):
    party: str
    name: str


class Injury(NamedTuple):
    text: str
    condition: str = ""
    """`dead` or `missing`, for one who can't travel on."""
    is_a_fall: bool = False


@dataclass(frozen=True)
class CloseUpOutcome:
    injuries: dict[Member, Injury] = field(default_factory=dict)
    across: set[Member] = field(default_factory=set)
    """Those who have got to the other bank."""
    winnings: dict[str, int] = field(default_factory=dict)
    """By the id of the party."""


def outcome_of(subject: CloseUpSubject) -> CloseUpOutcome:
    outcome, saved = CloseUpOutcome(), subject.saved
    if saved.span:
        _read_side_view(subject, outcome)
    if saved.battle:
        _read_battle(subject, saved.battle, outcome)
    if saved.traffic:
        _read_traffic(subject, saved.traffic, outcome)
    return outcome


def gang_party(subject: CloseUpSubject, battle: Battle, side: Side) -> Party | None:
    return party_with(subject, {fighter.name for _, fighter in crew(battle, side)}, battle.gang(side).name)


def _read_side_view(subject: CloseUpSubject, outcome: CloseUpOutcome) -> None:
    for person in people(subject):
        member = Member(person.figure.party, name_in_play(subject, person))
        if person.figure.posture == "fallen":
            outcome.injuries[member] = Injury(f"fell from {subject.title}", is_a_fall=True)
        elif (bank := bank_in_view(subject, person.figure)) and bank_on_map(subject, person) == other(bank):
            outcome.across.add(member)


def _read_battle(subject: CloseUpSubject, battle: Battle, outcome: CloseUpOutcome) -> None:
    for side in SIDES:
        fighters = {fighter.name: fighter for _, fighter in crew(battle, side)}
        party = gang_party(subject, battle, side)
        if party is None:
            continue
        if battle.spoils:
            outcome.winnings[party.id] = rewards(subject.rules, battle, side).credits.total
        for fighter in (fighters[member.name] for member in roster(party) if member.name in fighters):
            member = Member(party.id, fighter.name)
            if fighter.killed:
                outcome.injuries[member] = Injury(f"killed at {subject.title}", "dead")
            elif fighter.status in ("out", "injured"):
                outcome.injuries[member] = Injury(f"wounded at {subject.title}")
            if battle.result and Board.of(subject).footing_of(battle, fighter) == other(side):
                outcome.across.add(member)


def _read_traffic(subject: CloseUpSubject, traffic: DrawbridgeTraffic, outcome: CloseUpOutcome) -> None:
    for vehicle in traffic.vehicles:
        fate = run_of(vehicle).fate
        if fate and (party := party_with(subject, [vehicle.name])):
            member = Member(party.id, vehicle.name)
            if fate in OVER:
                outcome.across.add(member)
            elif fate in _IN_THE_WATER:
                outcome.injuries[member] = Injury(
                    f"went {subject.depths} at {subject.title}", "missing", True
                )
            else:
                outcome.injuries[member] = Injury(f"damaged at {subject.title}")


def party_with(subject: CloseUpSubject, names: Collection[str], title: str = "") -> Party | None:
    """The party of that title, or else the one with most of these members, or else the one that is there."""
    there = {group.party for group in groups_at(subject.campaign, subject.level, subject.crossing)}

    def likeness(party: Party) -> tuple[bool, int, bool]:
        return party.title == title, sum(member.name in names for member in roster(party)), party.id in there

    best = max(subject.campaign.parties, key=likeness, default=None)
    return best if best and any(likeness(best)[:2]) else None
