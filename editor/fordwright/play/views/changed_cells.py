"""The known cells of the fog in which two versions of a river, road or region differ."""

import itertools
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias, cast

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.features import Region, River, Road
from fordwright.model.fog import Fog
from fordwright.model.map import Map
from fordwright.play.views.clipping import MARGIN

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Extended: TypeAlias = River | Road | Region
"""A feature that is seen a part at a time. Here its `points` are always plain ones."""


def cells_that_look_different(map: Map, one: Extended | None, other: Extended | None) -> set[Hex]:
    """A new name, class or description shows wherever the feature is."""
    if one and other and _without_shape(one) != _without_shape(other):
        return cells_of(map, one) | cells_of(map, other)
    return cells_that_differ(map, one, other)


def cells_of(map: Map, feature: Extended | None) -> set[Hex]:
    return cells_that_differ(map, feature, None)


def cells_that_differ(map: Map, one: Extended | None, other: Extended | None) -> set[Hex]:
    """Find the cells in which two versions of a feature differ, judging by their shapes alone."""
    assert map.fog is not None
    fog, layout = map.fog, map.layout
    hexes = set(hexes_of(one)) ^ set(hexes_of(other))
    cells = {cell for each in hexes if fog.state_of(cell := cell_of(map, each)) != "unknown"}
    first, second = sorted((plain_points(one), plain_points(other)))
    if first == second:
        return cells
    return cells | _cells_between(fog, layout, first, second, isinstance(one or other, Region))


def same_shape(one: Extended | None, other: Extended | None) -> bool:
    return plain_points(one) == plain_points(other) and hexes_of(one) == hexes_of(other)


def plain_points(feature: Extended | None) -> tuple[Point, ...]:
    return cast(tuple[Point, ...], feature.points) if feature else ()


def hexes_of(feature: Extended | None) -> tuple[Hex, ...]:
    return feature.hexes if isinstance(feature, Region) else ()


def cell_of(map: Map, hex: Hex) -> Hex:
    """The cell of the fog that holds a hex's centre."""
    return hex if not map.fog or map.fog.grain == 1 else map.fog.cell_at(map.layout.centre(hex), map.layout)


def _without_shape(feature: Extended) -> Extended:
    """A flood is left out too, since it has a memory of its own."""
    if isinstance(feature, Region):
        return replace(feature, points=(), hexes=())
    return (
        replace(feature, points=(), flood_days=0)
        if isinstance(feature, River)
        else replace(feature, points=())
    )


@lru_cache(maxsize=64)
def _cells_between(
    fog: Fog, layout: Layout, one: tuple[Point, ...], other: tuple[Point, ...], outlines: bool
) -> frozenset[Hex]:
    import shapely  # Kept out of start-up.

    from fordwright.geometry.areas import area_within

    shape: BaseGeometry
    if outlines:
        shape = area_within(one).symmetric_difference(area_within(other))
    else:
        shape = shapely.MultiLineString(list(set(itertools.pairwise(one)) ^ set(itertools.pairwise(other))))
    near = _within_bounds(fog, layout, shape) if outlines else _along(fog, layout, shape)
    cells = [cell for cell in near if fog.state_of(cell) != "unknown"]
    if not cells:
        return frozenset()
    shapely.prepare(shape)
    tiles = shapely.polygons([fog.corners(cell, layout) for cell in cells])
    return frozenset(itertools.compress(cells, shapely.dwithin(shape, tiles, MARGIN * fog.grain)))


def _along(fog: Fog, layout: Layout, lines: "BaseGeometry") -> set[Hex]:
    import shapely

    samples = shapely.get_coordinates(_cut_to_fog(fog, layout, lines).segmentize(fog.grain / 2))
    cells = {fog.cell_at(Point(x, y), layout) for x, y in samples.tolist()}
    return cells.union(*map(layout.neighbours, cells))


def _within_bounds(fog: Fog, layout: Layout, area: "BaseGeometry") -> set[Hex]:
    if (area := _cut_to_fog(fog, layout, area.envelope)).is_empty:
        return set()
    first, last = (fog.cell_at(Point(*corner), layout) for corner in (area.bounds[:2], area.bounds[2:]))
    columns, rows = range(first.column - 1, last.column + 2), range(first.row - 1, last.row + 2)
    return {Hex(column, row) for column in columns for row in rows}


def _cut_to_fog(fog: Fog, layout: Layout, shape: "BaseGeometry") -> "BaseGeometry":
    """To a box round all that is known, however far the shape reaches."""
    import shapely

    width = max(map(len, fog.rows), default=0)
    low = layout.centre(Hex(fog.first.column - 2, fog.first.row - 2))
    high = layout.centre(Hex(fog.first.column + width + 1, fog.first.row + len(fog.rows) + 1))
    return shapely.clip_by_rect(shape, *(value * fog.grain for value in (*low, *high)))
