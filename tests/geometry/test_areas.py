import random

import pytest
import shapely

from fordwright.geometry.areas import area_of_hexes
from fordwright.geometry.lattice import Hex, Layout


def _united(layout, cells):
    return shapely.union_all([shapely.Polygon(layout.corners(cell)).buffer(1e-7) for cell in cells])


@pytest.mark.parametrize("layout", list(Layout))
@pytest.mark.parametrize("seed", range(4))
def test_the_area_of_hexes_is_their_union(layout, seed):
    rng = random.Random(seed)
    cells = tuple(Hex(x, y) for x in range(-4, 6) for y in range(-5, 5) if rng.random() < 0.3 + seed / 6)
    area = area_of_hexes(layout, cells)
    assert area.is_valid
    assert area.symmetric_difference(_united(layout, cells)).area < 1e-3


def test_a_lake_on_an_island_in_a_lake_belongs_to_the_island():
    layout, centre = Layout.FLAT_EVEN, Hex(5, 5)
    cells = tuple(cell for cell in layout.within(centre, 3) if layout.steps_between(centre, cell) % 2)
    shore, island = area_of_hexes(layout, cells).geoms
    assert len(shore.interiors) == len(island.interiors) == 1
    assert shapely.Polygon(island.exterior).contains(shapely.Point(layout.centre(centre)))
    assert not island.contains(shapely.Point(layout.centre(centre)))
