"""Bridges that move: the four drawbridges and the swing bridge."""

import itertools
import math

import numpy as np

from fordwright.generate.crossing.records import CrossingLayout, Extent
from fordwright.generate.crossing.walls import standing
from fordwright.geometry.points import Point
from fordwright.render.crossings.elevation.edges import open_stretches, paint_edge
from fordwright.render.crossings.elevation.frame import LIFT_TOWER_FT, ElevationFrame, leaf_ends
from fordwright.render.crossings.elevation.options import Barrier, Rigging
from fordwright.render.crossings.elevation.side_sketch import SideSketch, spaced
from fordwright.render.crossings.elevation.stone import paint_footing
from fordwright.render.crossings.elevation.timber import paint_sills, paint_wreck
from fordwright.render.crossings.shapes import points, polar, rectangle, xy
from fordwright.render.crossings.sketch import FINE, LINE


def _girder(
    sketch: SideSketch, start: Point, end: Point, depths: tuple[float, float], role: str, rail: float = 0
) -> None:
    """A riveted plate girder that hangs below the line between two points."""
    length = math.dist(start, end)
    with sketch.placed(*start, math.degrees(math.atan2(end.y - start.y, end.x - start.x))):
        x = spaced(0, length, 2.2 * max(1, sketch.weight * 0.7), 80)
        share = x / (length or 1) if depths[1] > depths[0] else 1 - x / (length or 1)
        under = xy(x, -min(depths) - abs(depths[1] - depths[0]) * share**2)
        if rail:
            sketch.marks(xy(x, 0), xy(x, rail), 0.9, FINE * 1.5)
            for level in (rail / 2, rail):
                sketch.rope(xy([0, length], level), 0.12, "metal")
        sketch.shape(np.vstack([under, (length, 0), (0, 0)]), role, 0, LINE)
        sketch.shadow([rectangle(0, -0.75, length, -0.3)])
        sketch.marks(xy(x, 0), under, 0.7)
        sketch.rope(under + points(0, 0.1), 0.22, role, 0.15)
        sketch.dots(
            np.concatenate([under * (1, level) + (0.35, 0) for level in (0.45, 0.7)])[np.tile(x < length, 2)],
            sketch.ink(0.7),
            0.12,
        )
        sketch.block(0, -0.35, length, 0, "metal", 0.1)


def _pier(sketch: SideSketch, frame: ElevationFrame, left: float, right: float, top: float) -> None:
    bed = max(frame.floor, float(frame.ground([left, right]).min()) - 0.5)
    paint_footing(sketch, frame, (left + right) / 2, right - left)
    sketch.wall(points((left - 0.4, bed), (left, top), (right, top), (right + 0.4, bed)), 0.05, 1.4)
    sketch.shadow(
        [
            points(
                (right - (right - left) / 4, bed),
                (right - (right - left) / 4, top),
                (right, top),
                (right + 0.4, bed),
            )
        ],
        0.7,
    )
    sketch.block(left - 0.4, top - 0.8, right + 0.4, top, "stone", 0.28)


def _wheel(sketch: SideSketch, x: float, height: float, radius: float, turn: float) -> None:
    angles = np.arange(48) * math.tau / 48 + math.radians(turn)
    sketch.shape(
        polar(angles, radius * np.resize([1, 1, 0.84, 0.84], 48)) + xy(x, height), "caution", -0.1, FINE
    )
    sketch.marks(xy([x] * 6, height), polar(angles[::8], radius * 0.7) + xy(x, height), 0.8)
    sketch.disc(x, height, radius * 0.25, "metal")


def paint_drawbridge(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, rigging: Rigging
) -> None:
    deck, leaves, top = layout.deck, layout.deck.leaves, layout.deck.height
    assert leaves
    paint_sills(sketch, layout, frame)
    role, thick = "rust" if deck.damage else "roof", layout.dimensions.pier_width_ft
    for edge, sign in zip(leaves.extent, (-1, 1), strict=True):
        left, right = sorted((edge - sign * 0.5, edge + sign * thick))
        _pier(sketch, frame, left, right, top - 1.8 if deck.stands_at(edge) else top * 0.45)
    for left, right in standing(deck.extent, open_stretches(layout)):
        _girder(sketch, Point(left, top), Point(right, top), (1.8, 1.8), "metal")
    paint_edge(sketch, layout, frame)
    paint_wreck(sketch, layout, frame, "rust")
    for number, (start, end) in enumerate(() if deck.fallen else leaf_ends(leaves, top)):
        heel = leaves.hinge if leaves.type == "single" else number
        hinged = leaves.type in ("single", "double")
        deep = min(1.2 + math.dist(start, end) / 7, top * 0.5) if hinged else 1.6
        _girder(
            sketch,
            start,
            end,
            (1.1, deep) if hinged and heel else (deep, 1.1 if hinged else deep),
            role,
            deck.parapet_height,
        )
        if hinged:
            _wheel(sketch, leaves.extent[heel], top - 1.5, 1.7, leaves.angle * (1 - 2 * heel))
        for step in (1, 3.5) if leaves.type == "retracting" else ():
            _wheel(sketch, leaves.extent[number] + (2 * number - 1) * step, top - 2.5, 0.9, leaves.gap * 30)
    for edge, sign in zip(leaves.extent, (-1, 1), strict=True) if leaves.type == "lift" else ():
        _lift_tower(sketch, edge, sign, top, None if deck.fallen else leaves.rise)
    for edge, sign, state in zip(leaves.extent, (-1, 1), rigging.barriers, strict=False):
        with sketch.placed(edge + sign * 1.5, top, 0, sign):
            paint_barrier(sketch, state, lamp=True)


def _lift_tower(sketch: SideSketch, edge: float, sign: int, deck: float, rise: float | None) -> None:
    with sketch.placed(edge, deck, 0, sign):
        if rise is not None:
            weight = LIFT_TOWER_FT - 5 - rise
            sketch.marks(points((-0.4, rise), (3.2, weight)), xy([-0.4, 3.2], LIFT_TOWER_FT), 1, FINE * 1.5)
            sketch.block(1.8, weight - 3, 4.2, weight, "stone", -0.15)
        for low, high in itertools.pairwise(spaced(0, LIFT_TOWER_FT, 4.5)):
            for start, end in (
                ((0.5, low), (4.8, high)),
                ((4.8, low), (0.5, high)),
                ((0.5, high), (4.8, high)),
            ):
                sketch.beam(start, end, 0.26, "metal")
        for x in (0.5, 4.8):
            sketch.beam((x, -1.8), (x, LIFT_TOWER_FT), 0.6, "metal")
        _wheel(sketch, 1.4, LIFT_TOWER_FT + 0.4, 1.9, (rise or 0) * 30)


def paint_barrier(sketch: SideSketch, state: Barrier, *, lamp: bool = False) -> None:
    """Paint a striped arm on a post. It lies across the road, so it is shown as if swung toward +x."""
    sketch.beam((0, 0), (0, 7 if lamp else 4.4), 0.5, "metal" if lamp else "bark")
    if lamp:
        sketch.disc(0, 7.3, 0.7, "leaf" if state == "up" else "danger", 0.15)
    with sketch.placed(0, 3.5, 76 if state == "up" else 0 if lamp else 24):
        sketch.block(-1.6, -0.5, -0.5, 0.5, "boulder", -0.2)
        for stripe in range(1 if state == "broken" else 6):
            sketch.block(
                stripe * 1.1 - 0.5, -0.27, stripe * 1.1 + 0.6, 0.27, "foam" if stripe % 2 else "danger"
            )
    sketch.disc(0, 3.5, 0.22, "metal")


def paint_swing_bridge(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """Paint a swing bridge, which looks shorter the further it has turned."""
    deck, top, turn = layout.deck, layout.deck.height, math.radians(layout.deck.turned)
    paint_sills(sketch, layout, frame)
    for pier in layout.piers:
        half = pier.thickness / 2
        _pier(sketch, frame, pier.x - half, pier.x + half, top - 4)
        sketch.block(pier.x - half * 0.8, top - 4, pier.x + half * 0.8, top - 1.8, "metal", -0.3)
        for x in spaced(pier.x - half * 0.68, pier.x + half * 0.68, 2.3, 14):
            _wheel(sketch, x, top - 3, 0.95, deck.turned * 3)
    paint_wreck(sketch, layout, frame, "rust")
    half = abs(math.cos(turn)) * deck.extent.length / 2 + abs(math.sin(turn)) * deck.edge
    for left, right in standing(Extent(-half, half), list(deck.fallen)):
        x = spaced(left, right, half / 5, 10)
        chord = xy(x, top + (3.5 if deck.fallen else 13 - 9.5 * (np.abs(x) / half) ** 0.8))
        for number in range(len(x) - 1):
            high, low = (number, number + 1) if x[number] >= 0 else (number + 1, number)
            sketch.beam(chord[high], (x[low], top), 0.35, "rust", -0.2)
            sketch.beam(chord[number], chord[number + 1], 0.65, "rust", 0.05)
        for at in chord:
            sketch.beam((at[0], top), at, 0.5, "rust")
            sketch.disc(at[0], at[1], 0.5, "metal")
        _girder(sketch, Point(left, top), Point(right, top), (1.8, 1.8), "metal", deck.parapet_height)
        for end, sign in ((left, 1), (right, -1)):
            for stripe in range(4):
                x0 = end + sign * stripe * 0.8
                sketch.block(x0, top - 1.8, x0 + sign * 0.8, top - 0.35, "hole" if stripe % 2 else "caution")
