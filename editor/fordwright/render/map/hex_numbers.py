"""Hex numbers."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, qGray

from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import STEP, Hex
from fordwright.geometry.points import Box
from fordwright.model.style import Style
from fordwright.render.boxes import Flags, distinct, inside
from fordwright.render.clips import is_svg
from fordwright.render.colours import Colour, as_colour, faded
from fordwright.render.glyphs import covers
from fordwright.render.map.clearings import Clearings
from fordwright.render.map.ground import GroundPainter
from fordwright.render.map.zoom import Zoom
from fordwright.render.surface import Stamp, Surface
from fordwright.render.text import number_font

NUMBERS_FROM = 12
ALL_NUMBERS_FROM = 36
"""Pixels to a hex. Between the two, numbers are thinned out, and keep a size that can be read."""

_SIZE = 0.16
_LEAST_PIXELS = 10
_APART_PIXELS = 72
_LEAST_CONTRAST = 75
_HALF = np.array([1.02, 0.3])
"""Of a number's width and height, as shares of its size."""
_PROBES = np.array(
    [(x, y) for x in (-0.92, -0.46, 0, 0.46, 0.92) for y in (-0.75, 0.75)] + [(-0.7, 0), (0, 0), (0.7, 0)]
)
_STEPS_ASIDE = np.array([(0, 0.08), (0, 0.16), (0, 0.26), (-0.24, 0.24), (0.24, 0.24)])
"""All are in the top half of the hex, since the numbers of the next columns are level with its middle."""
_NUDGES = 3
"""So many of the steps go straight down. Only a name, a symbol or a way is reason to take the others."""
_CLEAR_OF_SIDES = 0.49
_REACH = 0.9
"""As far as a hex's glyphs reach, since they keep off its number."""
_LARGEST_MOVED = 0.3


def number_offset(flat: bool) -> float:
    """Return the vertical offset from a hex's centre to the middle of its number."""
    return -0.39 if flat else -0.33


def number_enlargement(zoom: Zoom) -> float:
    """What is added to a number's size, in map units, to keep it readable."""
    return zoom.at_least(_SIZE, _LEAST_PIXELS) - _SIZE


class Numbers:
    """The hex numbers in a box. Each avoids lines if it can, and is left out under a name or a symbol."""

    def __init__(self, ground: GroundPainter, taken: Clearings, lines: Clearings, frame: Box | None) -> None:
        """Hexes that the `frame` cuts are not numbered."""
        self._ground, window, pixels = ground, ground.window, ground.zoom.pixels
        self._size = size = ground.zoom.at_least(_SIZE, _LEAST_PIXELS)
        self.on_every_hex = pixels >= ALL_NUMBERS_FROM
        cells = ground.cells_within(max(_REACH, _HALF[0] * size))
        if not self.on_every_hex:
            stride, (columns, rows) = math.ceil(_APART_PIXELS / pixels), window.numbers(cells)
            cells = cells[(columns % stride == 0) & (rows % stride == 0)]
            ends = window.centres(cells)[:, None] + np.array([(-1, 0), (1, 0)]) * _HALF * size
            cells = cells[ground.codes[window.cells_at(ends.reshape(-1, 2))].reshape(-1, 2).all(axis=1)]
        if frame:
            cells = cells[inside(window.centres(cells), frame.grown(-0.4))]
        rise = min(0, number_offset(window.layout.flat) + 0.45 * (size - _SIZE))
        spots = window.centres(cells) + np.array([0, rise])
        probes = _PROBES * size * _HALF
        blocked = lines.block(spots[:, None] + probes)
        was_blocked = blocked.copy()
        if size < _LARGEST_MOVED:
            stuck, usual = np.flatnonzero(blocked), spots[blocked, None]
            clear = ~lines.block(usual[:, None] + _STEPS_ASIDE[:, None] + probes)
            clear[:, _NUDGES:] &= taken.block(usual + probes)[:, None]
            clear &= _within_hex(_STEPS_ASIDE + np.array([0, rise]), size, window.layout.flat)
            moved = stuck[clear.any(axis=1)]
            spots[moved] += _STEPS_ASIDE[clear[clear.any(axis=1)].argmax(axis=1)]
            blocked[moved] = False
        # A pond's number is better in its middle than across its shore.
        is_wet = np.array([False, *(terrain.is_water for terrain in ground.terrains.by_code.values())])
        pond = blocked & is_wet[ground.codes[cells]]
        pond[pond] = ~is_wet[ground.codes[window.neighbours(cells[pond])]].any(axis=1)
        spots[pond] = window.centres(cells[pond])
        shown = ~(taken.block(spots[:, None] + probes) if self.on_every_hex else blocked)
        self._cells, self._spots = cells[shown], spots[shown]
        self._moved = (was_blocked & ~blocked)[shown]

    def unusual_boxes(self) -> Floats:
        """For each cell of the window, round a number that its glyphs leave no room for. The rest are NaN."""
        boxes = np.full((len(self._ground.codes), 4), np.nan)
        unusual = self._moved | (not self.on_every_hex)
        spots, half = self._spots[unusual], _HALF * self._size
        boxes[self._cells[unusual]] = np.hstack([spots - half, spots + half])
        return boxes

    def paint_backing(self, surface: Surface) -> None:
        """Paint a patch behind each number, to cover the glyphs there."""
        codes = self._ground.codes[self._cells]
        for code in distinct(codes):
            terrain = self._ground.terrains.by_code[code]
            cover = covers().get(terrain.look.cover or "")
            dense = bool(terrain.picture or (cover and not cover.faint))
            spots = self._spots[(codes == code) & dense]
            look = terrain.look
            colour = look.core if look.core and look.hatched else look.fill
            surface.stamp([_backing(colour, self._size)], [0] * len(spots), spots)

    def paint(self, surface: Surface, style: Style) -> None:
        codes, size = self._ground.codes[self._cells], self._size
        write = _stamp_figures if surface.is_raster or is_svg(surface.painter) else _write
        for code in distinct(codes):
            cells = np.column_stack(self._ground.window.numbers(self._cells[codes == code])).tolist()
            texts = [style.hex_number(Hex(*cell)) for cell in cells]
            write(surface, texts, self._spots[codes == code], self._ink_on(code), size)

    def _ink_on(self, code: int) -> QColor:
        """The theme's, unless it would be lost on this terrain."""
        theme, look = self._ground.theme, self._ground.terrains.by_code[code].look
        ink = theme.colour("number")
        behind = qGray(theme.under(look.core or look.fill).rgb())
        if abs(qGray(ink.rgb()) - behind) > _LEAST_CONTRAST:
            return ink
        return faded(theme.colour("white" if behind < 128 else "black"), 0.8)


def _within_hex(offsets: Floats, size: float, flat: bool) -> Flags:
    """Whether a number at each offset from a hex's centre is clear of its sloping sides."""
    normals = np.array([(STEP, 0.5)] if flat else [(0.5, STEP), (1, 0)])
    return np.asarray(((abs(offsets) + _HALF * size) @ normals.T < _CLEAR_OF_SIDES).all(axis=1))


def _write(surface: Surface, texts: list[str], middles: Floats, ink: QColor, size: float) -> None:
    font, metrics = number_font()
    drop = metrics.capHeight() / 2
    with surface.placed(0, 0, size / font.pixelSize()) as painter:
        painter.setFont(font)
        painter.setPen(ink)
        for text, (x, y) in zip(texts, (middles * font.pixelSize() / size).tolist(), strict=True):
            painter.drawText(QPointF(x - metrics.horizontalAdvance(text) / 2, y + drop), text)


def _stamp_figures(surface: Surface, texts: list[str], middles: Floats, ink: QColor, size: float) -> None:
    """An SVG can't carry its font, and Qt rounds text that starts left of a tile to other pixels."""
    font, metrics = number_font()
    scale, counts = size / font.pixelSize(), np.array([len(text) for text in texts])
    used, which = np.unique(np.frombuffer("".join(texts).encode("utf-32-le"), "<u4"), return_inverse=True)
    figures = list(map(chr, used.tolist()))
    widths = np.array([metrics.horizontalAdvance(figure) for figure in figures])[which] * scale
    if surface.is_raster:  # Whole pixels keep the figures evenly spaced.
        widths = np.round(widths * surface.device_scale + 0.15) / surface.device_scale
    ends = widths.cumsum()
    centres = ends[counts.cumsum() - 1] - np.add.reduceat(widths, counts.cumsum() - counts) / 2
    spots = (middles + np.array([0, metrics.capHeight() * scale / 2])).repeat(counts, axis=0)
    spots[:, 0] += ends - widths - centres.repeat(counts)
    surface.stamp([_figure(figure, ink, size) for figure in figures], which.tolist(), spots)


def _figure(figure: str, ink: QColor, size: float) -> Stamp:
    def draw(painter: QPainter) -> None:
        font, outline = number_font()[0], QPainterPath()
        outline.addText(0, 0, font, figure)
        painter.scale(size / font.pixelSize(), size / font.pixelSize())
        painter.fillPath(outline, ink)

    return Stamp((figure, ink.rgba(), size), Box(0, -size, size, size), draw)


def _backing(colour: Colour, size: float) -> Stamp:
    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for margin, opacity in ((0.22, 0.3), (0.15, 0.55), (0.08, 0.85)):
            x, y = (_HALF + margin) * size
            painter.setBrush(faded(as_colour(colour), opacity))
            painter.drawRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), y, y)

    return Stamp(("backing", colour, size), Box(-1.4 * size, -0.7 * size, 1.4 * size, 0.7 * size), draw)
