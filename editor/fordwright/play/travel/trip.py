"""Going on by one roll, one crossing or the whole way."""

import math
from dataclasses import dataclass
from random import Random

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.commands import MOVES, Cross, OverWater, Pace
from fordwright.model.game import Fate, Weather
from fordwright.model.links import Address
from fordwright.model.map import FIRST_LEVEL
from fordwright.network.graph.routes import Route
from fordwright.play.actions import set_out
from fordwright.play.corrections import throw, throw_all
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.play.travel.courses import must_stop
from fordwright.play.travel.situation import Situation, situation
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Trip:
    """How a trip with no GM went."""

    campaign: Campaign
    fates: tuple[Fate, ...]
    """In party order. Those who are across have arrived."""
    destroyed: tuple[Address, ...]
    toll: float
    first_step: int


def advance(campaign: Campaign, rules: Rulebook, group: str, rng: Random, by: Pace = "hex") -> Campaign:
    """Do the next thing: throw the roll that is wanted, or else cross, or else move."""
    if campaign.game and campaign.game.pending:
        return throw(campaign, rules, rng)
    return _go_on(campaign, rules, _under_way(campaign, rules, group), by)


def next_roll(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
    """Go on until a roll is wanted, a crossing is behind them, or they can go no further."""
    if campaign.game and campaign.game.pending:
        return campaign
    return _to_far_bank(campaign, rules, group, None)


def resolve_crossing(campaign: Campaign, rules: Rulebook, group: str, rng: Random) -> Campaign:
    """Finish the crossing that has been begun, or else the next."""
    if campaign.game and campaign.game.pending:
        crossing_begun = any(isinstance(step.command, OverWater) for step in campaign.game.steps[-1:])
        campaign = throw_all(campaign, rules, rng)
        if crossing_begun or not _can_go_on(campaign, rules, group):
            return campaign
    return _to_far_bank(campaign, rules, group, Dice(rng=rng))


def resolve_trip(campaign: Campaign, rules: Rulebook, group: str, rng: Random) -> Campaign:
    """Go on to the end, or until a crossing stops the whole group."""
    if not (campaign.game and campaign.game.pending):
        _under_way(campaign, rules, group)
    return _to_the_end(throw_all(campaign, rules, rng), rules, group, Dice(rng=rng))


def travel(
    campaign: Campaign,
    rules: Rulebook,
    party: str,
    route: Route,
    weather: Weather,
    dice: Dice,
    level: str = FIRST_LEVEL,
    pace: str | None = None,
    *,
    from_memory: bool = False,
) -> Trip:
    """Take the whole party along a route whatever happens. The harmed stop where they are (C3).

    On a route `from_memory`, they are stranded where the way has changed since players saw it.
    """
    start = set_out(
        campaign,
        rules,
        party,
        route,
        level=level,
        weather=weather,
        gather=True,
        unattended=True,
        pace=pace,
        from_memory=from_memory,
        dice=dice,
    )
    assert start.game is not None
    first_step = start.game.last_step
    fates: dict[str, Fate] = {member.name: "across" for member in party_now(start, party).members}
    end = _to_the_end(start, rules, party, dice)
    assert end.game is not None
    passages = [passage for passage in end.game.passages if passage.step >= first_step]
    for passage in passages:
        fates |= passage.fates
    if from_memory and (token := end.game.group(party)) and token.course is None:
        fates |= {who: "stranded" for who, fate in fates.items() if fate == "across"}
    fates |= {
        it.who: "harmed"
        for group in end.game.now.groups
        if group.party == party
        for it in group.conditions
        if it.left_at
    }
    down = _fallen(campaign)
    levels = {level, *(stretch.level for stretch in route.stretches[1:])}
    destroyed = tuple(each for each in _fallen(end) if each.level in levels and each not in down)
    return Trip(end, tuple(fates.values()), destroyed, math.fsum(each.toll for each in passages), first_step)


def _fallen(campaign: Campaign) -> list[Address]:
    return [Address(map.id, each.id) for map in campaign.levels for each in map.crossings if each.destroyed]


def _to_far_bank(campaign: Campaign, rules: Rulebook, group: str, dice: Dice | None) -> Campaign:
    now = _under_way(campaign, rules, group)
    while now.state == "moving":
        campaign, course = _go_on(campaign, rules, now, "on", dice), now.group.course
        now = situation(campaign, rules, group) or now
        if now.group.course == course:  # Or else they have come through a link.
            break
    return _go_on(campaign, rules, now, "on", dice) if now.state == "halted" else campaign


def _to_the_end(campaign: Campaign, rules: Rulebook, group: str, dice: Dice) -> Campaign:
    while (now := situation(campaign, rules, group)) and now.state != "idle":
        course = campaign.game.course_of(now.group) if campaign.game else None
        if now.state == "blocked" and not (course and course.unattended):
            break
        campaign = _go_on(campaign, rules, now, "on", dice)
        token = campaign.game.group(group) if campaign.game else None
        if token and token.course != now.group.course:
            continue
        if now.halt and token and token.halts_passed == now.group.halts_passed:
            break
        if not now.halt and course and token and token.course and not must_stop(course, token):
            break  # A pack's steps have halted them for the GM.
    return campaign


def _go_on(
    campaign: Campaign, rules: Rulebook, now: Situation, by: Pace, dice: Dice | None = None
) -> Campaign:
    return perform(campaign, rules, (Cross if now.halt else MOVES[by])(now.group.id), dice)


def _can_go_on(campaign: Campaign, rules: Rulebook, group: str) -> bool:
    now = situation(campaign, rules, group)
    return now is not None and now.state in ("moving", "halted")


def _under_way(campaign: Campaign, rules: Rulebook, group: str) -> Situation:
    now = situation(campaign, rules, group)
    if now is None or now.state == "idle":
        raise InputError("The party is not on its way anywhere.", "Plan a route and set out.")
    if now.state == "blocked":
        raise InputError(now.obstacle, "Search for a ford, wait, swim, build a raft or turn back.")
    return now
