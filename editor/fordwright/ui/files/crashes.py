"""What happens on an exception that nothing expected: the work is rescued, and the GM is told."""

import contextlib
import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from fordwright import __version__
from fordwright.formats.data_folder import data_folder
from fordwright.ui.files.autosave import Autosave
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window


class _RunningError(Exception):
    """Never a fault: see `run_event_loop`."""


def run_event_loop() -> int:
    """Run the application inside an `except` block, where Python 3.11 builds each exception in full.

    Elsewhere it puts that off for one raised by C code, such as `1 / 0`. PySide then crashes the process
    if it leaves a Qt override that Python called, and no recovery copy is made.
    """
    try:
        raise _RunningError
    except _RunningError:
        return QApplication.exec()


class CrashGuard(QObject):
    """Rescues the work after an unexpected exception. Set `sys.excepthook` to its `handle`."""

    _caught = Signal(str)

    def __init__(self, window: Window, autosave: Autosave) -> None:
        super().__init__(window)
        self._autosave = autosave
        self._window = window
        self._told: set[tuple[str, int | None]] = set()
        # Queued, as the fault may be in the middle of painting, where no dialog can open.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def handle(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        rescue = self._rescue()
        if isinstance(error.__context__, _RunningError):
            error.__context__ = None
        frames = traceback.extract_tb(trace)
        where = (frames[-1].filename, frames[-1].lineno) if frames else ("", None)
        if where in self._told:  # A fault in painting comes back with every frame.
            self._window.status.refuse(f"That went wrong again: {error}")
            return
        self._told.add(where)
        log = _log("".join(traceback.format_exception(kind, error, trace)))
        details = f"\n\nThe details are in {log}" if log else ""
        self._caught.emit(f"{kind.__name__}: {error}\n\n{rescue}{details}")

    def _rescue(self) -> str:
        with contextlib.suppress(Exception):
            if not self._window.document.modified:
                return "You have no unsaved work."
            if copy := self._autosave.write_now():
                return f"Your map is still open, and a recovery copy is in {copy}"
        return "No recovery copy could be made. Save your map now, under a new name."

    def _tell(self, report: str) -> None:
        dialogs.error(self._window, "Something went wrong in Fordwright.", report)


def _log(report: str) -> Path | None:
    if sys.stderr:
        print(report, file=sys.stderr)
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Fordwright {__version__}\n{report}\n")
    except OSError:
        return None
    return path
