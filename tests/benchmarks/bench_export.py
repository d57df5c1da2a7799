"""Large PNGs, each as a whole process and the median of three runs, beside Tiled's rasteriser."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage, QImageReader, QPainter

from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.model.campaign import Campaign
from fordwright.render.headless import start_without_display
from fordwright.render.map.icons import terrain_icon
from tests.benchmarks.maps import benchmark_map, generated_file

HEX_PIXELS = 34
_RUNS = 3


def measured(command, folder):
    """Seconds and MiB."""
    # A small go-between, because a child's peak memory starts at its parent's.
    script = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    output = subprocess.check_output([sys.executable, "-c", script, *command], env=environment)
    return tuple(map(float, output.split()))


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


def export_command(source):
    return [sys.executable, "-m", "fordwright", "export", "--hex-px", str(HEX_PIXELS), "--bare", source]


def export_beside_tiled(what, source, target, folder):
    write_tiled_twin(load_map(source).campaign.first_level.grid, folder / "region.tmx")
    commands = {
        "fordwright": export_command(source),
        "tmxrasterizer": ["tmxrasterizer", folder / "region.tmx"],
    }
    if not shutil.which("tmxrasterizer"):
        print("tmxrasterizer is not installed.")
        del commands["tmxrasterizer"]
    # They take turns, so that whatever else the machine is doing weighs on both.
    runs = [
        [measured([*command, folder / f"{name}.png"], folder) for name, command in commands.items()]
        for _ in range(_RUNS)
    ]
    medians = np.median(runs, axis=0)
    for name, (seconds, memory) in zip(commands, medians, strict=True):
        size = QImageReader(str(folder / f"{name}.png")).size()
        megapixels = size.width() * size.height() / 1e6
        print(f"{what} PNG, {name}: {seconds:.2f} s, {memory:.0f} MiB, {megapixels:.1f} megapixels")
    if len(medians) == 2:
        print(f"  {medians[0, 0] / medians[1, 0]:.2f} times tmxrasterizer's time (target {target})")


def leave_bytecode(folder):
    """As installing does."""
    sample = folder / "sample.yaml"
    sample.write_bytes(map_bytes(Campaign.of(benchmark_map(20, 20))))
    measured([*export_command(sample), folder / "sample.png"], folder)


def main():
    start_without_display()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        leave_bytecode(folder)
        sparse = folder / "sparse.yaml"
        sparse.write_bytes(map_bytes(Campaign.of(benchmark_map(200, 200))))
        export_beside_tiled("Sparse 200×200", sparse, 0.6, folder)
        export_beside_tiled("Generated 200×200", generated_file(200), 2.5, folder)
