"""The one renderer. The canvas, the players' window and every export are painted by `paint_contents`."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fordwright.geometry.points import Box, Point
from fordwright.render.cover import Clearings, paint_cover
from fordwright.render.fog import FogPainter
from fordwright.render.ground import GLYPHS_FROM, NUMBERS_FROM, OUTLINES_FROM, Ground
from fordwright.render.kinds import carries_the_way
from fordwright.render.layers import Layer
from fordwright.render.marks import PARTY_RANK, Mark
from fordwright.render.rivers import Stretch, paint_rivers, sketch_rivers
from fordwright.render.roads import paint_roads, sketch_roads
from fordwright.render.scene import Contents, Scene
from fordwright.render.strands import array_of_points
from fordwright.render.surface import Surface, path_of, pen_of, rect_of
from fordwright.render.text import Lettering
from fordwright.render.theme import as_colour

_LAYERS = {"river": Layer.RIVERS, "road": Layer.ROADS, "crossing": Layer.CROSSINGS}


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
        window = contents.ground
        self._ground = (
            Ground(window, contents.terrains, self._theme, self._zoom) if window and window.rows else None
        )
        self._plain = self._zoom.pixels < OUTLINES_FROM and surface.is_raster
        self._stretches = [Stretch(piece.ink, scene.curves.of_piece(piece)) for piece in contents.pieces]
        self._stretches += [
            Stretch(strand.ink, strand.sketch(first, last, 3 / self._zoom.pixels))
            for strand, first, last in contents.sketches
        ]
        self._stretches = [each for each in self._stretches if self._shows(_LAYERS[each.ink.family])]
        self._marks = [self._on_its_curve(mark) for mark in contents.marks]

    def _shows(self, layer: Layer) -> bool:
        return layer not in self._scene.hidden

    def _on_its_curve(self, mark: Mark) -> Mark:
        spot = (
            self._scene.curves.snapped(*mark.at, (mark.on,)) if mark.on and not self._zoom.distant else None
        )
        return mark._replace(at=Point(spot.x, spot.y)) if spot else mark

    def paint_land(self, crop: Box | None, overlay: Callable[[QPainter], None] | None) -> None:
        blank_fog, painter = self._scene.setting.blank_fog, self._surface.painter
        painter.save()
        if crop:
            painter.setClipRect(rect_of(crop), Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect_of(self._box.grown(2 / self._zoom.pixels)), self._theme.colour("paper"))
        self._paint_terrain()
        self._paint_background()
        if not blank_fog:
            self._paint_grid()
        self._paint_cover()
        if blank_fog:
            self._paint_fog("blank")
            self._paint_grid()
        self._paint_rivers()
        self._paint_numbers()
        self._paint_roads()
        if not blank_fog:
            self._paint_fog("veil")
        self._paint_trails()
        if overlay:
            overlay(painter)
        painter.restore()

    def paint_symbols_and_names(self) -> None:
        self._paint_marks([mark for mark in self._marks if mark.rank != PARTY_RANK])
        for name in self._contents.names:
            name.lettering.paint(
                self._surface, *name.at, self._theme.colour(name.colour), self._theme.colour("halo")
            )
        self._paint_marks([mark for mark in self._marks if mark.rank == PARTY_RANK])

    def _paint_terrain(self) -> None:
        if self._ground and self._shows(Layer.TERRAIN):
            if self._plain:
                self._ground.paint_distant(self._surface)
            else:
                self._ground.paint_terrain(self._surface)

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
        if self._ground and not self._plain and self._shows(Layer.GRID):
            self._ground.paint_grid(self._surface)
            self._ground.paint_rim(self._surface)

    @property
    def _numbered(self) -> bool:
        wanted = self._shows(Layer.NUMBERS) and self._scene.map.style.numbers != "none"
        return wanted and self._zoom.pixels >= NUMBERS_FROM

    def _paint_numbers(self) -> None:
        if self._ground and self._numbered:
            self._ground.paint_numbers(self._surface, self._scene.map.style, self._box)

    def _paint_cover(self) -> None:
        zoom = self._zoom
        if not (
            self._ground
            and zoom.pixels >= GLYPHS_FROM
            and self._shows(Layer.GLYPHS)
            and self._shows(Layer.TERRAIN)
        ):
            return
        lines = [(curve, (0.5 * curve[:, 2].max() + 0.035) * zoom.line) for _, curve in self._stretches]
        boxes = [mark.box(zoom).grown(-0.03) for mark in self._marks if mark.rank != PARTY_RANK]
        boxes += [
            box
            for name in self._contents.names
            if name.lettering.size < 0.45 * zoom.text
            for box in name.boxes
        ]
        paint_cover(
            self._surface,
            self._ground,
            self._box,
            Clearings(self._box, lines, boxes),
            numbered=self._numbered,
        )

    def _paint_rivers(self) -> None:
        rivers = [stretch for stretch in self._stretches if stretch.ink.family == "river"]
        if not rivers:
            return
        with self._surface.placed(0, 0) as painter:
            land = (
                self._ground.dry_land(self._box)
                if self._ground and not self._plain and self._shows(Layer.TERRAIN)
                else None
            )
            if land:
                painter.setClipPath(land, Qt.ClipOperation.IntersectClip)
            (sketch_rivers if self._zoom.distant else paint_rivers)(
                self._surface, rivers, self._theme, self._zoom
            )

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

    def _paint_fog(self, unknown: str) -> None:
        window = self._contents.fog
        if not window or (self._scene.setting.gridded and not self._ground):
            return
        fog = FogPainter(window, self._scene.setting.fog_grain, self._theme, self._zoom, self._box)
        with self._surface.placed(0, 0) as painter:
            if self._ground:
                painter.setClipPath(path_of(self._ground.rim, closed=True), Qt.ClipOperation.IntersectClip)
            fog.paint_seen(self._surface)
            (fog.paint_blank if unknown == "blank" else fog.paint_veil)(self._surface)

    def _paint_trails(self) -> None:
        width = 0.062 * self._zoom.symbol
        for colour, points in self._contents.trails:
            line = array_of_points(points) if self._zoom.distant else self._scene.curves.along_ways(points)
            self._surface.stroke([line], pen_of(self._theme.colour("white"), 1.5 * width, (0.01, 1.39)))
            self._surface.stroke([line], pen_of(as_colour(colour), width, (0.015, 2.085)))

    def _paint_marks(self, marks: list[Mark]) -> None:
        for mark in sorted(marks, key=lambda mark: (mark.symbol.crossing, mark.at.y, mark.at.x)):
            scale, (x, y) = mark.scale(self._zoom), mark.centre(self._zoom)
            self._surface.stamp_one(mark.symbol.stamp(self._theme.colours, scale), x, y)
            if mark.initial:
                Lettering(mark.initial, "bold", 0.19 * scale).paint(
                    self._surface, x, y - 0.29 * scale, self._theme.colour("black")
                )
