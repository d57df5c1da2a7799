"""Plan a party's route through its stops."""

from collections.abc import Sequence
from typing import TypeAlias

from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.network.graph.routes import Location, NoRoute, Objective, Route
from fordwright.network.lookup import describe_position
from fordwright.rules.rulebook import Rulebook

Stop: TypeAlias = Position | Location


def plan(
    map: Map, rules: Rulebook, party: Party, stops: Sequence[Stop], by: Objective = "fastest"
) -> Route | NoRoute:
    """The stops are the start, any on the way, and the destination. Season and floods are the map's."""
    # These load scipy, which start-up has no time for.
    from fordwright.network.graph.costs import graph_of
    from fordwright.network.graph.route_builder import trace
    from fordwright.network.graph.search import best_legs
    from fordwright.network.graph.snapping import berths_at

    graph = graph_of(map, rules, party)
    locations = [locate(map, stop) for stop in stops]
    legs = best_legs(graph, [berths_at(graph, location) for location in locations], by)
    if len(legs) == len(stops) - 1:
        return trace(graph, legs)

    from fordwright.network.graph.obstacles import explain

    start, end = (_describe(map, stop) for stop in stops[len(legs) : len(legs) + 2])
    return explain(graph, locations, len(legs) + 1, (start, end))


def plan_all(
    map: Map, rules: Rulebook, party: Party, stops: Sequence[Stop]
) -> dict[Objective, Route] | NoRoute:
    fastest = plan(map, rules, party, stops)
    if isinstance(fastest, NoRoute):
        return fastest
    # Ties go to the faster, so a fastest route that can't be bettered is the answer there too.
    unbeatable: dict[Objective, bool] = {
        "fastest": True,
        "shortest": False,
        "safest": fastest.p_clear == 1,
        "cheapest": fastest.toll == 0,
    }
    routes = {by: fastest if same else plan(map, rules, party, stops, by) for by, same in unbeatable.items()}
    return {by: route for by, route in routes.items() if isinstance(route, Route)}


def warm_up(map: Map, rules: Rulebook, party: Party) -> None:
    """Build the graph ahead of the first question."""
    from fordwright.network.graph.costs import graph_of

    graph_of(map, rules, party)


def locate(map: Map, stop: Stop) -> Location:
    return stop if isinstance(stop, Location) else Location(map.locate(stop))


def _describe(map: Map, stop: Stop) -> str:
    return describe_position(map, stop.point if isinstance(stop, Location) else stop)
