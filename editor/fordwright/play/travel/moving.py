"""Setting out, and moving along a course as far as the next crossing."""

import itertools
import math
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.commands import (
    Move,
    MoveDay,
    MoveHex,
    MoveHour,
    MoveOn,
    PlaceGroup,
    PushOn,
    SetOut,
    Stop,
)
from fordwright.model.game import Course
from fordwright.network.graph.routes import Location
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import require_within
from fordwright.play.travel import boating, days
from fordwright.play.travel.activities import forced_hours_left
from fordwright.play.travel.afflictions import harm_questions
from fordwright.play.travel.arriving import arrive, arrive_lost, has_met_change, place_group
from fordwright.play.travel.courses import (
    hours_to_next_hex,
    location_at,
    must_stop,
    next_halt,
    stretch_end,
    waypoint_location,
    waypoints_ahead,
)
from fordwright.play.travel.keyed import next_keyed_stop
from fordwright.play.travel.links import hours_beyond
from fordwright.play.travel.position_names import (
    believed_position,
    destination_names,
    known_crossing_name,
    known_place,
    position_name,
)
from fordwright.play.travel.splitting import merge
from fordwright.play.travel.walking import on_course, speed_ratio, walk
from fordwright.play.world import clock
from fordwright.rules.marching import dusk


@handle.register
def set_out(command: SetOut, context: StepContext) -> None:
    course = next((course for course in context.game.courses if course.number == command.course), None)
    if course is None:
        raise InputError("The saved game has lost the route that they set out on.", "Plan it again.")
    hours = course.points[-1].hours + hours_beyond(context.campaign, course)
    clock.require_endurable(hours / float(context.rules.number("T1.hours_per_day")))
    if not command.gather and (token := context.game.group(command.group)) and token.believed_at:
        # A lost group takes the route's bearings from where it really is.
        context.put(replace(context.group, progress=0, halts_passed=0))
    else:
        place_group(context, course.level, waypoint_location(course, 0))
    if command.gather:
        group = context.group
        others = (
            other for other in context.now.groups if other.party == group.party and other.id != group.id
        )
        context.put(
            replace(
                merge(context, (group, *others)), harm=FrozenMap(), conditions=(), pace=course.pace, boat=None
            )
        )
        boating.put_down(context, waypoint_location(course, 0))
    if not context.party.members:
        raise InputError(f"{context.title} has nobody in it.", "Add a traveller to the party.")
    context.put(replace(context.group, course=course.number))
    days.catch_up(context)
    if course.heading:
        context.say(f"{context.title}: heading {course.heading}.", "move")
    else:
        _say_setting_out(context, course, "turning back" if command.turning_back else "setting out")
    clock.settle_weather(context)
    if must_stop(course, context.group):
        arrive(context, course)
    elif course.heading:
        move(MoveOn(command.group, ask=True), context)


def _say_setting_out(context: StepContext, course: Course, doing: str) -> None:
    start = known_crossing_name(context, context.group.at) or position_name(context)
    leaving = f"{context.title}: {doing}{f' from {start}' if start else ''}"
    true, known = destination_names(context, course)
    text, told = (f"{leaving} for {name}." if name else f"{leaving}." for name in (true, known))
    context.say(text, "heading", secret=text != told, told=told)


@handle.register
def place(command: PlaceGroup, context: StepContext) -> None:
    place_group(context, command.level, Location(command.at))
    context.say(f"{context.title}: now at {position_name(context) or 'a new spot'}.", "move")


@handle.register
def stop(command: Stop, context: StepContext) -> None:
    context.put(replace(context.group, course=None, progress=0, halts_passed=0))
    context.set_stamp(context.group.time)
    context.say(f"{context.title}: the journey is broken off.", "move")


@handle.register
def move(command: Move, context: StepContext) -> None:
    course = _course_to_follow(context)
    if command.ask and (questions := harm_questions(context.group)):
        raise InputError(
            f"What has become of {questions[0].who}?", "Choose a condition, or none, before they go on."
        )
    if not days.be_ready(context, stop_at_dusk=command.ask):
        _march(
            context,
            course,
            stop_at_dusk=command.ask or isinstance(command, MoveDay | MoveHour),
            attended=command.ask,
        )
    elif command.ask and context.group == context.game.group(command.group):
        raise InputError(f"It is dusk for {context.title}.", "Camp, or push on.")


@handle.register
def push_on(command: PushOn, context: StepContext) -> None:
    course = _course_to_follow(context)
    days.catch_up(context)
    require_within(command.hours, 0.01, HOURS_IN_DAY, "The hours of a forced march")
    if not (left := forced_hours_left(context.rules, context.group)):
        raise InputError(f"{context.title} can go no further today.", "Camp for the night.")
    days.note(
        context, push_until=max(dusk(context.rules), context.group.time.hour) + min(command.hours, left)
    )
    context.say(f"{context.title}: pushing on past dusk.", "move", "T1")
    if not days.be_ready(context, stop_at_dusk=True):
        _march(context, course, stop_at_dusk=True, attended=True)


def _course_to_follow(context: StepContext) -> Course:
    course = context.course
    if course is None or (must_stop(course, context.group) and not next_halt(course, context.group)):
        raise InputError(f"{context.title} has nowhere to go.", "Plan a route and set out.")
    if must_stop(course, context.group):
        raise InputError(f"{context.title} has halted at the water.", "Cross, or choose what else to do.")
    if not context.party.members:
        raise InputError(f"Nobody with {context.title} can walk on.", "Change their conditions first.")
    return course


def _march(context: StepContext, course: Course, *, stop_at_dusk: bool, attended: bool) -> None:
    """A march that the GM attends to halts at anything keyed."""
    if context.course is None:
        return  # They have just found that they were lost.
    last = stretch_end(course, context.group)
    goal = min(_goal(context, course), course.points[last].hours)
    if course.stops_at is not None:
        goal = min(goal, max(course.stops_at, context.group.progress))
    keyed = next_keyed_stop(context.map, course, context.group, last, goal) if attended else None
    goal = keyed.hours if keyed else goal
    for hours, name in (*_places_on_the_way(context, course, goal, last), (goal, "")):
        if walk(context, course, hours, last, may_halt=True, stop_at_dusk=stop_at_dusk):
            break
        if name and not context.group.believed_at:
            context.say(f"{context.title}: passing through {name}.", "move", overt=True)
    if context.course and context.group.believed_at and context.group.progress >= course.points[last].hours:
        arrive_lost(context, course)
    elif context.course and (must_stop(course, context.group) or has_met_change(course, context.group)):
        arrive(context, course)
    elif (
        context.course
        and (where := position_name(context))
        and (not isinstance(context.command, MoveHour) or known_place(context, believed_position(context)))
    ):
        context.say(f"{context.title}: on to {where}.", "move", "T1")
    if keyed and context.course and context.group.progress >= keyed.hours:
        context.say(f"The march halts for {keyed.what}.", secret=True)


def _goal(context: StepContext, course: Course) -> float:
    group, rate = context.group, speed_ratio(context, course)
    daylight = days.daylight_left(context.rules, group)
    match context.command:
        case MoveHex():
            return round(hours_to_next_hex(context.map, course, on_course(course, group)), 9)
        case MoveHour():
            return round(group.progress + min(1, daylight) * rate, 9)
        case MoveDay() if rate == 1:
            return round(group.progress + daylight, 9)
        case _:
            return math.inf


def _places_on_the_way(
    context: StepContext, course: Course, goal: float, last: int
) -> list[tuple[float, str]]:
    """The progress at each named place short of the goal."""
    if context.group.believed_at is not None:
        return []
    named = (place for place in context.map.places if place.name != "" and not place.secret)
    names = {_roughly(context.map.locate(place.at)): place.title for place in named}
    stops = (
        stop
        for stop in waypoints_ahead(course, context.group, last)
        if context.group.progress < stop.hours < goal
    )
    # Launching and landing take time at one spot, which may be where they start or stop.
    skipped = (
        {_roughly(context.group.at), _roughly(location_at(course, goal, last).point)}
        if course.by_water
        else ()
    )
    passed = [
        (stop.hours, names[at])
        for stop in stops
        if (at := _roughly(stop.point)) in names and at not in skipped
    ]
    return [next(same) for _, same in itertools.groupby(passed, key=lambda pair: pair[1])]


def _roughly(point: Point) -> tuple[float, float]:
    return round(point.x, 3), round(point.y, 3)
