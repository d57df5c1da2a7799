"""What goes round a printed map: the border, title, legend, scale bar, compass and credit."""

import math
import textwrap

import numpy as np
from PySide6.QtCore import QRectF

from fordwright.geometry.points import Box
from fordwright.model.point_crawl import is_point_crawl
from fordwright.model.scale import Scale
from fordwright.render.colours import faded
from fordwright.render.glyphs import GLYPH_UNIT, glyph_set
from fordwright.render.map.legend import LegendEntry
from fordwright.render.map.scene import Scene
from fordwright.render.qt_shapes import path_of, pen_of, rect_of
from fordwright.render.surface import Surface
from fordwright.render.text import Face, Lettering
from fordwright.render.theme import Theme

# Sizes are in the furniture's own unit, which grows with the sheet.
_PAD = 0.3
_TITLE_SIZE = 0.8
_CAPTION_SIZE = 0.235
_ROW = 0.56
_BAR_ROOM = 3.3
_COMPASS_ROOM = 1.35
_NARROWEST = 9.5


class Furniture:
    def __init__(
        self, scene: Scene, picture: Box, legend: list[LegendEntry], smallest_unit: float, shrink: float = 1
    ) -> None:
        self._map, self._theme, self._legend = scene.map, scene.theme, legend
        self.unit = unit = (
            shrink
            * smallest_unit
            * max(1, math.sqrt(picture.width * picture.height) / smallest_unit / 16) ** 0.75
        )
        # From here on, sizes are in that unit.
        left, top, right, bottom = (edge / unit for edge in picture)
        spare = max(0, _NARROWEST - (right - left)) / 2
        self._inner = inner = Box(left - spare, top, right + spare, bottom)
        self._title = self._fitted(self._map.title.strip(), "bold", _TITLE_SIZE, inner.width - 2.4)
        self._credit = self._fitted(self._map.credit.strip(), "italic", 0.19, inner.width - 2 * _PAD)
        self._rows, self._columns = _columns_for(legend, inner.width - _BAR_ROOM - _COMPASS_ROOM - _PAD)
        self._footer = max(self._rows * _ROW, 1.45) + _PAD
        head = self._title.height + 0.45 if self._title.text else 0
        foot = self._footer + (self._credit.height + 0.15 if self._credit.text else 0)
        self._border = Box(inner.left, inner.top - head, inner.right, inner.bottom + foot)
        self.bounds = Box(*(edge * unit for edge in self._border.grown(_PAD)))

    @staticmethod
    def _fitted(text: str, face: Face, size: float, width: float) -> Lettering:
        """Wrapped and shrunk until it fits."""
        lettering = Lettering(text, face, size)
        if lettering.width > 1.4 * width:
            letters = max(8, int(len(text) * 1.3 * width / lettering.width))
            lettering = lettering._replace(text=textwrap.fill(text, letters))
        return lettering._replace(size=size * min(1, width / (lettering.width or width)))

    def paint(self, surface: Surface, box: Box) -> None:
        """Paint the furniture, skipping the parts that are nowhere near the box."""
        theme, inner, border = self._theme, self._inner, self._border
        with surface.placed(0, 0, self.unit) as painter:
            own = Surface(painter)
            for edge, width in ((border.grown(0.09), 0.045), (border, 0.014)):
                painter.setPen(pen_of(theme.colour("rim"), width))
                painter.drawRect(rect_of(edge))
            if box.top <= inner.top * self.unit and self._title.text:
                self._paint_title(own)
            if box.bottom >= inner.bottom * self.unit:
                self._paint_footer(own)

    def _paint_title(self, surface: Surface) -> None:
        inner, title = self._inner, self._title
        x, y = inner.centre.x, inner.top - title.height / 2 - 0.1
        title.paint(surface, x, y, self._theme.colour("caption"))
        for side in (-1, 1):
            near = x + side * (title.width / 2 + 0.3)
            far = near + side * min(2.6, (inner.width - title.width) / 2 - 0.6)
            swell = near + side * 0.16
            rule = np.array([(near, y + 0.05), (swell, y), (swell + side * 0.16, y + 0.035), (far, y + 0.05)])
            flourish = np.concatenate([rule, (rule * (1, -1) + np.array([0, 2 * y + 0.1]))[::-1]])
            surface.fill(path_of([flourish]), self._theme.colour("roof"))

    def _paint_footer(self, surface: Surface) -> None:
        inner, theme = self._inner, self._theme
        text, top = theme.colour("caption"), inner.bottom + (self._footer - _PAD / 2 - self._rows * _ROW) / 2
        for index, entry in enumerate(self._legend):
            column, row = divmod(index, self._rows)
            x, y = inner.left + _PAD + 0.28 + sum(self._columns[:column]), top + (row + 0.5) * _ROW
            with surface.placed(x, y, 0.5) as painter:
                entry.sample(Surface(painter))
            caption = self._fitted(entry.caption, "plain", _CAPTION_SIZE, self._columns[column] - 0.7)
            caption.paint(surface, x + 0.37 + caption.width / 2, y, text)
        middle = inner.bottom + self._footer / 2
        bar_middle = inner.right - _COMPASS_ROOM - _BAR_ROOM / 2
        if is_point_crawl(self._map):
            Lettering("Not to scale", "italic", 0.2).paint(surface, bar_middle, middle, text)
        else:
            _paint_scale_bar(surface, bar_middle, middle, self._map.scale, self.unit, theme)
        if self._map.grid:
            Lettering(f"One hex is {self._map.scale}", "italic", 0.2).paint(
                surface, bar_middle, middle + 0.32, text
            )
        _paint_compass(surface, inner.right - _COMPASS_ROOM / 2 - 0.1, middle + 0.1, theme)
        if self._credit.text:
            y = inner.bottom + self._footer + self._credit.height / 2 - 0.03
            self._credit.paint(surface, inner.centre.x, y, faded(text, 0.85))


def _columns_for(legend: list[LegendEntry], room: float) -> tuple[int, list[float]]:
    """The fewest rows that fit, and the width of each column."""
    widths = [min(Lettering(entry.caption, "plain", _CAPTION_SIZE).width + 0.9, 4) for entry in legend]
    for rows in range(2, len(legend)):
        columns = [max(widths[start : start + rows]) for start in range(0, len(widths), rows)]
        if sum(columns) <= room:
            return rows, columns
    return len(legend), [max(widths, default=0)]


def scale_bar_steps(longest: float, hex_length: float | None) -> tuple[float, int]:
    """A round step, and how many of them fit in `longest`. Where hexes are large, it is whole hexes."""
    base = hex_length if hex_length and longest / 2 >= hex_length > longest / 30 else 1
    power = 10.0 ** math.floor(math.log10(longest / base / 2))
    step = base * power * max(factor for factor in (1, 2, 5) if base * power * factor <= longest / 2 * 1.0001)
    return step, int(longest / step + 1e-6)


def _paint_scale_bar(surface: Surface, x: float, y: float, scale: Scale, unit: float, theme: Theme) -> None:
    distance_in_one = scale.amount * unit
    step, count = scale_bar_steps((_BAR_ROOM - 0.8) * distance_in_one, scale.amount)
    width, ink = step / distance_in_one, theme.colour("caption")
    left = x - count * width / 2
    surface.painter.setPen(pen_of(ink, 0.014))
    for index in range(count):
        surface.painter.setBrush(theme.colour("paper") if index % 2 else ink)
        surface.painter.drawRect(QRectF(left + index * width, y, width, 0.085))
    for index in range(count + 1):
        Lettering(f"{index * step:,g}", "plain", 0.19).paint(surface, left + index * width, y - 0.15, ink)
    Lettering(scale.unit, "spaced", 0.19).paint(surface, x, y - 0.42, ink)


def _paint_compass(surface: Surface, x: float, y: float, theme: Theme) -> None:
    with surface.placed(x, y, 1.1 * GLYPH_UNIT) as painter:
        ink = theme.colours.get("caption", theme.colours["ink"])
        glyph_set("crossings")["compass"].draw(painter, theme.colours | {"ink": ink})
    Lettering("N", "bold", 0.25).paint(surface, x, y - 0.68, theme.colour("caption"))
