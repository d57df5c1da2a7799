"""Opening a continent in the window, and then panning and zooming over it with a route on show."""

import math
import time

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from fordwright.model.positions import AtPlace
from fordwright.ui.routes.planner import Stops
from tests.benchmarks.desk import real_window, run_until, run_until_idle, saved
from tests.benchmarks.maps import benchmark_map

WIDTH, HEIGHT = 1920, 1080
_PIXELS_TO_A_HEX = (2, 5, 9, 12, 16, 24, 34, 50, 80, 160, 400, 20, 1)
_NOTCHES_A_FRAME = 1 / 3
_PIXELS_A_FRAME = 14


def frame(move):
    """Milliseconds from a move to its frame, with a turn of the painting that goes on between frames."""
    start = time.perf_counter()
    move()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def open_and_show(window):
    path, canvas = saved(benchmark_map(1000, 1000)), window.canvas
    start = time.perf_counter()
    assert window.features.files.open(path)
    canvas.repaint()
    run_until(lambda: canvas.view.is_finished)
    canvas.repaint()
    print(f"Open 1000×1000 from its file and show it: {time.perf_counter() - start:.2f} s (target 3 s)")


def zoom_to(canvas, pixels):
    notches = math.log(pixels / canvas.viewport.pixels_per_unit, 1.25)
    steps = math.ceil(abs(notches) / _NOTCHES_A_FRAME)
    frames = [frame(lambda: canvas.zoom(notches / steps)) for _ in range(steps)]
    while not canvas.view.is_finished:
        # Turns with nothing to do would flatter the figure.
        if (taken := frame(lambda: None)) > 1:
            frames.append(taken)
    return frames


def pan(canvas):
    moves = (QPointF(math.cos(step / 20), math.sin(step / 14)) * _PIXELS_A_FRAME for step in range(90))
    return [frame(lambda by=by: canvas.set_viewport(canvas.viewport.panned(by))) for by in moves]


def roam(window):
    canvas, planner = window.canvas, window.features.planner
    planner.set_stops(Stops(AtPlace("start"), (AtPlace("finish"),)))
    run_until(lambda: not planner.busy, 10)
    run_until_idle()
    middle, everything = planner.route.points[len(planner.route.points) // 2], []
    for pixels in _PIXELS_TO_A_HEX:
        canvas.centre_on(middle)
        start = time.perf_counter()
        frames = zoom_to(canvas, pixels)
        sharp = time.perf_counter() - start
        frames += pan(canvas)
        everything += frames
        print(f"  {canvas.viewport.pixels_per_unit:3.0f} px a hex: {summary(frames)}; sharp in {sharp:.2f} s")
    assert canvas.size().toTuple() == (WIDTH, HEIGHT)
    print(f"Pan and zoom at {WIDTH}×{HEIGHT}: {summary(everything)} (targets 16 and 100 ms)")


def summary(frames):
    usual, longest = np.percentile(frames, 95), max(frames)
    return f"95% of {len(frames)} frames within {usual:.1f} ms, longest {longest:.0f} ms"


def main():
    with real_window() as window:
        window.canvas.setFixedSize(WIDTH, HEIGHT)
        run_until_idle()
        open_and_show(window)
        roam(window)
