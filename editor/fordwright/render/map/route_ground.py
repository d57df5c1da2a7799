"""The ground of a route map: a wash along its ways and round its places. Underground, they are tunnels."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QColor

from fordwright.geometry.curves import Floats, lengths_of, normals_of, ripple, subdivided
from fordwright.geometry.points import Point
from fordwright.render.map.line_styles import DrawnStretch
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import path_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_REACH = {"road": 0.3, "crossing": 0.3, "river": 0.42}
_PLACE_REACH = 0.66
_TURNS = np.linspace(0, 2 * np.pi, 48)
_CIRCLE = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


def paint_country(
    surface: Surface, stretches: Sequence[DrawnStretch], places: Sequence[Point], theme: Theme, zoom: Zoom
) -> None:
    size = zoom.line
    lines = [(ink.family, subdivided(curve[:, :2], 0.1 * size)) for ink, curve, _ in stretches]

    def wash(colour: QColor, beyond: float, families: tuple[str, ...], spots: Sequence[Point]) -> None:
        shapes = [spot + _CIRCLE * (_PLACE_REACH + beyond) * size for spot in spots]
        for family, line in lines:
            if family in families:
                shapes += _band(surface, line, (_REACH[family] + beyond) * size)
        for shape in shapes:
            wander = 0.2 * ripple(shape, 1.9 * size) + 0.07 * ripple(shape, 0.5 * size)
            surface.fill(path_of([shape + wander * size]), colour)

    wash(theme.colour("country-edge"), 0.1, tuple(_REACH), places)
    wash(theme.colour("country"), 0, tuple(_REACH), places)
    wash(theme.colour("valley"), -0.1, ("river",), ())


def _band(surface: Surface, line: Floats, reach: float) -> list[Floats]:
    """Shapes that together cover all that is so near the line."""
    normals = normals_of(line) * reach
    kinks = np.flatnonzero(lengths_of(np.diff(normals, axis=0)) > 0.2 * reach)
    shapes = [point + _CIRCLE * reach for point in line[[0, -1, *kinks, *kinks + 1]]]
    for run in surface.runs_in_view(line, 2 * reach):
        shapes.append(np.concatenate([(line + normals)[run], (line - normals)[run][::-1]]))
    return shapes
