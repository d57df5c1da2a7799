"""The land and water of a hex map, its grid and its numbers."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from fordwright.geometry.curves import Floats, normals_of, ripple
from fordwright.geometry.lattice import STEP
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, Ints, box_round, distinct, inside
from fordwright.render.clips import clipped
from fordwright.render.colours import Colour, as_colour, faded
from fordwright.render.map.cells import CellWindow, Outlines, corner_offsets
from fordwright.render.map.coast import Coast
from fordwright.render.map.terrains import Terrain, Terrains
from fordwright.render.map.zoom import Zoom
from fordwright.render.pictures import ImageFile
from fordwright.render.qt_shapes import box_of, path_of, pen_of, rect_of
from fordwright.render.surface import Stamp, Surface
from fordwright.render.theme import Look, Theme

OUTLINES_FROM = 9
GLYPHS_FROM = 10
_GRID_FROM = 18
_TONES_FROM = 24
_FAINT_TONES_FROM = 44
_NUDGE = np.array([0.02, 0.013])
_OVERLAP = -0.012
"""Regions overlap a little, or the ground would show between them."""


def samples_for(pixels: float) -> int:
    """Return how many points to draw along a hex's side, for hexes that are this many pixels across."""
    return 2 if pixels < 24 else 4 if pixels < 44 else 9


class GroundPainter:
    """Paints one window of the grid."""

    def __init__(self, window: CellWindow, terrains: Terrains, theme: Theme, zoom: Zoom, box: Box) -> None:
        self.box = box
        self.window = window
        self.terrains = terrains
        self.theme = theme
        self.zoom = zoom
        self.codes = window.coded(terrains.codes)

    @cached_property
    def _regions(self) -> Outlines:
        land, samples = np.where(self._wet, 0, self.codes), samples_for(self.zoom.pixels)
        return Outlines(self.window, land, samples, self._blank, self._wet)

    @cached_property
    def coast(self) -> Coast | None:
        """The coast round all water, of whatever kind."""
        return Coast(self.window, self._wet, self._blank, self.zoom) if self.has_water else None

    @cached_property
    def _blank(self) -> Flags:
        return np.isin(self.codes, self.terrains.blank_codes)

    @cached_property
    def rim(self) -> list[Floats]:
        return Outlines(self.window, np.sign(self.codes), 1, self.codes == 0).loops(1)

    @property
    def edges_of_land(self) -> list[Floats]:
        """Return lines just out from the shore, which no glyph should stand across."""
        insets = (0.04, 0.15, 0.27) if self.theme.engraved else (0.04, 0.15)
        return [loop for inset in insets for loop in self.coast.shores(inset)] if self.coast else []

    @cached_property
    def has_rim(self) -> bool:
        """Whether the box takes in anything but hexes."""
        blanks = self.window.centres(np.flatnonzero(self.codes == 0))
        return bool(
            inside(blanks, self.box.grown(1.3)).any()
            or not inside(np.array([self.box.centre]), box_round(blanks))[0]
        )

    @cached_property
    def _wet(self) -> Flags:
        return np.array([False, *(terrain.is_water for terrain in self.terrains.by_code.values())])[
            self.codes
        ]

    @property
    def has_water(self) -> bool:
        return bool(self._wet.any())

    @cached_property
    def _wet_centres(self) -> Floats:
        return np.asfortranarray(self.window.centres(np.flatnonzero(self._wet)))

    def has_water_in(self, box: Box) -> bool:
        return bool(inside(self._wet_centres, box.grown(0.6)).any())

    def over_water(self, points: Floats) -> Flags:
        """Whether each point is well inside the water, and not just along its shore."""
        wet = self._wet[self.window.cells_at(points + _NUDGE)]
        return np.asarray(wet & self._wet[self.window.cells_at(points - _NUDGE)] if wet.any() else wet)

    def cells_within(self, margin: float) -> Ints:
        """The hexes whose centres are that near the box."""
        cells = np.flatnonzero(self.codes)
        return cells[inside(self.window.centres(cells), self.box.grown(margin))]

    def _paint_distant(self, surface: Surface) -> None:
        image, rect = self.distant_image()
        surface.painter.save()
        surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        surface.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, surface.device_scale < 3)
        # `drawImage` rounds its target to whole pixels, so tiles would disagree on where a hex ends.
        brush, x, y = QBrush(image), rect.width() / image.width(), rect.height() / image.height()
        brush.setTransform(QTransform(x, 0, 0, y, rect.x(), rect.y()))
        surface.painter.fillRect(rect, brush)
        surface.painter.restore()

    def distant_image(self) -> tuple[QImage, QRectF]:
        """Make a small image of the terrain. It has two pixels to a hex, so alternate lanes can be offset."""
        looks = (terrain.look for terrain in self.terrains.by_code.values())
        colours = np.array(
            [0, *(as_colour(look.distant or look.core or look.fill).rgb() for look in looks)], np.uint32
        )
        layout, first = self.window.layout, self.window.first
        cells = colours.take(self.codes).reshape(self.window.letters.shape)
        pixels = np.repeat(cells, 2, axis=0 if layout.flat else 1)
        lanes = pixels.T if layout.flat else pixels
        lane, place = first if layout.flat else first[::-1]
        lanes[lane % 2 :: 2] = np.roll(lanes[lane % 2 :: 2], round(2 * layout.even_shift), axis=1)
        image = QImage(
            pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_ARGB32_Premultiplied
        )
        rect = QRectF((lane - 1.5) * STEP, place - 1.5, len(lanes) * STEP, lanes.shape[1] / 2)
        return image.copy(), rect if layout.flat else QRectF(rect.y(), rect.x(), rect.height(), rect.width())

    def steps_for_terrain(self, surface: Surface, *, plain: bool) -> Iterator[Callable[[], None]]:
        if plain:
            yield partial(self._paint_distant, surface)
            return
        yield partial(self._paint_base, surface)
        present = [(code, self.terrains.by_code[code]) for code in distinct(self.codes) if code]
        for code, terrain in present:
            if not terrain.is_water:
                yield partial(self._paint_land, surface, code, terrain.look)
        if self.coast:
            yield partial(
                self._paint_water, surface, self.coast, [pair for pair in present if pair[1].is_water]
            )
        for code, terrain in present:
            if terrain.picture:
                yield partial(self._paint_pictures, surface, code, terrain.picture)

    def _paint_base(self, surface: Surface) -> None:
        if self.has_rim:
            surface.fill(path_of(self.rim), self.theme.colour("ground"))
        else:
            surface.painter.fillRect(rect_of(self.box.grown(0.1)), self.theme.colour("ground"))

    def _paint_pictures(self, surface: Surface, code: int, picture: ImageFile) -> None:
        cells = np.flatnonzero(self.codes == code)
        stamp = picture_stamp(picture, corner_offsets(self.window.layout))
        surface.stamp([stamp], [0] * len(cells), self.window.centres(cells))

    def _fill_of(self, look: Look) -> Colour:
        if self.zoom.pixels < GLYPHS_FROM and look.distant:
            return look.distant
        return look.core if look.core and not self._is_two_toned(look) else look.fill

    def _is_two_toned(self, look: Look) -> bool:
        return self.zoom.pixels >= (_TONES_FROM if look.hatched else _FAINT_TONES_FROM)

    def _paint_land(self, surface: Surface, code: int, look: Look) -> None:
        pixels = self.zoom.pixels
        fill = self._fill_of(look)
        if fill == self.theme.colours["ground"] and not look.edge:
            return
        loops = self._regions.loops(code, _OVERLAP, look.rough)
        surface.fill_loops(loops, as_colour(fill))
        if pixels < _TONES_FROM:
            return
        if look.core and self._is_two_toned(look):
            core = self._regions.loops(code, 0.19 if look.hatched else 0.11, 0.05)
            surface.fill_loops(core, as_colour(look.core), smooth=look.hatched)
        if look.edge:
            self._paint_edge(surface, loops, look, as_colour(look.edge))

    def _paint_edge(self, surface: Surface, loops: list[Floats], look: Look, colour: QColor) -> None:
        points = np.concatenate([loop[:-1] for loop in loops])
        inward = -np.concatenate([normals_of(np.concatenate([loop[-2:-1], loop]))[1:-1] for loop in loops])
        near = inside(points, self.box.grown(0.3))
        points, inward = points[near], inward[near]
        scatter = ripple(points, 0.07)
        if look.hatched:
            ends = points + inward * (0.13 + 0.09 * scatter[:, :1]) + 0.05 * ripple(points, 0.5)
            surface.ticks(
                points, ends, pen_of(faded(colour, 0.75), self.zoom.at_least(0.012, 0.7), flat=True)
            )
        if look.dotted:
            forward = inward[:, ::-1] * (1, -1) * (0.02 + 0.014 * scatter[:, :1])
            surface.ticks(
                points - forward,
                points + forward,
                pen_of(faded(colour, 0.8), self.zoom.at_least(0.013, 0.8), flat=True),
            )
        else:
            surface.stroke(loops, pen_of(colour, self.zoom.at_least(0.03, 1)))

    def _paint_water(self, surface: Surface, coast: Coast, waters: list[tuple[int, Terrain]]) -> None:
        coast.paint_water(surface, self.theme)
        for code, terrain in waters:
            if terrain.look.fill != self.theme.colours["water"]:
                own = Coast(self.window, self.codes == code, self._blank, self.zoom)
                surface.fill(path_of(own.shores()), as_colour(terrain.look.fill))
        coast.paint_lines(surface, self.theme)

    def paint_grid(self, surface: Surface) -> None:
        if self.zoom.pixels < _GRID_FROM:
            return
        cells = self.cells_within(0.6)
        index, side = np.nonzero(self.codes[self.window.neighbours(cells)[:, :3]])
        centres, corners = self.window.centres(cells[index]), corner_offsets(self.window.layout)
        colour = faded(self.theme.colour("grid"), min(1, self.zoom.pixels / 36))
        width = self.zoom.at_least(0.011, 0.8)
        surface.ticks(centres + corners[side], centres + corners[side + 1], pen_of(colour, width, flat=True))

    def paint_rim(self, surface: Surface) -> None:
        # Qt shades a line of a pixel or less according to where it is cut, so tiles would disagree.
        surface.stroke(self.rim, pen_of(self.theme.colour("rim"), self.zoom.at_least(0.024, 1.05)))


def path_outside(loops: list[Floats], box: Box) -> QPainterPath:
    """Return a path over all of the box that the loops don't enclose."""
    path = path_of(loops, closed=True)
    path.addRect(rect_of(box.grown(1)))
    path.setFillRule(Qt.FillRule.OddEvenFill)
    return path


def picture_stamp(picture: ImageFile, corners: Floats) -> Stamp:
    """Make a stamp of a picture that fills a hex and is cropped to it."""
    hexagon = path_of([corners * 1.015], closed=True)
    bounds = hexagon.boundingRect()

    def draw(painter: QPainter) -> None:
        image = picture.image_about(bounds.width() * max(painter.deviceTransform().m11(), 32))
        scale = max(bounds.width() / image.width(), bounds.height() / image.height())
        width, height = image.width() * scale, image.height() * scale
        with clipped(painter, hexagon):
            painter.drawImage(QRectF(-width / 2, -height / 2, width, height), image)

    return Stamp((picture, corners.tobytes()), box_of(bounds), draw)
