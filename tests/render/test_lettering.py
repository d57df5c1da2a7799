"""Names that the GM has placed, free labels, halos, hex numbers, and tokens among names."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from PySide6.QtGui import QColor, QImage, QPainter

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Label, Place, Region, River
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.style import Style
from fordwright.render import text as text_module
from fordwright.render.map.layers import Layer
from fordwright.render.map.marks import PARTY_RANK, Mark
from fordwright.render.map.symbols import Symbol
from fordwright.render.map.token_poses import posed
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering
from tests.render.painted import differing, picture, pixels, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

EVERYWHERE = Box(-99, -99, 99, 99)
AREA = Box(0, 0, 6, 4)


def names_of(shown, scale=60):
    scene = scene_of(shown)
    return {name.ref: name for name in scene.names_in(EVERYWHERE, scene.zoom(scale))}


def test_a_name_stays_at_its_offset_and_others_make_way():
    fixed = Place("a", "Ashby", at=Point(0, 0), name_offset=Point(1, 0.3))
    other = Place("b", "Bexley", kind="city", at=Point(1, -0.1))
    names = names_of(Map(places=(fixed, other)))
    assert names[Ref.to(fixed)].at == (1, 0.3)
    assert not any(box.meets(names[Ref.to(other)].boxes[0]) for box in names[Ref.to(fixed)].boxes)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_rivers_name_is_written_where_it_was_put_unless_the_river_has_moved_away(side):
    river = River("r", "Orme", name_near=Point(2, 0.2 * side), points=(Point(0, 0), Point(12, 0)))
    (name,) = names_of(Map(rivers=(river,))).values()
    assert name.at.x == pytest.approx(2, abs=0.05)
    assert name.at.y * side > 0.1
    (name,) = names_of(Map(rivers=(replace(river, points=(Point(0, 5), Point(12, 5))),))).values()
    assert name.at.y == pytest.approx(5, abs=0.5)


def test_each_style_of_a_free_label_shows():
    plain = Label(id="sea", text="The Sound", at=Point(3, 2), size=0.5)
    styles = [{}, {"italic": True}, {"spacing": 0.4}, {"curve": 60}, {"curve": -60}, {"colour": "#ff0000"}]
    images = [picture(Map(labels=(replace(plain, **style),)), 50, AREA) for style in styles]
    assert all(differing(first, second) > 200 for first, second in itertools.combinations(images, 2))
    assert (images[-1] == [255, 0, 0]).all(axis=2).any()
    (problem,) = scene_of(Map(labels=(replace(plain, colour="bleu"),))).problems
    assert "“bleu” is not a colour" in problem


@pytest.mark.parametrize("curve", [0, 90, -180])
def test_a_spread_and_curved_label_is_covered_by_its_boxes(curve):
    label = Label(id="l", text="WILDERLAND", at=Point(3, 2), size=0.3, angle=20, spacing=0.7, curve=curve)
    shown = Map(labels=(label,))
    rows, columns = np.nonzero(picture(shown, 50, AREA).max(axis=2) < 120)
    covered = shapely.union_all([shapely.box(*box) for box in names_of(shown)[Ref.to(label)].boxes])
    assert len(rows) > 100
    assert shapely.distance(covered, shapely.points(columns / 50, rows / 50)).max() < 0.06


def test_lettering_spreads_to_a_width_and_is_never_squeezed():
    lettering = Lettering("The Marches", "spaced", 0.5)
    wide, narrow = lettering.spacings_for(np.array([9.0, 1.0])).tolist()
    assert lettering._replace(spacing=wide).width == pytest.approx(9, abs=0.02)
    assert narrow == 0


def test_a_halo_on_the_sea_is_blue():
    shown = Map(grid=Grid.filled(8, 5, "water"), labels=(Label(id="l", text="Sound", at=Point(3, 2)),))
    image = picture(shown, 120, Box(2, 1.5, 4, 2.5), hidden=frozenset({Layer.GRID, Layer.NUMBERS}))
    light = image[image.sum(axis=2) > 560]
    assert len(light) > 200
    assert (light[:, 2] > light[:, 0]).all()


def test_a_seas_name_in_the_caves_theme_is_light_on_the_deep_water():
    grid = Grid.filled(8, 5, "water")
    sea = Region("sea", "Sunless Sea", kind="sea", hexes=tuple(grid.hexes()))
    image = picture(Map(style=Style("caves"), grid=grid, regions=(sea,)), hidden=frozenset({Layer.NUMBERS}))
    assert (image[40:-40, 40:-40].sum(axis=2) > 620).sum() > 200


def test_a_name_on_dark_rock_is_set_in_a_light_colour():
    label = Label(id="l", text="Deep", at=Point(3, 2), size=1)
    shown = Map(style=Style("caves"), grid=Grid.filled(8, 5, "rock"), labels=(label,))
    on_rock, on_floor = (
        picture(each, 60, AREA, hidden=frozenset({Layer.GLYPHS, Layer.NUMBERS, Layer.GRID}))
        for each in (shown, replace(shown, grid=Grid.filled(8, 5, "cave")))
    )
    assert on_rock[on_floor.max(axis=2) < 45].min() > 150


@pytest.mark.parametrize("scale", [14, 30, 60])
def test_a_token_leans_away_from_its_towns_name_wherever_that_is(scale):
    rng = random.Random(scale)
    for turn in (rng.uniform(0, 2 * np.pi) for _ in range(12)):
        town = Place(
            "t",
            "Belwater",
            kind="town",
            at=Point(0, 0),
            name_offset=Point(0.9 * np.cos(turn), 0.4 * np.sin(turn)),
        )
        scene = scene_of(Map(grid=Grid.filled(3, 3), places=(town,)))
        zoom = scene.zoom(scale)
        (name,) = scene.names_in(EVERYWHERE, zoom)
        token = posed(Mark(PARTY_RANK, Point(0, 0), Symbol("party"), size=1.15), [name], [], zoom)
        words = shapely.union_all([shapely.box(*box) for box in name.boxes])
        assert words.intersection(shapely.box(*token.box(zoom))).area < 0.02 * words.area


@pytest.mark.parametrize(("scale", "count"), [(14, 1), (20, 9), (30, 16), (38, 144)])
def test_hex_numbers_thin_out_on_a_small_map_and_keep_their_size(scale, count, monkeypatch):
    written = []
    monkeypatch.setattr(
        "fordwright.render.map.hex_numbers._stamp_figures",
        lambda surface, texts, middles, ink, size: written.extend(size * scale for _ in texts),
    )
    picture(Map(grid=Grid.filled(12, 12, "forest")), scale)
    assert written == pytest.approx([10] * count)


def test_woods_are_still_drawn_on_a_fitted_map_of_60_by_40():
    shown = Map(grid=Grid.filled(10, 10).painted([Hex(5, row) for row in range(3, 8)], "forest"))
    assert differing(picture(shown, 12), picture(shown, 12, hidden=frozenset({Layer.GLYPHS}))) > 150


@pytest.mark.parametrize("words", ["Ashby Office", "Upper\nBexley", "نهر النيل", "Río Ñ 水", " "])
@pytest.mark.parametrize("shape", [{}, {"degrees": 30}, {"bend": 0.004, "spacing": 0.3}])
def test_small_type_has_the_same_letters_in_the_same_places_as_outlines(qapp, monkeypatch, words, shape):
    def inked():
        image = QImage(300, 160, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            Lettering(words, "italic", 22, **shape).paint(Surface(painter), 150, 80, QColor("black"))
        return 255 - pixels(image)[..., 0]

    small = inked()
    monkeypatch.setattr(text_module, "_SMALL", 0)
    monkeypatch.setattr("fordwright.render.surface._SPRITES._made", {})
    outlined = inked()
    assert small.any() == bool(words.strip())
    assert np.abs(small - outlined).max() < 110
    assert small.sum() == pytest.approx(outlined.sum(), rel=0.05)
