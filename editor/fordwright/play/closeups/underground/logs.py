"""Who can shift a log (U14)."""

from fractions import Fraction

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.model.closeup_commands import ShiftLog, WhoCanShiftLog
from fordwright.model.party import Traveller
from fordwright.model.traits import Trait
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.play.closeups.underground.falling import dropped
from fordwright.play.closeups.underground.spans import people, whole_span
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook


def shiftable_ft(rules: Rulebook, traveller: Traveller, thickness_ft: float | Fraction) -> Fraction:
    """The longest log of this thickness that they can shift."""
    race = str(rules.attribute(traveller, "race"))
    strong = rules.attribute_number(traveller, "strength") >= rules.whole("U14.strong_from")
    length = rules.number("U14.strong_ft" if strong else "U14.ordinary_ft")
    if race in rules.keys("U14.race_ft"):
        length = max(length, rules.number(f"U14.race_ft.{race}"))
    thickness = Fraction(str(thickness_ft)) or rules.number("U14.thickness_ft")
    return length * (rules.number("U14.thickness_ft") / thickness) ** 2


def longest_log_ft(subject: CloseUpSubject, traveller: Traveller) -> Fraction:
    return shiftable_ft(subject.rules, traveller, subject.measure("diameter_ft"))


def can_shift(subject: CloseUpSubject, traveller: Traveller) -> bool:
    return traveller.kind == "person" and longest_log_ft(subject, traveller) >= Fraction(
        str(whole_span(subject).end)
    )


@act.register
def who_can_shift(command: WhoCanShiftLog, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    rules, log = (
        subject.rules,
        f"{whole_span(subject).end:g} ft long and {subject.measure('diameter_ft'):g} ft thick",
    )
    able = [person.figure.name for person in people(subject) if can_shift(subject, person.traveller)]
    dice.note("U14", "", f"The log is {log}. Of those here, {', '.join(able) or 'nobody'} can shift it.")
    strong = rules.whole("U14.strong_from")
    kinds: dict[str, dict[str, Trait]] = {"an ordinary human": {}, f"Strength {strong}": {"strength": strong}}
    kinds |= {race.replace("-", " "): {"race": race} for race in rules.keys("U14.race_ft")}
    enough = [
        name
        for name, traits in kinds.items()
        if can_shift(subject, Traveller(name, traits=FrozenMap(traits)))
    ]
    dice.note(
        "U14", "", f"Enough for it: {', '.join(enough)}." if enough else "No one creature is enough for it."
    )
    return subject


@act.register
def shift_log(command: ShiftLog, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    figure, traveller, _ = people(subject)[command.index]
    if subject.crossing.destroyed or not can_shift(subject, traveller):
        raise InputError(
            "The log is gone." if subject.crossing.destroyed else f"{figure.name} can't shift it (U14)."
        )
    if whole_span(subject).holds(figure) or figure.posture != "standing":
        raise InputError(f"{figure.name} must stand on a bank to shift the log.")
    dice.note("U14", figure.name, f"{figure.name} heaves the log {subject.depths}.")
    return dropped(subject.changed(destroyed=True), dice, whole_span(subject), "U14")
