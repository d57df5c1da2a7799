"""From starting the process to the sample map, fully drawn, in a 1366×720 window."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import fordwright

RUNS = 7

# The real entry point, with a timer that reports the first complete frame.
_LAUNCH = """
import os
from PySide6.QtCore import QTimer
from fordwright.cli import main
from fordwright.ui.canvas.canvas import Canvas

paint = Canvas.paintEvent

def paint_and_report(canvas, event):
    paint(canvas, event)
    if canvas.window().document.map.places and canvas.view.is_finished:
        QTimer.singleShot(0, lambda: os._exit(0))

Canvas.paintEvent = paint_and_report
from fordwright.ui.shell.window import Window
Window.showMaximized = Window.show  # The same size on any screen.
main([])
"""


def _launch(home):
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", _LAUNCH], env={**os.environ, "FORDWRIGHT_HOME": home}, check=True, timeout=120
    )
    return time.perf_counter() - started


def main():
    compileall.compile_dir(Path(fordwright.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        _launch(home)
        times = [_launch(home) for _ in range(RUNS)]
    middle, worst = statistics.median(times), max(times)
    print(f"Launch to the sample map, warm: median {middle:.2f} s, worst {worst:.2f} s (target 1.5 s)")
