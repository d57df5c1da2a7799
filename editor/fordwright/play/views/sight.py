"""Who is on the players' side, and what they can see from where they stand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Feature
from fordwright.model.fog import Fog
from fordwright.model.game import Group
from fordwright.model.map import Map
from fordwright.play.views.clipping import known_pieces
from fordwright.play.views.fog import cells_in_sight, fog_for, in_view


class Observer(NamedTuple):
    """A players' group, or a party of theirs that has yet to set out."""

    id: str
    party: str
    at: Point


def watchers_on(campaign: Campaign, groups: Sequence[Group], level: str) -> list[Observer]:
    """List the players' observers on a level, except the lost, whose view would show where they are."""
    playing = {group.party for group in groups}
    watchers = [
        Observer(group.id, group.party, group.at)
        for group in groups
        if group.level == level and group.believed_at is None
    ]
    watchers += [
        Observer(party.id, party.id, campaign.level(level).locate(party.at))
        for party in campaign.parties
        if party.at is not None and party.level == level and party.id not in playing
    ]
    return [watcher for watcher in watchers if campaign.is_players(watcher.party)]


class Sight:
    """What can be seen from some spots or lines. A map with no fog has the usual reach."""

    def __init__(self, map: Map, lines: Iterable[Sequence[Point]]) -> None:
        cells = frozenset(cell for line in lines for cell in cells_in_sight(map, line))
        self._map = map
        self._view = replace(map, fog=_fog_over(fog_for(map).grain, cells))
        self.cells = cells

    @classmethod
    def of(cls, map: Map, watchers: Iterable[Observer]) -> "Sight":
        return cls(map, ((watcher.at,) for watcher in watchers))

    def reaches(self, point: Point) -> bool:
        return in_view(self._view, point)

    def stretches(self, line: Sequence[Point]) -> list[tuple[Point, ...]]:
        return known_pieces(self._view, tuple(line))

    def takes_in(self, feature: Feature) -> bool:
        points = self._map.points_of(feature)
        return self.reaches(points[0]) if len(points) == 1 else bool(self.stretches(points))


@lru_cache(maxsize=16)
def _fog_over(grain: float, cells: frozenset[Hex]) -> Fog:
    return Fog(grain=grain).painted(cells, "seen")
