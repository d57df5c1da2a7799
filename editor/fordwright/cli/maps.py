"""Open or write a map for a command."""

import itertools
import os
from pathlib import Path

from fordwright.cli.console import complain, say
from fordwright.core.errors import InputError, explained
from fordwright.formats.atomic import write_atomically
from fordwright.formats.backups import back_up, saved_at
from fordwright.formats.mapfile import Loaded, checked_bytes, load_map
from fordwright.model.campaign import Campaign
from fordwright.rules.packs import standard_rules


def open_map(path: Path, needs_rules: bool = False) -> Loaded:
    """Open a map and print its warnings.

    With `needs_rules` a broken pack is an error, since odds by other rules would mislead.
    """
    loaded = load_map(path)
    if needs_rules and loaded.rules_error:
        raise loaded.rules_error
    for warning in loaded.warnings:
        complain(f"warning: {path}: {warning}")
    return loaded


def write_new_map(path: Path, campaign: Campaign) -> Path | None:
    """Write a map, and return the backup of any different file that it replaces."""
    data = checked_bytes(campaign, standard_rules())
    try:
        replaced = path.read_bytes() if os.path.isfile(path) else b""  # noqa: PTH113 (never raises)
    except OSError as error:
        cause = f"It can't be backed up, so it was not replaced: {explained(error, with_file=False)}"
        raise InputError(cause, "Give the new map another name.", source=str(path)) from None
    backup = _keep(path, replaced) if replaced and replaced != data else None
    write_atomically(path, data)
    return backup


def report_backup(backup: Path | None) -> None:
    if backup:
        say(f"The file that it replaced is backed up as {backup}")


def _keep(path: Path, contents: bytes) -> Path:
    try:
        return back_up(path, contents, saved_at(path), for_good=True)
    except (InputError, OSError):  # A script may run with no home folder to write in.
        names = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
        beside = next(name for name in names if not os.path.lexists(name))
        write_atomically(beside, contents)
        return beside
