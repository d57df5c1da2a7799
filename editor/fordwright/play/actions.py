"""Requests that need working out before their command is performed."""

import math
from collections.abc import Sequence
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Cross, SetOut, SetWeather, StartFlood, Wait
from fordwright.model.features import River
from fordwright.model.game import Course, Group, Step, Weather
from fordwright.model.map import FIRST_LEVEL
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import NoRoute, Route
from fordwright.play.corrections import answer, cancel, open_step
from fordwright.play.engine import perform
from fordwright.play.groups import party_now, prepared_party
from fordwright.play.limits import MOST_DAYS_WAITING
from fordwright.play.travel.changed_ways import progress_before_change
from fordwright.play.travel.courses import course_along, course_back, location_of, waypoint_location
from fordwright.play.travel.halts import water_between, waterside_of
from fordwright.play.travel.links import split_at_links
from fordwright.play.travel.situation import halts_ahead
from fordwright.play.world.dates import game_of
from fordwright.play.world.floods import flood_ends
from fordwright.rules.dice import Dice
from fordwright.rules.marching import morning
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.weather import weather_roll

_AT_START = 0.05


def set_out(
    campaign: Campaign,
    rules: Rulebook,
    group: str,
    route: Route,
    *,
    level: str = FIRST_LEVEL,
    destination: str = "",
    heading: str = "",
    weather: Weather | None = None,
    gather: bool = False,
    unattended: bool = False,
    pace: str | None = None,
    from_memory: bool = False,
    dice: Dice | None = None,
) -> Campaign:
    """Send the group along a route that starts where it is. Without `weather`, each day's is rolled.

    A party that is nowhere yet may start anywhere. So may a trial, which `gather`s the party at the start.
    With a `heading`, such as `north`, the group marches at once, until something happens.
    A trial goes at `pace`, if the route was planned for another than the party's own.
    A route `from_memory` is from the players' map, and is followed only as far as that is right.
    """
    if not gather:
        _require_at_start(campaign, group, route, level)
    token = campaign.game.group(group) if campaign.game and not gather else None
    planned_for = party_now(campaign, group) if token else prepared_party(campaign, group)
    beyond = route.stretches[1:]
    levels, links = [level, *(it.level for it in beyond)], [*(it.link or "" for it in beyond), ""]
    courses = [
        replace(
            course_along(part),
            level=on,
            leaves_by=link,
            destination=destination,
            heading=heading,
            weather=weather,
            unattended=unattended,
            pace=pace or planned_for.pace,
            conditions=token.conditions if token else (),
        )
        for part, on, link in zip(split_at_links(route), levels, links, strict=True)
    ]
    if from_memory:
        courses = [replace(course, stops_at=progress_before_change(campaign, course)) for course in courses]
    return _depart(campaign, rules, courses[0], SetOut(group, 0, gather=gather), dice, beyond=courses[1:])


def turn_back(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
    token = _token(campaign, group)
    course = campaign.game.course_of(token) if campaign.game else None
    if course is None or not (token.progress or token.halts_passed):
        raise InputError("They have not come from anywhere yet.", "Plan a route instead.")
    if any(course.points[first].hours <= token.progress for first, _ in course.by_water):
        return _depart(
            campaign,
            rules,
            _course_home(campaign, rules, course, token),
            SetOut(group, 0, turning_back=True),
        )
    return _depart(
        campaign,
        rules,
        course_back(course, token),
        SetOut(group, 0, turning_back=True),
    )


def _course_home(campaign: Campaign, rules: Rulebook, course: Course, token: Group) -> Course:
    """The way back by water is planned afresh, as the current and the rapids are not the same going up."""
    party, stops = party_now(campaign, token.id), (location_of(token), waypoint_location(course, 0))
    route = plan(campaign.level(course.level), campaign.season, rules, party, stops)
    if isinstance(route, NoRoute):
        raise InputError(route.message, "Plan another route.")
    back = course_along(route)
    planned = replace(course, destination="", stops_at=None, pace=party.pace, conditions=token.conditions)
    return replace(planned, halts=back.halts, points=back.points, banks=back.banks, by_water=back.by_water)


def wait_for_morning(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
    now = _time_of(campaign, rules, group)
    dawn = Time(now.day, morning(rules))
    return perform(
        campaign, rules, Wait(group, (dawn if dawn > now else dawn.after(HOURS_IN_DAY)).since(now))
    )


def wait_out_flood(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
    """Wait until the flood here, or else the next on the way, subsides. Fresh rain may bring another."""
    token = _token(campaign, group)
    assert campaign.game is not None
    side = waterside_of(campaign, token)
    ahead = (river for halt in halts_ahead(campaign, group) for river in halt.rivers)
    rivers = (
        campaign.level(token.level).find(River, river)
        for river in (*(side.placement.rivers if side else ()), *ahead)
    )
    flooded = next((river for river in rivers if river and river.flood_days), None)
    if flooded is None:
        raise InputError("No river on their way is in flood.", "Move on, or wait some hours.")
    hours = flood_ends(campaign.game.now, token.level, flooded).since(_time_of(campaign, rules, group))
    return perform(campaign, rules, Wait(group, min(max(hours, 0.01), MOST_DAYS_WAITING * HOURS_IN_DAY)))


def set_weather(campaign: Campaign, rules: Rulebook, weather: Weather) -> Campaign:
    """Overrule today's weather. If its roll is pending, this answers the roll with a fitting total."""
    if campaign.game and campaign.game.pending and campaign.game.pending.rule == "T6":
        request = weather_roll(rules, campaign.season)
        totals = (
            total for total in request.dice.totals if request.result(total) == weather.replace("-", " ")
        )
        if (total := next(totals, None)) is not None:
            return answer(campaign, rules, total)
    return perform(campaign, rules, SetWeather(weather))


def roll_weather_from_now(campaign: Campaign) -> Campaign:
    """Go back to rolling each day's weather.

    Trips of one weather keep it until tonight, so that a replay of their steps needs no new roll.
    """
    game = campaign.game
    if game is None:
        return campaign
    courses = tuple(
        replace(course, weather_until=game.now.time.day)
        if course.weather and course.weather_until is None
        else course
        for course in game.courses
    )
    return campaign if courses == game.courses else replace(campaign, game=replace(game, courses=courses))


def start_flood(
    campaign: Campaign, rules: Rulebook, river: str, days: int, level: str = FIRST_LEVEL
) -> Campaign:
    """Flood a river at once. A party that is half-way over a bridge on it is caught there (G14)."""
    flood, step = StartFlood(river, days, level=level), open_step(campaign)
    if step is None:
        return perform(campaign, rules, flood)
    earlier, command = cancel(campaign), step.command
    assert earlier.game is not None
    token = earlier.game.group(command.group) if isinstance(command, Cross) else None
    side = waterside_of(earlier, token) if token and token.level == level else None
    if side and river in side.placement.rivers:
        flood = replace(flood, group=command.group, as_they_cross=True)
    flooded = perform(earlier, rules, flood)
    if isinstance(command, SetOut):
        for course in earlier.game.courses:
            if course.number == command.course:
                beyond = earlier.game.courses_from(course)[1:]
                return _depart(flooded, rules, course, command, like=step, beyond=beyond)
    return perform(flooded, rules, command, like=step)


def _depart(
    campaign: Campaign,
    rules: Rulebook,
    course: Course,
    command: SetOut,
    dice: Dice | None = None,
    like: Step | None = None,
    beyond: Sequence[Course] = (),
) -> Campaign:
    """Add a journey's courses to the game. The first has the number of the step that sets out on it.

    Those beyond links count down from it, and no step is given their numbers.
    """
    game = game_of(campaign, rules)
    first = game.last_step + 1 + len(beyond)
    courses = [course, *beyond]
    courses[-1] = replace(courses[-1], leaves_by="")
    numbered = (
        replace(each, number=first - index, onward=first - index - 1 if each.leaves_by else None)
        for index, each in enumerate(courses)
    )
    campaign = replace(campaign, game=replace(game, courses=(*game.courses, *numbered), last_step=first - 1))
    return perform(campaign, rules, replace(command, course=first), dice, like)


def _require_at_start(campaign: Campaign, group: str, route: Route, level: str) -> None:
    token, start = campaign.game.group(group) if campaign.game else None, route.waypoints[0]
    standing, map = token or prepared_party(campaign, group), campaign.level(level)
    if standing.at is None or (
        token and token.believed_at and math.dist(token.believed_at, start.point) <= _AT_START
    ):
        return
    over_water = (
        token
        and not token.afloat
        and token.bank
        and start.bank
        and water_between(map, token.bank, start.bank)
    )
    if standing.level != level or over_water or math.dist(map.locate(standing.at), start.point) > _AT_START:
        raise InputError("That route does not start where the party is.", "Plan it again from there.")


def _token(campaign: Campaign, group: str) -> Group:
    token = campaign.game.group(group) if campaign.game else None
    if token is None:
        raise InputError("That party is not on the map yet.", "Plan a route and set out first.")
    return token


def _time_of(campaign: Campaign, rules: Rulebook, group: str) -> Time:
    time = _token(campaign, group).time
    today = campaign.game.now.time.day if campaign.game else time.day
    return time if time.day >= today else Time(today, morning(rules))
