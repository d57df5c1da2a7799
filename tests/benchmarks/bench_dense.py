"""Generated regions in the window: opening one, dragging a river point, and how soon an edit shows."""

import math
import shutil
import statistics
import time

from PySide6.QtTest import QTest

from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.ui.routes.planner import Stops
from tests.benchmarks.bench_editing import milliseconds, report, watch_frames
from tests.benchmarks.desk import home, real_window, run_until, run_until_idle
from tests.benchmarks.maps import generated_file
from tests.ui.driving import LEFT, click, drag, hover, pixel

_MOVES = 60
_EDITS = 5


def main():
    large, small = generated_file(300), generated_file(200)
    with real_window() as window:
        watch_frames(window)
        print(f"Open a generated 300×300 and show it: {open_and_show(window, large):.2f} s (target 3 s)")
        moves(window)
        open_and_show(window, small)
        edits(window)


def open_and_show(window, source):
    """Seconds."""
    path, start = shutil.copy(source, home() / source.name), time.perf_counter()
    assert window.features.files.open(path)
    window.canvas.repaint()
    run_until(lambda: window.canvas.view.is_finished)
    window.canvas.repaint()
    return time.perf_counter() - start


def select_a_river(window):
    """Go to the point of a river that is nearest the middle of the map, and return it."""
    shown = window.document.map
    middle = shown.bounds().centre
    rivers = (river for river in shown.rivers if river.size != "stream")
    bends = ((point, river) for river in rivers for point in shown.points_of(river)[1:-1])
    bend, river = min(bends, key=lambda pair: math.dist(pair[0], middle))
    window.canvas.go_to(bend)
    window.tools.choose("select")
    window.document.select([Ref.to(river)])
    run_until_idle()
    return bend


def moves(window):
    (x, y), before, times = select_a_river(window), window.document.map, []
    drag(window, (x, y), release=False)
    for step in range(1, _MOVES + 1):
        spot = (x + 2 * math.sin(step / 6), y + step / 30)
        start = time.perf_counter()
        hover(window, spot)
        window.canvas.repaint()
        times.append(1000 * (time.perf_counter() - start))
    QTest.mouseRelease(window.canvas, LEFT, pos=pixel(window, spot))
    assert window.document.committed.rivers != before.rivers
    window.document.undo()  # Or opening the next map would ask whether to save this one.
    print(
        "Generated 300×300, a mouse move and its frame while dragging a river point: "
        f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms (target 16 ms)"
    )


def edits(window):
    """With a route planned between the towns in opposite corners."""
    shown = window.document.map
    towns = (place for place in shown.places if place.kind in ("capital", "city", "town"))
    places = sorted(towns, key=lambda place: sum(shown.locate(place.at)))
    window.features.planner.set_stops(Stops(AtPlace(places[0].id), (AtPlace(places[-1].id),)))
    (x, y), times = select_a_river(window), []
    run_until(lambda: not window.features.planner.busy)
    assert window.features.planner.walkable, window.features.planner.answer
    for step in range(_EDITS):
        spot = pixel(window, (x + 1 + step % 2, y + step // 2))
        drag(window, (x, y), (x + 1 + step % 2, y + step // 2), release=False)
        times.append(milliseconds(window, lambda at=spot: QTest.mouseRelease(window.canvas, LEFT, pos=at)))
        window.document.undo()
        run_until_idle()
    report("Generated 200×200, let go of a river point to redrawn sites and route", times)
    window.tools.choose("terrain")
    spots = [AtHex(shown.layout.hex_at((x - 4 + 2 * step, y - 3))) for step in range(_EDITS)]
    for terrain in ("desert", "water"):
        window.canvas.tool.use_terrain(terrain)
        times = [milliseconds(window, lambda spot=spot: click(window, spot)) for spot in spots]
        report(f"Generated 200×200, paint a hex of {terrain} to redrawn sites and route", times)
