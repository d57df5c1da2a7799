"""How soon an edit shows, what the undo history weighs, and how the panels bear thousands of sites."""

import gc
import os
import random
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.geometry.lattice import Hex
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.network.survey import survey
from fordwright.ui.features import make_window
from fordwright.ui.routes.planner import Planner, Stops
from tests.benchmarks.maps import benchmark_map
from tests.ui.driving import LEFT, click, drag, hover, pixel, press, push

_REPEATS = 20
_STROKES = 1000
_STROKES_A_FRAME = 25
_MIB = 1024 * 1024


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["FORDWRIGHT_HOME"] = home
        app = QApplication([])
        window = make_window()
        window.may_close = lambda: True
        window.show()
        window.activateWindow()
        app.processEvents()
        edits(window)
        panels(window)
        history(window)
        window.close()


def settle(window):
    """Until the route is planned, and every tile in view is painted and on screen."""
    while window.part(Planner).busy:
        QApplication.processEvents()
        time.sleep(0.001)  # Unlike QTest.qWait, this lets the planner's thread run.
    window.canvas.view.finish()
    QApplication.processEvents()


def milliseconds(window, act):
    start = time.perf_counter()
    act()
    settle(window)
    return (time.perf_counter() - start) * 1000


def open_at(window, map_, cell):
    window.document.open(map_)
    window.canvas.go_to(map_.layout.centre(cell))
    window.canvas.repaint()
    settle(window)


def report(what, times):
    print(f"{what}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms (target 100 ms)")


def edits(window):
    """Through mouse events, with a route planned from corner to corner.

    A drag waits for the chosen route, and a click for all four.
    """
    map_ = benchmark_map(200, 200)
    open_at(window, map_, Hex(110, 110))
    window.part(Planner).set_stops(Stops(AtPlace("start"), (AtPlace("finish"),)))
    window.tools.choose("select")
    window.document.select([Ref.to(next(river for river in map_.rivers if river.id == "river-110"))])
    settle(window)
    spots = [AtHex(Hex(106 + step % 10, 109 + 2 * (step // 10))) for step in range(_REPEATS)]
    drag(window, AtHex(Hex(110, 110)), release=False)
    times = [milliseconds(window, lambda spot=spot: hover(window, spot)) for spot in spots]
    assert window.part(Planner).planned_on is window.document.map
    QTest.mouseRelease(window.canvas, LEFT, pos=pixel(window, spots[-1]))
    assert window.document.committed.rivers != map_.rivers
    assert window.part(Planner).route
    report("200×200, drag a river point to redrawn sites and route", times)
    press(window, "B")
    for terrain in ("desert", "water"):
        window.canvas.tool.use_terrain(terrain)
        times = [milliseconds(window, lambda spot=spot: click(window, spot)) for spot in spots]
        assert window.document.map.grid.terrain_at(spots[0].cell) == terrain
        report(f"200×200, paint a hex of {terrain} to redrawn sites and route", times)


def panels(window):
    open_at(window, replace(benchmark_map(1000, 1000), crossings=()), Hex(510, 510))
    count = len(survey(window.document.map).sites)
    table = window.panels["sites"]
    for what, act in (
        ("open the table", lambda: window.panels.bring_up("sites")),
        ("sort it", lambda: table.model.sort(2)),
        ("select them all", table.table.selectAll),
        ("roll them all", lambda: push(table, "Roll all")),
        (
            "inspect one",
            lambda: (
                window.panels.bring_up("inspector"),
                window.tools.choose("select"),
                click(window, AtHex(Hex(510, 510))),
            ),
        ),
    ):
        print(f"1000×1000 with {count:,} sites, {what}: {milliseconds(window, act):.0f} ms")
    assert len(window.document.map.crossings) == count


def history(window):
    status = Path("/proc/self/statm")
    if not status.exists():
        print("The memory of the undo history is measured on Linux only.")
        return

    def resident():
        gc.collect()
        return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    open_at(window, benchmark_map(1000, 1000), Hex(500, 500))
    window.canvas.setFocus()
    press(window, "B", "]")
    rng, before, steps = random.Random(1), resident(), 0
    while steps < _STROKES:
        last = window.document.map
        window.canvas.tool.use_terrain(rng.choice(("forest", "hills", "desert", "tundra")))
        drag(window, *(AtHex(Hex(rng.randint(492, 508), rng.randint(495, 505))) for _ in range(2)))
        steps += window.document.map is not last
        if steps % _STROKES_A_FRAME == 0:
            settle(window)
    grown = (resident() - before) / _MIB
    print(f"1000×1000, {_STROKES:,} strokes with their undo history: {grown:.0f} MiB more (target 100 MiB)")
