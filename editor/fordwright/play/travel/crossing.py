"""Taking a group over the crossing that it has halted at: the toll, the rolls, and who ends up where."""

from collections.abc import Mapping
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import listed
from fordwright.model.commands import Cross
from fordwright.model.features import Crossing
from fordwright.model.game import Course, CrossingResult, Fate, Halt
from fordwright.model.party import Party
from fordwright.play.closeups.consequences import tell_height
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_MONEY, require_within
from fordwright.play.travel import arriving, days
from fordwright.play.travel.afflictions import USUAL_HARM, with_suggestion
from fordwright.play.travel.boat_halts import PORTAGE, way_past
from fordwright.play.travel.courses import must_stop, waypoint_location
from fordwright.play.travel.events import apply_effects, tables_of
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
from fordwright.play.travel.walking import walk
from fordwright.play.wording import money
from fordwright.play.world import clock, floods
from fordwright.rules.boats import boats_title, rapids_runs, spec_of
from fordwright.rules.crossing import Conditions, delay_minutes, swept_away, toll
from fordwright.rules.resolve import Overrules, Resolution, resolve

_SWEPT_AWAY = "missing"
_BY_BOAT = {
    "past": "went on past {name}",
    "under": "passed under {name}",
    "over": "floated over {name}",
    "opened": "waited for {name} to open, and passed through",
    "rapids": "shooting {name}",
    "carried": "carried {boat} round {name}",
}
_BOAT_RULES = {"rapids": "W6", "carried": "W7"}


@handle.register
def cross(command: Cross, context: StepContext) -> None:
    require_within(command.toll or 0, 0, MOST_MONEY, "A toll")
    course, halt, side = at_the_water(context)
    if halt.by_boat:
        _pass_by_boat(command, context, course, halt, side)
        return
    if course.unattended and side.crossings and side.crossings[0].id == halt.id:
        # With no GM there is nobody to choose the ferry beside a fallen bridge.
        side = replace(side, crossings=side.crossings[:1])
    usable = ways_over(context.campaign, context.rules, side, context.group, context.party)
    if not usable:
        _turn_away(context, course, halt, side)
        return
    crossing = next((each for each in usable if each.id == command.by), usable[0])
    name = crossing_name(context.map, context.rules, crossing)
    if crossing.secret and context.for_players:
        crossing = replace(crossing, secret=False)
        context.map = context.map.with_item(crossing)
    after = None
    with context.about(crossing.id):
        paid = _pay(context, toll(crossing, context.party), command.toll)
        if command.one_by_one:
            context.say(f"{context.title}: crossing one by one.", "event", "C6")
        if floods.strikes_now(context, crossing) and swept_away(context.rules, crossing):
            fates, stands, harm = _swept_off(context), bool(context.step.verdict), f"swept off {name}"
        else:
            crossing = context.map.find(Crossing, crossing.id) or crossing  # A flood may have weakened it.
            after = resolved(
                context,
                replace(crossing, name=name),
                conditions_for(context.campaign, crossing, context.group),
            )
            context.map = context.map.with_item(replace(after.crossing, name=crossing.name))
            fates, stands, harm = (
                fates_in(context, after),
                not after.crossing.destroyed,
                f"came to harm at {name}",
            )
            if "harmed" in fates.values() and context.rules.kind(crossing.kind).close_up == "side-view":
                tell_height(context, crossing)
    note_passage(context, course, crossing.id, fates, paid)
    delay = delay_minutes(context.rules, crossing, context.party) / 60
    settle(context, course, halt, fates, harm, delay, harmed_get_over=stands, resolution=after)


def _pass_by_boat(command: Cross, context: StepContext, course: Course, halt: Halt, side: Waterside) -> None:
    """Take a group's boat past a crossing, or carry it round (W5-W7)."""
    map, rules, party = context.map, context.rules, context.party
    way = way_past(
        map, context.campaign.season, rules, party, side.placement, side.crossings, halt, command.by
    )
    crossing, how, _, asked = way.terms
    if way.barred and not course.unattended:
        raise InputError(way.barred, "Wait, turn back, or plan a route that lands.")
    if way.barred:
        _turn_away(context, course, halt, side)
        return
    name, after = waterside_name(map, rules, side), None
    fates: dict[str, Fate] = {member.name: "across" for member in party.members}
    with context.about(crossing.id if crossing and not crossing.secret else ""):
        paid = _pay(context, asked, command.toll) if asked else 0
        words = _BY_BOAT[how.way].format(name=name, boat=boats_title(rules, party))
        context.say(f"{context.title}: {words}.", "move", _BOAT_RULES.get(how.way, "W5"), overt=True)
        if crossing and how.way == "rapids":
            after = _shoot_rapids(context, crossing)
            fates = fates_in(context, after)
    note_passage(
        context,
        course,
        PORTAGE if how.way == "carried" else crossing.id if crossing else halt.id,
        fates,
        paid,
    )
    settle(
        context,
        course,
        halt,
        fates,
        f"swept away at {name}",
        how.minutes / 60,
        harmed_get_over=True,
        resolution=after,
    )


def _shoot_rapids(context: StepContext, rapids: Crossing) -> Resolution:
    """Run the rapids with each boat in turn (W6)."""
    party, boat = context.party, spec_of(context.rules, context.party)
    assert boat is not None
    conditions, whole = conditions_for(context.campaign, rapids, context.group), Resolution((), rapids)
    for load, run, crew in rapids_runs(boat, party):
        one = resolved(context, run, conditions, crew, about=rapids.id)
        own = {(load[index], key): value for (index, key), value in one.effects.travellers.items()}
        whole = Resolution(
            (*whole.outcomes, *one.outcomes),
            rapids,
            replace(
                one.effects,
                minutes=whole.effects.minutes + one.effects.minutes,
                travellers=whole.effects.travellers | own,
            ),
            whole.suggested | {load[index]: condition for index, condition in one.suggested.items()},
        )
    return whole


def at_the_water(context: StepContext) -> tuple[Course, Halt, Waterside]:
    halt, course = halt_reached(context.game, context.group), context.course
    if halt is None or course is None:
        raise InputError(
            f"{context.title} has not halted at a crossing.", "Plan a route over it, and move on."
        )
    days.catch_up(context)
    clock.settle_weather(context)
    return course, halt, arriving.surveyed(context, halt)


def resolved(
    context: StepContext,
    crossing: Crossing,
    conditions: Conditions,
    crew: Party | None = None,
    about: str = "",
) -> Resolution:
    """Roll a party over a crossing.

    With a `crew`, only those in one boat roll, and the lines are `about` the rapids that they are in.
    """
    step, party = context.step, crew or context.party
    if isinstance(step.command, Cross) and step.command.one_by_one:
        party = replace(party, crosses="one-by-one")
    ruled = {index: member.name for index, member in enumerate(party.members) if member.name in step.rulings}
    rolled = {throw.who for throw in step.throws}
    overrules = Overrules(
        outcomes=FrozenMap((index, step.rulings[name]) for index, name in ruled.items()),
        unrolled=frozenset(index for index, name in ruled.items() if name not in rolled),
        destroyed=None if step.verdict is None else not step.verdict,
    )
    # A dangerous bridge is rolled for just as a dilapidated one is. With sabotage or rot, any roll tells.
    with context.about(about or crossing.id, veiled="G8" in context.rules.kind(crossing.kind).rules):
        now = replace(conditions, time=context.group.time, weather=context.now.weather)
        passed = "is through" if crew else "is across"
        resolution = resolve(
            context.rules, crossing, party, now, context.dice, overrules, tables_of(context), passed
        )
    if in_doubt(context.rules, crossing) and not in_doubt(context.rules, resolution.crossing):
        context.unveil(crossing.id)
    return resolution


def fates_in(context: StepContext, resolution: Resolution) -> dict[str, Fate]:
    return dict(zip((member.name for member in context.party.members), resolution.outcomes, strict=True))


def note_passage(
    context: StepContext, course: Course, crossing_id: str, fates: Mapping[str, Fate], paid: float = 0
) -> None:
    passage = CrossingResult(
        step=context.step.number,
        group=context.group.id,
        course=course.number,
        halt=context.group.halts_passed,
        level=context.level,
        crossing=crossing_id,
        toll=paid,
        fates=FrozenMap(fates),
    )
    context.passages.append(passage)


def settle(
    context: StepContext,
    course: Course,
    halt: Halt,
    fates: Mapping[str, Fate],
    harm: str,
    delay: float,
    *,
    harmed_get_over: bool,
    resolution: Resolution | None = None,
) -> None:
    """Apply the travellers' fates.

    Those who got over keep the group's id and its course. Any others become a group on the near bank.

    With a GM, the harmed stay among their friends. Without one, they stop where they are (C3).
    """
    harmed = [name for name, fate in fates.items() if fate == "harmed"]
    context.put(replace(context.group, harm=context.group.harm | dict.fromkeys(harmed, harm)))
    for index, name in enumerate(fates):
        if name in harmed and not course.unattended:
            implied = resolution.suggested.get(index, USUAL_HARM) if resolution else _SWEPT_AWAY
            context.put(with_suggestion(context.rules, context.group, name, implied))
    if resolution:
        apply_effects(context, context.group.id, resolution.effects)
        delay += float(resolution.effects.minutes) / 60
    going_on = ("across", "harmed") if harmed_get_over and not course.unattended else ("across",)
    behind = [name for name, fate in fates.items() if fate not in going_on]
    if len(behind) == len(fates):
        days.spend(context, delay)
        if list(fates.values()) != ["stranded"] and not halt.by_boat:  # One traveller's own line has said so.
            context.say(f"{context.title}: still on the near bank.", "outcome", "C3")
        return
    if behind:
        part_from(context, context.group, behind)
        where = "behind" if halt.by_boat else "on the near bank"
        context.say(f"The party is split. Left {where}: {listed(behind)}.", "outcome", "C3")
    days.spend(context, delay)
    reach_far_bank(context, course, halt)


def reach_far_bank(context: StepContext, course: Course, halt: Halt) -> None:
    far = min(halt.far, len(course.points) - 1)
    context.put(replace(context.group, halts_passed=context.group.halts_passed + 1))
    walk(context, course, course.points[far].hours, far)
    bank = waypoint_location(course, far)
    context.put(replace(context.group, at=bank.point, bank=bank.bank))
    if must_stop(course, context.group):
        arriving.arrive(context, course)


def _turn_away(context: StepContext, course: Course, halt: Halt, side: Waterside) -> None:
    if not course.unattended:
        why = obstacle(context.campaign, context.rules, side, context.group, context.party)
        raise InputError(why, "Choose another way over, wait, or turn back.")
    names = [member.name for member in context.party.members]
    note_passage(
        context, course, side.crossings[0].id if side.crossings else halt.id, dict.fromkeys(names, "stranded")
    )
    context.say(
        f"Stranded at {waterside_name(context.map, context.rules, side)}: {listed(names)}.", "outcome", "C3"
    )


def _pay(context: StepContext, asked: float, agreed: float | None) -> float:
    group = context.group
    paid = asked if agreed is None else agreed
    if not paid:
        if asked:
            context.say(f"The toll of {money(asked, context.campaign.coins)} is waived.", "money", "G10")
        return 0
    text = f"Toll paid: {money(paid, context.campaign.coins)}" + (
        f", haggled from {money(asked, context.campaign.coins)}." if paid != asked else "."
    )
    if group.purse is not None:
        left = round(group.purse - paid, 9)
        context.put(replace(group, purse=left))
        text += (
            f" The purse holds {money(left, context.campaign.coins)}."
            if left >= 0
            else f" That leaves a debt of {money(-left, context.campaign.coins)}."
        )
    context.say(text, "money", "G10")
    return paid


def _swept_off(context: StepContext) -> dict[str, Fate]:
    """Return the fates when a flood takes a bridge. All are on it, unless the GM says otherwise (G14)."""
    usual: Fate = "across" if context.step.verdict else "harmed"
    fates = {member.name: context.step.rulings.get(member.name, usual) for member in context.party.members}
    if context.step.verdict:
        context.say("The GM rules that it holds until they are over.", "ruling", "G14")
    if swept := [name for name, fate in fates.items() if fate == "harmed"]:
        context.say(f"Swept off with it: {listed(swept)}.", "outcome", "G14", overt=True)
    for name, fate in fates.items():
        if fate != usual:
            context.say(f"The GM rules that {name} is {fate}.", "ruling", "C3")
    return fates
