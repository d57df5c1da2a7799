"""Where each traveller stands at a crossing, in feet from the middle of its gap, with x along the way."""

import math
import zlib
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from fordwright.model.campaign import Campaign
from fordwright.model.closeups import PlanToken, Posture, SpanFigure, VehicleSize
from fordwright.model.commands import Cross
from fordwright.model.game import CrossingResult, Fate, Game, Group, JournalEntry
from fordwright.model.party import LONE_TRAVELLER, Party, Traveller
from fordwright.play.closeups.drawbridge.traffic import traffic_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.closeups.underground import spans
from fordwright.play.corrections import open_step
from fordwright.play.groups import party_now, roster
from fordwright.play.travel.banks import bank_of, groups_at
from fordwright.play.travel.situation import situation

_PLAYERS_COLOURS = ("#2367b0", "#2f8f4c", "#1b8f99", "#6c3f99")
_GM_COLOURS = ("#c0392b", "#c8641b", "#a02c6e")
_ROLLING = "#ffd24a"
_PACE_FT = 5
_DEEPEST_RANK = 5
_MOMENT_HOURS = 0.5


class TravellerKey(NamedTuple):
    party: str
    name: str
    """As in the party's roster, which tells namesakes apart."""


@dataclass(frozen=True, slots=True)
class Piece:
    """Someone or something that is played with: a token on the plan, and a figure on the elevation."""

    key: Hashable
    name: str
    kind: Literal["person", "animal", "cart", "barricade"] | VehicleSize
    x: float
    y: float
    colour: str
    badge: str = ""
    """The letters on its token."""
    rings: tuple[str, ...] = ()
    """The colours of the rings round its token."""
    facing: int = 1
    posture: Posture | Literal["crawling"] = "standing"
    under: bool = False
    size_ft: float | None = None
    """A person's height, or a vehicle's length."""
    height: float | None = None
    """Above the water. None is wherever its posture puts it."""
    degrees: float = 0
    """Nose down for a vehicle, and clockwise on the plan for a barricade."""
    hovercraft: bool = False
    labelled: bool = True
    doomed: bool = False
    fall: float = 1
    """How much of its fall has been shown."""


def half_length(subject: CloseUpSubject) -> float:
    return subject.built.length_ft / 2


def has_side_view(subject: CloseUpSubject) -> bool:
    return subject.rules.kind(subject.crossing.kind).close_up == "side-view"


def x_on_span(subject: CloseUpSubject, at_ft: float) -> float:
    """Convert feet from the left end, as the underground rules measure, to the layout's x."""
    return at_ft - half_length(subject)


def feet_along_span(subject: CloseUpSubject, x: float) -> float:
    """The reverse of `x_on_span`, to the foot on all but a short span. A bank is 0, or the whole span."""
    length = spans.whole_span(subject).end
    return max(0, min(round(x + half_length(subject), 0 if length >= 20 else 1), length))


def span_keys(subject: CloseUpSubject) -> list[TravellerKey]:
    """List the key of each of `spans.people`."""
    rosters = {party.id: roster(party) for party in spans.parties_present(subject)}
    people = spans.people(subject)
    return [TravellerKey(it.figure.party, rosters[it.figure.party][it.member].name) for it in people]


def in_line(campaign: Campaign, party: Party, place: int, side: int, half: float) -> tuple[float, float]:
    """The x and y of a member of a party that waits on the bank at -x or +x. No GM's party shifts another."""
    files = math.ceil(len(party.members) / _DEEPEST_RANK)
    lane = 1 if party.side == "gm" else -_place_among_players(campaign, party)
    y = (place % files - (files - 1) / 2 + lane * (files + 1)) * _PACE_FT
    return side * (half + _PACE_FT * (1 + place / files + lane % 2 / 2)), y


def travellers_at(
    subject: CloseUpSubject, *, with_side_view: bool = True, roll_by_roll: bool = True
) -> tuple[Piece, ...]:
    """Make pieces for those who are crossing, have tokens, are in the side view or have halted here.

    Without `roll_by_roll`, those who are crossing stay on the bank until the last roll is in.
    """
    pieces = _Gathering(subject, with_side_view and has_side_view(subject), roll_by_roll).pieces()
    drawn = _drawn_by_close_up(subject) if with_side_view else set()
    return tuple(piece for piece in pieces if piece.name not in drawn)


def collapse_line(subject: CloseUpSubject) -> JournalEntry | None:
    """The journal's latest line, if this crossing has gone down and those on it have yet to roll."""
    game = subject.campaign.game
    if not (game and game.pending and game.pending.collapsed and game.journal):
        return None
    line = game.journal[-1]
    return line if (line.level, line.crossing) == (subject.level, subject.crossing.id) else None


def _drawn_by_close_up(subject: CloseUpSubject) -> set[str]:
    """The names of its fighters or vehicles, who would be drawn twice. A token that the GM placed stays."""
    style, names = subject.rules.kind(subject.crossing.kind).close_up, set()
    if style == "board":
        names = {fighter.name for fighter in battle_of(subject).fighters}
    elif style == "drawbridge":
        names = {vehicle.name for vehicle in traffic_of(subject).vehicles}
    return names - {token.name for token in subject.saved.tokens}


def _place_among_players(campaign: Campaign, party: Party) -> int:
    ids = [each.id for each in campaign.parties if each.side == "players"]
    return ids.index(party.id) if party.id in ids else 0


def _colour(campaign: Campaign, party: Party) -> str:
    """Choose a party's colour, in a way that tells nothing of how many parties the GM has."""
    if party.side == "gm":
        return _GM_COLOURS[zlib.crc32(party.id.encode(errors="replace")) % len(_GM_COLOURS)]
    return _PLAYERS_COLOURS[_place_among_players(campaign, party) % len(_PLAYERS_COLOURS)]


class _Gathering:
    def __init__(self, subject: CloseUpSubject, with_side_view: bool, roll_by_roll: bool) -> None:
        self._subject, self._campaign, self._half = subject, subject.campaign, half_length(subject)
        self._game = subject.campaign.game or Game()
        self._tokens = {(token.party, token.name): token for token in subject.saved.tokens}
        self._figures: dict[TravellerKey, SpanFigure] = {}
        if with_side_view:
            self._figures = dict(zip(span_keys(subject), spans.span_of(subject).figures, strict=True))
        here = groups_at(subject.campaign, subject.level, subject.crossing)
        self._groups = {
            TravellerKey(group.party, member.name): group
            for group in here
            for member in party_now(subject.campaign, group.id).members
        }
        self._passages = {
            TravellerKey(group.party, name): passage
            for passage in self._game.passages
            if (passage.level, passage.crossing) == (subject.level, subject.crossing.id)
            and (group := self._game.group(passage.group))
            for name in passage.fates
        }
        self._crossing_now = next(
            (group for group in here if roll_by_roll and self._is_being_rolled_for(group)), None
        )

    def pieces(self) -> Iterator[Piece]:
        for party in self._campaign.parties or (LONE_TRAVELLER,):
            for place, member in enumerate(roster(party)):
                if piece := self._placed(party, place, member):
                    yield piece

    def _is_being_rolled_for(self, group: Group) -> bool:
        step = open_step(self._campaign)
        if not (step and isinstance(step.command, Cross) and step.command.group == group.id):
            return False
        now = situation(self._campaign, self._subject.rules, group.id)
        return self._subject.crossing.id == (step.command.by or (now and now.crossing and now.crossing.id))

    def _placed(self, party: Party, place: int, member: Traveller) -> Piece | None:
        key = TravellerKey(party.id, member.name)
        token, figure, group = self._tokens.get(key), self._figures.get(key), self._groups.get(key)
        passage = self._passages.get(key)
        if token and passage and passage.step > token.step:
            token = None
        if passage and not (group or passage.step == self._game.last_step):
            passage = None
        if not (token or figure or group or passage):
            return None
        rules, on_right = self._subject.rules, bool(figure and figure.at_ft > 0)
        if group and not figure:
            on_right = bank_of(self._subject.map, self._subject.crossing, group) == "right"
        side = 1 if on_right else -1
        piece = Piece(
            key,
            member.name,
            "car" if member.kind == "vehicle" else member.kind,
            *in_line(self._campaign, party, place, side, self._half),
            colour=_colour(self._campaign, party),
            badge=member.name[:2],
            facing=-side,
            size_ft=min(rules.attribute_number(member, "height_ft"), 30) if member.kind == "person" else None,
        )
        on_span = side * self._half * (1.6 * (place + 0.5) / len(party.members) - 0.8)
        if group and group == self._crossing_now:
            return self._mid_crossing(piece, party, on_span)
        if figure and (figure.posture != "standing" or spans.whole_span(self._subject).holds(figure)):
            return self._on_side_view(piece, figure, member, token)
        if token and (not figure or token.under or side * token.x_ft >= self._half - 0.5):
            facing = 1 if token.x_ft < self._half else -1
            return replace(piece, x=token.x_ft, y=token.y_ft, under=token.under, facing=facing)
        return self._after(piece, passage, on_span) if passage and self._just_made(passage, group) else piece

    def _mid_crossing(self, piece: Piece, party: Party, on_span: float) -> Piece:
        game = self._game
        fates = (
            it.fate for it in reversed(game.journal) if it.step == game.last_step and it.who == piece.name
        )
        fate: Fate | None = next(filter(None, fates), None)
        rolling = game.pending is not None and game.pending.who == piece.name
        if fate == "across":
            return replace(piece, x=-piece.x)
        if fate == "harmed":
            return replace(piece, x=on_span, y=0, posture="fallen")
        if fate is None and (rolling or party.crosses == "together"):
            # Until they have rolled, they stay where the deck was.
            height = self._subject.built.height_ft if collapse_line(self._subject) else None
            return replace(piece, x=on_span, y=0, rings=(_ROLLING,) * rolling, height=height)
        return piece

    def _just_made(self, passage: CrossingResult, group: Group | None) -> bool:
        """Whether a group has only just crossed. Once it spends time, those who fell are back with it."""
        if group is None or passage.step == self._game.last_step:
            return True
        ended = next((it.time for it in reversed(self._game.journal) if it.step == passage.step), None)
        return ended is not None and group.time.since(ended) < _MOMENT_HOURS

    def _after(self, piece: Piece, passage: CrossingResult, on_span: float) -> Piece:
        if passage.fates[piece.name] != "harmed":
            return piece
        # A ruin has lost its middle, so that is where they went down.
        return replace(piece, x=on_span / 2, y=0, posture="fallen")

    def _on_side_view(
        self, piece: Piece, figure: SpanFigure, member: Traveller, token: PlanToken | None
    ) -> Piece:
        subject = self._subject
        x = max(-self._half, min(x_on_span(subject, figure.at_ft), self._half))
        y = token.y_ft if token and feet_along_span(subject, token.x_ft) == figure.at_ft else 0
        crawls = spans.build_of(subject) == "log" and subject.rules.attribute(member, "crawls")
        if figure.posture == "standing":
            return replace(piece, x=x, y=y, facing=1, posture="crawling" if crawls else "standing")
        return replace(piece, x=x * 0.9, y=y, posture=figure.posture)
