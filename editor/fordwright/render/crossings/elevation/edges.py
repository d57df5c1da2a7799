"""What runs along the near edge of a deck: a parapet, a rail or ropes, with any gaps in it."""

import numpy as np

from fordwright.generate.crossing.noise import chance
from fordwright.generate.crossing.records import CrossingLayout, Extent
from fordwright.generate.crossing.walls import standing
from fordwright.geometry.curves import Floats
from fordwright.render.crossings.elevation.frame import ElevationFrame, deck_heights
from fordwright.render.crossings.elevation.side_sketch import SideSketch, band, curve, spaced
from fordwright.render.crossings.shapes import points, xy
from fordwright.render.crossings.sketch import FINE, LINE


def open_stretches(layout: CrossingLayout) -> list[Extent]:
    """Where the fixed deck has fallen, or gives way to something that moves."""
    deck = layout.deck
    lifts = [Extent(part.box.left, part.box.right) for part in layout.parts if part.kind == "lifting-span"]
    return [*deck.fallen, *lifts, *([deck.leaves.extent] if deck.leaves else [])]


def deck_line(layout: CrossingLayout, frame: ElevationFrame, stretch: Extent, step: float = 2) -> Floats:
    x = spaced(*stretch, step, 200)
    return xy(x, deck_heights(layout.deck, frame, x))


def paint_edge(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, *, string_course: bool = False
) -> None:
    deck, gaps = layout.deck, open_stretches(layout)
    holes = [Extent(hole.x - hole.radius * 0.8, hole.x + hole.radius * 0.8) for hole in deck.holes]
    for stretch in (
        standing(deck.extent, [*gaps, *deck.breaches[1], *holes]) if deck.parapet != "none" else ()
    ):
        if deck.parapet in ("rail", "ropes"):
            _fence(sketch, layout, frame, stretch)
        else:
            _parapet(sketch, layout, frame, stretch)
    for stretch in standing(deck.extent, [*gaps, *holes]) if string_course else ():
        line = deck_line(layout, frame, stretch, 3 * sketch.weight)
        sketch.shape(band(line, 0.45, 0.05), "stone", 0.3, FINE * 1.2)
        sketch.marks(line, line - (0, 0.45))


def _parapet(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, stretch: Extent) -> None:
    deck = layout.deck
    line, height = deck_line(layout, frame, stretch, 2 * max(1, sketch.weight * 0.8)), deck.parapet_height
    rise = np.full(len(line) - 1, height)
    if deck.parapet == "battlements":
        rise[1::2] *= 0.6
    for end, broken in ((0, stretch.left > deck.extent.left), (-1, stretch.right < deck.extent.right)):
        if broken and deck.damage:
            rise[end] = height * (0.25 + 0.35 * float(chance(deck.seed, round(line[end, 0]))))
    tops = np.stack([line[:-1] + xy(0, rise), line[1:] + xy(0, rise)], axis=1)
    outline = np.concatenate([tops.reshape(-1, 2), line[::-1]])
    sketch.stonework([outline], 0.08, 0.8 if deck.style == "packhorse" else 1.1)
    sketch.shape(outline, None, line=LINE)
    whole = tops[(rise == height) | (deck.parapet == "battlements")]
    copings = np.concatenate([whole + xy(0, 0.08), whole[:, ::-1] - xy(0, min(0.45, height))], axis=1)
    sketch.dressed(copings, np.full(len(copings), 0.3))
    for top in whole:
        sketch.snow(top)
    for x, level in (line[end] for end in (0, -1) if line[end, 0] in deck.extent and height >= 2):
        sketch.block(x - 0.8, level - 0.5, x + 0.8, level + height + 0.6, "stone", 0.15)
        sketch.shape(
            points((-1.05, 0.6), (-1.05, 0.95), (0, 1.6), (1.05, 0.95), (1.05, 0.6)) + xy(x, level + height),
            "stone",
            0.3,
        )


def _fence(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, stretch: Extent) -> None:
    deck = layout.deck
    feet, up = (
        deck_line(layout, frame, stretch, 5.5 * max(1, sketch.weight * 0.6)),
        points(0, deck.parapet_height),
    )
    role = "metal" if deck.paving == "grating" else "old-wood" if deck.damage else "wood"
    tops = feet + up + xy((chance(deck.seed, feet[:, 0].round()) - 0.5) * 0.9 * bool(deck.damage), 0)
    thick = 0.55 if role == "metal" else 1
    for number in range(len(feet) - 1):
        first, second = tops[number], tops[number + 1]
        if deck.parapet == "ropes":
            sketch.rope(curve(first - up * 0.1, (first + second) / 2 - up * 0.45, second - up * 0.1, 7), 0.14)
            continue
        sketch.beam(feet[number] + up * 0.1, second - up * 0.1, 0.26 * thick, role, -0.1)
        sketch.beam(first - up * 0.1, feet[number + 1] + up * 0.1, 0.26 * thick, role)
        sketch.beam(first - up * 0.06, second - up * 0.06, 0.4 * thick, role, 0.12)
        sketch.snow(points(first, second), 0.25)
    for foot, top in zip(feet, tops, strict=True):
        sketch.beam(foot - (0, 0.8), top + points(0, 0.3), 0.48 * thick, role, 0.05)
    if deck.damage and stretch.right < deck.extent.right:
        sketch.beam(tops[-1], feet[-1] + points(2.4, -1.2), 0.3 * thick, role)
