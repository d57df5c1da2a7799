import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box
from fordwright.model.grid import Grid
from fordwright.model.terrain import STANDARD_TERRAIN

cells = st.builds(Hex, st.integers(-1, 7), st.integers(-1, 6))
strokes = st.lists(st.tuples(st.lists(cells), st.sampled_from([None, "Łąka", *STANDARD_TERRAIN])))


@given(strokes)
def test_painting_agrees_with_a_dictionary(strokes):
    start = grid = Grid.filled(5, 4)
    expected = dict.fromkeys(grid.hexes(), "plains")
    for stroke, terrain in strokes:
        grid = grid.painted(stroke, terrain)
        expected.update({cell: terrain for cell in stroke if cell in expected})
    codes, names = grid.codes()
    assert {cell: grid.terrain_at(cell) for cell in expected} == expected
    assert {cell: names[codes[cell.row - 1, cell.column - 1]] for cell in expected} == expected
    assert grid.hex_count == sum(terrain is not None for terrain in expected.values())
    assert set(grid.hexes_changed_from(start)) == {cell for cell in expected if expected[cell] != "plains"}


def test_an_edit_shares_the_rows_that_it_did_not_touch():
    before = Grid.filled(5, 4).painted([Hex(1, 1)], "forest")
    after = before.painted([Hex(2, 3)], "marsh")
    assert [new is old for new, old in zip(after.rows, before.rows, strict=True)] == [True, True, False, True]


@given(st.sampled_from(Layout), cells, st.integers(1, 4), st.integers(1, 4))
def test_bounds_are_tight_round_every_corner(layout, first, columns, rows):
    filled = Grid.filled(columns, rows)
    grid = Grid(layout, first, filled.legend, filled.rows)
    corners = Box.around(corner for cell in grid.hexes() for corner in layout.corners(cell))
    assert grid.bounds() == pytest.approx(corners)
