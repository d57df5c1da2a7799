"""Read the landscape round a crossing off the map.

Only what lies within half a unit is read, and angles are rounded, so that a players' map whose lines are cut
at the fog gives the same landscape. A bank that is still under fog is taken to be like the other.
"""

import math
from collections.abc import Sequence

from fordwright.generate.crossing.noise import chance
from fordwright.generate.crossing.records import Bank, Landscape
from fordwright.geometry.lines import mix
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, River, Season
from fordwright.model.map import Map
from fordwright.model.terrain import UNKNOWN, WATER
from fordwright.network.sites.build_sites import settlements_near, way_at
from fordwright.network.sites.headings import flow_at, offsets_along, way_heading
from fordwright.network.sites.records import Placement
from fordwright.rules.channels import BuildSite
from fordwright.rules.dimensions import Dimensions

_FAR = 0.45
"""In map units: how far along a line its bend is judged."""
_MOST_SKEW = 0.5
_WAY_WIDTHS = {"highway": 14, "road": 10, "track": 6}
_HIGH_GROUND = {"mountains": 1.0, "rock": 1.0, "cave": 1.0, "hills": 0.9, "marsh": 0.45}


def landscape_of(
    map: Map, crossing: Crossing, placement: Placement, site: BuildSite, built: Dimensions, season: Season
) -> Landscape:
    angle = math.radians(way_heading(map, crossing, placement))
    along, spot = Point(math.cos(angle), math.sin(angle)), placement.point
    river = map.find(River, placement.rivers[0]) if placement.rivers else None
    flow = _local(flow_at(map, placement) or Point(-along.y, along.x), along)
    bend = _sag(map.points_of(river), spot, along).x / _FAR * 2.5 if river else 0
    terrains = _terrains(map, placement, along, site.kind == "marsh")
    underground = map.style.theme == "caves" or any(terrain in ("cave", "rock") for terrain in terrains)
    road = way_at(map, crossing, placement)
    ends = (
        sorted(_local(end, along) for end in offsets_along(map.points_of(road), spot, _FAR)) if road else []
    )
    towns = [
        (_local(Point(at.x - spot.x, at.y - spot.y), along).x, place.kind)
        for place in settlements_near(map, spot)
        for at in [map.locate(place.at)]
    ]

    def bank(side: int) -> Bank:
        swing = round(ends[side].y / max(abs(ends[side].x), 0.2), 1) if ends else 0
        swing = _within(swing + 0.5 * (float(chance(built.seed, side, 7)) - 0.5), 0.7)
        kinds = [kind for x, kind in towns if x * (2 * side - 1) > -0.1]
        settlement = next((kind for kind in ("city", "town", "village", "hamlet") if kind in kinds), "")
        ground = "blight" if site.kind == "toxic" else terrains[side]
        return Bank(ground, _bank_height(site, built, terrains[side]), settlement, swing)

    canal = built.style == "swing"
    return Landscape(
        seed=built.seed,
        kind=site.kind,
        width=built.channel.width_ft,
        depth=built.channel.depth_ft,
        current_mph=built.channel.current_mph,
        flow=1 if flow.y >= 0 else -1,
        skew=0 if canal else round(_within(flow.x / (flow.y or 1), _MOST_SKEW), 1) + 0.0,
        bend=0 if canal else _within(round(bend, 1) + 0.5 * (float(chance(built.seed, 9)) - 0.5), 1),
        banks=(bank(0), bank(1)),
        way=site.way,
        way_width=built.width_ft if built.family == "ford" else _WAY_WIDTHS[site.way],
        wading=built.depth_ft if built.family == "ford" and not crossing.destroyed else None,
        season=season,
        flooded=bool(river and river.flood_days and river.kind == "water"),
        underground=underground,
        canal=canal,
    )


def _within(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)


def _local(vector: Point, along: Point) -> Point:
    return Point(vector.x * along.x + vector.y * along.y, vector.y * along.x - vector.x * along.y)


def _sag(line: Sequence[Point], spot: Point, along: Point) -> Point:
    back, on = offsets_along(line, spot, _FAR)
    return _local(mix(back, on, 0.5), along)


def _terrains(map: Map, placement: Placement, along: Point, marshy: bool) -> tuple[str, str]:
    spot, over_water = placement.point, bool(placement.line) and not placement.rivers and not marshy
    found = []
    for side, sign in enumerate((-1, 1)):
        base = spot
        if over_water:
            tips = sorted((placement.line[0], placement.line[-1]), key=lambda tip: _local(tip, along).x)
            base = tips[side]
        point = Point(base.x + sign * 0.1 * along.x, base.y + sign * 0.1 * along.y)
        terrain = map.grid.terrain_at(map.layout.hex_at(point)) if map.grid else None
        standard = map.standard_terrain(terrain) if terrain else None
        found.append(None if standard in (WATER, UNKNOWN) else standard)
    usual = "cave" if map.style.theme == "caves" else "marsh" if marshy else "plains"
    return found[0] or found[1] or usual, found[1] or found[0] or usual


def _bank_height(site: BuildSite, built: Dimensions, terrain: str) -> float:
    if site.kind == "chasm":
        return built.channel.depth_ft
    if site.kind == "marsh" or built.family != "bridge" or built.style in ("clapper", "pontoon"):
        return 1.5 if site.kind == "marsh" else 3
    return (26 if site.size == "great" else 12) * _HIGH_GROUND.get(terrain, 0.7)
