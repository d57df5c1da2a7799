import json
import math
import re

import numpy as np
import pytest
from PySide6.QtGui import QImage

from fordwright.formats.tabletops import Fit, instructions
from fordwright.geometry.points import Box
from fordwright.model.map import Map
from tests.render.exports.conftest import VALE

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
    scene = json.loads(path.read_text("utf-8"))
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
    grid = json.loads(export("a.json", text=text).read_text("utf-8"))["grid"]
    assert (grid["type"], grid["distance"], grid["units"]) == (0, 2, "km")


def test_the_image_may_be_webp_and_its_size_is_told(export, capsys):
    path = export("a.json", "--webp")
    scene, image = json.loads(path.read_text("utf-8")), path.with_name("a-scene.webp")
    assert (scene["background"]["src"], image.read_bytes()[8:12]) == (image.name, b"WEBP")
    assert QImage(str(image)).size().toTuple() == (scene["width"], scene["height"])
    assert f"a-scene.webp is {math.ceil(image.stat().st_size / 1000)} kB." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("size", "words"), [(10_000_000, "10.0 MB.\n"), (10_000_001, "10.1 MB, which is over")]
)
def test_an_image_too_large_for_roll20_is_pointed_out(size, words):
    assert words in instructions(Fit(Map(), Box(0, 0, 1, 1), 70, 70, 70), "a.json", "a.png", size)


def test_parties_are_left_out_unless_asked_for(export):
    def image(text, *options):
        return export("a.json", *options, text=text).with_name("a-scene.png").read_bytes()

    with_party = VALE + "parties: [{id: band, at: '0303', members: [{name: Ada}]}]\n"
    assert image(VALE) == image(with_party) != image(with_party, "--tokens")
