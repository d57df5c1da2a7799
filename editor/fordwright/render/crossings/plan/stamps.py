"""Draws the things of a layout as stamps, which a raster caches and an SVG defines once."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from fordwright.generate.crossing.cover import TALL
from fordwright.generate.crossing.frame import corners_of, turned_points
from fordwright.generate.crossing.records import CoverPiece, CrossingLayout, PlacedPart, box_about
from fordwright.generate.crossing.terrain import inland
from fordwright.geometry.points import Box
from fordwright.render.boxes import box_round
from fordwright.render.clips import clipped
from fordwright.render.crossings.palette import palette_of
from fordwright.render.crossings.plan import plants, props
from fordwright.render.crossings.plan.buildings import paint_buildings, paint_ward
from fordwright.render.crossings.plan.fittings import paint_fitting
from fordwright.render.crossings.plan.washes import seasonless
from fordwright.render.crossings.plan.water import is_wet, paint_wake, speed_of
from fordwright.render.crossings.shapes import circle, points
from fordwright.render.crossings.sketch import LONGEST_SHADOW_FT, Sketch
from fordwright.render.qt_shapes import rect_of
from fordwright.render.surface import Stamp, Surface
from fordwright.render.theme import Theme

_LARGEST_SPRITE = 2000
"""In pixels: room for a whole deck on a large screen."""
VARIANTS = 3
_COVER: dict[str, Callable[[Sketch, float, int], None]] = {
    "tree": plants.paint_tree,
    "bush": plants.paint_tree,
    "pine": plants.paint_pine,
    "palm": plants.paint_palm,
    "reeds": plants.paint_reeds,
    "mushroom": plants.paint_mushroom,
    "rock": props.paint_rock,
    "stalagmite": props.paint_stalagmite,
    "log": props.paint_fallen_log,
    "haystack": props.paint_haystack,
    "crates": props.paint_crates,
}


@dataclass(frozen=True)
class PlanOptions:
    grid: bool = True
    roofs: bool = True
    """Off shows the rooms under roofs, and the trunks under trees."""
    draft: bool = False
    """The deck and piers have no texture, for a drag that changes the deck's own size."""


@contextmanager
def placing(painter: QPainter, layout: CrossingLayout, theme: Theme) -> Iterator["PlanStamps"]:
    with clipped(painter, rect_of(layout.frame.sheet)):
        yield PlanStamps(painter, layout, theme)


class PlanStamps:
    """Puts the things of a layout on its sheet."""

    def __init__(self, painter: QPainter, layout: CrossingLayout, theme: Theme) -> None:
        self.draft = False
        """Whether what is put from now on is a draft."""
        self.layout, self.surface, land = (
            layout,
            Surface(painter, largest_sprite=_LARGEST_SPRITE),
            layout.landscape,
        )
        self.palette = palette_of(theme, "summer" if seasonless(land) else land.season)
        # Light comes from the top left, unless it would run along the bridge and hide its shadow.
        along = abs(math.cos(math.radians(layout.frame.turn - 53))) > 0.85
        self.sun = points(-0.6, 0.8) if along else points(0.6, 0.8)

    @contextmanager
    def sketch(self) -> Iterator[Sketch]:
        """Yield a sketch that draws in the layout's coordinates."""
        frame = self.layout.frame
        on_sheet = Sketch(self.surface.painter, self.palette, self.sun, np.random.default_rng(0))
        with on_sheet.at(*frame.origin, frame.turn) as sketch:
            yield sketch

    def _stamp(
        self, key: Hashable, box: Box, paint: Callable[[Sketch], None], seed: int, turn: float
    ) -> Stamp:
        def draw(painter: QPainter) -> None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with Sketch(painter, self.palette, self.sun, np.random.default_rng(seed), self.draft).at(
                0, 0, turn
            ) as sketch:
                paint(sketch)

        corners = turned_points(corners_of(box), turn)
        bounds = box_round(corners)
        return Stamp((key, seed, turn, self.palette, self.sun[0]), bounds, draw)

    def put(
        self,
        key: Hashable,
        box: Box,
        paint: Callable[[Sketch], None],
        x: float = 0,
        y: float = 0,
        seed: int = 0,
    ) -> None:
        """Draw a thing about a point of the layout, within the box. Equal keys must mean equal things."""
        frame = self.layout.frame
        stamp = self._stamp(key, box, paint, self.layout.landscape.seed + seed, frame.turn)
        left, top = frame.to_sheet(points(x, y))
        if self.draft:  # It will have changed by the next frame, so a sprite would be wasted.
            with self.surface.placed(left, top) as painter:
                stamp.draw(painter)
        else:
            self.surface.stamp_one(stamp, left, top)

    def part(self, part: PlacedPart, options: PlanOptions) -> None:
        land, broken = self.layout.landscape, self.layout.deck.damage == "riddled"

        def paint(sketch: Sketch) -> None:
            if not part.buildings:
                paint_fitting(sketch, part, land, broken=broken)
                return
            if part.kind == "castle":
                paint_ward(sketch, part)
            paint_buildings(sketch.seeded(part.seed), part.buildings, roofed=options.roofs)

        key = (replace(part, x=0, y=0, index=0), land, broken, options.roofs)
        box = box_about(0, 0, part.length, part.width).grown(LONGEST_SHADOW_FT + 7)
        self.put(key, box, paint, part.x, part.y, part.seed)

    def wake(self, x: float, y: float, half_width: float, half_length: float) -> None:
        flow = speed_of(self.layout.landscape) * self.layout.landscape.flow
        paint = partial(paint_wake, half_width=half_width, half_length=half_length, flow=flow)
        box = box_about(0, 0, 3 * half_width + 10, 2 * half_length + 38)
        self.put(("wake", half_width, half_length, flow), box, paint, x, y)

    def afloat(self, sketch: Sketch, index: int) -> None:
        piece, land = self.layout.flotsam[index], self.layout.landscape
        if is_wet(land):
            paint_wake(
                sketch, *((10, 4.5) if piece.kind == "punt" else (4, 3.2)), speed_of(land) * land.flow * 0.5
            )
        with sketch.at(0, 0, piece.degrees) as turned:
            props.paint_flotsam(turned, piece.kind)

    def _cover(
        self, pieces: list[CoverPiece], paint: Callable[[CoverPiece, Sketch], None], spread: float
    ) -> None:
        """Pieces of one kind, size and variant share a stamp."""
        stamps: dict[CoverPiece, int] = {}
        which = [
            stamps.setdefault(
                CoverPiece(
                    "",
                    it.kind,
                    0,
                    0,
                    it.radius,
                    it.variant % (2 * VARIANTS if it.kind in ("rock", "log") else VARIANTS),
                ),
                len(stamps),
            )
            for it in pieces
        ]
        made = [
            self._stamp(
                (paint.__name__, it),
                box_about(0, 0, 2, 2).grown(it.radius * spread),
                partial(paint, it),
                it.variant + int(it.radius * 30),
                0,
            )
            for it in stamps
        ]
        spots = np.array([(it.x, it.y) for it in pieces]).reshape(-1, 2)
        self.surface.stamp(made, which, self.layout.frame.to_sheet(spots))

    def low_cover(self, options: PlanOptions) -> None:
        land, cover = self.layout.landscape, [it for it in self.layout.cover if not it.building]
        x, y = np.array([(it.x, it.y) for it in cover]).reshape(-1, 2).T
        wet = ((inland(land, x, y, today=True) < -2.5) & is_wet(land)).tolist()
        for piece, in_water in zip(cover, wet, strict=True):
            if in_water and piece.kind == "rock":
                self.wake(piece.x, piece.y, piece.radius, piece.radius)
        self._cover([it for it in cover if it.kind not in TALL], _paint_cover, 2.4)
        self._cover(
            [it for it in cover if it.kind in TALL], _paint_shadow if options.roofs else _paint_trunk, 1.7
        )

    def high_cover(self, options: PlanOptions) -> None:
        for piece in self.layout.cover:
            if building := piece.building:
                paint = partial(paint_buildings, buildings=(building,), roofed=options.roofs)
                self.put(
                    (building, options.roofs), building.box.grown(8), paint, piece.x, piece.y, piece.variant
                )
        if options.roofs:
            self._cover([it for it in self.layout.cover if it.kind in TALL], _paint_cover, 1.2)


def _paint_cover(piece: CoverPiece, sketch: Sketch) -> None:
    if piece.kind in ("bush", "mushroom") and sketch.palette.season != "winter":
        sketch.cast(circle(piece.radius * 0.85, 12), piece.radius)
    _COVER[piece.kind](sketch, piece.radius, piece.variant)


def _paint_shadow(piece: CoverPiece, sketch: Sketch) -> None:
    bare = piece.kind == "tree" and sketch.palette.season == "winter"
    plants.paint_crown_shadow(sketch, piece.radius * (0.8 if piece.kind == "palm" else 1), bare=bare)


def _paint_trunk(piece: CoverPiece, sketch: Sketch) -> None:
    sketch.shade([circle(piece.radius * 0.9)], 0.35, 1)
    plants.paint_trunk(sketch, piece.radius)
