"""A QPainter in map units, with the few drawing operations that the renderer needs."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen, QTransform

from fordwright.geometry.curves import Floats, distances_along, points_at
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, meeting, runs_in
from fordwright.render.clips import clipped, is_svg
from fordwright.render.qt_shapes import path_of, path_of_ticks, pen_of, polygon_of, rect_of
from fordwright.render.svg import Svg

T = TypeVar("T")

_ITEMS_A_PART = 400
_USES_A_RUN = 50_000
_FEW_POINTS = 24
_PHASES = 3
_FEW_PIXELS = 40
_UNSEEN = 0.1
"""Pixels."""
_LONGEST_CHORD = 5
"""Pixels."""
_MOST_DASHES = 100_000
_LARGEST_SPRITE = 900
_MOST_SPRITE_BYTES = 48 << 20


def _dashes_of(line: Floats, pen: QPen, longest: float) -> Floats:
    """[dash, end, xy]. A dash that is longer than `longest` is cut up, to follow the line."""
    edges = np.cumsum([0, *pen.dashPattern()]) * pen.widthF()
    chords = [
        chord
        for start, end in edges[:-1].reshape(-1, 2).tolist()
        for count in [max(1, math.ceil((end - start) / longest))]
        for chord in itertools.pairwise(start + (end - start) * step / count for step in range(count + 1))
    ]
    along, offset = distances_along(line), pen.dashOffset() * pen.widthF() % edges[-1]
    starts = np.arange(-offset, min(along[-1], _MOST_DASHES * edges[-1]), edges[-1])
    spans = (starts[:, None, None] + chords).reshape(-1, 2)
    spans = spans[(spans[:, 1] > 0) & (spans[:, 0] < along[-1])]
    return points_at(line[:, :2], along, spans.ravel()).reshape(-1, 2, 2)


def _apart(loops: Sequence[Floats]) -> list[list[Floats]]:
    """Group loops for filling: each that surely has no hole by itself, and the rest together."""
    points, starts = np.concatenate(loops), np.cumsum([0, *map(len, loops[:-1])])
    turning = np.append(points[:-1, 0] * points[1:, 1] - points[:-1, 1] * points[1:, 0], 0)
    turning[starts - 1] = 0
    is_hole = np.add.reduceat(turning, starts) < 0
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    around = (low[:, None] <= low[is_hole]) & (high[:, None] >= high[is_hole])
    holds_hole = (around[..., 0] & around[..., 1]).sum(axis=1) > 0
    together = [loop for loop, held in zip(loops, holds_hole, strict=True) if held]
    return [together, *([loop] for loop, held in zip(loops, holds_hole, strict=True) if not held)]


class Stamp(NamedTuple):
    """A drawing about the origin, in map units. Equal keys mean equal drawings."""

    key: Hashable
    box: Box
    draw: Callable[[QPainter], None]


class Sprite(NamedTuple):
    """An image, and the pixel of its top left corner when it is drawn at the origin."""

    image: QImage
    left: int
    top: int


class Surface:
    """Draws vectors in SVG and PDF. On a raster, it caches repeated drawings as sprites."""

    def __init__(
        self, painter: QPainter, box: Box | None = None, largest_sprite: int = _LARGEST_SPRITE
    ) -> None:
        """What lies well outside the `box` need not be drawn. A stamp of more pixels a side is no sprite."""
        self._largest_sprite = largest_sprite
        self.painter = painter
        self._box = box
        to_device = painter.deviceTransform()
        self.device_scale = math.hypot(to_device.m11(), to_device.m12())
        self.is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        upright = not to_device.isRotating() and math.isclose(to_device.m11(), to_device.m22())
        self.uses_sprites = self.is_raster and upright
        self._from_device = to_device.inverted()[0]
        # The nudge stops a spot that is exactly between pixels from rounding two ways in two tiles.
        self._origin = to_device.dx() + 0.5001, to_device.dy() + 0.5001
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[QPainter]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(degrees)
        self.painter.scale(scale, scale)
        try:
            yield self.painter
        finally:
            self.painter.restore()

    def in_parts(self, items: Sequence[T], most: int | None = None) -> Iterator[T]:
        """The items, to be painted in turn. Many go into an SVG in parts, each with its own `painter`."""
        whole, svg, most = self.painter, self.painter.device(), min(most or _ITEMS_A_PART, _ITEMS_A_PART)
        if len(items) <= most or not isinstance(svg, Svg):
            yield from items
            return
        try:
            for start in range(0, len(items), most):
                with svg.part(whole, self.device_scale) as self.painter:
                    yield from items[start : start + most]
        finally:
            self.painter = whole

    @contextmanager
    def block(self, box: Box) -> Iterator["Surface"]:
        """Yield a surface for one opaque block of an SVG. Blocks that overlap a little show no seam."""
        svg = self.painter.device()
        assert isinstance(svg, Svg)
        with (
            clipped(self.painter, rect_of(box)),
            svg.part(self.painter, self.device_scale, isolated=True) as own,
            # A later clip, whose loops may cross, is only tidied for SVG when it is cut by one like this.
            clipped(own, rect_of(box.grown(0.5))),
        ):
            yield Surface(own, box)

    def fill(self, path: QPainterPath, colour: QColor) -> None:
        if not path.isEmpty():
            self.painter.fillPath(path, colour)

    def fill_loops(self, loops: Sequence[Floats], colour: QColor, *, smooth: bool = True) -> None:
        """Fill loops, whose holes run anticlockwise. On a raster, many small shapes fill faster than one."""
        if not self.is_raster or not loops:
            self.fill(path_of(loops), colour)
            return
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        for shape in _apart(loops) if smooth and len(loops) > 4 else [loops]:
            self.fill(path_of(shape), colour)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def stroke(self, lines: Iterable[Floats], pen: QPen) -> None:
        solid, width = pen.style() == Qt.PenStyle.SolidLine, pen.widthF()
        if not solid and width < 1 and is_svg(self.painter):
            # Qt's SVG gets the dashes of a pen wrong if its width rounds to nothing.
            whole = QPen(pen)
            whole.setWidthF(1)
            with self.placed(0, 0, width):
                self.stroke((line / width for line in lines), whole)
            return
        if not solid and self.is_raster and width * self.device_scale <= 1:
            # Qt's own dashes, when this fine, shift with the edge of the image, so tiles would disagree.
            dashes = [_dashes_of(line, pen, _LONGEST_CHORD / self.device_scale) for line in lines]
            ends = np.concatenate([np.empty((0, 2, 2)), *dashes])
            unbroken = QPen(pen)
            unbroken.setStyle(Qt.PenStyle.SolidLine)
            self.ticks(ends[:, 0], ends[:, 1], unbroken)
            return
        self.painter.setPen(pen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        view = rect_of(self._box.grown(width + _FEW_PIXELS / self.device_scale)) if self._box else None
        for line in lines:
            if not solid and self.is_raster and self._box:
                self._dash_in(self._box.grown(width / 2), line, pen)
                continue
            polygon = polygon_of(line)
            if not (solid and view) or view.contains(polygon.boundingRect()):
                self.painter.drawPolyline(polygon)
                continue
            for run in self.runs_in_view(line, width):
                self.painter.drawPolyline(polygon_of(line[run]))

    def _dash_in(self, box: Box, line: Floats, pen: QPen) -> None:
        """Dash only the part of a line that is in the box, since Qt's dashes drift over the rest."""
        along, shifted = distances_along(line) / pen.widthF() + pen.dashOffset(), QPen(pen)
        for run in runs_in(line, box):
            shifted.setDashOffset(along[run.start])
            self.painter.setPen(shifted)
            self.painter.drawPolyline(polygon_of(line[run]))

    def shows(self, box: Box) -> bool:
        return self._box is None or box.grown(2 / self.device_scale).meets(self._box)

    def may_show(self, boxes: Floats) -> Flags:
        """Whether each box comes into view."""
        return (
            meeting(boxes, self._box.grown(2 / self.device_scale)) if self._box else np.ones(len(boxes), bool)
        )

    def thinned(self, lines: Sequence[Floats]) -> Sequence[Floats]:
        """Drop the points that would not show on a raster. Each line needs two or more."""
        if not (self.is_raster and lines):
            return lines
        owners = np.repeat(np.arange(len(lines)), list(map(len, lines)))
        whole = shapely.linestrings(np.concatenate([line[:, :2] for line in lines]), indices=owners)
        simple = shapely.simplify(whole, _UNSEEN / self.device_scale, preserve_topology=False)
        points, ends = shapely.get_coordinates(simple), shapely.get_num_coordinates(simple).cumsum().tolist()
        return [points[start:end] for start, end in itertools.pairwise([0, *ends])]

    def runs_in_view(self, line: Floats, margin: float) -> list[slice]:
        """Return the slices of a line that may be in view. Qt is slow to skip the rest for itself."""
        if self._box is None or len(line) < _FEW_POINTS:
            return [slice(None)]
        return runs_in(line, self._box.grown(margin + 0.1))

    def ticks(self, starts: Floats, ends: Floats, pen: QPen) -> None:
        """Draw many short straight lines."""
        if not len(starts):
            return
        if self.is_raster:
            self.painter.setPen(pen)
            pairs = polygon_of(np.hstack([starts[:, :2], ends[:, :2]]).reshape(-1, 2))
            self.painter.drawLines(pairs.data(), len(starts))
        else:
            rows = np.hstack([starts[:, :2], ends[:, :2]])
            self.painter.strokePath(path_of_ticks(rows), pen)

    def dots(self, points: Floats, colour: QColor, width: float) -> None:
        if not self.uses_sprites:
            self.ticks(points, points + width / 50, pen_of(colour, width))
            return
        # Each is a sprite that has the dot at the right place within a pixel.
        steps = np.floor(points[:, :2] * self.device_scale * _PHASES + 0.5001).astype(np.intp)
        whole, phases = np.divmod(steps, _PHASES)
        stamps = _dot_stamps(colour.rgba(), width, 1 / (_PHASES * self.device_scale))
        self.stamp(stamps, (phases @ (_PHASES, 1)).tolist(), whole / self.device_scale)

    def stamp_one(self, stamp: Stamp, x: float, y: float) -> None:
        if self._is_sprite(stamp):
            self.blit(stamp.key, partial(_sprite_of, stamp, self.device_scale), x, y)
        else:
            with self.placed(x, y) as painter:
                stamp.draw(painter)

    def _is_sprite(self, stamp: Stamp) -> bool:
        longest = max(stamp.box.width, stamp.box.height)
        return self.uses_sprites and longest * self.device_scale <= self._largest_sprite

    def blit(self, key: Hashable, make: Callable[[], Sprite], x: float, y: float) -> None:
        """Draw a sprite, which is made only once for its key and this scale. It needs `uses_sprites`."""
        image, left, top = _SPRITES.get((key, round(self.device_scale, 6)), make)
        left += math.floor(x * self.device_scale + self._origin[0])
        top += math.floor(y * self.device_scale + self._origin[1])
        self.painter.save()
        self.painter.setWorldTransform(self._from_device, True)
        self.painter.drawImage(left, top, image)
        self.painter.restore()

    def stamp(self, stamps: Sequence[Stamp], which: Sequence[int], spots: Floats) -> None:
        """Draw `stamps[i]` at each spot, in order."""
        if len(spots) > 1 and isinstance(svg := self.painter.device(), Svg):
            names = {
                i: svg.define(stamps[i].key, stamps[i].draw, self.device_scale) for i in sorted(set(which))
            }
            for start in range(0, len(spots), _USES_A_RUN):
                uses = zip(
                    which[start : start + _USES_A_RUN],
                    spots[start : start + _USES_A_RUN].tolist(),
                    strict=True,
                )
                svg.repeat(self.painter, ((names[i], x, y) for i, (x, y) in uses))
            return
        used = {index: stamps[index] for index in set(which)}
        if not all(map(self._is_sprite, used.values())):
            for index, (x, y) in zip(which, spots.tolist(), strict=True):
                with self.placed(x, y) as painter:
                    stamps[index].draw(painter)
            return
        if not used:
            return
        images, corners, scale = {}, np.zeros((max(used) + 1, 2), np.intp), self.device_scale
        for index, stamp in used.items():
            sprite = _SPRITES.get((stamp.key, round(scale, 6)), partial(_sprite_of, stamp, scale))
            images[index], corners[index] = sprite.image, sprite[1:]
        lefts, tops = (np.floor(spots * scale + self._origin).astype(np.intp) + corners[which]).T.tolist()
        self.painter.save()
        self.painter.setWorldTransform(self._from_device, True)
        draw = self.painter.drawImage
        for left, top, index in zip(lefts, tops, which, strict=True):
            draw(left, top, images[index])
        self.painter.restore()


@lru_cache(maxsize=64)
def _dot_stamps(rgba: int, width: float, step: float) -> list[Stamp]:
    def draw(centre: QPointF, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromRgba(rgba))
        painter.drawEllipse(centre, width / 2, width / 2)

    centres = itertools.product([step * phase for phase in range(_PHASES)], repeat=2)
    return [
        Stamp(("dot", rgba, width, x, y), Box(x, y, x, y).grown(width / 2), partial(draw, QPointF(x, y)))
        for x, y in centres
    ]


def _sprite_of(stamp: Stamp, scale: float) -> Sprite:
    left, top = math.floor(stamp.box.left * scale) - 1, math.floor(stamp.box.top * scale) - 1
    width, height = math.ceil(stamp.box.width * scale) + 3, math.ceil(stamp.box.height * scale) + 3
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(QTransform(scale, 0, 0, scale, -left, -top))
        stamp.draw(painter)
    # An image keeps its paint engine, whose buffers can weigh a hundred times as much. A copy has none.
    return Sprite(image.copy(), left, top)


class _Sprites:
    def __init__(self) -> None:
        self._made: dict[Hashable, Sprite] = {}
        self._bytes = 0

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if sprite := self._made.get(key):
            return sprite
        if self._bytes > _MOST_SPRITE_BYTES:
            self._made, self._bytes = {}, 0
        self._made[key] = sprite = make()
        self._bytes += sprite.image.sizeInBytes()
        return sprite


_SPRITES = _Sprites()
