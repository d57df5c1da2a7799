"""What lies far behind a crossing: sky, hills, woods and a town, or the depths of a cavern."""

import numpy as np

from fordwright.generate.crossing.noise import wander
from fordwright.geometry.curves import Floats, smoothstep
from fordwright.render.colours import mixed
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.side_sketch import SideSketch, curve, down_to, spaced
from fordwright.render.crossings.shapes import points, polar, rectangle, scalloped, xy
from fordwright.render.crossings.sketch import FINE, LINE

_RELIEF = {"mountains": 0.8, "hills": 0.48, "tundra": 0.36, "desert": 0.26, "marsh": 0.08, "jungle": 0.4}
"""How much of the sky the furthest hills fill."""
_WOODED = {
    "forest": 1.0,
    "jungle": 1.0,
    "desert": 0,
    "blight": 0,
    "tundra": 0.15,
    "marsh": 0.25,
    "mountains": 0.55,
}
_ROOFS = {"city": 26, "town": 16, "village": 7, "hamlet": 3}


def paint_sky(sketch: SideSketch, frame: ElevationFrame) -> None:
    box, dice, palette = frame.box, sketch.dice, sketch.palette
    whole, top = rectangle(box.left, frame.floor, box.right, -box.top), -box.top
    room, stormy = top - max(frame.levels), frame.land.flooded or sketch.snowy
    if sketch.mono:
        sketch.fill([whole], sketch.air)
        rows = top - room * 0.6 * np.linspace(0.01, 1, 26) ** 1.7
        x = np.linspace(box.left, box.right, 60)
        for number, row in enumerate(rows):
            drawn = (
                wander(frame.land.seed + number // 3, x[:-1] + number * 2, box.width / 7) > number / 15 - 1
            )
            sketch.marks(xy(x[:-1], row)[drawn], xy(x[1:], row)[drawn], 1, FINE * 0.4)
    else:
        blue = mixed(palette["ice"], palette["slate" if stormy else "water"], 0.45 if stormy else 0.27)
        blue = mixed(blue, palette["paper"], 0.15 if palette["paper"].lightness() > 110 else 0.72)
        sketch.wash(
            [whole], top, frame.horizon, blue, sketch.air, mixed(sketch.air, palette["sunlight"], 0.5)
        )
    for x in spaced(box.left, box.right, room * 1.25, 9):
        size = room * dice.uniform(0.16, 0.3)
        _cloud(sketch, x + dice.normal(0, room * 0.25), top - room * dice.uniform(0.2, 0.5), size)
    flock = (
        points(dice.uniform(-0.3, 0.3) * box.width, top - room * 0.25)
        + dice.normal(0, (3.5, 1.2), (4, 2)) * sketch.weight
    )
    wing = curve((0, 0), (0.3, 0.45), (0.8, 0.25), 5) * sketch.weight
    sketch.line([at + wing * (side, 1) for at in flock for side in (-1, 1)], FINE, 0.7)


def _cloud(sketch: SideSketch, x: float, height: float, size: float) -> None:
    along = np.linspace(-1, 1, 90)
    middles, radii = np.linspace(-0.8, 0.8, 8), sketch.dice.uniform(0.13, 0.26, 8)
    lift = (0.8 - np.abs(middles)) * sketch.dice.uniform(0.05, 0.38, 8)
    inside = radii[:, None] ** 2 - (along - middles[:, None]) ** 2
    puffs = np.where(inside > 0, np.sqrt(np.abs(inside)) + lift[:, None], 0).max(axis=0)
    outline = xy(along * 1.7, puffs * 1.15) * size + (x, height)
    if sketch.mono:
        sketch.fill([outline], sketch.air)
        sketch.line([outline], FINE * 0.6)
    else:
        strength = 0.9 if sketch.palette["paper"].lightness() > 110 else 0.25
        sketch.wash(
            [outline],
            height + size * 0.5,
            height,
            sketch.tone("foam", 0.3, strength),
            sketch.tone("foam", 0, 0.12),
        )


def paint_country(sketch: SideSketch, frame: ElevationFrame) -> None:
    """Paint three ridges, each nearer and lower than the last, with a valley where the river runs."""
    if frame.plain:
        return
    box, land = frame.box, frame.land
    x, room = np.linspace(box.left - 1, box.right + 1, 240), -box.top - frame.horizon
    room, across = min(room, 46 * sketch.weight), smoothstep(-land.width, land.width, x)
    first, second = (_RELIEF.get(bank.terrain, 0.26) for bank in land.banks)
    relief = first + (second - first) * across
    for layer, (share, haze) in enumerate(((1, 0.72), (0.66, 0.54), (0.4, 0.38))):
        seed, far = land.seed + 60 + 3 * layer, sketch.distant(haze)
        soft = 0.65 + 0.35 * wander(seed, x, room * 0.9) + 0.06 * wander(seed + 1, x, room / 4)
        sharp = 1 - 0.62 * np.abs(wander(seed, x, room * 0.7)) - 0.16 * np.abs(wander(seed + 1, x, room / 6))
        craggy = smoothstep(0.5, 0.75, relief) * (layer < 2)
        valley = 1 - (0.25 + 0.3 * layer) * np.exp(-((x / (land.width * 0.5 + 12)) ** 2))
        rise = (room * relief * share + (max(frame.levels) - frame.horizon) * 0.9) * valley
        ridge = xy(x, frame.horizon + rise * (soft + (sharp - soft) * craggy))
        _ridge(far, frame, ridge, layer, peaks=bool(craggy.max() > 0.5))
        if layer:
            _woods(far.distant(haze - 0.05), frame, ridge, 0.6 + 0.55 * layer)
        for side, bank in enumerate(land.banks) if layer == 2 else ():
            _town(sketch.distant(0.36), frame, 2 * side - 1, _ROOFS.get(bank.settlement, 0))


def _ridge(sketch: SideSketch, frame: ElevationFrame, ridge: Floats, layer: int, *, peaks: bool) -> None:
    terrain = frame.land.banks[layer % 2].terrain
    role = "slate" if peaks else "deep" if not layer else "snow" if sketch.snowy else terrain
    body = down_to(ridge, frame.floor)
    sketch.fill([body], sketch.air if sketch.mono else sketch.tone(role, -0.08 * sketch.snowy))
    if peaks and not layer and not sketch.mono:
        line = ridge[:, 1].max() - np.ptp(ridge[:, 1]) * (0.7 if sketch.snowy else 0.35)
        hem = np.minimum(ridge[:, 1], line + 1.6 * wander(7, ridge[:, 0], 1.4 * sketch.weight))
        sketch.fill(
            [np.concatenate([ridge, xy(ridge[:, 0], hem)[::-1]])], sketch.palette.tone("snow", 0, 0.85)
        )
    fall = np.maximum(0, -np.gradient(ridge[:, 1], ridge[:, 0]))
    reach = (
        np.minimum(fall, 0.9) * (ridge[:, 1] - frame.horizon) * sketch.dice.uniform(0.35, 0.75, len(ridge))
    )
    sketch.marks(ridge[fall > 0.06], (ridge - xy(reach * 0.45, reach))[fall > 0.06], 0.7, FINE * 0.8)
    sketch.line([ridge], FINE * 1.5)


def _woods(sketch: SideSketch, frame: ElevationFrame, ridge: Floats, size: float) -> None:
    size, dice = size * sketch.weight, sketch.dice
    for x in dice.permutation(spaced(ridge[0, 0], ridge[-1, 0], size * 1.15, 170)):
        terrain = frame.land.banks[int(x > 0)].terrain
        if (wander(frame.land.seed + int(size * 9), x, size * 7) + 1) / 2 > _WOODED.get(terrain, 0.42):
            continue
        at, radius = (
            points(x, np.interp(x, *ridge.T) - dice.uniform(-0.3, 0.7) * size),
            size * dice.uniform(0.8, 1.35),
        )
        if terrain in ("mountains", "tundra") or sketch.snowy:
            spire = points(
                (-0.6, -0.4), (-0.2, 0.6), (-0.4, 0.55), (0, 1.9), (0.4, 0.55), (0.2, 0.6), (0.6, -0.4)
            )
            sketch.shape(spire * radius + at, "needles", 0, FINE)
        else:
            sketch.shape(
                scalloped(dice, radius, 8) + at,
                ("leaf", "leaf-3")[int(dice.integers(2))],
                dice.uniform(-0.15, 0.1),
                FINE,
            )


def _town(sketch: SideSketch, frame: ElevationFrame, sign: int, count: int) -> None:
    dice, size = sketch.dice, max(1, sketch.weight**0.7)
    for number in range(count):
        share = 1 - number / count
        x = sign * (frame.land.width * 0.36 + size * dice.uniform(2, 14 + count * 2.2))
        with sketch.placed(x, frame.levels[sign > 0] + size * (share * count * 0.3 - 1)):
            sketch.painter.scale(size, size)
            half, high = dice.uniform(1.8, 3.2), dice.uniform(3, 5.5)
            if number == 1 and count > 3:
                sketch.block(-1.5, -14, 1.5, 10, "stone")
                sketch.shape(points((-1.8, 10), (0, 18), (1.8, 10)), "slate", 0, FINE)
                sketch.marks(xy([-0.5, 0.5], 7), xy([-0.5, 0.5], 8.8), 1, LINE * 2)
                continue
            sketch.block(-half, -14, half, high, "plaster", dice.uniform(-0.12, 0.1))
            ridge = half * 0.75 * (number % 2)
            roof = points((-half - 0.3, high), (-ridge, high + 2.6), (ridge, high + 2.6), (half + 0.3, high))
            sketch.shape(roof, "snow" if sketch.snowy else ("roof", "roof", "slate")[number % 3], 0, FINE)
            panes = xy(np.linspace(-half, half, 5)[1:-1], high - 1)
            sketch.marks(panes, panes - (0, 0.5), 1, LINE * 2.2)


def paint_cavern(sketch: SideSketch, frame: ElevationFrame) -> None:
    box, dice = frame.box, sketch.dice
    top, level = -box.top, max(frame.levels)
    whole, room = rectangle(box.left, frame.floor, box.right, top), top - level
    if sketch.mono:
        sketch.fill([whole], sketch.air)
    else:
        glow = mixed(sketch.air, sketch.palette["shallows"], 0.3)
        sketch.wash(
            [whole],
            top,
            frame.horizon - 8,
            sketch.tone("rock", -0.3),
            sketch.air,
            glow,
            mixed(glow, sketch.air, 0.5),
        )
    foot = frame.floor if frame.land.kind == "chasm" else frame.horizon - 1
    for haze in (0.85, 0.68):
        far = sketch.distant(haze)
        for x in spaced(box.left, box.right, room * 1.1, 10):
            share = np.linspace(-1, 1, 22)
            waist = room * (dice.uniform(0.02, 0.07) + 0.2 * share**4)
            heights = foot + (top - foot) * (share + 1) / 2
            left, right = (xy(sign * waist * dice.uniform(0.8, 1.2, 22), heights) for sign in (-1, 1))
            with far.placed(x + dice.normal(0, room * 0.3), 0):
                far.shape(np.concatenate([left, right[::-1]]), "rock", 0, FINE)
                far.shadow([np.concatenate([right * (0.3, 1), right[::-1]])], 0.4)
    x = np.linspace(box.left - 1, box.right + 1, 420)
    for layer, (haze, reach) in enumerate(((0.45, 0.36), (0.0, 0.17))):
        far, seed = sketch.distant(haze), frame.land.seed + 70 + layer
        vault = (
            reach * (0.55 + 0.2 * wander(seed, x, room / 2)) + 0.3 * (2 * (x - box.centre.x) / box.width) ** 4
        )
        spikes = sum(
            np.maximum(0, 1 - np.abs(x - at) / (room * dice.uniform(0.03, 0.07))) ** 1.5
            * dice.uniform(0.03, 0.26)
            * dice.uniform(0.4, 1)
            for at in dice.uniform(box.left, box.right, 34)
        )
        edge = xy(x, top - room * np.minimum(vault + spikes, 0.68))
        far.shape(down_to(edge, top + 1), "rock", -0.25 * (not sketch.mono), LINE)
        if sketch.mono:
            sketch.hatch([down_to(edge, top + 1)], 0.75 - 0.45 * layer, 0.25)
    if not sketch.mono:
        motes = polar(dice.uniform(0, 6.3, 50), dice.random(50)) * (box.width / 2, room * 0.3) + (
            0,
            level + room * 0.45,
        )
        sketch.dots(motes, sketch.tone("shallows", 0.5, 0.5), 0.2 * sketch.weight)
