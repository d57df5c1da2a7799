"""Suspension and rope bridges, with their anchors and any ropes that have been cut."""

import numpy as np

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.geometry.curves import Floats
from fordwright.model.closeups import ROPES, SIDES
from fordwright.render.crossings.elevation.edges import deck_line
from fordwright.render.crossings.elevation.frame import ElevationFrame, deck_heights
from fordwright.render.crossings.elevation.options import Rigging
from fordwright.render.crossings.elevation.side_sketch import SideSketch, curve
from fordwright.render.crossings.elevation.timber import paint_planking
from fordwright.render.crossings.materials import wood_of
from fordwright.render.crossings.shapes import points, xy
from fordwright.render.crossings.sketch import FINE, LINE

HAND_ROPE_FT = 3.5
_MAST_FT = 13


def anchor_spots(layout: CrossingLayout, frame: ElevationFrame, each_side: int) -> list[Floats]:
    """The x and height of each anchor, in the order that they are numbered."""
    reach = layout.deck.extent.right + np.linspace(7, 19, each_side + 1)[:-1]
    return [points(x, frame.ground_at(x)) for sign in (-1, 1) for x in sign * reach]


def _post(sketch: SideSketch, foot: Floats, height: float, role: str) -> None:
    sketch.beam(foot - (0, 2.5), foot + points(0, height + 0.8), 0.9, role)
    for level in (0.3, height):
        for turn in (-0.25, 0, 0.25):
            sketch.rope(points((-0.5, turn - 0.06), (0.5, turn + 0.06)) + foot + (0, level), 0.16)


def _dangling(sketch: SideSketch, frame: ElevationFrame, top: Floats, length: float) -> Floats:
    """A rope that hangs from a spot, over the brink."""
    sign = np.sign(top[0])
    brink = sign * min(abs(top[0]), frame.land.width / 2)
    low = max(top[1] - length, frame.ground_at(brink - sign * 7))
    rim = points(brink - sign * 0.8, min(top[1] - 0.2, frame.ground_at(top[0]) + 0.3))
    face = frame.profile[(frame.profile[:, 0] * sign > 0) & (frame.profile[:, 1] > low), 0]
    tail = curve(rim, rim - (sign * 2, 1), (sign * (np.abs(face).min(initial=abs(brink)) - 1.5), low), 16)
    line = np.concatenate([curve(top, (top[0] - sign * 0.5, rim[1]), rim, 6), tail])
    if length < 4:
        line = curve(top, top - (sign, 0), top - (sign * 1.2, length))
    sketch.rope(line, 0.2)
    sketch.marks(line[[-1] * 3], line[-1] + xy([-0.35, 0, 0.35], -0.6), 0.9)
    return line


def paint_suspension(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, rigging: Rigging
) -> None:
    deck, role = layout.deck, wood_of(layout.deck)
    line = deck_line(layout, frame, deck.extent, 2.5 * max(1, sketch.weight * 0.7))
    feet, up = line[[0, -1]], points(0, _MAST_FT)
    for number, spot in enumerate(anchor_spots(layout, frame, rigging.anchors), 1):
        loose, top = number in rigging.loose_anchors, feet[int(spot[0] > 0)] + up
        head = spot + points(0, 1 + 0.8 * loose)
        sketch.rope(curve(top, (top + head) / 2 - (0, 4.5 * loose), head), 0.16)
        lean = np.sign(spot[0]) * (-1.6 if loose else 1)
        sketch.beam(
            head + points(lean * 0.2, 0.4),
            head - (lean, 3.4 - 1.4 * loose),
            0.5,
            "danger" if loose else "metal",
        )
    if deck.fallen:
        for foot in feet:
            _dangling(sketch, frame, foot + up, _MAST_FT + 9)
            for at in _dangling(sketch, frame, foot, 20)[8::2]:
                sketch.beam(at - (0.7, 0.1), at + points(0.7, 0.1), 0.4, role, 0.1)
    else:
        share = np.linspace(-1, 1, len(line))
        cable = line + xy(0, HAND_ROPE_FT + 0.5 + (_MAST_FT - HAND_ROPE_FT - 0.5) * share**2)
        snapped = np.array([any(gap.left < x < gap.right for gap in deck.breaches[1]) for x in line[:, 0]])
        hangers = line + (cable - line) * snapped[:, None] * 0.6 + xy(snapped * 0.5, 0)
        for start, end in zip(cable[1:-1], hangers[1:-1], strict=True):
            sketch.rope(points(start, end), 0.08)
        sketch.rope(line - (0, 0.55), 0.24)
        paint_planking(sketch, layout, frame, 0)
        sketch.rope(line + points(0, HAND_ROPE_FT - 0.5), 0.12)
        sketch.rope(cable, 0.32, "rope", -0.15 * bool(deck.damage))
        _frays(sketch, layout, cable)
        if rigging.sawn:
            notch = cable[min(2, len(cable) - 1)]
            sketch.stroke([points((-0.7, -1), (0.7, 1)) + notch], sketch.tone("danger"), LINE * 2.4)
    for foot in feet:
        sketch.beam(foot + points(np.sign(foot[0]) * 3.5, -0.5), foot + up * 0.6, 0.55, role, -0.15)
        _post(sketch, foot, _MAST_FT, role)
        sketch.wall(points((-1.7, -2), (-1.3, 1.6), (1.3, 1.6), (1.7, -2)) + foot, 0, 0.8)


def _frays(sketch: SideSketch, layout: CrossingLayout, rope: Floats) -> None:
    x = np.repeat([gap.middle for side in layout.deck.breaches for gap in side], 5)
    spots = xy(x, np.interp(x, *rope.T))
    sketch.marks(spots, spots + sketch.dice.normal((0, -0.3), 0.5, spots.shape), 0.9, FINE)


def paint_ropes(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, rigging: Rigging) -> None:
    deck, cuts = layout.deck, {cut.rope: cut.side for cut in rigging.cuts}
    line = deck_line(layout, frame, deck.extent, 3 * max(1, sketch.weight * 0.7))
    if not deck.fallen and not cuts:
        ties = line + xy(0, np.resize([0, HAND_ROPE_FT], len(line)))
        sketch.rope(ties, 0.07)
    for rope, lift in zip(ROPES, (HAND_ROPE_FT, 0), strict=True):
        if rope not in cuts and (cuts or not deck.fallen):
            sketch.rope(line + points(0, lift), 0.2 if lift else 0.34, "rope", -0.15 * bool(deck.damage))
            _frays(sketch, layout, line + points(0, lift))
            continue
        for side, end in zip(SIDES, line[[0, -1]], strict=True):
            _dangling(sketch, frame, end + points(0, lift), 2 if cuts.get(rope) == side else 22)
    for x in deck.extent:
        foot, stake = points(x, float(deck_heights(deck, frame, x))), x + np.sign(x) * 6
        sketch.rope(points(foot + points(0, HAND_ROPE_FT), (stake, frame.ground_at(stake) + 0.5)), 0.14)
        sketch.beam(
            (stake + np.sign(x) * 0.3, frame.ground_at(stake) + 1),
            (stake - np.sign(x) * 0.5, frame.ground_at(stake) - 2),
            0.4,
            "bark",
        )
        _post(sketch, foot, HAND_ROPE_FT, wood_of(layout.deck))
