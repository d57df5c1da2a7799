"""Floods: rolled on a day of heavy rain or started by the GM, taking bridges, and subsiding (G13, G14).

A flood has a whole hour in which to strike. It does so when the hour is out, or sooner if a party steps
on to a crossing of its river.
"""

from collections.abc import Iterable
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.model.calendar import HOURS_IN_DAY, Time
from fordwright.model.features import Crossing, River
from fordwright.model.game import Flood, GameState
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
from fordwright.play.travel.courses import must_stop, next_halt
from fordwright.play.travel.halts import crossing_name
from fordwright.play.views.redaction import players_see
from fordwright.play.wording import counted, opening
from fordwright.rules.crossing import swept_away
from fordwright.rules.dice import Band, RollRequest

AS_THEY_CROSS = "as they cross"
"""As the text of a flood order: it catches the party that is on the bridge."""


def roll_for_floods(turn: StepContext) -> None:
    """Once a day for each river on the route of a group that has yet to arrive."""
    rules, dice = turn.rules, turn.dice
    for river in _rivers_on_routes(turn):
        turn.change(rivers_rolled=(*turn.now.rivers_rolled, river.id))
        floods = (Band(rules.span("G13.floods"), "a flood"),)
        name = title_of(turn.map, river)
        with turn.about(secret=True):
            if dice.test(
                RollRequest(rules.dice("G13.die"), "", f"the rain on {name}", "G13", floods, "no flood")
            ):
                hour = dice.roll(
                    RollRequest(
                        rules.dice("G13.hour"), "", f"the hour of the flood on {name}", "G13", mark="H"
                    )
                )
                days = dice.roll(
                    RollRequest(
                        rules.dice("G13.days"), "", f"the days of the flood on {name}", "G13", mark="H"
                    )
                )
                flood = Flood(river=river.id, start=Time(turn.now.time.day).after(hour), days=max(days, 1))
                turn.change(floods=(*turn.now.floods, flood))
                if flood.start > turn.now.time:
                    when = "midnight" if flood.start.hour == 0 else flood.start.clock
                    turn.say(f"{opening(name)} will flood in the hour from {when}.", rule="G13", mark="H")


def call_off_todays(turn: StepContext) -> None:
    """The rain that would have brought them has been overruled."""
    if turn.now.rivers_rolled:
        kept = (
            flood for flood in turn.now.floods if flood.struck or flood.river not in turn.now.rivers_rolled
        )
        turn.change(floods=tuple(kept), rivers_rolled=())


def run_to(turn: StepContext, time: Time) -> None:
    """Let floods rise and fall between the world's clock and a time that is no more than a day on."""
    stamp = turn.stamp
    for river in turn.map.rivers:
        if river.flood_days and (tick := _next_tick(turn.now, river)) <= time:
            turn.set_stamp(tick)
            _set_days(turn, river, river.flood_days - 1)
    for flood in sorted(turn.now.floods, key=lambda flood: flood.start):
        if not flood.struck and flood.start.after(1) <= time:
            turn.set_stamp(flood.start)
            _strike(turn, flood)
    turn.set_stamp(stamp)


def flood_ends(standing: GameState, river: River) -> Time:
    return _next_tick(standing, river).after((river.flood_days - 1) * HOURS_IN_DAY)


def strikes_now(turn: StepContext, crossing: Crossing) -> bool:
    """Bring on any flood in whose hour the group steps on to the crossing."""
    rivers, time = survey(turn.map).placements[crossing.id].rivers, turn.group.time
    due = [
        flood
        for flood in turn.now.floods
        if not flood.struck and flood.river in rivers and flood.start <= time < flood.start.after(1)
    ]
    for flood in due:
        _strike(turn, flood)
    return bool(due)


def take_bridges(turn: StepContext, crossings: Iterable[Crossing]) -> None:
    """Destroy those of the crossings that can't stand in the flood that they are in."""
    flooded = {river.id for river in turn.map.rivers if river.flood_days and river.kind == "water"}
    if not flooded:
        return
    placements, fallen = survey(turn.map).placements, {}
    for crossing in crossings:
        in_flood = not flooded.isdisjoint(placements[crossing.id].rivers)
        if in_flood and not crossing.destroyed and swept_away(turn.rules, crossing):
            fallen[crossing.id] = replace(crossing, destroyed=True)
            with turn.about(crossing.id, secret=not players_see(turn.map, crossing)):
                turn.say(
                    f"The flood carries away {crossing_name(turn.map, turn.rules, crossing)}.", rule="G14"
                )
    if fallen:
        turn.map = replace(turn.map, crossings=tuple(fallen.get(old.id, old) for old in turn.map.crossings))


def set_flood(turn: StepContext) -> None:
    """The GM starts one, or with no days ends it."""
    river = turn.map.find(River, turn.order.target)
    if river is None or river.kind != "water":
        raise InputError(f"{quoted(turn.order.target)} can't flood.", "Choose a river of water.")
    days = int(turn.order.amount or 0)
    turn.change(floods=tuple(flood for flood in turn.now.floods if flood.river != river.id))
    if not days:
        _set_days(turn, river, 0)
        return
    caught = turn.order.text == AS_THEY_CROSS
    flood = Flood(river=river.id, start=turn.group.time if caught else turn.now.time, days=days)
    turn.change(floods=(*turn.now.floods, flood))
    turn.map = turn.map.with_item(replace(river, flood_days=min(river.flood_days, days)))
    if not caught:
        _strike(turn, flood)


def _strike(turn: StepContext, flood: Flood) -> None:
    river = turn.map.find(River, flood.river)
    others = tuple(old for old in turn.now.floods if old != flood)
    if river is None or river.kind != "water":
        turn.change(floods=others)
        return
    if flood.days >= river.flood_days:
        others = (
            *(old for old in others if old.river != river.id or not old.struck),
            replace(flood, struck=True),
        )
    turn.change(floods=others)
    turn.map = turn.map.with_item(replace(river, flood_days=max(river.flood_days, flood.days)))
    rises = f"{opening(title_of(turn.map, river))} rises in flood"
    told = f"{rises}." if players_see(turn.map, river) else ""
    turn.say(f"{rises}, for {counted(flood.days, 'day')}.", rule="G13", secret=True, told=told)
    take_bridges(turn, turn.map.crossings)


def _set_days(turn: StepContext, river: River, days: int) -> None:
    turn.map = turn.map.with_item(replace(river, flood_days=days))
    if river.flood_days and not days:
        turn.change(floods=tuple(old for old in turn.now.floods if old.river != river.id or not old.struck))
        secret = not players_see(turn.map, river)
        turn.say(f"The flood on {title_of(turn.map, river)} subsides.", rule="G13", secret=secret)


def _next_tick(standing: GameState, river: River) -> Time:
    """A flood loses a day at the hour when it struck. One that was on the map loses it at midnight."""
    now = standing.time
    start = next((old.start for old in standing.floods if old.river == river.id and old.struck), Time(1, 0))
    today = Time(now.day, start.hour)
    return today if today > max(now, start) else Time(now.day + 1, start.hour)


def _rivers_on_routes(turn: StepContext) -> list[River]:
    groups = sorted(turn.now.groups, key=lambda group: group.id != turn.order.group)
    courses = ((turn.game.course_of(group), group) for group in groups)
    under_way = (
        course
        for course, group in courses
        if course and (next_halt(course, group) or not must_stop(course, group))
    )
    halts = (halt for course in under_way for halt in course.halts)
    ids = dict.fromkeys(
        river for halt in halts for river in halt.rivers if river not in turn.now.rivers_rolled
    )
    rivers = (turn.map.find(River, river_id) for river_id in ids)
    return [river for river in rivers if river and river.kind == "water"]
