"""Taking a group over the crossing that it has halted at: the toll, the rolls, and who ends up where."""

from collections.abc import Mapping
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Crossing
from fordwright.model.game import Action, Course, CrossingResult, Fate, Halt
from fordwright.play.context import StepContext
from fordwright.play.travel import moving
from fordwright.play.travel.courses import must_stop, waypoint_location
from fordwright.play.travel.halts import (
    Waterside,
    conditions_for,
    crossing_name,
    halt_reached,
    in_doubt,
    obstacle,
    waterside_name,
    ways_over,
)
from fordwright.play.travel.splitting import part_from
from fordwright.play.wording import listed, money
from fordwright.play.world import clock, floods
from fordwright.rules.crossing import Conditions, delay_minutes, swept_away, toll
from fordwright.rules.resolve import Overrules, Resolution, resolve

OVER_WATER: tuple[Action, ...] = ("cross", "swim", "raft")


def cross(turn: StepContext) -> None:
    course, halt, side = at_the_water(turn)
    if course.unattended and side.crossings and side.crossings[0].id == halt.id:
        # With no GM there is nobody to choose the ferry beside a fallen bridge.
        side = replace(side, crossings=side.crossings[:1])
    usable = ways_over(turn.map, turn.rules, side, turn.group, turn.party)
    if not usable:
        _turn_away(turn, course, halt, side)
        return
    crossing = next((each for each in usable if each.id == turn.order.target), usable[0])
    name = crossing_name(turn.map, turn.rules, crossing)
    if crossing.secret:
        crossing = replace(crossing, secret=False)
        turn.map = turn.map.with_item(crossing)
    with turn.about(crossing.id):
        paid = _pay(turn, crossing)
        if floods.strikes_now(turn, crossing) and swept_away(turn.rules, crossing):
            fates, stands, harm = _swept_off(turn), bool(turn.step.verdict), f"swept off {name}"
        else:
            after = resolved(
                turn, replace(crossing, name=name), conditions_for(turn.map, crossing, turn.group)
            )
            turn.map = turn.map.with_item(replace(after.crossing, name=crossing.name))
            fates, stands, harm = (
                fates_in(turn, after),
                not after.crossing.destroyed,
                f"came to harm at {name}",
            )
    note_passage(turn, course, crossing.id, fates, paid)
    delay = delay_minutes(turn.rules, crossing, turn.party) / 60
    settle(turn, course, halt, fates, harm, delay, harmed_get_over=stands)


def at_the_water(turn: StepContext) -> tuple[Course, Halt, Waterside]:
    halt, course = halt_reached(turn.game, turn.group), turn.course
    if halt is None or course is None:
        raise InputError(f"{turn.title} has not halted at a crossing.", "Plan a route over it, and move on.")
    clock.catch_up(turn)
    clock.settle_weather(turn)
    return course, halt, moving.surveyed(turn, halt)


def resolved(turn: StepContext, crossing: Crossing, conditions: Conditions) -> Resolution:
    step, party = turn.step, turn.party
    ruled = {index: member.name for index, member in enumerate(party.members) if member.name in step.rulings}
    rolled = {throw.who for throw in step.throws}
    overrules = Overrules(
        outcomes=FrozenMap((index, step.rulings[name]) for index, name in ruled.items()),
        unrolled=frozenset(index for index, name in ruled.items() if name not in rolled),
        destroyed=None if step.verdict is None else not step.verdict,
    )
    # A dangerous bridge is rolled for just as a dilapidated one is. With sabotage or rot, any roll tells.
    with turn.about(crossing.id, veiled="G8" in turn.rules.kind(crossing.kind).rules):
        resolution = resolve(turn.rules, crossing, party, conditions, turn.dice, overrules)
    if in_doubt(turn.rules, crossing) and not in_doubt(turn.rules, resolution.crossing):
        turn.unveil(crossing.id)
    return resolution


def fates_in(turn: StepContext, resolution: Resolution) -> dict[str, Fate]:
    return dict(zip((member.name for member in turn.party.members), resolution.outcomes, strict=True))


def note_passage(
    turn: StepContext, course: Course, crossing_id: str, fates: Mapping[str, Fate], paid: float = 0
) -> None:
    passage = CrossingResult(
        step=turn.step.number,
        group=turn.group.id,
        course=course.number,
        halt=turn.group.halts_passed,
        crossing=crossing_id,
        toll=paid,
        fates=FrozenMap(fates),
    )
    turn.passages.append(passage)


def settle(
    turn: StepContext,
    course: Course,
    halt: Halt,
    fates: Mapping[str, Fate],
    harm: str,
    delay: float,
    *,
    harmed_get_over: bool,
) -> None:
    """Those who got over keep the group's id and its course. Any others become a group on the near bank.

    With a GM, the harmed stay among their friends. Without one, they stop where they are (C3).
    """
    harmed = [name for name, fate in fates.items() if fate == "harmed"]
    turn.put(replace(turn.group, harm=turn.group.harm | dict.fromkeys(harmed, harm)))
    going_on = ("across", "harmed") if harmed_get_over and not course.unattended else ("across",)
    behind = [name for name, fate in fates.items() if fate not in going_on]
    if len(behind) == len(fates):
        clock.spend(turn, delay)
        if list(fates.values()) != ["stranded"]:  # One traveller's own line has said so.
            turn.say(f"{turn.title}: still on the near bank.", "outcome", "C3")
        return
    if behind:
        part_from(turn, turn.group, behind)
        turn.say(f"The party is split. Left on the near bank: {listed(behind)}.", "outcome", "C3")
    clock.spend(turn, delay)
    far = min(halt.far, len(course.points) - 1)
    turn.put(replace(turn.group, halts_passed=turn.group.halts_passed + 1))
    moving.walk(turn, course, course.points[far].hours, far)
    bank = waypoint_location(course, far)
    turn.put(replace(turn.group, at=bank.point, bank=bank.bank))
    if must_stop(course, turn.group):
        moving.arrive(turn, course)


def _turn_away(turn: StepContext, course: Course, halt: Halt, side: Waterside) -> None:
    if not course.unattended:
        why = obstacle(turn.map, turn.rules, side, turn.group, turn.party)
        raise InputError(why, "Search for a ford, wait, swim, build a raft or turn back.")
    names = [member.name for member in turn.party.members]
    note_passage(
        turn, course, side.crossings[0].id if side.crossings else halt.id, dict.fromkeys(names, "stranded")
    )
    turn.say(f"Stranded at {waterside_name(turn.map, turn.rules, side)}: {listed(names)}.", "outcome", "C3")


def _pay(turn: StepContext, crossing: Crossing) -> float:
    asked, group = toll(crossing, turn.party), turn.group
    paid = asked if turn.order.amount is None else turn.order.amount
    if not paid:
        if asked:
            turn.say(f"The toll of {money(asked)} is waived.", "money", "G10")
        return 0
    text = f"Toll paid: {money(paid)}" + (f", haggled from {money(asked)}." if paid != asked else ".")
    if group.purse is not None:
        left = round(group.purse - paid, 9)
        turn.put(replace(group, purse=left))
        text += f" The purse holds {money(left)}." if left >= 0 else f" That leaves a debt of {money(-left)}."
    turn.say(text, "money", "G10")
    return paid


def _swept_off(turn: StepContext) -> dict[str, Fate]:
    """Everyone is on the bridge when the flood takes it, unless the GM says otherwise (G14)."""
    usual: Fate = "across" if turn.step.verdict else "harmed"
    fates = {member.name: turn.step.rulings.get(member.name, usual) for member in turn.party.members}
    if turn.step.verdict:
        turn.say("The GM rules that it holds until they are over.", "ruling", "G14")
    if swept := [name for name, fate in fates.items() if fate == "harmed"]:
        turn.say(f"Swept off with it: {listed(swept)}.", "outcome", "G14")
    for name, fate in fates.items():
        if fate != usual:
            turn.say(f"The GM rules that {name} is {fate}.", "ruling", "C3")
    return fates
