"""Moves those who got over in a close-up to the other bank on the map."""

from collections.abc import Collection
from dataclasses import replace

from fordwright.core.words import listed
from fordwright.model.closeups import other
from fordwright.model.features import Crossing
from fordwright.model.game import Fate
from fordwright.network.graph.routes import Location
from fordwright.play.closeups.consequences import campaign_now
from fordwright.play.closeups.outcomes import Member
from fordwright.play.context import StepContext
from fordwright.play.travel.banks import bank_of, groups_at, spot_on
from fordwright.play.travel.crossing import note_passage, reach_far_bank
from fordwright.play.travel.halts import halt_reached, waterside_at
from fordwright.play.travel.splitting import merge, part_from, together


def change_banks(
    context: StepContext, crossing: Crossing, members: Collection[Member], lost: Collection[Member]
) -> None:
    """Move those `members` whose group is at the crossing to its other bank. People ride with vehicles.

    The `lost` died or went missing here, and the crossing's result counts them as harmed.
    """
    for group in groups_at(campaign_now(context), context.level, crossing):
        present = context.party_of(group).members if group in context.now.groups else ()
        going = [each.name for each in present if Member(group.party, each.name) in members]
        vehicles = {each.name for each in present if each.kind == "vehicle"}
        if vehicles and vehicles <= set(going):
            going = [each.name for each in present if each.kind in ("vehicle", "person")]
        if not going:
            continue
        movers = group if len(going) == len(present) else part_from(context, group, going)
        with context.acting_for(movers):
            context.say(f"Now on the other bank: {listed(going)}.", "move")
            far_bank = spot_on(context.map, crossing, other(bank_of(context.map, crossing, group)))
            _get_over(context, crossing, far_bank, [each.name for each in lost if each.party == group.party])
        arrived, campaign = context.find_group(movers.id), campaign_now(context)
        if near := [each for each in context.now.groups if together(campaign, arrived, each)]:
            merge(context, sorted((arrived, *near), key=lambda each: each.course is None))


def count_late_losses(context: StepContext, crossing: Crossing, lost: Collection[Member]) -> None:
    """Amend the result of a group that is just over, for those of its party who have been lost since."""
    for group in context.now.groups if lost else ():
        own = (it for it in reversed(context.game.passages) if it.course == group.course)
        last = next((it for it in own if it.group == group.id), None)
        if last and (last.level, last.crossing) == (context.level, crossing.id):
            late: dict[str, Fate] = {
                each.name: "harmed"
                for each in lost
                if each.party == group.party and each.name not in last.fates
            }
            if late:
                context.passages.append(
                    replace(last, step=context.step.number, toll=0, fates=last.fates | late)
                )


def _get_over(context: StepContext, crossing: Crossing, far_bank: Location, lost: Collection[str]) -> None:
    """A group that had halted here goes on with its course. Any other leaves the one that it had."""
    course, halt = context.course, halt_reached(context.game, context.group)
    serving = waterside_at(context.map, halt.at, halt.id).crossings if halt else ()
    if course and halt and any(each.id == crossing.id for each in serving):
        fates: dict[str, Fate] = dict.fromkeys(lost, "harmed")
        fates |= {member.name: "across" for member in context.party.members}
        note_passage(context, course, crossing.id, fates)
        reach_far_bank(context, course, halt)
    else:
        context.walk([context.group.at, far_bank.point])
        context.put(
            replace(
                context.group, at=far_bank.point, bank=far_bank.bank, course=None, progress=0, halts_passed=0
            )
        )
