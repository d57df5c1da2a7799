"""Where each part of a build stands, how large it is, and the buildings that it is made of."""

import math
import random
from dataclasses import replace

import numpy as np

from fordwright.generate.crossing.records import Building, Deck, Facing, Landscape, PlacedPart
from fordwright.generate.crossing.terrain import way_y
from fordwright.model.build import BuildPart
from fordwright.rules.dimensions import Dimensions

_SIZES = {
    "toll-house": (15, 12, 14),
    "chapel": (15, 24, 24),
    "house": (14, 15, 20),
    "castle": (52, 72, 22),
    "sinkhole": (7, 6, 1),
    "landing": (16, 11, 2),
}
"""Length, width and height, for parts whose size doesn't follow from the deck."""
_BESIDE_THE_WAY = ("toll-house", "chapel", "house")


def parts_of(built: Dimensions, deck: Deck, land: Landscape) -> tuple[PlacedPart, ...]:
    placed: list[PlacedPart] = []
    for index, part in enumerate(built.parts):
        earlier = sum(other.kind == part.part for other in placed)
        placed.append(_placed(index, part, earlier, built, deck, land))
    return tuple(placed)


def booth_of(deck: Deck) -> PlacedPart:
    """Where a drawbridge's booth is, if it is beside it (D7)."""
    building = Building("booth", 0, 0, 9, 8, 10, "-y")
    return PlacedPart(
        None, "booth", deck.extent.left - 3, deck.edge + 8, 9, 8, 10, deck.seed, False, (building,)
    )


def _placed(
    index: int, part: BuildPart, earlier: int, built: Dimensions, deck: Deck, land: Landscape
) -> PlacedPart:
    x, seed = (part.at_ft or 0) - built.length_ft / 2, random.Random(f"{built.seed}{part.part}{earlier}")
    on_deck = deck.family in ("bridge", "causeway") and deck.extent.left <= x <= deck.extent.right
    way = max(deck.width, 5 if on_deck else land.way_width)
    usual = _usual_size(part, x, way, built, land)
    length, width, height = part.length_ft or usual[0], part.width_ft or usual[1], part.height_ft or usual[2]
    y = 0.0 if on_deck or part.part == "castle" else float(way_y(land, np.array(x)))
    if part.part in _BESIDE_THE_WAY:
        y += (1 if earlier % 2 else -1) * (way / 2 + width / 2 + (0 if on_deck else 2.5))
    elif part.part in ("stepping-stones", "cable"):
        y = land.flow * (way / 2 + 7 if part.part == "stepping-stones" else -5.5)
    elif part.part == "sinkhole":
        y = seed.choice((-1, 1)) * deck.width * 0.3
    elif part.part == "castle":
        x += math.copysign(length / 2, x)
    y = y if part.offset_ft is None else part.offset_ft
    placed = PlacedPart(
        index, part.part, x, y, length, width, height, seed.getrandbits(30), abs(x) < land.width / 2
    )
    return replace(placed, buildings=_buildings(placed, way))


def _usual_size(
    part: BuildPart, x: float, way: float, built: Dimensions, land: Landscape
) -> tuple[float, float, float]:
    if part.part == "gate-tower":
        return 18, way + 14, 36
    if part.part in ("toll-bar", "barricade"):
        return (2, way + 2, 4) if part.part == "toll-bar" else (5, way, 4)
    if part.part == "lifting-span":
        supports = (0, *built.piers_ft, built.length_ft)
        at = x + built.length_ft / 2
        bay = min((s for s in supports if s > at), default=at) - max(
            (s for s in supports if s <= at), default=at
        )
        return min(max(bay - built.pier_width_ft, 8), 20), built.width_ft, 16
    if part.part in ("stakes", "stepping-stones", "cable"):
        return land.width + (24 if part.part == "cable" else 4), way + 3 if part.part == "stakes" else 4, 4
    return _SIZES[part.part]


def _buildings(part: PlacedPart, way: float) -> tuple[Building, ...]:
    length, width, height = part.length, part.width, part.height
    door: Facing = "-y" if part.y > 0 else "+y"
    if part.kind == "gate-tower":
        return (Building("gate", 0, 0, length, width, height, passage=min(way, width * 0.7)),)
    if part.kind == "chapel":
        return (Building("chapel", 0, 0, length, width, height, door),)
    if part.kind in ("house", "toll-house"):
        return (Building("house", 0, 0, length, width, height, door, slated=part.seed % 3 == 1),)
    return _castle(part, min(way, 12, width / 4)) if part.kind == "castle" else ()


def _castle(part: PlacedPart, passage: float) -> tuple[Building, ...]:
    """A walled ward that the way runs through, with a gate at each end, corner turrets, a keep and a hall."""
    wall, turret = min(4.5, part.length / 8, part.width / 8), min(14, part.length / 3.5, part.width / 3.5)
    x, y, height = (part.length - turret) / 2, (part.width - turret) / 2, part.height
    gate, hand = passage + turret * 0.8, 1 if part.seed % 2 else -1
    side, room = y - gate / 2, y - wall / 2 - passage / 2 - 3
    buildings = [Building("curtain", 0, sign * y, 2 * x, wall, height) for sign in (-1, 1)]
    buildings += [
        Building("curtain", end * x, sign * (y - side / 2), wall, side, height)
        for end in (-1, 1)
        for sign in (-1, 1)
    ]
    if min(room, x) >= 10:
        doors: dict[int, Facing] = {1: "-y", -1: "+y"}
        keep, hall, back = min(room, x * 1.15), room * 0.6, y - wall / 2
        buildings += [
            Building("cottage", 0, -hand * (back - hall / 2), x * 1.1, hall, 14, doors[-hand]),
            Building("keep", 0, hand * (back - keep / 2), keep, keep, height * 2, doors[hand]),
        ]
    buildings += [
        Building("turret", end * x, sign * y, turret, turret, height * 1.4)
        for end in (-1, 1)
        for sign in (-1, 1)
    ]
    buildings += [
        Building("gate", end * x, 0, turret, gate, height * 1.5, passage=passage) for end in (-1, 1)
    ]
    return tuple(buildings)
