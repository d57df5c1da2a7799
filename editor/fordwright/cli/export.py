"""`fordwright export`: the map or a crossing as an image, a PDF, a gazetteer, a tabletop scene or a graph."""

import argparse
from pathlib import Path

from fordwright.api.options import ExportChoices
from fordwright.cli.console import add_json_option, add_map_argument, print_json, say
from fordwright.cli.planning import add_numbers_option, open_campaign
from fordwright.network.graph.routes import OBJECTIVES
from fordwright.render.exports.job import Written
from fordwright.render.map.layers import Layer
from fordwright.render.theme import theme_names
from fordwright.serialization.scalars import parse_number

_MOST_NAMED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help=".png, .webp, .jpg, .svg, .pdf, .md, .html, .json or .graphml")
    add("--level", metavar="ID", help="default: the first, or all of them in a gazetteer")
    add("--players", action="store_true", help="show only what the players know")
    add("--hex-px", metavar="N", help="pixels to a hex, or to a map unit; default: up to 100")
    add("--area", metavar="A:B", help="two opposite corners: hexes, places or x,y")
    add("--theme", metavar="T", help=f"{', '.join(theme_names())}; default: the map's")
    add("--hide", action="append", default=[], metavar="LAYER", help=f"{', '.join(Layer)}; may be repeated")
    add("--bare", action="store_true", help="leave out the title, legend, scale and compass")
    add("--obsidian", action="store_true", help="OUT is a folder, for a gazetteer of linked Markdown pages")
    add("--season", metavar="S", help="for the route, odds and travel times; default: the map's")
    add_numbers_option(parser)
    add_json_option(parser)
    add = parser.add_argument_group("a crossing (a plan can also be .dd2vtt or .uvtt)").add_argument
    add("--crossing", metavar="ID", help="export this crossing, and not the map")
    add("--all-crossings", action="store_true", help="export each of them, as OUT with its id added")
    add("--view", metavar="plan|elevation|sheet|board", help="default: plan")
    add("--squares", metavar="30x20", help="the plan's columns and rows; default: 30x20, or what it needs")
    add("--square-px", metavar="N", help="pixels to a 5 ft square; default: up to 100")
    add("--align", action="store_true", help="lay the way from left to right; default: north is up")
    add("--no-roofs", action="store_true", help="show the rooms under roofs, and the ground under trees")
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
    choices = {name: value for name, value in vars(args).items() if name in ExportChoices.__annotations__}
    choices |= {
        name: parse_number(choices[name], unit)
        for name, unit in (("hex_px", "px"), ("poster", "mm"), ("square_px", "px"))
        if choices[name] is not None
    }
    _report(open_campaign(args.map).export(args.out, **choices), as_json=args.json)
    return 0


def _report(written: Written, *, as_json: bool) -> None:
    names = [str(file) for file in written.files]
    width, height = written.pixels or (None, None)
    if as_json:
        answer = {"files": names, "width": width, "height": height, "hex_px": written.hex_px}
        answer |= {"square_px": written.square_px} if written.square_px else {}
        print_json(answer | ({"image_bytes": written.image_bytes} if written.image_bytes else {}))
        return
    if len(names) > _MOST_NAMED:
        names = [f"{names[0]} and {len(names) - 1:,} more files"]
    say(f"Wrote {', '.join(names)}{f': {width} × {height} pixels' if width else ''}.")
    if written.advice:
        say(f"\n{written.advice}")
