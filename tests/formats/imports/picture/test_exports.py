"""Reading our own exports, on which names, numbers and lines cover much of the terrain."""

import pytest

from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import read_picture
from tests.formats.imports.picture.drawn import shares_right, true_cells
from tests.formats.imports.picture.exported import SMALL, THEMES, export_region

SEED = 61615


@pytest.mark.parametrize("theme", THEMES)
def test_the_terrain_is_mostly_guessed_and_right_once_the_groups_are_named(qapp, theme):
    drawn = export_region(SEED, theme, SMALL)
    reading = read_picture(drawn.image)
    right = shares_right(drawn, reading, whole=True)
    assert len(reading.groups.in_use()) <= 26
    assert right.once_named >= 0.95
    assert right.guessed >= 0.7


def test_a_faint_grid_is_found_in_a_poor_jpeg(qapp):
    drawn = export_region(SEED, "dark", SMALL).warped(0.7, 1.04, 2)
    cells, worst = true_cells(drawn, read_picture(decode(drawn.packed("JPEG", quality=22))))
    assert worst < 0.1
    assert len(set(cells) ^ set(drawn.terrain)) <= 6
