"""Bringing an underground bridge down, and what becomes of those on it (U4, U10-U13)."""

from dataclasses import replace
from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import counted
from fordwright.model.closeup_commands import (
    BreakArch,
    CutRope,
    DestroyFoundation,
    Habit,
    NextRound,
    SetHabit,
    TryToCross,
)
from fordwright.model.closeups import Cut, Rope, SpanFigure
from fordwright.model.features import Crossing
from fordwright.model.party import Party, Traveller
from fordwright.play.closeups.subject import CloseUpSubject, act, swapped
from fordwright.play.closeups.underground.spans import (
    DeckSection,
    Person,
    arch,
    build_of,
    carried_by,
    fallen_stretches,
    parties_present,
    people,
    span_of,
    standing_on,
    whole_span,
    with_figure,
    with_span,
)
from fordwright.rules.checks import check, check_chance
from fordwright.rules.crossing import Conditions, barred
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.odds import p_clear
from fordwright.rules.resolve import Overrules, resolve, survives_collapse
from fordwright.rules.rulebook import Rulebook

_HABITS: dict[Habit, tuple[str, str, str]] = {
    "drops_held": (
        "U4",
        "will drop what they hold, to catch hold with both hands",
        "keeps hold of what they carry",
    ),
    "crawls": ("U13", "gets down to crawl", "stands up to walk"),
}


@act.register
def set_habit(command: SetHabit, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Set a habit on the party's member, so that every card and route follows it."""
    habit = command.habit
    figure, traveller, member = people(subject)[command.index]
    party = next(party for party in parties_present(subject) if party.id == figure.party)
    traits = traveller.traits | {habit: True} if command.on else traveller.traits.without(habit)
    party = replace(party, members=swapped(party.members, member, replace(traveller, traits=traits)))
    rule, begins, ends = _HABITS[habit]
    dice.note(rule, traveller.name, f"{traveller.name} {begins if command.on else ends}.")
    return replace(subject, campaign=subject.campaign.with_party(party))


def _attempt(subject: CloseUpSubject, traveller: Traveller) -> tuple[Rulebook, Crossing, Party, Conditions]:
    return (
        subject.rules,
        subject.for_the_rules,
        Party("", members=(traveller,)),
        Conditions(subject.campaign.season),
    )


def chance_to_cross(subject: CloseUpSubject, traveller: Traveller) -> Fraction:
    return p_clear(*_attempt(subject, traveller))


@act.register
def cross(command: TryToCross, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """One person tries for the other side, by the same rolls as on a route."""
    index = command.index
    figure, traveller, _ = people(subject)[index]
    attempt, length = _attempt(subject, traveller), whole_span(subject).end
    if figure.posture not in ("standing", "clinging"):
        raise InputError(f"{traveller.name} is not on the bridge or a bank.", "Drag them back up first.")
    if reason := barred(*attempt):
        raise InputError(reason)
    ruled = FrozenMap({0: subject.rulings[figure.name]} if figure.name in subject.rulings else {})
    result = resolve(*attempt, dice, Overrules(outcomes=ruled, unrolled=frozenset(ruled)))
    subject = subject.as_ruled(result.crossing)
    if result.outcomes[0] == "across":
        subject = with_figure(subject, index, at_ft=0 if figure.at_ft >= length else length)
    elif result.outcomes[0] == "harmed":
        at_ft = figure.at_ft if whole_span(subject).holds(figure) else length / 2
        subject = with_figure(subject, index, at_ft=at_ft, posture="fallen")
    return _caught_on_it(subject, dice) if result.crossing.destroyed else subject


def _caught_on_it(subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Drop those on a bridge that has gone down, unless its kind lets them save themselves (U4)."""
    whole = whole_span(subject)
    for index in standing_on(subject, whole) if build_of(subject) == "suspension" else ():
        figure, traveller, _ = people(subject)[index]
        if survives_collapse(*_attempt(subject, traveller), dice):
            dice.note("U4", figure.name, f"{figure.name} hangs on, and swings down to the nearer wall.")
            wall = 0 if figure.at_ft <= whole.end / 2 else whole.end
            subject = with_figure(subject, index, posture="swung", at_ft=wall)
        else:
            subject = with_figure(subject, index, posture="fallen")
    return dropped(subject, dice, whole, "C6")


def _holds_the_cut(subject: CloseUpSubject, figure: SpanFigure, rope: Rope) -> bool:
    """Whether a figure holds the rope that is cut. Once one has gone, all are holding the other."""
    return figure.holds == rope or bool(span_of(subject).cuts)


def _cut_modifier(subject: CloseUpSubject, figure: SpanFigure, rope: Rope) -> int:
    return subject.rules.whole("U12.holder") if _holds_the_cut(subject, figure, rope) else 0


def chance_if_cut(subject: CloseUpSubject, person: Person, rope: Rope) -> Fraction | None:
    """Return a person's chance of not falling when a rope is cut, or None if they swing instead."""
    if person.figure.swings and _holds_the_cut(subject, person.figure, rope):
        return None
    modifier = _cut_modifier(subject, person.figure, rope)
    return check_chance(subject.rules, "climbing", person.traveller, modifier=modifier)


@act.register
def cut_rope(command: CutRope, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    rope, side = command.rope, command.side
    span, words, present = span_of(subject), rope.replace("-", " "), people(subject)
    if fallen_stretches(subject) or any(cut.rope == rope for cut in span.cuts):
        raise InputError(f"The {words} is already down.")
    dice.note("U12", "", f"The {words} is cut at its {side} end.")
    figures, far_wall = list(span.figures), whole_span(subject).end if side == "left" else 0
    for index in standing_on(subject, whole_span(subject)):
        figure, traveller, _ = present[index]
        modifier = _cut_modifier(subject, figure, rope)
        if chance_if_cut(subject, present[index], rope) is None:
            dice.note(
                "U12",
                figure.name,
                f"{figure.name} swings down with it, to the far wall. See your book for the swing.",
            )
            figures[index] = replace(figure, posture="swung", at_ft=far_wall)
        elif not check(subject.rules, "climbing", traveller, dice, rule="U12", modifier=modifier):
            dice.note("U12", figure.name, f"{figure.name} falls {subject.depths}.")
            figures[index] = replace(figure, posture="fallen")
        else:
            dice.note("U12", figure.name, f"{figure.name} hangs on.")
            figures[index] = (
                replace(figure, posture="swung", at_ft=far_wall)
                if span.cuts
                else replace(figure, posture="clinging")
            )
    return with_span(
        subject.changed(destroyed=True), cuts=(*span.cuts, Cut(rope, side)), figures=tuple(figures)
    )


def arch_stands(subject: CloseUpSubject, number: int) -> bool:
    crown = SpanFigure("", "", sum(arch(subject, number)) / 2)
    return not any(stretch.holds(crown) for stretch in fallen_stretches(subject))


@act.register
def break_crown(command: BreakArch, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    number = command.number
    if span_of(subject).falls_in or not arch_stands(subject, number):
        raise InputError("That arch is already down, or coming down.")
    request = RollRequest(
        subject.rules.dice("U10.collapse_rounds"), "", "the rounds until it falls", "U10", secret=True
    )
    dice.note("U10", "", f"The crown of arch {number} is destroyed.")
    rounds = max(0, dice.roll(request))
    dice.note("U10", "", f"All of {subject.title} will fall in {counted(rounds, 'round')}.", secret=True)
    return _counted_down(subject, dice, number, rounds)


@act.register
def next_round(command: NextRound, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Spend a round on the game's clock, which calls `count_down`."""
    return with_span(subject, round=span_of(subject).round + 1)


def count_down(subject: CloseUpSubject, dice: Dice, rounds: int) -> CloseUpSubject:
    """Let rounds pass for a bridge that has a broken arch (U10, U17)."""
    span = span_of(subject)
    left = max((span.falls_in or 0) - rounds, 0)
    if left:
        dice.note("U10", "", f"Time passes. The bridge falls in {counted(left, 'more round')}.", secret=True)
    return _counted_down(subject, dice, span.broken_arch, left)


def _counted_down(subject: CloseUpSubject, dice: Dice, number: int | None, rounds: int) -> CloseUpSubject:
    if rounds:
        return with_span(subject, broken_arch=number, falls_in=rounds)
    dice.note("U10", "", f"The arch gives way, and all of {subject.title} falls.")
    subject = with_span(subject.changed(destroyed=True), broken_arch=number, falls_in=0)
    return dropped(subject, dice, whole_span(subject), "U10")


@act.register
def destroy_foundation(command: DestroyFoundation, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    number = command.number
    span, lost = span_of(subject), carried_by(subject, number)
    if not foundation_stands(subject, number):
        raise InputError("That foundation is already gone.")
    dice.note(
        "U10",
        "",
        f"Foundation {number} goes, with the bridge from {lost.start:.0f} to {lost.end:.0f} ft.",
    )
    subject = with_span(subject.changed(destroyed=True), lost_foundations=(*span.lost_foundations, number))
    if span.broken_arch and not arch_stands(subject, span.broken_arch):
        dice.note("U10", "", f"The broken arch {span.broken_arch} goes with it, so the count stops.")
        subject = with_span(subject, broken_arch=None, falls_in=None)
    return dropped(subject, dice, lost, "U10")


def foundation_stands(subject: CloseUpSubject, number: int) -> bool:
    span = span_of(subject)
    all_down = subject.crossing.destroyed and (span.falls_in == 0 or not span.lost_foundations)
    return not all_down and number not in span.lost_foundations


def dropped(subject: CloseUpSubject, dice: Dice, stretch: DeckSection, rule: str) -> CloseUpSubject:
    figures = list(span_of(subject).figures)
    for index in standing_on(subject, stretch):
        dice.note(rule, figures[index].name, f"{figures[index].name} falls with it, {subject.depths}.")
        figures[index] = replace(figures[index], posture="fallen")
    return with_span(subject, figures=tuple(figures))
