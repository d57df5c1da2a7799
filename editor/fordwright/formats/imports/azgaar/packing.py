"""Recover where the cells of a .map file lie, which it doesn't store, by packing its grid as Azgaar does."""

import itertools
import math
from collections.abc import Iterator

from scipy.spatial import Delaunay, QhullError

from fordwright.core.limits import MOST_MAP_POINTS, refuse_past
from fordwright.formats.imports.azgaar.world import LOWEST_LAND, AzgaarCell, AzgaarWorld, point_from
from fordwright.formats.imports.documents import Record, damaged
from fordwright.geometry.points import Point

NO_BIOME = -1


def recover_cells(
    world: AzgaarWorld,
    grid: Record,
    heights: list[int],
    shores: list[int],
    features: list[int],
    biomes: list[int],
) -> None:
    """Fill in the world's cells from its grid.

    `shores` is each grid cell's distance from the coast, negative at sea. `biomes` goes by packed cell.
    """
    points = [point_from(point, "a point of the grid") for point in grid.items("points")]
    boundary = [point_from(point, "a point of the grid") for point in grid.items("boundary")]
    if not len(points) == len(heights) == len(shores) == len(features):
        raise damaged("its lists of cells differ in length")
    refuse_past(len(points) + len(boundary), MOST_MAP_POINTS, "cells")
    lakes = {
        index
        for index, feature in enumerate(grid.items("features"))
        if isinstance(feature, dict) and feature.get("type") == "lake"
    }
    neighbours = _neighbours(points + boundary)
    packed: list[tuple[Point, int]] = []
    for index, (point, height, shore) in enumerate(zip(points, heights, shores, strict=True)):
        is_deep = height < LOWEST_LAND and shore not in (-1, -2)
        if is_deep or (shore == -2 and (index % 4 == 0 or features[index] in lakes)):
            world.other_cells.append(AzgaarCell(point, height, 0))
            continue
        packed.append((point, height))
        if abs(shore) == 1 and all(other < len(points) for other in neighbours[index]):
            alike = [points[other] for other in neighbours[index] if other > index and shores[other] == shore]
            midpoints = list(_midpoints(point, alike, world.spacing))
            if len(midpoints) > 1:
                world.alternatives |= dict.fromkeys(
                    range(len(packed), len(packed) + len(midpoints)), midpoints
                )
            packed += [(midpoint, height) for midpoint in midpoints]
    if len(packed) == len(biomes):
        world.cells = [
            AzgaarCell(point, height, biome) for (point, height), biome in zip(packed, biomes, strict=True)
        ]
    else:
        world.other_cells += [AzgaarCell(point, height, NO_BIOME) for point, height in packed]
        world.guesses.append(
            "The biomes could not be placed, so terrain goes by height alone. Export Full JSON for them."
        )


def _neighbours(points: list[Point]) -> list[list[int]]:
    try:
        starts, others = Delaunay(points).vertex_neighbor_vertices
    except (QhullError, ValueError, IndexError):
        raise damaged("its grid has no shape") from None
    return [sorted(others[start:end].tolist()) for start, end in itertools.pairwise(starts)]


def _midpoints(point: Point, others: list[Point], spacing: float) -> Iterator[Point]:
    for other in others:
        if math.dist(point, other) >= spacing:
            yield Point(round((point.x + other.x) / 2, 1), round((point.y + other.y) / 2, 1))
