import random

import numpy as np
import pytest
import shapely

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.features import River
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from fordwright.render.map.ground import GroundPainter
from fordwright.render.map.layers import Layer
from fordwright.render.theme import load_theme
from tests.render.painted import picture, rgb, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

BARE = frozenset({Layer.GLYPHS, Layer.NUMBERS, Layer.GRID, Layer.LABELS})


def shores_of(grid):
    scene = scene_of(Map(grid=grid))
    zoom = scene.zoom(60)
    contents = scene.contents(grid.bounds(), zoom)
    return GroundPainter(contents.ground, contents.terrains, scene.theme, zoom, grid.bounds()).coast.shores()


@pytest.mark.parametrize("seed", range(8))
def test_the_middle_of_every_hex_is_on_its_own_side_of_the_drawn_shore(seed):
    rng, grid = random.Random(seed), Grid.filled(12, 10, layout=list(Layout)[seed % 4])
    wet = {cell for cell in grid.hexes() if rng.random() < 0.45}
    loops = shores_of(grid.painted(wet, "water"))
    centres = shapely.points([grid.layout.centre(cell) for cell in grid.hexes()])
    within = sum(shapely.contains(shapely.Polygon(loop), centres).astype(int) for loop in loops)
    assert (within % 2 == 1).tolist() == [cell in wet for cell in grid.hexes()]
    assert shapely.distance(shapely.MultiLineString(loops), centres).min() > 0.12


def test_lakes_of_one_hex_are_neither_round_nor_alike():
    grid = Grid.filled(20, 5).painted([Hex(column, 3) for column in range(2, 20, 3)], "water")
    radii = [np.hypot(*(loop - loop.mean(axis=0)).T) for loop in shores_of(grid)]
    assert min(np.ptp(each) for each in radii) > 0.15
    assert len({round(each.mean(), 3) for each in radii}) == len(radii) == 6


def test_no_line_crosses_the_mouth_of_a_river():
    grid = Grid.filled(7, 8).painted(
        [Hex(column, row) for column in range(1, 8) for row in (6, 7, 8)], "water"
    )
    x = grid.layout.centre(Hex(3, 1)).x
    river = River("r", points=(Point(x, -1), Point(x, 5)))
    area = Box(x - 0.5, 3.5, x + 0.5, 4.8)
    image = picture(Map(grid=grid, rivers=(river,), style=Style(winding=False)), 200, area, hidden=BARE)
    middle, shore = image[:, 100], rgb(load_theme().colour("shore"))
    assert np.abs(middle - shore).sum(axis=1).min() > 250


def test_the_open_sea_is_bare_paper_in_ink():
    image = picture(
        Map(grid=Grid.filled(5, 5, "water"), style=Style("ink")), 40, Box(1, 1, 3, 3), hidden=BARE
    )
    assert image.min() == 255
