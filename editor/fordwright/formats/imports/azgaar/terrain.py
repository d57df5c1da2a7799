"""Lay hexes over Azgaar's cells."""

import itertools
import math
from collections.abc import Iterable

import numpy as np
from scipy.spatial import KDTree

from fordwright.formats.imports.azgaar.world import LOWEST_LAND, Cell, World
from fordwright.formats.imports.documents import damaged
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.vocabulary import terrain_in
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.scale import Scale, Unit
from fordwright.model.terrain import WATER
from fordwright.reading.errors import InputError
from fordwright.reading.limits import MOST_HEXES
from fordwright.reading.words import fold, quoted

LAYOUT = Layout.FLAT_EVEN

_UNITS: dict[str, Scale] = {
    **dict.fromkeys(("mi", "mile", "miles"), Scale(1, "miles")),
    **dict.fromkeys(("m", "metres", "meters"), Scale(1, "metres")),
    **dict.fromkeys(("ft", "feet"), Scale(1, "feet")),
    "km": Scale(1, "km"),
    "lg": Scale(3, "miles"),
    "vr": Scale(1.0668, "km"),
    "nmi": Scale(1.852, "km"),
    "nlg": Scale(5.556, "km"),
}
_ROUND_NUMBERS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
_HEXES_TO_A_CELL = 1.5
_SEA, _MOUNTAINS, _HILLS, _LOWLAND = (
    "Sea and lakes",
    "Mountains (height over 70)",
    "Hills (height 50 to 70)",
    "Lowland",
)


def hex_pixels(world: World, draft: Draft) -> float:
    """Settle the scale, and give the width of a hex in Azgaar's pixels."""
    if min(world.scale, world.spacing, *world.size) < 1e-6:
        raise damaged("its size or scale is not above zero")
    unit = _UNITS.get(fold(world.unit))
    if unit is None:
        unit = Scale(1, "miles")
        draft.guesses.append(f"The unit {quoted(world.unit)} is not known, so it was taken for a mile.")
    pixel = world.scale * unit.amount
    if draft.scale is None:
        draft.scale = _round_scale(pixel * world.spacing / _HEXES_TO_A_CELL, unit.unit)
        draft.guesses.append(f"A hex is {draft.scale} across, which suits the size of Azgaar's cells.")
    return draft.scale.to_miles(draft.scale.amount) / unit.to_miles(pixel)


def _round_scale(amount: float, unit: Unit) -> Scale:
    if amount < 1 and unit in ("km", "miles"):
        return _round_scale(amount * 1000, "metres") if unit == "km" else _round_scale(amount * 5280, "feet")
    near = (float(f"{number}e{power}") for power in range(-3, 8) for number in _ROUND_NUMBERS)
    return Scale(min(near, key=lambda number: abs(math.log(number / amount))), unit)


class Land:
    """The hexes, while they can still be made to agree with the towns, roads and rivers."""

    def __init__(self, world: World, pixels: float) -> None:
        columns, rows = math.ceil(world.size.x / pixels / STEP) + 1, math.ceil(world.size.y / pixels) + 1
        if columns * rows > MOST_HEXES:
            cause = f"At this scale the map has {columns * rows:,} hexes, and the limit is {MOST_HEXES:,}."
            raise InputError(cause, "Choose a larger scale.")
        cells = [*world.cells, *world.other_cells]
        self._points = np.array([cell.point for cell in cells]) / pixels
        self._cell_keys = [_key_of(cell, world.biomes) for cell in cells]
        across, down = np.divmod(np.arange(columns * rows), rows)
        _, nearest = KDTree(self._points).query(np.column_stack([across * STEP, down + across % 2 / 2]))
        hexes = itertools.starmap(Hex, itertools.product(range(1, columns + 1), range(1, rows + 1)))
        self._keys = dict(
            zip(hexes, map(self._cell_keys.__getitem__, np.ravel(nearest).tolist()), strict=True)
        )
        self._kept_dry: set[Hex] = set()
        self.raised = 0

    def keep_dry(self, points: Iterable[Point]) -> None:
        """A coast in hexes is rough, and would leave towns and roads at sea."""
        cells = {LAYOUT.hex_at(point) for point in points}
        self._kept_dry |= cells
        wet = sorted(cell for cell in cells if self._keys.get(cell) == _SEA)
        dry = [index for index, key in enumerate(self._cell_keys) if key != _SEA]
        if wet and dry:
            _, nearest = KDTree(self._points[dry]).query(np.array([LAYOUT.centre(cell) for cell in wet]))
            self._keys |= {
                cell: self._cell_keys[dry[index]] for cell, index in zip(wet, np.ravel(nearest), strict=True)
            }
            self.raised += len(wet)

    def mouth_near(self, point: Point) -> Point:
        """A spot in a water hex. A lake too small to have one is given one."""
        here = LAYOUT.hex_at(point)
        if self._keys.get(here, _SEA) == _SEA:
            return point
        around = sorted(LAYOUT.within(here, 2), key=lambda cell: math.dist(point, LAYOUT.centre(cell)))
        free = [cell for cell in around if cell in self._keys and cell not in self._kept_dry]
        cell = next((cell for cell in free[:7] if self._keys[cell] == _SEA), free[0] if free else None)
        if cell is None:
            return point
        self._keys[cell] = _SEA
        return point if cell == here else LAYOUT.centre(cell)

    def lay(self, draft: Draft) -> None:
        terrains = draft.match_terrains(self._keys.values(), _terrain_of)
        draft.lay_grid(LAYOUT, {cell: terrains[key] for cell, key in self._keys.items()})


def _key_of(cell: Cell, biomes: list[str]) -> str:
    if cell.height < LOWEST_LAND:
        return _SEA
    if cell.height >= 50:
        return _MOUNTAINS if cell.height > 70 else _HILLS
    return (biomes[cell.biome] if 0 < cell.biome < len(biomes) else "") or _LOWLAND


def _terrain_of(key: str) -> str:
    if key == _SEA:
        return WATER
    return "forest" if fold(key) == "temperate-rainforest" else terrain_in(key) or "plains"
