"""What grows on the land."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fordwright.generate.region.land import Land, Noise
from fordwright.generate.region.options import Climate, Landform, RegionOptions
from fordwright.geometry.arrays import Flags, Floats, Ints


class _Relief(NamedTuple):
    """The fractions of the land that are mountains, hills and marsh."""

    mountains: float
    hills: float
    marsh: float


class _Growth(NamedTuple):
    lush: str
    lush_share: float
    bare: str
    bare_share: float
    wetness: float
    """Multiplies the marsh."""


_RELIEFS: dict[Landform, _Relief] = {
    "coast": _Relief(0.08, 0.15, 0.065),
    "inland": _Relief(0.07, 0.15, 0.065),
    "island": _Relief(0.08, 0.17, 0.05),
    "highlands": _Relief(0.24, 0.3, 0.03),
    "fens": _Relief(0, 0.07, 0.3),
}
_GROWTH: dict[Climate, _Growth] = {
    "temperate": _Growth("forest", 0.4, "plains", 0, 1),
    "cold": _Growth("forest", 0.38, "tundra", 0.38, 1.1),
    "arid": _Growth("forest", 0.06, "desert", 0.58, 0.35),
    "tropical": _Growth("jungle", 0.55, "plains", 0, 1.4),
}


def cover(
    land: Land, river_sides: Ints, options: RegionOptions, rng: np.random.Generator
) -> NDArray[np.str_]:
    """Choose the terrain of each hex."""
    relief, growth = _RELIEFS[options.land], _GROWTH[options.climate]
    noise, dry_land = Noise(land.field.centres(np.arange(land.field.size)), rng), ~land.water
    watered = (river_sides > 1).any(axis=1) | (land.beside(land.lake) > 0)
    terrain = np.where(dry_land, "plains", "water").astype("U12")

    def lay(name: str, liking: Floats, share: float, among: Flags) -> None:
        wanted = np.argsort(-np.where(among, liking, -np.inf), kind="stable")[: round(share * among.sum())]
        terrain[wanted[terrain[wanted] == "plains"]] = name

    rugged = land.ruggedness + 0.15 * noise.field(2, 1) - 0.35 * (river_sides > 1).sum(axis=1)
    lay("mountains", rugged, relief.mountains, dry_land)
    lay("hills", rugged + 0.3 * noise.field(3, 1), relief.mountains + relief.hills, dry_land)
    soaked = 0.22 * land.beside(watered) + 0.4 * watered - 0.7 * land.ruggedness + 0.8 * noise.field(4, 2)
    lay("marsh", soaked, relief.marsh * growth.wetness, dry_land)
    lowland, damp = terrain == "plains", noise.field(5.5, 3)
    lay(growth.lush, damp + 0.25 * land.ruggedness, growth.lush_share, lowland)
    lay(growth.bare, -damp - 1.5 * watered - 0.2 * land.beside(watered), growth.bare_share, lowland)
    return terrain
