"""Setting out, and moving along a course as far as the next crossing."""

import itertools
import math
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.commands import Move, MoveDay, MoveHex, MoveHour, PlaceGroup, SetOut, Stop
from fordwright.model.features import Place
from fordwright.model.game import Course, Group, Halt
from fordwright.network.graph.routes import Location
from fordwright.network.sites.edits import crossing_for
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext, handle
from fordwright.play.groups import prepared_party
from fordwright.play.travel.courses import (
    hours_to_next_hex,
    location_at,
    must_stop,
    next_halt,
    stretch_end,
    waypoint_location,
    waypoints_ahead,
)
from fordwright.play.travel.halts import Waterside, obstacle, waterside_at, waterside_name, ways_over
from fordwright.play.travel.splitting import merge
from fordwright.play.views.fog import in_view
from fordwright.play.views.redaction import players_see
from fordwright.play.world import clock, floods
from fordwright.rules.sites import roll_site

_AT_PLACE = 0.05


@handle.register
def set_out(command: SetOut, context: StepContext) -> None:
    course = next((course for course in context.game.courses if course.number == command.course), None)
    if course is None:
        raise InputError("The saved game has lost the route that they set out on.", "Plan it again.")
    clock.require_endurable(course.points[-1].hours / float(context.rules.number("T1.hours_per_day")))
    _put_down(context, course.level, waypoint_location(course, 0))
    if command.gather:
        group = context.group
        others = (
            other for other in context.now.groups if other.party == group.party and other.id != group.id
        )
        context.put(replace(merge(context, (group, *others)), harm=FrozenMap()))
    if not context.party.members:
        raise InputError(f"{context.title} has nobody in it.", "Add a traveller to the party.")
    context.put(replace(context.group, course=course.number))
    clock.catch_up(context)
    goal = _place_at(context, course.points[-1].point)
    start = _crossing_underfoot(context) or _known_name(context, context.group.at)
    doing = "turning back" if command.turning_back else "setting out"
    leaving = f"{context.title}: {doing}{f' from {start}' if start else ''}"
    destination = course.destination or (
        title_of(context.map, goal) if goal else _known_name(context, course.points[-1].point)
    )
    hidden = goal is not None and not _is_known(context, goal)
    text = f"{leaving} for {destination}." if destination else f"{leaving}."
    context.say(text, "heading", secret=hidden, told=f"{leaving}.")
    clock.settle_weather(context)
    if must_stop(course, context.group):
        arrive(context, course)


@handle.register
def place(command: PlaceGroup, context: StepContext) -> None:
    _put_down(context, command.level, Location(command.at))
    context.say(f"{context.title}: now at {_known_name(context, context.group.at) or 'a new spot'}.", "move")


@handle.register
def stop(command: Stop, context: StepContext) -> None:
    context.put(replace(context.group, course=None, progress=0, halts_passed=0))
    context.set_stamp(context.group.time)
    context.say(f"{context.title}: the journey is broken off.", "move")


@handle.register
def move(command: Move, context: StepContext) -> None:
    course = context.course
    if course is None or (must_stop(course, context.group) and not next_halt(course, context.group)):
        raise InputError(f"{context.title} has nowhere to go.", "Plan a route and set out.")
    if must_stop(course, context.group):
        raise InputError(f"{context.title} has halted at the water.", "Cross, or choose what else to do.")
    last = stretch_end(course, context.group)
    clock.be_ready(context)
    goal = min(_goal(context, course), course.points[last].hours)
    for hours, name in _places_on_the_way(context, course, goal, last):
        walk(context, course, hours, last)
        context.say(f"{context.title}: passing through {name}.", "move")
    walk(context, course, goal, last)
    if must_stop(course, context.group):
        arrive(context, course)
    elif (where := _known_name(context, context.group.at)) and (
        not isinstance(command, MoveHour) or _place_at(context, context.group.at)
    ):
        context.say(f"{context.title}: on to {where}.", "move", "T1")


def walk(context: StepContext, course: Course, goal: float, last: int) -> None:
    """Go on until the group's progress is `goal`, camping whenever the day's hours run out."""
    while True:
        if goal - context.group.progress > clock.INSTANT:
            clock.be_ready(context)
        group = context.group
        hours = max(min(goal - group.progress, clock.daylight_left(context)), 0)
        progress = (
            goal if goal - group.progress - hours <= clock.INSTANT else round(group.progress + hours, 9)
        )
        spot = location_at(course, progress, last)
        passed = (stop.point for stop in waypoints_ahead(course, group, last) if stop.hours <= progress)
        context.walk([point for point, _ in itertools.groupby((*passed, spot.point))])
        context.put(replace(group, at=spot.point, bank=spot.bank, progress=progress))
        clock.spend(context, hours)
        if progress >= goal:
            return


def arrive(context: StepContext, course: Course) -> None:
    """The group has come to a halt or to its destination."""
    halt = next_halt(course, context.group)
    if halt is None:
        goal = _place_at(context, context.group.at)
        if goal and goal.rumoured:
            context.map = context.map.with_item(replace(goal, rumoured=False))
        known = _known_name(context, context.group.at)
        told = f"{context.title}: arrived{f' at {known}' if known else ''}."
        if goal and goal.secret:
            context.say(
                f"{context.title}: arrived at {title_of(context.map, goal)}.",
                "heading",
                secret=True,
                told=told,
            )
        else:
            context.say(told, "heading")
        return
    side = waterside_at(context.map, halt.at, halt.id)
    with context.about(side.crossings[0].id if side.crossings else ""):
        context.say(
            f"{context.title}: halted at {waterside_name(context.map, context.rules, side)}.", "heading"
        )
    side = surveyed(context, halt)
    if not ways_over(context.campaign, context.rules, side, context.group, context.party):
        why = obstacle(context.campaign, context.rules, side, context.group, context.party)
        context.say(why, rule="C5", secret=any(crossing.secret for crossing in side.crossings))


def surveyed(context: StepContext, halt: Halt) -> Waterside:
    """What is at the halt, once an unsurveyed site is rolled (G2) and any flood has had its way."""
    if site := waterside_at(context.map, halt.at, halt.id).unsurveyed:
        found = roll_site(context.rules, site.facts, context.dice)
        context.map = context.map.with_item(
            replace(crossing_for(context.map, site, found.kind, found.traits), name="")
        )
    floods.take_bridges(context, waterside_at(context.map, halt.at, halt.id).crossings)
    return waterside_at(context.map, halt.at, halt.id)


def _goal(context: StepContext, course: Course) -> float:
    group = context.group
    match context.command:
        case MoveHex():
            return round(hours_to_next_hex(context.map, course, group), 9)
        case MoveHour():
            return round(group.progress + min(1, clock.daylight_left(context)), 9)
        case MoveDay():
            return round(group.progress + clock.daylight_left(context), 9)
        case _:
            return math.inf


def _places_on_the_way(
    context: StepContext, course: Course, goal: float, last: int
) -> list[tuple[float, str]]:
    """The progress at each named place short of the goal."""
    named = (place for place in context.map.places if place.name != "" and not place.secret)
    names = {_roughly(context.map.locate(place.at)): place.title for place in named}
    stops = (
        stop
        for stop in waypoints_ahead(course, context.group, last)
        if context.group.progress < stop.hours < goal
    )
    return list(
        dict.fromkeys((stop.hours, name) for stop in stops if (name := names.get(_roughly(stop.point))))
    )


def _roughly(point: Point) -> tuple[float, float]:
    return round(point.x, 3), round(point.y, 3)


def _put_down(context: StepContext, level: str, spot: Location) -> None:
    context.level = level
    group = next((group for group in context.now.groups if group.id == context.command.group), None)
    if group is None:
        party = prepared_party(context.campaign, context.command.group)
        group = Group(id=party.id, party=party.id, at=spot.point, time=context.now.time, purse=party.purse)
    context.put(
        replace(group, level=level, at=spot.point, bank=spot.bank, course=None, progress=0, halts_passed=0)
    )
    context.set_stamp(group.time)
    context.walk([spot.point])


def _place_at(context: StepContext, point: Point) -> Place | None:
    near = (
        place for place in context.map.places if math.dist(context.map.locate(place.at), point) <= _AT_PLACE
    )
    return min(near, key=lambda place: (place.name == "", place.secret), default=None)


def _crossing_underfoot(context: StepContext) -> str:
    """The name of the one that the group stands at either end of, away from any place."""
    at, placements = context.group.at, survey(context.map).placements
    for crossing in () if _place_at(context, at) else context.map.crossings:
        placement = placements[crossing.id]
        ends = (placement.point, *placement.line[:1], *placement.line[-1:])
        there = any(math.dist(end, at) <= _AT_PLACE for end in ends)
        if there and crossing.name and players_see(context.map, crossing):
            return crossing.name
    return ""


def _hex_name(context: StepContext, point: Point) -> str:
    return f"hex {context.map.hex_number_at(point)}" if context.map.grid else ""


def _is_known(context: StepContext, place: Place) -> bool:
    return not place.secret and (place.rumoured or in_view(context.map, context.map.locate(place.at)))


def _known_name(context: StepContext, point: Point) -> str:
    """What players would call the spot."""
    place = _place_at(context, point)
    return title_of(context.map, place) if place and _is_known(context, place) else _hex_name(context, point)
