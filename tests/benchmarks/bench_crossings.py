"""A crossing's pictures, in processor time. Each run is of a new bridge, so that it finds nothing cached."""

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from fordwright.render.crossings.elevation.frame import frame_of
from fordwright.render.crossings.elevation.options import ElevationOptions
from fordwright.render.crossings.elevation.painting import elevation_image, fitting, paint_structure
from fordwright.render.crossings.plan.painting import PlanOptions, plan_image
from fordwright.render.exports.files import export
from fordwright.render.exports.options import CrossingRequest, ExportOptions
from fordwright.render.headless import start_without_display
from fordwright.render.theme import load_theme
from fordwright.rules.packs import standard_rules
from tests.generate.crossing.sites import laid_out, site_map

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


def drag_pier(campaign):
    """Thirty frames of the elevation."""
    first, map_ = laid_out(campaign), campaign.first_level
    frame, crossing, piers = frame_of(first, 2), map_.crossings[0], first.dimensions.piers_ft
    image = QImage(1000, 500, QImage.Format.Format_RGB32)
    for step in range(30):
        moved = replace(crossing, build=replace(crossing.build, piers_ft=(piers[0] + step / 6, *piers[1:])))
        layout = laid_out(campaign.with_level(map_.with_item(moved)), frame=first.frame)
        with QPainter(image) as painter:
            painter.setTransform(fitting(frame, QRectF(image.rect())))
            paint_structure(painter, layout, frame, load_theme(), ElevationOptions())


def main():
    start_without_display()
    jobs = (
        ("Open a 30×20 plan, 990 pixels wide", open_plan, 0.5),
        ("Open its elevation, 1,000 pixels wide", open_elevation, 0.5),
        ("30 frames of a pier dragged in the elevation", drag_pier, 1),
        ("Export the plan as a PNG at 140 pixels a square", export_plan, 3),
    )
    for number, (what, work, target) in enumerate(jobs):
        sites = (
            site_map(_BRIDGE.format(number * _RUNS + run), terrain="farmland forest") for run in range(_RUNS)
        )
        times = [timed(work, campaign) for campaign in sites]
        print(f"{what}: {statistics.median(times):.2f} s, at worst {max(times):.2f} s (target: {target} s)")
