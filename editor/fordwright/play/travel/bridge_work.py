"""A group brings a crossing down, or mends it (B2)."""

from dataclasses import replace
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.model.bank_commands import BringDown, Mend, Work
from fordwright.model.build import OF_STONE
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.closeup_commands import Repair
from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.play.closeups import consequences
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.subject import act
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_DAYS_WAITING, require_within
from fordwright.play.travel import days
from fordwright.play.travel.banks import crossing_here
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import opening, span_of
from fordwright.play.world import clock
from fordwright.play.world.upkeep import one_condition_better
from fordwright.rules.rulebook import Rulebook

Material: TypeAlias = Literal["ropes", "timber", "stone"]


def material_of(map: Map, rules: Rulebook, crossing: Crossing) -> Material | None:
    """Return what a crossing is made of, or None if it isn't built, as a ford isn't.

    Steel counts as stone, and a ferry's boats as timber.
    """
    built = dimensions_of(map, rules, crossing)
    if built.family not in ("bridge", "causeway", "ferry"):
        return None
    if built.style in ("rope", "suspension"):
        return "ropes"
    return "stone" if built.style in (*OF_STONE, "drawbridge", "swing") else "timber"


def needs_mending(rules: Rulebook, crossing: Crossing) -> bool:
    if crossing.destroyed or one_condition_better(rules, crossing):
        return True
    faults = rules.trait(crossing, "state") not in (None, "maintained")
    faults = faults or any(rules.trait(crossing, key) for key in ("rotten", "weakened"))
    return faults and rules.kind(crossing.kind).close_up == Repair.close_up


def usual_hours(rules: Rulebook, material: Material, work: Work) -> float:
    if isinstance(work, Mend):
        return float(rules.number(f"B2.mend_hours.{material}"))
    return float(rules.number(f"B2.down_minutes.{material}")) / 60


@handle.register
def bring_down(command: BringDown, context: StepContext) -> None:
    crossing, material = _to_work_on(command, context)
    if crossing.destroyed or (command.by_fire and material == "stone"):
        raise InputError("It is down already." if crossing.destroyed else "Stone does not burn.")
    doing = "burning" if command.by_fire else "breaking down" if material == "stone" else "cutting down"
    with context.about(crossing.id):
        crossing, name, took = _worked(command, context, material, doing)
        context.map = context.map.with_item(replace(crossing, destroyed=True))
        fate = "burnt" if command.by_fire else "down"
        context.say(f"{opening(name)} is {fate}, after {took}.", "outcome", "B2", overt=True)


@handle.register
def mend(command: Mend, context: StepContext) -> None:
    rules, (crossing, material) = context.rules, _to_work_on(command, context)
    if not needs_mending(rules, crossing):
        raise InputError("It needs no mending.")
    with context.about(crossing.id):
        crossing, name, took = _worked(command, context, material, "mending")
        subject = subject_of(consequences.campaign_now(context), rules, context.level, crossing.id)
        if subject and rules.kind(crossing.kind).close_up == Repair.close_up:
            consequences.keep(context, subject, act(Repair(), subject, context.dice))
            context.say(f"The work took {took}.", "outcome", "B2", overt=True)
        else:
            mended = one_condition_better(rules, crossing) or replace(crossing, destroyed=False)
            context.map = context.map.with_item(mended)
            done = f"{opening(name)} is {'raised again' if crossing.destroyed else 'mended'}, after {took}"
            text = f"{done}: {rules.describe(mended)}."
            context.say(text, "outcome", "B2", secret=True, told=f"{done}.", overt=True)


def _to_work_on(command: Work, context: StepContext) -> tuple[Crossing, Material]:
    crossing = crossing_here(context.campaign, context.group, command.crossing)
    material = material_of(context.map, context.rules, crossing)
    if material is None or all(member.kind != "person" for member in context.party.members):
        raise InputError("There is nothing here that they could work on.")
    require_within(command.hours or 0, 0, MOST_DAYS_WAITING * HOURS_IN_DAY, "The hours of work")
    days.catch_up(context)
    clock.settle_weather(context)
    return crossing, material


def _worked(command: Work, context: StepContext, material: Material, doing: str) -> tuple[Crossing, str, str]:
    """Spend the time. Returns the crossing as that leaves it, its name, and the time in words."""
    hours = usual_hours(context.rules, material, command) if command.hours is None else command.hours
    crossing = crossing_here(context.campaign, context.group, command.crossing)
    name = crossing_name(context.map, context.rules, crossing)
    context.say(f"{context.title}: {doing} {name}.", "heading", "B2", overt=True)
    with context.about():
        days.spend(context, hours)
    return context.map.find(Crossing, crossing.id) or crossing, name, span_of(hours)
