"""`fordwright export`: a picture of the map."""

import argparse
from pathlib import Path

from fordwright.cli.console import add_json_option, add_map_argument, complain, print_json, say
from fordwright.cli.maps import open_map
from fordwright.play.redaction import redact
from fordwright.reading.errors import InputError
from fordwright.reading.words import quoted
from fordwright.render.headless import start_without_display
from fordwright.render.png import size_of, usual_scale, write_png
from fordwright.render.scene import Scene
from fordwright.render.sheet import Sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_argument(parser)
    parser.add_argument("out", type=Path, metavar="OUT", help="the file to write: a .png")
    parser.add_argument("--players", action="store_true", help="show only what the players know")
    parser.add_argument("--hex-px", type=float, metavar="N", help="pixels to a hex, or to a map unit")
    parser.add_argument("--bare", action="store_true", help="leave out the title, legend, scale and compass")
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() != ".png":
        raise InputError(
            f"{quoted(args.out.name)} is not a kind of file that can be exported.", "End it in .png."
        )
    if args.hex_px is not None and not 0.01 <= args.hex_px <= 10_000:
        raise InputError(f"--hex-px can't be {args.hex_px:g}.", "Give a number from 0.01 to 10000.")
    loaded = open_map(args.map)
    shown = redact(loaded.map, loaded.rules) if args.players else loaded.map
    start_without_display()
    scene = Scene(shown, loaded.rules, players=args.players, folder=args.map.parent)
    for problem in scene.problems:
        complain(problem)
    scale = args.hex_px or usual_scale(shown.bounds())
    size_of(shown.bounds(), scale)  # Refuse before any work.
    width, height = write_png(
        args.out, Sheet(scene, scale, margin="plain" if args.bare else "furnished"), scale
    )
    if args.json:
        print_json({"file": str(args.out), "width": width, "height": height, "hex_px": scale})
    else:
        say(f"Wrote {args.out}: {width} × {height} pixels.")
    return 0
