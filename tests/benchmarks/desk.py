"""The real window, and a real event loop to time it in."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from fordwright.formats.mapfile import map_bytes
from fordwright.model.campaign import Campaign
from fordwright.ui.features import make_features

_QUIET_SECONDS = 0.3
_QUIET_SHARE = 0.04
"""Of one core."""


@contextmanager
def real_window():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FORDWRIGHT_HOME"] = folder
        app = QApplication([])
        features = make_features()
        window = features.window
        window.features = features
        window.may_close = lambda: True
        window.show()
        window.activateWindow()
        app.processEvents()
        yield window
        window.close()


def run_until(is_done, every_ms=1):
    """Unlike QTest.qWait, this lets worker threads run."""
    loop, timer = QEventLoop(), QTimer(interval=every_ms, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: is_done() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()


def home():
    """A folder that goes when the window closes."""
    return Path(os.environ["FORDWRIGHT_HOME"])


def saved(map_):
    """The path of a file with that map, which goes when the window closes."""
    path = home() / "benchmark.yaml"
    path.write_bytes(map_bytes(Campaign.of(map_)))
    return path


def run_until_idle():
    """Until no thread has anything left to do."""
    used = [time.process_time()]

    def is_idle():
        used.append(time.process_time())
        return used[-1] - used[-2] < _QUIET_SHARE * _QUIET_SECONDS

    run_until(is_idle, round(1000 * _QUIET_SECONDS))
