"""A crossing that is held against all comers, by its keeper or by a party (B3)."""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.model.bank_commands import EndHold, Hold
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.play.closeups.consequences import campaign_now
from fordwright.play.context import StepContext, handle
from fordwright.play.travel.banks import crossing_here, groups_at
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import opening


@handle.register
def hold(command: Hold, context: StepContext) -> None:
    crossing = crossing_here(context.campaign, context.group, command.crossing)
    if crossing.held_by:
        raise InputError("It is held already.", "End that hold first.")
    context.map = context.map.with_item(replace(crossing, held_by=context.group.party))
    context.set_stamp(context.group.time)
    with context.about(crossing.id):
        name = crossing_name(context.map, context.rules, crossing)
        context.say(f"{context.title}: holding {name} against all comers.", "event", "B3", overt=True)


@handle.register
def end_hold(command: EndHold, context: StepContext) -> None:
    crossing = crossing_here(context.campaign, context.group, command.crossing)
    if not crossing.held_by:
        raise InputError("Nobody holds it.")
    context.set_stamp(context.group.time)
    _release(context, crossing)


def release_abandoned(context: StepContext) -> None:
    """Release any crossing whose holding party has left it during the step."""
    for map in context.campaign.levels:
        for crossing in (each for each in map.crossings if each.held_by):
            if _holder_is_at(context.before, map.id, crossing) and not _holder_is_at(
                campaign_now(context), map.id, crossing
            ):
                with context.on(map.id):
                    _release(context, crossing)


def _holder_is_at(campaign: Campaign, level: str, crossing: Crossing) -> bool:
    return any(group.party == crossing.held_by for group in groups_at(campaign, level, crossing))


def _release(context: StepContext, crossing: Crossing) -> None:
    context.map = context.map.with_item(replace(crossing, held_by=""))
    with context.about(crossing.id):
        name = opening(crossing_name(context.map, context.rules, crossing))
        context.say(f"{name} is no longer held.", "event", "B3")
