"""Makes the subject of a crossing's close-up from the campaign as it stands."""

from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.closeups import Side, SideView, SpanFigure
from fordwright.model.features import Crossing
from fordwright.network.sites.build_sites import build_site, public_placement
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.underground.spans import Person, people, span_of, whole_span, with_span
from fordwright.play.groups import group_of, prepared_party, roster
from fordwright.play.travel.banks import bank_of, groups_at
from fordwright.rules.rulebook import Rulebook


def subject_of(campaign: Campaign, rules: Rulebook, level: str, crossing_id: str) -> CloseUpSubject | None:
    """Gather what a crossing's close-up needs, or return None if there is no such crossing."""
    map = campaign.find_level(level)
    crossing = map.find(Crossing, crossing_id) if map else None
    if map is None or crossing is None:
        return None
    waters = survey(map).placements[crossing_id].waters
    over = waters[0].kind if waters else "water"
    site = build_site(map, rules, crossing, public_placement(map, crossing))
    subject = CloseUpSubject(campaign, rules, crossing, over, title_of(map, crossing), level, site)
    return _with_those_on_the_map(subject) if rules.kind(crossing.kind).close_up == "side-view" else subject


def name_in_play(subject: CloseUpSubject, person: Person) -> str:
    """Return a person's name in the game, which unlike the side view tells namesakes apart."""
    return roster(prepared_party(subject.campaign, person.figure.party))[person.member].name


def bank_on_map(subject: CloseUpSubject, person: Person) -> Side | None:
    """Return the bank that a person's group is on, or None if the group is not at the crossing."""
    group = group_of(subject.campaign, person.figure.party, name_in_play(subject, person))
    there = group and group in groups_at(subject.campaign, subject.level, subject.crossing)
    return bank_of(subject.map, subject.crossing, group) if group and there else None


def bank_in_view(subject: CloseUpSubject, figure: SpanFigure) -> Side | None:
    """Return the bank that a figure stands on, or None if it is on the bridge or has fallen."""
    if figure.posture != "standing" or whole_span(subject).holds(figure):
        return None
    return "left" if figure.at_ft <= 0 else "right"


def _with_those_on_the_map(subject: CloseUpSubject) -> CloseUpSubject:
    """Put the parties that are at the bridge in its side view, on the banks that the map has them on."""
    groups = groups_at(subject.campaign, subject.level, subject.crossing)
    if not groups:
        return subject
    if not subject.saved.span:
        parties = (
            prepared_party(subject.campaign, id) for id in dict.fromkeys(each.party for each in groups)
        )
        arrivals = (SpanFigure(member.name, party.id) for party in parties for member in party.members)
        subject = subject.keeping(span=SideView(figures=tuple(arrivals)))
    figures = list(span_of(subject).figures)
    for index, person in enumerate(people(subject)):
        if bank_in_view(subject, person.figure) and (bank := bank_on_map(subject, person)):
            figures[index] = replace(person.figure, at_ft=0 if bank == "left" else whole_span(subject).end)
    return with_span(subject, figures=tuple(figures))
