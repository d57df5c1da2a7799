"""Lettering. Names are drawn as outlines, so they look the same in every file and on every machine."""

import math
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTransform,
)

from fordwright.core.shipped import shipped
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render import small_type
from fordwright.render.colours import faded
from fordwright.render.qt_shapes import array_of, box_of, path_of, pen_of
from fordwright.render.surface import Sprite, Stamp, Surface

Face: TypeAlias = Literal["plain", "bold", "italic", "spaced"]

_EM = 100
_MIDDLE = 0.27
"""From the baseline to the middle of a line, in ems."""
_LEADING = 1.1
_WIDEST_HALO = 0.15
_HALO_OPACITY = 0.85
_SMALL = 80
"""Pixels to an em, up to which text on a raster is put together letter by letter."""
_STRAIGHT = 1e-6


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
    """Measure a line's width, without the space that Qt leaves after the last letter."""
    if spacing not in (0, 1, 2):  # It grows evenly with any spacing, and each font is dear to make.
        once, twice = _advance(line, face, 1), _advance(line, face, 2)
        return max(0, once + (spacing - 1) * (twice - once))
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

    def spacings_for(self, widths: Floats) -> Floats:
        """Return the spacing that makes the text each of these widths. Letters are never squeezed."""
        close, apart = (_width(self.text, self.face, spacing) * self.size / _EM for spacing in (0, 1))
        return ((widths - close).clip(0) / (apart - close)).round(3) if apart > close else 0 * widths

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
        key, pixels = (
            (self, colour.rgba(), halo and halo.rgba(), halo_width),
            self.size * surface.device_scale,
        )
        if surface.uses_sprites and pixels <= _SMALL and halo_width * pixels <= small_type.WIDEST_HALO:
            glow = faded(halo, _HALO_OPACITY) if halo and halo_width else None
            surface.blit(key, partial(self._sprite, pixels, colour, glow, halo_width * pixels), x, y)
            return

        def draw(painter: QPainter) -> None:
            outline = self._outline()
            painter.setTransform(self._transform(), True)
            if halo and halo_width:
                painter.strokePath(outline, pen_of(faded(halo, _HALO_OPACITY), 2 * halo_width * _EM))
            painter.fillPath(outline, colour)
            if not surface.is_raster:
                self._write_unseen(painter)

        surface.stamp_one(Stamp(key, self.box, draw), x, y)

    def _sprite(self, pixels: float, ink: QColor, halo: QColor | None, halo_pixels: float) -> Sprite:
        font, scale = _spaced_font(self.face, self.spacing), round(pixels / _EM, 6)
        letters = [
            letter
            for start, line in _lines(self.text, self.face, self.spacing)
            for letter in small_type.letters_of(line, font, start)
        ]

        def bend(points: Floats) -> Floats:
            cosine, sine = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
            turn = np.array([[cosine, sine], [-sine, cosine]])
            return np.asarray(_bent(points, self.bend * self.size / _EM) @ turn)

        if letters and (self.degrees or self.bend):
            return small_type.coloured(small_type.warped(letters, scale, bend), ink, halo, halo_pixels)
        return small_type.coloured(small_type.upright(letters, scale), ink, halo, halo_pixels)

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
    if abs(bend) < _STRAIGHT:
        return path
    return path_of((_bent(array_of(polygon), bend) for polygon in path.toSubpathPolygons()), closed=True)


def _bent(points: Floats, bend: float) -> Floats:
    """Bend a text's outlines round an arc. Unlike turning each letter, this keeps joined scripts joined."""
    if abs(bend) < _STRAIGHT:
        return points
    angles, radii = points[:, 0] * bend, 1 / bend - points[:, 1]
    return np.column_stack([radii * np.sin(angles), 1 / bend - radii * np.cos(angles)])
