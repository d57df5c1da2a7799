"""The banks and the bed in section, with the reach of river or the gorge behind them."""

from functools import partial

import numpy as np
import shapely

from fordwright.generate.crossing.noise import wander
from fordwright.generate.crossing.records import CoverPiece
from fordwright.geometry.points import Box
from fordwright.render.crossings.elevation.buildings import paint_building
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.scenery import (
    SCENERY,
    paint_bush,
    paint_reeds,
    paint_rock,
    paint_tufts,
)
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, down_to, spaced
from fordwright.render.crossings.elevation.water import water_role
from fordwright.render.crossings.shapes import blobs, points, rectangle, rings_of, rounded, xy
from fordwright.render.crossings.sketch import BOLD, FINE

_BARREN = ("desert", "cave", "rock", "blight")


def turf_role(sketch: SideSketch, frame: ElevationFrame, side: int) -> str:
    return "cave" if frame.land.underground else "snow" if sketch.snowy else frame.land.banks[side].terrain


def paint_reach(sketch: SideSketch, frame: ElevationFrame) -> None:
    """The river going away to the horizon, between spurs of its banks."""
    land, box, dice, role = frame.land, frame.box, sketch.dice, water_role(frame)
    sheet, depth = rectangle(box.left, frame.floor, box.right, frame.horizon), frame.horizon - frame.water
    if sketch.mono:
        sketch.fill([sheet], sketch.air)
    else:
        sketch.wash(
            [sheet],
            frame.horizon,
            frame.water,
            sketch.distant(0.8).tone(role),
            sketch.distant(0.25).tone(role, 0.12),
        )
    count = int(min(land.width / sketch.weight, 200) * 2.2) + 20
    near = dice.random(count)
    starts = xy(dice.uniform(-0.7, 0.6, count) * (land.width + 10), frame.horizon - depth * near)
    ends = starts + xy((0.6 + 3 * near * dice.random(count)) * sketch.weight, 0)
    sketch.ticks(starts[::2], ends[::2], sketch.mark(role, -0.3, 0.4), FINE * sketch.weight * 0.8)
    if not sketch.mono:
        sketch.ticks(starts[1::2], ends[1::2], sketch.tone("foam", 0, 0.6), FINE * sketch.weight * 1.3)
    for near_by in (0.12, 0.36, 0.66):
        far = sketch.distant(0.42 * (1 - near_by))
        for side, sign in enumerate((-1, 1)):
            spread = (0.75 if land.kind in ("lake", "marsh") else 0.16) * (1 - near_by) + near_by
            tip = land.width * (sign * spread * dice.uniform(0.42, 0.52) + land.bend * 0.2 * (1 - near_by))
            x = tip + sign * np.linspace(0, 1, 50) ** 2 * box.width
            base = frame.horizon - depth * near_by
            high = max(0.3, (frame.levels[side] - base) * (0.5 + near_by * 0.6))
            rise = high * (1 - np.exp(-np.abs(x - tip) / (high * 1.8 + 1))) * (1 + 0.1 * wander(side, x, 5))
            shore = points(
                (x[-1], frame.floor),
                (sign * land.width * 0.6, frame.floor),
                (sign * land.width * 0.6, frame.water + 0.3),
                (tip + sign * land.width * 0.12, base - depth * 0.1),
            )
            spur = np.concatenate([xy(x, base + rise), shore])
            far.shape(spur, turf_role(sketch, frame, side), -0.06, FINE)
            for step in (
                () if frame.plain or land.underground or land.banks[side].terrain in _BARREN else (7, 10, 13)
            ):
                with far.placed(x[step] + dice.normal(0, 0.8), base + rise[step] * 0.6):
                    plant = paint_reeds if land.kind == "marsh" or step == 7 else paint_bush
                    plant(far, (0.5 + near_by * 1.7) * dice.uniform(0.7, 1.2), step + side)


def paint_gorge(sketch: SideSketch, frame: ElevationFrame) -> None:
    """The walls of a chasm, one behind another, going down into the dark."""
    land, box, rim = frame.land, frame.box, min(frame.levels)
    sheet = rectangle(box.left, frame.floor, box.right, frame.horizon)
    if not land.underground:
        sketch.fill([sheet], sketch.distant(0.6).tone("slate"))
    heights = np.linspace(0, frame.floor - rim - 1, 40)
    for layer, near in enumerate((0.15, 0.42, 0.72)):
        far = sketch.distant(0.6 * (1 - near))
        for side, sign in enumerate((-1, 1)):
            seed, top = land.seed + 80 + 2 * layer + side, rim - 4 * (1 - near)
            rough = 1.3 * wander(seed, heights, 6) + 0.5 * wander(seed + 9, heights, 1.5) + heights * 0.1
            face = xy(
                sign * (land.width / 2 * near + rough * sketch.weight**0.5) + land.bend * 5 * (1 - near),
                top + heights,
            )
            wall = np.vstack([face, (sign * box.width, face[-1, 1]), (sign * box.width, top + 2)])
            far.shape(
                wall, "cave", 0.1 * sign - (0.4 if land.underground and not sketch.mono else 0.12), FINE * 1.3
            )
            far.marks(face, face + xy(sign * sketch.dice.uniform(0.5, 4, 40), -0.3), 0.5)
    if sketch.mono:
        for step, lean in enumerate((0.0, 1.0, -1.0, 0.3)):
            x = np.linspace(-land.width / 2, land.width / 2, 50)
            edge = xy(x, rim - 9 - step * 6.5 + 2 * wander(step, x, 3))
            sketch.hatch([down_to(edge, min(frame.floor, edge[:, 1].min()))], 0.45, lean)
    else:
        dark = min(0.96, rim / 45)
        sketch.wash(
            [sheet],
            frame.horizon,
            max(frame.floor + 4, rim - 60),
            sketch.tone("hole", 0, 0),
            sketch.tone("hole", 0, dark),
        )


def paint_cover(sketch: SideSketch, frame: ElevationFrame) -> None:
    for piece in frame.cover:
        if abs(piece.x) < frame.land.width / 2 + (-3 if piece.kind == "reeds" else 4):
            continue
        away = min(1, -piece.y / 70)
        far, size = sketch.distant(round(0.05 + 0.3 * away, 2)), round(0.9 - 0.3 * away, 2)
        base = max(frame.ground_at(piece.x) - 0.2, frame.water + (frame.horizon - frame.water) * away * 0.7)
        reach = piece.radius * 1.7 + 3
        far.stamp(
            (piece, size),
            Box(-reach, -3, reach, piece.radius * 5 + 4),
            partial(_piece, piece=piece, size=size),
            piece.x,
            base,
        )


def _piece(sketch: SideSketch, piece: CoverPiece, size: float) -> None:
    sketch.painter.scale(size, size)
    if building := piece.building:
        paint_building(sketch.seeded(piece.variant), building, piece.variant, footing=2)
    else:
        SCENERY[piece.kind](sketch.seeded(piece.variant), piece.radius, piece.variant)


def paint_earth(sketch: SideSketch, frame: ElevationFrame) -> None:
    """The cut face of the ground: turf, soil and the beds of rock under them."""
    land, box, dice, weight = frame.land, frame.box, sketch.dice, sketch.weight
    profile, rocky = frame.profile, land.underground or land.kind == "chasm"
    body, role = down_to(profile, frame.floor - 5), "cave" if rocky else "earth"
    sketch.fill([body], sketch.tone(role, 0.16 if rocky else 0.42))
    x, top = np.linspace(box.left - 1, box.right + 1, 150), max(frame.levels)
    with sketch.within([body]):
        step = max(3.4 * weight, (top - frame.floor) / 16)
        for number, level in enumerate(np.arange(top - step, frame.floor - step, -step)):
            sag = 0 if rocky else (frame.ground(x * 0.8) - top) * 0.22
            bed = xy(
                x,
                level
                + sag
                + weight
                * (0.9 * wander(land.seed + number, x, 17 * weight) + 0.2 * wander(number, x, 3 * weight)),
            )
            if not sketch.mono:
                stratum = ("cave", "boulder", "cave", "earth") if rocky else ("sand", "earth", "road", "cave")
                sketch.fill(
                    [down_to(bed, frame.floor - 50)],
                    sketch.tone(stratum[number % 4], 0.08 + (0.25 * (stratum[number % 4] == "earth")), 0.55),
                )
            sketch.line([bed], FINE * (0.45 if sketch.mono else 0.8), 0.35)
            joints = bed[dice.integers(0, 150, 22 * rocky)]
            sketch.marks(joints, joints - xy(dice.normal(0, 0.5, len(joints)), step * 0.8), 0.35)
        soil = band(profile, 1.5 * weight)
        if sketch.mono:
            sketch.hatch(rings_of(shapely.LineString(profile).buffer(2 * weight, quad_segs=2)), 0.42)
        else:
            sketch.fill([soil], sketch.tone(role, -0.12, 0.7))
            fade, strength = ("hole", 0.3) if rocky else ("paper", 0.6)
            sketch.wash([body], top, frame.floor, sketch.tone(fade, 0, 0), sketch.tone(fade, 0, strength))
        spots = dice.uniform((box.left, frame.floor), (box.right, top), (450 if sketch.mono else 900, 2))
        spots = spots[spots[:, 1] < frame.ground(spots[:, 0]) - 0.8]
        sketch.dots(spots, sketch.ink(0.35), 0.09 * weight)
        for stone in rounded(blobs(dice, spots[:46], dice.uniform(0.25, 0.75, len(spots[:46])) * weight, 6)):
            middle = stone.mean(axis=0)
            sketch.draw(
                middle + (stone - middle) * (1.3, 0.75),
                sketch.tone("boulder", 0.1, 0.75),
                FINE * weight * 0.8,
                0.55,
            )
    _surface(sketch, frame)


def _surface(sketch: SideSketch, frame: ElevationFrame) -> None:
    land, profile, dice, weight = frame.land, frame.profile, sketch.dice, sketch.weight
    for side, sign in enumerate((-1, 1)):
        turf = profile[(profile[:, 0] * sign >= land.width / 2) & (profile[:, 1] > 0.4)]
        if len(turf) < 2:
            continue
        hem = turf - xy(0, weight * dice.uniform(0.45, 0.85, len(turf)))
        sketch.draw(
            np.concatenate([turf, hem[::-1]]),
            sketch.tone(turf_role(sketch, frame, side), 0.05),
            FINE * weight,
            0.5,
        )
        if not land.underground and land.banks[side].terrain not in _BARREN:
            x = dice.uniform(turf[0, 0], turf[-1, 0], 12 if sketch.snowy else 46)
            paint_tufts(sketch, xy(x, frame.ground(x)), 0.9 * weight**0.6)
    sketch.line([profile], BOLD * 0.8)
    shingle = spaced(-land.width / 2, land.width / 2, (1.1 if land.wading is not None else 3) * weight, 80)
    for x in (
        shingle + dice.normal(0, 0.5, len(shingle))
        if land.kind not in ("chasm", "marsh") and not frame.plain
        else ()
    ):
        with sketch.placed(x, frame.ground_at(x) - 0.25):
            paint_rock(
                sketch, dice.uniform(0.25, 0.45 if land.wading is not None else 0.8) * weight**0.6, int(x)
            )
