"""Hex numbers."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, qGray

from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box
from fordwright.model.style import Style
from fordwright.render.boxes import distinct, inside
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
_LEAST_CONTRAST = 70
_HALF = np.array([1.02, 0.3])
"""Of a number's width and height, as shares of its size."""
_PROBES = np.array([(x, y) for x in (-0.85, -0.42, 0, 0.42, 0.85) for y in (-0.4, 0.4)])
_STEPS_ASIDE = np.array([(0, 0.11), (-0.23, 0.14), (0.23, 0.14), (0, 0.24), (-0.31, 0.36), (0.31, 0.36)])
_LARGEST_MOVED = 0.3


def number_offset(flat: bool) -> float:
    """From a hex's centre to the middle of its number."""
    return -0.39 if flat else -0.33


def number_enlargement(zoom: Zoom) -> float:
    """What is added to a number's size, in map units, to keep it readable."""
    return zoom.at_least(_SIZE, _LEAST_PIXELS) - _SIZE


class Numbers:
    """Those in a box. One steps aside from a line if it can, and is left out under a name or a symbol."""

    def __init__(self, ground: GroundPainter, taken: Clearings, lines: Clearings, frame: Box | None) -> None:
        """Hexes that the `frame` cuts are not numbered."""
        self._ground, window, pixels = ground, ground.window, ground.zoom.pixels
        self._size = size = ground.zoom.at_least(_SIZE, _LEAST_PIXELS)
        self.on_every_hex = pixels >= ALL_NUMBERS_FROM
        cells = ground.cells_within(max(0.6, _HALF[0] * size))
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
        for step in _STEPS_ASIDE if size < _LARGEST_MOVED else ():
            moved = np.flatnonzero(blocked)
            moved = moved[~lines.block(spots[moved, None] + step + probes)]
            spots[moved] += step
            blocked[moved] = False
        shown = ~(taken.block(spots[:, None] + probes) if self.on_every_hex else blocked)
        self._cells, self._spots = cells[shown], spots[shown]
        self._on_a_line, self._moved = blocked[shown], (was_blocked & ~blocked)[shown]

    def paint_backing(self, surface: Surface) -> None:
        """Covers the glyphs behind each number."""
        codes = self._ground.codes[self._cells]
        for code in distinct(codes):
            terrain = self._ground.terrains.by_code[code]
            cover = covers().get(terrain.look.cover or "")
            dense = bool(terrain.picture or (cover and not cover.faint))
            backed = (self._moved & (not terrain.is_water) | dense) & ~(self._on_a_line & terrain.is_water)
            spots = self._spots[(codes == code) & backed]
            look = terrain.look
            colour = look.core if look.core and look.hatched else look.fill
            surface.stamp([_backing(colour, self._size)], [0] * len(spots), spots)

    def paint(self, surface: Surface, style: Style) -> None:
        codes, size = self._ground.codes[self._cells], self._size
        write = _write_in_outline if is_svg(surface.painter) else _write
        for code in distinct(codes):
            cells = np.column_stack(self._ground.window.numbers(self._cells[codes == code])).tolist()
            texts = [style.hex_number(Hex(*cell)) for cell in cells]
            write(surface, _starts_of(texts, self._spots[codes == code], size), self._ink_on(code), size)

    def _ink_on(self, code: int) -> QColor:
        """The theme's, unless it would be lost on this terrain."""
        theme, look = self._ground.theme, self._ground.terrains.by_code[code].look
        ink, behind = theme.colour("number"), qGray(as_colour(look.core or look.fill).rgb())
        if abs(qGray(ink.rgb()) - behind) > _LEAST_CONTRAST:
            return ink if self.on_every_hex else faded(ink, 0.8)
        return faded(theme.colour("white" if behind < 128 else "black"), 0.7)


def _starts_of(texts: list[str], middles: Floats, size: float) -> Iterator[tuple[str, float, float]]:
    """In the font's own pixels."""
    font, metrics = number_font()
    drop = metrics.capHeight() / 2
    for text, (x, y) in zip(texts, (middles * font.pixelSize() / size).tolist(), strict=True):
        yield text, x - metrics.horizontalAdvance(text) / 2, y + drop


def _write(surface: Surface, starts: Iterable[tuple[str, float, float]], ink: QColor, size: float) -> None:
    font, _ = number_font()
    with surface.placed(0, 0, size / font.pixelSize()) as painter:
        painter.setFont(font)
        painter.setPen(ink)
        for text, x, y in starts:
            painter.drawText(QPointF(x, y), text)


def _write_in_outline(
    surface: Surface, starts: Iterable[tuple[str, float, float]], ink: QColor, size: float
) -> None:
    """An SVG can't carry its font, so each figure is a stamp."""
    font, metrics = number_font()
    figures = [
        (figure, x + metrics.horizontalAdvance(text[:index]), y)
        for text, x, y in starts
        for index, figure in enumerate(text)
    ]
    used = sorted({figure for figure, _, _ in figures})
    spots = np.array([spot for _, *spot in figures]) * size / font.pixelSize()
    surface.stamp(
        [_figure(each, ink, size) for each in used], [used.index(each) for each, _, _ in figures], spots
    )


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
        for margin, opacity in ((0.3, 0.35), (0.22, 0.55), (0.14, 0.85)):
            x, y = (_HALF + margin) * size
            painter.setBrush(faded(as_colour(colour), opacity))
            painter.drawRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), y, y)

    return Stamp(("backing", colour, size), Box(-1.4 * size, -0.7 * size, 1.4 * size, 0.7 * size), draw)
