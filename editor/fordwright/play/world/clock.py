"""The passing of hours and days: weather (T6), and the turn of seasons and years."""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.commands import PassTime, SetDate, SetOut, SetWeather
from fordwright.model.game import EntryKind, Group, Weather
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_DAYS, MOST_YEARS, require_within
from fordwright.play.travel.events import after_downtime
from fordwright.play.wording import span_of
from fordwright.play.world import arches, floods, upkeep
from fordwright.play.world.dates import Date, date_in, shift_to
from fordwright.play.world.seasons import Seasons
from fordwright.rules.marching import morning
from fordwright.rules.weather import WEATHERS, weather_roll

_UNDERGROUND = {"cave", "rock"}


def require_endurable(days: float) -> None:
    if days > MOST_DAYS:
        raise InputError(
            f"That would take {days:,.0f} days, and no more than {MOST_DAYS:,} can be played out at once.",
            "Check the map's scale, the party's speed, and the hours and delays on the way.",
        )


def catch_up(context: StepContext) -> None:
    """Bring a group that was left on an earlier day to this morning. Within a day, each keeps its hours."""
    if context.group.time.day < context.now.time.day:
        context.put(replace(context.group, time=Time(context.now.time.day, morning(context.rules))))
    context.set_stamp(context.group.time)


def spend(context: StepContext, hours: float) -> None:
    """Advance the group's clock and no more. `travel.days` lets time pass with its watches and camps."""
    wait_until(context, context.group.time.after(hours))


def wait_until(context: StepContext, time: Time) -> None:
    run_on(context, context.group.time, time)
    context.put(replace(context.group, time=time))


def run_on(context: StepContext, start: Time, time: Time) -> None:
    """Advance the world's clock to keep up with someone whose own goes from `start` to `time`."""
    require_endurable(time.day - context.now.time.day)
    arches.count_down(context, start, time)
    while context.now.time.day < time.day:
        _next_day(context)
        settle_weather(context)
    _run_to(context, time)
    context.set_stamp(time)


def settle_weather(context: StepContext) -> None:
    """Give today its weather if it has none, and roll for floods if that is heavy rain."""
    fixed = _fixed_weather(context)
    if fixed and fixed != context.now.weather and isinstance(context.command, SetOut):
        _set_weather(context, fixed)
    elif context.now.weather is None and fixed:
        context.change(weather=fixed)  # The journal gave it when they set out.
    elif context.now.weather is None and not _all_underground(context):
        _announce(context, f"It is the {_today(context)}.")
        context.change(weather=_roll_weather(context))
    if context.now.weather == "heavy-rain":
        floods.roll_for_floods(context)
        floods.run_to(context, context.now.time)


@handle.register
def overrule_weather(command: SetWeather, context: StepContext) -> None:
    if weather := command.weather:
        context.say("The referee sets the weather.", "ruling", "T6", secret=True)
    else:
        weather = _roll_weather(context)
    _set_weather(context, weather)
    settle_weather(context)


@handle.register
def set_date(command: SetDate, context: StepContext) -> None:
    today = date_in(context.campaign, context.now.date_shift, context.now.time.day)
    date = today._replace(season=command.season, day=max(command.day or today.day, 1))
    context.change(date_shift=shift_to(context.campaign, date, context.now.time.day))
    context.campaign = replace(context.campaign, season=command.season)
    today = date_in(context.campaign, context.now.date_shift, context.now.time.day)
    _announce(context, f"It is the {today}.", "ruling")


@handle.register
def let_time_pass(command: PassTime, context: StepContext) -> None:
    """Let days pass with nobody travelling, and so with no weather to roll."""
    days = command.days
    require_within(days, 1, MOST_YEARS * context.campaign.calendar.days_in_year, "The days that pass")
    _announce(context, f"Time passes: {_length(context, days)}.", "heading")
    arches.count_down(context, context.now.time, Time(context.now.time.day + days, morning(context.rules)))
    seasons = Seasons(context, context.now.time.day + days)
    for _ in range(days):
        _next_day(context)
        if command.with_seasons:
            seasons.begin_day()
    _run_to(context, Time(context.now.time.day, morning(context.rules)))
    context.change(groups=tuple(replace(group, time=context.now.time) for group in context.now.groups))
    context.set_stamp(context.now.time)
    today = date_in(context.campaign, context.now.date_shift, context.now.time.day)
    _announce(context, f"It is the {today}.", "heading")
    for group in context.now.groups:
        with context.on(group.level), context.about(present=(group.party,)):
            after_downtime(context, group.id, days)


def _run_to(context: StepContext, time: Time) -> None:
    if time > context.now.time:
        floods.run_to(context, time)
        context.change(time=time)


def _next_day(context: StepContext) -> None:
    midnight = Time(context.now.time.day + 1, 0)
    _run_to(context, midnight)
    context.change(weather=None, rivers_rolled=())
    context.set_stamp(midnight)
    if context.course and context.course.unattended:
        return  # The route was planned for one season, and keeps it.
    date = date_in(context.campaign, context.now.date_shift, midnight.day)
    if date.day == 1:
        context.on_every_level(upkeep.close_quarter)
        context.campaign = replace(context.campaign, season=date.season)
        if not isinstance(context.command, PassTime):
            _announce(context, f"{date.season.capitalize()} begins.")
    if (midnight.day - 1) % context.campaign.calendar.days_in_year == 0:
        context.on_every_level(upkeep.close_year)


def _fixed_weather(context: StepContext) -> Weather | None:
    course = context.course
    if course is None or (course.weather_until is not None and context.now.time.day > course.weather_until):
        return None
    return course.weather


def _all_underground(context: StepContext) -> bool:
    def underground(group: Group) -> bool:
        map = context.campaign.level(group.level)
        terrain = map.grid.terrain_at(map.layout.hex_at(group.at)) if map.grid else None
        return terrain is not None and map.standard_terrain(terrain) in _UNDERGROUND

    return bool(context.now.groups) and all(map(underground, context.now.groups))


def _roll_weather(context: StepContext) -> Weather:
    with context.announcing():
        band = context.dice.band(weather_roll(context.rules, context.campaign.season))
    return (*WEATHERS, WEATHERS[0])[band]


def _set_weather(context: StepContext, weather: Weather) -> None:
    if weather != "heavy-rain":
        floods.call_off_todays(context)
    context.change(weather=weather)
    _announce(context, f"The {_today(context)}: {weather.replace('-', ' ')}.", rule="T6")


def _announce(context: StepContext, text: str, kind: EntryKind = "event", rule: str = "") -> None:
    with context.announcing():
        context.say(text, kind, rule)


def _today(context: StepContext) -> Date:
    return date_in(context.campaign, context.now.date_shift, context.now.time.day)._replace(
        season=context.campaign.season
    )


def _length(context: StepContext, days: int) -> str:
    years, days = divmod(days, context.campaign.calendar.days_in_year)
    in_years = counted(years, "year") if years else ""
    return " and ".join(filter(None, (in_years, span_of(days * HOURS_IN_DAY) if days else "")))
