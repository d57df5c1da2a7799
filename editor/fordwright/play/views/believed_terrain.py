"""The country that a lost party has drawn on its map, in the wrong place (J4)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Region
from fordwright.model.map import Map
from fordwright.model.terrain import WATER
from fordwright.play.groups import groups_on
from fordwright.play.views.fog import cells_in_sight


def with_believed_terrain(campaign: Campaign, map: Map) -> Map:
    """Put the terrain that the lost really saw round the trail that they believe they walked.

    Fog that stopped lifting would tell them that they are lost. Only the result's terrain and fog are for
    players, since they have not seen what else is in those hexes.
    """
    grid, fog, layout = map.grid, map.fog, map.layout
    if grid is None or fog is None:
        return map
    true_grid, passed = grid, set()
    for true, believed in _strides(campaign, map.id):
        if (here := layout.hex_at(believed)) in passed:
            continue
        passed.add(here)
        underfoot = true_grid.terrain_at(layout.hex_at(true))
        fresh = sorted(cell for cell in cells_in_sight(map, (believed,)) if fog.state_of(cell) == "unknown")
        for cell in (cell for cell in fresh if true_grid.terrain_at(cell)):
            x, y = layout.centre(cell)
            seen = layout.hex_at(Point(x + true.x - believed.x, y + true.y - believed.y))
            grid = grid.painted([cell], true_grid.terrain_at(seen) or underfoot)
        fog = fog.painted(fresh, "seen").painted([here], "visited")
    return replace(map, grid=grid, fog=fog) if passed else map


def believed_realms(known: Iterable[Region], map: Map, believed: Map) -> Iterator[Region]:
    """Give each believed hex to the realm and province of the nearest hex that was really seen.

    Otherwise a border would be drawn where the believed country begins, and show that they are lost.
    """
    if believed is map or not (believed.grid and believed.fog and map.fog):
        yield from known
        return
    land = {
        cell: map.layout.centre(cell)
        for cell in believed.grid.hexes()
        if believed.fog.state_of(cell) != "unknown"
        and map.standard_terrain(believed.grid.terrain_at(cell) or WATER) != WATER
    }
    seen = dict.fromkeys(cell for cell in land if map.fog.state_of(cell) != "unknown")
    nearest = {
        cell: min(seen, key=lambda other: math.dist(centre, land[other]), default=None)
        for cell, centre in land.items()
        if cell not in seen
    }
    for region in known:
        own = set(region.hexes) if region.is_political else set()
        gained = [cell for cell, near in nearest.items() if near in own]
        yield replace(region, hexes=tuple(sorted((*own, *gained)))) if gained else region


def _strides(campaign: Campaign, level: str) -> Iterator[tuple[Point, Point]]:
    """The true and the believed position of each lost group, all along its way since it last knew it."""
    for group in groups_on(campaign):
        if campaign.game and group.believed_at and group.level == level and campaign.is_players(group.party):
            own = (trail for trail in reversed(campaign.game.trails) if trail.group == group.id)
            astray = list(takewhile(lambda trail: trail.known_to != "all", own))[::-1]
            true, believed = (
                [point for trail in astray if trail.known_to == side for point in trail.points]
                for side in ("gm", "players")
            )
            yield from zip(true, believed, strict=False)
