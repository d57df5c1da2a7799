"""The window never freezes: how long the UI thread is held up at each step of an evening on 1000×1000."""

import itertools
import math
import time
from functools import partial

from PySide6.QtCore import QTimer

from fordwright.geometry.lattice import Hex
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.ui.routes.planner import Stops
from tests.benchmarks.desk import real_window, run_until, run_until_idle, saved
from tests.benchmarks.maps import benchmark_map
from tests.ui.driving import click, drag, press, push, type_text

_BEAT_MS = 20


def step(window, what, act):
    """A timer beats on the UI thread, from the act until all the work that it began is over."""
    window.activateWindow()  # There may be no window manager to do it after a dialog.
    run_until(window.isActiveWindow)
    beats, timer = [time.perf_counter()], QTimer(interval=_BEAT_MS)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    used = time.process_time()
    act()
    run_until_idle()
    timer.stop()
    longest = max(later - earlier for earlier, later in itertools.pairwise(beats))
    print(f"  {what}: {1000 * longest:.0f} ms, in {time.process_time() - used:.1f} s of work", flush=True)


def at(column, row):
    return AtHex(Hex(column, row))


def go_to(window, position):
    window.canvas.go_to(window.document.map.locate(position))
    window.canvas.setFocus()


def paint(window, terrain, *spots):
    press(window, "B")
    window.canvas.tool.use_terrain(terrain)
    drag(window, *spots)
    assert window.document.map.grid.terrain_at(spots[0].cell) == terrain


def prepare(window, path):
    document = window.document
    step(window, "open the file", lambda: window.features.files.open(path))
    step(window, "zoom in", lambda: go_to(window, at(510, 510)))
    step(window, "paint desert", lambda: paint(window, "desert", at(513, 506), at(515, 506)))
    step(window, "paint a lake", lambda: paint(window, "water", at(504, 506), at(506, 506)))
    river = next(river for river in document.map.rivers if river.id == "river-510")
    bend = next(point for point in river.points if point.cell.row == 514)
    water = min(window.canvas.view.curve_of(river), key=partial(math.dist, document.map.locate(bend)))
    step(window, "select a river", lambda: (press(window, "V"), click(window, water)))
    assert document.selection == (Ref.to(river),)
    step(window, "drag one of its points", lambda: drag(window, bend, at(513, 514), at(514, 514)))
    assert river not in document.map.rivers
    step(window, "undo", lambda: press(window, "Ctrl+Z"))
    assert river in document.map.rivers
    step(window, "open the Sites tab", lambda: window.panels.bring_up("sites"))
    crossings = len(document.map.crossings)
    step(window, "roll all", lambda: push(window.panels["sites"], "Roll all"))
    assert len(document.map.crossings) > crossings
    planner, corners = window.features.planner, Stops(AtPlace("start"), (AtPlace("finish"),))
    step(window, "plan from corner to corner", lambda: (press(window, "T"), planner.set_stops(corners)))
    assert planner.route
    step(window, "paint with the route shown", lambda: paint(window, "desert", at(513, 507), at(515, 507)))


def play(window):
    document = window.document
    step(window, "switch to Play", lambda: press(window, "F6"))
    step(window, "set out, with Space", lambda: press(window, "Space"))
    step(window, "roll the weather", lambda: (type_text(window, "1"), press(window, "Return")))
    step(window, "step on, with Space", lambda: press(window, "Space"))
    assert window.features.planner.group.at != document.map.locate(AtPlace("start"))
    step(window, "open the players' window", lambda: press(window, "F7"))
    step(window, "turn fog on", window.commands["fog.use"].trigger)
    assert document.map.fog
    step(window, "step on through the fog", window.commands["live.advance"].trigger)
    step(window, "save", window.commands["save"].trigger)
    assert not document.modified


def main():
    with real_window() as window:
        path = saved(benchmark_map(1000, 1000))
        print("The longest stall of the window on 1000×1000 (target 150 ms)")
        prepare(window, path)
        play(window)
