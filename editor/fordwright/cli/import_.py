"""`fordwright import`: convert another tool's map."""

import argparse
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fordwright.cli.console import add_json_option, print_json, say
from fordwright.cli.maps import report_backup, write_new_map
from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import choose, counted, quoted
from fordwright.formats.counts import counts_of, counts_text
from fordwright.formats.imports import Imported, ImportOptions, import_levels
from fordwright.formats.imports.results import Colour, TileArt
from fordwright.formats.linked_files import link_to
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.model.terrain import STANDARD_TERRAIN

_NO_TERRAIN = "none"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="SRC", help="the map to convert; its content tells its format"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="the map file to write")
    parser.add_argument("--scale", help="the width of a hex, such as “6 miles”")
    parser.add_argument(
        "--terrain",
        action="append",
        default=[],
        metavar="THEIRS=OURS",
        help=f"match a terrain or tile of the source to ours, or to {_NO_TERRAIN}; may be repeated",
    )
    parser.add_argument(
        "--part",
        type=int,
        metavar="N",
        help="just this map, of a file that has several; default: all, as levels",
    )
    parser.add_argument(
        "--no-join", action="store_true", help="leave the gaps in hand-drawn roads and rivers"
    )
    parser.add_argument(
        "--keep-terrains",
        action="store_true",
        help="keep each of the source's terrains, or each group of like hexes in a picture, as your own",
    )
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    scale = parse_scale(args.scale) if args.scale else None
    choices = ImportOptions(
        scale,
        part=None if args.part is None else args.part - 1,
        join_roads=not args.no_join,
        keep_terrains=args.keep_terrains,
    )
    imported = import_levels(args.source, choices, _colour_of)
    if args.terrain:
        terrains = FrozenMap(_terrain_choice(text, imported) for text in args.terrain)
        imported = import_levels(args.source, replace(choices, terrains=terrains), _colour_of)
    if args.out.resolve() == args.source.resolve():
        raise InputError(
            "OUT is the source itself.", "Give the new map a name of its own.", source=str(args.out)
        )
    if background := imported.map.background:
        linked = replace(background, image=link_to(args.source, args.out.parent))
        imported = replace(imported, map=replace(imported.map, background=linked))
    backup = write_new_map(args.out, imported.campaign)
    if args.json:
        print_json(_answer(imported, args.out) | {"backup": backup and str(backup)})
    else:
        _describe(imported, args.out, backup)
    return 0


def _colour_of(picture: TileArt) -> Colour | None:
    from fordwright.render.map.tile_art import tile_colour  # Only Tiled's maps have art, and it takes Qt.

    return tile_colour(picture)


def _terrain_choice(text: str, imported: Imported) -> tuple[str, str | None]:
    theirs, equals, ours = text.rpartition("=")
    if not equals:
        raise InputError(f"--terrain {quoted(text)} has no “=”.", "Write one such as --terrain moor=hills.")
    terrain = choose(ours, [*STANDARD_TERRAIN, _NO_TERRAIN], "terrain")
    keys = [match.key for match in imported.matches]
    numbered = (
        key for key in keys if theirs.isdigit() and key.removeprefix("Group ").partition(" ")[0] == theirs
    )
    key = next(numbered, None) or choose(theirs, keys, "terrain or tile of the source")
    return key, None if terrain == _NO_TERRAIN else terrain


def _answer(imported: Imported, out: Path) -> dict[str, object]:
    return {
        "format": imported.format_name,
        "out": str(out),
        "counts": counts_of(imported.campaign),
        "levels": len(imported.campaign.levels),
        "links": len(imported.links),
        "terrains": [{"source": m.key, "hexes": m.hexes, "terrain": m.terrain} for m in imported.matches],
        "guessed": imported.guesses,
        "left_out": imported.omissions,
    }


def _describe(imported: Imported, out: Path, backup: Path | None) -> None:
    counts = counts_text(counts_of(imported.campaign))
    say(f"Wrote {out} from the {imported.format_name} map: {counts}.")
    if imported.further:
        ids = ", ".join(level.id for level in imported.further)
        say(f"Further levels: {ids}, with {counted(len(imported.links), 'link')}.")
    report_backup(backup)
    sources: dict[str, list[str]] = {}
    for match in imported.matches:
        sources.setdefault(match.terrain or _NO_TERRAIN, []).append(match.key)
    _section(
        "Terrain (change it with --terrain)", [f"{ours}: {', '.join(keys)}" for ours, keys in sources.items()]
    )
    _section("Guessed", imported.guesses)
    _section("Left out", imported.omissions)


def _section(heading: str, entries: Sequence[str]) -> None:
    if entries:
        say(f"\n{heading}:")
    for entry in entries:
        say(
            textwrap.fill(entry, 100, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)
        )
