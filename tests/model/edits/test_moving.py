import pytest
from hypothesis import given

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.edits.lines import with_point_added, with_point_moved, with_point_removed
from fordwright.model.edits.moving import Shift, deleted, moved
from fordwright.model.edits.picking import Picker
from fordwright.model.feature_types import positions_of
from fordwright.model.features import Place, Road
from fordwright.model.map import Ref
from fordwright.model.positions import AtPlace
from tests.model.edits.worlds import at, coordinates, everything, layouts, offsets, world


def one_hex_down(map_):
    return Shift.between(map_.layout, Point(0, 0), Point(0, 1), whole_hexes=True)


@given(layouts, offsets)
def test_a_move_by_hexes_keeps_shapes_and_snapping(layout, offset):
    before = world(layout)
    shift = Shift.between(layout, Point(0, 0), offset, whole_hexes=True)
    after = moved(before, everything(before), shift)
    assert coordinates(after, after.features(), shift.by) == pytest.approx(
        coordinates(before, before.features()), abs=1e-3
    )
    for old, new in zip(before.features(), after.features(), strict=True):
        assert list(map(type, positions_of(old))) == list(map(type, positions_of(new)))


def test_a_road_follows_its_town_and_is_not_torn_from_it():
    map_ = world()
    town_moved = moved(map_, [Ref(Place, "ash")], one_hex_down(map_))
    assert town_moved.points_of(town_moved.roads[0])[0] == map_.layout.centre(Hex(8, 9))
    road_moved = moved(map_, [Ref(Road, "kings")], one_hex_down(map_))
    assert road_moved.roads[0].points == (AtPlace("ash"), at(9, 10), AtPlace("bex"))


def test_a_line_held_by_pins_alone_comes_loose():
    map_ = world().with_item(Road("kings", points=(AtPlace("ash"), AtPlace("bex"))))
    assert moved(map_, [Ref(Road, "kings")], one_hex_down(map_)).roads[0].points == (at(8, 9), at(11, 10))


def test_deleting_a_town_leaves_its_road_where_it_was():
    after = deleted(world(), [Ref(Place, "ash"), Ref(Place, "bex")])
    assert (after.places, after.roads[0].points) == ((), (at(8, 8), at(9, 9), at(11, 9)))


def test_points_are_added_merged_and_never_fewer_than_two():
    map_ = world()
    assert with_point_added(map_, map_.roads[0], 2, at(10, 9)).roads[0].points[1:3] == (at(9, 9), at(10, 9))
    merged = with_point_moved(map_, map_.roads[0], 1, at(8, 8))
    assert merged.roads[0].points == (AtPlace("ash"), AtPlace("bex"))
    with pytest.raises(InputError, match="two points"):
        with_point_removed(merged, merged.roads[0], 0)


def test_the_picker_puts_symbols_first_and_follows_a_moved_pin():
    map_ = world()
    picker = Picker(map_, {"lift": Point(1, 1)})
    assert [feature.id for feature in picker.near(map_.locate(at(8, 8)), 0.1)] == ["ash", "kings"]
    assert [feature.id for feature in picker.inside(Box(0, 0, 2, 2))] == ["lift"]
    picker = Picker(moved(map_, [Ref(Place, "ash")], one_hex_down(map_)), {})
    assert [feature.id for feature in picker.near(map_.locate(at(8, 9)), 0.1)] == ["ash", "kings"]
