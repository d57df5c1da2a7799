"""The shape of a free label, for picking and highlighting it."""

import cmath
import math

from fordwright.geometry.points import Point
from fordwright.model.features import Label

_LETTER_WIDTH = 0.62
"""Of a label's height, on average."""


def label_outline(label: Label, centre: Point) -> list[Point]:
    """Return a polygon that roughly covers a label's text."""
    lines = label.text.splitlines() or [""]
    half_height = len(lines) * label.size * 0.6
    width = max(1, *map(len, lines)) * label.size * (_LETTER_WIDTH + label.spacing)
    bend = math.radians(label.curve) / max(width, 4 * half_height)
    steps = [width * (step / 12 - 0.5) for step in range(13)] if bend else [-width / 2, width / 2]

    def corner(along: float, down: float) -> Point:
        spot = (
            (1 - (1 - down * bend) * cmath.exp(1j * along * bend)) * 1j / bend
            if bend
            else complex(along, down)
        )
        spot *= cmath.rect(1, math.radians(label.angle))
        return Point(centre.x + spot.real, centre.y + spot.imag)

    return [
        *(corner(along, -half_height) for along in steps),
        *(corner(along, half_height) for along in steps[::-1]),
    ]
