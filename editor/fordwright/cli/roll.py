"""`fordwright roll`: roll on a table in a map, a rule pack or a file of tables."""

import argparse
import re
from pathlib import Path
from random import Random

from fordwright.cli.console import add_json_option, complain, print_json, say, typed_totals
from fordwright.cli.maps import open_map
from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_FILE_BYTES
from fordwright.core.words import fold
from fordwright.formats.tables import load_tables, text_of_tables
from fordwright.model.tables import Table
from fordwright.rules.dice import Dice
from fordwright.rules.packs import load_rules
from fordwright.rules.tables import Tables

_VERSION_LINE = re.compile(
    r"^[\s{]*[\"']?fordwright([ _-]pack)?[\"']?\s*:\s*[\"']?\d", re.IGNORECASE | re.MULTILINE
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a map, a rule pack or a file of tables")
    parser.add_argument("--table", metavar="NAME", help="default: the file's first")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--seed", type=int, metavar="N", help="the same seed throws the same dice")
    source.add_argument(
        "--dice", metavar="N", help="the total, and perhaps those of rolls in its result: 7,3"
    )
    add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    dice = Dice(typed_totals(args.dice or ""), Random(args.seed))
    try:
        own, others = _tables_in(args.file)
        tables = Tables(own, others)
        if not own and not args.table:
            names = ", ".join(table.name for table in others)
            raise InputError(
                "It has no table of its own.", f"Add one{names and f', or give --table one of: {names}'}."
            )
        result = tables.roll(tables.named(args.table) if args.table else own[0], dice)
    except InputError as error:
        raise error.within(str(args.file)) from None
    dice.finish()
    if args.json:
        print_json(
            {"table": result.table, "dice": str(result.dice), "total": result.total, "text": result.text}
        )
    else:
        say(f"{result.table}, {result.total} on {result.dice}: {result.text}")
    return 0


def _tables_in(path: Path) -> tuple[tuple[Table, ...], tuple[Table, ...]]:
    """The file's own tables, and those of the packs beneath it."""
    version = _VERSION_LINE.search(text_of_tables(path, MOST_FILE_BYTES))
    if version and not version[1]:
        loaded = open_map(path, needs_rules=True)
        return loaded.campaign.tables, loaded.rules.tables
    if version:
        rules = load_rules(path.name, path.parent)
        own, others, warnings = rules.packs[-1].tables, rules.tables, rules.warnings
        found = tuple(table for table in others if fold(table.name) in own), others
    else:
        tables, warnings = load_tables(path)
        found = tables, ()
    for warning in warnings:
        complain(f"warning: {path}: {warning}")
    return found
