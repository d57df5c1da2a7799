"""Long work, off the UI thread. It gets a snapshot of the map and touches no widget."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from fordwright.ui.shell.look import plain_label

T = TypeVar("T")

Progress: TypeAlias = Callable[[float], None]
"""Takes the fraction done, and raises CancelledError once the GM has cancelled."""

_UNNOTICED_SECONDS = 0.25
_POLL_MS = 15
_BAR_STEPS = 1000


class CancelledError(Exception):
    """The GM pressed Cancel."""


def run_with_progress(parent: QWidget, label: str, work: Callable[[Progress], T]) -> T:
    """Return the work's result or raise its error. If it takes a while, show a bar and a Cancel button."""
    cancelled = threading.Event()
    done = 0.0

    def report(fraction: float) -> None:
        nonlocal done
        done = fraction
        if cancelled.is_set():
            raise CancelledError

    pool = ThreadPoolExecutor(1)
    future = pool.submit(work, report)
    pool.shutdown(wait=False)
    if wait([future], _UNNOTICED_SECONDS).done:
        return future.result()

    dialog = _progress_dialog(parent, label)
    dialog.canceled.connect(cancelled.set)
    loop = QEventLoop()

    def poll() -> None:
        # Work that reports progress is awaited, so that it has cleaned up. Other work is left to run out.
        if future.done() or (cancelled.is_set() and not done):
            loop.quit()
        elif done and not cancelled.is_set():
            dialog.setMaximum(_BAR_STEPS)
            dialog.setValue(round(done * _BAR_STEPS))

    timer = QTimer(dialog, interval=_POLL_MS)
    timer.timeout.connect(poll)
    timer.start()
    loop.exec()
    timer.stop()
    dialog.hide()
    dialog.deleteLater()
    if cancelled.is_set() and not (done and future.done()):
        raise CancelledError
    return future.result()


def _progress_dialog(parent: QWidget, label: str) -> QProgressDialog:
    dialog = QProgressDialog("", "Cancel", 0, 0, parent)
    dialog.setLabel(plain_label(label))
    dialog.setWindowTitle("Fordwright")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setAutoReset(False)
    dialog.show()
    return dialog


class LatestTask(QObject):
    """Runs one piece of work at a time, and delivers only the answer to the newest request."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._pending: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def request(self, work: Callable[[], T], deliver: Callable[[T], object], patience: float = 0.03) -> None:
        """`deliver` runs on the UI thread: at once if the work ends within `patience` seconds."""
        self.cancel()
        future = self._pool.submit(work)
        self._pending = future, deliver
        self._timer.start()
        wait([future], patience)
        self._deliver()

    def cancel(self) -> None:
        if self._pending:
            self._pending[0].cancel()
        self._pending = None
        self._timer.stop()

    def _deliver(self) -> None:
        if self._pending and self._pending[0].done():
            future, deliver = self._pending
            self.cancel()
            deliver(future.result())
