"""Put crossings on sites, and keep them there when the lines move."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lines import foot_on, mix
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.features import Crossing, Place, River, Road
from fordwright.model.map import Map
from fordwright.model.positions import AtHex, AtPlace, Position
from fordwright.model.traits import Traits
from fordwright.network.sites.records import Placement, Site, Water
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of

_FURTHEST_CARRIED = 2.0
"""When a line gains or loses points, a crossing goes to its nearest part, but no further than this."""


def crossing_for(map: Map, site: Site, kind: str, traits: Traits = FrozenMap()) -> Crossing:
    """A new crossing that takes the site. It is not yet on the map."""
    wanted = f"{kind}-{next(iter(site.water.rivers), 'water')}"
    return Crossing(map.fresh_id(wanted), kind=kind, at=position_at(map, site.point), traits=traits)


def water_title(map: Map, water: Water) -> str:
    rivers = [river for river_id in water.rivers if (river := map.find(River, river_id))]
    best = min(rivers, key=lambda river: (not river.name, river.name == ""), default=None)
    return title_of(map, best) if best else "open water"


def site_title(map: Map, site: Site) -> str:
    water = water_title(map, site.water)
    if site.place and (place := map.find(Place, site.place)):
        return f"{water} at {title_of(map, place)}"
    road = map.find(Road, site.roads[0]) if site.roads else None
    return f"{title_of(map, road)} {'over' if site.stretch else 'at'} {water}" if road else water


def follow_sites(before: Map, after: Map) -> Map:
    """Move the crossings of `after` along with their sites, or with the river or way that they sat on.

    A crossing whose site has gone stays where it is, and is marked. One that the edit itself moved is left.
    """
    if not after.crossings:
        return after
    old, new = survey(before), survey(after)
    successors = _successors(old.sites, new.sites)
    was_at = {crossing.id: crossing.at for crossing in before.crossings}

    def followed(crossing: Crossing) -> Crossing:
        if crossing.at is None or was_at.get(crossing.id) is None:
            return crossing
        then, now = old.placements[crossing.id], new.placements[crossing.id]
        if was_at[crossing.id] != crossing.at:
            return _marked(crossing, lost=False)
        if then.site is None:
            if now.site and crossing.lost_site:
                return _marked(crossing, lost=False)
            return _moved(after, crossing, then.point, _carried(before, after, then))
        successor = successors.get(then.site.id)
        if successor is None:
            return _marked(crossing, lost=now.site is None)
        stays = now.site == successor and (successor.stretch or math.dist(successor.point, then.point) < 1e-9)
        return crossing if stays else _moved(after, crossing, then.point, successor.point)

    crossings = tuple(map(followed, after.crossings))
    return after if crossings == after.crossings else replace(after, crossings=crossings)


def _marked(crossing: Crossing, *, lost: bool) -> Crossing:
    return crossing if crossing.lost_site == lost else replace(crossing, lost_site=lost)


def _moved(map: Map, crossing: Crossing, start: Point, end: Point | None) -> Crossing:
    """Move a crossing, along with any points among its traits, such as the side of a hinge."""
    if end is None:
        return crossing
    pinned = isinstance(crossing.at, AtPlace) and math.dist(map.locate(crossing.at), end) <= ON_LINE
    shifted = {
        key: Point(round(value.x + end.x - start.x, 3), round(value.y + end.y - start.y, 3))
        for key, value in crossing.traits.items()
        if isinstance(value, Point)
    }
    return replace(
        crossing, at=crossing.at if pinned else position_at(map, end), traits=crossing.traits | shifted
    )


def position_at(map: Map, point: Point) -> Position:
    cell = map.layout.hex_at(point)
    if map.grid and math.dist(map.layout.centre(cell), point) < 1e-3:
        return AtHex(cell)
    return Point(round(point.x, 3) + 0.0, round(point.y, 3) + 0.0)


def _successors(old: Sequence[Site], new: Sequence[Site]) -> dict[str, Site]:
    """What each site has become: the one with the same id, or in the same spot, or the nearest like it."""
    by_point, unclaimed = {site.point: site for site in new}, {site.id: site for site in new}
    old_counts, new_counts = (Counter(map(_family, sites)) for sites in (old, new))
    moved = {_family(site) for site in old if site.point not in by_point}
    in_step = {family for family in moved if old_counts[family] == new_counts[family]}
    successors = {
        site.id: unclaimed.pop(site.id) for site in old if _family(site) in in_step and site.id in unclaimed
    }
    for site in old:
        if site.id not in successors and (same := by_point.get(site.point)) and same.id in unclaimed:
            successors[site.id] = unclaimed.pop(same.id)
    unmatched = [site for site in old if site.id not in successors]
    pairs = [pair for pair in itertools.product(unmatched, unclaimed.values()) if _same_way_and_water(*pair)]
    for site, successor in sorted(pairs, key=lambda pair: math.dist(pair[0].point, pair[1].point)):
        if site.id not in successors and successor.id in unclaimed:
            successors[site.id] = unclaimed.pop(successor.id)
    return successors


def _family(site: Site) -> tuple[object, ...]:
    return site.place or site.roads[:1], site.water.rivers[:1]


def _same_way_and_water(old: Site, new: Site) -> bool:
    same_water = set(old.water.rivers or ("",)) & set(new.water.rivers or ("",))
    same_way = set(old.roads) & set(new.roads) or (old.place and old.place == new.place)
    return bool(same_water and same_way)


def _carried(before: Map, after: Map, placement: Placement) -> Point | None:
    """Where the river or way that a crossing sat on has taken it. None if it lies there still."""
    if placement.on == "nothing" or (before.rivers, before.roads, before.places) == (
        after.rivers,
        after.roads,
        after.places,
    ):
        return None
    carriers: Sequence[River | Road] = before.roads
    if placement.on == "river":
        carriers = [river for river in before.rivers if river.id in placement.rivers]
    target = None
    for carrier in carriers:
        successor = after.find(type(carrier), carrier.id)
        then = before.points_of(carrier)
        foot = foot_on(then, placement.point)
        if successor is None or foot.gap > 2 * ON_LINE:
            continue
        now = after.points_of(successor)
        nearest = foot_on(now, placement.point)
        if nearest.gap <= foot.gap + 1e-6:
            return None
        if len(now) == len(then):
            target = mix(now[foot.segment], now[foot.segment + 1], foot.share)
        elif nearest.gap <= _FURTHEST_CARRIED:
            target = nearest.point
    return target
