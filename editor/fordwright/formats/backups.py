"""Dated copies of each save and of what it replaced, kept apart from the GM's own folders."""

import hashlib
import os
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, islice
from pathlib import Path

from fordwright.formats.atomic import write_atomically
from fordwright.formats.data_folder import data_folder

LATEST_KEPT = 10
DAYS_KEPT = 14
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_FOR_GOOD = " kept"


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    path: Path

    @property
    def for_good(self) -> bool:
        return self.path.stem.endswith(_FOR_GOOD)

    @property
    def when(self) -> str:
        return f"{self.made:%a %d %b %Y, %H:%M:%S}"


def backups_folder() -> Path:
    return data_folder() / "backups"


def backups_of(map_path: Path) -> list[Backup]:
    """List a map's backups, newest first."""
    found = []
    for path in _folder_for(map_path).glob("*.yaml"):
        try:
            found.append(Backup(datetime.strptime(path.stem.removesuffix(_FOR_GOOD), _STAMP), path))
        except ValueError:
            continue
    return sorted(found, reverse=True)


def saved_at(map_path: Path) -> datetime:
    return min(datetime.now(), datetime.fromtimestamp(map_path.stat().st_mtime))


def back_up(map_path: Path, contents: bytes, made: datetime, *, for_good: bool = False) -> Path:
    """Make a backup, and return its path.

    `for_good` keeps it permanently, for what no later version holds, such as comments or another's edits.
    """
    folder = _folder_for(map_path)
    folder.mkdir(parents=True, exist_ok=True)
    newest = next(iter(backups_of(map_path)), None)
    twin = newest if newest and newest.path.read_bytes() == contents else None
    if twin and (twin.for_good or not for_good):
        return twin.path
    if newest:  # They stay in order, whatever a clock or a file's date says.
        made = twin.made if twin else max(made, newest.made + timedelta(microseconds=1))
    copy = folder / f"{made.strftime(_STAMP)}{_FOR_GOOD if for_good else ''}.yaml"
    write_atomically(copy, contents)
    if twin:
        twin.path.unlink(missing_ok=True)
    _thin_out([backup for backup in backups_of(map_path) if not backup.for_good])
    return copy


def _thin_out(newest_first: list[Backup]) -> None:
    kept = set(newest_first[:LATEST_KEPT])
    days = groupby(newest_first, key=lambda backup: backup.made.date())
    for _, of_the_day in islice(days, DAYS_KEPT):
        last, *earlier = of_the_day
        kept |= {last, *earlier[-1:]}
    for backup in newest_first:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)


def _folder_for(map_path: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(map_path.resolve())).hexdigest()[:12]
    return backups_folder() / f"{map_path.stem[:40]}-{digest}"
