"""Exports of a map that is its picture."""

import base64
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.campaign import Campaign
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.exports.files import export
from fordwright.render.exports.options import ExportOptions
from fordwright.render.map.layers import Layer
from fordwright.rules.packs import standard_rules

KEYED, WEST, EAST = (255, 0, 0), (0, 255, 0), (255, 0, 255)
PICTURE = Background("keyed.png", Point(-1, -1), Point(10, 8), as_map=True)
WEST_SEEN = Fog().painted([Hex(column, row) for column in (1, 2, 3) for row in range(1, 7)], "visited")


@pytest.fixture
def exported(qapp, tmp_path):
    Image.new("RGB", (200, 160), KEYED).save(tmp_path / "keyed.png")
    plain = Image.new("RGB", (200, 160), WEST)
    plain.paste(EAST, (100, 0, 200, 160))
    plain.save(tmp_path / "plain.png")

    def exported(background, name="out.png", fog=None, players=False):
        campaign = Campaign.of(Map(grid=Grid.filled(10, 6, "forest"), background=background, fog=fog))
        options = ExportOptions(players=players, bare=True, hidden=frozenset({Layer.NUMBERS}), hex_px=30)
        export(campaign, standard_rules(), tmp_path, tmp_path / name, options)
        return tmp_path / name

    return exported


def has(file, colour):
    return (np.asarray(Image.open(file).convert("RGB")) == colour).all(axis=2)


def test_none_of_our_terrain_or_grid_is_drawn_over_the_picture(exported):
    assert has(exported(PICTURE), KEYED)[30:-30, 30:-30].all()
    assert not has(exported(replace(PICTURE, as_map=False)), KEYED).any()


def test_a_turned_picture_is_drawn_turned(exported):
    west = has(exported(replace(PICTURE, image="plain.png", angle=10)), WEST)
    top, lower = (np.flatnonzero(west[row]).max() for row in (40, 140))
    assert (top - lower) / 100 == pytest.approx(np.tan(np.radians(10)), abs=0.02)


def test_players_get_the_gms_picture_only_when_the_gm_says_so(exported):
    assert not has(exported(PICTURE, players=True), KEYED).any()
    assert has(exported(replace(PICTURE, players_see_image=True), players=True), KEYED).any()


@pytest.mark.parametrize("name", ["out.png", "out.svg"])
def test_players_get_none_of_their_picture_that_is_under_fog(exported, name):
    file = exported(replace(PICTURE, players_image="plain.png"), name, WEST_SEEN, players=True)
    if name.endswith("svg"):
        (embedded,) = re.findall(r"base64,([^\"]+)", file.read_text(encoding="utf-8"))
        file = io.BytesIO(base64.b64decode(embedded))
    assert [has(file, colour).any() for colour in (WEST, EAST, KEYED)] == [True, False, False]


def test_players_can_count_hexes_in_the_fog_but_get_no_second_grid_on_the_picture(exported):
    file = exported(replace(PICTURE, players_see_image=True), fog=WEST_SEEN, players=True)
    assert has(file, KEYED)[50:-50, 35:65].all()
    fogged = np.asarray(Image.open(file).convert("L"))[50:-50, 140:-50]
    assert 0.03 < (fogged != np.median(fogged)).mean() < 0.3


def test_an_export_never_replaces_the_players_picture(exported):
    with pytest.raises(InputError):
        exported(replace(PICTURE, players_image="plain.png"), "plain.png")
