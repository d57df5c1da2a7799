"""`fordwright route`: plan a route, with its distance, time, toll and exact odds."""

import argparse
import sys
from fractions import Fraction

from fordwright.cli.console import print_json, say
from fordwright.cli.planning import Planned, add_route_options, plan_from, report_no_route
from fordwright.core.words import counted
from fordwright.network.graph.routes import NoRoute, Route, RouteCrossing
from fordwright.network.lookup import describe_position
from fordwright.play.views.number_formats import duration, percent

_LONGEST_FRACTION_SHOWN = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_route_options(parser)


def run(args: argparse.Namespace) -> int:
    planned = plan_from(args)
    if isinstance(planned.result, NoRoute):
        return report_no_route(planned, args)
    if args.json:
        print_json(_answer(planned, planned.result))
    else:
        _describe(planned, planned.result)
    return 0


def _answer(planned: Planned, route: Route) -> dict[str, object]:
    crossings = [
        {
            "id": passage.id,
            "name": passage.title,
            "kind": passage.kind,
            "p_clear": _exactly(passage.p_clear),
            "toll": _figure(passage.toll),
            "distance": _figure(route.waypoints[passage.start].distance),
            "hours": _figure(route.hours_to(passage)),
        }
        for passage in route.passages
    ]
    return {
        "party": planned.party.id,
        "by": planned.by,
        "distance": _figure(route.distance),
        "unit": planned.map.scale.unit,
        "hours": _figure(route.hours),
        "toll": _figure(route.toll),
        "p_clear": _exactly(route.p_clear),
        "crossings": crossings,
        "points": [[_figure(x), _figure(y)] for x, y in route.points],
    }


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


def _describe(planned: Planned, route: Route) -> None:
    start, *via, end = (describe_position(planned.map, stop) for stop in planned.stops)
    stops = f" by way of {', '.join(via)}" if via else ""
    say(f"The {planned.by} route from {start} to {end}{stops}, in {planned.campaign.season}")
    say(f"  Party     {planned.party.title} ({counted(len(planned.party.members), 'traveller')})")
    say(f"  Distance  {planned.map.scale.describe(route.distance)}")
    say(f"  Time      {_duration(route.hours, float(planned.loaded.rules.number('T1.hours_per_day')))}")
    say(f"  Toll      {route.toll:,.10g}")
    say(f"  Odds      {_chance(route.p_clear)} that all get through unharmed")
    say(f"\n{counted(len(route.passages), 'crossing')}:" if route.passages else "\nNo crossings.")
    rows = [_row(planned, route, passage) for passage in route.passages]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for distance, *cells in rows:
        rest = "  ".join(cell.ljust(width) for cell, width in zip(cells, widths[1:], strict=True))
        say(f"  {distance.rjust(widths[0])}  {rest}".rstrip())


def _row(planned: Planned, route: Route, passage: RouteCrossing) -> tuple[str, ...]:
    return (
        planned.map.scale.describe(route.waypoints[passage.start].distance),
        passage.title,
        planned.loaded.rules.describe(passage.crossing) if passage.crossing else passage.kind,
        _chance(passage.p_clear),
        f"toll {passage.toll:,.10g}" if passage.toll else "",
    )


def _duration(hours: float, hours_a_day: float) -> str:
    days = f" ({hours / hours_a_day:,.1f} days of travel)" if hours > hours_a_day else ""
    return duration(hours) + days


def _chance(chance: Fraction) -> str:
    return (
        f"{percent(chance)} ({chance})"
        if 1 < chance.denominator < _LONGEST_FRACTION_SHOWN
        else percent(chance)
    )
