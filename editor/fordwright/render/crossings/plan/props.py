"""Boats, barrels and other loose things from above. Each is drawn about the origin, along x."""

import math

import numpy as np

from fordwright.generate.crossing.records import FlotsamKind
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import boards_across, boulder, pebbles, planks, timber
from fordwright.render.crossings.shapes import blob, circle, points, polar, rectangle, rounded, swapped, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch


def paint_rock(sketch: Sketch, radius: float, variant: int) -> None:
    dice = sketch.dice
    chips = polar(dice.uniform(0, math.tau, 6), radius * dice.uniform(1, 1.35, 6))
    pebbles(sketch, chips, dice.uniform(0.15, 0.4, 6))
    sketch.cast(circle(radius * 0.92, 10), radius * 1.1)
    boulder(sketch, 0, 0, radius)
    if variant % 3:
        x, y = polar(dice.uniform(0, math.tau), radius * 0.9)
        sketch.cast(circle(radius * 0.4, 8) + xy(x, y), radius * 0.5)
        boulder(sketch, x, y, radius * 0.42)


def paint_stalagmite(sketch: Sketch, radius: float, variant: int) -> None:
    sketch.shade(
        [
            np.vstack(
                [
                    polar(math.atan2(*sketch.sun[::-1]) + np.linspace(1.2, 5.1, 9), radius),
                    sketch.sun * radius * 2.3,
                ]
            )
        ],
        1,
        0.3,
    )
    for step, share in enumerate((1, 0.72, 0.48, 0.27, 0.11)):
        x, y = -sketch.sun * radius * (1 - share) * 0.25
        ring = rounded(blob(sketch.dice, x, y, radius * share * 1.05, 8 + variant % 3, 0.18))
        sketch.fill([ring + sketch.sun * radius * 0.12], sketch.tone("shadow", 0, 0.2))
        sketch.draw(ring, sketch.tone("cave", step * 0.13 - 0.1), FINE if step else LINE, 0.6 if step else 1)


def paint_fallen_log(sketch: Sketch, radius: float, variant: int) -> None:
    with sketch.at(0, 0, variant * 47 % 180) as log:
        log.cast(rectangle(-radius, -0.8, radius, 0.8), 1.8)
        log.cord(
            [
                points((radius * 0.2, 0), (radius * 0.5, -1.9)),
                points((-radius * 0.4, 0), (-radius * 0.2, 1.7)),
            ],
            "bark",
            0.45,
        )
        timber(log, points(-radius, 0), points(radius, 0), 1.7)
        moss = xy(log.dice.normal(0, radius / 3, 16).clip(-radius, radius), log.dice.uniform(-0.6, 0.3, 16))
        log.dots(moss, log.tone("moss", 0.1, 0.8), 0.45)


def paint_haystack(sketch: Sketch, radius: float, variant: int) -> None:
    dice = sketch.dice
    sketch.cast(circle(radius), 6)
    sketch.draw(blob(dice, 0, 0, radius, 40, 0.05), sketch.tone("thatch", -0.18))
    sketch.fill([circle(radius * 0.72) - sketch.sun * radius * 0.2], sketch.tone("thatch", 0.12))
    for light in (-0.4, 0.4)[: 1 if sketch.mono else 2]:
        straws = polar(
            dice.uniform(0, math.tau, 90 + variant), dice.uniform(0.1, 0.75, 90 + variant) * radius
        )
        sketch.ticks(straws, straws * 1.35, sketch.mark("thatch", light), FINE * 0.8)


def paint_barrel(sketch: Sketch, x: float, y: float, radius: float = 1.15, role: str = "wood") -> None:
    middle = xy(x, y)
    sketch.cast(circle(radius, 12) + middle, 2)
    sketch.draw(circle(radius, 18) + middle, sketch.tone(role, -0.25), LINE * 0.8)
    sketch.draw(circle(radius * 0.78, 16) + middle, sketch.tone(role, 0.12), FINE)
    staves = np.array([-0.38, 0, 0.38])
    reach = np.sqrt(0.6 - staves**2)
    sketch.ticks(
        xy(staves, -reach) * radius + middle, xy(staves, reach) * radius + middle, sketch.ink(0.5), FINE * 0.7
    )


def paint_crate(sketch: Sketch, x: float, y: float, half: float, degrees: float) -> None:
    with sketch.at(x, y, degrees) as crate:
        box = Box(-half, -half, half, half)
        crate.cast(rectangle(*box), 2.5)
        planks(crate, boards_across(crate, box, 0.7, 0), light=0.1, nailed=False)
        rim = rectangle(*box.grown(-0.15))
        crate.cord([rim[[0, 2]], rim[[0, 1, 2, 3, 0]]], "wood", 0.28, -0.1)


def paint_crates(sketch: Sketch, radius: float, variant: int) -> None:
    paint_crate(sketch, -radius * 0.35, -radius * 0.25, radius * 0.45, variant * 17)
    paint_barrel(sketch, radius * 0.55, -radius * 0.1, radius * 0.36)
    paint_barrel(sketch, radius * 0.05, radius * 0.6, radius * 0.36)


def paint_boat(sketch: Sketch, length: float, beam: float, *, oars: bool = False) -> None:
    along = np.linspace(-1, 1, 17)
    half = beam / 2 * np.where(along > 0, 1 - along**2, 1 - 0.45 * along**2).clip(0) ** 0.75
    hull = np.concatenate([xy(along * length / 2, -half), xy(along * length / 2, half)[::-1]])
    sketch.shade([hull + sketch.sun * 0.7], 0.9, 0.3)
    sketch.draw(hull, sketch.tone("wood", -0.32), BOLD)
    sketch.fill([hull * (0.9, 0.62) + sketch.sun * 0.2], sketch.tone("wood", -0.12))
    sketch.stroke([hull * (0.97, share) for share in (0.22, 0.5, 0.75)], sketch.ink(0.5), FINE * 0.8)
    sketch.cord(
        [xy(along[n] * length / 2, [-half[n], half[n]]) for n in (2, 7, 11)],
        "wood",
        min(0.9, beam / 6),
        0.15,
        flat=True,
    )
    sketch.cord([np.vstack([hull, hull[:1]]) * (0.99, 0.96)], "wood", 0.32, 0.15)
    for hand in (-1, 1) if oars else ():
        grip, tip = points(0.8, hand * 0.8), points(-2.5, hand * (beam / 2 + 4.5))
        sketch.cord([points(grip, tip)], "wood", 0.2, 0.3)
        sketch.cord([points(grip * 0.25 + tip * 0.75, tip)], "wood", 0.55, 0.2)


def paint_raft(sketch: Sketch, length: float, width: float, role: str = "wood") -> None:
    box = Box(-length / 2, -width / 2, length / 2, width / 2)
    sketch.cast(rectangle(*box), 1.8)
    sketch.draw(rectangle(*box), sketch.tone(role, -0.5), BOLD)
    planks(
        sketch, swapped(boards_across(sketch, Box(box.top, box.left, box.bottom, box.right), 1.1, 0.1)), role
    )
    sketch.cord([xy(x * length, [box.top, box.bottom]) for x in (-0.36, 0.36)], role, 0.5, -0.12, flat=True)


def paint_flotsam(sketch: Sketch, kind: FlotsamKind) -> None:
    if kind == "boat":
        paint_boat(sketch, 15, 6, oars=True)
    elif kind == "punt":
        paint_raft(sketch, 20, 9)
        sketch.cord([xy([-8, 8], hand * 4.3) for hand in (-1, 1)], "wood", 0.55, 0.15)
        paint_barrel(sketch, -5, 2.5, 1)
        sketch.cord([polar(np.linspace(0, 19, 50), np.linspace(0.2, 1.1, 50)) + xy(4.5, 2.2)], "rope", 0.17)
    elif kind == "barrels":
        for number, (x, y) in enumerate(((-1.9, -1.8), (1.9, -2), (-2, 1.9), (1.8, 1.9))):
            paint_barrel(sketch, x, y, 2, ("rust", "metal", "caution", "rust")[number])
        sketch.cord([rectangle(-2, -2, 2, 2)[[0, 1, 2, 3, 0]]], "rope", 0.2)
    elif kind == "barricade":
        paint_raft(sketch, 9, 6, "old-wood")
    else:
        lid = points((-4.2, -1.6), (2, -2.6), (4.2, -1.7), (4.2, 1.7), (2, 2.6), (-4.2, 1.6))
        sketch.cast(lid, 2)
        sketch.draw(lid, sketch.tone("metal", -0.2), BOLD)
        sketch.draw(lid * (0.87, 0.75), sketch.tone("metal", 0.15), FINE)
        sketch.cord([xy([-2, 2.8], 0), xy(1.5, [-1, 1])], "rust", 0.3)
