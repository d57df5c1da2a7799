"""How soon an edit shows, and what the undo history weighs."""

import gc
import itertools
import os
import random
import statistics
import time
from pathlib import Path

from PySide6.QtTest import QTest

from fordwright.geometry.lattice import Hex
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.ui.routes.planner import Stops
from tests.benchmarks.desk import real_window, run_until, run_until_idle
from tests.benchmarks.maps import benchmark_map
from tests.ui.driving import LEFT, click, drag, pixel, press

_REPEATS = 20
_STROKES = 1000
_STROKES_A_FRAME = 25
_MIB = 1024 * 1024

_watchers = []


def main():
    with real_window() as window:
        edits(window)
        history(window)


def watch_frames(window):
    window.canvas.add_overlay(lambda painter: [watch(painter) for watch in _watchers])


def milliseconds(window, act):
    """Until a frame is painted with every tile up to date, and with the route over the map as it now is."""
    planner, view, frames = window.features.planner, window.canvas.view, []

    def note_frame(_painter):
        if view.is_finished and not planner.stale:
            frames.append(time.perf_counter())

    start, before = time.perf_counter(), window.document.map
    act()
    assert window.document.map is not before
    _watchers.append(note_frame)
    run_until(lambda: frames)
    _watchers.clear()
    assert planner.planned_on == window.document.map
    run_until(lambda: not planner.busy, 10)
    return (frames[0] - start) * 1000


def open_at(window, map_, cell):
    window.document.open(map_)
    window.canvas.go_to(map_.layout.centre(cell))
    run_until_idle()


def report(what, times):
    print(f"{what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms (target 100 ms)")


def edits(window):
    """Through mouse events, with a route planned from corner to corner."""
    map_ = benchmark_map(200, 200)
    open_at(window, map_, Hex(110, 110))
    window.features.planner.set_stops(Stops(AtPlace("start"), (AtPlace("finish"),)))
    window.tools.choose("select")
    window.document.select([Ref.to(next(river for river in map_.rivers if river.id == "river-110"))])
    run_until_idle()
    watch_frames(window)
    spots = [AtHex(Hex(106 + step % 10, 109 + 2 * (step // 10))) for step in range(_REPEATS)]
    times = []
    for start, end in itertools.pairwise([AtHex(Hex(110, 110)), *spots]):
        drag(window, start, end, release=False)
        at = pixel(window, end)
        times.append(milliseconds(window, lambda at=at: QTest.mouseRelease(window.canvas, LEFT, pos=at)))
    assert window.document.committed.rivers != map_.rivers
    assert window.features.planner.route
    report("200×200, let go of a river point to redrawn sites and route", times)
    press(window, "B")
    for terrain in ("desert", "water"):
        window.canvas.tool.use_terrain(terrain)
        times = [milliseconds(window, lambda spot=spot: click(window, spot)) for spot in spots]
        assert window.document.map.grid.terrain_at(spots[0].cell) == terrain
        report(f"200×200, paint a hex of {terrain} to redrawn sites and route", times)


def history(window):
    status = Path("/proc/self/statm")
    if not status.exists():
        print("The memory of the undo history is measured on Linux only.")
        return

    def resident():
        gc.collect()
        return int(status.read_text("utf-8").split()[1]) * os.sysconf("SC_PAGE_SIZE")

    open_at(window, benchmark_map(1000, 1000), Hex(500, 500))
    window.canvas.setFocus()
    press(window, "B", "]")
    rng, before, steps = random.Random(1), resident(), 0
    while steps < _STROKES:
        last = window.document.campaign
        window.canvas.tool.use_terrain(rng.choice(("forest", "hills", "desert", "tundra")))
        drag(window, *(AtHex(Hex(rng.randint(492, 508), rng.randint(495, 505))) for _ in range(2)))
        steps += window.document.campaign is not last
        if steps % _STROKES_A_FRAME == 0:
            window.canvas.repaint()
    grown = (resident() - before) / _MIB
    print(f"1000×1000, {_STROKES:,} strokes with their undo history: {grown:.0f} MiB more (target 100 MiB)")
