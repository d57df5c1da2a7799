"""Paint a layout as a battle map, whole or a layer at a time.

The painter's coordinates are those of the sheet: feet from its top left corner. The ground depends only on
the landscape, the frame and the theme, so a view can keep it as a picture. The rest is made of stamps, which
are remembered as sprites on pixels, so that a drag draws only what it changed.
"""

from functools import partial

import numpy as np
from PySide6.QtGui import QBrush, QPainter, QTransform

from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.generate.crossing.records import CrossingLayout, Deck, Extent, box_about
from fordwright.generate.crossing.walls import parapet_gaps
from fordwright.geometry.points import Box
from fordwright.render.crossings.plan import supports
from fordwright.render.crossings.plan.cliffs import paint_cavern, paint_chasm
from fordwright.render.crossings.plan.fittings import LOW
from fordwright.render.crossings.plan.ground import GroundView, paint_land
from fordwright.render.crossings.plan.spans import paint_span
from fordwright.render.crossings.plan.stamps import VARIANTS, PlanOptions, placing
from fordwright.render.crossings.plan.washes import Washes, grain
from fordwright.render.crossings.plan.water import is_wet, paint_water
from fordwright.render.crossings.shapes import rectangle, xy
from fordwright.render.qt_shapes import pen_of, rect_of
from fordwright.render.theme import Theme

__all__ = [
    "PlanOptions",
    "paint_above",
    "paint_below",
    "paint_grid",
    "paint_ground",
    "paint_plan",
]


def paint_plan(painter: QPainter, layout: CrossingLayout, theme: Theme, options: PlanOptions) -> None:
    paint_ground(painter, layout, theme)
    paint_below(painter, layout, theme, options)
    paint_above(painter, layout, theme, options)
    if options.grid:
        paint_grid(painter, layout, theme)


def paint_ground(painter: QPainter, layout: CrossingLayout, theme: Theme) -> None:
    """Paint the land, the water and the way."""
    land, frame = layout.landscape, layout.frame
    view, sheet = GroundView(land, frame), rect_of(frame.sheet)
    with placing(painter, layout, theme) as plan:
        washes = None if plan.palette.mono else Washes(land, frame, plan.palette, plan.sun)
        painter.fillRect(sheet, plan.palette["paper"])
        if washes:
            painter.drawImage(sheet, washes.land())
        on_sheet = painter.worldTransform()

        def water_wash() -> None:
            painter.save()
            painter.setWorldTransform(on_sheet)
            if washes:
                painter.drawImage(sheet, washes.water())
            else:
                role = "flood" if land.flooded else "toxic" if land.kind == "toxic" else "water"
                painter.fillRect(sheet, plan.palette.tone(role, 0, 0.55))
            painter.restore()

        with plan.sketch() as sketch:
            paint_land(sketch, view)
            paint_water(sketch, view, water_wash)
            if land.kind == "chasm":
                paint_chasm(sketch, view)
            if land.underground:
                paint_cavern(sketch, view)
        if washes and plan.surface.is_raster:
            specks, size = QBrush(grain()), max(0.07, 1 / plan.surface.device_scale)
            specks.setTransform(QTransform.fromScale(size, size))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.fillRect(sheet, specks)


def paint_below(painter: QPainter, layout: CrossingLayout, theme: Theme, options: PlanOptions) -> None:
    """Paint what a token under the bridge would stand over: shadows, piers, boats and low cover."""
    deck, land = layout.deck, layout.landscape
    with placing(painter, layout, theme) as plan:
        if land.wading is not None:
            plan.put(
                ("bed", deck, land), _about(deck, 25), partial(supports.paint_ford_bed, deck=deck, land=land)
            )
        plan.low_cover(options)
        plan.draft = options.draft
        if deck.family in ("bridge", "causeway"):
            plan.put(
                ("shadow", deck, land, layout.arches),
                _about(deck, 13),
                partial(supports.paint_deck_shadow, layout=layout),
            )
        if deck.family == "bridge":
            for paint in (supports.paint_abutments, supports.paint_wreckage):
                if paint is supports.paint_abutments or deck.damage:
                    plan.put((paint, deck, land), _about(deck, 20), partial(paint, deck=deck, land=land))
        for pier in layout.piers:
            wet = is_wet(land) and abs(pier.x) < land.width / 2
            section = Deck(
                0, deck.style, Extent(0, 1), deck.width, 0, 0, deck.paving, deck.parapet, 0, deck.damage
            )
            paint_pier = partial(
                supports.paint_pier,
                deck=section,
                land=land,
                thickness=pier.thickness,
                standing=pier.standing,
                wet=wet,
            )
            key = ("pier", section, land, pier.thickness, pier.standing, wet)
            plan.put(
                key,
                box_about(0, 0, pier.thickness + 16, 2 * deck.edge + pier.thickness + 56),
                paint_pier,
                pier.x,
                0,
                pier.index % VARIANTS,
            )
        plan.draft = False
        for part in layout.parts:
            if part.kind in LOW:
                plan.part(part, options)
            elif part.buildings and part.afloat and is_wet(land) and deck.stands_at(part.x):
                plan.wake(part.x, part.y, part.length / 2, part.width / 2)
        for number, piece in enumerate(layout.flotsam):
            plan.put(
                ("afloat", piece.kind, piece.degrees, land),
                box_about(0, 0, 36, 44),
                partial(plan.afloat, index=number),
                piece.x,
                piece.y,
                number,
            )


def paint_above(painter: QPainter, layout: CrossingLayout, theme: Theme, options: PlanOptions) -> None:
    """Paint the deck, what stands on it, the buildings and the crowns of trees."""
    deck, land = layout.deck, layout.landscape
    with placing(painter, layout, theme) as plan:
        if deck.family in ("bridge", "causeway"):
            plan.draft = options.draft
            gaps = tuple(tuple(parapet_gaps(layout, side)) for side in (0, 1))
            joints = tuple(pier.x for pier in layout.piers if deck.style == "clapper")
            # Parts hide the parapet that they stand on, so only a roofless plan need redraw it as they move.
            cut = gaps if not options.roofs else ((), ())
            span = partial(paint_span, deck=deck, joints=joints, gaps=cut, roofed=options.roofs)
            plan.put(("span", deck, joints, cut, options.roofs), _about(deck, 14), span)
            for pier in layout.piers:
                for side in (
                    (0, 1)
                    if supports.has_refuges(deck, pier.thickness) and pier.standing and not plan.draft
                    else ()
                ):
                    taken = (*gaps[side], *deck.breaches[side], *deck.fallen)
                    if all(abs(pier.x - gap.middle) > (gap.length + pier.thickness) / 2 for gap in taken):
                        refuge = partial(
                            supports.paint_refuge, deck=deck, thickness=pier.thickness, side=side
                        )
                        plan.put(
                            ("refuge", deck, pier.thickness, side),
                            box_about(0, 0, pier.thickness + 6, 2 * deck.edge + 26),
                            refuge,
                            pier.x,
                        )
            if land.flooded and deck.height <= 3 and deck.style != "pontoon":
                with plan.sketch() as sketch:
                    sketch.fill(
                        [rectangle(*box_about(0, 0, land.width, 2 * deck.edge + 1))],
                        sketch.tone("flood", 0, 0.6),
                    )
        plan.draft = False
        for part in sorted(layout.parts, key=lambda part: (bool(part.buildings), part.height)):
            if part.kind not in LOW and (deck.stands_at(part.x) or not part.afloat):
                plan.part(part, options)
        plan.high_cover(options)


def paint_grid(painter: QPainter, layout: CrossingLayout, theme: Theme) -> None:
    with placing(painter, layout, theme) as plan:
        sheet = layout.frame.sheet
        x, y = (np.arange(0, length + 1, SQUARE_FT) for length in (sheet.width, sheet.height))
        starts, ends = (
            np.concatenate([xy(x, 0), xy(0, y)]),
            np.concatenate([xy(x, sheet.height), xy(sheet.width, y)]),
        )
        width = max(0.075, 0.9 / plan.surface.device_scale if plan.surface.is_raster else 0)
        plan.surface.ticks(starts, ends, pen_of(plan.palette.tone("grid", 0, 0.32), width, flat=True))
        if layout.landscape.kind == "chasm" or layout.landscape.underground:
            plan.surface.ticks(
                starts + width, ends + width, pen_of(plan.palette.tone("foam", 0, 0.13), width, flat=True)
            )


def _about(deck: Deck, margin: float) -> Box:
    across = deck.extent.length if deck.turned % 180 else 2 * deck.edge
    return box_about(0, 0, deck.extent.length, across).grown(margin)
