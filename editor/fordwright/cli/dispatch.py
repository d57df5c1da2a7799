"""Choose the command, load only its module, and turn every failure into a message and an exit status."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from fordwright import __version__
from fordwright.cli.console import BAD_INPUT, complain, prepare_streams
from fordwright.cli.tuning import tune_process
from fordwright.core.collector import collector_paused
from fordwright.core.errors import InputError
from fordwright.core.words import nearest, quoted

_INTERRUPTED = 130
_FAULT = 70
_LARGE_MAP_BYTES = 30_000

_COMMANDS = {
    "check": ("check", "read a map, count what is on it and list its warnings"),
    "route": ("route", "plan a route, with its distance, time, toll and exact odds"),
    "travel": ("travel", "take a party along a route, roll by roll"),
    "roll": ("roll", "roll on a random table"),
    "export": ("export", "write a map as an image, a PDF, a gazetteer or a graph"),
    "import": ("import_", "convert a Text Mapper, Worldographer, Azgaar or Tiled map"),
    "generate": ("generate", "make a region from a seed"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:1].upper()}{message[1:]}.", f"See “{self.prog} --help”.")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _restart_in_utf8_mode()
        atexit.register(gc.freeze)  # Or Python would search all that is left for cycles, only to exit.
    prepare_streams()
    tune_process()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader (`head`, say) has seen enough. Python would complain when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as fault:
        if os.environ.get("FORDWRIGHT_DEBUG"):
            raise
        complain(
            f"A fault in the program stopped it ({type(fault).__name__}: {fault}). "
            "Set FORDWRIGHT_DEBUG=1 and run it again to get the details for a bug report."
        )
        return _FAULT
    return status


def _restart_in_utf8_mode() -> None:
    """Restart Python in UTF-8 mode if need be, since Qt takes every file name to be UTF-8."""
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _dispatch(words: list[str]) -> int:
    if words == ["--paint-bands"]:  # Internal: a large export runs the program again, to use another core.
        import_module("fordwright.render.exports.band_workers").serve(sys.stdin.buffer, sys.stdout.buffer)
        return 0
    if not words or words[0] not in _COMMANDS:
        return _open_editor(words)
    if words[0] == "export" and _names_a_png_and_a_large_map(words[1:]):
        import_module("fordwright.core.processes").start_spare_painter()
    module_name, summary = _COMMANDS[words[0]]
    with collector_paused():
        command = import_module(f"fordwright.cli.{module_name}")
    parser = _Parser(prog=f"fordwright {words[0]}", description=f"{summary[0].upper()}{summary[1:]}.")
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(_with_negatives_attached(words[1:]))))


def _names_a_png_and_a_large_map(words: list[str]) -> bool:
    maps = (word for word in words if word.lower().endswith((".yaml", ".yml")) and os.path.isfile(word))  # noqa: PTH113 (never raises)
    is_large = any(Path(word).stat().st_size > _LARGE_MAP_BYTES for word in maps)
    return is_large and any(word.lower().endswith(".png") for word in words)


def _with_negatives_attached(words: list[str]) -> list[str]:
    """Write `--from -2.-5` as `--from=-2.-5`, since argparse would take the hex for an option."""
    joined: list[str] = []
    for word in words:
        after_option = bool(joined) and joined[-1].startswith("--") and "=" not in joined[-1]
        if after_option and joined[-1] != "--" and word[:1] == "-" and word[1:2].isdigit():
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _open_editor(words: list[str]) -> int:
    if words and not words[0].startswith("-") and not os.path.exists(words[0]):  # noqa: PTH110 (never raises)
        close = None if Path(words[0]).suffix else nearest(words[0], _COMMANDS)
        if close or len(words) > 1:
            remedy = f"Did you mean {quoted(close)}?" if close else "See “fordwright --help”."
            raise InputError(f"{quoted(words[0])} is neither a command nor a file.", remedy)
    listing = "\n".join(f"  {name:<10}  {summary}" for name, (_, summary) in _COMMANDS.items())
    parser = _Parser(
        prog="fordwright",
        usage="fordwright [MAP]\n       fordwright COMMAND ...",
        description="A map editor for game masters. With no command, it opens the editor.",
        epilog=f"commands:\n{listing}\n\n“fordwright COMMAND --help” lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("map", nargs="?", type=Path, metavar="MAP", help="the map to open")
    parser.add_argument("--version", action="version", version=f"fordwright {__version__}")
    path = parser.parse_args(words).map
    return int(import_module("fordwright.cli.editor").run(path))
