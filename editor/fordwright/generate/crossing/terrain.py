"""The shape of a landscape: its banks, its way, the depth of its water and the walls of a cavern.

A `side` is 0 for the start's bank and 1 for the far one. Functions take and give arrays of one shape.
"""

import numpy as np

from fordwright.generate.crossing.noise import mottle, wander
from fordwright.generate.crossing.records import Landscape
from fordwright.geometry.curves import Floats, smoothstep
from fordwright.geometry.points import Box

_STRAIGHT_FT = 17
"""How far the way runs straight on from each bank."""


def midstream(land: Landscape, y: Floats) -> Floats:
    """The x of the middle of the river."""
    if land.canal:
        return np.zeros_like(y, dtype=float)
    radius = 60 + land.width / 2
    meander = min(9, 4 + land.width / 10) * wander(land.seed + 1, y, 26 + land.width / 2)
    curve = land.bend * 0.8 * (np.hypot(y, radius) - radius)
    return np.asarray(land.skew * y + curve + meander * smoothstep(4, 45, np.abs(y)))


def bank_x(land: Landscape, side: int, y: Floats, *, today: bool = False) -> Floats:
    """The x of a bank. `today` gives the edge of the water, which a flood pushes inland."""
    seed, size = land.seed + 10 * (side + 1), min(1.0, land.width / 45) + (land.kind in ("lake", "marsh"))
    rough = 5 * wander(seed, y, 23) + 1.7 * wander(seed + 1, y, 7.5)
    fine = 0.45 * wander(seed + 2, y, 2.3)
    if land.kind == "chasm":
        steps = np.floor(y / 3.5)
        knots = [wander(seed + 3, steps + n, 1) for n in (0, 1)]
        fine = 0.4 * fine + 1.5 * size * (knots[0] + (knots[1] - knots[0]) * (y / 3.5 - steps))
    away = smoothstep(0, 16, np.abs(y) - land.way_width / 2)
    half = land.width / 2 + rough * size * away + fine * (0.3 + 0.7 * away) * min(1, land.width / 8)
    if land.canal:
        half = np.full_like(half, land.width / 2)
    if land.wading is not None:
        half = half + min(3, land.width / 8) * np.exp(-((y / land.way_width) ** 2))
    if today and land.flooded:
        half = half + 3 + (8 + 5 * wander(seed + 4, y, 13) + 1.5 * wander(seed + 5, y, 4)) * away
    return np.asarray(midstream(land, y) + (2 * side - 1) * half)


def inland(land: Landscape, x: Floats, y: Floats, *, today: bool = False) -> Floats:
    """Return the feet along x from the nearer bank, which are negative in the gap."""
    if not np.size(y):
        return np.zeros_like(x)
    low, high = np.floor(np.min(y)), np.ceil(np.max(y))
    if np.size(y) > 8 * (high - low):  # For many points, look the banks up in a table.
        knots = np.arange(low, high + 0.5, 0.25)
        index = ((y - low) * 4 + 0.5).astype(np.int32)
        first, second = (bank_x(land, side, knots, today=today)[index] for side in (0, 1))
    else:
        first, second = (bank_x(land, side, y, today=today) for side in (0, 1))
    return np.asarray(np.maximum(first - x, x - second))


def way_y(land: Landscape, x: Floats) -> Floats:
    """The y of the middle of the way."""
    if land.underground:
        return np.zeros_like(x, dtype=float)
    past = np.maximum(0, np.abs(x) - land.width / 2 - _STRAIGHT_FT)
    bend = np.where(x < 0, land.banks[0].way_bend, land.banks[1].way_bend)
    sway = 2.2 * np.sin(past / 11) * smoothstep(0, 14, past) * np.sign(x) * (land.seed % 2 * 2 - 1)
    return np.asarray(bend * (np.hypot(past, 14) - 14) + sway * (land.way != "highway"))


def off_way(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return the feet from the edge of the way, which are negative on it."""
    return np.asarray(np.abs(y - way_y(land, x)) - land.way_width / 2)


def _along(seed: int, y: Floats) -> Floats:
    """A slow wave from -1 to 1, cheap enough for every pixel."""
    return np.asarray(0.65 * np.sin(y / 13 + seed % 97) + 0.35 * np.sin(y / 5.9 + seed % 89))


def shelving(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return how gently the nearer bank slopes, from 0 (steep) to 1 (a beach, as inside a bend)."""
    sign = np.clip((x - land.skew * y) / (land.width / 4), -1, 1)
    beach = smoothstep(
        -0.5, 0.9, sign * (land.bend + 1.3 * _along(land.seed + 3, y)) + 0.7 * _along(land.seed, y)
    )
    if land.wading is None:
        return beach
    return np.asarray(np.maximum(beach, np.exp(-((y / (1.6 * land.way_width)) ** 2))))


def depth_at(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return the depth of the water or the chasm at each spot, with no flood."""
    out = np.maximum(0, -inland(land, x, y))
    shelf = min(land.width * 0.3, 24) * (0.55 + 0.9 * shelving(land, x, y))
    depth = land.depth * (1 - np.exp(-((out / shelf) ** 1.4) * 1.6))
    if land.wading is None:
        return np.asarray(depth)
    bar = 1 - smoothstep(-1, 11, off_way(land, x, y) + 1.2 * mottle(land.seed + 4, x, y, 9))
    return np.asarray(depth * (1 - bar) + np.minimum(depth, land.wading * 0.55) * bar)


def _cavern_reach(land: Landscape, side: int, hand: int, behind: Floats) -> Floats:
    seed = land.seed + 40 + 2 * side + (hand > 0)
    rough = 6 * wander(seed, behind, 11) + 1.8 * wander(seed + 4, behind, 3.1) + 0.6 * wander(seed, behind, 1)
    return np.asarray(land.way_width / 2 + 8 + 420 / np.maximum(behind - 7, 0.2) + rough)


def in_rock(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return roughly how many feet each spot lies inside the rock round a cavern. It is negative outside."""
    behind = inland(land, x, y)
    quarters = [(side, hand) for side in (0, 1) for hand in (-1, 1)]
    reach = np.select(
        [((x > midstream(land, y)) == side) & (y * hand >= 0) for side, hand in quarters],
        [_cavern_reach(land, side, hand, behind) for side, hand in quarters],
    )
    return np.asarray(np.abs(y) - reach)


def cavern_walls(land: Landscape, box: Box) -> list[Floats]:
    """The cavern's walls (n, 2), two a side, each from far along the river to far along the way."""
    behind = np.concatenate([np.arange(7.2, 22, 0.125), np.arange(22, box.width + box.height + 40, 0.75)])
    walls = []
    for side in (0, 1) if land.underground else ():
        for hand in (-1, 1):
            y = hand * _cavern_reach(land, side, hand, behind)
            jagged = 0.9 * wander(land.seed + 50 + side, y, 2.7) + 1.6 * wander(land.seed + 52 + side, y, 8)
            x = bank_x(land, side, y) + (2 * side - 1) * (behind + jagged * smoothstep(25, 45, np.abs(y)))
            walls.append(np.column_stack([x, y]))
    return walls
