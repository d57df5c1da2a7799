"""`fordwright generate`: make a region from a seed."""

import argparse
import random
import re
from pathlib import Path
from typing import Any, get_args

from fordwright.cli.console import add_json_option, print_json, say
from fordwright.cli.maps import report_backup, write_new_map
from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.formats.counts import counts_of, counts_text
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.generate.region.options import MOST_SEED, Climate, Landform, Peopling, RegionOptions
from fordwright.geometry.lattice import Layout

_SIZE = re.compile(r"\s*(\d{1,9})\s*[x×*]\s*(\d{1,9})\s*", re.IGNORECASE)
_USUAL = RegionOptions()
_WORDS = {
    "land": (get_args(Landform), "kind of land"),
    "climate": (get_args(Climate), "climate"),
    "people": (get_args(Peopling), "density of people"),
    "layout": (tuple(Layout), "layout"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="the map file to write")
    add("--seed", type=int, metavar="N", help="the same seed gives the same region (default: a random one)")
    add(
        "--size",
        default=f"{_USUAL.columns}x{_USUAL.rows}",
        metavar="CxR",
        help="columns by rows (default: %(default)s)",
    )
    for name, (words, _) in _WORDS.items():
        add(f"--{name}", default=getattr(_USUAL, name), help=f"{', '.join(words)} (default: %(default)s)")
    add("--scale", default=str(_USUAL.scale), help="the width of a hex (default: %(default)s)")
    add("--unsurveyed", action="store_true", help="leave the sites unrolled")
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    size = _SIZE.fullmatch(args.size)
    if not size:
        raise InputError(f"--size {quoted(args.size)} is not a size.", "Give columns by rows, such as 30x20.")
    chosen: dict[str, Any] = {name: choose(getattr(args, name), *about) for name, about in _WORDS.items()}
    seed = random.randint(1, MOST_SEED) if args.seed is None else args.seed
    options = RegionOptions(
        seed,
        int(size[1]),
        int(size[2]),
        scale=parse_scale(args.scale),
        roll_sites=not args.unsurveyed,
        **chosen,
    )

    from fordwright.generate.region.builder import make_region  # It loads scipy and networkx.

    region = make_region(options)
    backup = write_new_map(args.out, region)
    if args.json:
        print_json(
            {
                "out": str(args.out),
                "seed": seed,
                "title": region.first_level.title,
                "counts": counts_of(region),
                "backup": backup and str(backup),
            }
        )
    else:
        title, counts = region.first_level.title, counts_text(counts_of(region))
        say(f"Wrote {args.out}: {title}, from seed {seed}, with {counts}.")
        report_backup(backup)
    return 0
