"""Runs a close-up's steps on the open map: one undo step each, with dice thrown or typed."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from PySide6.QtCore import QObject, Signal

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.commands import SetHarm
from fordwright.model.features import Crossing
from fordwright.model.game import JournalEntry, Throw
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play import journal
from fordwright.play.closeups.subject import CloseUpSubject, Step
from fordwright.play.closeups.underground.spans import newly_fallen
from fordwright.play.engine import perform
from fordwright.play.groups import group_of, prepared_party, roster
from fordwright.play.replay_dice import ReplayDice
from fordwright.rules.dice import Dice, NeedsRoll, RollRequest
from fordwright.ui.shell.document import Document

_CORRECTABLE_STEPS = 100


@dataclass(frozen=True)
class Attempt:
    """A step and its rolls. Running it again on `before` gives the same result."""

    label: str
    step: Step
    before: Campaign
    throws: tuple[Throw, ...] = ()
    replaces: Campaign | None = None
    """The result that it corrects."""


def subject_in(
    document: Document, crossing_id: str, campaign: Campaign | None = None
) -> CloseUpSubject | None:
    campaign = campaign or document.campaign
    shown = campaign.find_level(document.level) or campaign.first_level
    crossing = shown.find(Crossing, crossing_id)
    if crossing is None:
        return None
    placement = survey(shown).placements.get(crossing_id)
    over = placement.waters[0].kind if placement and placement.waters else "water"
    return CloseUpSubject(campaign, document.rules, crossing, over, title_of(shown, crossing), shown.id)


def _headed(subject: CloseUpSubject, entries: list[JournalEntry]) -> list[JournalEntry]:
    """With a heading that names the crossing, unless whoever reads them has just read of it."""
    secret, game = all(entry.secret for entry in entries), subject.campaign.game
    read = (entry for entry in reversed(game.journal if game else ()) if secret or not entry.secret)
    if (last := next(read, None)) and (last.level, last.crossing) == (subject.level, subject.crossing.id):
        return entries
    return [
        JournalEntry(
            kind="heading",
            text=f"At {subject.title}",
            level=subject.level,
            crossing=subject.crossing.id,
            secret=secret,
        ),
        *entries,
    ]


def _taken(step: Step, before: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Harm can't be marked while a journey waits for a roll, so a step that might do any must wait too."""
    wanted = before.campaign.game and before.campaign.game.pending
    if not wanted or before.rules.kind(before.crossing.kind).close_up != "side-view":
        return step(before, dice)
    with suppress(NeedsRoll):
        if not newly_fallen(before, step(before, ReplayDice((), None))):
            return step(before, dice)
    raise InputError(
        f"The journey is waiting for {wanted.dice} for {wanted.purpose}.",
        "Settle that in the main window first.",
    )


class Session(QObject):
    changed = Signal()
    """The subject, the wanted roll or the log is different."""

    refused = Signal(str)

    given_up = Signal()
    """A step that was waiting for a roll will not be finished."""

    def __init__(self, document: Document, subject: CloseUpSubject, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.subject = subject
        self.rng = Random()
        self.typed_dice = False
        self.wanted: RollRequest | None = None
        self.unfinished: list[JournalEntry] = []
        """The log of the step that is waiting for a roll."""
        self._waiting: Attempt | None = None
        self._amending: int | None = None
        self._done: deque[tuple[Campaign, Attempt, list[RollRequest]]] = deque(maxlen=_CORRECTABLE_STEPS)

    def follow(self, subject: CloseUpSubject) -> None:
        """A step that is waiting for a roll goes on, unless what it works on has changed."""
        old, waiting = self.subject, self._waiting
        self.subject = subject
        same = (old.crossing, old.campaign.parties, old.rules) == (
            subject.crossing,
            subject.campaign.parties,
            subject.rules,
        )
        if waiting is None or (same and old.campaign is subject.campaign):
            self.changed.emit()
        elif same and not waiting.replaces:
            self._waiting = replace(waiting, before=subject.campaign)
            self.changed.emit()
        else:
            self.cancel()
            self.refused.emit(f"The map changed while a roll was waiting, so “{waiting.label}” was not done.")

    def run(self, label: str, step: Step) -> None:
        if self.wanted:
            self.changed.emit()
            self.refused.emit("A roll is waiting. Make it, or cancel it.")
        else:
            self._attempt(Attempt(label, step, self.document.campaign), throw=not self.typed_dice)

    def answer(self, total: int | None) -> None:
        """Give the wanted roll its total. None has it thrown."""
        if not (self._waiting and self.wanted):
            return
        request, throws = self.wanted, list(self._waiting.throws)
        total = request.dice.throw(self.rng) if total is None else total
        try:
            request.validate(total)
        except InputError as error:
            self.refused.emit(str(error))
            return
        if self._amending is None:
            throws.append(
                Throw(who=request.who, dice=str(request.dice), purpose=request.purpose, total=total)
            )
        else:
            old = throws[self._amending]
            throws[self._amending] = replace(old, total=total, corrected_from=old.total)
        self._attempt(replace(self._waiting, throws=tuple(throws)), throw=not self.typed_dice)

    def throw_the_rest(self) -> None:
        if self._waiting and self._amending is None:
            self._attempt(self._waiting, throw=True)
        else:
            self.answer(None)

    def cancel(self) -> None:
        self._stop_waiting()
        self.given_up.emit()
        self.changed.emit()

    def latest_rolls(self) -> list[tuple[RollRequest, int]]:
        """Those of the step that made the map as it is now. Undo to reach earlier ones."""
        if found := self._latest():
            return [(request, throw.total) for request, throw in zip(found[1], found[0].throws, strict=True)]
        return []

    def amend(self, index: int) -> None:
        """Ask for one of the latest rolls again, and then run its step afresh."""
        if found := self._latest():
            self._waiting = replace(found[0], replaces=self.document.campaign)
            self._amending, self.wanted = index, found[1][index]
            self.changed.emit()

    def log(self) -> list[JournalEntry]:
        game, crossing_id = self.subject.campaign.game, self.subject.crossing.id
        return [
            entry
            for entry in (game.journal if game else ())
            if (entry.level, entry.crossing) == (self.subject.level, crossing_id) and entry.kind != "heading"
        ] + self.unfinished

    def _stop_waiting(self) -> None:
        self._waiting = self._amending = self.wanted = None
        self.unfinished = []

    def _latest(self) -> tuple[Attempt, list[RollRequest]] | None:
        current = self.document.campaign
        return next(((attempt, asked) for after, attempt, asked in self._done if after is current), None)

    def _attempt(self, attempt: Attempt, *, throw: bool) -> None:
        before = subject_in(self.document, self.subject.crossing.id, attempt.before) or self.subject
        dice = ReplayDice(attempt.throws, Dice(rng=self.rng) if throw else None)
        try:
            after = self._recorded(before, _taken(attempt.step, before, dice), dice)
        except NeedsRoll as need:
            self._waiting, self._amending, self.wanted = attempt, None, need.request
            self.unfinished = self._entries(dice)
            self.changed.emit()
        except InputError as error:
            self.cancel()
            self.refused.emit(str(error))
        else:
            self._commit(replace(attempt, throws=tuple(dice.used)), after, dice)

    def _commit(self, attempt: Attempt, after: Campaign, dice: Dice) -> None:
        if asked := [line.request for line in dice.log if line.request]:
            self._done.append((after, attempt, asked))
        self._stop_waiting()
        self.document.edit("Correct a roll" if attempt.replaces else attempt.label, after)
        if after is not self.document.campaign:
            self.changed.emit()

    def _entries(self, dice: Dice) -> list[JournalEntry]:
        return [
            replace(journal.entry_of(line, self.subject.crossing.id), level=self.subject.level)
            for line in dice.log
        ]

    def _recorded(self, before: CloseUpSubject, after: CloseUpSubject, dice: Dice) -> Campaign:
        """The new map, with the log in its journal, and harm done to whoever fell while in play."""
        if not dice.log:
            return after.campaign
        result = journal.record(
            before.campaign, after.campaign, after.rules, _headed(before, self._entries(dice))
        )
        for person in newly_fallen(before, after):
            party = prepared_party(result, person.figure.party)
            name = roster(party)[person.member].name
            if group := group_of(result, party.id, name):
                result = perform(result, after.rules, SetHarm(group.id, (name,), f"fell from {after.title}"))
        return result
