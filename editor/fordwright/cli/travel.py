"""Take a party along a planned route, and print the referee's notes."""

import argparse
import re

from fordwright.api.travelling import TripReport, weather_named
from fordwright.cli.console import print_json, say
from fordwright.cli.planning import add_route_options, open_campaign, report_no_route, route_options
from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.network.graph.routes import NoRoute
from fordwright.play.world.clock import WEATHERS
from fordwright.serialization.scalars import parse_int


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
    weather, dice = weather_named(args.weather), None if args.dice is None else _totals(args.dice)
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


def _totals(text: str) -> list[int]:
    totals = []
    for word in filter(None, re.split(r"[,;\s]+", text)):
        try:
            totals.append(parse_int(word))
        except InputError:
            raise InputError(
                f"{quoted(word)} in --dice is not a total.", "Give whole numbers with commas between: 7,12,3."
            ) from None
    return totals


def _answer(trip: TripReport) -> dict[str, object]:
    return {
        "arrived": trip.arrived,
        "harmed": trip.harmed,
        "stranded": trip.stranded,
        "destroyed": trip.destroyed,
        "toll": trip.toll,
        "rolls": [roll._asdict() for roll in trip.rolls],
        "ended": {"day": trip.day, "time": trip.time},
        "log": trip.log,
    }
