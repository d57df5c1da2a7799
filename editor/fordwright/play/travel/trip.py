"""Going on by one roll, one crossing or the whole way."""

import math
from dataclasses import dataclass
from random import Random

from fordwright.core.errors import InputError
from fordwright.model.commands import MOVES, Cross, OverWater, Pace
from fordwright.model.game import Fate, Weather
from fordwright.model.map import Map
from fordwright.network.graph.routes import Route
from fordwright.play.actions import set_out
from fordwright.play.corrections import throw, throw_all
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.play.travel.situation import Situation, situation
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Trip:
    """How a trip with no GM went."""

    map: Map
    fates: tuple[Fate, ...]
    """In party order. Those who are across have arrived."""
    destroyed: tuple[str, ...]
    toll: float
    first_step: int


def advance(map: Map, rules: Rulebook, group: str, rng: Random, by: Pace = "hex") -> Map:
    """The next thing: throw the roll that is wanted, or else cross, or else move."""
    if map.game and map.game.wanted:
        return throw(map, rules, rng)
    return _go_on(map, rules, _under_way(map, rules, group), by)


def next_roll(map: Map, rules: Rulebook, group: str) -> Map:
    """Go on until a roll is wanted, a crossing is behind them, or they can go no further."""
    if map.game and map.game.wanted:
        return map
    return _to_far_bank(map, rules, group, None)


def resolve_crossing(map: Map, rules: Rulebook, group: str, rng: Random) -> Map:
    """Finish the crossing that has been begun, or else the next."""
    if map.game and map.game.wanted:
        crossing_begun = any(isinstance(step.command, OverWater) for step in map.game.steps[-1:])
        map = throw_all(map, rules, rng)
        if crossing_begun or not _can_go_on(map, rules, group):
            return map
    return _to_far_bank(map, rules, group, Dice(rng=rng))


def resolve_trip(map: Map, rules: Rulebook, group: str, rng: Random) -> Map:
    """Go on to the end, or until a crossing stops the whole group."""
    if not (map.game and map.game.wanted):
        _under_way(map, rules, group)
    return _to_the_end(throw_all(map, rules, rng), rules, group, Dice(rng=rng))


def travel(map: Map, rules: Rulebook, party: str, route: Route, weather: Weather, dice: Dice) -> Trip:
    """The whole party keeps to the route whatever happens, and the harmed stop where they are (C3)."""
    start = set_out(map, rules, party, route, weather=weather, gather=True, unattended=True, dice=dice)
    assert start.game is not None
    first_step = start.game.last_step
    fates: dict[str, Fate] = {member.name: "across" for member in party_now(start, party).members}
    end = _to_the_end(start, rules, party, dice)
    assert end.game is not None
    passages = [passage for passage in end.game.passages if passage.step >= first_step]
    for passage in passages:
        fates |= passage.fates
    down = {crossing.id for crossing in map.crossings if crossing.destroyed}
    destroyed = tuple(
        crossing.id for crossing in end.crossings if crossing.destroyed and crossing.id not in down
    )
    return Trip(end, tuple(fates.values()), destroyed, math.fsum(each.toll for each in passages), first_step)


def _to_far_bank(map: Map, rules: Rulebook, group: str, dice: Dice | None) -> Map:
    now = _under_way(map, rules, group)
    if now.state == "moving":
        map = _go_on(map, rules, now, "on", dice)
        now = situation(map, rules, group) or now
    return _go_on(map, rules, now, "on", dice) if now.state == "halted" else map


def _to_the_end(map: Map, rules: Rulebook, group: str, dice: Dice) -> Map:
    while (now := situation(map, rules, group)) and now.state != "idle":
        course = map.game.course_of(now.group) if map.game else None
        if now.state == "blocked" and not (course and course.unattended):
            break
        map = _go_on(map, rules, now, "on", dice)
        token = map.game.group(group) if map.game else None
        if now.halt and token and token.halts_passed == now.group.halts_passed:
            break
    return map


def _go_on(map: Map, rules: Rulebook, now: Situation, by: Pace, dice: Dice | None = None) -> Map:
    return perform(map, rules, (Cross if now.halt else MOVES[by])(now.group.id), dice)


def _can_go_on(map: Map, rules: Rulebook, group: str) -> bool:
    now = situation(map, rules, group)
    return now is not None and now.state in ("moving", "halted")


def _under_way(map: Map, rules: Rulebook, group: str) -> Situation:
    now = situation(map, rules, group)
    if now is None or now.state == "idle":
        raise InputError("The party is not on its way anywhere.", "Plan a route and set out.")
    if now.state == "blocked":
        raise InputError(now.obstacle, "Search for a ford, wait, swim, build a raft or turn back.")
    return now
