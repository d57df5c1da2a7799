"""Changes to a party's list of members."""

import itertools
import re
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_MEMBERS
from fordwright.core.units import SPEEDS_MPH
from fordwright.model.party import Party, Traveller, TravellerKind

_SPEED = "speed_mph"
_USUAL_MPH = {"animal": SPEEDS_MPH["horse"], "cart": SPEEDS_MPH["cart"], "vehicle": SPEEDS_MPH["car"]}


def with_member_added(party: Party, index: int, member: Traveller) -> Party:
    """Add a member, numbering the name if it is taken."""
    if len(party.members) >= MOST_MEMBERS:
        raise InputError(f"A party can't have more than {MOST_MEMBERS} members.", "Start another party.")
    taken = {other.name for other in party.members}
    stem = re.sub(r" \d+$", "", member.name)
    names = itertools.chain([member.name], (f"{stem} {number}" for number in itertools.count(2)))
    named = replace(member, name=next(name for name in names if name not in taken))
    return replace(party, members=(*party.members[:index], named, *party.members[index:]))


def with_member(party: Party, index: int, member: Traveller | None) -> Party:
    """Replace a member, or remove one."""
    kept = () if member is None else (member,)
    return replace(party, members=(*party.members[:index], *kept, *party.members[index + 1 :]))


def with_member_moved(party: Party, index: int, to: int) -> Party:
    members = list(party.members)
    members.insert(to, members.pop(index))
    return replace(party, members=tuple(members))


def with_kind(member: Traveller, kind: TravellerKind) -> Traveller:
    """Change a member's kind, and give it that kind's usual speed unless it has a speed of its own.

    The speed is stated outright, because in a file any traveller who states none goes at the pack's default.
    """
    traits = member.traits
    if traits.get(_SPEED) in (None, _USUAL_MPH.get(member.kind)):
        traits = traits | {_SPEED: _USUAL_MPH[kind]} if kind in _USUAL_MPH else traits.without(_SPEED)
    return replace(member, kind=kind, traits=traits)
