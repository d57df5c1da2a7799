"""Looks up the water and crossings at a halt on arrival, since the map may have changed on the way."""

import math
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from fordwright.core.cache import LruCache
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.game import Game, Group, Halt
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at
from fordwright.network.graph.routes import Location
from fordwright.network.sites.edits import crossing_for, water_title
from fordwright.network.sites.records import REACH, Placement, Site
from fordwright.network.sites.survey import survey
from fordwright.play.travel.courses import must_stop, next_halt
from fordwright.play.wording import opening
from fordwright.rules.crossing import Conditions, barred
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import REVEALED


@dataclass(frozen=True, slots=True)
class Waterside:
    placement: Placement
    crossings: tuple[Crossing, ...]
    """All that serve the spot, the planned one first."""

    @property
    def unsurveyed(self) -> Site | None:
        return self.placement.site if not self.crossings else None


def halt_reached(game: Game, group: Group) -> Halt | None:
    course = game.course_of(group)
    return next_halt(course, group) if course and must_stop(course, group) else None


def waterside_at(map: Map, at: Point, planned: str = "") -> Waterside:
    found = survey(map)
    site = found.site(planned)
    placement = found.placements.get(planned)
    # A crossing serves every site on its spot, and a stretch over water may have its middle far from there.
    served = (each.point for each in found.sites if planned in each.crossings)
    if placement is None or (
        placement.on != "line"
        and all(math.dist(point, at) > REACH for point in chain([placement.point], served))
    ):
        placement = found.placement_at(site.point if site and math.dist(site.point, at) <= REACH else at)
    ids = {it for it in found.crossings_placed_on(placement.site) if _serves(found.placements[it], placement)}
    serving = [crossing for crossing in map.crossings if crossing.id in ids] if ids else []
    return Waterside(placement, tuple(sorted(serving, key=lambda crossing: crossing.id != planned)))


def waterside_of(campaign: Campaign, group: Group) -> Waterside | None:
    """Where the group has halted or, if it is going nowhere, the river that it stands by."""
    map, game = campaign.level(group.level), campaign.game or Game()
    if halt := halt_reached(game, group):
        return waterside_at(map, halt.at, halt.id)
    course = game.course_of(group)
    if course and not must_stop(course, group):
        return None
    waterside = waterside_at(map, group.at)
    return waterside if waterside.placement.waters else None


def conditions_for(campaign: Campaign, crossing: Crossing, group: Group) -> Conditions:
    map, near = campaign.level(group.level), Location(group.at, group.bank)
    today = conditions_at(map, campaign.season, crossing, survey(map).placements[crossing.id], near)
    return replace(today, time=group.time, weather=campaign.game.now.weather if campaign.game else None)


def ways_over(
    campaign: Campaign, rules: Rulebook, side: Waterside, group: Group, party: Party
) -> tuple[Crossing, ...]:
    return tuple(
        crossing
        for crossing in side.crossings
        if not barred(rules, crossing, party, conditions_for(campaign, crossing, group))
    )


def obstacle(campaign: Campaign, rules: Rulebook, side: Waterside, group: Group, party: Party) -> str:
    """Why the party has no way over."""
    map = campaign.level(group.level)
    real = (
        replace(each, name=crossing_name(map, rules, each)) for each in side.crossings if each.kind != NOTHING
    )
    reasons = (barred(rules, crossing, party, conditions_for(campaign, crossing, group)) for crossing in real)
    return (
        " ".join(opening(why) for why in reasons if why)
        or f"There is no way over {water_name(map, side.placement)} here."
    )


def crossing_found(map: Map, rules: Rulebook, side: Waterside, kind: str) -> Crossing:
    """A secret one of the kind that was there all along, or else a new one. It is not yet on the map."""
    for crossing in side.crossings:
        if crossing.kind == NOTHING:
            return replace(crossing, kind=kind, secret=False)
        if rules.is_like(crossing.kind, kind) and not crossing.destroyed:
            return replace(crossing, secret=False)
    if site := side.placement.site:
        return replace(crossing_for(map, site, kind), name="")
    x, y = side.placement.point
    crossing_id = map.fresh_id("-".join((kind, *side.placement.rivers[:1])))
    return Crossing(crossing_id, "", kind=kind, at=Point(round(x, 3), round(y, 3)))


def in_doubt(rules: Rulebook, crossing: Crossing) -> bool:
    """Whether, for all that players know, a crossing may be worse than it looks."""
    return rules.in_doubt(crossing) and not rules.trait(crossing, REVEALED)


def water_name(map: Map, placement: Placement) -> str:
    return water_title(map, placement.waters[0]) if placement.waters else "the ground"


def crossing_name(map: Map, rules: Rulebook, crossing: Crossing) -> str:
    """Return a crossing's name, or else a description of what anyone can see that it is."""
    if crossing.name:
        return crossing.name
    placement = survey(map).placements.get(crossing.id)
    over = f" over {water_name(map, placement)}" if placement and placement.waters else ""
    return f"the {rules.kind(crossing.kind).label.lower()}{over}"


def waterside_name(map: Map, rules: Rulebook, side: Waterside) -> str:
    if crossing := next((c for c in side.crossings if c.kind != NOTHING and not c.secret), None):
        return crossing_name(map, rules, crossing)
    return water_name(map, side.placement)


def water_between(map: Map, start: Point, end: Point) -> bool:
    import shapely  # Kept out of start-up.

    def lines() -> shapely.MultiLineString:
        return shapely.MultiLineString([map.points_of(it) for it in map.rivers if it.size != "stream"])

    rivers = _wide_rivers.get((map.rivers, map.places, map.layout), lines)
    return bool(shapely.intersects(shapely.LineString([start, end]), rivers))


_wide_rivers: LruCache[Any] = LruCache(2)


def _serves(placement: Placement, spot: Placement) -> bool:
    if placement == spot:
        return True
    if placement.site or spot.site:
        return placement.site is not None and spot.site is not None and placement.site.id == spot.site.id
    gap = math.dist(placement.point, spot.point)
    if placement.on == "river" and spot.on in ("river", "line"):
        return gap <= REACH and not set(placement.rivers).isdisjoint(spot.rivers)
    return placement.on == spot.on == "way" and gap <= ON_LINE
