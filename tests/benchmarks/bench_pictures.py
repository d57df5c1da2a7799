"""Reading a 3,000-pixel picture of a hex map, from its bytes to its grid, groups and rivers."""

import time

from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import read_picture
from tests.formats.imports.picture.drawn import draw_map


def main():
    for size, spacing, lines in (((25, 20), 125, True), ((54, 46), 60, False), ((140, 120), 24, False)):
        data = draw_map(size=size, spacing=spacing, lines=lines).packed("JPEG", quality=85)
        start = time.process_time()
        image = decode(data)
        hexes = len(read_picture(image).cells)
        seconds = time.process_time() - start
        print(f"{image.width} × {image.height} pixels, {hexes:,} hexes: {seconds:.1f} s (target 5 s)")
