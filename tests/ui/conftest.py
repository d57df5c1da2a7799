import gc
from collections import deque

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.ui.features import make_features
from fordwright.ui.shell import appearance, dialogs, tasks


class Answers:
    """Stands in for the GM at modal dialogs. One that wasn't expected fails the test."""

    def __init__(self):
        self.errors = []
        self.questions = []
        self.told = []
        self._queue = deque()

    def give(self, *answers):
        """Queue a choice for `ask`, a path for a file dialog, or a function that drives a dialog."""
        self._queue.extend(answers)

    def next(self, asked):
        assert self._queue, f"an unexpected dialog: {asked}"
        return self._queue.popleft()

    def ask(self, parent, headline, detail, choices):
        self.questions.append(f"{headline} {detail}")
        answer = self.next(headline)
        assert answer in choices
        return answer

    def run(self, dialog):
        drive = self.next(dialog.windowTitle())
        dialog.show()
        dialog.activateWindow()
        QApplication.processEvents()
        drive(dialog)
        assert not dialog.isVisible(), "the dialog was left open"
        if dialog.parentWidget():
            dialog.parentWidget().window().activateWindow()
            QApplication.processEvents()
        return dialog.result() == dialog.DialogCode.Accepted


@pytest.fixture(scope="session", autouse=True)
def styled(qapp):
    appearance.follow_system(qapp)


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    given = Answers()
    monkeypatch.setattr(dialogs, "ask", given.ask)
    monkeypatch.setattr(dialogs, "run", given.run)
    monkeypatch.setattr(
        dialogs, "error", lambda _, headline, problem: given.errors.append(f"{headline} {problem}")
    )
    monkeypatch.setattr(
        dialogs, "tell", lambda _, headline, detail: given.told.append(f"{headline} {detail}")
    )
    for name in ("open_path", "save_path", "folder_path"):
        monkeypatch.setattr(dialogs, name, lambda _, title, start, filters=None: given.next(title))
    return given


@pytest.fixture(autouse=True)
def focus_returns(monkeypatch):
    """A slow machine shows progress bars, and offscreen no window manager gives the focus back after one."""
    watch = tasks._watch

    def watch_and_return_focus(future, parent, *arguments):
        try:
            return watch(future, parent, *arguments)
        finally:
            if parent.window().isVisible():
                parent.window().activateWindow()
                QApplication.processEvents()

    monkeypatch.setattr(tasks, "_watch", watch_and_return_focus)


@pytest.fixture
def new_window(qtbot, private_home):
    """Opens another real window, 1366×720, on 12×8 hexes of plains. Its services are in `.features`."""
    opened = []

    def open_one():
        features = make_features()
        made = features.window
        made.features = features
        opened.append(made)
        made.document.open(Map(grid=Grid.filled(12, 8)))
        made.show()
        made.activateWindow()
        qtbot.waitUntil(made.isActiveWindow)
        return made

    yield open_one
    for made in opened:
        made.may_close = lambda: True
        made.close()
        made.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # Widgets left in reference cycles must be collected here, and not by a later test's worker thread.
    gc.collect()
    gc.freeze()  # Or each collection would walk all that earlier tests left in the caches.


@pytest.fixture
def window(new_window):
    return new_window()
