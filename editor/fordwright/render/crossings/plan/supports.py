"""What lies under a deck: its shadow, piers, abutments and wreckage, and the bed of a ford."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
import shapely.affinity

from fordwright.generate.crossing.records import Arch, CrossingLayout, Deck, Extent, Landscape
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.build import ARCHED, OF_STONE
from fordwright.render.boxes import box_round
from fordwright.render.crossings.materials import blocks, boulder, masonry, pebbles, post, timber, wood_of
from fordwright.render.crossings.plan.decks import deck_region, paint_paving
from fordwright.render.crossings.plan.parapets import paint_wall
from fordwright.render.crossings.plan.props import paint_boat
from fordwright.render.crossings.plan.water import is_wet, paint_wake, speed_of
from fordwright.render.crossings.shapes import (
    circle,
    courses,
    cracks_between,
    points,
    rectangle,
    rings_of,
    rounded,
    swapped,
    xy,
)
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch


def paint_deck_shadow(sketch: Sketch, layout: CrossingLayout) -> None:
    """Paint the deck's shadow, which reaches furthest over the gap and shows the shape of the arches."""
    deck, land = layout.deck, layout.landscape
    if land.kind == "chasm" and deck.style not in OF_STONE:
        return
    drop = min(deck.height * 0.6, 9) + 0.5
    if sketch.draft:
        outline = rectangle(-land.width / 2, -deck.edge, land.width / 2, deck.edge) + sketch.sun * drop
        sketch.fill([outline], sketch.tone("shadow", 0, 0.3))
        return

    def fallen(at: Floats, share: float) -> Floats:
        reach = 0.5 + (drop - 0.5) * np.clip((land.width / 2 + 7 - np.abs(at[:, :1])) / 11, 0, 1)
        return np.asarray(at + sketch.sun * reach * share)

    region = deck_region(sketch, replace(deck, holes=(), breaches=((), ())))
    if deck.style == "rope":
        region = region.intersection(shapely.box(deck.extent.left, -0.3, deck.extent.right, 0.3))
    if deck.leaves and deck.leaves.angle:
        region = region.difference(shapely.box(deck.leaves.extent.left, -999, deck.leaves.extent.right, 999))
    if deck.style in OF_STONE:  # Its ends lie on the ground.
        region = region.intersection(shapely.box(deck.extent.left + 1, -999, deck.extent.right - 1, 999))
    region = shapely.affinity.rotate(region, deck.turned, (0, 0)).segmentize(3)
    solid = deck.style not in ("suspension", "rope", "log")
    shadow = shapely.union_all(
        [
            shapely.transform(region, partial(fallen, share=share)).buffer(0)
            for share in ((0.05, 0.25, 0.5, 0.75, 1) if solid else (1,))
        ]
    )
    for arch in layout.arches if deck.style in ARCHED and drop > 3 and land.kind != "chasm" else ():
        shadow = shadow.difference(_light_through(sketch, deck, arch, drop))
    steps = (0.0,) if sketch.mono else (-0.1, 0.25, 0.7)
    for step in steps:
        sketch.fill(
            rings_of(shadow.buffer(step, quad_segs=2)), sketch.tone("shadow", 0, 0.17 if solid else 0.1)
        )


def _light_through(sketch: Sketch, deck: Deck, arch: Arch, drop: float) -> shapely.Geometry:
    along = np.linspace(-1, 1, 15)
    rise = (
        np.sqrt(1 - along**2)
        if arch.shape != "pointed"
        else np.sqrt(4 - (np.abs(along) + 1) ** 2) / math.sqrt(3)
    )
    foot = xy(
        arch.extent.middle + along * arch.extent.length * 0.47, math.copysign(deck.edge + 0.5, sketch.sun[1])
    )
    return shapely.Polygon(foot + sketch.sun * (rise * drop * 0.62)[:, None]).buffer(0)


def cutwater_length(thickness: float) -> float:
    return min(thickness * 0.95, 9) + 0.8


def paint_pier(
    sketch: Sketch, deck: Deck, land: Landscape, thickness: float, *, standing: bool, wet: bool
) -> None:
    """Paint a pier, centred on the origin."""
    half, edge = thickness / 2, deck.edge
    reach = {"pontoon": 5.5, "swing": half - edge, "clapper": 2.2, "drawbridge": 5.5}.get(deck.style, 2.4)
    reach = edge + (cutwater_length(thickness) + 1 if deck.style in ARCHED else reach)
    if deck.style == "pontoon" and not standing:
        return
    if wet and not sketch.draft:
        paint_wake(sketch, half + 0.5, reach, speed_of(land) * land.flow)
    if deck.style == "pontoon":
        with sketch.at(0, 0, -90 * land.flow) as boat:
            boat.cord([points((reach, 0), (reach + 6, 0.6))], "rope", 0.12)
            paint_boat(boat, 2 * reach, thickness)
    elif deck.style == "swing":
        sketch.cast(circle(half), 5)
        sketch.draw(circle(half, 40), sketch.tone("paving", -0.15), BOLD)
        sketch.draw(
            circle(half * 0.86, 72) * np.tile([1, 1, 0.92, 0.92], 18)[:, None],
            sketch.tone("rust", -0.1),
            FINE * 1.5,
        )
        sketch.draw(circle(half * 0.68), sketch.tone("metal", -0.3), FINE * 1.5)
    elif deck.style == "clapper":
        for y in np.linspace(-reach + 1, reach - 1, max(2, round(reach * 0.9))):
            boulder(sketch, sketch.dice.uniform(-0.3, 0.3), y, half * sketch.dice.uniform(0.95, 1.25))
    elif deck.style in (*ARCHED, "drawbridge"):
        _stone_pier(sketch, half, edge, reach, standing=standing)
    else:
        for y in (-reach + 0.5, -edge / 2, edge / 2, reach - 0.5):
            post(sketch, 0, y, 0.75, 4 if standing else 1)
        if standing:
            sketch.cord(
                [xy(0, [1.1 - reach, reach - 1.1])],
                wood_of(deck),
                max(thickness * 0.8, 0.6),
                -0.15,
                flat=True,
            )


def _stone_pier(sketch: Sketch, half: float, edge: float, reach: float, *, standing: bool) -> None:
    def hexagon(grown: float) -> Floats:
        x, y, tip = half + grown * 0.7, edge + 0.6 + grown * 0.3, reach - 1 + grown * 1.3
        return points((0, -tip), (x, -y), (x, y), (0, tip), (-x, y), (-x, -y))

    sketch.cast(hexagon(0), 7 if standing else 2, 0.8)
    sketch.draw(hexagon(0.9), sketch.tone("stone", -0.36))
    with sketch.within([hexagon(0)]):
        masonry(sketch, Box(-half, -reach, half, reach), 2, 1.3, light=-0.05)
        lee = math.copysign(half, sketch.sun[0])
        sketch.fill([rectangle(0, -reach, lee, reach)], sketch.tone("shadow", 0, 0.22 * standing))
    sketch.stroke([xy(0, [1 - reach, reach - 1])] if standing else [], sketch.ink(0.7), FINE * 1.3)
    sketch.draw(hexagon(0), None, BOLD * 0.8)
    for y in sketch.dice.uniform(-edge, edge, 0 if standing else 6):
        boulder(sketch, sketch.dice.uniform(-half, half) * 0.6, y, sketch.dice.uniform(0.6, 1.2), "stone")


def has_refuges(deck: Deck, thickness: float) -> bool:
    """Whether the cutwaters rise to the deck, to make places where walkers can stand aside."""
    least = {"pointed-arch": 4, "town-arch": 4, "round-arch": 12}.get(deck.style)
    return least is not None and deck.parapet == "wall" and thickness >= least


def paint_refuge(sketch: Sketch, deck: Deck, thickness: float, side: int) -> None:
    """Paint a refuge on one side of a pier that is centred on the origin."""
    sign, half, wall = 2 * side - 1, thickness / 2, deck.edge - deck.width / 2
    y, tip = sign * (deck.edge - wall / 2), sign * (deck.edge + cutwater_length(thickness) - wall)
    inner = sign * (deck.width / 2 - 0.15)
    with sketch.within([points((-half, inner), (-half, y), (0, tip), (half, y), (half, inner))]):
        paint_paving(sketch, deck, Box(-half, min(inner, tip), half, max(inner, tip)))
    for x in (-half, half):
        paint_wall(sketch, points(x, y - sign * 0.2), points(0, tip), wall, deck.parapet_height * 0.6)
    sketch.draw(circle(wall * 0.62, 6) + xy(0, tip), sketch.tone("stone", 0.2), LINE)


def paint_abutments(sketch: Sketch, deck: Deck, land: Landscape) -> None:
    if sketch.draft or deck.extent.length < land.width or deck.style in ("log", "rope", "clapper"):
        return
    for sign in (-1, 1):
        x = sign * land.width / 2
        if deck.style in (*ARCHED, "drawbridge", "swing"):
            for hand in (-1, 1):
                _wing_wall(sketch, x, hand, deck.edge)
            box = Box(min(x, x + sign * 6), -deck.edge - 0.8, max(x, x + sign * 6), deck.edge + 0.8)
            masonry(sketch, box, 2.5, 1.6, light=-0.15)
            sketch.draw(rectangle(*box), None)
        else:
            for step in (0.6, 2.2):
                timber(
                    sketch,
                    points(x + sign * step, -deck.edge - 2.2),
                    points(x + sign * step, deck.edge + 2.2),
                    1.3,
                )


def _wing_wall(sketch: Sketch, x: float, hand: int, edge: float) -> None:
    """The masonry that holds the bank beside an abutment, ending in loose stones."""
    sign, size = math.copysign(1, x), min(7, edge + 1)
    wing = points((0, 0), (0.22, 0.7), (0.5, 1), (0.62, 0.86), (0.95, 0)) * (sign * size, hand * size) + xy(
        x, hand * edge
    )
    sketch.cast(wing, 2.5)
    with sketch.within([wing]):
        masonry(sketch, box_round(wing), 1.9, 1.2, light=-0.16)
    sketch.draw(wing, None)
    for radius in (0.7, 1, 0.55):
        spot = wing[2] + sketch.dice.normal(0, 0.8, 2)
        boulder(sketch, spot[0], spot[1], radius)


def paint_wreckage(sketch: Sketch, deck: Deck, land: Landscape) -> None:
    """Paint what has fallen from the deck into the river, mostly downstream."""
    dice, stone = sketch.dice, deck.style in OF_STONE or deck.paving == "grating"
    if sketch.draft or land.kind == "chasm" or deck.style in ("suspension", "rope"):
        return
    heaps: list[tuple[Extent, float, float]] = [(gap, 0, deck.edge * 0.75) for gap in deck.fallen]
    if stone:
        heaps += [
            (gap, (2 * side - 1) * (deck.edge + 2), 0.8) for side in (0, 1) for gap in deck.breaches[side]
        ]
    for gap, y, spread in heaps:
        count = min(70, int(gap.length * (0.3 if y or not stone else 0.9)) + 1)
        spots = xy(dice.uniform(*gap, count), dice.normal(y or land.flow * 2, spread, count))
        sizes = np.sort(dice.uniform(0.6, 1.1 if y else 2.1, count))
        for spot in spots[sizes > 1.6] if is_wet(land) and stone else ():
            with sketch.at(spot[0], spot[1]) as stream:
                paint_wake(stream, 1.7, 1.7, speed_of(land) * land.flow * 0.4)
        if stone:
            pebbles(sketch, spots + dice.normal(0, 1.2, spots.shape), sizes * 0.3, "stone")
        for spot, size in zip(spots, sizes, strict=True):
            if stone:
                boulder(sketch, spot[0], spot[1], size, "stone", 0.7)
            else:
                reach = dice.normal(0, 1, 2) * size + xy(0, 1.5)
                timber(sketch, spot - reach, spot + reach, 0.8, "old-wood")


def paint_ford_bed(sketch: Sketch, deck: Deck, land: Landscape) -> None:
    half = land.width / 2 + 4
    if deck.style == "ice":
        x = np.linspace(-half, half, max(4, int(half / 1.5)))
        sheet = np.concatenate(
            [xy(x * hand, hand * (deck.width + 3 + sketch.dice.uniform(-2, 2, len(x)))) for hand in (-1, 1)]
        )
        sheet = rounded(sheet + sketch.dice.normal(0, 0.5, sheet.shape), 2)
        sketch.draw(sheet, sketch.tone("ice", 0, 0.9), LINE, 0.6)
        sketch.fill([sheet * (0.96, 0.55)], sketch.tone("snow", 0, 0.6))
        with sketch.within([sheet]):
            seeds = sketch.dice.uniform(
                (-half, -deck.width * 2), (half, deck.width * 2), (int(half * 1.5) + 4, 2)
            )
            edges = cracks_between(seeds, 14)
            sketch.ticks(edges[:, 0], edges[:, 1], sketch.mark("water", 0.1, 0.6), FINE * 1.2)
    elif deck.paving == "gravel" and sketch.mono:
        x = np.linspace(-land.width / 2, land.width / 2, max(2, int(half / 1.5)))
        sides = [xy(x, hand * (deck.width / 2 + sketch.dice.uniform(0, 0.8, len(x)))) for hand in (-1, 1)]
        sketch.fill([np.concatenate([sides[0], sides[1][::-1]])], sketch.tone("paper", 0, 0.55))
        for edge in sides:
            sketch.ticks(edge[:-1:2], edge[1::2], sketch.ink(), LINE)
    elif deck.paving in ("flags", "cobbles"):
        size = 2.1 if deck.paving == "flags" else 1.3
        laid = swapped(
            courses(sketch.dice, Box(-deck.width / 2, -half, deck.width / 2, half), size * 1.3, size, 0.25)
        )
        laid = rounded(laid[sketch.dice.random(len(laid)) > 0.06], cut=0.12)
        depth = np.clip((land.width / 2 + 2 - np.abs(laid[:, 0, 0])) / 3, 0, 3).astype(int)
        for step, opacity in enumerate((0.95, 0.7, 0.55, 0.42)):
            sketch.painter.setOpacity(opacity * (0.45 if land.flooded else 1) if is_wet(land) else 1)
            blocks(sketch, laid[depth == step], "paving")
            sketch.ticks(laid[depth == step], np.roll(laid[depth == step], -1, axis=1), sketch.ink(0.7), FINE)
        sketch.painter.setOpacity(1)
