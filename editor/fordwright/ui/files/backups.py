"""Dated copies of what each save replaced, kept apart from the GM's own folders."""

import hashlib
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from fordwright.formats.atomic import write_atomically
from fordwright.ui.shell.settings import data_folder

LATEST_KEPT = 10
DAYS_KEPT = 20
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_FOR_GOOD = " kept"


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    path: Path

    @property
    def for_good(self) -> bool:
        return self.path.stem.endswith(_FOR_GOOD)


def backups_of(map_path: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in _folder_for(map_path).glob("*.yaml"):
        try:
            found.append(Backup(datetime.strptime(path.stem.removesuffix(_FOR_GOOD), _STAMP), path))
        except ValueError:
            continue
    return sorted(found, reverse=True)


def back_up(map_path: Path, contents: bytes, made: datetime, *, for_good: bool = False) -> None:
    """`for_good` is for contents that no later version holds, such as comments or another's edits."""
    folder = _folder_for(map_path)
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / f"{made.strftime(_STAMP)}{_FOR_GOOD if for_good else ''}.yaml", contents)
    _thin_out([backup for backup in backups_of(map_path) if not backup.for_good])


def _thin_out(newest_first: list[Backup]) -> None:
    # A day's first backup is the map as it was before that day's work.
    first_of_day = {backup.made.date(): backup for backup in newest_first}
    kept = {*newest_first[:LATEST_KEPT], *list(first_of_day.values())[:DAYS_KEPT]}
    for backup in newest_first:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)


def _folder_for(map_path: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(map_path.resolve())).hexdigest()[:12]
    return data_folder() / "backups" / f"{map_path.stem[:40]}-{digest}"
