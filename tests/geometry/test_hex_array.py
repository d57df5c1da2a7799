"""The lattice in arrays agrees with the lattice hex by hex."""

import numpy as np
import pytest
import shapely

from fordwright.geometry.arrays import as_points
from fordwright.geometry.banks import Banks
from fordwright.geometry.faces import find_faces
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.noding import node

FIELDS = [HexArray(layout, first, 5, 4) for layout in Layout for first in (Hex(1, 1), Hex(-2, 0))]


@pytest.mark.parametrize("field", FIELDS)
def test_centres_neighbours_and_points(field):
    cells = [field.cell(index) for index in range(field.size)]
    numbers = {cell: index for index, cell in enumerate(cells)}
    assert field.centres(np.arange(field.size)) == pytest.approx(
        np.array([field.layout.centre(cell) for cell in cells])
    )
    assert field.all_neighbours().tolist() == [
        [numbers.get(other, -1) for other in field.layout.neighbours(cell)] for cell in cells
    ]
    points = np.random.default_rng(1).uniform(-5, 6, (300, 2))
    assert field.hexes_at(points).tolist() == [
        numbers.get(field.layout.hex_at(point), -1) for point in as_points(points)
    ]


@pytest.mark.parametrize("field", FIELDS)
def test_a_segment_is_cut_at_the_sides_of_hexes(field):
    starts, ends = np.random.default_rng(2).uniform(-5, 6, (2, 6, 2))
    parts = field.cut(starts, ends)
    for number, line in enumerate(map(shapely.LineString, zip(starts, ends, strict=True))):
        for index in range(field.size):
            own = (parts.segments == number) & (parts.hexes == index)
            inside = line.intersection(shapely.Polygon(field.layout.corners(field.cell(index)))).length
            assert (parts.ends - parts.begins)[own].sum() * line.length == pytest.approx(inside, abs=1e-3)


@pytest.mark.parametrize("field", FIELDS)
def test_the_faces_of_the_cut_hexes_add_up_to_those_hexes(field):
    points = np.random.default_rng(3).uniform(-3, 4, (14, 2))
    vertices, _, steps = node(points, np.arange(13), np.arange(1, 14))
    edges, _ = steps.edges()
    faces = find_faces(field, Banks.of(vertices, edges, np.ones(len(edges), bool)))
    areas = faces.measures.areas
    assert (areas > 0).all()
    assert areas.sum() == pytest.approx(STEP * len(np.unique(faces.rims.hexes)))
