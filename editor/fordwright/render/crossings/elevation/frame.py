"""What an elevation shows, how high the ground and the way are in it, and what lies at a point of it.

The viewer stands on the layout's +y side. A picture's coordinates are feet: x is the layout's, and y runs
down from the water, so it is the negative of a height.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from fordwright.generate.crossing.noise import wander
from fordwright.generate.crossing.records import (
    Arch,
    CoverPiece,
    CrossingLayout,
    Deck,
    Landscape,
    Leaves,
    Pier,
    PlacedPart,
)
from fordwright.generate.crossing.terrain import depth_at
from fordwright.geometry.curves import Floats, smoothstep
from fordwright.geometry.points import Box, Point
from fordwright.model.build import ARCHED
from fordwright.render.crossings.shapes import xy

RAMP = 7
"""Feet along an approach for each foot that it climbs."""
LIFT_TOWER_FT = 27

_USUAL_WIDTH_FT = 125
_DEEPEST_SHOWN_FT = 28
_MOST_COVER = 70
_SLOPE_FT = 4


@dataclass(frozen=True)
class ElevationFrame:
    """All that the backdrop depends on. Keep it through a drag, and the picture holds still."""

    box: Box
    land: Landscape
    levels: tuple[float, float]
    """The height of each bank."""
    run: float
    """How far inland a bank gets to that height."""
    tilt: float
    """How much lower the far end of the deck is than its start."""
    weight: float
    """Of lines, beside those of a bridge of the usual size."""
    cover: tuple[CoverPiece, ...]
    """What stands behind the way, furthest first."""
    plain: bool = False
    """Leaves out the far country and the plants by the river, for a picture that is small and quick."""

    @property
    def is_wet(self) -> bool:
        return self.land.kind not in ("chasm", "dry")

    @property
    def water(self) -> float:
        """The height of the water today."""
        return max(3.4, 0.62 * min(self.levels)) if self.land.flooded else 0

    @property
    def horizon(self) -> float:
        low = min(self.levels)
        return low - 5 if self.land.kind == "chasm" else self.water + max(4.6, (low - self.water) * 0.5)

    @property
    def floor(self) -> float:
        """The lowest height that is shown."""
        return -self.box.bottom

    @cached_property
    def profile(self) -> Floats:
        """The ground (n, 2) as x and height, from left to right."""
        land, half = self.land, self.land.width / 2
        near = np.linspace(0, self.run, 16)
        edges = [sign * (half + step * near) for sign in (-1, 1) for step in (-1, 1)]
        x = np.unique(np.concatenate([np.linspace(self.box.left - 2, self.box.right + 2, 260), *edges]))
        behind, level = np.abs(x) - half, np.where(x < 0, *self.levels)
        if land.kind == "chasm":
            return self._chasm()
        bank = level * (1 - (1 - np.clip(behind / self.run, 0, 1)) ** 1.9)
        bank += (level < 4) * 1.6 * smoothstep(self.run, self.run + 30, behind)
        bed = depth_at(land, x, np.zeros_like(x)) * (1 if land.wading is None else 1 / 0.55)
        bed = np.minimum(bed, land.depth if land.wading is None else land.wading)
        rough = (
            0.22 * wander(land.seed, x, 2.6) * np.minimum(1, bed / 2 + (behind > 0) * (level - bank > 0.3))
        )
        return xy(x, np.where(behind > 0, bank, -bed * smoothstep(0, 1.5, -behind)) + rough)

    def _chasm(self) -> Floats:
        land, sides = self.land, []
        for side, level in enumerate(self.levels):
            drop = np.linspace(0, min(level, level - self.floor + 3), 44)
            ledges = 0.15 + np.maximum(0, wander(land.seed + side, drop, 2.3 * self.weight)) ** 2 * 3
            reach = min(land.width * 0.2, drop[-1] * 0.16) * np.cumsum(ledges) / ledges.sum()
            rim = np.linspace(max(-self.box.left, self.box.right, land.width) + 2, land.width / 2, 40)
            x = np.concatenate([rim, land.width / 2 - reach])
            sides.append(xy(x * (2 * side - 1), np.concatenate([np.full(40, level), level - drop])))
        return np.concatenate([sides[0], sides[1][::-1]])

    def ground(self, x: ArrayLike) -> Floats:
        return np.asarray(np.interp(np.asarray(x, dtype=float), *self.profile.T))

    def ground_at(self, x: float) -> float:
        return float(self.ground(x))


def frame_of(
    layout: CrossingLayout, aspect: float | None = None, *, sloped: bool = False, least: float = 0
) -> ElevationFrame:
    """A frame round the whole crossing. `aspect` is its width over its height. `sloped` tilts a log (U13).

    It reaches at `least` so far to each side of the middle.
    """
    land, deck = layout.landscape, layout.deck
    tilt = min(_SLOPE_FT, deck.height / 2) if sloped else 0
    end = deck.height_at(deck.extent.left) - (deck.width * 0.75 if deck.style == "log" else 0)
    first, second = (bank.height for bank in land.banks)
    if deck.family == "bridge" and deck.style not in ("clapper", "pontoon"):
        own = deck.style in (*ARCHED, "trestle") or (land.kind == "chasm" and end > first)
        first, second = (max(0.5, min(each, end) if own else end) for each in (first, second))
    run = 18.0 if deck.style in ARCHED or deck.family in ("ford", "ferry") else 9.0
    if deck.family in ("bridge", "causeway") and deck.style not in (*ARCHED, "drawbridge"):
        run = min(max(deck.extent.right - land.width / 2, 3), 10)
    near = [part for part in layout.parts if abs(part.x) < deck.extent.right + 250]
    reach = max(deck.extent.right, land.width / 2 + 8) + 14 + min(land.width, 600) * 0.12
    left, right = (
        min([-reach, -least, *(it.box.left - 9 for it in near)]),
        max([reach, least, *(it.box.right + 9 for it in near)]),
    )
    way = max(deck.height, first, second)
    tall = [building.height * 1.2 + 11 for part in near for building in part.buildings]
    if deck.leaves:
        tall.append(LIFT_TOWER_FT + 8 if deck.leaves.type == "lift" else layout.dimensions.leaf_ft + 10)
    top = way + max([min(27, reach * 0.55), (right - left) * 0.13, 24 * (deck.style == "suspension"), *tall])
    bottom = (land.depth if land.wading is None else land.wading) + min(8, reach * 0.14) + land.width * 0.015
    if land.kind == "chasm":
        bottom = min(4, max(_DEEPEST_SHOWN_FT, land.width * 0.4) - min(first, second, deck.height))
    box = _fitted(Box(left, -top, right, bottom), aspect)
    behind = (it for it in layout.cover if it.y < -4 and left - 60 < it.x < right + 60)
    cover = sorted(behind, key=lambda it: it.y)[-_MOST_COVER:]
    weight = max(0.62, ((right - left) / _USUAL_WIDTH_FT) ** 0.7)
    return ElevationFrame(box, land, (first, second - tilt), run, tilt, round(weight, 2), tuple(cover))


def _fitted(box: Box, aspect: float | None) -> Box:
    aspect = aspect or min(max(box.width / box.height, 1.7), 4.5)
    wider, taller = max(0, box.height * aspect - box.width), max(0, box.width / aspect - box.height)
    return Box(
        box.left - wider / 2, box.top - taller * 0.86, box.right + wider / 2, box.bottom + taller * 0.14
    )


def deck_heights(deck: Deck, frame: ElevationFrame, x: ArrayLike) -> Floats:
    """Return the height of the deck at each x, with any leaves down. A pontoon rises with the water."""
    share = np.clip((np.asarray(x, dtype=float) - deck.extent.middle) / (deck.extent.length / 2), -1, 1)
    height = deck.height - deck.hump * share**2 + min(deck.hump, 0) - frame.tilt * (share + 1) / 2
    if deck.style == "pontoon":
        ashore = smoothstep(-7, 3, np.abs(np.asarray(x)) - frame.land.width / 2)
        height = (height + frame.water) * (1 - ashore) + np.where(share < 0, *frame.levels) * ashore
    return np.asarray(height)


def leaf_ends(leaves: Leaves, height: float) -> list[tuple[Point, Point]]:
    """The left and right end of the top of each moving piece, as x and height."""
    (left, right), gap, top = leaves.extent, leaves.gap, height + leaves.rise
    if leaves.type == "lift":
        return [(Point(left, top), Point(right, top))]
    if leaves.type == "single":
        if leaves.hinge:
            return [(Point(left + gap, top), Point(right, height))]
        return [(Point(left, height), Point(right - gap, top))]
    back = gap / 2 * (leaves.type == "retracting")
    return [
        (Point(left - back, height), Point(-gap / 2, top)),
        (Point(gap / 2, top), Point(right + back, height)),
    ]


def way_height(layout: CrossingLayout, frame: ElevationFrame, x: float) -> float:
    """Where the feet of someone at x are: on the deck, a leaf, an approach, a ford's bed or a boat."""
    deck, ground = layout.deck, frame.ground_at(x)
    if deck.family not in ("bridge", "causeway"):
        afloat = deck.family in ("ferry", "debris") or deck.style == "ice"
        return max(ground, frame.water + 0.5) if afloat else ground
    for start, end in leaf_ends(deck.leaves, deck.height) if deck.leaves else ():
        if start.x <= x <= end.x:
            return float(np.interp(x, (start.x, end.x), (start.y, end.y)))
    beyond = max(deck.extent.left - x, x - deck.extent.right, 0)
    height = float(deck_heights(deck, frame, x))
    return max(ground, height - beyond / RAMP) if beyond else height


def part_base(layout: CrossingLayout, frame: ElevationFrame, part: PlacedPart) -> float:
    """The height that a part stands at."""
    if part.kind in ("stakes", "stepping-stones", "cable", "landing"):
        return frame.water
    if part.kind == "castle":
        return way_height(layout, frame, part.box.left if part.x > 0 else part.box.right)
    return way_height(layout, frame, part.x)


def box_in_picture(
    layout: CrossingLayout, frame: ElevationFrame, thing: PlacedPart | Pier | Arch | Deck
) -> Box:
    """Return the box round a thing in the picture, for picking it or marking it as chosen."""
    if isinstance(thing, PlacedPart):
        base = part_base(layout, frame, thing)
        height = max([thing.height, *(building.height for building in thing.buildings)])
        half = max(thing.length / 2, 1.5)
        return Box(thing.x - half, -base - height, thing.x + half, 1.5 - base)
    if isinstance(thing, Pier):
        half, top = max(thing.thickness / 2, 1.5), float(deck_heights(layout.deck, frame, thing.x))
        return Box(thing.x - half, -top, thing.x + half, -max(frame.ground_at(thing.x), frame.floor))
    left, right = thing.extent
    if isinstance(thing, Arch):
        return Box(left, -thing.crown, right, -max(0, frame.floor))
    heights = deck_heights(thing, frame, [left, thing.extent.middle, right])
    return Box(left, -heights.max() - max(thing.parapet_height, 1), right, 2 - heights.min())


def pick(
    layout: CrossingLayout, frame: ElevationFrame, point: Point
) -> PlacedPart | Pier | Deck | Arch | None:
    """Find the thing at a point of the picture. Where parts overlap, the smallest is chosen."""
    parts = sorted(layout.parts, key=lambda part: part.length * part.height)
    things: list[PlacedPart | Pier | Deck | Arch] = [*parts, *layout.piers, layout.deck, *layout.arches]
    return next((thing for thing in things if box_in_picture(layout, frame, thing).holds(point)), None)
