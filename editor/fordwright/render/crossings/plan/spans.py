"""Each style of crossing from above: which deck it has, and what hangs, lifts or turns."""

import math

import numpy as np

from fordwright.generate.crossing.records import Deck, Extent, Leaves
from fordwright.generate.crossing.walls import standing
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import boards_across, boulder, planks, post, timber, wood_of
from fordwright.render.crossings.plan import roofs
from fordwright.render.crossings.plan.decks import broken_boards, paint_deck, paint_paving, paint_slabs
from fordwright.render.crossings.plan.parapets import paint_parapets
from fordwright.render.crossings.shapes import circle, points, rectangle, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

Gaps = tuple[tuple[Extent, ...], ...]


def paint_span(sketch: Sketch, deck: Deck, joints: tuple[float, ...], gaps: Gaps, *, roofed: bool) -> None:
    """Paint a deck in its style. `joints` are a clapper's piers, and `gaps` are breaks in the parapets."""
    if deck.style in ("suspension", "rope"):
        _hanging(sketch, deck)
    elif deck.style == "log":
        _log(sketch, deck)
    elif deck.leaves:
        _drawbridge(sketch, deck, deck.leaves)
    else:
        with sketch.at(0, 0, deck.turned) as span:
            if deck.style == "clapper" and deck.paving == "flags":
                paint_slabs(span, deck, joints)
            else:
                paint_deck(span, deck)
            if deck.style == "swing" and not deck.fallen:
                _swing_gear(span, deck)
            for side in (0, 1):
                paint_parapets(span.seeded(deck.seed, 2, side), deck, side, list(gaps[side]))
        if deck.style == "covered" and roofed:
            _covering(sketch, deck)


def _covering(sketch: Sketch, deck: Deck) -> None:
    whole = Extent(deck.extent.left + 2, deck.extent.right - 2)
    for stretch in standing(whole, [Extent(left - 4, right + 4) for left, right in deck.fallen]):
        with sketch.at(stretch.middle, 0) as roof:
            roof.cast(rectangle(-stretch.length / 2, -deck.edge, stretch.length / 2, deck.edge), 6)
            roofs.paint_roof(
                roof, stretch.length, 2 * deck.edge + 2, "slate" if deck.seed % 3 else "old-wood"
            )
    torn = [(gap.middle, (side - 0.5) * deck.edge, 1.1) for side in (0, 1) for gap in deck.breaches[side]]
    for x, y, radius in (*deck.holes, *torn):
        if deck.stands_at(x - 7) and deck.stands_at(x + 7):
            roofs.paint_roof_hole(sketch, x, y, radius)


def _hanging(sketch: Sketch, deck: Deck) -> None:
    dice, half, (left, right) = sketch.dice, deck.width / 2, deck.extent
    for start, end in standing(deck.extent, list(deck.fallen)):
        x = np.linspace(start, end, max(3, round((end - start) / 2.6)))
        pinch = 1 - 0.14 * np.sin(np.pi * (x - left) / (right - left))
        sway = np.cumsum(dice.normal(0, 0.3, len(x))) * bool(deck.fallen)
        if deck.style == "suspension":
            sketch.cord([xy(x, hand * half * 0.7) for hand in (-1, 1)], "rope", 0.18, -0.2)
            boards = boards_across(sketch, Box(start, -half, end, half), 1.15, 0.28)
            boards[:, :2, 0] += 0.14
            boards = broken_boards(sketch, deck, boards[dice.random(len(boards)) > 0.12 * bool(deck.damage)])
            sketch.ticks(boards, np.roll(boards, -1, axis=1), sketch.ink(), LINE)
            planks(sketch, boards, wood_of(deck))
        for hand in (-1, 1) if deck.style == "suspension" else (-1,):
            rope = xy(x, hand * (half + 0.6) * pinch + sway)
            foot = xy(x + 0.9, hand * half * 0.7 if deck.style == "suspension" else sway)
            sketch.cord(np.stack([rope, foot], axis=1)[:-1], "rope", 0.1, -0.1)
            _rope(sketch, rope, 0.3)
        if deck.style == "rope":
            _rope(sketch, xy(x, sway), 0.48)
    for end in deck.extent:
        for y in (-half - 0.6, half + 0.6) if deck.style == "suspension" else (-half - 0.6, 0):
            peg = points(end + math.copysign(5, end), y * 1.7)
            _rope(sketch, points((end, y), peg), 0.24)
            post(sketch, peg[0], peg[1], 0.4, 1.5)
            post(sketch, end, y, 0.8, 7 if y else 2)


def _rope(sketch: Sketch, line: Floats, width: float) -> None:
    sketch.cord([line], "rope", width)
    x = np.arange(line[:, 0].min(), line[:, 0].max(), 0.45)
    order = np.argsort(line[:, 0])
    twists = xy(x, np.interp(x, line[order, 0], line[order, 1]))
    sketch.ticks(twists - width / 2, twists + width / 2, sketch.ink(0.55), FINE * 0.7)


def _log(sketch: Sketch, deck: Deck) -> None:
    dice, thickness = sketch.dice, max(deck.width, 0.4)
    for left, right in standing(deck.extent, list(deck.fallen)):
        for x in dice.uniform(left, right, int((right - left) / 9)):
            sketch.cord(
                [points((x, 0), (x + 0.9, dice.choice([-1, 1]) * (thickness / 2 + 1)))],
                "bark",
                thickness * 0.28,
            )
        timber(sketch, points(left, 0), points(right, 0), thickness)
    for end in deck.extent:
        for hand in (-1, 1):
            boulder(sketch, end * (1 - 1.5 / deck.extent.right), hand * (thickness / 2 + 0.8), 0.9)


def hazard_stripes(sketch: Sketch, box: Box) -> None:
    sketch.fill([rectangle(*box)], sketch.tone("caution"))
    with sketch.within([rectangle(*box)]):
        y = np.arange(box.top - 2, box.bottom + 2, 1.8)
        sketch.ticks(xy(box.left - 1, y), xy(box.right + 1, y + box.width + 2), sketch.ink(), 0.6)
    sketch.draw(rectangle(*box), None, FINE * 1.5)


def _swing_gear(sketch: Sketch, deck: Deck) -> None:
    for x in (deck.extent.left, deck.extent.right - 1.6):
        hazard_stripes(sketch, Box(x, -deck.edge, x + 1.6, deck.edge))
    radius = deck.width * 0.3
    sketch.draw(circle(radius), sketch.tone("metal", -0.05))
    sketch.draw(circle(radius * 0.4), sketch.tone("rust"), FINE * 1.5)
    sketch.dots(circle(radius * 0.8, 14), sketch.ink(), 0.3)


def leaf_extents(leaves: Leaves) -> list[Extent]:
    """What each leaf covers, seen from above. A lifted span covers all that it did."""
    left, right = leaves.extent
    gap = min(leaves.gap, leaves.extent.length - 1)
    if leaves.type == "lift":
        return [leaves.extent]
    if leaves.type == "single":
        return [Extent(left + gap, right) if leaves.hinge else Extent(left, right - gap)]
    slid = gap / 2 if leaves.type == "retracting" else 0
    return [Extent(left - slid, -gap / 2), Extent(gap / 2, right + slid)]


def _drawbridge(sketch: Sketch, deck: Deck, leaves: Leaves) -> None:
    edge = deck.edge
    for approach in standing(deck.extent, [leaves.extent, *deck.fallen]):
        box = Box(approach.left, -edge, approach.right, edge)
        if deck.paving == "grating":
            sketch.draw(rectangle(*box), sketch.tone("paving", -0.12), BOLD)
            specks = sketch.dice.uniform(box[:2], box[2:], (min(2000, int(box.width * edge * 2)), 2))
            sketch.dots(specks, sketch.ink(0.3), 0.11)
            dashes = np.arange(box.left + 1, box.right - 3, 6)
            sketch.ticks(xy(dashes, 0), xy(dashes + 3, 0), sketch.mark("plaster", 0.2), 0.35)
            joints = np.linspace(box.left, box.right, max(2, round(box.width / 10) + 1))
            sketch.ticks(xy(joints, -edge), xy(joints, edge), sketch.ink(0.5), FINE)
        else:
            paint_deck(sketch, deck, approach)
        for side in (0, 1):
            paint_parapets(sketch, deck, side, [], approach)
    for leaf in leaf_extents(leaves) if not deck.fallen else ():
        _leaf(sketch, deck, leaves, leaf)
    for side, x in enumerate(leaves.extent):
        sign = 2 * side - 1
        for y in (-edge - 1.6, edge + 1.6) if leaves.type != "single" or leaves.hinge == side else ():
            housing = Box(x - 2.4, y - 1.6, x + 2.4, y + 1.6)
            sketch.cast(rectangle(*housing), 22 if leaves.type == "lift" else 5)
            sketch.draw(rectangle(*housing), sketch.tone("rust" if leaves.type == "lift" else "metal"), BOLD)
            corners = rectangle(*housing.grown(-0.4))
            sketch.cord([corners[[0, 2]], corners[[1, 3]]], "metal", 0.3, 0.2)
        stop = x + sign * min(9 + leaves.gap / 2 * (leaves.type == "retracting"), deck.extent.right - abs(x))
        hazard_stripes(sketch, Box(stop - 0.5, -edge, stop + 0.5, edge if leaves.angle else 3 - edge))


def _leaf(sketch: Sketch, deck: Deck, leaves: Leaves, leaf: Extent) -> None:
    """A raised tip is nearer to the eye, so it is drawn wider."""
    edge, swell = deck.edge, min(2.2, leaves.rise * 0.14)
    hinged_left = not leaves.hinge if leaves.type == "single" else leaf.middle < 0
    root, tip = leaf if hinged_left else leaf[::-1]
    at_root = swell if leaves.type == "lift" else 0
    outline = points(
        (root, -edge - at_root), (tip, -edge - swell), (tip, edge + swell), (root, edge + at_root)
    )
    lifts = np.array([leaves.type == "lift", 1, 1, leaves.type == "lift"])[:, None] * min(
        11, leaves.rise * 0.6
    )
    sketch.shade([outline + sketch.sun * (lifts + 0.4)])
    with sketch.within([outline]):
        paint_paving(sketch, deck, Box(leaf.left, -edge - swell, leaf.right, edge + swell))
        if swell and leaves.type != "lift":
            role = "sunlight" if sketch.facing(xy(root - tip, 0)) > 0 else "shadow"
            sketch.fill([outline], sketch.tone(role, 0, min(0.3, swell / 6)))
    for x in (root, tip) if leaves.type == "lift" else (tip,):
        inner = x + math.copysign(min(1.1, leaf.length), leaf.middle - x)
        hazard_stripes(sketch, Box(min(x, inner), -edge - swell, max(x, inner), edge + swell))
    sketch.draw(outline, None, BOLD)
    sketch.cord([outline[:2], outline[2:]], "rust", 0.8, flat=True)
