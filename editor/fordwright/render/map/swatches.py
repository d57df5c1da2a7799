"""Small pictures of one terrain, symbol or line, about a unit wide. Palettes and legends use them."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from fordwright.geometry.lattice import Layout
from fordwright.render.colours import as_colour, faded
from fordwright.render.glyphs import GLYPH_UNIT, glyph_set
from fordwright.render.map.cells import corner_offsets
from fordwright.render.map.cover import cover_named, cover_stamp
from fordwright.render.map.ground import picture_stamp
from fordwright.render.map.line_styles import RIVER_WIDTHS, DrawnStretch, LineStyle
from fordwright.render.map.regions import Border, paint_borders
from fordwright.render.map.rivers import paint_rivers
from fordwright.render.map.roads import paint_roads
from fordwright.render.map.symbols import Symbol
from fordwright.render.map.terrains import Terrain
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import path_of, pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

Sample: TypeAlias = Callable[[Surface], None]
"""Paints about the origin."""


def terrain_sample(terrain: Terrain, theme: Theme, layout: Layout) -> Sample:
    def paint(surface: Surface) -> None:
        look, corners = terrain.look, corner_offsets(layout) * 0.85
        hexagon = path_of([corners], closed=True)
        surface.fill(hexagon, as_colour(look.core or look.fill))
        if terrain.picture:
            surface.stamp_one(picture_stamp(terrain.picture, corners), 0, 0)
        if cover := cover_named(look.cover):
            with surface.placed(0, 0, 0.8) as painter:
                cover_stamp(cover, theme.colours | look.colours).draw(painter)
        surface.painter.strokePath(hexagon, pen_of(faded(theme.colour("rim"), 0.6), 0.025))

    return paint


def symbol_sample(symbol: Symbol, theme: Theme, largest: float = 1.7) -> Sample:
    def paint(surface: Surface) -> None:
        box = symbol.box
        size = min(largest, 0.92 / max(box.width + 0.04, box.height))
        surface.stamp_one(symbol.stamp(theme.colours, size), -box.centre.x * size, -box.centre.y * size)

    return paint


def line_sample(ink: LineStyle, theme: Theme, width: float = 1.3, *, fine: bool = True) -> Sample:
    def paint(surface: Surface) -> None:
        zoom = Zoom(
            60 if fine or not theme.engraved else 29 / width,
            width,
            width,
            width,
            crowded=False,
            distant=False,
        )
        x = np.linspace(-0.3, 0.3, 14)
        breadth = 0.8 * RIVER_WIDTHS[ink.size][1] if ink.family == "river" else 0
        curve = np.column_stack([x, 0.05 * np.sin(x * 9) - 0.3 * x, np.full(len(x), breadth)])
        (paint_rivers if ink.family == "river" else paint_roads)(
            surface, [DrawnStretch(ink, curve)], theme, zoom
        )

    return paint


def border_sample(border: Border, theme: Theme) -> Sample:
    def paint(surface: Surface) -> None:
        level = border._replace(line=shapely.LineString([(-0.38, 0), (0.4, 0)]))
        paint_borders(surface, [level], theme, Zoom(60, 1.2, 1.2, 1.2, crowded=False, distant=False))

    return paint


def badge_sample(badge: str, theme: Theme) -> Sample:
    def paint(surface: Surface) -> None:
        with surface.placed(0, 0, 2.8 * GLYPH_UNIT) as painter:
            glyph_set("crossings")[f"badge-{badge}"].draw_haloed(painter, theme.colours)

    return paint


def backed(sample: Sample, theme: Theme) -> Sample:
    """Put a sample on a patch of the map's ground, so that it reads on any paper or window colour."""

    def paint(surface: Surface) -> None:
        patch = QPainterPath()
        patch.addRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.16, 0.16)
        surface.fill(patch, theme.colour("ground"))
        sample(surface)

    return paint
