"""Long work, off the UI thread. It gets a snapshot of the map and touches no widget."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from fordwright.ui.shell.appearance import plain_label

T = TypeVar("T")

Progress: TypeAlias = Callable[[float], None]
"""Takes the fraction done, and raises CancelledError once the GM has cancelled.

Work that changes files reports 1 just before it does, and can't be cancelled after that.
"""

_UNNOTICED_SECONDS = 0.1
_POLL_MS = 15
_ANSWER_POLL_MS = 3
_BAR_STEPS = 1000
_TIDYING_SECONDS = 0.5

_unfinished: set[Future[Any]] = set()


class CancelledError(Exception):
    """Raised when the GM presses Cancel."""


def work_is_running() -> bool:
    """Whether any work is running, even if cancelled: a thread stops only when it reports progress."""
    return bool(_unfinished)


def _start(pool: ThreadPoolExecutor, work: Callable[[], T]) -> Future[T]:
    future = pool.submit(work)
    _unfinished.add(future)
    future.add_done_callback(_unfinished.discard)
    return future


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
    future = _start(pool, lambda: work(report))
    pool.shutdown(wait=False)
    finished = wait([future], _UNNOTICED_SECONDS).done or _watch(future, parent, label, lambda: done)
    if not finished:
        cancelled.set()
        if done < 1:
            wait([future], _TIDYING_SECONDS if done else 0)
            raise CancelledError
    return future.result()


def _watch(future: Future[Any], parent: QWidget, label: str, done: Callable[[], float]) -> bool:
    """Show a bar until the work ends. False if the GM cancels first, or the program is told to stop."""
    dialog = QProgressDialog("", "Cancel", 0, 0, parent)
    dialog.setLabel(plain_label(label))
    dialog.setWindowTitle("Fordwright")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setAutoReset(False)
    dialog.show()
    loop, ended = QEventLoop(), False

    def poll() -> None:
        nonlocal ended
        if ended := future.done():
            loop.quit()
        elif done():
            dialog.setMaximum(_BAR_STEPS)
            dialog.setValue(round(done() * _BAR_STEPS))

    timer = QTimer(dialog, interval=_POLL_MS)
    timer.timeout.connect(poll)
    for stop in (timer.stop, loop.quit):
        dialog.canceled.connect(stop)
    timer.start()
    loop.exec()
    timer.stop()
    dialog.hide()
    dialog.deleteLater()
    return ended


class LatestTask(QObject):
    """Runs one piece of work at a time, and delivers only the answer to the newest request."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._pending: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._unwanted = threading.Event()
        self._timer = QTimer(self, interval=_ANSWER_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._put_off: Callable[[], None] | None = None

    @property
    def busy(self) -> bool:
        return self._pending is not None or self._put_off is not None

    def request(self, work: Callable[[], T], deliver: Callable[[T], object], patience: float = 0.03) -> None:
        """Start some work. `deliver` runs on the UI thread, at once if it ends within `patience` seconds."""
        self.request_stoppable(lambda _: work(), deliver, patience)

    def request_later(self, work: Callable[[], T], deliver: Callable[[T], object]) -> None:
        """Like `request`, but start once the window has redrawn itself, and don't wait.

        It is for long work in plain Python, beside which a redraw takes several times as long.
        """
        self.cancel()
        self._put_off = partial(self.request, work, deliver, 0)
        self._timer.start()

    def request_stoppable(
        self, work: Callable[[Progress], T], deliver: Callable[[T], object], patience: float = 0.03
    ) -> None:
        """Like `request`, but work that is cancelled or replaced stops at its next report of progress."""
        self.cancel()
        unwanted = self._unwanted = threading.Event()

        def report(_share: float) -> None:
            if unwanted.is_set():
                raise CancelledError

        future = _start(self._pool, lambda: work(report))
        self._pending = future, deliver
        self._timer.start()
        wait([future], patience)
        self._deliver()

    def cancel(self) -> None:
        self._unwanted.set()
        if self._pending:
            self._pending[0].cancel()
        self._pending = self._put_off = None
        self._timer.stop()

    def _poll(self) -> None:
        if self._put_off:
            # A timer that is overdue may come before the redraw.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        (self._put_off or self._deliver)()

    def _deliver(self) -> None:
        if self._pending and self._pending[0].done():
            future, deliver = self._pending
            self.cancel()
            deliver(future.result())
