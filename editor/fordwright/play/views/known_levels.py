"""Which of a campaign's levels the players know of."""

from collections.abc import Iterable

from fordwright.model.campaign import Campaign
from fordwright.model.game import Group
from fordwright.model.map import FIRST_LEVEL, Map


def known_levels(campaign: Campaign, groups: Iterable[Group] = ()) -> set[str]:
    """Return the ids of the levels where players start, are or have been, or where fog has been lifted.

    Until there is one, they know the first. `groups` are those of a step that is under way.
    """
    if len(campaign.levels) == 1:
        return {FIRST_LEVEL}
    known = {party.level for party in campaign.parties if party.side == "players" and party.at is not None}
    known |= {map.id for map in campaign.levels if map.fog and map.fog.rows}
    if game := campaign.game:
        groups = (*groups, *game.now.groups)
        known |= {entry.level for entry in game.journal if entry.witnesses}
    known |= {group.level for group in groups if campaign.is_players(group.party)}
    return known & {map.id for map in campaign.levels} or {FIRST_LEVEL}


def levels_for_players(campaign: Campaign) -> list[Map]:
    """List the levels that players know. A blank map stands in for a first level that they don't."""
    ids = known_levels(campaign)
    known = [map for map in campaign.levels if map.id in ids]
    return known if FIRST_LEVEL in ids else [Map(scale=known[0].scale), *known]


def level_shown(campaign: Campaign, group_id: str, wanted: str) -> Map:
    """Choose the level for the players' screen: their group's, or else `wanted` if they know it."""
    group, party = campaign.game.group(group_id) if campaign.game else None, campaign.find_party(group_id)
    own = group.level if group else party.level if party and party.at is not None else wanted
    known = known_levels(campaign)
    return min(campaign.levels, key=lambda map: (map.id not in known, map.id != own))
