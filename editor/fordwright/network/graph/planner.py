"""Plans a party's route through its stops on one level. `levels` plans through a whole campaign."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import AtHex, Position
from fordwright.network.graph.routes import Location, NoRoute, Objective, Route
from fordwright.network.lookup import describe_position
from fordwright.rules.rulebook import Rulebook

Stop: TypeAlias = Position | Location


class LevelStop(NamedTuple):
    level: str
    stop: Stop


def plan(
    map: Map,
    season: Season,
    rules: Rulebook,
    party: Party,
    stops: Sequence[Stop],
    by: Objective = "fastest",
    *,
    ways_only: bool = False,
) -> Route | NoRoute:
    """Plan a route through the stops in order, with the map's floods as they are."""
    # Start-up has no time to load the planners.
    from fordwright.network.graph.costs import costs_of, starting_at
    from fordwright.network.graph.route_builder import trace
    from fordwright.network.graph.search import best_legs
    from fordwright.network.graph.snapping import snap_to_graph

    locations = [locate(map, stop, ways_only=ways_only) for stop in stops]
    costs = costs_of(map, season, rules, starting_at(rules, party, map.id, locations[0]), ways_only=ways_only)
    legs = best_legs(costs, [snap_to_graph(costs, location) for location in locations], by)
    if len(legs) == len(stops) - 1:
        return trace(costs, legs)

    from fordwright.network.graph.obstacles import explain

    start, end = (_describe(map, stop) for stop in stops[len(legs) : len(legs) + 2])
    return explain(costs, locations, len(legs) + 1, (start, end))


def plan_all(
    map: Map, season: Season, rules: Rulebook, party: Party, stops: Sequence[Stop], *, ways_only: bool = False
) -> dict[Objective, Route] | NoRoute:
    fastest = plan(map, season, rules, party, stops, ways_only=ways_only)
    if isinstance(fastest, NoRoute):
        return fastest
    # Ties go to the faster, so a fastest route that can't be bettered is the answer there too.
    unbeatable: dict[Objective, bool] = {
        "fastest": True,
        "shortest": False,
        "safest": fastest.p_clear == 1,
        "cheapest": fastest.toll == 0,
    }
    routes = {
        by: fastest if same else plan(map, season, rules, party, stops, by, ways_only=ways_only)
        for by, same in unbeatable.items()
    }
    return {by: route for by, route in routes.items() if isinstance(route, Route)}


def warm_up(map: Map, season: Season, rules: Rulebook, party: Party) -> None:
    """Build the graph ahead of the first question."""
    from fordwright.network.graph.costs import costs_of

    _ = costs_of(map, season, rules, party).path_finder


def locate(map: Map, stop: Stop, *, ways_only: bool = False) -> Location:
    """Turn a stop into a location. By ways only, a hex means the spot on a way nearest to its centre."""
    if ways_only and isinstance(stop, AtHex):
        centre = map.locate(stop)
        foot = min((foot_on(map.points_of(road), centre) for road in map.roads), default=None)
        if foot and (foot.gap <= 0.5 + ON_LINE or map.layout.hex_at(foot.point) == stop.cell):
            return Location(foot.point)
    return stop if isinstance(stop, Location) else Location(map.locate(stop))


def describe_stop(campaign: Campaign, stop: LevelStop) -> str:
    """Name a stop, adding the name of its level unless that is the first."""
    map = campaign.level(stop.level)
    return _describe(map, stop.stop) + (f" ({map.title or map.id})" if map.id else "")


def _describe(map: Map, stop: Stop) -> str:
    return describe_position(map, stop.point if isinstance(stop, Location) else stop)
