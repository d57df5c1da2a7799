"""A river, road or region as players have it, when they saw its parts at different times."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fordwright.geometry.lattice import Hex
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Point
from fordwright.model.features import Region, River, Road
from fordwright.model.fog import Fog
from fordwright.model.map import Map
from fordwright.play.views.changed_cells import (
    Extended,
    cell_of,
    cells_of,
    cells_that_differ,
    hexes_of,
    plain_points,
)
from fordwright.play.views.clipping import known_area, pieces_within

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_SAME_SPOT = 1e-3
_RIVER_REACH = 2
"""A river's ends are joined over this many times a road's gap, lest routes go round them."""


class Version(NamedTuple):
    """A feature as it once was, and the cells in which players still have it so."""

    feature: Extended | None
    cells: frozenset[Hex]


def spliced(map: Map, remembered: Sequence[Version], now: Extended | None) -> list[Extended]:
    """Splice a feature's remembered and present versions into pieces.

    `remembered` is oldest first, and `now` holds in every other known cell.

    It has the name, class and description of the newest version of which players have any part.
    """
    stale = frozenset().union(*(version.cells for version in remembered))
    oldest = remembered[0].feature
    fresh = cells_that_differ(map, oldest, now) - stale
    in_view = (it for it, cells in reversed(remembered) if it and not cells.isdisjoint(cells_of(map, it)))
    newest = now if cells_of(map, now) - stale else next(in_view, None)
    if newest is None:
        return []
    later = [Version(it, cells & cells_that_differ(map, oldest, it)) for it, cells in remembered[1:]]
    patches = [patch for patch in (*later, Version(now, frozenset(fresh))) if patch.cells]
    if isinstance(newest, Region):
        return _region(map, newest, oldest, patches)
    if not patches:
        return [replace(newest, points=plain_points(oldest))] if oldest else []
    return list(_lines(map, newest, oldest, patches))


def _areas(
    map: Map, oldest: Extended | None, patches: Sequence[Version]
) -> Iterator[tuple[Extended, "BaseGeometry"]]:
    """Each version with the area in which it is drawn. A newer one has the edge that two share."""
    assert map.fog is not None
    left = known_area(map.fog, map.layout)
    for feature, cells in reversed(patches):
        own = known_area(Fog(grain=map.fog.grain).painted(cells, "seen"), map.layout)
        if feature:
            yield feature, own.intersection(left)
        left = left.difference(own)
    if oldest:
        yield oldest, left


def _region(map: Map, newest: Region, oldest: Extended | None, patches: Sequence[Version]) -> list[Extended]:
    if not plain_points(oldest) and not any(plain_points(patch.feature) for patch in patches):
        patched = frozenset().union(*(patch.cells for patch in patches))
        hexes = [each for each in hexes_of(oldest) if cell_of(map, each) not in patched]
        hexes += [each for it, cells in patches for each in hexes_of(it) if cell_of(map, each) in cells]
        return [replace(newest, hexes=tuple(hexes), points=())] if hexes else []
    if not patches:
        return [replace(newest, hexes=(), points=plain_points(oldest))]
    import shapely  # Kept out of start-up.

    from fordwright.geometry.areas import outline_of, polygons_in

    parts = [
        map.area_of(it).intersection(area)
        for it, area in _areas(map, oldest, patches)
        if isinstance(it, Region)
    ]
    outlines = polygons_in(
        shapely.union_all([it for part in parts for it in polygons_in(part)], grid_size=1e-4)
    )
    pieces = [replace(newest, hexes=(), points=outline_of(part)) for part in outlines]
    rest = (
        replace(piece, id=f"{piece.id}~p{number}", name="", description="", picture=None)
        for number, piece in enumerate(pieces[1:], 2)
    )
    return [*pieces[:1], *rest]


def _lines(
    map: Map, newest: River | Road, oldest: Extended | None, patches: Sequence[Version]
) -> Iterator[Extended]:
    assert map.fog is not None
    versions = list(_areas(map, oldest, patches))
    pieces = [
        _Piece(index, points)
        for index, (feature, area) in enumerate(versions)
        for points in pieces_within(area, plain_points(feature), map.fog.grain)
    ]
    starts = {plain_points(feature)[0] for feature, _ in versions}
    ends = starts | {plain_points(feature)[-1] for feature, _ in versions}
    reach = max(map.fog.sight, map.fog.grain) * (_RIVER_REACH if isinstance(newest, River) else 1)
    lines = sorted(_joined(map, pieces, ends, reach))
    for number, points in enumerate(lines, 1):
        piece = replace(newest, id=newest.id if number == 1 else f"{newest.id}~{number}", points=points)
        if isinstance(piece, River):
            name = newest.title if number > 1 and newest.name is None else newest.name
            yield replace(piece, name=name, spring=piece.spring or points[0] not in starts)
        else:
            whole = len(lines) == 1 and {points[0], points[-1]} <= ends
            yield piece if whole else replace(piece, length=None, hours=None)


class _Piece(NamedTuple):
    version: int
    points: tuple[Point, ...]


def _joined(
    map: Map, pieces: Sequence[_Piece], ends: set[Point], reach: float
) -> Iterator[tuple[Point, ...]]:
    """Join pieces of different versions that stop within `reach` of each other, as a mapmaker would.

    The line's own `ends`, and those at the edge of the unknown, are left alone.
    """
    import shapely

    assert map.fog is not None
    edge, near = known_area(map.fog, map.layout).boundary, _SAME_SPOT * map.fog.grain
    tips = {point for piece in pieces for point in (piece.points[0], piece.points[-1])}
    loose = {point for point in tips - ends if not edge.dwithin(shapely.Point(point), near)}
    gaps = sorted(
        (gap, one, other)
        for one, other in itertools.permutations(pieces, 2)
        if (gap := math.dist(one.points[-1], other.points[0])) <= reach and one.version != other.version
        if {one.points[-1], other.points[0]} <= loose
    )
    chains = [[piece] for piece in pieces]
    for _, one, other in gaps:
        before = next((chain for chain in chains if chain[-1] is one), None)
        after = next((chain for chain in chains if chain[0] is other), None)
        if before and after and before is not after:
            chains.remove(after)
            before += after
    for chain in chains:
        line = chain[0].points
        for _, points in chain[1:]:
            if math.dist(line[-1], points[0]) > near:
                line += points
            else:  # A bend stays, and a cut through a straight stretch leaves no trace.
                straight = foot_on((line[-2], points[1]), points[0]).gap <= near
                line = line[:-1] + (points[1:] if straight else points)
        yield line
