"""The drawn shore of seas and lakes: the outline of their hexes, cut into coves and headlands."""

from functools import cache, cached_property

import numpy as np

from fordwright.geometry.arrays import rows_of
from fordwright.geometry.curves import Floats
from fordwright.geometry.smoothing import Stretches, meetings_of_many
from fordwright.render.boxes import Flags
from fordwright.render.colours import faded
from fordwright.render.map.cells import CellWindow, Outlines
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_MOST_GAINED = 0.27
_MOST_LOST = 0.17
"""How far the land may reach past the smooth outline, or fall short of it. A hex's centre stays clear."""
_SMOOTH_BY = 0.42
"""The distance from the shore at which a water line would have lost all its crinkles."""
_WATER_LINES = [(0.065, 1.0), (0.145, 0.6)]
_ENGRAVED_LINES = [(0.055, 1.0), (0.12, 0.85), (0.2, 0.65), (0.3, 0.45)]
"""Distances from the shore, and opacities."""
_LINES_FROM = 24
_ROCKS_FROM = 36
_NOISE_SIDE = 128
_ROCK_TURNS = np.linspace(0, 2 * np.pi, 12)


class Coast(Outlines):
    """The shore round the `wet` cells. Its shape depends only on position, so separate tiles agree."""

    def __init__(self, window: CellWindow, wet: Flags, blank: Flags, zoom: Zoom) -> None:
        self._samples = int(min(max(zoom.pixels / 4.5, 4), 32))
        super().__init__(window, wet.astype(np.intp), self._samples, blank)
        self._window, self._wet, self._zoom = window, wet, zoom
        self.line_width = zoom.at_least(0.022, 0.95)

    @cached_property
    def _relief(self) -> tuple[Floats, Floats]:
        """Shifts of each point: the bays and headlands, and the crinkles on them."""
        points = self._points
        # Folding the noise at zero gives pointed headlands between round coves.
        swing = 0.9 * _noise(points, 0.62) + 1.05 * (0.42 - abs(_noise(points + 31, 0.33)))
        reach = np.tanh(1.25 * swing) * np.where(swing > 0, _MOST_GAINED, _MOST_LOST)
        crinkles = sum(
            size * np.column_stack([_noise(points + 11, wavelength), _noise(points + 53, wavelength)])
            for wavelength, size in ((0.16, 0.046), (0.06, 0.016))
        )
        return self._pushes * reach[:, None] * self._weight, crinkles * self._weight

    def shores(self, inset: float = 0) -> list[Floats]:
        """Return closed loops that lie `inset` out from the shore, with the water on their right."""
        bays, crinkles = self._relief
        kept = max(0, 1 - inset / _SMOOTH_BY)
        points = self._points + inset * self._pushes + bays * (0.35 + 0.65 * kept) + crinkles * kept**2
        return [np.concatenate([points[span], points[span][:1]]) for span in self._spans.get(1, ())]

    @cached_property
    def _segments(self) -> Floats:
        return np.concatenate([np.hstack([loop[:-1], loop[1:]]) for loop in self.shores()])

    def is_wet(self, points: Floats) -> Flags:
        """Whether each of a few points lies within the shore as it is drawn."""
        x, y = points[:, :1], points[:, 1:2]
        ends = self._segments[:, 1::2]
        x1, y1, x2, y2 = self._segments[(ends.max(axis=1) >= y.min()) & (ends.min(axis=1) <= y.max())].T
        to_the_right = ((x1 - x) * (y2 - y) > (x2 - x) * (y1 - y)) == (y2 > y1)
        return np.asarray((((y1 > y) != (y2 > y)) & to_the_right).sum(axis=1) % 2 == 1)

    def mouths_of(self, lines: Stretches) -> Floats:
        """Return the points at which the lines pass between land and water."""
        is_wet = self._wet[self._window.cells_at(lines.points)]
        points, owners = rows_of(lines, np.isin(lines.owners, lines.owners[is_wet]))
        segments = np.hstack([points[:-1, :2], points[1:, :2]])[owners[:-1] == owners[1:]]
        return meetings_of_many(self._segments, segments) if len(segments) else np.empty((0, 2))

    def _rocks(self) -> list[Floats]:
        """Here and there off an open shore, a pair of rocks too small to be taken for land."""
        sides = slice(None, None, self._samples)
        points, out = self._points[sides], self._pushes[sides]
        chosen = (_noise(points + 77, 0.3) > 0.42) & (self._weight[sides, 0] == 1)
        for reach, aside in ((1.15, 0), (1.9, 0), (1.3, 1), (1.3, -1)):
            chosen &= self._wet[self._window.cells_at(points + reach * out + aside * out[:, ::-1] * (1, -1))]
        centres, out = (points + self._relief[0][sides] + 0.2 * out)[chosen], out[chosen]
        along = out[:, ::-1] * (1, -1) * np.sign(_noise(centres, 0.2))[:, None]
        ring, rocks = np.column_stack([np.cos(_ROCK_TURNS), 0.8 * np.sin(_ROCK_TURNS)]), []
        for spots, radius in ((centres, 0.058), (centres + 0.13 * along + 0.04 * out, 0.028)):
            for spot in spots:
                rocks.append(spot + radius * ring * (1 + 0.6 * _noise(spot + 0.06 * ring, 0.06))[:, None])
        return rocks

    def paint_water(self, surface: Surface, theme: Theme) -> None:
        surface.fill_loops(self.shores(), theme.colour("water"))
        if theme.colours["deep"] != theme.colours["water"]:
            surface.fill_loops(self.shores(0.23), theme.colour("deep"))

    def paint_lines(self, surface: Surface, theme: Theme) -> None:
        lines = _ENGRAVED_LINES if theme.engraved else _WATER_LINES
        if self._zoom.pixels < _LINES_FROM:
            lines = lines[1::2] if theme.engraved else []
        for inset, opacity in lines:
            colour = faded(theme.colour("ripple"), opacity)
            surface.stroke(self.shores(inset), pen_of(colour, self._zoom.at_least(0.011, 0.7)))
        surface.stroke(
            self.shores(), pen_of(theme.colour("shore"), self.line_width * (1.35 if theme.engraved else 1))
        )
        if self._zoom.pixels >= _ROCKS_FROM:
            rocks = self._rocks()
            surface.fill_loops(rocks, theme.colour("ground"))
            surface.stroke(rocks, pen_of(theme.colour("shore"), self._zoom.at_least(0.015, 0.9)))


@cache
def _noise_table() -> Floats:
    return np.random.default_rng(5).uniform(-1, 1, (_NOISE_SIDE, _NOISE_SIDE))


def _noise(points: Floats, wavelength: float) -> Floats:
    """Value noise from -1 to 1, on a lattice that is turned so as not to line up with the hexes."""
    turned = points @ (np.array([[0.93, 0.37], [-0.37, 0.93]]) / wavelength)
    whole = np.floor(turned)
    share = turned - whole
    x, y = (share * (0.4 + 0.6 * share * (3 - 2 * share))).T
    column, row = whole.astype(np.intp).T % _NOISE_SIDE
    table, right, below = _noise_table(), (column + 1) % _NOISE_SIDE, (row + 1) % _NOISE_SIDE
    upper = table[row, column] * (1 - x) + table[row, right] * x
    lower = table[below, column] * (1 - x) + table[below, right] * x
    return np.asarray(upper * (1 - y) + lower * y)
