"""Small drawings, read from YAML and coloured by a theme."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen

from fordwright.core.frozen import FrozenMap
from fordwright.core.shipped import shipped
from fordwright.geometry.points import Box
from fordwright.render.colours import Colour, Palette, as_colour, colour_in
from fordwright.render.qt_shapes import box_of, pen_of
from fordwright.serialization.records import Reader
from fordwright.serialization.yaml_tree import parse_yaml

GLYPH_UNIT = 0.01
"""Map units in one unit of a glyph."""

_T = TypeVar("_T")
_HALO_WIDTH = 4.5
_ARGUMENTS = {"M": 2, "L": 2, "Q": 4, "C": 6, "O": 3, "R": 4}


@dataclass(frozen=True)
class _Shape:
    path: str
    shade: str = ""
    fill: str = "none"
    line: str = "ink"
    width: float = 1.6


@dataclass(frozen=True)
class Glyph:
    shapes: tuple[_Shape, ...]

    @cached_property
    def box(self) -> Box:
        """The box round the glyph in glyph units, with room for its lines."""
        rect = _parsed(" ".join(shape.path for shape in self.shapes)).boundingRect()
        return box_of(rect).grown(max(shape.width for shape in self.shapes) / 2)

    def draw(self, painter: QPainter, palette: Palette, *, weight: float = 1) -> None:
        for shape in self.shapes:
            path = _parsed(shape.path)
            if shape.fill != "none":
                painter.fillPath(path, colour_in(palette, shape.fill))
            if shape.shade:
                painter.fillPath(_parsed(shape.shade), colour_in(palette, "shade"))
            if shape.line != "none":
                painter.strokePath(path, _pen(palette[shape.line], shape.width * weight))

    def draw_haloed(self, painter: QPainter, palette: Palette) -> None:
        painter.fillPath(self._silhouette, colour_in(palette, "glow"))
        self.draw(painter, palette)

    @cached_property
    def _silhouette(self) -> QPainterPath:
        whole = QPainterPath()
        whole.setFillRule(Qt.FillRule.WindingFill)
        for shape in self.shapes:
            stroker = QPainterPathStroker(pen_of(QColor(), shape.width + _HALO_WIDTH))
            whole.addPath(stroker.createStroke(_parsed(shape.path)))
        return whole


@dataclass(frozen=True)
class Cover:
    """How glyphs are scattered over a hex."""

    glyphs: tuple[str, ...]
    spots: int
    size: float = 1
    crowded: float = 1
    """The size of the glyphs that fill gaps beside a line, a symbol or a name."""
    small: tuple[str, ...] = ()
    small_spots: int = 7
    far_spots: int = 1
    far_size: float = 0
    """Of the few large glyphs in a hex that is drawn small. With 0, the first glyph just fills the hex."""
    chance: float = 1
    jitter: float = 0.04
    faint: bool = False
    """Left out when hexes are small."""


@cache
def glyph_set(name: str) -> FrozenMap[str, Glyph]:
    """Load the glyphs of `terrain`, `places` or `crossings`, by name."""
    drawings = _read(name, FrozenMap[str, tuple[_Shape, ...]])
    return FrozenMap((key, Glyph(shapes)) for key, shapes in drawings.items())


@cache
def covers() -> FrozenMap[str, Cover]:
    return _read("covers", FrozenMap[str, Cover])


def cover_names() -> list[str]:
    """List the names of the covers, and of the single glyphs that can serve as one."""
    return list(dict.fromkeys([*covers(), *glyph_set("terrain")]))


def _read(name: str, hint: type[_T]) -> _T:
    text = (shipped("resources") / "glyphs" / f"{name}.yaml").read_text(encoding="utf-8")
    value: _T = Reader().read(parse_yaml(text), hint, name)
    return value


@lru_cache(maxsize=1024)
def _pen(colour: Colour, width: float) -> QPen:
    return pen_of(as_colour(colour), width)


@cache
def _parsed(text: str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    steps = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "R": path.addRect}
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", text):
        if command == "Z":
            path.closeSubpath()
            continue
        numbers, count = [float(number) for number in arguments.split()], _ARGUMENTS[command]
        for start in range(0, len(numbers), count):
            taken = numbers[start : start + count]
            if command == "O":
                path.addEllipse(QPointF(taken[0], taken[1]), taken[2], taken[2])
            else:
                steps[command](*taken)  # type: ignore[operator]
    return path
