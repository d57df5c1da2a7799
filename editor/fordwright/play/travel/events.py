"""Take the steps that the packs hang on an event (J1), and make what they do true of the group."""

from dataclasses import replace
from typing import NamedTuple

from fordwright.model.game import Group
from fordwright.model.journey import DayRecord
from fordwright.model.party import LEVEL
from fordwright.model.traits import Trait
from fordwright.play.context import StepContext
from fordwright.play.groups import group_title, prepared_party, roster
from fordwright.play.travel import afflictions, lost
from fordwright.play.travel.ground import afloat_on, ground_at, ground_on
from fordwright.rules.effects import Effects
from fordwright.rules.events import Ground, Occasion, as_traits, changed_party, overnight, play_hook
from fordwright.rules.journey_specs import EventName
from fordwright.rules.tables import Tables


class Interruption(NamedTuple):
    hours: float = 0
    """That the steps took. They have yet to pass on the clock."""
    halt: bool = False


def run_hooks(context: StepContext, group_id: str, event: EventName, at: Occasion) -> Interruption:
    rules, hours, halt = context.rules, 0.0, False
    for hook in rules.hooks_on(event):
        group = context.find_group(group_id)
        at = replace(at, lost=group.believed_at is not None)
        now = replace(at, time=at.time.after(hours))
        done = play_hook(
            rules, hook, context.party_of(group), group.counters, now, tables_of(context), context.dice
        )
        if done.encounter:
            context.say(f"{group_title(context.campaign, group)}: an encounter.", "heading", "J1", overt=True)
        apply_effects(context, group_id, done)
        hours, halt = hours + float(done.minutes) / 60, halt or done.halt
    return Interruption(hours, halt)


def occasion_of(context: StepContext, group: Group, *, marching: bool = False) -> Occasion:
    today = group.today or DayRecord(day=group.time.day)
    return Occasion(
        group.time,
        context.campaign.season,
        context.now.weather or "clear",
        ground_under(context, group),
        marching=marching,
        marched=today.marched,
    )


def ground_under(context: StepContext, group: Group) -> Ground:
    map, course = context.campaign.level(group.level), context.game.course_of(group)
    if group.afloat:
        return afloat_on(ground_at(map, context.rules, group.at))
    if group.veer:
        return ground_at(map, context.rules, group.at, "none")
    ground = ground_at(map, context.rules, group.at)
    if course is None:
        return ground
    way = ground_on(map, context.rules, course, group.progress).way
    # A river that they follow is their way, even on the bank, so they can't get lost beside it.
    by_river = course.heading.startswith(("up ", "down "))
    return replace(ground, way="river" if by_river and way == "none" else way)


def tables_of(context: StepContext) -> Tables:
    return Tables(context.campaign.tables, context.rules.tables)


def apply_effects(context: StepContext, group_id: str, done: Effects) -> None:
    """Apply an event's effects to a group, except the time and the halt, which the caller applies."""
    group = context.find_group(group_id)
    before = context.party_of(group)
    after = changed_party(context.rules, before, done)
    counters = group.counters | {key: str(value) for key, value in as_traits(done.counters).items()}
    context.put(replace(group, rations=after.rations, counters=counters))
    if after.rations != before.rations:
        context.say(f"Rations: {after.rations:g}.", "money", "J3")
    for index, key in done.travellers:
        name = before.members[index].name
        if key.startswith(LEVEL):
            afflictions.set_level(
                context, group_id, name, key.removeprefix(LEVEL), done.travellers[index, key]
            )
        else:
            _set_attribute(context, group, name, key, after.members[index].traits[key])
    if done.lost is not None:
        (lost.lose if done.lost else lost.find)(context, group_id)


def sleep(context: StepContext, group_id: str, at: Occasion) -> None:
    """End the conditions that a night ends."""
    group = context.find_group(group_id)
    if group.conditions:
        apply_effects(context, group_id, overnight(context.rules, context.party_of(group), not at.marched))
        afflictions.expire(context, group_id, at.time.day + 1)


def after_downtime(context: StepContext, group_id: str, days: int) -> None:
    """Update a group after days of downtime, in which it rested and ate none of its rations."""
    context.put(replace(context.find_group(group_id), today=None))
    for _ in range(days):
        party = context.party_of(context.find_group(group_id))
        if not (eased := overnight(context.rules, party, rested=True)).travellers:
            break
        apply_effects(context, group_id, eased)
    afflictions.expire(context, group_id, context.now.time.day)
    if context.rules.hooks_on("downtime"):
        at = replace(occasion_of(context, context.find_group(group_id)), days_passed=days)
        run_hooks(context, group_id, "downtime", at)


def _set_attribute(context: StepContext, group: Group, name: str, key: str, value: Trait) -> None:
    party, spec = prepared_party(context.campaign, group.party), context.rules.attributes[key]
    members = tuple(
        replace(member, traits=member.traits | {key: value}) if known.name == name else member
        for member, known in zip(party.members, roster(party), strict=True)
    )
    context.campaign = context.campaign.with_party(replace(party, members=members))
    context.say(f"{name}: {spec.label} is now {spec.describe(value)}.", "outcome", "J1")
