"""Walk a group along its course, stretch by stretch, with the events that happen on the way."""

import bisect
import itertools
import math
from dataclasses import replace

from fordwright.model.game import Course, Group
from fordwright.play.context import StepContext
from fordwright.play.groups import with_conditions
from fordwright.play.travel import boating, borders, days, lost
from fordwright.play.travel.courses import location_at, waypoints_ahead
from fordwright.play.travel.events import ground_under
from fordwright.play.travel.ground import area_at, ground_on, hex_entries, mph_on
from fordwright.rules.marching import INSTANT


def walk(
    context: StepContext,
    course: Course,
    goal: float,
    last: int,
    *,
    may_halt: bool = False,
    stop_at_dusk: bool = False,
) -> bool:
    """Go on until the group's progress is `goal`, but not past waypoint `last`. True if it stops short.

    It camps at dusk unless told to stop there. Without `may_halt`, as on a crossing, nothing stops it.
    """
    while True:
        while goal - context.group.progress > INSTANT and days.be_ready(context, stop_at_dusk=stop_at_dusk):
            if may_halt or not context.party.members:
                return True
        if context.course is None:
            return True
        group, rate = context.group, speed_ratio(context, course)
        end = min(goal, _next_look(context, course, rate), boating.next_change(course, group))
        hours = max(min((end - group.progress) / rate, days.hours_to_march(context)), 0)
        gone = hours * rate
        progress = (
            end if end - group.progress - gone <= INSTANT * max(rate, 1) else round(group.progress + gone, 9)
        )
        landmark = _advance(context, course, progress, last)
        halted = days.march(context, hours)
        boating.keep_up(context, course)
        borders.tell(context, course, group)
        halted |= _enter(context, group)
        if landmark:
            lost.find(context, group.id, landmark)
        if landmark or (halted and may_halt) or context.course is None:
            return True
        if progress >= goal:
            return False


def speed_ratio(context: StepContext, course: Course) -> float:
    """The group's speed, over the speed that the course was planned for.

    It is 1 unless their pace or conditions have changed since, or they have strayed on to other ground.
    """
    group, party, map, rules = context.group, context.party, context.map, context.rules
    if group.afloat:
        return 1
    if not group.believed_at and (party.pace, group.conditions) == (course.pace, course.conditions):
        return 1
    then = with_conditions(replace(party, pace=course.pace), course.conditions)
    planned = mph_on(map, rules, then, ground_on(map, rules, course, group.progress))
    now = mph_on(map, rules, party, ground_under(context, group))
    return now / planned if now and planned else 1


def on_course(course: Course, group: Group) -> Group:
    """Return the group at its position on the course. If it is lost, that is not where it really is."""
    if not group.believed_at:
        return group
    return replace(group, at=location_at(course, group.progress, len(course.points) - 1).point)


def _next_look(context: StepContext, course: Course, rate: float) -> float:
    """The progress at which the ground must next be looked at."""
    group, rules = context.group, context.rules
    if group.believed_at:
        here = on_course(course, group).at
        ahead = next((stop for stop in course.points if stop.hours > group.progress), course.points[-1])
        share = min(lost.STRIDE / max(math.dist(here, ahead.point), 1e-9), 1)
        return (
            ahead.hours if share == 1 else round(group.progress + (ahead.hours - group.progress) * share, 9)
        )
    border = borders.next_border(context.map, course, group.progress)
    if rate == 1 and not rules.hooks_on("hex") and not rules.hooks_on("region"):
        return border
    entries = hex_entries(context.map, course)
    index = bisect.bisect_right(entries, group.progress)
    return min(entries[index], border) if index < len(entries) else border


def _advance(context: StepContext, course: Course, progress: float, last: int) -> str:
    """Move the token. Return what a lost group comes upon, if anything."""
    group, spot = context.group, location_at(course, progress, last)
    if group.believed_at:
        landmark = lost.stray(context, location_at(course, group.progress, last).point, spot.point)
        context.put(replace(context.group, progress=progress))
        return landmark
    passed = (stop.point for stop in waypoints_ahead(course, group, last) if stop.hours <= progress)
    context.walk([point for point, _ in itertools.groupby((*passed, spot.point))])
    context.put(replace(group, at=spot.point, bank=spot.bank, progress=progress))
    return ""


def _enter(context: StepContext, before: Group) -> bool:
    """Take the steps for a hex or region that the group has just come into."""
    (old_hex, old_regions), (new_hex, new_regions) = (
        area_at(context.map, it.at) for it in (before, context.group)
    )
    halted = new_hex != old_hex and days.fire(context, "hex")
    return (bool(set(new_regions) - set(old_regions)) and days.fire(context, "region")) or halted
