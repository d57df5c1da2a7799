"""The linework of the land: grass, shingle, the edge of the turf and the way."""

import math
from dataclasses import dataclass

import numpy as np

from fordwright.generate.crossing.frame import PlanFrame, turned_points
from fordwright.generate.crossing.noise import mottle, scatter, wander
from fordwright.generate.crossing.records import Landscape
from fordwright.generate.crossing.terrain import bank_x, inland, midstream, off_way, shelving, way_y
from fordwright.geometry.arrays import Flags
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.boxes import runs_of
from fordwright.render.crossings.materials import blocks, pebbles
from fordwright.render.crossings.plan.washes import beach_width, past_beach, terrain_of, tilled, under_snow
from fordwright.render.crossings.shapes import (
    blobs,
    courses,
    cracks_between,
    polar,
    rounded,
    swapped,
    tapered,
    xy,
)
from fordwright.render.crossings.sketch import FINE, LINE, Sketch

_FULL_DETAIL_SQ_FT = 60_000
_GRASSINESS = {"desert": 0.04, "cave": 0, "blight": 0, "mountains": 0.3, "tundra": 0.3, "forest": 0.7}
_STONINESS = {"mountains": 0.4, "cave": 0.4, "blight": 0.15, "desert": 0.12, "hills": 0.12, "tundra": 0.15}


@dataclass(frozen=True)
class GroundView:
    """A landscape, and the part of it that is being drawn."""

    land: Landscape
    frame: PlanFrame

    @property
    def box(self) -> Box:
        return self.frame.reach.grown(4)

    def spots(self, salt: int, spacing: float) -> tuple[Floats, Floats]:
        """Scatter points (n, 2) over the sheet, thinly if it is vast, with a random 0 to 1 for each."""
        sheet = self.frame.sheet
        spacing *= max(1, math.sqrt(sheet.width * sheet.height / _FULL_DETAIL_SQ_FT))
        spots, (luck,) = scatter(self.land.seed + salt, self.box, spacing, 1)
        shown = self.frame.shows(spots, 3)
        return spots[shown], luck[shown]

    def along_river(self, step: float) -> Floats:
        return np.arange(math.floor(self.box.top / step), self.box.bottom / step + 1) * step


def runs(line: Floats, kept: Flags) -> list[Floats]:
    """Split a line into the stretches whose points are flagged to be kept."""
    return [line[run] for run in runs_of(kept) if run.stop - run.start > 1]


def paint_land(sketch: Sketch, view: GroundView) -> None:
    for side in (0, 1):
        _floor(sketch.seeded(view.land.seed, 1, side), view, side)
        if view.land.kind not in ("chasm", "marsh"):
            _bank(sketch.seeded(view.land.seed, 2, side), view, side)
        _way(sketch.seeded(view.land.seed, 3, side), view, side)
        _grass(sketch.seeded(view.land.seed, 4, side), view, side)
    if view.land.kind not in ("chasm", "marsh"):
        _bed(sketch.seeded(view.land.seed, 5), view)


def _on_side(view: GroundView, side: int, salt: int, spacing: float) -> tuple[Floats, Floats]:
    spots, luck = view.spots(salt, spacing)
    x, y = spots.T
    kept = ((x > midstream(view.land, y)) == side) & (past_beach(view.land, x, y) > 0.2)
    return spots[kept], luck[kept]


def _floor(sketch: Sketch, view: GroundView, side: int) -> None:
    land, terrain, dice = view.land, terrain_of(view.land, side), sketch.dice
    spots, luck = _on_side(view, side, 21, 2.2)
    patches = mottle(land.seed + 22, spots[:, 0], spots[:, 1], 14)
    stones = spots[luck < _STONINESS.get(terrain, 0.025) * np.clip(0.6 + patches, 0.1, 3)]
    pebbles(sketch, stones, 0.14 + dice.random(len(stones)) ** 3 * 0.5)
    open_ground = off_way(land, spots[:, 0], spots[:, 1]) > 1
    if terrain in ("cave", "mountains", "blight"):
        edges = cracks_between(spots[luck > 0.8], 7)
        edges = edges[mottle(land.seed + 23, edges[:, 0, 0], edges[:, 0, 1], 22) > 0.15]
        edges = edges[past_beach(land, edges[..., 0], edges[..., 1]).min(axis=1, initial=9) > 0]
        kinks = edges.mean(axis=1) + dice.normal(0, 0.25, (len(edges), 2))
        lines = np.stack([edges[:, 0], kinks, edges[:, 1]], axis=1)
        sketch.stroke(lines + sketch.sun * 0.12, sketch.tone(terrain, 0.4, 0.5), FINE)
        sketch.stroke(lines, sketch.ink(0.5), FINE * 1.2)
    if terrain == "desert" or under_snow(land, side):
        starts, steps = spots[(luck > 0.85) & open_ground], np.linspace(-2.5, 2.5, 7)
        x = starts[:, :1] + steps
        lines = xy(x, starts[:, 1:] + 0.7 * np.sin(x / 1.7 + starts[:, 1:] / 5) + 0.3 * steps)
        sketch.fill_each(
            tapered(lines, 0.1 if sketch.mono else 0.25),
            sketch.mark("desert" if terrain == "desert" else "ice", -0.3, 0.35),
        )
    elif terrain in ("forest", "jungle") or (land.season == "autumn" and terrain not in ("cave", "blight")):
        for number, role in enumerate(() if sketch.mono else ("leaf", "leaf-2", "leaf-3")):
            litter = np.repeat(spots[(patches > 0.2) & open_ground][number::3], 3, axis=0)
            litter = litter + dice.normal(0, 0.8, litter.shape)
            sketch.fill_each(blobs(dice, litter, 0.2, 4, 0.45), sketch.tone(role, 0.08, 0.85))
    if terrain == "farmland":
        crops, _ = _on_side(view, side, 24, 1.3)
        crops[:, 1] = np.round(crops[:, 1] / 2.5) * 2.5 - 0.6
        crops = crops[tilled(land, crops[:, 0], crops[:, 1]) > 0.6]
        sketch.ticks(crops + xy(-0.7, 1.2), crops + xy(0.7, 1.2), sketch.mark("earth", -0.4, 0.5), FINE)
        if land.season != "winter":
            tufts(
                sketch,
                crops[:: 3 if sketch.mono else 1],
                view.frame.turn,
                "leaf" if land.season == "spring" else "straw",
                0.15,
            )


def tufts(sketch: Sketch, spots: Floats, turn: float, role: str, light: float, size: float = 0.85) -> None:
    """Paint tufts of three blades, which stand upright on the sheet however the layout is turned."""
    dice, count = sketch.dice, len(spots)
    lean = np.array([-0.55, 0, 0.55]) + dice.normal(0, 0.17, (count, 3))
    blades = polar(lean - math.pi / 2, dice.uniform(0.55, 1.15, (count, 3)) * size)
    roots = spots[:, None] + turned_points(xy(np.array([-0.14, 0, 0.14]), 0), -turn)
    sketch.ticks(
        roots,
        roots + turned_points(blades, -turn),
        sketch.mark(role, light, 0.8),
        FINE * (1.1 if sketch.mono else 1.4),
    )


def _grass(sketch: Sketch, view: GroundView, side: int) -> None:
    land, terrain = view.land, terrain_of(view.land, side)
    spots, luck = _on_side(view, side, 25, 1.25)
    x, y = spots.T
    aside, patches = off_way(land, x, y), mottle(land.seed + 26, x, y, 10)
    verge = (np.abs(aside - 0.7) < 0.8) | (past_beach(land, x, y) < 1.2)
    thick = (np.clip(0.45 + 0.35 * patches, 0.08, 1) + 0.5 * verge) * _GRASSINESS.get(terrain, 1)
    thick *= ((aside > 0) | ((land.way == "track") & (aside < 0.6 - land.way_width / 2))) * (
        1 - tilled(land, x, y)
    )
    thick *= (0.12 if under_snow(land, side) else 1) * (0.45 if land.banks[side].settlement else 1)
    role = "reed" if terrain in ("desert", "mountains", "tundra") or under_snow(land, side) else terrain
    if sketch.mono:
        tufts(sketch, spots[luck < thick**2 * 0.25], view.frame.turn, role, 0)
        sketch.dots(spots[luck > 1 - thick * 0.25], sketch.ink(), 0.11)
        return
    tufts(sketch, spots[luck < thick * 0.62], view.frame.turn, role, -0.38)
    tufts(sketch, spots[luck > 1 - thick * 0.5], view.frame.turn, role, 0.3, 0.7)
    if land.season in ("spring", "summer") and terrain in ("plains", "hills", "farmland", "forest"):
        meadow = mottle(land.seed + 27, x, y, 16) > (0.8 if land.season == "spring" else 1.4)
        flowers = spots[meadow & (thick > 0.1) & (aside > 1)] + 0.3
        sketch.dots(flowers[::3], sketch.tone("flower"), 0.24)
        sketch.dots(flowers[1::5], sketch.tone("caution", 0.2), 0.24)


def _bank(sketch: Sketch, view: GroundView, side: int) -> None:
    land, sign, y = view.land, 2 * side - 1, view.along_river(0.4)
    water, width = bank_x(land, side, y), beach_width(land, side, y)
    edge = xy(water + sign * width, y)
    clear, steep = off_way(land, edge[:, 0], y) > 0.3, 1 - shelving(land, water, y)
    falls = clear & (sketch.dice.random(len(y)) < steep * 0.9 + 0.12)
    drop = width * sketch.dice.uniform(0.25, 0.85, len(y)) * (0.15 + 0.85 * steep)
    sketch.ticks(edge[falls], (edge - xy(sign * drop, 0))[falls], sketch.ink(0.5), FINE)
    lips = runs(edge, clear & (wander(land.seed + 61 + side, y, 2.1) < 0.45 + steep))
    if not sketch.mono:
        sketch.stroke([lip - xy(sign * 0.3, 0) for lip in lips], sketch.tone("shadow", 0, 0.22), 0.6)
    sketch.stroke(lips, sketch.ink(0.8), LINE * (1.1 if sketch.mono else 0.85))


def _bed(sketch: Sketch, view: GroundView) -> None:
    """Shingle on the beaches and in the shallows, a ford's gravel or paving, and a dry bed's cracks."""
    land, (spots, luck) = view.land, view.spots(28, 0.8)
    near = past_beach(land, spots[:, 0], spots[:, 1]) < -0.3
    spots, luck = spots[near], luck[near]
    x, y = spots.T
    behind, patches = inland(land, x, y), mottle(land.seed + 29, x, y, 9)
    shingle = (
        np.exp(-((behind / 5.5) ** 2))
        * (0.16 + 0.6 * shelving(land, x, y))
        * np.clip(1 + 0.5 * patches, 0.2, 2)
    )
    if land.wading is not None:
        shingle = np.maximum(shingle, 0.36 * np.clip(1 - off_way(land, x, y) / 6, 0, 1))
    if land.kind == "dry":
        shingle = np.maximum(shingle * 0.6, 0.2 * (patches > 0.7))
        edges = cracks_between(spots[luck > 0.9], 3.5)
        edges = edges[(mottle(land.seed, edges[:, 0, 0], edges[:, 0, 1], 20) > -0.2)]
        edges = edges[inland(land, edges[:, 0, 0], edges[:, 0, 1]) < -2]
        sketch.ticks(edges[:, 0], edges[:, 1], sketch.ink(0.6), FINE * 1.3)
    stones = spots[luck < shingle * (0.3 if sketch.mono else 1)]
    pebbles(sketch, stones, 0.17 + sketch.dice.random(len(stones)) ** 3 * 0.48)
    sketch.dots(spots[(luck > 0.55) & (behind > 0)], sketch.ink(0.4), 0.1)


def _way(sketch: Sketch, view: GroundView, side: int) -> None:
    land, dice, sign = view.land, sketch.dice, 2 * side - 1
    reach = view.box.right if side else -view.box.left
    if reach < land.width / 2 + 3:
        return
    x = sign * np.arange(land.width / 2, reach, 0.5)
    middle, dry = way_y(land, x), inland(land, x, np.zeros_like(x)) > 0.5
    if land.banks[side].settlement in ("town", "city") or (land.way == "highway" and not land.underground):
        _setts(sketch, view, side, reach)
    elif not land.underground:
        for rut, offset in enumerate((-2.3, 2.3, -3.1, 1.4)[: 2 if land.way == "track" else 4]):
            y = middle + offset * min(1, land.way_width / 8.5) + 0.45 * wander(land.seed + rut, x, 11)
            lines = runs(xy(x, y), dry & (wander(land.seed + 5 + rut, x, 6) > (-0.75 if rut < 2 else 0.1)))
            for line in lines:
                sketch.fill(tapered(line[None], 1.1), sketch.tone("earth", -0.1, 0.42))
                sketch.fill(tapered(line[None] - sketch.sun * 0.28, 0.13), sketch.ink(0.5))
                sketch.fill(tapered(line[None] + sketch.sun * 0.55, 0.25), sketch.tone("road", 0.4, 0.6))
    for hand in (-1, 1):
        y = middle + hand * (land.way_width / 2 + 0.3) + 0.4 * wander(land.seed + hand, x, 2.4)
        kept = dry & (wander(land.seed + 9 + hand, x, 1.7) > (-0.75 if sketch.mono else 0))
        width = LINE * 1.2 if sketch.mono and not land.underground else FINE * 1.3
        sketch.stroke(runs(xy(x, y), kept), sketch.ink(0.15 if land.underground else 0.3), width)
    picked = dice.choice(len(x), len(x) * 2)
    grit = xy(x[picked], middle[picked] + dice.uniform(-0.5, 0.5, len(picked)) * land.way_width)[dry[picked]]
    pebbles(sketch, grit[::5], dice.uniform(0.1, 0.27, len(grit[::5])), "sand")
    sketch.dots(grit + 0.2, sketch.ink(0.35), 0.1)


def _setts(sketch: Sketch, view: GroundView, side: int, reach: float) -> None:
    """A town's street is paved all over, and a highway has worn through in places."""
    land, half = view.land, view.land.way_width / 2
    start = land.width / 2 + 1
    stones = swapped(courses(sketch.dice, Box(-half, start, half, min(reach, start + 300)), 1.7, 1.25, 0.16))
    stones[..., 0] *= 2 * side - 1
    middles = stones.mean(axis=1)
    wear = mottle(land.seed + 30, middles[:, 0], middles[:, 1], 12) + sketch.dice.normal(0, 0.35, len(stones))
    wear += (np.abs(middles[:, 1]) / half) ** 4
    stones[..., 1] += way_y(land, stones[..., 0])
    stones = rounded(stones[wear < (2 if land.banks[side].settlement else 0.9)], cut=0.2)
    if not sketch.mono:
        sketch.fill_each(stones + sketch.sun * 0.13, sketch.ink(0.55))
    blocks(sketch, stones, "paving")
