from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.edits.extent import Margins, relaid, renumbered, resized
from fordwright.model.fog import Fog
from fordwright.model.game import Game, GameState, Group
from tests.model.edits.worlds import coordinates, layouts, world

small = st.integers(-9, 30)


@given(
    st.builds(Margins, small, small, small, small)
    | st.just(Margins(25, 25, -30, -30))
    | st.just(Margins(-30, -30, 25, 25))
)
def test_growing_and_cropping_never_renumbers(margins):
    old = world().grid
    new = resized(old, margins, "water")
    columns, rows = range(1 - margins.left, 21 + margins.right), range(1 - margins.top, 21 + margins.bottom)
    assert {cell: new.terrain_at(cell) for cell in new.hexes()} == {
        Hex(column, row): old.terrain_at(Hex(column, row)) or "water" for column in columns for row in rows
    }


@pytest.mark.parametrize("margins", [Margins(left=-20), Margins(right=5000, bottom=5000)])
def test_an_empty_or_vast_grid_is_refused(margins):
    with pytest.raises(InputError):
        resized(world().grid, margins, "plains")


@given(layouts, st.builds(Hex, small, small))
def test_a_new_first_number_leaves_the_picture_as_it_was(layout, first):
    before = world(layout)
    token = Group(id="heroes", party="heroes", at=before.locate(before.places[0].at))
    before = replace(before, fog=Fog().painted([Hex(8, 8)], "seen"))
    campaign = renumbered(Campaign(levels=(before,), game=Game(now=GameState(groups=(token,)))), first)
    after = campaign.first_level
    assert (after.grid.first, after.grid.rows) == (first, before.grid.rows)
    old, new = (Point(*map_.bounds()[:2]) for map_ in (before, after))
    assert coordinates(after, after.features(), new) == pytest.approx(
        coordinates(before, before.features(), old), abs=1e-5
    )
    town = after.places[0].at
    assert campaign.game.now.groups[0].at == pytest.approx(after.locate(town), abs=1e-5)
    assert list(after.fog.known()) == [(town.cell, "seen")]


@given(layouts, layouts)
def test_a_new_layout_keeps_things_in_their_hexes(old, new):
    before = world(old)
    after = relaid(Campaign.of(before), new).first_level
    assert after.places == before.places
    assert new.hex_at(after.labels[0].at) == old.hex_at(before.labels[0].at)
    assert after.points_of(after.rivers[0])
