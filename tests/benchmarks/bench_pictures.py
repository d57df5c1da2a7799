"""How long a 3,000-pixel picture takes to read, and how much of our own exports' terrain is read right."""

import time

import numpy as np

from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import read_picture
from fordwright.render.headless import start_without_display
from tests.formats.imports.picture.drawn import draw_map, shares_right
from tests.formats.imports.picture.exported import LARGE, SMALL, THEMES, export_region

SEEDS = range(101, 106)
"""One of each kind of land. Tune on others, so that these stay a fair test."""
_EXPORTS = (20, 15, 150), (60, 40, 54)
"""Each is about 3,000 pixels across."""


def main():
    start_without_display()
    print_times()
    print_accuracy()


def print_accuracy():
    for size in (SMALL, LARGE):
        results = {theme: [] for theme in THEMES}
        for seed in SEEDS:
            for theme in THEMES:
                drawn = export_region(seed, theme, size)
                reading = read_picture(drawn.image)
                results[theme].append(
                    (*shares_right(drawn, reading, whole=True), len(reading.groups.in_use()))
                )
        for theme, rows in results.items():
            guessed, named, by_swatch, groups = np.transpose(rows)
            print(
                f"{theme}, {size[0]}×{size[1]}: {named.mean():.1%} right once named (target 95%), "
                f"{named.min():.1%} at worst, {by_swatch.mean():.1%} by the swatches alone; "
                f"{guessed.mean():.0%} guessed; {groups.min():.0f} to {groups.max():.0f} groups"
            )


def print_times():
    sizes = ((25, 20), 125, True), ((54, 46), 60, False), ((140, 120), 24, False)
    pictures = [("tiles", draw_map(size=size, spacing=step, lines=lines)) for size, step, lines in sizes]
    pictures += [("our export", export_region(SEEDS[0], "parchment", size)) for size in _EXPORTS]
    for what, drawn in pictures:
        data = drawn.packed("JPEG", quality=85)
        start = time.perf_counter()
        image = decode(data)
        hexes = len(read_picture(image).cells)
        seconds = time.perf_counter() - start
        print(
            f"{image.width} × {image.height} pixels of {what}, {hexes:,} hexes: {seconds:.1f} s (target 5 s)"
        )
