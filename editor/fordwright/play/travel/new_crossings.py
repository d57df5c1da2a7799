"""New ways over that a group makes or finds at the bank: a rope or log bridge (U16), or a ferry (G16)."""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.model.bank_commands import HireFerry, RigBridge
from fordwright.model.features import NOTHING, River, Toll
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.play.closeups.underground.logs import shiftable_ft
from fordwright.play.context import StepContext, handle
from fordwright.play.limits import MOST_MONEY, require_within
from fordwright.play.travel import days
from fordwright.play.travel.halts import Waterside, crossing_found, water_name
from fordwright.play.travel.riverside import at_waterside
from fordwright.play.wording import money, span_of
from fordwright.rules.channels import BuildSite, channel_of
from fordwright.rules.rulebook import Rulebook

_FERRY = "ferry"


def gap_ft(map: Map, rules: Rulebook, side: Waterside) -> float | None:
    """How wide the river or chasm is here (B1). None where there is none."""
    rivers = side.placement.rivers if side.placement.on in ("site", "river") else ()
    if (river := map.find(River, rivers[0]) if rivers else None) is None:
        return None
    if built := next((each for each in side.crossings if each.kind != NOTHING), None):
        return dimensions_of(map, rules, built).channel.width_ft
    return channel_of(rules, BuildSite.on(river)).width_ft


def why_no_bridge(map: Map, rules: Rulebook, side: Waterside, party: Party, of: str) -> str:
    """Why the party can't make a bridge of rope or a log here, if it can't."""
    gap, people = gap_ft(map, rules, side), [each for each in party.members if each.kind == "person"]
    if gap is None or not people:
        return "There is no gap here that anyone present could bridge."
    if _stands(rules, side, f"{of}-bridge"):
        return f"There is a {of} bridge here already."
    thickness = rules.number("U14.thickness_ft")
    logs = (shiftable_ft(rules, person, thickness) for person in people)
    longest = float(rules.number("U16.rope_ft") if of == "rope" else max(logs))
    return f"The gap is {gap:g} ft, and their {of} would span only {longest:g} ft." if gap > longest else ""


def why_no_ferry(rules: Rulebook, side: Waterside) -> str:
    waters = side.placement.waters
    if not waters or any(water.kind in ("chasm", "dry") for water in waters):
        return "There is no water here for a ferry."
    return "A ferry serves this spot already." if _stands(rules, side, _FERRY) else ""


def hours_to_rig(rules: Rulebook, of: str) -> float:
    return float(rules.number(f"U16.{of}_minutes")) / 60


@handle.register
def rig_bridge(command: RigBridge, context: StepContext) -> None:
    side, rules = at_waterside(context), context.rules
    if why := why_no_bridge(context.map, rules, side, context.party, command.of):
        raise InputError(why, "Find another way over.")
    gap, hours = gap_ft(context.map, rules, side) or 0, hours_to_rig(rules, command.of)
    water = water_name(context.map, side.placement)
    doing = "getting a line over, and rigging a rope bridge" if command.of == "rope" else "laying a log"
    context.say(f"{context.title}: {doing} across {water}.", "heading", "U16")
    days.spend(context, hours)
    bridge = crossing_found(context.map, rules, side, f"{command.of}-bridge")
    sizes = {"span_ft": gap} | (
        {"diameter_ft": float(rules.number("U14.thickness_ft"))} if command.of == "log" else {}
    )
    context.map = context.map.with_item(replace(bridge, traits=bridge.traits | sizes))
    with context.about(bridge.id):
        text = f"After {span_of(hours)}, a {command.of} bridge of {gap:g} ft spans {water}."
        context.say(text, "outcome", "U16", mark="H", overt=True)


@handle.register
def hire_ferry(command: HireFerry, context: StepContext) -> None:
    require_within(command.fare, 0, MOST_MONEY, "A fare")
    side, ferryman, fare = at_waterside(context), command.ferryman.strip(), command.fare
    if why := why_no_ferry(context.rules, side):
        raise InputError(why, "Find another way over.")
    ferry = crossing_found(context.map, context.rules, side, _FERRY)
    name = f"{ferryman}'s ferry" if ferryman else ferry.name
    context.map = context.map.with_item(replace(ferry, name=name, toll=Toll(fare, fare, fare)))
    price = f"{money(fare, context.campaign.coins)} a head" if fare else "nothing"
    with context.about(ferry.id):
        water = water_name(context.map, side.placement)
        context.say(f"{ferryman or 'A ferryman'} will take them over {water} for {price}.", "event", "G16")


def _stands(rules: Rulebook, side: Waterside, kind: str) -> bool:
    return any(rules.is_like(it.kind, kind) and not (it.destroyed or it.secret) for it in side.crossings)
