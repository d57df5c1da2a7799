"""Sliding a spread name along itself, so that a line passes between its words or letters."""

import math
from functools import lru_cache

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.render.text import Face, Lettering

SLIDES = np.array([0, *(side * step / 8 for step in range(1, 12) for side in (1, -1))])
"""Along a name, as shares of its size."""
_HALF_HEIGHT = 0.36
_BLUR = 0.11
"""In map units: a line's half width, and about how far it is drawn from its straight segments."""


def on_letters(lettering: Lettering, middle: Floats, dots: Floats) -> Floats:
    """For each of `SLIDES`, how much of the lines lies on letters. `dots` are rows of x, y and a length."""
    spots = (dots[:, 0] - middle[0] + 1j * (dots[:, 1] - middle[1])) * np.exp(
        -1j * math.radians(lettering.degrees)
    )
    shifted = spots.real - SLIDES[:, None] * lettering.size
    down = spots.imag - lettering.bend * shifted**2 / 2
    lines, found = lettering.text.split("\n"), np.zeros(len(SLIDES))
    for index, line in enumerate(lines):
        level = (lettering.height - lettering.size) * (index / max(len(lines) - 1, 1) - 0.5)
        beside = (_HALF_HEIGHT * lettering.size + _BLUR - abs(down - level)).clip(0, _BLUR) / _BLUR
        edges, inked = _ink_along(line, lettering.face, lettering.spacing) * lettering.size
        covered = np.interp(shifted + _BLUR, edges, inked) - np.interp(shifted - _BLUR, edges, inked)
        found += (beside * covered / (2 * _BLUR)) @ dots[:, 2]
    return found


@lru_cache(maxsize=512)
def _ink_along(line: str, face: Face, spacing: float) -> Floats:
    """Two rows, in ems: each letter's two edges from the line's middle, and the width of letters so far."""
    widths = np.array([_width_of(letter, face) for letter in line])
    whole = Lettering(line, face, 1, spacing=spacing).width
    gap = (whole - widths.sum()) / max(len(line) - 1, 1)
    ends, inks = (widths + gap).cumsum() - gap - whole / 2, widths * [letter != " " for letter in line]
    edges = np.maximum.accumulate(np.column_stack([ends - widths, ends]).ravel())
    return np.array([edges, np.column_stack([inks.cumsum() - inks, inks.cumsum()]).ravel()])


@lru_cache(maxsize=1024)
def _width_of(letter: str, face: Face) -> float:
    return Lettering(letter, face, 1).width
