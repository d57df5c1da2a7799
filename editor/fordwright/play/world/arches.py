"""A bridge with a broken arch falls as the clock runs on (U10, U17)."""

from fordwright.model.calendar import Time
from fordwright.play.closeups import consequences
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.underground import falling
from fordwright.play.context import StepContext


def count_down(context: StepContext, start: Time, end: Time) -> None:
    for map in context.campaign.levels:
        for crossing in map.crossings:
            if crossing.close_up and crossing.close_up.span and (left := crossing.close_up.span.falls_in):
                hours = float(context.rules.number("U17.round_minutes")) / 60
                if (rounds := min(round(end.since(start) / hours), left)) > 0:
                    context.set_stamp(start.after(rounds * hours))
                    with context.on(map.id), context.happening(crossing):
                        _pass_rounds(context, crossing.id, rounds)


def _pass_rounds(context: StepContext, crossing_id: str, rounds: int) -> None:
    subject = subject_of(consequences.campaign_now(context), context.rules, context.level, crossing_id)
    assert subject is not None
    consequences.keep(context, subject, falling.count_down(subject, context.dice, rounds))
