"""A crossing's pictures, in processor time. Each run is of a new bridge, so that it finds nothing cached."""

import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.render.crossings.elevation.frame import frame_of
from fordwright.render.crossings.elevation.options import ElevationOptions
from fordwright.render.crossings.plan.painting import PlanOptions
from fordwright.render.exports.files import export
from fordwright.render.exports.options import CrossingRequest, ExportOptions
from fordwright.render.theme import load_theme
from fordwright.rules.packs import standard_rules
from fordwright.ui.workspace.design_layer import BuildItem
from tests.benchmarks.desk import real_window
from tests.generate.crossing.sites import laid_out, site_map
from tests.render.crossings.images import elevation_image, plan_image

_RUNS = 5
_BRIDGE = "kind: bridge, material: stone, toll: 1, build: {{parts: [{{part: gate-tower}}], variation: {}}}"


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def open_plan(campaign):
    plan_image(laid_out(campaign, squares=(30, 20)), load_theme(), 33, PlanOptions())


def open_elevation(campaign):
    layout = laid_out(campaign)
    elevation_image(layout, frame_of(layout, 2), load_theme(), 1000, ElevationOptions())


def export_plan(campaign):
    request = CrossingRequest("x", squares=(30, 20), square_px=140)
    with tempfile.TemporaryDirectory() as folder:
        export(
            campaign,
            standard_rules(),
            None,
            Path(folder, "plan.png"),
            ExportOptions(crossing=request, bare=True),
        )


def dragged(view, thing, step):
    """Milliseconds for each of 30 frames, from the mouse event to both views being painted."""
    start, times = view.pixel_of(thing).toPoint(), []
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=start)
    for frame in range(1, 31):
        QTest.mouseMove(view, start + step * (frame + 2))
        times.append(1000 * timed(QApplication.processEvents))
    assert view.layer_of(thing).drag
    view.cancel()
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=start)
    return times


def workspace(window):
    """With both views showing. The elevation follows the plan by a frame."""

    def open_up():
        window.features.launcher.open("x")
        QApplication.processEvents()

    for number, (what, river) in enumerate((("80 ft", ""), ("320 ft", "width_ft: 300"))):
        window.document.open(site_map(_BRIDGE.format(100 + number), river, terrain="farmland forest"))
        QApplication.processEvents()
        plan, rest = timed(open_up), timed(lambda: [QApplication.processEvents() for _ in range(3)])
        print(
            f"Open the workspace on a bridge of {what}: its plan in {plan:.2f} s, both in {plan + rest:.2f} s"
        )
        opened = window.features.launcher.workspace
        for name, view, thing, step in (
            ("a pier in the plan", opened.plan, BuildItem("pier", 0), QPoint(2, 0)),
            ("a tower in the elevation", opened.elevation, BuildItem("part", 0), QPoint(3, 0)),
            ("an end in the plan", opened.plan, BuildItem("end", 1), QPoint(3, 0)),
        ):
            times = dragged(view, thing, step)
            mean = statistics.mean(times)
            print(f"  Drag {name}: {mean:.0f} ms a frame, at worst {max(times):.0f} (target: 33)")


def main():
    with real_window() as window:
        pictures()
        workspace(window)


def pictures():
    jobs = (
        ("Open a 30×20 plan, 990 pixels wide", open_plan, 0.5),
        ("Open its elevation, 1,000 pixels wide", open_elevation, 0.5),
        ("Export the plan as a PNG at 140 pixels a square", export_plan, 3),
    )
    for number, (what, work, target) in enumerate(jobs):
        sites = (
            site_map(_BRIDGE.format(number * _RUNS + run), terrain="farmland forest") for run in range(_RUNS)
        )
        times = [timed(work, campaign) for campaign in sites]
        print(f"{what}: {statistics.median(times):.2f} s, at worst {max(times):.2f} s (target: {target} s)")
