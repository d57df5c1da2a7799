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
from fordwright.model.edits.levels import level_title
from fordwright.model.features import Crossing, Place
from fordwright.model.game import Course, Group, Halt
from fordwright.model.map import Map
from fordwright.network.graph.routes import Location
from fordwright.network.sites.edits import crossing_for
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext, handle
from fordwright.play.groups import prepared_party
from fordwright.play.limits import require_within
from fordwright.play.travel import boating, days
from fordwright.play.travel.activities import forced_hours_left
from fordwright.play.travel.afflictions import harm_questions
from fordwright.play.travel.boat_halts import way_past
from fordwright.play.travel.courses import (
    hours_to_next_hex,
    location_at,
    must_stop,
    next_halt,
    stretch_end,
    waypoint_location,
    waypoints_ahead,
)
from fordwright.play.travel.events import ground_under
from fordwright.play.travel.ground import hex_number_under, place_near
from fordwright.play.travel.halts import Waterside, obstacle, waterside_at, waterside_name, ways_over
from fordwright.play.travel.keyed import next_keyed_stop
from fordwright.play.travel.links import hours_beyond, link_between, spend_on_link
from fordwright.play.travel.splitting import merge
from fordwright.play.travel.walking import on_course, speed_ratio, walk
from fordwright.play.views.known_levels import known_levels
from fordwright.play.views.redaction import players_see
from fordwright.play.world import clock, floods
from fordwright.rules.marching import dusk
from fordwright.rules.sites import roll_site

_AT_PLACE = 0.05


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
        _put_down(context, course.level, waypoint_location(course, 0))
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
    start = _crossing_at(context, context.group.at) or _whereabouts(context)
    leaving = f"{context.title}: {doing}{f' from {start}' if start else ''}"
    true, known = _destination(context, course)
    text, told = (f"{leaving} for {name}." if name else f"{leaving}." for name in (true, known))
    context.say(text, "heading", secret=text != told, told=told)


def _destination(context: StepContext, course: Course) -> tuple[str, str]:
    """Its true name, and the players'. Theirs comes from their own map, whatever is hidden there."""
    last, origin, supposed = context.game.courses_from(course)[-1], course.points[0], _supposed_spot(context)
    end = last.points[-1].point
    aim = Point(end.x + supposed.x - origin.x, end.y + supposed.y - origin.y) if last is course else end
    with context.on(last.level) as map:
        goal = place_near(map, end)
        known = (
            _known_name(context, aim) if map.id in known_levels(context.campaign, context.now.groups) else ""
        )
    return course.destination or (title_of(map, goal) if goal else known), known


@handle.register
def place(command: PlaceGroup, context: StepContext) -> None:
    _put_down(context, command.level, Location(command.at))
    context.say(f"{context.title}: now at {_whereabouts(context) or 'a new spot'}.", "move")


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
    keyed = next_keyed_stop(context.map, course, context.group, last, goal) if attended else None
    goal = keyed.hours if keyed else goal
    for hours, name in (*_places_on_the_way(context, course, goal, last), (goal, "")):
        if walk(context, course, hours, last, may_halt=True, stop_at_dusk=stop_at_dusk):
            break
        if name and not context.group.believed_at:
            context.say(f"{context.title}: passing through {name}.", "move", overt=True)
    if context.course and context.group.believed_at and context.group.progress >= course.points[last].hours:
        _arrive_astray(context, course)
    elif context.course and must_stop(course, context.group):
        arrive(context, course)
    elif (
        context.course
        and (where := _whereabouts(context))
        and (not isinstance(context.command, MoveHour) or _known_place(context, _supposed_spot(context)))
    ):
        context.say(f"{context.title}: on to {where}.", "move", "T1")
    if keyed and context.course and context.group.progress >= keyed.hours:
        context.say(f"The march halts for {keyed.what}.", secret=True)


def _arrive_astray(context: StepContext, course: Course) -> None:
    """A lost group has gone as far as its route does, and stays lost."""
    expected = next_halt(course, context.group) or _known_place(context, _supposed_spot(context))
    context.put(replace(context.group, course=None, progress=0, halts_passed=0))
    if expected:
        context.say(
            f"{context.title}: they should be there by now, but nothing looks right.", "heading", "J4"
        )
    elif course.heading:
        context.say(f"{context.title}: on to {_whereabouts(context)}.", "move", "T1")
    else:
        context.say(f"{context.title}: arrived at {_whereabouts(context)}.", "heading", overt=True)


def arrive(context: StepContext, course: Course) -> None:
    """The group has come to a halt or to its destination."""
    halt = next_halt(course, context.group)
    if halt is None and course.leaves_by:
        _take_link(context, course)
        return
    if halt is None:
        goal = place_near(context.map, context.group.at)
        if goal and goal.rumoured and context.for_players:
            context.map = context.map.with_item(replace(goal, rumoured=False))
        known = _whereabouts(context)
        if course.heading and not _known_place(context, context.group.at):
            if known:
                context.say(f"{context.title}: on to {known}.", "move", "T1")
            return
        told = f"{context.title}: arrived{f' at {known}' if known else ''}."
        if goal and goal.secret:
            context.say(
                f"{context.title}: arrived at {title_of(context.map, goal)}.",
                "heading",
                secret=True,
                told=told,
                overt=True,
            )
        else:
            context.say(told, "heading", overt=True)
        days.fire(context, "arrive")
        return
    if halt.by_boat and context.for_players and (met := context.map.find(Crossing, halt.id)) and met.secret:
        context.map = context.map.with_item(replace(met, secret=False))  # It is in their way.
    side = waterside_at(context.map, halt.at, halt.id)
    with context.about(next((each.id for each in side.crossings if not each.secret), "")):
        name = waterside_name(context.map, context.rules, side)
        context.say(f"{context.title}: halted at {name}.", "heading", overt=True)
    side = surveyed(context, halt)
    why = _obstacle(context, side, halt)
    seen = (
        why
        if halt.by_boat
        else _obstacle(
            context, replace(side, crossings=tuple(c for c in side.crossings if not c.secret)), halt
        )
    )
    if why or seen:
        context.say(why or "The only way over is secret.", rule="C5", secret=why != seen, told=seen)
    here = next(((each.id, *context.rules.lineage(each.kind)) for each in side.crossings), ())
    if context.rules.hooks_on("crossing"):
        days.fire(context, "crossing", ground=replace(ground_under(context, context.group), crossing=here))


def _take_link(context: StepContext, course: Course) -> None:
    """Go through the link at the end of the course, and start on the course beyond it."""
    onward, here = next(iter(context.game.courses_from(course)[1:]), None), _whereabouts(context)
    link = link_between(context.campaign, course, onward) if onward else None
    if onward is None or link is None:
        context.put(replace(context.group, course=None, progress=0, halts_passed=0))
        context.say(
            f"{context.title}: halted at {here or 'the end of the way'}, with no way on.",
            "heading",
            overt=True,
        )
        return
    text = f"{context.title}: leaving {here or level_title(context.map)}"
    by = f" by {link.name}" if link.name else ""
    # A link's name is no secret to those who take it, unless the GM has made it one.
    context.say(
        f"{text}{by}.", "move", secret=link.secret and bool(by), told=f"{text}.", overt=not link.secret
    )
    spend_on_link(context, link)
    _put_down(context, onward.level, waypoint_location(onward, 0))
    context.put(replace(context.group, course=onward.number))
    where, level = _whereabouts(context), level_title(context.map)
    if onward.level != course.level:
        where = f"{where}, in {level}" if where else level
    context.say(f"{context.title}: now at {where or 'the other end'}.", "heading", overt=True)
    if must_stop(onward, context.group):
        arrive(context, onward)


def _obstacle(context: StepContext, side: Waterside, halt: Halt) -> str:
    if halt.by_boat:
        today = context.map, context.campaign.season, context.rules
        return way_past(*today, context.party, side.placement, side.crossings, halt).barred
    facts = context.campaign, context.rules, side, context.group, context.party
    return "" if ways_over(*facts) else obstacle(*facts)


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


def _put_down(context: StepContext, level: str, spot: Location) -> None:
    context.level = level
    group = next((group for group in context.now.groups if group.id == context.command.group), None)
    if group is None:
        party = prepared_party(context.campaign, context.command.group)
        group = Group(
            id=party.id,
            party=party.id,
            at=spot.point,
            time=context.now.time,
            purse=party.purse,
            rations=party.rations,
        )
    group = replace(group, believed_at=None, veer=None)
    context.put(
        replace(group, level=level, at=spot.point, bank=spot.bank, course=None, progress=0, halts_passed=0)
    )
    boating.put_down(context, spot)
    context.set_stamp(group.time)
    context.walk([spot.point])


def _places_at(map: Map, point: Point) -> list[Place]:
    return [place for place in map.places if math.dist(map.locate(place.at), point) <= _AT_PLACE]


def _known_place(context: StepContext, point: Point) -> Place | None:
    map = context.remembered
    known = (
        place
        for place in _places_at(map, point)
        if not place.secret and (place.rumoured or players_see(map, place))
    )
    return min(known, key=lambda place: place.name == "", default=None)


def _crossing_at(context: StepContext, at: Point) -> str:
    """The name of one that ends at the spot, if players know of it and of no place there."""
    if context.group.believed_at is not None or _known_place(context, at):
        return ""
    map = context.remembered
    placements = survey(map).placements
    for crossing in map.crossings:
        placement = placements[crossing.id]
        ends = (placement.point, *placement.line[:1], *placement.line[-1:])
        there = any(math.dist(end, at) <= _AT_PLACE for end in ends)
        if there and crossing.name and players_see(map, crossing):
            return crossing.name
    return ""


def _supposed_spot(context: StepContext) -> Point:
    return context.group.believed_at or context.group.at


def _whereabouts(context: StepContext) -> str:
    return _known_name(context, _supposed_spot(context))


def _known_name(context: StepContext, point: Point) -> str:
    """What players would call the spot."""
    if place := _known_place(context, point):
        return title_of(context.map, place)
    return f"hex {hex_number_under(context.map, point)}" if context.map.grid else ""
