"""Lettering. Names are drawn as outlines, so they look the same in every file and on every machine."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QPainterPath, QTransform

from fordwright.core.shipped import shipped
from fordwright.geometry.points import Box
from fordwright.render.surface import Stamp, Surface, array_of, box_of, path_of, pen_of

Face: TypeAlias = Literal["plain", "bold", "italic", "spaced"]

_EM = 100
_MIDDLE = 0.27
"""From the baseline to the middle of a line, in ems."""
_LEADING = 1.1
_HALO = 0.27


@cache
def _family() -> str:
    files = sorted((shipped("resources") / "fonts").glob("*.ttf"))
    handles = [QFontDatabase.addApplicationFontFromData(path.read_bytes()) for path in files]
    families = [family for handle in handles for family in QFontDatabase.applicationFontFamilies(handle)]
    return min(families, key=len, default="serif")


@cache
def font_of(face: Face) -> QFont:
    font = QFont(_family())
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(_EM)
    font.setWeight(QFont.Weight.Bold if face == "bold" else QFont.Weight.Medium)
    font.setItalic(face == "italic")
    font.setFeature(QFont.Tag("lnum"), 1)
    if face in ("italic", "spaced"):
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 4 if face == "italic" else 9)
    return font


@cache
def number_font() -> tuple[QFont, QFontMetricsF]:
    font = QFont(font_of("plain"))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, QFontMetricsF(font)


@lru_cache(maxsize=20_000)
def _advance(line: str, face: Face) -> float:
    return QFontMetricsF(font_of(face)).horizontalAdvance(line)


class Lettering(NamedTuple):
    """Text about its own centre."""

    text: str
    face: Face
    size: float
    degrees: float = 0
    bend: float = 0
    """Curvature of its line. When positive, the ends turn down."""

    @property
    def width(self) -> float:
        return max(_advance(line, self.face) for line in self.text.split("\n")) * self.size / _EM

    @property
    def height(self) -> float:
        return self.size * (1 + _LEADING * self.text.count("\n"))

    @property
    def box(self) -> Box:
        """Exactly what it covers, with its halo."""
        return _box_of(self)

    def _transform(self) -> QTransform:
        return QTransform().rotate(self.degrees).scale(self.size / _EM, self.size / _EM)

    def paint(self, surface: Surface, x: float, y: float, colour: QColor, halo: QColor | None = None) -> None:
        def draw(painter: QPainter) -> None:
            outline = _outline(self.text, self.face, self.bend * self.size / _EM)
            painter.setTransform(self._transform(), True)
            if halo:
                painter.strokePath(outline, pen_of(halo, _HALO * _EM))
            painter.fillPath(outline, colour)
            if not surface.is_raster:
                self._write_unseen(painter)

        surface.stamp_one(Stamp((self, colour.rgba(), halo and halo.rgba()), self.box, draw), x, y)

    def _write_unseen(self, painter: QPainter) -> None:
        """Real text over the outlines, so that an SVG or PDF can be searched and copied from."""
        font = QFont(font_of(self.face))
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
        font.setFeature(QFont.Tag("liga"), 0)
        font.unsetFeature(QFont.Tag("lnum"))
        painter.setFont(font)
        painter.setPen(QColor(0, 0, 0, 1))
        for start, line in _lines(self.text, self.face):
            painter.drawText(start, line)


@lru_cache(maxsize=20_000)
def _box_of(lettering: Lettering) -> Box:
    outline = _outline(lettering.text, lettering.face, lettering.bend * lettering.size / _EM)
    return box_of(lettering._transform().map(outline).boundingRect()).grown(lettering.size * _HALO / 2)


def _lines(text: str, face: Face) -> list[tuple[QPointF, str]]:
    lines = text.split("\n")
    first = _MIDDLE - _LEADING * (len(lines) - 1) / 2
    return [
        (QPointF(-_advance(line, face) / 2, (first + _LEADING * index) * _EM), line)
        for index, line in enumerate(lines)
    ]


@lru_cache(maxsize=256)
def _outline(text: str, face: Face, bend: float) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for start, line in _lines(text, face):
        path.addText(start, font_of(face), line)
    if abs(bend) < 1e-6:
        return path
    # Bending the outlines, and not placing letters one by one, keeps joined scripts joined.
    loops = []
    for x, y in (array_of(polygon).T for polygon in path.toSubpathPolygons()):
        radius = 1 / bend - y
        loops.append(np.column_stack([radius * np.sin(x * bend), 1 / bend - radius * np.cos(x * bend)]))
    return path_of(loops, closed=True)
