"""A whole picture of a map, or of an area of it, for any export."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np
from PySide6.QtGui import QPainter

from fordwright.geometry.points import Box, Point
from fordwright.render.boxes import box_round, shifted
from fordwright.render.clips import is_svg
from fordwright.render.map.furniture import Furniture
from fordwright.render.map.layers import LINE_LAYERS
from fordwright.render.map.legend import legend_of
from fordwright.render.map.names import Name
from fordwright.render.map.painting import on_their_curves, paint_contents
from fordwright.render.map.routes import paint_runs, paint_stops
from fordwright.render.map.scene import Scene, SceneContents
from fordwright.render.map.zoom import LEGIBLE
from fordwright.render.qt_shapes import rect_of
from fordwright.render.surface import Surface

Margin: TypeAlias = Literal["furnished", "plain", "none"]
"""With title, legend, scale bar and compass; with room for the names; or exactly the area."""

_MARGIN = 0.35
_BLOCK_SIDE = 110
_MOST_BLOCKS = 12
_OVERLAP = 1
_EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


class Sheet:
    """A whole picture of a map or an area. `bounds` holds all that `paint` draws, so no name is cut off.

    `pixels_per_unit` chooses the detail and the size of lettering. The painter's own scale may be anything.
    """

    def __init__(
        self,
        scene: Scene,
        pixels_per_unit: float,
        *,
        area: Box | None = None,
        margin: Margin = "furnished",
        route: Sequence[Point] = (),
        stops: Sequence[Point] = (),
        names: Sequence[Name] | None = None,
    ) -> None:
        """Give the `names` of an equal sheet, if there is one, to save placing them again."""
        self.scene = scene
        self.zoom = zoom = scene.zoom(pixels_per_unit)
        self._route, self._stops = tuple(route), tuple(stops)
        whole = area is None and margin != "none"
        self.area = area = area or (extent_of(scene) if whole else _ground_of(scene))
        self._frame = None if whole else area
        laid_out = scene.layouts.at(zoom, self._frame)
        marks = laid_out.marks.all
        if names is None:
            names = [
                _moved_inside(name, area) if margin == "none" else name
                for name in scene.names_in(self._frame or _EVERYWHERE, zoom, self._frame)
                if whole or area.holds(name.about or name.at)
            ]
        self.names = names
        tokens = [token for token in scene.tokens_in(area, zoom, self._frame) if area.holds(token.at)]
        outer = (name for name in names if not _is_well_inside(name, area))
        extents = [*(mark.box(zoom) for mark in (*marks, *tokens)), *map(_extent_of_name, outer)]
        picture = functools.reduce(Box.joined, extents, area).grown(_MARGIN * zoom.text)
        self._picture = area if margin == "none" else picture
        self._crop = picture.grown(-0.4 * _MARGIN * zoom.text) if whole else area
        self._furniture = None
        if margin == "furnished":
            self._furniture = Furniture(
                scene, picture, legend_of(scene, area, marks, fine=zoom.has_fine_lines), 0.87 * zoom.text
            )
        self.bounds = self._furniture.bounds if self._furniture else self._picture

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        """Paint with a painter in map units. To paint one band or page, give its `box` and clip to it."""
        box = box or self.bounds
        painter.save()
        painter.fillRect(rect_of(box.grown(1 / self.zoom.pixels)), self.scene.theme.colour("paper"))
        if box.meets(self._picture):
            self._paint_map(painter, _common(box, self._picture))
        if self._furniture:
            self._furniture.paint(Surface(painter), box)
        painter.restore()

    def _paint_map(self, painter: QPainter, box: Box) -> None:
        # A background would be written out again in each block.
        can_be_cut = is_svg(painter) and self.scene.map.grid and not self.scene.setting.background
        blocks = _blocks_of(box) if can_be_cut else [box]
        land = map(self._contents_of, blocks) if len(blocks) > 1 else None
        paint_contents(painter, self.scene, self._contents_of(box), self._crop, self._paint_route, land)
        stops = [stop if self.area.holds(stop) else None for stop in self._stops]
        paint_stops(painter, stops, LEGIBLE / self.zoom.text)

    def _contents_of(self, box: Box) -> SceneContents:
        reach = box.grown(2 * self.zoom.text)
        names = tuple(name for name in self.names if name.comes_into(reach))
        return self.scene.contents(box, self.zoom, self._frame, names)

    def _paint_route(self, painter: QPainter) -> None:
        if self._route:
            paint_runs(painter, [self.scene.curves.along_ways(self._route)], LEGIBLE / self.zoom.text)


def work_out_lines(scene: Scene, pixels_per_unit: float, area: Box | None) -> None:
    """Make the curves and tints of a sheet, which need none of its names."""
    box, zoom = area or _ground_of(scene), scene.zoom(pixels_per_unit)
    contents = scene.contents(box, zoom, area, ())
    contents.regions.work_out_bands()
    on_their_curves(contents.marks, scene, zoom)


def _blocks_of(box: Box) -> list[Box]:
    """Cut up a large SVG's land, so that only so much of it is in memory at once."""
    across, down = (
        np.linspace(start, end, min(math.ceil((end - start) / _BLOCK_SIDE), _MOST_BLOCKS) + 1).tolist()
        for start, end in (box[::2], box[1::2])
    )
    return [
        _common(Box(left, top, right, bottom).grown(_OVERLAP), box)
        for top, bottom in itertools.pairwise(down)
        for left, right in itertools.pairwise(across)
    ]


def _common(first: Box, second: Box) -> Box:
    return Box(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:]))


def extent_of(scene: Scene) -> Box:
    """The ground, and the lines that are drawn beyond a grid's rim."""
    ground = _ground_of(scene)
    if not scene.map.grid:
        return ground
    shown = {family for family, layer in LINE_LAYERS.items() if layer not in scene.hidden}
    if scene.setting.within_grid:
        shown -= {"river", "road"} if scene.setting.frame else {"river"}
    lines = [strand.points[:, :2] for strand in scene.strands.all if strand.ink.family in shown]
    if not lines:
        return ground
    points = np.concatenate(lines)
    return ground.joined(box_round(points))


def _ground_of(scene: Scene) -> Box:
    """A route map's picture takes in its background too."""
    bounds, background = scene.map.bounds(), scene.setting.background
    if scene.map.grid:
        return bounds
    if not background:
        return bounds.grown(0.35)
    return bounds.joined(background[0].bounds)


def _extent_of_name(name: Name) -> Box:
    return shifted(name.lettering.box, *name.at)


def _is_well_inside(name: Name, area: Box) -> bool:
    """Whether a name is so far inside an area that it need not be measured exactly, which is slow."""
    inner = area.grown(-2 * name.lettering.height)
    return all(inner.joined(box) == inner for box in name.boxes)


def _moved_inside(name: Name, area: Box) -> Name:
    if _is_well_inside(name, area):
        return name
    box = _extent_of_name(name)
    x = max(area.left - box.left, min(0, area.right - box.right))
    y = max(area.top - box.top, min(0, area.bottom - box.bottom))
    return name._replace(
        at=Point(name.at.x + x, name.at.y + y), boxes=tuple(shifted(part, x, y) for part in name.boxes)
    )
