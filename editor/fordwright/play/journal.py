"""The journal by day, the GM's own notes, and results that come from outside a journey."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.game import JournalEntry
from fordwright.play.changes import changes_between
from fordwright.play.groups import groups_on
from fordwright.play.views.memory import after_edit
from fordwright.play.witnesses import Event, witnessed
from fordwright.play.wording import opening
from fordwright.play.world.dates import game_of
from fordwright.rules import dice
from fordwright.rules.rulebook import Rulebook


def by_day(campaign: Campaign) -> list[tuple[int, tuple[JournalEntry, ...]]]:
    entries = sorted(campaign.game.journal, key=lambda entry: entry.time.day) if campaign.game else []
    return [(day, tuple(lines)) for day, lines in itertools.groupby(entries, lambda entry: entry.time.day)]


def entry_of(line: dice.LogLine, crossing_id: str) -> JournalEntry:
    return JournalEntry(
        kind="roll" if line.request else "encounter" if line.encounter else "event",
        text=opening(line.text),
        rule=line.rule,
        mark=line.mark,
        crossing=crossing_id,
        who=line.who,
        dice=str(line.request.dice) if line.request else "",
        total=line.total,
        secret=line.secret,
    )


def record(before: Campaign, after: Campaign, rules: Rulebook, entries: Iterable[JournalEntry]) -> Campaign:
    """Add entries to `after`, and note how it differs from `before`, so that a new game can undo that.

    Players read an entry about a crossing only if they are in sight of it.
    """
    after = after_edit(before, replace(after, game=game_of(after, rules)), rules)
    game = game_of(after, rules)
    number = game.last_step + 1

    def dated(entry: JournalEntry) -> JournalEntry:
        entry = replace(entry, step=number, time=game.now.time, throw=None)
        crossing = after.level(entry.level).find(Crossing, entry.crossing)
        return witnessed(entry, after, groups_on(after), Event(feature=crossing)) if crossing else entry

    journal = (*game.journal, *map(dated, entries))
    changes = game.changes + changes_between(before, after, number)
    return replace(after, game=replace(game, journal=journal, changes=changes, last_step=number))


def add_note(campaign: Campaign, rules: Rulebook, text: str, secret: bool = True) -> Campaign:
    if not text.strip():
        raise InputError("The note is empty.", "Type what you want to remember.")
    return record(campaign, campaign, rules, [JournalEntry(kind="note", text=text.strip(), secret=secret)])


def edit_note(campaign: Campaign, entry: JournalEntry, text: str, secret: bool) -> Campaign:
    """Change one of the GM's notes in the journal. An empty text removes it."""
    if campaign.game is None or entry.kind != "note" or entry not in campaign.game.journal:
        raise InputError("Only your own notes can be edited.", "Correct a roll or overrule a result instead.")
    journal = list(campaign.game.journal)
    index = journal.index(entry)
    journal[index : index + 1] = [replace(entry, text=text.strip(), secret=secret)] if text.strip() else []
    return replace(campaign, game=replace(campaign.game, journal=tuple(journal)))
