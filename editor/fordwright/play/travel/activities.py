"""What a group can do besides march and cross: camp, rest, forage, hunt, and see to its own."""

from dataclasses import replace
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.model.calendar import Time
from fordwright.model.commands import (
    Camp,
    Forage,
    Hunt,
    Rescue,
    Rest,
    SetCondition,
    SetLost,
    SetPace,
    SetRations,
)
from fordwright.model.game import Group
from fordwright.play.context import StepContext, handle
from fordwright.play.groups import everyone_in
from fordwright.play.limits import require_within
from fordwright.play.travel import afflictions, days, lost
from fordwright.play.world import clock
from fordwright.rules.marching import INSTANT, dusk, morning
from fordwright.rules.rulebook import Rulebook

Activity: TypeAlias = Literal["camp", "push-on", "rest", "forage", "hunt", "pace", "rescue"]

_MOST_RATIONS = 1e9


def activities(rules: Rulebook, group: Group) -> tuple[Activity, ...]:
    """List the activities that the rules have, and that the group can do now."""
    today = days.today_of(group)
    has_use_for_rest = group.conditions or rules.has_procedures
    possible: dict[Activity, object] = {
        "camp": True,
        "push-on": group.course is not None
        and days.is_dusk(rules, group)
        and forced_hours_left(rules, group),
        "rest": has_use_for_rest,
        "forage": rules.hooks_on("forage") and not {"forage", "hunt", "camp"} & set(today.done),
        "hunt": rules.hooks_on("hunt") and not _day_is_used(rules, group),
        "pace": len(rules.travel.paces) > 1,
        "rescue": afflictions.rescuable(rules, group),
    }
    return tuple(activity for activity, can in possible.items() if can)


def forced_hours_left(rules: Rulebook, group: Group) -> float:
    """How much longer the group could push on past dusk today."""
    today = days.today_of(group)
    left = min(rules.travel.forced_hours - today.overtime, 24 - max(dusk(rules), group.time.hour))
    return left if left > INSTANT and not {"camp", "rest"} & set(today.done) else 0


@handle.register
def camp(command: Camp, context: StepContext) -> None:
    """Camp until morning. Before dawn, this is the rest of last night's camp."""
    _begin(context)
    if not _until_morning(context):
        days.camp(context)


@handle.register
def rest(command: Rest, context: StepContext) -> None:
    """Rest for a whole day: this one if it is still unspent, and otherwise tomorrow."""
    _begin(context)
    if _day_is_used(context.rules, context.group) and days.camp(context):
        return
    if _until_morning(context) and context.group.time.hour < morning(context.rules):
        return
    context.say(f"{context.title}: resting for the day.", "move", "J2")
    evening = Time(context.group.time.day, 0).after(dusk(context.rules))
    if days.once_today(context, "day", marching=False) or days.wait_until(context, evening, may_halt=True):
        return
    if not _until_morning(context):
        days.camp(context)


@handle.register(Forage)
@handle.register(Hunt)
def find_food(command: Forage | Hunt, context: StepContext) -> None:
    event: Literal["forage", "hunt"] = "hunt" if isinstance(command, Hunt) else "forage"
    if not context.rules.hooks_on(event):
        raise InputError(
            f"These rules don't say how to {event}.", "Set the rations by hand, or choose another pack."
        )
    _begin(context)
    if event not in activities(context.rules, context.group):
        raise InputError(f"It is too late to {event} today.", "Camp, and try again in the morning.")
    if event == "hunt" and _until_morning(context) and context.group.time.hour < morning(context.rules):
        return
    context.say(f"{context.title}: {'hunting' if event == 'hunt' else 'foraging'}.", "move", "J1")
    if event == "forage" or not days.once_today(context, "day", marching=False):
        days.once_today(context, event, marching=False)


@handle.register
def set_pace(command: SetPace, context: StepContext) -> None:
    pace = pace_named(context.rules, command.pace)
    context.put(replace(context.group, pace=pace))
    context.set_stamp(context.group.time)
    context.say(f"{context.title}: going at the {pace.replace('-', ' ')} pace.", "move")


def pace_named(rules: Rulebook, text: str) -> str:
    if not rules.travel.paces:
        raise InputError(
            "These rules have only one pace.", "Choose a rule pack that has several, such as 5e."
        )
    return choose(text, rules.travel.paces, "pace")


@handle.register
def set_rations(command: SetRations, context: StepContext) -> None:
    require_within(command.rations or 0, 0, _MOST_RATIONS, "The rations")
    days.catch_up(context)
    context.put(replace(context.group, rations=command.rations))
    amount = "no longer counted" if command.rations is None else f"{command.rations:g}"
    context.say(f"Rations of {context.title}: {amount}.", "money", "J3")


@handle.register
def set_condition(command: SetCondition, context: StepContext) -> None:
    context.set_stamp(context.group.time)
    known = {*context.rules.conditions, *(each.condition for each in context.group.conditions)}
    condition = choose(command.condition, sorted(known), "condition") if command.condition else ""
    for name in command.who:
        if name not in (
            member.name for member in everyone_in(context.campaign, context.now.groups, context.group)
        ):
            raise InputError(f"{quoted(name)} is not with {context.title}.", "Choose one of those who are.")
        group = afflictions.without_suggestion(context.group, name)
        if condition:
            context.put(group)
            afflictions.set_level(context, group.id, name, condition, command.stacks)
        else:
            context.put(replace(group, harm=group.harm.without(name)))
            context.say(f"{name} is none the worse.", "ruling", "J2")


@handle.register
def rescue(command: Rescue, context: StepContext) -> None:
    _begin(context)
    within_reach = {each.who: each.condition for each in afflictions.rescuable(context.rules, context.group)}
    if not context.party.members:
        raise InputError("Nobody is left to pull them out.", "Set their conditions by hand.")
    for name in command.who:
        if name not in within_reach:
            raise InputError(
                f"{quoted(name)} is not here to be pulled out.", "Go back to where they were left."
            )
        spec = context.rules.conditions[within_reach[name]]
        days.spend(context, context.rules.travel.rescue_minutes / 60)
        context.say(f"{name} is pulled out.", "outcome", spec.rule)
        afflictions.set_level(context, context.group.id, name, spec.rescued, 1)
        afflictions.set_level(context, context.group.id, name, spec.id, 0)


@handle.register
def set_lost(command: SetLost, context: StepContext) -> None:
    context.set_stamp(context.group.time)
    ruling = "lost" if command.lost else "not lost"
    context.say(f"The GM rules that {context.title} is {ruling}.", "ruling", "J4", secret=True)
    (lost.lose if command.lost else lost.find)(context, context.group.id)


def _begin(context: StepContext) -> None:
    days.catch_up(context)
    clock.settle_weather(context)


def _until_morning(context: StepContext) -> bool:
    """Sleep on if it is not yet morning, and return whether that was so."""
    dawn = Time(context.group.time.day, morning(context.rules))
    if early := context.group.time < dawn:
        days.wait_until(context, dawn, may_halt=True)
    return early


def _day_is_used(rules: Rulebook, group: Group) -> bool:
    today = days.today_of(group)
    return bool(today.marched or "hunt" in today.done or days.daylight_left(rules, group) <= INSTANT)
