"""Fog: laying it, lifting it, and what it leaves in view."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.fog import Fog, FogState
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.play.changes import fog_changes_between
from fordwright.play.groups import groups_on, is_players_group

MOST_CELLS_IN_REACH = 60
"""The longest sight and the widest brush, in cells."""

_CELLS_ACROSS_ROUTE_MAP = 64
_CELLS_OF_SIGHT = 6
_SAMPLES_IN_CELL = 4
_NUDGE = 0.02


def fog_for(map: Map) -> Fog:
    """The map's fog, or the blank one that it would get."""
    if map.fog or map.grid:
        return map.fog or Fog()
    grain = _grain_for(map)
    return Fog(sight=_CELLS_OF_SIGHT * grain, grain=grain)


def start_fog(campaign: Campaign, level: str = FIRST_LEVEL) -> Campaign:
    """Hide all of a level but the places where the parties are and have been."""
    map = campaign.level(level)
    if map.fog:
        return campaign
    map = replace(map, fog=fog_for(map))
    for party in campaign.parties:
        if party.at is not None and party.level == level and party.side == "players":
            map = looked_round(map, [map.locate(party.at)])
    fogged, groups = campaign.with_level(map), groups_on(campaign)
    for trail in campaign.game.trails if campaign.game else ():
        if trail.level == level and trail.known_to == "all" and is_players_group(campaign, trail.group):
            map = looked_round(map, trail.points)
    for group in groups:
        if group.level == level and group.believed_at is None and campaign.is_players(group.party):
            map = looked_round(map, (group.at,))
    return noted_as_play(fogged, fogged.with_level(map), level)


def remove_fog(campaign: Campaign, level: str = FIRST_LEVEL) -> Campaign:
    if game := campaign.game:
        kept = tuple(change for change in game.fog_changes if change.level != level)
        campaign = replace(campaign, game=replace(game, fog_changes=kept))
    return campaign.with_level(replace(campaign.level(level), fog=None))


def set_sight(campaign: Campaign, sight: float, level: str = FIRST_LEVEL) -> Campaign:
    fogged = start_fog(campaign, level)
    map = fogged.level(level)
    return fogged.with_level(replace(map, fog=replace(fog_for(map), sight=sight)))


def brush(
    campaign: Campaign, stroke: Sequence[Point], radius: float, state: FogState, level: str = FIRST_LEVEL
) -> Campaign:
    """Paint the cells within `radius` map units of a line."""
    fogged = start_fog(campaign, level)
    map = fogged.level(level)
    fog = fog_for(map)
    cells = _widened(map, fog, _cells_along(map, fog, stroke), radius)
    return fogged.with_level(
        replace(map, fog=fog.painted((cell for cell in cells if _has(map, cell)), state))
    )


def noted_as_play(before: Campaign, after: Campaign, level: str = FIRST_LEVEL) -> Campaign:
    """Note how a level's fog has changed, so that a new game puts it back."""
    if after.game is None:
        return after
    number = after.game.last_step + 1
    changes = fog_changes_between(start_fog(before, level), after, number)
    game = replace(after.game, last_step=number, fog_changes=after.game.fog_changes + changes)
    return replace(after, game=game) if changes else after


def looked_round(map: Map, line: Sequence[Point]) -> Map:
    """Mark what a party walking the line visits and sees."""
    if (fog := map.fog) is None:
        return map
    visited = _cells_along(map, fog, line)
    seen = [cell for cell in _widened(map, fog, visited, fog.sight) if fog.state_of(cell) == "unknown"]
    return replace(map, fog=fog.painted(seen, "seen").painted(visited, "visited"))


def cells_in_sight(map: Map, line: Sequence[Point]) -> set[Hex]:
    fog = fog_for(map)
    return _widened(map, fog, _cells_along(map, fog, line), fog.sight)


def in_view(map: Map, point: Point) -> bool:
    """Whether players know the spot. One on the side of a cell is known from either cell."""
    if (fog := map.fog) is None:
        return True
    if fog.state_of(own := fog.cell_at(point, map.layout)) != "unknown":
        return True
    if fog.is_blank_round(own):
        return False
    step = _NUDGE / 2 * fog.grain
    nearby = ((step, 0), (-step, 0), (0, step), (0, -step))
    cells = (fog.cell_at(Point(point.x + dx, point.y + dy), map.layout) for dx, dy in nearby)
    return any(fog.state_of(cell) != "unknown" for cell in cells)


def samples_along(line: Sequence[Point], spacing: float) -> Iterator[Point]:
    yield from line[:1]
    for start, end in itertools.pairwise(line):
        count = max(1, math.ceil(math.dist(start, end) / spacing))
        for index in range(1, count + 1):
            share = index / count
            yield Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def _has(map: Map, cell: Hex) -> bool:
    """Whether fog can be brushed on a cell: up to one hex beyond the grid, where its rivers end."""
    return map.grid is None or any(map.grid.spans(near) for near in (cell, *map.layout.neighbours(cell)))


def _cells_along(map: Map, fog: Fog, line: Sequence[Point]) -> set[Hex]:
    return {fog.cell_at(point, map.layout) for point in samples_along(line, fog.grain / _SAMPLES_IN_CELL)}


def _widened(map: Map, fog: Fog, cells: Iterable[Hex], radius: float) -> set[Hex]:
    """Add the cells within a radius, counted in whole hexes on a hex map and as a circle on a route map."""
    steps = min(math.floor(radius / fog.grain + 1e-6), MOST_CELLS_IN_REACH)
    layout = map.layout
    if map.grid:
        return {near for cell in cells for near in layout.within(cell, steps)}
    return {
        near
        for cell in cells
        for near in layout.within(cell, steps + steps // 6)
        if math.dist(layout.centre(near), layout.centre(cell)) <= steps + 0.01
    }


def _grain_for(map: Map) -> float:
    """A power of two, so that it says next to nothing about how far the map reaches."""
    bounds = map.bounds()
    return float(2 ** round(math.log2(max(bounds.width, bounds.height) / _CELLS_ACROSS_ROUTE_MAP)))
