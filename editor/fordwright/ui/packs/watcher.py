"""Reads the map's house pack again when a text editor saves it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from fordwright.ui.shell.document import Document
from fordwright.ui.shell.status import Status

_LOOK_MS = 1000


class PackWatcher(QObject):
    def __init__(self, document: Document, status: Status) -> None:
        super().__init__(document)
        self._document = document
        self._status = status
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        document.rules_changed.connect(self._take_stock)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop watching inside the block, while the GM is trying figures that aren't saved."""
        self._timer.stop()
        try:
            yield
        finally:
            self._timer.start()

    def look(self) -> None:
        if any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
            self._document.reload_rules()
            if not self._document.rules_error:
                self._status.say("The rule pack changed on disk, and has been read again.")

    def _take_stock(self) -> None:
        document = self._document
        paths = list(document.rules.files)
        if (error := document.rules_error) and document.folder:
            # The folder changes when a missing pack turns up in it.
            paths += [document.folder, document.folder / (document.campaign.rules or "")]
            paths += [Path(error.source)] if error.source else []
        self._stamps = {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
