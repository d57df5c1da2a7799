"""SVG, read the way a browser reads it."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.features import Road
from fordwright.render import surface
from fordwright.render.exports.images import svg
from fordwright.render.map.sheet import Sheet
from tests.render.painted import scene_of, vale

SCALE = 100


@pytest.fixture
def drawing(qapp):
    shown = vale().with_item(Road("lane", road_class="track", points=(Point(0, 1), Point(2, 4))))
    shown = replace(shown, grid=shown.grid.painted([Hex(6, 2)], "water"))
    sheet = Sheet(scene_of(shown), SCALE)
    return sheet, ElementTree.fromstring(svg(sheet, SCALE, "Vale"))


def test_it_has_no_pixels_and_needs_no_font_for_what_is_seen(drawing):
    _, root = drawing
    assert root.findall(".//{*}image") == []
    assert all(float(text.get("fill-opacity")) < 0.01 for text in root.findall(".//{*}text"))
    assert "Ashby" in [text.text for text in root.findall(".//{*}text")]


def test_dashes_are_a_few_widths_long(drawing):
    dashed = [group for group in drawing[1].iter() if group.get("stroke-dasharray", "none") != "none"]
    assert dashed
    for group in dashed:
        assert float(group.get("stroke-dasharray").split(",")[0]) / float(group.get("stroke-width")) == 3


def test_rivers_alone_are_clipped_at_the_shore_of_a_lake(drawing):
    sheet, root = drawing
    x, y = sheet.scene.map.layout.centre(Hex(6, 2))
    lake = shapely.Point((x - sheet.bounds.left) * SCALE, (y - sheet.bounds.top) * SCALE)

    def winding_round_lake(path):
        loops = [re.findall(r"(-?[\d.]+),(-?[\d.]+)", part) for part in path.get("d").split("M")[1:]]
        rings = [shapely.LinearRing([(float(x), float(y)) for x, y in loop]) for loop in loops]
        return sum(1 if ring.is_ccw else -1 for ring in rings if shapely.Polygon(ring).contains(lake))

    shores = {
        f"url(#{clip.get('id')})"
        for clip in root.findall(".//{*}clipPath")
        if not winding_round_lake(clip[0])
    }
    inside = [part for group in root.iter() if group.get("clip-path") in shores for part in group.iter()]
    fills = {part.get("fill") for part in inside if len(part)} - {None, "none"}
    assert fills == {sheet.scene.theme.colours["water"], sheet.scene.theme.colours["shore"]}


def test_a_glyph_is_defined_once_however_often_it_is_used(drawing):
    root = drawing[1]
    used = [use.get("{http://www.w3.org/1999/xlink}href")[1:] for use in root.findall(".//{*}use")]
    defined = [group.get("id") for group in root.findall(".//{*}defs/*") if "clipPath" not in group.tag]
    assert sorted(set(used)) == sorted(defined)
    assert len(used) > 2 * len(defined) > 0


def test_a_drawing_that_is_painted_in_parts_looks_the_same(drawing, monkeypatch):
    sheet, _ = drawing
    whole = svg(sheet, SCALE, "Vale")
    monkeypatch.setattr(surface, "_ITEMS_A_PART", 1)
    parted = svg(sheet, SCALE, "Vale")
    root = ElementTree.fromstring(parted)
    ids = [part.get("id") for part in root.iter() if part.get("id")]
    assert any(each.startswith("part") for each in ids)
    assert len(set(ids)) == len(ids)
    assert "Ashby" in [text.text for text in root.findall(".//{*}text")]
    assert abs(pixels_of(whole) - pixels_of(parted)).max() < 20


def test_a_large_map_has_its_land_in_overlapping_blocks_and_each_name_once(monkeypatch):
    sheet = Sheet(scene_of(vale()), SCALE)
    whole = ElementTree.fromstring(svg(sheet, SCALE, "Vale"))
    monkeypatch.setattr("fordwright.render.map.sheet._BLOCK_SIDE", 5)
    root = ElementTree.fromstring(svg(sheet, SCALE, "Vale"))
    assert len(root.findall(".//{*}g[@opacity='0.999']")) == 4
    ids = [part.get("id") for part in root.iter() if part.get("id")]
    assert len(set(ids)) == len(ids)
    now, before = ([text.text for text in each.findall(".//{*}text")] for each in (root, whole))
    assert now == before


def pixels_of(contents):
    image = QImage(600, 400, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(contents).render(painter)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)
