"""Where a group stands, and what it can do next."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.game import CrossingResult, Group, Halt
from fordwright.model.party import Party
from fordwright.network.graph.timing import departure
from fordwright.play.groups import groups_on, party_now
from fordwright.play.travel.activities import Activity, activities
from fordwright.play.travel.afflictions import HarmQuestion, harm_questions
from fordwright.play.travel.boat_halts import WayPast, way_past
from fordwright.play.travel.courses import must_stop, next_halt, waypoints_ahead
from fordwright.play.travel.days import is_dusk
from fordwright.play.travel.halts import (
    Waterside,
    halt_reached,
    obstacle,
    waterside_at,
    waterside_of,
    ways_over,
)
from fordwright.play.travel.riverside import to_inspect, why_no_ford, why_not_by_water
from fordwright.play.travel.splitting import together
from fordwright.play.travel.walking import on_course
from fordwright.rules.crossing import delay_minutes, toll
from fordwright.rules.rulebook import Rulebook

GroupState: TypeAlias = Literal["rolling", "moving", "halted", "blocked", "idle"]
Choice: TypeAlias = Literal["cross", "inspect", "search", "swim", "raft", "wait", "turn-back"]


@dataclass(frozen=True, slots=True)
class Situation:
    state: GroupState
    group: Group
    party: Party
    """Those who are present."""
    halt: Halt | None = None
    """The one that it has reached."""
    crossing: Crossing | None = None
    """The one that it would take, or else the one that it can't."""
    ways_over: tuple[Crossing, ...] = ()
    toll: float = 0
    obstacle: str = ""
    choices: tuple[Choice, ...] = ()
    activities: tuple[Activity, ...] = ()
    dusk: bool = False
    """The day's march is over short of the destination, so the GM is to choose: camp, or push on."""
    questions: tuple[HarmQuestion, ...] = ()
    way_past: WayPast | None = None
    """At a halt on the water."""


def situation(campaign: Campaign, rules: Rulebook, group_id: str) -> Situation | None:
    """Sum up where a group stands and what it can do, or return None if it is not on the map."""
    group = _group(campaign, group_id)
    if campaign.game is None or group is None:
        return None
    party, course, halt = (
        party_now(campaign, group_id),
        campaign.game.course_of(group),
        halt_reached(campaign.game, group),
    )
    side = waterside_of(campaign, group)
    if side and halt and halt.by_boat:
        return _on_the_water(campaign, rules, group, party, side, halt)
    side = None if group.afloat else side
    usable = ways_over(campaign, rules, side, group, party) if side and halt else ()
    state: GroupState = "moving" if course and not must_stop(course, group) else "idle"
    if side and halt:
        state = "halted" if usable or side.unsurveyed else "blocked"
    today = replace(group, time=departure(campaign, rules, party))
    choices = _choices(rules, group, party, side, state)
    return Situation(
        "rolling" if campaign.game.pending else state,
        group,
        party,
        halt,
        next(iter((*usable, *side.crossings)), None) if side and halt else None,
        usable,
        toll(usable[0], party) if usable else 0,
        obstacle(campaign, rules, side, group, party) if side and state == "blocked" else "",
        () if campaign.game.pending else choices,
        () if campaign.game.pending else activities(rules, today),
        not campaign.game.pending and state == "moving" and is_dusk(rules, today),
        harm_questions(group),
    )


def _on_the_water(
    campaign: Campaign, rules: Rulebook, group: Group, party: Party, side: Waterside, halt: Halt
) -> Situation:
    map, rolling = campaign.level(group.level), bool(campaign.game and campaign.game.pending)
    way = way_past(map, campaign.season, rules, party, side.placement, side.crossings, halt)
    state: GroupState = "blocked" if way.barred else "halted"
    today = replace(group, time=departure(campaign, rules, party))
    return Situation(
        "rolling" if rolling else state,
        group,
        party,
        halt,
        way.terms.crossing,
        toll=way.terms.toll,
        obstacle=way.barred,
        choices=() if rolling else _choices(rules, group, party, None, state),
        activities=() if rolling else activities(rules, today),
        questions=harm_questions(group),
        way_past=way,
    )


def halts_ahead(campaign: Campaign, group_id: str) -> tuple[Halt, ...]:
    group = _group(campaign, group_id)
    course = campaign.game.course_of(group) if campaign.game and group else None
    return course.halts[group.halts_passed :] if course and group else ()


def hours_ahead(campaign: Campaign, rules: Rulebook, group_id: str) -> list[float]:
    """To each halt ahead and then to the end, with the time that the crossings before it take."""
    group = _group(campaign, group_id)
    course = campaign.game.course_of(group) if campaign.game and group else None
    if course is None or group is None:
        return []
    party, crossings = (
        party_now(campaign, group_id),
        {crossing.id: crossing for crossing in campaign.level(group.level).crossings},
    )
    hours, delays = [], 0.0
    for halt in halts_ahead(campaign, group_id):
        hours.append(course.points[halt.near].hours - group.progress + delays)
        if halt.by_boat:
            map, side = (
                campaign.level(group.level),
                waterside_at(campaign.level(group.level), halt.at, halt.id),
            )
            way = way_past(map, campaign.season, rules, party, side.placement, side.crossings, halt)
            delays += way.terms.passing.minutes / 60
        elif crossing := crossings.get(halt.id):
            delays += delay_minutes(rules, crossing, party) / 60
    return [*hours, course.points[-1].hours - group.progress + delays]


def line_ahead(campaign: Campaign, group_id: str) -> tuple[Point, ...]:
    group = _group(campaign, group_id)
    course = campaign.game.course_of(group) if campaign.game and group else None
    if course is None or group is None or (must_stop(course, group) and not next_halt(course, group)):
        return ()
    return tuple(
        stop.point for stop in waypoints_ahead(course, on_course(course, group), len(course.points) - 1)
    )


def water_ahead(campaign: Campaign, group_id: str) -> tuple[tuple[Point, ...], ...]:
    """The parts of the line ahead that are by boat."""
    group = _group(campaign, group_id)
    course = campaign.game.course_of(group) if campaign.game and group else None
    if course is None or group is None:
        return ()
    return tuple(
        (
            group.at if course.points[first].hours <= group.progress else course.points[first].point,
            *(stop.point for stop in course.points[first + 1 : last + 1] if stop.hours > group.progress),
        )
        for first, last in course.by_water
        if last < len(course.points) and course.points[last].hours > group.progress
    )


def passages_of(campaign: Campaign, group_id: str) -> tuple[CrossingResult, ...]:
    """The crossings that the group has tried on its present course."""
    group = _group(campaign, group_id)
    if campaign.game is None or group is None:
        return ()
    names = {member.name for member in party_now(campaign, group_id).members}
    on_course = (passage for passage in campaign.game.passages if passage.course == group.course)
    return tuple(passage for passage in on_course if passage.group == group_id or names & set(passage.fates))


def can_rejoin(campaign: Campaign, group_id: str) -> tuple[Group, ...]:
    group = _group(campaign, group_id)
    return tuple(other for other in groups_on(campaign) if together(campaign, group, other)) if group else ()


def _group(campaign: Campaign, group_id: str) -> Group | None:
    return next((group for group in groups_on(campaign) if group.id == group_id), None)


def _choices(
    rules: Rulebook, group: Group, party: Party, side: Waterside | None, state: GroupState
) -> tuple[Choice, ...]:
    halted = state in ("halted", "blocked")
    open_to_it: dict[Choice, object] = {
        "cross": state == "halted",
        "inspect": side and to_inspect(rules, side),
        "search": side and not why_no_ford(rules, side),
        "swim": side and halted and not why_not_by_water(rules, side, party, "swim"),
        "raft": side and halted and not why_not_by_water(rules, side, party, "raft"),
        "wait": True,
        "turn-back": group.course is not None and (group.progress or group.halts_passed),
    }
    return tuple(choice for choice, possible in open_to_it.items() if possible)
