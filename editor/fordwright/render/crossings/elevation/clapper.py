"""A clapper bridge: slabs on stacks of dry stone."""

from itertools import pairwise

import numpy as np

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.render.crossings.elevation.edges import paint_edge
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.scenery import paint_tufts
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, spaced
from fordwright.render.crossings.elevation.stone import paint_crack
from fordwright.render.crossings.shapes import rectangle, rounded, xy
from fordwright.render.crossings.sketch import FINE, LINE


def paint_clapper(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    deck, under = layout.deck, layout.deck.height - 0.85
    supports = [deck.extent.left, *(pier.x for pier in layout.piers), deck.extent.right]
    shore = min(frame.land.width, deck.extent.length) / 2
    stacks = [(pier.x, pier.thickness, pier.standing) for pier in layout.piers]
    for number, (x, thickness, standing) in enumerate(
        [*stacks, (-shore - 1.2, 3.2, True), (shore + 1.2, 3.2, True)]
    ):
        dice, bed = sketch.seeded(deck.seed, number).dice, max(frame.ground_at(x), frame.floor) - 0.4
        levels = spaced(
            bed,
            max(bed + 0.5, under if standing else min(0.6, under)),
            0.95 * max(1, sketch.weight * 0.7),
            40,
        )
        for row, (low, high) in enumerate(pairwise(levels)):
            half = thickness / 2 * (1.05 + min(0.5, (under - high) * 0.06)) + dice.uniform(-0.15, 0.2)
            cuts = [-half, *[dice.uniform(-0.4, 0.4) * half] * (row % 2), half]
            for left, right in pairwise(cuts):
                stone = rounded(
                    rectangle(x + left, low, x + right, high) + dice.normal(0, 0.06, (4, 2)), cut=0.16
                )
                sketch.shape(stone, "boulder", dice.uniform(-0.12, 0.2))
            sketch.shadow([rectangle(x + half * 0.5, low + 0.1, x + half - 0.1, high - 0.1)], 0.7)
    for number, (left, right) in enumerate(pairwise(supports)):
        dice, middle = sketch.seeded(deck.seed, number, 1).dice, (left + right) / 2
        along = np.linspace(left - middle + 0.08, right - middle - 0.08, 7)
        slab = rounded(
            np.concatenate([xy(along, dice.normal(0, 0.05, 7)), xy(along, dice.normal(-0.9, 0.08, 7))[::-1]]),
            cut=0.12,
        )
        down, slipped = not deck.stands_at(middle), any(left < hole.x < right for hole in deck.holes)
        height = max(frame.ground_at(middle), frame.floor - 9) + 1.8 if down else deck.height - 0.4 * slipped
        with sketch.placed(middle, height, dice.choice((-1, 1)) * (16 if down else 5 * slipped)):
            sketch.shape(slab, "boulder", dice.uniform(0.1, 0.3), LINE * 1.2)
            sketch.shadow([band(xy(along * 0.98, -0.6), 0.28)], 0.8)
            sketch.snow(xy(along * 0.95, 0), 0.3)
            if any(left < gap.middle < right for side in deck.breaches for gap in side):
                paint_crack(sketch.seeded(number), 0, 0, 0.9, FINE * 1.4)
                paint_tufts(sketch.seeded(number), xy(along[::3], 0))
    paint_edge(sketch, layout, frame)
