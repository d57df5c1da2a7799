"""Where people live, and the lonely places between them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fordwright.generate.region.land import Land
from fordwright.generate.region.options import Peopling
from fordwright.geometry.arrays import Floats, Ints, norm


class SettlementSite(NamedTuple):
    hex: int
    kind: str
    setting: str
    """`coast`, `lake`, `river` or a terrain, which its name tells of."""


class _Kind(NamedTuple):
    name: str
    hexes_each: float
    """Of dry land, in settled country."""
    apart: float
    """From any other of its rank or above."""
    haunts: tuple[str, ...] = ()
    """The terrain that it is found in. A settlement seeks good land and water instead."""


_KINDS = (
    _Kind("city", 650, 14),
    _Kind("town", 150, 7),
    _Kind("village", 62, 3.9),
    _Kind("hamlet", 120, 3.4),
    _Kind("castle", 330, 3.4, ("hills",)),
    _Kind("mine", 480, 2.9, ("mountains", "hills")),
    _Kind("temple", 480, 3.4, ("forest", "plains", "jungle", "desert", "tundra")),
    _Kind("ruin", 230, 2.9, ("forest", "marsh", "jungle", "desert", "tundra")),
    _Kind("tower", 480, 2.9, ("hills", "marsh")),
    _Kind("cave", 480, 2.9, ("mountains",)),
)
_CROWDING: dict[Peopling, float] = {"wild": 0.45, "settled": 1, "crowded": 1.8}
_LIKING = {"plains": 1, "forest": 0.45, "hills": 0.45, "jungle": 0.2, "marsh": -0.6, "mountains": -3}
_FARMS = {"city": 2.1, "town": 1.5, "village": 1.1}
"""How far the fields reach."""


def settle(
    land: Land, terrain: NDArray[np.str_], river_sides: Ints, people: Peopling, rng: np.random.Generator
) -> list[SettlementSite]:
    """Choose the sites of settlements, largest first. This also paints their farmland into `terrain`."""
    centres, crowding = land.field.centres(np.arange(land.field.size)), _CROWDING[people]
    on_river, coastal, lakeside = (
        (river_sides > 1).any(axis=1),
        land.beside(land.sea) > 0,
        land.beside(land.lake) > 0,
    )
    appeal = np.array([_LIKING.get(name, 0) for name in terrain.tolist()]) + 0.25 * (river_sides == 1).any(
        axis=1
    )
    appeal += 0.9 * on_river + 0.55 * coastal + 0.55 * lakeside + 0.2 * (river_sides > 2).any(axis=1)
    # A name at the edge of the map would hang off it, and a lone rock is no place for a town.

    usable = ~land.water & ~land.rim & (land.beside(land.water) < 5)
    appeal -= 0.5 * (land.beside(land.rim) > 0)
    settings = np.select([coastal, lakeside, on_river], ["coast", "lake", "river"], terrain)
    seats, room = list[SettlementSite](), np.full(land.field.size, np.inf)
    for kind in _KINDS:
        share = (~land.water).sum() / kind.hexes_each * (1 if kind.haunts else crowding)
        wanted = max(round(share), int(kind.name in ("town", "village")))
        liking: Floats = rng.random(len(room)) + (0 if kind.haunts else appeal)
        fitting = usable & (np.isin(terrain, kind.haunts) if kind.haunts else terrain != "mountains")
        apart = min(kind.apart / crowding**0.4, max(2, min(land.field.width, land.field.height) / 2.5))
        for at in np.flatnonzero(fitting)[np.argsort(-liking[fitting], kind="stable")].tolist():
            if wanted and room[at] >= apart:
                wanted -= 1
                seats.append(SettlementSite(at, kind.name, str(settings[at])))
                near = slice(max(0, at - 18 * land.field.width), at + 18 * land.field.width)
                gaps = norm(centres[near] - centres[at])
                room[near] = np.minimum(room[near], gaps)
                fields = gaps * rng.uniform(0.75, 1.6, len(gaps)) < _FARMS.get(kind.name, 0)
                terrain[near][
                    fields & ((terrain[near] == "plains") | (gaps == 0) & (terrain[near] != "hills"))
                ] = "farmland"
    return seats
