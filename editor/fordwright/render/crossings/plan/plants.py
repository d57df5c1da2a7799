"""Trees, bushes, reeds and fungi from above. Each is drawn about the origin."""

import math

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.render.crossings.shapes import (
    blob,
    circle,
    points,
    polar,
    rounded,
    scalloped,
    tapered,
    xy,
)
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

_LEAVES = ("leaf", "leaf-2", "leaf-3")


def _clumps(sketch: Sketch, radius: float) -> list[tuple[Floats, float, float]]:
    """The middle, radius and height (0 to 1) of each clump of a crown, lowest first."""
    dice, rings = sketch.dice, [(0.68, 0.31, 10), (0.42, 0.3, 6), (0.13, 0.28, 2)]
    if radius < 4:
        rings = [(0.64, 0.36, 7), (0.27, 0.36, 3)]
    return [
        (
            polar(turn, radius * out * dice.uniform(0.86, 1.12)),
            radius * size * dice.uniform(0.82, 1.2),
            level / 2,
        )
        for level, (out, size, count) in enumerate(rings)
        for turn in dice.permutation(
            (np.arange(count) + dice.uniform(0, 0.55, count)) * math.tau / max(count, 1)
        )
    ]


def paint_tree(sketch: Sketch, radius: float, variant: int) -> None:
    """Paint a tree from above, or with a small radius a bush."""
    if sketch.palette.season == "winter":
        _bare_tree(sketch, radius)
        return
    dice, role, sun = sketch.dice, _LEAVES[variant % 3], sketch.sun
    clumps = _clumps(sketch, radius)
    outlines = [scalloped(dice, size, 8 + int(size * 1.6)) + middle for middle, size, _ in clumps]
    for outline, (_, _, height) in zip(outlines, clumps, strict=True):
        if not height:
            sketch.draw(outline, None, BOLD * (1.7 if radius > 4 else 1.1))
    sketch.fill([circle(radius * 0.7)], sketch.tone(role, -0.55))
    for outline, (middle, size, height) in zip(outlines, clumps, strict=True):
        light = round(
            height * 0.2
            - (0.17 if radius > 4 or sketch.mono else 0.22)
            - float(middle @ sun) / radius * 0.24,
            2,
        )
        if height:
            sketch.fill(
                [outline + sun * size * 0.22], sketch.tone("shadow", 0, 0.12 if sketch.mono else 0.26)
            )
        sketch.fill([outline], sketch.tone(role, light - (0.02 if sketch.mono else 0.14)))
        lee = (outline - middle) @ sun > -size * (0.55 if sketch.mono else 0.1)
        sketch.ticks(outline[lee], np.roll(outline, -1, axis=0)[lee], sketch.ink(0.6), FINE * 1.4)
        if not sketch.mono:
            sketch.fill(
                [scalloped(dice, size * 0.8, 10, 0.3) + middle - sun * size * 0.16], sketch.tone(role, light)
            )
            sketch.fill(
                [scalloped(dice, size * 0.48, 7, 0.4) + middle - sun * size * 0.36],
                sketch.tone(role, light + 0.13),
            )
        if size > 1.2:
            _leaves(sketch, middle, size, role, light)
    if sketch.palette.season == "spring" and variant % 3 == 1 and not sketch.mono:
        blossom = polar(
            dice.uniform(0, math.tau, int(radius**2)), radius * 0.9 * np.sqrt(dice.random(int(radius**2)))
        )
        sketch.dots(blossom, sketch.tone("flower", 0, 0.85), 0.28)


def _leaves(sketch: Sketch, middle: Floats, size: float, role: str, light: float) -> None:
    dice, count = sketch.dice, int(4 + size * 3)
    spots = middle + polar(dice.uniform(0, math.tau, count), size * 0.8 * np.sqrt(dice.random(count)))
    sunny = (spots - middle) @ sketch.sun < 0
    turns = math.atan2(*sketch.sun[::-1]) + np.linspace(-1.3, 1.3, 4) + dice.normal(0, 0.4, (count, 1))
    curls = (spots[:, None] + polar(turns, 0.3))[~sunny]
    sketch.ticks(curls[:, :-1], curls[:, 1:], sketch.mark(role, round(light - 0.42, 1), 0.8), FINE)
    if not sketch.mono:
        sketch.dots(spots[sunny], sketch.tone(role, round(light + 0.3, 1)), 0.26)


def branches(sketch: Sketch, radius: float) -> list[tuple[Floats, Floats, float]]:
    """The starts, ends and thickness of each generation of a bare tree's branches."""
    dice, tips = sketch.dice, np.zeros((5, 2))
    turns, found = (np.arange(5) + dice.uniform(0, 0.6, 5)) * math.tau / 5, []
    for share, thickness in ((0.33, 0.085), (0.28, 0.05), (0.24, 0.027), (0.2, 0.013))[
        : 4 if radius > 4 else 3
    ]:
        ends = tips + polar(turns, radius * share * dice.uniform(0.7, 1.25, len(turns)))
        found.append((tips, ends, max(radius * thickness, 0.09)))
        tips = np.repeat(ends, 2, axis=0)
        turns = np.repeat(turns, 2) + np.tile([-1, 1], len(turns)) * dice.uniform(0.15, 0.65, len(tips))
    return found


def _bare_tree(sketch: Sketch, radius: float) -> None:
    limbs = branches(sketch, radius)
    for starts, ends, thickness in limbs:
        sketch.ticks(starts, ends, sketch.ink(), thickness + LINE)
    for starts, ends, thickness in limbs:
        sketch.ticks(starts, ends, sketch.tone("bark", 0.1), thickness)
        sketch.ticks(
            starts - sketch.sun * thickness / 4,
            ends - sketch.sun * thickness / 4,
            sketch.tone("snow"),
            thickness / 3,
        )


def paint_pine(sketch: Sketch, radius: float, variant: int) -> None:
    dice, snowy = sketch.dice, sketch.palette.season == "winter"
    for tier, share in enumerate((1, 0.78, 0.56, 0.34, 0.16)):
        count = int(9 + 15 * share)
        turns = (np.arange(2 * count) + dice.uniform(-0.3, 0.3, 2 * count)) * math.pi / count + tier
        star = polar(turns, radius * share * np.tile([1, 0.72], count) * dice.uniform(0.88, 1.08, 2 * count))
        light = tier * 0.07 - 0.15 + variant % 3 * 0.03
        if tier:
            sketch.fill(
                [star + sketch.sun * radius * 0.07], sketch.tone("shadow", 0, 0.15 if sketch.mono else 0.3)
            )
        sketch.draw(
            star, sketch.tone("needles", light), FINE * 1.2 if tier else BOLD * 0.8, 0.7 if tier else 1
        )
        boughs = np.stack([star[::2] * 0.97, star[1::2], star[::2] * 0.2], axis=1)
        sunny = star[::2] @ sketch.sun < radius * share * 0.3
        sketch.fill_each(boughs[sunny], sketch.tone("snow") if snowy else sketch.tone("needles", light + 0.2))
        sketch.ticks(star[::2] * 0.55, star[::2] * 0.9, sketch.mark("needles", light - 0.35), FINE)


def paint_palm(sketch: Sketch, radius: float, variant: int) -> None:
    dice, steps = sketch.dice, np.linspace(0, 1, 17)
    for share, count, light in ((1, 8, -0.2), (0.72, 6, 0.08)):
        for turn in (np.arange(count) + dice.uniform(0, 0.5, count)) * math.tau / count:
            rib = polar(
                turn + dice.uniform(-0.4, 0.4) * steps**2, steps * radius * share * dice.uniform(0.85, 1.05)
            )
            frond, spine = tapered(rib[None], radius * 0.34)[0], np.concatenate([rib, rib[::-1]])
            frond[::2] = (frond[::2] + spine[::2]) / 2 * 0.96
            sketch.fill([frond + sketch.sun * 0.5], sketch.tone("shadow", 0, 0.18))
            sketch.draw(
                frond,
                sketch.tone(
                    "leaf-3" if sketch.palette.season in ("spring", "summer") else "moss",
                    round(light + 0.1 + variant % 3 * 0.04 + sketch.facing(rib[-1]) * 0.1, 2),
                ),
                FINE * 1.4,
            )
            sketch.stroke([rib], sketch.mark("reed", 0.2), FINE * 1.3)
    sketch.draw(circle(radius * 0.07, 8), sketch.tone("bark"), FINE)


def paint_reeds(sketch: Sketch, radius: float, variant: int) -> None:
    dice, steps = sketch.dice, np.linspace(0, 1, 5)
    for light in (-0.4, -0.1, 0.22)[: 2 if sketch.mono else 3]:
        count = int(radius * (4 if sketch.mono else 7))
        roots = dice.normal(0, radius * 0.24, (count, 2))
        turns = np.arctan2(roots[:, 1:], roots[:, :1]) + dice.normal(0, 0.5, (count, 1)) * (1 + steps)
        blades = roots[:, None] + polar(turns, steps * radius * dice.uniform(0.35, 0.7, (count, 1)))
        sketch.fill_each(tapered(blades, 0.36), sketch.ink(0.55))
        sketch.fill_each(tapered(blades, 0.2 if sketch.mono else 0.24), sketch.tone("reed", light))
    heads = blades[: 3 + variant % 3]
    sketch.ticks(heads[:, 3], heads[:, 4], sketch.mark("bark", -0.1), 0.24)


def paint_mushroom(sketch: Sketch, radius: float, variant: int) -> None:
    dice, role = sketch.dice, ("fungus", "shallows", "rust")[variant % 3]
    for middle, size in [
        *((polar(dice.uniform(0, 6.3), radius * 0.8), radius * 0.3) for _ in range(3)),
        (points(0, 0), radius * 0.75),
    ]:
        cap = rounded(blob(dice, middle[0], middle[1], size * 1.08, 9, 0.08), 2)
        sketch.draw(cap, sketch.tone(role, -0.25))
        for share, light in ((0.8, 0), (0.45, 0.18)):
            sketch.fill(
                [middle + (cap - middle) * share - sketch.sun * size * (1 - share) * 0.5],
                sketch.tone(role, light),
            )
        for spot in middle + polar(np.arange(7) * 2.4, size * np.sqrt(np.arange(7) / 10)):
            sketch.draw(
                circle(size * dice.uniform(0.06, 0.13), 8) + spot, sketch.tone("plaster"), FINE * 0.6, 0.3
            )


def paint_crown_shadow(sketch: Sketch, radius: float, *, bare: bool) -> None:
    if bare:
        for starts, ends, thickness in branches(sketch, radius):
            lean = sketch.sun * 0.5
            far = [tips + lean * np.linalg.norm(tips, axis=1, keepdims=True) for tips in (starts, ends)]
            sketch.ticks(far[0], far[1], sketch.tone("shadow", 0, 0.16), thickness * 1.3)
    else:
        sketch.shade(
            [scalloped(sketch.dice, radius * 0.97, 13) + xy(*sketch.sun) * radius * 0.33], 1, radius / 9
        )


def paint_trunk(sketch: Sketch, radius: float) -> None:
    """What is left of a tree when roofs and canopies are off."""
    girth = radius / 7
    turns = (np.arange(12) + sketch.dice.uniform(-0.25, 0.25, 12)) * math.tau / 12
    sketch.draw(rounded(polar(turns, girth * np.tile([2.1, 0.9], 6))), sketch.tone("bark"))
    sketch.draw(circle(girth * 0.85, 14), sketch.tone("wood", 0.2), FINE)
    sketch.draw(circle(girth * 0.45, 10), None, FINE * 0.7, 0.5)
