"""Throw any dice, or roll on any table, into the journal."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from fordwright.core.errors import InputError
from fordwright.core.words import fold
from fordwright.model.campaign import Campaign
from fordwright.model.commands import RollOnTable, ThrowDice
from fordwright.play.engine import perform
from fordwright.play.free_rolls import roll_aside
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.tables import Tables
from fordwright.ui.play_mode.prompts import ask_for
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.fields import FlagField, TextField


class FreeRolls:
    def __init__(self, window: Window, referee: Referee) -> None:
        self._window, self._referee = window, referee
        self._last, self._shared = "1d20", False

    def ask(self) -> None:
        tables = self._tables()
        what = TextField(self._checked)
        names = QCompleter(sorted(table.name for table in tables.by_name.values()), what)
        names.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        names.setFilterMode(Qt.MatchFlag.MatchContains)
        what.box.setCompleter(names)
        fields = {
            "Throw": (what, self._last),
            "For": (TextField(placeholder="Optional"), ""),
            "": (FlagField("Players may read it"), self._shared),
        }
        about = "Any dice, such as 2d6+1" + ", or the name of a table" * bool(tables.by_name)
        if answer := ask_for(self._window, "Throw dice", f"{about}.", fields):
            self._last, purpose, self._shared = answer.values()
            command = self._command(self._last, purpose)
            if self._referee.act("Throw dice", partial(self._throw, command), aside=True):
                game = self._window.document.campaign.game
                self._window.status.say(game.journal[-1].text if game else "")

    def _tables(self) -> Tables:
        document = self._window.document
        return Tables(document.campaign.tables, document.rules.tables)

    def _command(self, text: str, purpose: str = "") -> ThrowDice | RollOnTable:
        if fold(text) in self._tables().by_name:
            return RollOnTable(text, secret=not self._shared)
        return ThrowDice(text, purpose, secret=not self._shared)

    def _checked(self, text: str) -> str:
        """A trial throw, so that a slip is shown while the box is still open."""
        document, text = self._window.document, text.strip()
        try:
            roll_aside(document.campaign, document.rules, self._command(text), Random())
        except InputError:
            if text and not any(map(str.isdigit, text)) and self._tables().by_name:
                self._tables().named(text)
            raise
        return text

    def _throw(
        self, command: ThrowDice | RollOnTable, campaign: Campaign, rules: Rulebook, _: str
    ) -> Campaign:
        if self._referee.pending:
            return roll_aside(campaign, rules, command, self._referee.rng)
        return perform(campaign, rules, command, Dice(rng=self._referee.rng))
