"""Setting out, and moving along a course as far as the next crossing."""

import itertools
import math
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.features import Place
from fordwright.model.game import Course, Group, Halt
from fordwright.network.graph.routes import Location
from fordwright.network.sites.edits import crossing_for
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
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

GATHER = "gather"
"""As the target of setting out: the whole party starts together, and unharmed."""

_AT_PLACE = 0.05


def set_out(turn: StepContext) -> None:
    course = next((course for course in turn.game.courses if course.number == turn.order.course), None)
    if course is None:
        raise InputError("The saved game has lost the route that they set out on.", "Plan it again.")
    clock.require_endurable(course.points[-1].hours / float(turn.rules.number("T1.hours_per_day")))
    _put_down(turn, waypoint_location(course, 0))
    if turn.order.target == GATHER:
        group = turn.group
        others = (other for other in turn.now.groups if other.party == group.party and other.id != group.id)
        turn.put(replace(merge(turn, (group, *others)), harm=FrozenMap()))
    if not turn.party.members:
        raise InputError(f"{turn.title} has nobody in it.", "Add a traveller to the party.")
    turn.put(replace(turn.group, course=course.number))
    clock.catch_up(turn)
    goal = _place_at(turn, course.points[-1].point)
    start = _crossing_underfoot(turn) or _known_name(turn, turn.group.at)
    leaving = f"{turn.title}: {turn.order.text or 'setting out'}{f' from {start}' if start else ''}"
    destination = course.destination or (
        title_of(turn.map, goal) if goal else _known_name(turn, course.points[-1].point)
    )
    hidden = goal is not None and not _is_known(turn, goal)
    text = f"{leaving} for {destination}." if destination else f"{leaving}."
    turn.say(text, "heading", secret=hidden, told=f"{leaving}.")
    clock.settle_weather(turn)
    if must_stop(course, turn.group):
        arrive(turn, course)


def place(turn: StepContext) -> None:
    assert turn.order.at is not None
    _put_down(turn, Location(turn.order.at))
    turn.say(f"{turn.title}: now at {_known_name(turn, turn.group.at) or 'a new spot'}.", "move")


def stop(turn: StepContext) -> None:
    turn.put(replace(turn.group, course=None, progress=0, halts_passed=0))
    turn.set_stamp(turn.group.time)
    turn.say(f"{turn.title}: the journey is broken off.", "move")


def move(turn: StepContext) -> None:
    course = turn.course
    if course is None or (must_stop(course, turn.group) and not next_halt(course, turn.group)):
        raise InputError(f"{turn.title} has nowhere to go.", "Plan a route and set out.")
    if must_stop(course, turn.group):
        raise InputError(f"{turn.title} has halted at the water.", "Cross, or choose what else to do.")
    last = stretch_end(course, turn.group)
    clock.be_ready(turn)
    goal = min(_goal(turn, course), course.points[last].hours)
    for hours, name in _places_on_the_way(turn, course, goal, last):
        walk(turn, course, hours, last)
        turn.say(f"{turn.title}: passing through {name}.", "move")
    walk(turn, course, goal, last)
    if must_stop(course, turn.group):
        arrive(turn, course)
    elif (where := _known_name(turn, turn.group.at)) and (
        turn.order.do != "move-hour" or _place_at(turn, turn.group.at)
    ):
        turn.say(f"{turn.title}: on to {where}.", "move", "T1")


def walk(turn: StepContext, course: Course, goal: float, last: int) -> None:
    """Go on until the group's progress is `goal`, camping whenever the day's hours run out."""
    while True:
        if goal - turn.group.progress > clock.INSTANT:
            clock.be_ready(turn)
        group = turn.group
        hours = max(min(goal - group.progress, clock.daylight_left(turn)), 0)
        progress = (
            goal if goal - group.progress - hours <= clock.INSTANT else round(group.progress + hours, 9)
        )
        spot = location_at(course, progress, last)
        passed = (stop.point for stop in waypoints_ahead(course, group, last) if stop.hours <= progress)
        turn.walk([point for point, _ in itertools.groupby((*passed, spot.point))])
        turn.put(replace(group, at=spot.point, bank=spot.bank, progress=progress))
        clock.spend(turn, hours)
        if progress >= goal:
            return


def arrive(turn: StepContext, course: Course) -> None:
    """The group has come to a halt or to its destination."""
    halt = next_halt(course, turn.group)
    if halt is None:
        goal = _place_at(turn, turn.group.at)
        if goal and goal.rumoured:
            turn.map = turn.map.with_item(replace(goal, rumoured=False))
        known = _known_name(turn, turn.group.at)
        told = f"{turn.title}: arrived{f' at {known}' if known else ''}."
        if goal and goal.secret:
            turn.say(
                f"{turn.title}: arrived at {title_of(turn.map, goal)}.", "heading", secret=True, told=told
            )
        else:
            turn.say(told, "heading")
        return
    side = waterside_at(turn.map, halt.at, halt.id)
    with turn.about(side.crossings[0].id if side.crossings else ""):
        turn.say(f"{turn.title}: halted at {waterside_name(turn.map, turn.rules, side)}.", "heading")
    side = surveyed(turn, halt)
    if not ways_over(turn.map, turn.rules, side, turn.group, turn.party):
        why = obstacle(turn.map, turn.rules, side, turn.group, turn.party)
        turn.say(why, rule="C5", secret=any(crossing.secret for crossing in side.crossings))


def surveyed(turn: StepContext, halt: Halt) -> Waterside:
    """What is at the halt, once an unsurveyed site is rolled (G2) and any flood has had its way."""
    if site := waterside_at(turn.map, halt.at, halt.id).unsurveyed:
        found = roll_site(turn.rules, site.facts, turn.dice)
        turn.map = turn.map.with_item(
            replace(crossing_for(turn.map, site, found.kind, found.traits), name="")
        )
    floods.take_bridges(turn, waterside_at(turn.map, halt.at, halt.id).crossings)
    return waterside_at(turn.map, halt.at, halt.id)


def _goal(turn: StepContext, course: Course) -> float:
    group = turn.group
    match turn.order.do:
        case "move-hex":
            return round(hours_to_next_hex(turn.map, course, group), 9)
        case "move-hour":
            return round(group.progress + min(1, clock.daylight_left(turn)), 9)
        case "move-day":
            return round(group.progress + clock.daylight_left(turn), 9)
        case _:
            return math.inf


def _places_on_the_way(turn: StepContext, course: Course, goal: float, last: int) -> list[tuple[float, str]]:
    """The progress at each named place short of the goal."""
    named = (place for place in turn.map.places if place.name != "" and not place.secret)
    names = {_roughly(turn.map.locate(place.at)): place.title for place in named}
    stops = (
        stop for stop in waypoints_ahead(course, turn.group, last) if turn.group.progress < stop.hours < goal
    )
    return list(
        dict.fromkeys((stop.hours, name) for stop in stops if (name := names.get(_roughly(stop.point))))
    )


def _roughly(point: Point) -> tuple[float, float]:
    return round(point.x, 3), round(point.y, 3)


def _put_down(turn: StepContext, spot: Location) -> None:
    group = next((group for group in turn.now.groups if group.id == turn.order.group), None)
    if group is None:
        party = prepared_party(turn.map, turn.order.group)
        group = Group(id=party.id, party=party.id, at=spot.point, time=turn.now.time, purse=party.purse)
    turn.put(replace(group, at=spot.point, bank=spot.bank, course=None, progress=0, halts_passed=0))
    turn.set_stamp(group.time)
    turn.walk([spot.point])


def _place_at(turn: StepContext, point: Point) -> Place | None:
    near = (place for place in turn.map.places if math.dist(turn.map.locate(place.at), point) <= _AT_PLACE)
    return min(near, key=lambda place: (place.name == "", place.secret), default=None)


def _crossing_underfoot(turn: StepContext) -> str:
    """The name of the one that the group stands at either end of, away from any place."""
    at, placements = turn.group.at, survey(turn.map).placements
    for crossing in () if _place_at(turn, at) else turn.map.crossings:
        placement = placements[crossing.id]
        ends = (placement.point, *placement.line[:1], *placement.line[-1:])
        there = any(math.dist(end, at) <= _AT_PLACE for end in ends)
        if there and crossing.name and players_see(turn.map, crossing):
            return crossing.name
    return ""


def _hex_name(turn: StepContext, point: Point) -> str:
    return f"hex {turn.map.hex_number_at(point)}" if turn.map.grid else ""


def _is_known(turn: StepContext, place: Place) -> bool:
    return not place.secret and (place.rumoured or in_view(turn.map, turn.map.locate(place.at)))


def _known_name(turn: StepContext, point: Point) -> str:
    """What players would call the spot."""
    place = _place_at(turn, point)
    return title_of(turn.map, place) if place and _is_known(turn, place) else _hex_name(turn, point)
