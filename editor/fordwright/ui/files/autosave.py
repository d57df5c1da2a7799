"""Keeps a recovery copy of unsaved work, and offers back the ones that a crash left."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from fordwright.core.errors import InputError, explained
from fordwright.formats.mapfile import Loaded
from fordwright.formats.recovery import Origin, digest_of
from fordwright.model.campaign import Campaign
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.text_files import read_bytes
from fordwright.ui.files.files import Files
from fordwright.ui.files.recovery import RecoveryCopy
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window

_DELAY_MS = 3000
_RETRY_MS = 15_000
_TOPIC = "autosave"
_digest_on_disk = lru_cache(maxsize=1)(digest_of)


class Autosave(QObject):
    _written = Signal(str)
    """What went wrong, if anything did."""

    def __init__(self, window: Window, files: Files) -> None:
        super().__init__(window)
        self._window = window
        self._files = files
        self._copy = RecoveryCopy.fresh()
        self._has_copy = False
        # One thread, so that a write and a removal happen in the order asked.
        self._worker = ThreadPoolExecutor(1)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self.timer.timeout.connect(self._start_writing)
        self.retry_timer = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self.retry_timer.timeout.connect(self._start_writing)
        self._problem = ""
        self._written.connect(self._report)
        window.document.settled.connect(self._keep_up)
        window.document.file_changed.connect(self._keep_up)
        window.closed.connect(self._close)

    def write_now(self) -> Path | None:
        """Write a copy that opens like any map. Return where it is, or None if it could not be written."""
        return self._copy.path if self._start_writing(whole=True).result() else None

    def offer_recovery(self) -> bool:
        """Offer the copies that a crash left, and return whether the GM took one.

        The rest wait for next time.
        """
        copies = list(RecoveryCopy.left_behind())
        try:
            return any(self._offer(copy) for copy in copies)
        finally:
            for copy in copies:
                copy.release()

    def _offer(self, copy: RecoveryCopy) -> bool:
        origin = copy.origin()
        file = f" ({origin.path.name})" if origin.path else ""
        answer = dialogs.ask(
            self._window,
            f"Recover your unsaved work on “{origin.title}”{file}?",
            f"Fordwright did not close properly. It kept a copy on {copy.written:%d %B at %H:%M}.",
            ("Recover", "Discard", "Ask me next time"),
        )
        if answer == "Discard":
            copy.remove()
        if answer != "Recover":
            return False
        try:
            loaded, campaign = copy.read(origin.folder)
        except InputError as error:
            dialogs.error(self._window, "The recovery copy can't be opened.", error)
            return False
        self._files.show(replace(loaded, campaign=campaign), origin.path, origin.folder, unsaved=True)
        self._files.loaded = loaded
        self._files.expect_on_disk(_unchanged_contents(origin))
        if self.write_now():
            copy.remove()
        return True

    def _keep_up(self) -> None:
        if not self._window.document.modified:
            self._drop_copy()
        elif not self.timer.isActive():
            self.timer.start()

    def _drop_copy(self) -> None:
        self.timer.stop()
        self.retry_timer.stop()
        self._problem = ""
        self._window.notices.review()
        if self._has_copy:
            self._has_copy = False
            self._worker.submit(self._copy.remove)

    def _start_writing(self, whole: bool = False) -> Future[bool]:
        self.timer.stop()
        self.retry_timer.stop()
        self._has_copy = True
        document = self._window.document
        origin = Origin(document.title, document.path, document.folder, _digest_on_disk(self._files.on_disk))
        return self._worker.submit(
            self._write, document.campaign, document.rules, self._files.loaded, origin, whole
        )

    def _write(
        self, unsaved: Campaign, rules: Rulebook, loaded: Loaded | None, origin: Origin, whole: bool
    ) -> bool:
        try:
            self._copy.write(unsaved, rules, loaded, origin, whole)
        except Exception as error:  # Whatever the cause, the GM must hear that there is no copy.
            self._written.emit(explained(error))
            return False
        self._written.emit("")
        return True

    def _report(self, problem: str) -> None:
        if not self._has_copy:  # The map was saved while the copy was being written.
            return
        told, self._problem = self._problem, problem
        if problem:
            self.retry_timer.start()
        if problem != told:
            text = f"Autosave isn't working, so save often. {problem}"
            self._window.notices.post(_TOPIC, text, holds=lambda: bool(self._problem))

    def _close(self) -> None:
        self._drop_copy()
        self._worker.submit(lambda: None).result()  # Wait for the removal.


def _unchanged_contents(origin: Origin) -> bytes | None:
    """The map's file, unless it has changed since the copy was made."""
    try:
        contents = read_bytes(origin.path) if origin.path else None
    except InputError:
        return None
    return contents if digest_of(contents) == origin.digest else None
