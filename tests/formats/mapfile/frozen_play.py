"""The only calls that the tests of frozen games make into play. When its code changes, mend these."""

from pathlib import Path

from fordwright.formats.mapfile import load_map
from fordwright.model.closeup_commands import EndRound, NextRound, PlayTurn
from fordwright.model.commands import MoveOn
from fordwright.model.features import Crossing
from fordwright.play import corrections
from fordwright.play.engine import perform
from fordwright.rules.dice import Dice

FOLDER = Path(__file__).with_name("frozen") / "release-1"

_NEXT_ROUND = {"battle": EndRound, "drawbridge": PlayTurn, "side-view": NextRound}


class SavedGame:
    def __init__(self, name):
        loaded = load_map(FOLDER / f"{name}.yaml")
        self.name, self.campaign, self.rules, self.warnings = (
            name,
            loaded.campaign,
            loaded.rules,
            loaded.warnings,
        )

    @property
    def game(self):
        return self.campaign.game

    @property
    def totals(self):
        return [entry.total for entry in self.game.journal if entry.total is not None]

    def crossing(self, crossing_id):
        return self.campaign.first_level.find(Crossing, crossing_id)

    def roll(self, *totals):
        for total in totals:
            self.campaign = corrections.answer(self.campaign, self.rules, total)

    def correct(self, words, total):
        """Change the total of the first roll whose line starts with these words."""
        entry = next(
            entry for entry in self.game.journal if entry.throw is not None and entry.text.startswith(words)
        )
        self.campaign = corrections.correct(self.campaign, self.rules, entry, total)

    def move_on(self, group):
        self.campaign = perform(self.campaign, self.rules, MoveOn(group))

    def next_round(self, crossing_id, *totals):
        """Of a close-up, with exactly these totals."""
        typed = Dice(totals)
        self.campaign = perform(
            self.campaign, self.rules, _NEXT_ROUND[self.name](crossing=crossing_id), typed
        )
        typed.finish()
