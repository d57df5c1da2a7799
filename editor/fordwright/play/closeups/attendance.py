"""Which parties are at a close-up, and so see what happens in it, wherever their tokens stand.

A close-up draws the map's first parties by default, and keeps those who have since left. So being drawn
does not put a players' party there.
"""

from fordwright.model.closeup_commands import (
    BattleCommand,
    BottleOut,
    BottleTest,
    CloseUpCommand,
    DrawbridgeCommand,
    FighterCommand,
    FindTraps,
    RuleItOver,
    SetUpAgain,
    ShiftLog,
    SideViewCommand,
    StartAgain,
    TakeOut,
    TryStunt,
    TryToCross,
)
from fordwright.model.closeups import SIDES
from fordwright.model.party import Party
from fordwright.play.closeups.drawbridge.driving import run_of
from fordwright.play.closeups.drawbridge.traffic import traffic_of
from fordwright.play.closeups.outcomes import gang_party, party_with
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.fighters import crew
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.closeups.underground.spans import parties_present, people, whole_span
from fordwright.play.groups import groups_on
from fordwright.play.travel.banks import groups_at


def parties_in(subject: CloseUpSubject, command: CloseUpCommand) -> set[str]:
    """The ids of those that are there as a command is given."""
    acting = {party.id for party in _acting(subject, command) if party}
    return {
        party.id
        for party in _drawn(subject, command)
        if party and (party.id in acting or not _is_elsewhere(subject, party, command))
    }


def parties_moved(before: CloseUpSubject, after: CloseUpSubject, command: CloseUpCommand) -> set[str]:
    """The ids of those whose own fighters or vehicles a command has moved, hurt or paid."""
    found: list[Party | None] = []
    if isinstance(command, BattleCommand) and not isinstance(command, SetUpAgain):
        old, new = battle_of(before), battle_of(after)
        found = [
            gang_party(before, old, side)
            for side in SIDES
            if old.round and (old.spoils != new.spoils or list(crew(old, side)) != list(crew(new, side)))
        ]
    elif isinstance(command, DrawbridgeCommand) and not isinstance(command, StartAgain):
        pairs = zip(traffic_of(before).vehicles, traffic_of(after).vehicles, strict=False)
        found = [
            party_with(before, [now.name])
            for then, now in pairs
            if then.name == now.name and now.run and not run_of(then).fate and run_of(then) != now.run
        ]
    return {party.id for party in found if party}


def _drawn(subject: CloseUpSubject, command: CloseUpCommand) -> list[Party | None]:
    if isinstance(command, BattleCommand):
        return [gang_party(subject, battle_of(subject), side) for side in SIDES]
    if isinstance(command, DrawbridgeCommand):
        return [party_with(subject, [vehicle.name]) for vehicle in traffic_of(subject).vehicles]
    return list(parties_present(subject))


def _acting(subject: CloseUpSubject, command: CloseUpCommand) -> list[Party | None]:
    """Those whose member the command is for, or who stand on an underground bridge."""
    match command:
        case FighterCommand(index=index):
            battle, by = battle_of(subject), command.by if isinstance(command, TakeOut) else None
            sides = {it.side for number, it in enumerate(battle.fighters) if number == index or it.name == by}
            return [gang_party(subject, battle, side) for side in SIDES if side in sides]
        case BottleTest(side=side) | BottleOut(side=side):
            return [gang_party(subject, battle_of(subject), side)]
        case TryStunt(index=index) | RuleItOver(index=index):
            return [party_with(subject, [it.name]) for it in traffic_of(subject).vehicles[index : index + 1]]
        case SideViewCommand():
            actor = command.index if isinstance(command, TryToCross | FindTraps | ShiftLog) else None
            return [
                subject.campaign.find_party(person.figure.party)
                for number, person in enumerate(people(subject))
                if number == actor or whole_span(subject).holds(person.figure)
            ]
    return []


def _is_elsewhere(subject: CloseUpSubject, party: Party, command: CloseUpCommand) -> bool:
    """True of a players' party that the map has somewhere else, and that is not in the thick of it."""
    campaign = subject.campaign
    on_the_map = party.at is not None or any(group.party == party.id for group in groups_on(campaign))
    if not on_the_map or not campaign.is_players(party.id):
        return False
    if any(group.party == party.id for group in groups_at(campaign, subject.level, subject.crossing)):
        return False
    return isinstance(command, SideViewCommand) or not _is_engaged(subject, party)


def _is_engaged(subject: CloseUpSubject, party: Party) -> bool:
    """Whether the last thing that it saw was of this battle or run, and the game has not gone on since."""
    game = subject.campaign.game
    if game is None or subject.saved.played_until != game.now.time:
        return False
    own = {party.id, *(group.id for group in game.now.groups if group.party == party.id)}
    last = next((entry for entry in reversed(game.journal) if not own.isdisjoint(entry.witnesses)), None)
    return last is not None and (last.level, last.crossing) == (subject.level, subject.crossing.id)
