"""Which of a campaign's levels the players know of."""

from collections.abc import Iterable

from fordwright.model.campaign import Campaign
from fordwright.model.game import Group
from fordwright.model.map import FIRST_LEVEL, Map


def known_levels(campaign: Campaign, groups: Iterable[Group] = ()) -> set[str]:
    """The ids of those where they start, are or have been, or where the GM has lifted some fog.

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
    """A campaign always has a first level, so a blank map stands in for one that they have not reached."""
    ids = known_levels(campaign)
    known = [map for map in campaign.levels if map.id in ids]
    return known if FIRST_LEVEL in ids else [Map(scale=known[0].scale), *known]


def level_shown(campaign: Campaign, group_id: str, wanted: str) -> Map:
    """The one for the players' screen: where their group is, or else `wanted` if they know it."""
    group, party = campaign.game.group(group_id) if campaign.game else None, campaign.find_party(group_id)
    own = group.level if group else party.level if party and party.at is not None else wanted
    known = known_levels(campaign)
    return min(campaign.levels, key=lambda map: (map.id not in known, map.id != own))
