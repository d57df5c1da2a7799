"""A sketch for side views. Its y is a height, so it runs up, and its lines grow with the picture."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QColor, QLinearGradient, QPaintEngine, QPainter
from shapely.geometry.base import BaseGeometry

from fordwright.generate.crossing.noise import chance
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.boxes import box_round
from fordwright.render.colours import mixed
from fordwright.render.crossings.shapes import circle, points, rectangle, rings_of, xy
from fordwright.render.crossings.sketch import FINE, LINE, Sketch
from fordwright.render.qt_shapes import path_of
from fordwright.render.surface import Stamp, Surface

SUN = points(0.6, -0.8)
_MOST_STONES = 2600
_VEILS = 20


@dataclass(frozen=True)
class SideSketch(Sketch):
    weight: float = 1
    haze: float = 0
    """From 0 to 1: how far its colours fade into the air."""
    underground: bool = False
    draft: bool = False

    @property
    def air(self) -> QColor:
        """The colour of the far distance."""
        palette = self.palette
        if self.mono:
            return palette["paper"]
        if self.underground:
            return mixed(palette["rock"], palette["deep"], 0.55)
        return mixed(palette["paper"], palette["ice"], 0.3)

    @property
    def snowy(self) -> bool:
        return self.palette.season == "winter" and not self.underground

    def tone(self, role: str, light: float = 0, opacity: float = 1) -> QColor:
        colour = self.palette.tone(role, round(light, 2), opacity)
        if self.haze and not self.mono:
            colour = mixed(colour, self.air, self.haze)
            colour.setAlphaF(opacity)
        return colour

    def ink(self, opacity: float = 1) -> QColor:
        return super().ink(round(opacity * (1 - self.haze) ** 1.5, 2))

    def seeded(self, *seed: int) -> "SideSketch":
        return replace(self, dice=np.random.default_rng([abs(each) for each in seed]))

    def distant(self, haze: float) -> "SideSketch":
        return replace(self, haze=haze, weight=self.weight * (1 - haze * (1.05 if self.mono else 0.4)))

    @contextmanager
    def placed(self, x: float, height: float, degrees: float = 0, facing: float = 1) -> Iterator[None]:
        """Move the origin, and turn `degrees` anticlockwise. A `facing` of -1 mirrors what is drawn."""
        self.painter.save()
        self.painter.translate(x, height)
        self.painter.scale(facing, 1)
        self.painter.rotate(degrees)
        try:
            yield
        finally:
            self.painter.restore()

    def stamp(
        self, key: Hashable, box: Box, draw: Callable[["SideSketch"], None], x: float, height: float
    ) -> None:
        """Draw about a spot, caching the drawing on a raster. The box's `top` is its lowest height."""

        def flipped(painter: QPainter) -> None:
            painter.scale(1, -1)
            draw(replace(self, painter=painter, draft=False))

        whole = ("elevation", key, self.palette, self.weight, self.haze, self.underground)
        self.painter.save()
        self.painter.scale(1, -1)
        reach = Box(box.left, -box.bottom, box.right, -box.top).grown(self.weight)
        Surface(self.painter).stamp_one(Stamp(whole, reach, flipped), x, -height)
        self.painter.restore()

    def line(self, lines: Iterable[Floats], width: float = LINE, opacity: float = 1) -> None:
        self.stroke(lines, self.ink(opacity), width * self.weight)

    def marks(self, starts: Floats, ends: Floats, opacity: float = 0.6, width: float = FINE) -> None:
        self.ticks(starts, ends, self.ink(opacity), width * self.weight)

    def shape(self, outline: Floats, role: str | None, light: float = 0, line: float = LINE * 0.8) -> None:
        self.draw(outline, self.tone(role, light) if role else None, line * self.weight)

    def block(self, left: float, low: float, right: float, high: float, role: str, light: float = 0) -> None:
        self.shape(rectangle(left, low, right, high), role, light, FINE * 1.3)

    def disc(self, x: float, height: float, radius: float, role: str | None, light: float = 0) -> None:
        self.shape(circle(radius, 16) + xy(x, height), role, light, FINE * 1.2)

    def beam(
        self, start: ArrayLike, end: ArrayLike, thickness: float, role: str = "wood", light: float = 0
    ) -> None:
        """A squared timber or bar, with its lower side in shade."""
        a, b = np.asarray(start, dtype=float), np.asarray(end, dtype=float)
        dx, dy = b - a
        side = points(-dy, dx) * thickness / 2 / (math.hypot(dx, dy) or 1)
        side = side if side @ SUN > 0 else -side
        self.shape(points(a - side, b - side, b + side, a + side), role, light, FINE * 1.2)
        if thickness > 0.55 * self.weight:
            width = FINE * 0.6 * self.weight if self.mono else thickness * 0.3
            self.stroke([points(a, b) + side * 0.55], self.mark(role, light - 0.5, 0.45), width, flat=True)

    def rope(self, line: Floats, thickness: float = 0.2, role: str = "rope", light: float = 0) -> None:
        self.stroke([line], self.ink(), thickness + FINE * 1.6 * self.weight)
        self.stroke([line], self.tone(role, light), thickness)

    def wash(self, outlines: Iterable[Floats], high: float, low: float, *colours: QColor) -> None:
        """Fill outlines with a gradient that runs from one height down to another."""
        if (
            colours[0].alpha() != colours[-1].alpha()
            and self.painter.paintEngine().type() == QPaintEngine.Type.Pdf
        ):
            self._veils(list(outlines), high, low, colours[0], colours[-1])
            return
        blend = QLinearGradient(0, high, 0, low)
        for step, colour in enumerate(colours):
            blend.setColorAt(step / (len(colours) - 1), colour)
        self.painter.fillPath(path_of(outlines), blend)

    def _veils(self, outlines: list[Floats], high: float, low: float, first: QColor, last: QColor) -> None:
        """A fade as thin layers, since readers get the opacity of Qt's PDF gradients wrong."""
        left, floor, right, top = bounds_of(outlines)
        thin, thick, end = (first, last, floor) if first.alpha() < last.alpha() else (last, first, top)
        veil = QColor(thick)
        veil.setAlphaF(1 - ((1 - min(thick.alphaF(), 0.97)) / (1 - thin.alphaF())) ** (1 / _VEILS))
        self.fill(outlines, thin)
        with self.within(outlines):
            for level in np.linspace(high, low, _VEILS):
                self.fill([rectangle(left, level, right, end)], veil)

    def hatch(
        self, outlines: Sequence[Floats], spacing: float = 0.5, lean: float = 1, opacity: float = 1
    ) -> None:
        """Hatch outlines with parallel lines, which go `lean` feet along for each foot up."""
        if not len(outlines):
            return
        left, low, right, high = bounds_of(outlines)
        step, run = spacing * self.weight * math.hypot(1, lean), lean * (high - low)
        step = max(step, (right - left + abs(run)) / 1500)
        x = np.arange(math.floor((left - max(run, 0)) / step), (right - min(run, 0)) / step) * step
        with self.within(outlines):
            self.marks(xy(x, low), xy(x + run, high), opacity, FINE * 0.65)

    def shadow(self, outlines: Sequence[Floats], strength: float = 1) -> None:
        if self.mono:
            self.hatch(outlines, 0.3 / math.sqrt(strength))
        else:
            self.fill(outlines, self.tone("shadow", 0, round(0.3 * strength, 2)))

    def stonework(self, outlines: Sequence[Floats], light: float = 0, course: float = 1.1) -> None:
        """Fill outlines with coursed stones.

        They are fixed to the origin, so a growing wall keeps its own.
        """
        if not len(outlines):
            return
        self.fill(outlines, self.tone("stone", light))
        if self.draft:
            return
        left, low, right, high = bounds_of(outlines)
        course *= max(0.8, self.weight**0.8)
        course = max(course, math.sqrt((right - left) * (high - low) / 2.1 / _MOST_STONES))
        rows = np.arange(math.floor(low / course), high / course)
        row, column = np.meshgrid(
            rows, np.arange(math.floor(left / course / 2.1) - 1, right / course / 2.1 + 1), indexing="ij"
        )
        joints = (column + row % 2 * 0.5 + chance(3, row, column) * 0.45) * course * 2.1
        luck, base = chance(5, row, column)[:, 1:], row[:, 1:] * course
        start, end = joints[:, :-1], joints[:, 1:]
        with self.within(outlines):
            stones = np.stack(
                [xy(start, base), xy(end, base), xy(end, base + course), xy(start, base + course)], axis=2
            )
            for least, shift in () if self.mono else ((0, 0.2), (0.14, -0.1), (0.28, 0.1)):
                self.fill_each(
                    stones[(luck >= least) & (luck < least + 0.14)], self.tone("stone", light + shift)
                )
            if not self.mono:
                self.fill_each(stones[luck > 0.93], self.tone("earth", light + 0.1, 0.25))
            drawn = luck * 7 % 1 < (0.72 if self.mono else 0.9)
            self.marks(stones[drawn][:, [0, 1]], stones[drawn][:, [1, 2]], 0.5, FINE * 0.75)

    def dressed(self, stones: Floats, lights: Floats) -> None:
        """Paint cut stones (n, 4, 2), each in a shade of its own."""
        for light in np.unique(lights):
            self.fill_each(stones[lights == light], self.tone("stone", light))
        self.marks(stones, np.roll(stones, -1, axis=1), 1, FINE * 1.15)

    def wall(self, outline: Floats, light: float = 0, course: float = 1.1) -> None:
        self.stonework([outline], light, course)
        self.shape(outline, None, line=LINE)

    def region(self, shape: BaseGeometry, role: str, light: float = 0, line: float = LINE) -> None:
        rings = rings_of(shape)
        self.fill(rings, self.tone(role, light))
        self.line(rings, line)

    def snow(self, line: Floats, depth: float = 0.45) -> None:
        """Paint snow along the top of something, if it is winter."""
        if self.snowy and not self.mono:
            self.stroke([line + xy(0, depth * 0.4)], self.ink(0.35), depth + FINE * self.weight)
            self.stroke([line + xy(0, depth * 0.4)], self.tone("snow"), depth)


def bounds_of(outlines: Sequence[Floats]) -> tuple[float, float, float, float]:
    return box_round(np.concatenate(outlines))


def band(line: Floats, below: float, above: float = 0) -> Floats:
    """The outline of a strip along a line."""
    return np.concatenate([line + xy(0, above), (line - xy(0, below))[::-1]])


def down_to(line: Floats, height: float) -> Floats:
    """The outline of all that is between a line and a level."""
    return np.vstack([line, (line[-1, 0], height), (line[0, 0], height)])


def curve(start: ArrayLike, pull: ArrayLike, end: ArrayLike, steps: int = 14) -> Floats:
    share = np.linspace(0, 1, steps)[:, None]
    return np.asarray(
        np.hstack([(1 - share) ** 2, 2 * share * (1 - share), share**2]) @ points(start, pull, end)
    )


def spaced(left: float, right: float, step: float, most: int = 400) -> Floats:
    """Return evenly spaced values from one end to the other, about a step apart."""
    return np.linspace(left, right, min(most, max(1, round(abs(right - left) / step))) + 1)
