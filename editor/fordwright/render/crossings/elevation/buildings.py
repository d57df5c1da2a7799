"""Houses, chapels, towers and castle walls from the side. Each stands on the origin."""

import numpy as np

from fordwright.generate.crossing.records import Building
from fordwright.geometry.curves import Floats
from fordwright.render.crossings.elevation.side_sketch import SideSketch, curve, spaced
from fordwright.render.crossings.shapes import points, rectangle, xy
from fordwright.render.crossings.sketch import FINE, LINE


def paint_building(
    sketch: SideSketch, building: Building, seed: int, footing: float = 0, inward: int = 0
) -> None:
    """Paint a building from the side.

    `footing` is how far its walls go below the origin. A gate shows its archway on the `inward` side.
    """
    half, height = building.length / 2, building.height
    if building.kind in ("house", "cottage", "booth"):
        _house(sketch, building, seed, footing)
    elif building.kind == "chapel":
        _chapel(sketch, half, height, footing)
    elif building.kind == "curtain":
        sketch.wall(
            np.vstack([(half, -footing), (-half, -footing), battlements(-half, half, height - 2, 2)]),
            -0.05,
            1.3,
        )
        for x in spaced(-half, half, 9)[1:-1]:
            _slit(sketch, x, height * 0.55)
    else:
        _tower(sketch, building, footing, inward)


def battlements(left: float, right: float, low: float, rise: float) -> Floats:
    """The top edge of a wall from left to right, with a merlon at each end."""
    count = 2 * max(1, min(150, round((right - left) / 4))) + 1
    cuts = np.linspace(left, right, count + 1)
    return xy(np.repeat(cuts, 2)[1:-1], low + rise * np.repeat(1 - np.arange(count) % 2, 2))


def lancet(x: float, low: float, half: float, height: float) -> Floats:
    side = np.vstack(
        [(half, 0), curve((half, height - half * 1.7), (half, height - half * 0.5), (0, height), 6)]
    )
    return np.asarray(np.concatenate([side, side[::-1] * (-1, 1)]) + xy(x, low))


def _slit(sketch: SideSketch, x: float, low: float) -> None:
    sketch.block(x - 0.7, low - 0.4, x + 0.7, low + 3.2, "stone", 0.22)
    sketch.fill([rectangle(x - 0.18, low, x + 0.18, low + 2.8)], sketch.tone("hole"))
    sketch.fill([rectangle(x - 0.5, low + 1.6, x + 0.5, low + 1.9)], sketch.tone("hole"))


def _window(sketch: SideSketch, x: float, low: float, half: float = 0.9, height: float = 2.3) -> None:
    lit = sketch.palette["paper"].lightness() < 110
    sketch.block(x - half, low, x + half, low + height, "caution" if lit else "slate", 0.2 if lit else -0.55)
    bars = (
        points((x, low), (x - half, low + height / 2)),
        points((x, low + height), (x + half, low + height / 2)),
    )
    sketch.ticks(*bars, sketch.tone("plaster"), 0.13)
    sketch.block(x - half - 0.2, low - 0.3, x + half + 0.2, low, "bark")


def _door(sketch: SideSketch, x: float, height: float = 6) -> None:
    sketch.shape(lancet(x, 0, 1.85, height + 0.55), "stone", 0.22, FINE)
    sketch.shape(lancet(x, 0, 1.35, height), "bark", -0.15, FINE * 1.3)
    sketch.marks(xy(x + np.array([-0.7, 0, 0.7]), 0), xy(x + np.array([-0.7, 0, 0.7]), height - 1))
    sketch.marks(xy(x - 1.3, [1.2, height - 2.2]), xy(x + 0.6, [1.2, height - 2.2]), 1, LINE)


def paint_roof(sketch: SideSketch, half: float, ridge: float, low: float, high: float, role: str) -> None:
    """Paint a roof whose eaves reach `half` to each side, and whose ridge reaches `ridge`."""
    outline = points((-half, low), (-ridge, high), (ridge, high), (half, low))
    sketch.fill([outline], sketch.tone(role))
    rows, dice = spaced(low, high, 0.85 * max(1, sketch.weight), 30)[:-1], sketch.dice
    x, row = np.meshgrid(spaced(-half, half, 0.9 * max(1, sketch.weight), 150), rows)
    tiles = xy(x + np.arange(len(rows))[:, None] % 2 * 0.45, row).reshape(-1, 2)
    with sketch.within([outline]):
        if role == "thatch":
            tiles = np.repeat(tiles, 2, axis=0) + dice.normal(0, 0.25, (2 * len(tiles), 2))
            sketch.marks(tiles, tiles + xy(-tiles[:, 0] * 0.02, 0.9), 0.35, FINE * 0.7)
        else:
            for shift in () if sketch.mono else (-0.14, 0.14):
                some = tiles[dice.random(len(tiles)) < 0.17]
                sketch.fill_each(some[:, None] + rectangle(0, 0, 0.9, 0.85), sketch.tone(role, shift))
            sketch.marks(xy(-half, rows), xy(half, rows), 0.55, FINE * 0.8)
            sketch.marks(tiles, tiles + points(0, 0.7), 0.35, FINE * 0.6)
        if sketch.snowy:
            hem = xy(np.linspace(-half, half, 14), low + (high - low) * dice.uniform(0.1, 0.3, 14))
            sketch.draw(np.vstack([hem, (half, high + 1), (-half, high + 1)]), sketch.tone("snow"), FINE, 0.3)
    sketch.shadow(
        [points((ridge * 0.92, high), (ridge, high), (half, low), (ridge + (half - ridge) * 0.45, low))], 0.7
    )
    sketch.shape(outline, None, line=LINE * 1.1)


def _house(sketch: SideSketch, building: Building, seed: int, footing: float) -> None:
    half, height = building.length / 2, building.height
    eaves, gabled = height * (0.78 if building.kind == "booth" else 0.6), building.width > building.length
    role = building.roofing
    if building.kind != "booth":
        sketch.wall(rectangle(half * 0.4, eaves, half * 0.4 + 1.8, height + 1.6), -0.08, 0.7)
        sketch.block(half * 0.4 - 0.2, height + 1.2, half * 0.4 + 2, height + 1.7, "stone", 0.1)
    front = np.vstack([rectangle(-half, 0, half, eaves)[:3], *[(0, height)] * gabled, (-half, eaves)])
    sketch.shape(front, "plaster", seed % 4 * 0.05 - 0.08, LINE)
    posts, floors = spaced(-half + 0.25, half - 0.25, 3.6, 12), spaced(1.4, eaves, 5.4, 8)
    for x in posts:
        sketch.beam(
            (x, 0), (x, eaves + gabled * (height - eaves) * (1 - abs(x) / half) * 0.95), 0.42, "bark", -0.1
        )
    for sign in (-1, 1):
        sketch.beam((sign * posts[-1], floors[-2]), (sign * posts[-2], eaves), 0.34, "bark", -0.1)
    for level in floors:
        sketch.beam((-half, level), (half, level), 0.45, "bark", -0.1)
    sketch.wall(rectangle(-half - 0.15, -footing, half + 0.15, 1.3), -0.05, 0.7)
    bays = (posts[:-1] + posts[1:]) / 2
    for storey, level in enumerate(floors[:-1]):
        for number, x in enumerate(bays):
            if not storey and number == 1 and building.door == "+y" and building.kind != "booth":
                _door(sketch, x, min(5.6, eaves - 1))
            elif storey < len(floors) - 2 or 0 < number < len(bays) - 1 or len(bays) < 3:
                _window(sketch, x, level + (floors[1] - floors[0]) * 0.36)
    if not gabled:
        sketch.shadow([rectangle(-half, eaves - 1.1, half, eaves)])
        paint_roof(sketch, half + 0.9, half * (0.55 if role == "thatch" else 0.85), eaves - 0.2, height, role)
        return
    verge = points((-half - 0.9, eaves - 0.6), (0, height + 0.3), (half + 0.9, eaves - 0.6))
    sketch.shadow(
        [
            points(
                (-half, eaves),
                (0, height),
                (half, eaves),
                (half, eaves - 1),
                (0, height - 1.5),
                (-half, eaves - 1.5),
            )
        ]
    )
    sketch.rope(verge, 0.8, role)
    sketch.snow(verge + points(0, 0.3))
    _window(sketch, 0, eaves + 1, 0.7, min(1.8, (height - eaves) / 3))


def _chapel(sketch: SideSketch, half: float, height: float, footing: float) -> None:
    """Its gable end, with a great window and a bellcote."""
    eaves = height * 0.58
    sketch.wall(
        points(
            (-1.6, height - 3),
            (-1.6, height + 3.6),
            (0, height + 5.6),
            (1.6, height + 3.6),
            (1.6, height - 3),
        ),
        0.1,
    )
    sketch.shape(lancet(0, height + 0.8, 0.8, 3), "hole", 0, FINE)
    sketch.shape(points((-0.55, 0), (-0.3, 1), (0.3, 1), (0.55, 0)) + xy(0, height + 1.4), "caution", 0, FINE)
    sketch.marks(
        points((0, 5.6), (-0.7, 7)) + xy(0, height), points((0, 7.8), (0.7, 7)) + xy(0, height), 1, LINE * 1.3
    )
    sketch.wall(points((-half, -footing), (-half, eaves), (0, height), (half, eaves), (half, -footing)), 0.12)
    verge = points((-half - 0.4, eaves - 0.2), (0, height + 0.2), (half + 0.4, eaves - 0.2))
    sketch.rope(verge, 0.7, "slate")
    sketch.snow(verge + points(0, 0.3))
    for sign in (-1, 1):
        steps = points(
            (-0.9, -footing),
            (-0.9, eaves),
            (0, eaves + 3.6),
            (0.7, eaves),
            (0.7, eaves * 0.5),
            (1.3, eaves * 0.4),
            (1.3, -footing),
        )
        sketch.wall(steps * (sign, 1) + xy(sign * (half - 0.4), 0), 0.05 - 0.14 * sign)
    wide, low, tall = half * 0.4, height * 0.2, height * 0.5
    sketch.shape(lancet(0, low - 0.5, wide + 0.6, tall + 1.3), "stone", 0.3)
    sketch.shape(lancet(0, low, wide, tall), "hole" if sketch.mono else "deep", -0.3)
    lights = [lancet(x * wide, low, wide / 3, tall * 0.68) for x in (-2 / 3, 0, 2 / 3)]
    sketch.stroke(
        [*lights, lancet(0, low + tall * 0.7, wide * 0.3, tall * 0.24)], sketch.tone("stone", 0.35), 0.24
    )
    sketch.block(-half + 0.5, -0.3, half - 0.5, 0.4, "stone", 0.25)


def _tower(sketch: SideSketch, building: Building, footing: float, inward: int) -> None:
    half, height = building.length / 2, building.height
    roofed = building.kind == "keep" and min(building.length, building.width) > 12
    crown = height - min(5, height / 3)
    peak = height + (min(half * 0.8, height * 0.2) if roofed else 0)
    flag = np.concatenate([curve((0, 5), (2, 5.6), (4.6, 4.1), 6), curve((4.6, 4.1), (2, 4), (0, 3.3), 6)])
    if min(building.length, building.width) > 15:
        sketch.line([xy(0, [crown, peak + 5])], LINE)
        sketch.shape(flag + xy(0, peak), "danger", 0, FINE)
    if roofed:
        paint_roof(sketch, half - 1.5, 0.05, height - 2, peak, "slate")
    shaft = points(
        (-half - 0.7, -footing),
        (-half - 0.7, 0),
        (-half, 2.5),
        (-half, crown),
        (half, crown),
        (half, 2.5),
        (half + 0.7, 0),
        (half + 0.7, -footing),
    )
    sketch.wall(shaft, 0.06, 1.2)
    top = np.vstack(
        [(half + 0.9, crown), (-half - 0.9, crown), battlements(-half - 0.9, half + 0.9, height - 1.8, 1.8)]
    )
    sketch.shadow([rectangle(-half, crown - 2, half, crown)], 1.2)
    for x in spaced(-half - 0.4, half + 0.4, 1.9, 30):
        sketch.shape(
            points((-0.45, 0), (0.45, 0), (0.4, -0.9), (0, -1.6), (-0.4, -0.9)) + xy(x, crown),
            "stone",
            0.15,
            FINE,
        )
    sketch.wall(top, 0.14, 1.2)
    middle = 0.0
    if building.kind == "turret":
        for start in (0.35, 0.7):
            sketch.shadow(
                [
                    rectangle(half * start, -footing, half, crown),
                    rectangle(half * start, crown, half + 0.9, height - 1.8),
                ],
                0.5,
            )
    elif building.kind == "gate" and inward:
        # The face with the archway is shown a little, as if the tower were turned.
        corner, middle = inward * half * 0.42, -inward * half * 0.29
        face = rectangle(corner, 0, inward * half, crown)
        sketch.shadow([face, rectangle(corner, crown, inward * (half + 0.9), height - 1.8)], 0.9)
        sketch.line([xy(corner, [0, height - 1.8])], FINE * 1.3)
        x, wide, tall = inward * half * 0.71, half * 0.19, min(13, crown * 0.6)
        sketch.shape(lancet(x, 0, wide + 0.45, tall + 0.9), "stone", 0.05, FINE)
        sketch.shape(lancet(x, 0, wide, tall), "hole", 0, FINE)
        bars = x + np.linspace(-0.6, 0.6, 4) * wide
        sketch.ticks(xy(bars, tall * 0.58), xy(bars, tall - 1), sketch.tone("old-wood"), 0.17)
        sketch.ticks(
            xy(x - wide * 0.9, tall * np.array([0.66, 0.76])),
            xy(x + wide * 0.9, tall * np.array([0.66, 0.76])),
            sketch.tone("old-wood"),
            0.17,
        )
    for storey, level in enumerate(spaced(0, crown, 10, 12)[:-1]):
        if storey:
            sketch.block(-half - 0.15, level - 0.25, half + 0.15, level + 0.25, "stone", 0.2)
        for x in (-half * 0.45, half * 0.45) if building.kind == "keep" else (middle,):
            if storey % 2 and building.kind != "turret":
                sketch.shape(lancet(x, level + 2.6, 1.4, 4.9), "stone", 0.28, FINE)
                sketch.shape(lancet(x, level + 3, 0.9, 3.9), "hole", 0, FINE)
            elif level + 8 < crown:
                _slit(sketch, x, level + 4)
