import math

import pytest

from fordwright.core.errors import InputError
from fordwright.geometry.points import Box, Point
from fordwright.model.edits.tracing import fitted_to_grid, fitted_to_scale, laid_over

PICTURE = laid_over("scan.png", (2000, 1000), Box(0, 0, 10, 10))
MARKS = Point(0.1, 0.2), Point(0.9, 0.7)


def test_a_scan_out_of_square_meets_both_hexes():
    targets = Point(0, 0), Point(26, 12.5)
    fitted = fitted_to_grid(PICTURE, MARKS, targets)
    for mark, target in zip(MARKS, targets, strict=True):
        assert fitted.spot_of(mark) == pytest.approx(target, abs=1e-5)


def test_marks_in_one_row_keep_the_proportions():
    fitted = fitted_to_grid(PICTURE, (Point(0.1, 0.5), Point(0.9, 0.5)), (Point(0, 0), Point(16, 0)))
    assert (fitted.top_left, fitted.size) == ((-2, -5), (20, 10))


def test_a_scale_bar_sets_the_size():
    fitted = fitted_to_scale(PICTURE, MARKS, 40)
    assert math.dist(*(fitted.spot_of(mark) for mark in MARKS)) == pytest.approx(40)
    assert fitted.size.x / fitted.size.y == pytest.approx(2)


@pytest.mark.parametrize(
    ("marks", "far"), [(MARKS, Point(0, 0)), (MARKS, Point(-9, -9)), (MARKS[:1] * 2, Point(9, 9))]
)
def test_marks_that_cannot_fit_are_refused(marks, far):
    with pytest.raises(InputError):
        fitted_to_grid(PICTURE, marks, (Point(0, 0), far))
