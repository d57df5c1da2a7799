"""Crossings at the level of the water: fords, ice, causeways, boats and floating debris."""

import numpy as np

from fordwright.generate.crossing.records import CrossingLayout, Extent, Flotsam
from fordwright.generate.crossing.walls import standing
from fordwright.render.crossings.elevation.edges import deck_line, paint_edge
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.scenery import paint_barrel, paint_rubble, paint_tufts
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, curve, spaced
from fordwright.render.crossings.materials import wood_of
from fordwright.render.crossings.shapes import rectangle, rounded, xy
from fordwright.render.crossings.sketch import FINE, LINE


def paint_paving(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """The setts of a paved ford."""
    reach = frame.land.width / 2 + 8
    x = spaced(-reach, reach, 1.7 * max(1, sketch.weight * 0.8), 160)
    bed = xy(x, frame.ground(x))
    for number in range(len(x) - 1):
        sketch.shape(
            rounded(band(bed[number : number + 2], 0.95, 0.12), cut=0.12),
            "paving",
            sketch.dice.uniform(0, 0.3),
            FINE * 1.2,
        )


def paint_ice(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    half = frame.land.width / 2 + 1
    x = spaced(-half, half, 2 * sketch.weight, 100)
    under = xy(x, frame.water - sketch.dice.uniform(0.5, 1.1, len(x)))
    sketch.shape(np.vstack([under, (half, frame.water + 0.5), (-half, frame.water + 0.5)]), "ice", 0.3)
    sketch.marks(under[::3], xy(x[::3] + 0.5, frame.water + 0.4), 0.4)
    sketch.snow(xy(x, frame.water + 0.45), 0.25)


def paint_causeway(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, dice, size = layout.deck, sketch.dice, max(1, sketch.weight * 0.8)
    holes = [Extent(hole.x - hole.radius * 0.7, hole.x + hole.radius * 0.7) for hole in deck.holes]
    for stretch in standing(deck.extent, [*deck.fallen, *holes]):
        line = deck_line(layout, frame, stretch, 1.05 * size)
        bed = xy(line[:, 0], np.minimum(frame.ground(line[:, 0]), line[:, 1]) - 0.5)
        if deck.style == "stone-causeway":
            sketch.wall(np.concatenate([line, bed[::-1]]), -0.05, 0.85)
            for x, low in bed[7:-5:14]:
                sketch.block(x - 1, max(low + 0.6, -1), x + 1, deck.height - 1.1, "hole")
                sketch.block(x - 1.7, deck.height - 1.1, x + 1.7, deck.height - 0.5, "stone", 0.25)
            continue
        brushwood = np.concatenate([line - (0, 1.5), bed[::-1]])
        sketch.fill([brushwood], sketch.tone("bark", -0.15))
        for lean in (3, -4):
            sketch.hatch([brushwood], 0.4, lean, 0.6)
        sketch.shape(band(line - (0, 0.95), 0.75), "bark", 0.15)
        for x, height in line:
            sunk = 0.35 * any(gap.left < x < gap.right for side in deck.breaches for gap in side)
            sketch.disc(
                x,
                height - 0.5 - sunk,
                dice.uniform(0.44, 0.56) * size,
                wood_of(layout.deck),
                dice.uniform(0.05, 0.35),
            )
        sketch.dots(line - (0, 0.5), sketch.ink(0.6), 0.16)
        for (x, height), low in zip(line[2::7], bed[2::7, 1], strict=True):
            sketch.beam((x, low - 2.5), (x + dice.normal(0, 0.2), height + 0.7), 0.45, "bark", 0.1)
    if deck.style == "stone-causeway":
        x = np.repeat([gap.middle for gap in (*holes, *deck.fallen)], 3)
        x = x + dice.normal(0, 1, len(x))
        paint_rubble(sketch, xy(x, frame.ground(x) + 0.4), 0.8)
    weeds = np.array([gap.middle for side in deck.breaches for gap in side if deck.stands_at(gap.middle)])
    paint_tufts(sketch, xy(weeds, deck.height), 1.6)
    paint_edge(sketch, layout, frame, string_course=deck.style == "stone-causeway")


def _hull(sketch: SideSketch, half: float, sheer: float, rake: float) -> None:
    gunwale = curve((-half, 1.2 + sheer), (0, 1.2 - sheer), (half, 1.2 + sheer * 1.4))
    keel = np.vstack(
        [
            (-half + rake * 0.6, -0.4),
            curve((-half + rake, -0.8), (0, -1), (half - rake, -0.8), 12),
            (half - rake * 0.6, -0.3),
        ]
    )
    sketch.shape(np.concatenate([gunwale, keel[::-1]]), "wood", -0.05, LINE * 1.1)
    sketch.line([gunwale + (keel - gunwale) * share for share in (0.33, 0.62)], FINE, 0.7)
    sketch.shadow([np.concatenate([gunwale * 0.38 + keel * 0.62, keel[::-1]])], 0.8)
    sketch.rope(gunwale, 0.26, "bark", 0.1)


def paint_flotsam(sketch: SideSketch, frame: ElevationFrame, piece: Flotsam) -> None:
    roll = 0 if piece.kind in ("punt", "boat") else piece.degrees % 14 - 7
    with sketch.placed(piece.x, max(frame.water, frame.ground_at(piece.x)), roll):
        if piece.kind == "punt":
            for x in (-7, -2.4, 2.4, 7):
                sketch.beam((x, 1), (x, 4.6 if abs(x) > 5 else 3.6), 0.36, "wood")
            sketch.beam((-7, 3.4), (7, 3.4), 0.3, "wood", 0.15)
            _hull(sketch, 10, 0.25, 3)
        elif piece.kind == "boat":
            _hull(sketch, 7, 0.6, 2)
            sketch.beam((1, 2.8), (-4, -1), 0.2, "wood", 0.3)
            sketch.beam((-3, -0.25), (-4.6, -1.45), 0.55, "wood", 0.3)
        elif piece.kind == "barrels":
            for x, role in ((-2.1, "rust"), (2.1, "metal"), (0, "rust")):
                paint_barrel(sketch, x, -1.3 - abs(x) * 0.1, role)
            sketch.rope(xy([-3.2, 3.2], 0.6), 0.12)
        elif piece.kind == "casket":
            sketch.shape(rectangle(-2.2, -1, 2.2, 1.2), "metal", -0.1)
            sketch.block(-2.4, 1.2, 2.4, 1.8, "metal", 0.2)
            sketch.block(-0.35, 0.5, 0.35, 1.4, "caution")
        else:
            sketch.block(-4, -0.6, 4, 0.7, "old-wood")
            sketch.marks(xy(np.arange(-3, 4), -0.6), xy(np.arange(-3, 4), 0.7))
            sketch.beam((-2, 0.5), (2.5, 2.2), 0.5, "rust")
