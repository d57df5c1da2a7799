"""Who is in a group. A main group lists nobody, so the GM can edit the party in the middle of a game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fordwright.model.game import Group
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER, Party, Traveller
from fordwright.play.wording import listed
from fordwright.reading.errors import InputError
from fordwright.reading.words import quoted

_MOST_NAMED = 3


def prepared_party(map: Map, party_id: str) -> Party:
    party = map.find(Party, party_id) or (LONE_TRAVELLER if party_id == LONE_TRAVELLER.id else None)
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


def party_in(map: Map, groups: Sequence[Group], group: Group) -> Party:
    """The party cut down to those in the group. Its goods stay with the main group."""
    party = prepared_party(map, group.party)
    if group.members:
        present = tuple(member for member in roster(party) if member.name in group.members)
        return replace(party, members=present, bulk=0, purse=group.purse)
    away = {name for other in groups if other.party == group.party for name in other.members}
    present = tuple(member for member in roster(party) if member.name not in away)
    return replace(party, members=present, purse=group.purse)


def party_now(map: Map, group_id: str) -> Party:
    """Who would travel as this group, or the whole party if it has not set out."""
    group = map.game.group(group_id) if map.game else None
    if map.game is None or group is None:
        party = prepared_party(map, group_id)
        return replace(party, members=roster(party))
    return party_in(map, map.game.now.groups, group)


def groups_on(map: Map) -> tuple[Group, ...]:
    """Leaves out those whose party the GM has since deleted."""
    parties = {party.id for party in (*map.parties, LONE_TRAVELLER)}
    return tuple(group for group in map.game.now.groups if group.party in parties) if map.game else ()


def group_of(map: Map, party_id: str, name: str) -> Group | None:
    groups = [group for group in groups_on(map) if group.party == party_id]
    apart = next((group for group in groups if name in group.members), None)
    return apart or next((group for group in groups if not group.members), None)


def group_title(map: Map, group: Group) -> str:
    if len(group.members) > _MOST_NAMED:
        return f"{group.members[0]} and {len(group.members) - 1} others"
    if group.members:
        return listed(group.members)
    party = map.find(Party, group.party) or LONE_TRAVELLER
    return party.title
