"""What the map says about the spot where a crossing is built. Secret roads and places play no part."""

import math
from dataclasses import replace

from fordwright.core.words import quoted
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Place, River, Road
from fordwright.model.map import Map, Ref
from fordwright.network.sites.records import REACH, Placement
from fordwright.network.sites.survey import survey
from fordwright.rules.build_problems import build_problems
from fordwright.rules.channels import BuildSite
from fordwright.rules.dimensions import Dimensions, dimensions
from fordwright.rules.rulebook import Rulebook

_TOWN_REACH = 0.6
"""In map units. It takes in a town in either hex beside a river that runs along their edge."""
_TOWNS = ("capital", "city", "town", "port")
_SETTLEMENTS = (*_TOWNS, "village", "hamlet")
_ON_THE_WAY = 0.05


def dimensions_of(map: Map, rules: Rulebook, crossing: Crossing) -> Dimensions:
    """Return a crossing's dimensions at its site. The crossing may be an edited copy of the map's own."""
    return dimensions(rules, crossing, build_site(map, rules, crossing, public_placement(map, crossing)))


def build_warnings(map: Map, rules: Rulebook) -> list[str]:
    widths_stated = any(river.width_ft is not None for river in map.rivers)
    return [
        f"The crossing {quoted(crossing.title)} can't stand as it is built. {problem}"
        for crossing in map.crossings
        if crossing.build or widths_stated
        for problem in build_problems(rules, crossing, dimensions_of(map, rules, crossing))
    ]


def public_placement(map: Map, crossing: Crossing) -> Placement:
    """Place a crossing as if no secret road or place were beside it, as on the players' map."""
    if map.find(Crossing, crossing.id) is None:
        map = map.with_item(crossing)
    if crossing.at is not None and not crossing.secret:
        spot = map.locate(crossing.at)
        lines: list[Road | Place] = [*map.roads, *map.places]
        for secret in [each for each in lines if each.secret]:
            if foot_on(map.points_of(secret), spot).gap <= REACH:
                map = map.without(Ref.to(secret))
    return survey(map).placements[crossing.id]


def build_site(map: Map, rules: Rulebook, crossing: Crossing, placement: Placement) -> BuildSite:
    if placement.rivers and (river := map.find(River, placement.rivers[0])):
        site = BuildSite.on(river)
    elif rules.kind(crossing.kind).symbol == "causeway":
        site = BuildSite("marsh")
    elif placement.waters:
        site = BuildSite("lake", "great")
    else:
        site = BuildSite("dry" if placement.on == "way" else "water")
    road = way_at(map, crossing, placement)
    way = road.road_class if road else "road" if crossing.points else "track"
    towns = settlements_near(map, placement.point)
    return replace(site, way=way, in_town=any(place.kind in _TOWNS for place in towns))


def way_at(map: Map, crossing: Crossing, placement: Placement) -> Road | None:
    """Return the best road that goes over a crossing, if any does."""
    if placement.site:
        roads = [road for road in map.roads if road.id in placement.site.roads]
    elif placement.on in ("way", "line"):
        roads = [r for r in map.roads if foot_on(map.points_of(r), placement.point).gap <= _ON_THE_WAY]
    else:
        roads = []
    known = (road for road in roads if crossing.secret or not road.secret)
    return min(known, key=lambda road: ("highway", "road", "track").index(road.road_class), default=None)


def settlements_near(map: Map, point: Point) -> list[Place]:
    return [
        place
        for place in map.places
        if place.kind in _SETTLEMENTS
        and not place.secret
        and math.dist(map.locate(place.at), point) <= _TOWN_REACH
    ]
