"""Names, hex numbers and a ferry's landings, among the lines round them."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Crossing, Region, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from tests.render.painted import picture, rgb, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

GRID = Grid.filled(14, 10)
REALM = Region("karn", "Barony of Karn", hexes=tuple(GRID.hexes()))


def lettered(shown):
    scene = scene_of(shown)
    names = scene.names_in(Box(-99, -99, 99, 99), scene.zoom(60))
    return [shapely.union_all([shapely.box(*box) for box in name.boxes]) for name in names]


def test_a_realms_name_moves_off_a_highway_that_runs_along_it():
    shown = Map(grid=GRID, regions=(REALM,))
    (before,) = lettered(shown)
    ends = Point(0, before.centroid.y), Point(11, before.centroid.y)
    (after,) = lettered(replace(shown, roads=(Road("r", road_class="highway", points=ends),)))
    assert before.intersects(shapely.LineString(ends))
    assert not after.intersects(shapely.LineString(ends))


def test_a_realms_name_leaves_a_forest_to_its_own():
    wood = Region(
        "wood", "Elm Wood", kind="forest", hexes=tuple(it for it in GRID.hexes() if 4 <= it.row <= 6)
    )
    realm, forest = lettered(Map(grid=GRID, regions=(REALM, wood)))
    assert realm.distance(forest) > 0.5


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("scale", [40, 54, 72])
def test_a_number_that_moves_stays_in_the_top_half_of_its_hex(layout, scale, monkeypatch):
    written = []
    monkeypatch.setattr(
        "fordwright.render.map.hex_numbers._stamp_figures",
        lambda surface, texts, middles, ink, size: written.extend(zip(texts, middles, strict=True)),
    )
    ends = np.random.default_rng(3).uniform(0, 8, (8, 2, 2)).tolist()
    roads = tuple(Road(f"r{at}", points=tuple(map(Point._make, line))) for at, line in enumerate(ends))
    picture(Map(grid=replace(GRID, layout=layout), roads=roads), scale)
    offsets = np.array([at - layout.centre(Hex(int(text[:2]), int(text[2:]))) for text, at in written])
    assert len(np.unique(offsets.round(2), axis=0)) > 2
    assert offsets[:, 1].max() < 0
    assert abs(offsets[:, 0]).max() < 0.25


def test_a_ferry_is_drawn_on_land_as_the_way_that_leads_to_it():
    grid = Grid.filled(5, 8).painted([Hex(column, row) for column in range(1, 6) for row in (4, 5)], "water")
    top, *line = (grid.layout.centre(Hex(3, row)) for row in range(1, 7))
    roads = (Road("r", road_class="highway", points=(top, *line[:2])),)
    ferry = Crossing("f", kind="ferry", points=tuple(line[1:]))
    shown = Map(grid=grid, roads=roads, crossings=(ferry,), style=Style(winding=False))
    x, y = line[1]
    column = picture(shown, 100, Box(x - 1, y, x + 1, y + 3))[:, 100]
    paved = abs(column - rgb(scene_of(shown).theme.colour("highway"))).max(axis=1) < 10
    assert paved[:30].all()
    assert not paved[85:].any()
