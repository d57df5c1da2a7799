"""Take a party along a planned route, and print the referee's notes."""

import argparse
import re
from dataclasses import replace
from typing import cast

from fordwright.cli.console import complain, print_json, say
from fordwright.cli.planning import Planned, add_route_options, plan_from, report_no_route
from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.formats.atomic import write_atomically
from fordwright.formats.journal import journal_lines
from fordwright.formats.mapfile import Loaded, checked_bytes, loses_comments
from fordwright.model.campaign import Campaign
from fordwright.model.commands import SetDate
from fordwright.model.game import Fate, JournalEntry, Weather
from fordwright.network.graph.routes import NoRoute, Route
from fordwright.network.titles import title_of
from fordwright.play.engine import perform
from fordwright.play.travel.trip import Trip, travel
from fordwright.play.views.redaction import redact
from fordwright.play.wording import listed, money
from fordwright.play.world.clock import WEATHERS
from fordwright.rules.dice import Dice
from fordwright.serialization.scalars import parse_int

_ENDINGS: dict[Fate, str] = {"across": "arrived", "harmed": "harmed", "stranded": "stranded"}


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
    weather = cast(Weather, choose(args.weather, WEATHERS, "weather"))
    dice = Dice.seeded(args.seed) if args.dice is None else Dice(_totals(args.dice))
    planned = plan_from(args)
    if isinstance(planned.result, NoRoute):
        return report_no_route(planned, args)
    try:
        trip = _travel(planned, planned.result, weather, dice)
    except InputError as error:
        raise error.within(str(args.map)) from None
    if args.save:
        _save(args, planned.loaded, trip.campaign)
    shown = _only_this_trip(trip)
    if args.players:
        shown = redact(shown, planned.loaded.rules)
    visible = {crossing.id: crossing for crossing in shown.first_level.crossings}
    trip = replace(trip, campaign=shown, destroyed=tuple(filter(visible.__contains__, trip.destroyed)))
    (_print_for_programs if args.json else _print_for_people)(planned, trip)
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


def _travel(planned: Planned, route: Route, weather: Weather, dice: Dice) -> Trip:
    """The route may be the players' own, but the dice meet the map as it really is."""
    campaign, rules = planned.loaded.campaign, planned.loaded.rules
    if campaign.game and campaign.game.pending:
        raise InputError(
            "The saved game is in the middle of a roll.",
            "Finish it in the editor, or start a new game there.",
        )
    if planned.campaign.season != campaign.season:
        campaign = perform(campaign, rules, SetDate(planned.campaign.season))
    trip = travel(campaign, rules, planned.party.id, route, weather, dice)
    dice.finish()
    return trip


def _save(args: argparse.Namespace, loaded: Loaded, played: Campaign) -> None:
    saved = checked_bytes(played, loaded.rules, loaded)
    if loses_comments(loaded.original, saved):
        backup = args.map.with_name(f"{args.map.name}.bak")
        write_atomically(backup, loaded.original)
        complain(f"warning: some of your comments could not be kept. The old file is now {backup}.")
    write_atomically(args.map, saved)


def _only_this_trip(trip: Trip) -> Campaign:
    assert trip.campaign.game is not None
    journal = tuple(entry for entry in trip.campaign.game.journal if entry.step >= trip.first_step)
    return replace(trip.campaign, game=replace(trip.campaign.game, journal=journal))


def _names(planned: Planned, trip: Trip) -> dict[str, list[str]]:
    pairs = list(zip(planned.party.members, trip.fates, strict=True))
    return {
        key: [member.name for member, fate in pairs if fate == ending] for ending, key in _ENDINGS.items()
    }


def _print_for_programs(planned: Planned, trip: Trip) -> None:
    assert trip.campaign.game is not None
    journal, time = trip.campaign.game.journal, trip.campaign.game.now.time
    print_json(
        {
            **_names(planned, trip),
            "destroyed": trip.destroyed,
            "toll": trip.toll,
            "rolls": [_roll(entry) for entry in journal if entry.total is not None],
            "ended": {"day": time.day, "time": time.clock},
            "log": [entry.text for entry in journal],
        }
    )


def _roll(entry: JournalEntry) -> dict[str, object]:
    return {"who": entry.who, "dice": entry.dice, "total": entry.total, "rule": entry.rule}


def _print_for_people(planned: Planned, trip: Trip) -> None:
    for line in journal_lines(trip.campaign):
        say(line)
    say()
    for ending, names in _names(planned, trip).items():
        if names:
            say(f"{ending.capitalize()}: {listed(names)}.")
    map = trip.campaign.first_level
    if titles := [title_of(map, each) for each in map.crossings if each.id in trip.destroyed]:
        say(f"Destroyed: {listed(titles)}.")
    if trip.toll:
        say(f"Tolls paid: {money(trip.toll)}.")
