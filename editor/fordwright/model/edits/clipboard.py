"""Copying features and terrain, and pasting them elsewhere or into another map."""

import math
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box, Point
from fordwright.model.edits.moving import Shift, unpinned
from fordwright.model.edits.naming import fresh_ids
from fordwright.model.edits.regions import as_outline
from fordwright.model.edits.snapping import nearest_corner, tidy
from fordwright.model.feature_types import repositioned, type_of
from fordwright.model.features import Feature, Place, Region
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.model.terrain import CustomTerrain

_SAME_SPOT = 1e-6


def copied(map_: Map, refs: Collection[Ref], cells: Collection[Hex] = ()) -> Map:
    """Copy features and hexes into a clipping: a small map on which they keep their positions."""
    wanted = set(refs)
    place_ids = {ref.id for ref in wanted if ref.type is Place}

    def keep(feature: Feature) -> Feature | None:
        if Ref.to(feature) not in wanted:
            return None
        return repositioned(feature, lambda position: unpinned(map_, position, place_ids))

    grid = map_.grid and _cut_from(map_.grid, cells)
    used = set(grid.legend.values()) if grid else set()
    terrains = tuple(custom for custom in map_.terrains if custom.id in used)
    return Map(terrains=terrains, grid=grid).with_features(filter(None, map(keep, map_.features())))


def _cut_from(grid: Grid, cells: Collection[Hex]) -> Grid:
    present = [cell for cell in cells if grid.terrain_at(cell) is not None]
    if not present:
        return Grid(grid.layout)
    columns, rows = zip(*present, strict=True)
    first = Hex(min(columns), min(rows))
    blank = (NO_HEX * (max(columns) - first.column + 1),) * (max(rows) - first.row + 1)
    return _with_terrain(
        Grid(grid.layout, first, rows=blank), {cell: grid.terrain_at(cell) for cell in present}
    )


def _with_terrain(grid: Grid, terrain_by_cell: dict[Hex, str | None]) -> Grid:
    cells_by_terrain = defaultdict(list)
    for cell, terrain in terrain_by_cell.items():
        cells_by_terrain[terrain].append(cell)
    for terrain, cells in cells_by_terrain.items():
        grid = grid.painted(cells, terrain)
    return grid


def middle_of(clipping: Map) -> Point:
    """Return the centre of a clipping, which is put under the pointer when it is pasted."""
    points = [point for feature in clipping.features() for point in clipping.points_of(feature)]
    if clipping.grid and clipping.grid.rows:
        box = clipping.grid.bounds()
        points += [Point(box.left, box.top), Point(box.right, box.bottom)]
    return Box.around(points).centre


def pasted(map_: Map, clipping: Map, at: Point) -> tuple[Map, list[Ref]]:
    """Paste a clipping with its middle near `at`. Returns the new features too, which have fresh ids."""
    shift = Shift.between(map_.layout, middle_of(clipping), at, whole_hexes=map_.grid is not None)
    result = _with_pasted_terrain(map_, clipping, shift)
    ids = _fresh_ids(map_, clipping)
    same_hexes = map_.grid is not None and map_.layout.flat == clipping.layout.flat

    def carry(position: Position) -> Position:
        if isinstance(position, AtPlace):
            return AtPlace(ids[Ref(Place, position.id)])
        return _snapped_like(position, map_, shift.point(clipping.locate(position)))

    def renew(feature: Feature) -> Feature:
        if isinstance(feature, Region) and feature.hexes and not same_hexes:
            feature = as_outline(clipping, feature)
        copy: Feature = type_of(feature).as_copy(feature)
        return replace(repositioned(copy, carry), id=ids[Ref.to(feature)])

    new = [renew(feature) for feature in clipping.features()]
    return result.with_features((*map_.features(), *new)), [Ref.to(feature) for feature in new]


def _fresh_ids(map_: Map, clipping: Map) -> dict[Ref, str]:
    features = list(clipping.features())
    fresh = fresh_ids(map_, [re.sub(r"-\d+$", "", feature.id) for feature in features])
    return {Ref.to(feature): new for feature, new in zip(features, fresh, strict=True)}


def _snapped_like(original: Position, map_: Map, point: Point) -> Position:
    """Stay on a centre or corner if one is there, as it is unless the two maps have different grids."""
    if map_.grid is not None and isinstance(original, AtHex | AtCorner):
        layout = map_.layout
        position = (
            AtHex(layout.hex_at(point)) if isinstance(original, AtHex) else nearest_corner(layout, point)
        )
        if math.dist(map_.locate(position), point) < _SAME_SPOT:
            return position
    return tidy(point)


def _with_pasted_terrain(map_: Map, clipping: Map, shift: Shift) -> Map:
    source = clipping.grid
    if source is None or not source.rows:
        return map_
    if map_.grid is None or map_.layout.flat != source.layout.flat:
        tops = "flat" if source.layout.flat else "pointy"
        raise InputError(
            f"The copied terrain is in {tops} hexes, and this map has none.",
            "Copy the things on it without the terrain.",
        )
    # Odd and even layouts number one lattice in two ways, so hexes go by where they are.
    landed = {
        map_.layout.hex_at(shift.point(source.layout.centre(cell))): source.terrain_at(cell)
        for cell in source.hexes()
    }
    missing = tuple(custom for custom in clipping.terrains if map_.find(CustomTerrain, custom.id) is None)
    return replace(map_, grid=_with_terrain(map_.grid, landed), terrains=map_.terrains + missing)
