"""Plans a route between stops given by name, and describes it in plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from fordwright.api.options import (
    RouteOptions,
    Tell,
    in_season,
    objective_named,
    party_named,
    position_named,
    words_of,
)
from fordwright.core.coins import NO_COINS, Coins
from fordwright.model.campaign import Campaign
from fordwright.model.party import Party
from fordwright.model.point_crawl import is_point_crawl
from fordwright.model.scale import Unit
from fordwright.network.borders import borders_on
from fordwright.network.graph.planner import LevelStop, describe_stop
from fordwright.network.graph.routes import NoRoute, Objective, Route, RouteCrossing, Stretch
from fordwright.network.lookup import split_level
from fordwright.play.travel.forecast import forecast
from fordwright.play.views.renumbering import ids_for_players
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True)
class PlannedCrossing:
    id: str
    name: str
    kind: str
    description: str
    p_clear: Fraction
    toll: float
    distance: float
    """From the start of the route."""
    hours: float
    level: str
    by_boat: str | None = None
    """How a boat gets past it: `under`, `over`, `opened`, `rapids`, `carried` or `past`. None on foot."""


@dataclass(frozen=True)
class PlannedStretch:
    """A part of a route that is on one level."""

    level: str
    link: str | None
    """The id of the link that leads to it. None for the first."""
    name: str
    """Of the spot where it begins."""
    distance: float
    """From the start of the route to that spot."""
    hours: float
    points: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class PlannedBorder:
    region: str
    name: str
    entering: bool
    distance: float
    """From the start of the route."""


@dataclass(frozen=True)
class PlannedRoute:
    stops: tuple[str, ...]
    by: str
    season: str
    party: str
    party_name: str
    travellers: int
    distance: float
    unit: Unit
    hours: float
    days: int
    rations: float
    p_quiet: Fraction
    nights: tuple[tuple[float, float], ...]
    toll: float
    p_clear: Fraction
    crossings: tuple[PlannedCrossing, ...]
    stretches: tuple[PlannedStretch, ...]
    borders: tuple[PlannedBorder, ...]
    coins: Coins = NO_COINS
    to_scale: bool = True
    """False if it keeps to point-crawls, where its distances mean nothing."""
    distance_by_water: float = 0

    @property
    def points(self) -> tuple[tuple[float, float], ...]:
        return tuple(point for stretch in self.stretches for point in stretch.points)


class Planned(NamedTuple):
    campaign: Campaign
    """In the chosen season, and as the players know it if that was asked for."""
    players: bool
    party: Party
    stops: tuple[LevelStop, ...]
    by: Objective
    route: Route
    link_ids: Mapping[str, str]
    """What to call each link, so that its number tells players of no hidden one."""


def plan_named(
    campaign: Campaign, rules: Rulebook, start: str, end: str, options: RouteOptions, tell: Tell
) -> Planned:
    from fordwright.network.graph.levels import plan_campaign  # An export with no route needs no planner.

    by, players = objective_named(options.get("by", "fastest")), options.get("players", False)
    campaign = in_season(campaign, options.get("season"))
    all_links = campaign.links
    if players:
        from fordwright.play.views.redaction import redact

        campaign = redact(campaign, rules)
    party, printed = party_named(campaign, options.get("party")), options.get("printed_numbers", False)
    if pace := options.get("pace"):
        from fordwright.play.travel.activities import pace_named

        party = replace(party, pace=pace_named(rules, pace))
    typed = (split_level(campaign, text) for text in (start, *words_of(options.get("via", ())), end))
    stops = tuple(
        LevelStop(map.id, position_named(map, text, printed=printed, tell=tell)) for map, text in typed
    )
    route = plan_campaign(campaign, rules, party, stops, by, ways_only=options.get("ways_only", False))
    if isinstance(route, NoRoute):
        raise route
    return Planned(campaign, players, party, stops, by, route, ids_for_players(all_links, campaign.links))


def describe_route(planned: Planned, rules: Rulebook) -> PlannedRoute:
    campaign, _, party, stops, by, route, link_ids = planned
    ahead = forecast(campaign, rules, party, route)
    return PlannedRoute(
        stops=tuple(describe_stop(campaign, stop) for stop in stops),
        by=by,
        season=campaign.season,
        party=party.id,
        party_name=party.title,
        travellers=len(party.members),
        distance=route.distance,
        unit=campaign.first_level.scale.unit,
        hours=route.hours,
        days=ahead.days,
        rations=ahead.rations,
        p_quiet=ahead.p_quiet,
        nights=tuple((night.point.x, night.point.y) for night in ahead.nights),
        toll=route.toll,
        p_clear=route.p_clear,
        crossings=tuple(_crossing(route, passage, rules) for passage in route.passages),
        stretches=tuple(_stretch(campaign, route, stretch, link_ids) for stretch in route.stretches),
        borders=tuple(
            PlannedBorder(passage.region.id, passage.region.title, passage.entering, distance)
            for distance, passage in borders_on(campaign, route)
        ),
        distance_by_water=route.distance_by_water,
        coins=campaign.coins,
        to_scale=not all(is_point_crawl(campaign.level(stop.level)) for stop in stops),
    )


def _crossing(route: Route, passage: RouteCrossing, rules: Rulebook) -> PlannedCrossing:
    return PlannedCrossing(
        id=passage.id,
        name=passage.title,
        kind=passage.kind,
        description=rules.describe(passage.crossing) if passage.crossing else passage.kind,
        p_clear=passage.p_clear,
        toll=passage.toll,
        distance=route.waypoints[passage.start].distance,
        hours=route.hours_to(passage),
        level=route.level_at(passage.start),
        by_boat=passage.by_boat,
    )


def _stretch(
    campaign: Campaign, route: Route, stretch: Stretch, link_ids: Mapping[str, str]
) -> PlannedStretch:
    waypoints = route.waypoints[stretch.start : stretch.end + 1]
    return PlannedStretch(
        level=stretch.level,
        link=stretch.link and link_ids[stretch.link],
        name=describe_stop(campaign, LevelStop(stretch.level, waypoints[0].location)),
        distance=waypoints[0].distance,
        hours=route.hours_at(stretch.start),
        points=tuple((one.point.x, one.point.y) for one in waypoints),
    )
