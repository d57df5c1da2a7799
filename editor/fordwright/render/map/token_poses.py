"""How a party's pin leans, so that it covers no name."""

import math
from collections.abc import Sequence

import numpy as np

from fordwright.geometry.points import Point
from fordwright.render.boxes import overlaps
from fordwright.render.map.marks import Mark
from fordwright.render.map.names import Name
from fordwright.render.map.zoom import Zoom

_LEANS = (0, 40, -40, 75, -75, 110, -110, 145, -145, 180)
"""Degrees clockwise about its point, the best first."""
_OFF_A_PLACE = 0.14
"""In symbol units. The pin stands back from the middle of a place, so that both can be seen."""
_COST_OF_LEANING = 0.0015
_COST_OF_A_SYMBOL = 0.2
"""Beside that of covering as much of a name."""


def posed(token: Mark, names: Sequence[Name], marks: Sequence[Mark], zoom: Zoom) -> Mark:
    """Lean a token clear of names. The names don't give way, so they stay still while parties move."""
    if token.symbol.glyph != "party":
        return token
    on_a_place = any(not mark.symbol.crossing and mark.box(zoom).holds(token.centre(zoom)) for mark in marks)
    poses = [_leaning(token, lean, _OFF_A_PLACE * on_a_place) for lean in _LEANS]
    boxes = np.array([pose.box(zoom) for pose in poses])
    lettered = np.array([box for name in names if not name.is_large(zoom) for box in name.boxes])
    others = np.array([mark.box(zoom) for mark in marks if not mark.box(zoom).holds(token.at)])
    covered = overlaps(boxes, lettered.reshape(-1, 4)) + _COST_OF_A_SYMBOL * overlaps(
        boxes, others.reshape(-1, 4)
    )
    return poses[int((covered / token.scale(zoom) ** 2 + _COST_OF_LEANING * np.arange(len(poses))).argmin())]


def _leaning(token: Mark, degrees: float, back: float) -> Mark:
    turn = math.radians(degrees)
    shift = Point(token.shift.x + back * math.sin(turn), token.shift.y - back * math.cos(turn))
    return token._replace(symbol=token.symbol._replace(degrees=degrees), shift=shift)
