"""Who stands where on one level, and where they have been, for the renderer to draw."""

from dataclasses import replace
from typing import NamedTuple

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.game import Trail
from fordwright.model.map import Map
from fordwright.play.groups import group_title, groups_on, is_players_group, party_in
from fordwright.rules.boats import is_carried
from fordwright.rules.rulebook import Rulebook

_SUPPOSED = "?"
"""Marks the token and the trail that show where a lost group thinks it is."""


class Token(NamedTuple):
    id: str
    at: Point
    bank: Point | None
    title: str


class Tokens(NamedTuple):
    standing: tuple[Token, ...] = ()
    trails: tuple[Trail, ...] = ()
    order: tuple[str, ...] = ()
    """The ids of all parties and then of other groups, so that each keeps its colour on every level."""
    boats: tuple[Token, ...] = ()
    """Those that lie where they were left, each with the id of its group or party."""


NO_TOKENS = Tokens()


def tokens_on(campaign: Campaign, map: Map, rules: Rulebook | None = None) -> Tokens:
    """Gather the tokens and trails on `map`: a level, or a preview of one. Boats need the `rules`."""
    campaign = campaign.with_level(map)
    groups = groups_on(campaign)
    playing = {group.party for group in groups}
    standing = [
        Token(group.id, group.at, group.bank, group_title(campaign, group))
        for group in groups
        if group.level == map.id
    ]
    standing += [
        Token(party.id, map.locate(party.at), None, party.title)
        for party in campaign.parties
        if party.at is not None and party.level == map.id and party.id not in playing
    ]
    standing += [
        Token(group.id + _SUPPOSED, group.believed_at, None, _SUPPOSED)
        for group in groups
        if group.level == map.id and group.believed_at is not None
    ]
    trails = tuple(
        replace(trail, group=trail.group + _SUPPOSED) if trail.known_to == "players" else trail
        for trail in (campaign.game.trails if campaign.game else ())
        if trail.level == map.id and (trail.known_to != "players" or is_players_group(campaign, trail.group))
    )
    ids = [*(party.id for party in campaign.parties), *(group.id for group in groups)]
    return Tokens(
        tuple(standing), trails, tuple(dict.fromkeys(ids)), _boats(campaign, map, rules) if rules else ()
    )


def _boats(campaign: Campaign, map: Map, rules: Rulebook) -> tuple[Token, ...]:
    groups = groups_on(campaign)
    parties = {party.id: party for party in campaign.parties if party.boat}
    parties |= {it.id: party_in(campaign, groups, it) for it in groups if it.boat}
    return tuple(
        Token(owner, map.locate(at), party.boat.bank, party.boat.kind)
        for owner, party in parties.items()
        if party.boat and party.level == map.id and not is_carried(rules, party)
        if (at := party.boat.at or party.at) is not None
    )
