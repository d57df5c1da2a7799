"""`fordwright route`: plan a route, with its distance, time, toll and exact odds."""

import argparse
import sys
from collections.abc import Iterable
from fractions import Fraction

from fordwright.api.planning import PlannedCrossing, PlannedRoute, PlannedStretch
from fordwright.cli.console import print_json, say
from fordwright.cli.planning import add_route_options, open_campaign, report_no_route, route_options
from fordwright.core.coins import in_coins
from fordwright.core.words import counted
from fordwright.model.scale import Scale
from fordwright.network.graph.routes import NoRoute
from fordwright.play.views.number_formats import duration, percent
from fordwright.rules.boats import BOAT_WAYS

_LONGEST_FRACTION_SHOWN = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_route_options(parser)


def run(args: argparse.Namespace) -> int:
    options = route_options(args)
    try:
        route = open_campaign(args.map, needs_rules=True).route(args.start, args.end, **options)
    except NoRoute as reason:
        return report_no_route(reason, args)
    if args.json:
        print_json(_answer(route))
    else:
        _describe(route)
    return 0


def _answer(route: PlannedRoute) -> dict[str, object]:
    """Describe a route for JSON. Levels are named only if the route leaves the first."""
    has_levels = any(stretch.level or stretch.link for stretch in route.stretches)
    crossings = [
        {
            "id": crossing.id,
            "name": crossing.name,
            "kind": crossing.kind,
            "p_clear": _exactly(crossing.p_clear),
            "toll": _figure(crossing.toll),
            "distance": _figure(crossing.distance),
            "hours": _figure(crossing.hours),
            **({"level": crossing.level} if has_levels else {}),
            **({"by_boat": crossing.by_boat} if crossing.by_boat else {}),
        }
        for crossing in route.crossings
    ]
    stretches = [
        {
            "level": stretch.level,
            "link": stretch.link,
            "distance": _figure(stretch.distance),
            "hours": _figure(stretch.hours),
            "points": _line(stretch.points),
        }
        for stretch in route.stretches
        if has_levels
    ]
    return {
        "party": route.party,
        "by": route.by,
        "distance": _figure(route.distance),
        "unit": route.unit,
        "hours": _figure(route.hours),
        "toll": _figure(route.toll),
        "p_clear": _exactly(route.p_clear),
        "days": route.days,
        "rations": _figure(route.rations),
        "p_quiet": _exactly(route.p_quiet),
        "nights": _line(route.nights),
        **({"distance_by_water": _figure(route.distance_by_water)} if route.distance_by_water else {}),
        "crossings": crossings,
        "borders": [
            {
                "region": one.region,
                "name": one.name,
                "entering": one.entering,
                "distance": _figure(one.distance),
            }
            for one in route.borders
        ],
        "points": _line(route.points),
        **({"stretches": stretches} if has_levels else {}),
    }


def _line(points: Iterable[tuple[float, float]]) -> list[list[float]]:
    return [[_figure(x), _figure(y)] for x, y in points]


def _figure(number: float) -> float:
    return int(number) if number == int(number) else round(number, 9)


def _exactly(chance: Fraction) -> str:
    """A large party's odds over many crossings run to more digits than Python prints unasked."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return str(chance)
    finally:
        sys.set_int_max_str_digits(limit)


def _describe(route: PlannedRoute) -> None:
    def toll(amount: float) -> str:
        return in_coins(amount, route.coins) if route.coins else f"{amount:,.10g}"

    def reached(one: PlannedCrossing | PlannedStretch) -> str:
        return distance(one.distance) if route.to_scale else duration(one.hours)

    (start, *via, end), distance = route.stops, Scale(unit=route.unit).describe
    stops = f" by way of {', '.join(via)}" if via else ""
    days = f" ({route.days:,} days of travel)" if route.days > 1 else ""
    say(f"The {route.by} route from {start} to {end}{stops}, in {route.season}")
    say(f"  Party     {route.party_name} ({counted(route.travellers, 'traveller')})")
    by_water = f" ({distance(route.distance_by_water)} by water)" if route.distance_by_water else ""
    if route.to_scale:
        say(f"  Distance  {distance(route.distance)}{by_water}")
    say(f"  Time      {duration(route.hours)}{days}")
    say(f"  Toll      {toll(route.toll)}")
    say(f"  Odds      {_chance(route.p_clear)} that all get through unharmed")
    if route.p_quiet != 1:
        say(f"  Quiet     {_chance(route.p_quiet)} that nothing is met")
        say(f"  Rations   {route.rations:,.10g}")
    say(f"\n{counted(len(route.crossings), 'crossing')}:" if route.crossings else "\nNo crossings.")
    _table(
        (
            reached(one),
            one.name,
            f"{one.description}, {BOAT_WAYS[one.by_boat]}" if one.by_boat else one.description,
            _chance(one.p_clear),
            f"toll {toll(one.toll)}" if one.toll else "",
        )
        for one in route.crossings
    )
    if route.borders:
        say("\nBorders:")
        _table(
            (distance(one.distance), f"{'into' if one.entering else 'out of'} {one.name}")
            for one in route.borders
        )
    if links := route.stretches[1:]:
        say(f"\n{counted(len(links), 'link')}:")
        _table((reached(one), one.link or "", f"to {one.name}") for one in links)


def _table(lines: Iterable[tuple[str, ...]]) -> None:
    rows = list(lines)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for distance, *cells in rows:
        rest = "  ".join(cell.ljust(width) for cell, width in zip(cells, widths[1:], strict=True))
        say(f"  {distance.rjust(widths[0])}  {rest}".rstrip())


def _chance(chance: Fraction) -> str:
    return (
        f"{percent(chance)} ({chance})"
        if 1 < chance.denominator < _LONGEST_FRACTION_SHOWN
        else percent(chance)
    )
