"""Rivers, lakes and marsh, and the foam round whatever stands in them."""

from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.generate.crossing.noise import mottle, wander
from fordwright.generate.crossing.records import Landscape
from fordwright.generate.crossing.terrain import bank_x, inland, midstream, off_way
from fordwright.geometry.curves import Floats
from fordwright.render.crossings.plan.ground import GroundView, runs, tufts
from fordwright.render.crossings.plan.washes import seasonless, terrain_of
from fordwright.render.crossings.shapes import blobs, circle, points, polar, rings_of, rounded, tapered, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch


def is_wet(land: Landscape) -> bool:
    return land.kind not in ("chasm", "dry")


def speed_of(land: Landscape) -> float:
    return min(4, land.current_mph * (2.5 if land.flooded else 1))


def paint_water(sketch: Sketch, view: GroundView, wash: Callable[[], None]) -> None:
    """Paint the water. `wash` paints its colour over the whole sheet."""
    land, sketch = view.land, sketch.seeded(view.land.seed, 6)
    region = _water_region(sketch, view)
    if not (shores := rings_of(region)):
        return
    with sketch.within(shores):
        wash()
        if is_wet(land):
            _current(sketch, view) if speed_of(land) else _wavelets(sketch, view)
            _floating(sketch, view)
        _margins(sketch, land, region)
    sketch.stroke(shores, sketch.ink(0.55 if land.flooded else 0.9), BOLD if sketch.mono else LINE * 1.2)
    if land.kind == "marsh":
        fringe = np.concatenate(shores)[::5]
        tufts(sketch, fringe[view.frame.shows(fringe)], view.frame.turn, "reed", -0.25, 1.3)


def _water_region(sketch: Sketch, view: GroundView) -> BaseGeometry:
    land, y = view.land, view.along_river(0.5)
    banks = [xy(bank_x(land, side, y, today=True), y) for side in (0, 1)]
    region = shapely.Polygon(np.concatenate([banks[0], banks[1][::-1]]) if is_wet(land) else None).buffer(0)
    marshy = [terrain_of(land, side) == "marsh" for side in (0, 1)]
    if land.kind != "marsh" and not any(marshy):
        return region
    spots, luck = view.spots(31, 5.5)
    x, y = spots.T
    behind, damp = inland(land, x, y), mottle(land.seed + 32, x, y, 20)

    def patches(chosen: Floats, sizes: Floats) -> BaseGeometry:
        outlines = rounded(blobs(sketch.dice, chosen, 2 + 2.8 * sizes, 7, 0.4), 2)
        merged = shapely.union_all(shapely.buffer(shapely.polygons(outlines), 0.9, quad_segs=3))
        return merged.buffer(-0.9, quad_segs=3)

    pools = (behind > 4) & (damp > 0.65) & (off_way(land, x, y) > 6) & np.where(x < 0, *marshy)
    islands = (behind < 2) & (damp < -0.15) & (land.kind == "marsh")
    return region.difference(patches(spots[islands], luck[islands])).union(patches(spots[pools], luck[pools]))


def _margins(sketch: Sketch, land: Landscape, region: BaseGeometry) -> None:
    """Broken lines that follow the shore, and ice along it in winter."""
    if land.season == "winter" and not seasonless(land) and not land.flooded and land.kind != "toxic":
        open_water = [
            ring + 0.9 * xy(wander(land.seed, ring[:, 1], 2.5), wander(land.seed, ring[:, 0], 2.5))
            for ring in rings_of(region.buffer(-min(3.5, land.width / 6)).simplify(0.3).segmentize(2))
        ]
        sketch.fill([*rings_of(region), *(ring[::-1] for ring in open_water)], sketch.tone("ice", 0.3, 0.85))
        sketch.stroke(open_water, sketch.mark("foam", 0), LINE)
        return
    for number, gap in enumerate((0.6, 1.4, 2.6) if sketch.mono else (0.45, 1.5)):
        for ring in rings_of(region.buffer(-gap, quad_segs=3).segmentize(0.8)):
            kept = mottle(land.seed + number, ring[:, 0], ring[:, 1], 6) > number * 0.55 - 0.8
            colour = sketch.mark("foam", 0, (0.35 if land.kind == "marsh" else 0.62) / (1 + number))
            for line in runs(ring, kept):
                sketch.fill(tapered(line[None], 0.12 if sketch.mono else 0.3), colour)


def _current(sketch: Sketch, view: GroundView) -> None:
    land, dice, speed = view.land, sketch.dice, speed_of(view.land)
    spots, luck = view.spots(33, 3)
    x, y = spots.T
    busy = 0.3 + 0.08 * speed + 0.22 * mottle(land.seed + 34, x - midstream(land, y), y / 2.5, 12)
    if land.wading is not None:
        busy = busy + 0.5 * (np.abs(y - land.flow * land.way_width * 0.9) < 4)
    spots = spots[(inland(land, x, y, today=True) < -1.2) & (luck < busy * (0.6 if sketch.mono else 1))]
    count = len(spots)
    y = spots[:, 1:] + np.linspace(-0.5, 0.5, 11) * dice.uniform(3, 9 + 2.5 * speed, (count, 1))
    x = spots[:, :1] + midstream(land, y) - midstream(land, spots[:, 1:])
    lines = xy(x + 0.32 * np.sin(y / 1.5 + spots[:, :1] * 0.6) + 0.5 * np.sin(y / 4.3 + spots[:, :1] / 4), y)
    if sketch.mono:
        sketch.fill_each(tapered(lines, dice.uniform(0.07, 0.17, count)), sketch.ink())
        return
    sketch.fill_each(
        tapered(lines[::2] + xy(0.5, 0.6), dice.uniform(0.4, 1, count)[::2]), sketch.tone("deep", -0.3, 0.2)
    )
    for number, opacity in enumerate((0.16, 0.3, 0.52)):
        some = lines[number::3]
        widths = dice.uniform(0.5, 1, len(some)) * (0.7 - 0.22 * number)
        sketch.fill_each(tapered(some, widths), sketch.tone("foam", 0, opacity))
    flecks = lines[:: 2 if speed > 2 else 5, 3:8].reshape(-1, 2)
    sketch.dots(flecks + dice.normal(0, 0.45, flecks.shape), sketch.tone("foam", 0, 0.55), 0.14)


def _wavelets(sketch: Sketch, view: GroundView) -> None:
    spots, luck = view.spots(35, 4)
    spots = spots[(inland(view.land, spots[:, 0], spots[:, 1]) < -2) & (luck < 0.45)]
    steps = np.linspace(-1, 1, 11) * sketch.dice.uniform(1.2, 3.5, (len(spots), 1))
    lines = spots[:, None] + xy(0.3 * np.abs(np.sin(steps * 1.4)), steps)
    sketch.fill_each(tapered(lines + xy(0.3, 0), 0.5), sketch.tone("deep", -0.2, 0.2))
    faint = 0.18 if view.land.kind == "marsh" else 0.4
    sketch.fill_each(tapered(lines, 0.12 if sketch.mono else 0.22), sketch.mark("foam", 0, faint))


def _floating(sketch: Sketch, view: GroundView) -> None:
    """Bubbles on a toxic river, sticks on a flood, and lily pads on slack water."""
    land, dice, (spots, luck) = view.land, sketch.dice, view.spots(36, 1.8)
    x, y = spots.T
    behind, patches = inland(land, x, y), mottle(land.seed + 37, x, y, 13)
    if land.kind == "toxic":
        for spot in spots[(behind < -1) & (luck < 0.22 * (patches - 0.3))]:
            radius = dice.uniform(0.2, 0.75)
            sketch.draw(circle(radius, 12) + spot, sketch.tone("toxic", 0.35, 0.8), FINE, 0.5)
            sketch.dots(spot - sketch.sun * radius * 0.4, sketch.tone("foam"), radius * 0.4)
    elif land.flooded:
        for spot in spots[(behind < 3) & (luck < 0.008)]:
            reach = polar(dice.normal(1.57, 0.5), dice.uniform(1.2, 3.5))
            sketch.cord(
                [
                    points(spot, spot + reach * 0.5 + xy(0.8, 0.3)),
                    points(spot - reach, spot, spot + reach + 0.3),
                ],
                "bark",
                0.3,
            )
    elif land.season != "winter" and not land.underground and land.kind != "lake":
        slack = (behind < -1) & ((behind > -6) | (land.kind == "marsh")) & (off_way(land, x, y) > 6)
        for spot in spots[slack & (patches > (0.9 if land.kind == "marsh" else 1.25)) & (luck < 0.6)]:
            pad = polar(dice.uniform(0, 6.3) + np.linspace(0, 5.7, 10), dice.uniform(0.4, 0.8))
            sketch.draw(
                np.vstack([pad, [0, 0]]) + spot,
                sketch.tone("reed", round(dice.uniform(-0.2, 0.1), 1)),
                FINE,
                0.6,
            )


def paint_wake(sketch: Sketch, half_width: float, half_length: float, flow: float) -> None:
    """Paint the foam round a thing at the origin. `flow` is the speed of the water toward +y."""
    dice, foam = sketch.dice, sketch.mark("foam", 0, 0.7)
    thin, down = (0.35 if sketch.mono else 1) * min(1, 0.45 + half_width / 3), -1 if flow < 0 else 1
    if not flow:
        for gap in (0.4, 1.1):
            arcs = polar(dice.uniform(0, 6.3) + np.arange(3)[:, None] * 2.1 + np.linspace(0, 1.7, 9))
            sketch.fill_each(
                tapered(arcs * (half_width + gap, half_length + gap), 0.25 * thin),
                sketch.mark("foam", 0, 0.4),
            )
        return
    steps, tail = np.linspace(0, 1, 26), min(16, (2 + half_width * 2.2) * (0.8 + abs(flow) * 0.35))
    for hand in (-1, 1):
        for gap in (0.35, 1.2):
            y = -half_length - gap + steps**2.2 * (2 * half_length + tail * dice.uniform(0.3, 0.8))
            x = (half_width + gap) * np.sqrt(
                np.clip((y + half_length + gap) / (half_width * 1.3 + gap), 0, 1)
            )
            x = x + np.maximum(0, y - half_length * 0.6) * 0.16 + 0.15 * np.sin(y * 1.3)
            line = xy(hand * x, down * y)[None]
            if gap < 1 and not sketch.mono:
                sketch.fill(tapered(line, 1.9 * thin), sketch.tone("foam", 0, 0.16))
            sketch.fill(tapered(line, (0.55 - gap * 0.27) * thin), sketch.mark("foam", 0, 0.72 - gap * 0.25))
    count = int(2 + half_width * (1 if sketch.mono else 2))
    y = (
        half_length * 0.8
        + dice.uniform(0, 0.4, (count, 1)) * tail
        + steps * tail * dice.uniform(0.3, 0.7, (count, 1))
    )
    x = dice.uniform(-0.9, 0.9, (count, 1)) * half_width + 0.35 * np.sin(
        y * 1.1 + dice.uniform(0, 6, (count, 1))
    )
    trails = xy(x, down * y)
    sketch.fill_each(tapered(trails, dice.uniform(0.15, 0.5, count) * thin), sketch.mark("foam", 0, 0.33))
    froth = np.concatenate(
        [trails[:, :16:4].reshape(-1, 2), xy(np.zeros(count * 2), -down * (half_length + 0.3))]
    )
    sketch.dots(
        froth + dice.normal(0, 0.2 + half_width * 0.15, froth.shape), foam, 0.1 if sketch.mono else 0.17
    )
