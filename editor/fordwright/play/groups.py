"""Who is in a group. A main group lists nobody, so the GM can edit the party in the middle of a game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import listed, quoted
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Inspect, Rescue, SetCondition, SetHarm, Split
from fordwright.model.game import BoatState, GameState, Group, Step
from fordwright.model.journey import Affliction
from fordwright.model.party import LEVEL, LONE_TRAVELLER, Boat, Party, Traveller

_MOST_NAMED = 3

_Value = TypeVar("_Value")


def prepared_party(campaign: Campaign, party_id: str) -> Party:
    party = campaign.find_party(party_id) or (LONE_TRAVELLER if party_id == LONE_TRAVELLER.id else None)
    if party is None:
        raise InputError(f"There is no party {quoted(party_id)} on this map.", "Choose another party.")
    return party


def roster(party: Party) -> tuple[Traveller, ...]:
    """The members, with namesakes told apart: Guard, Guard (2)."""
    taken = {member.name for member in party.members}
    seen: Counter[str] = Counter()
    members = []
    for member in party.members:
        seen[member.name] += 1
        name = member.name
        while seen[member.name] > 1 and name in taken:
            name = f"{member.name} ({seen[member.name]})"
            seen[member.name] += name in taken
        taken.add(name)
        members.append(replace(member, name=name))
    return tuple(members)


def everyone_in(campaign: Campaign, groups: Sequence[Group], group: Group) -> tuple[Traveller, ...]:
    """The group's members, with its missing and its dead."""
    members = roster(prepared_party(campaign, group.party))
    if group.members:
        return tuple(member for member in members if member.name in group.members)
    away = {name for other in groups if other.party == group.party for name in other.members}
    return tuple(member for member in members if member.name not in away)


def party_in(campaign: Campaign, groups: Sequence[Group], group: Group) -> Party:
    """The party cut down to those who walk with the group. Its goods stay with the main group."""
    party, absent = prepared_party(campaign, group.party), {it.who for it in group.conditions if it.left_at}
    party = replace(
        party,
        members=tuple(it for it in everyone_in(campaign, groups, group) if it.name not in absent),
        bulk=0 if group.members else party.bulk,
        purse=group.purse,
        rations=group.rations,
        pace=group.pace or party.pace,
    )
    if state := boat_state(campaign, group):
        boat = Boat(state.kind, state.count, state.at, state.bank, state.left) if state.kind else None
        party = replace(party, boat=boat, at=None, level=state.level)
    elif group.members:
        party = replace(party, boat=None)
    return with_conditions(party, group.conditions) if group.conditions else party


def boat_state(campaign: Campaign, group: Group) -> BoatState | None:
    """What play has done with the group's boat, unless the GM has since given its party another kind."""
    prepared = prepared_party(campaign, group.party).boat
    current = group.boat and (group.members or group.boat.prepared == (prepared.kind if prepared else ""))
    return group.boat if current else None


def with_conditions(party: Party, conditions: Sequence[Affliction]) -> Party:
    """The party with the levels of these conditions, and of no others, among its members' traits."""

    def afflicted(member: Traveller) -> Traveller:
        own = {key: value for key, value in member.traits.items() if not key.startswith(LEVEL)}
        levels = {
            LEVEL + it.condition: it.level for it in conditions if it.who == member.name and not it.suggested
        }
        return replace(member, traits=FrozenMap(own | levels))

    return replace(party, members=tuple(map(afflicted, party.members)))


def party_now(campaign: Campaign, group_id: str) -> Party:
    """Who would travel as this group, or the whole party if it has not set out."""
    group = campaign.game.group(group_id) if campaign.game else None
    if campaign.game is None or group is None:
        party = prepared_party(campaign, group_id)
        return replace(party, members=roster(party))
    return party_in(campaign, campaign.game.now.groups, group)


def groups_on(campaign: Campaign) -> tuple[Group, ...]:
    """Return the groups in play, without those whose party or level the GM has since deleted."""
    parties = {party.id for party in (*campaign.parties, LONE_TRAVELLER)}
    groups = campaign.game.now.groups if campaign.game else ()
    return tuple(group for group in groups if group.party in parties and campaign.find_level(group.level))


def is_players_group(campaign: Campaign, group_id: str) -> bool:
    """Whether an id is the players'. It may be a group's, a rejoined group's or a party's."""
    if campaign.game and (group := campaign.game.group(group_id)):
        return campaign.is_players(group.party)
    return campaign.is_players(group_id if campaign.find_party(group_id) else group_id.rpartition("-")[0])


def group_of(campaign: Campaign, party_id: str, name: str) -> Group | None:
    groups = [group for group in groups_on(campaign) if group.party == party_id]
    apart = next((group for group in groups if name in group.members), None)
    return apart or next((group for group in groups if not group.members), None)


def rename_member(campaign: Campaign, party_id: str, old: str, new: str) -> Campaign:
    """Rename a traveller in the game's state. The journal stays as it was written."""
    if (game := campaign.game) is None:
        return campaign

    def name(text: str) -> str:
        return new if text == old else text

    def keyed(by_name: FrozenMap[str, _Value]) -> FrozenMap[str, _Value]:
        return FrozenMap((name(key), value) for key, value in by_name.items())

    def afflicted(conditions: tuple[Affliction, ...]) -> tuple[Affliction, ...]:
        return tuple(replace(each, who=name(each.who)) for each in conditions)

    def state(now: GameState) -> GameState:
        groups = (
            replace(
                group,
                members=tuple(name(who) for who in group.members),
                harm=keyed(group.harm),
                conditions=afflicted(group.conditions),
            )
            if group.party == party_id
            else group
            for group in now.groups
        )
        return replace(now, groups=tuple(groups))

    states = (game.now, *(step.before for step in game.steps if step.before))
    own = {group.id for now in states for group in now.groups if group.party == party_id}

    def step(kept: Step) -> Step:
        kept = replace(kept, before=kept.before and state(kept.before))
        if kept.command.group not in own:
            return kept
        throws = tuple(replace(throw, who=name(throw.who)) for throw in kept.throws)
        command = kept.command
        if isinstance(command, Inspect | Split | SetHarm | SetCondition | Rescue):
            command = replace(command, who=tuple(name(who) for who in command.who))
        return replace(kept, command=command, throws=throws, rulings=keyed(kept.rulings))

    waiting = game.pending if game.steps and game.steps[-1].command.group in own else None
    renamed = replace(
        game,
        now=state(game.now),
        pending=replace(waiting, who=name(waiting.who)) if waiting else game.pending,
        passages=tuple(
            replace(old, fates=keyed(old.fates)) if old.group in own else old for old in game.passages
        ),
        steps=tuple(step(kept) for kept in game.steps),
        to_replay=tuple(step(kept) for kept in game.to_replay),
    )
    return replace(campaign, game=renamed)


def group_title(campaign: Campaign, group: Group) -> str:
    if len(group.members) > _MOST_NAMED:
        return f"{group.members[0]} and {len(group.members) - 1} others"
    if group.members:
        return listed(group.members)
    party = campaign.find_party(group.party) or LONE_TRAVELLER
    return party.title
