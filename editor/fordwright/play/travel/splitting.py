"""Parting and meeting again, and what a group carries: its purse and its harm."""

import itertools
import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import listed, quoted
from fordwright.geometry.points import ON_LINE
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Rejoin, SetHarm, SetPurse, Split
from fordwright.model.game import Group
from fordwright.play.context import StepContext, handle
from fordwright.play.groups import group_title, prepared_party, roster
from fordwright.play.limits import MOST_MONEY, require_within
from fordwright.play.travel.afflictions import without_suggestion
from fordwright.play.travel.halts import water_between
from fordwright.play.wording import money

_WITHIN_HAIL = 0.3
"""In map units."""


def together(campaign: Campaign, one: Group, other: Group) -> bool:
    """Whether two groups of a party are near enough to rejoin, with no water between them."""
    if one.id == other.id or (one.party, one.level) != (other.party, other.level):
        return False
    if math.dist(one.at, other.at) > _WITHIN_HAIL:
        return False
    ends = one.bank or one.at, other.bank or other.at
    return math.dist(*ends) < ON_LINE / 10 or not water_between(campaign.level(one.level), *ends)


def part_from(context: StepContext, group: Group, names: Collection[str]) -> Group:
    """Make those named a group of their own where they stand, with their share of the purse and rations."""
    members = context.party_of(group).members
    leaving = tuple(member.name for member in members if member.name in names)
    people = [member.name for member in members if member.kind == "person"]
    part, share = sum(name in leaving for name in people) / max(len(people), 1), None
    if group.purse is not None:
        share = round(group.purse * part, 0 if group.purse % 1 == 0 else 2)  # Whole coins stay whole.
    taken = {other.id for other in context.now.groups} | {party.id for party in context.campaign.parties}
    new_id = next(name for count in itertools.count(2) if (name := f"{group.party}-{count}") not in taken)
    harm = FrozenMap((name, text) for name, text in group.harm.items() if name in leaving)
    food = None if group.rations is None else round(group.rations * part, 2)
    conditions = tuple(each for each in group.conditions if each.who in leaving)
    parted = replace(
        group,
        id=new_id,
        members=leaving,
        purse=share,
        rations=food,
        harm=harm,
        conditions=conditions,
        boat=None,
        afloat=False,
    )
    context.put(
        replace(
            group,
            members=tuple(name for name in group.members if name not in leaving),
            purse=None if group.purse is None or share is None else round(group.purse - share, 2),
            rations=None if group.rations is None or food is None else round(max(group.rations - food, 0), 6),
            harm=group.harm.without(*leaving),
            conditions=tuple(each for each in group.conditions if each.who not in leaving),
        )
    )
    context.put(parted)
    return parted


def merge(context: StepContext, groups: Sequence[Group]) -> Group:
    """Merge groups into one, which stands where the first does. It is the main group if any was."""
    first = groups[0]
    main = next((group for group in groups if not group.members), None)
    names = {name for group in groups for name in group.members}
    in_order = tuple(m.name for m in roster(prepared_party(context.campaign, first.party)) if m.name in names)
    purses = [group.purse for group in groups if group.purse is not None]
    rations = [group.rations for group in groups if group.rations is not None]
    merged = replace(
        first,
        id=(main or first).id,
        members=() if main else in_order,
        time=max(group.time for group in groups),
        purse=round(sum(purses), 2) if purses else None,
        rations=min(round(sum(rations), 6), 1e9) if rations else None,
        harm=FrozenMap(pair for group in groups for pair in group.harm.items()),
        conditions=tuple(each for group in groups for each in group.conditions),
        boat=next((group.boat for group in groups if group.boat and group.boat.kind), (main or first).boat),
        afloat=any(group.afloat for group in groups),
        today=max(groups, key=lambda group: group.time).today,
    )
    for group in groups:
        if group.id != merged.id:
            context.remove(group)
    context.put(merged)
    return merged


@handle.register
def split(command: Split, context: StepContext) -> None:
    present = [member.name for member in context.party.members]
    leaving = [name for name in present if name in command.who]
    if not leaving or len(leaving) == len(present):
        raise InputError(
            "A split needs somebody on each side.", "Choose some of the travellers, but not all."
        )
    if context.group.afloat:
        raise InputError(f"{context.title} can't split up on the water.", "Land first.")
    part_from(context, context.group, leaving)
    context.set_stamp(context.group.time)
    context.say(f"The party splits, with {listed(leaving)} apart from the rest.", "move")


@handle.register
def rejoin(command: Rejoin, context: StepContext) -> None:
    group, other = context.group, context.find_group(command.other)
    titles = group_title(context.campaign, group), group_title(context.campaign, other)
    if not together(context.campaign, group, other):
        raise InputError(
            f"{titles[0]} can't reach {titles[1]} from there.", "Bring them to one spot and bank."
        )
    merged = merge(context, (other, group) if _has_way_to_go(context, other) else (group, other))
    context.set_stamp(merged.time)
    context.say(
        f"Together again: {listed([member.name for member in context.party_of(merged).members])}.", "move"
    )


@handle.register
def set_harm(command: SetHarm, context: StepContext) -> None:
    group, text = context.group, command.harm.strip()
    context.set_stamp(group.time)
    for name in command.who:
        if name not in (member.name for member in context.party.members):
            raise InputError(f"{quoted(name)} is not with {context.title}.", "Choose one of those who are.")
        group = without_suggestion(group, name)
        group = replace(group, harm=group.harm | {name: text} if text else group.harm.without(name))
        context.say(
            f"{name} is harmed: {text.rstrip('.')}." if text else f"{name} has recovered.", "ruling", "C3"
        )
    context.put(group)


@handle.register
def set_purse(command: SetPurse, context: StepContext) -> None:
    amount = command.amount
    require_within(amount or 0, -MOST_MONEY, MOST_MONEY, "A purse")
    context.put(replace(context.group, purse=amount))
    held = "no longer counted" if amount is None else money(amount, context.campaign.coins)
    context.set_stamp(context.group.time)
    context.say(
        f"Purse of {context.title}: {held}.",
        "money",
    )


def _has_way_to_go(context: StepContext, group: Group) -> bool:
    course = context.game.course_of(group)
    return course is not None and group.progress < course.points[-1].hours
