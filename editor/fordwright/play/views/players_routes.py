"""The routes on the players' screen, planned from their own map, or why there is none."""

from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import listed
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.model.point_crawl import distance_text
from fordwright.network.graph.routes import Location, NoRoute, Objective, Route
from fordwright.play.groups import party_now
from fordwright.play.travel.courses import location_of
from fordwright.play.views.fog import in_view
from fordwright.play.views.number_formats import duration, percent
from fordwright.play.wording import money
from fordwright.rules.rulebook import Rulebook


class ShownRoute(NamedTuple):
    by: Objective
    points: tuple[Point, ...]
    caption: str


def routes_known(
    known: Campaign,
    map: Map,
    rules: Rulebook,
    group_id: str,
    stops: tuple[Point, ...],
    by: Objective | None,
    ways_only: bool,
) -> tuple[ShownRoute, ...] | str:
    """Plan the players' route or, with no objective, each different one of the four.

    If there is none, this returns text that says why.
    """
    if not all(in_view(map, stop) for stop in stops):
        return "No route is known: the way leads into country that has not been seen."
    from fordwright.network.graph.planner import plan, plan_all  # Kept out of start-up.

    group = known.game.group(group_id) if known.game else None
    start = location_of(group) if group and group.at == stops[0] else Location(stops[0])
    try:
        way: list[Location | Point] = [start, *stops[1:]]
        question = map, known.season, rules, party_now(known, group_id), way
        answer = plan(*question, by, ways_only=ways_only) if by else plan_all(*question, ways_only=ways_only)
    except InputError:  # Its words are for the GM, whose window reports it.
        return "No route can be planned between those spots."
    if isinstance(answer, NoRoute):
        return " ".join(("No route is known.", *dict.fromkeys(each.reason for each in answer.obstacles)))
    if isinstance(answer, Route):
        return (ShownRoute(by or "fastest", answer.points, f"The way ahead: {_figures(known, map, answer)}"),)
    alike: dict[tuple[object, ...], list[Objective]] = {}
    for objective, route in answer.items():
        alike.setdefault((route.points, *(each.id for each in route.passages)), []).append(objective)
    return tuple(
        ShownRoute(
            best[0],
            answer[best[0]].points,
            f"{listed(best).capitalize()}: {_figures(known, map, answer[best[0]])}",
        )
        for best in alike.values()
    )


def _figures(known: Campaign, map: Map, route: Route) -> str:
    facts = (
        distance_text(map, route.distance),
        f"{map.scale.describe(route.distance_by_water)} by water" if route.distance_by_water else "",
        duration(route.hours),
        f"tolls {money(route.toll, known.coins)}" if route.toll else "",
        f"all get through: {percent(route.p_clear)}",
    )
    return "  ·  ".join(filter(None, facts))
