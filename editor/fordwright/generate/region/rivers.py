"""Rivers along the sides of hexes, wherever enough land drains."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fordwright.generate.region.land import Land
from fordwright.generate.region.options import Climate
from fordwright.geometry.arrays import Ints, flagged
from fordwright.model.features import RiverSize

_SPRING_AREA: dict[Climate, float] = {"temperate": 4, "cold": 4, "arid": 8, "tropical": 3.2}
"""How many hexes must drain to a corner before water shows there."""
_RIVER, _GREAT = 3.5, 45
"""The least flow of each size of river, as a multiple of the flow at a spring."""
_SHORTEST = 4
"""The length of the shortest river, in hex corners."""

SIZES: tuple[RiverSize, ...] = ("stream", "river", "great")


class Watercourse(NamedTuple):
    corners: list[int]
    size: RiverSize
    stem: int
    """Reaches of one river share this, above and below a lake or a change of size."""


def find_rivers(land: Land, climate: Climate) -> list[Watercourse]:
    """Trace the rivers, largest first. At a confluence the one with the greater flow goes on."""
    spring = _SPRING_AREA[climate] * max(1, (land.field.size / 900) ** 0.25)
    flowing = np.flatnonzero((land.flow >= spring) & (land.downstream >= 0))
    feeder = {}
    for corner in flowing[np.argsort(land.flow[flowing], kind="stable")].tolist():
        feeder[int(land.downstream[corner])] = corner
    stems = []
    for corner in flowing.tolist():
        mouth = int(land.downstream[corner])
        if feeder[mouth] != corner or land.downstream[mouth] < 0:
            stem = [mouth, corner]
            while stem[-1] in feeder:
                stem.append(feeder[stem[-1]])
            stems.append(stem[::-1])
    stems.sort(key=lambda stem: -land.flow[stem[-2]])
    shore = flagged(len(land.flow), land.corners[land.water])
    found, wet = list[Watercourse](), set[int]()
    for number, stem in enumerate(stems):
        has_mouth = stem[-1] in wet or shore[stem[-1]] or land.downstream[stem[-1]] < 0
        if len(stem) >= _SHORTEST and has_mouth:
            wet.update(stem)
            for is_lake, steps in itertools.groupby(
                itertools.pairwise(stem), lambda step: shore[list(step)].all()
            ):
                pairs = list(steps)
                reach = [pairs[0][0], *(head for _, head in pairs)]
                found += [] if is_lake else _sized(land, reach, spring, number)
    return found


def _sized(land: Land, corners: list[int], spring: float, stem: int) -> Iterator[Watercourse]:
    flows = land.flow[corners[:-1]] / spring
    great_from = int(np.searchsorted(flows, _GREAT))
    if len(flows) - great_from < _SHORTEST:
        yield Watercourse(corners, "river" if flows[-1] >= _RIVER else "stream", stem)
    elif great_from < _SHORTEST:
        yield Watercourse(corners, "great", stem)
    else:
        yield Watercourse(corners[: great_from + 1], "river", stem)
        yield Watercourse(corners[great_from:], "great", stem)


def sides_with_rivers(land: Land, rivers: list[Watercourse]) -> Ints:
    """Return an array [hex, side] of 0 for a dry side, or else the index of the river's size plus 1."""
    sizes = np.zeros(len(land.flow), int)
    for river in rivers:
        sizes[river.corners[:-1]] = SIZES.index(river.size) + 1
    first, second = land.corners, np.roll(land.corners, -1, axis=1)
    return np.asarray(
        sizes[first] * (land.downstream[first] == second) + sizes[second] * (land.downstream[second] == first)
    )
