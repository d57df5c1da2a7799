"""Arched bridges, with their voussoirs and cutwaters, and what decay does to them."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.generate.crossing.noise import chance, wander
from fordwright.generate.crossing.records import Arch, CrossingLayout, Extent, Pier
from fordwright.geometry.curves import Floats
from fordwright.render.crossings.elevation.edges import open_stretches, paint_edge
from fordwright.render.crossings.elevation.frame import ElevationFrame, deck_heights
from fordwright.render.crossings.elevation.scenery import paint_rubble, paint_tufts
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, down_to, spaced
from fordwright.render.crossings.plan.supports import has_refuges
from fordwright.render.crossings.shapes import blob, blobs, points, rectangle, rings_of, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE

STAGES = {"": 0, "worn": 1, "holed": 2, "riddled": 3}


def intrados(arch: Arch, count: int = 33) -> Floats:
    """The underside of an arch, from left to right in even steps. An odd count has a point at the crown."""
    half, rise = arch.extent.length / 2, max(arch.crown - arch.springing, 0.05)
    share = np.linspace(-1, 1, count)
    if arch.shape == "pointed":
        turn = (1 - np.abs(share)) * math.acos(0.6 / 1.6)
        line = xy(
            np.sign(share) * (1.6 * np.cos(turn) - 0.6) * half, np.sin(turn) / np.sin(turn).max() * rise
        )
    else:
        radius = (half**2 + rise**2) / (2 * rise)
        turn = share * math.atan2(half, radius - rise)
        line = xy(radius * np.sin(turn), radius * np.cos(turn) - radius + rise)
    return np.asarray(line + xy(arch.extent.middle, arch.springing))


def paint_arches(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, floor = layout.deck, frame.floor - 2
    x = spaced(*deck.extent, 2, 120)
    road = xy(x, deck_heights(deck, frame, x))
    buried = shapely.Polygon(down_to(frame.profile - (0, 0.1), floor - 50)).buffer(0)
    openings = [shapely.Polygon(down_to(intrados(arch), floor - 1)).buffer(0) for arch in layout.arches]
    lifts = [
        shapely.box(it.box.left, float(deck_heights(deck, frame, it.x)) - 7, it.box.right, deck.height + 30)
        for it in layout.parts
        if it.kind == "lifting-span"
    ]
    gone = shapely.union_all([*(_breach(layout, frame, gap) for gap in deck.fallen), *lifts])
    whole = shapely.Polygon(down_to(road, floor)).buffer(0) - shapely.union_all(openings) - buried
    face = whole - gone - _bites(sketch.seeded(deck.seed, 1), layout, frame)
    outlines = rings_of(face)
    for arch in layout.arches:
        _barrel(sketch, layout, frame, arch, gone | buried)
    sketch.stonework(outlines, 0, 0.8 if deck.style == "packhorse" else 1.1)
    with sketch.within(outlines):
        for arch in layout.arches:
            _voussoirs(sketch.seeded(deck.seed, arch.index), layout, arch)
        sketch.shadow([band(road, 1.0)], 0.7)
        for at in road[1:-1] if deck.style == "town-arch" else ():
            sketch.block(at[0] - 0.35, at[1] - 1.1, at[0] + 0.35, at[1], "stone", 0.25)
        _stains(sketch.seeded(deck.seed, 2), layout, frame)
    sketch.line(outlines, BOLD * 0.85)
    paint_edge(sketch, layout, frame, string_course=True)
    for pier in layout.piers:
        _cutwater(sketch, layout, frame, pier)
        paint_footing(sketch, frame, pier.x, pier.thickness)
    _decay(sketch.seeded(deck.seed, 3), layout, frame, face)


def _barrel(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, arch: Arch, gone: BaseGeometry
) -> None:
    """The inside of an arch, going back in perspective."""
    low = frame.water if frame.is_wet else max(frame.floor - 20, frame.ground_at(arch.extent.middle))
    near = np.vstack([(arch.extent.left, low), intrados(arch), (arch.extent.right, low)])
    near[:, 1] = np.maximum(near[:, 1], low)
    eye = points(0, min(frame.horizon, arch.crown - arch.extent.length * 0.45) - 4)
    far = near + (eye - near) * min(0.11, 2 * layout.deck.edge / (layout.deck.extent.length + 50))
    far[[0, -1], 1] = low - 1
    inside = rings_of(shapely.Polygon(near).buffer(0) - shapely.Polygon(far).buffer(0) - gone)
    sketch.fill(inside, sketch.tone("stone", 0 if sketch.mono else -0.38))
    if sketch.mono:
        sketch.hatch(inside, 0.2)
        sketch.hatch(inside, 0.2, -1)
    else:
        with sketch.within(inside):
            sketch.marks(near, far, 0.4)
    sketch.line(inside, FINE)
    if frame.is_wet and arch.standing and not sketch.mono:
        sketch.shadow([rectangle(arch.extent.left, low, arch.extent.right, low + 0.7)], 0.9)


def _voussoirs(sketch: SideSketch, layout: CrossingLayout, arch: Arch) -> None:
    span, stage = arch.extent.length, STAGES[layout.deck.damage]
    depth = min(1.15 + span / 36, span / 4)
    count = (
        2
        * int(
            np.clip(math.hypot(span / 2, arch.crown - arch.springing) / max(0.9, sketch.weight * 0.8), 2, 22)
        )
        + 2
    )
    inner = intrados(arch, count)
    along = np.gradient(inner, axis=0)
    out = xy(-along[:, 1], along[:, 0]) / np.linalg.norm(along, axis=1, keepdims=True)
    if arch.shape == "pointed" or layout.deck.style == "town-arch":
        sketch.stroke([inner + out * (depth + 0.5)], sketch.tone("shadow", 0, 0.2), 0.5)
        sketch.rope(inner + out * (depth + 0.15), 0.36, "stone", 0.3)
    steps = np.arange(count - 1)
    key = steps == count // 2 - 1
    reach = np.where(key, 1.3, 1 + 0.28 * (steps % 2) * (layout.deck.style == "round-arch"))[:, None] * depth
    stones = np.stack(
        [inner[:-1], inner[1:], inner[1:] + out[1:] * reach, inner[:-1] + out[:-1] * reach], axis=1
    )
    lights = 0.2 + 0.07 * sketch.dice.integers(-1, 2, count - 1) + 0.1 * key
    sketch.dressed(stones, np.where(sketch.dice.random(count - 1) < stage * 0.045, -0.62, lights))
    sketch.stroke([inner + out * 0.2], sketch.mark("stone", -0.3, 0.6), FINE * 0.6 if sketch.mono else 0.25)


def paint_footing(sketch: SideSketch, frame: ElevationFrame, x: float, thickness: float) -> None:
    """The stepped base of a pier, and the piles that it stands on."""
    bed, half = frame.ground_at(x), thickness / 2
    if bed < frame.floor or (frame.land.kind == "chasm" and bed > 1):
        return
    for at in spaced(x - half - 0.6, x + half + 0.6, 1.5 * max(1, sketch.weight), 8):
        pile = points((-0.3, -1), (0.3, -1), (0.3, -4.2), (0, -5.2), (-0.3, -4.2))
        sketch.shape(pile * min(1.5, max(0.7, sketch.weight)) + (at, bed), "bark", 0.1, FINE)
    sketch.wall(rectangle(x - half - 1.2, bed - 1.5, x + half + 1.2, bed + 0.4), -0.1)


def _cutwater(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, pier: Pier) -> None:
    deck, half, x = layout.deck, pier.thickness / 2, pier.x
    road, bed = float(deck_heights(deck, frame, x)), max(frame.ground_at(x), frame.floor - 1)
    lifted = any(gap.left < x < gap.right for gap in open_stretches(layout))
    if not pier.standing or lifted or bed > road - 4:
        return
    whole = all(abs(x - gap.middle) > gap.length / 2 + half for gap in (*deck.breaches[1], *deck.fallen))
    refuge = has_refuges(deck, pier.thickness) and whole
    spring = max((arch.springing for arch in layout.arches), default=0)
    top = (
        road + deck.parapet_height
        if refuge
        else max(bed + 1, min(road - half * 1.3 - 1.5, max(spring + 1, road * 0.35)))
    )
    peak = top if refuge else top + half * 1.3
    sketch.shadow(
        [
            points(
                (x + half, min(top, road)),
                (x, peak),
                (x + half + 0.9, top - 0.8 - refuge * bool(deck.damage) * deck.parapet_height),
                (x + half + 0.9 * refuge, max(spring, bed) + half),
                (x + half, max(spring, bed)),
            )
        ],
        0.8,
    )
    for sign, light in ((-1, 0.2), (1, -0.17)):
        side = rectangle(x, bed, x + sign * half, top)
        sketch.wall(side, light)
        if sketch.mono and sign > 0:
            sketch.hatch([side], 0.34, 0)
        if not refuge:
            sketch.shape(
                points((x, top), (x + sign * half, top), (x, peak)),
                "snow" if sketch.snowy else "stone",
                light + 0.08,
            )
        for level in (top, *[road] * refuge, *[0.9] * (bed < 0 and top > 2)):
            sketch.block(x, level - 0.5, x + sign * (half + 0.25), level, "stone", light + 0.12)
    if frame.is_wet and not sketch.mono:
        sketch.wash(
            [rectangle(x - half, bed, x + half, 3)],
            3,
            0,
            sketch.tone("needles", -0.2, 0),
            sketch.tone("needles", -0.2, 0.45),
        )


def _stains(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    if sketch.mono:
        return
    deck, dice = layout.deck, sketch.dice
    left, right = deck.extent
    if frame.is_wet:
        sketch.wash(
            [rectangle(left, frame.floor, right, 4)],
            4,
            0,
            sketch.tone("needles", -0.2, 0),
            sketch.tone("needles", -0.2, 0.4),
        )
    x = dice.uniform(left, right, 14 + 12 * STAGES[deck.damage])
    tops = xy(x, deck_heights(deck, frame, x))
    runs = points((-0.5, 0), (0.5, 0), (0.25, -0.7), (0, -1), (-0.3, -0.6)) * dice.uniform(
        (0.6, 2), (2.2, 7), (len(x), 1, 2)
    )
    sketch.fill_each(tops[:, None] + runs * max(1, sketch.weight * 0.7), sketch.tone("earth", -0.4, 0.13))


def _breach(layout: CrossingLayout, frame: ElevationFrame, gap: Extent) -> BaseGeometry:
    """What has fallen, with edges that step down the courses to stumps in the river."""
    seed, top = layout.deck.seed, layout.deck.height + layout.deck.parapet_height + 1
    heights = spaced(top, max(2.2, frame.floor + 5), 1.1 * max(1, frame.weight), 40)
    steps, inset = np.arange(len(heights)), np.linspace(-0.5, min(3, gap.length / 4), len(heights))
    left, right = (
        xy(
            np.repeat(edge + sign * (inset + 1.6 * chance(seed + sign, steps) - 0.8), 2)[:-1],
            np.repeat(heights, 2)[1:],
        )
        for edge, sign in ((gap.left, 1), (gap.right, -1))
    )
    x = spaced(left[-1, 0], right[-1, 0], 1.6)
    stumps = xy(
        np.repeat(x, 2)[1:], np.repeat(heights[-1] + np.round(wander(seed, x, 2.5) * 1.5) * 1.1, 2)[:-1]
    )
    return shapely.make_valid(shapely.Polygon(np.concatenate([left, stumps, right[::-1]]))).buffer(0)


def _bites(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> BaseGeometry:
    """Where a hole in the deck has taken some of the face with it."""
    deck = layout.deck
    return shapely.union_all(
        [
            shapely.Polygon(
                blob(
                    sketch.dice,
                    hole.x,
                    float(deck_heights(deck, frame, hole.x)) + 0.3,
                    hole.radius * 0.85,
                    9,
                    0.3,
                )
            ).buffer(0)
            for hole in deck.holes
        ]
    )


def paint_crack(sketch: SideSketch, x: float, height: float, length: float, width: float = LINE) -> None:
    steps = xy(
        sketch.dice.normal(0, 0.5, 8) * np.resize([1.6, 0.3], 8), -length / 4 * np.resize([0.15, 0.85], 8)
    )
    line = np.cumsum(np.vstack([(x, height), steps]), axis=0)
    sketch.line([line[:5]], width * 1.2)
    sketch.line(
        [line[4:], line[3] + steps[:3].cumsum(axis=0) * (-1, 0.6) - steps[0] * (-1, 0.6)], width * 0.6
    )


def _decay(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, face: BaseGeometry) -> None:
    deck, dice, stage = layout.deck, sketch.dice, STAGES[layout.deck.damage]
    if not stage:
        return
    size = max(1, sketch.weight * 0.7)
    x = dice.uniform(*deck.extent, int(min(14, 2 + deck.extent.length / 16) * stage))
    tops = xy(x, deck_heights(deck, frame, x))
    with sketch.within(rings_of(face)):
        for at, height in tops:
            paint_crack(sketch, at, height - 0.5, dice.uniform(3, 7) * size)
            scar = rectangle(0, 0, 2.2, 1.1) * size + (
                at + dice.uniform(2, 5),
                round(height - dice.uniform(2, 7)),
            )
            sketch.shape(scar, "stone", -0.6, FINE)
    for at, height in tops[::2][shapely.contains_xy(face, *(tops[::2] - (0, 1.2)).T)]:
        drop = dice.random(34) ** 1.5 * dice.uniform(2, 3 + stage)
        leaves = xy(at + dice.normal(0, 1, 34) * (1.2 - drop / drop.max()), height - drop * size + 0.3)
        for number, leaf in enumerate(blobs(dice, leaves, 0.36 * size, 5)):
            sketch.draw(
                leaf,
                sketch.tone("needles" if sketch.snowy else "leaf-3", number % 3 * 0.13 - 0.1),
                FINE * 0.6 * size,
                0.7,
            )
        paint_tufts(sketch, points((at, height)), 1.3)
    heaps = [*deck.breaches[1], *deck.fallen * 6]
    x = np.concatenate([np.zeros(0), *(dice.uniform(*gap, 7 if gap in deck.fallen else 3) for gap in heaps)])
    pile = dice.random(len(x)) ** 2 * (3.5 if deck.fallen else 0.3)
    if frame.floor < 0:
        paint_rubble(sketch, xy(x, frame.ground(x) + 0.4 + pile)[np.argsort(-pile)], size)
