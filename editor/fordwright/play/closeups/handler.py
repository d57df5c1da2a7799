"""The engine's handler for every close-up command."""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.model.calendar import Time
from fordwright.model.closeup_commands import BeginBattle, CloseUpCommand, EndRound, PlayTurn, SideViewCommand
from fordwright.play.closeups import consequences
from fordwright.play.closeups.attendance import parties_in, parties_moved
from fordwright.play.closeups.changing_banks import change_banks, count_late_losses
from fordwright.play.closeups.drawbridge import traffic
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.outcomes import outcome_of
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.play.closeups.toll_bridge import moves, rewards
from fordwright.play.closeups.underground import actions
from fordwright.play.closeups.underground.spans import span_of
from fordwright.play.context import StepContext, handle
from fordwright.play.travel.banks import groups_at
from fordwright.play.world import clock

_WITH_ACTIONS = (actions, moves, rewards, traffic)
"""Importing a module registers its actions."""

_SECONDS_IN_MINUTE = _MINUTES_IN_HOUR = 60


@handle.register
def play_close_up(command: CloseUpCommand, context: StepContext) -> None:
    before = subject_of(context.campaign, context.rules, command.level, command.crossing)
    if before is None or context.rules.kind(before.crossing.kind).close_up != command.close_up:
        raise InputError(f"{quoted(command.crossing)} has no such close-up.", "Choose another crossing.")
    present = groups_at(context.campaign, command.level, before.crossing)
    times = [group.time for group in present if group.time.day == context.now.time.day]
    start = max(times, default=context.now.time)
    context.set_stamp(start)
    parties = parties_in(before, command)
    with context.about(command.crossing, present=parties):
        after = _acted(command, replace(before, rulings=context.step.rulings), context, parties)
        crossers = consequences.keep(context, before, after)
    if minutes := _minutes_taken(command, before, after):
        end = start.after(minutes / _MINUTES_IN_HOUR)
        clock.run_on(context, start, end)
        _pass_time(context, before, parties, end, minutes / _MINUTES_IN_HOUR)
    if isinstance(command, BeginBattle | EndRound | PlayTurn):
        played = replace(after.saved, played_until=context.now.time)
        context.map = context.map.with_item(replace(after.crossing, close_up=played))
    lost = [member for member, injury in outcome_of(after).injuries.items() if injury.condition]
    earlier = outcome_of(before).injuries if lost else {}
    count_late_losses(context, after.crossing, [member for member in lost if member not in earlier])
    with context.about(command.crossing, present=parties):
        change_banks(context, after.crossing, crossers, lost)


def _acted(
    command: CloseUpCommand, subject: CloseUpSubject, context: StepContext, parties: set[str]
) -> CloseUpSubject:
    """Adds to `parties` those that the command turns out to involve, before its lines are written."""
    if isinstance(command, SideViewCommand):
        actions.require_fit(subject, command)
    for who, fate in subject.rulings.items():
        context.dice.note("", who, f"The GM rules that {who} {'fails' if fate == 'harmed' else 'passes'}.")
    try:
        after = act(command, subject, context.dice)
        _require_traits_of_its_kind(subject, after)
        parties |= parties_moved(subject, after, command)
        return after
    except IndexError:
        raise InputError("That is no longer in the close-up.", "Choose something that is.") from None
    finally:
        _head_the_log(context, subject)


def _require_traits_of_its_kind(before: CloseUpSubject, after: CloseUpSubject) -> None:
    """A house kind may have a close-up without the traits, or the values, that it works with."""
    kind = after.rules.kind(after.crossing.kind)
    for key, value in after.crossing.traits.items():
        spec = kind.traits.get(key)
        if value != before.crossing.traits.get(key) and (spec is None or spec.taken(value) is None):
            cause = (
                f"That would give {after.title} a {quoted(key)} that the kind {quoted(kind.id)} can't have."
            )
            raise InputError(cause, "Change the kind's traits in the rule pack.")


def _pass_time(
    context: StepContext, subject: CloseUpSubject, parties: set[str], end: Time, hours: float
) -> None:
    """For the groups at the crossing, and for the parties that take part with their tokens elsewhere."""
    there = groups_at(consequences.campaign_now(context), subject.level, subject.crossing)
    for group in there:
        context.put(replace(group, time=end))
    elsewhere = parties - {group.party for group in there}
    for group in context.now.groups:
        if group.party in elsewhere:
            context.put(replace(group, time=min(group.time.after(hours), max(group.time, end))))


def _head_the_log(context: StepContext, subject: CloseUpSubject) -> None:
    """Name the crossing above the step's lines, unless whoever reads them has just read of it."""
    lines = context.dice.log
    secret = all(line.secret for line in lines)
    last = next((entry for entry in reversed(context.game.journal) if secret or not entry.secret), None)
    if lines and not (last and (last.level, last.crossing) == (subject.level, subject.crossing.id)):
        context.dice.log = []
        context.say(f"At {subject.title}", "heading", secret=secret)
        context.dice.log = lines


def _minutes_taken(command: CloseUpCommand, before: CloseUpSubject, after: CloseUpSubject) -> float:
    if isinstance(command, PlayTurn):
        return 1 / _SECONDS_IN_MINUTE
    in_side_view = span_of(after).round - span_of(before).round if after.saved.span else 0
    return (in_side_view + isinstance(command, EndRound)) * float(before.rules.number("U17.round_minutes"))
