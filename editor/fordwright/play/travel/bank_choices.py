"""What it makes sense for a group to do about the crossings where it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from fordwright.model.bank_commands import BringDown, EndHold, HireFerry, Hold, Mend, RigBridge, Work
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Cross, GroupCommand
from fordwright.model.features import Crossing
from fordwright.play.travel import bridge_work, new_crossings
from fordwright.play.travel.banks import crossings_at
from fordwright.play.travel.halts import conditions_for, crossing_name, waterside_of
from fordwright.play.travel.situation import Situation
from fordwright.play.wording import span_of
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import can_end


class BankChoice(NamedTuple):
    caption: str
    command: GroupCommand
    about: str
    pressing: bool = False
    """It answers what stands in the group's way."""
    hours: float = 0
    """The usual time of work on a crossing."""


def bank_choices(campaign: Campaign, rules: Rulebook, now: Situation) -> list[BankChoice]:
    choices = [*_one_by_one(campaign, rules, now), *_makeshifts(campaign, rules, now)]
    crossings = [each for each in crossings_at(campaign, now.group) if not each.secret]
    for crossing in crossings:
        label = rules.kind(crossing.kind).label.lower()
        noun = label.rpartition(" ")[2]
        it = f"the {noun}" if len(crossings) == 1 else crossing.name or f"the {label}"
        choices += [*_works(campaign, rules, now, crossing, it), *_holds(rules, now, crossing, it)]
    return choices


def _one_by_one(campaign: Campaign, rules: Rulebook, now: Situation) -> Iterator[BankChoice]:
    party, crossing = now.party, now.crossing
    if now.state == "halted" and crossing and party.crosses == "together" and len(party.members) > 1:
        may_fall = can_end(rules.kind(crossing.kind).procedure.each, "collapse")
        if may_fall and p_clear(rules, crossing, party, conditions_for(campaign, crossing, now.group)) < 1:
            about = "If it falls, it takes only the one who is on it (C6)"
            yield BankChoice("One by one", Cross(now.group.id, one_by_one=True), about, True)


def _makeshifts(campaign: Campaign, rules: Rulebook, now: Situation) -> Iterator[BankChoice]:
    map, side, stuck = (
        campaign.level(now.group.level),
        waterside_of(campaign, now.group),
        now.state == "blocked",
    )
    if side is None or side.unsurveyed:
        return
    for caption, command in (
        ("Rig a rope bridge", RigBridge(now.group.id, "rope")),
        ("Lay a log", RigBridge(now.group.id, "log")),
    ):
        if not new_crossings.why_no_bridge(map, rules, side, now.party, command.of):
            about = f"It takes {span_of(new_crossings.hours_to_rig(rules, command.of))}, and stays (U16)"
            yield BankChoice(caption, command, about, stuck)
    if not new_crossings.why_no_ferry(rules, side):
        about = "Someone with a boat will take them over, and stays on the map (G16)"
        yield BankChoice("Hire a ferry", HireFerry(now.group.id), about, stuck)


def _works(
    campaign: Campaign, rules: Rulebook, now: Situation, crossing: Crossing, it: str
) -> Iterator[BankChoice]:
    map, group = campaign.level(now.group.level), now.group.id
    material = bridge_work.material_of(map, rules, crossing)
    has_hands = any(member.kind == "person" for member in now.party.members)
    if material is None or not has_hands or crossing.held_by not in ("", now.group.party):
        return
    possible: dict[tuple[str, Work], bool] = {
        (f"Mend {it}", Mend(group, crossing.id)): bridge_work.needs_mending(rules, crossing),
        (f"{'Break' if material == 'stone' else 'Cut'} down {it}", BringDown(group, crossing.id)): (
            not crossing.destroyed
        ),
        (f"Burn {it}", BringDown(group, crossing.id, by_fire=True)): (
            material == "timber" and not crossing.destroyed
        ),
    }
    for (caption, work), makes_sense in possible.items():
        if makes_sense:
            hours, name = bridge_work.usual_hours(rules, material, work), crossing_name(map, rules, crossing)
            pressing = isinstance(work, Mend) and crossing.destroyed and now.state == "blocked"
            yield BankChoice(caption, work, f"On {name}, this takes {span_of(hours)} (B2)", pressing, hours)


def _holds(rules: Rulebook, now: Situation, crossing: Crossing, it: str) -> Iterator[BankChoice]:
    group = now.group
    if crossing.held_by == group.party:
        yield BankChoice(f"Stop holding {it}", EndHold(group.id, crossing.id), "Others may cross again (B3)")
    elif crossing.held_by:
        about = "By talk or by force, they end the hold on it (B3)"
        yield BankChoice("Win passage", EndHold(group.id, crossing.id), about, now.state == "blocked")
    elif not crossing.destroyed and "held_by" not in rules.kind(crossing.kind).traits:
        about = "Turn other parties back, for as long as they stay (B3)"
        yield BankChoice(f"Hold {it}", Hold(group.id, crossing.id), about)
