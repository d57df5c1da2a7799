"""Rivers and chasms, as ribbons. All the banks are painted before any water, so rivers join cleanly."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from fordwright.geometry.curves import Floats, lengths_of, normals_of, ripple, spaced_along
from fordwright.geometry.points import Box
from fordwright.geometry.smoothing import Stretches
from fordwright.render.boxes import box_round, inside
from fordwright.render.clips import clipped
from fordwright.render.colours import faded
from fordwright.render.map.coast import Coast
from fordwright.render.map.ground import path_outside
from fordwright.render.map.line_styles import DrawnStretch, LineStyle
from fordwright.render.map.zoom import Zoom
from fordwright.render.surface import Surface, path_of, pen_of
from fordwright.render.theme import Theme

_COLOURS = {
    "dry": ("dry", "dry-bank"),
    "toxic": ("toxic", "toxic-bank"),
    "water": ("water", "shore"),
    "chasm": ("chasm-wall", "chasm-bank"),
}
"""The fill and the bank of each kind, in the order of painting."""

_SWOLLEN = 1.45
_FLARE_REACH = 0.6
_PAST_THE_SHORE = 0.09
"""How far a river's water is painted into a lake's, which opens the lines along the shore."""


class Ribbon:
    def __init__(
        self, surface: Surface, stretch: DrawnStretch, zoom: Zoom, mouths: Floats, noise: Floats
    ) -> None:
        """`noise` is the stretch's share of `_noise_along`."""
        self.ink = stretch.ink
        self.points = stretch.curve[:, :2]
        self.normals = normals_of(self.points)
        self.half = stretch.curve[:, 2:] * zoom.line * (_SWOLLEN if self.ink.flooded else 1) / 2
        if self.ink.kind == "chasm":
            self._sway = 1 + 0.7 * ripple(self.points, 0.2) + 0.4 * ripple(self.points, 0.9)
        else:
            self.half = self.half * (1 + 0.42 * noise[:, :1])
            self.half += _flare(self.points, mouths) * (0.03 * zoom.line + 0.6 * self.half)
            self._sway = 1 + 0.3 * noise[:, 1:]
        kinks = np.flatnonzero(lengths_of(np.diff(self.normals, axis=0)) > 0.5)
        self._round_at = [0, *kinks.tolist(), *(kinks + 1).tolist()]
        if not stretch.last:  # A mouth is left open.
            self._round_at.append(-1)
        to_mouth = lengths_of(self.points - self.points[-1])
        self.short_of_mouth = to_mouth > (0.14 * zoom.line if stretch.last else -1)
        """Whether each point is clear of the river that this one may join."""
        self._runs = surface.runs_in_view(self.points, 3 * float(self.half.max()) + 0.12 * zoom.line)

    def banks(self, share: float = 1, beyond: float | Floats = 0) -> tuple[Floats, Floats]:
        reach = self.half * self._sway * share + beyond
        return self.points + self.normals * reach[:, :1], self.points - self.normals * reach[:, 1:]

    def fill(self, surface: Surface, colour: QColor, share: float = 1, beyond: float | Floats = 0) -> None:
        left, right = self.banks(share, beyond)
        painter = surface.painter
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for run in self._runs:
            painter.fillPath(path_of([np.concatenate([left[run], right[run][::-1]])]), colour)
        # Discs round the ends, hide the seams between stretches, and fill out sharp corners.
        for at in self._round_at:
            one, other = left[at].tolist(), right[at].tolist()
            radius = math.dist(one, other) / 2
            painter.drawEllipse(QPointF((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), radius, radius)

    def spaced(self, gap: float) -> tuple[Floats, Floats, Floats]:
        """Return points about `gap` apart along the ribbon, with the normal and half width at each."""
        rows = spaced_along(np.hstack([self.points, self.normals, self.half]), gap)
        return rows[:, :2], rows[:, 2:4], rows[:, 4:]


def _noise_along(stretches: Sequence[DrawnStretch]) -> list[Floats]:
    """For each: a column that varies its width, and one for each bank. All at once is far quicker."""
    if not stretches:
        return []
    lines = Stretches.of([stretch.curve for stretch in stretches])
    noise = np.hstack([ripple(lines.points, 1.9)[:, :1], ripple(lines.points, 0.55)])
    return lines._replace(points=noise).apart()


def _flare(points: Floats, mouths: Floats) -> Floats | float:
    """A column that rises from 0 to 1 as each point nears a mouth."""
    if len(mouths):
        mouths = mouths[inside(mouths, box_round(points).grown(_FLARE_REACH))]
    if not len(mouths):
        return 0
    gaps = lengths_of(points[:, None] - mouths).min(axis=1, initial=_FLARE_REACH, keepdims=True)
    return np.asarray((1 - gaps / _FLARE_REACH) ** 3)


def paint_rivers(
    surface: Surface,
    stretches: Sequence[DrawnStretch],
    theme: Theme,
    zoom: Zoom,
    shore: tuple[Coast, Box] | None = None,
) -> None:
    """Paint rivers. Given a coast and the box being painted, they widen into the coast and stop there."""
    found = [shore[0].mouths_of(stretch.curve) for stretch in stretches] if shore else []
    mouths, kinds = np.concatenate([np.empty((0, 2)), *found]), list(_COLOURS)
    ribbons = [
        Ribbon(
            surface, stretch, zoom, mouths[:0] if _is_one_line(stretch.ink, theme, zoom) else mouths, noise
        )
        for stretch, noise in zip(stretches, _noise_along(stretches), strict=True)
    ]
    ribbons.sort(key=lambda ribbon: (kinds.index(ribbon.ink.kind), ribbon.ink.flooded))
    edge = zoom.at_least(0.016 * zoom.line, 0.75)
    with on_land(surface, shore, 0):
        for ribbon in ribbons:
            if ribbon.ink.flooded:
                ribbon.fill(surface, theme.colour("spill"), 1.3, 0.09 * zoom.line)
                for bank in ribbon.banks(1.3, 0.09 * zoom.line):
                    _paint_dashes(surface, bank, theme.colour("shore"), edge * 0.8)
        for ribbon in surface.in_parts(ribbons):
            _paint_banks(surface, ribbon, theme, zoom, edge)
    ribbons = [ribbon for ribbon in ribbons if not _is_one_line(ribbon.ink, theme, zoom)]
    with on_land(surface, shore, _PAST_THE_SHORE):
        for ribbon in surface.in_parts(ribbons):
            ribbon.fill(
                surface, theme.colour("flood" if ribbon.ink.flooded else _COLOURS[ribbon.ink.kind][0])
            )
        for ribbon in surface.in_parts(ribbons):
            _paint_kind(surface, ribbon, theme, zoom, edge)


def on_land(surface: Surface, shore: tuple[Coast, Box] | None, beyond: float) -> AbstractContextManager[None]:
    """Clip the painter to the land, its shore line and a strip of the water as wide as `beyond`."""
    if not shore:
        return clipped(surface.painter)
    coast, box = shore
    return clipped(surface.painter, path_outside(coast.shores(0.4 * coast.line_width + beyond), box))


def _is_one_line(ink: LineStyle, theme: Theme, zoom: Zoom) -> bool:
    """An engraver draws a stream as a single stroke, and a river too if there is no room for its banks."""
    narrow = ink.size == "stream" or not zoom.has_fine_lines
    return bool(theme.engraved) and narrow and ink.kind == "water" and not ink.flooded


def _paint_banks(surface: Surface, ribbon: Ribbon, theme: Theme, zoom: Zoom, edge: float) -> None:
    colour = theme.colour(_COLOURS[ribbon.ink.kind][1])
    if _is_one_line(ribbon.ink, theme, zoom):
        ribbon.fill(surface, colour, 0.55, 0.35 * edge)
    elif ribbon.ink.kind != "dry":
        # The banks close in with the water, so that a spring is a point.
        closing = (ribbon.half / edge).clip(0.3, 1)
        ribbon.fill(surface, colour, beyond=edge * closing * (0.7 if ribbon.ink.size == "stream" else 1))


def _paint_dashes(surface: Surface, line: Floats, colour: QColor, width: float) -> None:
    """Qt's own, when they are this fine, shift with the edge of the image, so tiles would disagree."""
    ends = spaced_along(line, 3 * width)
    surface.ticks(ends[:-1:2], ends[1::2], pen_of(colour, width))


def _paint_kind(surface: Surface, ribbon: Ribbon, theme: Theme, zoom: Zoom, edge: float) -> None:
    ink, detailed = ribbon.ink, zoom.has_fine_lines
    bank = theme.colour(_COLOURS[ink.kind][1])
    if ink.kind == "chasm":
        ribbon.fill(surface, theme.colour("chasm"), 0.55)
        if detailed:
            starts, ends = np.concatenate(ribbon.banks()), np.concatenate(ribbon.banks(0.4))
            surface.ticks(starts, ends, pen_of(theme.colour("chasm"), edge * 0.7, flat=True))
    elif ink.kind == "dry":
        surface.stroke(ribbon.banks(), pen_of(bank, edge, (3.5, 3)))
    if not detailed or ink.size == "stream":
        return
    if ink.flooded:
        points, normals, half = ribbon.spaced(0.3 * zoom.line)
        tips = points + normals[:, ::-1] * (-1, 1) * half * 0.5
        wings = np.concatenate([points + normals * half * 0.5, points - normals * half * 0.5])
        surface.ticks(np.concatenate([tips, tips]), wings, pen_of(theme.colour("white"), edge))
    elif ink.kind in ("toxic", "dry"):
        points, normals, half = ribbon.spaced(0.11 * zoom.line)
        specks = points + normals * half * ripple(points, 0.09)[:, :1]
        surface.dots(specks, bank, (0.03 if ink.kind == "toxic" else 0.018) * zoom.line)
    elif ink.kind == "water" and theme.engraved:
        pen = pen_of(theme.colour("ripple"), edge * 0.6)
        for share in (0.2, 0.62) if ink.size == "great" else (0.36,):
            surface.stroke([line[ribbon.short_of_mouth] for line in ribbon.banks(share)], pen)
    elif ink.kind == "water" and ink.size == "great":
        pen = pen_of(faded(theme.colour("ripple"), 0.9), edge * 0.65, (26, 14, 9, 18))
        surface.stroke(ribbon.banks(0.45), pen)


def sketch_rivers(surface: Surface, stretches: Sequence[DrawnStretch], theme: Theme, zoom: Zoom) -> None:
    """Paint each river as one plain stroke, for a view from far off."""
    for ink, curve, _ in surface.in_parts(stretches):
        colour = theme.colour("flood" if ink.kind == "water" else _COLOURS[ink.kind][1])
        pixels = {"stream": 0.6, "river": 0.99, "great": 2}[ink.size] * (2.5 if ink.flooded else 1)
        surface.stroke([curve], pen_of(colour, pixels * max(1, zoom.pixels / 6) / zoom.pixels))
