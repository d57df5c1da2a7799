"""The one renderer. The canvas, the players' window and every export are painted by `paint_contents`."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fordwright.geometry.curves import spaced_along
from fordwright.geometry.points import Box
from fordwright.render.boxes import inside
from fordwright.render.cover import Clearings, paint_cover
from fordwright.render.fog import FogPainter
from fordwright.render.ground import GLYPHS_FROM, OUTLINES_FROM, Ground, path_outside
from fordwright.render.kinds import carries_the_way
from fordwright.render.layers import LINE_LAYERS, Layer
from fordwright.render.marks import PARTY_RANK, Mark
from fordwright.render.numbers import NUMBERS_FROM, Numbers
from fordwright.render.rivers import Stretch, paint_rivers, sketch_rivers
from fordwright.render.roads import paint_roads, sketch_roads
from fordwright.render.scene import Contents, Scene
from fordwright.render.strands import array_of_points
from fordwright.render.surface import Surface, path_of, pen_of, rect_of
from fordwright.render.text import Lettering
from fordwright.render.theme import as_colour, faded


def paint_contents(
    painter: QPainter,
    scene: Scene,
    contents: Contents,
    crop: Box | None = None,
    overlay: Callable[[QPainter], None] | None = None,
) -> None:
    """The painter is in map units. `crop` cuts off the ground, lines and `overlay`, but no symbol or name."""
    painter.save()
    try:
        painting = _Painting(Surface(painter), scene, contents)
        painting.paint_land(crop, overlay)
        painting.paint_symbols_and_names()
    finally:
        painter.restore()


class _Painting:
    def __init__(self, surface: Surface, scene: Scene, contents: Contents) -> None:
        self._surface, self._scene, self._contents = surface, scene, contents
        self._theme, self._zoom, self._box = scene.theme, contents.zoom, contents.box
        self._ground = None
        if contents.ground and contents.ground.rows:
            self._ground = Ground(contents.ground, contents.terrains, self._theme, self._zoom)
        self._plain = self._zoom.pixels < OUTLINES_FROM and surface.is_raster
        self._stretches = self._shown_stretches()
        self._tokens = [self._on_its_curve(mark) for mark in contents.marks if mark.rank == PARTY_RANK]
        self._marks = [self._on_its_curve(mark) for mark in contents.marks if mark.rank != PARTY_RANK]

    def _shows(self, *layers: Layer) -> bool:
        return self._scene.hidden.isdisjoint(layers)

    def _shown_stretches(self) -> list[Stretch]:
        stretches = [
            Stretch(piece.ink, self._scene.curves.of_piece(piece)) for piece in self._contents.pieces
        ]
        for strand, first, last in self._contents.sketches:
            stretches.append(Stretch(strand.ink, strand.sketch(first, last, 3 / self._zoom.pixels)))
        return [stretch for stretch in stretches if self._shows(LINE_LAYERS[stretch.ink.family])]

    def _on_its_curve(self, mark: Mark) -> Mark:
        if not mark.on or self._zoom.distant:
            return mark
        at, degrees = self._scene.curves.settled(mark.at, mark.symbol.degrees, mark.on)
        return mark._replace(at=at, symbol=mark.symbol.turned(degrees))

    def paint_land(self, crop: Box | None, overlay: Callable[[QPainter], None] | None) -> None:
        painter = self._surface.painter
        painter.save()
        if crop:
            painter.setClipRect(rect_of(crop), Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect_of(self._box.grown(2 / self._zoom.pixels)), self._theme.colour("paper"))
        self._paint_terrain()
        self._paint_background()
        if self._scene.setting.blank_fog:
            self._paint_cover()
            self._paint_fog(FogPainter.paint_blank)
            self._paint_grid()
        else:
            self._paint_grid()
            self._paint_cover()
        self._paint_rivers(editable=crop is None and not self._scene.players)
        if self._numbers:
            self._numbers.paint(self._surface, self._scene.map.style)
        self._paint_roads()
        if not self._scene.setting.blank_fog:
            self._paint_fog(FogPainter.paint_veil)
        self._paint_trails()
        if overlay:
            overlay(painter)
        painter.restore()

    def paint_symbols_and_names(self) -> None:
        self._paint_marks(self._marks)
        halo = self._theme.colour("halo")
        for name in self._contents.names:
            name.lettering.paint(self._surface, *name.at, self._theme.colour(name.colour), halo)
        self._paint_marks(self._tokens)

    def _paint_terrain(self) -> None:
        if self._ground and self._shows(Layer.TERRAIN):
            (self._ground.paint_distant if self._plain else self._ground.paint_terrain)(self._surface)

    def _paint_background(self) -> None:
        """Over the terrain's colours, or there would be nothing to trace."""
        if not self._scene.setting.background:
            return
        background, picture = self._scene.setting.background
        whole = QRectF(*background.top_left, *background.size)
        if whole.intersects(rect_of(self._box)):
            with self._surface.placed(0, 0) as painter:
                painter.setOpacity(background.opacity)
                painter.drawImage(whole, picture.image_about(whole.width() * self._surface.device_scale))

    def _paint_grid(self) -> None:
        if self._ground and self._shows(Layer.GRID):
            self._ground.paint_grid(self._surface)
            if not self._plain and self._ground.has_rim_in(self._box):
                self._ground.paint_rim(self._surface)

    @cached_property
    def _taken(self) -> list[Box]:
        """By symbols and by names. Large lettering is written across the land, and clears nothing."""
        small = (name for name in self._contents.names if name.lettering.size < 0.45 * self._zoom.text)
        symbols = [mark.box(self._zoom).grown(-0.03) for mark in self._marks]
        return symbols + [box for name in small for box in name.boxes]

    @cached_property
    def _numbers(self) -> Numbers | None:
        wanted = self._shows(Layer.NUMBERS) and self._scene.map.style.numbers != "none"
        if self._ground and wanted and self._zoom.pixels >= NUMBERS_FROM:
            return Numbers(self._ground, self._box, self._taken)
        return None

    def _paint_cover(self) -> None:
        if self._ground and self._zoom.pixels >= GLYPHS_FROM and self._shows(Layer.GLYPHS, Layer.TERRAIN):
            lines = [
                (curve, (0.5 * curve[:, 2].max() + 0.04) * self._zoom.line) for _, curve in self._stretches
            ]
            clearings = Clearings(self._box, lines, self._taken)
            paint_cover(self._surface, self._ground, self._box, clearings, numbered=bool(self._numbers))
            if self._numbers:
                self._numbers.paint_backing(self._surface)

    def _paint_rivers(self, *, editable: bool) -> None:
        """They stop at the shore, and at the rim. Beyond the rim the GM still sees where they are drawn."""
        rivers = [stretch for stretch in self._stretches if stretch.ink.family == "river"]
        if not rivers:
            return
        ground, paint = self._ground, sketch_rivers if self._zoom.distant else paint_rivers
        with self._surface.placed(0, 0) as painter:
            if (
                self._scene.setting.within_grid
                and not self._plain
                and (not ground or ground.has_rim_in(self._box))
            ):
                if editable:
                    self._paint_beyond_rim(rivers)
                if not ground:
                    return
                painter.setClipPath(path_of(ground.rim, closed=True), Qt.ClipOperation.IntersectClip)
            if ground and ground.has_water and not self._plain and self._shows(Layer.TERRAIN):
                painter.setClipPath(ground.dry_land(self._box), Qt.ClipOperation.IntersectClip)
            paint(self._surface, rivers, self._theme, self._zoom)

    def _paint_beyond_rim(self, rivers: list[Stretch]) -> None:
        with self._surface.placed(0, 0) as painter:
            beyond = path_outside(self._ground.rim if self._ground else [], self._box)
            painter.setClipPath(beyond, Qt.ClipOperation.IntersectClip)
            pen = pen_of(faded(self._theme.colour("shore"), 0.55), 0.035 * self._zoom.line, flat=True)
            self._surface.stroke([curve for _, curve in rivers], pen)

    def _paint_roads(self) -> None:
        ways = [stretch for stretch in self._stretches if stretch.ink.family != "river"]
        if self._zoom.distant:
            sketch_roads(self._surface, ways, self._theme, self._zoom)
            return
        gaps = [
            (*mark.at, 0.23 * mark.scale(self._zoom))
            for mark in self._marks
            if mark.symbol.crossing and mark.on == "river" and mark.shift == (0, 0)
            if mark.symbol.destroyed or not carries_the_way(mark.symbol.glyph)
        ]
        over_water = self._ground.over_water if self._ground and self._ground.has_water else None
        paint_roads(self._surface, ways, self._theme, self._zoom, gaps, over_water)

    def _paint_fog(self, paint_unknown: Callable[[FogPainter, Surface], None]) -> None:
        window, setting = self._contents.fog, self._scene.setting
        if not window or (setting.gridded and not self._ground):
            return
        fog = FogPainter(window, setting.fog_grain, self._theme, self._zoom, self._box)
        with self._surface.placed(0, 0) as painter:
            if self._ground and self._ground.has_rim_in(self._box):
                painter.setClipPath(path_of(self._ground.rim, closed=True), Qt.ClipOperation.IntersectClip)
            fog.paint_seen(self._surface)
            paint_unknown(fog, self._surface)

    def _paint_trails(self) -> None:
        width = 0.062 * self._zoom.symbol
        for colour, points in self._contents.trails:
            line = array_of_points(points) if self._zoom.distant else self._scene.curves.along_ways(points)
            dots = spaced_along(line, 2.1 * width)
            dots = dots[inside(dots, self._box.grown(width))]
            self._surface.dots(dots, self._theme.colour("white"), 1.5 * width)
            self._surface.dots(dots, as_colour(colour), width)

    def _paint_marks(self, marks: list[Mark]) -> None:
        for mark in sorted(marks, key=lambda mark: (mark.symbol.crossing, mark.at.y, mark.at.x)):
            scale, (x, y) = mark.scale(self._zoom), mark.centre(self._zoom)
            self._surface.stamp_one(mark.symbol.stamp(self._theme.colours, scale), x, y)
            if mark.initial:
                initial = Lettering(mark.initial, "bold", 0.19 * scale)
                initial.paint(self._surface, x, y - 0.29 * scale, self._theme.colour("black"))
