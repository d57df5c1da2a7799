"""`fordwright check`: read a map, count what is on it and list its warnings."""

import argparse

from fordwright.cli.console import add_json_option, add_map_argument, print_json, say
from fordwright.core.words import counted
from fordwright.formats.counts import counts_of, counts_text
from fordwright.formats.mapfile import load_map
from fordwright.model.features import Place
from fordwright.model.map import Map
from fordwright.network.off_grid import off_grid_warnings
from fordwright.network.sites.build_sites import build_warnings
from fordwright.network.sites.edits import site_title
from fordwright.network.sites.records import Site
from fordwright.network.sites.survey import survey

_MOST_SITES_LISTED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    loaded = load_map(args.map)
    map_, found = loaded.map, survey(loaded.map)
    warnings = [
        *loaded.warnings,
        *found.warnings,
        *off_grid_warnings(map_),
        *build_warnings(map_, loaded.rules),
    ]
    if args.json:
        counts = counts_of(map_) | {"unsurveyed": len(found.unsurveyed)}
        places = [_place_entry(map_, place) for place in map_.places]
        sites = [{"id": site.id, "x": site.point.x, "y": site.point.y} for site in found.unsurveyed]
        print_json(
            {
                "title": map_.title,
                "counts": counts,
                "places": places,
                "unsurveyed": sites,
                "warnings": warnings,
            }
        )
        return 0
    grid = map_.grid
    shape = (
        f"{grid.width} × {grid.height} {grid.layout} hexes of {map_.scale}"
        if grid
        else f"a route map, {map_.scale} to the unit"
    )
    say(f"{map_.title or args.map.name}: {shape}, in {map_.season}.")
    say(f"{counts_text(counts_of(map_))}.")
    _list_sites(map_, tuple(found.unsurveyed))
    say(f"\n{counted(len(warnings), 'warning')}:" if warnings else "\nNo warnings.")
    for warning in warnings:
        say(f"  - {warning}")
    return 0


def _place_entry(map_: Map, place: Place) -> dict[str, object]:
    point = map_.locate(place.at)
    cell = list(map_.layout.hex_at(point)) if map_.grid else None
    return {"id": place.id, "name": place.title, "kind": place.kind, "x": point.x, "y": point.y, "hex": cell}


def _list_sites(map_: Map, sites: tuple[Site, ...]) -> None:
    if sites:
        say(f"\n{counted(len(sites), 'unsurveyed site')}:")
    for site in sites[:_MOST_SITES_LISTED]:
        where = (
            str(map_.layout.hex_at(site.point)) if map_.grid else f"[{site.point.x:.2f}, {site.point.y:.2f}]"
        )
        say(f"  {where}  {site_title(map_, site)}")
    if rest := sites[_MOST_SITES_LISTED:]:
        say(f"  and {len(rest):,} more")
