"""The sides of a chasm and the walls of a cavern."""

import numpy as np
import shapely

from fordwright.generate.crossing.noise import wander
from fordwright.generate.crossing.terrain import bank_x, cavern_walls, in_rock, midstream
from fordwright.geometry.curves import Floats
from fordwright.render.colours import mixed
from fordwright.render.crossings.materials import boulder, pebbles
from fordwright.render.crossings.plan.ground import GroundView
from fordwright.render.crossings.shapes import cracks_between, polar, rings_of, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

_LEDGES = 6
_PILLAR_FT = 2.4


def paint_chasm(sketch: Sketch, view: GroundView) -> None:
    """Paint a chasm whose sides fall away in ledges of split rock, each darker than the one above."""
    land, sketch, y = view.land, sketch.seeded(view.land.seed, 7), view.along_river(0.5)
    rims = [xy(bank_x(land, side, y), y) for side in (0, 1)]
    whole = [np.concatenate([rims[0], rims[1][::-1]])]
    with sketch.within(whole):
        sketch.fill(whole, sketch.tone("hole"))
        for ledge in reversed(range(_LEDGES)):
            for side in (0, 1):
                _ledge(sketch, view, side, ledge)
    for side, rim in enumerate(rims):
        sign = 2 * side - 1
        sketch.stroke([rim + xy(sign * 0.3, 0)], sketch.tone("boulder", 0.4, 0.7), 0.4)
        sketch.stroke([rim], sketch.ink(), BOLD * 1.2)
        starts = rim[sketch.dice.random(len(rim)) < 0.09]
        steps = xy(sign * 0.8, 0) + sketch.dice.normal(0, 0.45, (len(starts), 4, 2))
        steps[:, 0] = starts
        sketch.stroke(np.cumsum(steps, axis=1), sketch.ink(0.7), FINE * 1.3)


def _ledge(sketch: Sketch, view: GroundView, side: int, ledge: int) -> None:
    land, dice, sign = view.land, sketch.dice, 2 * side - 1
    y = view.along_river(_PILLAR_FT)
    y = y + dice.uniform(-0.9, 0.9, len(y))
    rim, step = bank_x(land, side, y), min(land.width * 0.062, 5)
    out = step * (
        ledge + 1 + 0.75 * wander(land.seed + ledge + 9 * side, y, 9) + dice.uniform(-0.3, 0.3, len(y))
    )
    foot = xy(rim - sign * np.minimum(np.maximum(out, 0.4), np.abs(rim - midstream(land, y))), y)
    top = xy(rim + sign * 2, y)
    nose = (foot[:-1] + foot[1:]) / 2 - xy(sign * dice.uniform(0, 0.35, len(y) - 1) * step, 0)
    pillars = np.stack([top[:-1], foot[:-1], nose, foot[1:], top[1:]], axis=1)
    edge = pillars[:, 1:4].reshape(-1, 2)
    gloom, lit = (ledge + 0.8) / (_LEDGES + 0.3), sketch.facing(xy(-sign, 0)) * 0.14
    sketch.stroke([edge], sketch.tone("hole", 0, 0.3), 0 if sketch.mono else step * 0.6)
    tones = dice.integers(0, 3, len(pillars))
    for tone in range(3):
        rock = sketch.tone("cave", round(lit - 0.2 + 0.11 * tone, 2))
        colour = sketch.tone("paper") if sketch.mono else mixed(rock, sketch.palette["hole"], gloom**0.8)
        sketch.fill_each(pillars[tones == tone], colour)
    sketch.ticks(foot, top, sketch.tone("hole", 0, 1 if sketch.mono else 0.5), FINE * 1.3)
    if sketch.mono:
        fine = np.arange(y[0], y[-1], 1.1 / (1 + ledge * 0.9))
        ends = xy(np.interp(fine, y, foot[:, 0]), fine)
        sketch.ticks(
            ends,
            ends + xy(sign * step * dice.uniform(0.4, 1.3 + ledge * 0.2, len(fine)), 0),
            sketch.ink(),
            FINE * 1.4,
        )
    sketch.stroke([edge], sketch.tone("hole", 0, 1 if sketch.mono else 0.8), LINE)


def paint_cavern(sketch: Sketch, view: GroundView) -> None:
    sketch, box = sketch.seeded(view.land.seed, 8), view.box
    masses = []
    for sign, wall in zip((-1, -1, 1, 1), cavern_walls(view.land, view.frame.reach), strict=True):
        behind = xy(sign * 1e5, wall[[-1, 0], 1])
        outline = shapely.make_valid(shapely.Polygon(np.vstack([wall, behind]))).buffer(0)
        masses.append(outline.intersection(shapely.box(*box.grown(12))).simplify(0.15))
    rock = shapely.union_all(masses)
    if not (faces := rings_of(rock)):
        return
    sketch.shade([face + sketch.sun * 1.5 for face in faces], 1.1, 1.2)
    spots, luck = view.spots(41, 1.7)
    depth = in_rock(view.land, spots[:, 0], spots[:, 1])
    scree = spots[(depth > -5) & (depth < 1) & (luck < 0.5)]
    pebbles(sketch, scree, 0.2 + sketch.dice.random(len(scree)) ** 2 * 0.6, "cave")
    sketch.fill(faces, sketch.tone("rock", 0.16))
    for inset, light in ((1.6, 0), (4, -0.16), (7.5, -0.3), (12, -0.42)):
        inner = [
            ring + sketch.dice.normal(0, 0.25, ring.shape)
            for ring in rings_of(rock.buffer(-inset).simplify(0.6))
        ]
        sketch.fill(inner, sketch.tone("rock", 0 if sketch.mono else light))
        sketch.stroke([] if sketch.mono else inner, sketch.ink(0.5), FINE * 1.3)
    with sketch.within(faces):
        if sketch.mono:
            _hatch(sketch, spots[shapely.dwithin(rock.boundary, shapely.points(spots), 3.4)])
        else:
            edges = cracks_between(spots[(depth > -6) & (luck > 0.78)], 8)
            sketch.ticks(edges[:, 0], edges[:, 1], sketch.tone("hole", 0, 0.45), FINE * 1.5)
    sketch.stroke(faces, sketch.ink(), BOLD * 1.5)
    for x, y in np.concatenate(faces)[::9]:
        if box.left < x < box.right and box.top < y < box.bottom:
            boulder(sketch, x, y, sketch.dice.uniform(0.8, 1.7), "cave")


def _hatch(sketch: Sketch, spots: Floats) -> None:
    along = polar(sketch.dice.uniform(0, np.pi, len(spots)), 0.85)[:, None]
    middles = spots[:, None] + xy(-along[..., 1], along[..., 0]) * np.array([-0.55, 0, 0.55])[:, None]
    sketch.ticks(middles - along, middles + along, sketch.ink(), FINE * 1.2)
