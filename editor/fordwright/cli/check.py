"""`fordwright check`: read a map, count what is on it and list its warnings."""

import argparse

from fordwright.api.campaign_file import load
from fordwright.api.checking import CheckedSpot, CheckReport
from fordwright.cli.console import add_json_option, add_map_argument, print_json, say
from fordwright.core.words import counted
from fordwright.formats.counts import counts_text

_MOST_SITES_LISTED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    report = load(args.map).check()
    if args.json:
        print_json(_answer(report))
        return 0
    first, *further = report.levels
    say(f"{report.title or args.map.name}: {first.description}, in {report.season}.")
    for level in further:
        say(f"Level {level.id}: {level.description}.")
    say(f"{counts_text(report.counts)}.")
    for level in report.levels:
        _list_sites(level.id, [site for site in report.unsurveyed if site.level == level.id])
    say(f"\n{counted(len(report.warnings), 'warning')}:" if report.warnings else "\nNo warnings.")
    for warning in report.warnings:
        say(f"  - {warning}")
    return 0


def _answer(report: CheckReport) -> dict[str, object]:
    places = [
        {"id": it.id, "name": it.name, "kind": it.kind, "x": it.x, "y": it.y, "hex": it.hex and list(it.hex)}
        for it in report.places
    ]
    return {
        "title": report.title,
        "counts": report.counts | {"unsurveyed": len(report.unsurveyed), "levels": len(report.levels)},
        "places": places,
        "unsurveyed": [{"id": site.id, "x": site.x, "y": site.y} for site in report.unsurveyed],
        "warnings": list(report.warnings),
    }


def _list_sites(level: str, sites: list[CheckedSpot]) -> None:
    if sites:
        say(f"\n{counted(len(sites), 'unsurveyed site')}{f' on level {level}' if level else ''}:")
    for site in sites[:_MOST_SITES_LISTED]:
        where = str(site.hex) if site.hex else f"[{site.x:.2f}, {site.y:.2f}]"
        say(f"  {where}  {site.name}")
    if rest := sites[_MOST_SITES_LISTED:]:
        say(f"  and {len(rest):,} more")
