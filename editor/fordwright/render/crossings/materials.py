"""Stonework, timber and loose stones, drawn piece by piece."""

import math

import numpy as np

from fordwright.generate.crossing.records import Deck
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.crossings.shapes import (
    blob,
    blobs,
    circle,
    courses,
    points,
    polar,
    rectangle,
    rounded,
    xy,
)
from fordwright.render.crossings.sketch import FINE, LINE, Sketch

_TONES = 5


def blocks(sketch: Sketch, outlines: Floats, role: str, light: float = 0, spread: float = 0.12) -> None:
    """Paint stones or tiles (n, k, 2), each in its own tone with a lit edge. Paint the joints first."""
    if sketch.draft:
        if outlines.size:
            low, high = outlines.min(axis=(0, 1)), outlines.max(axis=(0, 1))
            sketch.fill([rectangle(*low, *high)], sketch.tone(role, light))
        return
    if sketch.mono:
        sketch.fill_each(outlines, sketch.tone(role, light))
        sketch.stroke(np.concatenate([outlines, outlines[:, :1]], axis=1), sketch.ink(), FINE * 0.7)
        return
    middles = outlines.mean(axis=1, keepdims=True)
    faces = middles + (outlines - middles) * 0.93 + sketch.sun * 0.045
    sketch.fill_each(outlines, sketch.tone(role, light + 0.26))
    tones = sketch.dice.binomial(_TONES - 1, 0.5, len(outlines))
    for tone in range(_TONES):
        sketch.fill_each(faces[tones == tone], sketch.tone(role, light + spread * (tone - 2) / 1.4))


def masonry(
    sketch: Sketch, box: Box, along: float, across: float, role: str = "stone", light: float = 0
) -> None:
    """A rectangle of squared stones, in rows that run along its longer side."""
    sketch.fill([rectangle(*box)], sketch.tone(role, 0 if sketch.mono else light - 0.5))
    upright = box.height > box.width
    laid = courses(
        sketch.dice, Box(box.top, box.left, box.bottom, box.right) if upright else box, along, across
    )
    blocks(sketch, rounded(laid[..., ::-1] if upright else laid, cut=0.08), role, light)


def stone_ring(sketch: Sketch, inner: float, outer: float, count: int, share: float = 0.94) -> Floats:
    """Return wedge-shaped stones (count, 6, 2) round the origin, each filling a share of its sector."""
    middles = (np.arange(count) + sketch.dice.uniform()) * math.tau / count
    spread = np.array([-1, 0, 1, 1, 0, -1]) * share * math.pi / count
    return polar(middles[:, None] + spread, np.array([outer] * 3 + [inner] * 3))


def planks(
    sketch: Sketch, boards: Floats, role: str = "wood", light: float = 0, *, nailed: bool = True
) -> None:
    """Paint boards (n, 4, 2) whose first edge runs along the grain."""
    if sketch.draft:
        sketch.fill_each(boards, sketch.tone(role, light))
        return
    dice, count = sketch.dice, len(boards)
    tones = dice.binomial(4, 0.5, count)
    for tone in range(5):
        sketch.fill_each(
            boards[tones == tone], sketch.tone(role, light + (0 if sketch.mono else (tone - 2) * 0.085))
        )

    def inside(along: Floats, across: Floats) -> Floats:
        start, length, width = boards[:, None, 0], boards[:, 1] - boards[:, 0], boards[:, 3] - boards[:, 0]
        return np.asarray(start + along[..., None] * length[:, None] + across[..., None] * width[:, None])

    shape = (count, 1 if sketch.mono else 3)
    start, across = dice.uniform(0, 0.65, shape), dice.uniform(0.2, 0.8, shape)
    ends = inside(start + dice.uniform(0.15, 0.35, shape), across + dice.uniform(-0.1, 0.1, shape))
    sketch.ticks(inside(start, across), ends, sketch.mark(role, light - 0.45, 0.55), FINE * 0.6)
    sketch.ticks(boards, np.roll(boards, -1, axis=1), sketch.ink(0.8), FINE)
    if nailed:
        nails = inside(np.tile([0.1, 0.9], (count, 1)), dice.uniform(0.35, 0.65, (count, 2)))
        sketch.dots(nails, sketch.ink(0.75), 0.13)


def boards_across(sketch: Sketch, box: Box, breadth: float = 1.05, ragged: float = 0.2) -> Floats:
    """Return boards (n, 4, 2) that lie along y, side by side from the left of the box to its right."""
    count = max(1, round(box.width / breadth))
    cuts = np.linspace(box.left, box.right, count + 1)
    cuts[1:-1] += sketch.dice.uniform(-0.15, 0.15, count - 1) * breadth
    top, bottom = (edge + sketch.dice.uniform(-ragged, ragged, count) for edge in (box.top, box.bottom))
    left, right, lean = cuts[:-1] + 0.03, cuts[1:] - 0.03, sketch.dice.uniform(-0.2, 0.2, count) * ragged
    return np.stack(
        [xy(left, top), xy(left + lean, bottom), xy(right + lean, bottom), xy(right, top)], axis=1
    )


def timber(sketch: Sketch, start: Floats, end: Floats, thickness: float, role: str = "bark") -> None:
    """A round log with its bark on."""
    dice, length = sketch.dice, float(np.linalg.norm(end - start))
    light = round(dice.uniform(-0.08, 0.2), 1)
    with sketch.at(start[0], start[1], math.degrees(math.atan2(*(end - start)[::-1]))) as log:
        x, half = np.linspace(0, length, max(3, int(length / 2.5))), thickness / 2
        sides = [xy(x, sign * half * dice.uniform(0.88, 1.08, len(x))) for sign in (-1, 1)]
        tips = [points((length + half * 0.3, 0)), points((-half * 0.3, 0))]
        log.draw(
            np.concatenate([sides[0], tips[0], sides[1][::-1], tips[1]]), log.tone(role, light), FINE * 1.5
        )
        lee = half * (0.55 if log.sun[1] > 0 else -0.55)
        log.stroke([xy([0, length], lee)], log.tone(role, light - 0.35, 0.7), half * 0.6, flat=True)
        log.stroke([xy([0, length], -lee * 0.6)], log.tone(role, light + 0.3, 0.7), half * 0.45, flat=True)
        count = int(length * thickness * 0.7) + 1
        marks = xy(dice.uniform(0, length * 0.85, count), dice.uniform(-0.7, 0.7, count) * half)
        log.ticks(
            marks, marks + xy(dice.uniform(0.3, 1, count) * min(1.6, length / 7), 0), log.ink(0.5), FINE * 0.7
        )


def post(sketch: Sketch, x: float, y: float, radius: float = 0.45, height: float = 4) -> None:
    foot = points((x, y))
    reach = foot + sketch.sun * height * 0.4
    sketch.ticks(foot, reach, sketch.tone("shadow", 0, 0.17 if sketch.mono else 0.3), radius * 1.8)
    sketch.draw(circle(radius, 10) + foot, sketch.tone("bark", 0.05), FINE * 1.4)
    sketch.fill([circle(radius * 0.62, 8) + foot - sketch.sun * radius * 0.1], sketch.tone("wood", 0.3))


def pebbles(sketch: Sketch, spots: Floats, radii: Floats, role: str = "boulder") -> None:
    stones = blobs(sketch.dice, spots, radii, 7, 0.17)
    edge = spots[:, None] + (stones - spots[:, None]) * (
        1 + (0.09 if sketch.mono else 0.06) / np.reshape(radii, (-1, 1, 1))
    )
    sketch.fill_each(edge + sketch.sun * 0.06, sketch.ink(0.62))
    tones = sketch.dice.integers(0, 3, len(spots))
    for tone in range(3):
        sketch.fill_each(stones[tones == tone], sketch.tone(role if tone else "paving", 0.19 * tone - 0.08))


def boulder(
    sketch: Sketch, x: float, y: float, radius: float, role: str = "boulder", top: float = 0.58
) -> None:
    """A rock with facets round a flat top, which is the share `top` of its width."""
    dice, middle = sketch.dice, points(x, y)
    foot = blob(dice, x, y, radius, 7 + int(radius), 0.17)
    crown = (
        middle
        + (foot - middle) * dice.uniform(top - 0.13, top + 0.13, (len(foot), 1))
        - sketch.sun * radius * 0.1
    )
    sketch.fill([foot], sketch.tone(role, -0.1))
    for n in range(len(foot)):
        facet = points(foot[n - 1], foot[n], crown[n], crown[n - 1])
        sketch.fill(
            [facet], sketch.tone(role, sketch.facing(foot[n - 1] + foot[n] - 2 * middle) * 0.36 - 0.12)
        )
    snowy = sketch.palette.season == "winter"
    sketch.draw(crown, sketch.tone("snow") if snowy else sketch.tone(role, 0.16), FINE * 0.8, 0.45)
    sketch.ticks(foot[::2], crown[::2], sketch.ink(0.5), FINE)
    if radius > 1.5:
        crack = np.cumsum(
            points(crown[0], *((middle - crown[0]) * 0.4 + dice.normal(0, radius * 0.08, (3, 2)))), axis=0
        )
        sketch.stroke([crack], sketch.ink(0.55), FINE)
        lichen = crown[2] * 0.7 + middle * 0.3 + dice.normal(0, radius * 0.14, (9, 2))
        sketch.fill_each(blobs(dice, lichen, radius * 0.09), sketch.tone("moss", 0.1, 0.5))
    sketch.draw(foot, None, LINE * min(1.5, 0.6 + radius / 3))


def weathering(sketch: Sketch, box: Box, amount: float) -> None:
    """Paint stains and moss, or snow in winter. An `amount` of 1 is long neglect."""
    dice, count = sketch.dice, min(300, int(box.width * box.height / 22 * (0.5 + amount)) + 1)
    if sketch.mono or sketch.draft:
        return
    spots = dice.uniform(box[:2], box[2:], (count, 2))
    sketch.fill_each(
        rounded(blobs(dice, spots, dice.uniform(0.6, 2, count), 6, 0.4)), sketch.tone("earth", -0.3, 0.09)
    )
    snowy = sketch.palette.season == "winter"
    patches = spots[: int(count * (1 if snowy else amount * 0.7))].copy()
    patches[:, 1] = np.where(patches[:, 1] < box.centre.y, box.top + 0.4, box.bottom - 0.4)
    tufts = (patches[:, None] + dice.normal(0, (0.9, 0.45), (len(patches), 7, 2))).reshape(-1, 2)
    sizes = dice.uniform(0.15, 0.45, len(tufts)) * (2.2 if snowy else 1)
    sketch.fill_each(rounded(blobs(dice, tufts, sizes, 5)), sketch.tone("moss", 0, 0.85 if snowy else 0.6))


def wood_of(deck: Deck) -> str:
    return "old-wood" if deck.damage else "wood"
