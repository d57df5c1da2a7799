"""Writes an export into a folder that may also hold the GM's own files, and loses none of those.

A hidden list in the folder has a digest of each file as it was exported, which tells ours from theirs.
"""

import hashlib
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from fordwright.core.errors import InputError, explained
from fordwright.formats.atomic import replacing

_LIST = ".fordwright-export"
_BACKUPS = "Replaced"


class FolderReport(NamedTuple):
    backups: tuple[Path, ...]
    """Copies of the GM's files that had the names of ours."""
    left: tuple[Path, ...]
    """Files of an earlier export that this one lacks, and that the GM has changed."""


def write_into(folder: Path, files: Mapping[str, bytes]) -> FolderReport:
    """Write files, given by their paths in the folder.

    Unedited leftovers of an earlier export are removed.
    """
    try:
        folder.mkdir(exist_ok=True)
        earlier = _earlier(folder)
        theirs = [
            path
            for name, contents in files.items()
            if (path := folder / name).is_file()
            and _digest(path.read_bytes()) not in (_digest(contents), earlier.get(path))
        ]
        backups = _backup_paths(folder, theirs)
        listing = "".join(f"{_digest(contents)} {name}\n" for name, contents in files.items())
        writes = {copy: path.read_bytes() for path, copy in backups.items()}
        writes |= {folder / name: contents for name, contents in files.items()}
        writes[folder / _LIST] = listing.encode()
        for parent in sorted({path.parent for path in writes}):
            parent.mkdir(parents=True, exist_ok=True)
        with replacing(*writes) as drafts:
            for draft, contents in zip(drafts, writes.values(), strict=True):
                draft.write_bytes(contents)
        left = tuple(_clear_away(earlier, list(writes)))
    except OSError as error:
        cause = f"The folder can't be written: {explained(error, with_file=False)}"
        raise InputError(cause, "Choose another.", source=str(folder)) from None
    return FolderReport(tuple(backups.values()), left)


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def _earlier(folder: Path) -> dict[Path, str]:
    if not (folder / _LIST).is_file():
        return {}
    lines = (folder / _LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    listed = {folder / name: digest for digest, _, name in (line.partition(" ") for line in lines)}
    return {
        path: digest
        for path, digest in listed.items()
        if path.is_file() and path.resolve().is_relative_to(folder.resolve())
    }


def _backup_paths(folder: Path, files: list[Path]) -> dict[Path, Path]:
    stamp = f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    homes = (folder / _BACKUPS / (f"{stamp} ({number})" if number > 1 else stamp) for number in count(1))
    home = next(home for home in homes if not home.exists())
    return {file: home / file.relative_to(folder) for file in files}


def _clear_away(earlier: Mapping[Path, str], written: list[Path]) -> Iterator[Path]:
    # Where case is ignored, an old name may now be that of a new file.
    twins = {str(path).casefold(): path for path in written}
    for path, digest in earlier.items():
        if (twin := twins.get(str(path).casefold())) and path.samefile(twin):
            continue
        if _digest(path.read_bytes()) == digest:
            path.unlink()
        else:
            yield path
