"""Floods: rolled on a day of heavy rain or started by the GM, taking bridges, and subsiding (G13, G14).

A flood has a whole hour in which to strike. It does so when the hour is out, or sooner if a party steps
on to a crossing of its river.
"""

from collections.abc import Iterable
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import counted, quoted
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.commands import EndFlood, StartFlood
from fordwright.model.features import Crossing, River
from fordwright.model.game import Flood, GameState
from fordwright.model.links import Address
from fordwright.network.conditions import rivers_in_flood
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_DAYS_WAITING, require_within
from fordwright.play.travel.courses import must_stop, next_halt
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import opening
from fordwright.rules.crossing import swept_away
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.rulebook import Rulebook


def roll_for_floods(context: StepContext) -> None:
    """Roll, once a day, for each river on the route of a group that has yet to arrive."""
    for level, river_id in _rivers_on_routes(context):
        with context.on(level) as map:
            if (river := map.find(River, river_id)) and river.kind == "water":
                _roll_for_flood(context, river)


def _roll_for_flood(context: StepContext, river: River) -> None:
    rules, dice = context.rules, context.dice
    context.change(rivers_rolled=(*context.now.rivers_rolled, str(Address(context.level, river.id))))
    floods = (Band(rules.span("G13.floods"), "a flood"),)
    name = title_of(context.map, river)
    with context.about(secret=True):
        if dice.test(
            RollRequest(rules.dice("G13.die"), "", f"the rain on {name}", "G13", floods, "no flood")
        ):
            hour = dice.roll(
                RollRequest(rules.dice("G13.hour"), "", f"the hour of the flood on {name}", "G13", mark="H")
            )
            days = dice.roll(
                RollRequest(rules.dice("G13.days"), "", f"the days of the flood on {name}", "G13", mark="H")
            )
            flood = Flood(
                level=context.level,
                river=river.id,
                start=Time(context.now.time.day).after(hour),
                days=max(days, 1),
            )
            context.change(floods=(*context.now.floods, flood))
            if flood.start > context.now.time:
                when = "midnight" if flood.start.hour == 0 else flood.start.clock
                context.say(f"{opening(name)} will flood in the hour from {when}.", rule="G13", mark="H")


def call_off_todays(context: StepContext) -> None:
    """Cancel today's floods, because the rain that would have brought them has been overruled."""
    if context.now.rivers_rolled:
        kept = (
            flood
            for flood in context.now.floods
            if flood.struck or str(_river_of(flood)) not in context.now.rivers_rolled
        )
        context.change(floods=tuple(kept), rivers_rolled=())


def run_to(context: StepContext, time: Time) -> None:
    """Let floods rise and fall between the world's clock and a time that is no more than a day on."""
    stamp = context.stamp
    for map in context.campaign.levels:
        for river in map.rivers:
            if river.flood_days and (tick := _next_tick(context.now, map.id, river)) <= time:
                context.set_stamp(tick)
                with context.on(map.id):
                    _set_days(context, river, river.flood_days - 1)
    for flood in sorted(context.now.floods, key=lambda flood: flood.start):
        if not flood.struck and flood.start.after(1) <= time and context.campaign.find_level(flood.level):
            context.set_stamp(flood.start)
            with context.on(flood.level):
                strike(context, flood)
    context.set_stamp(stamp)


def flood_ends(state: GameState, level: str, river: River) -> Time:
    return _next_tick(state, level, river).after((river.flood_days - 1) * HOURS_IN_DAY)


def strikes_now(context: StepContext, crossing: Crossing) -> bool:
    """Bring on any flood in whose hour the group steps on to the crossing."""
    rivers, time = survey(context.map).placements[crossing.id].rivers, context.group.time
    due = [
        flood
        for flood in context.now.floods
        if not flood.struck
        and flood.level == context.level
        and flood.river in rivers
        and flood.start <= time < flood.start.after(1)
    ]
    for flood in due:
        strike(context, flood)
    return bool(due)


def take_bridges(context: StepContext, crossings: Iterable[Crossing]) -> None:
    """Destroy those of the crossings that can't stand in the flood that they are in."""
    flooded = rivers_in_flood(context.map)
    if not flooded:
        return
    placements, fallen = survey(context.map).placements, {}
    for crossing in crossings:
        in_flood = not flooded.isdisjoint(placements[crossing.id].rivers)
        if in_flood and not crossing.destroyed and swept_away(context.rules, crossing):
            fallen[crossing.id] = replace(crossing, destroyed=True)
            with context.happening(crossing):
                context.say(
                    f"The flood carries away {crossing_name(context.map, context.rules, crossing)}.",
                    rule="G14",
                )
    if fallen:
        context.map = replace(
            context.map, crossings=tuple(fallen.get(old.id, old) for old in context.map.crossings)
        )


@handle.register
def start_flood(command: StartFlood, context: StepContext) -> None:
    require_within(command.days, 1, MOST_DAYS_WAITING, "The days of a flood")
    river = _without_floods(context, command.river)
    start = context.group.time if command.as_they_cross else context.now.time
    flood = Flood(level=context.level, river=river.id, start=start, days=command.days)
    context.change(floods=(*context.now.floods, flood))
    context.map = context.map.with_item(replace(river, flood_days=min(river.flood_days, command.days)))
    if not command.as_they_cross:
        strike(context, flood)


@handle.register
def end_flood(command: EndFlood, context: StepContext) -> None:
    _set_days(context, _without_floods(context, command.river), 0)


def _without_floods(context: StepContext, river_id: str) -> River:
    """Forget the floods of a river, past and coming, and return it."""
    river = context.map.find(River, river_id)
    if river is None or river.kind != "water":
        raise InputError(f"{quoted(river_id)} can't flood.", "Choose a river of water.")
    context.change(
        floods=tuple(flood for flood in context.now.floods if _river_of(flood) != (context.level, river.id))
    )
    return river


def strike(context: StepContext, flood: Flood) -> None:
    river = context.map.find(River, flood.river)
    others = tuple(old for old in context.now.floods if old != flood)
    if river is None or river.kind != "water":
        context.change(floods=others)
        return
    if flood.days >= river.flood_days:
        others = (
            *(old for old in others if _river_of(old) != (context.level, river.id) or not old.struck),
            replace(flood, struck=True),
        )
    context.change(floods=others)
    context.map = context.map.with_item(replace(river, flood_days=max(river.flood_days, flood.days)))
    rises = f"{opening(title_of(context.map, river))} rises in flood"
    told = "" if river.flood_days else f"{rises}."
    with context.happening(river):
        context.say(f"{rises}, for {counted(flood.days, 'day')}.", rule="G13", secret=True, told=told)
    take_bridges(context, context.map.crossings)
    if not (context.course and context.course.unattended):  # The command line's dice keep their order.
        _weaken_stone(context, river)


def may_weaken(rules: Rulebook, crossing: Crossing) -> bool:
    sound = not (crossing.destroyed or rules.trait(crossing, "weakened"))
    return sound and rules.is_like(crossing.kind, "stone-bridge")


def _weaken_stone(context: StepContext, river: River) -> None:
    """Let a flood weaken the stone bridges over its river (U17)."""
    rules, map = context.rules, context.map
    for crossing in map.crossings:
        if may_weaken(rules, crossing) and river.id in survey(map).placements[crossing.id].rivers:
            name, bands = (
                crossing_name(map, rules, crossing),
                (Band(rules.span("U17.weakens"), "it is weakened"),),
            )
            request = RollRequest(rules.dice("U17.die"), "", f"the flood at {name}", "U17", bands, "it holds")
            with context.about(crossing.id, secret=True):
                weakened = context.dice.test(request)
            if weakened:
                context.map = context.map.with_item(
                    replace(crossing, traits=crossing.traits | {"weakened": True})
                )
                with context.happening(crossing):
                    context.say(f"The flood leaves {name} weakened.", rule="U17")


def _set_days(context: StepContext, river: River, days: int) -> None:
    context.map = context.map.with_item(replace(river, flood_days=days))
    if river.flood_days and not days:
        context.change(
            floods=tuple(
                old
                for old in context.now.floods
                if _river_of(old) != (context.level, river.id) or not old.struck
            )
        )
        with context.happening(river):
            context.say(f"The flood on {title_of(context.map, river)} subsides.", rule="G13")


def _next_tick(state: GameState, level: str, river: River) -> Time:
    """A flood loses a day at the hour when it struck. One that was on the map loses it at midnight."""
    now = state.time
    start = next(
        (old.start for old in state.floods if _river_of(old) == (level, river.id) and old.struck), Time(1, 0)
    )
    today = Time(now.day, start.hour)
    return today if today > max(now, start) else Time(now.day + 1, start.hour)


def _rivers_on_routes(context: StepContext) -> list[Address]:
    groups = sorted(context.now.groups, key=lambda group: group.id != context.command.group)
    courses = ((context.game.course_of(group), group) for group in groups)
    under_way = (
        course
        for course, group in courses
        if course and (next_halt(course, group) or not must_stop(course, group))
    )
    rivers = (
        Address(course.level, river) for course in under_way for halt in course.halts for river in halt.rivers
    )
    return [river for river in dict.fromkeys(rivers) if str(river) not in context.now.rivers_rolled]


def _river_of(flood: Flood) -> Address:
    return Address(flood.level, flood.river)
