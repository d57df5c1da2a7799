"""The water in section: behind what stands in it, and in front."""

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.side_sketch import SideSketch, curve, down_to, spaced
from fordwright.render.crossings.shapes import points, rectangle, tapered, xy
from fordwright.render.crossings.sketch import FINE, LINE


def water_role(frame: ElevationFrame) -> str:
    land = frame.land
    return (
        "flood" if land.flooded else {"toxic": "toxic", "marsh": "bog", "dry": "sand"}.get(land.kind, "water")
    )


def water_outlines(frame: ElevationFrame) -> list[Floats]:
    x, ground = frame.profile.T
    if not len(wet := np.flatnonzero(ground < frame.water)):
        return []
    shores = slice(max(wet[0] - 1, 0), wet[-1] + 2)
    return [down_to(xy(x[shores], np.minimum(ground[shores], frame.water)), frame.water)]


def paint_depths(sketch: SideSketch, frame: ElevationFrame) -> None:
    """The water in section, with what lives in it."""
    outlines, role, dice, land = water_outlines(frame), water_role(frame), sketch.dice, frame.land
    deepest = float(frame.profile[:, 1].min())
    if sketch.mono:
        sketch.fill(outlines, sketch.air)
    else:
        top, low = ("shallows", "deep") if role == "water" else (role, role)
        sketch.wash(
            outlines,
            frame.water,
            min(deepest, -4),
            sketch.tone(top, 0.12),
            sketch.tone(low, 0.05 if role == "water" else -0.3),
        )
    for x in dice.uniform(-0.45, 0.45, 0 if land.kind == "toxic" else 9) * land.width:
        bed = frame.ground_at(x)
        if bed > -2.4:
            continue
        tall = min(-bed * 0.6, 3.5 * sketch.weight)
        weeds = [
            curve(
                (x, bed),
                (x + lean - 0.6, bed + tall * 0.6),
                (x + lean * 2, bed + tall * dice.uniform(0.6, 1)),
                7,
            )
            for lean in (-0.4, 0.1, 0.5)
        ]
        sketch.fill(
            tapered(np.array(weeds), (0.12 if sketch.mono else 0.3) * sketch.weight),
            sketch.mark("needles", 0, 0.8),
        )
        if dice.random() < 0.45:
            with sketch.placed(x * 0.8 + 2, bed * dice.uniform(0.3, 0.6), 0, dice.choice((-1, 1))):
                fish = points(
                    (0.9, 0),
                    (0.45, 0.27),
                    (-0.1, 0.25),
                    (-0.7, 0.04),
                    (-1.05, 0.3),
                    (-1.05, -0.3),
                    (-0.7, -0.04),
                    (0.3, -0.24),
                )
                sketch.draw(fish * sketch.weight**0.6, sketch.tone("metal", 0.3), FINE * 0.7, 0.6)


def paint_near_water(sketch: SideSketch, frame: ElevationFrame) -> None:
    """The water between the viewer and whatever stands in it, or the gloom of a chasm."""
    land, dice, weight = frame.land, sketch.dice, sketch.weight
    if land.kind == "chasm" and not sketch.mono and min(frame.levels) > 30:
        sheet, rim = (
            rectangle(frame.box.left, frame.floor, frame.box.right, min(frame.levels) - 14),
            min(frame.levels),
        )
        sketch.wash(
            [sheet],
            rim - 14,
            max(frame.floor, rim - 70),
            sketch.tone("hole", 0, 0),
            sketch.tone("hole", 0, 0.4),
        )
    if not frame.is_wet or not (outlines := water_outlines(frame)):
        return
    role, corners = water_role(frame), np.concatenate(outlines)
    (left, low), right = corners.min(axis=0), corners[:, 0].max()
    sketch.fill(
        outlines,
        sketch.tone("paper", 0, 0.55)
        if sketch.mono
        else sketch.tone(role, 0.05, 0.62 if land.flooded else 0.4),
    )
    count = 420 if sketch.mono else 70
    starts = xy(
        dice.uniform(left, right, count),
        frame.water - np.ceil((frame.water - low) * dice.random(count) ** 2 / 0.4 / weight) * 0.4 * weight,
    )
    ends = starts + xy(dice.uniform(1, 5, count) * min(weight, land.width / 40), 0)
    clear = (starts[:, 1] > frame.ground(starts[:, 0])) & (ends[:, 1] > frame.ground(ends[:, 0]))
    sketch.ticks(
        starts[clear], ends[clear], sketch.mark("foam", 0, 0.3), FINE * weight * (0.6 if sketch.mono else 1)
    )
    x = spaced(left, right, 0.5 * weight, 500)
    swell = (0.3 if land.flooded else 0.02 + min(land.current_mph, 4) * 0.05) * weight
    surface = xy(x, frame.water + swell * (0.6 - np.abs(np.sin(x / weight * 0.9))))
    if not sketch.mono:
        sketch.stroke([surface - (0, 0.16 * weight)], sketch.tone("foam", 0, 0.75), LINE * 1.4 * weight)
    sketch.line([surface], FINE * 1.4, 0.8)
