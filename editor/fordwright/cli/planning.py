"""The options that `route` and `travel` share, and the route that they ask for."""

import argparse
from dataclasses import dataclass, replace
from typing import cast, get_args

from fordwright.cli.console import NO_ROUTE, add_json_option, add_map_argument, complain, print_json
from fordwright.cli.maps import open_map
from fordwright.core.errors import InputError
from fordwright.core.words import choose, fold, quoted, suggestion
from fordwright.formats.mapfile import Loaded
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import OBJECTIVES, NoRoute, Objective, Route
from fordwright.network.lookup import find_position, other_reading
from fordwright.play.views.redaction import redact


@dataclass(frozen=True)
class Planned:
    loaded: Loaded
    campaign: Campaign
    """In the chosen season, and as the players know it under --players."""
    party: Party
    stops: tuple[Position, ...]
    by: Objective
    result: Route | NoRoute

    @property
    def map(self) -> Map:
        return self.campaign.first_level


def add_route_options(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    place = "a place's id or name, or a hex number"
    parser.add_argument("--from", dest="start", required=True, metavar="A", help=place)
    parser.add_argument("--to", dest="end", required=True, metavar="B", help=place)
    parser.add_argument("--via", action="append", default=[], metavar="C", help="a stop; may be repeated")
    parser.add_argument("--party", metavar="ID", help="default: the first party, or one person")
    parser.add_argument("--by", default=OBJECTIVES[0], metavar="|".join(OBJECTIVES), help="default: fastest")
    parser.add_argument("--season", metavar="S", help=f"{', '.join(get_args(Season))}; default: the map's")
    parser.add_argument("--players", action="store_true", help="plan from what the players know")
    add_numbers_option(parser)
    add_json_option(parser)


def add_numbers_option(parser: argparse.ArgumentParser) -> None:
    about = "read hex numbers as the map prints them; default: the column first, where that is a hex"
    parser.add_argument("--printed-numbers", action="store_true", help=about)


def position_named(map_: Map, text: str, *, printed: bool) -> Position:
    """Says so when a hex number could mean either of two hexes."""
    position = find_position(map_, text, printed=printed)
    if not printed and other_reading(map_, text):
        complain(
            f"note: {text} is read with the column first, so it is the hex that the map prints as "
            f"{map_.hex_number_at(map_.locate(position))}. Add --printed-numbers to read it as printed."
        )
    return position


def plan_from(args: argparse.Namespace) -> Planned:
    by = cast(Objective, choose(args.by, OBJECTIVES, "value of --by"))
    season = cast(Season, choose(args.season, get_args(Season), "season")) if args.season else None
    loaded = open_map(args.map, needs_rules=True)
    campaign = replace(loaded.campaign, season=season) if season else loaded.campaign
    if args.players:
        campaign = redact(campaign, loaded.rules)
    map_ = campaign.first_level
    try:
        party = party_named(campaign, args.party)
        typed = (args.start, *args.via, args.end)
        stops = tuple(position_named(map_, text, printed=args.printed_numbers) for text in typed)
        return Planned(
            loaded, campaign, party, stops, by, plan(map_, campaign.season, loaded.rules, party, stops, by)
        )
    except InputError as error:
        raise error.within(str(args.map)) from None


def party_named(campaign: Campaign, wanted: str | None) -> Party:
    if wanted is None:
        return campaign.first_party
    alike = (party for party in campaign.parties if fold(wanted) in (fold(party.id), fold(party.title)))
    if party := campaign.find_party(wanted) or next(alike, None):
        return party
    ids = [party.id for party in campaign.parties]
    remedy = suggestion(wanted, ids) if ids else "The map has none, so leave --party out."
    raise InputError(f"There is no party {quoted(wanted)}.", remedy)


def report_no_route(planned: Planned, args: argparse.Namespace) -> int:
    result = planned.result
    assert isinstance(result, NoRoute)
    complain(result.message)
    if args.json:
        obstacles = [
            {"kind": obstacle.kind, "reason": obstacle.reason, "x": obstacle.point.x, "y": obstacle.point.y}
            for obstacle in result.obstacles
        ]
        print_json({"no_route": result.message, "obstacles": obstacles})
    return NO_ROUTE
