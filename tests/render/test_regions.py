from dataclasses import replace

import numpy as np
import pytest
import shapely

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Label, Region
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from fordwright.play.views.known_regions import known_regions
from fordwright.render.map.layers import Layer
from fordwright.render.map.legend import legend_of
from fordwright.render.map.regions import DrawnRegions
from fordwright.render.map.scene import Scene
from fordwright.rules.packs import standard_rules
from tests.render.painted import differing, picture

GRID = Grid.filled(14, 8)
WEST = Region("west", "Karn", hexes=tuple(cell for cell in GRID.hexes() if cell.column <= 7))
EAST = Region("east", "Orme", hexes=tuple(cell for cell in GRID.hexes() if cell.column > 7))


def contents(map_, **options):
    scene = Scene(map_, standard_rules(), **options)
    return scene.contents(map_.bounds(), scene.zoom(60))


def test_a_shared_border_is_drawn_once_and_the_rim_is_no_border():
    borders = DrawnRegions.of(Map(grid=GRID, regions=(WEST, EAST)), players=False).borders
    assert sum(border.line.length for border in borders) == pytest.approx(15 / 3**0.5, abs=1e-3)


def test_a_name_lies_in_its_region_and_goes_with_its_layer(qapp):
    map_ = Map(grid=GRID, regions=(WEST, EAST))
    names = contents(map_).names
    held = {name.lettering.text: {map_.regions_at(box.centre) for box in name.boxes} for name in names}
    assert held == {"KARN": {(WEST,)}, "ORME": {(EAST,)}}
    hidden = contents(map_, hidden=frozenset([Layer.REGIONS]))
    assert (hidden.names, hidden.regions) == ((), DrawnRegions())


def test_players_get_no_border_at_the_edge_of_the_fog():
    fog = Fog(for_players=True).painted(GRID.layout.within(Hex(5, 4), 2), "seen")
    realm = Region("karn", points=(Point(3, -9), Point(30, -9), Point(30, 30), Point(3, 30)))
    map_ = Map(grid=GRID, regions=(realm,), fog=fog)
    (border,) = DrawnRegions.of(replace(map_, regions=tuple(known_regions(map_))), players=True).borders
    assert set(shapely.get_coordinates(border.line)[:, 0]) == {3}


def test_the_legend_explains_the_borders_that_are_drawn(qapp):
    map_ = Map(grid=GRID, regions=(WEST, EAST, Region("cult", secret=True, hexes=(Hex(3, 3),))))

    def captions(**options):
        return [it.caption for it in legend_of(Scene(map_, standard_rules(), **options), map_.bounds(), ())]

    assert captions() == ["Plains", "Realm border", "Secret region"]
    assert captions(players=True) == ["Plains", "Realm border"]
    assert captions(hidden=frozenset([Layer.REGIONS])) == ["Plains"]


def test_trees_keep_off_a_large_name(qapp):
    label = Label(id="l", text="Wildwood", at=Point(5, 4), size=1)
    map_, under = Map(grid=Grid.filled(14, 8, "forest"), labels=(label,)), Box(4, 3.9, 6, 4.1)
    plain = frozenset([Layer.NUMBERS, Layer.GRID])
    wooded, bare = (picture(map_, 60, hidden=hidden) for hidden in (plain, plain | {Layer.GLYPHS}))
    left, top, right, bottom = ((np.array(under) - np.tile(map_.bounds()[:2], 2)) * 60).astype(int)
    assert differing(wooded[top:bottom, left:right], bare[top:bottom, left:right]) < 100
    assert differing(wooded[:60], bare[:60]) > 5000


def test_a_border_runs_on_to_a_straight_frame():
    grid = Grid.filled(8, 5)
    west = Region(id="west", kind="realm", hexes=tuple(Hex(c, r) for c in range(1, 5) for r in range(1, 6)))
    shown = Map(grid=grid, regions=(west,), style=Style(frame="straight"))
    (border,) = DrawnRegions.of(shown, players=False).borders
    _, top, _, bottom = border.line.bounds
    assert top <= grid.bounds().top
    assert bottom >= grid.bounds().bottom
