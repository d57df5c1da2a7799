"""Everything that a GM can do in a game. Each is one step, from map to map.

One that needs dice stops at its first roll, and `play.dice` takes it from there.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.features import River, Season
from fordwright.model.game import Action, Group, JournalEntry, Order, Step, Weather
from fordwright.model.map import Map
from fordwright.network.graph.routes import Route
from fordwright.play.corrections import answer, cancel, open_step
from fordwright.play.engine import perform
from fordwright.play.groups import prepared_party
from fordwright.play.journal import record
from fordwright.play.travel.courses import course_along, course_back
from fordwright.play.travel.halts import crossing_found, water_between, water_name, waterside_at, waterside_of
from fordwright.play.travel.moving import GATHER
from fordwright.play.travel.situation import halts_ahead
from fordwright.play.views.redaction import players_see
from fordwright.play.world.clock import weather_roll
from fordwright.play.world.dates import morning
from fordwright.play.world.floods import AS_THEY_CROSS, flood_ends
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

Pace: TypeAlias = Literal["hex", "hour", "day", "on"]

MOST_YEARS = 100
MOST_DAYS_WAITING = 366
MOST_MONEY = 1e12

_AT_START = 0.05

MOVES: dict[Pace, Action] = {"hex": "move-hex", "hour": "move-hour", "day": "move-day", "on": "move-on"}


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
    return perform(
        map, rules, Order(do="set-out", group=group, target=GATHER if gather else ""), dice, course
    )


def place(map: Map, rules: Rulebook, group: str, point: Point) -> Map:
    return perform(map, rules, Order(do="place", group=group, at=point))


def stop(map: Map, rules: Rulebook, group: str) -> Map:
    return perform(map, rules, Order(do="stop", group=group))


def turn_back(map: Map, rules: Rulebook, group: str) -> Map:
    token = _token(map, group)
    course = map.game.course_of(token) if map.game else None
    if course is None or not (token.progress or token.halts_passed):
        raise InputError("They have not come from anywhere yet.", "Plan a route instead.")
    order = Order(do="set-out", group=group, text="turning back")
    return perform(map, rules, order, course=course_back(course, token))


def move(map: Map, rules: Rulebook, group: str, by: Pace) -> Map:
    """Never past a crossing. "on" is as far as the next one, or the end."""
    return perform(map, rules, Order(do=MOVES[by], group=group))


def cross(map: Map, rules: Rulebook, group: str, toll: float | None = None, by: str = "") -> Map:
    """`toll` is what is paid: None for the full price, 0 if it is waived. `by` picks among crossings."""
    if toll is not None:
        _require_within(toll, 0, MOST_MONEY, "A toll")
    return perform(map, rules, Order(do="cross", group=group, target=by, amount=toll))


def search_for_ford(map: Map, rules: Rulebook, group: str) -> Map:
    return perform(map, rules, Order(do="search", group=group))


def swim(map: Map, rules: Rulebook, group: str) -> Map:
    return perform(map, rules, Order(do="swim", group=group))


def raft(map: Map, rules: Rulebook, group: str) -> Map:
    return perform(map, rules, Order(do="raft", group=group))


def inspect(map: Map, rules: Rulebook, group: str, who: str = "") -> Map:
    """By whoever has the best chance, unless somebody is named."""
    return perform(map, rules, Order(do="inspect", group=group, who=(who,) if who else ()))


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


def wait(map: Map, rules: Rulebook, group: str, hours: float) -> Map:
    _require_within(hours, 0.01, MOST_DAYS_WAITING * HOURS_IN_DAY, "The hours of a wait")
    return perform(map, rules, Order(do="wait", group=group, amount=hours))


def wait_for_morning(map: Map, rules: Rulebook, group: str) -> Map:
    now = _time_of(map, rules, group)
    dawn = Time(now.day, morning(rules))
    return wait(map, rules, group, (dawn if dawn > now else dawn.after(HOURS_IN_DAY)).since(now))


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
    return wait(map, rules, group, min(max(hours, 0.01), MOST_DAYS_WAITING * HOURS_IN_DAY))


def split(map: Map, rules: Rulebook, group: str, names: Iterable[str]) -> Map:
    return perform(map, rules, Order(do="split", group=group, who=tuple(names)))


def rejoin(map: Map, rules: Rulebook, group: str, other: str) -> Map:
    return perform(map, rules, Order(do="rejoin", group=group, target=other))


def set_harm(map: Map, rules: Rulebook, group: str, name: str, text: str) -> Map:
    """No text means recovered."""
    return perform(map, rules, Order(do="harm", group=group, who=(name,), text=text))


def set_purse(map: Map, rules: Rulebook, group: str, amount: float | None) -> Map:
    if amount is not None:
        _require_within(amount, -MOST_MONEY, MOST_MONEY, "A purse")
    return perform(map, rules, Order(do="purse", group=group, amount=amount))


def set_weather(map: Map, rules: Rulebook, weather: Weather) -> Map:
    """Overrule today's. If its roll is the one that is wanted, this gives a total for it instead."""
    if map.game and map.game.wanted and map.game.wanted.rule == "T6":
        request = weather_roll(rules, map.season)
        totals = (
            total for total in request.dice.totals if request.result(total) == weather.replace("-", " ")
        )
        if (total := next(totals, None)) is not None:
            return answer(map, rules, total)
    return perform(map, rules, Order(do="weather", target=weather))


def roll_weather(map: Map, rules: Rulebook) -> Map:
    """Roll today's (T6), in place of any that it has."""
    return perform(map, rules, Order(do="weather"))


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


def set_date(map: Map, rules: Rulebook, season: Season, day: int | None = None) -> Map:
    return perform(map, rules, Order(do="date", target=season, amount=day))


def start_flood(map: Map, rules: Rulebook, river: str, days: int) -> Map:
    """At once. A party that is half-way over a bridge on that river is caught on it (G14)."""
    _require_within(days, 1, MOST_DAYS_WAITING, "The days of a flood")
    order = Order(do="flood", target=river, amount=days)
    step = open_step(map)
    if step is None:
        return perform(map, rules, order)
    return _interrupted(map, rules, step, order)


def end_flood(map: Map, rules: Rulebook, river: str) -> Map:
    return perform(map, rules, Order(do="flood", target=river, amount=0))


def give(map: Map, rules: Rulebook, crossing: str, amount: float, group: str = "") -> Map:
    """A gift for a crossing's upkeep (G12), out of a group's purse if one is named."""
    _require_within(amount, 0.01, MOST_MONEY, "A gift")
    return perform(map, rules, Order(do="gift", group=group, target=crossing, amount=amount))


def let_time_pass(map: Map, rules: Rulebook, days: int, dice: Dice | None = None) -> Map:
    _require_within(days, 1, MOST_YEARS * map.calendar.days_in_year, "The days that pass")
    return perform(map, rules, Order(do="pass-time", amount=days), dice)


def _interrupted(map: Map, rules: Rulebook, step: Step, flood: Order) -> Map:
    """Put the flood before the step that is waiting for a roll, and take that step again."""
    earlier = cancel(map)
    assert earlier.game is not None
    token = earlier.game.group(step.order.group) if step.order.do == "cross" else None
    side = waterside_of(earlier, earlier.game, token) if token else None
    if side and flood.target in side.placement.rivers:
        flood = replace(flood, group=step.order.group, text=AS_THEY_CROSS)
    course = next((course for course in earlier.game.courses if course.number == step.order.course), None)
    return perform(perform(earlier, rules, flood), rules, step.order, course=course, like=step)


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


def _require_within(value: float, low: float, high: float, what: str) -> None:
    if not (math.isfinite(value) and low <= value <= high):
        raise InputError(f"{what} can't be {value:,.12g}.", f"Give a number from {low:,.12g} to {high:,.0f}.")
