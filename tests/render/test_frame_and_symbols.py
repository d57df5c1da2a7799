from dataclasses import replace

import numpy as np
import pytest

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Place, River
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from fordwright.model.terrain import CustomTerrain
from fordwright.render.map.layers import Layer
from fordwright.render.map.legend import legend_of
from fordwright.render.theme import load_theme
from tests.render.painted import differing, picture, rgb, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

STRAIGHT = Style(frame="straight", winding=False)
BARE = frozenset({Layer.GLYPHS, Layer.NUMBERS, Layer.GRID})
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">'
DISC += '<circle cx="2" cy="2" r="2" fill="#f0f"/></svg>'


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("fogged", [False, True])
def test_a_straight_frame_is_filled_to_its_corners_and_no_further(layout, fogged):
    grid = replace(Grid.filled(5, 4, "water", layout=layout), first=Hex(-2, 3))
    shown = Map(style=STRAIGHT, grid=grid, fog=Fog().painted(grid.hexes(), "visited") if fogged else None)
    image, theme = picture(shown, 40, grid.bounds().grown(1), hidden=BARE, players=True), load_theme()
    assert (image[44:-45, 44:-45] == rgb(theme.colour("deep"))).all()
    assert (image[:37] == rgb(theme.colour("paper"))).all()
    assert (image[:, :37] == rgb(theme.colour("paper"))).all()


def test_a_river_that_leaves_the_grid_reaches_the_frame():
    grid = Grid.filled(4, 5)
    x = grid.layout.centre(Hex(2, 1)).x
    shown = Map(style=STRAIGHT, grid=grid, rivers=(River("r", points=(Point(x, 4), Point(x, 0))),))
    red, _, blue = picture(shown, 60, Box(x - 1, -0.5, x + 1, 1), hidden=BARE)[6, 60]
    assert blue > red


def test_a_place_takes_the_gms_own_symbol_sharply_and_the_legend_shows_it(tmp_path):
    (tmp_path / "own.svg").write_text(DISC)
    shown = Map(places=(Place("p", "", kind="dragon-roost", symbol="own.svg", at=Point(0, 0)),))
    image = picture(shown, 300, Box(-0.5, -0.5, 0.5, 0.5), folder=tmp_path)
    assert (image == [255, 0, 255]).all(axis=2).sum() == pytest.approx(np.pi * (0.23 * 300) ** 2, rel=0.05)
    scene = scene_of(shown, folder=tmp_path)
    (entry,) = legend_of(scene, shown.bounds(), scene.layouts.marks(crossings=True))
    assert entry.caption == "Dragon roost"


def test_a_symbol_that_cannot_be_read_is_reported_and_the_kinds_is_drawn(tmp_path):
    (tmp_path / "own.svg").write_text("<svg")
    place = Place("p", kind="port", at=Point(0, 0))
    shown = Map(places=(replace(place, symbol="own.svg"),))
    assert scene_of(shown, folder=tmp_path).problems == ["The image “own.svg” is missing, or can't be read."]
    assert differing(picture(shown, folder=tmp_path), picture(Map(places=(place,)))) == 0


def test_a_gms_own_terrain_wins_over_a_standard_one_of_its_id():
    def drawn(name):
        return picture(Map(grid=Grid.filled(3, 3, name), terrains=(CustomTerrain(name, like="desert"),)))

    assert differing(drawn("volcano"), drawn("cinders")) == 0
    assert differing(drawn("volcano"), picture(Map(grid=Grid.filled(3, 3, "volcano")))) > 1000
