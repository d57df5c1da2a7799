"""Take a party along a planned route, and print the referee's notes."""

import argparse

from fordwright.api.travelling import TripReport, weather_named
from fordwright.cli.console import print_json, say, typed_totals
from fordwright.cli.planning import add_route_options, open_campaign, report_no_route, route_options
from fordwright.network.graph.routes import NoRoute
from fordwright.rules.weather import WEATHERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_route_options(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--seed", type=int, metavar="N", help="the same seed throws the same dice")
    source.add_argument("--dice", metavar="7,12,3", help="the total of each roll, from real dice")
    parser.add_argument(
        "--weather", default=WEATHERS[0], metavar="|".join(WEATHERS), help="of every day; default: clear"
    )
    parser.add_argument("--save", action="store_true", help="write the game into the map file")


def run(args: argparse.Namespace) -> int:
    weather, dice = weather_named(args.weather), None if args.dice is None else typed_totals(args.dice)
    options = route_options(args)
    campaign = open_campaign(args.map, needs_rules=True)
    try:
        trip = campaign.travel(args.start, args.end, seed=args.seed, dice=dice, weather=weather, **options)
    except NoRoute as reason:
        return report_no_route(reason, args)
    if args.save:
        campaign.save()
    if args.json:
        print_json(_answer(trip))
    else:
        say(trip.text)
    return 0


def _answer(trip: TripReport) -> dict[str, object]:
    return {
        "arrived": trip.arrived,
        "harmed": trip.harmed,
        "stranded": trip.stranded,
        "destroyed": trip.destroyed,
        "toll": trip.toll,
        "rolls": [roll._asdict() for roll in trip.rolls],
        "encounters": [encounter._asdict() for encounter in trip.encounters],
        "ended": {"day": trip.day, "time": trip.time},
        "log": trip.log,
    }
