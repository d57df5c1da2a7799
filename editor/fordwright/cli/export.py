"""`fordwright export`: the map as an image, a PDF, a gazetteer, a tabletop scene or a graph."""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast, get_args

from fordwright.cli.console import add_json_option, add_map_argument, complain, print_json, say
from fordwright.cli.maps import open_map
from fordwright.cli.planning import add_numbers_option, party_named, position_named
from fordwright.core.errors import InputError
from fordwright.core.words import choose
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.network.graph.routes import OBJECTIVES, Objective
from fordwright.render.exports.files import Written, export
from fordwright.render.exports.options import ExportOptions, Finder, Paper, RouteRequest, area_named
from fordwright.render.headless import start_without_display
from fordwright.render.map.layers import Layer
from fordwright.render.theme import load_theme, theme_names
from fordwright.serialization.scalars import parse_float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help=".png, .webp, .jpg, .svg, .pdf, .md, .html, .json or .graphml")
    add("--players", action="store_true", help="show only what the players know")
    add("--hex-px", metavar="N", help="pixels to a hex, or to a map unit; default: up to 100")
    add("--area", metavar="A:B", help="two opposite corners: hexes, places or x,y")
    add("--theme", metavar="T", help=f"{', '.join(theme_names())}; default: the map's")
    add("--hide", action="append", default=[], metavar="LAYER", help=f"{', '.join(Layer)}; may be repeated")
    add("--bare", action="store_true", help="leave out the title, legend, scale and compass")
    add("--season", metavar="S", help="for the route, odds and travel times; default: the map's")
    add_numbers_option(parser)
    add_json_option(parser)
    add = parser.add_argument_group("virtual tabletop (.json)").add_argument
    add("--webp", action="store_true", help="write the scene's image as WebP, which is far smaller than PNG")
    add("--tokens", action="store_true", help="draw the parties and their trails on the image")
    add = parser.add_argument_group("PDF").add_argument
    add("--paper", default="a4", metavar="a4|letter", help="default: a4")
    add("--poster", metavar="MM", help="spread it over several sheets, with hexes so many millimetres across")
    add("--gazetteer", action="store_true", help="add the key, travel times and rules, as .md and .html do")
    add = parser.add_argument_group("to draw a route, as in `fordwright route`").add_argument
    add("--from", dest="start", metavar="A")
    add("--to", dest="end", metavar="B")
    add("--via", action="append", default=[], metavar="C")
    add("--party", metavar="ID")
    add("--by", default=OBJECTIVES[0], metavar="|".join(OBJECTIVES))


def run(args: argparse.Namespace) -> int:
    if (args.poster or args.gazetteer) and args.out.suffix.lower() not in (
        ".pdf",
        *([] if args.poster else [".md", ".html"]),
    ):
        raise InputError(f"--{'poster' if args.poster else 'gazetteer'} makes a PDF.", "End OUT in .pdf.")
    if (args.webp or args.tokens) and args.out.suffix.lower() != ".json":
        raise InputError(
            f"--{'webp' if args.webp else 'tokens'} is for a tabletop scene.", "End OUT in .json."
        )
    if args.poster and args.gazetteer:
        raise InputError("A PDF is either a poster or a gazetteer.", "Leave one of them out.")
    if args.out.resolve() == args.map.resolve():
        raise InputError("That would replace the map itself.", "Export under another name.")
    loaded = open_map(args.map)
    campaign = loaded.campaign
    if args.season:
        campaign = replace(campaign, season=cast(Season, choose(args.season, get_args(Season), "season")))
    options = _options(args, campaign, loaded.folder)
    start_without_display()
    _report(export(campaign, loaded.rules, loaded.folder, args.out, options), as_json=args.json)
    return 0


def _options(args: argparse.Namespace, campaign: Campaign, folder: Path | None) -> ExportOptions:
    if args.theme:
        load_theme(args.theme, folder)  # A map with a missing theme is still drawn, but this is a typo.
    find = partial(position_named, campaign.first_level, printed=args.printed_numbers)
    return ExportOptions(
        players=args.players,
        area=area_named(campaign.first_level, args.area, find) if args.area else None,
        route=_route(args, campaign, find),
        theme=args.theme,
        hidden=frozenset(Layer(choose(name, list(Layer), "layer")) for name in args.hide),
        bare=args.bare,
        hex_px=_number(args.hex_px, "--hex-px", 0.01, 10_000),
        paper=cast(Paper, choose(args.paper, get_args(Paper), "paper size")),
        poster_mm=_number(args.poster, "--poster", 1, 1000),
        gazetteer=args.gazetteer,
        scene_image="webp" if args.webp else "png",
        scene_tokens=args.tokens,
    )


def _route(args: argparse.Namespace, campaign: Campaign, find: Finder) -> RouteRequest | None:
    if not (args.start or args.end or args.via):
        return None
    if not (args.start and args.end):
        raise InputError("A route needs both its ends.", "Give --from and --to.")
    stops = tuple(find(text) for text in (args.start, *args.via, args.end))
    by = cast(Objective, choose(args.by, OBJECTIVES, "value of --by"))
    return RouteRequest(party_named(campaign, args.party), stops, by)


def _number(text: str | None, option: str, least: float, most: float) -> float | None:
    if text is None:
        return None
    number = parse_float(text)
    if not least <= number <= most:
        raise InputError(f"{option} can't be {number:g}.", f"Give a number from {least:g} to {most:g}.")
    return number


def _report(written: Written, *, as_json: bool) -> None:
    for problem in written.problems:
        complain(f"warning: {problem}")
    names = [str(file) for file in written.files]
    width, height = written.pixels or (None, None)
    if as_json:
        answer = {"files": names, "width": width, "height": height, "hex_px": written.hex_px}
        print_json(answer | ({"image_bytes": written.image_bytes} if written.image_bytes else {}))
        return
    say(f"Wrote {', '.join(names)}{f': {width} × {height} pixels' if width else ''}.")
    if written.advice:
        say(f"\n{written.advice}")
