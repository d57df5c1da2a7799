"""Lay hexes over Azgaar's cells."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_HEXES
from fordwright.core.words import counted, fold, quoted
from fordwright.formats.imports.azgaar.landmasses import bodies_of
from fordwright.formats.imports.azgaar.world import LOWEST_LAND, AzgaarCell, AzgaarWorld
from fordwright.formats.imports.documents import damaged
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.vocabulary import terrain_in
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.scale import Scale, Unit
from fordwright.model.terrain import WATER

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
_HILLS_FROM = 50
_NO_LAND = -1
_SEA, _MOUNTAINS, _HILLS, _LOWLAND = (
    "Sea and lakes",
    "Mountains (height over 70)",
    "Hills (height 50 to 70)",
    "Lowland",
)


def hex_pixels(world: AzgaarWorld, draft: Draft) -> float:
    """Choose the map's scale, and return the width of a hex in Azgaar's pixels."""
    if min(world.settings.scale, world.spacing, *world.size) < 1e-6:
        raise damaged("its size or scale is not above zero")
    unit = _UNITS.get(fold(world.settings.unit))
    if unit is None:
        unit = Scale(1, "miles")
        draft.guesses.append(
            f"The unit {quoted(world.settings.unit)} is not known, so it was taken for a mile."
        )
    pixel = world.settings.scale * unit.amount
    if draft.scale is None:
        draft.scale = _round_scale(pixel * world.spacing / _HEXES_TO_A_CELL, unit.unit)
        draft.guesses.append(f"A hex is {draft.scale} across, which suits the size of Azgaar's cells.")
    return draft.scale.to_miles(draft.scale.amount) / unit.to_miles(pixel)


def _round_scale(amount: float, unit: Unit) -> Scale:
    if amount < 1 and unit in ("km", "miles"):
        return _round_scale(amount * 1000, "metres") if unit == "km" else _round_scale(amount * 5280, "feet")
    near = (float(f"{number}e{power}") for power in range(-3, 8) for number in _ROUND_NUMBERS)
    return Scale(min(near, key=lambda number: abs(math.log(number / amount))), unit)


class AzgaarTerrain:
    """The hexes, while they can still be made to agree with the towns, roads and rivers."""

    def __init__(self, world: AzgaarWorld, pixels: float) -> None:
        columns, rows = math.ceil(world.size.x / pixels / STEP) + 1, math.ceil(world.size.y / pixels) + 1
        if columns * rows > MOST_HEXES:
            cause = f"At this scale the map has {columns * rows:,} hexes, and the limit is {MOST_HEXES:,}."
            raise InputError(cause, "Choose a larger scale.")
        cells = [*world.cells, *world.other_cells]
        self._points = np.array([cell.point for cell in cells]) / pixels
        self._cell_keys = [_key_of(cell, world.biomes) for cell in cells]
        self._high_biomes = [
            world.biomes[cell.biome]
            for cell in cells
            if cell.height >= _HILLS_FROM and 0 < cell.biome < len(world.biomes)
        ]
        self._wet = np.array([key == _SEA for key in self._cell_keys])
        size = Point(world.size.x / pixels, world.size.y / pixels)
        self._bodies = bodies_of(self._points, self._wet, size, world.spacing / pixels)
        across, down = np.divmod(np.arange(columns * rows), rows)
        nearest = np.ravel(
            KDTree(self._points).query(np.column_stack([across * STEP, down + across % 2 / 2]))[1]
        )
        hexes = itertools.starmap(Hex, itertools.product(range(1, columns + 1), range(1, rows + 1)))
        self._keys = dict(zip(hexes, map(self._cell_keys.__getitem__, nearest.tolist()), strict=True))
        self._lands = np.where(self._wet[nearest], _NO_LAND, self._bodies[nearest]).reshape(columns, rows)
        """The land that each hex belongs to, by column and row from 0."""
        self._first_waters = np.where(self._wet[nearest], self._bodies[nearest], _NO_LAND)
        """The body of water under each hex's centre."""
        self._kept_dry: dict[Hex, set[int]] = {}
        """With the lands whose towns and roads lie there."""
        self._joined: set[Hex] = set()
        self._flooded_for: list[Point] = []
        self._raised = self._flooded = 0

    def _nearest_cells(self, points: list[Point], wet: bool) -> tuple[NDArray[np.float64], list[int]]:
        """For each point, how far off the nearest wet or dry cell is, and which. Empty if there is none."""
        cells = np.flatnonzero(self._wet == wet)
        if not points or not len(cells):
            return np.empty(0), []
        distances, nearest = KDTree(self._points[cells]).query(np.array(points))
        return np.ravel(distances), cells[np.ravel(nearest)].tolist()

    def keep_dry(self, points: Iterable[Point]) -> None:
        """Turn hexes back to land where the rough hex coast would leave towns and roads at sea."""
        spots = list(points)
        for spot, index in zip(spots, self._nearest_cells(spots, wet=False)[1], strict=False):
            if (cell := LAYOUT.hex_at(spot)) in self._keys:
                self._kept_dry.setdefault(cell, set()).add(int(self._bodies[index]))
                self._lands[cell.column - 1, cell.row - 1] = self._bodies[index]
                if self._keys[cell] == _SEA:
                    self._keys[cell] = self._cell_keys[index]
                    self._raised += 1

    def keep_straits(self) -> None:
        """Where hexes of two lands touch, flood one: a strait narrower than a hex must still part them."""
        self._joined = {cell for cell, lands in self._kept_dry.items() if len(lands) > 1}
        pairs = list(self._touching_lands())
        cells = sorted({cell for pair in pairs for cell in pair})
        distances, _ = self._nearest_cells([LAYOUT.centre(cell) for cell in cells], wet=True)
        inland = dict(zip(cells, distances.tolist(), strict=False))
        sizes = Counter(self._lands.ravel().tolist())
        for pair in pairs:
            if _NO_LAND in map(self._land_at, pair):
                continue
            if free := [cell for cell in pair if cell not in self._kept_dry]:
                # An island keeps its last hex if it can.
                cell = min(free, key=lambda cell: (sizes[self._land_at(cell)] == 1, inland.get(cell, 0)))
                sizes[self._land_at(cell)] -= 1
                self._flood(cell, LAYOUT.centre(cell))
                self._flooded += 1
            else:
                self._joined.add(pair[0])

    def _touching_lands(self) -> Iterator[tuple[Hex, Hex]]:
        lands = self._lands
        padded = np.pad(lands, 1, constant_values=_NO_LAND)
        columns, rows = lands.shape
        for right, down in ((0, 1), (1, -1), (1, 0), (1, 1)):
            beside = padded[1 + right : 1 + right + columns, 1 + down : 1 + down + rows]
            for column, row in (
                np.argwhere((lands != beside) & (np.minimum(lands, beside) != _NO_LAND)) + 1
            ).tolist():
                cell, other = Hex(column, row), Hex(column + right, row + down)
                if LAYOUT.steps_between(cell, other) == 1:
                    yield cell, other

    def _land_at(self, cell: Hex) -> int:
        return int(self._lands[cell.column - 1, cell.row - 1])

    def _flood(self, cell: Hex, water_at: Point) -> None:
        self._keys[cell] = _SEA
        self._lands[cell.column - 1, cell.row - 1] = _NO_LAND
        self._flooded_for.append(water_at)

    def mouth_near(self, point: Point) -> Point:
        """Find a spot in a water hex for a river's mouth. A lake too small to have a hex is given one."""
        here = LAYOUT.hex_at(point)
        if self._keys.get(here, _SEA) == _SEA:
            return point
        around = sorted(LAYOUT.within(here, 2), key=lambda cell: math.dist(point, LAYOUT.centre(cell)))
        free = [cell for cell in around if cell in self._keys and cell not in self._kept_dry]
        cell = next((cell for cell in free[:7] if self._keys[cell] == _SEA), free[0] if free else None)
        if cell is None:
            return point
        self._flood(cell, point)
        return point if cell == here else LAYOUT.centre(cell)

    def lay(self, draft: Draft) -> None:
        terrains = draft.match_terrains(self._keys.values(), _terrain_of)
        draft.sources = self._keys
        draft.lay_grid(LAYOUT, {cell: terrains[key] for cell, key in self._keys.items()})
        self._report(draft)

    def _report(self, draft: Draft) -> None:
        for what, count in (
            ("Water made land, under towns and roads", self._raised),
            ("Land made water, to keep straits open", self._flooded),
        ):
            if count:
                draft.guesses.append(f"{what}: {counted(count, 'hex', 'hexes')}.")
        if self._joined:
            hexes = listed([str(cell) for cell in sorted(self._joined)])
            draft.omissions.append(
                f"Straits with towns or roads on both sides and no room for a hex of water, at {hexes}. "
                "A party can walk across there. Choose a smaller scale to keep them."
            )
        kept = {
            *self._lands.ravel().tolist(),
            *self._waters_left(),
            *itertools.chain(*self._kept_dry.values()),
        }
        for what, cells in (("lake", self._wet), ("island", ~self._wet)):
            if lost := len(set(self._bodies[cells].tolist()) - kept):
                draft.omissions.append(f"{counted(lost, what)} too small for a hex at this scale.")
        draft.omit("The biomes of hills and mountains", self._high_biomes)

    def _waters_left(self) -> set[int]:
        still_wet = self._first_waters[(self._lands.ravel() == _NO_LAND) & (self._first_waters != _NO_LAND)]
        given_a_hex = self._bodies[self._nearest_cells(self._flooded_for, wet=True)[1]]
        return {*still_wet.tolist(), *given_a_hex.tolist()}


def _key_of(cell: AzgaarCell, biomes: list[str]) -> str:
    if cell.height < LOWEST_LAND:
        return _SEA
    if cell.height >= _HILLS_FROM:
        return _MOUNTAINS if cell.height > 70 else _HILLS
    return (biomes[cell.biome] if 0 < cell.biome < len(biomes) else "") or _LOWLAND


def _terrain_of(key: str) -> str:
    if key == _SEA:
        return WATER
    return "forest" if fold(key) == "temperate-rainforest" else terrain_in(key) or "plains"
