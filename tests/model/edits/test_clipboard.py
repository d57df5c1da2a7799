import pytest
from hypothesis import given

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.edits.clipboard import copied, middle_of, pasted
from fordwright.model.edits.moving import features_of
from fordwright.model.features import Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtPlace
from tests.model.edits.worlds import at, coordinates, everything, layouts, offsets, world

WOODS = [Hex(9, 9), Hex(10, 9), Hex(10, 10), Hex(11, 11), Hex(9, 10)]


@given(layouts, layouts, offsets)
def test_pasted_terrain_and_features_keep_their_shape_in_any_column(source_layout, target_layout, offset):
    source = world(source_layout)
    clipping = copied(source, everything(source), WOODS)
    middle = middle_of(clipping)
    target, spot = (
        Map(grid=Grid.filled(20, 20, "desert", target_layout)),
        Point(middle.x + offset.x, middle.y + offset.y),
    )
    if source_layout.flat != target_layout.flat:
        with pytest.raises(InputError, match="hexes"):
            pasted(target, clipping, spot)
        return
    result, refs = pasted(target, clipping, spot)
    was, now = source.locate(source.places[0].at), result.locate(result.places[0].at)
    step = Point(now.x - was.x, now.y - was.y)
    assert coordinates(result, features_of(result, refs), step) == pytest.approx(
        coordinates(source, source.features()), abs=1e-3
    )
    for cell in WOODS:
        x, y = source_layout.centre(cell)
        assert result.grid.terrain_at(
            target_layout.hex_at(Point(x + step.x, y + step.y))
        ) == source.grid.terrain_at(cell)
    assert sum(result.grid.terrain_at(cell) != "desert" for cell in result.grid.hexes()) == len(WOODS)


def test_copies_get_fresh_ids_and_are_pinned_to_each_other():
    map_ = world()
    result, _ = pasted(map_, copied(map_, everything(map_)), Point(3, 3))
    assert [(place.id, place.title) for place in result.places[2:]] == [("ash-2", "Ashby"), ("bex-2", "bex")]
    assert result.roads[1].points[::2] == (AtPlace("ash-2"), AtPlace("bex-2"))


def test_a_road_copied_without_its_towns_stands_alone():
    assert copied(world(), [Ref(Road, "kings")]).roads[0].points == (at(8, 8), at(9, 9), at(11, 9))


def test_features_paste_into_a_map_with_no_grid():
    source = world(Layout.POINTY_ODD)
    result, _ = pasted(Map(), copied(source, [Ref(Road, "kings")]), Point(0, 0))
    assert [type(position) for position in result.roads[0].points] == [Point] * 3
