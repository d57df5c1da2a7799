"""What every command needs to read its words and print its answer, under any locale."""

import argparse
import codecs
import io
import json
import re
import sys
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.serialization.scalars import parse_int

NO_ROUTE = 1
BAD_INPUT = 2

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "…": "...", "–": "-", "—": "-"})
_PLAIN_SIGNS |= str.maketrans({"−": "-", "→": "->", "≤": "<=", "≥": ">=", "×": "x"})


def prepare_streams() -> None:
    """Set the output's encoding: UTF-8 for files and pipes, while a terminal keeps its own.

    Signs that it lacks are replaced by plain ones.
    """
    codecs.register_error("fordwright-plain", _plainly)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed build on Windows has no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            keeps = stream.isatty() and codecs.lookup(stream.encoding).name != "ascii"
            stream.reconfigure(encoding=stream.encoding if keeps else "utf-8", errors="fordwright-plain")


def _plainly(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    if "\udc80" <= character <= "\udcff":  # A byte of a file name that is not UTF-8.
        return character.encode("ascii", "surrogateescape"), error.start + 1
    return character.translate(_PLAIN_SIGNS).encode("ascii", "backslashreplace"), error.start + 1


def add_map_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help="the map file")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for programs")


def say(text: str = "") -> None:
    """Print text without control characters, since names come from files and must not drive the terminal."""
    print(_CONTROL_CHARACTERS.sub("", text))


def complain(text: str) -> None:
    print(f"fordwright: {_CONTROL_CHARACTERS.sub('', text)}", file=sys.stderr)


def print_json(answer: object) -> None:
    print(json.dumps(answer, indent=2))


def typed_totals(text: str) -> list[int]:
    """Parse the totals of a --dice option."""
    totals = []
    for word in filter(None, re.split(r"[,;\s]+", text)):
        try:
            totals.append(parse_int(word))
        except InputError:
            raise InputError(
                f"{quoted(word)} in --dice is not a total.", "Give whole numbers with commas between: 7,12,3."
            ) from None
    return totals
