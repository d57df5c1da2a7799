"""Run a step, take steps back, and run them again.

A step that lacks a roll stops there and keeps what it has so far. Giving the roll, correcting an earlier
one and overruling a result are then all the same thing: rewind, amend the step, replay.
"""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import WithTests
from fordwright.model.commands import OverWater, SetOut
from fordwright.model.game import Command, Game, JournalEntry, PendingRoll, Step
from fordwright.play import free_rolls
from fordwright.play.changes import reverted
from fordwright.play.closeups import handler
from fordwright.play.closeups.history import with_close_ups_before
from fordwright.play.context import StepContext, handle
from fordwright.play.travel import (
    activities,
    boating,
    bridge_work,
    crossing,
    holding,
    moving,
    new_crossings,
    riverside,
    splitting,
)
from fordwright.play.views.memory import rewound_memories
from fordwright.play.world import clock, floods, upkeep
from fordwright.play.world.dates import game_of
from fordwright.rules.dice import Dice, NeedsRoll, RollRequest
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.records import check_savable

STEPS_KEPT = 60
"""How far back a roll can be corrected."""

_WITH_HANDLERS = (
    moving,
    boating,
    crossing,
    riverside,
    splitting,
    activities,
    free_rolls,
    clock,
    floods,
    upkeep,
    handler,
    new_crossings,
    bridge_work,
)
"""Importing a module registers its handlers."""


def perform(
    campaign: Campaign, rules: Rulebook, command: Command, dice: Dice | None = None, like: Step | None = None
) -> Campaign:
    """Run a command as a new step.

    Without `dice`, the step stops at its first roll. It starts with the throws and rulings of `like`.
    """
    check_savable(command)
    game = game_of(campaign, rules)
    if game.pending:
        raise InputError(
            f"A roll of {game.pending.dice} for {game.pending.purpose} is still wanted.",
            "Throw it, type it in, or take the step back.",
        )
    number = game.last_step + 1
    step = replace(like, number=number, command=command) if like else Step(number=number, command=command)
    return _pruned(_run(replace(campaign, game=game), rules, step, dice))


def amend(campaign: Campaign, rules: Rulebook, step: Step, dice: Dice | None = None) -> Campaign:
    """Put this step in the place of the one with its number, and replay from there."""
    assert campaign.game is not None
    later = [old for old in (*campaign.game.steps, *campaign.game.to_replay) if old.number > step.number]
    played = _run(rewound(campaign, step.number), rules, step, dice)
    while later and not _game(played).pending:
        try:
            _require_same_spot(_game(played), later[0])
            played = _run(played, rules, later[0], dice)
        except InputError:
            played, later = _noted_as_dropped(played, later), []
        else:
            later.pop(0)
    return _pruned(replace(played, game=replace(_game(played), to_replay=tuple(later))))


def rewound(campaign: Campaign, number: int) -> Campaign:
    """The campaign as it was before that step, but for notes and other work that is no step."""
    game = _game(campaign)
    undone = {step.number: step for step in game.steps if step.number >= number}
    restored = reverted(
        campaign,
        (change for change in game.changes if change.step in undone),
        (change for change in game.fog_changes if change.step in undone),
    )
    restored = with_close_ups_before(restored, undone.values())
    earlier = replace(
        game,
        now=undone[number].before or game.now,
        pending=None,
        journal=tuple(entry for entry in game.journal if entry.step not in undone),
        passages=tuple(passage for passage in game.passages if passage.step not in undone),
        ledger=tuple(line for line in game.ledger if line.step not in undone),
        trails=tuple(trail for trail in game.trails if trail.step not in undone),
        changes=tuple(change for change in game.changes if change.step not in undone),
        fog_changes=tuple(change for change in game.fog_changes if change.step not in undone),
        memories=rewound_memories(game.memories, undone),
        steps=tuple(step for step in game.steps if step.number not in undone),
        to_replay=(),
    )
    return replace(restored, game=earlier)


def _run(campaign: Campaign, rules: Rulebook, step: Step, dice: Dice | None) -> Campaign:
    context = StepContext(campaign, rules, step, dice)
    try:
        handle(step.command, context)
        holding.release_abandoned(context)
        _require_savable(context)
    except NeedsRoll as need:
        if dice is not None:
            raise
        return context.finish(replace(_pending(need.request), collapsed=need.collapsed))
    return context.finish(None)


def _require_savable(context: StepContext) -> None:
    """Refuse a step that would take a group or a crossing past what a file can hold."""
    check_savable(context.now)
    for old, new in zip(context.before.levels, context.campaign.levels, strict=True):
        if old.crossings is not new.crossings:
            untouched = set(map(id, old.crossings))
            check_savable(tuple(crossing for crossing in new.crossings if id(crossing) not in untouched))


def _pending(request: RollRequest) -> PendingRoll:
    return PendingRoll(
        who=request.who,
        dice=str(request.dice),
        lowest=request.dice.low,
        highest=request.dice.high,
        purpose=request.purpose,
        against=request.against,
        rule=request.rule,
    )


def _require_same_spot(game: Game, step: Step) -> None:
    """A command was given to a group in one spot, and means nothing if a correction has put it elsewhere."""
    then = (
        next((old for old in step.before.groups if old.id == step.command.group), None)
        if step.before
        else None
    )
    now = game.group(step.command.group)
    if then and (now is None or (now.at, now.course) != (then.at, then.course)):
        raise InputError("The group is no longer where it was.")


def _noted_as_dropped(campaign: Campaign, dropped: list[Step]) -> Campaign:
    game = _game(campaign)
    text = f"That changes what came next: {counted(len(dropped), 'later step')} taken back."
    entry = JournalEntry(
        step=game.steps[-1].number, time=game.now.time, kind="ruling", text=text, secret=True
    )
    journal = tuple(sorted((*game.journal, entry), key=lambda line: line.step))
    return replace(campaign, game=replace(game, journal=journal))


def _pruned(campaign: Campaign) -> Campaign:
    """Forget steps that hold nothing to correct, and courses that nobody is on."""
    game = _game(campaign)
    steps = game.steps[-STEPS_KEPT:]
    while len(steps) > 1 and not steps[0].throws and not isinstance(steps[0].command, OverWater | WithTests):
        steps = steps[1:]
    remembered = (*steps, *game.to_replay)
    states = (game.now, *(step.before for step in remembered if step.before))
    in_use = {group.course for state in states for group in state.groups}
    in_use |= {step.command.course for step in remembered if isinstance(step.command, SetOut)}
    in_use |= {
        it.number for first in game.courses if first.number in in_use for it in game.courses_from(first)
    }
    courses = tuple(course for course in game.courses if course.number in in_use)
    memories = tuple(each for each in game.memories if each.until is None or each.until >= steps[0].number)
    return replace(campaign, game=replace(game, steps=steps, courses=courses, memories=memories))


def _game(campaign: Campaign) -> Game:
    assert campaign.game is not None
    return campaign.game
