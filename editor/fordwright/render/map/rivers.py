"""Rivers and chasms, as ribbons. All the banks are painted before any water, so rivers join cleanly."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPen

from fordwright.geometry.curves import Floats, lengths_of, ripple, spaced_along, unit
from fordwright.geometry.points import Box
from fordwright.geometry.smoothing import Stretches, gaps_near
from fordwright.render.clips import clipped
from fordwright.render.colours import faded
from fordwright.render.map.coast import Coast
from fordwright.render.map.ground import path_outside
from fordwright.render.map.line_styles import DrawnStretch, LineStyle
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import pen_of, polygon_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_COLOURS = {
    "dry": ("dry", "dry-bank"),
    "toxic": ("toxic", "toxic-bank"),
    "water": ("water", "shore"),
    "chasm": ("chasm-wall", "chasm-bank"),
}
"""The fill and the bank of each kind, in the order of painting."""

_POINTS_A_PART = 80
_SWOLLEN = 1.45
_FLARE_REACH = 0.6
_PAST_THE_SHORE = 0.09
"""How far a river's water is painted into a lake's, which opens the lines along the shore."""


class Ribbon(NamedTuple):
    """A stretch of river with its width. The arrays have a row for each point."""

    ink: LineStyle
    points: Floats
    normals: Floats
    half: Floats
    sway: Floats
    """Of each bank, as a share of the half width."""
    round_at: list[int]
    parts: list[slice]
    """Those that may be in view."""
    last: bool

    def banks(self, share: float = 1, beyond: float | Floats = 0) -> tuple[Floats, Floats]:
        reach = self.half * self.sway * share + beyond
        return self.points + self.normals * reach[:, :1], self.points - self.normals * reach[:, 1:]

    def spaced(self, gap: float) -> tuple[Floats, Floats, Floats]:
        """Return points about `gap` apart along the ribbon, with the normal and half width at each."""
        rows = spaced_along(np.hstack([self.points, self.normals, self.half]), gap)
        return rows[:, :2], rows[:, 2:4], rows[:, 4:]


class _Fill(NamedTuple):
    ribbon: Ribbon
    colour: QColor
    share: float = 1
    beyond: float | Floats = 0


def _ribbons_of(
    surface: Surface, stretches: Sequence[DrawnStretch], theme: Theme, zoom: Zoom, coast: Coast | None
) -> list[Ribbon]:
    """Make those that may be in view, all at once, as each call of numpy has a fixed cost."""
    lines = Stretches.of([stretch.curve for stretch in stretches])
    points, firsts = lines.points[:, :2], lines.firsts
    starts, lasts = np.flatnonzero(firsts), np.roll(firsts, -1)
    ahead = unit(np.roll(points, -1, axis=0) - points) * ~lasts[:, None]
    normals = unit(ahead + np.roll(ahead, 1, axis=0))[:, ::-1] * (1, -1)
    inks = [stretch.ink for stretch in stretches]
    flags = [(ink.flooded, ink.kind == "chasm", _is_one_line(ink, theme, zoom)) for ink in inks]
    flooded, chasm, one_line = np.array(flags).take(lines.owners, axis=0).T
    half = lines.points[:, 2] * zoom.line * np.where(flooded, _SWOLLEN, 1) / 2
    half *= 1 + 0.42 * ripple(points, 1.9)[:, 0] * ~chasm
    if coast:
        flare = _flare(points, coast.mouths_of(lines)) * ~(chasm | one_line)
        half += flare * (0.03 * zoom.line + 0.6 * half)
    sway = 1 + 0.3 * ripple(points, 0.55)
    if chasm.any():
        sway[chasm] = 1 + 0.7 * ripple(points[chasm], 0.2) + 0.4 * ripple(points[chasm], 0.9)
    kinks = np.flatnonzero((lengths_of(np.diff(normals, axis=0)) > 0.5) & ~lasts[:-1])
    # A mouth is left open.
    round_at = [[0] if stretch.last else [0, -1] for stretch in stretches]
    for owner, at in zip(
        lines.owners[kinks].tolist(), (kinks - starts[lines.owners[kinks]]).tolist(), strict=True
    ):
        round_at[owner] += [at, at + 1]
    parts = _parts_in_view(surface, lines, 3 * half + 0.12 * zoom.line)
    spans = list(itertools.starmap(slice, itertools.pairwise([*starts.tolist(), len(points)])))
    return [
        Ribbon(
            inks[at],
            points[span],
            normals[span],
            half[span, None],
            sway[span],
            round_at[at],
            own,
            stretches[at].last,
        )
        for at, own in parts.items()
        for span in [spans[at]]
    ]


def _parts_in_view(surface: Surface, lines: Stretches, reaches: Floats) -> dict[int, list[slice]]:
    """By line. A raster is quicker to fill in short parts, which overlap a little to leave no seam."""
    longest, firsts = _POINTS_A_PART if surface.is_raster else len(reaches), np.flatnonzero(lines.firsts)
    ranks = np.arange(len(reaches)) - firsts[lines.owners]
    starts = np.flatnonzero(ranks % longest == 0)
    points = lines.points[:, :2]
    # Each box takes in the point after its last, however far off that is.
    nexts = np.where(np.roll(lines.firsts, -1)[:, None], points, np.roll(points, -1, axis=0))
    low = np.minimum.reduceat(np.minimum(points, nexts) - reaches[:, None], starts)
    high = np.maximum.reduceat(np.maximum(points, nexts) + reaches[:, None], starts)
    starts, parts = starts[surface.may_show(np.hstack([low, high]))], defaultdict(list)
    for owner, rank in zip(lines.owners[starts].tolist(), ranks[starts].tolist(), strict=True):
        parts[owner].append(slice(max(0, rank - 1), rank + longest + 1))
    return parts


def _flare(points: Floats, mouths: Floats) -> Floats:
    """Return a share for each point, which rises from 0 to 1 as it nears a mouth."""
    point, _, gaps = gaps_near(points, np.tile(mouths, 2), _FLARE_REACH)
    least = np.full(len(points), _FLARE_REACH)
    np.minimum.at(least, point, gaps)
    return np.asarray((1 - least / _FLARE_REACH) ** 3)


def _fill(surface: Surface, fills: Sequence[_Fill]) -> None:
    banks = [ribbon.banks(share, beyond) for ribbon, _, share, beyond in fills]
    parts = [
        [np.concatenate([left[part], right[part][::-1]]) for part in fill.ribbon.parts]
        for fill, (left, right) in zip(fills, banks, strict=True)
    ]
    outlines = iter(surface.thinned([outline for own in parts for outline in own]))
    no_pen, winding = QPen(Qt.PenStyle.NoPen), Qt.FillRule.WindingFill
    for fill, (left, right) in surface.in_parts(list(zip(fills, banks, strict=True))):
        painter = surface.painter
        painter.setPen(no_pen)
        painter.setBrush(QBrush(fill.colour))
        for _ in fill.ribbon.parts:
            painter.drawPolygon(polygon_of(next(outlines)), winding)
        # Discs round the ends, hide the seams between stretches, and fill out sharp corners.
        for at in fill.ribbon.round_at:
            one, other = left[at].tolist(), right[at].tolist()
            radius = math.dist(one, other) / 2
            painter.drawEllipse(QPointF((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), radius, radius)


def paint_rivers(
    surface: Surface,
    stretches: Sequence[DrawnStretch],
    theme: Theme,
    zoom: Zoom,
    shore: tuple[Coast, Box] | None = None,
) -> None:
    """Paint rivers. Given a coast and the box being painted, they widen into the coast and stop there."""
    ribbons, kinds = _ribbons_of(surface, stretches, theme, zoom, shore[0] if shore else None), list(_COLOURS)
    ribbons.sort(key=lambda ribbon: (kinds.index(ribbon.ink.kind), ribbon.ink.flooded))
    edge = zoom.at_least(0.016 * zoom.line, 0.75)
    with on_land(surface, shore, 0):
        for ribbon in ribbons:
            if ribbon.ink.flooded:
                _fill(surface, [_Fill(ribbon, theme.colour("spill"), 1.3, 0.09 * zoom.line)])
                for bank in ribbon.banks(1.3, 0.09 * zoom.line):
                    _paint_dashes(surface, bank, theme.colour("shore"), edge * 0.8)
        _fill(surface, [fill for ribbon in ribbons if (fill := _banks_of(ribbon, theme, zoom, edge))])
    ribbons = [ribbon for ribbon in ribbons if not _is_one_line(ribbon.ink, theme, zoom)]
    with on_land(surface, shore, _PAST_THE_SHORE):
        roles = ("flood" if ribbon.ink.flooded else _COLOURS[ribbon.ink.kind][0] for ribbon in ribbons)
        _fill(surface, list(map(_Fill, ribbons, map(theme.colour, roles))))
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


def _banks_of(ribbon: Ribbon, theme: Theme, zoom: Zoom, edge: float) -> _Fill | None:
    colour = theme.colour(_COLOURS[ribbon.ink.kind][1])
    if _is_one_line(ribbon.ink, theme, zoom):
        return _Fill(ribbon, colour, 0.55, 0.35 * edge)
    if ribbon.ink.kind == "dry":
        return None
    # The banks close in with the water, so that a spring is a point.
    closing = np.minimum(np.maximum(ribbon.half, 0.3 * edge), edge)
    return _Fill(ribbon, colour, beyond=closing * (0.7 if ribbon.ink.size == "stream" else 1))


def _paint_dashes(surface: Surface, line: Floats, colour: QColor, width: float) -> None:
    """Paint dashes as ticks. Qt's own fine dashes shift with the image's edge, so tiles would disagree."""
    ends = spaced_along(line, 3 * width)
    surface.ticks(ends[:-1:2], ends[1::2], pen_of(colour, width))


def _paint_kind(surface: Surface, ribbon: Ribbon, theme: Theme, zoom: Zoom, edge: float) -> None:
    ink, detailed = ribbon.ink, zoom.has_fine_lines
    bank = theme.colour(_COLOURS[ink.kind][1])
    if ink.kind == "chasm":
        _fill(surface, [_Fill(ribbon, theme.colour("chasm"), 0.55)])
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
        # They stop clear of the river that this one may join.
        clear = lengths_of(ribbon.points - ribbon.points[-1]) > (0.14 * zoom.line if ribbon.last else -1)
        for share in (0.2, 0.62) if ink.size == "great" else (0.36,):
            surface.stroke([line[clear] for line in ribbon.banks(share)], pen)
    elif ink.kind == "water" and ink.size == "great":
        pen = pen_of(faded(theme.colour("ripple"), 0.9), edge * 0.65, (26, 14, 9, 18))
        surface.stroke(ribbon.banks(0.45), pen)


def sketch_rivers(surface: Surface, stretches: Sequence[DrawnStretch], theme: Theme, zoom: Zoom) -> None:
    """Paint each river as one plain stroke, for a view from far off."""
    for ink, curve, _ in surface.in_parts(stretches):
        colour = theme.colour("flood" if ink.kind == "water" else _COLOURS[ink.kind][1])
        pixels = {"stream": 0.6, "river": 0.99, "great": 2}[ink.size] * (2.5 if ink.flooded else 1)
        surface.stroke([curve], pen_of(colour, pixels * max(1, zoom.pixels / 6) / zoom.pixels))
