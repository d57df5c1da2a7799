"""The options that `route` and `travel` share, and what both say when there is no route."""

import argparse
from pathlib import Path
from typing import get_args

from fordwright.api.campaign_file import CampaignFile
from fordwright.api.options import RouteOptions, objective_named
from fordwright.cli.console import NO_ROUTE, add_json_option, add_map_argument, complain, print_json
from fordwright.cli.maps import open_map
from fordwright.core.words import choose
from fordwright.model.features import Season
from fordwright.network.graph.routes import OBJECTIVES, NoRoute


def add_route_options(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    place = "a place's id or name, or a hex number; LEVEL/ID on another level"
    parser.add_argument("--from", dest="start", required=True, metavar="A", help=place)
    parser.add_argument("--to", dest="end", required=True, metavar="B", help=place)
    parser.add_argument("--via", action="append", default=[], metavar="C", help="a stop; may be repeated")
    parser.add_argument("--party", metavar="ID", help="default: the first party, or one person")
    parser.add_argument("--by", default=OBJECTIVES[0], metavar="|".join(OBJECTIVES), help="default: fastest")
    parser.add_argument("--season", metavar="S", help=f"{', '.join(get_args(Season))}; default: the map's")
    parser.add_argument("--pace", metavar="P", help="one of the rule pack's paces; default: the party's")
    parser.add_argument("--ways-only", action="store_true", help="keep to roads and tracks on a hex map")
    parser.add_argument("--players", action="store_true", help="plan from what the players know")
    add_numbers_option(parser)
    add_json_option(parser)


def add_numbers_option(parser: argparse.ArgumentParser) -> None:
    about = "read hex numbers as the map prints them; default: the column first, where that is a hex"
    parser.add_argument("--printed-numbers", action="store_true", help=about)


def open_campaign(path: Path, needs_rules: bool = False) -> CampaignFile:
    """Open a campaign as `fordwright.load` does, but send warnings and notes to standard error."""
    return CampaignFile(path, open_map(path, needs_rules), complain)


def route_options(args: argparse.Namespace) -> RouteOptions:
    return RouteOptions(
        via=args.via,
        by=objective_named(args.by, "value of --by"),
        party=args.party,
        season=args.season and choose(args.season, get_args(Season), "season"),
        ways_only=args.ways_only,
        pace=args.pace,
        players=args.players,
        printed_numbers=args.printed_numbers,
    )


def report_no_route(result: NoRoute, args: argparse.Namespace) -> int:
    complain(result.message)
    if args.json:
        obstacles = [
            {"kind": obstacle.kind, "reason": obstacle.reason, "x": obstacle.point.x, "y": obstacle.point.y}
            for obstacle in result.obstacles
        ]
        print_json({"no_route": result.message, "obstacles": obstacles})
    return NO_ROUTE
