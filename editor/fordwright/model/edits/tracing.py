"""Fitting a background picture to the grid or the scale."""

import math
from collections.abc import Sequence
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background

_DECIMALS = 6
_ANGLE_DECIMALS = 2
_LEAST_APART = 1e-3
"""As a share of the picture's size."""
_LEAST_TO_STRETCH = 3.0
"""Map units along each axis between two marks, before they can say how far a scan is out of square."""
TRUE_SHAPE = 0.015
"""A picture that is stretched by less than this share counts as not stretched."""
_MOST_OFF_CENTRE = 0.25
"""Map units. The four layouts put a diagonal hex at least twice this far apart."""


def laid_over(image: str, pixels: tuple[int, int], area: Box) -> Background:
    """Place the whole picture in the middle of the area, as a first guess at its position."""
    scale = min(area.width / pixels[0], area.height / pixels[1])
    size = Point(pixels[0] * scale, pixels[1] * scale)
    return _placed(Background(image), size, Point(0.5, 0.5), area.centre)


def with_corners(background: Background, top_left: Point, top_right: Point, bottom_left: Point) -> Background:
    """Stretch and turn the picture to put three of its corners at these points."""
    top, left = heading(top_left, top_right), heading(top_left, bottom_left)
    angle = math.degrees(math.atan2(top.y, top.x))
    return replace(
        background,
        top_left=_rounded(top_left),
        size=_rounded(Point(math.dist(top_left, top_right), math.dist(top_left, bottom_left))),
        angle=round(angle, _ANGLE_DECIMALS) + 0.0,
        skew=round(math.degrees(math.atan2(-left.x, left.y)) - angle, _ANGLE_DECIMALS) + 0.0,
    )


def shifted(background: Background, share: Point, target: Point) -> Background:
    return _placed(background, background.size, share, target)


def fitted_to_grid(
    background: Background, shares: tuple[Point, Point], targets: tuple[Point, Point]
) -> Background:
    """Bring two spots of the picture to two spots of the map. It must be upright."""
    across, down = shares[1].x - shares[0].x, shares[1].y - shares[0].y
    wide, tall = targets[1].x - targets[0].x, targets[1].y - targets[0].y
    if wide == tall == 0:
        raise InputError("The two hexes are the same.", "Give the number of a hex far from the first.")
    if across * background.size.x * wide + down * background.size.y * tall < 0:
        raise InputError("The hex numbers run the other way from your clicks.", "Swap the numbers.")
    if min(abs(wide), abs(tall)) >= _LEAST_TO_STRETCH and min(across / wide, down / tall) > _LEAST_APART**2:
        return _placed(background, Point(wide / across, tall / down), shares[0], targets[0])
    return shifted(fitted_to_scale(background, shares, math.hypot(wide, tall)), shares[0], targets[0])


def unstretched(background: Background, aspect: float) -> Background:
    """Set the picture upright, and give it this ratio of width to height."""
    return replace(background, angle=0, skew=0, size=Point(background.size.x, background.size.x / aspect))


def stretch_between(before: Background, after: Background) -> float:
    """Return the fraction by which the picture's ratio of width to height has changed."""
    ratio = (after.size.x / after.size.y) / (before.size.x / before.size.y)
    return max(ratio, 1 / ratio) - 1


def fitted_to_hexes(
    background: Background, shares: Sequence[Point], cells: Sequence[Hex], layout: Layout
) -> Background:
    """Bring the first two spots of the picture to the middles of the first two hexes."""
    return fitted_to_grid(
        background, (shares[0], shares[1]), (layout.centre(cells[0]), layout.centre(cells[1]))
    )


def is_clearly(layout: Layout, background: Background, shares: Sequence[Point], cells: Sequence[Hex]) -> bool:
    """Whether two marked hexes of an unstretched picture suit this layout and no other."""
    first, second = (background.spot_of(share) for share in shares)
    marked = math.atan2(second.y - first.y, second.x - first.x)

    def skew(other: Layout) -> float:
        start, end = map(other.centre, cells)
        return abs(math.remainder(math.atan2(end.y - start.y, end.x - start.x) - marked, math.tau))

    true = stretch_between(background, fitted_to_hexes(background, shares, cells, layout)) < TRUE_SHAPE
    # A stretch by some share turns a diagonal through half as many radians.
    return true and [other for other in Layout if skew(other) < TRUE_SHAPE / 2] == [layout]


def diagonal_hex(first: Hex, second: Hex) -> Hex:
    """Return the hex one column and one row from the first, toward the second.

    Each layout puts it somewhere else.
    """
    return Hex(*(a + (1 if b >= a else -1) for a, b in zip(first, second, strict=True)))


def layout_shown(background: Background, shares: Sequence[Point], cells: Sequence[Hex]) -> Layout:
    """Work out the picture's layout from the middles of two hexes and of their `diagonal_hex`."""

    def miss(layout: Layout) -> float:
        try:
            fitted = fitted_to_hexes(background, shares, cells, layout)
        except InputError:
            return math.inf
        return math.dist(fitted.spot_of(shares[2]), layout.centre(diagonal_hex(*cells)))

    best = min(Layout, key=miss)
    if miss(best) > _MOST_OFF_CENTRE:
        raise InputError(
            "No layout of hexes fits those three clicks.",
            "Click that hex again, or press Ctrl+Z to start over.",
        )
    return best


def fitted_to_scale(background: Background, shares: tuple[Point, Point], units_apart: float) -> Background:
    """Enlarge the picture about the first spot until the second is this far from it."""
    if math.dist(*shares) < _LEAST_APART:
        raise InputError("The two clicks are on the same spot.", "Click two spots that are far apart.")
    first, second = (background.spot_of(share) for share in shares)
    factor = units_apart / math.dist(first, second)
    return _placed(
        background, Point(background.size.x * factor, background.size.y * factor), shares[0], first
    )


def _placed(background: Background, size: Point, share: Point, target: Point) -> Background:
    x, y = replace(background, top_left=Point(0, 0), size=size).spot_of(share)
    top_left = Point(target.x - x, target.y - y)
    return replace(background, top_left=_rounded(top_left), size=_rounded(size))


def _rounded(point: Point) -> Point:
    return Point(round(point.x, _DECIMALS), round(point.y, _DECIMALS))
