"""Recovery copies: one for each running window, and those that a crash left behind."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QLockFile

from fordwright.formats.data_folder import data_folder
from fordwright.formats.mapfile import Loaded
from fordwright.formats.recovery import Origin, RecoveryFiles
from fordwright.model.campaign import Campaign
from fordwright.rules.rulebook import Rulebook


class RecoveryCopy(RecoveryFiles):
    """The files of a copy, locked for as long as the process that owns them lives."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    @classmethod
    def fresh(cls) -> "RecoveryCopy":
        return cls(data_folder() / "recovery" / f"{secrets.token_hex(8)}.yaml")

    @classmethod
    def left_behind(cls) -> "Iterator[RecoveryCopy]":
        """Yield the copies that no process owns, newest first. Each is locked until removed or released."""
        copies = [cls(path) for path in (data_folder() / "recovery").glob("[!.]*.yaml")]
        orphans = [copy for copy in copies if copy._take_over()]
        yield from sorted(orphans, key=lambda copy: copy.written, reverse=True)

    def write(
        self, campaign: Campaign, rules: Rulebook, loaded: Loaded | None, origin: Origin, whole: bool = False
    ) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        super().write(campaign, rules, loaded, origin, whole)

    def remove(self) -> None:
        super().remove()
        self.release()

    def release(self) -> None:
        self._lock.unlock()

    def _take_over(self) -> bool:
        """Lock the copy unless a running process holds it."""
        # Qt trusts the process id in the file, which a restart can give out again. Removing asks the system.
        return self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))
