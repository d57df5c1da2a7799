"""Bridges of wood: trestles, covered bridges, pontoons and logs."""

import itertools
import math

import numpy as np

from fordwright.generate.crossing.records import CrossingLayout, Extent, Pier
from fordwright.generate.crossing.walls import standing
from fordwright.render.crossings.elevation.buildings import paint_roof
from fordwright.render.crossings.elevation.edges import deck_line, open_stretches, paint_edge
from fordwright.render.crossings.elevation.frame import ElevationFrame, deck_heights
from fordwright.render.crossings.elevation.scenery import paint_tufts
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, curve, spaced
from fordwright.render.crossings.elevation.stone import STAGES, paint_footing
from fordwright.render.crossings.materials import wood_of
from fordwright.render.crossings.shapes import circle, points, rectangle, xy
from fordwright.render.crossings.sketch import FINE, LINE


def paint_planking(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, beam: float = 1.1
) -> None:
    """The ends of the planks, and the beam that they lie on."""
    deck, role, gaps = layout.deck, wood_of(layout.deck), open_stretches(layout)
    for stretch in standing(deck.extent, gaps) if beam else ():
        line = deck_line(layout, frame, stretch) - (0, 0.4)
        sketch.shape(band(line, beam), role, -0.1)
        sketch.shadow([band(line, beam * 0.35)])
        sketch.marks(line[:-1:2] - (0, beam * 0.65), line[1::2] - (0, beam * 0.6), 0.4, FINE * 0.7)
        for end, sign in ((line[0], -1), (line[-1], 1)):
            if any(abs(end[0] - edge) < 0.1 for gap in deck.fallen for edge in gap):
                sketch.beam(end - (0, 0.5), end + points(sign * 4.5, -5), beam * 0.7, role, -0.15)
    holes = [Extent(hole.x - hole.radius * 0.8, hole.x + hole.radius * 0.8) for hole in deck.holes]
    for stretch in standing(deck.extent, [*gaps, *holes]):
        line = deck_line(layout, frame, stretch, max(1, sketch.weight * 0.8))
        sketch.shape(band(line, 0.45), role, 0.22, FINE * 1.2)
        sketch.marks(line, line - (0, 0.45), 0.9)
        sketch.snow(line, 0.3)
    for number, hole in enumerate(deck.holes):
        top = points(hole.x - hole.radius * 0.6, float(deck_heights(deck, frame, hole.x)) - 0.3)
        sketch.beam(top, top + points(0.5 + number % 3 * 0.6, -3.4), 0.5, role, 0.1)


def paint_sills(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """The dry stone that each end rests on."""
    for end, sign in zip(layout.deck.extent, (1, -1), strict=True):
        top, toe = float(deck_heights(layout.deck, frame, end)) - 1.4, end + sign * 3.6
        low = max(
            frame.floor,
            min(frame.ground_at(toe) - 1, top - 1.6),
            top - (5 if frame.land.kind == "chasm" else 99),
        )
        sketch.wall(
            points((end - sign * 0.6, top), (toe - sign * 0.5, top), (toe, low), (end - sign * 0.6, low)),
            -0.03,
            0.9,
        )


def _bent(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, pier: Pier) -> None:
    x, role, thick = (
        pier.x,
        wood_of(layout.deck),
        min(pier.thickness, 1.3) * 0.8 * max(1, sketch.weight * 0.6),
    )
    bed, top = max(frame.ground_at(x) - 3, frame.floor - 1), float(deck_heights(layout.deck, frame, x)) - 1.5
    if not pier.standing:
        stump = max(bed + 4, 0) + 1.5 + pier.index % 3 * 1.4
        sketch.beam((x, bed), (x + pier.index % 3 - 1, min(stump, top)), thick, "bark", -0.1)
        return
    spread = min(2.2, (top - bed) * 0.1)
    for sign in (-1, 1):
        sketch.beam((x + sign * spread, bed), (x + sign * 0.3, top), thick * 0.75, "bark", -0.05)
        sketch.beam((x, max(top - 4, bed)), (x + sign * 3.4, top), 0.5, role, -0.12)
    sketch.beam((x, bed), (x, top), thick, role, -0.05)
    for level in spaced(top - 4.4, max(bed + 3, 1.4), 7, 12) if top > bed + 8 else ():
        reach = 0.9 + spread * (top - level) / (top - bed)
        sketch.beam((x - reach, level), (x + reach, level), 0.55, role, 0.08)
        sketch.dots(points((x, level)), sketch.ink(), 0.2)
    sketch.beam((x - 2, top - 0.1), (x + 2, top - 0.1), 0.65, role)
    sketch.block(x - 0.6, top - 1.4, x + 0.6, top - 0.4, role, 0.25)


def paint_trestle(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, role = layout.deck, wood_of(layout.deck)
    paint_sills(sketch, layout, frame)
    lifts = open_stretches(layout)
    for first, second in itertools.pairwise(layout.piers):
        top = float(deck_heights(deck, frame, [first.x, second.x]).min()) - 6
        low = max(frame.ground_at(first.x), frame.ground_at(second.x), frame.floor - 9, 1.4)
        braced = (
            first.standing and second.standing and not any(first.x < gap.middle < second.x for gap in lifts)
        )
        for high, under in itertools.pairwise(spaced(top, low, 11, 8)) if braced and top - low > 6 else ():
            sketch.beam((first.x, high), (second.x, under), 0.5, role, -0.25)
            if not deck.damage or (first.index + round(high)) % 3:
                sketch.beam((first.x, under), (second.x, high), 0.5, role, -0.15)
            sketch.beam((first.x, high), (second.x, high), 0.55, role, -0.1)
    for sign in (-1, 1) if not layout.piers and not deck.fallen else ():
        x, under = sign * frame.land.width / 2, deck.height - 1.2
        sketch.beam((x, max(0, under - frame.land.width / 4)), (x * 0.35, under), 0.8, role, -0.1)
    for pier in layout.piers:
        _bent(sketch, layout, frame, pier)
    paint_planking(sketch, layout, frame)
    paint_edge(sketch, layout, frame)
    paint_wreck(sketch, layout, frame)


def paint_wreck(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, role: str = "old-wood"
) -> None:
    """Paint the beams that lie where a span came down."""
    dice = sketch.seeded(layout.deck.seed, 4).dice
    for gap in layout.deck.fallen if frame.floor < 0 else ():
        for x in dice.uniform(*gap, 7):
            foot, turn = points(x, frame.ground_at(x) + 0.3), dice.uniform(0.15, 0.9)
            reach = points(math.cos(turn) * dice.choice((-1, 1)), math.sin(turn)) * min(
                dice.uniform(6, 13), gap.length
            )
            sketch.beam(foot, foot + reach, dice.uniform(0.45, 0.9), role, dice.uniform(-0.25, 0.1))


def paint_covered(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, role = layout.deck, wood_of(layout.deck)
    paint_sills(sketch, layout, frame)
    for pier in layout.piers:
        bed, half = max(frame.ground_at(pier.x), frame.floor), max(pier.thickness / 2, 1.6)
        top = deck.height - 1.5 if pier.standing else max(bed, 0) + 2
        paint_footing(sketch, frame, pier.x, half * 2.6)
        sketch.wall(points((-half * 1.4, bed), (-half, top), (half, top), (half * 1.4, bed)) + xy(pier.x, 0))
        sketch.shadow(
            [points((half * 0.4, bed), (half * 0.3, top), (half, top), (half * 1.4, bed)) + xy(pier.x, 0)],
            0.8,
        )
        for sign in (-1, 1) if pier.standing and top - bed > 6 else ():
            sketch.beam(
                (pier.x + sign * half, top - 4.5), (pier.x + sign * (half + 5.5), top), 0.65, role, -0.15
            )
    paint_planking(sketch, layout, frame)
    floor, eaves = deck.height - 0.3, deck.height + 9
    for stretch in standing(deck.extent, open_stretches(layout)):
        posts = spaced(stretch.left + 0.4, stretch.right - 0.4, 6.5 * max(1, sketch.weight * 0.6), 80)
        for left, right in itertools.pairwise(posts):
            sketch.beam((left, eaves), (right, floor), 0.42, role, -0.3)
            sketch.beam((left, floor), (right, eaves), 0.42, role, -0.15)
        for x in posts:
            sketch.beam((x, floor), (x, eaves), 0.65, role)
        for left, right in standing(stretch, list(deck.breaches[1])):
            siding, x = (
                rectangle(left, floor - 0.5, right, floor + 4),
                spaced(left, right, max(0.9, sketch.weight * 0.8)),
            )
            sketch.shape(siding, role if deck.damage or deck.seed % 2 else "roof", -0.05)
            sketch.marks(xy(x, floor - 0.5), xy(x, floor + 4), 0.55)
            sketch.beam((left, floor + 4), (right, floor + 4), 0.4, role, 0.2)
        sketch.beam((stretch.left, eaves - 0.4), (stretch.right, eaves - 0.4), 0.9, role, -0.35)
        with sketch.placed(stretch.middle, 0):
            half = stretch.length / 2
            paint_roof(
                sketch.seeded(deck.seed),
                half + 1.5,
                max(half - 1.5, 0),
                eaves,
                eaves + 5,
                "slate" if deck.seed % 3 else "old-wood",
            )
    for x in [hole.x for hole in deck.holes] + [
        gap.middle for gap in deck.breaches[0] if deck.stands_at(gap.middle)
    ][:1]:
        sketch.shape(
            points((-1.9, 1), (-1.4, 2.6), (-0.5, 2.7), (-0.3, 3.7), (1.3, 3.5), (1.8, 1.9), (0.8, 0.9))
            * (math.copysign(0.8 + x % 0.5, math.sin(x * 9)), 1)
            + xy(x, eaves + x % 0.9 - 0.5),
            "hole",
        )
        sketch.ticks(
            xy(x + np.array([-0.6, 0.7]), eaves + 1),
            xy(x + np.array([-0.6, 0.7]), eaves + 3.4),
            sketch.tone(role),
            0.25,
        )
    paint_wreck(sketch, layout, frame)


def paint_pontoon(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """Paint a pontoon bridge. Its boats are seen bow on, each with a line down to its anchor."""
    role = wood_of(layout.deck)
    for pier in layout.piers:
        bed, half = frame.ground_at(pier.x), pier.thickness / 2
        top = float(deck_heights(layout.deck, frame, pier.x)) - 0.9 if pier.standing else bed + 2
        if pier.standing and bed < -2:
            sketch.line(
                [curve((pier.x, top - 1), (pier.x + 0.5, bed + 0.5), (pier.x + 3, bed + 0.3))], FINE, 0.8
            )
            sketch.disc(pier.x + 3, bed + 0.3, 0.55, "boulder")
        side = curve((half, 0), (half * 0.95, -2.3), (0, -2.5), 8)
        with sketch.placed(pier.x, top, 0 if pier.standing else 25):
            sketch.shape(np.concatenate([side, side[::-1] * (-1, 1)]), "bark", 0.15, LINE)
            sketch.shadow([np.vstack([side, (0, 0)])], 0.9)
            sketch.line(
                [
                    curve(at, (at[0] * 0.5, at[1] - 0.1), (0, at[1] + 0.4), 5) * (sign, 1)
                    for at in side[1:5]
                    for sign in (-1, 1)
                ],
                FINE * 0.8,
                0.7,
            )
            sketch.beam((0, -2.5), (0, 0.5), 0.35, role, 0.1)
    paint_planking(sketch, layout, frame, 0.55)
    paint_edge(sketch, layout, frame)


def paint_log_bridge(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, dice, thick = layout.deck, sketch.dice, max(0.6, min(layout.deck.width, 8))
    for stretch in standing(deck.extent, list(deck.fallen)):
        top = deck_line(layout, frame, stretch, 1.5)
        taper = np.interp(top[:, 0], deck.extent, (1.2, 0.88)) * thick
        under = top - xy(0, taper + dice.normal(0, thick * 0.03, len(top)))
        for at in top[3:-2:9]:
            sketch.beam(
                at - (0, thick * 0.6), at + points(1.3, -thick - dice.uniform(0.5, 1.5)), thick * 0.25, "bark"
            )
        sketch.shape(
            np.concatenate([top, under[::-1]]), "old-wood" if deck.damage else "wood", -0.05, LINE * 1.2
        )
        sketch.shadow([np.concatenate([top * 0.35 + under * 0.65, under[::-1]])])
        for _ in range(3):
            grain = top + (under - top) * dice.uniform(0.15, 0.85, (len(top), 1))
            sketch.marks(
                grain[:-1], grain[:-1] + np.diff(top, axis=0) * dice.uniform(0.3, 1, (len(top) - 1, 1)), 0.5
            )
        for end in (0, -1):
            for share in (1, 0.55):
                sketch.shape(
                    circle(taper[end] / 2 * share, 14) * (0.45, 1) + (top[end] + under[end]) / 2,
                    "wood",
                    0.35,
                    FINE,
                )
        sketch.snow(top, 0.3)
        paint_tufts(sketch, top[dice.integers(0, len(top), 3 + 7 * STAGES[deck.damage])], 0.5)
    paint_edge(sketch, layout, frame)
