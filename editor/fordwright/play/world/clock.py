"""The passing of hours and days: camps, weather (T6), and the turn of seasons and years."""

from dataclasses import replace
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.core.words import choose
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.features import Season
from fordwright.model.game import Weather
from fordwright.play.context import StepContext
from fordwright.play.wording import span_of
from fordwright.play.world import floods, upkeep
from fordwright.play.world.dates import SEASONS, Date, date_in, morning, shift_to
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.rulebook import Rulebook

WEATHERS: tuple[Weather, ...] = get_args(Weather)

_UNDERGROUND = {"cave", "rock"}

MOST_DAYS = 10_000
INSTANT = 1 / 3600
"""The clock counts no less than a second."""


def daylight_left(turn: StepContext) -> float:
    """How long the group may still march today."""
    dusk = min(morning(turn.rules) + float(turn.rules.number("T1.hours_per_day")), HOURS_IN_DAY)
    return max(dusk - turn.group.time.hour, 0)


def require_endurable(days: float) -> None:
    if days > MOST_DAYS:
        raise InputError(
            f"That would take {days:,.0f} days, and no more than {MOST_DAYS:,} can be played out at once.",
            "Check the map's scale, the party's speed, and the hours and delays on the way.",
        )


def catch_up(turn: StepContext) -> None:
    """Groups keep their own hours within a day. One that was left on an earlier day has waited."""
    if turn.group.time.day < turn.now.time.day:
        turn.put(replace(turn.group, time=Time(turn.now.time.day, morning(turn.rules))))
    turn.set_stamp(turn.group.time)


def be_ready(turn: StepContext) -> None:
    """See that the group is within its marching hours, on a day whose weather is known."""
    catch_up(turn)
    if daylight_left(turn) <= INSTANT:
        turn.say(f"{turn.title}: camp for the night.", "move", "T1")
        wait_until(turn, Time(turn.group.time.day + 1, morning(turn.rules)))
    elif turn.group.time.hour < morning(turn.rules):
        wait_until(turn, Time(turn.group.time.day, morning(turn.rules)))
    settle_weather(turn)


def spend(turn: StepContext, hours: float) -> None:
    wait_until(turn, turn.group.time.after(hours))


def wait_until(turn: StepContext, time: Time) -> None:
    require_endurable(time.day - turn.now.time.day)
    while turn.now.time.day < time.day:
        _next_day(turn)
        settle_weather(turn)
    _run_to(turn, time)
    turn.put(replace(turn.group, time=time))
    turn.set_stamp(time)


def settle_weather(turn: StepContext) -> None:
    """Give today its weather if it has none, and roll for floods if that is heavy rain."""
    fixed = _fixed_weather(turn)
    if fixed and fixed != turn.now.weather and turn.order.do == "set-out":
        _set_weather(turn, fixed)
    elif turn.now.weather is None and fixed:
        turn.change(weather=fixed)  # The journal gave it when they set out.
    elif turn.now.weather is None and not _all_underground(turn):
        turn.say(f"It is the {_today(turn)}.")
        turn.change(weather=_roll_weather(turn))
    if turn.now.weather == "heavy-rain":
        floods.roll_for_floods(turn)
        floods.run_to(turn, turn.now.time)


def weather_roll(rules: Rulebook, season: Season) -> RollRequest:
    table = "T6.spring_weather" if season == "spring" else "T6.weather"
    bands = tuple(Band(rules.span(f"{table}.{name}"), name.replace("-", " ")) for name in WEATHERS)
    return RollRequest(rules.dice("T6.die"), "", "the weather", "T6", bands, WEATHERS[0])


def overrule_weather(turn: StepContext) -> None:
    """Set today's to the order's target, or roll it if the order has none."""
    if turn.order.target:
        weather = WEATHERS[WEATHERS.index(choose(turn.order.target, WEATHERS, "weather"))]
        turn.say("The referee sets the weather.", "ruling", "T6", secret=True)
    else:
        weather = _roll_weather(turn)
    _set_weather(turn, weather)
    settle_weather(turn)


def set_date(turn: StepContext) -> None:
    season = SEASONS[SEASONS.index(choose(turn.order.target, SEASONS, "season"))]
    today = date_in(turn.map, turn.now.date_shift, turn.now.time.day)
    date = today._replace(season=season, day=max(int(turn.order.amount or today.day), 1))
    turn.change(date_shift=shift_to(turn.map, date, turn.now.time.day))
    turn.map = replace(turn.map, season=season)
    turn.say(f"It is the {date_in(turn.map, turn.now.date_shift, turn.now.time.day)}.", "ruling")


def let_time_pass(turn: StepContext) -> None:
    """Nobody travels, so there is no weather to roll."""
    days = int(turn.order.amount or 0)
    turn.say(f"Time passes: {_length(turn, days)}.", "heading")
    for _ in range(days):
        _next_day(turn)
    _run_to(turn, Time(turn.now.time.day, morning(turn.rules)))
    turn.change(groups=tuple(replace(group, time=turn.now.time) for group in turn.now.groups))
    turn.set_stamp(turn.now.time)
    turn.say(f"It is the {date_in(turn.map, turn.now.date_shift, turn.now.time.day)}.", "heading")


def _run_to(turn: StepContext, time: Time) -> None:
    if time > turn.now.time:
        floods.run_to(turn, time)
        turn.change(time=time)


def _next_day(turn: StepContext) -> None:
    midnight = Time(turn.now.time.day + 1, 0)
    _run_to(turn, midnight)
    turn.change(weather=None, rivers_rolled=())
    turn.set_stamp(midnight)
    if turn.course and turn.course.unattended:
        return  # The route was planned for one season, and keeps it.
    date = date_in(turn.map, turn.now.date_shift, midnight.day)
    if date.day == 1:
        upkeep.close_quarter(turn, turn.map.season)
        turn.map = replace(turn.map, season=date.season)
        if turn.order.do != "pass-time":
            turn.say(f"{date.season.capitalize()} begins.")
    if (midnight.day - 1) % turn.map.calendar.days_in_year == 0:
        upkeep.close_year(turn)


def _fixed_weather(turn: StepContext) -> Weather | None:
    course = turn.course
    if course is None or (course.weather_until is not None and turn.now.time.day > course.weather_until):
        return None
    return course.weather


def _all_underground(turn: StepContext) -> bool:
    map, groups = turn.map, turn.now.groups
    if map.grid is None or not groups:
        return False
    terrains = (map.grid.terrain_at(map.layout.hex_at(group.at)) for group in groups)
    return all(terrain and map.standard_terrain(terrain) in _UNDERGROUND for terrain in terrains)


def _roll_weather(turn: StepContext) -> Weather:
    return (*WEATHERS, WEATHERS[0])[turn.dice.band(weather_roll(turn.rules, turn.map.season))]


def _set_weather(turn: StepContext, weather: Weather) -> None:
    if weather != "heavy-rain":
        floods.call_off_todays(turn)
    turn.change(weather=weather)
    turn.say(f"The {_today(turn)}: {weather.replace('-', ' ')}.", rule="T6")


def _today(turn: StepContext) -> Date:
    return date_in(turn.map, turn.now.date_shift, turn.now.time.day)._replace(season=turn.map.season)


def _length(turn: StepContext, days: int) -> str:
    years, days = divmod(days, turn.map.calendar.days_in_year)
    in_years = f"{years} year{'s' * (years != 1)}" if years else ""
    return " and ".join(filter(None, (in_years, span_of(days * HOURS_IN_DAY) if days else "")))
