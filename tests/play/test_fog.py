import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.commands import MoveHex, MoveHour, MoveOn
from fordwright.model.fog import LETTERS, Fog
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.views import fog as sight
from tests.play.games import RULES, road, under_way, vale

CELLS = st.builds(Hex, st.integers(-4, 6), st.integers(-4, 6))


@given(st.lists(st.tuples(st.lists(CELLS, max_size=6), st.sampled_from(list(LETTERS))), max_size=6))
def test_rows_of_fog_behave_as_a_table_of_cells(strokes):
    fog, table = Fog(), {}
    for cells, state in strokes:
        older, fog = fog, fog.painted(cells, state)
        assert set(fog.changed_from(older)) == {cell for cell in cells if table.get(cell, "unknown") != state}
        table |= dict.fromkeys(cells, state)
    assert dict(fog.known()) == {cell: state for cell, state in table.items() if state != "unknown"}
    afresh = Fog()
    for cell, state in fog.known():
        afresh = afresh.painted([cell], state)
    assert afresh == fog


@pytest.mark.parametrize(("reach", "last_seen"), [(0, 1), (1, 2), (2, 3)])
def test_a_party_visits_its_hexes_and_sees_as_far_as_its_sight(reach, last_seen):
    map = perform(under_way(sight.set_sight(vale(), reach), "0105"), RULES, MoveHex("p")).first_level
    assert {cell for cell, state in map.fog.known() if state == "visited"} == {Hex(1, 3), Hex(1, 4)}
    assert max(cell.column for cell, _ in map.fog.known()) == last_seen


def test_fog_lifts_along_the_road_of_a_route_map():
    map = perform(under_way(sight.set_sight(road(), 1)), RULES, MoveHour("p")).first_level
    known = [sight.in_view(map, Point(*spot)) for spot in [(1, 0), (3.8, 0), (4.5, 0), (1, 0.8), (1, 1.4)]]
    assert known == [True, True, False, True, False]


def test_fog_laid_in_mid_game_leaves_the_trail_clear():
    campaign = sight.start_fog(perform(under_way(vale(), "0105"), RULES, MoveOn("p")))
    assert [campaign.first_level.fog.state_of(Hex(1, row)) for row in (1, 2, 3, 4, 5)] == [
        "unknown",
        "seen",
        *["visited"] * 3,
    ]
    assert list(new_game(campaign).first_level.fog.known()) == []


def test_a_new_game_keeps_what_was_brushed_in_preparation_only():
    playing = under_way(sight.start_fog(vale()))
    prepared = sight.brush(playing, [playing.first_level.layout.centre(Hex(8, 1))], 0, "seen")
    played = sight.noted_as_play(
        prepared, sight.brush(prepared, [playing.first_level.layout.centre(Hex(8, 5))], 0, "seen")
    )
    assert list(new_game(played).first_level.fog.known()) == [(Hex(8, 1), "seen")]


@given(st.lists(CELLS, max_size=4), CELLS, st.sampled_from(list(Layout)))
def test_fog_is_blank_round_a_cell_only_if_it_and_its_neighbours_are_unknown(seen, cell, layout):
    blank = Fog().painted(seen, "seen").is_blank_round(cell)
    assert blank == all(max(abs(it.column - cell.column), abs(it.row - cell.row)) > 1 for it in seen)
    assert not (blank and set(seen) & set(layout.within(cell, 1)))
