"""The players' journal retold as the story of each day. It is made from the redacted campaign alone."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fordwright.core.words import listed
from fordwright.model.campaign import Campaign
from fordwright.model.game import JournalEntry
from fordwright.model.party import LONE_TRAVELLER
from fordwright.play.journal import by_day
from fordwright.play.world.dates import date_of

_VERBS = {
    "setting out": "set out",
    "heading": "head",
    "turning back": "turn back",
    "passing through": "pass through",
    "leaving": "leave",
    "on to": "go on to",
    "now at": "come to",
    "halted at": "come to",
    "arrived": "arrive",
    "camp for": "camp for",
    "waiting": "wait",
    "searching": "search",
    "swimming": "swim",
    "rafting": "raft",
    "resting": "rest",
    "foraging": "forage",
    "hunting": "hunt",
    "pushing on": "push on",
    "going at": "go at",
    "an encounter": "meet with something",
    "they have been lost": "turn out to have been lost",
    "they should be there by now": "expect to be there by now",
    "still on": "remain on",
    "entering": "enter",
    "crossing": "cross",
    "holding": "hold",
    "mending": "mend",
    "burning": "burn",
    "cutting down": "cut down",
    "breaking down": "break down",
    "laying": "lay",
    "getting a line over, and rigging": "get a line over for",
    "lost, and the day's march goes for nothing": "lose the way, and the day's march goes for nothing",
    "launched": "launch",
    "landed": "land",
    "built": "build",
    "bought": "buy",
    "came by": "come by",
    "left": "leave",
    "picked up": "pick up",
    "lost the": "lose the",
    "went on past": "go on past",
    "passed under": "pass under",
    "floated over": "float over",
    "shooting": "shoot",
    "carried": "carry",
    "waited for": "wait for",
    "the journey is broken off": "break off the journey",
}
"""The journal's notes, as in “The Trio: setting out”, and the verbs that a story has for them."""

_DEED = re.compile(rf"(?P<who>.+?): (?P<note>{'|'.join(_VERBS)})(?P<rest>\b.*)", re.DOTALL)
_TOLL = re.compile(r"Toll paid: ")
_BOOKKEEPING = re.compile(
    r"It is the .*, year -?\d+\.|Rations: [\d.]+|Rations of .*|.* is safe so far, but still on the span\."
)
_WEATHER = re.compile(r"[,:] (clear|heavy rain|rain)\b")
_SKIES = {"clear": "The day is clear.", "rain": "It rains.", "heavy rain": "The rain is heavy."}


class DayStory(NamedTuple):
    title: str
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def recap(known: Campaign, *, dice: bool = False, days: int = 0) -> tuple[DayStory, ...]:
    """Retell the journal by day, keeping the latest `days`.

    With `dice`, the rolls that players saw are given.
    """
    alone = {member.name for party in known.parties for member in party.members} | {LONE_TRAVELLER.title}
    alone |= {party.title for party in known.parties if len(party.members) == 1}
    stories = (
        DayStory(f"Day {day}: {date_of(known, day)}", tuple(_sentences(_worth_telling(entries, dice), alone)))
        for day, entries in by_day(known)[-days:]
    )
    return tuple(day for day in stories if day.sentences)


def _worth_telling(entries: Iterable[JournalEntry], dice: bool) -> list[JournalEntry]:
    """Thin out the entries, so that of several steps through open country only the last is told."""
    kept: list[JournalEntry] = []
    said: dict[tuple[str, str], str] = {}
    for entry in entries:
        if entry.kind != "note" and _BOOKKEEPING.fullmatch(entry.text):
            continue
        if entry.total is not None and not dice and not _sky(entry):
            continue
        action = _deed(entry)
        if action and action["note"] in ("heading", "on to", "pushing on"):
            if said.get(key := (action["who"], action["note"])) == entry.text:
                continue
            said[key] = entry.text
        elif action:
            said.clear()
        goes_on = action and action["note"] in ("on to", "arrived", "halted at", "passing through")
        if action and goes_on and kept and kept[-1].text.startswith(f"{action['who']}: on to hex "):
            kept.pop()
        if not dice and _sky(entry):
            entry = JournalEntry(text=_sky(entry))
        kept.append(entry)
    return kept


def _sentences(entries: list[JournalEntry], alone: set[str]) -> Iterator[str]:
    subject = ""
    for across, run in itertools.groupby(entries, lambda entry: entry.fate == "across" and bool(entry.who)):
        if across:
            names = [entry.who for entry in run]
            yield f"{listed(names)} {'gets' if len(names) == 1 else 'get'} across."
            continue
        for entry in run:
            text = " ".join(entry.text.split())
            if action := _deed(entry):
                verb, _, more = _VERBS[action["note"]].partition(" ")
                if (who := action["who"]) in alone:
                    verb = _singular(verb)
                name, subject = "They" if who == subject and who not in alone else who, who
                rest = action["rest"].replace(" to open, and passed through", " to open")
                yield f"{name} {verb} {more}".rstrip() + rest
            elif entry.total is not None:
                yield f"({text})"
            elif entry.kind == "heading" and text[-1:] not in ".!?":
                yield f"{text}."
            else:
                yield _sky(entry) or (_TOLL.sub("The toll is ", text) if entry.kind == "money" else text)


def _singular(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s")


def _deed(entry: JournalEntry) -> re.Match[str] | None:
    return None if entry.kind in ("note", "roll") else _DEED.fullmatch(entry.text)


def _sky(entry: JournalEntry) -> str:
    weather = _WEATHER.search(entry.text) if entry.rule == "T6" else None
    return _SKIES[weather[1]] if weather else ""
