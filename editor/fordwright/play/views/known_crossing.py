"""A crossing as players see it from close by: the redacted campaign's, with what can be seen of its close-up.

As in `redaction`, records are built afresh from the fields that are named here.
"""

from dataclasses import replace
from typing import NamedTuple

from fordwright.model.campaign import Campaign
from fordwright.model.closeups import Battle, CloseUp, DrawbridgeTraffic, Fighter, Run, SideView, Vehicle
from fordwright.model.features import Crossing
from fordwright.model.party import LONE_TRAVELLER
from fordwright.network.sites.build_sites import build_site, public_placement
from fordwright.play.closeups.drawbridge.traffic import traffic_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.closeups.underground.spans import span_of
from fordwright.play.views.crossing_pieces import Piece, TravellerKey, collapse_line, travellers_at
from fordwright.play.views.redaction import crossing_ids, redact


class KnownCrossing(NamedTuple):
    subject: CloseUpSubject
    travellers: tuple[Piece, ...]


def known_crossing(whole: CloseUpSubject) -> KnownCrossing | None:
    """Return a crossing as players last saw it, or None if they don't know of it."""
    known, known_id = redact(whole.campaign, whole.rules), known_id_of(whole)
    crossing = known.level(whole.level).find(Crossing, known_id) if known_id else None
    if crossing is None:
        return None
    map = known.level(whole.level)
    site = build_site(map, whole.rules, crossing, public_placement(map, crossing))
    subject = CloseUpSubject(known, whole.rules, crossing, level=whole.level, site=site)
    memories = whole.campaign.game.memories if whole.campaign.game else ()
    own = ("crossing", whole.level, whole.crossing.id, None)
    if any((it.of, it.level, it.id, it.until) == own for it in memories):
        return KnownCrossing(
            subject.changed(close_up=CloseUp(battle=Battle(), traffic=DrawbridgeTraffic())), ()
        )
    shown = {TravellerKey(token.party, token.name): token.shown for token in whole.saved.tokens}
    in_sight = {party.id for party in (*known.parties, LONE_TRAVELLER)}

    def is_seen(key: object) -> bool:
        assert isinstance(key, TravellerKey)
        return key.party in in_sight if shown.get(key) is None else bool(shown[key])

    # Where there may be sabotage or rot, any roll tells. A dangerous bridge is rolled for as others are (G8).
    kind = whole.rules.kind(whole.crossing.kind)
    candid = "G8" in kind.rules or not any(spec.hidden or spec.looks_like for spec in kind.traits.values())
    travellers = tuple(piece for piece in travellers_at(whole, roll_by_roll=candid) if is_seen(piece.key))
    if (line := collapse_line(whole)) and not line.secret:
        subject = subject.changed(destroyed=True)
    return KnownCrossing(subject.changed(close_up=_close_up(whole, subject)), travellers)


def known_id_of(whole: CloseUpSubject) -> str | None:
    """The crossing's id on the players' map, if it is there."""
    return crossing_ids(whole.campaign, whole.map).get(whole.crossing.id)


def _close_up(whole: CloseUpSubject, known: CloseUpSubject) -> CloseUp | None:
    style, unseen = whole.rules.kind(whole.crossing.kind).close_up, _unseen(whole.campaign, known.campaign)
    if style == "board":
        return CloseUp(battle=_battle(battle_of(whole), unseen))
    if style == "drawbridge":
        return CloseUp(traffic=_traffic(traffic_of(whole), unseen))
    if style != "side-view":
        return None
    span = span_of(whole)
    return CloseUp(
        span=SideView(
            loose_anchors=span.loose_anchors if known.trait("state") == "sabotaged" else (),
            cuts=span.cuts,
            lost_foundations=span.lost_foundations,
            broken_arch=span.broken_arch,
            falls_in=span.falls_in and 1,
        )
    )


def _unseen(whole: Campaign, known: Campaign) -> set[str]:
    """The names in the GM's parties that are out of sight."""
    hidden = (party for party in whole.parties if not known.find_party(party.id))
    return {member.name for party in hidden for member in party.members}


def _battle(battle: Battle, unseen: set[str]) -> Battle:
    """A guardian, or a gang that lies in wait, is seen when the battle begins."""
    fighters = tuple(
        Fighter(it.name, it.side, it.role, x=it.x, y=it.y, afloat_on=it.afloat_on, status=it.status)
        for it in battle.fighters
        if battle.round or (it.side and it.name not in unseen)
    )
    return Battle(
        battle.round, battle.turned, fighters=fighters, debris=battle.debris, barricades=battle.barricades
    )


def _traffic(traffic: DrawbridgeTraffic, unseen: set[str]) -> DrawbridgeTraffic:
    vehicles = tuple(
        replace(
            Vehicle(it.name, it.side, it.distance_ft, it.speed_mph, it.size, it.length_ft, it.hovercraft),
            run=it.run and Run(it.run.nose_ft, it.run.speed_mph, it.run.fate, it.run.leap),
        )
        for it in traffic.vehicles
        if traffic.turn or it.name not in unseen
    )
    return DrawbridgeTraffic(
        traffic.turn,
        traffic.lever,
        angle=traffic.angle,
        joined_in=traffic.joined_in,
        left_barricade_damage=traffic.left_barricade_damage,
        right_barricade_damage=traffic.right_barricade_damage,
        vehicles=vehicles,
    )
