from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_map
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.edits.clipboard import copied, pasted
from fordwright.model.edits.moving import Shift, moved
from fordwright.model.edits.regions import bends_between, patch_at, with_hexes
from fordwright.model.feature_types import FEATURE_TYPES
from fordwright.model.features import Feature, Region, River
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from tests.model.edits.worlds import layouts, world

KARN = Ref(Region, "karn")


def test_every_type_of_feature_is_in_the_table():
    assert set(FEATURE_TYPES) == set(get_args(Feature)) == set(map(type, world().features()))


@given(layouts, st.sets(st.builds(Hex, st.integers(-2, 4), st.integers(-2, 4)), min_size=1))
def test_a_painted_region_holds_its_hexes_and_no_others(layout, cells):
    map_ = Map(grid=Grid.filled(4, 4, layout=layout), regions=(Region("r", hexes=tuple(cells)),))
    around = layout.within(Hex(1, 1), 8)
    assert {cell for cell in around if map_.regions_at(layout.centre(cell))} == cells


def test_a_realm_takes_hexes_from_a_realm_but_a_province_or_a_secret_does_not():
    def left(**fields):
        return with_hexes(world(), Region("new", **fields), [Hex(8, 8)]).find(*KARN).hexes

    assert left() == (Hex(9, 8), Hex(9, 9))
    assert len(left(kind="province")) == len(left(secret=True)) == 3


def test_a_fill_stops_at_a_river_or_for_named_country_at_another_terrain():
    map_ = replace(world(), regions=(), rivers=(River("r", points=(Point(1.3, -2), Point(1.3, 30))),))
    assert {cell.column for cell in patch_at(map_, Hex(1, 1), Region("a"))} == {1, 2}
    assert patch_at(map_, Hex(9, 9), Region("a", kind="forest")) == {Hex(9, 9), Hex(10, 9)} | {
        Hex(10, 10),
        Hex(11, 11),
    }


def test_a_border_follows_a_river_either_way():
    bends = Point(1, 2), Point(0, 4)
    map_ = Map(rivers=(River("r", points=(Point(0, 0), *bends, Point(0, 8))),))
    assert bends_between(map_, Point(0.5, 1), Point(0, 6)) == bends
    assert bends_between(map_, Point(0, 6), Point(0.5, 1)) == bends[::-1]
    assert bends_between(map_, Point(0, 6), Point(3, 1)) == ()


def test_a_painted_region_keeps_to_hexes_in_a_free_move():
    map_ = world()
    after = moved(map_, [KARN], Shift(map_.layout, Point(0.1, 1.2), whole_hexes=False))
    assert after.find(*KARN).hexes == (Hex(8, 9), Hex(9, 9), Hex(9, 10))


def test_pasted_where_there_are_no_hexes_it_becomes_an_outline():
    after, _ = pasted(Map(), copied(world(), [KARN]), Point(0, 0))
    (region,) = after.regions
    assert (region.name, region.hexes) == ("karn", ())
    assert after.area_of(region).area == pytest.approx(3 * 3**0.5 / 2, abs=0.01)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [("", "no extent"), (', hexes: ["0101"]', "no grid"), (", points: [[0, 0], [1, 1]]", "3")],
)
def test_a_region_that_is_nowhere_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        read_map(f"fordwright: 1\nregions: [{{id: r{fields}}}]\n")
