"""Hex numbers."""

from collections.abc import Iterable, Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, qGray

from fordwright.geometry.curves import Floats
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box
from fordwright.model.style import Style
from fordwright.render.boxes import Flags, distinct, overlaps
from fordwright.render.clips import is_svg
from fordwright.render.colours import Colour, as_colour, faded
from fordwright.render.glyphs import covers
from fordwright.render.map.ground import Ground
from fordwright.render.surface import Stamp, Surface
from fordwright.render.text import number_font

NUMBERS_FROM = 40

_SIZE = 0.15
_LEAST_CONTRAST = 60
_HALF = np.array([0.15, 0.045])


def number_offset(flat: bool) -> float:
    """From a hex's centre to the middle of its number."""
    return -0.39 if flat else -0.33


class Numbers:
    """Those in a box, but for any that would show in part from under a name or a symbol."""

    def __init__(self, ground: Ground, taken: list[Box]) -> None:
        self._ground = ground
        cells = ground.cells_within(0.5)
        spots = ground.window.centres(cells) + np.array([0, number_offset(ground.window.layout.flat)])
        shown = _clear_of(spots, np.array(taken).reshape(-1, 4))
        self._cells, self._spots = cells[shown], spots[shown]

    def paint_backing(self, surface: Surface) -> None:
        """Fades the glyphs behind each number."""
        codes = self._ground.codes[self._cells]
        for code in distinct(codes):
            terrain = self._ground.terrains.by_code[code]
            cover = covers().get(terrain.look.cover or "")
            if terrain.picture or (cover and not cover.faint):
                spots = self._spots[codes == code]
                surface.stamp([_backing(terrain.look.core or terrain.look.fill)], [0] * len(spots), spots)

    def paint(self, surface: Surface, style: Style) -> None:
        codes = self._ground.codes[self._cells]
        write = _write_in_outline if is_svg(surface.painter) else _write
        for code in distinct(codes):
            cells = np.column_stack(self._ground.window.numbers(self._cells[codes == code])).tolist()
            texts = [style.hex_number(Hex(*cell)) for cell in cells]
            write(surface, _starts_of(texts, self._spots[codes == code]), self._ink_on(code))

    def _ink_on(self, code: int) -> QColor:
        """The theme's, unless it would be lost on this terrain."""
        theme, look = self._ground.theme, self._ground.terrains.by_code[code].look
        ink, behind = theme.colour("number"), qGray(as_colour(look.core or look.fill).rgb())
        if abs(qGray(ink.rgb()) - behind) > _LEAST_CONTRAST:
            return ink
        return faded(theme.colour("white" if behind < 128 else "black"), 0.7)


def _starts_of(texts: list[str], middles: Floats) -> Iterator[tuple[str, float, float]]:
    """In the font's own pixels."""
    font, metrics = number_font()
    drop = metrics.capHeight() / 2
    for text, (x, y) in zip(texts, (middles * font.pixelSize() / _SIZE).tolist(), strict=True):
        yield text, x - metrics.horizontalAdvance(text) / 2, y + drop


def _write(surface: Surface, starts: Iterable[tuple[str, float, float]], ink: QColor) -> None:
    font, _ = number_font()
    with surface.placed(0, 0, _SIZE / font.pixelSize()) as painter:
        painter.setFont(font)
        painter.setPen(ink)
        for text, x, y in starts:
            painter.drawText(QPointF(x, y), text)


def _write_in_outline(surface: Surface, starts: Iterable[tuple[str, float, float]], ink: QColor) -> None:
    """An SVG can't carry its font, so each figure is a stamp."""
    font, metrics = number_font()
    figures = [
        (figure, x + metrics.horizontalAdvance(text[:index]), y)
        for text, x, y in starts
        for index, figure in enumerate(text)
    ]
    used = sorted({figure for figure, _, _ in figures})
    spots = np.array([spot for _, *spot in figures]) * _SIZE / font.pixelSize()
    surface.stamp([_figure(each, ink) for each in used], [used.index(each) for each, _, _ in figures], spots)


def _figure(figure: str, ink: QColor) -> Stamp:
    def draw(painter: QPainter) -> None:
        font, outline = number_font()[0], QPainterPath()
        outline.addText(0, 0, font, figure)
        painter.scale(_SIZE / font.pixelSize(), _SIZE / font.pixelSize())
        painter.fillPath(outline, ink)

    return Stamp((figure, ink.rgba()), Box(0, -_SIZE, _SIZE, _SIZE), draw)


def _clear_of(spots: Floats, taken: Floats) -> Flags:
    return overlaps(np.hstack([spots - _HALF, spots + _HALF]), taken) < 0.3 * float(_HALF.prod())


def _backing(colour: Colour) -> Stamp:
    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(as_colour(colour), 0.6))
        for x, y in (_HALF + 0.035, _HALF + 0.015):
            painter.drawRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), y, y)

    return Stamp(("backing", colour), Box(-0.2, -0.1, 0.2, 0.1), draw)
