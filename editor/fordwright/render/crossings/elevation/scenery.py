"""Trees, rocks and the like from the side. Each stands on the origin."""

import math
from collections.abc import Callable

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.model.build import CoverKind
from fordwright.render.crossings.elevation.side_sketch import SUN, SideSketch, curve
from fordwright.render.crossings.shapes import blob, points, polar, rectangle, rounded, scalloped, tapered, xy
from fordwright.render.crossings.sketch import FINE, LINE

_LEAVES = ("leaf", "leaf-2", "leaf-3")


def _limbs(sketch: SideSketch, radius: float, generations: int) -> None:
    dice, tips, turns = sketch.dice, points((0, radius * 0.5)), np.array([math.pi / 2])
    found = []
    for age in range(generations):
        forks = 3 if age < 2 else 2
        tips = np.repeat(tips, forks, axis=0)
        turns = np.repeat(turns, forks) + np.resize(np.linspace(-0.6, 0.6, forks), len(tips)) * 0.85**age
        turns = turns + dice.normal(0, 0.17, len(tips))
        ends = tips + polar(turns, radius * 0.52 * 0.74**age * dice.uniform(0.75, 1.25, len(tips)))
        found.append((tips, ends, radius * 0.085 * 0.5**age))
        tips = ends
    for starts, ends, thickness in found:
        sketch.ticks(starts, ends, sketch.ink(0.85), thickness + FINE * sketch.weight * (thickness > 0.08))
    girth = radius * 0.08
    side = curve((girth * 2.2, -1), (girth * 0.7, 0), (girth, radius * 0.54), 6)
    sketch.shape(np.concatenate([side, side[::-1] * (-1, 1)]), "bark")
    for starts, ends, thickness in found[:2]:
        sketch.ticks(starts, ends, sketch.tone("bark"), thickness * 0.9)
    sketch.shadow([np.concatenate([side, side[::-1] * (0.2, 1)])])


def _foliage(sketch: SideSketch, middles: Floats, sizes: Floats, role: str) -> None:
    dice = sketch.dice
    clumps = [
        scalloped(dice, size, 11, 0.22) * (1.12, 0.85) + at for at, size in zip(middles, sizes, strict=True)
    ]
    for clump in clumps:
        sketch.shape(clump, role, -0.1 if sketch.mono else -0.3, LINE * 1.1)
    low, high = middles[:, 1].min(), middles[:, 1].max() + 0.1
    for clump, at, size in zip(clumps, middles, sizes, strict=True):
        light = -0.1 + 0.2 * (at[1] - low) / (high - low) - 0.012 * at[0]
        sketch.fill([clump], sketch.tone(role, 0 if sketch.mono else light - 0.16))
        lee = (clump - at) @ SUN > size * 0.05
        sketch.marks(clump[lee], np.roll(clump, -1, axis=0)[lee], 0.55)
        for share, shift in () if sketch.mono else ((0.8, 0), (0.45, 0.16)):
            lit = scalloped(dice, size * share, 9, 0.35) * (1.12, 0.8) + at - SUN * size * (1 - share) * 0.7
            sketch.fill([lit], sketch.tone(role, light + shift))
        if sketch.mono and size > 1.5:
            sketch.hatch([np.vstack([clump[lee], at + SUN * size * 0.45])], 0.3)
        count = int(size * (14 if sketch.mono else 5))
        leaves = at + polar(dice.uniform(-2.4, 0.4, count), size * dice.uniform(0.3, 0.78, count))
        sketch.marks(leaves, leaves + points(0.12, 0.14) * size, 0.4, FINE * 0.8)


def paint_tree(sketch: SideSketch, radius: float, variant: int) -> None:
    _limbs(sketch, radius, 5 if sketch.snowy else 2)
    if sketch.snowy:
        return
    dice, steps = sketch.dice, np.arange(15)
    spots = polar(steps * 2.4 + dice.uniform(0, 6), np.sqrt(1 - steps / 15) * radius * 0.7)
    middles = (
        spots * (1, 0.8 + variant % 3 * 0.12) + (0, radius * 1.4) + dice.normal(0, radius * 0.05, (15, 2))
    )
    _foliage(sketch, middles, radius * dice.uniform(0.27, 0.4, 15), _LEAVES[variant % 3])
    if sketch.palette.season == "spring" and variant % 3 == 1 and not sketch.mono:
        sketch.dots(
            np.repeat(middles, 6, axis=0) + dice.normal(0, radius * 0.13, (90, 2)),
            sketch.tone("flower"),
            0.34,
        )


def paint_bush(sketch: SideSketch, radius: float, variant: int) -> None:
    middles = points((0, 0.75), (-0.55, 0.35), (0.55, 0.3), (0, 0.2)) * radius
    _foliage(
        sketch,
        middles,
        radius * sketch.dice.uniform(0.42, 0.56, 4),
        "snow" if sketch.snowy else _LEAVES[variant % 3],
    )


def paint_pine(sketch: SideSketch, radius: float, variant: int) -> None:
    dice, tall = sketch.dice, radius * (3.3 + variant % 3 * 0.25)
    sketch.beam((0, -1), (0, tall * 0.4), radius * 0.14, "bark")
    for tier in np.linspace(0.14, 0.84, 8):
        half, x = radius * (1 - tier) * dice.uniform(0.9, 1.1), np.linspace(-1, 1, 13)
        hem = xy(
            x * half,
            tier * tall + radius * (np.resize([-0.08, 0.1], 13) * dice.uniform(0.5, 1.5, 13) + 0.1 * x**2),
        )
        peak = points(0, tall * (tier + 0.2))
        bough = np.vstack(
            [hem, (half * 0.35, tall * (tier + 0.1)), peak, (-half * 0.35, tall * (tier + 0.1))]
        )
        sketch.shape(bough, "needles", tier * 0.2, FINE * 1.3)
        if sketch.snowy:
            sketch.fill([peak + (bough - peak) * 0.82], sketch.tone("snow"))
        sketch.shadow([bough[7:15]], 0.8)


def paint_palm(sketch: SideSketch, radius: float, variant: int) -> None:
    top = points(radius * (variant % 3 - 1) * 0.4, radius * 2.3)
    trunk = curve((0, -1), (0, radius * 1.3), top, 16)
    sketch.rope(trunk, radius * 0.1, "bark", 0.2)
    sketch.marks(trunk - (radius * 0.05, 0), trunk + points(radius * 0.05, 0.1))
    for turn in sketch.dice.permutation(np.linspace(-0.3, 3.45, 10)):
        reach = polar(turn, radius * 0.95)
        rib = curve(top, top + reach * 0.7 + (0, radius * 0.25), top + reach - (0, radius * 0.3), 17)
        frond = tapered(rib[None], radius * 0.26)[0]
        frond[::2] = (frond[::2] + 2 * np.concatenate([rib, rib[::-1]])[::2]) / 3
        sketch.shape(frond, "needles", 0.1 + 0.07 * turn, FINE)


def paint_reeds(sketch: SideSketch, radius: float, variant: int) -> None:
    dice = sketch.dice
    roots = dice.normal(0, radius * 0.3, 16)
    tips = xy(roots * 1.7 + dice.normal(0, 0.4, 16), radius * dice.uniform(0.8, 1.7, 16))
    blades = np.array(
        [curve((x, -0.6), (x, tip[1] * 0.7), tip, 6) for x, tip in zip(roots, tips, strict=True)]
    )
    if sketch.mono:
        sketch.line(blades[:8], FINE * 0.7)
    else:
        sketch.fill(tapered(blades, radius * 0.1), sketch.ink(0.7))
        sketch.fill(tapered(blades, radius * 0.07), sketch.tone("reed"))
    sketch.ticks(
        blades[: 3 + variant % 3, 4], blades[: 3 + variant % 3, 5], sketch.mark("bark", -0.1), radius * 0.07
    )


def paint_rock(sketch: SideSketch, radius: float, variant: int = 0, role: str = "boulder") -> None:
    outline = rounded(blob(sketch.dice, 0, 0, radius, 7, 0.18), cut=0.14) * (1.1, 0.75) + (0, radius * 0.3)
    sketch.shape(outline, role, variant % 3 * 0.07)
    lee = outline[np.argsort(np.arctan2(*(outline - (0, radius * 0.3)).T[::-1]))]
    facet = np.vstack([lee[1:9], (radius * 0.2, radius * 0.25)])
    sketch.shadow([facet], 0.8)
    sketch.snow(lee[9:13] - (0, 0.15), min(0.5, radius * 0.3))


def paint_log(sketch: SideSketch, radius: float, variant: int) -> None:
    sketch.beam((-radius, 0.5), (radius, 0.7), 1.4, "bark")
    sketch.beam((0, 1), (1 + variant % 2, 2.6), 0.35, "bark")
    sketch.disc(radius, 0.7, 0.7, "wood", 0.3)


def paint_haystack(sketch: SideSketch, radius: float, variant: int) -> None:
    side = curve((radius, -0.5), (radius * 1.15, radius * 1.3), (0, radius * 1.9))
    sketch.beam((0, 0), (0, radius * 2.3), 0.2, "bark")
    sketch.shape(
        np.concatenate([side, side[::-1] * (-1, 1)]), "snow" if sketch.snowy else "straw", variant % 2 * 0.1
    )
    sketch.shadow([np.concatenate([side, side[::-1] * (0.4, 1)])], 0.6)
    straws = side[sketch.dice.integers(2, 12, 30)] * xy(sketch.dice.uniform(-0.9, 0.9, 30), 1)
    sketch.marks(straws, straws * (1.08, 1) - (0, 0.7), 0.4)


def paint_barrel(sketch: SideSketch, x: float, height: float, role: str = "wood") -> None:
    side = curve((0.85, 0), (1.4, 1.4), (0.85, 2.8), 7)
    with sketch.placed(x, height):
        sketch.shape(np.concatenate([side, side[::-1] * (-1, 1)]), role)
        sketch.shadow([np.concatenate([side, side[::-1] * (0.45, 1)])], 0.8)
        sketch.line([side * (share, 1) for share in (-0.5, 0, 0.5)], FINE * 0.7, 0.5)
        sketch.marks(side[[1, 5]], side[[1, 5]] * (-1, 1), 0.9, LINE)


def paint_crates(sketch: SideSketch, radius: float, variant: int) -> None:
    for x, low in ((-radius * 0.7, 0), (-radius * 0.5, 2.2))[: 1 + variant % 2]:
        box = rectangle(x - 1.1, low, x + 1.1, low + 2.2)
        sketch.shape(box, "wood", 0.1)
        sketch.marks(box[:2], box[2:])
    paint_barrel(sketch, radius * 0.4, 0)


def paint_stalagmite(sketch: SideSketch, radius: float, variant: int) -> None:
    for x, size in ((radius * 0.8, 0.5), (0, 1)):
        share = np.linspace(0, 1, 9)
        side = xy(
            radius * size * (1.04 - share) ** 1.5 * sketch.dice.uniform(0.8, 1.1, 9),
            share * radius * size * (3.4 + variant % 3) - 0.5,
        )
        sketch.shape(np.concatenate([side, side[::-1] * (-1, 1)]) + xy(x, 0), "cave", 0.12)
        sketch.shadow([np.concatenate([side, side[::-1] * (0.2, 1)]) + xy(x, 0)])


def paint_mushroom(sketch: SideSketch, radius: float, variant: int) -> None:
    for x, size in ((0, radius * 0.8), (radius * 0.8, radius * 0.35)):
        sketch.rope(curve((x, 0), (x - size * 0.2, size), (x, size * 1.6)), size * 0.3, "plaster", -0.1)
        cap = polar(np.linspace(0, math.pi, 12), size) * (1, 0.65) + (x, size * 1.5)
        sketch.shape(cap, ("fungus", "shallows", "rust")[variant % 3])
        sketch.dots(cap[2:10:2] * 0.6 + points(x, size * 1.6) * 0.4, sketch.mark("plaster", 0), size * 0.15)


SCENERY: dict[CoverKind, Callable[[SideSketch, float, int], None]] = {
    "tree": paint_tree,
    "pine": paint_pine,
    "palm": paint_palm,
    "bush": paint_bush,
    "rock": paint_rock,
    "reeds": paint_reeds,
    "log": paint_log,
    "haystack": paint_haystack,
    "crates": paint_crates,
    "stalagmite": paint_stalagmite,
    "mushroom": paint_mushroom,
}


def paint_tufts(sketch: SideSketch, roots: Floats, size: float = 0.8) -> None:
    """Paint grass or weeds at each spot (n, 2)."""
    starts = np.repeat(roots, 4, axis=0) + xy(sketch.dice.normal(0, 0.12, 4 * len(roots)), 0)
    ends = starts + polar(
        sketch.dice.normal(1.5, 0.4, len(starts)), size * sketch.dice.uniform(0.4, 1, len(starts))
    )
    sketch.ticks(
        starts,
        ends,
        sketch.mark("reed" if sketch.snowy else "moss", -0.3),
        FINE * sketch.weight * (0.8 if sketch.mono else 1.3),
    )


def paint_rubble(sketch: SideSketch, spots: Floats, size: float = 1) -> None:
    """Paint a fallen block at each spot (n, 2)."""
    for x, height in spots:
        with sketch.placed(x, height, sketch.dice.uniform(-40, 40)):
            half = size * sketch.dice.uniform(0.55, 1.15)
            sketch.block(-half, -size * 0.5, half, size * 0.5, "stone", sketch.dice.uniform(-0.2, 0.15))
