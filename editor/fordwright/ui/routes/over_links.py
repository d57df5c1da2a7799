"""Routes that may use the links between levels, as the planner and its cards need them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import level_title
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.scale import Scale
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import OBJECTIVES, NoRoute, Objective, Route
from fordwright.rules.rulebook import Rulebook

if TYPE_CHECKING:
    from fordwright.play.views.card_facts import CardFacts


def measuring_level(campaign: Campaign, stops: Sequence[LevelStop]) -> Map:
    """The level that all the stops are on, or else the first."""
    levels = {stop.level for stop in stops}
    return campaign.level(*levels) if len(levels) == 1 else campaign.first_level


def plan_over_links(
    campaign: Campaign,
    stops: Sequence[LevelStop],
    rules: Rulebook,
    party: Party,
    only: Objective | None,
    ways_only: bool,
) -> dict[Objective, Route] | NoRoute:
    """Plan by one objective or by all, with distances in the unit of `measuring_level`."""
    from fordwright.network.graph.levels import plan_campaign  # Kept out of start-up.

    routes = {}
    for by in (only,) if only else OBJECTIVES:
        found = plan_campaign(campaign, rules, party, stops, by, ways_only=ways_only)
        if isinstance(found, NoRoute):
            return found
        routes[by] = _converted(found, campaign.first_level.scale, measuring_level(campaign, stops).scale)
    return routes


def facts_over_links(
    campaign: Campaign, rules: Rulebook, party: Party, route: Route, scale: Scale
) -> list["CardFacts"]:
    """The cards of a route whose distances are in `scale`. Beyond a link, each names its level."""
    from fordwright.play.travel.links import split_at_links
    from fordwright.play.views.card_facts import plan_facts

    cards = []
    for part in split_at_links(route):
        map = campaign.level(part.level_at(0))
        where = f"{level_title(map)} · " if part.stretches[0].link else ""
        facts = plan_facts(map, rules, party, _converted(part, scale, map.scale), campaign.coins)
        cards += [replace(each, details=where + each.details) for each in facts]
    return cards


def _converted(route: Route, old: Scale, new: Scale) -> Route:
    ratio = old.to_miles(1) / new.to_miles(1)
    return replace(
        route, waypoints=tuple(it._replace(distance=it.distance * ratio) for it in route.waypoints)
    )
