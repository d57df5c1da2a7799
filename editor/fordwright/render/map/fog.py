"""Fog: blank for the players, and a veil that the GM sees through."""

from PySide6.QtGui import QPainterPath

from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Box
from fordwright.model.fog import LETTERS, Fog, FogState
from fordwright.render.colours import faded
from fordwright.render.map.cells import CellWindow, Outlines
from fordwright.render.map.ground import path_outside, samples_for
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import path_of, pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_BANKS = ((0.2, 0.25), (0.11, 0.45), (0.02, 1))
"""Insets and opacities of the layers that make the edge soft."""


def fog_window(fog: Fog, layout: Layout, box: Box) -> CellWindow:
    return CellWindow.on(layout, fog.first, fog.rows, Box(*(edge / fog.grain for edge in box)))


class FogPainter:
    def __init__(self, window: CellWindow, grain: float, theme: Theme, zoom: Zoom, box: Box) -> None:
        self._window, self._grain, self._theme, self._zoom, self._box = window, grain, theme, zoom, box
        self._samples = samples_for(zoom.pixels * grain)

    def _outlines(self, *states: FogState) -> Outlines:
        codes = self._window.coded({LETTERS[state]: 1 for state in states})
        return Outlines(self._window, codes, self._samples)

    def _loops(self, outlines: Outlines, inset: float) -> list[Floats]:
        return [loop * self._grain for loop in outlines.loops(1, inset, 0.04)]

    def known(self) -> QPainterPath:
        """The area that the players' fog leaves uncovered."""
        return path_of(self._loops(self._outlines("seen", "visited"), _BANKS[-1][0]), closed=True)

    def unknown(self) -> QPainterPath:
        return path_outside(self._loops(self._outlines("seen", "visited"), _BANKS[-1][0]), self._box)

    def paint_blank(self, surface: Surface) -> None:
        known = self._outlines("seen", "visited")
        for inset, opacity in _BANKS if self._samples > 2 else _BANKS[-1:]:
            loops = self._loops(known, inset)
            surface.fill(path_outside(loops, self._box), faded(self._theme.colour("fog"), opacity))
        surface.stroke(
            loops, pen_of(self._theme.colour("fog-edge"), self._zoom.at_least(0.016, 0.9), (0.1, 3))
        )

    def paint_veil(self, surface: Surface) -> None:
        loops = self._loops(self._outlines("seen", "visited"), 0)
        surface.fill(path_outside(loops, self._box), self._theme.colour("veil"))
        surface.stroke(loops, pen_of(self._theme.colour("veil"), self._zoom.at_least(0.02, 0.9)))

    def paint_seen(self, surface: Surface) -> None:
        surface.fill(path_of(self._loops(self._outlines("seen"), 0)), self._theme.colour("seen"))
