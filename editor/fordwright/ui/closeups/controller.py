"""Ties a close-up's widgets to one crossing, and passes their commands to the referee."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import BringParty, CloseUpCommand
from fordwright.model.party import Party
from fordwright.play import corrections
from fordwright.play.closeups.playing import perform_or_set_up, take_back
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.underground.spans import parties_present
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.shell.document import Document
from fordwright.ui.travel.referee import Referee


class CloseUpController(QObject):
    changed = Signal()

    given_up = Signal()
    """A command was refused or taken back."""

    def __init__(
        self, document: Document, referee: Referee, subject: CloseUpSubject, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.document, self.referee, self.subject = document, referee, subject
        self.typed_dice = False
        referee.refused.connect(self._refuse)

    @property
    def is_waiting(self) -> bool:
        """Whether the roll that is wanted is for a step of this close-up."""
        step = corrections.open_step(self.document.campaign)
        command = step.command if step else None
        own = self.subject.level, self.subject.crossing.id
        return isinstance(command, CloseUpCommand) and (command.level, command.crossing) == own

    def follow(self, subject: CloseUpSubject) -> None:
        self.subject = subject
        self.changed.emit()

    def run(
        self,
        label: str,
        command: CloseUpCommand | Callable[[], CloseUpCommand],
        then: Callable[[Campaign], Campaign] = lambda done: done,
    ) -> None:
        """Run a command. One that takes working out can be given as a function, which may raise InputError.

        `then` is an edit that goes in the same undo step.
        """

        def action(campaign: Campaign, rules: Rulebook, _group: str) -> Campaign:
            given = command() if callable(command) else command
            given = replace(given, level=self.subject.level, crossing=self.subject.crossing.id)
            done = then(perform_or_set_up(campaign, rules, given))
            return done if self.typed_dice else corrections.throw_all(done, rules, self.referee.rng)

        if not self.referee.act(label, action):
            self.given_up.emit()

    def lead_with(self, party: Party | None) -> None:
        """Put the party whose card was used in a side view."""
        if party and party not in parties_present(self.subject):
            self.run("Bring a party to the bridge", BringParty(party.id, alone=True))

    def take_back(self) -> None:
        self.given_up.emit()
        self.referee.act("Take the step back", lambda campaign, *_: take_back(campaign))

    def _refuse(self) -> None:
        self.changed.emit()  # Fields that were typed in go back to what is true.
