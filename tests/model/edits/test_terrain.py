from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.edits.terrain import brushed, filled, painted, without_terrain
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.terrain import CustomTerrain
from tests.model.edits.worlds import layouts, offsets, world


def reach(layout, start, allowed):
    found, frontier = {start}, [start]
    while frontier:
        fresh = [cell for cell in layout.neighbours(frontier.pop()) if cell not in found and allowed(cell)]
        found.update(fresh)
        frontier += fresh
    return found


@given(layouts, offsets, offsets)
def test_a_quick_stroke_leaves_no_gaps(layout, start, end):
    cells = brushed(layout, start, end, 1)
    assert layout.hex_at(end) in reach(layout, layout.hex_at(start), cells.__contains__)


def test_brush_sizes_are_rings():
    centre = Layout.POINTY_ODD.centre(Hex(4, 4))
    assert [len(brushed(Layout.POINTY_ODD, centre, centre, size)) for size in (1, 2, 3)] == [1, 7, 19]


@given(
    layouts,
    st.builds(Hex, st.integers(-3, 3), st.integers(-3, 3)),
    st.lists(st.text("..,ff-", min_size=6, max_size=6), min_size=5, max_size=5),
    st.integers(0, 5),
    st.integers(0, 4),
)
def test_fill_equals_a_walk_over_neighbours(layout, first, rows, column, row):
    grid = Grid(layout, first, FrozenMap({".": "plains", ",": "plains", "f": "forest"}), tuple(rows))
    start = Hex(first.column + column, first.row + row)
    patch = reach(
        layout, start, lambda cell: grid.spans(cell) and grid.terrain_at(cell) == grid.terrain_at(start)
    )
    assert filled(Map(grid=grid), start, "water") == painted(Map(grid=grid), patch, "water")


def test_painting_what_is_there_changes_nothing():
    map_ = world()
    assert painted(map_, [Hex(9, 9), Hex(99, 99)], "forest") is map_
    assert filled(map_, Hex(9, 9), "forest") is map_


def test_hexes_of_a_removed_terrain_become_what_it_was_like():
    moor = CustomTerrain("moor", like="hills")
    map_ = without_terrain(painted(replace(world(), terrains=(moor,)), [Hex(2, 2)], "moor"), moor)
    assert (map_.terrains, map_.grid.terrain_at(Hex(2, 2))) == ((), "hills")
    assert "moor" not in map_.grid.legend.values()
