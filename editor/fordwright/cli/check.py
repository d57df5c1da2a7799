"""`fordwright check`: read a map, count what is on it and list its warnings."""

import argparse

from fordwright.cli.console import add_json_option, add_map_argument, print_json, say
from fordwright.core.words import counted
from fordwright.formats.counts import counts_of, counts_text
from fordwright.formats.key_warnings import broken_links
from fordwright.formats.mapfile import load_map
from fordwright.model.campaign import Address, Campaign
from fordwright.model.features import Place
from fordwright.model.map import Map
from fordwright.network.off_grid import off_grid_warnings
from fordwright.network.sites.build_sites import build_warnings
from fordwright.network.sites.edits import site_title
from fordwright.network.sites.records import Site
from fordwright.network.sites.survey import survey
from fordwright.rules.rulebook import Rulebook

_MOST_SITES_LISTED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    loaded = load_map(args.map)
    if loaded.link_errors:
        raise loaded.link_errors[0].within(str(args.map))
    campaign, map_ = loaded.campaign, loaded.campaign.first_level
    warnings = [
        *loaded.warnings,
        *broken_links(campaign),
        *(warning for level in campaign.levels for warning in _warnings(campaign, loaded.rules, level)),
    ]
    if args.json:
        places = [_place_entry(level, place) for level in campaign.levels for place in level.places]
        sites = [
            {"id": str(Address(level.id, site.id)), "x": site.point.x, "y": site.point.y}
            for level in campaign.levels
            for site in survey(level).unsurveyed
        ]
        counts = counts_of(campaign) | {"unsurveyed": len(sites), "levels": len(campaign.levels)}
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
    say(f"{map_.title or args.map.name}: {_shape(map_)}, in {campaign.season}.")
    for level in campaign.levels[1:]:
        say(f"Level {level.id}: {_shape(level)}.")
    say(f"{counts_text(counts_of(campaign))}.")
    for level in campaign.levels:
        _list_sites(level, tuple(survey(level).unsurveyed))
    say(f"\n{counted(len(warnings), 'warning')}:" if warnings else "\nNo warnings.")
    for warning in warnings:
        say(f"  - {warning}")
    return 0


def _warnings(campaign: Campaign, rules: Rulebook, map_: Map) -> list[str]:
    parties = [party for party in campaign.parties if party.level == map_.id]
    found = (*survey(map_).warnings, *off_grid_warnings(map_, parties), *build_warnings(map_, rules))
    return [f"On level {map_.id}: {warning}" if map_.id else warning for warning in found]


def _shape(map_: Map) -> str:
    if grid := map_.grid:
        return f"{grid.width} × {grid.height} {grid.layout} hexes of {map_.scale}"
    return f"a route map, {map_.scale} to the unit"


def _place_entry(map_: Map, place: Place) -> dict[str, object]:
    point = map_.locate(place.at)
    cell = list(map_.layout.hex_at(point)) if map_.grid else None
    return {
        "id": str(Address(map_.id, place.id)),
        "name": place.title,
        "kind": place.kind,
        "x": point.x,
        "y": point.y,
        "hex": cell,
    }


def _list_sites(map_: Map, sites: tuple[Site, ...]) -> None:
    if sites:
        say(f"\n{counted(len(sites), 'unsurveyed site')}{f' on level {map_.id}' if map_.id else ''}:")
    for site in sites[:_MOST_SITES_LISTED]:
        where = (
            str(map_.layout.hex_at(site.point)) if map_.grid else f"[{site.point.x:.2f}, {site.point.y:.2f}]"
        )
        say(f"  {where}  {site_title(map_, site)}")
    if rest := sites[_MOST_SITES_LISTED:]:
        say(f"  and {len(rest):,} more")
