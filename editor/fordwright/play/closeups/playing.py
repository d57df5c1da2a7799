"""Gives the engine a close-up's command, without starting a game for what is only setting up."""

from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import CloseUpCommand
from fordwright.model.game import Game, Step
from fordwright.play import corrections
from fordwright.play.engine import perform
from fordwright.play.world.dates import game_of
from fordwright.rules.rulebook import Rulebook


def perform_or_set_up(campaign: Campaign, rules: Rulebook, command: CloseUpCommand) -> Campaign:
    """Perform a close-up's command.

    One that changes only the close-up is not recorded as a step, unless a correction could have to replay it.
    """
    played, old = perform(campaign, rules, command), game_of(campaign, rules)
    new = game_of(played, rules)
    if any(_touches(step, command) for step in old.steps) or _record_of(new) != _record_of(old):
        return played
    return replace(played, game=campaign.game)


def take_back(campaign: Campaign) -> Campaign:
    """Cancel the step that is waiting for a roll, and with it a game that it began."""
    earlier = corrections.cancel(campaign)
    began = earlier.game and earlier.game.last_step == 1 and not earlier.game.steps
    return replace(earlier, game=None) if began else earlier


def _record_of(game: Game) -> tuple[object, ...]:
    return game.pending, len(game.journal), len(game.changes), game.now.time, game.now.groups


def _touches(step: Step, command: CloseUpCommand) -> bool:
    own = [step.command] if isinstance(step.command, CloseUpCommand) else []
    crossings = [(each.level, each.crossing) for each in own]
    crossings += [(each.level, each.crossing) for each in step.close_ups]
    return (command.level, command.crossing) in crossings
