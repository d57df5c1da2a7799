"""Starts the editor."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from fordwright import __version__
from fordwright.core.collector import collector_paused
from fordwright.core.shipped import shipped
from fordwright.formats.atomic import remove_drafts
from fordwright.formats.samples import first_sample
from fordwright.ui.features import make_features
from fordwright.ui.files.application import Application
from fordwright.ui.files.autosave import Autosave
from fordwright.ui.files.crashes import run_event_loop
from fordwright.ui.files.files import Files
from fordwright.ui.files.recent import recent_maps
from fordwright.ui.shell import appearance
from fordwright.ui.shell.settings import settings
from fordwright.ui.shell.tasks import work_is_running
from fordwright.ui.shell.window import Window

_GEOMETRY = "geometry"


def run(path: Path | None) -> int:
    app = Application(sys.argv[:1])
    app.setApplicationName("Fordwright")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("fordwright")
    app.setWindowIcon(QIcon(str(shipped("resources") / "icon.svg")))
    appearance.follow_system(app)
    with collector_paused():
        features = make_features()
    window = features.window
    sys.excepthook = features.crash_guard.handle
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: _stop_at_once(window, features.autosave))
    window.closed.connect(lambda: settings().setValue(_GEOMETRY, window.saveGeometry()))
    window.closed.connect(app.quit)
    _show(window)
    QTimer.singleShot(0, window, lambda: open_first_map(features.files, features.autosave, path))
    app.open_files_with(features.files.open)
    status = run_event_loop()
    if work_is_running():  # Python would wait for it, though nobody wants its result now.
        remove_drafts()
        settings().sync()
        os._exit(status)
    return status


def open_first_map(files: Files, autosave: Autosave, path: Path | None) -> None:
    """Open any unsaved work, or else the map asked for, the last one used or the sample."""
    if autosave.offer_recovery():
        return
    wanted = path or next(iter(recent_maps()), None)
    if not (wanted and files.open(wanted)):
        files.open(first_sample(), as_copy=True)


def _show(window: Window) -> None:
    geometry = settings().value(_GEOMETRY)
    if isinstance(geometry, QByteArray) and window.restoreGeometry(geometry):
        window.show()
    else:
        window.showMaximized()


def _stop_at_once(window: Window, autosave: Autosave) -> None:
    """Exit with no prompt, since nobody may be there. Unsaved work is left for the next start."""
    window.finish_typing()
    if window.document.modified:
        autosave.write_now()
    QApplication.exit(1)
