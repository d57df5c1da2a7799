"""A group's day: its start, its watches, dusk and camp. Time passes here with the events that it brings (J1).

A function that returns a flag returns True if a pack's steps have halted the group for the GM.
"""

import math
from dataclasses import replace
from typing import Any, Literal

from fordwright.core.errors import InputError
from fordwright.model.calendar import Time
from fordwright.model.game import Group
from fordwright.model.journey import DayRecord
from fordwright.play.context import StepContext
from fordwright.play.travel import events
from fordwright.play.world import clock
from fordwright.rules.journey_specs import EventName
from fordwright.rules.marching import INSTANT, dusk, morning, next_watch, watch_at
from fordwright.rules.rulebook import Rulebook

_MOST_DAYS_STUCK = 366


def today_of(group: Group) -> DayRecord:
    if group.today and group.today.day == group.time.day:
        return group.today
    return DayRecord(day=group.time.day, watch=group.today.watch if group.today else None)


def daylight_left(rules: Rulebook, group: Group) -> float:
    """How long the group may still march today."""
    today = today_of(group)
    return 0 if "camp" in today.done else max(max(dusk(rules), today.push_until) - group.time.hour, 0)


def is_dusk(rules: Rulebook, group: Group) -> bool:
    """Whether the day's march is over, and the group has yet to camp."""
    return daylight_left(rules, group) <= INSTANT and "camp" not in today_of(group).done


def hours_to_march(context: StepContext) -> float:
    """How long the group can march before the clock brings something."""
    rules, group = context.rules, context.group
    limits = [daylight_left(rules, group)]
    if today_of(group).push_until:
        to_dusk = dusk(rules) - group.time.hour
        limits.append(
            to_dusk if to_dusk > INSTANT else 1 - (today_of(group).overtime + INSTANT) % 1 + INSTANT
        )
    if rules.hooks_on("watch"):
        limits.append(next_watch(rules, group.time).since(group.time))
    return min(limits)


def note(context: StepContext, **changes: Any) -> None:
    """Change the group's record of today."""
    context.put(replace(context.group, today=replace(today_of(context.group), **changes)))


def fire(context: StepContext, event: EventName, *, marching: bool = True, **occasion: Any) -> bool:
    """Run an event's steps, and let the time that they take pass."""
    if not context.rules.hooks_on(event):
        return False
    at = events.occasion_of(context, replace(context.group, today=today_of(context.group)), marching=marching)
    hours, halt = events.run_hooks(context, context.group.id, event, replace(at, **occasion))
    if hours and event in ("watch", "camp"):
        clock.spend(context, hours)  # Without events, or a long watch would bring watches for ever.
    elif hours:
        spend(context, hours)
    return halt and not (context.course and context.course.unattended)


def once_today(context: StepContext, event: Literal["day", "forage", "hunt"], *, marching: bool) -> bool:
    done = today_of(context.group).done
    if event in done:
        return False
    note(context, done=(*done, event))
    start = context.group.time
    halted = fire(context, event, marching=marching)
    end, whole_day = context.group.time, dusk(context.rules) - morning(context.rules)
    if event == "day" and end.day == start.day and end.since(start) >= whole_day - INSTANT:
        note(context, done=(*today_of(context.group).done, "rest"))
    return halted


def catch_up(context: StepContext) -> None:
    """Bring a group that was left on an earlier day to this morning. It has camped each night meanwhile."""
    last = context.group.today or today_of(context.group)
    clock.catch_up(context)
    for day in range(last.day + ("camp" in last.done), context.group.time.day)[-_MOST_DAYS_STUCK:]:
        at = events.occasion_of(context, context.group)
        at = replace(at, time=Time(day, dusk(context.rules)), marched=last.marched if day == last.day else 0)
        events.sleep(context, context.group.id, at)
        events.run_hooks(context, context.group.id, "camp", at)
    if last.day < context.group.time.day:
        note(context)


def be_ready(context: StepContext, *, stop_at_dusk: bool = False) -> bool:
    """Bring the group to its next hour of marching. True if it is halted, or stopped by dusk, first."""
    catch_up(context)
    rules, first_day = context.rules, context.group.time.day
    while context.group.time.day - first_day <= _MOST_DAYS_STUCK:
        group = context.group
        if not context.party.members:
            context.put(replace(group, course=None, progress=0, halts_passed=0))
            return True
        if stop_at_dusk and is_dusk(rules, group):
            return True
        if daylight_left(rules, group) <= INSTANT:
            halted = camp(context)
        elif group.time.hour < morning(rules):
            halted = wait_until(context, Time(group.time.day, morning(rules)), may_halt=True)
        else:
            clock.settle_weather(context)
            halted = once_today(context, "day", marching=True) or _start_watch(context, marching=True)
            if context.group.believed_at and not context.group.veer:
                _lose_the_day(context)
            elif not halted and context.group == group:
                return False
        if halted:
            return True
    raise InputError(
        f"{context.title} has not been able to march for {_MOST_DAYS_STUCK} days.",
        "See that the rule pack's steps let a party get on.",
    )


def camp(context: StepContext) -> bool:
    """Camp until the next morning."""
    tomorrow = Time(context.group.time.day + 1, morning(context.rules))
    if "camp" not in today_of(context.group).done:
        context.say(f"{context.title}: camp for the night.", "move", "T1")
    return _end_day(context) or wait_until(context, tomorrow, may_halt=True)


def march(context: StepContext, hours: float) -> bool:
    """Let the hours of a stretch of marching pass. They are no more than `hours_to_march`."""
    today, past_dusk = today_of(context.group), context.group.time.hour >= dusk(context.rules) - INSTANT
    overtime = round(today.overtime + hours * past_dusk, 6)
    note(context, marched=min(round(today.marched + hours, 6), 24), overtime=overtime)
    wait_until(context, context.group.time.after(hours), marching=True)
    forced = math.floor(overtime + INSTANT)
    return forced > math.floor(today.overtime + INSTANT) and fire(context, "forced-march", forced=forced)


def spend(context: StepContext, hours: float, *, may_halt: bool = False) -> bool:
    return wait_until(context, context.group.time.after(hours), may_halt=may_halt)


def wait_until(context: StepContext, time: Time, *, marching: bool = False, may_halt: bool = False) -> bool:
    rules = context.rules
    clock.require_endurable(time.day - context.now.time.day)
    while context.group.time < time:
        if _start_watch(context, marching=marching) and may_halt:
            return True
        now = context.group.time
        midnight, evening = Time(now.day + 1, 0), Time(now.day, 0).after(dusk(rules))
        stops = [time, midnight, *[evening] * (now < evening)]
        stop = min([*stops, next_watch(rules, now)] if rules.hooks_on("watch") else stops)
        if stop == midnight and _end_day(context) and may_halt:
            return True
        clock.wait_until(context, max(stop, context.group.time))
    clock.wait_until(context, context.group.time)
    return False


def _start_watch(context: StepContext, *, marching: bool) -> bool:
    if not context.rules.hooks_on("watch") or (
        marching and daylight_left(context.rules, context.group) <= INSTANT
    ):
        return False
    watch = watch_at(context.rules, context.group.time)
    if watch == today_of(context.group).watch:
        return False
    note(context, watch=watch)
    return fire(context, "watch", marching=marching)


def _end_day(context: StepContext) -> bool:
    today = today_of(context.group)
    if "camp" in today.done:
        return False
    note(context, done=(*today.done, "camp"))
    if context.group.conditions:
        events.sleep(context, context.group.id, events.occasion_of(context, context.group))
    return fire(context, "camp", marching=False)


def _lose_the_day(context: StepContext) -> None:
    context.say(f"{context.title}: lost, and the day's march goes for nothing.", "outcome", "J4")
    while (hours := hours_to_march(context)) > INSTANT:
        day = context.group.time.day
        march(context, hours)
        if context.group.time.day > day:
            break
    context.put(replace(context.group, believed_at=None))
