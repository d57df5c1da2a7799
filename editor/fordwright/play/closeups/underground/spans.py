"""An underground bridge as its side view has it: its supports, what has fallen, and who stands where."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from fordwright.core.errors import InputError
from fordwright.model.closeup_commands import BringParty, PlaceFigure, SetGrip, SpreadOut
from fordwright.model.closeups import MOST_FIGURES, Side, SideView, SpanFigure
from fordwright.model.party import LONE_TRAVELLER, Party, Traveller
from fordwright.play.closeups.subject import CloseUpSubject, act, swapped
from fordwright.play.groups import prepared_party
from fordwright.rules.dice import Dice

BridgeType: TypeAlias = Literal["suspension", "wooden", "stone", "rope", "log"]

_BUILDS: dict[str, BridgeType] = {
    "suspension-bridge": "suspension",
    "stone-bridge": "stone",
    "rope-bridge": "rope",
    "log-bridge": "log",
}
_FEWEST_FT = 1


class Person(NamedTuple):
    figure: SpanFigure
    traveller: Traveller
    member: int
    """Their index in their party."""


class DeckSection(NamedTuple):
    """Part of the span, in feet from the left. Its two ends rest on something, and are not part of it."""

    start: float
    end: float

    def holds(self, figure: SpanFigure) -> bool:
        return self.start < figure.at_ft < self.end and figure.posture in ("standing", "clinging")


def build_of(subject: CloseUpSubject) -> BridgeType:
    """Classify a bridge by its symbol, so that a house kind is shown as whatever it looks like."""
    return _BUILDS.get(subject.rules.kind(subject.crossing.kind).symbol, "wooden")


def whole_span(subject: CloseUpSubject) -> DeckSection:
    return DeckSection(0, max(_FEWEST_FT, subject.built.length_ft))


def foundations(subject: CloseUpSubject) -> dict[int, float]:
    """Return each foundation's feet from the left end, by its number."""
    piers = subject.built.piers_ft if build_of(subject) == "stone" else ()
    return dict(enumerate(piers, 1))


def anchors(subject: CloseUpSubject) -> dict[int, Side]:
    """Return the side that each anchor is on, by its number."""
    each_side = int(subject.measure("anchors"))
    return {number: "left" if number <= each_side else "right" for number in range(1, 2 * each_side + 1)}


def arch(subject: CloseUpSubject, number: int) -> DeckSection:
    """Return the section of deck over an arch. Arches are numbered from 1, from the left."""
    piers = foundations(subject)
    return DeckSection(piers.get(number - 1, 0), piers.get(number, whole_span(subject).end))


def carried_by(subject: CloseUpSubject, foundation: int) -> DeckSection:
    """Return the section that falls with a foundation: as far as the next one or the end (U10)."""
    piers = foundations(subject)
    return DeckSection(piers.get(foundation - 1, 0), piers.get(foundation + 1, whole_span(subject).end))


def fallen_stretches(subject: CloseUpSubject) -> list[DeckSection]:
    span = span_of(subject)
    if not subject.crossing.destroyed or len(span.cuts) == 1:
        return []
    if span.lost_foundations and span.falls_in != 0:
        return [carried_by(subject, number) for number in span.lost_foundations]
    return [whole_span(subject)]


@lru_cache(maxsize=4)
def span_of(subject: CloseUpSubject) -> SideView:
    """The saved state, without whatever the GM has since changed on the crossing or its parties."""
    span = replace(
        subject.saved.span or SideView(), figures=tuple(person.figure for person in people(subject))
    )
    state, known = subject.trait("state"), anchors(subject)
    loose = tuple(number for number in span.loose_anchors if number in known and state != "maintained")
    span = replace(span, loose_anchors=loose or ((1,) if known and state == "sabotaged" else ()))
    if subject.crossing.destroyed:
        return replace(
            span, lost_foundations=tuple(n for n in span.lost_foundations if n in foundations(subject))
        )
    span = replace(span, cuts=(), lost_foundations=())
    return span if span.falls_in else replace(span, broken_arch=None, falls_in=None)


def parties_present(subject: CloseUpSubject) -> list[Party]:
    """List the parties that have been brought to the bridge, or else the campaign's first party."""
    ids = dict.fromkeys(figure.party for figure in (subject.saved.span or SideView()).figures)
    parties = {party.id: party for party in subject.campaign.parties or (LONE_TRAVELLER,)}
    return [parties[each] for each in ids if each in parties] or [subject.campaign.first_party]


@lru_cache(maxsize=4)
def people(subject: CloseUpSubject) -> tuple[Person, ...]:
    """Every member of the parties present. One who has not been placed is on the left bank."""
    saved: dict[tuple[str, str], list[SpanFigure]] = defaultdict(list)
    for figure in reversed((subject.saved.span or SideView()).figures):
        saved[figure.party, figure.name].append(figure)
    found = []
    for party in parties_present(subject):
        for index, member in enumerate(party.members):
            namesakes = saved[party.id, member.name]
            found.append(
                Person(namesakes.pop() if namesakes else SpanFigure(member.name, party.id), member, index)
            )
    return tuple(found[:MOST_FIGURES])


def standing_on(subject: CloseUpSubject, stretch: DeckSection) -> list[int]:
    return [index for index, person in enumerate(people(subject)) if stretch.holds(person.figure)]


def with_span(subject: CloseUpSubject, **changes: Any) -> CloseUpSubject:
    return subject.keeping(span=replace(span_of(subject), **changes))


def with_figure(subject: CloseUpSubject, index: int, **changes: Any) -> CloseUpSubject:
    figures = span_of(subject).figures
    return with_span(subject, figures=swapped(figures, index, replace(figures[index], **changes)))


@act.register
def bring_party(command: BringParty, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """A party joins any who have been placed at the bridge, and comes from the far side if there are some."""
    party = prepared_party(subject.campaign, command.party)
    others = tuple(figure for figure in span_of(subject).figures if figure.party != party.id)
    if not command.present:
        return with_span(subject, figures=others)
    if party in parties_present(subject):
        return subject
    others = () if command.alone and not subject.saved.span else others
    at_ft = whole_span(subject).end if others else 0
    figures = (*others, *(SpanFigure(member.name, party.id, at_ft) for member in party.members))
    return with_span(subject, figures=figures[:MOST_FIGURES])


@act.register
def set_grip(command: SetGrip, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    return with_figure(subject, command.index, holds=command.holds, swings=command.swings)


def is_barred(subject: CloseUpSubject, traveller: Traveller) -> bool:
    kind = "cart" if traveller.kind == "vehicle" else traveller.kind
    return kind in subject.rules.kind(subject.crossing.kind).bars


@act.register
def place_figure(command: PlaceFigure, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """The GM stands someone on the bridge or a bank, even one who had fallen."""
    traveller, whole = people(subject)[command.index].traveller, whole_span(subject)
    figure = SpanFigure(traveller.name, "", max(0, min(command.at_ft, whole.end)))
    if whole.holds(figure) and is_barred(subject, traveller):
        raise InputError(f"{traveller.name} can't go on a bridge like this (U15).")
    if any(stretch.holds(figure) for stretch in fallen_stretches(subject)):
        raise InputError("That part of the bridge has fallen.")
    clinging = span_of(subject).cuts and whole.holds(figure)
    return with_figure(
        subject, command.index, at_ft=figure.at_ft, posture="clinging" if clinging else "standing"
    )


@act.register
def spread_out(command: SpreadOut, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Put everyone who can go on the bridge along it, the first in the lead."""
    able = [index for index, person in enumerate(people(subject)) if not is_barred(subject, person.traveller)]
    figures, length = list(span_of(subject).figures), whole_span(subject).end
    if subject.crossing.destroyed:
        raise InputError("The bridge is down.", "Repair it first.")
    for place, index in enumerate(able):
        at_ft = round(length * (len(able) - place - 0.5) / len(able), 1)
        figures[index] = replace(figures[index], at_ft=at_ft, posture="standing")
    return with_span(subject, figures=tuple(figures))
