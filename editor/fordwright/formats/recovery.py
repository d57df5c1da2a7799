"""The files of a recovery copy: a map, and a note of where it belongs."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from fordwright.formats.atomic import write_atomically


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


class RecoveryFiles:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._note = path.with_suffix(".json")

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime)

    def write(self, contents: bytes, origin: Origin) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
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
