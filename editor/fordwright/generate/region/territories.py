"""Realms round the chief towns, and names for the largest seas, forests and ranges."""

import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from fordwright.generate.region.land import Land
from fordwright.generate.region.names import Namer
from fordwright.geometry.arrays import Flags, Floats, Ints
from fordwright.geometry.lattice import Hex
from fordwright.model.features import REGION_COLOURS, Place, Region

_HEXES_TO_A_NAME = 90
_MOST_NAMED = 150
_PAST_A_RIVER = 7
"""In hexes of open country. It makes borders settle on rivers."""
_LEAST_HEXES = {"sea": 12, "lake": 7, "forest": 10, "range": 7, "marsh": 10, "desert": 18}
_GROUND = {
    "forest": ("forest", "jungle"),
    "range": ("mountains",),
    "marsh": ("marsh",),
    "desert": ("desert",),
}
_TROUBLES = (
    "The treasury is empty, and every toll is about to double.",
    "Two heirs are quietly hiring swords.",
    "Strangers must give their names at the first town, and somebody reads the list.",
    "Last year's harvest failed, and the granaries are guarded.",
    "An old treaty on the border runs out this year.",
    "Its coin is clipped, and the neighbours refuse it.",
    "The roads are safe, and the gibbets show why.",
    "A royal wedding is near, and not everyone means it to happen.",
)


def realms(
    land: Land,
    terrain: NDArray[np.str_],
    river_sides: Ints,
    places: dict[int, Place],
    namer: Namer,
    rng: random.Random,
) -> Iterator[Region]:
    """Divide the dry hexes into realms, each going to the seat that reaches it most easily.

    `places` are keyed by hex, largest first.
    """
    wanted = max(2, round(float((~land.water).sum()) ** 0.5 / 8))
    seats = [at for at, place in places.items() if place.kind in ("city", "town")][:wanted]
    if not seats:
        return
    going = np.select([land.water, terrain == "mountains", terrain == "marsh"], [4, 4, 2], 1)
    costs = going[:, None] + _PAST_A_RIVER * (river_sides > 1)
    owners = dijkstra(_links(land, costs), indices=seats, min_only=True, return_predecessors=True)[2]
    troubles = rng.sample(_TROUBLES, len(_TROUBLES))
    for number, seat in enumerate(seats):
        name, ruler = namer.realm(places[seat].title)
        yield Region(
            "",
            name,
            colour=REGION_COLOURS[number % len(REGION_COLOURS)],
            notes=f"Ruled from {places[seat].title} by {ruler}. {troubles[number % len(troubles)]}",
            hexes=_cells(land, (owners == seat) & ~land.water),
        )


def named_country(land: Land, terrain: NDArray[np.str_], namer: Namer) -> Iterator[Region]:
    """Name the largest seas, forests and ranges. The largest of each kind comes before any second."""
    masks = {"sea": land.sea, "lake": land.lake} | {
        kind: np.isin(terrain, names) for kind, names in _GROUND.items()
    }
    patches = []
    for kind, mask in masks.items():
        _, labels = connected_components(_links(land, mask[:, None] & mask[land.neighbours]), directed=False)
        sizes = np.bincount(labels)
        for place, label in enumerate(np.argsort(-sizes, kind="stable")[:_MOST_NAMED].tolist()):
            if sizes[label] >= _LEAST_HEXES[kind]:
                patches.append((place, kind, labels, label))
    patches.sort(key=lambda patch: patch[0])
    for _, kind, labels, label in patches[: min(max(3, land.field.size // _HEXES_TO_A_NAME), _MOST_NAMED)]:
        patch = labels == label
        kind = "lake" if kind == "sea" and not land.rim[patch].any() else kind
        name = namer.country("jungle" if terrain[patch][0] == "jungle" else kind)
        yield Region("", name, kind=kind, hexes=_cells(land, patch))


def _links(land: Land, costs: Floats | Flags) -> csr_array:
    """Build a sparse graph of the hexes from `costs`, which is [hex, side] and 0 where there is no link."""
    hexes, sides = np.nonzero((land.neighbours >= 0) & (costs > 0))
    ends = hexes.astype(np.int32), land.neighbours[hexes, sides].astype(np.int32)
    return csr_array((costs[hexes, sides].astype(float), ends), shape=(land.field.size,) * 2)


def _cells(land: Land, mask: Flags) -> tuple[Hex, ...]:
    return tuple(sorted(map(land.field.cell, np.flatnonzero(mask).tolist())))
