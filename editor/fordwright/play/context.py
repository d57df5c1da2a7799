"""The working state of one step, between the campaign that it is given and the one that it gives back."""

import itertools
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import singledispatch
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeVar

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.geometry.points import Point
from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.commands import GroupCommand
from fordwright.model.features import Crossing, River
from fordwright.model.game import (
    Command,
    Course,
    CrossingResult,
    EntryKind,
    Game,
    Group,
    JournalEntry,
    Mark,
    PendingRoll,
    Step,
    Trail,
)
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.upkeep import LedgerLine
from fordwright.play.changes import changes_between, fog_changes_between
from fordwright.play.closeups.history import close_up_changes
from fordwright.play.groups import group_title, groups_on, party_in
from fordwright.play.journal import entry_of
from fordwright.play.replay_dice import ReplayDice
from fordwright.play.views import memory
from fordwright.play.views.fog import looked_round
from fordwright.play.views.recall import spots_recalled
from fordwright.play.views.sight import Sight, watchers_on
from fordwright.play.witnesses import Event, witnessed
from fordwright.play.world.dates import shift_of
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

_Record = TypeVar("_Record")


class _Subject(NamedTuple):
    crossing: str = ""
    secret: bool = False
    veiled: bool = False
    """Lines that the rules keep secret are shown to players after all, without their rule and odds."""
    present: Collection[str] = ()
    feature: River | Crossing | None = None
    """Set for what the world does to it, which is nobody's deed."""
    public: bool = False


class StepContext:
    """The working state of one step, which its handler reads and changes.

    `campaign` has the step's changes to crossings, rivers and fog. Only `finish` changes its `game`.
    """

    def __init__(self, campaign: Campaign, rules: Rulebook, step: Step, source: Dice | None) -> None:
        assert campaign.game is not None
        self.game: Game = campaign.game
        self.campaign = self.before = campaign
        self.rules = rules
        self.step = step
        self.command = step.command
        self.dice = ReplayDice(step.throws, source, step.rulings)
        self.now = replace(
            self.game.now, date_shift=shift_of(campaign, self.game.now), groups=groups_on(campaign)
        )
        group = self.game.group(self.command.group) if isinstance(self.command, GroupCommand) else None
        self.level = (group or self.command).level
        """The id of the level that `map` is, and that entries are written on."""
        self.stamp: Time = self.now.time
        """The time written beside entries."""
        self.passages: list[CrossingResult] = []
        self.ledger: list[LedgerLine] = []
        self._entries: list[JournalEntry] = []
        self._trails: list[Trail] = []
        self._subject = _Subject()
        self._memories = self.game.memories
        self._last_seen = campaign
        self._lines_copied = 0
        self._throw_numbers = itertools.count()

    @property
    def map(self) -> Map:
        return self.campaign.level(self.level)

    @map.setter
    def map(self, map: Map) -> None:
        self.campaign = self.campaign.with_level(map)

    @property
    def group(self) -> Group:
        """The group that the command is for."""
        return self.find_group(self.command.group)

    @property
    def party(self) -> Party:
        return self.party_of(self.group)

    @property
    def title(self) -> str:
        return group_title(self.campaign, self.group)

    @property
    def course(self) -> Course | None:
        group = next((group for group in self.now.groups if group.id == self.command.group), None)
        return self.game.course_of(group) if group else None

    @property
    def for_players(self) -> bool:
        """Whether the command is the players', which it is unless it is for a GM's party."""
        return (actor := self._actor) is None or self.campaign.is_players(actor.party)

    @property
    def remembered(self) -> Map:
        """The level with its places and crossings as players last saw them, but with its secrets."""
        self._look_round()
        return spots_recalled(self.map, self._memories)

    @property
    def _actor(self) -> Group | None:
        groups = (*self.now.groups, *self.game.now.groups)  # It may just have rejoined another.
        return next((group for group in groups if group.id == self.command.group), None)

    def find_group(self, group_id: str) -> Group:
        for group in self.now.groups:
            if group.id == group_id:
                return group
        raise InputError(f"{quoted(group_id)} is not on the map yet.", "Plan a route and set out first.")

    def party_of(self, group: Group) -> Party:
        return party_in(self.campaign, self.now.groups, group)

    def put(self, group: Group) -> None:
        groups = {old.id: old for old in self.now.groups} | {group.id: group}
        self.now = replace(self.now, groups=tuple(groups.values()))

    def remove(self, group: Group) -> None:
        self.now = replace(self.now, groups=tuple(old for old in self.now.groups if old.id != group.id))

    def walk(self, line: Sequence[Point], believed: Sequence[Point] = ()) -> None:
        """Add to the group's trail, and lift the fog along it if it is the players' and knows its way.

        `believed` is the line that a lost group thinks it has walked.
        """
        actor = self._actor
        if not self.for_players:
            self._add_trail(line, "gm")
            if len(set(line)) > 1:
                for stretch in self._sight().stretches(line):
                    self._add_trail(stretch, "players")
        elif believed or (actor and actor.believed_at is not None):
            self._add_trail(line, "gm")
            self._add_trail(believed, "players")
        else:
            self._look_round(line)
            self.map = looked_round(self.map, line)
            self._last_seen = self.campaign
            self._add_trail(line, "all")

    def set_stamp(self, time: Time) -> None:
        self._copy_dice_log()
        self.stamp = time

    def say(
        self,
        text: str,
        kind: EntryKind = "event",
        rule: str = "",
        *,
        secret: bool = False,
        told: str = "",
        mark: Mark | None = None,
        overt: bool = False,
    ) -> None:
        """Write a line, which players read if they witness it. If it is secret, they read `told` instead.

        Of a GM's party they witness only what is `overt`, and only while it is in their sight.
        """
        self._copy_dice_log()
        secret = secret or self._subject.secret
        entry = JournalEntry(
            kind=kind, text=text, rule=rule, mark=mark, crossing=self._subject.crossing, secret=secret
        )
        self._add(replace(entry, told=told) if secret else entry, overt)

    def about(
        self, crossing: str = "", *, secret: bool = False, veiled: bool = False, present: Collection[str] = ()
    ) -> AbstractContextManager[None]:
        """Mark the lines written inside the block. The parties `present` see them, wherever they are."""
        return self._within(_Subject(crossing, secret, veiled, present))

    def happening(self, feature: River | Crossing) -> AbstractContextManager[None]:
        """Tie the lines written inside the block to a feature, so that only those in sight of it know."""
        return self._within(_Subject(feature.id if isinstance(feature, Crossing) else "", feature=feature))

    def announcing(self) -> AbstractContextManager[None]:
        """Make the lines written inside the block known everywhere, as the date is."""
        return self._within(_Subject(public=True))

    @contextmanager
    def _within(self, subject: _Subject) -> Iterator[None]:
        self._copy_dice_log()
        outer, self._subject = self._subject, subject
        try:
            yield
        finally:
            self._copy_dice_log()
            self._subject = outer

    @contextmanager
    def on(self, level: str) -> Iterator[Map]:
        """Work on another level inside the block."""
        self._copy_dice_log()
        outer, self.level = self.level, level
        try:
            yield self.map
        finally:
            self._copy_dice_log()
            self.level = outer

    @contextmanager
    def acting_for(self, group: Group) -> Iterator[None]:
        """Treat the command as this group's inside the block."""
        outer, self.command = self.command, replace(self.command, group=group.id)
        try:
            with self.on(group.level):
                yield
        finally:
            self.command = outer

    def on_every_level(self, work: Callable[["StepContext"], None]) -> None:
        for map in self.campaign.levels:
            with self.on(map.id):
                work(self)

    def unveil(self, crossing: str) -> None:
        """Let players read how this step went, because the crossing has shown what it is."""
        self._entries = [
            replace(old, veiled=False, secret=False)
            if (old.level, old.crossing) == (self.level, crossing) and old.witnesses
            else old
            for old in self._entries
        ]

    def finish(self, pending: PendingRoll | None) -> Campaign:
        self._copy_dice_log()
        self._look_round()
        game, number = self.game, self.step.number
        # Spare throws may yet be called for once the wanted roll is made.
        throws = (*self.dice.used, *(self.dice.spare if pending else ()))
        changes = changes_between(self.before, self.campaign, number)
        lifted = fog_changes_between(self.before, self.campaign, number)
        close_ups = tuple(close_up_changes(self.before, self.campaign))
        played = replace(
            game,
            now=self.now,
            pending=pending,
            journal=_merged(game.journal, self._entries),
            passages=_merged(game.passages, self.passages),
            ledger=_merged(game.ledger, self.ledger),
            trails=_merged(game.trails, self._trails),
            changes=_merged(game.changes, changes),
            fog_changes=_merged(game.fog_changes, lifted),
            memories=self._memories,
            last_step=max(game.last_step, number),
            steps=(*game.steps, replace(self.step, throws=throws, before=game.now, close_ups=close_ups)),
        )
        return replace(self.campaign, game=played)

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def _copy_dice_log(self) -> None:
        subject = self._subject
        for line in self.dice.log[self._lines_copied :]:
            entry = replace(
                entry_of(line, subject.crossing),
                throw=next(self._throw_numbers) if line.request else None,
                secret=subject.secret or (line.secret and not subject.veiled),
                veiled=line.secret and subject.veiled,
                fate=line.outcome,
            )
            if line.rule == "C3" and not line.request:
                entry = replace(entry, kind="outcome")
            self._add(entry, overt=entry.fate is not None and not line.request)
        self._lines_copied = len(self.dice.log)

    def _add(self, entry: JournalEntry, overt: bool) -> None:
        entry, subject = (
            replace(entry, step=self.step.number, time=self.stamp, level=self.level),
            self._subject,
        )
        if not subject.public:
            feature = subject.feature or self.map.find(Crossing, subject.crossing)
            event = Event(None if subject.feature else self._actor, feature, subject.present, overt)
            entry = witnessed(entry, self.campaign, self.now.groups, event)
        self._entries.append(entry)

    def _add_trail(self, line: Sequence[Point], known_to: Literal["all", "gm", "players"]) -> None:
        if len(set(line)) < 2:
            return
        for index, old in reversed(list(enumerate(self._trails))):
            if old.known_to == known_to:
                if (old.level, old.points[-1]) == (self.level, line[0]):
                    line = (*self._trails.pop(index).points, *line[1:])
                break
        group, number = self.command.group, self.step.number
        self._trails.append(
            Trail(step=number, group=group, level=self.level, known_to=known_to, points=tuple(line))
        )

    def _sight(self, level: str | None = None, line: Sequence[Point] = ()) -> Sight:
        """A group that is walking a line sees from that, and no longer from where its token was."""
        map = self.map if level is None else self.campaign.level(level)
        watchers = watchers_on(self.campaign, self.now.groups, map.id)
        spots = [(each.at,) for each in watchers if not line or each.id != self.command.group]
        return Sight(map, [*spots, line])

    def _look_round(self, line: Sequence[Point] = ()) -> None:
        """Remember what has changed since players last looked, unless they can see it now."""
        number = self.step.number
        for old, new in zip(self._last_seen.levels, self.campaign.levels, strict=True):
            self._memories = memory.with_changes(self._memories, old, new, self.rules, number)
            if memory.may_be_seen_again(self._memories, new):
                sight = self._sight(new.id, line if new.id == self.level else ())
                self._memories = memory.seen_again(self._memories, self.campaign, new, sight, number)
        self._last_seen = self.campaign


@singledispatch
def handle(command: Command, context: StepContext) -> None:
    """Carry out a command. Its handler is the function that `@handle.register` marks for its type."""
    raise TypeError(f"{type(command).__name__} has no handler")


def _merged(old: tuple[_Record, ...], new: Sequence[_Record]) -> tuple[_Record, ...]:
    """Merge records in the order of their steps, so a replayed step goes before a later note."""
    if not new:
        return old
    step = attrgetter("step")
    start, first = len(old), min(map(step, new))
    while start and step(old[start - 1]) > first:
        start -= 1
    return old[:start] + tuple(sorted((*old[start:], *new), key=step))
