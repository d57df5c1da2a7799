"""Recovery copies: one for each running window, and those that a crash left behind."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from fordwright.formats.atomic import write_atomically
from fordwright.formats.data_folder import data_folder


@dataclass(frozen=True)
class Origin:
    """Where a copy's map belongs."""

    title: str = "Untitled"
    path: Path | None = None
    folder: Path | None = None
    digest: str = ""
    """Of the file that the unsaved work grew from."""


def digest_of(contents: bytes | None) -> str:
    return "" if contents is None else hashlib.sha256(contents).hexdigest()


class RecoveryCopy:
    """A map file and a note of its origin, locked for as long as the process that owns them lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._note = path.with_suffix(".json")
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    @classmethod
    def fresh(cls) -> "RecoveryCopy":
        return cls(data_folder() / "recovery" / f"{secrets.token_hex(8)}.yaml")

    @classmethod
    def left_behind(cls) -> "Iterator[RecoveryCopy]":
        """Newest first. Each is locked, until it is removed or released."""
        copies = [cls(path) for path in (data_folder() / "recovery").glob("[!.]*.yaml")]
        orphans = [copy for copy in copies if copy._lock.tryLock(0)]
        yield from sorted(orphans, key=lambda copy: copy.written, reverse=True)

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime)

    def write(self, contents: bytes, origin: Origin) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        note = {name: str(value) for name, value in vars(origin).items() if value is not None}
        write_atomically(self._note, json.dumps(note).encode())
        write_atomically(self.path, contents)

    def origin(self) -> Origin:
        try:
            note = json.loads(self._note.read_bytes())
            path, folder = (Path(note[key]) if key in note else None for key in ("path", "folder"))
            return Origin(str(note["title"]), path, folder, str(note["digest"]))
        except (OSError, ValueError, KeyError, TypeError):
            return Origin()

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self._note.unlink(missing_ok=True)
        self.release()

    def release(self) -> None:
        self._lock.unlock()
