import itertools
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from PySide6.QtGui import QImage, QPainter

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Box, Point
from fordwright.model.features import PLACE_KINDS, Label, Place, River
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.map.furniture import scale_bar_steps
from fordwright.render.map.legend import legend_of
from fordwright.render.map.sheet import Sheet
from fordwright.render.png import image_of, write_png
from fordwright.render.text import Lettering
from tests.render.painted import differing, pixels, rgb, scene_of, vale

pytestmark = pytest.mark.usefixtures("qapp")

EVERYWHERE = Box(-99, -99, 99, 99)


def towns(seed, count):
    rng = random.Random(seed)
    spots = rng.sample([Point(x, y) for x in range(16) for y in range(12)], count)
    names = ["Ely", "Withy End", "St Brannock's", "Łąka", "橋の町"]
    return tuple(
        Place(f"p{n}", f"{rng.choice(names)} {n}", kind=rng.choice(PLACE_KINDS), at=at)
        for n, at in enumerate(spots)
    )


def laid_out(shown, scale):
    scene = scene_of(shown)
    return scene.layouts.at(scene.zoom(scale))


@pytest.mark.parametrize(("scale", "count"), [(60, 30), (25, 80)])
@pytest.mark.parametrize("seed", range(4))
def test_names_avoid_each_other_and_the_symbols(seed, scale, count):
    marks, labels = laid_out(Map(places=towns(seed, count)), scale)
    names = [shapely.box(*name.boxes[0]) for name in labels.within(EVERYWHERE)]
    assert len(names) == count if scale == 60 else 10 < len(names) < count
    pairs = itertools.chain(
        itertools.combinations(names, 2), itertools.product(names, shapely.box(*marks.boxes.T))
    )
    assert max(name.intersection(other).area / name.area for name, other in pairs) < 0.05


def test_names_go_in_the_same_places_whichever_are_asked_for_first():
    shown = Map(places=towns(1, 120))
    piecemeal = laid_out(shown, 40).labels
    for x in (14, 3, 9):
        piecemeal.within(Box(x, 4, x + 1, 5))
    assert piecemeal.within(EVERYWHERE) == laid_out(shown, 40).labels.within(EVERYWHERE)


def test_a_rivers_name_follows_it_and_is_never_upside_down():
    points = tuple(Point(4 * np.cos(turn), 4 * np.sin(turn)) for turn in np.linspace(0.2, 1.4, 12).tolist())
    (name,) = laid_out(Map(rivers=(River("r", "The Long Water", points=points),)), 60).labels.within(
        EVERYWHERE
    )
    assert -90 < name.lettering.degrees < 0
    assert name.lettering.bend == pytest.approx(-1 / 4, abs=0.03)
    assert all(0.15 < abs(np.hypot(*box.centre) - 4) < 0.4 for box in name.boxes)


def test_markup_in_a_name_is_drawn_as_typed():
    assert Lettering("<b>Tom</b>", "plain", 1).box.width > 1.8 * Lettering("Tom", "bold", 1).box.width


@pytest.mark.parametrize("margin", ["furnished", "plain", "none"])
@pytest.mark.parametrize("area", [None, Box(0.5, 1, 5, 4)])
def test_no_name_is_cut_off_at_the_edge_of_a_sheet(margin, area):
    shown = vale().with_item(Place("far", "Llanfair Pwllgwyngyll", kind="city", at=Point(0.6, 1.2)))
    shown = shown.with_item(Label(id="sea", text="The Sundering Sea", at=Point(4.8, 3.9), angle=30))
    sheet = Sheet(scene_of(replace(shown, title="A very long title " * 9)), 60, area=area, margin=margin)
    image = QImage(1200, 1200, QImage.Format.Format_RGB32)
    image.fill(sheet.scene.theme.colour("paper"))
    with QPainter(image) as painter:
        painter.scale(60, 60)
        painter.translate(4 - sheet.bounds.left, 4 - sheet.bounds.top)
        sheet.paint(painter)
    rows, columns = np.nonzero(abs(pixels(image) - rgb(sheet.scene.theme.colour("paper"))).max(axis=2) > 60)
    slack = 15 if margin == "none" else 0  # A symbol on the very edge stays where it is.
    assert min(rows.min(), columns.min()) >= 239 - slack
    assert columns.max() <= 241 + 60 * sheet.bounds.width
    assert rows.max() <= 241 + 60 * sheet.bounds.height


def test_the_legend_has_only_what_the_map_uses():
    scene = scene_of(vale(), players=True)
    captions = [
        entry.caption for entry in legend_of(scene, scene.map.bounds(), scene.layouts.marks(crossings=True))
    ]
    terrain = ["Plains", "Hills", "Mountains", "Marsh", "Forest", "Water"]
    assert captions == [*terrain, "River", "Road", "Town", "Castle", "Bridge", "Dangerous"]


@pytest.mark.parametrize(
    ("longest", "hex_length", "steps"), [(15, 6, (6, 2)), (700, 6, (200, 3)), (0.9, 6, (0.2, 4))]
)
def test_a_scale_bar_has_round_steps(longest, hex_length, steps):
    assert scale_bar_steps(longest, hex_length) == pytest.approx(steps)


def test_a_png_written_in_bands_is_the_picture_painted_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("fordwright.render.png._BAND_PIXELS", 70_000)
    sheet = Sheet(scene_of(vale()), 60)
    size = write_png(tmp_path / "vale.png", sheet, 60)
    written = QImage(str(tmp_path / "vale.png"))
    assert size == (written.width(), written.height())
    assert differing(pixels(written), pixels(image_of(sheet, 60)), by=60) < 60


def test_a_river_is_not_named_where_it_runs_under_a_lake():
    grid = Grid(legend=FrozenMap({".": "plains", "w": "water"}), rows=("wwwwwwwww....",) * 3)
    river = River("r", "Race", points=tuple(Point(x, 1) for x in range(11)))
    (name,) = laid_out(Map(grid=grid, rivers=(river,)), 60).labels.within(EVERYWHERE)
    assert name.at.x > 7.5


def test_a_long_name_is_set_on_lines_of_about_equal_length():
    long = "The Hospice of the Seven Drowned Brothers of Saint Brannock"
    (name,) = laid_out(Map(places=(Place("p", long, at=Point(0, 0)),)), 60).labels.within(EVERYWHERE)
    assert name.lettering.text == "The Hospice of the Seven Drowned\nBrothers of Saint Brannock"
