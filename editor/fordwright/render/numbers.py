"""Hex numbers."""

from functools import partial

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
from fordwright.render.ground import Ground
from fordwright.render.surface import Stamp, Surface
from fordwright.render.text import number_font

NUMBERS_FROM = 46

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
        font, metrics = number_font()
        scale, drop = _SIZE / font.pixelSize(), metrics.capHeight() / 2
        codes = self._ground.codes[self._cells]
        with surface.placed(0, 0, scale) as painter:
            painter.setFont(font)
            write = partial(_write_in_outline, painter) if is_svg(painter) else painter.drawText
            for code in distinct(codes):
                painter.setPen(self._ink_on(code))
                cells = np.column_stack(self._ground.window.numbers(self._cells[codes == code])).tolist()
                for cell, (x, y) in zip(cells, (self._spots[codes == code] / scale).tolist(), strict=True):
                    text = style.hex_number(Hex(*cell))
                    write(QPointF(x - metrics.horizontalAdvance(text) / 2, y + drop), text)

    def _ink_on(self, code: int) -> QColor:
        """The theme's, unless it would be lost on this terrain."""
        theme, look = self._ground.theme, self._ground.terrains.by_code[code].look
        ink, behind = theme.colour("number"), qGray(as_colour(look.core or look.fill).rgb())
        if abs(qGray(ink.rgb()) - behind) > _LEAST_CONTRAST:
            return ink
        return faded(theme.colour("white" if behind < 128 else "black"), 0.7)


def _write_in_outline(painter: QPainter, start: QPointF, text: str) -> None:
    """An SVG can't carry its font. Outlines at the origin have the shortest coordinates."""
    outline = QPainterPath()
    outline.addText(0, 0, painter.font(), text)
    painter.translate(start)
    painter.fillPath(outline, painter.pen().color())
    painter.translate(-start)


def _clear_of(spots: Floats, taken: Floats) -> Flags:
    return overlaps(np.hstack([spots - _HALF, spots + _HALF]), taken) < 0.3 * float(_HALF.prod())


def _backing(colour: Colour) -> Stamp:
    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(as_colour(colour), 0.6))
        for x, y in (_HALF + 0.035, _HALF + 0.015):
            painter.drawRoundedRect(QRectF(-x, -y, 2 * x, 2 * y), y, y)

    return Stamp(("backing", colour), Box(-0.2, -0.1, 0.2, 0.1), draw)
