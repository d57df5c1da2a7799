"""The actions that can be taken at an underground bridge, for its card and its side view alike."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.closeup_commands import (
    BreakArch,
    CutRope,
    DestroyFoundation,
    Examine,
    FindTraps,
    Habit,
    Neglect,
    NextRound,
    Repair,
    Sabotage,
    SawSupport,
    SetHabit,
    ShiftLog,
    SideViewCommand,
    TryToCross,
    Weaken,
    WhoCanShiftLog,
)
from fordwright.model.closeups import ROPES, SIDES
from fordwright.model.party import Traveller
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.underground import falling, logs, tampering
from fordwright.play.closeups.underground.spans import (
    BridgeType,
    DeckSection,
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
from fordwright.play.wording import opening
from fordwright.rules.checks import check_chance

TRY_TO_CROSS, NEXT_ROUND = "Try to cross", "Next round"

_YEARS = (1, 2, 5, 10, 20)


class ActionChoice(NamedTuple):
    """One way to take an action: by whom, or where."""

    label: str
    command: SideViewCommand
    chance: Fraction | None = None
    ticked: bool | None = None
    """For a choice that is switched on and off."""
    at_stake: DeckSection | None = None
    """The part of the bridge that it would bring down."""


class BridgeAction(NamedTuple):
    label: str
    rule: str
    choices: list[ActionChoice]
    """Empty while it can't be done. If the only one has no label, there is nothing to choose."""


def bridge_actions(subject: CloseUpSubject) -> list[BridgeAction]:
    """List the actions at a bridge, which are always the same for one kind of bridge."""
    build = build_of(subject)
    return [
        BridgeAction(label, rule, list(offer(subject)))
        for label, rule, builds, offer in _ACTIONS
        if build in builds
    ]


def require_fit(subject: CloseUpSubject, command: SideViewCommand) -> None:
    """Refuse a command that is for another build of bridge, or for a part that this one lacks."""
    build, builds = build_of(subject), _BUILDS.get(type(command), _ALL)
    if build not in builds:
        raise InputError(f"That can't be done at a {build} bridge.", f"It takes a {' or '.join(builds)} one.")
    match command:
        case Sabotage(anchor=int(number)) if build != "suspension" or number not in anchors(subject):
            part = "anchor"
        case BreakArch(number=number) if number > len(foundations(subject)) + 1:
            part = "arch"
        case DestroyFoundation(number=number) if number not in foundations(subject):
            part = "foundation"
        case _:
            return
    raise InputError(f"{opening(subject.title)} has no {part} {number}.", "Choose one that it has.")


def _plain(command: SideViewCommand) -> Callable[[CloseUpSubject], list[ActionChoice]]:
    return lambda subject: [] if subject.crossing.destroyed else [ActionChoice("", command)]


def _persons(subject: CloseUpSubject) -> list[tuple[int, Traveller]]:
    return [
        (index, each.traveller)
        for index, each in enumerate(people(subject))
        if each.traveller.kind == "person"
    ]


def _crossers(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for index, (figure, traveller, _) in enumerate(people(subject)):
        if (
            not subject.crossing.destroyed
            and not is_barred(subject, traveller)
            and figure.posture == "standing"
        ):
            yield ActionChoice(
                figure.name, TryToCross(index=index), falling.chance_to_cross(subject, traveller)
            )


def _thieves(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for index, thief in _persons(subject):
        yield ActionChoice(
            thief.name,
            FindTraps(index=index),
            check_chance(subject.rules, "find-traps", thief),
        )


def _habit(habit: Habit, subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for index, person in _persons(subject):
        on = bool(subject.rules.attribute(person, habit))
        yield ActionChoice(person.name, SetHabit(index=index, habit=habit, on=not on), ticked=on)


def _anchors(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for number in anchors(subject):
        if number not in span_of(subject).loose_anchors and not subject.crossing.destroyed:
            yield ActionChoice(
                tampering.anchor_name(subject, number).capitalize(),
                Sabotage(anchor=number),
            )


def _years(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for years in () if subject.crossing.destroyed else _YEARS:
        yield ActionChoice(counted(years, "year"), Neglect(years=years))


def _rope_ends(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    cut = {cut.rope for cut in span_of(subject).cuts}
    for rope in () if fallen_stretches(subject) else ROPES:
        for side in () if rope in cut else SIDES:
            label = f"{rope.replace('-', ' ').capitalize()}, {side} end"
            yield ActionChoice(label, CutRope(rope=rope, side=side), at_stake=whole_span(subject))


def _crowns(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for number in range(1, len(foundations(subject)) + 2):
        if falling.arch_stands(subject, number) and not span_of(subject).falls_in:
            yield ActionChoice(
                f"Crown of arch {number}",
                BreakArch(number=number),
                at_stake=whole_span(subject),
            )


def _foundations(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for number in foundations(subject):
        if falling.foundation_stands(subject, number):
            command = DestroyFoundation(number=number)
            yield ActionChoice(f"Foundation {number}", command, at_stake=carried_by(subject, number))


def _countdown(subject: CloseUpSubject) -> list[ActionChoice]:
    return [ActionChoice("", NextRound())] if span_of(subject).falls_in else []


def _heavers(subject: CloseUpSubject) -> Iterator[ActionChoice]:
    for index, person in _persons(subject):
        if logs.can_shift(subject, person) and not subject.crossing.destroyed:
            yield ActionChoice(person.name, ShiftLog(index=index), at_stake=whole_span(subject))


_ALL: tuple[BridgeType, ...] = ("suspension", "wooden", "stone", "rope", "log")
_GIVING: tuple[BridgeType, ...] = ("suspension", "wooden")

_BUILDS: dict[type[SideViewCommand], tuple[BridgeType, ...]] = {
    FindTraps: _GIVING,
    Sabotage: (*_GIVING, "stone"),
    SawSupport: ("suspension",),
    CutRope: ("rope",),
    Weaken: (*_GIVING, "stone"),
    Neglect: ("wooden",),
    BreakArch: ("stone",),
    DestroyFoundation: ("stone",),
    NextRound: ("stone",),
    WhoCanShiftLog: ("log",),
    ShiftLog: ("log",),
}
"""The builds that a command is for, if it is not for all."""

_ACTIONS: tuple[
    tuple[str, str, tuple[BridgeType, ...], Callable[[CloseUpSubject], Iterable[ActionChoice]]], ...
] = (
    (TRY_TO_CROSS, "U2", _ALL, _crossers),
    ("Examine", "U5", _ALL, _plain(Examine())),
    ("Find traps", "U5", _BUILDS[FindTraps], _thieves),
    ("Drop what is held", "U4", _GIVING, partial(_habit, "drops_held")),
    ("Crawl", "U13", ("log",), partial(_habit, "crawls")),
    ("Sabotage an anchor", "U5", ("suspension",), _anchors),
    ("Sabotage", "U2", ("wooden", "stone"), _plain(Sabotage())),
    ("Saw a support", "U5", _BUILDS[SawSupport], _plain(SawSupport())),
    ("Cut a rope", "U12", _BUILDS[CutRope], _rope_ends),
    ("Weaken", "U9", _BUILDS[Weaken], _plain(Weaken())),
    ("Neglect", "U6", _BUILDS[Neglect], _years),
    ("Destroy an arch", "U10", _BUILDS[BreakArch], _crowns),
    ("Destroy a foundation", "U10", _BUILDS[DestroyFoundation], _foundations),
    (NEXT_ROUND, "U10", _BUILDS[NextRound], _countdown),
    ("Who can shift it?", "U14", _BUILDS[WhoCanShiftLog], _plain(WhoCanShiftLog())),
    ("Heave it off", "U14", _BUILDS[ShiftLog], _heavers),
    ("Repair", "U2", _ALL, lambda _: [ActionChoice("", Repair())]),
    ("Rebuild", "U7", ("wooden",), lambda _: [ActionChoice("", Repair(rebuild=True))]),
)
