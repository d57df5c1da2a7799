"""Paint a layout from the side, whole or a layer at a time.

The painter is in the picture's feet (see `frame`). The backdrop depends only on the frame and the theme, so a
view can keep it as a picture and paint just the structure during a drag.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QTransform

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.model.build import ARCHED, BuildStyle
from fordwright.render.clips import clipped
from fordwright.render.crossings.elevation import (
    distance,
    ground,
    hanging,
    notes,
    parts,
    steel,
    stone,
    timber,
    water,
    waterside,
)
from fordwright.render.crossings.elevation.clapper import paint_clapper
from fordwright.render.crossings.elevation.figures import paint_figure
from fordwright.render.crossings.elevation.frame import ElevationFrame, deck_heights
from fordwright.render.crossings.elevation.options import ElevationOptions, Rigging
from fordwright.render.crossings.elevation.side_sketch import SUN, SideSketch
from fordwright.render.crossings.palette import palette_of
from fordwright.render.crossings.plan.washes import grain
from fordwright.render.crossings.shapes import points, rounded, xy
from fordwright.render.qt_shapes import rect_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_STYLES: dict[BuildStyle, Callable[[SideSketch, CrossingLayout, ElevationFrame], None]] = {
    **dict.fromkeys(ARCHED, stone.paint_arches),
    "clapper": paint_clapper,
    "trestle": timber.paint_trestle,
    "covered": timber.paint_covered,
    "pontoon": timber.paint_pontoon,
    "log": timber.paint_log_bridge,
    "swing": steel.paint_swing_bridge,
    "paved-ford": waterside.paint_paving,
    "ice": waterside.paint_ice,
    "log-causeway": waterside.paint_causeway,
    "stone-causeway": waterside.paint_causeway,
}
_RIGGED: dict[BuildStyle, Callable[[SideSketch, CrossingLayout, ElevationFrame, Rigging], None]] = {
    "suspension": hanging.paint_suspension,
    "rope": hanging.paint_ropes,
    "drawbridge": steel.paint_drawbridge,
}


def paint_elevation(
    painter: QPainter, layout: CrossingLayout, frame: ElevationFrame, theme: Theme, options: ElevationOptions
) -> None:
    paint_backdrop(painter, frame, theme)
    paint_structure(painter, layout, frame, theme, options)


def paint_backdrop(painter: QPainter, frame: ElevationFrame, theme: Theme) -> None:
    """The distance, the cover behind the way, and the ground and water in section."""
    land = frame.land
    layers = [
        *([distance.paint_cavern] if land.underground else [distance.paint_sky, distance.paint_country]),
        ground.paint_gorge if land.kind == "chasm" else ground.paint_reach,
        ground.paint_cover,
        *[water.paint_depths] * frame.is_wet,
        ground.paint_earth,
    ]
    with _sketch(painter, frame, theme) as sketch:
        for number, paint in enumerate(layers):
            paint(sketch.seeded(land.seed, number), frame)
        if not sketch.mono and (surface := Surface(painter)).is_raster:
            specks, box = QBrush(grain()), frame.box
            specks.setTransform(QTransform.fromScale(1 / surface.device_scale, 1 / surface.device_scale))
            painter.setOpacity(0.6)
            painter.fillRect(QRectF(box.left, frame.floor, box.width, box.height), specks)


def paint_structure(
    painter: QPainter, layout: CrossingLayout, frame: ElevationFrame, theme: Theme, options: ElevationOptions
) -> None:
    """The crossing, its parts and figures, the water in front of them, and any writing."""
    deck, rigging = layout.deck, options.rigging
    shown = sorted(
        (it for it in layout.parts if deck.stands_at(it.x) or not it.afloat),
        key=lambda it: (bool(it.buildings), it.y),
    )
    with _sketch(painter, frame, theme) as full:
        sketch = replace(full, draft=options.draft)
        for part in filter(parts.is_behind, shown):
            parts.paint_part(sketch, layout, frame, part)
        if deck.family in ("bridge", "causeway"):
            parts.paint_approaches(sketch, layout, frame)
        for figure in options.figures:
            paint_figure(sketch, layout, frame, figure)
        _paint_span(sketch.seeded(deck.seed), layout, frame, rigging)
        for part in shown:
            if not parts.is_behind(part):
                parts.paint_part(sketch, layout, frame, part)
        for piece in sorted(layout.flotsam, key=lambda piece: piece.y):
            waterside.paint_flotsam(sketch.distant(0.3) if piece.y < -8 else sketch, frame, piece)
        water.paint_near_water(sketch.seeded(frame.land.seed), frame)
        for figure in options.figures:
            if figure.colour:
                painter.setOpacity(0.55 if figure.height is None else 1)
                paint_figure(sketch, layout, frame, figure)
        painter.setOpacity(1)
        if options.dimensions:
            notes.paint_dimensions(sketch, layout, frame)
        if rigging.numbered:
            notes.paint_numbers(sketch, layout, frame, rigging)


def _paint_span(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, rigging: Rigging) -> None:
    if (style := layout.deck.style) in _RIGGED:
        _RIGGED[style](sketch, layout, frame, rigging)
    elif style in _STYLES:
        _STYLES[style](sketch, layout, frame)
    for arch in layout.arches:
        if arch.index + 1 == rigging.broken_arch and arch.standing:
            top = float(deck_heights(layout.deck, frame, arch.extent.middle))
            drips = points(
                (-3, 0.3),
                (3, 0.3),
                (2.2, -3),
                (1.4, -2.6),
                (1, -5.5),
                (0.2, -3),
                (-0.9, -6.5),
                (-1.5, -2.8),
                (-2.3, -3.6),
            )
            sketch.shape(rounded(drips, 2) + xy(arch.extent.middle, top), "earth", -0.45)


@contextmanager
def _sketch(painter: QPainter, frame: ElevationFrame, theme: Theme) -> Iterator[SideSketch]:
    land = frame.land
    palette = palette_of(theme, "summer" if land.underground else land.season)
    with clipped(painter, rect_of(frame.box)):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(1, -1)
        yield SideSketch(
            painter, palette, SUN, np.random.default_rng(0), weight=frame.weight, underground=land.underground
        )
