"""Painting, filling and outlining regions."""

import itertools
import math
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import shapely

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_POINTS
from fordwright.geometry.areas import outline_of, polygons_in
from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Point
from fordwright.model.edits.snapping import tidy
from fordwright.model.features import REGION_COLOURS, Region
from fordwright.model.map import Map, Ref
from fordwright.model.positions import Position
from fordwright.model.terrain import WATER

_PAST_A_CENTRE = (0.013, 0.007)
"""Puts a hex whose centre is on a river on one bank of it."""


def new_region(map_: Map, kind: str) -> Region:
    """Make a region with no name or extent yet, in the colour that the map uses least."""
    used = Counter(region.tint for region in map_.regions)
    return Region(map_.fresh_id(kind), "", kind=kind, colour=min(REGION_COLOURS, key=used.__getitem__))


def with_hexes(map_: Map, region: Region, cells: Collection[Hex]) -> Map:
    """Add hexes to a region. Others of its kind lose them, unless one of the two is secret."""
    added = {cell for cell in cells if map_.grid and map_.grid.terrain_at(cell)}
    if len(hexes := added.union(region.hexes)) > MOST_POINTS:
        raise InputError(f"A painted region can have {MOST_POINTS:,} hexes at most.", "Outline it instead.")
    for other in map_.regions:
        if other.id != region.id and other.kind == region.kind and not (other.secret or region.secret):
            map_ = without_hexes(map_, other, added)
    return map_.with_item(replace(region, hexes=tuple(sorted(hexes)))) if added else map_


def without_hexes(map_: Map, region: Region, cells: Collection[Hex]) -> Map:
    """Take hexes out of a region. If it loses its last hex, it is deleted."""
    kept = tuple(cell for cell in region.hexes if cell not in cells)
    if len(kept) == len(region.hexes):
        return map_
    return map_.with_item(replace(region, hexes=kept)) if kept else map_.without(Ref.to(region))


def patch_at(map_: Map, start: Hex, region: Region) -> set[Hex]:
    """Return the hexes that a flood fill from `start` reaches.

    A realm or province spreads as far as rivers, shores and others of its kind. Named country spreads
    over one terrain.
    """
    grid, layout = map_.grid, map_.layout
    if grid is None or grid.terrain_at(start) is None:
        return set()
    rivers = [
        map_.points_of(river) for river in map_.rivers if river.size != "stream" and region.is_political
    ]
    barrier = shapely.MultiLineString(rivers)
    shapely.prepare(barrier)
    holders = {cell: it.id for it in map_.regions if it.kind == region.kind for cell in it.hexes}

    def likeness(cell: Hex) -> object:
        terrain = grid.terrain_at(cell)
        wet = terrain and map_.standard_terrain(terrain) == WATER
        return (wet if region.is_political else terrain), holders.get(cell)

    def spot(cell: Hex) -> tuple[float, float]:
        x, y = layout.centre(cell)
        return x + _PAST_A_CENTRE[0], y + _PAST_A_CENTRE[1]

    found, edge, wanted = {start}, [start], likeness(start)
    while edge and len(found) <= MOST_POINTS:
        steps = [
            (cell, other)
            for cell in edge
            for other in layout.neighbours(cell)
            if other not in found and likeness(other) == wanted
        ]
        if steps and rivers:
            cut = shapely.intersects(barrier, shapely.linestrings([list(map(spot, step)) for step in steps]))
            steps = list(itertools.compress(steps, ~cut))
        edge = list({other for _, other in steps})
        found.update(edge)
    return found


def bends_between(map_: Map, start: Point, end: Point) -> tuple[Position, ...]:
    """The points between two spots on one river, or the short way round an outline that both are on."""
    lines = [map_.points_of(river) for river in map_.rivers]
    # Twice round, so that the short way may pass the outline's first point.
    rings = [map_.points_of(region) for region in map_.regions if region.points]
    for ring in rings:
        half = len(ring) // 2
        lines += [(*ring, ring[0]), (*ring[half:], *ring[: half + 1])]
    ways = []
    for line in lines:
        first, last = foot_on(line, start), foot_on(line, end)
        if max(first.gap, last.gap) <= ON_LINE:
            low, high = sorted((first.segment, last.segment))
            ways.append(line[low + 1 : high + 1][:: 1 if first.segment < last.segment else -1])

    def length(way: tuple[Point, ...]) -> float:
        return sum(itertools.starmap(math.dist, itertools.pairwise((start, *way, end))))

    return tuple(map(tidy, min(ways, key=length, default=())))


def as_outline(map_: Map, region: Region) -> Region:
    """Convert a painted region to the outline of its largest part, for a map that lacks its hexes."""
    return replace(region, hexes=(), points=outline_of(polygons_in(map_.area_of(region))[0]))
