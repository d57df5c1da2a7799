"""The walls, kerbs, battlements, rails and ropes along the edges of a deck."""

import numpy as np

from fordwright.generate.crossing.records import Deck, Extent
from fordwright.generate.crossing.walls import standing
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import blocks, boulder, pebbles, post, wood_of
from fordwright.render.crossings.plan import roofs
from fordwright.render.crossings.shapes import courses, points, rectangle, rounded, xy
from fordwright.render.crossings.sketch import LINE, Sketch


def paint_parapets(
    sketch: Sketch, deck: Deck, side: int, gaps: list[Extent], extent: Extent | None = None
) -> None:
    sign, thickness = 2 * side - 1, deck.edge - deck.width / 2
    y, dice = sign * (deck.edge - thickness / 2), sketch.dice
    fallen = [Extent(left - 2, right + 2) for left, right in deck.fallen]
    for left, right in standing(extent or deck.extent, [*gaps, *fallen, *deck.breaches[side]]):
        if deck.parapet == "battlements":
            roofs.paint_merlons(sketch, points(left + 0.8, y), points(right - 0.8, y), thickness)
        elif deck.parapet in ("wall", "kerb"):
            paint_wall(sketch, points(left, y), points(right, y), thickness, deck.parapet_height)
        elif deck.parapet != "none":
            paint_rail(
                sketch,
                deck,
                xy(np.linspace(left + 0.3, right - 0.3, max(2, round((right - left) / 6) + 1)), y),
            )
    for gap in deck.breaches[side] if deck.parapet != "none" else ():
        if not deck.stands_at(gap.middle):
            continue
        if deck.parapet in ("rail", "ropes"):
            role = "rope" if deck.parapet == "ropes" else wood_of(deck)
            sketch.cord([points((gap.left, y), (gap.middle, y + sign * dice.uniform(1, 2.4)))], role, 0.3)
            continue
        for x in (gap.left + 0.3, gap.right - 0.3):
            boulder(sketch, x, y - sign * dice.uniform(0.3, 1.2), 0.6, "stone")
        pebbles(
            sketch,
            xy(dice.uniform(*gap, 7), y - sign * dice.uniform(1, 2, 7)),
            dice.uniform(0.15, 0.35, 7),
            "stone",
        )
    for end in deck.extent if deck.parapet == "wall" and extent is None else ():
        if not any(left - 3 < end < right + 3 for left, right in gaps):
            tip = points(end + np.sign(end) * 3.6, y + sign * 2.2)
            paint_wall(sketch, points(end - np.sign(end) * 0.3, y), tip, thickness, deck.parapet_height)
            sketch.cast(rectangle(-1, -1, 1, 1) + tip, 4)
            with sketch.at(tip[0], tip[1], 12 * sign * np.sign(end)) as cap:
                roofs.paint_spire(cap, 1.35, "stone", 4)


def paint_wall(sketch: Sketch, start: Floats, end: Floats, thickness: float, height: float) -> None:
    """The coping stones of a low wall."""
    length = float(np.linalg.norm(end - start))
    with sketch.at(start[0], start[1], float(np.degrees(np.arctan2(*(end - start)[::-1])))) as wall:
        box = Box(0, -thickness / 2, length, thickness / 2)
        wall.fill([wall.swept(rectangle(*box), height)], wall.tone("shadow", 0, 0.16 if wall.mono else 0.33))
        wall.draw(rectangle(*box), wall.tone("stone", -0.55), LINE * 1.2)
        role = "snow" if wall.palette.season == "winter" else "stone"
        blocks(wall, rounded(courses(wall.dice, box.grown(-0.04), 2.3, 9, 0.1), cut=0.06), role, 0.14, 0.09)


def paint_rail(sketch: Sketch, deck: Deck, posts: Floats) -> None:
    role = "rope" if deck.parapet == "ropes" else "metal" if deck.paving == "grating" else wood_of(deck)
    sketch.stroke([posts + sketch.sun * 1.1], sketch.tone("shadow", 0, 0.2 if sketch.mono else 0.36), 0.6)
    sketch.cord([posts], role, 0.22 if role == "rope" else 0.6, 0.26)
    for x, y in posts:
        if role == "rope":
            post(sketch, x, y, 0.36, 3)
        else:
            sketch.draw(rectangle(x - 0.52, y - 0.52, x + 0.52, y + 0.52), sketch.tone(role, -0.3), LINE)
