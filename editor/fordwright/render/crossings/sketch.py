"""A painter that works in feet, with a palette, a direction of light and seeded dice."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.random import Generator
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from fordwright.generate.crossing.frame import turned_points
from fordwright.geometry.curves import Floats
from fordwright.render.clips import clipped
from fordwright.render.crossings.palette import CrossingPalette
from fordwright.render.crossings.shapes import rings_of
from fordwright.render.qt_shapes import path_of, pen_of, polygon_of
from fordwright.render.surface import Surface

BOLD, LINE, FINE = 0.26, 0.16, 0.08
"""Widths of ink lines, in feet."""

SHADOW_PER_FT = 0.42
LONGEST_SHADOW_FT = 11
_AT_ONCE = 40


def shadow_length(height: float) -> float:
    return min(height * SHADOW_PER_FT, LONGEST_SHADOW_FT)


@dataclass(frozen=True)
class Sketch:
    painter: QPainter
    palette: CrossingPalette
    sun: Floats
    """A unit vector, the way that shadows fall."""
    dice: Generator
    draft: bool = False
    """Leave out the texture, for speed."""

    @property
    def mono(self) -> bool:
        return self.palette.mono

    def tone(self, role: str, light: float = 0, opacity: float = 1) -> QColor:
        return self.palette.tone(role, light, opacity)

    def ink(self, opacity: float = 1) -> QColor:
        """Return the ink colour at an opacity. In a theme with no colour, it is always solid."""
        return self.palette.tone("ink", 0, 1 if self.mono else opacity)

    def mark(self, role: str, light: float, opacity: float = 1) -> QColor:
        """The colour of a line of texture, which is ink in a theme with no colour."""
        return self.ink() if self.mono else self.tone(role, light, opacity)

    def seeded(self, *seed: int) -> "Sketch":
        """Return a copy with its own random numbers, so that its drawing doesn't depend on earlier ones."""
        return replace(self, dice=np.random.default_rng([abs(each) for each in seed]))

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0) -> Iterator["Sketch"]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(degrees)
        try:
            yield replace(self, sun=turned_points(self.sun, -degrees))
        finally:
            self.painter.restore()

    @contextmanager
    def within(self, outlines: Iterable[Floats]) -> Iterator[None]:
        """Clip to some outlines. The edge of a clip is jagged on a raster, so draw a line over it."""
        with clipped(self.painter, path_of(outlines, closed=True)):
            yield

    def fill(self, outlines: Iterable[Floats], colour: QColor) -> None:
        """Fill outlines as one shape, in which an outline that is wound the other way is a hole."""
        path = path_of(outlines)
        if not path.isEmpty():
            self.painter.fillPath(path, colour)

    def fill_each(self, outlines: Floats, colour: QColor) -> None:
        """Fill many small shapes (n, k, 2) a few at a time, which Qt does fastest."""
        for start in range(0, len(outlines), _AT_ONCE):
            batch = outlines[start : start + _AT_ONCE]
            self.fill(batch, colour)

    def draw(self, outline: Floats, colour: QColor | None, line: float = LINE, opacity: float = 1) -> None:
        """A filled shape with an ink line round it."""
        self.painter.setPen(pen_of(self.ink(opacity), line))
        self.painter.setBrush(Qt.BrushStyle.NoBrush if colour is None else colour)
        self.painter.drawPolygon(polygon_of(outline))

    def stroke(self, lines: Iterable[Floats], colour: QColor, width: float, *, flat: bool = False) -> None:
        self.painter.setPen(pen_of(colour, width, flat=flat))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for line in lines:
            self.painter.drawPolyline(polygon_of(line))

    def ticks(self, starts: Floats, ends: Floats, colour: QColor, width: float) -> None:
        pen = pen_of(colour, width, flat=width < LINE)  # Round ends are dear, and unseen on a fine line.
        Surface(self.painter).ticks(starts.reshape(-1, 2), ends.reshape(-1, 2), pen)

    def dots(self, spots: Floats, colour: QColor, width: float) -> None:
        self.ticks(spots, spots + np.array([width * (1 if width < LINE else 0.3), 0]), colour, width)

    def cord(
        self, lines: Iterable[Floats], role: str, width: float, light: float = 0, *, flat: bool = False
    ) -> None:
        """Draw ropes, rails or beams as lines of colour with an ink edge."""
        for line in lines:
            self.stroke([line], self.ink(), width + 1.5 * FINE + width * 0.12, flat=flat)
            self.stroke([line], self.tone(role, light), width, flat=flat)
            if width > 0.4 and not self.mono:
                lit = self.tone(role, light + 0.22)
                self.stroke([line - self.sun * width * 0.2], lit, width * 0.35, flat=flat)

    def shade(self, outlines: Iterable[Floats], strength: float = 1, blur: float = 0.5) -> None:
        """Paint a shadow with a soft edge."""
        region = shapely.union_all([shapely.Polygon(outline).buffer(0) for outline in outlines])
        if self.mono or self.draft or not blur:
            self.fill(rings_of(region), self.tone("shadow", 0, (0.17 if self.mono else 0.36) * strength))
            return
        for step in (-0.5, 0.1, 0.8):
            self.fill(
                rings_of(region.buffer(step * blur, quad_segs=3)), self.tone("shadow", 0, 0.15 * strength)
            )

    def swept(self, outline: Floats, height: float) -> Floats:
        """The ground that a convex thing of this height covers or shades."""
        both = np.concatenate([outline, outline + self.sun * shadow_length(height)])
        return shapely.get_coordinates(shapely.convex_hull(shapely.multipoints(both)))

    def cast(self, outline: Floats, height: float, strength: float = 1) -> None:
        self.shade([self.swept(outline, height)], strength, min(0.7, 0.15 + height / 20))

    def facing(self, normal: Floats) -> float:
        """Return how squarely a slope faces the sun, from 1 (toward it) to -1 (away from it)."""
        return round(float(-normal @ self.sun / (np.linalg.norm(normal) or 1)), 1)
