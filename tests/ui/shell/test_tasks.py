import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from fordwright.ui.shell.tasks import CancelledError, LatestTask, run_with_progress, work_is_running
from tests.ui.driving import push


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_cancel_stops_the_work_and_waits_for_it_to_tidy_up(parent):
    tidied = threading.Event()

    def endless(progress):
        try:
            while not tidied.wait(0.01):
                progress(0.5)
        finally:
            tidied.set()

    QTimer.singleShot(0, lambda: push(parent.findChild(QProgressDialog), "Cancel"))
    with pytest.raises(CancelledError):
        run_with_progress(parent, "Working…", endless)
    assert tidied.is_set()


def test_cancel_does_not_wait_for_work_that_has_stopped_reporting(parent, qtbot):
    go_on, stopped = threading.Event(), threading.Event()

    def stuck(progress):
        progress(0.5)
        go_on.wait(30)
        with pytest.raises(CancelledError):
            progress(1)
        stopped.set()

    QTimer.singleShot(0, lambda: push(parent.findChild(QProgressDialog), "Cancel"))
    with pytest.raises(CancelledError):
        run_with_progress(parent, "Working…", stuck)
    assert (work_is_running(), stopped.is_set()) == (True, False)
    go_on.set()
    qtbot.waitUntil(stopped.is_set)


def test_work_that_is_past_its_last_report_is_not_called_cancelled(parent):
    pressed = threading.Event()

    def writing(progress):
        progress(1)
        return pressed.wait(30)

    QTimer.singleShot(0, lambda: (push(parent.findChild(QProgressDialog), "Cancel"), pressed.set()))
    assert run_with_progress(parent, "Working…", writing)


def test_the_window_runs_while_the_work_does(parent):
    heard_from_the_window = threading.Event()
    QTimer.singleShot(0, heard_from_the_window.set)
    assert run_with_progress(parent, "Working…", lambda _: heard_from_the_window.wait(30))


def test_only_the_newest_answer_is_delivered(parent, qtbot):
    task, go, delivered = LatestTask(parent), threading.Event(), []
    task.request(lambda: go.wait(30) and "old", delivered.append)
    task.request(lambda: "new", delivered.append)
    go.set()
    qtbot.waitUntil(lambda: not task.busy)
    assert delivered == ["new"]


@pytest.mark.parametrize("replaced", [False, True])
def test_work_that_is_no_longer_wanted_stops_at_its_next_report(parent, qtbot, replaced):
    task, begun, go, reached = LatestTask(parent), threading.Event(), threading.Event(), []

    def work(progress):
        progress(0)
        reached.append("first half")
        begun.set()
        go.wait(30)
        progress(0.5)
        reached.append("second half")

    task.request_stoppable(work, reached.append)
    assert begun.wait(30)
    if replaced:
        task.request_stoppable(lambda progress: progress(0) or "new", reached.append)
    else:
        task.cancel()
    go.set()
    qtbot.waitUntil(lambda: not task.busy and not work_is_running())
    assert reached == (["first half", "new"] if replaced else ["first half"])


def test_work_for_later_starts_after_the_redraw(qtbot):
    happened = []

    class Painted(QWidget):
        def paintEvent(self, event):
            happened.append("painted")

    qtbot.addWidget(widget := Painted())
    widget.show()
    qtbot.waitUntil(lambda: bool(happened))
    happened.clear()
    task = LatestTask(widget)
    task.request_later(lambda: happened.append("worked") or "delivered", happened.append)
    widget.update()
    assert task.busy
    assert not work_is_running()
    qtbot.waitUntil(lambda: not task.busy)
    assert happened == ["painted", "worked", "delivered"]


def test_work_for_later_never_starts_once_it_is_cancelled_or_replaced(parent, qtbot):
    task, happened = LatestTask(parent), []
    task.request_later(lambda: happened.append("cancelled"), happened.append)
    task.cancel()
    assert not task.busy
    task.request_later(lambda: happened.append("replaced"), happened.append)
    task.request(lambda: "new", happened.append)
    qtbot.waitUntil(lambda: not task.busy)
    assert happened == ["new"]
