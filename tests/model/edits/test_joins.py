from hypothesis import given
from hypothesis import strategies as st

from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.edits.joins import joins_kept
from fordwright.model.edits.lines import with_point_added, with_point_moved
from fordwright.model.features import Place, River, Road
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from tests.model.edits.worlds import offsets

BASIN = Map(
    places=(Place("ash", at=Point(-9, 9)),),
    rivers=(
        River("main", points=(Point(0, -8), Point(0, 0), Point(0, 8))),
        River("side", points=(Point(8, 2), Point(0, 2))),
        River("rill", points=(Point(6, 8), Point(6, 2))),
        River("below", points=(Point(0, 8), Point(0, 12))),
    ),
    roads=(
        Road("high", points=(AtPlace("ash"), Point(-1, 9))),
        Road("lane", points=(Point(-5, 9), Point(-5, 3), Point(0, 3))),
    ),
)


def gap(map_, line, end, onto):
    return foot_on(map_.points_of(onto), map_.points_of(line)[end]).gap


@given(offsets, st.sampled_from([with_point_moved, with_point_added]))
def test_tributaries_stay_joined_and_roads_are_not_drawn_along(spot, change):
    after = joins_kept(BASIN, change(BASIN, BASIN.rivers[0], 1, spot))
    main, side, rill, _ = after.rivers
    assert max(gap(after, side, -1, main), gap(after, rill, -1, side)) <= ON_LINE
    assert after.roads == BASIN.roads


def test_a_junction_follows_a_road_that_follows_its_town():
    after = joins_kept(BASIN, BASIN.with_item(Place("ash", at=Point(-9, 13))))
    assert after.roads[1].points[0] == (-5, 11)


def test_a_lines_own_end_can_be_pulled_away():
    for river in BASIN.rivers[:2]:
        parted = with_point_moved(
            BASIN, river, len(river.points) - 1, Point(0, 7) if river.id == "main" else Point(1, 2)
        )
        assert joins_kept(BASIN, parted) is parted
