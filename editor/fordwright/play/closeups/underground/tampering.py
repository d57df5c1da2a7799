"""Looking an underground bridge over, damaging it by stealth or neglect, and mending it (U2, U5-U7, U9)."""

from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.closeup_commands import (
    Examine,
    FindTraps,
    Neglect,
    Repair,
    Sabotage,
    SawSupport,
    Weaken,
)
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.play.closeups.underground.spans import (
    anchors,
    build_of,
    people,
    span_of,
    whole_span,
    with_span,
)
from fordwright.rules.checks import check
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.resolve import age, uncover
from fordwright.rules.specs import REVEALED


def anchor_name(subject: CloseUpSubject, number: int) -> str:
    sides = anchors(subject)
    return f"{sides[number]} anchor {(number - 1) % (len(sides) // 2) + 1}"


def is_sabotaged(subject: CloseUpSubject) -> bool:
    return subject.trait("state") == "sabotaged" or bool(span_of(subject).loose_anchors)


@act.register
def examine(command: Examine, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Look a bridge over. This shows sawing, age, rot and cracks, but never sabotage."""
    subject = subject.as_ruled(uncover(subject.rules, subject.for_the_rules, dice))
    state, title = subject.trait("state"), subject.title
    faults = {
        "it is down": subject.crossing.destroyed,
        "a support rope has been sawn": state == "sawn",
        "its ropes are old and frayed": state == "old",
        "its timber is rotten": subject.trait("rotten"),
        "its stonework is cracked": subject.trait("weakened"),
    }
    found = " and ".join(fault for fault, present in faults.items() if present)
    dice.note("U5", "", f"{title} is examined: {found or 'nothing looks wrong'}.")
    if is_sabotaged(subject) and not subject.trait(REVEALED):
        dice.note("U5", "", "The sabotage goes unseen, as only finding traps shows it.", secret=True)
    shows_all = (state == "sawn" or subject.trait("rotten")) and state != "sabotaged"
    return subject.with_traits(**{REVEALED: True}) if shows_all else subject


@act.register
def find_traps(command: FindTraps, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Search a bridge for sabotage. The roll is made even if there is none, so it gives nothing away."""
    thief, first = people(subject)[command.index].traveller, len(dice.log)
    skilled = check(subject.rules, "find-traps", thief, dice)
    dice.log[first:] = [replace(line, secret=True) for line in dice.log[first:]]
    if not (skilled and is_sabotaged(subject)):
        dice.note("U5", thief.name, f"{thief.name} finds no sign of sabotage.")
        return subject
    where = ", ".join(anchor_name(subject, number) for number in span_of(subject).loose_anchors)
    dice.note("U5", thief.name, f"{thief.name} finds sabotage{f' at {where}' if where else ''}.")
    return subject.with_traits(**{REVEALED: True})


@act.register
def sabotage(command: Sabotage, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Sabotage an anchor of a suspension bridge, or any other bridge as a whole."""
    anchor = command.anchor
    _standing(subject)
    if build_of(subject) == "stone":
        dice.note("U9", "", f"Common sabotage does nothing to the stone of {subject.title}.")
        return subject
    what = anchor_name(subject, anchor) if anchor else "the bridge"
    request = RollRequest(
        subject.rules.dice("U5.sabotage_rounds"), "", "the rounds that sabotage takes", "U5", secret=True
    )
    rounds, span = max(0, dice.roll(request)), span_of(subject)
    dice.note(
        "U5" if anchor else "U2", "", f"In {counted(rounds, 'round')}, {what} is sabotaged.", secret=True
    )
    # An old or sawn bridge is already as bad, and would look mended if its state were changed.
    if subject.trait("state") == "maintained":
        subject = subject.with_traits(state="sabotaged").without_traits(REVEALED)
    loose = sorted({*span.loose_anchors, anchor}) if anchor else ()
    return with_span(subject, loose_anchors=tuple(loose), round=span.round + rounds)


@act.register
def saw(command: SawSupport, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    _standing(subject)
    rounds, span = subject.rules.whole("U5.saw_rounds"), span_of(subject)
    dice.note("U5", "", f"In {counted(rounds, 'round')}, a support rope is sawn nearly through.", secret=True)
    subject = subject.with_traits(state="sawn").without_traits(REVEALED)
    return with_span(subject, loose_anchors=span.loose_anchors, round=span.round + rounds)


@act.register
def weaken(command: Weaken, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Weaken a bridge, as an earthquake, a flood or long neglect would."""
    _standing(subject)
    title, build = subject.title, build_of(subject)
    if build == "stone":
        dice.note("U9", "", f"{title} is shaken, and left weakened.")
        return subject.with_traits(weakened=True)
    if build == "wooden":
        dice.note("U8", "", f"Rot gets into {title}.", secret=True)
        return subject.with_traits(rotten=True).without_traits(REVEALED)
    dice.note("U3", "", f"The ropes of {title} grow old.")
    return with_span(subject.with_traits(state="old"), loose_anchors=span_of(subject).loose_anchors)


@act.register
def neglect(command: Neglect, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    _standing(subject)
    dice.note("U6", "", f"{subject.title} goes {counted(command.years, 'year')} without repair.")
    return subject.as_ruled(age(subject.rules, subject.for_the_rules, command.years, dice))


@act.register
def repair(command: Repair, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Repair a bridge, or put it up again if it is down. Beams that have rotted take `rebuild`."""
    rebuild = command.rebuild
    rebuild = rebuild or subject.crossing.destroyed
    span, whole = span_of(subject), whole_span(subject)
    dice.note("U2", "", f"{subject.title} is {'rebuilt' if rebuild else 'repaired'}.")
    faults = (
        "state",
        "weakened",
        "rotten",
        "years_neglected",
        REVEALED,
        *("age_years", "beam_years") * rebuild,
    )
    mended = subject.without_traits(*faults).changed(destroyed=False)
    checked = mended.as_ruled(uncover(subject.rules, mended.for_the_rules, dice))
    if checked.trait("rotten"):
        dice.note("U7", "", "New planks can't mend rotten beams. It stays rotten until it is rebuilt.")
        checked = checked.with_traits(**{REVEALED: True})
    figures = (replace(each, posture="standing") if whole.holds(each) else each for each in span.figures)
    return with_span(checked, figures=tuple(figures), loose_anchors=(), broken_arch=None, falls_in=None)


def _standing(subject: CloseUpSubject) -> None:
    if subject.crossing.destroyed:
        raise InputError("The bridge is down.", "Repair it first.")
