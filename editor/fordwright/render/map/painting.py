"""The one renderer. The canvas, the players' window and every export are painted by `paint_contents`."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.clips import clipped
from fordwright.render.colours import as_colour, faded
from fordwright.render.map.background import paint_background
from fordwright.render.map.clearings import Clearings
from fordwright.render.map.cover import steps_for_cover
from fordwright.render.map.crossing_glyphs import carries_the_way
from fordwright.render.map.curves import OnLine
from fordwright.render.map.fog import FogPainter
from fordwright.render.map.ground import GLYPHS_FROM, OUTLINES_FROM, GroundPainter, path_outside
from fordwright.render.map.hex_numbers import NUMBERS_FROM, Numbers
from fordwright.render.map.layers import Layer
from fordwright.render.map.line_styles import RIVER_WIDTHS, LineStyle
from fordwright.render.map.marks import Mark
from fordwright.render.map.parties import dot_width
from fordwright.render.map.regions import paint_borders, paint_tints
from fordwright.render.map.rivers import on_land, paint_rivers, sketch_rivers
from fordwright.render.map.roads import paint_roads, sketch_roads
from fordwright.render.map.route_ground import paint_country
from fordwright.render.map.scene import Scene, SceneContents
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import path_of, pen_of, rect_of
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering

_NAMES_A_PART = 40
_IN_A_PICTURE = frozenset({Layer.TERRAIN, Layer.GLYPHS, Layer.GRID})


def paint_contents(
    painter: QPainter,
    scene: Scene,
    contents: SceneContents,
    crop: Box | None = None,
    overlay: Callable[[QPainter], None] | None = None,
    blocks: Iterable[SceneContents] | None = None,
) -> None:
    """Paint a scene's contents with a painter in map units.

    `crop` cuts off the ground, lines and `overlay`, but no symbol or name.

    A large SVG gives the contents of the `blocks` that cover the box, and its land is painted in those.
    """
    painter.save()
    for step in steps_to_paint(painter, scene, contents, crop, overlay, blocks):
        step()
    painter.restore()


def steps_to_paint(
    painter: QPainter,
    scene: Scene,
    contents: SceneContents,
    crop: Box | None = None,
    overlay: Callable[[QPainter], None] | None = None,
    blocks: Iterable[SceneContents] | None = None,
) -> Iterator[Callable[[], object]]:
    """Do the work of `paint_contents` in short steps, so that a view can show frames between them."""
    editable, surface = not (crop or scene.players), Surface(painter, contents.box)
    painting = _Painting(surface, scene, contents, editable=editable)
    with clipped(painter, *([rect_of(crop)] if crop else [])):
        if blocks is None:
            yield from painting.steps_for_land()
        else:
            yield painting.settle_marks
        for block in blocks or ():
            with surface.block(block.box) as own:
                yield from _Painting(own, scene, block, editable=editable).steps_for_land()
        if overlay:
            yield partial(overlay, painter)
    yield from painting.steps_for_symbols_and_names()


class _Painting:
    def __init__(self, surface: Surface, scene: Scene, contents: SceneContents, *, editable: bool) -> None:
        self._editable = editable
        self._surface, self._scene, self._contents = surface, scene, contents
        self._theme, self._zoom, self._box = scene.theme, contents.zoom, contents.box
        self._ground = None
        if contents.ground and contents.ground.rows:
            self._ground = GroundPainter(
                contents.ground, contents.terrains, self._theme, self._zoom, self._box
            )
        self._plain = self._zoom.pixels < OUTLINES_FROM and surface.is_raster
        self._stretches = contents.stretches
        self._marks: list[Mark] = []

    def _shows(self, *layers: Layer) -> bool:
        if self._scene.setting.pictured and not _IN_A_PICTURE.isdisjoint(layers):
            return False
        return self._scene.hidden.isdisjoint(layers)

    def settle_marks(self) -> None:
        self._marks = on_their_curves(self._contents.marks, self._scene, self._zoom)

    def steps_for_land(self) -> Iterator[Callable[[], object]]:
        yield self.settle_marks
        yield self._paint_paper
        painter, frame = self._surface.painter, self._scene.setting.frame
        within = [rect_of(frame)] if frame else []
        with clipped(painter, *within):
            if self._ground and self._shows(Layer.TERRAIN):
                yield from self._ground.steps_for_terrain(self._surface, plain=self._plain)
            elif not self._scene.setting.gridded and self._shows(Layer.TERRAIN):
                yield self._paint_country
        yield self._paint_background
        with clipped(painter, *within):
            if not self._scene.setting.blank_fog:
                yield self._paint_grid
            # Tints go over the cover, or each number's backing would be a pale spot in them.
            yield from self._steps_for_cover()
            yield from (self._paint_tints, partial(self._paint_fog, FogPainter.paint_seen))
            if self._scene.setting.blank_fog:
                yield from (partial(self._paint_fog, FogPainter.paint_blank), self._paint_grid)
            yield self._paint_borders
        yield from (self._paint_rivers, self._paint_numbers)
        with clipped(painter, *(within if self._scene.setting.within_grid and not self._editable else ())):
            yield self._paint_roads
        if not self._scene.setting.blank_fog:
            with clipped(painter, *within):
                yield partial(self._paint_fog, FogPainter.paint_veil)
        if frame:
            yield partial(self._paint_frame, frame)
        yield self._paint_trails

    def _paint_frame(self, frame: Box) -> None:
        pen = pen_of(self._theme.colour("rim"), self._zoom.at_least(0.035, 1.5))
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        self._surface.painter.strokePath(path_of([_corners_of(frame)], closed=True), pen)

    def steps_for_symbols_and_names(self) -> Iterator[Callable[[], object]]:
        for mark in self._surface.in_parts(sorted(self._marks, key=_depth)):
            yield partial(self._paint_mark, mark)
        for name in self._surface.in_parts(self._contents.names, _NAMES_A_PART):
            yield partial(name.paint, self._surface, self._theme, self._zoom)
        yield from (
            partial(self._paint_mark, token)
            for token in sorted(on_their_curves(self._contents.tokens, self._scene, self._zoom), key=_depth)
        )

    def _paint_paper(self) -> None:
        self._surface.painter.fillRect(
            rect_of(self._box.grown(2 / self._zoom.pixels)), self._theme.colour("paper")
        )

    def _paint_country(self) -> None:
        if not (self._zoom.distant or self._scene.setting.background):
            places = [
                mark.at for mark in self._marks if not (mark.symbol.crossing or mark.symbol.glyph == "note")
            ]
            paint_country(self._surface, self._stretches, places, self._theme, self._zoom)

    def _paint_tints(self) -> None:
        if not (tints := self._contents.regions.tints):
            return
        coast = self._ground.coast if self._ground and not self._plain else None
        paint = partial(paint_tints, self._surface, theme=self._theme, box=self._box)
        paint([tint for tint in tints if tint.at_sea], shored=False)
        with on_land(self._surface, (coast, self._box) if coast else None, 0):
            paint([tint for tint in tints if not tint.at_sea], shored=bool(coast))

    def _paint_borders(self) -> None:
        drawn = () if self._zoom.distant or self._scene.setting.pictured else self._stretches
        rivers = [curve for ink, curve, _ in drawn if ink.family == "river"]
        taken = self._taken if self._theme.engraved else ()
        paint_borders(self._surface, self._contents.regions.borders, self._theme, self._zoom, rivers, taken)

    def _paint_numbers(self) -> None:
        if self._numbers:
            self._numbers.paint(self._surface, self._scene.map.style)

    def _paint_background(self) -> None:
        """Paint the background picture over the terrain's colours, so that it can be traced."""
        if not self._scene.setting.background:
            return
        background, picture = self._scene.setting.background
        if not background.bounds.meets(self._box):
            return
        setting, window, known = self._scene.setting, self._contents.fog, None
        if setting.blank_fog:  # Fog stops at the grid's rim, and the picture's margin may hold its key.
            fog = window and FogPainter(window, setting.fog_grain, self._theme, self._zoom, self._box)
            known = fog.known() if fog else QPainterPath()
        if known is None or not known.isEmpty():
            paint_background(self._surface, background, picture, known)

    def _paint_grid(self) -> None:
        if self._ground and self._shows(Layer.GRID):
            self._ground.paint_grid(self._surface)
            if not self._plain and self._ground.has_rim:
                self._ground.paint_rim(self._surface)
        elif self._scene.setting.blank_fog and Layer.GRID not in self._scene.hidden:
            self._paint_fog(self._paint_grid_in_fog)

    def _paint_grid_in_fog(self, fog: FogPainter, surface: Surface) -> None:
        """A picture has its own grid, but fog hides it, and players still need to count hexes."""
        if self._ground:
            with clipped(surface.painter, fog.unknown()):
                self._ground.paint_grid(surface)

    @cached_property
    def _taken(self) -> list[Box]:
        """The boxes that symbols and names take up."""
        symbols = [mark.box(self._zoom).grown(-0.03) for mark in self._marks]
        return symbols + [box for name in self._contents.names for box in name.inked(self._zoom)]

    @cached_property
    def _numbers(self) -> Numbers | None:
        wanted = self._shows(Layer.NUMBERS) and self._scene.map.style.numbers != "none"
        if self._ground and wanted and self._zoom.pixels >= NUMBERS_FROM:
            taken, lines = Clearings(self._box, self._taken), Clearings(self._box, self._taken)
            # Ways are painted over numbers, and in one ink a river would strike them out.
            taken.add_lines(
                (curve, 0.06)
                for ink, curve, _ in self._stretches
                if ink.family != "river" or self._theme.engraved
            )
            lines.add_lines(
                (curve, max(0.06, 0.45 * _widest(ink) * self._zoom.line)) for ink, curve, _ in self._stretches
            )
            if self._ground.coast:
                lines.add_lines((shore, 0) for shore in self._ground.coast.shores())
            if self._theme.engraved:  # Its borders are wide and dark enough to spoil a number.
                borders = self._contents.regions.borders
                lines.add_lines((shapely.get_coordinates(border.line), 0.06) for border in borders)
            return Numbers(self._ground, taken, lines, self._scene.setting.frame)
        return None

    def _steps_for_cover(self) -> Iterator[Callable[[], object]]:
        if self._ground and self._zoom.pixels >= GLYPHS_FROM and self._shows(Layer.GLYPHS, Layer.TERRAIN):
            yield lambda: self._numbers
            clearings = Clearings(self._box, self._taken)
            yield partial(self._clear_lines, self._ground, clearings)
            yield from steps_for_cover(self._surface, self._ground, clearings, self._numbers)
            if self._numbers:
                yield partial(self._numbers.paint_backing, self._surface)

    def _clear_lines(self, ground: GroundPainter, clearings: Clearings) -> None:
        lines = [(curve, (0.5 * _widest(ink) + 0.04) * self._zoom.line) for ink, curve, _ in self._stretches]
        lines += [(edge, 0.03) for edge in ground.edges_of_land]
        lines += [(rim, 0.09) for rim in ground.rim] if ground.has_rim else []
        clearings.add_lines(lines)

    def _paint_rivers(self) -> None:
        """Paint the rivers as far as the shore and the rim. Beyond the rim only the GM sees them."""
        rivers = [stretch for stretch in self._stretches if stretch.ink.family == "river"]
        if self._scene.setting.pictured:  # It has its own rivers, so ours only show where the rules put them.
            pen = pen_of(faded(self._theme.colour("flood"), 0.7), self._zoom.at_least(0.02, 1))
            background = None if self._editable else self._scene.setting.background
            with clipped(self._surface.painter, *([rect_of(background[0].bounds)] if background else [])):
                self._surface.stroke([river.curve for river in rivers if not river.ink.flooded], pen)
            rivers = [river for river in rivers if river.ink.flooded]
        if not rivers:
            return
        ground, frame, limits = self._ground, self._scene.setting.frame, []
        if self._scene.setting.within_grid and not self._plain and (frame or not ground or ground.has_rim):
            rim = [_corners_of(frame)] if frame else ground.rim if ground else []
            if self._editable:
                with clipped(self._surface.painter, path_outside(rim, self._box)):
                    pen = pen_of(faded(self._theme.colour("shore"), 0.55), 0.035 * self._zoom.line, flat=True)
                    self._surface.stroke([river.curve for river in rivers], pen)
            if not rim:
                return
            limits.append(path_of(rim, closed=True))
        coast = ground.coast if ground and not self._plain and self._shows(Layer.TERRAIN) else None
        shore = (coast, self._box) if coast else None
        with clipped(self._surface.painter, *limits):
            if self._zoom.distant:
                with on_land(self._surface, shore, 0):
                    sketch_rivers(self._surface, rivers, self._theme, self._zoom)
            else:
                paint_rivers(self._surface, rivers, self._theme, self._zoom, shore)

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
        paint_roads(self._surface, ways, self._theme, self._zoom, gaps, self._ground)

    def _paint_fog(self, paint: Callable[[FogPainter, Surface], None]) -> None:
        window, setting = self._contents.fog, self._scene.setting
        if not window or (setting.gridded and not self._ground):
            return
        fog = FogPainter(window, setting.fog_grain, self._theme, self._zoom, self._box)
        limits = [path_of(self._ground.rim, closed=True)] if self._ground and self._ground.has_rim else []
        with clipped(self._surface.painter, *limits):
            paint(fog, self._surface)

    def _paint_trails(self) -> None:
        width = dot_width(self._zoom)
        for colour, dots in self._contents.trails:
            self._surface.dots(dots, self._theme.colour("white"), 1.5 * width)
            self._surface.dots(dots, as_colour(colour), width)

    def _paint_mark(self, mark: Mark) -> None:
        scale, (x, y) = mark.scale(self._zoom), mark.centre(self._zoom)
        self._surface.stamp_one(mark.symbol.stamp(self._theme.colours, scale), x, y)
        if mark.initial:
            initial = Lettering(mark.initial, "bold", 0.19 * scale)
            lean = math.radians(mark.symbol.degrees)
            x, y = x + 0.28 * scale * math.sin(lean), y - (0.28 * math.cos(lean) + 0.01) * scale
            initial.paint(self._surface, x, y, self._theme.colour("black"))


def on_their_curves(marks: Sequence[Mark], scene: Scene, zoom: Zoom) -> list[Mark]:
    """Move and turn the marks that stand on lines, to suit the curves that are drawn."""
    moved = list(marks)
    on_lines = [index for index, mark in enumerate(marks) if mark.on and not zoom.distant]
    spots = [OnLine(marks[index].at, marks[index].symbol.degrees, marks[index].on) for index in on_lines]
    for index, (at, degrees) in zip(on_lines, scene.curves.settled(spots), strict=True):
        moved[index] = marks[index]._replace(at=at, symbol=marks[index].symbol.turned(degrees))
    return moved


def _corners_of(box: Box) -> Floats:
    return np.array([box[:2], (box.right, box.top), box[2:], (box.left, box.bottom)])


def _depth(mark: Mark) -> tuple[bool, bool, float, float]:
    """Places go over crossings, or a ferry's jetty would hide the hamlet beside it."""
    return mark.shift != (0, 0), not mark.symbol.crossing, mark.at.y, mark.at.x


def _widest(ink: LineStyle) -> float:
    return 0.75 * RIVER_WIDTHS[ink.size][1] if ink.family == "river" else 0.07
