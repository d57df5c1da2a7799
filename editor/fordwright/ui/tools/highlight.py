"""Shows on the canvas what is selected."""

from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtGui import QPainter

from fordwright.geometry.points import Point
from fordwright.model.edits.lines import is_line
from fordwright.model.feature_types import type_of
from fordwright.model.features import Feature
from fordwright.model.map import Map
from fordwright.network.sites.records import Site
from fordwright.render.boxes import as_boxes, meeting, runs_of
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.canvas.picks import picked_features, picked_hexes, picked_sites, spot_of
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window

_MOST_HIGHLIGHTED = 2000
_MOST_STRAY = 1
"""How far a drawn curve may lie from its straight segments, in map units."""


def paint_highlight(
    painter: QPainter, canvas: Canvas, map_: Map, thing: Feature | Site, *, faint: bool = False
) -> None:
    if not isinstance(thing, Site) and (outline := type_of(thing).outline):
        shape = outline(map_, thing)
        for ring in shapely.get_parts(shape.boundary if isinstance(shape, shapely.Polygon) else shape):
            marks.thread(painter, canvas, ring, faint=faint)
    elif is_line(thing):
        for run in _runs_in_view(canvas, thing):
            marks.thread(painter, canvas, run, faint=faint)
    else:
        spot = thing.point if isinstance(thing, Site) else spot_of(map_, thing)
        scale = canvas.viewport.pixels_per_unit
        marks.ring(
            painter, canvas.to_screen(spot), max(8, canvas.view.symbol_radius(scale) * scale + 1), faint=faint
        )


def _runs_in_view(canvas: Canvas, line: Feature) -> Iterator[shapely.LineString]:
    """Only these are bent, as all of a long river would hold up the frame after each edit of it."""
    scene = canvas.view.scene
    strand = scene.strands.by_id.get((type(line), line.id))
    if strand is None or len(strand.boxes) < 2:
        yield canvas.curve_of(line)
        return
    for run in runs_of(meeting(as_boxes(strand.boxes), canvas.visible_box().grown(_MOST_STRAY))):
        curves = scene.curves.of_pieces(map(strand.piece, range(run.start, run.stop)))
        yield shapely.LineString(np.concatenate(curves)[:, :2])


class SelectionOverlay:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._rim_for: object = None
        self._rim: list[tuple[Point, Point]] = []

    def paint(self, painter: QPainter) -> None:
        document, canvas = self._window.document, self._window.canvas
        if self._window.mode is not Mode.PREPARE or not document.selection:
            return
        cells, layout = picked_hexes(document), document.map.layout
        if (cells, layout) != self._rim_for:
            self._rim_for, self._rim = (cells, layout), marks.rim_of(layout, cells)
        marks.rim(painter, canvas, self._rim)
        things: list[Feature | Site] = [*picked_features(document), *picked_sites(document)]
        if document.previewing:
            # A line in a drag has its handles, and to bend all of it afresh would slow every frame.
            things = [thing for thing in things if not is_line(thing)]
        for thing in things[:_MOST_HIGHLIGHTED]:
            paint_highlight(painter, canvas, document.map, thing)
