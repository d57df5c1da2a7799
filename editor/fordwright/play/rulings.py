"""Choose the result of any roll instead of throwing it, and pass over the rolls that can change nothing."""

from dataclasses import replace
from random import Random

from fordwright.core.errors import InputError
from fordwright.core.words import choose
from fordwright.model.campaign import Campaign
from fordwright.model.game import JournalEntry
from fordwright.play.corrections import answer, can_correct, correct, open_step, throw
from fordwright.play.engine import amend
from fordwright.play.journal import record
from fordwright.rules.dice import Dice, NeedsRoll, RollRequest
from fordwright.rules.rulebook import Rulebook


def request_of(campaign: Campaign, rules: Rulebook, entry: JournalEntry | None = None) -> RollRequest | None:
    """The roll that is wanted or, given a line of the journal that can still be corrected, that line's.

    A game saves only totals, so the step is played again as far as the roll.
    """
    step = open_step(campaign)
    if entry is not None:
        steps = campaign.game.steps if campaign.game and can_correct(campaign, entry) else ()
        step = next(
            (replace(it, throws=it.throws[: entry.throw]) for it in steps if it.number == entry.step), None
        )
    try:
        if step:
            amend(campaign, rules, step, Dice())
    except NeedsRoll as need:
        return need.request
    return None


def results_of(request: RollRequest) -> dict[str, int]:
    """Each named result that the roll can have, with the lowest total that gives it."""
    results: dict[str, int] = {}
    for total in request.dice.totals:
        results.setdefault(request.result(total), total)
    return {label: total for label, total in results.items() if label}


def rule_on_roll(
    campaign: Campaign, rules: Rulebook, result: str, entry: JournalEntry | None = None
) -> Campaign:
    """Overrule the roll that is wanted, or an earlier one, with one of its `results_of`."""
    request = request_of(campaign, rules, entry)
    if request is None or not (results := results_of(request)):
        raise InputError("That roll has no results to choose among.", "Give it a total instead.")
    result = choose(result, results, "result of this roll")
    total = results[result]
    ruled = correct(campaign, rules, entry, total) if entry else answer(campaign, rules, total)
    line = JournalEntry(kind="ruling", text=f"The GM rules on {request.purpose}: {result}.", secret=True)
    return record(ruled, ruled, rules, [line])


def skip_idle_rolls(campaign: Campaign, rules: Rulebook, rng: Random) -> Campaign:
    """Throw for the GM each wanted roll that can change nothing.

    They are thrown rather than left out, since a missing roll would tell players that a bridge is safe.
    """
    while (request := request_of(campaign, rules)) and request.idle:
        campaign = throw(campaign, rules, rng)
    return campaign
