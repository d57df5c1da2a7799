import json
import math
import re

import numpy as np
import pytest
from PySide6.QtGui import QImage

SIZE = 24
CORNER = SIZE / math.sqrt(3)


def map_with_far_hex_marked(layout, first):
    rows = "".join(f"    {'.' * 59}{'x' if row == 59 else '.'}\n" for row in range(60))
    return (
        "fordwright: 1\nterrains: [{id: mark, colour: '#ff00ff'}]\n"
        f"grid:\n  layout: {layout}\n  first: {first}\n  legend: {{.: plains, x: mark}}\n  rows: |\n{rows}"
    )


def foundry_centres(grid_type):
    """Where Foundry puts the centres of its hexes."""
    for lane in range(62):
        shifted = lane % 2 == (1 if grid_type in (2, 4) else 0)
        for index in range(62):
            across, along = CORNER + 1.5 * CORNER * lane, SIZE * (index + shifted / 2)
            yield (across, along) if grid_type in (4, 5) else (along, across)


def roll20_centres(flat):
    for lane in range(62):
        for index in range(62):
            across, along = 40.415 + 60.622 * lane, 35 + 70 * (index + lane % 2 / 2)
            yield (across, along) if flat else (along, across)


def centre_of_mark(path):
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).astype(int)
    rows, columns = np.nonzero(pixels[..., 2] - pixels[..., 1] > 120)
    return columns.mean() + 0.5, rows.mean() + 0.5


@pytest.mark.parametrize("first", [[1, 1], [0, 0]])
@pytest.mark.parametrize("layout", ["flat-even", "flat-odd", "pointy-even", "pointy-odd"])
def test_the_far_hex_of_60_by_60_is_within_a_pixel_of_the_stated_grid(export, layout, first):
    options = ("--hex-px", str(SIZE), "--hide", "glyphs", "--hide", "numbers")
    path = export("a.json", *options, text=map_with_far_hex_marked(layout, first))
    scene = json.loads(path.read_text())
    image = path.with_name(scene["background"]["src"])
    mark = centre_of_mark(image)
    assert (scene["width"], scene["height"]) == QImage(str(image)).size().toTuple()
    assert scene["grid"]["size"] == SIZE
    assert min(math.dist(mark, centre) for centre in foundry_centres(scene["grid"]["type"])) < 1

    advice = path.with_name("a-tabletops.txt").read_text(encoding="utf-8")
    width, height, left, top = map(
        int, re.search(r"to (\d+) × (\d+) pix.*?(\d+) px.*?(\d+) px", advice, re.S).groups()
    )
    on_page = left + mark[0] * width / scene["width"], top + mark[1] * height / scene["height"]
    assert min(math.dist(on_page, centre) for centre in roll20_centres("Hex (H)" in advice)) < 70 / SIZE


def test_a_route_map_is_a_scene_with_no_grid(export):
    text = "fordwright: 1\nscale: 2 km\nplaces: [{id: a, at: [0, 0]}, {id: b, at: [3, 2]}]\n"
    grid = json.loads(export("a.json", text=text).read_text())["grid"]
    assert (grid["type"], grid["distance"], grid["units"]) == (0, 2, "km")
