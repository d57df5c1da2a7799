"""Fitting a background picture to the grid or the scale."""

import math
from dataclasses import replace

from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background
from fordwright.reading.errors import InputError

_DECIMALS = 6
_LEAST_APART = 1e-3
"""As a share of the picture's size."""
_LEAST_TO_STRETCH = 3.0
"""Map units along each axis between two marks, before they can say how far a scan is out of square."""


def laid_over(image: str, pixels: tuple[int, int], area: Box) -> Background:
    """A first guess: the whole picture, in the middle of the area."""
    scale = min(area.width / pixels[0], area.height / pixels[1])
    size = Point(pixels[0] * scale, pixels[1] * scale)
    return _placed(Background(image), size, Point(0.5, 0.5), area.centre)


def share_of(background: Background, point: Point) -> Point:
    """A spot of the picture, from (0, 0) at its top left to (1, 1). It stays the same through a fit."""
    (left, top), (width, height) = background.top_left, background.size
    return Point((point.x - left) / width, (point.y - top) / height)


def spot_of(background: Background, share: Point) -> Point:
    (left, top), (width, height) = background.top_left, background.size
    return Point(left + share.x * width, top + share.y * height)


def shifted(background: Background, share: Point, target: Point) -> Background:
    return _placed(background, background.size, share, target)


def fitted_to_grid(
    background: Background, shares: tuple[Point, Point], targets: tuple[Point, Point]
) -> Background:
    """Bring two spots of the picture to two spots of the map."""
    across, down = shares[1].x - shares[0].x, shares[1].y - shares[0].y
    wide, tall = targets[1].x - targets[0].x, targets[1].y - targets[0].y
    if wide == tall == 0:
        raise InputError("The two hexes are the same.", "Give the number of a hex far from the first.")
    if across * background.size.x * wide + down * background.size.y * tall < 0:
        raise InputError("The hex numbers run the other way from your clicks.", "Swap the numbers.")
    if min(abs(wide), abs(tall)) >= _LEAST_TO_STRETCH and min(across / wide, down / tall) > _LEAST_APART**2:
        return _placed(background, Point(wide / across, tall / down), shares[0], targets[0])
    return shifted(fitted_to_scale(background, shares, math.hypot(wide, tall)), shares[0], targets[0])


def fitted_to_scale(background: Background, shares: tuple[Point, Point], units_apart: float) -> Background:
    """Enlarge the picture about the first spot until the second is this far from it."""
    if math.dist(*shares) < _LEAST_APART:
        raise InputError("The two clicks are on the same spot.", "Click two spots that are far apart.")
    first, second = (spot_of(background, share) for share in shares)
    factor = units_apart / math.dist(first, second)
    return _placed(
        background, Point(background.size.x * factor, background.size.y * factor), shares[0], first
    )


def _placed(background: Background, size: Point, share: Point, target: Point) -> Background:
    top_left = Point(target.x - share.x * size.x, target.y - share.y * size.y)
    return replace(background, top_left=_rounded(top_left), size=_rounded(size))


def _rounded(point: Point) -> Point:
    return Point(round(point.x, _DECIMALS), round(point.y, _DECIMALS))
