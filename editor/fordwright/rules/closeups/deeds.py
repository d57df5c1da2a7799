"""The actions that can be taken at an underground bridge, for its card and its side view alike."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from fordwright.model.closeups import ROPES, SIDES
from fordwright.model.party import Traveller
from fordwright.rules.checks import check_chance
from fordwright.rules.closeups import falling, tampering, timber
from fordwright.rules.closeups.spans import (
    Build,
    Stretch,
    anchors,
    build_of,
    carried_by,
    fallen_stretches,
    foundations,
    is_barred,
    people,
    span_of,
    whole_span,
)
from fordwright.rules.closeups.subject import Step, Subject, counted

TRY_TO_CROSS, NEXT_ROUND = "Try to cross", "Next round"

_YEARS = (1, 2, 5, 10, 20)


class Choice(NamedTuple):
    """One way to take an action: by whom, or where."""

    label: str
    step: Step
    chance: Fraction | None = None
    ticked: bool | None = None
    """For a choice that is switched on and off."""
    at_stake: Stretch | None = None
    """The part of the bridge that it would bring down."""


class Deed(NamedTuple):
    label: str
    rule: str
    choices: list[Choice]
    """Empty while it can't be done. If the only one has no label, there is nothing to choose."""


def deeds(subject: Subject) -> list[Deed]:
    """Always the same actions for one kind of bridge."""
    build = build_of(subject)
    return [
        Deed(label, rule, list(offer(subject))) for label, rule, builds, offer in _DEEDS if build in builds
    ]


def _plain(step: Step) -> Callable[[Subject], list[Choice]]:
    return lambda subject: [] if subject.crossing.destroyed else [Choice("", step)]


def _persons(subject: Subject) -> list[tuple[int, Traveller]]:
    return [
        (index, each.traveller)
        for index, each in enumerate(people(subject))
        if each.traveller.kind == "person"
    ]


def _crossers(subject: Subject) -> Iterator[Choice]:
    for index, (figure, traveller, _) in enumerate(people(subject)):
        if (
            not subject.crossing.destroyed
            and not is_barred(subject, traveller)
            and figure.posture == "standing"
        ):
            yield Choice(
                figure.name, partial(falling.cross, index=index), falling.chance_to_cross(subject, traveller)
            )


def _thieves(subject: Subject) -> Iterator[Choice]:
    for index, thief in _persons(subject):
        yield Choice(
            thief.name,
            partial(tampering.find_traps, index=index),
            check_chance(subject.rules, "find-traps", thief),
        )


def _habit(habit: falling.Habit, subject: Subject) -> Iterator[Choice]:
    for index, person in _persons(subject):
        on = bool(subject.rules.attribute(person, habit))
        yield Choice(person.name, partial(falling.set_habit, index=index, habit=habit, on=not on), ticked=on)


def _anchors(subject: Subject) -> Iterator[Choice]:
    for number in anchors(subject):
        if number not in span_of(subject).loose_anchors and not subject.crossing.destroyed:
            yield Choice(
                tampering.anchor_name(subject, number).capitalize(),
                partial(tampering.sabotage, anchor=number),
            )


def _years(subject: Subject) -> Iterator[Choice]:
    for years in () if subject.crossing.destroyed else _YEARS:
        yield Choice(counted(years, "year"), partial(tampering.neglect, years=years))


def _rope_ends(subject: Subject) -> Iterator[Choice]:
    cut = {cut.rope for cut in span_of(subject).cuts}
    for rope in () if fallen_stretches(subject) else ROPES:
        for side in () if rope in cut else SIDES:
            label = f"{rope.replace('-', ' ').capitalize()}, {side} end"
            yield Choice(label, partial(falling.cut_rope, rope=rope, side=side), at_stake=whole_span(subject))


def _crowns(subject: Subject) -> Iterator[Choice]:
    for number in range(1, len(foundations(subject)) + 2):
        if falling.arch_stands(subject, number) and not span_of(subject).falls_in:
            yield Choice(
                f"Crown of arch {number}",
                partial(falling.break_crown, number=number),
                at_stake=whole_span(subject),
            )


def _foundations(subject: Subject) -> Iterator[Choice]:
    for number in foundations(subject):
        if falling.foundation_stands(subject, number):
            step = partial(falling.destroy_foundation, number=number)
            yield Choice(f"Foundation {number}", step, at_stake=carried_by(subject, number))


def _countdown(subject: Subject) -> list[Choice]:
    return [Choice("", falling.next_round)] if span_of(subject).falls_in else []


def _heavers(subject: Subject) -> Iterator[Choice]:
    for index, person in _persons(subject):
        if timber.can_shift(subject, person) and not subject.crossing.destroyed:
            yield Choice(person.name, partial(timber.shift_log, index=index), at_stake=whole_span(subject))


_ALL: tuple[Build, ...] = ("suspension", "wooden", "stone", "rope", "log")
_GIVING: tuple[Build, ...] = ("suspension", "wooden")

_DEEDS: tuple[tuple[str, str, tuple[Build, ...], Callable[[Subject], Iterable[Choice]]], ...] = (
    (TRY_TO_CROSS, "U2", _ALL, _crossers),
    ("Examine", "U5", _ALL, _plain(tampering.examine)),
    ("Find traps", "U5", _GIVING, _thieves),
    ("Drop what is held", "U4", _GIVING, partial(_habit, "drops_held")),
    ("Crawl", "U13", ("log",), partial(_habit, "crawls")),
    ("Sabotage an anchor", "U5", ("suspension",), _anchors),
    ("Sabotage", "U2", ("wooden", "stone"), _plain(tampering.sabotage)),
    ("Saw a support", "U5", ("suspension",), _plain(tampering.saw)),
    ("Cut a rope", "U12", ("rope",), _rope_ends),
    ("Weaken", "U9", (*_GIVING, "stone"), _plain(tampering.weaken)),
    ("Neglect", "U6", ("wooden",), _years),
    ("Destroy an arch", "U10", ("stone",), _crowns),
    ("Destroy a foundation", "U10", ("stone",), _foundations),
    (NEXT_ROUND, "U10", ("stone",), _countdown),
    ("Who can shift it?", "U14", ("log",), _plain(timber.who_can_shift)),
    ("Heave it off", "U14", ("log",), _heavers),
    ("Repair", "U2", _ALL, lambda _: [Choice("", tampering.repair)]),
    ("Rebuild", "U7", ("wooden",), lambda _: [Choice("", partial(tampering.repair, rebuild=True))]),
)
