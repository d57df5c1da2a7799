"""The files of a recovery copy: a map, a log of the changes to it since, and a note of where it belongs."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB
from fordwright.formats.atomic import write_atomically
from fordwright.formats.mapfile import Loaded, checked_bytes, read_loaded
from fordwright.formats.mapfile.deltas import delta_between, with_deltas
from fordwright.model.campaign import Campaign
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.text_files import read_bytes

_MOST_LOG_BYTES = 4 * MIB
"""A longer log would be slow to recover, so the whole map is written again."""
_SMALL_MAP_BYTES = MIB // 16
"""With no game in play, a map of this size is quick enough to write whole each time."""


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
    """Reads and writes one recovery copy.

    A large map or a game in play is kept as a map and a log, which starts with the map's digest.

    The map is replaced in one move and each later line is written at once, so a crash at any moment leaves
    the latest campaign or the one before it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._note, self._log = path.with_suffix(".json"), path.with_suffix(".log")
        self._kept: Campaign | None = None
        """What the files hold, if the log can be added to."""
        self._source: Loaded | None = None
        self._origin: Origin | None = None
        self._log_bytes = 0

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(max(it.stat().st_mtime for it in (self.path, self._log) if it.exists()))

    def write(
        self, campaign: Campaign, rules: Rulebook, loaded: Loaded | None, origin: Origin, whole: bool = False
    ) -> None:
        """Bring the copy up to date.

        `loaded` is the file whose comments and layout are to be kept. A `whole` copy needs no log.
        """
        kept, self._kept = self._kept, None  # After a failure, what the log ends with isn't known.
        if not (loaded is self._source and self._is_intact()):
            kept = None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if origin != self._origin or not self._note.exists():
            note = {name: str(value) for name, value in vars(origin).items() if value is not None}
            write_atomically(self._note, json.dumps(note).encode())
            self._origin = origin
        # Starting from the file as it was opened is a step back, so only while there is no copy to lose.
        base = kept or (loaded.campaign if loaded and not self.path.exists() else None)
        delta = None
        size = self.path.stat().st_size if kept else len(loaded.original) if loaded else 0
        logged = campaign.game or size > _SMALL_MAP_BYTES
        if base and logged and not whole and (kept is None or self._log_bytes < _MOST_LOG_BYTES):
            with suppress(InputError):  # Writing it whole will name the fault, if there is one.
                delta = delta_between(base, campaign, rules)
        if delta is None:
            self._start(checked_bytes(campaign, rules, loaded))
        else:
            if kept is None and loaded:
                self._start(loaded.original)
            self._append(delta)
        self._kept, self._source = campaign, loaded

    def read(self, folder: Path | None) -> tuple[Loaded, Campaign]:
        """The map, whose comments and layout a save should keep, and the campaign as it was last written."""
        contents, folder = read_bytes(self.path), folder or self.path.parent
        lines = read_bytes(self._log).split(b"\n") if self._log.exists() else [b""]
        # The last line is empty, or else the crash cut it short.
        deltas = lines[1:-1] if lines[0] == digest_of(contents).encode() else []
        loaded = read_loaded(contents, folder, str(self.path), strict=not deltas)
        return loaded, with_deltas(loaded, deltas)

    def _is_intact(self) -> bool:
        return self.path.exists() and self._log.exists() and self._log.stat().st_size == self._log_bytes

    def _start(self, contents: bytes) -> None:
        write_atomically(self.path, contents)
        heading = f"{digest_of(contents)}\n".encode()
        write_atomically(self._log, heading)
        self._log_bytes = len(heading)

    def _append(self, delta: bytes) -> None:
        with self._log.open("ab") as log:
            self._log_bytes += log.write(delta + b"\n")
            log.flush()
            os.fsync(log.fileno())

    def origin(self) -> Origin:
        try:
            note = json.loads(self._note.read_bytes())
            path, folder = (Path(note[key]) if key in note else None for key in ("path", "folder"))
            return Origin(str(note["title"]), path, folder, str(note["digest"]))
        except (OSError, ValueError, KeyError, TypeError):
            return Origin()

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self._log.unlink(missing_ok=True)
        self._note.unlink(missing_ok=True)
        self._kept = self._source = None
