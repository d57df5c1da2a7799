"""Which part of the map a widget shows."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QSize

from fordwright.geometry.points import Box, Point

LEAST_PIXELS_PER_UNIT = 0.02
MOST_PIXELS_PER_UNIT = 600.0
_MOST_WHEN_FITTING = 140.0
_FITTING_SHARE = 0.95


@dataclass(frozen=True)
class Viewport:
    top_left: Point = Point(0, 0)
    pixels_per_unit: float = 64

    @classmethod
    def fitting(cls, box: Box, size: QSize) -> "Viewport":
        fit = min(size.width() / max(box.width, 1e-6), size.height() / max(box.height, 1e-6))
        scale = max(LEAST_PIXELS_PER_UNIT, min(fit * _FITTING_SHARE, _MOST_WHEN_FITTING))
        return cls(pixels_per_unit=scale).centred_on(box.centre, size)

    def to_screen(self, point: Point) -> QPointF:
        return QPointF(point[0] - self.top_left.x, point[1] - self.top_left.y) * self.pixels_per_unit

    def to_map(self, screen: QPointF) -> Point:
        scale = self.pixels_per_unit
        return Point(self.top_left.x + screen.x() / scale, self.top_left.y + screen.y() / scale)

    def box(self, size: QSize) -> Box:
        return Box(*self.top_left, *self.to_map(QPointF(size.width(), size.height())))

    def centred_on(self, point: Point, size: QSize) -> "Viewport":
        return self.panned(QPointF(size.width(), size.height()) / 2 - self.to_screen(point))

    def panned(self, pixels: QPointF) -> "Viewport":
        """Return the viewport with the map moved by so many pixels."""
        return Viewport(self.to_map(-pixels), self.pixels_per_unit)

    def zoomed(self, factor: float, fixed: QPointF) -> "Viewport":
        """Return a zoomed viewport, in which what is at the `fixed` pixel stays there."""
        scale = max(LEAST_PIXELS_PER_UNIT, min(self.pixels_per_unit * factor, MOST_PIXELS_PER_UNIT))
        return Viewport(self.to_map(fixed), scale).panned(fixed)
