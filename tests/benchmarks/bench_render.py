"""Drawing: opening a continent, panning and zooming over it, redrawing after an edit, and a large PNG."""

import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage, QImageReader, QPainter

from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.geometry.points import Point
from fordwright.render.headless import start_without_display
from fordwright.render.icons import terrain_icon
from fordwright.render.view import MapView
from fordwright.rules.packs import standard_rules
from tests.benchmarks.maps import benchmark_map

WIDTH, HEIGHT = 1920, 1080
HEX_PIXELS = 34


class Screen:
    def __init__(self, shown):
        self.view = MapView()
        self.view.show_map(shown, standard_rules())
        self._image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)

    def frame(self, centre, scale):
        """Milliseconds for one turn of the event loop: the tiles painted between frames, and the frame."""
        start = time.perf_counter()
        QCoreApplication.processEvents()
        with QPainter(self._image) as painter:
            top_left = Point(centre.x - WIDTH / 2 / scale, centre.y - HEIGHT / 2 / scale)
            self.view.paint(painter, WIDTH, HEIGHT, top_left, scale)
        return 1000 * (time.perf_counter() - start)

    def frames_until_sharp(self, centre, scale):
        frames = [self.frame(centre, scale)]
        while not self.view.is_finished:
            frames.append(self.frame(centre, scale))
        return frames


def open_and_roam(folder):
    path = folder / "continent.yaml"
    path.write_bytes(map_bytes(benchmark_map(1000, 1000)))
    start = time.perf_counter()
    shown = load_map(path).map
    screen, centre = Screen(shown), shown.bounds().centre
    screen.frames_until_sharp(centre, 1)
    print(f"Open 1000×1000 and show it: {time.perf_counter() - start:.2f} s (target 3 s)")

    everything, scale = [], 1.0
    for wanted in (2, 5, 9, 12, 16, 24, 34, 50, 80, 160, 400, 20, 1):
        frames = []
        steps = math.ceil(abs(math.log(wanted / scale, 1.08)))
        for between in np.geomspace(scale, wanted, steps + 1)[1:].tolist():
            frames.append(screen.frame(centre, between))
        scale = between
        start = time.perf_counter()
        screen.frame(centre, scale)
        time.sleep(0.08)
        frames += screen.frames_until_sharp(centre, scale)
        sharp = time.perf_counter() - start
        for step in range(90):
            centre = Point(
                centre.x + 14 * math.cos(step / 20) / scale, centre.y + 14 * math.sin(step / 14) / scale
            )
            frames.append(screen.frame(centre, scale))
        everything += frames
        print(f"  {wanted:3} px a hex: {summary(frames)}; sharp {sharp:.2f} s after the zoom")
    print(f"Pan and zoom at {WIDTH}×{HEIGHT}: {summary(everything)} (targets 16 and 100 ms)")


def summary(frames):
    return (
        f"95% of {len(frames)} frames within {np.percentile(frames, 95):.1f} ms, longest {max(frames):.0f} ms"
    )


def redraw_after_edits():
    shown = benchmark_map(200, 200)
    river = shown.rivers[5]
    centre = shown.locate(river.points[25])
    for scale in (5, 16, 60):
        screen, times = Screen(shown), {"painting a hex": [], "dragging a river point": []}
        screen.frames_until_sharp(centre, scale)
        edited = shown
        for step in range(1, 9):
            cell = shown.layout.hex_at(Point(centre.x + step, centre.y))
            points = (*river.points[:25], Point(centre.x + step / 10, centre.y), *river.points[26:])
            painted = replace(edited, grid=edited.grid.painted([cell], "water"))
            edited = painted.with_item(replace(river, points=points))
            for name, each in zip(times, (painted, edited), strict=True):
                screen.view.show_map(each, standard_rules())
                times[name].append(sum(screen.frames_until_sharp(centre, scale)))
        figures = ", ".join(f"{name} {np.median(taken):.0f} ms" for name, taken in times.items())
        print(f"Survey and redraw on 200×200 at {scale} px a hex: {figures} (target 100 ms, with the route)")


def measured(command, folder):
    """The best of three runs of a whole process: seconds and MiB."""
    # A small go-between, because a child's peak memory starts at its parent's.
    script = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    # The first run leaves bytecode, as installing does.
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    runs = (
        subprocess.check_output([sys.executable, "-c", script, *command], env=environment) for _ in range(3)
    )
    return min(tuple(map(float, output.split())) for output in runs)


def write_tiled_twin(grid, path):
    """The same terrain as a Tiled map, with our own hexes for tiles."""
    width, height = 40, HEX_PIXELS
    sheet = QImage(width * len(grid.legend), height, QImage.Format.Format_ARGB32)
    sheet.fill(0)
    with QPainter(sheet) as painter:
        for index, name in enumerate(grid.legend.values()):
            painter.drawPixmap(index * width, (height - width) // 2, terrain_icon(name).pixmap(width, width))
    sheet.save(str(path.with_name("tiles.png")))
    data = ",".join(map(str, grid.codes()[0].ravel().tolist()))
    path.write_text(
        f'<map version="1.8" orientation="hexagonal" width="{grid.width}" height="{grid.height}" '
        f'tilewidth="{width}" tileheight="{height}" hexsidelength="20" staggeraxis="x" staggerindex="odd">'
        f'<tileset firstgid="1" name="terrain" tilewidth="{width}" tileheight="{height}">'
        f'<image source="tiles.png" width="{sheet.width()}" height="{height}"/></tileset>'
        f'<layer name="ground" width="{grid.width}" height="{grid.height}"><data encoding="csv">{data}</data>'
        "</layer></map>"
    )


def export_beside_tiled(folder):
    shown = benchmark_map(200, 200)
    (folder / "region.yaml").write_bytes(map_bytes(shown))
    write_tiled_twin(shown.grid, folder / "region.tmx")
    ours = [sys.executable, "-m", "fordwright", "export", "--hex-px", str(HEX_PIXELS), "--bare"]
    commands = {
        "fordwright": [*ours, folder / "region.yaml"],
        "tmxrasterizer": ["tmxrasterizer", folder / "region.tmx"],
    }
    for name, command in commands.items():
        if not shutil.which(command[0]):
            print(f"{name} is not installed.")
            continue
        seconds, memory = measured([*command, folder / "out.png"], folder)
        size = QImageReader(str(folder / "out.png")).size()
        megapixels = size.width() * size.height() / 1e6
        print(f"PNG of 200×200 by {name}: {seconds:.2f} s, {memory:.0f} MiB, {megapixels:.1f} megapixels")
    print("(target: no slower than tmxrasterizer, and no more memory)")


def main():
    start_without_display()
    with tempfile.TemporaryDirectory() as folder:
        open_and_roam(Path(folder))
        redraw_after_edits()
        export_beside_tiled(Path(folder))
