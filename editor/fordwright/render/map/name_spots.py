"""The spots round a symbol where its name could go, and how badly a line would spoil each."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.boxes import inside
from fordwright.render.map.line_lengths import dots_along
from fordwright.render.map.line_styles import RIVER_WIDTHS
from fordwright.render.map.polylines import Polyline

_CORNERWARD = (0.28, 1, 0.14), (0.56, 1, 0.16), (0.8, 1, 0.24), (1, 1, 0.3), (1, 0.65, 0.2), (1, 0.3, 0.12)
_ROUND = [(0, 1, 0), (1, 0, 0.03), (0, -1, 0.06), (-1, 0, 0.09)] + [
    (x * across, y * down, cost) for x, y, cost in _CORNERWARD for down in (1, -1) for across in (1, -1)
]
"""Across and down, where 1 just clears the symbol, and the cost of standing there."""
_GAPS = ((0.02, 0), (0.45, 0.35), (0.9, 0.85))
"""From the symbol as a share of the type's size, and the cost of standing so far off."""
_SIDES = np.tile(np.array(_ROUND)[:, :2], (len(_GAPS), 1))
_OUTWARD = _SIDES / np.hypot(*_SIDES.T)[:, None] * np.repeat(np.array(_GAPS)[:, :1], len(_ROUND), axis=0)
SPOT_COSTS = np.add.outer(np.array(_GAPS)[:, 1], np.array(_ROUND)[:, 2]).ravel()

_WEIGHTS = {"highway": 3, "great": 2.4, "river": 2, "road": 1.7, "stream": 0.9, "track": 0.7}
"""What it costs a name to touch each. A ferry or a long bridge costs 1."""
_WAY_HALF = 0.05
_WANDER = 0.13
"""A drawn line is seldom further than this from its straight segments."""
_SURELY = 1.5 * _WANDER
"""Letters that come this far into a line's wandering are taken to touch it."""
_ALONG_COST = 0.06
"""For each dot of line under a name, as a share of the cost of touching it."""


def spots_round(symbol: Box, half: Floats, size: float) -> Floats:
    """Return the centres that a name of that half width and half height could have, as in `SPOT_COSTS`."""
    return np.asarray(
        _SIDES * (half + np.array([symbol.width, symbol.height]) / 2) + _OUTWARD * size + symbol.centre
    )


def cost_of_lines(
    centres: Floats, half: Floats, lines: Sequence[Polyline], reach: Box, scale: float
) -> Floats:
    """What the letters round each centre pay for lines. Most of it is for touching one at all."""
    if not lines:
        return np.zeros(len(centres))
    dots = np.concatenate([_dots_of(line) for line in lines])
    x, y, widths, weights = dots.compress(inside(dots, reach), axis=0).T.copy()
    gaps = np.maximum(abs(centres[:, :1] - x) - half[0], abs(centres[:, 1:] - y) - half[1])
    costs = np.minimum(np.maximum(widths * scale + _WANDER - gaps, 0), _SURELY) * (weights / _SURELY)
    return np.asarray(costs.max(axis=1, initial=0) + _ALONG_COST * costs.sum(axis=1))


@lru_cache(maxsize=8192)
def _dots_of(line: Polyline) -> Floats:
    """Rows of x, y, the line's half width and its weight."""
    ink, along = line.ink, dots_along(line)
    dots = np.empty((len(along), 4))
    dots[:, :2] = along[:, :2]
    dots[:, 2] = 0.5 * RIVER_WIDTHS[ink.size][1] if ink.family == "river" else _WAY_HALF
    dots[:, 3] = _WEIGHTS.get(ink.size or ink.kind, 1)
    return dots
