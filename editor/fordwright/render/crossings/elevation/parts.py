"""The parts of a build from the side: its buildings on their footings, and its smaller fittings."""

from dataclasses import replace
from functools import partial

import numpy as np

from fordwright.generate.crossing.records import Building, CrossingLayout, PlacedPart
from fordwright.geometry.points import Box
from fordwright.render.crossings.elevation.buildings import paint_building
from fordwright.render.crossings.elevation.frame import RAMP, ElevationFrame, part_base, way_height
from fordwright.render.crossings.elevation.ground import turf_role
from fordwright.render.crossings.elevation.scenery import paint_barrel, paint_crates
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, curve, spaced
from fordwright.render.crossings.elevation.steel import paint_barrier
from fordwright.render.crossings.shapes import points, rectangle, rounded, xy
from fordwright.render.crossings.sketch import FINE, LINE


def is_behind(part: PlacedPart) -> bool:
    """Whether the deck hides some of a part."""
    return (part.y < -1 and part.kind != "sinkhole") or part.kind in (
        "toll-bar",
        "barricade",
        "stepping-stones",
    )


def paint_approaches(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """An embankment up to each end that is above its bank."""
    for side, end in enumerate(layout.deck.extent):
        top = way_height(layout, frame, end)
        rise = top - frame.ground_at(end)
        if rise < 0.3 or abs(end) < frame.land.width / 2 or layout.deck.style == "log":
            continue
        x = np.linspace(end, end + (2 * side - 1) * rise * RAMP, 24)
        ground = xy(x, frame.ground(x))
        road = xy(x, np.maximum(top - np.abs(x - end) / RAMP, ground[:, 1]))
        sketch.shape(np.concatenate([road, ground[::-1]]), turf_role(sketch, frame, side), -0.08)
        sketch.marks(road, road + (ground - road) * np.resize([0.7, 0.4], (24, 1)), 0.4)
        sketch.shape(band(road[road[:, 1] >= ground[:, 1]], 0.35), "road", 0, FINE)


def paint_part(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, part: PlacedPart) -> None:
    sketch, base = sketch.seeded(part.seed), part_base(layout, frame, part)
    if part.buildings:
        _buildings(sketch, frame, part, base)
    elif part.kind in ("stakes", "stepping-stones"):
        _row(sketch, frame, part)
    elif part.kind == "cable":
        _cable(sketch, frame, part, cut=layout.deck.damage == "riddled")
    elif part.kind == "landing":
        _landing(sketch, frame, part)
    else:
        with sketch.placed(part.x, base, 0, -1 if part.x > 0 else 1):
            if part.kind == "toll-bar":
                paint_barrier(sketch, "down")
            else:
                {"barricade": _barricade, "lifting-span": _lifting_span, "sinkhole": _sinkhole}[part.kind](
                    sketch, part
                )


def _buildings(sketch: SideSketch, frame: ElevationFrame, part: PlacedPart, base: float) -> None:
    for building in sorted(part.buildings, key=lambda it: (it.y + it.width / 2, it.height)):
        x, half = part.x + building.x, building.length / 2
        low = max(frame.floor, float(frame.ground([x - half, x, x + half]).min()) - 0.6)
        footing = max(0.5, round((base - low) * 2) / 2)
        if part.afloat and building.kind == "house":
            footing = 0.5
            for at in spaced(x - half + 0.6, x + half - 0.6, 4):
                sketch.beam((at, base), (x + (at - x) * 0.6, base - 4.5), 0.5, "bark")
        inward = (1 if x < 0 else -1) * (part.kind == "gate-tower")
        far = sketch.distant(0.12) if part.y + building.y < -1 else sketch
        box = Box(-half - 3, -footing - 1, half + 6, building.height * 1.2 + 10)
        shape = replace(building, x=0, y=0)
        draw = partial(_building, building=shape, seed=part.seed, footing=footing, inward=inward)
        far.stamp((shape, part.seed, footing, inward), box, draw, x, base)
    if part.kind == "toll-house":
        with sketch.placed(part.x + part.length / 2, base + min(7.5, part.height * 0.55)):
            sketch.line([points((0, 0), (3, 0)), points((0, -1.2), (1.2, 0))], LINE)
            sketch.block(1, -2.1, 2.9, -0.3, "wood", 0.2)
            sketch.disc(1.95, -1.2, 0.55, "caution")


def _building(sketch: SideSketch, building: Building, seed: int, footing: float, inward: int) -> None:
    paint_building(sketch.seeded(seed), building, seed, footing, inward)


def _row(sketch: SideSketch, frame: ElevationFrame, part: PlacedPart) -> None:
    dice, stakes = sketch.dice, part.kind == "stakes"
    for x in spaced(part.box.left, part.box.right, 8 if stakes else 3.6, 90):
        bed = max(frame.ground_at(x), frame.floor)
        if stakes:
            foot, top = (
                points(x, bed - 1.5),
                points(x + dice.normal(0, 0.25), max(bed, 0) + part.height + dice.uniform(-0.4, 0.4)),
            )
            sketch.beam(foot, top, 0.42, "wood")
            sketch.beam(top - (0, 0.9), top, 0.46, "foam")
            sketch.beam(top - (0, 1.5), top - (0, 0.9), 0.46, "danger")
        elif bed < 0.3:
            half, high = dice.uniform(1, 1.35), dice.uniform(0.6, 0.95)
            stone = points(
                (-half * 1.1, bed - 0.3), (-half, high), (half * 0.9, high), (half * 1.15, bed - 0.3)
            ) + dice.normal(0, 0.08, (4, 2))
            sketch.shape(rounded(stone, cut=0.14) + xy(x, 0), "boulder", dice.uniform(0.05, 0.3))
            sketch.shadow([rectangle(x + half * 0.35, bed, x + half * 0.92, high - 0.25)], 0.8)


def _cable(sketch: SideSketch, frame: ElevationFrame, part: PlacedPart, *, cut: bool) -> None:
    ends = [points(x, max(frame.ground_at(x), 0) + part.height) for x in (part.box.left, part.box.right)]
    if cut:
        for end in ends:
            x = np.linspace(end[0], end[0] * 0.4, 20)
            sketch.rope(np.vstack([end, xy(x, frame.ground(x) + 0.2)[2:]]), 0.16)
    else:
        sketch.rope(curve(ends[0], (part.x, 2 * (frame.water + 4) - ends[0][1]), ends[1], 30), 0.16)
    for end in ends:
        sketch.beam(end + points(np.sign(end[0]) * -3, -part.height - 1), end - (0, 1), 0.45, "bark")
        sketch.beam(end - (0, part.height + 3), end + points(0, 1), 0.9, "wood")
        sketch.disc(end[0], end[1], 0.7, "metal")


def _landing(sketch: SideSketch, frame: ElevationFrame, part: PlacedPart) -> None:
    left, _, right, _ = part.box
    sketch.beam((left, part.height - 0.7), (right, part.height - 0.7), 0.6, "wood", -0.2)
    planks = spaced(left, right, 1)
    sketch.block(left, part.height - 0.4, right, part.height, "wood", 0.22)
    sketch.marks(xy(planks, part.height - 0.4), xy(planks, part.height), 0.9)
    for x in spaced(left + 0.6, right - 0.6, 4.8):
        sketch.beam(
            (x, max(min(frame.ground_at(x), 0) - 2.5, frame.floor)), (x, part.height + 1.1), 0.65, "bark", 0.1
        )


def _barricade(sketch: SideSketch, part: PlacedPart) -> None:
    half, high = part.length / 2, part.height
    paint_crates(sketch, half, 1)
    for x in (-half * 0.4, half * 0.5):
        for sign in (-1, 1):
            sketch.beam((x - sign * 1.8, 0), (x + sign * 2, high + 1.2), 0.4, "bark", 0.1 + 0.1 * sign)
    paint_barrel(sketch, -half - 0.6, 0)


def _lifting_span(sketch: SideSketch, part: PlacedPart) -> None:
    """A leaf on chains from a balance beam."""
    half, high = part.length / 2, part.height
    sketch.block(-half, -1.2, half, -0.4, "wood", -0.15)
    sketch.block(-half, -0.4, half, 0, "wood", 0.22)
    planks = spaced(-half, half, 1)
    sketch.marks(xy(planks, -0.4), xy(planks, 0), 0.9)
    for x in spaced(-half + 0.4, half - 0.4, 4):
        sketch.beam((x, -1), (x, 3.2), 0.32, "wood")
    sketch.beam((-half, 3), (half, 3), 0.32, "wood", 0.15)
    tip = points(half - 1, high + 1.2)
    for link in np.linspace(tip, (half - 1, 0), max(2, min(40, round(high / 0.6)))):
        sketch.shape(rounded(rectangle(-0.16, -0.38, 0.16, 0.38)) + link, None, line=FINE)
    sketch.beam((-half - 5, 0), (-half - 0.5, high * 0.65), 0.6, "bark", 0.1)
    sketch.beam((-half - 0.5, -1), (-half - 0.5, high), 1, "bark", 0.2)
    sketch.beam((-half - 7, high - 0.9), tip, 0.8, "wood")
    sketch.block(-half - 8, high - 2.8, -half - 5.2, high - 0.2, "boulder")
    sketch.disc(-half - 0.5, high - 0.3, 0.4, "metal")


def _sinkhole(sketch: SideSketch, part: PlacedPart) -> None:
    half = part.length / 2
    pit = curve((-half, 0.1), (0, -7), (half, 0.1))
    sketch.shape(pit + sketch.dice.normal(0, 0.12, pit.shape), "bog", -0.6)
    for x, size in ((-0.6, 0.3), (0.5, 0.2), (0.1, 0.14)):
        sketch.disc(x, -1 - size * 3, size, "bog", 0.3)
    sketch.beam((-half, 0.2), (-half * 0.3, -1.6), 0.6, "old-wood")
