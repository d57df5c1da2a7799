"""The decks of fixed bridges and causeways, their parapets, and the damage that they show."""

import itertools

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.generate.crossing.records import Deck, Extent
from fordwright.generate.crossing.walls import standing
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.build import OF_STONE
from fordwright.render.crossings.materials import (
    blocks,
    boards_across,
    pebbles,
    planks,
    timber,
    weathering,
    wood_of,
)
from fordwright.render.crossings.shapes import (
    blob,
    circle,
    courses,
    rectangle,
    rings_of,
    rounded,
    swapped,
    xy,
)
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

NEGLECT = {"": 0.1, "worn": 0.7, "holed": 0.9, "riddled": 1.2}
_MOST_STONES = 5000


def deck_region(sketch: Sketch, deck: Deck, extent: Extent | None = None) -> BaseGeometry:
    """What is left of the deck, with ragged edges where it has broken."""
    dice, edge, (left, right) = sketch.seeded(deck.seed, 1).dice, deck.edge, extent or deck.extent
    region: BaseGeometry = shapely.box(left, -edge, right, edge)
    y = np.linspace(-edge - 0.1, edge + 0.1, 9)
    for gap in deck.fallen:
        ends = [xy(x + np.repeat(dice.uniform(-2, 2, 8), 2), np.repeat(y, 2)[1:-1]) for x in gap]
        region = region.difference(shapely.Polygon(np.concatenate([ends[0], ends[1][::-1]])).buffer(0))
    for hole in deck.holes if deck.family == "bridge" else ():
        region = region.difference(shapely.Polygon(blob(dice, *hole, 13, 0.3)).buffer(0))
    for side, breaches in enumerate(deck.breaches if deck.style in OF_STONE else ()):
        for gap in breaches:
            bite = blob(dice, 0, 0, 1, 12, 0.25) * (gap.length * 0.42, min(1.5, edge * 0.4))
            region = region.difference(
                shapely.Polygon(bite + xy(gap.middle, (2 * side - 1) * edge)).buffer(0)
            )
    return region


def paint_deck(sketch: Sketch, deck: Deck, extent: Extent | None = None) -> None:
    extent = extent or deck.extent
    for x, y, radius in deck.holes if deck.style in OF_STONE and deck.family == "bridge" else ():
        sketch.fill(
            [circle(min(radius * 1.35, deck.edge - abs(y))) + xy(x, y)], sketch.tone("shadow", 0, 0.5)
        )
    box = Box(extent.left, -deck.edge, extent.right, deck.edge)
    if deck.style not in OF_STONE and deck.paving in ("planks", "logs"):
        _timber_deck(sketch, deck, box)
        return
    outlines = rings_of(deck_region(sketch, deck, extent))
    with sketch.within(outlines):
        paint_paving(sketch, deck, box)
        weathering(sketch, box._replace(top=-deck.width / 2, bottom=deck.width / 2), NEGLECT[deck.damage])
        _camber(sketch, deck, box)
        _cracks(sketch, deck, box)
        if deck.holes or deck.fallen:
            sketch.stroke(outlines, sketch.tone("shadow", 0, 0.25), 1.1)
    for outline in outlines:  # The ends are left open, for the way to run on.
        kept = np.abs(outline[:-1, 0] + outline[1:, 0] - 2 * extent.middle) < extent.length - 0.01
        sketch.ticks(outline[:-1][kept], outline[1:][kept], sketch.ink(), BOLD)
    if deck.family == "causeway":
        for x, y, radius in deck.holes:
            paint_sinkhole(sketch, x, y, radius * 1.2)


def paint_paving(sketch: Sketch, deck: Deck, box: Box) -> None:
    dice, paving = sketch.dice, deck.paving
    role = {"planks": "wood", "logs": "bark", "grating": "metal", "gravel": "road"}.get(paving, "paving")
    plain = sketch.mono or sketch.draft or paving == "gravel"
    sketch.fill([rectangle(*box)], sketch.tone(role, 0 if plain else -0.48))
    if sketch.draft:
        return
    if paving in ("planks", "logs"):
        planks(sketch, boards_across(sketch, box, ragged=0), role)
    elif paving == "grating":
        paint_grating(sketch, box)
    elif paving == "gravel":
        grit = dice.uniform(box[:2], box[2:], (min(_MOST_STONES, int(box.width * box.height / 2)), 2))
        pebbles(sketch, grit, dice.uniform(0.1, 0.28, len(grit)), "sand")
    else:
        size = (1.35 if sketch.mono else 1.05) if paving == "cobbles" else 2.1
        size = max(size, (box.width * box.height / _MOST_STONES) ** 0.5)
        laid = courses(dice, Box(box.top, box.left, box.bottom, box.right), size * 1.35, size, 0.13)
        lost = dice.random(len(laid)) < 0.07 * NEGLECT[deck.damage] - 0.01
        blocks(sketch, rounded(swapped(laid[~lost]), cut=0.22 if paving == "cobbles" else 0.07), role)
        for hand in (-1, 1) if deck.width >= 8 and not sketch.mono else ():
            sketch.stroke(
                [xy([box.left, box.right], hand * 2.3)], sketch.tone("road", 0.1, 0.2), 1.5, flat=True
            )


def paint_grating(sketch: Sketch, box: Box) -> None:
    sketch.fill([rectangle(*box)], sketch.tone("metal", 0 if sketch.mono else -0.42))
    x, y = np.arange(box.left, box.right, 0.8), np.arange(box.top, box.bottom, 0.8)
    for starts, ends in ((xy(x, box.top), xy(x, box.bottom)), (xy(box.left, y), xy(box.right, y))):
        sketch.ticks(starts, ends, sketch.mark("metal", 0.15), 0.05 if sketch.mono else 0.15)
    ribs = np.linspace(box.left, box.right, max(2, round(box.width / 7.5) + 1))
    sketch.cord([xy(x, [box.top, box.bottom]) for x in ribs], "metal", 0.5, flat=True)
    if not sketch.mono:
        stains = sketch.dice.uniform(box[:2], box[2:], (int(box.width * box.height / 40) + 1, 2))
        with sketch.within([rectangle(*box)]):
            sketch.fill(
                [rounded(blob(sketch.dice, x, y, 1.6, 7, 0.5)) for x, y in stains],
                sketch.tone("rust", 0, 0.25),
            )


def _camber(sketch: Sketch, deck: Deck, box: Box) -> None:
    """The slopes of a humped deck catch the light differently, and dirt from the way lies on its ends."""
    if sketch.mono or sketch.draft:
        return
    for sign, end in ((-1, box.left), (1, box.right)):
        role = "shadow" if sketch.sun[0] * sign > 0 else "sunlight"
        for share in (0.25, 0.45, 0.65, 0.85) if deck.hump > 1 else ():
            sketch.fill([rectangle(end, box.top, end * share, box.bottom)], sketch.tone(role, 0, 0.035))
        for reach in (1.2, 2.5, 4.5) if abs(end) == deck.extent.right else ():
            dirt = rounded(blob(sketch.dice, 0, 0, 1, 14, 0.35)) * (reach, deck.width * 0.55) + xy(end, 0)
            sketch.fill([dirt], sketch.tone("road", -0.05, 0.33))


def _cracks(sketch: Sketch, deck: Deck, box: Box) -> None:
    dice = sketch.dice
    count = min(60, int(box.width / 14 * NEGLECT[deck.damage] * bool(deck.damage) * 1.6))
    steps = dice.normal(0, 0.5, (count, 7, 2)) + xy(0, dice.choice([-1, 1], (count, 1)) * deck.width / 10)
    steps[:, 0] = dice.uniform(box[:2], box[2:], (count, 2))
    sketch.stroke(np.cumsum(steps, axis=1), sketch.ink(0.9), LINE * 0.9)


def _timber_deck(sketch: Sketch, deck: Deck, box: Box) -> None:
    dice, wood, logs = sketch.dice, wood_of(deck), deck.paving == "logs" and not sketch.draft
    for left, right in standing(Extent(box.left, box.right), list(deck.fallen)):
        ends = [
            (left - dice.uniform(0, 5) * (left > box.left), right + dice.uniform(0, 5) * (right < box.right))
            for _ in range(3)
        ]
        sketch.cord(
            [xy(end, y * deck.width) for end, y in zip(ends, (-0.38, 0, 0.38), strict=True)],
            "bark",
            min(0.8, deck.width / 9),
            flat=True,
        )
    boards = boards_across(
        sketch, box.grown(0.25), 1.25 if logs else 1.05, 0.55 if logs else 0.18 + 0.2 * bool(deck.damage)
    )
    boards = broken_boards(sketch, deck, boards)
    if logs:
        for board in boards:
            timber(
                sketch,
                (board[0] + board[3]) / 2,
                (board[1] + board[2]) / 2,
                board[3, 0] - board[0, 0],
                "bark" if dice.random() < 0.7 else "old-wood",
            )
    else:
        sketch.ticks(boards, np.roll(boards, -1, axis=1), sketch.ink(), LINE * 1.2)
        planks(sketch, boards, wood)
    with sketch.within(boards):
        weathering(sketch, box, NEGLECT[deck.damage])
    for x, y, radius in deck.holes if deck.family == "causeway" else ():
        paint_sinkhole(sketch, x, y, radius)


def broken_boards(sketch: Sketch, deck: Deck, boards: Floats) -> Floats:
    """The boards that are left, snapped short at holes and breaches."""
    dice, kept = sketch.dice, []
    for board in boards:
        x, spans = float(board[:, 0].mean()), [(board[0, 1], board[1, 1])]
        if not deck.stands_at(x + dice.uniform(-1.2, 1.2)):
            continue
        cuts = [(y - radius, y + radius) for at, y, radius in deck.holes if abs(at - x) < radius]
        cuts += [
            (y - deck.width * 0.08, y + deck.width * 0.08)
            for side, breaches in enumerate(deck.breaches)
            for y in [(2 * side - 1) * (deck.edge + 0.3)]
            if any(left < x < right for left, right in breaches) and dice.random() < 0.6
        ]
        for low, high in cuts:
            low, high = low - dice.uniform(0, 0.12) * deck.width, high + dice.uniform(0, 0.12) * deck.width
            spans = [
                it for a, b in spans for it in ((a, min(b, low)), (max(a, high), b)) if it[1] - it[0] > 0.5
            ]
        for top, bottom in spans:
            splinters = dice.uniform(-0.35, 0.35, 4) * bool(cuts)
            kept.append(xy(board[:, 0], np.array([top, bottom, bottom, top]) + splinters))
    return np.array(kept).reshape(-1, 4, 2)


def paint_sinkhole(sketch: Sketch, x: float, y: float, radius: float) -> None:
    for share, role, light in ((1.2, "earth", -0.2), (0.92, "bog", -0.35), (0.55, "bog", -0.7)):
        pit = rounded(blob(sketch.dice, x, y, radius * share, 10, 0.2))
        sketch.draw(pit, sketch.tone(role, light), LINE if share > 1 else FINE, 0.8)
    sketch.dots(xy(x, y) + sketch.dice.normal(0, radius / 3, (5, 2)), sketch.tone("foam", 0, 0.45), 0.22)


def paint_slabs(sketch: Sketch, deck: Deck, joints: tuple[float, ...]) -> None:
    """A clapper's deck: one or two great stones from each pier to the next."""
    cuts = [deck.extent.left, *(x for x in joints if abs(x) < deck.extent.right), deck.extent.right]
    for number, (left, right) in enumerate(itertools.pairwise(cuts)):
        slab = sketch.seeded(deck.seed, number)
        dice, lanes = slab.dice, max(1, round(deck.width / 3.6 + slab.dice.uniform(-0.3, 0.4)))
        holed = [y for x, y, _ in deck.holes if left <= x < right]
        for lane in range(lanes) if deck.stands_at((left + right) / 2) else ():
            top, bottom = (deck.width * (n / lanes - 0.5) for n in (lane, lane + 1))
            if holed and lanes > 1 and top <= holed[0] < bottom:
                continue
            ring = shapely.get_coordinates(
                shapely.box(left + 0.1, top + 0.05, right - 0.1, bottom - 0.05).segmentize(2.6)
            )[:-1]
            outline = rounded(ring + dice.normal(0, 0.16, ring.shape), cut=0.16)
            light = round(dice.uniform(-0.05, 0.18), 2)
            slab.draw(outline, slab.tone("boulder", light - 0.3), BOLD * 0.8)
            with slab.within([outline]):
                slab.fill([outline - slab.sun * 0.35], slab.tone("boulder", light))
                box = Box(left, top, right, bottom)
                weathering(slab, box, 0.5 + NEGLECT[deck.damage])
                pits = dice.uniform(box[:2], box[2:], (26, 2))
                slab.dots(pits, slab.ink(0.4), 0.11)
                slab.ticks(pits[:6], pits[:6] + dice.normal((1.2, 0), 0.3, (6, 2)), slab.ink(0.35), FINE)
                _cracks(slab, deck, box._replace(right=right + 5))
                for y in holed if lanes == 1 else ():
                    slab.draw(
                        blob(dice, (left + right) / 2, y, deck.width / 4, 8, 0.4), slab.tone("hole", 0.1)
                    )
            slab.draw(outline, None, LINE)
