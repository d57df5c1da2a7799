"""What else a group can do at the water: look for a ford, swim, raft, inspect the bridge, or wait."""

from dataclasses import replace
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.model.features import Crossing, River
from fordwright.model.map import Map
from fordwright.model.party import Party, Traveller
from fordwright.network.conditions import conditions_at
from fordwright.play.context import StepContext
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


def why_no_ford(side: Waterside) -> str:
    """Why a search would be pointless here, if it would."""
    placement = side.placement
    if placement.on not in ("site", "river") or not placement.waters:
        return "There is no river bank to search here."
    if placement.waters[0].size == "great":
        return "That water is too wide and deep to have a ford."
    if placement.waters[0].kind in ("chasm", "toxic"):
        return "Nobody could wade that."
    if any(
        crossing.kind == _FORD and not (crossing.destroyed or crossing.secret) for crossing in side.crossings
    ):
        return "There is a ford here already."
    return ""


def why_not_by_water(rules: Rulebook, side: Waterside, party: Party, how: str) -> str:
    """Why the party can't swim or raft here, if it can't."""
    waters = side.placement.waters
    if not waters or any(water.kind != "water" for water in waters):
        return "There is no water here that anyone could take to."
    return barred(rules, _makeshift(rules, how), party, Conditions()) or ""


def odds_by_water(map: Map, rules: Rulebook, side: Waterside, party: Party, how: str) -> Fraction | None:
    """The chance that all get over by swimming or rafting here. None if they can't try."""
    if why_not_by_water(rules, side, party, how):
        return None
    return p_clear(rules, _makeshift(rules, how), party, conditions_at(map, None, side.placement))


def to_inspect(rules: Rulebook, side: Waterside) -> Crossing | None:
    doubtful = (
        crossing
        for crossing in side.crossings
        if "G8" in rules.kind(crossing.kind).rules and not crossing.destroyed and in_doubt(rules, crossing)
    )
    return next(doubtful, None)


def search(turn: StepContext) -> None:
    """G3."""
    side, rules = _waterside(turn), turn.rules
    if why := why_no_ford(side):
        raise InputError(why, "Wait, take to the water, or turn back.")
    water = water_name(turn.map, side.placement)
    turn.say(f"{turn.title}: searching the bank of {water} for a ford.", "heading", "G3")
    clock.spend(
        turn,
        turn.dice.roll(RollRequest(rules.dice("G3.hours"), "", "the hours of the search", "G3", mark="H")),
    )
    rivers = (turn.map.find(River, river) for river in side.placement.rivers)
    high = turn.map.season == "spring" or any(river and river.flood_days for river in rivers)
    bands = (Band(rules.span("G3.found_in_high_water" if high else "G3.found"), "a ford"),)
    request = RollRequest(rules.dice("G3.die"), "", "the search", "G3", bands, "nothing", mark="H")
    found = turn.dice.test(request) if _is_rolled(turn, request.purpose) else False
    if not _as_ruled(turn, found, "G3"):
        turn.say("No ford is found.", "outcome", "G3")
        return
    ford = crossing_found(turn.map, side, _FORD)
    turn.map = turn.map.with_item(ford)
    with turn.about(ford.id):
        turn.say(f"A ford over {water} is found, and marked on the map.", "outcome", "G3")


def take_to_the_water(turn: StepContext) -> None:
    """Swim (T7) or raft (T8). Those who come to harm are pulled out on the near bank."""
    course, halt, side = at_the_water(turn)
    how = turn.order.do
    if why := why_not_by_water(turn.rules, side, turn.party, how):
        raise InputError(why, "Split the party, or find another way over.")
    water, makeshift = water_name(turn.map, side.placement), _makeshift(turn.rules, how)
    doing = f"swimming {water}" if how == "swim" else f"rafting over {water}"
    turn.say(f"{turn.title}: {doing}.", "heading", next(iter(turn.rules.kind(how).rules), ""))
    fates = fates_in(turn, resolved(turn, makeshift, conditions_at(turn.map, None, side.placement)))
    note_passage(turn, course, how, fates)
    delay = delay_minutes(turn.rules, makeshift, turn.party) / 60
    settle(turn, course, halt, fates, f"came to harm {doing}", delay, harmed_get_over=False)


def inspect(turn: StepContext) -> None:
    """G8."""
    crossing, rules = to_inspect(turn.rules, _waterside(turn)), turn.rules
    if crossing is None:
        raise InputError("There is no bridge here whose state is in doubt.", "Halt at one first.")
    difficulty, inspector = rules.whole("G8.difficulty"), _inspector(turn)
    with turn.about(crossing.id):
        turn.say(
            f"{inspector.name} inspects {crossing_name(turn.map, rules, crossing)}.",
            "heading",
            "G8",
            mark="H",
        )
        clock.spend(turn, float(rules.number("G8.minutes")) / 60)
        rolled = _is_rolled(turn, who=inspector.name)
        passes = rolled and check(
            rules, _WITS, inspector, turn.dice, rule="G8", mark="H", difficulty=difficulty
        )
        if not _as_ruled(turn, passes, "G8"):
            turn.say(f"{inspector.name} can tell no more than anyone.", "outcome", "G8", mark="H")
            return
        crossing = turn.map.find(Crossing, crossing.id) or crossing
        turn.map = turn.map.with_item(replace(crossing, traits=crossing.traits | {REVEALED: True}))
        turn.say(
            f"{inspector.name} sees it for what it is: {rules.describe(crossing)}.", "outcome", "G8", mark="H"
        )


def wait(turn: StepContext) -> None:
    hours = turn.order.amount or 0
    clock.catch_up(turn)
    clock.settle_weather(turn)
    turn.say(f"{turn.title}: waiting {span_of(hours)}.", "move")
    clock.spend(turn, hours)


def _waterside(turn: StepContext) -> Waterside:
    side = waterside_of(turn.map, turn.game, turn.group)
    if side is None:
        raise InputError(f"{turn.title} is not at a river.", "Move on until they halt at one.")
    clock.catch_up(turn)
    clock.settle_weather(turn)
    return side


def _makeshift(rules: Rulebook, how: str) -> Crossing:
    return Crossing(how, rules.kind(how).label, kind=how)


def _inspector(turn: StepContext) -> Traveller:
    people = [member for member in turn.party.members if member.kind == "person"]
    chosen = [member for member in people if member.name in turn.order.who] or people
    if not chosen:
        raise InputError(f"There is no person with {turn.title} to inspect it.", "Bring one here.")
    difficulty = turn.rules.whole("G8.difficulty")
    return max(chosen, key=lambda member: check_chance(turn.rules, _WITS, member, difficulty=difficulty))


def _is_rolled(turn: StepContext, purpose: str = "", who: str = "") -> bool:
    """A verdict that comes before the roll spares it."""
    made = any(throw.who == who if who else throw.purpose == purpose for throw in turn.step.throws)
    return turn.step.verdict is None or made


def _as_ruled(turn: StepContext, result: bool, rule: str) -> bool:
    if turn.step.verdict is None:
        return result
    turn.say(f"The GM rules that it {'succeeds' if turn.step.verdict else 'fails'}.", "ruling", rule)
    return turn.step.verdict
