"""Requests that need working out before their command is performed."""

import math
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.commands import Cross, SetOut, SetWeather, StartFlood, Wait
from fordwright.model.features import River
from fordwright.model.game import Course, Group, JournalEntry, Step, Weather
from fordwright.model.map import Map
from fordwright.network.graph.routes import Route
from fordwright.play.corrections import answer, cancel, open_step
from fordwright.play.engine import perform
from fordwright.play.groups import prepared_party
from fordwright.play.journal import record
from fordwright.play.limits import MOST_DAYS_WAITING
from fordwright.play.travel.courses import course_along, course_back
from fordwright.play.travel.halts import crossing_found, water_between, water_name, waterside_at, waterside_of
from fordwright.play.travel.situation import halts_ahead
from fordwright.play.views.redaction import players_see
from fordwright.play.world.clock import weather_roll
from fordwright.play.world.dates import game_of, morning
from fordwright.play.world.floods import flood_ends
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

_AT_START = 0.05


def set_out(
    map: Map,
    rules: Rulebook,
    group: str,
    route: Route,
    *,
    destination: str = "",
    weather: Weather | None = None,
    gather: bool = False,
    unattended: bool = False,
    dice: Dice | None = None,
) -> Map:
    """Send the group along a route that starts where it is. Without `weather`, each day's is rolled.

    A party that is nowhere yet may start anywhere. So may a trial, which `gather`s the party at the start.
    """
    if not gather:
        _require_at_start(map, group, route)
    course = replace(course_along(route), destination=destination, weather=weather, unattended=unattended)
    return _depart(map, rules, course, SetOut(group, 0, gather=gather), dice)


def turn_back(map: Map, rules: Rulebook, group: str) -> Map:
    token = _token(map, group)
    course = map.game.course_of(token) if map.game else None
    if course is None or not (token.progress or token.halts_passed):
        raise InputError("They have not come from anywhere yet.", "Plan a route instead.")
    return _depart(map, rules, course_back(course, token), SetOut(group, 0, turning_back=True))


def add_ferry(map: Map, rules: Rulebook, point: Point) -> Map:
    """On the spot, at the water nearest the point."""
    side = waterside_at(map, point)
    if not side.placement.waters:
        raise InputError("There is no water there for a ferry.", "Choose a spot on a river.")
    ferry = crossing_found(map, side, "ferry")
    if ferry in map.crossings:
        raise InputError("A ferry serves that spot already.", "Cross by it, or choose another spot.")
    played = map.with_item(ferry)
    text = f"A ferry now serves {water_name(map, side.placement)}."
    entry = JournalEntry(
        kind="ruling", text=text, rule="G16", crossing=ferry.id, secret=not players_see(played, ferry)
    )
    return record(map, played, rules, [entry])


def wait_for_morning(map: Map, rules: Rulebook, group: str) -> Map:
    now = _time_of(map, rules, group)
    dawn = Time(now.day, morning(rules))
    return perform(map, rules, Wait(group, (dawn if dawn > now else dawn.after(HOURS_IN_DAY)).since(now)))


def wait_out_flood(map: Map, rules: Rulebook, group: str) -> Map:
    """Until the flood here, or else the next on the way, has subsided. Fresh rain may bring another."""
    token = _token(map, group)
    assert map.game is not None
    side = waterside_of(map, map.game, token)
    ahead = (river for halt in halts_ahead(map, group) for river in halt.rivers)
    rivers = (map.find(River, river) for river in (*(side.placement.rivers if side else ()), *ahead))
    flooded = next((river for river in rivers if river and river.flood_days), None)
    if flooded is None:
        raise InputError("No river on their way is in flood.", "Move on, or wait some hours.")
    hours = flood_ends(map.game.now, flooded).since(_time_of(map, rules, group))
    return perform(map, rules, Wait(group, min(max(hours, 0.01), MOST_DAYS_WAITING * HOURS_IN_DAY)))


def set_weather(map: Map, rules: Rulebook, weather: Weather) -> Map:
    """Overrule today's. If its roll is the one that is wanted, this gives a total for it instead."""
    if map.game and map.game.wanted and map.game.wanted.rule == "T6":
        request = weather_roll(rules, map.season)
        totals = (
            total for total in request.dice.totals if request.result(total) == weather.replace("-", " ")
        )
        if (total := next(totals, None)) is not None:
            return answer(map, rules, total)
    return perform(map, rules, SetWeather(weather))


def roll_weather_from_now(map: Map) -> Map:
    """Trips of one weather keep it until tonight, so that a replay of their steps needs no new roll."""
    game = map.game
    if game is None:
        return map
    courses = tuple(
        replace(course, weather_until=game.now.time.day)
        if course.weather and course.weather_until is None
        else course
        for course in game.courses
    )
    return map if courses == game.courses else replace(map, game=replace(game, courses=courses))


def start_flood(map: Map, rules: Rulebook, river: str, days: int) -> Map:
    """At once. A party that is half-way over a bridge on that river is caught on it (G14)."""
    flood, step = StartFlood(river, days), open_step(map)
    if step is None:
        return perform(map, rules, flood)
    earlier, command = cancel(map), step.command
    assert earlier.game is not None
    token = earlier.game.group(command.group) if isinstance(command, Cross) else None
    side = waterside_of(earlier, earlier.game, token) if token else None
    if side and river in side.placement.rivers:
        flood = replace(flood, group=command.group, as_they_cross=True)
    flooded = perform(earlier, rules, flood)
    if isinstance(command, SetOut):
        for course in earlier.game.courses:
            if course.number == command.course:
                return _depart(flooded, rules, course, command, like=step)
    return perform(flooded, rules, command, like=step)


def _depart(
    map: Map,
    rules: Rulebook,
    course: Course,
    command: SetOut,
    dice: Dice | None = None,
    like: Step | None = None,
) -> Map:
    """Add the course to the game, under the number of the step that sets out on it."""
    game = game_of(map, rules)
    course = replace(course, number=game.last_step + 1)
    map = replace(map, game=replace(game, courses=(*game.courses, course)))
    return perform(map, rules, replace(command, course=course.number), dice, like)


def _require_at_start(map: Map, group: str, route: Route) -> None:
    token, start = map.game.group(group) if map.game else None, route.waypoints[0]
    at = token.at if token else prepared_party(map, group).at
    if at is None:
        return
    over_water = token and token.bank and start.bank and water_between(map, token.bank, start.bank)
    if over_water or math.dist(map.locate(at), start.point) > _AT_START:
        raise InputError("That route does not start where the party is.", "Plan it again from there.")


def _token(map: Map, group: str) -> Group:
    token = map.game.group(group) if map.game else None
    if token is None:
        raise InputError("That party is not on the map yet.", "Plan a route and set out first.")
    return token


def _time_of(map: Map, rules: Rulebook, group: str) -> Time:
    time = _token(map, group).time
    today = map.game.now.time.day if map.game else time.day
    return time if time.day >= today else Time(today, morning(rules))
