"""The parts of a crossing that aren't buildings. Each is drawn about its own middle."""

import math

import numpy as np

from fordwright.generate.crossing.records import Landscape, PlacedPart
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import boards_across, boulder, planks, post, timber, weathering
from fordwright.render.crossings.plan.decks import paint_sinkhole
from fordwright.render.crossings.plan.props import paint_barrel, paint_crate
from fordwright.render.crossings.plan.water import is_wet, paint_wake, speed_of
from fordwright.render.crossings.shapes import circle, points, polar, rectangle, swapped, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

LOW = ("stakes", "stepping-stones", "landing")
"""The parts that lie at the level of the water, under any deck."""

_MOST_IN_A_ROW = 200


def paint_fitting(sketch: Sketch, part: PlacedPart, land: Landscape, *, broken: bool) -> None:
    box = Box(-part.length / 2, -part.width / 2, part.length / 2, part.width / 2)
    if part.kind in ("stakes", "stepping-stones"):
        _row(sketch, part, land, broken)
    elif part.kind == "sinkhole":
        paint_sinkhole(sketch, 0, 0, (part.length + part.width) / 4)
    elif part.kind == "cable":
        _cable(sketch, box, land.flow, broken)
    elif part.kind == "landing":
        _landing(sketch, box, broken)
    else:
        {"toll-bar": _toll_bar, "barricade": _barricade, "lifting-span": _lifting_span}[part.kind](
            sketch, box
        )


def _row(sketch: Sketch, part: PlacedPart, land: Landscape, broken: bool) -> None:
    dice, stakes = sketch.dice, part.kind == "stakes"
    x = (
        np.linspace(-0.5, 0.5, min(_MOST_IN_A_ROW, max(2, round(part.length / (8 if stakes else 3.7)))))
        * part.length
    )
    rows = (
        [xy(x, hand * part.width / 2) for hand in (-1, 1)]
        if stakes
        else [xy(x, np.sin(x / 9) * part.width / 4)]
    )
    spots = np.concatenate(rows)
    spots = (spots + dice.normal(0, 0.3, spots.shape))[dice.random(len(spots)) > 0.6 * broken]
    sizes = np.full(len(spots), 0.6) if stakes else dice.uniform(1.3, 1.7, len(spots))
    for (x_at, y_at), size in zip(spots, sizes, strict=True):
        with sketch.at(x_at, y_at) as spot:
            if is_wet(land) and abs(x_at) < land.width / 2:
                paint_wake(spot, size, size, speed_of(land) * land.flow * 0.6)
            if stakes:
                post(spot, 0, 0, size, 6)
            else:
                spot.painter.setOpacity(0.35 if land.flooded else 1)
                spot.cast(circle(size, 8), 1.2)
                boulder(spot, 0, 0, size, top=0.76)


def _cable(sketch: Sketch, box: Box, flow: int, broken: bool) -> None:
    x = np.linspace(box.left, box.right, 41)
    line = xy(x, flow * 1.6 * (1 - (x / box.right) ** 2))
    pieces = [line[:9] + xy(0, flow * np.arange(9) ** 2 / 7), line[-6:]] if broken else [line]
    sketch.stroke([piece + sketch.sun * 1.4 for piece in pieces], sketch.tone("shadow", 0, 0.22), 0.3)
    sketch.cord(pieces, "rope", 0.26)
    for end in (box.left, box.right):
        sketch.cord(
            [points((end, 0), (end + math.copysign(4, end), hand * 2.2)) for hand in (-1, 1)], "rope", 0.16
        )
        for hand in (-1, 1):
            post(sketch, end + math.copysign(4, end), hand * 2.2, 0.35, 1)
        post(sketch, end, 0, 1, 7)


def _landing(sketch: Sketch, box: Box, broken: bool) -> None:
    sketch.cast(rectangle(*box), 3.5)
    sketch.cord([xy([box.left, box.right], y * box.height) for y in (-0.35, 0.35)], "bark", 0.7, flat=True)
    boards = boards_across(sketch, box)
    boards = boards[sketch.dice.random(len(boards)) > 0.45 * broken]
    sketch.ticks(boards, np.roll(boards, -1, axis=1), sketch.ink(), LINE * 1.2)
    planks(sketch, boards, "old-wood", 0.1)
    with sketch.within(boards):
        weathering(sketch, box, 0.4)
    for x in np.linspace(box.left + 0.6, box.right - 0.6, 3):
        for y in (box.top, box.bottom):
            post(sketch, x, y, 0.62, 3)
    if not broken and box.height > 6:
        sketch.cord(
            [polar(np.linspace(0, 19, 50), np.linspace(0.2, 1, 50)) + xy(1.5, box.bottom - 1.8)], "rope", 0.16
        )


def _toll_bar(sketch: Sketch, box: Box) -> None:
    pole = xy(0, [box.top - 1.6, box.bottom])
    sketch.stroke([pole + sketch.sun * 1.4], sketch.tone("shadow", 0, 0.3), 0.6)
    for y in (box.top, box.bottom):
        post(sketch, 0, y, 0.7)
    sketch.cord([pole], "plaster", 0.55)
    bands = np.arange(box.top + 1, box.bottom - 1, 2.2)
    sketch.stroke([xy(0, [y, y + 1.1]) for y in bands], sketch.tone("danger"), 0.55, flat=True)
    boulder(sketch, 0, box.top - 1.9, 0.9, "stone", 0.75)


def _barricade(sketch: Sketch, box: Box) -> None:
    dice = sketch.dice
    sketch.cast(rectangle(*box.grown(-0.8)), 3, 0.7)
    for y in np.arange(box.top + 0.7, box.bottom, 1.5):
        for lean in (-1, 1):
            sketch.cord(
                [points((box.left * lean, y + dice.uniform(-0.5, 0.5)), (box.right * lean * 0.6, y + 0.5))],
                "wood",
                0.3,
                0.15,
            )
    timber(sketch, points(-0.2, box.top), points(0.3, box.bottom), 1.2)
    if box.height > 6:
        paint_crate(sketch, 0.8, box.top + 1.9, 1.3, dice.uniform(0, 90))
        paint_barrel(sketch, -0.9, box.bottom - 1.6)


def _lifting_span(sketch: Sketch, box: Box) -> None:
    """A timber leaf, with the frame and chains that raise it."""
    sketch.draw(
        rectangle(box.left - 0.4, box.top - 1.3, box.right + 0.4, box.bottom + 1.3), sketch.tone("hole", 0.1)
    )
    turned = Box(box.top - 0.6, box.left, box.bottom + 0.6, box.right)
    planks(sketch, swapped(boards_across(sketch, turned, 1.15, 0.04)))
    for x in np.linspace(box.left + 1, box.right - 1, 3):
        sketch.cord([xy(x, [turned.left, turned.right])], "metal", 0.45, -0.25, flat=True)
        sketch.dots(xy(x, np.arange(box.top, box.bottom + 0.1, 1.15)), sketch.tone("metal", 0.5), 0.18)
    frame = [xy([box.left - 3, box.right - 2], y) for y in (box.top - 0.7, box.bottom + 0.7)]
    frame += [xy(box.left + x, [box.top - 1.8, box.bottom + 1.8]) for x in (-2.2, 0.6)]
    sketch.stroke([beam + sketch.sun * 3 for beam in frame], sketch.tone("shadow", 0, 0.22), 1, flat=True)
    sketch.cord(frame, "bark", 0.95, 0.12, flat=True)
    for y in (box.top, box.bottom):
        for link in np.linspace((box.right - 2.4, y * 1.1), (box.right - 0.3, y * 0.85), 5):
            sketch.draw(circle(0.28, 8) + link, sketch.tone("metal", 0.2), FINE * 1.2)
    sketch.stroke([xy(box.right + 0.2, [box.top, box.bottom])], sketch.ink(), BOLD)
