"""Roofs of tile, slate and thatch, and the battlemented tops of towers. Each is drawn about the origin."""

import math

import numpy as np

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import (
    blocks,
    boards_across,
    masonry,
    planks,
    stone_ring,
    weathering,
)
from fordwright.render.crossings.shapes import blob, circle, courses, points, polar, rectangle, rounded, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

_WALL_FT = 1.5


def paint_roof(sketch: Sketch, length: float, width: float, role: str, *, hipped: bool = False) -> None:
    """Paint a pitched roof, whose ridge runs the longer way."""
    with sketch.at(0, 0, 90 * (width > length)) as roof:
        x, y = max(length, width) / 2, min(length, width) / 2
        ridge = x - y * 0.8 * hipped
        for quarter in (0, 2, 1, 3)[: 4 if hipped else 2]:
            eave, run, top, high = (y, x, 0, ridge) if quarter % 2 else (x, y, ridge, 0)
            with roof.at(0, 0, 90 * quarter) as slope:
                _slope(slope, points((-top, high), (top, high), (eave, run), (-eave, run)), role)
        hips = [points((a * ridge, 0), (a * x, b * y)) for a in (-1, 1) for b in (-1, 1)] if hipped else []
        roof.cord([*hips, xy([-ridge, ridge], 0)], role, 0.9 if role == "thatch" else 0.5, 0.12, flat=True)
        joints = np.arange(-ridge + 0.6, ridge, 1.1)
        roof.ticks(xy(joints, -0.28), xy(joints + 0.3 * (role == "thatch"), 0.28), roof.ink(0.7), FINE)
        roof.draw(rectangle(-x, -y, x, y), None, BOLD)


def _slope(sketch: Sketch, face: Floats, role: str) -> None:
    """One face of a roof, which falls toward +y."""
    dice, light = sketch.dice, round(sketch.facing(xy(0, 1)) * 0.24 - 0.08, 2)
    box = Box(face[3, 0], face[0, 1], face[2, 0], face[2, 1])
    with sketch.within([face]):
        if role == "thatch":
            light -= 0 if sketch.mono else 0.08
            sketch.fill([face], sketch.tone(role, light))
            for row in np.arange(box.bottom, box.top, -1.7):
                x = np.arange(box.left, box.right + 0.3, 0.3)
                fringe = xy(x, row + dice.uniform(-0.2, 0.2, len(x)))
                sketch.stroke([fringe], sketch.tone(role, light - 0.35, 0.45), 0.3)
                for shift in (-0.38, 0.3)[: 1 if sketch.mono else 2]:
                    tops = fringe - xy(dice.normal(0, 0.12, len(x)), dice.uniform(0.4, 1.5, len(x)))
                    sketch.ticks(
                        tops + shift / 3,
                        fringe + shift / 3,
                        sketch.mark(role, light + shift, 0.75),
                        FINE * 0.8,
                    )
        else:
            sketch.fill([face], sketch.tone(role, light - (0 if sketch.mono else 0.5)))
            tiles = courses(dice, box, 1.05 + 0.45 * sketch.mono, 1 + 0.3 * sketch.mono, 0.07)
            tiles[:, 2:, 1] -= 0.09
            blocks(sketch, rounded(tiles, cut=0.13), role, light, 0.09)
        weathering(sketch, box, 0.25)
        if sketch.palette.season == "winter":
            x = np.linspace(box.left, box.right, 14)
            drift = xy(x, box.top + box.height * dice.uniform(0.6, 0.92, 14))
            outline = np.vstack([drift, (box.right + 9, box.top - 3), (box.left - 9, box.top - 3)])
            sketch.draw(rounded(outline, 2), sketch.tone("snow", min(0, light * 0.6)), FINE, 0.3)


def paint_chimney(sketch: Sketch, x: float, y: float) -> None:
    stack = rectangle(x - 1, y - 0.9, x + 1, y + 0.9)
    sketch.cast(stack, 4)
    sketch.draw(stack, sketch.tone("stone"))
    sketch.fill([rectangle(x - 0.5, y - 0.42, x + 0.5, y + 0.42)], sketch.tone("hole"))


def paint_spire(sketch: Sketch, radius: float, role: str, sides: int = 8) -> None:
    corners = circle(radius, sides)
    for n in range(sides):
        light = round(sketch.facing(corners[n - 1] + corners[n]) * 0.3 - 0.05, 2)
        sketch.draw(points((0, 0), corners[n - 1], corners[n]), sketch.tone(role, light), FINE)
    for share in np.arange(0.25, 1, 0.8 / radius):
        sketch.draw(corners * share, None, FINE * 0.7, 0.5)
    sketch.draw(corners, None)
    sketch.draw(circle(0.35, 8), sketch.tone("caution"), FINE)


def paint_merlons(sketch: Sketch, start: Floats, end: Floats, thickness: float = _WALL_FT) -> None:
    """A parapet between two points, with teeth that stand above it."""
    length = float(np.linalg.norm(end - start))
    with sketch.at(start[0], start[1], math.degrees(math.atan2(*(end - start)[::-1]))) as wall:
        half = thickness / 2
        base = Box(-half, -half, length + half, half)
        wall.fill([rectangle(*base) + wall.sun * 0.8], wall.tone("shadow", 0, 0.15 if wall.mono else 0.3))
        wall.draw(rectangle(*base), wall.tone("stone", -0.55 if wall.mono else -0.27), LINE * 0.8)
        x = np.linspace(0, length, max(2, round(length / 3.3) + 1))
        reach = np.where((x == 0) | (x == length), half, 1.05)
        teeth = np.stack(
            [xy(x + a * reach, b * half) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))], axis=1
        )
        _teeth(wall, teeth)


def _teeth(sketch: Sketch, teeth: Floats) -> None:
    sketch.fill_each(teeth + sketch.sun * 0.5, sketch.tone("shadow", 0, 0.15 if sketch.mono else 0.3))
    blocks(sketch, teeth, "snow" if sketch.palette.season == "winter" else "stone", 0.16, 0.07)
    sketch.ticks(teeth, np.roll(teeth, -1, axis=1), sketch.ink(), LINE * 0.85)


def paint_tower_top(sketch: Sketch, length: float, width: float) -> None:
    box = Box(-length / 2, -width / 2, length / 2, width / 2)
    masonry(sketch, box, 2.8, 2, "paving", -0.08)
    weathering(sketch, box.grown(-1), 0.3)
    if min(length, width) > 8:
        _trapdoor(sketch, box.left + 4.4, box.top + 4.6)
    rim = rectangle(*box.grown(-_WALL_FT / 2))
    for n in range(4):
        paint_merlons(sketch, rim[n - 1], rim[n])
    sketch.draw(rectangle(*box), None, BOLD)


def paint_turret_top(sketch: Sketch, radius: float) -> None:
    sketch.draw(circle(radius, 36), sketch.tone("paving", 0 if sketch.mono else -0.5), BOLD)
    for outer in np.arange(radius - _WALL_FT, 0.6, -1.7):
        blocks(
            sketch,
            stone_ring(sketch, max(0, outer - 1.6), outer, max(3, round(outer * 2.6))),
            "paving",
            -0.08,
        )
    inner = max(radius - _WALL_FT, radius / 2)
    _trapdoor(sketch, 0, 0)
    with sketch.within([circle(inner + 0.1)]):
        sketch.fill(
            [circle(radius + 2), (circle(inner) + sketch.sun)[::-1]],
            sketch.tone("shadow", 0, 0.15 if sketch.mono else 0.3),
        )
    sketch.fill(
        [circle(radius, 36), circle(inner, 36)[::-1]], sketch.tone("stone", -0.55 if sketch.mono else -0.27)
    )
    sketch.draw(circle(inner, 36), None, LINE * 0.8)
    _teeth(sketch, stone_ring(sketch, inner, radius, max(4, round(radius * 1.7)), 0.62))
    sketch.draw(circle(radius, 36), None, LINE)


def _trapdoor(sketch: Sketch, x: float, y: float) -> None:
    box = Box(x - 1.4, y - 1.4, x + 1.4, y + 1.4)
    planks(sketch, boards_across(sketch, box, 0.7, 0), light=-0.1)
    sketch.draw(rectangle(*box), None, LINE * 0.8)
    sketch.draw(circle(0.25, 8) + xy(x + 0.7, y), None, FINE)


def paint_roof_hole(sketch: Sketch, x: float, y: float, radius: float) -> None:
    hole = blob(sketch.dice, x, y, radius, 11, 0.35)
    sketch.fill([hole], sketch.tone("hole", 0.1))
    with sketch.within([hole]):
        sketch.cord([xy(x + step, [y - 9, y + 9]) for step in (-1.5, 0, 1.5)], "old-wood", 0.35)
    sketch.draw(hole, None)


def paint_pennant(sketch: Sketch, x: float, y: float) -> None:
    steps = np.linspace(0, 1, 9)
    spine = xy(x, y) + polar(-0.5, 5.5) * steps[:, None] + xy(0, 0.4 * np.sin(steps * 7))
    flag = np.concatenate([spine + xy(0, 0.9 * (1 - steps)), (spine - xy(0, 0.9 * (1 - steps)))[::-1]])
    sketch.fill([flag + sketch.sun * 2], sketch.tone("shadow", 0, 0.2))
    sketch.draw(flag, sketch.tone("danger"), FINE * 1.3)
    sketch.draw(circle(0.35, 8) + xy(x, y), sketch.tone("wood"), FINE)
