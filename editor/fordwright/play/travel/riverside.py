"""What else a group can do at the water: look for a ford, swim, raft, inspect the bridge, or wait."""

from dataclasses import replace
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.model.calendar import HOURS_IN_DAY
from fordwright.model.commands import Inspect, Raft, SearchForFord, Swim, Wait
from fordwright.model.features import Crossing, River, Season
from fordwright.model.map import Map
from fordwright.model.party import Party, Traveller
from fordwright.network.conditions import conditions_at
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_DAYS_WAITING, require_within
from fordwright.play.travel import days
from fordwright.play.travel.crossing import at_the_water, fates_in, note_passage, resolved, settle
from fordwright.play.travel.halts import (
    Waterside,
    crossing_found,
    crossing_name,
    in_doubt,
    water_name,
    waterside_of,
)
from fordwright.play.wording import span_of
from fordwright.play.world import clock
from fordwright.rules.checks import check, check_chance
from fordwright.rules.crossing import Conditions, barred, delay_minutes
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import REVEALED

_FORD = "ford"
_WITS = "intelligence"


def why_no_ford(rules: Rulebook, side: Waterside) -> str:
    """Why a search would be pointless here, if it would."""
    placement = side.placement
    if placement.on not in ("site", "river") or not placement.waters:
        return "There is no river bank to search here."
    if placement.waters[0].size == "great":
        return "That water is too wide and deep to have a ford."
    if placement.waters[0].kind in ("chasm", "toxic", "dry"):
        return "There is no water here that anyone could wade."
    if any(
        rules.is_like(crossing.kind, _FORD) and not (crossing.destroyed or crossing.secret)
        for crossing in side.crossings
    ):
        return "There is a ford here already."
    return ""


def why_not_by_water(rules: Rulebook, side: Waterside, party: Party, how: str) -> str:
    """Why the party can't swim or raft here, if it can't."""
    waters = side.placement.waters
    if not waters or any(water.kind != "water" for water in waters):
        return "There is no water here that anyone could take to."
    return barred(rules, _makeshift(rules, how), party, Conditions()) or ""


def odds_by_water(
    map: Map, season: Season, rules: Rulebook, side: Waterside, party: Party, how: str
) -> Fraction | None:
    """The chance that all get over by swimming or rafting here. None if they can't try."""
    if why_not_by_water(rules, side, party, how):
        return None
    return p_clear(rules, _makeshift(rules, how), party, conditions_at(map, season, None, side.placement))


def to_inspect(rules: Rulebook, side: Waterside) -> Crossing | None:
    doubtful = (
        crossing
        for crossing in side.crossings
        if "G8" in rules.kind(crossing.kind).rules and not crossing.destroyed and in_doubt(rules, crossing)
    )
    return next(doubtful, None)


@handle.register
def search(command: SearchForFord, context: StepContext) -> None:
    side, rules = at_waterside(context), context.rules
    if why := why_no_ford(rules, side):
        raise InputError(why, "Wait, take to the water, or turn back.")
    water = water_name(context.map, side.placement)
    context.say(f"{context.title}: searching the bank of {water} for a ford.", "heading", "G3", overt=True)
    days.spend(
        context,
        context.dice.roll(RollRequest(rules.dice("G3.hours"), "", "the hours of the search", "G3", mark="H")),
    )
    rivers = (context.map.find(River, river) for river in side.placement.rivers)
    high = context.campaign.season == "spring" or any(river and river.flood_days for river in rivers)
    bands = (Band(rules.span("G3.found_in_high_water" if high else "G3.found"), "a ford"),)
    request = RollRequest(rules.dice("G3.die"), "", "the search", "G3", bands, "nothing", mark="H")
    found = context.dice.test(request) if _is_rolled(context, request.purpose) else False
    if not _as_ruled(context, found, "G3"):
        context.say("No ford is found.", "outcome", "G3")
        return
    ford = crossing_found(context.map, rules, side, _FORD)
    context.map = context.map.with_item(replace(ford, secret=not context.for_players))
    with context.about(ford.id):
        context.say(f"A ford over {water} is found, and marked on the map.", "outcome", "G3")


@handle.register(Swim)
@handle.register(Raft)
def take_to_the_water(command: Swim | Raft, context: StepContext) -> None:
    """Swim (T7) or raft (T8). Those who come to harm are pulled out on the near bank."""
    course, halt, side = at_the_water(context)
    how = command.tag
    if why := why_not_by_water(context.rules, side, context.party, how):
        raise InputError(why, "Split the party, or find another way over.")
    water, makeshift = water_name(context.map, side.placement), _makeshift(context.rules, how)
    doing = f"swimming {water}" if how == "swim" else f"rafting over {water}"
    context.say(
        f"{context.title}: {doing}.", "heading", next(iter(context.rules.kind(how).rules), ""), overt=True
    )
    after = resolved(
        context, makeshift, conditions_at(context.map, context.campaign.season, None, side.placement)
    )
    fates = fates_in(context, after)
    note_passage(context, course, how, fates)
    delay = delay_minutes(context.rules, makeshift, context.party) / 60
    settle(
        context, course, halt, fates, f"came to harm {doing}", delay, harmed_get_over=False, resolution=after
    )


@handle.register
def inspect(command: Inspect, context: StepContext) -> None:
    crossing, rules = to_inspect(context.rules, at_waterside(context)), context.rules
    if crossing is None:
        raise InputError("There is no bridge here whose state is in doubt.", "Halt at one first.")
    difficulty, inspector = rules.whole("G8.difficulty"), _inspector(context, command.who)
    with context.about(crossing.id):
        context.say(
            f"{inspector.name} inspects {crossing_name(context.map, rules, crossing)}.",
            "heading",
            "G8",
            mark="H",
        )
        days.spend(context, float(rules.number("G8.minutes")) / 60)
        rolled = _is_rolled(context, who=inspector.name)
        passes = rolled and check(
            rules, _WITS, inspector, context.dice, rule="G8", mark="H", difficulty=difficulty
        )
        if not _as_ruled(context, passes, "G8"):
            context.say(f"{inspector.name} can tell no more than anyone.", "outcome", "G8", mark="H")
            return
        crossing = context.map.find(Crossing, crossing.id) or crossing
        if context.for_players:
            context.map = context.map.with_item(replace(crossing, traits=crossing.traits | {REVEALED: True}))
        context.say(
            f"{inspector.name} sees it for what it is: {rules.describe(crossing)}.", "outcome", "G8", mark="H"
        )


@handle.register
def wait(command: Wait, context: StepContext) -> None:
    require_within(command.hours, 0.01, MOST_DAYS_WAITING * HOURS_IN_DAY, "The hours of a wait")
    days.catch_up(context)
    clock.settle_weather(context)
    # The length may have been chosen to outlast a flood, which players can't foresee.
    waiting = f"{context.title}: waiting"
    context.say(f"{waiting} {span_of(command.hours)}.", "move", secret=True, told=f"{waiting}.")
    days.spend(context, command.hours, may_halt=True)


def at_waterside(context: StepContext) -> Waterside:
    side = waterside_of(context.campaign, context.group)
    if side is None:
        raise InputError(f"{context.title} is not at a river.", "Move on until they halt at one.")
    days.catch_up(context)
    clock.settle_weather(context)
    return side


def _makeshift(rules: Rulebook, how: str) -> Crossing:
    return Crossing(how, rules.kind(how).label, kind=how)


def _inspector(context: StepContext, named: tuple[str, ...]) -> Traveller:
    people = [member for member in context.party.members if member.kind == "person"]
    chosen = [member for member in people if member.name in named] or people
    if not chosen:
        raise InputError(f"There is no person with {context.title} to inspect it.", "Bring one here.")
    difficulty = context.rules.whole("G8.difficulty")
    return max(chosen, key=lambda member: check_chance(context.rules, _WITS, member, difficulty=difficulty))


def _is_rolled(context: StepContext, purpose: str = "", who: str = "") -> bool:
    """A verdict that comes before the roll spares it."""
    made = any(throw.who == who if who else throw.purpose == purpose for throw in context.step.throws)
    return context.step.verdict is None or made


def _as_ruled(context: StepContext, result: bool, rule: str) -> bool:
    if context.step.verdict is None:
        return result
    context.say(f"The GM rules that it {'succeeds' if context.step.verdict else 'fails'}.", "ruling", rule)
    return context.step.verdict
