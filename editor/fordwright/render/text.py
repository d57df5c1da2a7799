"""Lettering. Names are drawn as outlines, so they look the same in every file and on every machine."""

import math
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QTransform,
)

from fordwright.core.shipped import shipped
from fordwright.geometry.points import Box
from fordwright.render.colours import faded
from fordwright.render.surface import Stamp, Surface, array_of, box_of, path_of, pen_of

Face: TypeAlias = Literal["plain", "bold", "italic", "spaced"]

_EM = 100
_MIDDLE = 0.27
"""From the baseline to the middle of a line, in ems."""
_LEADING = 1.1
_WIDEST_HALO = 0.15
_HALO_OPACITY = 0.85
_FINE_HALO = 1.5
"""Pixels."""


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


@lru_cache(maxsize=64)
def _spaced_font(face: Face, spacing: float) -> QFont:
    font = QFont(font_of(face))
    if spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, font.letterSpacing() + spacing * _EM)
    return font


@cache
def number_font() -> tuple[QFont, QFontMetricsF]:
    font = QFont(font_of("plain"))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, QFontMetricsF(font)


@lru_cache(maxsize=20_000)
def _advance(line: str, face: Face, spacing: float) -> float:
    """Without the space that Qt leaves after the last letter."""
    return max(0, QFontMetricsF(_spaced_font(face, spacing)).horizontalAdvance(line) - spacing * _EM)


@lru_cache(maxsize=20_000)
def _width(text: str, face: Face, spacing: float) -> float:
    return max(_advance(line, face, spacing) for line in text.split("\n"))


class Lettering(NamedTuple):
    """A line of text with its face, size and shape, positioned by its centre."""

    text: str
    face: Face
    size: float
    degrees: float = 0
    bend: float = 0
    """Curvature of its line. When positive, the ends turn down."""
    spacing: float = 0
    """Added between letters, as a share of the size."""

    def spread(self, width: float) -> "Lettering":
        """Move the letters apart until the text is this wide. They are never squeezed."""
        close, apart = (_width(self.text, self.face, spacing) * self.size / _EM for spacing in (0, 1))
        return self._replace(
            spacing=round(max(0, width - close) / (apart - close), 3) if apart > close else 0
        )

    def arched(self, degrees: float) -> "Lettering":
        """Bend the text so that it turns through this angle from end to end. Negative angles make a bowl."""
        return self._replace(bend=math.radians(degrees) / max(self.width, 2 * self.height))

    @property
    def width(self) -> float:
        return _width(self.text, self.face, self.spacing) * self.size / _EM

    @property
    def height(self) -> float:
        return self.size * (1 + _LEADING * self.text.count("\n"))

    @property
    def box(self) -> Box:
        """The box round exactly what the text and its halo cover."""
        return _box_of(self)

    def _transform(self) -> QTransform:
        return QTransform().rotate(self.degrees).scale(self.size / _EM, self.size / _EM)

    def _outline(self) -> QPainterPath:
        return _outline(self.text, self.face, self.spacing, self.bend * self.size / _EM)

    def paint(
        self,
        surface: Surface,
        x: float,
        y: float,
        colour: QColor,
        halo: QColor | None = None,
        halo_width: float = 0.11,
    ) -> None:
        """Paint the text centred on a point. `halo_width` is a share of the size."""
        is_fine = surface.is_raster and halo_width * self.size * surface.device_scale < _FINE_HALO

        def draw(painter: QPainter) -> None:
            outline = self._outline()
            painter.setTransform(self._transform(), True)
            if halo and halo_width and is_fine:
                _paint_fine_halo(painter, outline, halo)
            elif halo and halo_width:
                painter.strokePath(outline, pen_of(faded(halo, _HALO_OPACITY), 2 * halo_width * _EM))
            painter.fillPath(outline, colour)
            if not surface.is_raster:
                self._write_unseen(painter)

        surface.stamp_one(
            Stamp((self, colour.rgba(), halo and halo.rgba(), halo_width), self.box, draw), x, y
        )

    def _write_unseen(self, painter: QPainter) -> None:
        """Real text over the outlines, so that an SVG or PDF can be searched and copied from."""
        font = QFont(font_of(self.face))
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
        font.setFeature(QFont.Tag("liga"), 0)
        font.unsetFeature(QFont.Tag("lnum"))
        painter.setFont(font)
        painter.setPen(QColor(0, 0, 0, 1))
        for start, line in _lines(self.text, self.face, 0):
            painter.drawText(start, line)


@lru_cache(maxsize=20_000)
def _box_of(lettering: Lettering) -> Box:
    covered = lettering._transform().map(lettering._outline()).boundingRect()
    return box_of(covered).grown(lettering.size * _WIDEST_HALO)


def _paint_fine_halo(painter: QPainter, outline: QPainterPath, colour: QColor) -> None:
    """The letters, smeared a pixel each way. Stroking their outlines takes several times as long."""
    letters = painter.transform().map(outline)
    rect = letters.boundingRect().toAlignedRect().adjusted(-1, -1, 1, 1)
    image = QImage(rect.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as smear:
        smear.setRenderHint(QPainter.RenderHint.Antialiasing)
        smear.fillPath(letters.translated(-rect.x(), -rect.y()), colour)
        for x, y in ((1, 0), (0, 1)):
            so_far = image.copy()
            smear.drawImage(x, y, so_far)
            smear.drawImage(-x, -y, so_far)
    painter.save()
    painter.resetTransform()
    painter.setOpacity(_HALO_OPACITY)
    painter.drawImage(rect.topLeft(), image)
    painter.restore()


def _lines(text: str, face: Face, spacing: float) -> list[tuple[QPointF, str]]:
    lines = text.split("\n")
    first = _MIDDLE - _LEADING * (len(lines) - 1) / 2
    return [
        (QPointF(-_advance(line, face, spacing) / 2, (first + _LEADING * index) * _EM), line)
        for index, line in enumerate(lines)
    ]


@lru_cache(maxsize=256)
def _outline(text: str, face: Face, spacing: float, bend: float) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for start, line in _lines(text, face, spacing):
        path.addText(start, _spaced_font(face, spacing), line)
    if abs(bend) < 1e-6:
        return path
    # Bending the outlines, and not placing letters one by one, keeps joined scripts joined.
    loops = []
    for x, y in (array_of(polygon).T for polygon in path.toSubpathPolygons()):
        radius = 1 / bend - y
        loops.append(np.column_stack([radius * np.sin(x * bend), 1 / bend - radius * np.cos(x * bend)]))
    return path_of(loops, closed=True)
