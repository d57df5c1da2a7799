import pytest

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, Road
from fordwright.model.map import Map, Ref
from fordwright.model.party import Party
from fordwright.model.positions import AtHex, AtPlace
from tests.campaigns import without

ASH = AtPlace("ash")
PINNED = Map(
    places=(Place("ash", at=AtHex(Hex(1, 3))),),
    roads=(Road("lane", points=(ASH, Point(4, 4))),),
    crossings=(Crossing("x", kind="drawbridge", at=ASH, traits=FrozenMap({"hinged_toward": ASH})),),
)


def test_a_line_follows_the_place_that_it_is_pinned_to():
    moved = PINNED.with_item(Place("ash", at=Point(7, 1)))
    assert moved.points_of(moved.roads[0]) == (Point(7, 1), Point(4, 4))


def test_deleting_a_place_leaves_what_was_pinned_to_it_where_it_was():
    left = without(Campaign(levels=(PINNED,), parties=(Party("p", at=ASH),)), Ref(Place, "ash"))
    crossing = left.first_level.crossings[0]
    positions = {
        left.first_level.roads[0].points[0],
        crossing.at,
        crossing.traits["hinged_toward"],
        left.parties[0].at,
    }
    assert (left.first_level.places, positions) == ((), {AtHex(Hex(1, 3))})


@pytest.mark.parametrize(
    ("wanted", "given"),
    [("Ash", "ash-2"), ("King's Road", "kings-road"), ("0304", "item-0304"), ("", "item"), ("橋", "橋")],
)
def test_fresh_ids_are_unused_and_never_hex_numbers(wanted, given):
    assert PINNED.fresh_id(wanted) == given
